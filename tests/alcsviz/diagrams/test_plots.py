import io
import re
import subprocess
import sys
from dataclasses import replace

import matplotlib
import pytest
from lxml import etree
from PIL import Image

from alcs.errors import InputError
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress, Run
from alcs.knowledge.stages import TrainingStage
from alcs.task.task import MazeTask
from alcsviz.diagrams import palette
from alcsviz.diagrams.ground import ground
from alcsviz.diagrams.plots import (
    Bar,
    BarPlot,
    DotPanel,
    DotPlot,
    Dots,
    Level,
    LinePlot,
    Panel,
    Series,
    curves_plot,
    render_plot,
    stage_marks,
)
from alcsviz.diagrams.presentation import FRAMES, Presentation, frame_of
from alcsviz.export.request import Request
from alcsviz.export.runs import make_export
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.diagrams.plot_reading import faults, points, sizes, texts
from tests.patterns import EIGHT

CURVE = Curve("steps", (1, 2, 3), (40.0, 9.0, 2.0))
RUN = Run("xcs", MazeTask(builtin_maze("MazeF1")), Automaton(EIGHT, ()), curves=(CURVE,))
NAMES = ["acs2", "xcs with gradient and Specify, register_bits=2 mu_internal=0.1", "beacs"]


def bars(mazes):
    each = [
        Bar(f"Cassandra{maze}", name, 3.0 + 9 * maze * place, 1, note="52% arrive" * (place > 0))
        for maze in range(mazes)
        for place, name in enumerate(NAMES)
    ]
    return BarPlot("Steps to food (a lower bound unless all arrive)", "Steps, frozen policy", each, NAMES, log_y=True)


def lines(mazes):
    """All end alike, so their notes would coincide."""
    x = range(0, 12_001, 1000)
    series = [
        Series(name, x, [50 + 9 * place] * 12 + [9], place, note="52% arrive") for place, name in enumerate(NAMES)
    ]
    panels = [Panel(f"Maze{n}", "Trials", "Steps", series, [Level("optimum", 4, 6)], log_y=True) for n in range(mazes)]
    return LinePlot("Learning curves", panels)


def dots(mazes, names=NAMES):
    rows = [
        Dots(name, [3.5, 4, 4 + 48 * n], [False, False, n > 1], 4, (3.5, 4 + 48 * n)) for n, name in enumerate(names)
    ]
    panels = [
        DotPanel(f"Cassandra{n}", rows[: 1 + (n + 2) % 3], 3.25, n % 2 == 0, "Steps to food") for n in range(mazes)
    ]
    return DotPlot("Steps of each run", panels, {name: n for n, name in enumerate(names)})


def drawn(plot, **options):
    return render_plot(plot, ["svg"], Presentation(**options))["svg"]


@pytest.mark.parametrize(("format", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_each_format_is_repeatable_whatever_the_users_settings(format, start):
    data = curves_plot(RUN, "steps", format)
    assert data.startswith(start)
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        assert curves_plot(RUN, "steps", format) == data


@pytest.mark.filterwarnings("error")
def test_names_are_drawn_as_typed():
    names = ["$\\nonsense{$", "_first", "迷路\x00x"]
    series = [Series(name, CURVE.x, CURVE.y, place) for place, name in enumerate(names)]
    svg = drawn(LinePlot("Title", [Panel("", "x", "y", series)]))
    assert {"$\\nonsense{$", "_first", "迷路 x"} <= set(texts(svg))
    assert all(colour.encode() in svg for colour in palette.SERIES[:3])


def test_the_axes_name_the_runs_unit_and_the_scale():
    evolved = replace(RUN, progress=Progress(3, 3, "generation"))
    assert {"Generations", "Steps to food (log scale)"} <= set(texts(curves_plot(evolved, "steps")))


def test_a_series_keeps_its_colour_when_another_has_no_bar():
    svg = drawn(BarPlot("Title", "y", [Bar("$\\maze{$", "second", 3, 1, published=(4, 1))], ["first", "second"]))
    assert palette.SERIES[1].encode() in svg
    assert palette.SERIES[0].encode() not in svg
    assert {"$\\maze{$", "second", "published"} <= set(texts(svg))


def test_refusals():
    with pytest.raises(InputError, match="no curve of knowledge"):
        curves_plot(RUN, "knowledge")
    with pytest.raises(InputError, match="svg, png, pdf"):
        curves_plot(RUN, "steps", "gif")


def test_matplotlib_loads_only_to_draw():
    code = "import sys, alcsviz.experiments.typed; print({'matplotlib', 'scipy', 'numba', 'dask'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(("width", "inches", "pixels"), [("column", 85 / 25.4, 1004), ("slide", 40 / 3, 1920)])
def test_each_format_has_exactly_the_width(width, inches, pixels):
    files = render_plot(bars(1), ["svg", "pdf", "png"], Presentation(frame=frame_of(width)))
    box = [float(each) for each in re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+)", files["pdf"]).groups()]
    png = Image.open(io.BytesIO(files["png"]))
    assert [points(files["svg"])[0] / 72, box[0] / 72] == pytest.approx([inches] * 2)
    assert (png.width, png.width / png.info["dpi"][0]) == (pixels, pytest.approx(inches, rel=1e-3))
    if width == "slide":
        assert (points(files["svg"]), box, png.height) == (pytest.approx((960, 540)), pytest.approx([960, 540]), 1080)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("plot", "width"), [(bars(12), "column"), (lines(3), "column"), (lines(3), "slide")])
@pytest.mark.slow
def test_a_crowded_plot_is_laid_out_again_and_stays_legible(plot, width):
    svg = drawn(plot, frame=FRAMES[width])
    assert min(sizes(svg)) >= 7
    assert points(svg)[1] <= FRAMES[width].height + 1e-3
    assert texts(svg).count("52% arrive") + texts(svg).count("52%") == (24 if isinstance(plot, BarPlot) else 9)
    assert faults(svg) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("plot", "width"), [(dots(23, ["beacs", "pepacs", "bacs"]), "column"), (dots(3), "column"), (dots(5), "slide")]
)
@pytest.mark.slow
def test_a_plot_of_each_run_stays_legible(plot, width):
    svg = drawn(plot, frame=FRAMES[width])
    assert min(sizes(svg)) >= 7
    assert points(svg)[1] <= FRAMES[width].height + 1e-3
    assert {*plot.keys, plot.panels[-1].title} <= set(texts(svg))
    assert faults(svg) == []


def test_a_plot_for_the_screen_has_its_ground_and_its_pixels():
    with ground(dark=True):
        image = Image.open(io.BytesIO(render_plot(dots(1), ["png"], pixels=500)["png"])).convert("RGB")
    assert (image.width, "#" + bytes(image.getpixel((0, 0))).hex()) == (500, palette.ON_DARK[palette.PAPER])


def test_the_font_and_its_size_are_those_that_were_asked_for():
    files = render_plot(bars(1), ["svg", "pdf"], Presentation(True, FRAMES["page"], "dejavu serif", 11.5))
    assert set(sizes(files["svg"])) == {11.5}
    assert set(re.findall(rb"font-family: '([^']+)'", files["svg"])) == {b"DejaVu Serif"}
    assert set(re.findall(rb"/BaseFont /\w+\+([\w-]+)", files["pdf"])) == {b"DejaVuSerif"}


def test_a_plot_that_cannot_fit_names_what_would_do():
    with pytest.raises(InputError, match=r"not fit in a column .* 7 pt\. It would fit with the width page"):
        drawn(lines(14), frame=FRAMES["column"])
    with pytest.raises(InputError, match=r"font size of (\d+)") as refusal:
        drawn(lines(1), frame=FRAMES["column"], font_size=30)
    size = int(re.search(r"font size of (\d+)", str(refusal.value))[1])
    assert faults(drawn(lines(1), frame=FRAMES["column"], font_size=size)) == []


@pytest.mark.parametrize("plot", [bars(2), lines(1)])
def test_greyscale_has_no_colour_and_tells_the_series_apart(plot):
    files = render_plot(plot, ["svg", "png"], Presentation(greyscale=True))
    red, green, blue = Image.open(io.BytesIO(files["png"])).convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    keys = etree.fromstring(files["svg"]).xpath("//*[@id='legend_1']/*/*[local-name()='path']/@style")
    patterns = {"".join(re.findall(r"url\(.*?\)|dasharray: [^;]*", style)) for style in keys}
    assert len(patterns) == len(plot.keys)


@pytest.mark.slow
def test_a_figure_of_the_curves_has_a_caption_in_place_of_its_titles(trained):
    run = trained("acs2", "Maze7", slip=0.25)
    usual, figure = (make_export(run, "svg", Request("curves", presentation=Presentation(it))) for it in (False, True))
    share = f"{run.measures['success']:.0%}"
    assert (usual.caption, share in " ".join(texts(usual.content))) == ("", True)
    gone = [text for text in texts(usual.content) if text not in texts(figure.content) and not text[0].isdigit()]
    assert gone == [
        f"As training ends {share} arrive; the rest count as 100 steps",
        "ACS2 on Maze7 with slip 0.25, seed 0",
    ]
    assert "ACS2 on Maze7 with slip 0.25 (seed 0)" in figure.caption
    assert f"reaches food in {share} of trials" in figure.caption


def test_a_mark_names_a_maze_only_where_it_changes():
    here, there = (TrainingStage("xcs", MazeTask(builtin_maze(name)), done=10) for name in ("MazeF1", "Maze4"))
    assert stage_marks([here]) == []
    assert stage_marks([here, here]) == [(10, "continued")]
    assert stage_marks([here, here, there]) == [(0, "MazeF1"), (10, "continued"), (20, "Maze4")]
