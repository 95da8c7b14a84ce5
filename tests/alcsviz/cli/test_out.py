"""What --out may replace, and what is kept when training is stopped."""

import gzip
import shlex
import shutil
import signal
from pathlib import Path

import pytest

import alcsviz as api
from alcs.systems.anticipatory import storage
from alcs.systems.training import Training
from alcsviz.export import FORMATS
from alcsviz.formats.workspace import save_workspace
from alcsviz.formats.workspace_index import Workspace

LONG = "train beacs Maze10 --slip 0.25 --set explore_trials=20000"


def held():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("export run.xml --top 5 --out run.xml", "holds a run"),
        ("export run.xml --out run.xml", "holds a run"),
        ("export few.xml --out run.xml", "holds a run"),
        ("export few.xml --out link.xml", "holds a run"),
        ("export few.xml --out damaged.xml", "holds a run"),
        ("export few.xml --top 2 --out few.xml", "own input"),
        ("export run.xml --out mine.csv", "holds a maze"),
        ("export run.xml --out ragged.csv", "holds a maze"),
        ("export run.xml --out day.xml", "holds a workspace"),
        ("train acs2 Maze7 --out maze.xml", "holds a maze"),
        ("resume run.xml --more 5 --out day.xml", "holds a workspace"),
        ("generate 5x5 --out run.txt", "holds a run"),
        ("convert Maze7 --out run.txt", "holds a run"),
        ("resume noted.xml --more 5 --out noted.xml", "own input"),
        ("convert Maze7 --out notes.txt", "does not hold a maze"),
        ("train acs2 Maze7 --out pom.xml", "does not hold a run"),
        ("export run.xml --out pom.xml", "does not hold an exported rule set"),
        ("convert listed.txt --out listed.txt", "own input"),
    ],
)
@pytest.mark.slow
def test_work_is_replaced_only_by_force(alcsviz, line, cause):
    alcsviz("export run.xml --top 9 --out few.xml")
    run = Path("run.xml").read_text("utf-8")
    texts = {"mine.csv": "1;1;1\n0;0;9\n", "ragged.csv": "#,#,#\n.,F\n", "maze.xml": "Mine\n..F\n", "run.txt": run}
    texts |= {"listed.txt": "[[0, 9],  # the exit\n [0, 1]]", "damaged.xml": run.replace("<row>", "<row", 1)}
    texts["noted.xml"] = run.replace("<rule ", "<!-- my favourite --><rule ", 1)
    texts |= {"notes.txt": "Ask about the exam.\n", "pom.xml": "<project/>"}
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")
    Path("link.xml").symlink_to("run.xml")
    save_workspace(Workspace(), Path("day.xml"))
    before = held()
    status, _, err = alcsviz(line)
    assert (status, cause in err, "--force" in err, held()) == (2, True, True, before)
    status, _, err = alcsviz(f"{line} --force")
    assert (status, "Replaced" in err) == (0, True)
    assert held() != before


@pytest.mark.parametrize(
    "line",
    [
        *(f"export run.xml --top 5 --out out.{format}" for format in (*FORMATS, "xml.gz")),
        "export run.xml --view curves --out out.csv",
        "export run.xml --out out.xml",
        "train acs2 Woods100 --set explore_trials=9 --out out.xml",
        "generate 5x5 --out out.csv",
        "convert Maze7 --out out.svg",
    ],
)
@pytest.mark.slow
def test_a_command_replaces_what_it_wrote_and_says_so(alcsviz, line):
    assert "Wrote out." in alcsviz(line)[2]
    assert "Replaced out." in alcsviz(line)[2]


@pytest.mark.parametrize("name", ["acs2", "xcsmh", "atnosferes-plus"])
@pytest.mark.slow
def test_only_the_users_own_comments_keep_a_file_from_being_written_again(alcsviz, name):
    shutil.copy(Path(__file__).parents[2] / "samples" / "release-0.1.0" / f"{name}.xml", "old.xml")
    again, more = "export rules.xml --out rules.xml", "resume {0} --more 1 --out {0}"
    for line in more.format("old.xml"), more.format("old.xml"), "export old.xml --out rules.xml", again:
        assert alcsviz(line)[0] == 0
    exported = Path("rules.xml").read_text("utf-8")
    for noted in exported.replace("-->", "Mine.-->"), exported.replace("<summary>", "<summary><!-- mine -->"):
        Path("rules.xml").write_text(noted, "utf-8")
        assert "own input" in alcsviz(again)[2]
    Path("rules.xml").write_text(exported, "utf-8")
    assert alcsviz(more.format("rules.xml"))[0] == 0


def test_converting_a_maze_in_place_keeps_its_title(alcsviz):
    Path("mine.txt").write_text("My maze, second try\n1 1 1\n0 0 9\n")
    assert alcsviz("convert mine.txt")[1] == "###\n..F\n"
    assert alcsviz("convert mine.txt --out mine.txt")[0] == 0
    assert Path("mine.txt").read_text() == "note: My maze, second try\n###\n..F\n"


def test_the_api_has_the_same_guard(alcsviz):
    run = api.load_run("run.xml")
    Path("mine.xml").write_text("..F")
    with pytest.raises(api.InputError, match="holds a run"):
        api.export_run(run, "run.xml", top=5)
    with pytest.raises(api.InputError, match="holds a maze"):
        api.save_run(run, "mine.xml")
    api.export_run(run, "run.xml", top=5, force=True)
    api.save_run(run, "mine.xml", force=True)
    assert (len(api.load_run("run.xml").knowledge.rules), api.load_run("mine.xml")) == (5, run)


def test_a_compressed_run_is_the_same_xml_and_every_command_takes_it(alcsviz, ask):
    api.save_run(api.load_run("run.xml"), "run.XML.GZ")
    assert gzip.decompress(Path("run.XML.GZ").read_bytes()) == Path("run.xml").read_bytes()
    assert ask("evaluate run.XML.GZ") == ask("evaluate run.xml")
    assert "checkpoint" not in alcsviz("resume run.XML.GZ --more 5 --out more.xml.gz")[2]
    Path("cut.xml.gz").write_bytes(Path("more.xml.gz").read_bytes()[:-9])
    assert "cut short" in alcsviz("evaluate cut.xml.gz")[2]


@pytest.fixture
def stopped(alcsviz, monkeypatch):
    """Runs a command line, and sends it a signal as soon as it trains."""
    advance = Training.advance

    def run(line, number=signal.SIGINT):
        with monkeypatch.context() as patch:
            patch.setattr(Training, "advance", lambda self: (signal.raise_signal(number), advance(self)))
            return alcsviz(line)

    return run


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_a_stopped_training_is_saved_and_the_printed_command_finishes_it(alcsviz, stopped, number):
    status, _, err = stopped(f"{LONG} --out part.xml", number)
    first = api.load_run("part.xml").progress
    assert (status, first.finished) == (128 + number, False)
    command = " ".join(shlex.split(err.partition("To finish it, run: alcsviz ")[2]))
    stopped(command)
    assert first.done < api.load_run("part.xml").progress.done < first.total
    assert alcsviz(command)[0] == alcsviz(f"{LONG} --out whole.xml")[0] == 0
    assert api.load_run("part.xml").knowledge == api.load_run("whole.xml").knowledge


@pytest.mark.parametrize("line", [LONG, "resume run.xml --more 100000"])
@pytest.mark.slow
def test_a_stopped_training_spares_the_run_that_it_would_have_replaced(stopped, line):
    before = Path("run.xml").read_bytes()
    for name in "run-stopped.xml", "run-stopped-2.xml":
        assert f"alcsviz resume {name} --out run.xml" in stopped(f"{line} --out run.xml")[2]
        assert api.load_run(name).knowledge.rules
    assert "and replace run.xml" in stopped("resume run-stopped.xml --out run.xml")[2]
    assert (len(held()), Path("run.xml").read_bytes()) == (3, before)


def test_further_presses_of_ctrl_c_do_not_cost_the_run(stopped, monkeypatch):
    snapshot = Training.snapshot
    monkeypatch.setattr(Training, "snapshot", lambda self: (signal.raise_signal(signal.SIGINT), snapshot(self))[1])
    assert stopped(f"{LONG} --out part.xml")[0] == 130
    assert api.load_run("part.xml").knowledge.rules


def test_a_file_that_appears_during_training_stays(alcsviz, monkeypatch):
    advance = Training.advance
    monkeypatch.setattr(Training, "advance", lambda self: (Path("race.xml").write_text("theirs"), advance(self)))
    status, _, err = alcsviz("train acs2 Maze7 --out race.xml")
    assert (status, "race-new.xml" in err, Path("race.xml").read_text()) == (2, True, "theirs")
    assert api.load_run("race-new.xml").progress.finished


def test_training_that_outgrows_a_limit_keeps_what_it_had_learnt(alcsviz, monkeypatch):
    monkeypatch.setattr(storage, "MAX_RULES", 5000)
    status, _, err = alcsviz("train beacs MazeE1 --slip 0.25 --out big.xml")
    assert (status, "outgrown the limit" in err) == (2, True)
    assert 0 < len(api.load_run("big.xml").knowledge.rules) <= 5000


def test_a_run_whose_folder_goes_during_training_is_saved_elsewhere(alcsviz, monkeypatch, tmp_path):
    advance = Training.advance
    Path("stick").mkdir()
    monkeypatch.setattr("alcsviz.cli.training.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(Training, "advance", lambda self: (shutil.rmtree("stick", ignore_errors=True), advance(self)))
    status, _, err = alcsviz("train acs2 Maze7 --out stick/run.xml")
    (spare,) = (tmp_path / "data").iterdir()
    assert (status, f"saved as {spare}" in err, api.load_run(spare).progress.finished) == (2, True, True)


def test_training_without_out_says_that_it_kept_nothing(alcsviz, stopped):
    assert "Nothing was kept" in alcsviz("resume run.xml --more 5")[2]
    assert "Nothing was kept" in stopped(LONG)[2]
    assert list(held()) == ["run.xml"]
