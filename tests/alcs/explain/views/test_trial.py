import re

import pytest

from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import build_view
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import FAMILIES, random_runs, slipping
from tests.alcs.explain.views.agents import MAZE7_PLAN, planned, run_of
from tests.alcs.maze import walking
from tests.patterns import ANYTHING, EIGHT, E, W


def table(graph):
    """The lines of all its cards, each as a tuple of entries."""
    cards = (node for node in graph.nodes if node.kind is NodeKind.CARD)
    columns = ([text.words.splitlines()[1:] for text in card.rows[0]] for card in cards)
    return [line for each in columns for line in zip(*each, strict=True)]


def machine(maze, *edges):
    return Run(None, MazeTask(maze), Automaton(EIGHT, edges, nodes=3))


def test_a_short_trial_tells_each_step_with_the_rest_of_a_sequence():
    graph = build_view(planned(), "trial", Selection(cell=(3, 1)))
    assert table(graph) == [
        ("1", "(3,1) A", "–", "3", "N"),
        ("2", "(2,1)", "–", "2", "S"),
        ("3", "(3,1) A", "S", "2", "S"),
        ("4", "(4,1)", "–", "1", "S"),
    ]
    assert [edge.short for edge in graph.edges] == ["1: N", "2: S", "3: S [S]", "4: S"]
    assert graph.answer == "The agent reaches food in 4 steps. The shortest path takes 2 steps."


def test_it_starts_where_the_agent_strays_most():
    assert build_view(planned(), "trial").title == "One trial, from (3,1)"


def test_a_loop_is_folded():
    graph = build_view(planned({**MAZE7_PLAN, (2, 1): "S"}), "trial", Selection(cell=(1, 1)))
    assert [(line[0], line[-1]) for line in table(graph)] == [
        ("1", "S"),
        ("2", "S"),
        ("3", "N"),
        ("4–100", "2–3 again"),
    ]
    assert "repeats the same 2 steps from step 2 on, until the trial is cut off after 100 steps" in graph.answer


def test_an_automaton_shows_its_node_its_bumps_and_its_stop():
    run = machine(Maze(("F..",)), Edge(1, START, 2, ANYTHING, E), Edge(2, 2, END, ANYTHING, W))
    graph = build_view(run, "trial", Selection(cell=(0, 2)))
    assert [line[2:] for line in table(graph)] == [("Start", "1", "E, wall"), ("1", "2", "W")]
    assert graph.answer.startswith("The agent stops for good in (0,1) after 2 steps, with 1 bump into a wall.")
    assert EdgeKind.BUMP in [key.sample for key in graph.legend]


@pytest.mark.parametrize("family", FAMILIES)
def test_unfolded_it_is_the_replay_with_that_seed(family):
    for seed, run in enumerate(random_runs(family, 8)):
        run, start = slipping(run, 0.2), walking.starts(run.maze)[0]
        steps, graph = replay(run, start, seed), build_view(run, "trial", Selection(cell=start, top=300), seed)
        edges, walked = iter(graph.edges), []
        for span, *_, move in table(graph):
            if again := re.fullmatch(r"(\d+)(–\d+)? again", move):
                period = len(walked) + 1 - int(again[1])
                while len(walked) < int(span.split("–")[1]):
                    walked.append(walked[-period])
            else:
                walked.append(next(edges))
        assert [edge.cells for edge in walked] == [(step.cell, step.next_cell) for step in steps]
        assert [edge.rules for edge in walked] == [tuple(rule.number for rule in step.rules) for step in steps]
        assert [edge.kind is EdgeKind.SLIP for edge in walked] == [step.slipped for step in steps]
        assert [edge.kind is EdgeKind.RANDOM for edge in walked] == [not step.sequence for step in steps]


def test_a_long_walk_keeps_its_beginning_and_its_end():
    run = run_of(Maze(("F" + "." * 39, *["." * 40] * 39), wrap=True), [])
    graph = build_view(run, "trial", Selection(cell=(0, 20)))
    counts = [int(line[0]) for line in table(graph)]
    assert (counts[0], counts[-1], len(graph.panels)) == (1, 100, 6)
    assert len(graph.edges) == len(counts)
    assert f"Left out: {100 - len(counts)} steps before the last map." in graph.notes


def test_filters_fade_steps_and_change_none():
    graph = build_view(planned(), "trial", Selection(cell=(3, 1), rules={2, 5}))
    assert [(edge.rules, edge.faded) for edge in graph.edges] == [
        ((3,), True),
        ((2,), False),
        ((2,), False),
        ((1,), True),
    ]
    assert "Rule 5 is used in no step of this trial." in graph.notes
