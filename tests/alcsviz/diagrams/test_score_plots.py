"""The frozen policy's score against environment steps, and the phases on a system's own curve."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import alcsviz
from alcs.explain.score_curve import MeanScores, ScoreCurve
from alcs.knowledge.run import Curve
from alcs.knowledge.stages import EditStage
from alcs.systems.registry import BUILT_IN
from alcs.systems.rewinding import rewind, timeline_of
from alcsviz.diagrams.plots import LinePlot, Series, curves_plot, render_plot, score_plot, training_plot
from alcsviz.diagrams.plots.curves import curve_phases
from alcsviz.diagrams.plots.lines import LOWER_BOUND
from alcsviz.diagrams.plots.log_axis import log_ticks
from alcsviz.diagrams.plots.phases import spans_of
from alcsviz.diagrams.plots.scores import steps_panel, steps_series, timeline_panels
from alcsviz.diagrams.presentation import FRAMES, USUAL, Presentation
from alcsviz.experiments.plan import plan
from alcsviz.export.request import Request
from alcsviz.export.runs import make_export
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.diagrams.plot_reading import faults, texts

BRIEF = {"explore_trials": 400, "bootstrap_trials": 30, "settle_trials": 20, "test_trials": 10}
COLUMN = Presentation(frame=FRAMES["column"])


def table(run):
    return pd.read_csv(io.BytesIO(make_export(run, "csv", Request("curves")).content))


def line(label, *moves):
    curve = ScoreCurve(moves, (100, 50, 4)[: len(moves)], (0, 0.5, 1)[: len(moves)])
    return steps_series(label, MeanScores(curve), len(label))


@pytest.fixture(scope="module")
def travelled(trained):
    """It went on, then to another maze, and then with another system."""
    run = alcsviz.resume(trained("beacs", "Maze7", **BRIEF), more=100)
    return alcsviz.resume(alcsviz.resume(run, more=400, maze="Woods1"), system="acs2", more=3000)


def test_a_line_is_firm_only_between_exact_points():
    firm, faint = Series("", range(6), [9, 8, 4, 4, 4, 7], bounded=[True, True, False, False, False, True]).strokes
    assert np.flatnonzero(np.isfinite(firm)).tolist() == [2, 3, 4]
    assert np.flatnonzero(np.isfinite(faint)).tolist() == [0, 1, 2, 4, 5]


def test_systems_that_differ_a_thousandfold_share_a_logarithmic_axis():
    panel = steps_panel([line("a", 0, 40, 130_000), line("bb", 0, 300_000, 120_000_000)])
    assert (panel.log_x, [each.x[0] for each in panel.series]) == (True, [40, 300_000])
    assert panel.series[0].bounded == [True, False]
    svg = render_plot(LinePlot("", [panel]), ["svg"], COLUMN)["svg"]
    assert {"100", "1M", "100M", "Environment steps (log scale)", LOWER_BOUND} <= set(texts(svg))
    assert faults(svg) == []


def test_one_run_or_one_that_never_moved_keeps_the_untrained_agent():
    for lines in [line("a", 0, 40, 130_000)], [line("a", 0, 40), line("bb", 0)]:
        panel = steps_panel(lines)
        assert (panel.log_x, panel.start) == (False, 0)


@pytest.mark.parametrize(("low", "high"), [(20, 2e8), (1100, 1900), (1, 30), (3e5, 3e10)])
def test_a_logarithmic_axis_has_some_numbers_and_no_more_than_fit(low, high):
    ticks = log_ticks(low, high, 4)
    assert 1 <= len(set(ticks.values())) == len(ticks) <= 5
    assert all(low <= tick <= high for tick in ticks)


def test_what_follows_exploration_is_shaded_and_named(trained):
    spans = spans_of(curve_phases(trained("beacs", "Maze7", **BRIEF).stages))
    assert [(each.start, each.end, bool(each.key)) for each in spans] == [
        (0, 400, False),
        (400, 430, True),
        (430, 450, True),
        (450, 460, True),
    ]
    assert spans[-1].key == "after exploration: bootstrap, settling and test"


@pytest.mark.slow
def test_the_table_has_each_frames_score_beside_the_old_columns(trained):
    run = trained("beacs", "Maze7", **BRIEF)
    found = table(run).set_index("trial")
    assert list(found) == [*(curve.name for curve in run.curves), "environment_steps", "policy_steps", "policy_success"]
    for name, x, y in run.curves:
        assert found[name].dropna().to_dict() == pytest.approx(dict(zip(x, y, strict=True)))
    scored = found.dropna(subset="policy_steps")
    assert len(scored) >= 50
    for at in scored.index[[5, 30, -1]].tolist():
        then = rewind(run, at)
        score = alcsviz.evaluate(then)
        expected = then.trainings[-1].environment_steps, score.policy_steps, score.policy_success
        assert tuple(scored.loc[at][-3:]) == pytest.approx(expected)


@pytest.mark.slow
def test_frames_that_were_counted_in_another_unit_have_no_place_in_the_first_column(trained):
    first = trained("atnosferes-plus", "Maze7", rounds=3)
    run = alcsviz.resume(first, system="atnosferes", more=2)
    found = table(run).dropna(subset="policy_steps")
    assert found["generation"].fillna(-1).tolist() == [-1, -1, -1, 0, 1, 2]
    assert found["environment_steps"].is_monotonic_increasing


@pytest.mark.slow
def test_a_run_without_a_timeline_exports_its_own_curve_and_says_why(trained):
    run = trained("beacs", "Maze7", **BRIEF)
    run = replace(run, stages=(EditStage("x"), *run.stages))
    why = "training went on from an agent that was edited by hand"
    assert why in make_export(run, "csv", Request("curves")).caption
    assert table(run)["policy_steps"].isna().all() and table(run)["steps"].notna().any()
    svg = make_export(run, "svg", Request("curves")).content
    assert why in " ".join(texts(svg)) and "Trials" in texts(svg) and faults(svg) == []
    assert why in make_export(run, "svg", Request("curves", presentation=Presentation(figure=True))).caption


@pytest.mark.slow
def test_each_maze_has_its_optimum_where_the_run_was_in_it(travelled):
    moves = np.cumsum([stage.environment_steps for stage in travelled.stages]).tolist()
    _, steps = timeline_panels(timeline_of(travelled), USUAL)
    assert [(each.label, each.since, each.until) for each in steps.levels] == [
        ("Optimum on Maze7: 4.33", 0, moves[1]),
        ("Optimum on Woods1: 1.69", moves[1], moves[3]),
    ]
    assert steps.marks == [(0, "BEACS, Maze7"), (moves[0], "continued"), (moves[1], "Woods1"), (moves[2], "ACS2")]


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("width", [None, "column", "slide"])
def test_no_labels_collide_with_several_stages(travelled, width):
    presentation, timeline = Presentation(frame=width and FRAMES[width]), timeline_of(travelled)
    whole = training_plot(travelled, timeline, "svg", "A heading", presentation)
    own = curves_plot(travelled, "knowledge", presentation=presentation)
    for svg in whole, own, score_plot(timeline, presentation=presentation):
        assert faults(svg) == []
    assert texts(whole).index("Environment steps") < texts(whole).index("Trials")
    assert {"exploration", "after exploration: bootstrap, settling and test"} <= set(texts(own))


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_a_run_that_was_stopped_at_once_is_a_point(trained):
    run = replace(rewind(trained("beacs", "Maze7", **BRIEF), 0), curves=(Curve("steps", (1,), (9.0,)),))
    assert faults(score_plot(timeline_of(run))) == []


@pytest.mark.parametrize("name", [name for name, each in BUILT_IN.items() if each.parameters.PHASES])
def test_only_what_follows_exploration_is_shaded(name):
    (setup,) = plan([name], [builtin_maze("MazeF1")], 1).setups
    shaded = [span.name for span in spans_of(setup.phases) if span.key]
    assert setup.phases[0].name not in shaded
    assert ("test" in shaded) == (setup.phases[-1].name == "test")
    assert name != "u-tree" or shaded == ["test"]  # it still explores while it settles
