"""An agent that no system made."""

from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from alcsviz.export import FORMATS
from alcsviz.formats.run_xml import load_run, save_run
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS
from tests.in_memory import run_to_xml


@pytest.mark.parametrize("agent", [SEQUENCER, VOTERS, MACHINE], ids=lambda run: run.system)
@pytest.mark.slow
def test_it_does_all_that_a_trained_one_does(ask, alcsviz, agent):
    save_run(agent, "made.xml")
    save_run(mine := replace(agent, system=None, parameters={}), "mine.xml")
    assert load_run("mine.xml") == mine
    assert "system" not in etree.parse("mine.xml").getroot().attrib
    assert ask("evaluate mine.xml") == ask("evaluate made.xml")
    assert alcsviz("evaluate mine.xml")[1].startswith("Hand-written agent, evaluated on Corridor")
    assert alcsviz("explain mine.xml --cell 0,1") == alcsviz("explain made.xml --cell 0,1")
    for format in FORMATS if agent is MACHINE else ("dot", "graphml", "xml", "csv"):
        assert alcsviz(f"export mine.xml --out out.{format}")[0] == 0
        assert (
            format in ("png", "pdf", "gif", "xml.gz")
            or "None" not in Path(f"out.{format}").read_text("utf-8").split("<script")[0]
        )
    assert load_run("out.xml") == mine
    status, _, messages = alcsviz("resume mine.xml --more 5")
    assert (status, "the usual one for its kind" in messages) == (0, True)
    assert ask(f"resume mine.xml --more 5 --system {agent.system}")["system"] == agent.system


def test_a_file_from_which_the_system_was_struck_out(ask, alcsviz):
    Path("mine.xml").write_bytes(run_to_xml(MACHINE).replace(b' system="atnosferes"', b"").replace(b' seed="0"', b""))
    run = load_run("mine.xml")
    assert (run.system, run.knowledge) == (None, MACHINE.knowledge)
    save_run(run, "again.xml")
    assert load_run("again.xml") == run
    Path("mine.xml").write_bytes(run_to_xml(SEQUENCER).replace(b' system="beacs"', b""))
    assert "Parameters belong to a system" in alcsviz("evaluate mine.xml")[2]
