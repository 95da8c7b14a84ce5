"""Runs with different noise, and runs that are judged by their return."""

import math

import pytest

import alcsviz
from alcs.world.noise import Noise
from alcsviz.diagrams.plots import Level, Series
from alcsviz.diagrams.plots.lines import SAMPLED
from alcsviz.diagrams.plots.scores import return_panel
from alcsviz.gui.pages.compare.plot import CurvePlot
from alcsviz.gui.state import comparison
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.score_comparison import scores_of
from tests.alcsviz.experiments.support import corridor
from tests.alcsviz.gui.pages.compare.test_scores import MAZE, at_once, ended


def test_runs_with_different_noise_are_neither_pooled_nor_named_alike():
    noises = Noise(0.1), Noise(0.1), Noise(0.1, 0.05), Noise(0.1, irrelevant=1)
    groups = groups_of([Entry(Recipe("acs2", MAZE, seed, noise)) for seed, noise in enumerate(noises)])
    assert [(group.label, len(group.entries)) for group in groups] == [
        ("ACS2, sensor noise 0, 0 irrelevant attributes", 2),
        ("ACS2, sensor noise 0.05, 0 irrelevant attributes", 1),
        ("ACS2, sensor noise 0, 1 irrelevant attribute", 1),
    ]
    assert comparison.differences_table(groups)[::2] == [["sensor noise", "irrelevant attributes"], ["0.05", "0"]]
    assert comparison.optimum_of(groups[1].recipe.task).label() == "Optimum without slip or sensor noise: 4.33"


def test_a_task_with_its_own_rewards_is_compared_by_return(trained):
    run = alcsviz.train("acs2", corridor(), settings={"explore_trials": 30})
    groups = groups_of(ended(run, trained("xcs", "Maze7", problems=200)))
    optima = {run.task: comparison.optimum_of(run.task)}
    (panel,), remark = scores_of(groups, "policy_return", at_once, optima, True)
    assert [line.y[-1] for line in panel.series] == [alcsviz.evaluate(run).policy_return]
    assert [level.label for level in panel.levels] == ["Best return: 8.00"]
    assert remark.endswith("on Maze7: It is judged by its steps, and not by its return.")
    header, own, in_maze = comparison.measures_table(groups)
    assert header[1:3] == ["Frozen policy: return", "Frozen policy: reaches the goal"]
    assert (float(own[1]), in_maze[1]) == (panel.series[0].y[-1], "")


@pytest.mark.filterwarnings("error")
def test_the_window_draws_negative_returns_with_their_intervals(qtbot):
    qtbot.addWidget(plot := CurvePlot())
    line = Series("One", (0, 10, 20), (-2000, -200, 7), floor=-math.inf, margins=(50, 5, 0.5))
    plot.setFixedSize(600, 400)
    plot.show()
    plot.draw([return_panel([line], [Level("Best", 8, 6)])])
    plot.grab()
    axis = plot.plots[0].getAxis("left")
    ((_, ticks),) = axis.tickValues(*axis.range, axis.height())
    assert {"-1,000", "-10", "0"} <= set(axis.tickStrings(ticks, 1, None))
    (whiskers,) = (item for item in plot.plots[0].curves if item.opts["connect"] == "pairs")
    assert [math.sinh(y) for y in whiskers.yData] == pytest.approx([-2050, -1950, -205, -195, 6.5, 7.5])
    assert plot.legend.item(2).text().strip() == SAMPLED
