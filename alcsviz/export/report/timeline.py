"""The report's slider: each moment's words, and its cells as shapes for the page's script to draw."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.maze.grid import Place
from alcs.task.task import Task
from alcsviz.diagrams.timeline.cells import CellLook, area_of, layer_note, looks_of, part_words
from alcsviz.diagrams.timeline.key import key_to
from alcsviz.diagrams.timeline.moments import Moment, Stretch, moments_of, notes_on, stretches_of
from alcsviz.diagrams.timeline.shapes import Shape, shapes_of
from alcsviz.export.report.cells import is_explorable

T = TypeVar("T", bound=Hashable)

_MOST_MOMENTS, _FEWEST_MOMENTS = 240, 8
_MOST_BYTES = 600_000  # of the data. The list of events and the plot of the score must fit in 1 MB too
_PART, _PART_WITH_HEADING = (16, 24), (8, 12)  # the rows and columns that are shown of a large maze
_TEXT, _TEXT_WITH_HEADING, _TEXT_IN_KEY = 0.32, 0.22, 0.42  # as a share of a cell's side
_SIDE = 100  # of a cell, in the units of the SVG


class Slider(NamedTuple):
    moments: list[Moment]
    stretches: list[Stretch]
    keys: list[tuple[int, str]]  # the number of each sample among the looks, and its meaning
    notes: list[str]
    data: Markup  # JSON


def slider_of(timeline: Timeline, centre: Place | None, layer: str = "") -> Slider:
    """With as many moments as there is room for. Of a large maze, it shows the part around the centre."""
    most = _MOST_MOMENTS
    while True:
        slider = _slider(timeline, moments_of(timeline, most), centre, layer)
        size = len(slider.data.encode(errors="replace"))
        if size <= _MOST_BYTES or most == _FEWEST_MOMENTS:
            return slider
        most = max(int(0.9 * len(slider.moments) * _MOST_BYTES / size), _FEWEST_MOMENTS)


def _slider(timeline: Timeline, moments: list[Moment], centre: Place | None, layer: str) -> Slider:
    """Looks and grids recur, so each is listed once and referred to by its number."""
    areas = {each.frame.stage: _area(timeline.task_of(each.frame), centre, layer) for each in moments}
    looks: dict[tuple[CellLook, float], int] = {}
    grids: dict[tuple[int, ...], int] = {}
    told = []
    for moment in moments:
        area = areas[moment.frame.stage]
        has_heading = area.maze.has_heading
        text = _TEXT_WITH_HEADING if has_heading else _TEXT
        grid = tuple(_number(looks, (look, text)) for look in looks_of(timeline, moment, area))
        place = area.rows[0], area.columns[0], len(area.rows), len(area.columns), has_heading
        told.append(_words(moment) | {"area": place, "grid": _number(grids, grid)})
    keys = key_to([look for look, _ in looks], areas.values(), timeline)
    samples = [(_number(looks, (key.sample, _TEXT_IN_KEY)), key.meaning) for key in keys]
    data = {"moments": told, "grids": list(grids), **_drawings(looks)}
    notes = [
        *notes_on(timeline, moments),
        part_words(areas.values()) + layer_note(timeline.task_of(moments[-1].frame), layer),
    ]
    json = htmlsafe_json_dumps(data, separators=(",", ":"), ensure_ascii=False)
    return Slider(moments, stretches_of(moments), samples, notes, json)


def _drawings(looks: Iterable[tuple[CellLook, float]]) -> dict[str, object]:
    """A look is made of parts, and a part of the shapes that follow each other in one colour."""
    parts: dict[tuple[Shape, ...], int] = {}
    shapes: dict[Shape, int] = {}
    by_part = [
        [_number(parts, tuple(part)) for _, part in groupby(shapes_of(*each), attrgetter("colour"))] for each in looks
    ]
    by_shape = [[_number(shapes, shape) for shape in part] for part in parts]
    return {"looks": by_part, "parts": by_shape, "shapes": list(map(_element, shapes))}


def _number(numbers: dict[T, int], item: T) -> int:
    return numbers.setdefault(item, len(numbers))


def _area(task: Task, centre: Place | None, layer: str) -> Map:
    maze = task.grid
    assert maze
    part = _PART_WITH_HEADING if maze.has_heading else _PART
    return area_of(task, *((maze.height, maze.width) if is_explorable(maze) else part), centre, layer)


def _words(moment: Moment) -> dict[str, object]:
    return {
        "title": moment.title,
        "stage": moment.stage,
        "phase": moment.phase_words,
        "score": moment.score,
        "event": " ".join(moment.events),
        "seconds": round(moment.seconds, 2),
    }


def _element(shape: Shape) -> Sequence[object]:
    """Its tag, its attributes and its text."""
    places = [(round(_SIDE * each.real), round(_SIDE * each.imag)) for each in shape.points]
    width, points = round(_SIDE * shape.width), " ".join(f"{x},{y}" for x, y in places)
    if shape.words:
        ((x, y),) = places
        return "text", {"x": x, "y": y + round(0.36 * width), "font-size": width, "fill": shape.colour}, shape.words
    if width:
        return "polyline", {"points": points, "stroke": shape.colour, "stroke-width": width, "fill": "none"}
    return "polygon", {"points": points, "fill": shape.colour}
