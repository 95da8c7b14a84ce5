"""The strips along a cell's sides. Each stands for the agent that faces that side, and points nowhere."""

from collections.abc import Container
from typing import NamedTuple

from alcs.maze.grid import Pose
from alcs.maze.senses import DIRECTIONS

DEPTH = 0.28  # as a share of the cell's side


class Strip(NamedTuple):
    corner: complex  # the top left one
    size: complex


def strip_of(pose: Pose, marked: Container[object], centre: complex, side: float) -> Strip:
    """It leaves a corner to the next side clockwise if that pose is `marked` too, so that no two overlap."""
    ways = DIRECTIONS[4]
    following = Pose(*pose.cell, ways[(ways.index(pose.direction) + 1) % len(ways)].name)
    outwards, end = side * complex(*pose.direction.offset[::-1]), 0.5 - DEPTH * (following in marked)
    outer, inner = centre + outwards * (0.5 - 0.5j), centre + outwards * complex(0.5 - DEPTH, end)
    size = complex(abs((outer - inner).real), abs((outer - inner).imag))
    return Strip((outer + inner - size) / 2, size)
