"""The files of a user's own system, where that is absent or has changed."""

import sys
from pathlib import Path

import pytest
from lxml import etree

import alcsviz
from alcs.systems.recording import Frames
from alcs.systems.registry import system_named
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.noise import NO_NOISE
from alcsviz import InputError
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.workspace import load_workspace, save_workspace
from alcsviz.formats.workspace_index import Item, Plan, Workspace
from alcsviz_resources import FOLDER
from tests.in_memory import export_bytes, run_from_xml, run_to_xml
from tests.own_systems import changed

TITLE = '<b>Q&A</b> "5%" \\_{x}'
MORE = f'title = {TITLE!r}\n    policy = parameter("1", "<i>", choices=["1", "b"])\n    greedy = parameter(True)'
SOURCE = changed('title = "SARSA"', MORE)
SAMPLE = Path(__file__).parents[2] / "samples/own-system.xml"


@pytest.fixture
def run(machine):
    """The machine then lacks its system."""
    machine.install(SOURCE)
    task = MazeTask(builtin_maze("Woods100"))
    made = Training("sarsa", task, settings={"trials": 12, "policy": "b"}, frames=Frames.ALL).finish()
    machine.restart()
    return made


def test_a_run_opens_whole_and_saves_the_same(run):
    data = run_to_xml(run)
    etree.XMLSchema(file=FOLDER / "schemas/run-2.xsd").assertValid(etree.fromstring(data))
    read = run_from_xml(data)
    assert (read, read.title, run_to_xml(read)) == (run, TITLE, data)
    assert system_named(read.system).parameters.described() == system_named(run.system).parameters.described()
    assert len(alcsviz.timeline(read).frames) == len(run.frames) > 5


def test_opening_and_explaining_import_nothing_even_if_it_is_installed(run, machine):
    machine.install(SOURCE)
    assert "decides" in alcsviz.explain(run_from_xml(run_to_xml(run)), (1, 1))
    with pytest.raises(InputError, match="Unknown system 'sarsa'"):
        run_from_xml(b'<alcsviz-run version="2" system="sarsa"><maze name="Maze4"/><automaton/></alcsviz-run>')
    assert "my_sarsa" not in sys.modules


def test_training_says_what_to_install(run):
    for train in (
        lambda: alcsviz.resume(run, more=5),
        lambda: alcsviz.resume(run, system="sarsa"),
        lambda: alcsviz.rewind(run, 5),
    ):
        with pytest.raises(InputError, match=r"is not installed here\. To train it, install the package my-sarsa\."):
            train()


def test_the_sample_opens_and_a_misspelt_built_in_name_gets_its_suggestion():
    assert alcsviz.load_run(SAMPLE).parameters["epsilon"] == 0.2
    with pytest.raises(InputError, match="Did you mean beacs"):
        run_from_xml(b'<alcsviz-run version="2" system="beax"><maze name="Maze4"/><automaton/></alcsviz-run>')


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'parameter name="beta" default', b'parameter name="x=print(1)" default'),
        (b'parameter name="beta" default', b'parameter name="class" default'),
        (b'parameter name="beta" default', b'parameter name="gamma" default'),
        (b'package="my-sarsa"', b'package="a; b"'),
        (b'default="0.9"', b'default="much"'),
        (b'kind="values"', b'kind="other"'),
    ],
)
def test_a_damaged_description_is_refused_with_its_line(old, new):
    assert old in SAMPLE.read_bytes()
    with pytest.raises(InputError, match=r"Line \d+: The description of the system 'sarsa' is damaged"):
        run_from_xml(SAMPLE.read_bytes().replace(old, new))


def test_a_workspace_keeps_its_runs_and_its_plans(run, tmp_path):
    plan = Plan(run.system, run.maze, 1, NO_NOISE, {"policy": "b"}, None)
    save_workspace(workspace := Workspace((), (Item(run), Item(plan))), path := tmp_path / "work.alcsviz")
    assert (read := load_workspace(path)) == workspace
    assert system_named(read.items[1].run.system).title == TITLE


@pytest.mark.slow
def test_it_is_exported_with_its_title_as_text_and_a_built_in_system_trains_on(run, tmp_path):
    read = run_from_xml(run_to_xml(run))
    alcsviz.export_run(read, tmp_path / "all", everything=True)
    assert len(list((tmp_path / "all").glob("*.svg"))) > 3
    report = export_bytes(read, "html").decode()
    assert ("&lt;b&gt;Q&amp;A" in report, "<b>Q&A" in report, "<td>&lt;i&gt;" in report) == (True, False, True)
    assert "follows. From the package my-sarsa.</p>" in report
    assert run_from_xml(export_bytes(read, "xml")).title == TITLE
    with pytest.raises(InputError, match="choose the system q-learning"):
        alcsviz.resume(read, more=5)
    further = run_from_xml(run_to_xml(alcsviz.resume(read, system="q-learning", more=50)))
    assert [stage.title for stage in further.stages] == [TITLE, "Q-learning"]
    assert alcsviz.rewind(further, 20).progress.done == 8
