from dataclasses import replace
from itertools import accumulate, combinations, product

import pytest

from alcs.errors import InputError
from alcs.explain import minimal
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.minimal import minimal_rules
from alcs.explain.selection import Selection, select
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.systems.registry import LEARNERS
from tests.alcs.explain.agents import (
    COUNTS,
    FAMILIES,
    MACHINE,
    SEQUENCER,
    briefly,
    crowded,
    random_run,
    random_runs,
    slipping,
)


def judge(run):
    """Says whether some of the run's rules decide and foresee as all do, by asking the real policy everywhere."""
    decisions, domain = Behaviour(run.knowledge, run.world).decisions, run.task.domain
    foreseen = [
        (situation, after)
        for situation, decision in decisions.items()
        for rule in decision.rules
        if isinstance(rule, AnticipatoryRule)
        for after in endings(run.world, situation.perception, rule.actions)
        if rule.anticipates(domain, situation.perception, after)
    ]

    def decides_the_same(rules):
        policy = replace(run.knowledge, rules=tuple(rules))
        return all(policy.decide(*situation)[:2] == decision[:2] for situation, decision in decisions.items()) and all(
            policy.decide(*situation).rules[0].anticipates(domain, situation.perception, after)
            for situation, after in foreseen
        )

    return decides_the_same


def endings(world, before, actions):
    """What the agent can see after all these moves, found by trying every way in which they can slip."""
    found = set()
    for cell, moves in product(
        world.groups[before],
        product(range(len(world.domain.actions)), repeat=len(actions)) if world.slip else [actions],
    ):
        way = list(accumulate(moves, lambda here, move: world.next[here, move, 0], initial=cell))
        if not world.goals[way[:-1]].any():
            found.add(world.perception(way[-1]))
    return found


def assert_irreducible(rules, suffices):
    assert suffices(rules)
    assert not [rule.number for rule in rules if suffices([other for other in rules if other is not rule])]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_random_agents_decide_the_same_and_need_every_rule_that_is_left(family):
    for run in random_runs(family, 40):
        assert_irreducible(minimal_rules(run.knowledge, run.world), judge(run))


@pytest.mark.parametrize("family", ["anticipatory", "automaton"])
@pytest.mark.parametrize("counts", COUNTS)
@pytest.mark.slow
def test_where_one_rule_decides_no_smaller_set_exists(family, counts):
    small = [run for seed in range(25) if len((run := random_run(family, seed, *counts)).knowledge.rules) <= 11]
    assert len(small) > 10
    for run in small:
        size, suffices = len(minimal_rules(run.knowledge, run.world)), judge(run)
        assert not any(any(map(suffices, combinations(run.knowledge.rules, fewer))) for fewer in range(size))


@pytest.mark.parametrize("slip", [0.0, 0.25])
@pytest.mark.parametrize("system", LEARNERS)
def test_every_system_keeps_its_steps(trained, system, slip):
    run = briefly(trained, system, slip=slip)
    rules = minimal_rules(run.knowledge, run.world)
    assert_irreducible(rules, judge(run))
    few, whole = (Behaviour(each.knowledge, run.world) for each in (run.keeping(rules, ""), run))
    assert few.score().steps == whole.score().steps


def test_an_agent_that_knows_its_maze_is_never_wrong_in_its_minimal_set(trained):
    few = select(trained("acs2", "Maze4"), Selection(minimal=True))
    assert few.selection.endswith("a minimal set that decides the same in Maze4 without slip")
    for start in few.world.starts:
        assert "What it then sees is what rule" in str(explain(few, few.world.states[start]))


def test_a_minimal_set_says_under_which_slip_it_holds():
    assert select(slipping(SEQUENCER, 0.25), Selection(minimal=True)).selection.endswith("Corridor with slip 0.25")


def test_thousands_of_rules_become_fewer_than_the_perceptions(trained):
    run = crowded(trained)
    rules = minimal_rules(run.knowledge, run.world)
    assert len(run.knowledge.rules) > 3000
    assert len(rules) <= len(run.world.groups) == 33
    assert_irreducible(rules, judge(run))


def test_the_knowledge_can_be_kept_too(trained):
    run = briefly(trained, "acs2", "Maze4")
    whole, decides_the_same = run.knowledge.measures(run.world)["knowledge"], judge(run)

    def knows(rules):
        return run.keeping(rules, "").knowledge.measures(run.world)["knowledge"] == whole

    assert not knows(minimal_rules(run.knowledge, run.world))
    rules = minimal_rules(run.knowledge, run.world, keep_knowledge=True)
    assert_irreducible(rules, lambda rules: decides_the_same(rules) and knows(rules))


def test_an_automaton_has_no_knowledge_to_keep():
    with pytest.raises(InputError, match="Only the anticipatory systems"):
        minimal_rules(MACHINE.knowledge, MACHINE.world, keep_knowledge=True)


def test_a_solver_that_gives_up_still_leaves_an_irreducible_set(monkeypatch):
    monkeypatch.setattr(minimal, "cheapest_cover", lambda *_: set())
    for seed in range(10):
        run = random_run("anticipatory", seed)
        assert_irreducible(minimal_rules(run.knowledge, run.world), judge(run))


def test_a_wrong_set_is_never_returned(monkeypatch):
    monkeypatch.setattr(minimal, "_pruned", lambda *_: {1, 2})
    with pytest.raises(RuntimeError, match="does not behave"):
        minimal_rules(SEQUENCER.knowledge, SEQUENCER.world)
