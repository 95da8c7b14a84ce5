"""Two animations as one, side by side and step by step."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image

from alcsviz.diagrams.gif import Still, gif
from alcsviz.diagrams.palette import PAPER


def paired(animations: Sequence[bytes]) -> bytes:
    """The one that ends first keeps its last picture."""
    used = Counter[tuple[int, ...]]()
    for still in _stills(animations):
        used.update({tuple(colour): count for count, colour in still.image.getcolors(1 << 16) or ()})  # type: ignore[arg-type]
    return gif(_stills(animations), (f"#{bytes(colour).hex()}" for colour, _ in used.most_common(253)))


def _stills(animations: Sequence[bytes]) -> Iterator[Still]:
    sides = [Image.open(io.BytesIO(each)) for each in animations]
    lengths = [int(getattr(each, "n_frames", 1)) for each in sides]
    size = sum(each.width for each in sides), max(each.height for each in sides)
    for at in range(max(lengths)):
        page, left, milliseconds = Image.new("RGB", size, PAPER), 0, 0
        for side, length in zip(sides, lengths, strict=True):
            side.seek(min(at, length - 1))
            page.paste(side.convert("RGB"), (left, 0))
            left += side.width
            if at < length - 1 or at == max(lengths) - 1:  # an early end does not hold up the other
                milliseconds = max(milliseconds, side.info["duration"])
        yield Still(page, milliseconds / 1000)
