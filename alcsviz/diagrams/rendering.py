"""From a view's graph to the bytes of a picture."""

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from alcs.errors import InputError, pick
from alcsviz.diagrams.presentation import USUAL, Presentation
from alcsviz.diagrams.process import engine

if TYPE_CHECKING:
    from alcs.explain.views.graph import Graph

FORMATS = ("dot", "svg", "png", "pdf")
TIME_LIMIT = 30.0


class Cancelled(Exception):
    """The caller no longer wants the picture."""


def render(
    graph: "Graph",
    format: str,
    presentation: Presentation = USUAL,
    *,
    time_limit: float = TIME_LIMIT,
    cancelled: Callable[[], bool] = lambda: False,
) -> bytes:
    """The picture in one of `FORMATS`. Raises `Cancelled` as soon as `cancelled()`, which is polled, is true."""
    from alcsviz.diagrams.dot import illustrated_dot
    from alcsviz.diagrams.plain_page import plain_page

    format = pick("picture format", format, FORMATS)
    deadline = time.monotonic() + time_limit

    def check() -> None:
        if cancelled():
            raise Cancelled
        if time.monotonic() > deadline:
            raise InputError(
                f"The {graph.view} view was not laid out within {time_limit:g} seconds. "
                "Show less of it: the top few rules, one cell, or the minimal set."
            )

    with engine() as graphviz:

        def arrange(sources: Iterable[str]) -> list[str]:
            return graphviz.draw("\0".join(sources), "plain", time_limit, check).decode().split("\0")

        if graph.form.is_plain:
            source = plain_page(graph, arrange, presentation, is_source=format == "dot")
        else:
            source = illustrated_dot(graph, arrange, presentation)
        return source.encode() if format == "dot" else graphviz.draw(source, format, time_limit, check)
