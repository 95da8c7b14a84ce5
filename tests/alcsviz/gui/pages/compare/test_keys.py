"""Many runs can be told apart, in the plot, its legend, the table and the exported curves."""

import re
from dataclasses import replace

import pyqtgraph as pg
import pytest

from alcsviz.diagrams.plots import LinePlot, Panel, Series, render_plot
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.pages.compare.keys import SAMPLE, curve_line, level_line
from alcsviz.gui.pages.compare.plot import CurvePlot
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.theme import LIGHT
from tests.alcsviz.gui.user import SHORT

MANY = 24


def curves(plot):
    """Without the unseen line that sets the scale."""
    return [each for each in plot.plots[0].items if isinstance(each, pg.PlotCurveItem) and each.opts["antialias"]]


@pytest.mark.usefixtures("in_process")
def test_each_of_many_runs_has_its_own_line_and_its_whole_name(user, trained):
    run, page = trained("beacs", "Maze7", **SHORT), user.window.compare
    names = [f"Run {number}" + " with a long name" * 5 * (number == 1) for number in range(MANY)]
    user.window.runs.add([Entry.of(Item(Snapshot.of(replace(run, name=name)))) for name in names])
    user.window.pages.setCurrentWidget(page)
    table = page.measures
    user.until(lambda: table.rowCount() == MANY == len(curves(page.plot)))  # they are drawn in turns
    pens = [each.opts["pen"] for each in curves(page.plot)]
    assert len({(pen.color().name(), *pen.dashPattern()) for pen in pens}) == MANY
    keys = [table.verticalHeaderItem(row).icon().pixmap(SAMPLE).toImage() for row in range(MANY)]
    assert len({bytes(key.constBits()) for key in keys}) == MANY
    assert keys == [page.plot.legend.item(row).icon().pixmap(SAMPLE).toImage() for row in range(MANY)]
    assert table.rowHeight(1) > table.rowHeight(0)

    for row in MANY - 1, 0:
        user.window.runs.select(user.window.runs.entries[row])
        user.until(lambda row=row: page.plot.legend.item(row).font().bold())
        user.until(lambda row=row: 0 <= table.rowViewportPosition(row) < table.viewport().height())
        assert [each for each in range(MANY) if page.plot.legend.item(each).font().bold()] == [row]
        assert sum(each.opts["pen"].widthF() > 1 for each in curves(page.plot)) == 1

    titles = [table.horizontalHeaderItem(place).text().splitlines() for place in range(table.columnCount())]
    whose = [title[0] for title in titles if "steps" in " ".join(title).lower()]
    assert whose == ["Frozen policy:", "End of training:"]


def test_exported_curves_differ_too():
    series = [Series(f"Run {number}", (0, 1), (number, 30), number) for number in range(MANY)]
    svg = render_plot(LinePlot("", [Panel("", "Trials", "Steps", series)]), ["svg"])["svg"].decode()
    styles = re.findall(r'<path d="M [^"]*" clip-path="[^"]*" style="([^"]*)"', svg)
    assert len(set(styles[-MANY:])) == MANY


def test_a_run_is_drawn_over_its_continuation(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    parent, child = Series("Parent", (0, 1), (9, 5), 0), Series("Child", (0, 1, 2), (9, 5, 4), 1)
    plot.draw([Panel("", "Trials", "Steps", [parent, child])])
    assert [len(each.xData) for each in sorted(curves(plot), key=pg.PlotCurveItem.zValue)] == [3, 2]


def test_curves_follow_their_runs_from_one_draw_to_the_next(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    one, other = Series("One", (0, 1), (100, 10), 0), Series("Other", (0, 1), (10, 1), 1)
    for series, log, heights in (
        ([one, other], False, [[10, 1], [100, 10]]),
        ([one, other._replace(y=(10, 2))], False, [[10, 2], [100, 10]]),
        ([one], False, [[100, 10]]),
        ([one], True, [[2, 1]]),
    ):
        plot.draw([Panel("", "Trials", "Steps", series, log_y=log)])
        assert sorted(each.yData.tolist() for each in curves(plot)) == heights


def test_only_an_optimum_is_plainly_dashed():
    def is_dashed(line):
        return bool(line.dashes) and min(line.dashes[::2]) > 2

    assert is_dashed(level_line(0, LIGHT))
    assert not any(is_dashed(curve_line(place, LIGHT)) for place in range(36))


@pytest.mark.parametrize("heights", [(4.08, 4.9), (4.08, 4.081), (21, 29), (3, 100)])
def test_a_short_logarithmic_axis_has_numbers_and_a_title_that_fits(qtbot, heights):
    qtbot.addWidget(plot := CurvePlot())
    plot.draw([Panel("", "Rounds", "Steps to food", [Series("One", (0, 1), heights)], log_y=True)])
    plot.setFixedSize(400, 180)
    plot.show()
    plot.grab()
    axis = plot.plots[0].getAxis("left")
    ticks = [tick for _, level in axis.tickValues(*axis.range, axis.height()) for tick in level]
    assert len({text for text in axis.tickStrings(ticks, 1, None) if text}) >= 2
    assert axis.labelText == "Steps to food"
