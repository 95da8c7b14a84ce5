import pytest

from alcs.maze.generator import generate
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.workers.training import compile_learner


@pytest.mark.parametrize("system", LEARNERS)
def test_what_is_compiled_in_advance_serves_every_maze(system, monkeypatch):
    compile_learner(system)
    monkeypatch.setattr("numba.core.registry.CPUDispatcher._compile_for_args", lambda *_: pytest.fail("It compiled."))
    mazes = builtin_maze("Woods2"), generate(9, 9, seed=2, moves=4, senses=4).maze, generate(18, 18, seed=1).maze
    for maze, slip in zip(mazes, (0, 0.25, 0), strict=True):
        training = Training(system, MazeTask(maze, slip=slip))
        training.advance(until=2)
        assert training.snapshot(checkpoint=False).progress.done > 0
