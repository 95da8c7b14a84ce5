import os
from dataclasses import replace
from functools import cache

import pytest

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


def pytest_collection_modifyitems(items):
    """One worker compiles all kernels for the contract, while the others begin with files that train nothing."""
    training = {path for path in {item.path for item in items} if "train" in path.read_text("utf-8").lower()}
    items.sort(key=lambda item: (item.path.name != "test_contract.py", item.path in training))


@pytest.fixture(scope="session")
def trained():
    """`trained("beacs", "Maze7", slip=0.25, moves=4, name=value)`: a real run, shared by all who ask for it."""

    @cache
    def train(system, maze, seed=0, slip=0.0, moves=8, senses=8, **settings):
        task = MazeTask(replace(builtin_maze(maze), moves=moves, senses=senses), slip=slip)
        return Training(system, task, seed=seed, settings=settings).finish()

    return train
