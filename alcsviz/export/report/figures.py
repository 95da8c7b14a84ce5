"""The report's pictures, as SVG that can stand side by side in one page."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from lxml import etree
from markupsafe import Markup

from alcs.errors import InputError
from alcs.explain.aliasing import Detection
from alcs.explain.selection import Selection
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Graph
from alcs.kinds.views import build_view, question_of
from alcs.knowledge.frames import Frame as TimelineFrame
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcsviz.diagrams.ground import ground
from alcsviz.diagrams.maze_picture import maze_svg
from alcsviz.diagrams.plots import curves_plot, score_caption, score_plot
from alcsviz.diagrams.presentation import Frame, Presentation
from alcsviz.diagrams.rendering import render
from alcsviz.export.report.colours import readable, themed
from alcsviz.text import legible

# Its text is large for its width, so that it is still legible when a phone shrinks it.
_CURVE = Presentation(frame=Frame("the report", 336), font_size=10.5)
_MOST_SCORE_BYTES = 200_000


class Figure(NamedTuple):
    name: str
    question: str
    picture: str  # markup; or, as plain text, why there is no picture
    answer: str = ""  # for a screen that shows only a part of the picture


def view_figures(run: Run, views: Sequence[str], selection: Selection, seed: int) -> list[Figure]:
    """The policy first: it is the picture that a newcomer needs most."""
    ordered = sorted(views, key=lambda view: view != "policy")
    questions = (question_of(view, run.task.domain.terms) for view in ordered)
    with ThreadPoolExecutor() as layouts:  # each waits for a process of its own
        return list(layouts.map(_view_figure, (build_view(run, view, selection, seed) for view in ordered), questions))


def _view_figure(graph: Graph, question: str) -> Figure:
    try:
        return Figure(
            graph.view, question, _on_ground(graph, "light") + _on_ground(graph, "dark"), legible(graph.answer)
        )
    except InputError as error:  # one tangled picture must not cost the reader the whole report
        return Figure(graph.view, question, str(error))


def _on_ground(graph: Graph, theme: str) -> Markup:
    """It is drawn for each theme, since a style sheet cannot tell a white cell from the white page."""
    with ground(dark=theme == "dark"):
        return _inline(render(graph, "svg"), f"{graph.view}-{theme}", f"{graph.title}. {graph.answer}", theme)


def curve_figures(run: Run) -> dict[str, Markup]:
    return {
        curve.name: _inline(
            curves_plot(run, curve.name, presentation=_CURVE), f"curve{number}", f"The curve of {curve.name}"
        )
        for number, curve in enumerate(run.curves)
        if curve.x
    }


def score_figure(timeline: Timeline, few: Sequence[TimelineFrame]) -> tuple[Markup, str]:
    """With its caption. If the plot of all the frames would be too large, it is that of these few."""
    label, caption = "The frozen policy's score against environment steps", score_caption(timeline)
    has_slider = timeline.task_of(few[-1]).grid is not None
    if len(plot := score_plot(timeline, presentation=_CURVE)) > _MOST_SCORE_BYTES:
        plot = score_plot(replace(timeline, frames=tuple(few)), presentation=_CURVE)
        caption += (
            f" It has only the {len(few):,} frames of the slider."
            if has_slider
            else f" It has only {len(few):,} of the frames."
        )
    return _inline(plot, "score", label), caption


def maze_figure(maze: Maze, aliasing: Detection | None) -> Markup:
    return _inline(maze_svg(maze, aliasing), "maze", "The maze")


def _inline(svg: bytes, prefix: str, label: str, theme: str = "") -> Markup:
    """Without namespaces, which HTML implies, and with ids that no other picture has."""
    root = etree.fromstring(svg, etree.XMLParser(remove_comments=True))
    etree.strip_elements(root, "{*}metadata", "{*}style")
    for element in root.iter():
        element.tag = etree.QName(element).localname
        for name, value in element.items():
            del element.attrib[name]
            name = etree.QName(name).localname
            if name == "id":
                value = f"{prefix}-{value}"
            elif name in ("href", "clip-path"):
                value = re.sub(r"^(url\()?#", rf"\g<0>{prefix}-", value)
            elif name == "style":  # only plots have these
                value = themed(value)
            elif name == "fill" and element.tag == "text":
                value = readable(value)
            element.set(name, value)
    for title in root.xpath("//title[concat($prefix, '-', .) = ../@id]", prefix=prefix):  # Graphviz's ids, as tooltips
        title.getparent().remove(title)
    etree.cleanup_namespaces(root)
    root.attrib.update({"role": "img", "aria-label": legible(label)} | ({"class": theme} if theme else {}))
    return Markup(etree.tostring(root, encoding="unicode"))
