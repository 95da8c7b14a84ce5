"""A maze walked on its grid, with none of the product's tables: what second implementations stand on."""

from itertools import product

_OFFSETS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def _around(maze, cell, count):
    for down, right in _OFFSETS[:: 8 // count]:
        row, column = cell[0] + down, cell[1] + right
        yield (row % maze.height, column % maze.width) if maze.wrap else (row, column)


def _symbol(maze, cell):
    row, column = cell
    return maze.rows[row][column] if 0 <= row < maze.height and 0 <= column < maze.width else "#"


def is_food(maze, cell):
    return _symbol(maze, cell) in "FG"


def seen(maze, cell):
    return "".join(_symbol(maze, each) for each in _around(maze, cell, maze.senses))


def reached(maze, cell):
    """By action."""
    return [cell if _symbol(maze, each) in "#Q" else each for each in _around(maze, cell, maze.moves)]


def starts(maze):
    cells = list(product(range(maze.height), range(maze.width)))
    found = [cell for cell in cells if is_food(maze, cell)]
    for cell in found:
        found += {each for each in reached(maze, cell) if each not in found}
    return sorted(cell for cell in found if not is_food(maze, cell))
