import pickle
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows

ROWS = ("#####", "#..F#", "#.###")
NUMBERS = [[1, 1, 1, 1, 1], [1, 0, 0, 9, 1], [1, 0, 1, 1, 1]]


@pytest.mark.parametrize(
    "given",
    [
        "#####\n#..F#\n#.###",
        "\r\n    #####\r\n    #..F#\r\n    #.###\r\n    ",
        "#####\n#  E#\n# ###",
        list(ROWS),
        [list(row) for row in ROWS],
        (row for row in ROWS),
        NUMBERS,
        np.array(NUMBERS),
        np.array(NUMBERS, np.float32),
        list(np.array(NUMBERS, np.uint8)),
        [list(row) for row in np.array(NUMBERS)],
        np.array(ROWS),
        np.array([list(row) for row in ROWS]),
        np.asarray(ROWS, "c"),
        pd.DataFrame(NUMBERS),
    ],
)
def test_a_maze_is_made_of_text_lists_or_an_array(given):
    maze = Maze(given)
    assert maze.rows == ROWS
    assert {type(row) for row in maze.rows} == {str}
    assert {maze, pickle.loads(pickle.dumps(maze))} == {Maze(ROWS)}


def test_one_line_is_one_row():
    assert Maze("#..F#").rows == ("#..F#",)


def test_a_legend_gives_the_meanings():
    swapped = np.array([[0, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 0]])
    for legend in "0=wall,1=path,2=food", {0: "wall", 1.0: "Path", np.int64(2): "goal"}:
        assert Maze(swapped, legend=legend).rows == ("####", "#.F#", "####")
    assert Maze(np.array([[True, False]]), legend={True: "food", False: "path"}).rows == ("F.",)


def test_frozen_lake_is_read_as_such_but_a_drawn_maze_stays_as_it_is():
    assert Maze(["SFF", "FHG"]).rows == ("S..", ".HF")
    assert Maze("SHF").rows == ("SHF",)
    assert replace(Maze(Rows(["SFG"])), name="drawn").rows == ("SFG",)


@pytest.mark.parametrize(
    ("given", "legend", "cause"),
    [
        ([[0, 0, 0, 0], [0, 1, 9, 0], [0, 0, 0, 0]], None, "border of paths(?s:.*)0=wall,1=path,9=food"),
        (["*****", "*OOF*"], None, "Unknown symbol"),
        ([1, 0, 9], None, "needs rows"),
        (None, None, "needs rows"),
        ({"maze": ROWS}, None, "needs rows"),
        (np.zeros((2, 2, 2)), None, "two dimensions"),
        (np.zeros((300, 3)), None, "limit is 256"),
        (np.zeros((0, 0)), None, "empty"),
        ("", None, "empty"),
        ([[1, 1], [9]], None, "ragged at row 1"),
        (np.arange(25).reshape(5, 5), None, "25 different symbols"),
        (ROWS, "F=fod", "Did you mean food"),
        (ROWS, "F:food", "SYMBOL=MEANING"),
        (ROWS, "F=food,F=pit", "two meanings"),
        (ROWS, ["F"], "A legend is text"),
    ],
)
def test_what_makes_no_maze_is_refused(given, legend, cause):
    with pytest.raises(InputError, match=cause):
        Maze(given, legend=legend)
