"""Figures, measured in the files as they come out."""

import io
import re
import zlib

import pytest
from lxml import etree
from PIL import Image, ImageChops

from alcs.errors import InputError
from alcs.kinds.views import build_view
from alcsviz import Maze, export_run
from tests.alcs.explain.agents import MACHINE, SEQUENCER
from tests.alcs.explain.views.agents import TRAINED, planned
from tests.alcsviz.diagrams import stock
from tests.in_memory import export_bytes

COLUMN, PAGE = 85 * 72 / 25.4, 170 * 72 / 25.4


def measured(svg):
    """The sheet's width and height, and the sizes of its text, in points."""
    root = etree.fromstring(svg)
    scale = float(re.search(r"scale\(([\d.]+)", root.find("{*}g").get("transform"))[1])
    sizes = [scale * float(each.get("font-size")) for each in root.iter("{*}text")]
    return *(float(root.get(side).removesuffix("pt")) for side in ("width", "height")), sizes


def words(svg):
    return " ".join(each.text for each in etree.fromstring(svg).iter("{*}text"))


@pytest.mark.parametrize("style", ["plain", "illustrated"])
def test_a_figure_is_the_drawing_alone_and_its_caption_says_the_rest(tmp_path, style):
    run, path = planned(note="A remark."), tmp_path / "a.svg"
    graph = build_view(run, "policy")
    caption = export_run(run, path, figure=True, style=style)
    for said in graph.title, graph.answer, "A remark.", "move when it starts in this cell":
        assert said in caption
        assert said not in words(path.read_bytes())
    assert export_run(run, path, style=style) == ""
    assert graph.title in words(path.read_bytes())


@pytest.mark.parametrize(
    ("view", "style", "width", "points"),
    [
        ("policy", "illustrated", "column", COLUMN),
        ("causes", "illustrated", "Page", PAGE),
        ("sequences", "illustrated", "page", PAGE),
        ("rules", "illustrated", "12,5 cm", 12.5 * 72 / 2.54),
        ("automaton", "plain", "page", PAGE),
    ],
)
def test_it_has_the_width_asked_for_in_text_of_7_points_or_more(view, style, width, points):
    across, down, sizes = measured(export_bytes(planned(), "svg", view=view, style=style, figure=True, width=width))
    assert across == round(points)
    assert down < 240 * 72 / 25.4 + 1
    assert min(sizes) >= 7


def test_a_slide_is_16_by_9_and_filled():
    across, down, sizes = measured(
        export_bytes(MACHINE, "svg", view="automaton", style="plain", figure=True, width="slide")
    )
    assert (across, down) == (960, 540)
    assert min(sizes) > 18


@pytest.mark.parametrize(("run", "style"), [(planned(), "illustrated"), (SEQUENCER, "plain"), (MACHINE, "plain")])
def test_a_png_for_print_knows_its_size_and_nothing_is_cut_off_or_coloured(run, style):
    data = export_bytes(run, "png", view="automaton", style=style, figure=True, width="column", greyscale=True)
    image = Image.open(io.BytesIO(data))
    assert 25.4 * image.width / image.info["dpi"][0] == pytest.approx(85, abs=0.2)
    red, green, blue = image.convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    left, top, right, bottom = ImageChops.invert(red).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 0
    assert abs(left - (image.width - right)) < 0.05 * image.width


def test_a_pdf_has_no_margin_beyond_its_width():
    pdf = export_bytes(planned(), "pdf", figure=True, width="column")
    streams = (
        zlib.decompressobj().decompress(each) for each in re.findall(rb"stream\n(x.*?)endstream", pdf, re.DOTALL)
    )
    assert float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf + b"".join(streams))[1]) == round(COLUMN)


@pytest.mark.parametrize("style", ["plain", "illustrated"])
def test_the_font_and_its_size(style):
    options = {"view": "rules", "style": style, "font": "liberation mono", "font_size": 12}
    svg = export_bytes(SEQUENCER, "svg", **options)
    assert min(measured(svg)[2]) == pytest.approx(12, abs=0.01)
    assert 'font-family="Liberation Mono"' in svg.decode()
    assert stock.dot(export_bytes(SEQUENCER, "dot", **options), "-Tsvg")  # which would warn of text that overflows


def test_what_does_not_fit_is_refused_with_advice_that_works(trained, tmp_path):
    run, options = trained("beacs", **TRAINED["beacs"]), {"view": "rules", "figure": True, "width": "column"}
    with pytest.raises(InputError, match=r"smallest text would have [1-6](\.\d)? pt.*only the top \d+") as refusal:
        export_run(run, tmp_path / "a.svg", **options)
    assert not list(tmp_path.iterdir())
    top = int(re.search(r"top (\d+)", str(refusal.value))[1])
    assert min(measured(export_bytes(run, "svg", top=top, **options))[2]) >= 7


@pytest.mark.parametrize(
    ("format", "options", "cause"),
    [
        ("svg", {"width": "120"}, "column, page, slide or a length"),
        ("svg", {"width": "2mm"}, "from 30 to 1,000 mm"),
        ("svg", {"font_size": 5}, "from 7 to 36 pt"),
        ("svg", {"font_size": float("nan")}, "from 7 to 36 pt"),
        ("svg", {"font": "Liberaton Serif"}, "Try Liberation Serif"),
        ("svg", {"style": "plane"}, "Did you mean plain"),
        ("xml", {"style": "plain"}, "only to the diagram"),
        ("csv", {"figure": True}, "only to a picture"),
        ("gif", {"view": "policy"}, "not as gif"),
        ("svg", {"rules": [2, 77]}, "no rule 77"),
        ("xml", {"rules": []}, "No rule is chosen"),
    ],
)
def test_bad_options_are_named(format, options, cause):
    with pytest.raises(InputError, match=cause):
        export_bytes(SEQUENCER, format, **options)


def test_a_map_that_is_too_large_is_cut_down_around_a_chosen_cell(tmp_path):
    run = planned({(0, 20): "E"}, Maze(("." * 21 + "F",)))
    with pytest.raises(InputError, match="only what concerns one cell"):
        export_run(run, tmp_path / "a.svg", figure=True, width="column")
    caption = export_run(run, tmp_path / "a.svg", figure=True, width="column", cell=(0, 20))
    assert re.search(r"but rows 0 to 0 and columns 1\d to 21", caption)
    assert min(measured((tmp_path / "a.svg").read_bytes())[2]) >= 7
