"""An automaton in the form of HQ-learning is told as agents and subgoals, and no other is."""

from dataclasses import replace

import pytest

from alcs.explain.decision import explain
from alcs.kinds.automaton.edge import END, START
from alcs.kinds.views import build_view
from alcs.knowledge.changes import Change, NameState
from alcs.knowledge.edit import edit
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.tabular.hq_automaton import Agent, automaton_of
from alcs.task.task import MazeTask
from tests.in_memory import run_from_xml, run_to_xml

TASK = MazeTask(Maze(("######", "#S..F#", "######")))
FIRST, SECOND, THIRD = (TASK.world.perception(TASK.state_number((1, column))) for column in (1, 2, 3))
E = 2
RUN = Run(
    None, TASK, automaton_of(TASK.domain, [Agent(SECOND, {FIRST: E, SECOND: E}), Agent(None, {SECOND: E, THIRD: E})])
)


def with_edge(place, **changes):
    edges = list(RUN.knowledge.rules)
    edges[place] = replace(edges[place], **changes)
    return replace(RUN.knowledge, rules=tuple(edges))


def test_why_says_who_has_control():
    first, second, third = (str(explain(RUN, (1, column))) for column in (1, 2, 3))
    assert "Agent 1 keeps control until it sees its subgoal, which edge 1 tests." in first
    assert "Agent 1 sees its subgoal here, so it hands control to agent 2." in second
    assert "Agent 2 has no subgoal" in third


def test_a_runner_up_with_the_same_move_says_what_differs():
    assert "would move east as well, but stay at node Start (agent 1);" in str(explain(RUN, (1, 2)))


def test_the_table_the_view_and_the_method_name_agents_and_subgoals():
    knowledge, graph = RUN.knowledge, build_view(RUN, "automaton")
    subgoal = knowledge.rules[0]
    assert [each.shown(subgoal) for each in knowledge.columns] == ["Start (agent 1)", "1 (agent 2)"]
    assert [each.value(subgoal) for each in knowledge.columns] == ["Start", "1"]
    assert ["your subgoal" in knowledge.rule_words(edge) for edge in knowledge.rules] == [True] + [False] * 4
    assert [node.description.partition(":")[0] for node in graph.nodes] == ["Start, agent 1", "1, agent 2"]
    assert [edge.source != edge.target for edge in graph.edges] == ["subgoal" in e.description for e in graph.edges]
    assert all("subgoal" in each for each in (graph.premise, knowledge.method))


def test_the_roles_last_through_a_file_a_name_and_another_move():
    run = run_from_xml(run_to_xml(edit(edit(RUN, NameState("1", "late")), Change(1, action="W"))))
    assert run.knowledge.choice_words(run.knowledge.rules[0]) == "move west and switch to node “late” (agent 2)"


@pytest.mark.parametrize(
    "knowledge",
    [
        with_edge(0, condition=TASK.domain.anything),
        with_edge(0, target=END),
        with_edge(0, target=START),
        with_edge(1, target=2),
        with_edge(3, target=START),
        replace(RUN.knowledge, rules=RUN.knowledge.rules[::-1]),
    ],
    ids=["many sights", "to End", "no handover", "two ways on", "a way back", "not first"],
)
def test_no_other_automaton_has_agents(knowledge):
    words = " ".join((knowledge.method, *map(knowledge.rule_words, knowledge.rules)))
    assert "subgoal" not in words
    assert "(agent" not in words
