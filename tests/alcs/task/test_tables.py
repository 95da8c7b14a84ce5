"""From tables to a world, and what follows from a world that is no maze."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import nan
from random import Random

import pytest
from pytest import approx

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.anticipatory.model import true_moves
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.world.analysis import analyze
from alcs.world.domain import Action
from alcs.world.optimum import solve
from alcs.world.reactive import best_reactive
from tests.alcs.task.tasks import agent, move, sight, task_of, train

# From "home", "twin" cannot be reached.
WINGS = "home a hall", "hall b goal", "twin a far", "far c home"
ONE_START = task_of(*WINGS, looks={"twin": "hall"})
# "a" is a door that shuts behind the agent. Nothing leads out of the cellar.
DOORS = task_of("top a mid", "mid a low", "low a goal", "low b top", "top b cellar", "cellar a vault", "vault a cellar")


def names(world, states):
    return {world.states[state] for state in states}


def test_groups_and_aliases_go_by_what_can_be_reached():
    world = ONE_START.world
    assert names(world, world.reachable) == {"home", "hall"}
    assert [names(world, states) for states in world.groups.values()] == [{"home"}, {"hall"}]
    assert world.aliases == {}
    found = analyze(world)
    assert (found.cells, found.perceptions, found.aliased_cells, found.shortest_path, found.optimum) == (4, 2, 0, 2, 2)

    wider = task_of(*WINGS, looks={"twin": "hall"}, starts=["twin"]).world
    assert names(wider, wider.groups[sight(ONE_START, "hall")]) == {"hall", "twin"}
    assert (wider.aliases, analyze(wider).cells) == ({sight(ONE_START, "hall"): "A"}, 4)


def test_only_the_moves_that_can_be_made_are_there_to_be_known():
    home, hall, goal = (sight(ONE_START, sign) for sign in ("home", "hall", "goal"))
    assert true_moves(ONE_START.world) == ((home, 0, hall), (hall, 1, goal))
    run = train("acs2", ONE_START)
    assert run.measures["knowledge"] == run.curves[1].y[-1] == 100


def test_auto_sizes_go_by_what_can_be_reached():
    def sizes(start):
        chain = [f"s{at} a s{at + 1}" for at in range(59)]
        looks = {f"s{at}": f"v{at % 20}" for at in range(60)}
        unpaid = move("s59", "a", "goal", reward=0)  # so it is judged by its steps, and sized as a maze is
        world = task_of(*chain, unpaid, looks=looks, starts=[start]).world
        acs, xcs, xcsm, atn = (
            SYSTEMS[name].parameters().sized_for(world) for name in ("acs", "xcs", "xcsm", "atnosferes")
        )
        return (
            acs.learning_trials,
            xcs.population_limit,
            xcsm.register_bits,
            atn.codons,
            atn.step_limit,
            world.score_limit,
        )

    assert sizes("s0") == (200 * 60, 100 * 20, 5, 300, 120, 240)
    assert sizes("s42") == (10_000, 100 * 18, 1, 300, 20, 100)
    assert sizes("s52")[3] == 20 * 8


def test_distances_follow_the_direction_of_the_moves():
    world = DOORS.world
    distances = {"top": 3, "mid": 2, "low": 1, "goal": 0, "cellar": -1, "vault": -1}
    assert dict(zip(world.states, world.distance.tolist(), strict=True)) == distances
    assert world.cut_off == ("cellar", "vault")
    assert analyze(world).optimum == 3


def test_what_leads_to_a_state_is_not_where_it_leads():
    world, number = DOORS.world, DOORS.world.numbers
    assert world.leading_to(number["top"]) == [(number["low"], 1)]
    assert world.leading_to(number["cellar"]) == [(number["top"], 1), (number["vault"], 0)]
    assert names(world, world.upstream(number["goal"], 2)) == {"goal", "low", "mid"}


@pytest.mark.parametrize("trap", ["cellar", "pit"])
def test_the_optimum_takes_no_short_cut_that_is_fatal_to_a_look_alike(trap):
    moves = "one a goal", f"two a {trap}", "one b left", "two b right", "left a goal", "right b goal"
    found = analyze(task_of(*moves, starts=["one", "two"], looks={"two": "one"}).world)
    assert (found.shortest_path, found.optimum) == (1.5, 2)


def test_the_optimum_tries_a_move_that_is_blocked_for_some_look_alikes():
    """With "a" first, two of them take one step and the third two. With "b" first it would be the other way round."""
    for moves in ("p b goal", "q a goal", "r a goal"), ("q a goal", "r a goal", "p b goal"):
        assert analyze(task_of(*moves, starts="pqr", looks=dict.fromkeys("pqr", "p")).world).optimum == 4 / 3


def random_tables(seed):
    """Six states that share two signs, with moves that are blocked, merge, cannot be undone or fail."""
    draw, states = Random(seed), "uvwxyz"
    while True:
        leads = {
            (state, action): draw.choice([*states, state, state, "goal", "pit"]) for state in states for action in "abc"
        }
        looks = {state: draw.choice(["odd", "even"]) for state in states}
        task = task_of(*(move(*key, target) for key, target in leads.items()), starts=states, looks=looks)
        try:
            return leads, looks, task, task.world
        except InputError:
            continue


@pytest.mark.parametrize("seed", range(40))
def test_the_optimum_is_that_of_a_search_through_every_plan(seed):
    leads, looks, _, world = random_tables(seed)

    @cache
    def cost(states, left):
        groups = (tuple(sorted(state for state in states if looks[state] == sign)) for sign in ("odd", "even"))
        return sum(len(group) + min(after(group, action, left) for action in "abc") for group in groups if group)

    def after(group, action, left):
        targets = tuple(sorted(leads[state, action] for state in group if leads[state, action] != "goal"))
        alive = tuple(state for state in targets if state != "pit")
        return (len(targets) - len(alive)) * (left - 1) + (cost(alive, left - 1) if left > 1 else 0)

    best, found = cost(tuple(looks), 25) / len(looks), solve(replace(world, limit=25), 20_000)
    assert (found.lower, found.upper) == approx((best, best))


@pytest.mark.parametrize("seed", range(10))
def test_the_best_policy_without_memory_is_the_best_of_them_all(seed):
    _, looks, task, world = random_tables(seed)
    signs = sorted(set(looks.values()))
    agents = (agent(task, **dict(zip(signs, each, strict=True))) for each in product("abc", repeat=len(signs)))
    assert best_reactive(world, 20_000).upper == approx(min(Behaviour(each, world).score().steps for each in agents))


def test_outcomes_are_laid_out_likeliest_first_and_other_actions_stay():
    world = task_of(move("s", "b", "pit", 0.25, -3), move("s", "b", "goal", 0.75), move("s", "b", "s", 0)).world
    assert [world.states[state] for state in world.next[0, :, 0]] == ["s", "goal", "s"]
    assert world.probability[0].tolist() == [[1, 0], [0.75, 0.25], [1, 0]]
    assert world.reward[0, 1].tolist() == [1, -3]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"starts": []}, "needs a start"),
        ({"starts": ["cellar"]}, "a way to succeed from each"),
        ({"starts": ["attic"]}, "sees in the state attic"),
        ({"transitions": [move("top", "z", "goal")]}, "action"),
        ({"transitions": [move("top", "a", "goal", 0.9)]}, "a in top must .* add up to 1"),
        ({"transitions": [move("top", "a", "goal", 1.5), move("top", "a", "mid", -0.5)]}, "0 or more"),
        ({"transitions": [move("top", "a", "goal", reward=nan)]}, "a in top"),
        ({"transitions": [move("top", "a", "goal"), move("top", "b", "mid")._replace(end=3)]}, "b in top"),
        ({"sees": {**DOORS.tables.sees, "top": ("attic",)}}, "value of sign"),
        ({"sees": {**DOORS.tables.sees, "top": ("top", "mid")}}, "state top"),
        ({"limit": -1}, "limit"),
    ],
)
def test_faulty_tables_are_refused(change, message):
    with pytest.raises(InputError, match=message):
        analyze(TableTask(replace(DOORS.tables, **change)).world)


@pytest.mark.parametrize("actions", ["cba", "abcd"])
def test_a_checkpoint_does_not_fit_the_same_transitions_in_another_domain(actions):
    run, notices = Training("xcs", DOORS, settings={"problems": 200}).finish(), []
    other = TableTask(replace(DOORS.tables, domain=replace(DOORS.domain, actions=tuple(map(Action, actions)))))
    begun = Training.resume(run, more=1, task=other, notify=notices.append).snapshot()
    assert "has changed" in notices[-1]
    assert Behaviour(begun.knowledge, other.world).score().steps == 3
