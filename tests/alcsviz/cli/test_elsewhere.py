"""An agent in a maze that it was not trained in."""

from dataclasses import replace
from pathlib import Path

import pytest

import alcsviz as api
from alcs.errors import InputError
from alcs.explain.elsewhere import moved
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress, Run
from alcs.knowledge.stages import TrainingStage, UnrecordedStage
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from tests.alcsviz.formats.test_explained_xml import exported
from tests.in_memory import export_bytes, run_from_xml, run_to_xml
from tests.patterns import ANYTHING, EIGHT, NW, E

HOME, AWAY = MazeTask(Maze(("..F",), name="Home")), MazeTask(Maze(("F..",), name="Away"))
FOOD_NW = EIGHT.pattern({"NW": ["food"]}, ANYTHING)
EASTWARD = Run(
    "atnosferes",
    HOME,
    Automaton(EIGHT, (Edge(1, START, START, FOOD_NW, NW), Edge(2, START, START, ANYTHING, E))),
    progress=Progress(5, 5),
    curves=(Curve("steps", (1, 5), (9.0, 1.5)),),
    stages=(TrainingStage("atnosferes", HOME, done=5, total=5, measures={"steps": 1.5}, title="ATNoSFERES"),),
)
PAST = "The agent was trained on Home for 5 trials; then put in Away, where it had never trained."


def test_the_command_and_the_function_say_why_it_fails_there(ask, alcsviz):
    api.save_run(EASTWARD, "run.xml")
    Path("Away.txt").write_text("F..\n")
    here, there = ask("explain run.xml --cell 0,1"), ask("explain run.xml --cell 0,1 --maze Away.txt")
    assert (here["steps"], here["loops"], there["success"], there["loops"]) == (1, False, 0, True)
    assert (there["perception"]["W"], there["rules"], there["sentences"][0]) == ("food", [2], PAST)
    assert api.explain(EASTWARD, (0, 1), maze=AWAY.maze).splitlines() == there["sentences"]
    assert alcsviz("explain run.xml --rule 2 --maze Away.txt")[1].startswith(PAST)
    assert alcsviz("explain run.xml --cell 0,0 --maze Away.txt")[0] == 2
    assert alcsviz("explain run.xml --cell 0,1 --moves heading")[0] == 2


def test_it_says_what_is_left_out_and_the_rest_keep_their_numbers():
    told = api.explain(EASTWARD, (0, 0), moves=4)
    assert "put in Home with four moves, where it had never trained, without 1 of its 2 edges" in told
    assert "Edge 2 decides" in told
    with pytest.raises(InputError, match="Edge 1 is among them"):
        api.explain(EASTWARD, rule=1, moves=4)


def test_it_is_called_untrained_only_where_that_is_known():
    assert moved(EASTWARD, MazeTask(replace(HOME.maze, name="Renamed"))) is EASTWARD
    for earlier in TrainingStage("atnosferes", replace(AWAY, slip=0.5)), UnrecordedStage(9, "trial", "x"):
        run = replace(EASTWARD, stages=(earlier, *EASTWARD.stages))
        assert moved(run, AWAY).past.endswith("then put in Away with no further training.")


@pytest.mark.slow
def test_no_export_credits_it_with_training_there():
    run = moved(EASTWARD, AWAY)
    assert (run.measures, run.curves, run_from_xml(run_to_xml(run))) == ({}, (), run)
    assert exported(run).xpath("history/training/maze/@name") == ["Home"]
    for format in "xml", "html", "dot", "tex":
        assert "never trained" in " ".join(export_bytes(run, format).decode().replace("//", "").split())
