import subprocess
import sys
from dataclasses import replace

import matplotlib
import pytest
from lxml import etree

from alcs.errors import InputError
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress, Run
from alcs.task.task import MazeTask
from alcsviz.diagrams import palette
from alcsviz.diagrams.plots import Bar, bar_plot, curves_plot
from alcsviz.formats.library import builtin_maze
from tests.patterns import EIGHT

CURVE = Curve("steps", (1, 2, 3), (40.0, 9.0, 2.0))
RUN = Run("xcs", MazeTask(builtin_maze("MazeF1")), Automaton(EIGHT, ()), curves=(CURVE,))


def texts(svg):
    """Matplotlib draws text as outlines, and leaves each text in a comment."""
    return [comment.text.strip() for comment in etree.fromstring(svg).iter(etree.Comment)]


@pytest.mark.parametrize(("format", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_each_format_is_repeatable_whatever_the_users_settings(format, start):
    data = curves_plot([RUN], "steps", format)
    assert data.startswith(start)
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        assert curves_plot([RUN], "steps", format) == data


@pytest.mark.filterwarnings("error")
def test_names_are_drawn_as_typed():
    names = ["$\\nonsense{$", "_first", "迷路\x00x"]
    svg = curves_plot([replace(RUN, name=name) for name in names], "steps")
    assert {"$\\nonsense{$", "_first", "迷路 x", "Steps to food (log scale)"} <= set(texts(svg))
    assert all(colour.encode() in svg for colour in palette.SERIES[:3])


def test_trials_and_generations_do_not_share_an_axis():
    evolved = replace(RUN, progress=Progress(3, 3, "generation"))
    assert {"Trials", "Generations"} <= set(texts(curves_plot([RUN, evolved], "steps")))


def test_a_series_keeps_its_colour_when_another_has_no_bar():
    svg = bar_plot("Title", "y", [Bar("$\\maze{$", "second", 3, 1, published=(4, 1))], ["first", "second"], "svg")
    assert palette.SERIES[1].encode() in svg
    assert palette.SERIES[0].encode() not in svg
    assert {"$\\maze{$", "second", "published"} <= set(texts(svg))


def test_refusals():
    with pytest.raises(InputError, match="no curve of knowledge"):
        curves_plot([RUN], "knowledge")
    with pytest.raises(InputError, match="svg, png, pdf"):
        curves_plot([RUN], "steps", "gif")


def test_matplotlib_loads_only_to_draw():
    code = "import sys, alcsviz.experiments.typed; print({'matplotlib', 'scipy', 'numba', 'dask'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
