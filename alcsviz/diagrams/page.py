"""A whole picture: its header, body and footer, on a page of a pleasant shape."""

from collections.abc import Callable, Sequence
from functools import partial

from alcs.explain.views.graph import Form, Graph
from alcsviz.diagrams.boxes import columns_of
from alcsviz.diagrams.chains import chains
from alcsviz.diagrams.drawing import Drawing
from alcsviz.diagrams.machine import Arrange, machine
from alcsviz.diagrams.margins import footer, header
from alcsviz.diagrams.panels import panels

_NARROWEST = 680
_TALLEST = 1.45  # height over width: about that of a sheet of paper
_GAP = 18


def page(graph: Graph, arrange: Arrange) -> Drawing:
    """The narrowest page that is not too tall."""
    body_in = _body(graph, arrange)
    room = _NARROWEST
    while True:
        body = body_in(room)
        width = max(body.width, _NARROWEST)
        drawing = Drawing()
        drawing.write(0, header(graph, width))
        drawing.paste(drawing.below(14) + (width - body.width) // 2, body)
        drawing.write(drawing.below(20), footer(graph, width))
        if drawing.height <= _TALLEST * width or room > 2 * drawing.height:
            return drawing
        room += room // 10


def _body(graph: Graph, arrange: Arrange) -> Callable[[int], Drawing]:
    match graph.form:
        case Form.PANELS:
            return panels(graph)
        case Form.CHAINS:
            return partial(_in_columns, chains(graph))
        case Form.MACHINE:
            drawing = machine(graph, arrange)
            return lambda _: drawing


def _in_columns(drawings: Sequence[Drawing], room: int) -> Drawing:
    """Flush right, down one column and then the next, in as many columns as fit."""
    columns = columns_of(
        [drawing.height + _GAP for drawing in drawings], room // max(drawing.width for drawing in drawings)
    )
    whole = Drawing()
    for members in ([drawings[index] for index in each] for each in columns):
        column, width = Drawing(), max(drawing.width for drawing in members)
        for drawing in members:
            column.paste(column.below(_GAP) + width - drawing.width, drawing)
        whole.paste(whole.width + 2 * _GAP if whole.width else 0, column)
    return whole
