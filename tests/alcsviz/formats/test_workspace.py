import contextlib
import json
import zipfile
from pathlib import Path
from random import Random

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.world.noise import Noise
from alcsviz.formats import workspace
from alcsviz.formats.workspace import load_workspace, save_workspace
from alcsviz.formats.workspace_index import INDEX, Item, Plan, Setup, View, Workspace
from tests.alcs.explain.agents import COUNTS, random_run
from tests.table_agents import gym_task

SAMPLE = Path(__file__).parents[2] / "samples" / "workspace-1.alcsviz"


def edited(tmp_path, change, encoding="utf-8"):
    """The sample, unpacked, changed and packed again."""
    with zipfile.ZipFile(SAMPLE) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(files.pop(INDEX))
    change(index, files)
    with zipfile.ZipFile(path := tmp_path / "edited.alcsviz", "w") as archive:
        for name, data in {**files, INDEX: json.dumps(index, indent=4, ensure_ascii=False).encode(encoding)}.items():
            archive.writestr(name, data)
    return path


def test_the_first_version_opens():
    read = load_workspace(SAMPLE)
    runs = read.runs
    assert read.mazes == (Maze(("...", ".#."), True, "Brouillon «1»", "No food yet."),)
    assert [(run.system, run.maze.name, run.progress.earlier) for run in runs] == [
        ("acs2", "Woods100", 0),
        ("acs2", "Woods100", 8),
    ]
    assert [item.continues for item in read.items] == [None, runs[0]]


def planned():
    first, second = load_workspace(SAMPLE).runs
    plan = Plan("xcs", Maze((".F",), note="«n»"), 2**63 - 1, Noise(0.25), {"beta": 0.5, "population_limit": None}, 7)
    items = Item(plan, first, ticked=False), Item(second), Item(plan._replace(more=None))
    return Workspace((), items, Setup("xcs", "", 3, Noise(0.5), {"xcs": {"beta": "no"}}), View("Compare", 0, 2, top=4))


@pytest.mark.parametrize("saved", [Workspace(), load_workspace(SAMPLE), planned()], ids=["empty", "sample", "plans"])
def test_round_trip(tmp_path, saved):
    save_workspace(saved, tmp_path / "w.alcsviz")
    read = load_workspace(tmp_path / "w.alcsviz")
    assert (read, read.view) == (saved, saved.view)


def test_mazes_and_plans_keep_their_starts_pits_and_heading(tmp_path):
    maze = Maze(("S.H", "..F"), moves="heading")
    saved = Workspace((maze,), (Item(Plan("xcs", maze, 0, Noise(), {}, None)),))
    save_workspace(saved, tmp_path / "w.alcsviz")
    assert load_workspace(tmp_path / "w.alcsviz") == saved


def test_mazes_plans_and_runs_keep_their_moves_and_senses(tmp_path):
    runs = [random_run("vote", 0, *counts) for counts in COUNTS]
    plans = [Plan("xcs", run.maze, 0, Noise(), {}, None) for run in runs]
    saved = Workspace(tuple(run.maze for run in runs), tuple(map(Item, runs + plans)))
    save_workspace(saved, tmp_path / "w.alcsviz")
    assert load_workspace(tmp_path / "w.alcsviz") == saved


def test_tables_are_written_once_and_plans_keep_their_noise(tmp_path):
    tables, noise = gym_task("FrozenLake-v1").base, Noise(0.1, 0.2, 3, 0.4)
    items = tuple(Item(Plan("xcs", tables, seed, noise, {}, None)) for seed in range(3))
    save_workspace(saved := Workspace((Maze((".F",)), tables), items, Setup(noise=noise)), tmp_path / "w.alcsviz")
    assert load_workspace(tmp_path / "w.alcsviz") == saved
    with zipfile.ZipFile(tmp_path / "w.alcsviz") as archive:
        assert len(json.loads(archive.read(INDEX))["tables"]) == 1


def test_the_second_version_opens():
    read = load_workspace(SAMPLE.with_name("workspace-2.alcsviz"))
    assert (read, read.view) == (planned(), planned().view)


def test_a_typing_error_in_the_index_is_named_with_its_place(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "w.alcsviz", "w") as archive:
        archive.writestr(INDEX, '{"format": "alcsviz-workspace",\n "version": 2\n "mazes": []}')
    with pytest.raises(InputError, match=r"workspace\.json has a typing error at line 3, column 2"):
        load_workspace(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_saved_by_another_editor_reads_the_same(tmp_path, encoding):
    assert load_workspace(edited(tmp_path, lambda *_: None, encoding)) == load_workspace(SAMPLE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda index, _: index.update(version=3), "later alcsviz"),
        (lambda index, _: index.update(version="1"), "'version' is missing or is not a whole number"),
        (lambda index, _: index.update(format="other"), "not an alcsviz workspace"),
        (lambda index, _: index["mazes"][0].update(rows=["..", "."]), "Brouillon.*ragged"),
        (lambda index, _: index["mazes"][0].update(rows=[1]), "must be text"),
        (lambda index, _: index["mazes"][0].update(moves=6), "Brouillon.*moves.*8 or 4"),
        (lambda index, _: index["mazes"][0].update(senses="4"), "'senses' is missing or is not a whole number"),
        (lambda index, _: index["runs"][1].update(contineus=""), "Did you mean 'continues'"),
        (lambda index, _: index.update(view={"top": 2**40}), "'top' is out of range"),
        (lambda index, _: index.update(setup={"parameters": {"xcs": 1}}), "'xcs' is missing or is not an object"),
        (lambda index, _: index["runs"].append({"plan": {"system": "xsc"}}), "Did you mean xcs"),
        (lambda index, _: index["mazes"].append({"tables": 0}), "tables that it does not hold"),
        (lambda index, _: index.update(tables=[1]), "'tables' must be a list"),
        (lambda index, _: index.update(setup={"sensor_noise": 2}), "sensor noise is a probability"),
        (lambda index, _: index["runs"].reverse(), "not listed before it"),
        (lambda index, _: index["runs"].append(index["runs"][0]), "twice"),
        (lambda index, _: index.update(mazes=index["mazes"] * 1001), "up to 1,000 mazes"),
        (lambda _, files: files.pop("runs/2.xml"), "not in the archive"),
        (lambda _, files: files.update({"runs/1.xml": files["runs/1.xml"][:900]}), "runs/1.xml: "),
    ],
)
def test_an_impossible_workspace_names_its_cause(tmp_path, change, cause):
    with pytest.raises(InputError, match=cause):
        load_workspace(edited(tmp_path, change))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "Cannot read"),
        (b"", "empty"),
        (b"<run/>", "not an alcsviz workspace"),
        (b"PK\5\6" + bytes(18), "holds no workspace.json"),
        (SAMPLE.read_bytes()[:-200], "cut short"),
    ],
    ids=["missing", "empty", "foreign", "other archive", "cut"],
)
def test_a_file_that_is_no_workspace_names_its_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "w").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        load_workspace(tmp_path / "w")


@pytest.mark.slow
def test_a_damaged_byte_is_refused_or_harmless(tmp_path):
    random, whole = Random(0), load_workspace(SAMPLE)
    for _ in range(150):
        data = bytearray(SAMPLE.read_bytes())
        data[random.randrange(-250, 150)] ^= 1 << random.randrange(8)  # the archive's own records lie at its ends
        (tmp_path / "w").write_bytes(data)
        with contextlib.suppress(InputError):
            assert load_workspace(tmp_path / "w") == whole


def test_what_unpacks_past_the_limit_is_neither_read_nor_written(tmp_path, monkeypatch):
    whole = load_workspace(SAMPLE)
    monkeypatch.setattr(workspace, "MAX_BYTES", SAMPLE.stat().st_size)
    with pytest.raises(InputError, match="Unpacked"):
        load_workspace(SAMPLE)
    with pytest.raises(InputError, match="Unpacked"):
        save_workspace(whole, tmp_path / "w")
    assert not list(tmp_path.iterdir())
