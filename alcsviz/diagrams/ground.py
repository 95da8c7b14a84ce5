"""The ground that a picture is drawn on: paper, or the window's dark theme.

On the dark ground the page, the cards, and the writing and lines on them change. A maze's cells and a glyph's squares
keep their colours, as does all that lies on them, so that they match the maze and the table beside the picture.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from alcsviz.diagrams.palette import ON_DARK

_IS_DARK = ContextVar("is_dark", default=False)


@contextmanager
def ground(*, dark: bool) -> Iterator[None]:
    """For all that is drawn meanwhile."""
    token = _IS_DARK.set(dark)
    try:
        yield
    finally:
        _IS_DARK.reset(token)


def is_dark() -> bool:
    return _IS_DARK.get()


def shade(colour: str) -> str:
    """What stands for a colour of the palette on the present ground."""
    return ON_DARK.get(colour, colour) if is_dark() else colour
