"""The agent in its task, as Gymnasium wants it rendered."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from alcs.explain.views.graph import POINTERS
from alcs.maze.grid import Cell
from alcs.task.task import Task
from alcsviz.diagrams.palette import ARROW, FAINT, INK, TILE_SWATCHES

_LARGEST, _SMALLEST, _ACROSS = 48, 4, 1024  # pixels: a cell's side, and what the picture should not pass
_AGENT = "●"


def as_text(task: Task, state: int) -> str:
    """The rows with the agent on them, and what it would see without noise."""
    place, grid = task.world.states[state], task.grid
    rows = [list(row) for row in grid.rows] if grid else []
    if grid:
        rows[place.row][place.column] = POINTERS[place.facing] if grid.has_heading else _AGENT
    sight = task.base.domain.condition_words(task.world.perception(state) & ~task.domain.coins)
    return "".join(f"{line}\n" for line in (*map("".join, rows), f"In {task.domain.state_words(place)}: {sight}."))


def as_picture(task: Task, state: int) -> NDArray[np.uint8]:
    grid, place = task.grid, task.world.states[state]
    assert grid
    side = max(_SMALLEST, min(_LARGEST, _ACROSS // max(grid.height, grid.width)))
    image = Image.new("RGB", (side * grid.width, side * grid.height))
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(side / 2)

    def middle(cell: Cell) -> tuple[float, float]:
        return side * (cell.column + 0.5), side * (cell.row + 0.5)

    for cell in (Cell(row, column) for row in range(grid.height) for column in range(grid.width)):
        (fill, ink, symbol), (x, y) = TILE_SWATCHES[grid[cell]], middle(cell)
        pen.rectangle((x - side / 2, y - side / 2, x + side / 2, y + side / 2), fill, FAINT if side > 8 else None)
        if symbol := grid.labels.get(cell, symbol):
            pen.text((x, y), symbol, ink, font, anchor="mm")
    for one, other in grid.thin_walls:
        x, y = np.mean([middle(one), middle(other)], axis=0)
        across, down = (side / 2, 0.0) if one.column == other.column else (0.0, side / 2)
        pen.line((x - across, y - down, x + across, y + down), INK, max(side // 10, 1))
    corners, turn = (3, -45 * place.direction) if grid.has_heading else (24, 0)
    pen.regular_polygon((*middle(place.cell), side / 3), corners, turn, ARROW)
    return np.array(image)
