"""A folder is opened again and added to. The outcomes are made up, but for those of the stored samples."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.world.noise import KINDS
from alcsviz.experiments import folder as folder_module
from alcsviz.experiments.folder import check_folder, claim
from alcsviz.experiments.plan import plan
from alcsviz.experiments.stored import STUDIES, open_folder
from alcsviz.experiments.study import ANY_STUDY
from alcsviz.experiments.supplied import Asked, experiment_for, study_for
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.mazes.draft import MazeOptions
from tests.alcsviz.experiments.support import SHORT, contents, outcome, small

SAMPLES = Path(__file__).parents[2] / "samples"
OPTIONS = {"slip": 0.1, "seed": 7, "preset": "paper", "settings": SHORT, "vary": {"register_bits": [1, 2]}}
MINE = Maze(("#S.F", "#.H."), True, "mine, é", "A note.", senses=4)


def fill(folder, experiment, study=ANY_STUDY, most=None):
    """Record made-up outcomes for the runs that the folder lacks, and return their number."""
    with claim(folder, experiment, print, study) as own:
        lacking = [job for job in own.results.experiment.jobs if job not in own.results.outcomes]
        for job in lacking[:most]:
            own.record(job, outcome(job.seed / 7))
        own.write_runs()
    return len(lacking)


def ask(folder, **asked):
    noise = {kind: asked.pop(kind) for kind in KINDS if kind in asked}
    return fill(folder, *experiment_for(folder, Asked(**asked, noise=noise), print))


def essentials(folder):
    files = contents(folder)
    return files["experiment.json"], files["runs.csv"], sorted(files["journal.jsonl"].splitlines())


def test_an_unfinished_folder_opens_as_it_was_planned_and_is_not_changed(tmp_path):
    vary = {"slip": [0, 0.25], "moves": [4, "heading"], "gradient": [True, False]}
    planned = plan(["xcs", "acs2"], [MINE], 2, seed=3, preset="paper", settings={"step_limit": "auto"}, vary=vary)
    fill(tmp_path, planned, most=5)
    with (tmp_path / "journal.jsonl").open("ab") as journal:
        journal.write(b'{"setup":"xc')
    before = contents(tmp_path)
    results = open_folder(tmp_path).results
    assert results.experiment == planned
    assert {job: each.measures["steps"] for job, each in results.outcomes.items()} == {
        job: job.seed / 7 for job in planned.jobs[:5]
    }
    assert contents(tmp_path) == before


@pytest.mark.parametrize("whole", [True, False], ids=["whole commands", "the folder supplies"])
def test_a_grown_folder_equals_one_made_in_one_go(tmp_path, whole):
    out = tmp_path / "grown"
    assert fill(out, small(["xcsm"], ["MazeF1"], 2, **OPTIONS)) == 4
    first = (out / "journal.jsonl").read_bytes()
    if whole:
        made = [
            fill(out, small(["xcsm"], ["Woods101"], 2, **OPTIONS)),
            fill(out, small(["xcs"], ["MazeF1", "Woods101"], 3, **OPTIONS | {"vary": {}})),
            fill(out, small(["xcsm"], runs=3, **OPTIONS | {"vary": {"register_bits": [2, 1, 3]}})),
        ]
        assert made == [4, 6, 10]
    else:
        made = [ask(out, mazes=["Woods101"]), ask(out, systems=["xcs"]), ask(out, vary={"register_bits": [3]})]
        assert [*made, ask(out, runs=3), ask(out)] == [4, 4, 4, 8, 0]
    fill(tmp_path / "once", small(["xcsm", "xcs"], runs=3, **OPTIONS | {"vary": {"register_bits": [1, 2, 3]}}))
    assert essentials(out) == essentials(tmp_path / "once")
    assert (out / "journal.jsonl").read_bytes().startswith(first)


def test_asking_for_less_loses_nothing(tmp_path):
    fill(tmp_path, small(runs=3))
    before = contents(tmp_path)
    assert [fill(tmp_path, small(["xcsm"], ["Woods101"], 1)), ask(tmp_path, runs=1)] == [0, 0]
    assert contents(tmp_path) == before


def test_more_runs_of_one_set_up_leave_the_others_as_they_are(tmp_path):
    fill(tmp_path, small())
    assert ask(tmp_path, systems=["xcs"], mazes=["MazeF1"], runs=5, settings=SHORT) == 3
    assert ask(tmp_path, mazes=["Woods101", "MazeF2"]) == 10
    assert [setup.runs for setup in open_folder(tmp_path).results.experiment.setups] == [5, 2, 2, 2, 5, 5]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"irrelevant": 1}, "on MazeF1 has irrelevant 0 and xcsmh .* on MazeF2 would have 1"),
        ({"slip": 0}, "xcsm register_bits=1 on MazeF1 has slip 0.1 and xcsmh .* on MazeF2 would have 0.0"),
        ({"settings": {}}, "has problems 200 and .* would have"),
        ({"settings": SHORT | {"beta": 0.5}}, "has beta 0.2 and .* would have 0.5"),
        ({"preset": None}, "has the preset paper and .* would have no preset"),
        ({"vary": {}}, "it varies register_bits and xcsmh on MazeF2 does not"),
        ({"vary": OPTIONS["vary"] | {"beta": [0.1, 0.2]}}, "it does not vary beta"),
        ({"seed": 0}, "its seed is 7, not 0"),
    ],
)
def test_an_addition_that_is_unlike_the_rest_is_refused_untouched(tmp_path, options, cause):
    fill(tmp_path, small(["xcsm"], ["MazeF1"], **OPTIONS))
    before, asked = contents(tmp_path), small(["xcsmh"], ["MazeF2"], **OPTIONS | options)
    for attempt in lambda: fill(tmp_path, asked), lambda: check_folder(tmp_path, asked):
        with pytest.raises(InputError, match=cause):
            attempt()
    assert contents(tmp_path) == before


def test_a_new_system_may_have_settings_that_the_others_lack_but_not_another_maze_of_the_same_name(tmp_path):
    fill(tmp_path, small(["xcs"], ["MazeF1"]))
    with pytest.raises(InputError, match="MazeF1 has another layout"):
        ask(tmp_path, systems=["acs2"], mazes=[replace(MINE, name="MazeF1")])
    with pytest.raises(InputError, match="has moves 8 and acs2 on MazeF1 would have 4"):
        ask(tmp_path, systems=["acs2"], maze_options=MazeOptions(moves=4))
    assert ask(tmp_path, systems=["acs2"], settings={"explore_trials": 9}) == 2


@pytest.mark.parametrize(("first", "moves"), [(replace(MINE, moves=4), 4), (builtin_maze("Maze228"), 8)])
def test_a_new_maze_gets_the_moves_that_were_given_to_the_others(tmp_path, first, moves):
    fill(tmp_path, plan(["xcs"], [first], 1))
    ask(tmp_path, mazes=["MazeF1"])
    assert open_folder(tmp_path).results.experiment.setups[1].maze.moves == moves


def test_a_maze_of_the_folder_needs_no_file(tmp_path):
    fill(tmp_path, plan(["xcs"], [MINE, replace(MINE, name="Maze4")], 1))
    assert [ask(tmp_path, mazes=[MINE.name], runs=2), ask(tmp_path, mazes=["Maze4"], runs=3)] == [1, 2]


@pytest.mark.parametrize("failing", ["write_file", "append_file"])
def test_a_crash_while_a_folder_grows_loses_nothing(tmp_path, monkeypatch, failing):
    def crash(*_):
        raise KeyboardInterrupt

    fill(out := tmp_path / "out", small(["xcs"]))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder_module, failing, crash)
        fill(out, small())
    assert len(open_folder(out).results.outcomes) == 4
    assert fill(out, small()) == 4
    fill(tmp_path / "once", small())
    assert essentials(out) == essentials(tmp_path / "once")


def test_runs_that_the_description_does_not_vouch_for_are_set_aside(tmp_path):
    fill(tmp_path / "slipping", small(["xcsm"], slip=0.25))
    fill(out := tmp_path / "out", small(["xcs"]), most=0)
    shutil.copy(tmp_path / "slipping" / "journal.jsonl", out)
    assert fill(out, small()) == 8
    assert (out / "journal-edited-1.jsonl").exists()


@pytest.mark.parametrize("paper", STUDIES)
def test_a_study_takes_only_more_runs_or_mazes(tmp_path, paper):
    def reproduce(folder, paper, **asked):
        return fill(folder, *study_for(folder, paper, Asked(**asked), print, full=False))

    reproduce(out := tmp_path / "out", paper, mazes=["Woods100"], runs=1, seed=4)
    assert ask(out, mazes=["MazeF1"]) and reproduce(out, paper, runs=2)
    reproduce(tmp_path / "once", paper, mazes=["Woods100,MazeF1"], runs=2, seed=4)
    assert essentials(out) == essentials(tmp_path / "once")
    assert open_folder(out).study is STUDIES[paper]
    slip = 0.25 if paper == "beacs" else 0
    with pytest.raises(InputError, match=f"the study {paper}, which takes only more runs or mazes"):
        ask(out, systems=["xcs"], mazes=["MazeF1"], runs=1, seed=4, slip=slip)
    with pytest.raises(InputError, match=f"it is the study {paper}"):
        reproduce(out, min(STUDIES.keys() - {paper}), mazes=["MazeF1"], seed=4)
    assert essentials(out) == essentials(tmp_path / "once")


def test_a_sweep_of_version_1_opens_as_its_command_planned_it():
    settings = {"problems": 200, "explore_trials": 100, "population_limit": 1600}
    vary = {"slip": [0, 0.1], "register_bits": [1, 2]}
    results = open_folder(SAMPLES / "experiment-v1-sweep").results
    assert results.experiment == small(["xcs", "xcsm", "acs2"], preset="paper", settings=settings, vary=vary)
    assert len(results.outcomes) == 32


def test_a_study_of_version_1_is_recognised_and_shows_its_corrected_runs_with_a_warning():
    stored = open_folder(SAMPLES / "experiment-v1-study")
    findings = stored.study.summary(stored.results)
    assert (stored.study.name, len(stored.results.outcomes)) == ("atnosferes", 2)
    assert "has since changed 2 runs" in findings.answer[-1]
    assert "no correction" not in " ".join(findings.sentences)


def test_corrected_runs_of_version_1_keep_the_limit_that_scored_them():
    outcomes = open_folder(SAMPLES / "release-0.1.0" / "experiment").results.outcomes
    assert [each.measures["score_limit"] for each in outcomes.values()] == [100] * 8


def test_the_sample_of_version_2_opens_whole():
    maze = Maze(("#####", "#S.F#", "#.H.#", "#####"), name="mine", note="A note.")
    options = {"settings": {"problems": 50, "test_problems": 10}, "vary": {"moves": [8, 4]}, "preset": "paper"}
    results = open_folder(SAMPLES / "experiment-v2").results
    assert results.experiment == plan(["xcs", "xcsm"], [maze], 2, slip=0.1, **options)
    assert len(results.outcomes) == 8


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("runs", 0, "at least 1"),
        ("runs", 1.5, "1.5 where it needs a whole number"),
        ("runs", 10**9, "the limit is"),
        ("slip", 2, "slip must be"),
        ("system", "xcsm", "does not describe"),
        ("system", "abc", "Unknown system"),
        ("set", {"colour": 1}, "'colour' is missing or out of place"),
        ("maze", "other", "does not describe"),
    ],
)
def test_a_damaged_description_is_refused(tmp_path, key, value, message):
    stored = json.loads((SAMPLES / "experiment-v2" / "experiment.json").read_bytes())
    stored["setups"]["xcs moves=8 on mine"][key] = value
    (tmp_path / "experiment.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match=message):
        open_folder(tmp_path)
