"""Shapes, cells and paragraphs on a Pillow image."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from alcs.explain.aliasing import MARKS
from alcsviz.diagrams.gif_text import Font, load_font, symbol_font, wrapped
from alcsviz.diagrams.palette import INK, PAPER
from alcsviz.diagrams.timeline.cells import CellLook
from alcsviz.diagrams.timeline.shapes import Shape, shapes_of

FINE = 3  # shapes are drawn so much larger and then reduced, as Pillow does not smooth them
LINE = 1.3  # as a share of the text's size
_SYMBOLS = "".join(MARKS.values()) + "↻"


class Paragraph(NamedTuple):
    text: str
    scale: float = 1.0  # of the smallest text
    ink: str = INK


class Pen:
    def __init__(self, font: str | None, size: float) -> None:
        """`size` is that of the smallest text, in pixels."""
        self._name, self.size = font, size
        self._cells: dict[tuple[CellLook, int, float], Image.Image] = {}

    def font(self, scale: float = 1.0) -> Font:
        return load_font(self._name, scale * self.size)

    def height(self, paragraphs: Iterable[Paragraph], room: float) -> float:
        return sum(
            self.size * scale * (LINE * len(wrapped(text, self.font(scale), room)) + 0.25)
            for text, scale, _ in paragraphs
            if text
        )

    def write(self, page: Image.Image, left: float, top: float, paragraphs: Sequence[Paragraph], room: float) -> None:
        draw = ImageDraw.Draw(page)
        for paragraph in (each for each in paragraphs if each.text):
            text, scale, ink = paragraph
            for at, line in enumerate(wrapped(text, self.font(scale), room)):
                place = round(left), round(top + self.size * scale * (LINE * at + 1))
                draw.text(place, line, ink, self.font(scale), anchor="ls")
            top += self.height([paragraph], room)

    def cell(self, look: CellLook, side: int, text: float) -> Image.Image:
        if (key := (look, side, text)) not in self._cells:
            image = Image.new("RGB", (side * FINE,) * 2, PAPER)
            self.draw(image, shapes_of(look, text), side * FINE)
            self._cells[key] = image.reduce(FINE)
        return self._cells[key]

    def draw(self, image: Image.Image, shapes: Iterable[Shape], scale: float) -> None:
        draw = ImageDraw.Draw(image)
        for places, colour, width, words in shapes:
            points = [(each.real * scale, each.imag * scale) for each in places]
            if words:
                self._centre(draw, points[0], words, colour, round(width * scale))
            elif width:
                draw.line(points, colour, max(round(width * scale), 1), joint="curve")
            else:
                draw.polygon(points, colour)

    def _centre(self, draw: ImageDraw.ImageDraw, middle: tuple[float, float], words: str, ink: str, size: int) -> None:
        """A symbol at the end comes from a font that has it."""
        letters = words.rstrip(_SYMBOLS)
        parts = (letters, load_font(self._name, size)), (words[len(letters) :], symbol_font(size))
        left = middle[0] - sum(font.getlength(part) for part, font in parts) / 2
        for part, font in parts:
            draw.text((left, middle[1] + 0.36 * size), part, ink, font, anchor="ls")
            left += font.getlength(part)
