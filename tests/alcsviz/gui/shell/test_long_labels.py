from dataclasses import replace

import pyqtgraph as pg
import pytest

from alcs.knowledge.run import Progress
from alcsviz.diagrams.plots import Panel, Series
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.compare.plot import CurvePlot
from alcsviz.gui.shell.sidebar.run_list import RunList, card_lines, name_lines
from alcsviz.gui.state.entry import Entry, State
from alcsviz.gui.state.recipe import Recipe

LONG = "BEACS without PAI detection on comb"


@pytest.mark.slow
def test_a_long_name_takes_a_second_line(user, trained):
    user.open_run(replace(trained("acs2", "Maze7"), name="Short"))
    user.open_run(replace(trained("beacs", "Maze10"), name=LONG), "long.xml")
    runs = user.window.findChild(RunList)
    first, second = name_lines(LONG, runs.font(), runs.viewport().width())
    assert f"{first} {second}" == LONG
    short, long = (runs.visualItemRect(runs.item(row)).height() for row in range(2))
    assert long > short


def test_the_labels_of_close_marks_do_not_collide(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    marks = [(50, "→ continued"), (51, "→ continued")]
    plot.draw([Panel("", "Trials", "Steps", [Series("BEACS", (0, 100), (1, 2))], marks=marks)])
    plot.show()
    plot.grab()
    one, other = (each.label.sceneBoundingRect() for each in plot.plots[0].items if isinstance(each, pg.InfiniteLine))
    assert one.intersected(other).height() < 1


def test_the_label_of_a_late_mark_stays_in_the_plot(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    plot.draw([Panel("", "Trials", "Steps", [Series("BEACS", (0, 100), (1, 2))], marks=[(95, "→ another layout")])])
    plot.show()
    plot.grab()
    (label,) = (each.label.sceneBoundingRect() for each in plot.plots[0].items if isinstance(each, pg.InfiniteLine))
    assert plot.plots[0].vb.sceneBoundingRect().contains(label)


@pytest.mark.slow
def test_the_last_run_stays_whole_when_its_status_grows(user, trained):
    user.window.resize(900, 500)
    for number in range(6):
        user.open_run(replace(trained("acs2", "Maze7"), name=f"Run {number}"), f"{number}.xml")
    runs, entry = user.window.findChild(RunList), user.window.runs.current
    before = runs.visualItemRect(runs.currentItem()).height()
    entry.snapshot = replace(entry.snapshot, run=replace(entry.snapshot.run, name=LONG))
    user.window.runs.changed.emit(entry)
    user.settle()
    card = runs.visualItemRect(runs.currentItem())
    assert before < card.height()
    assert card.bottom() <= runs.viewport().height()


def test_a_long_status_takes_a_second_line_and_keeps_its_total(user):
    recipe = Recipe("xcs", builtin_maze("Maze7"))
    entry = Entry(recipe, State.TRAINING, Progress(30_853, 42_000, "problem"), seconds_left=130)
    _, status = card_lines(entry, user.window.findChild(RunList))
    assert status[1:] == ["problem 30,853 of 42,000"]
