"""An agent that no system made can be looked at, kept and continued."""

from dataclasses import replace

import pytest
from lxml import etree

from alcs.knowledge.run import Progress
from alcsviz.formats.run_xml import load_run
from alcsviz.gui.state.groups import groups_of
from tests.alcsviz.gui.state.test_comparison import entries_of
from tests.alcsviz.gui.user import SHORT
from tests.in_memory import run_to_xml

pytestmark = pytest.mark.usefixtures("in_process")


def without_system(run, keeps_history):
    root = etree.fromstring(run_to_xml(run))
    del root.attrib["system"]
    root.find("{*}parameters").clear()
    if not keeps_history:
        root.find("{*}history")[:] = []
    return etree.tostring(root)


@pytest.mark.parametrize("keeps_history", [True, False])
@pytest.mark.slow
def test_it_opens_shows_saves_and_exports(user, trained, keeps_history):
    window, run = user.window, trained("acs2", "Maze7", **SHORT)
    stopped = replace(run, progress=Progress(5, 10)) if keeps_history else run
    (path := user.folder / "own.xml").write_bytes(without_system(stopped, keeps_history))
    user.open_run(run)
    window.documents.open([path])
    user.settle()
    entry, panel = window.runs.current, window.runs_panel
    assert entry.name == f"{'ACS2' if keeps_history else 'Hand-written agent'} on Maze7"
    assert "made by hand" in panel.list.item(1).text()
    assert [each.isEnabled() for each in (panel.extend, panel.pause, panel.reuse, panel.command)] == [True] + [
        False
    ] * 3

    window.explain.story.setCurrentWidget(window.explain.replay)
    window.explain.evidence.setCurrentWidget(window.explain.diagram)
    for page in range(window.pages.count()):
        window.pages.setCurrentIndex(page)
        user.qtbot.wait(50)
        user.settle()
        assert not window.grab().isNull()
    assert window.explain.verdict.text().lstrip("⚠ ").startswith("The agent ")
    assert window.explain.replay.steps and window.explain.diagram.viewer.picture
    assert len({window.compare.measures.verticalHeaderItem(row).text() for row in range(2)}) == 2

    for name, view in {"report.html": "Report", "policy.svg": "Policy", "rules.csv": "Rules"}.items():
        assert user.export(name, view).exists()
    assert user.export("minimal.xml", "Rules", scope="minimal").exists()
    files = {"Save Run As…": "again.xml", "Export Curves…": "curves.csv", "Save Workspace": "day.alcsviz"}
    for text, name in files.items():
        user.choose(text, name)
        user.settle()
        assert (user.failures, (user.folder / name).exists()) == ([], True)
    user.start().documents.open([user.folder / "day.alcsviz"])
    user.settle()
    assert user.window.runs.entries[1].snapshot.run == load_run(user.folder / "again.xml") == load_run(path)


def test_such_agents_are_never_averaged_as_seeds(trained):
    runs = [replace(trained("acs2", "Maze7", seed, **SHORT), system=None, parameters={}, stages=()) for seed in (0, 1)]
    assert [group.label for group in groups_of(entries_of(*runs))] == [f"Hand-written agent ({n})" for n in (1, 2)]
