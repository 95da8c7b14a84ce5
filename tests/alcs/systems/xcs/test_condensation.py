"""Condensation, and the preset that ends with it."""

import pytest

from alcs.errors import InputError
from alcs.explain.measures import measure
from alcs.systems.strings.encoding import Sensors
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

WOODS1 = MazeTask(builtin_maze("Woods1"))
SHORT = {"problems": 2000, "test_problems": 200}


def kinds(run):
    return {
        (each.condition, each.action, each.register_condition, each.register_action) for each in run.knowledge.rules
    }


@pytest.mark.parametrize("system", ["xcs", "xcsm", "xcsmh"])
def test_a_finished_run_condenses_to_some_of_its_rules(system):
    run = Training(system, WOODS1, settings=SHORT, preset="paper").finish()
    condensed = Training.resume(run, settings={"condensation_problems": 10_000, "p_hash": 0}).finish()
    covering = {condition for condition, *_ in kinds(condensed) - kinds(run)}  # which now leaves no sensor open
    assert not any("#" in Sensors(WOODS1.world).encode(condition) for condition in covering)
    assert len(kinds(condensed)) < len(kinds(run)) / 2
    assert condensed.history.endswith("for 10,200 problems with condensation_problems=10000 and p_hash=0.0.")


def test_it_follows_learning_in_the_progress_and_the_curves():
    plain, run = (
        Training("xcs", WOODS1, settings=SHORT | {"condensation_problems": count}, preset="paper")
        for count in (0, 6000)
    )
    for training in plain, run:
        while training.progress.done < 2000:
            training.advance(2000)
    assert run.snapshot().knowledge == plain.snapshot().knowledge
    assert run.progress.total == 8200
    steps, population = run.finish().curves
    assert steps.x[-1] == population.x[-1] == 8200
    assert population.y[-1] < len(plain.snapshot().knowledge.rules) / 2
    assert max(steps.y[len(steps.y) // 2 :]) < 2.1  # exploring problems do not count


def test_a_run_that_learns_nothing_is_refused():
    with pytest.raises(InputError, match="problems must be at least 1"):
        Training("xcs", WOODS1, settings={"problems": 0})


def test_the_preset_general_ends_near_the_fewest_rules():
    run = Training("xcs", WOODS1, preset="general").finish()
    assert 31 <= len(run.knowledge.rules) <= 34
    assert measure(run)["policy_steps"] == pytest.approx(27 / 16)
