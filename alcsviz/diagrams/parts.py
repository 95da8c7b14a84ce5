"""What is written on nodes and edges, as boxes: glyphs, moves, badges and cards."""

from collections.abc import Sequence

from alcs.knowledge.parts import Badge, Glyph, Moves, Part, Row, TableRow, Text
from alcsviz.diagrams.boxes import Box, block, cell, column, columns_of, font, lines_of, padded, row, table, text
from alcsviz.diagrams.ground import ground, shade
from alcsviz.diagrams.palette import ACCENT, INK, MUTED, PAPER, Swatch, alias_colour, around

SQUARE = 14
GLYPH_SIDE = 3 * SQUARE + 4
_SMALLEST_TEXT = 8  # on a card
_TABLE_SQUARE, _LEAST_LETTERING = 11, 13  # a small square keeps a symbol of that size
GRID = "#8b96a1"
_TEXT_ROOM, _LIST_ROOM, _ANY_ROOM = 230, 140, 10_000
_LEAST_WORDS, _MOST_WORDS, _COLUMN_GAP = 100, 160, 6  # in a table
_LONG_TABLE, _HALVES_GAP = 8, 16  # a framed table with more rows may stand in two halves


def part(item: Part, size: float = 10, align: str = "LEFT", beside_bold: bool = False, room: int = _ANY_ROOM) -> Box:
    match item:
        case Text(words, strong, quiet):
            ink = MUTED if quiet else INK
            return text(words, size, ink, bold=strong, beside_bold=beside_bold, room=min(room, _TEXT_ROOM), align=align)
        case Glyph():
            return _captioned(_glyph(item), item.caption)
        case Moves():
            return _captioned(padded(moves := _moves(item), moves.width, GLYPH_SIDE), item.caption)
        case Badge(tag, pointer):
            return badge(tag, size, pointer)


def line(items: Row, size: float, gap: int = 0, room: int = _ANY_ROOM) -> Box:
    mixed = len({item.strong for item in items if isinstance(item, Text)}) > 1
    boxes = [part(item, size, beside_bold=mixed, room=room) for item in items]
    lines = lines_of([box.width for box in boxes], room, gap)
    return column([row([boxes[index] for index in each], gap) for each in lines], 4)


def card(rows: Sequence[Row], size: float = 10, room: int = _ANY_ROOM) -> Box:
    groups: list[list[Row]] = []
    for each in filter(None, rows):
        if not isinstance(each, TableRow) or each.is_heading:
            groups.append([])
        groups[-1].append(each)
    boxes = [
        _table(each, first.figures, size - 1, room) if isinstance(first, TableRow) else line(first, size, 7, room)
        for each in groups
        for first in each[:1]
    ]
    return column(boxes, 4)


def _table(rows: Sequence[Row], figures: int, size: float, room: int) -> Box:
    """A long one is set in two halves if the frame has room for that."""
    half = (room - _HALVES_GAP) // 2
    head, *lines = _table_lines(rows, figures, size, half)
    if len(lines) > _LONG_TABLE and head.width <= half and room < _ANY_ROOM:
        halves = [[lines[at] for at in each] for each in columns_of([each.height for each in lines], 2)]
    else:
        head, *lines = _table_lines(rows, figures, size, room)
        halves = [lines]
    tables = [column([head, block(head.width, 1, GRID), *each, block(1, 1)], 3) for each in halves]
    return row(tables, _HALVES_GAP, "TOP")


def _table_lines(rows: Sequence[Row], figures: int, size: float, room: int) -> list[Box]:
    """The column before the figures takes the room that is left. If that is little, its remarks run under them."""
    wordy = len(rows[0]) - figures - 1

    def entry(item: Part) -> Box:
        if isinstance(item, Glyph):
            return _glyph(item, _TABLE_SQUARE)
        return part(item, size, "RIGHT")

    columns = [list(map(entry, each)) for each in zip(*rows, strict=True)]
    taken = sum(max(box.width for box in each) + _COLUMN_GAP for at, each in enumerate(columns) if at != wordy)
    left = min(room - taken, _MOST_WORDS)
    if left < _LEAST_WORDS and size > _SMALLEST_TEXT:
        return _table_lines(rows, figures, _SMALLEST_TEXT, room)
    words = [item.words for each in rows if isinstance(item := each[wordy], Text)]
    split = [each.partition("\n")[::2] if left < _LEAST_WORDS else (each, "") for each in words]
    columns[wordy] = [
        text(label, size, INK if at else MUTED, room=max(left, _LEAST_WORDS)) for at, (label, _) in enumerate(split)
    ]
    widths = [max(box.width for box in each) for each in columns]
    lines = []
    for boxes, (_, remark) in zip(zip(*columns, strict=True), split, strict=True):
        cells = [padded(box, widths[at], box.height, "RIGHT" if at > wordy else "LEFT") for at, box in enumerate(boxes)]
        said = row(cells[wordy:], _COLUMN_GAP)
        said = column([said, text(remark, size, MUTED, room=said.width)]) if remark else said
        lines.append(row([*cells[:wordy], said], _COLUMN_GAP))
    return lines


def badge(tag: str, size: float = 10, pointer: str = "") -> Box:
    fill, ink = (ACCENT, PAPER) if tag.isdigit() else (alias_colour(tag), INK)
    with ground(dark=False):
        letters = text(tag, size, ink, bold=True, align="CENTER")
        letters = row([letters, text(pointer, max(size - 2, _SMALLEST_TEXT), ink)]) if pointer else letters
    return padded(letters, max(letters.width + 2, letters.height), letters.height, fill=fill)


def square(paint: Swatch, side: int = SQUARE, lettering: int = 0) -> str:
    """`lettering` is the side that its symbol is sized for, if that is not its own."""
    size = (lettering or side) * {2: 0.54, 3: 0.42}.get(len(paint.symbol), 0.64)
    return cell(font(paint.symbol, round(size, 1), paint.ink), side, side, paint.fill)


def _captioned(box: Box, caption: str) -> Box:
    return column([text(caption, 8.5, MUTED, align="CENTER"), box], 1, "CENTER") if caption else box


def _glyph(glyph: Glyph, side: int = SQUARE) -> Box:
    if not glyph.domain.is_spatial:
        return _list(glyph)
    coins = [text("\n".join(glyph.lines), _SMALLEST_TEXT, align="CENTER")] if glyph.lines else []
    return column([_picture(glyph, side), *coins], 1, "CENTER")


def _picture(glyph: Glyph, side: int) -> Box:
    across = 3 * side + 4
    paints = around(glyph.domain, glyph.pattern, effect=glyph.effect)
    if glyph.alias:
        paints[0, 0] = Swatch(alias_colour(glyph.alias), INK, glyph.alias)
    for attribute, chance in glyph.chances:
        if chance <= 1 - 1e-9 and (place := glyph.domain.attributes[attribute].offset):
            paints[place] = paints[place]._replace(symbol=str(min(round(100 * chance), 99)))
    rows = [
        [
            square(paints[down, right], side, max(side, _LEAST_LETTERING))
            for right in (-1, 0, 1)
            if (down, right) in paints
        ]
        for down in (-1, 0, 1)
    ]
    if len(paints) == 9:
        return table(rows, across, across, 1, GRID)
    # A cross, so that the corners which it does not sense cannot pass for tiles.
    top, bottom = (
        padded(table([row], side, side), side + 2, side + 1, valign=edge, fill=GRID)
        for row, edge in ((rows[0], "BOTTOM"), (rows[2], "TOP"))
    )
    return column([top, table([rows[1]], across, side + 2, 1, GRID), bottom], 0, "CENTER")


def _list(glyph: Glyph) -> Box:
    lines = text("\n".join(glyph.lines), 9, room=_LIST_ROOM)
    width, height = lines.width + 6, lines.height + 4
    framed = table([[cell(lines.html, width, height, shade(PAPER))]], width + 2, height + 2, 1, GRID)
    return padded(framed, framed.width, framed.height)  # in a wider cell, Graphviz would cut the frame short


def _moves(moves: Moves) -> Box:
    named = [(each.arrow, each.name * (each.name != each.arrow)) for each in moves.actions] or [("?", "random")]
    arrows = [
        column(
            [text(arrow, 11 if arrow[2:] else 17, ACCENT, bold=True, align="CENTER"), text(name, 8, align="CENTER")],
            0,
            "CENTER",
        )
        for arrow, name in named
    ]
    return row(arrows, 4 * any(len(each.name) > 2 for each in moves.actions))  # or words would run together
