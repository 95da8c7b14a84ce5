"""A view as a diagram in either style and, if it does not fit its frame, what would."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from alcs.errors import InputError
from alcs.explain.selection import Selection
from alcs.explain.views.graph import Graph
from alcs.explain.views.scene import MOST_SHOWN, Room, Scene
from alcs.kinds.views import build_view
from alcs.knowledge.run import Run
from alcs.wording import listing
from alcsviz.diagrams.fitting import TooSmall
from alcsviz.diagrams.presentation import FRAMES, frame_of
from alcsviz.diagrams.rendering import render
from alcsviz.export.request import Export, Request

_FEWEST_CELLS = 3  # across a map
_MOST_WIDTHS = 4  # that are tried
_TOPS = (24, 12, 6, 4, 2, 1)


class Remedy(NamedTuple):
    words: str
    options: str  # of the command line


class DoesNotFit(InputError):
    remedies: tuple[Remedy, ...] = ()


def diagram(run: Run, format: str, request: Request, note: str = "") -> Export:
    from alcsviz.diagrams.caption import caption

    style = request.style or ("plain" if format == "dot" else "illustrated")
    request = replace(request, view=request.view or "policy", style=style)
    try:
        graph, picture = _drawn(run, format, request, note)
    except TooSmall as error:
        remedies = tuple(_remedies(run, "dot" if format == "dot" else "svg", request))
        ways = [remedy.words for remedy in remedies]
        advice = (
            f"It fits with {listing(ways, 'or')}." if ways else "Choose a few rules by their numbers, or give no width."
        )
        refusal = DoesNotFit(f"The {request.view} view does not fit. {error} {advice}")
        refusal.remedies = remedies
        raise refusal from None
    return Export(picture, caption(graph) if request.presentation.figure else "")


def _drawn(run: Run, format: str, request: Request, note: str = "") -> tuple[Graph, bytes]:
    """A view that is too large for its frame loses its extras, and its map is cut down around what was chosen."""
    room = Room(is_source=format == "dot" and not request.presentation.frame)
    build = partial(build_view, run, str(request.view), request.selection, request.seed, plain=request.style == "plain")
    while True:
        graph = build(room=room)
        noted = replace(graph, notes=(note, *graph.notes)) if note else graph
        try:
            return noted, render(noted, format, request.presentation)
        except TooSmall:
            if not room.is_tight and build(room=(room := room._replace(is_tight=True))) != graph:
                continue
            places = zip(*(node.place.cell for node in graph.nodes if node.place), strict=True)
            across = min(room.across, max((max(along) - min(along) + 1 for along in places), default=0))
            if not (request.selection.cell or graph.maps_are_keys) or across <= _FEWEST_CELLS:
                raise
            room = room._replace(across=max(across * 3 // 4, _FEWEST_CELLS))


def _remedies(run: Run, format: str, request: Request) -> Iterator[Remedy]:
    """Each has been tried."""

    def refusal(other: Request, **presentation: Any) -> TooSmall | None:
        try:
            other = replace(other, presentation=replace(other.presentation, **presentation))
            _drawn(run, format if other.style == "plain" else "dot", other)  # illustrated DOT has the whole layout
        except TooSmall as error:
            return error
        return None

    def fits(other: Request, **presentation: Any) -> bool:
        return not refusal(other, **presentation)

    if not request.presentation.figure:
        if fits(request, figure=True):
            yield Remedy("the drawing alone, as a figure", "--figure")
            return
        request = replace(request, presentation=replace(request.presentation, figure=True))
        for words, options in _remedies(run, format, request):
            yield Remedy(f"{words} as a figure", f"--figure and {options}")
        return
    if request.presentation.font_size and fits(request, font_size=None):
        yield Remedy("the font size left open", "no --font-size")
    style = "illustrated" if request.style == "plain" else "plain"
    if fits(replace(request, style=style)):
        yield Remedy(f"the {style} style", f"--style {style}")
    if not request.selection and fits(replace(request, selection=Selection(minimal=True))):
        yield Remedy("only the minimal set", "--minimal")
    for top in (
        each for each in _TOPS if each < (request.selection.top or len(request.selection.rules or ()) or MOST_SHOWN)
    ):
        if fits(replace(request, selection=replace(request.selection, top=top))):
            yield Remedy(f"only the top {top}", f"--top {top}")
            break
    if run.task.grid and not request.selection.cell and not request.selection.rules:  # a cell would drop chosen rules
        cell = run.world.states[Scene(run, request.selection).origins[0]]
        if fits(replace(request, selection=replace(request.selection, cell=cell))):
            yield Remedy(f"only what concerns one cell, such as ({cell})", f"--cell {cell}")
    frame, page = request.presentation.frame, FRAMES["page"]
    if frame and frame.width < page.width and fits(request, frame=page):
        yield Remedy("the width of a page", "--width page")
    error, millimetres = refusal(request), 0
    for _ in range(_MOST_WIDTHS):
        if not error or (millimetres := max(error.millimetres, millimetres + 1)) > 1000:
            return
        if not (error := refusal(request, frame=frame_of(f"{millimetres}mm"))):
            yield Remedy(f"a width of {millimetres}mm (which allows any height)", f"--width {millimetres}mm")
