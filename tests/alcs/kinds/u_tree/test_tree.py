"""A tree decides as one that keeps its whole past would, and is explained, filtered and moved like any kind."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.irrelevance import coin_use
from alcs.explain.selection import Selection, select
from alcs.explain.views.graph import Form, NodeKind
from alcs.kinds.views import build_view, views_for
from alcs.maze.neighbours import neighbours
from alcs.world.domain import matches
from tests.alcs.kinds.u_tree.trees import CORRIDOR, SAMPLE, random_run
from tests.in_memory import run_from_xml
from tests.patterns import E, W


def by_whole_past(tree, past, seen):
    shape, path = tree.shape, ()
    while shape:
        ago, condition, move = shape.question
        then, made = [(seen, None), *past[::-1], *[(None, None)] * 8][ago]
        answer = then is not None and matches(condition, then) and move in (-1, made)
        shape, path = shape.yes if answer else shape.no, (*path, (shape.question, answer))
    return tuple(leaf for leaf in tree.rules if leaf.path == path)


@pytest.mark.parametrize("seed", range(6))
def test_what_it_forgets_never_changes_a_decision(seed):
    run, chance = random_run(seed), Random(seed)
    tree = run.knowledge
    for _ in range(30):
        memory, past = tree.FIRST_MEMORY, []
        for seen in chance.choices(run.world.perceptions, k=8):
            decision = tree.decide(seen, memory)
            assert decision.rules == by_whole_past(tree, past, seen) == tuple(tree.ranking(seen, memory))
            memory, past = decision.memory, [*past, (seen, next(iter(decision.actions), None))]


def test_it_remembers_only_what_can_still_be_asked():
    """What lay to the west is asked only after a move east, so any other move makes it forget that."""
    tree, world = CORRIDOR.knowledge, CORRIDOR.world
    beside_food, middle = (world.perception(world.numbers[1, column]) for column in (5, 6))
    memory = tree.memory_after(beside_food, (), (W,))
    assert tree.memory_text(memory) == "1:W=food"
    assert tree.memory_text(tree.memory_after(middle, memory, (E,))) == "1:move=E;2:W=food"
    assert tree.memory_after(middle, memory, (W,)) == ()


@pytest.mark.parametrize("seed", range(3))
def test_perceptions_that_share_a_choice_or_a_case_are_decided_alike(seed):
    run, chance = random_run(seed, sensor_noise=0.3), Random(seed)
    tree, world = run.knowledge, run.world
    sensed = [world.sense(chance.choice(world.reachable), chance) for _ in range(60)]
    memories = [each.memory for each in Behaviour(tree, world).internal_states]
    assert (
        len({tree.memory_name(each) for each in memories}) == len(set(map(tree.memory_text, memories))) == len(memories)
    )
    for memory in memories[:5]:
        outcomes = {}
        for seen, choice in zip(sensed, tree.chooser(memory)(np.array(sensed)).tolist(), strict=True):
            decision, case = tree.decide(seen, memory), tree.case_of(seen, memory)
            assert outcomes.setdefault(choice, decision[:2]) == decision[:2]
            assert {tree.decide(other, memory) for other in sensed if matches(case, other)} == {decision}


def test_why_gives_the_questions_and_the_values():
    assert Behaviour(CORRIDOR.knowledge, CORRIDOR.world).steps().tolist() == [3, 4, 1, 1, 2, 3]
    told = explain(CORRIDOR, (1, 3)).sentences
    assert "Question 1: Does it see food to the east? Yes." in told
    assert "Of moving east it expects a payoff of 1000. The runner-up, moving west, is worth 640." in told
    assert CORRIDOR.knowledge.rule_words(CORRIDOR.knowledge.rules[2]).endswith(
        "and if 1 step ago you were moving east and 2 steps ago you did not see food to the west: move east, for a "
        "payoff of about 800."
    )


def test_each_prospect_remembers_its_own_move():
    tree, world = CORRIDOR.knowledge, CORRIDOR.world
    rated = tree.prospects(world.perception(world.numbers[1, 3]), (), 0)
    found = [(each.actions, tree.memory_text(each.memory), payoff) for each, payoff in rated]
    assert found == [((E,), "1:move=E", 1000), ((W,), "Start", 640)]


@pytest.mark.parametrize("seed", range(3))
def test_the_minimal_set_is_the_leaves_that_are_reached(seed):
    run = random_run(seed)
    whole, few = Behaviour(run.knowledge, run.world), select(run, Selection(minimal=True)).knowledge
    assert (
        set(few.rules) == {rule for each in whole.decisions.values() for rule in each.rules} != set(run.knowledge.rules)
    )
    assert Behaviour(few, run.world).score() == whole.score()


@pytest.mark.parametrize(("moves", "senses", "pits"), [(4, 8, False), (8, 4, False), (8, 8, True)])
def test_in_another_domain_it_keeps_the_leaves_that_need_nothing_else(moves, senses, pits):
    tree, target = random_run(1, depth=4).knowledge, neighbours(moves, senses, pits)
    old, passed = tree.domain, tree.within(target)
    sensed, made = ({each.name for each in own} for own in (target.attributes, target.actions))

    def fits(leaf):
        needed = [leaf.action, *(asked.move for asked, answer in leaf.path if answer and asked.move >= 0)]
        asked = {name for each, _ in leaf.path for name in old.named(each.condition, old.anything)}
        return asked <= sensed and {old.actions[each].name for each in needed} <= made

    kept = list(filter(fits, tree.rules))
    assert [(leaf.number, target.actions[leaf.action].name) for leaf in passed.rules] == [
        (leaf.number, old.actions[leaf.action].name) for leaf in kept
    ]
    assert (len(kept) == len(tree.rules)) == pits
    assert not pits or passed.within(old).rules == tree.rules


def test_its_rules_view_is_the_tree():
    graph = build_view(CORRIDOR, "rules")
    assert graph.form is Form.TREE
    assert graph.answer == "The tree has 4 questions, 2 about the past. The agent acts on 4 of its 4 rules."
    assert [(node.short, node.kind) for node in graph.nodes[4:]] == [
        ("1:move=E?", NodeKind.QUESTION),
        ("2:W=food?", NodeKind.QUESTION),
        ("random", NodeKind.CARD),
        ("4: E / 800", NodeKind.DECIDING),
        ("5: W / 1,000", NodeKind.DECIDING),
    ]
    assert graph.nodes[-2].cells == ((1, 2),)


@pytest.mark.parametrize("selection", [Selection(), Selection(cell=(1, 2)), Selection(rules=frozenset({4}))])
def test_every_view_is_sound_in_both_styles(selection):
    run = replace(CORRIDOR, task=replace(CORRIDOR.task, slip=0.25))
    for view in views_for(run):
        for graph in build_view(run, view, selection), build_view(run, view, selection, plain=True):
            assert {end for edge in graph.edges for end in (edge.source, edge.target)} <= {n.id for n in graph.nodes}


def test_a_question_about_an_earlier_coin_counts_as_one_about_a_coin():
    xml = SAMPLE.replace('version="2"', 'version="2" irrelevant="1"').replace('W="food"', 'coin1="heads"')
    run = run_from_xml(xml.encode())
    assert coin_use(Behaviour(run.knowledge, run.world)).asking == 1


def test_why_does_not_speak_of_steps_before_a_trial_began():
    first = explain(CORRIDOR, (1, 2)).cases[0].reasons.grounds
    assert not any(" ago" in each for each in first)
    assert sum("about the past. With nothing in memory" in each for each in first) == 1
    later = [case.reasons.grounds for case in explain(CORRIDOR, (1, 2)).cases if case.memory]
    assert any(each.endswith("1 step ago, did it move east? Yes.") for grounds in later for each in grounds)
