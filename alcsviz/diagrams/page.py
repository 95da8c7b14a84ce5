"""A whole picture: its header, body and footer on a page of a pleasant shape, or its body alone as a figure."""

from collections.abc import Callable, Sequence
from functools import partial

from alcs.explain.views.graph import Form, Graph
from alcsviz.diagrams.boxes import columns_of
from alcsviz.diagrams.chains import chains
from alcsviz.diagrams.drawing import Drawing
from alcsviz.diagrams.fitting import best_fit
from alcsviz.diagrams.heat_maps import heat_maps
from alcsviz.diagrams.machine import Arrange, machines
from alcsviz.diagrams.margins import footer, header
from alcsviz.diagrams.panels import panels
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.trees import trees

_NARROWEST, _NARROWEST_FRAMED = 680, 440
_TALLEST = 1.45  # height over width: about that of a sheet of paper
_MARGINS = 380  # about the height of a header and a footer
_GAP = 18
_ROOMS = (0.8, 0.88, 0.98, 1.12)  # as shares of a frame's width: the drawing is then scaled to that
_SLIDE_ROOMS = (0.4, 0.55, 0.7, 0.85, 1.0, 1.12)
_TREES = (5, 24, 170), (4, 10, 170), (3, 16, 120), (3, 6, 120), (2, 16, 96)  # columns, lines and a card's width

Body = Callable[[int], Drawing]  # in so much room, or in the least that it needs


def page(graph: Graph, arrange: Arrange, presentation: Presentation) -> Drawing:
    frame = presentation.frame
    bodies = _bodies(graph, arrange, is_framed=bool(frame))

    def around(body: Drawing, narrowest: int) -> Drawing:
        if presentation.figure:
            return body
        width, drawing = max(body.width, narrowest), Drawing()
        drawing.write(0, header(graph, width))
        drawing.paste(drawing.below(14) + (width - body.width) // 2, body)
        drawing.write(drawing.below(20), footer(graph, width))
        return drawing

    if frame:
        across = frame.width * 8 / (presentation.font_size or 8)
        rooms = [round(share * across) for share in (_SLIDE_ROOMS if frame.is_filled else _ROOMS)]
        drawings = [around(body(room), max(room, _NARROWEST_FRAMED)) for body in bodies for room in rooms]
        return drawings[best_fit([each.extent for each in drawings], presentation)]

    def size(body: Body) -> float:
        drawing = body(_NARROWEST)
        return max(1.3 * drawing.width, drawing.height + _MARGINS)

    body, room = min(bodies, key=size) if len(bodies) > 1 else bodies[0], _NARROWEST
    while True:  # the narrowest page that is not too tall
        drawing = around(body(room), _NARROWEST)
        is_final = graph.form is Form.MACHINE or room > 2 * drawing.height  # more room would change nothing
        if is_final or drawing.height <= _TALLEST * max(drawing.width, _NARROWEST):
            return drawing
        room += room // 10


def _bodies(graph: Graph, arrange: Arrange, is_framed: bool) -> list[Body]:
    """The ways to set the view."""
    if graph.form is Form.PANELS:
        return [panels(graph, is_framed)]
    if graph.form is Form.HEAT:
        return [heat_maps(graph, is_framed)]
    if graph.form is Form.CHAINS:
        return [partial(_in_columns, chains(graph, longest)) for longest in ((5, 4, 3, 2) if is_framed else (5,))]
    if graph.form is Form.TREE:
        return [partial(_in_columns, trees(graph, *each), is_left=True) for each in _TREES[: None if is_framed else 1]]
    return [partial(_as_it_is, each) for each in machines(graph, arrange, is_framed)]


def _as_it_is(drawing: Drawing, room: int) -> Drawing:
    return drawing


def _in_columns(drawings: Sequence[Drawing], room: int, is_left: bool = False) -> Drawing:
    """Flush right or left, down one column and then the next, in as many columns as fit."""
    columns = columns_of(
        [drawing.height + _GAP for drawing in drawings], room // max(drawing.width for drawing in drawings)
    )
    whole = Drawing()
    for members in ([drawings[index] for index in each] for each in columns):
        column, width = Drawing(), max(drawing.width for drawing in members)
        for drawing in members:
            column.paste(column.below(_GAP) + (0 if is_left else width - drawing.width), drawing)
        whole.paste(whole.width + 2 * _GAP if whole.width else 0, column)
    return whole
