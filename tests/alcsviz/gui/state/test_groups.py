"""Which runs Compare sets together when their parameters differ, or seem to."""

from dataclasses import replace
from pathlib import Path

import pytest

from alcs.systems.training import Training
from alcsviz.formats.run_xml import load_run
from alcsviz.gui.state.groups import groups_of
from tests.alcsviz.gui.state.test_comparison import entries_of
from tests.alcsviz.gui.user import SHORT

RELEASED = Path(__file__).parents[3] / "samples" / "release-0.1.0"


def sizes(*runs):
    return {group.label: len(group.entries) for group in groups_of(entries_of(*runs))}


@pytest.mark.parametrize(("system", "groups"), [("beacs", 1), ("xcsmh", 1), ("atnosferes", 2)])
def test_a_released_run_joins_new_seeds_unless_its_system_was_corrected(system, groups):
    old = load_run(RELEASED / f"{system}.xml")
    new = Training(system, old.task, seed=old.seed + 1, settings=old.parameters).finish()
    new = replace(new, stages=(replace(new.stages[0], auto=(*old.stages[0].auto, *new.stages[0].auto)),))
    assert new.parameters.keys() > old.parameters.keys()
    assert len(sizes(old, new)) == groups


def test_an_ablation_is_named_once_and_stands_apart_even_in_the_past(trained):
    whole, ablated = trained("beacs", "Maze7", **SHORT), trained("beacs", "Maze7", **SHORT, pai_detection=False)
    assert list(sizes(whole, ablated)) == ["BEACS", "BEACS without PAI detection"]
    assert entries_of(ablated)[0].short_name == "BEACS without PAI detection on Maze7"
    further = (Training.resume(run, more=9, settings={"pai_detection": True}).finish() for run in (whole, ablated))
    assert list(sizes(*further)) == [
        "BEACS, continued from Maze7",
        "BEACS, continued from Maze7 with pai_detection off",
    ]
