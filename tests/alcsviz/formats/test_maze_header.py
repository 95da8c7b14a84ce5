from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.formats.mazes import load_maze, maze_csv, maze_text
from tests.alcs.explain.agents import COUNTS
from tests.alcsviz.formats.maze_styles import parse_maze

MAZE = Maze(("#####", "#..F#", "#.#.."))
GRIDS = "#####\n#..F#\n#.#..\n", "#,#,#,#,#\n#,.,.,F,#\n#,.,#,.,.\n", "1;1;1;1;1\n1;0;0;9;1\n1;0;1;0;0\n"


@pytest.mark.parametrize(
    ("header", "said"),
    [
        ("moves 4", {"moves": 4}),
        ("senses 4", {"senses": 4}),
        ("moves 8\nsenses 8", {}),
        ("moves 4\n\nSENSES  4\nmoves four", {"moves": 4, "senses": 4}),
        ("Moves: 4.", {"moves": 4}),
        ("# moves=8, senses=4", {"senses": 4}),
        ("Moves: heading", {"moves": "heading"}),
        ("moves 4, wrap: yes", {"moves": 4, "wrap": True}),
        ("No diagonal moves", {"moves": 4}),
        ("Moves: up, down, left, right", {"moves": 4}),
        ("4 moves", {"moves": 4}),
        ("Four moves and four senses", {"moves": 4, "senses": 4}),
        ("moves 4;;;;", {"moves": 4}),
        ('"moves 4",,,,', {"moves": 4}),
        ("moves,4.00,,,\nsenses;4,0;;;", {"moves": 4, "senses": 4}),
        ("moves\t4", {"moves": 4}),
        ("wrap\nmoves 4", {"moves": 4, "wrap": True}),
        ("moves 4 wrap", {"moves": 4, "wrap": True}),
        ("senses 4, no wrap", {"senses": 4}),
        ("Small maze\nmoves 4\nnote: by Ann", {"moves": 4, "note": "Small maze\nby Ann"}),
        ("note: moves 4", {"note": "moves 4"}),
        ('"note: small, moves 6",,,,', {"note": "small, moves 6"}),
        ("Solved in 4 moves", {"note": "Solved in 4 moves"}),
        ("The agent moves 4 times", {"note": "The agent moves 4 times"}),
    ],
)
def test_a_header_as_people_type_it_and_spreadsheets_save_it(header, said):
    for grid in GRIDS:
        for ending in "\n", "\r\n":
            assert parse_maze(f"{header}\n{grid}".replace("\n", ending)) == replace(MAZE, **said)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("moves 6", "Line 1 gives 6 as the number of moves, which must be 8 or 4"),
        ("Small maze\nsenses;0;;;", "Line 2 gives 0 as the number of senses"),
        ("senses heading", "gives heading as the number of senses"),
        ("moves 4\nwrap\nmoves 8", "Line 3 gives 8 moves, but 4 were given before"),
        ("senses 8, senses 4", "Line 1 gives 4 senses, but 8 were given before"),
        ("moves 4.5", "Line 1, 'moves 4.5', leaves the moves or the senses open"),
        ("moves 4  # no diagonals", "on a line of its own"),
        ("Small maze (senses: 4)", "on a line of its own"),
        ("mvoes 4", "Line 1, .* leaves the moves or the senses open"),
        ("actions: 4", "Line 1, .* leaves the moves or the senses open"),
        ("moves N E S W", "Line 1, .* leaves the moves or the senses open"),
        ("moves for", "Line 1, .* leaves the moves or the senses open"),
        ("moves 4\n###", r"ragged at row 0, column 3 \(line 2\)"),
    ],
)
def test_a_wrong_or_doubtful_header_is_refused_with_cause_and_line(header, cause):
    with pytest.raises(InputError, match=cause):
        parse_maze(f"{header}\n{GRIDS[0]}")


@pytest.mark.parametrize("write", [maze_text, maze_csv])
@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_what_we_write_reads_back_and_names_only_the_unusual(write, moves, senses):
    for wrap, note in (False, ""), (True, 'moves 8\n"a", senses 6'):
        maze = replace(MAZE, wrap=wrap, note=note, moves=moves, senses=senses)
        assert parse_maze(write(maze)) == maze
        counts = [line for line in write(maze).splitlines() if line.startswith(("moves", "senses"))]
        assert counts == ["moves 4"] * (moves == 4) + ["senses 4"] * (senses == 4)


def test_an_option_overrides_only_its_own_line(tmp_path):
    (path := tmp_path / "untitled.txt").write_text(f"moves 4\nsenses 4\n{GRIDS[0]}")
    assert load_maze(path, moves=8) == replace(MAZE, senses=4)
    assert load_maze(path, senses=8) == replace(MAZE, moves=4)
