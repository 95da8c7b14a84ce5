"""How a picture or a plot is set: alone or on a page, at what width, and in what type."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from alcs.errors import InputError

SMALLEST_TEXT, LARGEST_TEXT = 7.0, 36.0  # in points, as are all lengths here
_POINTS = {"pt": 1.0, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0}
_NARROWEST, _WIDEST = 30, 1000  # mm


class Frame(NamedTuple):
    """The room that a picture has in a paper or a talk. The picture gets exactly this width."""

    words: str  # what follows "in"
    width: float
    height: float = float("inf")  # the most
    is_filled: bool = False  # the picture gets this height too, and grows to fit it


FRAMES = {
    "column": Frame("a column (85 × 240 mm)", 85 * _POINTS["mm"], 240 * _POINTS["mm"]),
    "page": Frame("a page (170 × 240 mm)", 170 * _POINTS["mm"], 240 * _POINTS["mm"]),
    "slide": Frame("a 16:9 slide", 960, 540, is_filled=True),
}


def frame_of(width: str) -> Frame:
    """From a name in `FRAMES`, or a length such as "120 mm"."""
    text = str(width).strip().lower()
    if text in FRAMES:
        return FRAMES[text]
    found = re.fullmatch(r"(\d{1,5}(?:[.,]\d{1,6})?) *(pt|mm|cm|in)", text, re.ASCII)
    if not found:
        raise InputError(f"The width must be column, page, slide or a length such as 120mm, not '{text[:50]}'.")
    points = float(found[1].replace(",", ".")) * _POINTS[found[2]]
    if not _NARROWEST <= round(points / _POINTS["mm"], 6) <= _WIDEST:
        raise InputError(f"The width must be from 30 to 1,000 mm, not {text}.")
    return Frame(f"a width of {found[1]} {found[2]}", points)


@dataclass(frozen=True)
class Presentation:
    """It is false if it changes nothing."""

    figure: bool = False  # the drawing alone; the rest becomes its caption
    frame: Frame | None = None
    font: str | None = None
    font_size: float | None = None  # of the smallest text, as it comes out
    greyscale: bool = False

    def __post_init__(self) -> None:
        if self.font_size is not None and not SMALLEST_TEXT <= self.font_size <= LARGEST_TEXT:
            sizes = f"{SMALLEST_TEXT:g} to {LARGEST_TEXT:g} pt"
            raise InputError(f"The font size must be from {sizes}, not {self.font_size:g}.")

    def __bool__(self) -> bool:
        return self != Presentation()

    @classmethod
    def of(
        cls, figure: bool, width: str | None, font: str | None, font_size: float | None, greyscale: bool
    ) -> "Presentation":
        """From the options as users give them."""
        frame = None if width is None else frame_of(width)
        return cls(figure, frame, (font or "").strip() or None, font_size, greyscale)


USUAL = Presentation()
