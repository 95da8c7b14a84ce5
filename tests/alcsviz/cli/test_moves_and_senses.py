import json
from pathlib import Path

import pytest

from alcsviz.formats.run_xml import load_run
from tests.alcs.explain.agents import COUNTS
from tests.alcsviz.experiments.support import rows

STRAIGHT = {"N", "E", "S", "W"}
ROOM = "...\n...\n..F\n"


def counts(found):
    return found["moves"], found["senses"]


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_analyze(ask, alcsviz, moves, senses):
    Path("room.txt").write_text(ROOM)
    Path("said.txt").write_text(f"moves {moves}\nsenses {senses}\n{ROOM}")
    flags = f"--moves {moves} --senses {senses}"
    found = ask(f"analyze room.txt --reactive {flags}")
    assert counts(found) == (moves, senses)
    assert found["shortest_path"] == found["optimum"] == found["reactive"] == {8: 13 / 8, 4: 18 / 8}[moves]
    assert {len(seen) for seen in found["reactive_policy"]} == {senses}
    assert (set(found["reactive_policy"].values()) <= STRAIGHT) == (moves == 4)
    assert ask("analyze said.txt --reactive") == found | {"maze": "said"}
    assert f"views of the {'four' if senses == 4 else 'eight'} neighbours" in alcsviz("analyze said.txt")[1]


def test_without_the_corners_more_cells_look_alike_and_some_are_cut_off(ask, alcsviz):
    Path("hall.txt").write_text(".....\n.....\n....F\n")
    assert [ask(f"analyze hall.txt --senses {senses}")["aliased_cells"] for senses in (8, 4)] == [7, 8]
    Path("step.txt").write_text(".##\n#.F\n")
    assert alcsviz("analyze step.txt")[2] == ""
    assert "cannot reach food with four moves and are never starts: (0,0)" in alcsviz("analyze step.txt --moves 4")[2]


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_a_generated_maze_is_connected_and_keeps_its_header_until_a_flag_says_otherwise(ask, alcsviz, moves, senses):
    printed = alcsviz(f"generate 7x7 --walls 0.45 --moves {moves} --senses {senses}")[1]
    Path("made.txt").write_text(printed)
    found = ask("analyze made.txt")
    assert (counts(found), found["cells"]) == ((moves, senses), printed.count("."))
    assert alcsviz("convert made.txt --out made.csv")[0] == 0
    assert alcsviz("convert made.csv")[1] == printed
    assert alcsviz("convert made.csv --moves 8 --senses 4")[1].splitlines() == ["senses 4", *printed.splitlines()[-7:]]


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
@pytest.mark.parametrize("system", ["beacs", "xcs --set problems=2000", "atnosferes-plus --set rounds=10"])
@pytest.mark.slow
def test_an_agent_is_trained_evaluated_explained_and_resumed(ask, alcsviz, system, moves, senses):
    Path("bend.txt").write_text("..#\n#.F\n")
    trained = ask(f"train {system} bend.txt --moves {moves} --senses {senses} --out mine.xml")
    evaluated, resumed = ask("evaluate mine.xml"), ask("resume mine.xml --more 10")
    assert counts(trained) == counts(evaluated) == counts(resumed) == (moves, senses)
    assert trained["policy_steps"] == evaluated["policy_steps"] == pytest.approx({8: 4 / 3, 4: 2}[moves])
    assert evaluated["left_out"] == 0
    assert ask("explain mine.xml --cell 0,1")["actions"] == [{8: "SE", 4: "S"}[moves]]
    sight = alcsviz("explain mine.xml --cell 0,1")[1].splitlines()[0]
    assert ("food to the south-east" in sight) == (senses == 8)


@pytest.mark.parametrize("command", ["evaluate four.xml", "resume four.xml --more 5"])
def test_on_another_maze_a_run_keeps_its_own_unless_the_file_or_a_flag_says_otherwise(ask, command):
    ask("train acs2 Maze7 --moves 4 --senses 4 --set explore_trials=20 --out four.xml")
    Path("plain.txt").write_text(ROOM)
    Path("said.txt").write_text(f"moves 8\n{ROOM}")
    expected = {
        "--maze Maze4": (4, 4),
        "--maze plain.txt": (4, 4),
        "--maze said.txt": (8, 4),
        "--maze said.txt --moves 4 --senses 8": (4, 8),
        "--senses 8": (4, 8),
    }
    assert {options: counts(ask(f"{command} {options}")) for options in expected} == expected


@pytest.mark.parametrize(("moves", "senses"), COUNTS[1:])
def test_the_rules_that_need_a_diagonal_are_left_out_and_counted(ask, alcsviz, moves, senses):
    def needs_diagonal(rule):
        moved = {domain.actions[action].name for action in rule.actions} if moves == 4 else set()
        asked = set(domain.named(rule.condition, domain.anything)) if senses == 4 else set()
        return not moved | asked <= STRAIGHT

    knowledge = load_run("run.xml").knowledge
    domain, flags = knowledge.domain, f"--moves {moves} --senses {senses}"
    count = sum(map(needs_diagonal, knowledge.rules))
    assert 0 < count == ask(f"evaluate run.xml {flags}")["left_out"] < len(knowledge.rules)
    for command in "evaluate run.xml", "resume run.xml --more 5 --out on.xml":
        assert f"{count} of the {len(knowledge.rules)} rules need a move or a sense" in alcsviz(f"{command} {flags}")[2]
    assert [stage.task.grid.layout[2:] for stage in load_run("on.xml").stages] == [(8, 8), (moves, senses)]


def test_rules_pass_to_more_moves_and_senses_by_name(ask):
    steps = ask("train beacs MazeF1 --moves 4 --senses 4 --out four.xml")["policy_steps"]
    wider = ask("evaluate four.xml --moves 8 --senses 8")
    assert (wider["policy_steps"], wider["policy_success"], wider["left_out"]) == (steps, 1, 0)


@pytest.mark.slow
def test_an_experiment_records_and_guards_its_moves_and_senses(ask, alcsviz):
    line = "experiment --systems xcs --mazes MazeF1 --runs 1 --jobs 1 --set problems=50 --out out"
    assert "MazeF1 (4 moves)" in alcsviz(f"{line} --moves 4")[1]
    (row,) = rows(Path("out"))
    assert counts(row) == ("4", "8")
    assert counts(json.loads(Path("out/experiment.json").read_bytes())["setups"]["xcs on MazeF1"]) == (4, 8)
    again = ask(f"train xcs MazeF1 --moves 4 --set problems=50 --seed {row['seed']}")
    assert (again["steps"], again["population"]) == (float(row["steps"]), float(row["population"]))
    for flags, cause in ("", "has moves 4, not 8"), ("--moves 4 --senses 4", "has senses 8, not 4"):
        status, _, messages = alcsviz(f"{line} {flags}")
        assert status == 2
        assert cause in messages


@pytest.mark.slow
def test_an_experiment_sets_four_moves_against_eight(alcsviz):
    line = "experiment --systems acs2 --mazes Woods14 --runs 2 --jobs 1 --set explore_trials=50 --out out"
    assert alcsviz(f"{line} --vary moves=4,6")[0] == 2
    assert alcsviz(f"{line} --vary moves=8,4")[0] == 0
    assert [(row["moves"], row["policy_steps"] == "1.5") for row in rows(Path("out"))] == [("8", False)] * 2 + [
        ("4", True)
    ] * 2
    assert "acs2 moves=8,acs2 moves=4" in Path("out/welch.csv").read_text("utf-8")
    assert "In Woods14 (4 moves), these cells cannot reach food" in Path("out/summary.html").read_text("utf-8")


@pytest.mark.parametrize("flag", ["--moves 6", "--senses 0"])
@pytest.mark.parametrize(
    "command",
    [
        "analyze Maze7",
        "generate 5x5",
        "convert Maze7",
        "train xcs Maze7",
        "resume run.xml --more 5",
        "evaluate run.xml",
        "experiment --systems xcs --mazes benchmark --runs 1 --out out",
    ],
)
def test_another_number_is_refused(alcsviz, command, flag):
    status, out, messages = alcsviz(f"{command} {flag}")
    assert (status, out) == (2, "")
    assert flag.split()[0][2:] in messages
    assert "8 or 4" in messages
