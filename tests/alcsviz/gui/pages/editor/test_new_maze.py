"""New Maze, then Train with every default."""

import pytest

import alcsviz
from alcsviz.formats.workspace_index import Setup
from alcsviz.gui.pages.editor.maze_tabs import NEW_MAZE

SHORTEST_PATH = 97 / 24  # the steps from each of its 24 path cells, summed


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_the_default_system_solves_a_new_maze(seed):
    result = alcsviz.evaluate(alcsviz.train(Setup.system, NEW_MAZE, seed=seed))
    assert (result.policy_steps, result.policy_success) == pytest.approx((SHORTEST_PATH, 1))


def test_those_are_what_the_window_starts_with(user, in_process):
    user.choose("New Maze")
    assert (user.window.setup.typed, user.window.maze_tabs.current.maze.rows) == (Setup(), NEW_MAZE.rows)
