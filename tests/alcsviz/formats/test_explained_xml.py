"""An exported rule set explains itself. The truth comes from the interpreter, which reads nothing that is derived."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from alcs.explain import behaviour
from alcs.explain.measures import evaluate
from alcs.kinds.anticipatory.rule import Fallback
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.run_xml import explanation, has_own_comments, run_pieces, save_run
from alcsviz_resources import FOLDER
from tests.alcs.explain.agents import CORRIDOR, FAMILIES, MACHINE, SEQUENCER, VOTERS, random_runs, random_runs_with_pits
from tests.alcsviz.export import interpreter
from tests.alcsviz.formats.test_run_xml import KINDS, invented
from tests.in_memory import export_bytes, run_from_xml, run_to_xml
from tests.patterns import ANYTHING, EIGHT, E, W

SOURCE = etree.parse(FOLDER / "schemas" / "run-2.xsd")
SCHEMA = etree.XMLSchema(SOURCE)
SECONDS = Maze(("Q.#.F", "..Q..", "G...#"))
MANUAL = Path(__file__).parents[3] / "docs/reference/xml.md"


def written(run):
    return b"".join(run_pieces(run, exported=True))


def exported(run):
    SCHEMA.assertValid(root := etree.fromstring(written(run)))
    return root


def said(root, tag):
    return " ".join(root.xpath(f"string(//{tag})").split())


def test_the_schema_documents_every_element_and_attribute():
    declared = list(SOURCE.iter("{*}element", "{*}attribute"))
    assert len(declared) > 150
    assert [each.get("name") for each in declared if not each.findtext("{*}annotation/{*}documentation")] == []


@pytest.mark.parametrize("system", KINDS)
def test_an_export_is_the_run_without_its_checkpoint_and_a_saved_run_derives_nothing(system):
    run = run_from_xml(run_to_xml(invented(system, 30)))
    read = run_from_xml(written(run))
    assert (read, written(read)) == (replace(run, checkpoint=None), written(run))
    assert len(exported(run).xpath("//*[condition]/sentence")) == 30
    assert not etree.fromstring(run_to_xml(run)).xpath("//explanation | //sentence | //decides | //@used")


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_the_table_of_cells_is_what_the_rules_do(family):
    for run in random_runs(family, 8):
        root, used = exported(run), set()
        (learnt,) = root.xpath("anticipatory-rules | payoff-rules | automaton")
        way = interpreter.WAYS[learnt.tag]
        for decision in root.iter("decision"):
            cell, memory = decision.getparent(), decision.get("memory", "")
            held = memory if family == "automaton" else tuple(memory.split())
            assert way(learnt, dict(cell.find("sees").attrib), held)[0] == tuple(decision.get("actions").split())
            used |= {(number, memory, cell.get("at")) for number in decision.get("rules", "").split()}
        assert used == {
            (each.getparent().get("number"), each.get("memory", ""), cell)
            for each in root.iter("decides")
            for cell in each.get("cells").split()
        }
        assert set(root.xpath("//*[@used='true']/@number")) == {number for number, *_ in used}
        stuck = {f"({cell})" for cell in evaluate(run).looping}
        assert set(root.xpath("//cell[@stuck='true']/@at")) == stuck
        assert sorted(" ".join(root.xpath("//stuck/@starts")).split()) == sorted(stuck)
        score = {name: float(text) for name, text in root.find("explanation/score").items()}
        steps = score["success"] * score.get("steps-when-fed", 100) + (1 - score["success"]) * 100
        assert steps == pytest.approx(interpreter.policy_steps(run_to_xml(run)), abs=1e-3 + 0.5 * (steps == 100))


@pytest.mark.parametrize("family", FAMILIES)
def test_following_the_table_gives_each_starts_steps(family):
    endings = set()
    for run in random_runs(family, 8):
        root = exported(replace(run, task=replace(run.task, slip=0.0)))
        table = {(each.getparent().get("at"), each.get("memory")): each for each in root.iter("decision")}
        for cell in root.iter("cell"):
            step, steps = cell.find("decision"), 0
            while step is not None and step.get("to") and steps < 100:
                steps += 1 + len(step.get("via", "").split())
                if step.get("fed"):
                    assert (cell.get("success"), cell.get("steps-when-fed")) == ("1", str(steps))
                    endings.add("fed")
                    break
                step = table.get((step.get("to"), step.get("next-memory")))
            else:
                if step is None or step.get("to"):
                    assert (cell.get("success"), cell.get("stuck")) == ("0", "true")
                    endings.add("stuck")
    assert endings == {"fed", "stuck"}


def test_the_manuals_queries():
    stuck, sentences, deciding, walls, bridging, falling = re.findall(r"\? \| `(//.*)` \|", MANUAL.read_text("utf-8"))
    below = MazeTask(Maze(("#####", *CORRIDOR.rows)))  # so that the corridor's middle cells are (1,1) and (1,2)
    machine, sequencer = (exported(replace(run, task=below)) for run in (MACHINE, SEQUENCER))
    assert (machine.xpath(stuck), sequencer.xpath(stuck)) == (["(1,0)"], [])
    assert machine.xpath(sentences) == [
        "At node Start, if you see a wall to the west: move east and stop for good.",
        "At node Start, if you see a path to the east: move east and switch to node 1.",
        "At node Start, whatever you see: move west.",
        "At node 1, whatever you see: move east.",
    ]
    assert (machine.xpath(deciding), sequencer.xpath(deciding)) == (["2", "4"], ["3"])
    assert machine.xpath(walls) == ["1"]
    assert sequencer.xpath(bridging) == ["1"]
    assert exported(eastwards("S.H", "..F")).xpath(falling) == ["(0,1)"]


def test_a_sequence_names_the_look_alike_cells_that_it_passes_or_would():
    first, *others = SEQUENCER.knowledge.rules
    idle = replace(first, number=9, condition=ANYTHING, actions=(W, W), quality=0.0)
    root = exported(replace(SEQUENCER, knowledge=replace(SEQUENCER.knowledge, rules=(first, *others, idle))))
    assert [each.values()[:3] for each in root.iter("group")] == [["A", "2", "(0,1) (0,2)"]]
    assert [(*each.getparent().values()[:2], *each.values()) for each in root.iter("bridges")] == [
        ("1", "true", "A", "(0,1) (0,2)", "(0,0)"),
        ("9", "false", "A", "(0,1) (0,2)", "(0,2) (0,3)"),
    ]


@pytest.mark.parametrize(
    ("edges", "starts", "words"),
    [
        (MACHINE.knowledge.rules, "(0,0)", "It stops for good in (0,1), at node End."),
        ([Edge(7, START, START, ANYTHING, W)], "(0,0) (0,1) (0,2) (0,3)", "edge 7 moves it west, into a wall."),
        (
            [Edge(1, START, 2, ANYTHING, E), Edge(2, 2, START, ANYTHING, W)],
            "(0,0)",
            "(0,0) at node Start, edge 1 moves it east, to (0,1); in (0,1) of group A at node 1, edge 2 moves it west",
        ),
        (
            [Edge(1, START, START, EIGHT.pattern({"W": ["path"]}, ANYTHING), W)],
            "(0,0) (0,1) (0,2) (0,3)",
            "wanders for ever in (0,0) and (0,1).",
        ),
    ],
)
def test_it_says_how_the_agent_gets_stuck(edges, starts, words):
    root = exported(replace(MACHINE, knowledge=Automaton(EIGHT, tuple(edges), 4)))
    assert (root.find(".//stuck").get("starts"), words in said(root, "stuck")) == (starts, True)
    assert re.search(r"(% of trials|never reaches food).* stuck from \d of 4 starts", said(root, "summary"))


@pytest.mark.parametrize(
    ("run", "change", "words"),
    [
        (SEQUENCER, {"avoids_walls": True}, "points at a wall"),
        (SEQUENCER, {"fallback": Fallback.RANDOM}, "expects a change, the agent moves at random"),
        (SEQUENCER, {"fallback": Fallback.FIRST}, "the first of the matching rules"),
        (VOTERS, {"hierarchical": True}, "only if it sees something different"),
    ],
)
def test_the_method_is_this_agents_own(run, change, words):
    changed = replace(run, knowledge=replace(run.knowledge, **change))
    assert [words in said(exported(each), "method") for each in (run, changed)] == [False, True]


def test_a_selection_is_explained_as_the_agent_that_it_is():
    whole, part = (etree.fromstring(export_bytes(SEQUENCER, "xml", **each)) for each in ({}, {"rules": [2, 3]}))
    assert ["are a selection" in said(root, "summary") for root in (whole, part)] == [False, True]
    assert [root.xpath("//score/@stuck-starts") for root in (whole, part)] == [["0"], ["3"]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<sentence>.*", ""),
        ("<sentence>", "<sentence><b>Mine</b>"),
        ('used="[a-z]*"', 'used="?"'),
        ("cells=", "cels="),
        ("(?s)<score.*</cells>", "Cut."),
    ],
)
def test_what_is_derived_is_ignored(old, new):
    edited, count = re.subn(old, new, written(MACHINE).decode().replace('action="W"', 'action="E"'))
    run = run_from_xml(edited.encode())
    assert (count > 0, run.history.endswith("edited by hand.")) == (True, True)
    assert exported(run).findtext(".//edge[3]/sentence") == "At node Start, whatever you see: move east."


@pytest.mark.parametrize("first", [CORRIDOR, SECONDS], ids=["plain", "seconds"])
@pytest.mark.parametrize(
    ("system", "length"), [("acs2", "explore_trials"), ("xcs", "problems"), ("atnosferes-plus", "rounds")]
)
@pytest.mark.slow
def test_tiles_that_the_maze_lacks_are_left_out_and_the_agent_acts_elsewhere_as_it_did(system, length, first):
    earlier = Training(system, MazeTask(first), settings={length: 30}).finish()
    run = Training.resume(earlier, more=2, task=MazeTask(Maze(("..F..", ".#.#.")))).finish()
    for data in run_to_xml(run), written(run):
        assert run_from_xml(data).knowledge == run.knowledge
    root = exported(run)
    is_about_seconds = any("second" in tiles for tiles in root.xpath("//condition/@*"))
    assert is_about_seconds == ((system, first) == ("acs2", SECONDS))
    assert ("second-wall counts as wall" in said(root, "method")) == (system != "acs2")
    elsewhere = Run(None, MazeTask(SECONDS), run.knowledge)
    root.replace(root.find("maze"), etree.fromstring(run_to_xml(elsewhere)).find("maze"))
    assert interpreter.policy_steps(etree.tostring(root)) == pytest.approx(evaluate(elsewhere).policy_steps)


def test_an_agent_that_tells_the_kinds_apart_keeps_doing_so():
    asked = (["wall"], ["wall", "second-wall"], ["food", "second-food"])
    edges = (Edge(n, START, START, EIGHT.pattern({"W": tiles}, ANYTHING), E) for n, tiles in enumerate(asked, 1))
    run = replace(MACHINE, knowledge=Automaton(EIGHT, tuple(edges)))
    assert exported(run).xpath("//@counts-as | //condition/@W") == [
        "second-food=food",
        "wall",
        "wall second-wall",
        "food",
    ]
    assert run_from_xml(written(run)) == run


def test_a_large_maze_is_cut_short_and_says_so(monkeypatch):
    monkeypatch.setattr(explanation, "MOST_DECISIONS", 50)
    east = Automaton(EIGHT, (Edge(1, START, START, ANYTHING, E),))
    root = exported(Run(None, MazeTask(Maze(("." * 150 + "F",))), east))
    assert (len(root.xpath("//decision")), "stops after 50 of 150 decisions" in said(root, "cells")) == (50, True)
    assert (root.xpath("//edge/@decisions"), len(root.find(".//decides").get("cells").split())) == (["150"], 100)


def test_a_policy_that_is_too_large_to_evaluate_is_still_exported(monkeypatch):
    monkeypatch.setattr(behaviour, "MAX_STATES", 4)
    root = exported(SEQUENCER)
    assert "too many to evaluate" in said(root, "summary")
    assert [len(root.xpath(f"//{each}")) for each in ("score", "@used", "sentence", "bridges")] == [0, 0, 5, 1]


def test_with_starts_and_pits_the_score_and_the_table_are_what_happens():
    endings = set()
    for run in (run for family in FAMILIES for run in random_runs_with_pits(family, 5)):
        root, truth = exported(run), interpreter.score(run_to_xml(run))
        starts = root.xpath("//cell[@success]")
        assert len(starts) == root.xpath("number(//score/@starts)")
        for name in "success", "falls":
            assert root.xpath(f"number(//score/@{name})") == pytest.approx(truth[name], abs=1e-5)
            assert sum(float(each.get(name)) for each in starts) / len(starts) == pytest.approx(truth[name], abs=1e-5)
        table = {(each.getparent().get("at"), each.get("memory")): each for each in root.iter("decision")}
        for cell in starts * (not run.slip):
            step = cell.find("decision")
            for _ in range(30):
                step = table.get((step.get("to"), step.get("next-memory")), step)
            for end, share in ("fed", "success"), ("fell", "falls"):
                if step.get(end):
                    assert (cell.get(share), cell.get("stuck")) == ("1", "false")
                    assert (cell.get("at") in said(root, "score")) == (end == "fell")
                    endings.add(end)
    assert endings == {"fed", "fell"}


def eastwards(*rows, slip=0.0):
    maze = Maze(rows, moves=4)
    return Run(
        None, MazeTask(maze, slip=slip), Automaton(maze.domain, (Edge(1, START, START, maze.domain.anything, 1),))
    )


def test_a_fall_is_not_told_as_running_out_of_steps():
    steady, slipping = exported(eastwards("S.H", "..F")), exported(eastwards("S.F", ".H.", slip=0.5))
    assert "the trials that fail fall into a pit." in said(steady, "score")
    assert "It can fall into a pit from 1 start: (0,0)." in said(steady, "score")
    assert steady.xpath("//decision[@fell='true']/@to") == ["(0,2)"]
    assert "only after a slip" in said(slipping, "score")
    assert [root.xpath("//score/@falling-starts") for root in (steady, slipping)] == [["1"], ["0"]]


def blind():
    """Its two starts look alike, and the move to food from one leads into a pit from the other."""
    maze = Maze(("F#H#H#F", "#S###S#"), senses=4)
    return Run(None, MazeTask(maze), Automaton(maze.domain, ()))


def test_an_optimum_that_fails_is_not_given_as_steps():
    assert "remembers everything, fails from 1 of the 2 starts" in said(exported(blind()), "task")


def test_the_task_names_the_starts_and_the_cells_that_none_leads_to():
    task = said(exported(eastwards("..S..F.#.")), "task")
    assert "begins in the cell marked S" in task
    assert "No trial can come to (0,6) and (0,8)" in task
    assert task.endswith("0 . A SA A . F . # .")
    assert not re.search(r"\b(pit|fall|fell|faces)", " ".join(exported(MACHINE).itertext()))


def test_with_a_heading_the_map_is_given_for_each_way():
    maze = Maze(("S.F", "..."), moves="heading", senses=4)
    run = Run(None, MazeTask(maze), Automaton(maze.domain, ()))
    root = exported(run)
    lines = root.findtext(".//map").strip().splitlines()
    shown = {
        (f"({row},{column},{way})", label.removeprefix("S"))
        for at, way in enumerate("NESW")
        for row in range(2)
        for column, label in enumerate(lines[4 * at + 2 + row].split()[1:])
        if label not in ".FS"
    }
    assert shown == {(cell, each.get("name")) for each in root.iter("group") for cell in each.get("cells").split()}
    assert {("(0,0,N)", "A"), ("(1,0,W)", "A")} <= shown  # two corners


def test_the_comment_on_pits_starts_and_a_heading_is_ours(tmp_path):
    save_run(invented("xcsm", 1, "heading", rows=("SF", "H.")), path := tmp_path / "run.xml")
    comment = " ".join(path.read_text("utf-8").split("-->")[0].split())
    assert all(words in comment for words in ("S is a start", "H is a pit", "has a heading"))
    assert not has_own_comments(path)
