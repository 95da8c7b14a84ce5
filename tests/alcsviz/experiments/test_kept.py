import json
import shutil
from pathlib import Path

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.experiments import kept, runner
from alcsviz.experiments.kept import PICKS, file_of, pick_run, ranked, run_of
from alcsviz.experiments.outputs import Outputs
from alcsviz.experiments.plan import plan
from alcsviz.experiments.results import Results
from alcsviz.experiments.stored import open_folder
from tests.alcsviz.experiments.support import NO_SUMMARY, SHORT, HerePool, outcome, rows, small

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs XCS on Woods101 in `tmp_path`. Returns the results, the stale files and the notices."""

    def run(runs, **options):
        notices, experiment = [], small(["xcs"], ["Woods101"], runs, slip=0.1)
        options = {"study": NO_SUMMARY, "notify": notices.append} | options
        results, findings = runner.run_experiment(experiment, tmp_path, **options)
        return results, list(findings.stale), " ".join(notices)

    monkeypatch.setattr(runner, "Pool", HerePool)
    return run


def order(*scores):
    """The numbers of the runs with these (success, steps, rules), from best to worst, and of the three picks."""
    experiment = small(["xcs"], ["MazeF1"], len(scores))
    outcomes = {
        job: outcome(steps, population=rules, **({} if success is None else {"policy_success": success}))
        for job, (success, steps, rules) in zip(experiment.jobs, scores, strict=True)
    }
    results, (setup,), number = Results(experiment, outcomes, {}), experiment.setups, experiment.jobs.index
    return list(map(number, ranked(results, setup))), [number(pick_run(results, setup, each)) for each in PICKS]


def test_steps_count_first_as_in_the_summary_then_rules_then_the_seed():
    assert order((0.9, 12, 1), (1, 30, 1), (0.999, 20, 1), (0.5, 51, 1)) == ([0, 2, 1, 3], [0, 2, 3])
    assert order((1, 3, 9), (1, 3 + 1e-13, 5), (1, 3, 5)) == ([1, 2, 0], [1, 2, 0])
    assert order((None, 9, 1), (1, 5, 1)) == ([1, 0], [1, 1, 0])


def test_a_set_up_without_a_run_has_no_best():
    with pytest.raises(InputError, match="xcs on MazeF1 has no finished run"):
        pick_run(Results(small(), {}, {}), small().setups[0], "best")


def test_any_maze_gives_distinct_plain_file_names():
    names = "../up", "a/b\\c:d", "CON", "é" * 300, "é" * 301, "case", "CASE", "x\0"
    files = [file_of(job) for job in plan(["xcs"], [Maze((".F",), name=name) for name in names], 2).jobs]
    assert len({file.casefold() for file in files}) == 16
    assert {Path(file).parent for file in files} == {Path("runs")}
    assert all(len(file.encode()) < 200 and not set(file) & set("\\:\0 ") for file in files)


def test_nothing_is_written_outside_the_folder(tmp_path):
    (folder := tmp_path / "out").mkdir()
    outputs = Outputs(folder, print)
    outputs.write({"../a.png": b"a", kept.study_file("../../a"): b"a"})
    assert (list(tmp_path.iterdir()), outputs.stale) == ([folder], {"../a.png"})


def test_keeping_trains_the_old_runs_again_and_is_remembered(run, tmp_path):
    run(2)
    before = (tmp_path / "journal.jsonl").read_bytes()
    assert [row["file"] for row in rows(tmp_path)] == ["", ""]
    assert "Training 2 runs again" in run(2, keep=True)[2]
    assert (tmp_path / "journal.jsonl").read_bytes() == before
    assert "again" not in run(3)[2]
    assert len(rows(tmp_path)) == 3
    for row in rows(tmp_path):
        alone = alcsviz.train("xcs", "Woods101", seed=int(row["seed"]), slip=0.1, settings=SHORT)
        saved = alcsviz.load_run(tmp_path / row["file"])
        assert (saved.knowledge, saved.seed) == (alone.knowledge, alone.seed)
        assert saved.checkpoint


def test_a_run_is_saved_as_it_ends(run, tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(runner.Forecast, "end", stop)
    with pytest.raises(KeyboardInterrupt):
        run(3, keep=True)
    (row,) = rows(tmp_path)
    assert list((tmp_path / "runs").iterdir()) == [tmp_path / row["file"]]


def test_too_many_runs_that_were_once_asked_for_are_not_made_when_fewer_are(run, tmp_path):
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(500, report=stop)
    results, _, notices = run(2)
    assert (len(results.outcomes), len(results.experiment.jobs)) == (2, 500)
    assert "also lacks 498 runs" in notices


def test_a_pick_saves_only_that_run(run, tmp_path):
    run(5, picks=["worst"])
    (saved,) = (row for row in rows(tmp_path) if row["file"])
    assert float(saved["policy_success"]) == min(float(row["policy_success"]) for row in rows(tmp_path))
    assert list((tmp_path / "runs").iterdir()) == [tmp_path / saved["file"]]
    assert not open_folder(tmp_path).keep


def test_a_kept_run_is_read_and_a_changed_file_is_neither_believed_nor_lost(run, tmp_path):
    ((job, made),) = run(1, keep=True)[0].outcomes.items()
    told, path = [], tmp_path / file_of(job)
    original = run_of(tmp_path, job, made, told.append)
    assert not told
    alcsviz.save_run(alcsviz.resume(original, more=50), path)
    theirs = path.read_bytes()
    assert run_of(tmp_path, job, made, told.append).knowledge == original.knowledge
    assert told == [f"Training {job.name} again."]
    run(1)
    assert path.read_bytes() == theirs
    run(1, picks=["best"])  # which names the file as that run's
    assert alcsviz.load_run(path).knowledge == original.knowledge
    assert path.with_stem(f"{path.stem}-edited-1").read_bytes() == theirs


def test_a_run_that_does_not_repeat_is_reported_and_not_saved(run, tmp_path):
    (job,) = run(1)[0].outcomes
    entry = json.loads((tmp_path / "journal.jsonl").read_bytes())
    entry["measures"]["policy_steps"] = 1.25
    (tmp_path / "journal.jsonl").write_text(json.dumps(entry) + "\n")
    with pytest.raises(InputError, match=r"gave another run: its policy_steps is .*the journal has 1\.25"):
        alcsviz.open_experiment(tmp_path).run("xcs on Woods101")
    _, stale, notices = run(1, picks=["best"])
    assert (stale, (tmp_path / "runs").exists()) == ([file_of(job)], False)
    assert "the journal has 1.25" in notices


def test_the_files_of_an_earlier_experiment_are_not_taken_for_a_new_ones(run, tmp_path):
    run(1, keep=True)
    for file in tmp_path.glob("*.*"):
        file.unlink()
    with pytest.raises(InputError, match="already holds runs/xcs_Woods101"):
        run(1)


def test_a_program_gets_any_run_of_a_folder_of_version_1():
    opened = alcsviz.open_experiment(SAMPLES / "experiment-v1-sweep")
    assert (opened.finished, opened.total, opened.setups[0]) == (32, 32, "xcs slip=0.0 on MazeF1")
    setup = "xcsm register_bits=2 slip=0.1 on Woods101"
    (best, low), (worst, high) = ((seed, each["policy_steps"]) for seed, each in opened.measures(setup).items())
    assert low < high
    assert alcsviz.evaluate(opened.run(setup)).policy_steps == pytest.approx(low)
    assert (opened.run(setup, "worst").seed, opened.run(setup, best).seed) == (worst, best)
    for arguments, message in (("xcs", "best"), "Unknown set-up"), ((setup, 1), "seed 1"), ((setup, "top"), "pick"):
        with pytest.raises(InputError, match=message):
            opened.run(*arguments)


@pytest.mark.slow
def test_a_program_runs_a_copied_description_and_adds_to_it(tmp_path):
    shutil.copy(SAMPLES / "experiment-v2" / "experiment.json", tmp_path)
    theirs, ours = alcsviz.open_experiment(SAMPLES / "experiment-v2"), alcsviz.run_experiment(tmp_path, jobs=1)
    for setup in theirs.setups:
        then, now = ({s: m["policy_steps"] for s, m in each.measures(setup).items()} for each in (theirs, ours))
        assert now == pytest.approx(then)
    assert alcsviz.run_experiment(tmp_path, mazes="MazeF1", keep=True, jobs=1).finished == 16
    assert len(list((tmp_path / "runs").iterdir())) == 16
