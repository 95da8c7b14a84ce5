"""The grid of a task that is given as tables, which serves only to draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from alcs.maze.grid import Cell, Grid

ROW, COLUMN = "row", "column"  # the first two attributes of such a task


@dataclass(frozen=True)
class TableGrid(Grid):
    """Its rows have a maze's symbols, with `F` for the goal and `H` for a hole or a cliff, and no `#`.

    The task's states are its cells in reading order. If the task has further attributes, each cell has one state for
    each *layer*, which is a combination of their values, and the state's name is a `Spot`.
    """

    rows: tuple[str, ...]
    thin_walls: frozenset[tuple[Cell, Cell]] = frozenset()
    labels: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    legend: Mapping[str, str] = field(default_factory=dict, hash=False)
    wrap = False
