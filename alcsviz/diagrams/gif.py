"""A series of pictures of one size as a GIF that plays over and over."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageColor

from alcsviz.diagrams.palette import INK, PAPER

_SHADES = (0.2, 0.4, 0.6, 0.8)  # for the smooth edges of letters and lines


class Still(NamedTuple):
    image: Image.Image
    seconds: float


def gif(stills: Iterable[Still], colours: Iterable[str], greyscale: bool = False) -> bytes:
    """`colours` are the flat ones, 28 or fewer if all are to have their shades.

    All pictures share one palette, so that nothing flickers and only what changes is stored.
    """
    flat = [ImageColor.getrgb(each) for each in dict.fromkeys((PAPER, INK, *colours))]
    shades = [
        tuple(round(own + share * (other - own)) for own, other in zip(colour, ground, strict=True))
        for ground in flat[:2]
        for colour in flat
        for share in _SHADES
    ]
    distinct = flat + [each for each in dict.fromkeys(shades) if all(_gap(each, colour) > 12 for colour in flat)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in distinct[:255] for channel in colour])
    images, milliseconds = [], []
    for image, seconds in stills:
        images.append(image.convert("L") if greyscale else image.quantize(palette=palette, dither=Image.Dither.NONE))
        milliseconds.append(round(1000 * seconds))
    images[0].save(file := io.BytesIO(), "GIF", save_all=True, append_images=images[1:], duration=milliseconds, loop=0)
    return file.getvalue()


def _gap(one: Iterable[int], other: Iterable[int]) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))
