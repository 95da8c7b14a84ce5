import csv
import json
import shutil
from pathlib import Path
from statistics import fmean

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.score_curve import ScoreCurve
from alcs.systems.recording import Recorder
from alcsviz.cli import main
from alcsviz.experiments import runner, work
from alcsviz.experiments.charts import learning_plot
from alcsviz.experiments.stored import open_folder
from alcsviz.experiments.summary import summarise
from tests.alcsviz.experiments.support import NO_SUMMARY, SHORT, HerePool, made_up, outcome, rows, small

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def here(monkeypatch):
    monkeypatch.setattr(runner, "Pool", HerePool)


def run(folder, runs=2, **options):
    """Returns the stale files and the notices."""
    notices, experiment = [], small(["xcs"], ["MazeF1"], runs)
    _, findings = runner.run_experiment(experiment, folder, study=NO_SUMMARY, notify=notices.append, **options)
    return list(findings.stale), " ".join(notices)


def journal(folder):
    return [json.loads(line) for line in (folder / "journal.jsonl").read_text().splitlines()]


def rewrite(folder, entries):
    (folder / "journal.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))


def test_unless_asked_it_takes_no_frame_and_the_folder_has_no_word_of_them(tmp_path, monkeypatch):
    monkeypatch.delattr(Recorder, "frame")
    monkeypatch.setattr(Recorder, "_can_afford", lambda *_: True)
    run(tmp_path, 1)
    assert len(rows(tmp_path)) == 1
    assert not any(b"score_curve" in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.slow
def test_all_set_ups_of_a_task_share_a_panel_whatever_their_units():
    def scored(job):
        moves = (0, 50, 9_000) if job.setup.system == "xcs" else (0, 300_000, 10**8)
        return outcome(4.0)._replace(scores=ScoreCurve(moves, (90, 50, 4), (0.1, 0.5, 1)))

    results = made_up(small(["xcs", "atnosferes"], ["MazeF1"], vary={"slip": [0, 0.1]}), scored)
    first = next(iter(results.outcomes))
    results.outcomes[first] = outcome(4.0)
    findings = summarise(results)
    assert [each.name for each in findings.plots[:3]] == ["runs", "score_curves_steps", "score_curves_success"]
    panels = findings.plots[1].plot.panels
    assert [(each.title, len(each.series)) for each in panels] == [("MazeF1, slip 0", 2), ("MazeF1, slip 0.1", 2)]
    assert "1 to 2 runs" in findings.plots[1].caption
    assert findings.sentences[-1] == "The score curves lack 1 finished run."
    assert findings.repeat.command.endswith(" --score-curves")


def test_phases_are_marked_only_where_the_lines_share_them():
    def phases(**options):
        (plot,) = learning_plot(made_up(small(["acs2", "beacs"], ["MazeF1"], 1, **options), lambda _: outcome(3.0)))
        return [(each.name, each.end) for each in plot.plot.panels[0].phases][:2]

    assert phases(settings={}) == [("exploration", 5000), ("bootstrap", 5500)]
    assert phases(settings={}, vary={"explore_trials": [100, 200]}) == []


@pytest.mark.slow
def test_asking_later_gives_what_asking_at_once_does_and_changes_no_result(tmp_path):
    early, late = tmp_path / "early", tmp_path / "late"
    run(early, 3, score_curves=True)
    run(late)
    before = (late / "runs.csv").read_bytes()
    assert "Training 2 runs again" in run(late, 1, score_curves=True)[1]
    assert (late / "runs.csv").read_bytes() == before
    assert "again" not in run(late, 3)[1]  # the folder remembers
    assert rows(early) == rows(late)
    assert [each["score_curve"] for each in journal(early)] == [each["score_curve"] for each in journal(late)]
    entry = journal(late)[0]
    frames = alcsviz.timeline(alcsviz.train("xcs", "MazeF1", seed=entry["seed"], settings=SHORT)).frames
    assert entry["score_curve"]["policy_steps"] == [frame.score.steps for frame in frames]
    assert entry["score_curve"]["environment_steps"] == [frame.environment_steps for frame in frames]


@pytest.mark.slow
def test_a_stop_while_curves_are_added_loses_nothing(tmp_path, monkeypatch):
    run(tmp_path, 3, keep=True)
    kept = {path: path.read_bytes() for path in (tmp_path / "runs").iterdir()}
    left = [work.perform_scoring]

    def once(*arguments, **options):
        if not left:
            raise KeyboardInterrupt
        return left.pop()(*arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(runner, "perform_scoring", once)
        run(tmp_path, 3, score_curves=True)
    assert [bool(each.scores) for each in open_folder(tmp_path).results.outcomes.values()] == [True, False, False]
    assert "Training 2 runs again" in run(tmp_path, 3)[1]
    assert ["score_curve" in each for each in journal(tmp_path)] == [True] * 3
    assert {path: path.read_bytes() for path in (tmp_path / "runs").iterdir()} == kept


@pytest.mark.slow
def test_a_run_that_does_not_repeat_keeps_its_result_and_gets_no_curve(tmp_path):
    run(tmp_path)
    entries = journal(tmp_path)
    entries[0]["measures"]["policy_steps"] = 77
    rewrite(tmp_path, entries)
    stale, notices = run(tmp_path, score_curves=True)
    assert (stale, "has no score curve" in notices) == (["score_curves.csv"], True)
    assert journal(tmp_path)[0] == entries[0] and "score_curve" in journal(tmp_path)[1]


@pytest.mark.slow
def test_a_damaged_curve_is_recorded_again(tmp_path):
    run(tmp_path, 1, score_curves=True)
    (entry,) = journal(tmp_path)
    sound = entry["score_curve"]
    changes = {"policy_steps": [1]}, {"environment_steps": sound["environment_steps"][::-1]}, {"policy_success": "x"}
    for damaged in 7, [], {}, {key: [float("nan")] for key in sound}, *(sound | each for each in changes):
        rewrite(tmp_path, [entry | {"score_curve": damaged}])
        assert [each.scores for each in open_folder(tmp_path).results.outcomes.values()] == [None]
    run(tmp_path, 1)
    assert journal(tmp_path) == [entry]


@pytest.mark.slow
def test_a_policy_that_is_too_large_to_score_costs_only_its_curve(tmp_path, monkeypatch):
    def refuse(*_):
        raise InputError("Too large.")

    monkeypatch.setattr(Recorder, "frame", refuse)
    run(tmp_path, 1, score_curves=True)
    assert (len(rows(tmp_path)), journal(tmp_path)[0]["score_curve"]["policy_steps"]) == (1, [])
    assert "again" not in run(tmp_path, 1)[1]


@pytest.mark.slow
def test_a_folder_of_version_1_gains_a_curve_that_ends_at_its_mean(tmp_path):
    folder = shutil.copytree(SAMPLES / "experiment-v1", tmp_path / "old")
    with pytest.raises(SystemExit) as ended:
        main(["experiment", "--out", str(folder), "--score-curves"])
    assert not ended.value.code
    results = open_folder(folder).results
    points = list(csv.DictReader((folder / "score_curves.csv").read_text("utf-8").splitlines()))
    mean = fmean(run.measures["policy_steps"] for run in results.outcomes.values())
    assert (points[0]["environment_steps"], float(points[-1]["policy_steps_mean"])) == ("0", pytest.approx(mean))
    assert "frozen policy&#39;s mean steps" in (folder / "summary.html").read_text("utf-8")

    again = tmp_path / "again"
    again.mkdir()
    shutil.copy(folder / "experiment.json", again)
    alcsviz.run_experiment(again)
    assert (again / "score_curves.csv").read_bytes() == (folder / "score_curves.csv").read_bytes()
