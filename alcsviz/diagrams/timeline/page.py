"""The page of the animation: a heading, the maze with the moment beside or below it, and a key."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from alcs.errors import InputError
from alcs.explain.views.graph import Map
from alcs.maze.grid import Maze
from alcs.maze.senses import HEADING
from alcsviz.diagrams.gif_text import PIXELS
from alcsviz.diagrams.palette import ACCENT, FAINT, INK, MUTED, PAPER
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.timeline.cells import CellLook
from alcsviz.diagrams.timeline.curve import Curve
from alcsviz.diagrams.timeline.key import Key
from alcsviz.diagrams.timeline.moments import Moment
from alcsviz.diagrams.timeline.pen import Paragraph, Pen
from alcsviz.diagrams.timeline.shapes import EVENT

EVENT_TINT = "#fdf1d6"
# All in multiples of the smallest text's size
_USUAL_WIDTH, _WIDEST, _GOOD_WIDTH, _TALLEST_MAZE = 56, 88, 42, 52
_MARGIN, _RULER, _GAP, _SAMPLE = 1.2, 2.0, 2.0, 2.2
_PANEL, _WIDEST_PANEL = 27, 36
_SMALLEST_CELL, _SMALLEST_WITH_SIDES, _GOOD_CELL, _LARGEST_CELL = 2.0, 4.0, 3.6, 6.0
_CELL_OF_A_PART, _BODY = 3.0, 1.2
_FEWEST_CELLS, _GOOD_PART = 3, 8  # across a part of a maze


class Layout(NamedTuple):
    """In pixels. It sorts by how well it shows the maze."""

    is_whole: bool
    comfort: float  # the side of a cell or, of a part, the cells across; as far as more is better
    is_beside: bool
    rows: int
    columns: int
    across: float  # the room for the cells
    down: float
    panel: int  # its width


class Page:
    """It has room for the longest words of any moment, and for every maze, so that nothing jumps."""

    def __init__(self, moments: Sequence[Moment], mazes: Sequence[Maze], unit: str, presentation: Presentation) -> None:
        frame, self._frame, self._moments, self._mazes, self._unit = (
            presentation.frame,
            presentation.frame,
            moments,
            mazes,
            unit,
        )
        usual = 10.5 if frame is None else 13.0 if frame.is_filled else min(max(frame.width / _USUAL_WIDTH, 8), 24)
        self._size = size = (presentation.font_size or usual) * PIXELS
        self._pen = Pen(presentation.font, size)
        cells = max(min(maze.width * _GOOD_CELL * (1 + 0.5 * (maze.moves == HEADING)), _GOOD_WIDTH) for maze in mazes)
        cells = max(cells, *(self._least_side(maze) * maze.width / size for maze in mazes))
        wanted = cells + 2 * _MARGIN + _RULER + _GAP + _PANEL
        self._width = round(frame.width * PIXELS if frame else min(max(wanted + 1, _USUAL_WIDTH), _WIDEST) * size)
        self._margin = round(_MARGIN * size)
        self._room = self._width - 2 * self._margin

    def _least_side(self, maze: Maze) -> int:
        return round(self._size * (_SMALLEST_WITH_SIDES if maze.moves == HEADING else _SMALLEST_CELL))

    def arrange(self, heading: Sequence[Paragraph], keys: Sequence[Key], notes: Sequence[Paragraph]) -> None:
        """It comes before all else, and may be repeated."""
        pen, frame, size = self._pen, self._frame, self._size
        self._top = self._margin + round(pen.height(heading, self._room) + 0.4 * size * bool(heading))
        places = list(self._key_places(keys))
        legend = max((bottom for *_, bottom in places), default=0.0)
        foot = round(legend + pen.height(notes, self._room) + size * bool(keys or notes)) + self._margin
        most = (frame.height * PIXELS if frame else float("inf")) - self._top - foot
        layouts = [each for is_beside in (True, False) if (each := self._layout(is_beside, most))]
        if not layouts:
            raise InputError(
                f"Text of {size / PIXELS:g} pt leaves no room for the maze. Choose a smaller font or a greater width."
            )
        layout = self._chosen = max(layouts)
        tallest = max(self._side(maze) * self.shape(maze)[0] for maze in self._mazes) + round(_RULER * size * 0.7)
        panel = self._panel_height(layout.panel)
        body = max(tallest, panel) if layout.is_beside else tallest + round(size) + panel
        if frame and frame.is_filled:
            body = int(most)
        self._curve = Curve(pen, self._moments, self._unit, layout.panel, (body - panel) * layout.is_beside)
        self._panel_top = self._top if layout.is_beside else self._top + body - panel
        self._bottom = self._top + body
        self.blank = Image.new("RGB", (self._width, self._bottom + foot), PAPER)
        pen.write(self.blank, self._margin, self._margin, heading, self._room)
        top = self._bottom + size
        for key, (left, above, _) in zip(keys, places, strict=True):
            side = round(_SAMPLE * size)
            corner = round(self._margin + left), round(top + above)
            self.blank.paste(pen.cell(key.sample, side, 0.45), corner)
            ImageDraw.Draw(self.blank).rectangle((*corner, corner[0] + side, corner[1] + side), outline=FAINT)
            words, room = [Paragraph(key.meaning, ink=MUTED)], self._room - side - 0.4 * size
            drop = max(side - pen.height(words, room) + 0.25 * size, 0) / 2
            pen.write(self.blank, self._margin + left + side + 0.4 * size, top + above + drop, words, room)
        pen.write(self.blank, self._margin, top + legend, notes, self._room)

    def _key_places(self, keys: Sequence[Key]) -> Iterator[tuple[float, float, float]]:
        """The left, the top and the bottom of each, in columns."""
        size, top, bottom = self._size, 0.0, 0.0
        indent = round(_SAMPLE * size) + 0.4 * size
        widest = indent + max((self._pen.font().getlength(key.meaning) for key in keys), default=0) + 0.5 * size
        columns = max(int(self._room / widest), 1)
        for at, key in enumerate(keys):
            top = top if at % columns else bottom
            height = max(_SAMPLE * size, self._pen.height([Paragraph(key.meaning)], self._room - indent))
            bottom = max(bottom, top + height + 0.35 * size)
            yield at % columns * self._room / columns, top, bottom

    def _layout(self, is_beside: bool, most: float) -> Layout | None:
        size, mazes = self._size, self._mazes
        across, panel = self._room - _RULER * size, self._room
        down = min(most - _RULER * size * 0.7, _TALLEST_MAZE * size)
        if is_beside:
            wanted = max(
                each.width
                * min(_LARGEST_CELL * size, max(min(down, 26 * size) / each.height, 1.7 * self._least_side(each)))
                for each in mazes
            )
            across = min(wanted, across - (_GAP + _PANEL) * size)
            panel = int(min(self._room - across - (_RULER + _GAP) * size, _WIDEST_PANEL * size))
        if across <= 0 or panel < 10 * size or (height := self._panel_height(panel)) > most:
            return None
        if not is_beside:
            down = min(down, most - _RULER * size * 0.7 - height - size)
        least = max(map(self._least_side, mazes))
        is_whole = all(each.height * least <= down and each.width * least <= across for each in mazes)
        if not is_whole:  # then fewer cells that are easier to read
            least = int(max(least, min(_CELL_OF_A_PART * size, across / _GOOD_PART, down / _GOOD_PART)))
        rows, columns = int(down / least), int(across / least)
        if any(rows < min(_FEWEST_CELLS, each.height) or columns < min(_FEWEST_CELLS, each.width) for each in mazes):
            return None
        side = min(min(down / min(rows, each.height), across / min(columns, each.width)) for each in mazes)
        comfort = min(side, _CELL_OF_A_PART * size) if is_whole else min(rows, columns, _GOOD_PART)
        return Layout(is_whole, comfort, is_beside, rows, columns, across, down, panel)

    def shape(self, maze: Maze) -> tuple[int, int]:
        """The rows and the columns that a picture shows."""
        return min(self._chosen.rows, maze.height), min(self._chosen.columns, maze.width)

    def _side(self, maze: Maze) -> int:
        rows, columns = self.shape(maze)
        return int(min(self._chosen.down / rows, self._chosen.across / columns, _LARGEST_CELL * self._size))

    def _facts(self, moment: Moment) -> list[Paragraph]:
        return [Paragraph(moment.title, 1.7), Paragraph(moment.stage), Paragraph(moment.phase_words, ink=MUTED)]

    def _heights(self, room: int) -> list[float]:
        """Of the facts, the score and the events."""
        pen, moments = self._pen, self._moments
        return [
            max(pen.height(self._facts(each), room) for each in moments) + 0.3 * self._size,
            max(pen.height([Paragraph(each.score, _BODY)], room) for each in moments) + 0.4 * self._size,
            max(
                pen.height(_events(each), room - 1.4 * self._size) + 1.4 * self._size * bool(each.events)
                for each in moments
            ),
        ]

    def _panel_height(self, room: int) -> int:
        return round(sum(self._heights(room)) + Curve(self._pen, self._moments, self._unit, room).height)

    def pictures(self, grids: Sequence[tuple[Map, Sequence[CellLook]]]) -> Iterator[Image.Image]:
        """One for each moment. An event's words stay, paler, until the next."""
        pen, size, room = self._pen, self._size, self._chosen.panel
        left, (facts, score, _) = self._width - self._margin - room, self._heights(room)
        latest = None
        for now, (moment, (area, looks)) in enumerate(zip(self._moments, grids, strict=True)):
            page = self.blank.copy()
            self._draw_maze(page, area, looks)
            pen.write(page, left, self._panel_top, self._facts(moment), room)
            pen.write(page, left, self._panel_top + facts, [Paragraph(moment.score, _BODY, ACCENT)], room)
            latest = moment if moment.events else latest if latest and latest.stage == moment.stage else None
            if latest:
                top, words = self._panel_top + facts + score, _events(latest, latest is moment)
                bottom, draw = top + pen.height(words, room - 1.4 * size) + 0.6 * size, ImageDraw.Draw(page)
                draw.rectangle((left, top, left + room, bottom), EVENT_TINT if latest is moment else PAPER)
                draw.rectangle((left, top, left + 0.25 * size, bottom), EVENT if latest is moment else FAINT)
                pen.write(page, left + size, top + 0.4 * size, words, room - 1.4 * size)
            page.paste(self._curve.picture(now), (left, self._bottom - self._curve.height))
            yield page

    def _draw_maze(self, page: Image.Image, area: Map, looks: Sequence[CellLook]) -> None:
        size, side, layout = self._size, self._side(area.maze), self._chosen
        room = self._room - (layout.panel + _GAP * size) * layout.is_beside
        left = round(self._margin + (room + _RULER * size - side * len(area.columns)) / 2)
        top, text = (
            self._top + round(_RULER * size * 0.7),
            max(size / side, 0.2 if area.maze.moves == HEADING else 0.28),
        )
        for at, look in enumerate(looks):
            row, column = divmod(at, len(area.columns))
            page.paste(self._pen.cell(look, side, text), (left + side * column, top + side * row))
        draw, font = ImageDraw.Draw(page), self._pen.font()
        for at, row in enumerate(area.rows):
            draw.text((left - 0.3 * size, top + side * (at + 0.5)), str(row), MUTED, font, anchor="rm")
        for at, column in enumerate(area.columns):
            draw.text((left + side * (at + 0.5), top - 0.35 * size), str(column), MUTED, font, anchor="ms")


def _events(moment: Moment, is_new: bool = False) -> list[Paragraph]:
    if not moment.events:
        return []
    return [
        Paragraph(moment.when, ink=INK if is_new else MUTED),
        Paragraph(" ".join(moment.events), _BODY, INK if is_new else MUTED),
    ]
