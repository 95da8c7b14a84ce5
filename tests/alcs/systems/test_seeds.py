"""What each seed gives is pinned, so that no refactoring changes a result that someone has published.

Change a pin only for a correction, and then raise the system's `revision`, so that no experiment mixes old and new.
"""

import hashlib
import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.own_mazes import LAKE4

PINS = json.loads(Path(__file__).with_name("seeds.json").read_text("utf-8"))
SHORTER = {"atnosferes": {"generations": 100}, "atnosferes-plus": {"rounds": 5}}


def plain(value):
    """Values without their names. Nine digits leave room for the last bits, in which machines' libraries differ."""
    if isinstance(value, tuple):
        return list(map(plain, value))
    return f"{float(value):.9g}" if isinstance(value, float) else value


def digest(value):
    return hashlib.sha256(json.dumps(plain(value)).encode()).hexdigest()[:16]


def row(domain, rule):
    """A rule's fields as the pins have them: a byte for each attribute of a pattern, and a bit for a chance's value."""

    def pattern(bits):
        return int.from_bytes(bytes(domain.split(bits)), "little")

    spelt = {
        **dict.fromkeys(("condition", "mark", "aliased_state", "pai_state"), pattern),
        "effects": lambda effects: tuple((pattern(changes), count) for changes, count in effects),
        "chances": lambda chances: tuple((at, 1 << value, p) for at, value, p in chances),
    }
    return tuple(spelt.get(each.name, lambda value: value)(getattr(rule, each.name)) for each in fields(rule))


def pin_of(run):
    return {
        "size": len(run.knowledge.rules),
        "rules": digest(tuple(row(run.task.domain, rule) for rule in run.knowledge.rules)),
        "curves": digest(tuple((curve.x, curve.y) for curve in run.curves)),
        "steps": round(run.measures["steps"], 6),
    }


@pytest.mark.parametrize("slip", [0.0, 0.25])
@pytest.mark.parametrize("maze", ["Maze10", pytest.param("Woods2", marks=pytest.mark.slow)])
@pytest.mark.parametrize("system", LEARNERS)
def test_a_seed_gives_what_it_always_gave(trained, system, maze, slip):
    run = trained(system, maze, seed=1, slip=slip, **SHORTER.get(system, {}))
    assert pin_of(run) == PINS[f"{system} {maze} {slip:g}"]


OWN = {"FrozenLake4": MazeTask(replace(LAKE4, senses=4), slip=0.25), "Maze228": MazeTask(builtin_maze("Maze228"))}


def own_run(system, maze):
    return Training(system, OWN[maze], seed=1, settings=SHORTER.get(system)).finish(checkpoint=False)


@pytest.mark.parametrize("maze", OWN)
@pytest.mark.parametrize("system", ["beacs", "xcs", "atnosferes", "atnosferes-plus"])
def test_so_it_does_with_a_start_and_pits_and_with_a_heading(system, maze):
    assert pin_of(own_run(system, maze)) == PINS[f"{system} {maze} {OWN[maze].slip:g}"]
