import os
from dataclasses import replace
from functools import cache

import pytest

from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["ALCSVIZ_NO_PLUGINS"] = "1"  # whatever a developer has installed; before anything lists the systems

# Each further learner would take seconds to compile, so a test that is given one as a parameter counts as slow.
_QUICK = "acs", "acs2", "bacs", "pepacs", "beacs", "xcs", "xcsm", "xcsmh", "atnosferes", "atnosferes-plus"
_FURTHER = [each for name, system in LEARNERS.items() if name not in _QUICK for each in (name, system)]


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    """One worker compiles all kernels for the contract, while the others begin with files that train nothing."""
    training = {path for path in {item.path for item in items} if "train" in path.read_text("utf-8").lower()}
    items.sort(key=lambda item: (item.path.name != "test_contract.py", item.path in training))
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if any(given.get(name) in _FURTHER for name in ("system", "name")):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    from tests.browser import chromium, find_chromium

    if not find_chromium():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No Chromium is on the PATH.")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def trained():
    """`trained("beacs", "Maze7", slip=0.25, moves=4, name=value)`: a real run, shared by all who ask for it."""

    @cache
    def train(system, maze, seed=0, slip=0.0, moves=8, senses=8, **settings):
        task = MazeTask(replace(builtin_maze(maze), moves=moves, senses=senses), slip=slip)
        return Training(system, task, seed=seed, settings=settings).finish()

    return train


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Installs and registers users' own systems, for this test only."""
    from tests.own_systems import Machine

    yield (machine := Machine(tmp_path, monkeypatch))
    machine.restart()
