"""A view as a diagram in either style and, if it does not fit its frame, what would."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from alcs.errors import InputError
from alcs.explain.views.graph import Graph
from alcs.explain.views.scene import MOST_SHOWN
from alcs.kinds.views import build_view
from alcs.knowledge.run import Run
from alcs.wording import listing
from alcsviz.diagrams import render
from alcsviz.diagrams.fitting import TooSmall
from alcsviz.diagrams.presentation import FRAMES, frame_of
from alcsviz.export.request import Export, Request

_TOPS = (24, 12, 6, 4, 2, 1)


def diagram(run: Run, format: str, request: Request) -> Export:
    from alcsviz.diagrams.caption import caption

    request = replace(request, style=request.style or ("plain" if format == "dot" else "illustrated"))
    graph = _graph(run, request, is_source=format == "dot" and not request.presentation.frame)
    try:
        picture = render(graph, format, request.presentation)
    except TooSmall as error:
        ways = list(_remedies(run, "dot" if format == "dot" else "svg", request, error.millimetres))
        advice = f"It fits with {listing(ways, 'or')}." if ways else "Choose another view, or a wider frame."
        raise InputError(f"The {graph.view} view does not fit. {error} {advice}") from None
    return Export(picture, caption(graph) if request.presentation.figure else "")


def _graph(run: Run, request: Request, *, is_source: bool = False) -> Graph:
    is_plain = request.style == "plain"
    return build_view(
        run, request.view or "policy", request.selection, request.seed, plain=is_plain, is_source=is_source
    )


def _remedies(run: Run, format: str, request: Request, millimetres: int) -> Iterator[str]:
    """Each has been tried."""

    def fits(other: Request, **presentation: Any) -> bool:
        try:
            # Illustrated DOT is already the whole layout.
            render(
                _graph(run, other),
                format if other.style == "plain" else "dot",
                replace(other.presentation, **presentation),
            )
        except TooSmall:
            return False
        return True

    if not request.presentation.figure:
        if fits(request, figure=True):
            yield "the drawing alone, as a figure"
            return
        request = replace(request, presentation=replace(request.presentation, figure=True))
        yield from (f"{way} as a figure" for way in _remedies(run, format, request, millimetres))
        return
    if request.presentation.font_size and fits(request, font_size=None):
        yield "the font size left open"
    style = "illustrated" if request.style == "plain" else "plain"
    if fits(replace(request, style=style)):
        yield f"the {style} style"
    for top in (each for each in _TOPS if each < (request.selection.top or MOST_SHOWN)):
        if fits(replace(request, selection=replace(request.selection, top=top))):
            yield f"only the top {top}"
            break
    frame, page = request.presentation.frame, FRAMES["page"]
    if frame and frame.width < page.width and fits(request, frame=page):
        yield "the width of a page"
    elif millimetres <= 1000 and fits(request, frame=frame_of(width := f"{max(millimetres, 170)} mm")):
        yield f"a width of {width} and any height"
