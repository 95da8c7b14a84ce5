"""Attributes and actions that are no neighbours, and how many of them each family holds."""

from itertools import islice, product
from random import Random

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.plus.changes import any_action
from alcs.systems.atn.published.evolution import CLOCK
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.tables import Tables
from alcs.world.domain import Action, Attribute, Domain
from tests.alcs.task.tasks import RULE_SYSTEMS, move, train

ANTICIPATORY = "acs", "acs2", "bacs", "pepacs", "beacs"
SHAPES = {"taxi": ((5, 5, 5, 4), 6), "8x4": ((4,) * 8, 8), "8x6": ((6,) * 8, 8), "8x3+2x2": ((3,) * 8 + (2, 2), 8)}


def walls():
    """The first action is right although the first attribute shows a wall. That wall is in the way of the last."""
    attributes = tuple(Attribute(name, ("path", "wall", "food")) for name in ("first", "second", "third"))
    wall = Domain(attributes, ()).pattern({"first": ["wall"]})
    domain = Domain(attributes, (Action("a"), Action("b"), Action("c", blocked_by=wall)))
    sees = {"s": ("wall", "wall", "path"), "t": ("wall", "wall", "food"), "goal": ("path", "path", "path")}
    return TableTask(Tables("Walls", domain, sees, ["s"], [move("s", "a", "t"), move("t", "b", "goal")]))


@pytest.mark.parametrize("system", ["acs", "atnosferes-plus"])
def test_a_wall_blocks_no_action_for_having_its_number(system):
    run = train(system, walls())
    assert run.measures["steps"] == evaluate(run).policy_steps == 2


def test_acs_never_tries_what_the_domain_says_is_blocked():
    founders = train("acs", walls()).knowledge.rules[:3]
    assert [rule.experience > 1 for rule in founders] == [True, True, False]


def test_nor_does_atnosferes_plus():
    arena, rng = Arena.of(walls().world, 20, np.int64), np.zeros(1, CLOCK).view(np.recarray)[0]
    tried = [{any_action(arena, int(seen), rng) for _ in range(60)} for seen in arena.world.sees]
    assert tried == [{0, 1}, {0, 1}, {0, 1, 2}]


def shaped(sizes, actions, rows=None):
    """A chain in which each state has one action that leads on. Every value of every attribute occurs."""
    draw, longest = Random(0), max(sizes)
    attributes = tuple(Attribute(f"x{at}", tuple(map(str, range(size)))) for at, size in enumerate(sizes))
    domain = Domain(attributes, tuple(Action(f"a{at}") for at in range(actions)))
    rows = rows or list(
        zip(*(draw.sample([at % size for at in range(longest)], longest) for size in sizes), strict=True)
    )
    states = [*(f"s{at}" for at in range(len(rows) - 1)), "goal"]
    sees = {state: tuple(map(str, row)) for state, row in zip(states, rows, strict=True)}
    moves = [move(state, f"a{(-1 - at) % actions}", states[at + 1]) for at, state in enumerate(states[:-1])]
    return TableTask(Tables("Shaped", domain, sees, states[:-1], moves))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("system", [*RULE_SYSTEMS, "atnosferes-plus"])
@pytest.mark.slow
def test_a_wide_task_is_learnt_and_resumed_from_the_rules_alone(system, shape):
    task = shaped(*SHAPES[shape])
    assert task.world.occurring == task.domain.anything
    run, optimum = train(system, task, times=3), (len(task.world.starts) + 1) / 2
    most = optimum * (3 if system == "zcsm" else 1)  # it keeps any detour through its register that leads on
    assert optimum <= (steps := evaluate(run).policy_steps) <= most
    training = Training.resume(run, more=3)
    begun = training.snapshot(checkpoint=False).knowledge
    assert Behaviour(begun, task.world).score().steps == steps
    assert begun == run.knowledge or system not in ANTICIPATORY
    assert optimum <= evaluate(training.finish(checkpoint=False)).policy_steps <= most


def test_the_published_atnosferes_holds_taxi():
    assert evaluate(train("atnosferes", shaped(*SHAPES["taxi"]), times=3)).policy_success > 0.99


@pytest.mark.parametrize(
    ("systems", "sizes", "actions", "message"),
    [
        (ANTICIPATORY, (3,) * 13, 2, "65 bits .* room for 64"),
        (ANTICIPATORY, (7,) * 8, 2, "72 bits .* room for 64"),
        (["xcs"], (3,) * 16 + (2,), 2, "33 bits .* room for 32"),
        (["xcsm", "xcsmh"], (3,) * 16, 2, "33 bits .* room for 32"),
        (["atnosferes"], (5,) * 5, 2, "25 conditions, .* room for 24"),
        (LEARNERS, (3, 3), 9, "9 actions, .* room for 8"),
    ],
)
def test_a_task_past_a_familys_capacity_is_refused_with_the_count(systems, sizes, actions, message):
    for system in systems:
        with pytest.raises(InputError, match=f"needs {message}"):
            Training(system, shaped(sizes, actions))


def test_xcs_holds_a_task_that_fills_its_word():
    assert evaluate(train("xcs", shaped((4,) * 15 + (3,), 2))).policy_steps == 2


def test_too_many_perceptions_are_refused_with_the_count():
    task = shaped((3,) * 9, 2, list(islice(product(range(3), repeat=9), 6562)))
    with pytest.raises(InputError, match=r"needs 6,562 perceptions, .* room for 6,561"):
        Training("atnosferes-plus", task)


def test_too_many_values_are_refused_with_the_count():
    with pytest.raises(InputError, match="64 values in all, and the limit is 63"):
        shaped((8,) * 8, 2)
