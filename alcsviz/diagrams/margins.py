"""What surrounds every picture: the title and the answer above it, the legend and the notes below."""

from alcs.explain.views.graph import POINTERS, EdgeKind, Graph, Key, Locator, Mark, NodeKind
from alcs.knowledge.parts import Moves
from alcs.maze.grid import Cell, Pose
from alcs.maze.senses import Tile
from alcsviz.diagrams import looks
from alcsviz.diagrams.boxes import Box, block, cell, column, columns_of, flow, font, framed, padded, row, table, text
from alcsviz.diagrams.ground import ground, is_dark, shade
from alcsviz.diagrams.palette import (
    ACCENT,
    ARROW,
    FAINT,
    INK,
    MUTED,
    PAPER,
    THIN_WALL,
    Swatch,
    alias_colour,
    cell_swatch,
    labelled,
)
from alcsviz.diagrams.parts import GRID, SQUARE, part, square

_MEASURE = 900  # longer lines are hard to read
_KEY_WIDTH = 330
_SAMPLE_WIDTH = 50
_SQUARE = (NodeKind.CELL, NodeKind.LOOPING, NodeKind.FALLING, NodeKind.COSTLY, NodeKind.DIFFERING, NodeKind.OVERRATED)
_CELLS = (*_SQUARE, NodeKind.FOOD)
_HEADS = {"normal": "►", "vee": ">", "odot": "○", "box": "■", "empty": "▷", "normalnormal": "►►"}


def header(graph: Graph, width: int) -> Box:
    aside = [_locator(graph.locator)] if graph.locator else []
    room = width - sum(box.width + 20 for box in aside)
    measure = min(room, _MEASURE)
    words = column(
        [
            column([text(graph.title, 21, bold=True, room=measure), text(graph.subtitle, 10, MUTED, room=measure)], 2),
            text(graph.answer, 14, room=measure),
            *([text(graph.premise, 10, MUTED, room=measure)] if graph.premise else []),
        ],
        8,
    )
    return row([padded(words, room, words.height, "LEFT"), *aside], 20, "TOP")


def footer(graph: Graph, width: int) -> Box:
    tiles = [
        _tile_key(labelled(key.sample, key.label), key.meaning) for key in graph.legend if isinstance(key.sample, Tile)
    ]
    across = max(1, width // _KEY_WIDTH)
    is_mapped = any(panel.map for panel in graph.panels)
    keys = [_key(key, width // across, is_mapped) for key in graph.legend if not isinstance(key.sample, Tile)]
    columns = [[keys[index] for index in each] for each in columns_of([key.height + 6 for key in keys], across)]
    notes = [text(note, 9.5, MUTED, room=min(width, _MEASURE)) for note in graph.notes]
    parts = [
        block(width, 1, shade(FAINT)),
        text("How to read it", 11, bold=True),
        row([column(each, 6) for each in columns], 0, "TOP"),
    ]
    return column([*parts, flow(tiles, width, 14, 4), column(notes, 3)], 8)


def _tile_key(paint: Swatch, meaning: str) -> Box:
    return row([table([[square(paint)]], SQUARE + 2, SQUARE + 2, 1, GRID), text(meaning)], 5)


def _key(key: Key, width: int, is_mapped: bool) -> Box:
    if is_dark() and (key.sample in _CELLS or (is_mapped and isinstance(key.sample, EdgeKind))):
        with ground(dark=False):  # as it looks on the map
            sample = _sample(key)
        if isinstance(key.sample, EdgeKind):
            sample = padded(sample, sample.width + 6, sample.height + 2, fill=PAPER)
    else:
        sample = _sample(key)
    room = max(sample.width, _SAMPLE_WIDTH)
    line = row([padded(sample, room, sample.height), text(key.meaning, room=width - room - 20)], 8)
    return padded(line, width, line.height, "LEFT")


def _sample(key: Key) -> Box:
    match key.sample:
        case NodeKind() as kind:
            colour, thickness, fill = looks.outline(kind, key.faded)
            width = 20 if kind in (NodeKind.START, NodeKind.STATE, NodeKind.END) else 28
            return framed(width, 20, fill, colour, round(thickness), rounded=kind not in _SQUARE)
        case EdgeKind.TURN:
            return text("↷", 17, ACCENT, bold=True)
        case EdgeKind() as kind if kind.is_valued:
            return text("▲" if kind is EdgeKind.TAKEN else "△", 14, looks.stroke(kind, key.faded).colour)
        case EdgeKind() as kind:
            colour, thickness, head, dashed = looks.stroke(kind, key.faded)
            height = round(thickness)
            dashes = table([[cell("", 5, height, "" if index % 2 else colour) for index in range(5)]], 25, height)
            return row([dashes if dashed else block(25, height, colour), text(_HEADS[head], 10, colour)])
        case Mark.THIN_WALL:
            return padded(block(4, 20, THIN_WALL), 20, 20, fill=PAPER)
        case Mark() as mark:
            with ground(dark=False):
                sign = text("●", 13, ARROW, align="CENTER") if mark is Mark.USUAL else text("○", 13, ACCENT, bold=True)
            return padded(sign, 20, 20, fill=PAPER)
        case Moves():
            return text("?", 15, ACCENT, bold=True)
        case sample:
            assert not isinstance(sample, Tile)
            return part(sample)


def _locator(locator: Locator) -> Box:
    area = locator.map
    side = 16 if max(len(area.rows), len(area.columns)) < 10 else 13

    def number(value: int) -> str:
        return cell(font(str(value), 7 if value < 100 else 5.5, shade(MUTED)), side, side)

    def paint(place: Cell) -> Swatch:
        alias = locator.aliases.get(place, "")
        tile = cell_swatch(area.maze, place)
        name = tile.symbol + alias
        if locator.picked and place == locator.picked.cell:
            pointer = POINTERS[locator.picked.facing] if isinstance(locator.picked, Pose) else ""
            is_kept = area.maze[place] in (Tile.PIT, Tile.START) or place in area.maze.labels
            return Swatch(ACCENT, PAPER, (tile.symbol * is_kept + alias + pointer) or "●")
        return Swatch(alias_colour(alias), INK, name) if alias else tile

    def walled(place: Cell) -> str:
        others = {"R": (0, 1), "B": (1, 0), "L": (0, -1), "T": (-1, 0)}
        pairs = {
            name: sorted([place, Cell(place.row + down, place.column + right)])
            for name, (down, right) in others.items()
        }
        sides = "".join(name for name, (one, other) in pairs.items() if (one, other) in area.maze.thin_walls)
        border = f'<TD BORDER="1" SIDES="{sides}" COLOR="{THIN_WALL}"' if sides else "<TD"
        return square(paint(place), side).replace("<TD", border, 1)

    width, height = (len(area.columns) * (side + 1) + 1, len(area.rows) * (side + 1) + 1)
    squares = [[walled(Cell(at, across)) for across in area.columns] for at in area.rows]
    top = table([map(number, area.columns)], width, side + 2, 1)
    left = table([[number(at)] for at in area.rows], side + 2, height, 1)
    grid = column([top, row([left, table(squares, width, height, 1, GRID)])], 0, "RIGHT")
    caption = f"The {area.noun}" if area.is_whole else f"Part of the {area.maze.height} × {area.maze.width} {area.noun}"
    picked = f"; ({locator.picked}) is marked" if locator.picked else ""
    return column([grid, text(caption + picked, 8.5, MUTED, align="RIGHT")], 2, "RIGHT")
