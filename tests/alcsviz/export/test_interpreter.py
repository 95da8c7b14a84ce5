"""The XML says all that is needed to run the agent."""

import subprocess
import sys
from functools import partial

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.systems.registry import LEARNERS
from alcsviz.export import export_run
from tests.alcs.explain.agents import COUNTS, FAMILIES, SEQUENCER, briefly, random_run, random_runs_with_pits
from tests.alcsviz.export import interpreter
from tests.in_memory import export_bytes


def assert_runs_the_same(run):
    for minimal in (False, True):
        steps = interpreter.policy_steps(export_bytes(run, "xml", minimal=minimal))
        assert steps == pytest.approx(Behaviour(run.knowledge, run.world).score().steps, rel=1e-9)


@pytest.mark.parametrize(("maze", "slip"), [("Woods101", 0.25), ("Woods1", 0.0)])
@pytest.mark.parametrize("system", LEARNERS)
def test_every_system(trained, system, maze, slip):
    assert_runs_the_same(briefly(trained, system, maze, slip))


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_random_agents_with_ties_sequences_registers_and_wrapping(family):
    for seed in range(15):
        assert_runs_the_same(random_run(family, seed))


@pytest.mark.parametrize(("moves", "senses"), COUNTS[1:])
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_random_agents_with_four_moves_or_senses(family, moves, senses):
    for seed in range(6):
        assert_runs_the_same(random_run(family, seed, moves, senses))


@pytest.mark.parametrize("system", LEARNERS)
def test_every_system_with_four_moves_and_senses(trained, system):
    assert_runs_the_same(briefly(partial(trained, moves=4, senses=4), system, "Maze7", 0.25))


@pytest.mark.parametrize("family", FAMILIES)
def test_random_agents_with_starts_pits_and_a_heading(family):
    for run in random_runs_with_pits(family, 6):
        ours, theirs = Behaviour(run.knowledge, run.world).score(), interpreter.score(export_bytes(run, "xml"))
        assert [theirs[name] for name in ("steps", "success", "falls")] == pytest.approx(
            [ours.steps, ours.success, ours.falls], abs=1e-9
        )


def test_it_needs_only_the_standard_library(tmp_path):
    export_run(SEQUENCER, tmp_path / "run.xml")
    command = [sys.executable, "-I", "-S", interpreter.__file__, tmp_path / "run.xml"]
    assert float(subprocess.check_output(command)) == (4 + 5 + 6 + 1) / 4
