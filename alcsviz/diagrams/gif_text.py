"""The type in an animation: its font, and its lines."""

from contextlib import suppress
from functools import lru_cache

from PIL import ImageFont

from alcs.errors import InputError
from alcsviz.diagrams.fonts import find_font
from alcsviz.text import legible

PIXELS = 96 / 72  # to a point: a GIF states no resolution, and programs assume this one
MOST_PIXELS = 400_000_000  # of all pictures, which bounds the memory
Font = ImageFont.FreeTypeFont


@lru_cache(maxsize=32)
def load_font(name: str | None, size: float) -> Font:
    """By default that of the diagrams or, where that is not installed, the one for symbols."""
    if name:
        return ImageFont.truetype(find_font(name).file, size)
    with suppress(InputError):
        return load_font("Arial", size)
    return symbol_font(size)


@lru_cache(maxsize=32)
def symbol_font(size: float) -> Font:
    """Matplotlib's own, which has the marks that most fonts lack."""
    from matplotlib import get_data_path

    return ImageFont.truetype(f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf", size)


@lru_cache(maxsize=1024)
def wrapped(text: str, font: Font, room: float) -> tuple[str, ...]:
    """A word is broken only if it is longer than a line."""
    lines = [""]
    for word in legible(text).split():
        if font.getlength(longer := f"{lines[-1]} {word}".strip()) <= room:
            lines[-1] = longer
            continue
        lines += [""] * bool(lines[-1])
        for part in [word] if font.getlength(word) <= room else word:
            lines += [""] * bool(lines[-1] and font.getlength(lines[-1] + part) > room)
            lines[-1] += part
    return tuple(lines)
