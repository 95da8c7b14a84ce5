"""A maze walked on its grid, with none of the product's tables: what second implementations stand on.

A place is (row, column) or, with a heading, (row, column, facing).
"""

from itertools import product

_OFFSETS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
_FACINGS = "NESW"


def _around(maze, place, count):
    """Clockwise, from north or from ahead."""
    first = 2 * _FACINGS.index(place[2]) if maze.moves == "heading" else 0
    for down, right in (_OFFSETS[first:] + _OFFSETS[:first])[:: 8 // count]:
        row, column = place[0] + down, place[1] + right
        yield (row % maze.height, column % maze.width) if maze.wrap else (row, column)


def _symbol(maze, place):
    row, column = place[:2]
    return maze.rows[row][column] if 0 <= row < maze.height and 0 <= column < maze.width else "#"


def is_food(maze, place):
    return _symbol(maze, place) in "FG"


def is_pit(maze, place):
    return _symbol(maze, place) == "H"


def seen(maze, place):
    cells = [*_around(maze, place, maze.senses), *[place] * (maze.moves == "heading")]
    return "".join(_symbol(maze, each) for each in cells).replace("S", ".")


def reached(maze, place):
    """By action."""
    if maze.moves != "heading":
        return [place if _symbol(maze, each) in "#Q" else each for each in _around(maze, place, maze.moves)]
    row, column, facing = place
    ahead, turn = next(_around(maze, place, 4)), _FACINGS.index(facing)
    forward = place if _symbol(maze, ahead) in "#Q" else (*ahead, facing)
    return [forward, (row, column, _FACINGS[turn - 1]), (row, column, _FACINGS[(turn + 1) % 4])]


def _places(maze, symbols):
    axes = range(maze.height), range(maze.width), *[_FACINGS] * (maze.moves == "heading")
    return [place for place in product(*axes) if _symbol(maze, place) in symbols]


def distances(maze):
    """The fewest steps to food, for each place on a path that has a way there."""
    paths = {place: set(reached(maze, place)) for place in _places(maze, ".S")}
    found, ring, steps = {}, set(_places(maze, "FG")), 0
    while ring := {place for place, following in paths.items() if place not in found and following & ring}:
        steps += 1
        found |= dict.fromkeys(ring, steps)
    return found


def starts(maze):
    return [place for place in _places(maze, "S") or sorted(distances(maze)) if place[2:] in ((), ("N",))]


def met(maze):
    """The places in which an agent can come to decide."""
    found = starts(maze)
    for place in found:
        found += {each for each in reached(maze, place) if each not in found and _symbol(maze, each) in ".S"}
    return found
