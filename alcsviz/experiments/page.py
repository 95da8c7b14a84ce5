"""`summary.html`: one file that holds an experiment's tables, plots and data, and needs no script."""

import base64
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from alcs.maze.grid import Maze
from alcs.release import RELEASE
from alcsviz.diagrams import palette
from alcsviz.diagrams.maze_picture import maze_svg
from alcsviz.experiments.charts import MAX_MAZES
from alcsviz.experiments.findings import Findings, Table
from alcsviz.formats.library import full_title
from alcsviz_resources import FOLDER

if TYPE_CHECKING:
    from jinja2 import Template

MOST_ATTACHED = 2 * 2**20  # bytes of each file; a larger one is only linked
_MOST_FIGURES, _FIGURES_A_PART = 8, 6  # columns: a table with more is shown in parts, which fit a screen and a sheet
_PIXELS = 4 / 3  # to a point
_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain", "svg": "image/svg+xml"}


class Picture(NamedTuple):
    svg: bytes
    narrow: bytes | None = None  # laid out again for a phone

    @property
    def width(self) -> int:
        found = re.search(rb'<svg\b[^>]*?\swidth="([\d.]+)(pt)?', self.svg)
        assert found
        return round(float(found[1]) * (_PIXELS if found[2] else 1))


def page(findings: Findings, pictures: Mapping[str, Picture], files: Mapping[str, bytes]) -> str:
    """The pictures are by their plots' names, and the files are offered for download."""
    return _template().render(
        findings=findings,
        pictures=pictures,
        files=files,
        mazes=_drawn(findings.repeat.mazes if findings.repeat else []),
        most_attached=MOST_ATTACHED,
        address=_address,
        parts=_parts,
        palette=palette,
        release=RELEASE,
    )


@cache
def _template() -> "Template":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(FOLDER / "experiment")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return templates.get_template("summary.html")


def _drawn(mazes: Sequence[Maze]) -> dict[str, Picture]:
    pictures = {full_title(maze): Picture(maze_svg(maze)) for maze in mazes[:MAX_MAZES]}
    return {title: picture for title, picture in pictures.items() if len(picture.svg) <= MOST_ATTACHED}


def _address(name: str, data: bytes) -> str:
    return f"data:{_TYPES[name.rpartition('.')[2]]};charset=utf-8;base64,{base64.b64encode(data).decode()}"


def _unbroken(figure: str) -> str:
    """So that a line, on paper, does not end between a number and its sign."""
    return re.sub(r"(?<=[±≥<]) | (?=±)", "\N{NO-BREAK SPACE}", figure)


def _parts(table: Table) -> Iterator[tuple[Sequence[str], list[Sequence[str]]]]:
    """Each part's header and rows, which all begin with the columns of words."""
    labels, figures = table.labels, len(table.header) - table.labels
    count = 1 if figures <= _MOST_FIGURES else -(-figures // _FIGURES_A_PART)
    for part in range(count):
        these = slice(labels + part * figures // count, labels + (part + 1) * figures // count)
        header, *rows = ([*row[:labels], *map(_unbroken, row[these])] for row in (table.header, *table.rows))
        yield header, list(rows)
