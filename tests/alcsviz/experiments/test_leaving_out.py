"""`all` in tasks that some systems cannot take, and the summary of so many systems."""

from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.systems.registry import LEARNERS
from alcsviz.diagrams.plots import RowPlot, render_plot
from alcsviz.experiments import charts
from alcsviz.experiments.plan import plan
from alcsviz.experiments.repeating import repeat_of
from alcsviz.experiments.summary import summarise, tally
from alcsviz.experiments.supplied import Asked, experiment_for
from alcsviz.experiments.typed import Request
from tests.alcsviz.experiments.support import made_up, outcome
from tests.alcsviz.gui.pages.experiment.folders import write_folder

PITS = Maze(("#####", "#..F#", "#H..#", "#####"), name="pits")  # ATNoSFERES has no conditions left for a pit
PLAIN, OTHER = Maze(("..F",), name="plain"), Maze(("F..",), name="other")


@pytest.fixture
def ask(tmp_path):
    def planned(*arguments, **options):
        planned.notices = []
        return experiment_for(tmp_path, Asked(*arguments, **options), planned.notices.append)[0]

    return planned


def systems_on(experiment, maze):
    return {setup.system for setup in experiment.setups if setup.base.name == maze.name}


def finished(experiment):
    return made_up(experiment, lambda _: outcome(3.0))


def test_a_system_is_left_out_of_just_the_task_that_it_cannot_take(ask):
    experiment = ask(["all"], [PITS, PLAIN], 1)
    assert (systems_on(experiment, PLAIN), systems_on(experiment, PITS)) == ({*LEARNERS}, {*LEARNERS} - {"atnosferes"})
    (notice,) = ask.notices
    assert notice.startswith("atnosferes is left out of pits. The task needs 32 conditions")
    assert notice in tally(finished(experiment))
    assert "--systems all --mazes pits.txt,plain.txt" in repeat_of(experiment).command
    assert Request.of(experiment).gives(experiment)


def test_one_that_can_take_no_task_is_still_told_of_and_the_command_names_the_rest(ask):
    experiment = ask(["all"], [PITS], 1)
    assert ask.notices[0] in tally(finished(experiment))
    assert "--systems atnosferes-plus,acs," in repeat_of(experiment).command


def test_systems_with_one_cause_share_a_notice(ask):
    experiment = ask(["all"], [PLAIN], 1, vary={"irrelevant": [0, 8]})
    assert {setup.noise.irrelevant for setup in experiment.setups if setup.system == "beacs"} == {0}
    (notice,) = [each for each in ask.notices if "beacs" in each]
    assert notice.startswith("acs, acs2, bacs, ")
    assert "are left out of plain with 8 irrelevant attributes. For acs: The task needs" in notice


@pytest.mark.parametrize("systems", ["atnosferes,xcs", "all,ATNoSFERES"])
def test_one_that_is_named_is_refused(ask, systems):
    with pytest.raises(InputError, match="atnosferes on pits: The task needs 32 conditions"):
        ask([systems], [PITS, PLAIN], 1)


@pytest.mark.parametrize(
    ("mazes", "settings", "message"),
    [
        ([Maze(("..",))], {}, "no food"),
        ([PLAIN], {"beta": 7}, "beta must"),
        ([PLAIN], {"betta": 1}, r"beta\? `alcsviz sys"),
    ],
)
def test_bad_input_leaves_nothing_out(ask, mazes, settings, message):
    with pytest.raises(InputError, match=message):
        ask(["all"], mazes, 1, settings=settings)


def test_a_folder_grows_as_if_all_had_been_asked_for_at_once(ask, tmp_path):
    write_folder(tmp_path, first := ask(["all"], [PITS], 1), done=0)
    assert ask().has_runs_of(first)
    write_folder(tmp_path, grown := ask(mazes=[PLAIN]), done=0)
    assert grown.has_runs_of(ask(["all"], [PITS, PLAIN], 1))
    assert ask(["all"], runs=2).has_runs_of(ask(["all"], [PITS, PLAIN], 2))
    assert systems_on(ask(mazes=[OTHER]), OTHER) == {*LEARNERS}


def test_a_folder_of_a_few_systems_gains_no_other_and_loses_no_task(ask, tmp_path):
    write_folder(tmp_path, ask(["atnosferes"], [PLAIN], 1), done=0)
    with pytest.raises(InputError, match="atnosferes on pits"):
        ask(mazes=[PITS])
    write_folder(tmp_path, ask(["xcs"]), done=0)
    assert systems_on(ask(mazes=[PITS]), PITS) == {"xcs"}
    assert ask.notices[0].startswith("atnosferes is left out of pits.")


def test_in_the_window_only_all_the_ticks_leave_one_out():
    request = Request.of(plan(LEARNERS, [PLAIN], 1))._replace(mazes=[PITS])
    assert systems_on(request.planned(), PITS) == {*LEARNERS} - {"atnosferes"}
    with pytest.raises(InputError, match="atnosferes on pits"):
        request._replace(systems=["atnosferes", "xcs"]).planned()


@pytest.mark.slow
def test_many_systems_are_named_beside_their_bars_and_their_curves_go_by_family(monkeypatch):
    monkeypatch.setattr(charts, "_MOST_KEYED", 2)
    experiment = plan(["acs", "acs2", "xcs"], [replace(PLAIN, name="one")], 1, vary={"slip": [0, 0.5]})
    results = made_up(experiment, lambda job: outcome(len(job.setup.system) + job.setup.noise.slip))
    plots = {each.name: each.plot for each in summarise(results).plots}
    assert isinstance(bars := plots["policy_steps"], RowPlot)
    assert {(x.group, x.series): x.mean for x in bars.bars}["one, slip 0.5", "acs2"] == 4.5
    assert bars.series["acs"] == bars.series["acs2"] != bars.series["xcs with gradient and Specify"]
    assert b">acs2<" in render_plot(bars, ["svg"])["svg"]
    lines = [
        {key.split()[0].strip(",") for key in plots[name].keys} & {*LEARNERS} for name in ("learning", "learning_2")
    ]
    assert lines == [{"acs", "acs2"}, {"xcs"}]


def test_all_that_are_named_and_cannot_take_a_task_are_refused_at_once(ask):
    with pytest.raises(InputError) as refusal:
        ask(["xcs,acs2,atnosferes,beacs"], [PLAIN], 1, noise={"irrelevant": 8})
    *causes, hint = str(refusal.value).splitlines()
    assert [each.partition(" on plain")[0] for each in causes] == ["acs2 and beacs", "atnosferes"]
    assert "--systems all" in hint
