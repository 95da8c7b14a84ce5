"""How chains decide, and what becomes of them when rules are left out or changed."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.selection import Selection, select
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.rule import FREE, PayoffChainRule
from alcs.maze.grid import Cell
from alcsviz.changes import Add, Change, Delete, SwitchOff, SwitchOn
from tests.alcs.explain import test_behaviour, test_coins, test_decision, test_minimal, test_values
from tests.alcs.explain.agents import random_knowledge
from tests.alcs.kinds.chains.agent import RUN, SAMPLE
from tests.alcsviz.export import interpreter, test_interpreter
from tests.alcsviz.formats import test_explained_xml, test_hand_written_xml
from tests.in_memory import export_bytes, run_from_xml, run_to_xml
from tests.patterns import ANYTHING, EIGHT, NW, SE, SW, E, N, S

BY_HAND = (4 + 2 + 2 + 4 + 4 + 3 + 1 + 3 + 4 + 4) / 10  # steps from each start, in reading order


def decided(run, cell, memory=FREE):
    (move,), after, rules = run.knowledge.decide(run.world.perception(run.world.numbers[Cell(*cell)]), memory)
    return move, after, [rule.number for rule in rules]


def steps(run):
    return Behaviour(run.knowledge, run.world).score().steps


def chains(run):
    return [[rule.number for rule in chain] for chain in run.knowledge.chains if chain[1:]]


def as_payoffs(run, **figures):
    rules = (
        PayoffChainRule(
            *(getattr(r, name) for name in r.__match_args__[:4]), r.strength, fitness=r.number / 10, **figures
        )
        for r in run.knowledge.rules
    )
    return replace(run, knowledge=PayoffChains(EIGHT, tuple(rules)))


def test_strengths_add_up_by_plan_and_the_strongest_head_acts():
    assert decided(RUN, (2, 5)) == (NW, 4, [3, 5])  # 200 + 150 against 250
    assert decided(alcsviz.edit(RUN, Change(6, action="S")), (2, 5)) == (N, FREE, [7])  # now they have two plans


def test_predictions_are_averaged_and_the_fittest_head_acts():
    assert decided(as_payoffs(RUN), (2, 5)) == (N, FREE, [7])
    run = alcsviz.edit(as_payoffs(RUN), Change(3, prediction=500))
    assert decided(run, (2, 5)) == (NW, 6, [5, 3])
    prospects = run.knowledge.prospects(run.world.perception(run.world.numbers[Cell(2, 5)]), FREE, 0)
    assert [(each.decision.actions, each.payoff) for each in prospects] == [
        ((NW,), pytest.approx((500 * 0.3 + 150 * 0.5) / 0.8)),
        ((N,), pytest.approx(250)),
    ]


def test_a_later_rule_acts_in_its_turn_if_it_matches_and_never_votes():
    assert decided(RUN, (1, 4), 4) == (SW, FREE, [4])
    assert decided(alcsviz.edit(RUN, Change(4, strength=9000)), (1, 4)) == (SE, FREE, [2])
    assert decided(RUN, (2, 5), 4) == decided(RUN, (2, 5))
    assert RUN.knowledge.keeping([3, 4]).decide(RUN.world.perception(RUN.world.numbers[Cell(1, 1)]), 4) == (
        (),
        FREE,
        (),
    )


def test_the_sample_scores_as_worked_out_by_hand():
    assert steps(RUN) == pytest.approx(BY_HAND) == interpreter.policy_steps(export_bytes(RUN, "xml"))


def test_why_tells_a_turn_from_a_vote():
    words = str(alcsviz.explain(RUN, (1, 4)))
    assert "Rule 2, the only head that applies, decides to move south-east." in words
    assert "With rule 4 next (“from the east”), rule 4 has its turn" in words
    assert "is worth 350: the total strength" in str(alcsviz.explain(RUN, (2, 5)))


def test_a_chain_ends_before_a_missing_rule_and_is_whole_when_that_returns():
    run = alcsviz.edit(RUN, Add(follows=4, action="S"))
    assert chains(run) == [[3, 4, 10], [5, 6]]
    for cut in SwitchOff(4), Delete(4):
        knowledge = (shorter := alcsviz.edit(run, cut)).knowledge
        assert chains(shorter) == [[5, 6]]
        assert [knowledge.rule_words(rule).endswith("it never acts.") for rule in knowledge.cut_off] == [True]
        assert run_from_xml(run_to_xml(shorter)).knowledge == knowledge
        assert bool(knowledge.names) == isinstance(cut, SwitchOff)
    assert alcsviz.edit(run, SwitchOff(4), SwitchOn(4)).knowledge == run.knowledge


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ([Change(1, follows=3)], "Rule 4 follows rule 3 already"),
        ([Change(3, follows=4)], "cannot follow itself, or a rule that comes after it"),
        ([Change(1, follows=1)], "cannot follow itself"),
        ([Change(1, follows=77)], "There is no rule 77"),
        ([Change(1, follows=9), Delete(9), Add()], "rule 1 still follows a missing rule"),
    ],
)
def test_links_that_make_no_chain_are_refused(changes, refusal):
    with pytest.raises(InputError, match=refusal):
        alcsviz.edit(RUN, *changes)


def test_filters_keep_a_later_rule_only_with_those_before_it():
    assert [rule.number for rule in select(RUN, Selection(top=6)).knowledge.rules] == [
        1,
        2,
        3,
        4,
        8,
        9,
    ]  # 7 is stronger than 9, but decides further from food
    run = as_payoffs(RUN, experience=50)
    rules = tuple(replace(rule, error=99.0) if rule.number in (3, 6) else rule for rule in run.knowledge.rules)
    reliable = select(replace(run, knowledge=replace(run.knowledge, rules=rules)), Selection(reliable=True))
    assert [rule.number for rule in reliable.knowledge.rules] == [1, 2, 5, 7, 8, 9]


def test_a_minimal_set_keeps_a_rule_that_never_acts_if_a_plan_needs_it():
    few = select(RUN, Selection(minimal=True))
    assert chains(few) == [[3, 4], [5, 6]]  # without rule 6, rule 5 would not vote with rule 3
    assert chains(select(alcsviz.edit(RUN, Change(3, strength=260)), Selection(minimal=True))) == [[3, 4]]


def test_an_agent_is_built_by_hand():
    run = alcsviz.edit(
        alcsviz.new_agent("Woods100", "chains"),
        Add(action="W"),
        Add(condition={"W": "wall"}, action="E", prediction=2000),
        Add(follows=2, action="E"),
        Add(follows=3, action="E"),
        Add(condition={"E": "food"}, action="E", prediction=2000),
    )
    assert steps(run) == pytest.approx((3 + 4 + 1 + 1 + 2 + 3) / 6)


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ('follows="5"', 'follows="3"', "Rules 4 and 6 both follow rule 3"),
        ('number="3"', 'number="3" follows="4"', "Rule 3 comes after itself"),
        (' vote="strength"', "", 'Line 5: strength needs <chains vote="strength">'),
        ('strength="900"', 'fitness="1"', 'fitness needs <chains vote="payoff">'),
        ('memory="4"', 'memory="3"', "memory must be none or the number of a rule that follows another"),
        ('vote="strength"', 'vote="strenght"', "Did you mean strength"),
    ],
)
def test_a_file_with_a_mistake_is_refused(old, new, refusal):
    with pytest.raises(InputError, match=refusal):
        run_from_xml(SAMPLE.replace(old, new).encode())


def test_many_perceptions_are_decided_as_each_is_alone():
    for seed in range(12):
        chance = Random(seed)
        knowledge = random_knowledge("chains", chance, RUN.world)
        for memory in FREE, *(rule.number for rule in knowledge.rules[:3]):
            seen = [EIGHT.join(1 << chance.randrange(3) for _ in range(8)) for _ in range(20)]
            seen, decisions = [*seen, *RUN.world.perceptions], {}
            for perception, choice in zip(seen, knowledge.chooser(memory)(np.array(seen)).tolist(), strict=True):
                decision = knowledge.decide(perception, memory)[:2]
                assert decisions.setdefault(choice, decision) == decision


def test_of_plans_that_tie_the_first_wins():
    rules = PayoffChainRule(9, ANYTHING, E), PayoffChainRule(2, ANYTHING, S)
    assert PayoffChains(EIGHT, rules).decide(RUN.world.perceptions[0], FREE).actions == (E,)


@pytest.mark.parametrize(
    "check",
    [
        test_behaviour.test_they_do_so_with_starts_pits_and_a_heading_too,
        test_coins.test_a_minimal_set_scores_the_same_with_coins_and_no_agent_differs_from_it,
        test_decision.test_any_agent_is_explained_as_it_behaves,
        test_minimal.test_random_agents_decide_the_same_and_need_every_rule_that_is_left,
        test_values.test_true_values_are_those_of_the_definition,
        test_interpreter.test_random_agents_with_ties_sequences_registers_and_wrapping,
        test_explained_xml.test_following_the_table_gives_each_starts_steps,
        test_hand_written_xml.test_a_reader_of_the_file_gets_the_agent_without_what_is_off,
    ],
)
@pytest.mark.slow
def test_what_holds_for_any_kind_holds_for_random_chains(check):
    check("chains")


def test_a_rule_that_is_switched_off_is_cut_off_only_if_the_one_before_it_is_missing():
    for off, is_cut in ((4,), False), ((3, 4), True):
        knowledge = alcsviz.edit(RUN, *map(SwitchOff, off)).knowledge
        (rule,) = (each for each in knowledge.off if each.number == 4)
        assert ("is cut before it" in knowledge.rule_words(rule)) == is_cut
