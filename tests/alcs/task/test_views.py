"""The views that need no grid serve any task, and those on a grid go by its tables."""

from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from alcs.world.domain import change
from alcsviz.diagrams.rendering import render
from tests.alcs.task.tasks import agent, task_of
from tests.patterns import ANYTHING, E, W

LEDGE = task_of("top a pit", "top b mid", "mid a goal")


def test_a_task_without_a_grid_is_drawn_in_its_own_words():
    run = Run(None, LEDGE, agent(LEDGE, top="b", mid="a"))
    assert views_for(run) == ["rules", "automaton", "causes", "trial"]
    assert "At node Start, if you see sign top: move b." in build_view(run, "rules").nodes[1].description
    for view in "rules", "automaton", "causes":
        assert "sign top" in render(build_view(run, view), "svg").decode()
    with pytest.raises(InputError, match="its task has no grid"):
        build_view(run, "policy")


def test_a_state_that_is_only_entered_by_failing_is_not_cut_off():
    assert LEDGE.world.cut_off == ()


class OneWay(MazeTask):
    """No move leads west out of the second cell."""

    def _build(self):
        world = super()._build()
        following = world.next.copy()
        following[1, W] = 1
        return replace(world, next=following)


def test_the_causes_of_a_cell_are_the_moves_into_it_and_not_those_out_of_it():
    task = OneWay(Maze(("..F",)))
    first, second, _ = map(task.world.perception, range(3))
    knower = AnticipatoryRule(1, ANYTHING, (E,), (Effect(change(first, second)),), quality=1, reward=1)
    chooser = replace(knower, number=2, actions=(W,), quality=0.5, reward=10)
    run = Run(None, task, AnticipatoryRules(task.domain, (knower, chooser)))
    (edge,) = build_view(run, "causes", Selection(cell=Cell(0, 1))).edges
    assert (edge.kind, edge.rules, edge.cells) == (EdgeKind.UNUSED, (1,), ((0, 0), (0, 1)))
