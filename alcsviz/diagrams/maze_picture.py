"""A maze as a picture, with its aliased cells, row and column numbers and a legend. It needs no display."""

import io
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from itertools import groupby
from typing import NamedTuple

from alcs.errors import InputError
from alcs.explain.aliasing import MARKS, Detection, Verdict
from alcs.maze.grid import Cell, Maze, Place, Pose
from alcs.maze.senses import HEADING, Tile
from alcs.maze.tables import world_of
from alcs.wording import listing
from alcsviz.diagrams.palette import ANY, ARROW, FAINT, INK, MUTED, PAPER, TILE_SWATCHES, Swatch, alias_colour
from alcsviz.diagrams.strips import strip_of
from alcsviz.text import legible

_MARGIN = 30
_LEGEND_LINE = 22
_LEGEND_WIDTH = 300
_PNG_SCALE = 2
_SMALLEST_LETTERED, _SMALLEST_SIDED = 16, 36  # pixels a cell; the second is for a letter at each side
_LARGEST, _LARGEST_SIDED = 36, 56
_VERDICTS = {
    Verdict.FOUND: "look-alike {}s that the agent found",
    Verdict.MISSED: "look-alike {}s that it missed",
    Verdict.FALSE_ALARM: "false alarm: it has no look-alike",
}


class _Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    fill: str


class _Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    ink: str
    centred: bool = True


_Shape = _Box | _Text


def maze_svg(maze: Maze, aliasing: Detection | None = None) -> bytes:
    page, shapes = _draw(maze, aliasing)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{page.width}" height="{page.height}" '
        f'viewBox="0 0 {page.width} {page.height}" font-family="sans-serif" shape-rendering="crispEdges">',
        f"<title>{escape(legible(maze.name))}</title>",
    ]
    for shape in (page, *shapes):
        match shape:
            case _Box(x, y, width, height, fill):
                lines.append(f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>')
            case _Text(x, y, text, size, ink, centred):
                style = f'font-size="{size:g}" fill="{ink}" text-anchor="{"middle" if centred else "start"}"'
                lines.append(f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def maze_png(maze: Maze) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    page, shapes = _draw(maze)
    k = _PNG_SCALE
    image = Image.new("RGB", (k * page.width, k * page.height), page.fill)
    draw = ImageDraw.Draw(image)
    fonts = {size: ImageFont.load_default(k * size) for size in {s.size for s in shapes if isinstance(s, _Text)}}
    for shape in shapes:
        match shape:
            case _Box(x, y, width, height, fill):
                draw.rectangle((k * x, k * y, k * (x + width) - 1, k * (y + height) - 1), fill)
            case _Text(x, y, text, size, ink, centred):
                draw.text((k * x, k * y), text, ink, fonts[size], anchor="ms" if centred else "ls")
    image.save(file := io.BytesIO(), "PNG", dpi=(96 * k, 96 * k))
    return file.getvalue()


def _draw(maze: Maze, aliasing: Detection | None = None) -> tuple[_Box, list[_Shape]]:
    """The page and what is on it."""
    has_heading = maze.moves == HEADING
    side = max(6, min(_LARGEST_SIDED if has_heading else _LARGEST, 1200 // max(maze.height, maze.width)))
    is_lettered = side >= (_SMALLEST_SIDED if has_heading else _SMALLEST_LETTERED)
    marks, legend = _marks(maze, aliasing, is_lettered)
    right, bottom = _MARGIN + side * maze.width, _MARGIN + side * maze.height
    shapes = [
        *_cells(maze, marks, side),
        *_sides(marks, side, is_lettered),
        *_starts(maze, marks, side),
        *_rulers(maze, side),
    ]
    for line, (swatch, meaning) in enumerate(legend):
        y = bottom + 14 + line * _LEGEND_LINE
        shapes += [_Box(_MARGIN, y, 17, 17, FAINT), _Box(_MARGIN + 1, y + 1, 15, 15, swatch.fill)]
        shapes += [_Text(_MARGIN + 8.5, y + 12.5, swatch.symbol, 11, swatch.ink)] if swatch.symbol else []
        shapes.append(_Text(_MARGIN + 25, y + 13, meaning, 12, INK, centred=False))
    bottom += 14 + len(legend) * _LEGEND_LINE
    border = "The grid wraps around at its border." if maze.wrap else "Beyond the border lie walls."
    options = f"The agent has {listing(maze.options)}." * bool(maze.options)
    sides = "A strip is the pose that faces that side of its cell." * any(isinstance(each, Pose) for each in marks)
    for words in filter(None, (border, options, sides)):
        shapes.append(_Text(_MARGIN, bottom + 13, words, 12, MUTED, centred=False))
        bottom += 18
    return _Box(0, 0, max(right + 14, _LEGEND_WIDTH + 70 * has_heading), bottom + 10, PAPER), shapes


def _marks(
    maze: Maze, aliasing: Detection | None, lettered: bool
) -> tuple[dict[Place, Swatch], list[tuple[Swatch, str]]]:
    """How the aliased and the unreachable cells look, and the legend."""
    tiles = maze.tiles()
    names = {} if maze.has(Tile.FOOD) else {Tile.SECOND_FOOD: Tile.FOOD.word}
    legend = [
        (swatch, names.get(tile, tile.word).replace("second-", "second kind of "))
        for tile, swatch in TILE_SWATCHES.items()
        if (tiles == tile).any()
    ]
    marks: dict[Place, Swatch] = {}
    place = maze.domain.terms.state
    with suppress(InputError):  # without food to reach there is nothing to mark
        world = world_of(maze)
        for perception, letters in world.aliases.items():
            swatch = Swatch(alias_colour(letters), INK, letters)
            marks.update((world.states[number], swatch) for number in world.groups[perception])
        if aliasing:
            for perception, verdict in aliasing.verdicts.items():
                label = aliasing.label(perception)
                swatch = Swatch(alias_colour(label), INK, label if lettered else MARKS[verdict])
                marks.update((world.states[number], swatch) for number in world.groups[perception])
            shown = (each for each in Verdict if aliasing.of(each))
            legend += [
                (Swatch(alias_colour(f"A{MARKS[each]}"), INK, MARKS[each]), _VERDICTS[each].format(place))
                for each in shown
            ]
        elif marks:
            meaning = f"aliased: {place}s with one letter look alike" if lettered else f"tinted {place}s are aliased"
            legend.append((Swatch(alias_colour("A"), INK, "A" * lettered), meaning))
        if world.cut_off:
            legend.append((cut_off := Swatch(FAINT, INK, "x" * lettered), "cannot reach food"))
            marks.update(dict.fromkeys(world.cut_off, cut_off))
        apart = world.distance > 0
        apart[world.reachable] = False
        if apart.any():
            legend.append((unreached := Swatch(ANY.fill, INK, "-" * lettered), "no start leads here"))
            marks.update(dict.fromkeys(world.places_of(apart.nonzero()[0].tolist()), unreached))
    return marks, legend


def _cells(maze: Maze, marks: dict[Place, Swatch], side: int) -> Iterator[_Box | _Text]:
    sided = {each.cell for each in marks if isinstance(each, Pose)}
    for row in range(maze.height):
        x, y = _MARGIN, _MARGIN + row * side
        cells = (Cell(row, column) for column in range(maze.width))
        for swatch, run in groupby(
            marks.get(cell, TILE_SWATCHES[Tile.PATH if cell in sided else maze[cell]]) for cell in cells
        ):
            width = side * len(list(run))
            if swatch != TILE_SWATCHES[Tile.PATH]:
                yield _Box(x, y, width, side, swatch.fill)
            if swatch.symbol and (side >= _SMALLEST_LETTERED or swatch.symbol in MARKS.values()):
                size = side * (0.8 if side < _SMALLEST_LETTERED else min(0.45, 1.15 / len(swatch.symbol)))
                for left in range(x, x + width, side):
                    yield _Text(left + side / 2, y + side / 2 + 0.38 * size, swatch.symbol, size, swatch.ink)
            x += width
    for row in range(0, maze.height + 1, 1 if side >= 10 else maze.height):
        yield _Box(_MARGIN, _MARGIN + row * side, side * maze.width + 1, 1, FAINT)
    for column in range(0, maze.width + 1, 1 if side >= 10 else maze.width):
        yield _Box(_MARGIN + column * side, _MARGIN, 1, side * maze.height + 1, FAINT)


def _centre(place: Place, side: int) -> complex:
    return complex(_MARGIN, _MARGIN) + side * complex(place.column + 0.5, place.row + 0.5)


def _sides(marks: dict[Place, Swatch], side: int, is_lettered: bool) -> Iterator[_Shape]:
    """The marks of an agent with a heading."""
    for pose, (fill, ink, symbol) in marks.items():
        if isinstance(pose, Pose):
            centre, outwards = _centre(pose, side), side * complex(*pose.direction.offset[::-1])
            corner, extent = strip_of(pose, marks, centre, side)
            x, y, width, height = (round(each) for each in (corner.real, corner.imag, extent.real, extent.imag))
            yield _Box(x, y, width + 1, height + 1, FAINT)
            if min(width, height) > 1:
                yield _Box(x + 1, y + 1, width - 1, height - 1, fill)
            if is_lettered or symbol in MARKS.values():
                at, size = centre + 0.36 * outwards, side * min(0.22, 0.36 / len(symbol))
                yield _Text(at.real, at.imag + 0.38 * size, symbol, size, ink)


def _starts(maze: Maze, marks: dict[Place, Swatch], side: int) -> Iterator[_Shape]:
    """The S of each start that a mark has covered: in the middle between the sides, or else in a corner."""
    fill, _, symbol = TILE_SWATCHES[Tile.START]
    for cell in dict.fromkeys(each.cell for each in marks if maze[each] is Tile.START):
        size = round(side * (0.36 if cell in marks else 0.3))
        corner = _centre(cell, side) - (1 + 1j) * ((side / 2 - 1) if cell in marks else size / 2)
        x, y = round(corner.real), round(corner.imag)
        yield from (_Box(x, y, size, size, fill), _Text(x + size / 2, y + 0.85 * size, symbol, 0.9 * size, ARROW))


def _rulers(maze: Maze, side: int) -> Iterator[_Text]:
    step = 1 if side >= 20 else 10
    for row in range(0, maze.height, step):
        yield _Text(_MARGIN - 13, _MARGIN + (row + 0.5) * side + 4, str(row), 11, MUTED)
    for column in range(0, maze.width, step):
        yield _Text(_MARGIN + (column + 0.5) * side, _MARGIN - 7, str(column), 11, MUTED)
