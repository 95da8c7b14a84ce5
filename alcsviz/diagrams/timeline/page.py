"""The page of the animation: a heading, the maze with its panel, and a key."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from PIL import Image, ImageDraw

from alcs.errors import InputError
from alcs.explain.views.graph import Map
from alcs.maze.grid import Grid
from alcsviz.diagrams.gif_text import PIXELS
from alcsviz.diagrams.palette import FAINT, MUTED, PAPER
from alcsviz.diagrams.presentation import SMALLEST_TEXT, Presentation
from alcsviz.diagrams.timeline.cells import CellLook
from alcsviz.diagrams.timeline.key import Key
from alcsviz.diagrams.timeline.moments import Moment
from alcsviz.diagrams.timeline.panel import Panel
from alcsviz.diagrams.timeline.pen import Paragraph, Pen

_USUAL_POINTS, _POINTS_ON_A_SLIDE, _SHRINKING = 10.5, 13.0, (1, 0.88, 0.77)
_FEWEST_CELLS, _ENOUGH_CELLS = 3, 8  # across a part of a maze
# The rest are in multiples of the smallest text's size.
_USUAL_WIDTH, _WIDEST_PAGE, _MARGIN, _GAP = 56, 88, 1.2, 2.0
_GOOD_WIDTH, _GOOD_HEIGHT, _TALLEST_MAZE, _LEFT_RULER, _TOP_RULER = 42, 26, 52, 2.0, 1.4
_NARROWEST_PANEL, _PANEL, _WIDEST_PANEL = 10, 27, 36
_SMALLEST_CELL, _SMALLEST_WITH_HEADING, _LEGIBLE_CELL, _LARGEST_CELL = 2.0, 4.0, 3.0, 6.0
_GOOD_CELL, _SAMPLE, _INDENT = 1.7, 2.2, 2.6  # the first in multiples of the smallest cell; the others of a key


class Content(NamedTuple):
    moments: Sequence[Moment]
    unit: str
    mazes: Sequence[Grid]
    heading: str = ""
    keys: Sequence[Key] = ()
    notes: str = ""
    noun: str = "maze"


class _Layout(NamedTuple):
    """In pixels."""

    is_whole: bool
    comfort: float  # the side of a cell or, of a part, the cells across; as far as more is better
    is_beside: bool
    rows: int
    columns: int
    across: float  # the room for the cells
    down: float
    panel: Panel


def page_for(content: Content, presentation: Presentation) -> "Page":
    """Unless the text's size is given, it shrinks a little if a frame then holds the whole maze, or enough of it."""
    frame, sizes = presentation.frame, [presentation.font_size or _USUAL_POINTS]
    if frame and not presentation.font_size:
        usual = _POINTS_ON_A_SLIDE if frame.is_filled else min(max(frame.width / _USUAL_WIDTH, 8), 24)
        sizes = [max(usual * share, SMALLEST_TEXT) for share in _SHRINKING]
    pages = [Page(content, presentation, size) for size in sizes]
    best = max(pages, key=lambda page: page.merit)
    if not best.layouts:
        raise InputError(
            f"Text of {sizes[-1]:.3g} pt leaves no room for the {content.noun}. "
            "Choose a smaller font or a greater width."
        )
    return best


class Page:
    def __init__(self, content: Content, presentation: Presentation, points: float) -> None:
        frame, size = presentation.frame, points * PIXELS
        self._content, self._size, self._pen = content, size, Pen(presentation.font, size)
        self._width = round(frame.width * PIXELS if frame else self._own_width() * size)
        self._margin = round(_MARGIN * size)
        self._room = self._width - 2 * self._margin
        self._heading, self._notes = [Paragraph(content.heading, 1.35)], [Paragraph(content.notes, ink=MUTED)]
        self._top = self._margin + round(self._pen.height(self._heading, self._room) + 0.4 * size)
        self._key_places = list(self._placed(content.keys))
        self._key_height = max((bottom for *_, bottom in self._key_places), default=0.0)
        below = self._key_height + self._pen.height(self._notes, self._room)
        self._foot = round(below + size * bool(below)) + self._margin
        self._most = (frame.height * PIXELS if frame else inf) - self._top - self._foot  # for the maze and the panel
        self._is_filled = bool(frame and frame.is_filled)
        self.layouts = [each for is_beside in (True, False) if (each := self._laid_out(is_beside))]

    def _own_width(self) -> float:
        good = (min(_GOOD_CELL * _smallest_cell(maze) * maze.width, _GOOD_WIDTH) for maze in self._content.mazes)
        cells = max(*good, *(_smallest_cell(maze) * maze.width for maze in self._content.mazes))
        return min(max(cells + 2 * _MARGIN + _LEFT_RULER + _GAP + _PANEL + 1, _USUAL_WIDTH), _WIDEST_PAGE)

    def _placed(self, keys: Sequence[Key]) -> Iterator[tuple[float, float, float]]:
        """The left, the top and the bottom of each, in columns."""
        size, top, bottom = self._size, 0.0, 0.0
        widest = max((self._pen.font().getlength(key.meaning) for key in keys), default=0) + (_INDENT + 0.5) * size
        columns = max(int(self._room / widest), 1)
        for at, key in enumerate(keys):
            top = top if at % columns else bottom
            height = max(_SAMPLE * size, self._pen.height([Paragraph(key.meaning)], self._room - _INDENT * size))
            bottom = max(bottom, top + height + 0.35 * size)
            yield at % columns * self._room / columns, top, bottom

    def _laid_out(self, is_beside: bool) -> _Layout | None:
        size, mazes = self._size, self._content.mazes
        across, width = self._room - _LEFT_RULER * size, self._room
        down = min(self._most - _TOP_RULER * size, _TALLEST_MAZE * size)
        if is_beside:
            tall = min(down / size, _GOOD_HEIGHT)
            sides = (min(max(tall / each.height, _GOOD_CELL * _smallest_cell(each)), _LARGEST_CELL) for each in mazes)
            wanted = max(side * size * each.width for side, each in zip(sides, mazes, strict=True))
            across = min(wanted, across - (_GAP + _PANEL) * size)
            width = int(min(self._room - across - (_LEFT_RULER + _GAP) * size, _WIDEST_PANEL * size))
        if across <= 0 or width < _NARROWEST_PANEL * size:
            return None
        if (panel := Panel(self._pen, self._content.moments, self._content.unit, width)).height > self._most:
            return None
        if not is_beside:
            down = min(down, self._most - (_TOP_RULER + 1) * size - panel.height)
        least = round(size * max(map(_smallest_cell, mazes)))
        is_whole = all(each.height * least <= down and each.width * least <= across for each in mazes)
        if not is_whole:  # then fewer cells, which are easier to read
            least = int(max(least, min(_LEGIBLE_CELL * size, across / _ENOUGH_CELLS, down / _ENOUGH_CELLS)))
        rows, columns = int(down / least), int(across / least)
        if any(rows < min(_FEWEST_CELLS, each.height) or columns < min(_FEWEST_CELLS, each.width) for each in mazes):
            return None
        side = min(min(down / min(rows, each.height), across / min(columns, each.width)) for each in mazes)
        comfort = min(side, _LEGIBLE_CELL * size) if is_whole else min(rows, columns, _ENOUGH_CELLS)
        return _Layout(is_whole, comfort, is_beside, rows, columns, across, down, panel)

    @cached_property
    def _layout(self) -> _Layout:
        return max(self.layouts, key=lambda each: (each.is_whole, each.comfort, each.is_beside))

    @property
    def merit(self) -> float:
        """How much of the maze it shows, as far as that is worth smaller text."""
        return 0 if not self.layouts else inf if self._layout.is_whole else self._layout.comfort

    def shape(self, maze: Grid) -> tuple[int, int]:
        """The rows and the columns that a picture shows."""
        return min(self._layout.rows, maze.height), min(self._layout.columns, maze.width)

    @cached_property
    def _side(self) -> int:
        """Of a cell, in every maze."""
        rows, columns = map(max, zip(*map(self.shape, self._content.mazes), strict=True))
        return int(min(self._layout.down / rows, self._layout.across / columns, _LARGEST_CELL * self._size))

    @cached_property
    def _body(self) -> int:
        """The height of the maze and the panel."""
        maze = max(self._side * self.shape(each)[0] for each in self._content.mazes) + _TOP_RULER * self._size
        panel = self._layout.panel.height
        height = max(maze, panel) if self._layout.is_beside else maze + self._size + panel
        return int(self._most if self._is_filled else height)

    @property
    def pixels(self) -> tuple[int, int]:
        return self._width, self._top + self._body + self._foot

    def pictures(self, grids: Sequence[tuple[Map, Sequence[CellLook]]]) -> Iterator[Image.Image]:
        """One for each moment."""
        blank, panel = self._blank(), self._layout.panel
        if self._layout.is_beside:
            panel = Panel(self._pen, self._content.moments, self._content.unit, panel.width, self._body)
        for now, (area, looks) in enumerate(grids):
            self._draw_maze(page := blank.copy(), area, looks)
            panel.draw(page, self._width - self._margin - panel.width, self._top + self._body - panel.height, now)
            yield page

    def _blank(self) -> Image.Image:
        page, pen, size = Image.new("RGB", self.pixels, PAPER), self._pen, self._size
        top, side, room = self._top + self._body + size, round(_SAMPLE * size), self._room - _INDENT * size
        pen.write(page, self._margin, self._margin, self._heading, self._room)
        for key, (left, above, _) in zip(self._content.keys, self._key_places, strict=True):
            x, y, words = round(self._margin + left), round(top + above), [Paragraph(key.meaning, ink=MUTED)]
            page.paste(pen.cell(key.sample, side, 1 / _SAMPLE), (x, y))
            ImageDraw.Draw(page).rectangle((x, y, x + side, y + side), outline=FAINT)
            pen.write(page, x + _INDENT * size, y + max(side - pen.height(words, room) + size / 4, 0) / 2, words, room)
        pen.write(page, self._margin, top + self._key_height, self._notes, self._room)
        return page

    def _draw_maze(self, page: Image.Image, area: Map, looks: Sequence[CellLook]) -> None:
        size, side, layout = self._size, self._side, self._layout
        room = self._room - (layout.panel.width + _GAP * size) * layout.is_beside
        left = round(self._margin + (room + _LEFT_RULER * size - side * len(area.columns)) / 2)
        top = self._top + round(_TOP_RULER * size)
        text = max(size / side, 0.2 if area.maze.has_heading else 0.28)
        for at, look in enumerate(looks):
            row, column = divmod(at, len(area.columns))
            page.paste(self._pen.cell(look, side, text), (left + side * column, top + side * row))
        draw, font = ImageDraw.Draw(page), self._pen.font()
        for at, row in enumerate(area.rows):
            draw.text((left - 0.3 * size, top + side * (at + 0.5)), str(row), MUTED, font, anchor="rm")
        for at, column in enumerate(area.columns):
            draw.text((left + side * (at + 0.5), top - 0.35 * size), str(column), MUTED, font, anchor="ms")


def _smallest_cell(maze: Grid) -> float:
    return _SMALLEST_WITH_HEADING if maze.has_heading else _SMALLEST_CELL
