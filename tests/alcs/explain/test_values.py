from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from alcs.explain import values as module
from alcs.explain.behaviour import Behaviour
from alcs.explain.values import Discount, values_of
from alcs.kinds.anticipatory.rule import Fallback
from alcs.knowledge.deciding import InternalState
from alcs.maze.grid import Cell
from tests.alcs.explain.agents import (
    FAMILIES,
    LEFT_END,
    MACHINE,
    MIDDLE,
    SEQUENCER,
    VOTERS,
    random_runs,
    random_runs_with_pits,
    slipping,
)
from tests.patterns import E, W


def valued(run, **parameters):
    return values_of(Behaviour(run.knowledge, run.world), Discount.of(run.knowledge, {**run.parameters, **parameters}))


def outlooks(run, cell, **parameters):
    return valued(run, **parameters).outlooks(run.world.numbers[Cell(*cell)])


def by_looking_ahead(run, gamma, each_move, depth):
    """The value of a choice, from the definition: every way that the next steps can go."""
    world, knowledge, count = run.world, run.knowledge, len(run.world.domain.actions)
    moves = cache(
        lambda cell: list(zip(*(t[cell, :, 0].tolist() for t in (world.next, world.reward, world.ends)), strict=True))
    )
    sees = world.sees.tolist()

    def doing(cell, before, actions, after, left):
        total = 0.0
        for action, (there, reward, ends) in enumerate(moves(cell)):
            chance = (1 - world.slip) * (action == actions[0]) + world.slip / count if actions else 1 / count
            if chance:
                memory = before if knowledge.needs_change_to_remember and sees[there] == sees[cell] else after
                factor = gamma if each_move or not actions[1:] else 1
                onward = 0 if ends else being(there, InternalState(memory, actions[1:]), left - (factor < 1))
                total += chance * (reward + factor * onward)
        return total

    @cache
    def being(cell, state, left):
        if not left or knowledge.has_stopped(state.memory):
            return 0.0
        actions, after = state[::-1] if state.pending else knowledge.decide(world.perception(cell), state.memory)[:2]
        return doing(cell, state.memory, actions, after, left)

    return lambda cell, memory, choice: doing(cell, memory, choice.actions, choice.memory, depth)


def assert_true(run, each_move):
    values = values_of(Behaviour(run.knowledge, run.world), Discount(0.3, True, each_move))
    truth = by_looking_ahead(run, 0.3, each_move, depth=14)
    for state in run.world.reachable.tolist():
        assert values.outlooks(state)
        for outlook in values.outlooks(state):
            assert outlook.own[:2] == run.knowledge.decide(run.world.perception(state), outlook.memory)[:2]
            for choice in outlook.choices:
                assert choice.true == pytest.approx(truth(state, outlook.memory, choice), abs=1000 * 0.3**14)


@pytest.mark.parametrize("family", FAMILIES)
def test_true_values_are_those_of_the_definition(family):
    for number, run in enumerate(random_runs_with_pits(family, 2)):
        assert_true(run, each_move=number in (1, 2))


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("each_move", [False, True])
def test_so_they_are_for_many_more_agents(family, each_move):
    for run in *random_runs_with_pits(family, 12), *(slipping(each, 0.2) for each in random_runs(family, 4)):
        assert_true(run, each_move)


def test_a_register_that_needs_a_change_of_view_keeps_its_value_after_a_bump():
    east, _, west = VOTERS.knowledge.rules
    rules = replace(east, register_condition="1"), replace(west, condition=east.condition, register_action="1")
    for hierarchical, true in (False, 1000 * 0.5**4), (True, 0):
        run = replace(VOTERS, knowledge=replace(VOTERS.knowledge, rules=rules, hierarchical=hierarchical))
        assert outlooks(run, (0, 0), gamma=0.5)[0].own.true == true


def test_many_states_are_summed_to_the_same_values(monkeypatch):
    run = slipping(SEQUENCER, 0.3)
    solved = valued(run).true
    monkeypatch.setattr(module, "_MOST_SOLVED", 0)
    assert valued(run).true == pytest.approx(solved, rel=1e-12)


def test_only_acs_discounts_each_move_of_a_sequence():
    acs = replace(SEQUENCER, knowledge=replace(SEQUENCER.knowledge, fallback=Fallback.FIRST))
    assert [outlooks(run, (0, 0), gamma=0.5)[0].own.true for run in (SEQUENCER, acs)] == [500, 125]


def test_without_a_discount_a_value_is_the_chance_of_food_and_a_loop_is_worth_nothing():
    assert valued(SEQUENCER, gamma=1.0).usual[2].tolist() == [1000] * 4
    westward = replace(SEQUENCER, knowledge=SEQUENCER.knowledge.keeping([2, 3, 5]))
    assert valued(westward, gamma=1.0).usual[2].tolist() == [0, 0, 0, 1000]
    assert valued(SEQUENCER, gamma=0.0).usual[2].tolist() == [0, 0, 0, 1000]


def test_anticipatory_rules_expect_quality_times_reward_from_the_lowest_payoff():
    prospects = SEQUENCER.knowledge.prospects(MIDDLE, 0, -100)
    assert [(each.decision.actions, each.payoff) for each in prospects] == [((W,), 580), ((E,), 350)]
    idle = SEQUENCER.knowledge.keeping([5])  # it expects no change, and so counts only where it decides
    assert [each.payoff for each in idle.prospects(MIDDLE, 0, 0)] == [800]
    assert replace(idle, fallback=Fallback.RANDOM).prospects(MIDDLE, 0, 0) == []


def test_voters_expect_their_prediction_array():
    prospects = VOTERS.knowledge.prospects(LEFT_END, 0, -100)
    assert [(*each.decision[:2], round(each.payoff, 9)) for each in prospects] == [((E,), 1, 600), ((W,), 0, 550)]
    assert [[each.memory for each in outlooks(VOTERS, cell)] for cell in ((0, 0), (0, 1))] == [[0], [0, 1]]


def test_an_automaton_has_only_the_true_value_of_its_own_move_at_an_assumed_discount():
    values = valued(MACHINE)
    assert (values.expects, values.discount[:2]) == (False, (0.95, False))
    (only,) = outlooks(MACHINE, (0, 1))[0].choices
    assert (only.expected, only.true) == (None, pytest.approx(1000 * 0.95**2))
    assert outlooks(MACHINE, (0, 0))[0].own.true == 0  # it stops for good


@pytest.mark.parametrize("system", ["acs", "acs2", "beacs", "xcs"])
@pytest.mark.parametrize("maze", ["Woods1", pytest.param("Maze4", marks=pytest.mark.slow)])
def test_where_no_cells_look_alike_a_trained_agent_expects_what_it_gets(trained, system, maze):
    run = trained(system, maze)
    states, expected, true = valued(run).usual
    assert true == pytest.approx(1000 * run.parameters["gamma"] ** (run.world.distance[states] - 1.0))
    assert expected == pytest.approx(true, rel=0.01)


@pytest.mark.parametrize("system", ["acs", "beacs"])
def test_so_it_does_of_a_sequence_in_its_own_way_of_discounting(trained, system):
    run = trained(system, "Maze7")
    own = outlooks(run, (2, 1))[0].own
    assert len(own.actions) > 1
    assert own.expected == pytest.approx(own.true, rel=0.01)


def test_the_scale_tells_far_cells_from_worthless_ones_under_a_steep_discount():
    for gamma in 0.05, 0.5, 0.95, 1.0:
        scale = valued(SEQUENCER, gamma=gamma).scale
        shares = scale.share(np.array([0, 1000 * gamma**3, 1000]))
        assert (shares[0], shares[2]) == (0, 1)
        assert shares[1] > 0.29
        assert scale.value(shares[1]) == pytest.approx(1000 * gamma**3)
