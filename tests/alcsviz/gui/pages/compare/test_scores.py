"""The page Compare opens on the frozen policies' scores."""

import csv
from statistics import fmean

import pytest

import alcsviz
from alcs.knowledge.run import Curve, Progress
from alcs.systems.rewinding import obstacle, timeline_of
from alcsviz.diagrams.plots import Panel, Series
from alcsviz.diagrams.plots.lines import LOWER_BOUND
from alcsviz.diagrams.plots.phases import Span
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.pages.compare.plot import CurvePlot
from alcsviz.gui.state import comparison
from alcsviz.gui.state.entry import Entry, State
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.score_comparison import scores_of
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcsviz.diagrams.plot_reading import faults, texts
from tests.alcsviz.gui.user import SHORT

MAZE = builtin_maze("Maze7")


def ended(*runs):
    return [Entry.of(Item(Snapshot.of(run))) for run in runs]


def training():
    return Entry(Recipe("acs2", MAZE), State.TRAINING, Progress(2, 9), (Curve("steps", (1, 2), (9.0, 8.0)),))


def at_once(snapshot):
    return obstacle(snapshot.run) or timeline_of(snapshot.run)


def test_a_run_without_a_line_shows_its_own_curve_and_the_reason(trained):
    groups = groups_of([training(), *ended(trained("beacs", "Maze7", **SHORT)), Entry(Recipe("xcs", MAZE))])
    for answer, words in (None, "Scoring the frozen policy…"), ("It cannot.", "It cannot."):
        (panel,), remark = scores_of(groups, "policy_steps", lambda _, answer=answer: answer, {}, True)
        assert (panel.y_label, len(panel.series)) == ("Steps in training", 2)
        assert remark.startswith(f"ACS2: The frozen policy is drawn when training has ended.  BEACS: {words}")
        assert remark.endswith(": Queued.")


def test_differing_phases_are_those_of_the_current_run(trained):
    groups = groups_of(ended(trained("beacs", "Maze7", **SHORT), trained("xcs", "Maze7", problems=200)))

    def shaded(groups, current):
        (panel,) = comparison.panels_of(groups, "steps", {}, True, current)
        return next((each.start, each.key) for each in panel.phases if each.key)

    assert shaded(groups, groups[1]) == (200, f"after exploration, for {groups[1].label}: test")
    assert shaded(groups, groups[0])[0] == SHORT["explore_trials"]
    assert shaded(groups[1:], None) == (200, "after exploration: test")


@pytest.mark.filterwarnings("error")
def test_the_window_draws_a_logarithmic_axis_a_faint_line_and_phases(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    score = Series("One", (100, 10**5, 10**8), (50, 4, 4), bounded=[True, False, False])
    phases = [Span(0, 90, "exploration"), Span(90, 91, "test", "after")]
    own = Panel("", "Trials", "Steps", [Series("One", (0, 91), (9, 5))], phases=phases)
    plot.setFixedSize(900, 300)
    plot.show()
    for is_log in False, True:
        plot.draw([Panel("", "Moves", "Steps", [score], log_x=is_log), own])
        plot.grab()

    def numbers(place, side):
        axis = plot.plots[place].getAxis(side)
        ticks = [tick for _, level in axis.tickValues(*axis.range, axis.width()) for tick in level]
        return axis.tickStrings(ticks, 1, None)

    assert {"100", "1M"} <= set(numbers(0, "bottom"))
    assert numbers(1, "top") == ["exploration"]
    assert [plot.legend.item(row).text().strip() for row in range(3)] == ["One", "after", LOWER_BOUND]


@pytest.mark.slow
def test_systems_share_one_panel_and_seeds_one_line(trained, tmp_path):
    seeds = [trained("acs2", "Woods101", seed=seed, **SHORT) for seed in (0, 1)]
    search, given = trained("atnosferes-plus", "Woods101", rounds=3), trained("optimal", "Woods101")
    optima = {search.task: comparison.optimum_of(search.task)}
    live = Entry(Recipe("pepacs", MAZE), State.TRAINING, Progress(2, 9), training().curves)
    panels, remark = scores_of(groups_of([*ended(*seeds, search, given), live]), "policy_steps", at_once, optima, True)
    (mean, alone), scores = panels[0].series, [alcsviz.evaluate(run) for run in seeds]
    assert [panel.x_label for panel in panels] == ["Environment steps", "Trials"]
    assert mean.y[-1] == pytest.approx(fmean(each.policy_steps for each in scores))
    assert mean.label.endswith(f"2 seeds: in the end, {fmean(each.policy_success for each in scores):.0%} reach food")
    assert alone.x[-1] == search.trainings[0].environment_steps
    assert [level.label for level in panels[0].levels] == ["Optimum on Woods101: 2.90"]
    assert "did not learn" in remark

    for suffix in "svg", "csv":
        comparison.write_plot(panels, tmp_path / f"plot.{suffix}")
    svg = (tmp_path / "plot.svg").read_bytes()
    assert {"Steps, frozen policy", "Steps in training"} <= set(texts(svg)) and faults(svg) == []
    points = list(csv.DictReader((tmp_path / "plot.csv").read_text("utf-8").splitlines()))
    assert [points[at]["lower_bound"].lower() for at in (0, -3, -1)] == ["true", "false", ""]


@pytest.mark.slow
@pytest.mark.usefixtures("timelines")
def test_the_page_opens_on_the_score_of_a_run_that_was_just_trained(user):
    entry, page = user.train("beacs", **SHORT), user.window.compare
    user.until(lambda: entry.state is State.ENDED)
    user.window.pages.setCurrentWidget(page)
    user.until(lambda: page.plot.plots and page.plot.plots[0].getAxis("bottom").labelText == "Environment steps")
    (panel,) = page.panels
    assert panel.series[0].y[-1] == entry.snapshot.measures["policy_steps"]
    assert page.remark.isHidden()
