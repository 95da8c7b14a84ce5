"""A run holds its tables and its noise."""

import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

import alcsviz
from alcs.errors import InputError
from alcs.knowledge.stages import EditStage
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.world.noise import Noise
from alcsviz.formats.run_xml import has_own_comments
from alcsviz.formats.run_xml.tables import read_tables_text, tables_text
from alcsviz.formats.tasks import chosen_base
from alcsviz.manual import DOCS
from alcsviz_resources import FOLDER
from tests.alcs.systems.brief import brief
from tests.alcs.task.test_building import river
from tests.docs.markdown import blocks
from tests.in_memory import run_from_xml, run_to_xml

SAMPLE = Path(__file__).parents[2] / "samples" / "run-2-tables.xml"
SCHEMA = etree.XMLSchema(file=str(FOLDER / "schemas" / "run-2.xsd"))
NOISE = Noise(0.1, 0.05, 1, 0.5)
(DOOR,) = (each.text for each in blocks(DOCS / "reference/formats.md") if each.text.startswith("<tables"))


def by_hand(tables=DOOR, edge='<edge from="Start" to="Start" action="push"><condition door="shut"/></edge>', root=""):
    return run_from_xml(f'<alcsviz-run version="2" {root}>{tables}<automaton>{edge}</automaton></alcsviz-run>'.encode())


@pytest.mark.parametrize("system", ["pepacs", "xcsm"])
@pytest.mark.parametrize("base", [river(note="<b> & “so”"), "Woods100"], ids=["tables", "maze"])
@pytest.mark.slow
def test_a_noisy_run_comes_back_whole_whether_saved_or_exported(tmp_path, system, base):
    run = alcsviz.train(system, base, settings=brief(system), **NOISE._asdict())
    saved = run_to_xml(run)
    assert run_from_xml(saved) == run
    alcsviz.export_run(run, file := tmp_path / "rules.xml")
    for document in etree.fromstring(saved), etree.parse(file):
        SCHEMA.assertValid(document)
    exported = alcsviz.load_run(file)
    assert (exported.task, exported.knowledge, exported.stages) == (run.task, run.knowledge, run.stages)
    assert not has_own_comments(file)


def test_taxi_comes_back_with_its_grid_and_its_words():
    assert read_tables_text(tables_text(taxi := chosen_base("gym:Taxi-v4"))) == taxi


def test_each_stage_keeps_its_own_tables_and_noise():
    first = Training("xcs", TableTask(river(limit=7), reward_noise=1), settings=brief("xcs")).finish()
    run = alcsviz.resume(first, more=10, maze=river(), reward_noise=0)
    assert run_to_xml(run).count(b"<tables ") == 2
    assert [each.task for each in run_from_xml(run_to_xml(run)).stages] == [first.task, TableTask(river())]


@pytest.mark.slow
def test_the_sample_opens_without_gymnasium():
    program = "import sys; sys.modules['gymnasium'] = None; import alcsviz; "
    program += f"print(alcsviz.evaluate(alcsviz.load_run({str(SAMPLE)!r}), slip=0, sensor_noise=0).policy_return)"
    printed = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout
    assert float(printed) == pytest.approx(0.7402, abs=5e-5)


def test_the_sample_is_as_it_was_written_and_an_edit_of_its_tables_is_noticed():
    run = alcsviz.load_run(SAMPLE)
    assert (run.noise, run.tables, run.is_edited) == (Noise(0, 0.01, 1, 0.5), chosen_base("gym:FrozenLake-v1"), False)
    edited = run_from_xml(SAMPLE.read_bytes().replace(b'reward="1.0"', b'reward="2"', 1))
    assert isinstance(edited.stages[-1], EditStage)


def test_the_manuals_tables_can_be_run_by_hand():
    assert alcsviz.evaluate(by_hand()).policy_return == pytest.approx(1 - 0.2**20)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"tables": DOOR.replace("0.2", "0.3")}, r"Line 1: The probabilities of push in before .* 0.8 \+ 0.3 = 1.1"),
        ({"tables": DOOR.replace('sees="open"', 'sees="ajar"')}, "Unknown value of door 'ajar'"),
        ({"tables": DOOR.replace('name="through"', 'name="before"')}, "Line 5: An earlier state has the name before"),
        ({"tables": DOOR.replace('next="through"', 'next="out"')}, "sees in the state out"),
        ({"tables": DOOR.replace('"success"', '"won"')}, "Line 7: .* end must be success or failure"),
        ({"tables": DOOR.replace('"push"/>', '"a&lt;b"/>')}, "Line 3: .* must be one word"),
        ({"tables": DOOR.replace("<state", "<grid><row>SG</row></grid><state", 1)}, "must be those of its grid"),
        ({"tables": DOOR + '<maze name="Woods1"/>'}, "either <maze> or <tables>"),
        ({"tables": ""}, "lacks <maze>"),
        ({"edge": '<edge from="Start" to="Start" action="pull"/>'}, "the moves are push, so not pull"),
        ({"edge": '<edge from="a" to="a" action="push"><condition door="shutt"/></edge>'}, r"Did you mean shut\?"),
        ({"edge": '<edge from="a" to="a" action="push"><condition coin1="heads"/></edge>'}, "senses only door"),
        ({"root": 'irrelevant="9"'}, "whole number from 0 to 8"),
        ({"root": 'sensor-noise="much"'}, "sensor-noise must be a number from 0 to 1"),
    ],
)
def test_a_mistake_is_named(given, message):
    with pytest.raises(InputError, match=message):
        by_hand(**given)
