import csv
import re
from functools import partial

import networkx
import pytest

import alcsviz
from alcs.kinds.views import views_for
from alcs.maze.grid import Maze
from alcsviz.diagrams.rendering import FORMATS
from tests.alcs.explain.agents import COUNTS, briefly
from tests.in_memory import export_bytes

NAMES = {8: ["N", "NE", "E", "SE", "S", "SW", "W", "NW"], 4: ["N", "E", "S", "W"]}
DIAGONAL = re.compile(r"(north|south)-(east|west)|\b[NS][EW]\b|_[NS][EW]\b|[↖↗↘↙]|eight squares")
SYSTEMS = "beacs", "pepacs", "xcsmh", "atnosferes"


def run_with(trained, system, moves, senses):
    return briefly(partial(trained, moves=moves, senses=senses), system, "Maze7", 0.25)


def table(run, view):
    return list(csv.DictReader(export_bytes(run, "csv", view=view).decode().splitlines()))


@pytest.mark.parametrize(("moves", "senses"), COUNTS[1:])
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_tables_have_a_column_for_each_sense_and_only_the_moves_that_exist(trained, system, moves, senses):
    run = run_with(trained, system, moves, senses)
    views = ["rules", "policy", *{"atnosferes": ["classifiers", "chains"], "xcsmh": []}.get(system, ["model"])]
    for view in views:
        rows = table(run, view)
        assert [name.split("_")[1] for name in rows[0] if name.startswith(("if_", "sees_"))] == NAMES[senses]
        made = {name for row in rows for name in (row.get("actions") or row["action"]).split()}
        assert made <= {*NAMES[moves], "random"}
    corner = next(row for row in table(run, "policy") if (row["row"], row["column"]) == ("1", "1"))
    assert [corner[f"sees_{name}"] for name in "NESW"] == ["wall", "path", "path", "wall"]


@pytest.mark.parametrize(("moves", "senses"), COUNTS[1:])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.slow
def test_every_view_is_exported_and_with_four_of_each_none_speaks_of_a_diagonal(trained, system, moves, senses):
    run = run_with(trained, system, moves, senses)
    for view in views_for(run):
        texts = {each: export_bytes(run, each, view=view).decode() for each in ("graphml", "csv", "xml")}
        assert run.task.options[0] in networkx.parse_graphml(texts["graphml"]).graph["run"]
        if moves == senses:
            assert [each for each, text in texts.items() if DIAGONAL.search(text.split("<checkpoint")[0])] == []


@pytest.mark.slow
def test_every_view_is_drawn(trained):
    run = run_with(trained, "beacs", 4, 4)
    for view in views_for(run):
        drawn = export_bytes(run, "svg", view=view).decode()
        assert "four moves" in drawn
        assert "four senses" in drawn
        assert not DIAGONAL.search(drawn)
    for format, counts in zip(FORMATS, [(8, 4), (4, 8)] * 2, strict=True):
        assert export_bytes(run_with(trained, "beacs", *counts), format, view="model")


def test_the_api_takes_moves_and_senses(tmp_path, caplog):
    bend = Maze(("..#", "#.F"))
    assert [alcsviz.analyze(bend, moves=moves).shortest_path for moves in (8, 4)] == pytest.approx([4 / 3, 2])
    assert alcsviz.load_maze("Maze7", senses=4).layout[2:] == (8, 4)
    run = alcsviz.train("beacs", bend, moves=4, senses=4)
    alcsviz.save_run(run, tmp_path / "run.xml")
    assert alcsviz.load_run(tmp_path / "run.xml") == run
    assert alcsviz.evaluate(run).policy_steps == 2
    assert "decides to move south," in alcsviz.explain(run, (0, 1))
    assert alcsviz.resume(run, more=5, maze="Maze7").maze.layout[2:] == (4, 4)
    wider = alcsviz.resume(run, more=500, moves=8)
    assert (wider.maze.layout[2:], alcsviz.evaluate(wider).policy_steps) == ((8, 4), pytest.approx(4 / 3))
    assert f"{alcsviz.evaluate(wider, moves=4).left_out} of the {len(wider.knowledge.rules)} rules need" in caplog.text
    with pytest.raises(alcsviz.InputError, match="8 or 4"):
        alcsviz.train("beacs", bend, senses=5)


@pytest.mark.slow
def test_the_report_names_the_cells_that_are_cut_off(trained):
    page = export_bytes(trained("acs2", "Woods14", moves=4, explore_trials=50), "html").decode()
    assert page.count('<i class="cut-off">') == 16
    assert "No food can be reached from (1," in page


def test_the_history_says_when_the_agent_got_its_eight_moves(trained):
    run = alcsviz.resume(run_with(trained, "beacs", 4, 4), more=5, moves=8)
    assert "then trained on Maze7 with eight moves, four senses and slip 0.25 for" in run.past
