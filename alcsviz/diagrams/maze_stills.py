"""Pictures of one size for an animation: a heading, a part of a maze with marks on it, and lines of text below."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageDraw

from alcs.errors import InputError
from alcs.explain.views.graph import Map
from alcs.maze.grid import Cell, Grid, Place, Pose
from alcs.maze.senses import DIRECTIONS, Tile
from alcsviz.diagrams.gif_text import MOST_PIXELS, PIXELS, load_font, wrapped
from alcsviz.diagrams.looks import Stroke
from alcsviz.diagrams.palette import ARROW, FAINT, INK, MUTED, PAPER, THIN_WALL, alias_colour, cell_swatch
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.strips import strip_of

_FINE = 2  # a map is drawn so much larger and then reduced, as Pillow does not smooth shapes
_USUAL_WIDTH, _USUAL_HEIGHT = 40, 60  # in multiples of the text's size, as is the next line
_SMALLEST_CELL, _LARGEST_CELL, _RULER, _LINE, _MARGIN = 2.2, 5, 2, 1.35, 0.6
_FEWEST_CELLS = 3


class Words(NamedTuple):
    text: str
    ink: str = INK


class Mark(NamedTuple):
    """A line from a cell towards another place, in rows down and columns to the right."""

    cell: Cell
    offset: tuple[int, int]
    stroke: Stroke
    turned: tuple[int, int] | None = None  # if it is a turn on the spot, the way that the agent faces afterwards
    sign: str = ""  # the name of an action that is no move


class MazeStills:
    """`texts` are all that will stand below the map, so that there is room for the longest."""

    def __init__(
        self,
        maze: Grid,
        aliases: Mapping[Place, str],
        heading: Sequence[Words],
        texts: Sequence[Sequence[Words]],
        presentation: Presentation,
        noun: str = "maze",
    ) -> None:
        frame, self._aliases = presentation.frame, aliases
        usual = 12.0 if frame is None else 16.0 if frame.is_filled else min(max(frame.width / 36, 9), 24)
        size = self._size = (presentation.font_size or usual) * PIXELS
        self._font, self._fine_font = (load_font(presentation.font, size * scale) for scale in (1, _FINE))
        self._small_font = load_font(presentation.font, 0.7 * size * _FINE)
        width = round(frame.width * PIXELS if frame else _USUAL_WIDTH * size)
        self._room = width - 2 * _MARGIN * size
        self._heading = list(self._wrapped(heading))
        top = size * (_MARGIN + _LINE * (len(self._heading) + 1.3))
        below = size * (2 * _MARGIN + _LINE * max(len(list(self._wrapped(each))) for each in texts))
        tallest = min(frame.height * PIXELS if frame else float("inf"), _USUAL_HEIGHT * size + below)
        across, down = self._room - _RULER * size, tallest - top - below
        fitting = (int(room / (_SMALLEST_CELL * size)) for room in (down, across))
        self.rows, self.columns = map(min, fitting, (maze.height, maze.width))  # as many as a picture shows
        if self.rows < min(_FEWEST_CELLS, maze.height) or self.columns < min(_FEWEST_CELLS, maze.width):
            raise InputError(
                f"Text of {size / PIXELS:g} pt leaves no room for the {noun}. Choose a smaller font or a greater width."
            )
        self._side = int(min(across / self.columns, down / self.rows, _LARGEST_CELL * size))
        self._corner = round((width + _RULER * size - self._side * self.columns) / 2), round(top)
        self._bottom = top + self._side * self.rows
        self._page = width, round(frame.height * PIXELS if frame and frame.is_filled else self._bottom + below)
        if len(texts) * self._page[0] * self._page[1] > MOST_PIXELS:
            raise InputError(f"At this size, {len(texts):,} pictures are too many. Choose a smaller width or font.")
        self._grounds: dict[tuple[range, range, str], tuple[Image.Image, Image.Image]] = {}

    def picture(
        self, area: Map, trail: Sequence[Mark], arrow: Mark | None, agent: Place, text: Sequence[Words]
    ) -> Image.Image:
        """`area` must have `rows` by `columns` cells."""
        if (key := (area.rows, area.columns, area.layer)) not in self._grounds:
            self._grounds = {key: (self._blank_page(area), self._cells(area))}
        page, cells = (each.copy() for each in self._grounds[key])
        pen, side = ImageDraw.Draw(cells), self._side * _FINE

        def ends(mark: Mark) -> tuple[complex, complex]:
            return self._centre(area, mark.cell), side * complex(mark.offset[1], mark.offset[0])

        for mark in trail:
            start, step = ends(mark)
            pen.line(_points(start, start + step), mark.stroke.colour, round(mark.stroke.width * side / 40))
        if arrow and arrow.sign:
            below, half = self._centre(area, arrow.cell) + 0.35j * side, (0.46 + 0.13j) * side
            pen.rectangle(_points(below - half, below + half), arrow.stroke.colour)
            pen.text(_point(below), arrow.sign, PAPER, self._fine_font, anchor="mm")
        elif arrow and arrow.turned:
            _turn(pen, *ends(arrow), side * complex(*arrow.turned[::-1]), arrow.stroke)
        elif arrow:
            (start, step), colour = ends(arrow), arrow.stroke.colour
            there = Cell(arrow.cell.row + arrow.offset[0], arrow.cell.column + arrow.offset[1])
            stays = area.shows(there) and (min(arrow.cell, there), max(arrow.cell, there)) not in area.maze.thin_walls
            tip, head = start + (0.82 if stays else 0.5) * step, 0.26 * side * step / abs(step)
            for begin, end in ((0.0, 0.62), (0.76, 1.0)) if arrow.stroke.dashed else ((0.0, 1.0),):
                pen.line(_points(*(start + at * (tip - head - start) for at in (begin, end))), colour, round(side / 13))
            point = [tip - 0.4j * head, tip + 0.4j * head] if arrow.stroke.head == "box" else [tip]
            pen.polygon(_points(tip - head - 0.4j * head, *point, tip - head + 0.4j * head), colour)
        _agent(pen, self._centre(area, agent.cell), agent, side)
        page.paste(cells.reduce(_FINE), self._corner)
        self._write(page, self._bottom + _MARGIN * self._size, list(self._wrapped(text)))
        return page

    def _centre(self, area: Map, cell: Cell) -> complex:
        return self._side * _FINE * complex(cell.column - area.columns[0] + 0.5, cell.row - area.rows[0] + 0.5)

    def _cells(self, area: Map) -> Image.Image:
        side = self._side * _FINE
        image = Image.new("RGB", (side * self.columns, side * self.rows), PAPER)
        pen, half = ImageDraw.Draw(image), side * (0.5 + 0.5j)
        for cell in map(Cell._make, product(area.rows, area.columns)):
            (fill, ink, symbol), alias, centre = (
                cell_swatch(area.maze, cell),
                self._aliases.get(cell, ""),
                self._centre(area, cell),
            )
            outline = fill if ink == PAPER else FAINT
            pen.rectangle(_points(centre - half, centre + half), alias_colour(alias) if alias else fill, outline, 2)
            for way in DIRECTIONS[4]:
                if letters := self._aliases.get(pose := Pose(*cell, way.name)):
                    outwards = side * complex(*way.offset[::-1])
                    corner, size = strip_of(pose, self._aliases, centre, side)
                    pen.rectangle(_points(corner, corner + size), alias_colour(letters), FAINT)
                    pen.text(_point(centre + outwards * (0.37 - 0.24j)), letters, INK, self._fine_font, anchor="mm")
            if area.maze[cell] is Tile.START:  # in a corner, where the agent does not cover it
                pen.text(_point(centre + side * (-0.45 + 0.45j)), symbol, ARROW, self._fine_font, anchor="ls")
                ink, symbol = INK, ""
            elif symbol and area.maze[cell] is Tile.PATH:
                pen.text(_point(centre - side * (0.45 + 0.44j)), symbol, ink, self._fine_font, anchor="lt")
                mark = dict(area.marks).get(cell, "")
                at = centre + side * (0.38j if cell.row else 0.1 - 0.36j)  # on the side from which no agent comes
                pen.text(_point(at), mark, ink, self._small_font, anchor="mm")
                symbol = ""
            if words := alias or symbol:
                place = _point(centre - half + side * (0.06 + 0.07j) if alias else centre)
                pen.text(place, words, ink, self._fine_font, anchor="lt" if alias else "mm")
        for one, other in area.maze.thin_walls:
            middle = (self._centre(area, one) + self._centre(area, other)) / 2
            along = side * (0.5j if one.row == other.row else 0.5)
            pen.line(_points(middle - along, middle + along), THIN_WALL, side // 12)
        return image

    def _blank_page(self, area: Map) -> Image.Image:
        page = Image.new("RGB", self._page, PAPER)
        pen, (left, top), gap = ImageDraw.Draw(page), self._corner, 0.3 * self._size
        for at, row in enumerate(area.rows):
            pen.text((left - gap, top + self._side * (at + 0.5)), str(row), MUTED, self._font, anchor="rm")
        for at, column in enumerate(area.columns):
            pen.text((left + self._side * (at + 0.5), top - gap), str(column), MUTED, self._font, anchor="ms")
        self._write(page, _MARGIN * self._size, self._heading)
        return page

    def _write(self, page: Image.Image, top: float, lines: Sequence[Words]) -> None:
        pen = ImageDraw.Draw(page)
        for at, (text, ink) in enumerate(lines):
            pen.text((page.width // 2, top + self._size * (_LINE * at + 1)), text, ink, self._font, anchor="ms")

    def _wrapped(self, paragraphs: Sequence[Words]) -> Iterator[Words]:
        for text, ink in paragraphs:
            yield from (Words(line, ink) for line in wrapped(text, self._font, self._room))


def _agent(pen: ImageDraw.ImageDraw, centre: complex, place: Place, side: int) -> None:
    """A dot or, with a heading, a pointer."""
    if isinstance(place, Pose):
        ahead = side * complex(*place.direction.offset[::-1])
        corners = (centre + ahead * each for each in (0.26, -0.19 + 0.19j, -0.09, -0.19 - 0.19j))
        pen.polygon(_points(*corners), INK, PAPER, round(side / 60))
    else:
        radius = 0.19 * side * (1 + 1j)
        pen.ellipse(_points(centre - radius, centre + radius), INK, PAPER, round(side / 30))


def _turn(pen: ImageDraw.ImageDraw, centre: complex, before: complex, after: complex, stroke: Stroke) -> None:
    """A quarter of a circle round the agent."""
    points = [centre + 0.33 * before * (after / before) ** (at / 10) for at in range(11)]
    for part in (points[:3], points[4:8]) if stroke.dashed else (points[:8],):
        pen.line(_points(*part), stroke.colour, round(abs(before) / 15), joint="curve")
    head = points[-1] - points[6]
    pen.polygon(_points(points[6] - 0.45j * head, points[-1], points[6] + 0.45j * head), stroke.colour)


def _points(*places: complex) -> list[tuple[float, float]]:
    return list(map(_point, places))


def _point(place: complex) -> tuple[float, float]:
    return place.real, place.imag
