import json
import shutil
from pathlib import Path

import pytest

from alcs.maze.grid import Maze
from alcsviz.cli import main
from alcsviz.experiments import runner, summary
from alcsviz.experiments.findings import CaptionedPlot
from alcsviz.experiments.plan import plan
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.work import Failure
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.experiments.support import outcome, rows, small

FIRST = Path(__file__).parents[2] / "samples" / "release-0.1.0" / "experiment"
FILES = ["runs.csv", "summary.csv", "welch.csv", "summary.html", "summary.tex", "plots/steps.png", "plots/steps.pdf"]


class Workers:
    """Make up results in this process. The runs on the mazes in `failing` fail."""

    failing = ()

    def __init__(self, *_):
        pass

    def map(self, task, jobs, beat):
        for job in jobs:
            yield job, Failure("on purpose") if job.setup.maze.name in self.failing else outcome(job.seed / 7)
            beat()

    def close(self):
        pass


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(runner, "Pool", Workers)
    monkeypatch.setattr(summary, "measure_plots", lambda samples: [CaptionedPlot("steps", "", len(samples))])
    monkeypatch.setattr(
        "alcsviz.experiments.findings.render_plot",
        lambda plot, formats, _: dict.fromkeys(formats, f'<svg width="{plot}pt"/>'.encode()),
    )
    monkeypatch.setattr(summary, "runs_plot", lambda *_: [])
    monkeypatch.setattr(summary, "learning_plot", lambda _: [])


@pytest.fixture
def held(monkeypatch):
    """A spreadsheet on Windows: for each path in the result, whether it can still be read."""
    paths = {}

    def refusing(method):
        usual = getattr(Path, method)

        def call(path, *arguments, **options):
            is_reading = method == "open" and arguments[:1] in ((), ("r",), ("rb",))
            if any(each in paths and not (is_reading and paths[each]) for each in (path, *arguments)):
                raise PermissionError(13, "Permission denied")
            return usual(path, *arguments, **options)

        monkeypatch.setattr(Path, method, call)

    for method in "open", "replace", "unlink":
        refusing(method)
    return paths


def run(folder, experiment=None, failing=(), **options):
    """The findings, and the notices about files."""
    notices = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workers, "failing", failing)
        _, findings = run_experiment(experiment or small(), folder, notify=notices.append, **options)
    return findings, [text for text in notices if "already had" not in text and "on purpose" not in text]


def copies(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*-edited-*")}


def edit(path):
    path.write_bytes(data := path.read_bytes() + b"my note\r\n")
    return data


def test_unedited_files_leave_no_copies_as_the_results_change(tmp_path):
    run(tmp_path, failing=["MazeF1"])
    before = [(tmp_path / name).read_bytes() for name in FILES]
    assert run(tmp_path)[1] == run(tmp_path)[1] == []
    assert all((tmp_path / name).read_bytes() != old for name, old in zip(FILES, before, strict=True))
    assert not copies(tmp_path)


@pytest.mark.parametrize("name", [*FILES, "failures.log"])
@pytest.mark.slow
def test_each_edit_is_kept_once(tmp_path, name):
    run(tmp_path, failing=["MazeF1"])
    kept = {}
    for number in 1, 2:
        kept[copy := name.replace(".", f"-edited-{number}.")] = edit(tmp_path / name)
        (notice,) = run(tmp_path, failing=["MazeF1"])[1]
        assert Path(copy).name in notice
        assert b"my note" not in (tmp_path / name).read_bytes()
    run(tmp_path)
    assert copies(tmp_path) == kept


def test_deleting_a_row_is_an_edit(tmp_path):
    run(tmp_path)
    header, _, *others = (tmp_path / "runs.csv").read_bytes().splitlines(keepends=True)
    (tmp_path / "runs.csv").write_bytes(theirs := b"".join([header, *others]))
    run(tmp_path)
    assert copies(tmp_path) == {"runs-edited-1.csv": theirs}


def test_a_table_that_is_deleted_meanwhile_comes_back_whole(tmp_path):
    run(tmp_path, report=lambda status: status.done == 3 and (tmp_path / "runs.csv").unlink())
    assert (len(rows(tmp_path)), copies(tmp_path)) == (8, {})


def test_a_note_in_the_journal_is_kept(tmp_path):
    run(tmp_path)
    theirs = edit(tmp_path / "journal.jsonl")
    assert "journal-edited-1.jsonl" in run(tmp_path)[1][0]
    assert copies(tmp_path) == {"journal-edited-1.jsonl": theirs}


def first_experiment():
    settings = {"problems": 20, "test_problems": 10, "explore_trials": 10, "test_trials": 10}
    settings |= {"bootstrap_trials": 0, "settle_trials": 0}
    return plan(
        ["xcs", "acs2"], [builtin_maze("MazeF1"), Maze(("." * 60 + "F",), name="corridor")], 2, settings=settings
    )


def test_the_first_releases_tables_are_kept_since_nothing_tells_whether_they_were_edited(tmp_path):
    folder = shutil.copytree(FIRST, tmp_path / "old")
    theirs = {"summary-edited-1.csv": edit(folder / "summary.csv")}
    theirs["welch-edited-1.csv"] = (folder / "welch.csv").read_bytes()
    for _ in range(2):
        run(folder, first_experiment())
        assert copies(folder) == theirs


@pytest.mark.parametrize("readable", [True, False])
def test_an_open_table_stops_no_run_and_catches_up_when_it_is_closed(tmp_path, held, readable):
    seen = {}

    def report(status):
        if status.done in (1, 5):
            held[tmp_path / "runs.csv"] = readable
        elif status.done in (3, 7):
            held.clear()
        elif not held:
            seen[status.done] = len(rows(tmp_path))

    findings, (notice,) = run(tmp_path, report=report)
    assert "runs.csv: Permission denied" in notice
    assert (seen, findings.stale, copies(tmp_path)) == ({0: 0, 4: 4, 8: 8}, (), {})


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("name", [*FILES, "failures.log"])
@pytest.mark.slow
def test_a_file_that_stays_open_is_named_as_stale_and_its_edit_survives(tmp_path, held, name, readable):
    run(tmp_path, failing=["MazeF1"])
    theirs = edit(tmp_path / name)
    held[tmp_path / name] = readable
    findings, (notice,) = run(tmp_path)
    held.clear()
    assert "out of date" in notice
    assert (findings.stale, copies(tmp_path)) == ([name], {})
    assert findings.sentences[0].startswith("8 of 8")
    assert findings.sentences[-1].startswith(f"Out of date: {name},")
    assert name == "summary.html" or findings.sentences[-1] in (tmp_path / "summary.html").read_text("utf-8")

    assert not run(tmp_path)[0].stale
    assert (len(rows(tmp_path)), list(copies(tmp_path).values())) == (8, [theirs])
    assert "Out of date" not in (tmp_path / "summary.html").read_text("utf-8")


def test_an_open_table_does_not_stop_an_upgrade(tmp_path, held):
    folder = shutil.copytree(FIRST, tmp_path / "old")
    held[folder / "runs.csv"] = False
    assert run(folder, first_experiment())[0].stale == ["runs.csv"]


def test_the_command_exits_with_1_and_points_to_no_stale_file(tmp_path, held, capsys):
    def call(*more):
        with pytest.raises(SystemExit, match="1"):
            main(["experiment", "--systems=xcs", "--mazes=MazeF1", "--runs=2", f"--out={tmp_path}", *more])
        return capsys.readouterr().out

    held[tmp_path / "runs.csv"] = True
    assert "Out of date: runs.csv" in (out := call())
    assert "A row for each run" not in out
    assert json.loads(call("--json"))["stale"] == ["runs.csv"]
