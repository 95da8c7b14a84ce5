"""Random mazes, written as people and their programs write them, and what the reader owes to each."""

import io
import json
import pprint
import sys
from contextlib import suppress

import numpy as np

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcsviz.formats.mazes.draft import MazeOptions
from alcsviz.formats.mazes.drafting import draft_of

TITLES = [
    "Maze7",
    "Woods101.5",
    "My maze (second try)",
    "# drawn for the lecture",
    "Sutton (1990)",
    "迷路",
    "Lab 1, v2",
]


def parse_maze(text, wrap=None):
    return draft_of(text).read("untitled", MazeOptions(wrap)).maze


def random_maze(random, symbols="##...F"):
    """It holds a wall, a path and food, so that each notation can be told by its symbols."""
    height, width = random.randint(3, 12), random.randint(3, 45)
    cells = [*"#.F", *random.choices(symbols, k=height * width - 3)]
    random.shuffle(cells)
    return Maze(tuple("".join(cells[at : at + width]) for at in range(0, len(cells), width)))


def as_grid(maze, random):
    """A line a row, and whether that notation wraps."""
    symbols, wraps = random.choice(
        [("#.F", False), ("#.f", False), ("#.$", False), ("O*F", True), ("o.f", True), ("T.F", True), ("109", False)]
    )
    separator = random.choice(["", ",", ", ", ";", "\t", " ", "   "])
    cell = random.choice(["{}", '"{}"', *["{}.0", "{}."] * (symbols == "109")]) if separator else "{}"
    indent, end = random.choice(["", "    ", "\t"]), random.choice(["", "  ", separator])
    rows = [row.translate(str.maketrans("#.F", symbols)) for row in maze.rows]
    return [indent + separator.join(map(cell.format, row)) + end for row in rows], wraps


def as_code(maze, random):
    numbers = [[int("019"[".#F".index(symbol)]) for symbol in row] for row in maze.rows]
    np.savetxt(saved := io.StringIO(), numbers)
    with np.printoptions(threshold=sys.maxsize):
        return random.choice(
            [
                str(numbers),
                f"maze = {tuple(map(tuple, numbers))}",
                json.dumps(numbers, indent=2),
                json.dumps([list(row) for row in maze.rows]),
                pprint.pformat(list(maze.rows), width=random.choice([20, 2000])).replace("'\n '", ""),
                str(np.array(numbers, float)),
                repr(np.array(numbers, np.int8)),
                saved.getvalue(),
                f"int[][] grid = {str(numbers).replace('[', '{').replace(']', '}')};",
                f"M = [{'; '.join(' '.join(map(str, row)) for row in numbers)}];",
            ]
        )


def dressed(lines, random):
    title = [random.choice(TITLES)] * random.randint(0, 1) + [""] * random.randint(0, 1)
    newline = random.choice(["\n", "\r\n", "\r"])
    return newline.join([*title, *lines, *[""] * random.randint(0, 3)])


def check_styles(random):
    """However it is written, it reads the same."""
    maze = random_maze(random)
    for lines, wraps in as_grid(maze, random), (as_code(maze, random).splitlines(), False):
        text = dressed(lines, random)
        draft = draft_of(text)
        found = draft.interpret()
        if found.doubt:  # by chance, ones may look like corridors
            assert found.usual == {"1": Tile.WALL, "0": Tile.PATH, "9": Tile.FOOD}, text
        read = draft.read("", MazeOptions(legend=found.usual or {})).maze
        assert (read.rows, read.wrap) == (maze.rows, wraps), text


def check_typos(random):
    """A slip or two in one row is refused, or changes only that row. No row is ever dropped."""
    maze = random_maze(random)
    lines, _ = as_grid(maze, random)
    at = random.choice([0, len(lines) - 1, random.randrange(len(lines))])
    for _ in range(random.randint(1, 2)):
        place = random.randrange(len(lines[at]))
        lines[at] = lines[at][:place] + random.choice("xlIO0S2 ,#.-") + lines[at][place + random.randint(0, 1) :]
    text = dressed(lines, random)
    with suppress(InputError):
        rows = parse_maze(text).rows
        assert rows[:at] + rows[at + 1 :] == maze.rows[:at] + maze.rows[at + 1 :], text
        assert len(rows) == maze.height, text


def check_wrecks(random):
    """Whatever is cut, doubled or thrown in, the answer is a maze or an `InputError`."""
    maze = random_maze(random)
    header = random.choice(["", "", "wrap\n", "5\n3\n", "type octile\nheight 3\nwidth 4\nmap\n", ",0,1,2,3\n"])
    text = header + random.choice(["\n".join(as_grid(maze, random)[0]), as_code(maze, random)])
    for _ in range(random.randint(1, 6)):
        start, end = sorted(random.randint(0, len(text)) for _ in range(2))
        junk = "".join(random.choices("[](){},;\t\n\n \"'#.F019e-=:|ß²…\x0c\ud800", k=random.randint(0, 5)))
        text = text[:start] + random.choice([junk, text[start:end] * 2, junk + text[start:end]]) + text[end:]
    with suppress(InputError):
        assert parse_maze(text).height
