import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.release import RELEASE
from alcs.systems.registry import BUILT_IN
from alcsviz.experiments.folder import claim
from alcsviz.experiments.plan import plan
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.experiments.support import SHORT, contents, outcome, rows, small

SAMPLE = Path(__file__).parents[2] / "samples" / "experiment-v1"


def fill(folder, experiment, most=None):
    """Record made-up outcomes for the runs that are lacking. Returns how many were, and the notices."""
    notices = []
    with claim(folder, experiment, notices.append) as own:
        lacking = [job for job in experiment.jobs if job not in own.results.outcomes]
        for job in lacking[:most]:
            own.record(job, outcome(job.seed / 7))
    return len(lacking), notices


@pytest.fixture
def folder(tmp_path):
    fill(tmp_path / "out", small(), most=5)
    return tmp_path / "out"


@pytest.fixture
def whole(tmp_path):
    fill(tmp_path / "whole", small())
    return contents(tmp_path / "whole")


def test_a_row_is_appended_for_each_run(folder):
    first = small().jobs[0]
    assert len(rows(folder)) == 5
    assert rows(folder)[0].items() >= {"system": "xcs", "maze": "MazeF1", "seed": str(first.seed)}.items()
    assert float(rows(folder)[0]["steps"]) == first.seed / 7


@pytest.mark.parametrize(("name", "lacking"), [("runs.csv", 3), ("journal.jsonl", 4)])
@pytest.mark.parametrize("lost", [2, 30])
def test_a_torn_last_line_is_mended(folder, whole, name, lacking, lost):
    (folder / name).write_bytes((folder / name).read_bytes()[:-lost])
    assert fill(folder, small())[0] == lacking
    assert contents(folder).items() >= whole.items()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";").replace(".", ",").encode("utf-8-sig"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: text.replace("\r\n", ",my note\r").encode(),
    ],
)
def test_a_resaved_table_changes_no_result_and_is_kept(folder, whole, resave):
    theirs = resave((folder / "runs.csv").read_bytes().decode())
    (folder / "runs.csv").write_bytes(theirs)
    lacking, (notice,) = fill(folder, small())
    assert lacking == 3
    assert "runs-edited-1.csv" in notice
    assert contents(folder) == {**whole, "runs-edited-1.csv": theirs}


def test_the_same_experiment_in_another_order_resumes(folder):
    assert fill(folder, small(["xcsm", "xcs"], ["Woods101", "MazeF1"])) == (3, [])


@pytest.mark.parametrize(
    ("options", "difference"),
    [
        ({"seed": 1}, "its seed is 0, not 1"),
        ({"slip": 0.25}, "has slip 0.0, not 0.25"),
        ({"settings": {"problems": 400}}, "has problems 200, not 400"),
        ({"preset": "paper"}, "preset"),
    ],
)
def test_a_different_experiment_is_refused_untouched(folder, options, difference):
    before = contents(folder), folder.stat().st_mtime_ns
    with pytest.raises(InputError, match=f"holds a different experiment: .*{difference}"):
        fill(folder, small(**options))
    assert (contents(folder), folder.stat().st_mtime_ns) == before


def test_an_edited_maze_is_a_different_experiment(folder):
    mazes = [replace(builtin_maze("MazeF2"), name="MazeF1"), builtin_maze("Woods101")]
    with pytest.raises(InputError, match="MazeF1 has another layout"):
        fill(folder, plan(["xcs", "xcsm"], mazes, 2, settings=SHORT))


def test_a_folder_resumes_with_its_own_moves_and_senses(tmp_path):
    def experiment(**options):
        return plan(["xcs"], [replace(builtin_maze("MazeF1"), **options), builtin_maze("Maze7")], 2)

    fill(tmp_path, experiment(senses=4), most=1)
    with pytest.raises(InputError, match="MazeF1 has senses 4, not 8"):
        fill(tmp_path, experiment())
    assert fill(tmp_path, experiment(senses=4)) == (3, [])
    assert {(row["maze"], row["moves"], row["senses"]) for row in rows(tmp_path)} == {
        ("MazeF1", "8", "4"),
        ("Maze7", "8", "8"),
    }


def test_a_folder_in_use_is_refused_untouched(folder):
    with claim(folder, small(), print):
        before = contents(folder)
        with pytest.raises(InputError, match="in use"):
            fill(folder, small())
        assert contents(folder) == before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("runs.csv", "mine", "already holds runs.csv"),
        ("experiment.json", "[1", "does not describe"),
        ("experiment.json", json.dumps({"format": "alcsviz-experiment", "version": 1}), "does not describe"),
        ("experiment.json", json.dumps({"format": "alcsviz-experiment", "version": 3}), "later release"),
        ("experiment.json", json.dumps({"format": "alcsviz-experiment", "version": 2, "release": "0.10.0"}), "later"),
    ],
)
def test_other_files_are_never_overwritten(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        fill(tmp_path, small())
    with pytest.raises(InputError, match="is a file"):
        fill(tmp_path / name, small())
    assert contents(tmp_path) == {name: text.encode()}


def test_a_name_stays_text(tmp_path):
    experiment = plan(["xcs"], [Maze((".F",), name='=1+1, "é"')], 2)
    fill(tmp_path, experiment, most=1)
    assert fill(tmp_path, experiment) == (1, [])
    assert [row["maze"] for row in rows(tmp_path)] == ['\'=1+1, "é"'] * 2


def test_a_folder_of_version_1_resumes(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "old")
    settings = {"problems": 20, "test_problems": 10}
    experiment = small(["xcs"], ["MazeF1"], preset="paper", settings=settings)
    four = plan(["xcs"], [replace(builtin_maze("MazeF1"), moves=4)], 2, preset="paper", settings=settings)
    with pytest.raises(InputError, match="MazeF1 has moves 8, not 4"):
        fill(folder, four)
    assert fill(folder, experiment) == (1, [])
    assert rows(folder)[0]["policy_steps"] == "1.8"
    assert "moves" not in rows(folder)[0]


def test_the_first_releases_beacs_runs_keep_their_counts_and_its_atnosferes_runs_are_made_again(tmp_path):
    folder = shutil.copytree(SAMPLE.with_name("experiment-v1-papers"), tmp_path / "old")
    with pytest.raises(InputError, match="has codons 108, not 200"):
        fill(folder, small(["beacs", "atnosferes"], ["Maze10"], 1, settings={"generations": 5, "codons": 200}))
    lacking, notices = fill(folder, small(["beacs", "atnosferes"], ["Maze10"], 1, settings={"generations": 5}), most=0)
    (row,) = rows(folder)
    assert (lacking, row["system"], row["pai_found"], row["pai_missed"], row["pai_false"]) == (1, "beacs", *"320")
    assert "A correction has changed 1 run" in notices[0]
    assert b"16.7505" in (folder / "journal-outdated-1.jsonl").read_bytes()


def test_a_folder_names_its_release(folder):
    assert json.loads((folder / "experiment.json").read_bytes())["release"] == RELEASE
    assert {json.loads(line)["release"] for line in (folder / "journal.jsonl").read_bytes().splitlines()} == {RELEASE}


def test_the_runs_of_a_corrected_system_are_set_aside_and_made_again(folder, monkeypatch):
    before = contents(folder)
    monkeypatch.setitem(BUILT_IN, "xcsm", replace(BUILT_IN["xcsm"], revision=2))
    lacking, (notice, table) = fill(folder, small(), most=0)
    assert (lacking, [row["system"] for row in rows(folder)]) == (3 + 2, ["xcs"] * 3)
    assert "A correction has changed 2 runs" in notice
    assert "runs-before-upgrade-1.csv" in table
    after = contents(folder)
    lines = (after["journal.jsonl"] + after["journal-outdated-1.jsonl"]), before["journal.jsonl"]
    now, then = ({json.loads(line)["measures"]["steps"] for line in each.splitlines()} for each in lines)
    assert now == then
    assert after["runs-before-upgrade-1.csv"] == before["runs.csv"]
    assert fill(folder, small()) == (5, [])
