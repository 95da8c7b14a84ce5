import re
from pathlib import Path

import pytest

SWAPPED = "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 0 0 0 0\n"
LEGEND = "--legend 0=wall --legend 1=path"


def figures(found):
    return found["cells"], found["starts"], found["shortest_path"]


def test_it_says_how_it_read_any_notation_but_ours(alcsviz, ask):
    Path("ours.txt").write_text("#S.F")
    Path("lake.txt").write_text("SFF\nFHG")
    assert alcsviz("analyze ours.txt")[2] == ""
    assert ask("analyze ours.txt")["notation"] == "Read in our notation."
    found = ask("analyze lake.txt")
    assert (figures(found), found["moves"]) == ((4, 1, 3), 4)
    assert "FrozenLake" in found["notation"]
    assert alcsviz("convert lake.txt") == (0, "moves 4\nS..\n.HF\n", f"{found['notation']}\n")


def test_the_legend_of_a_refusal_can_be_pasted(alcsviz, ask):
    Path("theirs.txt").write_text(SWAPPED)
    status, out, messages = alcsviz("analyze theirs.txt --food 2,3 --json")
    assert (status, out) == (2, "")
    assert figures(ask(f"analyze theirs.txt --food 2,3 {re.search('--legend.*', messages)[0]}")) == (4, 4, 1.5)


@pytest.mark.parametrize(
    "line",
    [
        "train atnosferes-plus theirs.txt --set rounds=1",
        "resume run.xml --more 5 --maze theirs.txt",
        "evaluate run.xml --maze theirs.txt",
        "convert theirs.txt",
        "experiment --systems xcs --mazes theirs.txt --runs 0 --out out",
        "reproduce beacs --mazes theirs.txt --runs 0 --out out",
    ],
)
def test_every_command_takes_the_options(alcsviz, line):
    Path("theirs.txt").write_text(SWAPPED)
    messages = alcsviz(f"{line} {LEGEND} --food 2,3 --start 2,1 --start 1,1")[2]
    assert "'0' is a wall and '1' is a path. It has food at (2,3), and a start at (2,1) and (1,1)" in messages


def test_a_start_on_a_built_in_maze_and_on_that_of_a_run(ask):
    assert figures(ask("analyze Woods100 --start 1,1 --start 1,5")) == (6, 2, 2)
    assert ask("evaluate run.xml --slip 0 --start 4,1")["policy_steps"] == 1


def test_a_heading(alcsviz, ask):
    assert (ask("analyze Maze228")["moves"], ask("analyze Maze228 --moves 8")["moves"]) == ("heading", 8)
    assert ask("analyze Woods100 --moves Heading")["shortest_path"] == 3  # a turn, and two steps on average
    assert "S↷↑" in alcsviz("analyze Woods100 --moves heading --start 1,1 --reactive")[1]  # it turns east, then goes


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--food 0,0", "food cannot be placed at 0,0, which is a wall"),
        ("--start 9,1", "outside the maze"),
        ("--start 1,1 --food 1,1", "start cannot be placed at 1,1, which is food"),
        ("--start 1,1,E", "always starts facing north"),
        ("--food here", "ROW,COL"),
        ("--legend X", "SYMBOL=MEANING"),
        ("--legend F=wal", "Did you mean wall"),
    ],
)
def test_a_bad_option_is_refused(alcsviz, options, cause):
    status, _, messages = alcsviz(f"analyze Maze7 {options}")
    assert (status, cause in messages) == (2, True), messages


def test_a_loop_that_only_learning_escapes_is_explained(alcsviz):
    # Two cells of Woods100 look alike and need opposite moves, so frozen rules loop in one of them.
    stuck, free = (alcsviz(f"train acs2 {maze}")[1] for maze in ("Woods100", "MazeF2"))
    assert ("its rules still change" in stuck, "its rules still change" in free) == (True, False)


def test_a_maze_in_doubt_is_not_replaced_by_a_table(alcsviz):
    Path("theirs.csv").write_text("X,X,X,X\nX,O,B,X\nX,X,X,X\n")
    status, _, messages = alcsviz("export run.xml --out theirs.csv")
    assert (status, "holds a maze" in messages) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "round,steps\n1,2.0\n400,2.0\n",
        "trial,steps,rules\n10,4.0,7\n20,3.0,7\n",
        'digraph {\n    rankdir=LR\n    a [label="A: (0,1), (1,0)"]\n    a -> b\n    b -> c\n    c -> a\n}\n',
    ],
)
def test_an_earlier_export_is_not_taken_for_a_maze(alcsviz, text):
    Path("earlier.csv").write_text(text)
    assert (alcsviz("export run.xml --out earlier.csv")[0], Path("earlier.csv").read_text() != text) == (0, True)
