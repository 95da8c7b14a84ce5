"""Which systems are listed first. Whether they do well there is measured by tests/benchmarks/suited.py."""

from dataclasses import replace

import pytest

from alcs.systems import choosing
from alcs.systems.advice import advise_on
from alcs.systems.assumptions import CERTAIN_MOVES
from alcs.systems.families import Family
from alcs.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from alcs.systems.suits import Aim, Suit
from alcs.task.table_task import task_of
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.experiments.support import corridor


def reasons(maze, **noise):
    listed = choosing.listed(MazeTask(builtin_maze(maze), **noise).world)
    return {each.name: each.reason for each in listed if each.reason}


def test_without_a_task_each_system_comes_once_in_the_order_of_the_families():
    listed, titles = choosing.listed(), [family.title for family in Family]
    assert sorted(each.name for each in listed) == sorted(SYSTEMS)
    assert listed == sorted(listed, key=lambda each: titles.index(each.family))
    assert not any(each.reason for each in listed)


@pytest.mark.parametrize("noise", [{}, {"slip": 0.25}, {"sensor_noise": 0.05}, {"irrelevant": 2}, {"irrelevant": 8}])
@pytest.mark.parametrize("maze", ["Maze4", "Maze7", "Woods2", "Maze228"])
def test_a_few_come_first_and_none_of_them_is_refused_or_warned_of(maze, noise):
    world = MazeTask(builtin_maze(maze), **noise).world
    listed = choosing.listed(world)
    first = [each.name for each in listed if each.reason]
    assert sorted(each.name for each in listed) == sorted(SYSTEMS)
    assert [each.name for each in listed[: len(first)]] == first
    assert (first[0], len(first) <= len(Aim)) == (DEFAULT_SYSTEM, True)
    for system in map(SYSTEMS.get, first):
        system.configure({}).sized_for(world)
        assert not advise_on(system, {}, world)


def test_they_follow_the_look_alikes_and_the_noise():
    assert {"xcs", "xcsmh"} & reasons("Maze4").keys() == {"xcs"}
    assert {"xcs", "xcsmh"} & reasons("Maze7").keys() == {"xcsmh"}
    assert "beacs" not in reasons("Maze4")
    assert "slip" in reasons("Maze4", slip=0.1)["beacs"]
    assert "maze needs memory" in reasons("Maze7")[DEFAULT_SYSTEM]


def test_a_claim_yields_to_an_earlier_one_and_to_a_refusal_a_warning_or_a_broken_assumption(monkeypatch):
    claim = (Suit(Aim.VALUES, "Any {terms.task} will do.", lambda _: True),)
    rows = [replace(SYSTEMS[name], suits=claim) for name in ("acs2", "beacs", "xcsmh", "atnosferes-plus")]
    rows[1] = replace(rows[1], assumes=(CERTAIN_MOVES,))
    monkeypatch.setattr(choosing, "BUILT_IN", {each.name: each for each in rows})
    assert reasons("Maze4") == {"acs2": "Any maze will do."}
    assert [*reasons("Maze7"), *reasons("Maze7", slip=0.1), *reasons("Maze4", irrelevant=8)] == [
        "beacs",
        "xcsmh",
        "xcsmh",
    ]
    assert choosing.listed(task_of(corridor()).world)[0].reason == "Any task will do."
