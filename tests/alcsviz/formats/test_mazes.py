from dataclasses import replace
from random import Random

import pandas as pd
import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.rows import MAX_SIDE, Rows
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.mazes import load_maze, maze_csv, maze_text
from alcsviz.formats.mazes.drafting import MAX_BYTES
from tests.alcsviz.formats.maze_styles import check_styles, check_typos, check_wrecks, parse_maze

ROWS = ("#####", "#..F#", "#.#..")
NOTES = "#..F#", "wrap", "It does not wrap", "[[0, 9]]", '=A1, "Zoë"; 迷路', "note: twice"
GRID = "#####\n#..F#\n#.#..\n"
NUMBERS = [[1, 1, 1, 1, 1], [1, 0, 0, 9, 1], [1, 0, 1, 0, 0]]


@pytest.mark.parametrize(
    ("text", "wrap"),
    [
        (GRID, False),
        ("wrap\n" + GRID, True),
        (GRID.replace("\n", " north side\n", 1), False),
        (GRID.replace("\n", "\n\n", 1), False),
        ("Small\nWRAP;;;;\n" + GRID, True),
        ("Small maze\n==========\n\n" + GRID + "\nDrawn on Monday", False),
        ("```\n" + GRID + "```", False),
        ('maze = """\n' + GRID + '"""', False),
        (GRID.replace("\n", "\r\r\n"), False),
        ("OOOOO\nO**FO\nO*O**\n\n", True),
        ("no wrap\nOOOOO\nO**FO\nO*O**", False),
        ("Woods1\nTTTTT\nT..FT\nT.T..", True),
        ("5\n3\n#####\n#..$#\n#.#..", False),
        ("11111\n10091\n10100", False),
        ("Small;;;;;\r\n;1,0;1,0;1,0;1,0;1,0\r\n;1;0;0;9;1\r\n;1;0;1;0;0\r\n;;;;;\r\n", False),
        ("1E+00 1 1 1 1\n1 0 0 9 1\n1 0 1 0 0", False),
        ("grid = np.array([\n [1,1,1,1,1],  # 0\n\n [1,0,0,9,1],  # 1\n [1,0,1,0,0]  # 2\n], dtype=int)", False),
        ("[1 1 1 1 1\n 1 0 0 9 1\n 1 0 1 0 0]", False),
        (pd.DataFrame(NUMBERS).to_csv(), False),
        (pd.DataFrame(NUMBERS).to_csv(index=False), False),
        (str(pd.DataFrame(NUMBERS)), False),
    ],
)
def test_one_maze_in_many_forms(text, wrap):
    assert parse_maze(text).layout == (ROWS, wrap, 8, 8)


def test_a_name_as_wide_as_the_grid_is_still_a_title():
    assert parse_maze("Woods100\n11111111\n10009001").rows == ("########", "#...F..#")


def test_second_kinds_of_wall_and_food_stay_apart():
    assert parse_maze("*OQ\nFG*") == Maze((".#Q", "FG."), wrap=True)


def test_a_moving_ai_map_has_no_food_and_does_not_wrap():
    assert parse_maze("type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n") == Maze(("####", "...."))


@pytest.mark.parametrize("wrap", [True, False])
@pytest.mark.parametrize("text", [GRID, "wrap\n" + GRID, "O*F", "warp\n" + GRID])
def test_the_flag_overrides_the_text(text, wrap):
    assert parse_maze(text, wrap=wrap).wrap is wrap


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("Dear reader, no maze", "no grid"),
        ("####\n#..F#\n#####", r"ragged at row 0, column 4 \(line 1\)"),
        ("Title\n#####\n#..F#\n######", r"ragged at row 2, column 5 \(line 4\)"),
        ("XXXXX\n#..F#\n#####", "'X' at row 0, column 0"),
        ("#abc#\n#..F#\n#####", "'a' at row 0, column 1"),
        ("#.2 .l.#\n#.....F#\n########", "row 0"),
        ("O O O\nO F *\n* l x", "'l' at row 2, column 1"),
        ("1,1,wall,1\n1,0,9,1\n1,1,1,1", "'wall' at row 0, column 2"),
        ("#####\n#A.B#\n#####", "'A' at row 1, column 1"),
        ("#####\n#.OF#\n#####", "'O' at row 1, column 2"),
        ("1,1,1\n1,,9\n1,1,1", "Empty cell at row 1, column 1"),
        ("1 1 1\n1 0.5 9", "'0.5' at row 1, column 1"),
        ("#####\n#  F#\n#  #\n#####", "ragged at row 2.* A space is a cell"),
        ("#####\n#.. F#\n#####", "ragged at row 1"),
        ("#####\n#..,F#\n#####", "A space or separator breaks the row"),
        (GRID + "\n" + GRID, "Line 4 is blank"),
        (GRID + "Another maze\n" + GRID, "Line 4, 'Another maze'"),
        ("warp\n" + GRID, "whether the maze wraps"),
        ("4\n5\n#####\n#..$#\n#.#..", "size as 4 × 5, but the grid has 3 rows and 5 columns"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n@@", "size as 3 × 2, but the grid has 2 rows"),
        ("[[1, 1], [0, 9],", "cut short"),
        ("[[1, 1],\n 1, 0],\n [0, 9]]", "between two rows, on line 2"),
        ("[[1, 1], [0, 9]]\n[[1, 1], [0, 9]]", "between two rows"),
        ("[[1 1 ... 1]\n [1 0 ... 9]]", "left out in printing"),
        ("PK\x03\x04\0\0", "not plain text"),
    ],
)
def test_what_is_faulty_or_ambiguous_is_refused_with_cause_and_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_maze(text)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Small maze, by Ann\n==========\nwrap\n" + GRID + "\nDrawn on Monday", "Small maze, by Ann\nDrawn on Monday"),
        ('"Note: a, ""b""",,,,\r\nnote: c;;;\r\n' + GRID, 'a, "b"\nc'),
        (f"My lecture\ngrid = np.array({NUMBERS},\n dtype=int)", "My lecture"),
        ('maze = """\n' + GRID + '"""', ""),
    ],
)
def test_the_words_around_a_grid_are_its_note(text, note):
    assert (parse_maze(text).rows, parse_maze(text).note) == (ROWS, note)


def test_the_size_limit():
    assert parse_maze("Title\n" + ("." * MAX_SIDE + "\n") * MAX_SIDE).height == MAX_SIDE
    header = "type octile\nheight 512\nwidth 512\nmap\n"
    for text in ".\n" * 257, "." * 257, ".\n" * 9999, "0," * 9999, "[0,1]," * 9999, header, " " * (MAX_BYTES + 1):
        with pytest.raises(InputError, match="limit"):
            parse_maze(text)


@pytest.mark.parametrize("write", [maze_text, maze_csv])
def test_what_we_write_reads_back(write):
    random = Random(0)
    mazes = list(map(builtin_maze, maze_names()))
    for _ in range(400):
        symbols, width = random.sample("#.FQGSH", random.randint(1, 5)), random.randint(1, 5)
        rows = ["".join(random.choices(symbols, k=width)) for _ in range(random.randint(1, 5))]
        note = "\n".join(random.choices(NOTES, k=random.randint(0, 3)))
        mazes.append(Maze(Rows(rows), random.random() < 0.5, note=note))
    for maze in mazes:
        assert parse_maze(write(maze)) == replace(maze, name="untitled")


@pytest.mark.parametrize("check", [check_styles, check_typos, check_wrecks])
def test_random_texts(check):
    for seed in range(100):
        check(Random(seed))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_named_after_itself(tmp_path, encoding):
    path = tmp_path / "Woods1.5.txt"
    path.write_text("Métivier\n" + GRID, encoding)
    note = "M\ufffdtivier" if encoding == "cp1252" else "Métivier"
    assert load_maze(str(path)) == Maze(ROWS, name="Woods1.5", note=note)


def test_built_in_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_maze("wOODS101.5") == builtin_maze("Woods101.5")
    assert not load_maze("woods1", wrap=False).wrap
    with pytest.raises(InputError, match="Did you mean Maze7"):
        load_maze("Mase7")
    with pytest.raises(InputError, match=r"Cannot read maze7\.txt"):
        load_maze("maze7.txt")
    (tmp_path / "maze7").write_text("#?#")
    with pytest.raises(InputError, match="maze7: Unknown symbol"):
        load_maze("maze7")
