import csv
import io
from dataclasses import replace

import pandas
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Run
from alcs.maze.grid import Maze
from alcs.systems.registry import LEARNERS
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS, briefly
from tests.in_memory import export_bytes
from tests.patterns import ANYTHING, EIGHT, E


def frame(run, **options):
    return pandas.read_csv(io.BytesIO(export_bytes(run, "csv", **options)))


def rows(run, **options):
    return list(csv.DictReader(io.StringIO(export_bytes(run, "csv", **options).decode())))


@pytest.mark.parametrize("system", LEARNERS)
def test_pandas_reads_back_every_rule(trained, system):
    run = briefly(trained, system, slip=0.25)
    table, rules = frame(run), run.knowledge.rules
    assert table.number.tolist() == [rule.number for rule in rules]
    names = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
    moves = [" ".join(names[move] for move in rule.actions) or "random" * run.knowledge.acts(rule) for rule in rules]
    assert table.actions.fillna("").tolist() == moves
    for column in {"fitness", "quality", "reward", "prediction", "experience"} & set(table):
        figures = [getattr(rule, column) for rule in rules if run.knowledge.acts(rule) or hasattr(rule, column)]
        assert table[column].dropna().tolist() == pytest.approx(figures, rel=1e-12)
    assert len(rows(run)) == len(rules)


def test_a_row_of_each_family():
    assert rows(SEQUENCER)[0].items() >= {
        ("if_N", "any"),
        ("if_W", "wall"),
        ("actions", "E E E"),
        ("effects", "E:food W:path"),
        ("reliable", "True"),
    }
    assert rows(VOTERS)[2].items() >= {("register_condition", "0"), ("register_action", "keep"), ("prediction", "550")}
    assert rows(MACHINE)[0].items() >= {("from", "Start"), ("to", "End"), ("actions", "E")}


@pytest.mark.parametrize(
    ("system", "view"), [("xcs", None), *(("atnosferes-plus", view) for view in (None, "classifiers", "chains"))]
)
def test_conditions_name_only_the_tiles_of_the_maze(trained, system, view):
    table = rows(briefly(trained, system), view=view)
    named = {tile for row in table for name, tiles in row.items() if name.startswith("if_") for tile in tiles.split()}
    assert {"any", "wall"} <= named <= {"any", "never", "path", "wall", "food"}


@pytest.mark.parametrize(
    ("row", "tiles", "words"),
    [
        ("...F", "wall", "a wall"),
        ("Q..F", "wall second-wall", "a wall"),
        ("QG.F", "wall second-wall second-food", "food of kind G or a wall"),
    ],
)
def test_the_words_do_so_too(row, tiles, words):
    edge = Edge(1, START, START, EIGHT.pattern({"W": ["wall", "second-wall", "second-food"]}, ANYTHING), E)
    (found,) = rows(Run(None, MazeTask(Maze((row,))), Automaton(EIGHT, (edge,))))
    assert (found["if_W"], found["words"]) == (tiles, f"At node Start, if you see {words} to the west: move east.")


@pytest.mark.parametrize("run", [SEQUENCER, VOTERS, MACHINE], ids=lambda run: run.system)
def test_a_table_without_rules_keeps_its_columns(run):
    empty = frame(run.keeping([], "none"))
    assert empty.empty
    assert list(empty) == list(frame(run))


def test_the_policy_has_a_row_for_each_cell_and_memory_state():
    table = frame(MACHINE, view="policy")
    assert list(zip(table.column, table.memory, table.actions, table.steps, table.loops.fillna("-"), strict=True)) == [
        (0, "Start", "E", 100, True),
        (1, "Start", "E", 3, False),
        (2, "Start", "E", 2, False),
        (2, "1", "E", 2, "-"),
        (3, "Start", "W", 3, False),
        (3, "1", "E", 1, "-"),
    ]
    assert table[table.memory == "Start"].steps.mean() == Behaviour(MACHINE.knowledge, MACHINE.world).score().steps


def test_filters_choose_the_policys_rows_and_never_change_its_steps():
    assert frame(SEQUENCER, view="policy", cell=(0, 2)).steps.tolist() == [6]
    assert frame(SEQUENCER, view="policy", reliable=True).steps.tolist() == [4, 1]


def test_the_models_known_moves_are_the_knowledge(trained):
    run = briefly(trained, "acs2")
    assert 100 * frame(run, view="model").known.mean() == pytest.approx(run.knowledge.measures(run.world)["knowledge"])
    assert frame(SEQUENCER, view="model", cell=(0, 3)).known.tolist() == [True, False]


def test_curves_share_one_axis():
    run = replace(SEQUENCER, curves=(Curve("steps", (10, 20), (7.5, 0.1)), Curve("population", (20,), (3.0,))))
    assert frame(run, view="curves").fillna(-1).to_dict("list") == {
        "trial": [10, 20],
        "steps": [7.5, 0.1],
        "population": [-1, 3],
        **{key: [-1, -1] for key in ("environment_steps", "policy_steps", "policy_success")},  # it has no timeline
    }


def test_an_automatons_translations():
    classifiers = [
        (row["edge"], row["register_condition"], row["register_action"]) for row in rows(MACHINE, view="classifiers")
    ]
    assert classifiers == [("1", "0", "keep"), ("2", "0", "1"), ("3", "0", "keep"), ("4", "1", "keep")]
    chains = [(row["edge"], row["opens"], row["then"]) for row in rows(MACHINE, view="chains")]
    assert chains == [("1", "True", ""), ("2", "True", "4"), ("3", "True", "2"), ("4", "False", "4")]


def test_the_policy_says_which_way_the_agent_faces_and_how_often_it_falls():
    maze = Maze(("S.H", "..F"), moves="heading")
    walled = maze.domain.pattern({"ahead": ["wall"]}, maze.domain.anything)
    edges = Edge(1, START, START, walled, 2), Edge(2, START, START, maze.domain.anything, 0)
    run = Run(None, MazeTask(maze), Automaton(maze.domain, edges))
    names = "row", "column", "facing", "sees_ahead", "actions", "loops", "success", "falls"
    assert [[row[name] for name in names] for row in rows(run, view="policy")] == [
        ["0", "0", "N", "wall", "turn-right", "False", "0.0", "1.0"],
        ["0", "0", "E", "path", "forward", "", "0.0", "1.0"],
        ["0", "1", "E", "pit", "forward", "", "0.0", "1.0"],
    ]
    assert [frame(run, view="policy", cell=cell).facing.tolist() for cell in [(0, 0), (0, 0, "E")]] == [["N"], ["E"]]
    assert not {"facing", "falls"} & set(frame(MACHINE, view="policy"))
