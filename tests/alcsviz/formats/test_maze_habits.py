"""Mazes as tutorials, course work and other tools write them."""

import csv
import io
import json
import re
import shlex
from itertools import cycle

import pytest

from alcs.errors import InputError
from alcsviz import load_maze
from alcsviz.formats.mazes.draft import DoubtError
from alcsviz.formats.mazes.drafting import draft_of
from tests.alcsviz.formats.maze_styles import parse_maze

PLAIN = ("#######", "#..#.F#", "#.##.##", "#.....#", "#######")
STARTED = ("#######", "#S.#.F#", "#.##.##", "#.....#", "#######")
LAKE = ("S...", ".H.H", "...H", "H..F")
THIN = ("#######", "#S..#F#", "#.###.#", "#.....#", "#######")
EXITS = ("#S#####", "#.#....", "#...#F#", "#######")


def drawn(symbols, rows=PLAIN, between=""):
    """With these for the wall, the path, the food and the start."""
    table = dict(zip("#.FS", symbols, strict=False))
    return "\n".join(between.join(table[symbol] for symbol in row) for row in rows)


def numbers(symbols, rows=PLAIN):
    return [[symbols["#.FS".index(symbol)] for symbol in row] for row in rows]


SWAPPED, BARE = drawn("019", between=" "), numbers((1, 0, 0))
LEGENDS = [
    "1 = path, 0 = wall, 9 = food",
    "1=path 0=wall 9=goal",
    "# 0 = wall, 1 = free space, 9 = exit",
    "// 0: obstacle; 1: open",
    "Legend: 0 - wall, 1 - path",
    "0 wall\n1 path\n9 cheese",
    "0,wall\n1,path",
    "wall = 0, path = 1",
    "Walls: 0, Paths: 1, Goal: 9",
    "wall: 0 path: 1",
    "WALL = 0\nPATH = 1  # walkable",
    "In this maze 1 is a path and 0 is a wall.",
    "Ones are paths, zeros are walls",
    "Walls are 0s and paths are 1s",
    "0 for walls, 1 for corridors",
    "Week 3 (0: wall, 1: path)",
    "0 -> wall (blocked)\n1 -> open path",
    "'0' represents a wall; '1' represents an empty cell",
    "1 = Path | 0 = Wall",
    "WALL, PATH = 0, 1",
    "#define WALL 0\n#define PATH 1",
    "1: walkable, 0: not walkable",
    "0 = blocked, 1 = unblocked",
    "0 = black (wall), 1 = white (path)",
    "wall 0 path 1",
    "Note: 1 = path, 0 = wall",
    "/* 0 -> wall, 1 -> path */",
]
HABITS = [
    *((f"{legend}\n{SWAPPED}", PLAIN) for legend in LEGENDS),
    (f"{SWAPPED}\n\n{LEGENDS[0]}", PLAIN),
    (f"# 1 = path, 0 = wall\nmaze = {numbers((0, 1, 9))}", PLAIN),
    ("X = wall, O = path, F = food\n" + drawn("XOF"), PLAIN),
    ("* = wall\n" + drawn("*.F"), PLAIN),
    ("# = wall, space = path, A = start, B = goal\n" + drawn("# BA", STARTED), STARTED),
    ("W: wall, P: path, C: cheese, M: mouse\n" + drawn("WPCM", STARTED), STARTED),
    ("0 = free, 1 = wall, 2 = start, 3 = goal\n" + drawn("1032", STARTED, ","), STARTED),
    ("-1 = wall, 0 = free, 10 = goal\n" + drawn(("-1", "0", "10"), between=" "), PLAIN),
    ("F = fire, G = goal\n#####\n#.FG#\n#####", ("#####", "#.HF#", "#####")),
    ("# start\n# goal\n" + drawn("#.F"), PLAIN),
    ("Exercise 1 - path finding\n" + drawn("109"), PLAIN),
    ("Maze 1 for path planning\nreward = 1\n" + drawn("109"), PLAIN),
    *((drawn(symbols), PLAIN) for symbols in ("█·F", "█ G", "X.G", "W.E", "# F", "#_E", "#-$", "⬛⬜F", "▓░E", "x f")),
    *((drawn(symbols, STARTED), STARTED) for symbols in ("# ES", "#.ES", "X GS", "# es", "10GS", "█ FS")),
    *((drawn("# ES", STARTED, between), STARTED) for between in (" ", ",", ";", "\t")),
    (drawn(("#", "", "E", "S"), STARTED, ","), STARTED),
    (drawn(("██", "  ", "E ", "S "), STARTED), STARTED),
    (drawn("# ES", EXITS), EXITS),
    ("\n".join(line.rstrip() for line in drawn("# ES", EXITS).split("\n")), EXITS),
    (" #  E\n # # \nS  # ", (".#..F", ".#.#.", "S..#.")),
    *((f"{size}\n{drawn(symbols, between=gap)}", PLAIN) for size in ("7 5", "5 7", "5,7", "5\n7")
      for symbols, gap in (("#.F", ""), ("109", " "), ("109", ""), ("# E", ""))),
    ("grid = np.array([\n" + "".join(f"    list('{row}'),\n" for row in PLAIN) + "])", PLAIN),
    ("maze = [\n" + "".join(f'    "{row}",  # a row\n' for row in drawn("# ES", STARTED).split("\n")) + "]", STARTED),
    (str(numbers("# ES", STARTED)), STARTED),
    (str(numbers("X.GS", STARTED)).replace(",", ""), STARTED),
    (str(numbers((1, 0, "G", "S"), STARTED)), STARTED),
    (f"maze = {BARE}\nstart = (1, 1)\ngoal = (1, 5)", STARTED),
    (json.dumps({"maze": BARE, "start": [1, 1], "goal": [1, 5]}), STARTED),
    (json.dumps({"name": "Mine", "width": 7, "height": 5, "grid": BARE, "goals": [[1, 5]]}, indent=2), PLAIN),
    (json.dumps({"level": {"map": drawn("#..").split(), "start": {"x": 1, "y": 1}, "end": {"x": 5, "y": 1}}}), STARTED),
    (json.dumps({"grid": numbers((0, 1, 2)), "legend": {"0": "wall", "1": "path", "2": "goal"}}), PLAIN),
    (json.dumps({"grid": numbers((0, 1, 2)), "wall": 0, "path": 1, "goal": 2}), PLAIN),
    (json.dumps({"rows": 2, "cols": 3, "walls": [[0, 1]], "holes": [[1, 2]], "goal": [0, 2]}), (".#F", "..H")),
    (f"world = {({'maze': BARE, 'start': (1, 1), 'goal': (1, 5)})}", STARTED),
    ("SFFF\nFHFH\nFFFH\nHFFG", LAKE),
    ("My lake\ns f f f\nf h f h\nf f f h\nh f f g", LAKE),
    ('desc = ["SFFF", "FHFH", "FFFH", "HFFG"]', LAKE),
    ('{"4x4": ["SFFF", "FHFH", "FFFH", "HFFG"]}', LAKE),
    ("[[b'S' b'F' b'F' b'F']\n [b'F' b'H' b'F' b'H']\n [b'F' b'F' b'F' b'H']\n [b'H' b'F' b'F' b'G']]", LAKE),
    ("```text\nSFFF\nFHFH\n\nFFFH\nHFFG\n```", LAKE),
    (json.dumps({"maze": BARE, "start": [1.0, 1.0], "goal": ["1", "5"]}), STARTED),
    ("+-+-+-+\n\n|S  |F|\n+ +-+ +\n|     |\n+-+-+-+", THIN),
    ("S..#  <- start\n.#.. // wall\n...F", ("S..#", ".#..", "...F")),
    ("#####   X = start\n#X..#   F = fire\n#.FG#\n#####", ("#####", "#S..#", "#.HG#", "#####")),
    ("0,0,0,0,,0 = wall\n0,1,9,0,,1 = path\n0,0,0,0,,", ("####", "#.F#", "####")),
    ("SFFF   (S: starting point, safe)\nFHFH   (F: frozen surface, safe)\nFFFH   (H: hole)\nHFFG   (G: goal)", LAKE),
    *((f"{drawn('100', between=' ')}\n{positions}", STARTED) for positions in (
        "start, end = (1, 1), (1, 5)",
        "source = Point(1, 1)\ndest = np.array([1, 5])  # the corner",
        "S = (1,1)\nG = (1,5)",
        "Start at row 1, column 1\ngoal: x=5, y=1",
    )),
    (f"maze = {numbers((1, 0, 9))}\nprint(maze[0][1])", PLAIN),
    ("maze = []\n" + "\n".join(f"maze.append({row})" for row in numbers("#.F")), PLAIN),
    ("m <- rbind(" + ", ".join(f"c{tuple(row)}" for row in numbers((1, 0, 9))) + ")", PLAIN),
    ("maze = [" + "; ...\n".join(drawn("109", between=" ").split("\n")) + "];", PLAIN),
    (f'maze = """{drawn("#.F")}"""', PLAIN),
    (f"{{grid: {BARE}, goal: [1, 5]}}", PLAIN),
    (f"---\n{drawn('#.F')}\n=========", PLAIN),
    (drawn(("wall", "path", "goal", "start"), STARTED, ","), STARTED),
    ('"","V1","V2","V3"\n"1",1,1,1\n"2",1,9,1\n"3",1,0,1', ("###", "#F#", "#.#")),
    ("o---o---o---o\n| S     | G |\no   o---o   o\n|           |\no---o---o---o", THIN),
    ("* = wall\n" + drawn("* ES", STARTED, " "), STARTED),
    ("SHHF\nFFFF\nHHHG", ("SHH.", "....", "HHHF")),
    ("+---+---+---+\n| S     | G |\n+   +---+   +\n|           |\n+---+---+---+", THIN),
    ("+--+--+--+\n|S    |E |\n+  +--+  +\n|        |\n+--+--+--+", THIN),
    ("+-+-+-+\n|S  |F|\n+ +-+ +\n|     |\n+-+-+-+", THIN),
    ("┌───────┬───┐\n│ S     │ G │\n│   ╶───┘   │\n│           │\n└───────────┘", THIN),
    ("+-S-+---+\n|   |   \n+   +   +\n|     G |\n+---+---+", ("#S###", "#.#..", "#.#.#", "#..F#", "#####")),
    (" _ _ _\n|S _|G|\n|_ _ _|", THIN),
    ("+-----+\n|..#.F|\n|.##.#|\n|.....|\n+-----+", tuple(row[1:-1] for row in PLAIN[1:-1])),
    ("+---+---+\n| # | F |\n+---+---+\n| . | . |\n+---+---+", ("#F", "..")),
]  # fmt: skip


def in_one_column(text, delimiter):
    """As a spreadsheet saves a text file that it has opened, in a sheet of three columns."""
    csv.writer(saved := io.StringIO(), delimiter=delimiter).writerows([line, "", ""] for line in text.split("\n"))
    return saved.getvalue()


def cut_at_commas(text):
    rows = [line.split(",") for line in text.split("\n")]
    width = max(map(len, rows))
    csv.writer(saved := io.StringIO()).writerows([*row, *[""] * (width - len(row))] for row in rows)
    return saved.getvalue()


@pytest.mark.parametrize(("text", "rows"), HABITS)
def test_a_habit_reads_rightly_however_it_is_saved(tmp_path, text, rows):
    forms = [
        text,
        f"My maze\n\n{text}\n\n",
        text.replace("\n", "  \r\n"),
        "\n".join(f"    {each}" for each in text.split("\n")),
    ]
    forms += [in_one_column(text, delimiter) for delimiter in ",;\t" if not re.search(r"[,;\t]", text)]
    if re.search(r"[\[{]", text) and "#" not in text.split("[")[0]:
        forms += [in_one_column(text, ";"), cut_at_commas(text)]
    for form, encoding in zip(forms, cycle(("utf-8-sig", "utf-8", "utf-16"))):
        (path := tmp_path / "maze.txt").write_bytes(form.encode(encoding))
        maze = load_maze(path)
        assert (maze.rows, maze.wrap) == (rows, False), form


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_legend_in_a_spreadsheet(legend, delimiter):
    for cells in ([line] for line in legend.split("\n")), (line.split(",") for line in legend.split("\n")):
        rows = [*([*each, *[""] * (7 - len(each))] for each in cells), *numbers("019")]
        csv.writer(saved := io.StringIO(), delimiter=delimiter).writerows(rows)
        assert parse_maze(saved.getvalue()).rows == PLAIN, saved.getvalue()


@pytest.mark.parametrize("row", ["list('{}'),", "'{}',", 'list("{}"),'])
def test_code_that_a_spreadsheet_saved_with_a_line_in_each_cell(row):
    lines = "grid = np.array([", *(f"    {row.format(each)}" for each in PLAIN), "])"
    csv.writer(saved := io.StringIO()).writerows([line] for line in lines)
    assert parse_maze(saved.getvalue()).rows == PLAIN


@pytest.mark.parametrize(
    ("text", "rows", "cause"),
    [
        (SWAPPED, PLAIN, "border of paths"),
        (drawn("*.F"), PLAIN, "no wall"),
        (drawn("XOF"), PLAIN, "Unknown symbol 'O' at row 1, column 1"),
        (drawn("#OF"), PLAIN, "Unknown symbol 'O'"),
        (drawn("# BA", STARTED), STARTED, "Unknown symbol 'A'"),
        (drawn("1032", STARTED), STARTED, "Unknown symbol '2'"),
        (drawn("102"), PLAIN, "Unknown symbol '2'"),
        (drawn("019S", EXITS), EXITS, "border of paths"),
        (drawn("⬜⬛F"), PLAIN, "border of paths"),
        ("0 1 0 0\n0 1 1 1\n0 0 0 1\n0 0 0 9", ("#.##", "#...", "###.", "###F"), "fall apart"),
        (json.dumps({"maze": numbers((0, 1, 1)), "goal": [1, 5]}), PLAIN, "food in a wall"),
        ("S..X\n.X.G", ("S..#", ".#.F"), "X may be a wall or something else"),
        ("Use 0 to draw a wall\n0 1 1 9\n1 0 0 1", None, "Line 1, .* leaves open what '0' means"),
        ("0 = Wand, 1 = Weg\n0 1 1 9\n1 0 0 1", None, "Line 1, .* leaves open what '0' means"),
        ("######\n#E. F#\n######", None, "Empty cell"),
        ("0 = wall, 1 = path\n0,0,0\n1,,9", None, "Empty cell at row 1, column 1"),
        ("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 9", (".###", "..#.", "#.##", "...F"), "from corner to corner"),
        ("You can only walk on 1\n0 1 1 9\n1 0 0 1", None, "Line 1, .* leaves open what '0' means"),
        ("0表示墙，1表示路\n0 1 1 9\n1 0 0 1", None, "Line 1, .* leaves open what '0' means"),
        ("%%%%%\n%P .%\n%  %%\n%%%%%", ("#####", "#S.F#", "#..##", "#####"), "Unknown symbol"),
        ("#####\n#S.X#\n#####", ("#####", "#S.F#", "#####"), "Unknown symbol 'X'"),
        ("o o o o\no o o o\nx C C T", None, "Unknown symbol"),
        ("#####\n#E.F#\n#####", None, "Unknown symbol"),
    ],
)
def test_a_doubt_is_refused_with_a_legend_that_works_when_pasted(tmp_path, text, rows, cause):
    (path := tmp_path / "maze.txt").write_text(text, "utf-8")
    with pytest.raises(DoubtError, match=cause) as refusal:
        load_maze(path)
    options = [shlex.split(option) for option in re.findall("--legend.*", str(refusal.value))]
    assert load_maze(path, legend=options[0][1]).rows == rows or rows is None
    assert "wall" in cause or all(load_maze(path, legend=legend) for _, legend in options)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("#####\n#.FG#\n#####", ("#####", "#.FG#", "#####")),
        ("....\n.#F.\n....", ("....", ".#F.", "....")),
        ("S..F\n.HH.", ("S..F", ".HH.")),
        ("F = Futter\n..F", ("..F",)),
        ("0 0 0 0 0 1 9\n0 1 0 0 0 1 0\n0 1 0 0 0 0 0\n0 0 0 0 0 0 0", (".....#F", ".#...#.", ".#.....", ".......")),
        ("wrap\n0 0 0\n0 1 9\n0 0 0", ("...", ".#F", "...")),
        ("0 = path\n0 0 0\n0 1 9\n0 0 0", ("...", ".#F", "...")),
    ],
)
def test_what_is_not_in_doubt(text, rows):
    assert parse_maze(text).rows == rows


@pytest.mark.parametrize(
    ("line", "wrap"),
    [
        *((line, False) for line in ("wrap: false", "wrap off", "does not wrap", "WRAP = 0", "# no wrapping")),
        *((line, False) for line in ("This maze doesn't wrap around.", "non-toroidal", "wrap;FALSE;;", "no-wrap")),
        *((line, True) for line in ("wrap: true", "wrap on", "The maze wraps around", "wraparound = yes", "toroidal")),
    ],
)
def test_a_line_on_wrapping_overrules_the_notation(line, wrap):
    for grid in ".....\nTTF..\nTTT..", "*****\n*OOF*\n*****", drawn("#.F"):
        assert parse_maze(f"{line}\n{grid}").wrap is wrap


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Unlike Woods1, no edge wraps\nTTF.\nT...", "Line 1, .* leaves open whether the maze wraps"),
        ("wrap\nwrap: off\n#.F", "Line 2 contradicts"),
        ("1 = wall\n1 = path\n109", "Line 2 gives 1 a second meaning"),
        ("9 5\n" + drawn("#.F"), "size as 9 × 5, but the grid has 5 rows and 7 columns"),
        ('{"maze": [[1, 0, 0]], "goal": [0, 5]}', "food cannot be placed at 0,5, which is outside"),
        ('{"maze": ["#.."], "goal": [0, 0]}', "food cannot be placed at 0,0, which is a wall"),
        ('{"maze": ["#.."], "goal": [0.5, 1]}', r"Give 'goal' as \[row, column\]"),
        ('{"maze": [[1, 0, 9]], "goal": [0,', "not valid JSON"),
        ('{"small": ["SFG"], "large": ["SFFG"]}', "several grids: small and large"),
        ('{"name": "empty"}', "holds no grid"),
        ("+---+---+\n| S    G |\n+---+---+", "line 2 do not line up"),
        ("+---+---+\n| S | G |\n+   +   +\n|       |", "Line 4 lies outside the outer wall"),
        ("+---+---+\n|S G|   |\n+   +---+", "Line 2 has 'S G' in one cell"),
        ("S,#,G\n,#,\n,,", "Line 3 is blank, and may be a row of paths"),
        ("S,#,,\n,,,\n#,G,,\n,#,#,", "An empty column beside the grid may be paths"),
        ("S #  \n\n  # E\n  #  ", "Line 2 is blank, and may be a row of paths"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_maze(text)


def test_symbols_that_were_not_saved_as_unicode(tmp_path):
    (path := tmp_path / "maze.txt").write_text(drawn("█·F"), "cp850")
    with pytest.raises(InputError, match="choose UTF-8"):
        load_maze(path)


def test_frozen_lake_has_four_moves_unless_something_says_otherwise(tmp_path):
    (path := tmp_path / "lake.txt").write_text("SFF\nFHG")
    assert (load_maze(path).moves, load_maze(path, moves=8).moves, load_maze(path, legend="H=wall").moves) == (4, 8, 4)
    assert parse_maze("moves heading\nSFF\nFHG").moves == "heading"


def test_a_legend_overrules_the_file_and_leaves_the_other_symbols_as_they_were(tmp_path):
    (path := tmp_path / "maze.txt").write_text("G = start\n*OQ\nFG*")
    maze = load_maze(path, legend={"q": "pit", "G": "food"})
    assert (maze.rows, maze.wrap) == ((".#H", "FF."), True)
    assert not load_maze(path, legend="*=wall,O=path").wrap


def test_food_and_starts_are_added():
    assert load_maze("Woods100", food=(1, 1), start=[(1, 2), (1, 7)]).rows[1] == "#FS.F..S#"
    assert load_maze("Woods100", legend="F=path", food=[(1, 1)]).rows[1] == "#F......#"
    for cell, cause in (
        ((0, 0), "is a wall"),
        ((1, 4), "is food"),
        ((-1, 1), "outside"),
        ((1,), "as .row"),
        ("1,1", "as .row"),
    ):
        with pytest.raises(InputError, match=cause):
            load_maze("Woods100", start=cell)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (drawn("#.F"), "Read in our notation."),
        ("TT.F", "Read in the notation of XCS and ACS2: 'T' is a wall, '.' is a path and 'F' is food. The maze wraps"),
        ("SFHG", "'F' is a path, 'G' is food, 'H' is a pit and 'S' is a start. The maze does not wrap around, and the"),
        (f"{LEGENDS[0]}\n{SWAPPED}", "Read by the file's legend: '0' is a wall, '1' is a path and '9' is food."),
        (
            '{"maze": ["#.."], "goal": [0, 2], "doors": [[0, 1]]}',
            "Left out: 'doors'. It has food at (0,2)",
        ),
        ("#.F\ngoal = (0, 1)  # (x, y)", "Line 2, 'goal = (0, 1)  # (x, y)', places nothing"),
        ("#.F\nint startRow = 0, startCol = 1;", "Line 2, 'int startRow = 0, startCol = 1;', places nothing"),
        ("F = Futter\n#.F", "Line 1, 'F = Futter', was not understood."),
        ("+-+-+\n|  G|\n+-+ +", "a line is a wall, a space is a path and 'G' is food. Thin walls became cells"),
    ],
)
def test_it_says_how_it_read(text, words):
    assert words in draft_of(text).read("maze").words


def test_a_legend_is_no_note_and_a_note_is_no_legend():
    assert parse_maze(f"Week 3\n{LEGENDS[0]}\n{SWAPPED}").note == "Week 3"
    assert parse_maze("note: F = fire\n#.F").rows == ("#.F",)
