import os
import subprocess
import sys

import pytest

from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcsviz.formats.run_xml import load_run, save_run


def test_the_main_job(ask, alcsviz, tmp_path):
    result = ask("train BEACS maze7 --slip 0.25 --out mine.xml")
    assert (result["system"], result["maze"], result["seed"], result["pai_states"]) == ("beacs", "Maze7", 0, 1)
    assert result["knowledge"] > 99
    assert ask("evaluate mine.xml")["policy_steps"] == result["policy_steps"] > 5.5329  # the shortest path under slip
    assert alcsviz("export mine.xml --view sequences --out sequences.svg")[0] == 0
    assert "<svg" in (tmp_path / "sequences.svg").read_text("utf-8")


def test_a_minimal_export_is_a_run_that_every_command_takes(ask, alcsviz):
    assert alcsviz("export run.xml --minimal --out small.xml")[0] == 0
    whole, small = ask("evaluate run.xml"), ask("evaluate small.xml")
    assert small["policy_steps"] == whole["policy_steps"]
    assert small["population"] <= 8 < whole["population"]
    assert ask("explain small.xml --cell 4,1")["actions"] == ["S"]
    assert "The agent has been filtered" in alcsviz("resume small.xml --more 10")[2]


def test_a_filtered_run_says_that_it_is_a_part_even_after_more_training(ask, alcsviz):
    assert alcsviz("export run.xml --top 10 --out few.xml")[0] == 0
    for line in "evaluate few.xml", "explain few.xml --cell 4,1", "resume few.xml --more 10":
        assert "then cut down to 10 of " in alcsviz(line)[1]
        assert ask(line)["selection"].endswith("rules: the fittest")


def test_an_agent_that_is_evaluated_elsewhere_says_where_it_was_trained(alcsviz, tmp_path):
    (tmp_path / "Maze7.txt").write_text("#.#\n#.#\n#F#\n")
    assert alcsviz("evaluate run.xml --maze Maze7.txt --slip 0")[1].splitlines()[:2] == [
        "BEACS, seed 0, evaluated on another layout of Maze7 without slip",
        "The agent was trained on Maze7 with slip 0.25 for 6,500 trials.",
    ]
    assert "then trained on another layout of Maze7 with" in alcsviz("resume run.xml --maze Maze7.txt --more 5")[1]


def test_beliefs_about_a_maze_that_the_agent_never_saw_are_said_to_be_carried_over(alcsviz):
    assert "It never trained in this maze: its beliefs" in alcsviz("evaluate run.xml --maze Maze10")[1]
    assert "carried over" not in alcsviz("evaluate run.xml --slip 0")[1]


def test_starts_that_may_never_arrive_come_before_any_mean(ask, alcsviz):
    line = "train atnosferes Lab1 --set generations=30"
    found, (_, verdict, stuck, *table) = ask(line), alcsviz(line)[1].splitlines()
    assert (found["score_limit"], found["policy_return"]) == (100, 1000 * found["policy_success"])
    assert f"reaches food in {found['policy_success']:.0%} of trials" in verdict
    assert f"may never reach food from {len(found['looping'])} of 76 starts" in stuck
    assert any(row.startswith("Steps to food") and f"≥ {found['steps']:.2f}" in row for row in table)


def test_the_best_agent_without_memory_gets_no_mean_where_it_fails(alcsviz):
    assert "with no memory reaches food in 44% of trials" in alcsviz("analyze Maze10 --reactive")[1]


def test_evaluate_takes_another_maze_and_slip(ask, tmp_path):
    (tmp_path / "short.txt").write_text("#.#\n#.#\n#F#\n")
    assert ask("evaluate run.xml --slip 0")["policy_steps"] < ask("evaluate run.xml")["policy_steps"]
    assert ask("evaluate run.xml --maze short.txt")["policy_steps"] != ask("evaluate run.xml")["policy_steps"]


def test_resume_finishes_a_stopped_run(ask):
    whole = load_run("run.xml")
    training = Training("beacs", whole.task)
    training.advance()
    save_run(training.snapshot(), "stopped.xml")
    ask("resume stopped.xml --out stopped.xml")
    assert load_run("stopped.xml").knowledge == whole.knowledge


def test_lists(ask, alcsviz):
    assert sorted(system["name"] for system in ask("systems")) == sorted(SYSTEMS)
    assert len([maze for maze in ask("mazes") if maze["source"]]) == 35
    assert "Zang" in alcsviz("mazes")[1]
    assert "theta_bseq" in alcsviz("systems beacs")[1]


def test_analyze(ask, alcsviz, tmp_path):
    found = ask("analyze MazeE1 --reactive")
    assert (found["aliased_cells"], round(found["optimum"], 4), found["class"]) == (20, 2.8182, "nearly Markov")
    (tmp_path / "cut.txt").write_text(".F#.\n")
    assert "(0,3)" in alcsviz("analyze cut.txt")[2]
    assert (ask("analyze cut.txt")["cells"], ask("analyze cut.txt --wrap")["cells"]) == (1, 2)


def test_a_generated_maze_is_saved_as_it_is_printed(alcsviz):
    printed = alcsviz("generate 6x9 --seed 2")[1]
    alcsviz("generate 6x9 --seed 2 --out mine.csv")
    assert alcsviz("convert mine.csv")[1] == printed
    assert [len(row) for row in printed.split()] == [9] * 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trian beacs Maze7", "Did you mean train"),
        ("train beaks Maze7", "Did you mean beacs"),
        ("train beacs Mase7", "Did you mean Maze7"),
        ("train beacs Maze7 --set gama=1 --out run.xml", "Did you mean gamma"),
        ("train beacs Maze7 --set gamma=2", "gamma must be"),
        ("train beacs Maze7 --set gamma=nan", "gamma must be"),
        ("train beacs Maze7 --set gamma", "NAME=VALUE"),
        ("train beacs Maze7 --preset papers", "Did you mean paper"),
        ("train beacs Maze7 --slip 2", "slip"),
        ("train beacs Maze7 --seed -1", "seed"),
        ("train beacs Maze7 --seed x", "--seed"),
        ("train beacs Maze7 --out nowhere/run.xml", "no folder"),
        ("train beacs Maze7 --out run.svg", "saved as .xml"),
        ("resume run.xml", "has finished"),
        ("evaluate missing.xml", "Cannot read"),
        ("explain run.xml --cell 0,0", "a wall"),
        ("explain run.xml --cell 9,9", "outside"),
        ("explain run.xml --cell north", "ROW,COL"),
        ("export run.xml --view polcy --out a.svg", "Did you mean policy"),
        ("export run.xml --top 0 --out a.svg", "top"),
        ("export run.xml --out a.doc", "svg"),
        ("generate big", "ROWSxCOLS"),
        ("missing.xml", "Cannot read"),
    ],
)
def test_bad_input_exits_2_with_its_cause_and_touches_nothing(alcsviz, tmp_path, line, cause):
    before = (tmp_path / "run.xml").read_bytes()
    status, out, err = alcsviz(line)
    assert (status, out) == (2, "")
    assert cause in err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def without_display():
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_with_no_display_the_window_says_what_to_do():
    done = subprocess.run([sys.executable, "-m", "alcsviz"], env=without_display(), capture_output=True, text=True)
    assert done.returncode == 2
    assert "no display" in done.stderr


def test_a_saved_run_is_read_with_neither_qt_nor_numba(alcsviz):
    blocked = "import sys; sys.modules.update(PySide6=None, numba=None); from alcsviz.cli import main; main()"
    command = [sys.executable, "-c", blocked, "explain", "run.xml", "--cell", "4,1"]
    done = subprocess.run(command, env=without_display(), capture_output=True, text=True)
    assert "south" in done.stdout, done.stderr
