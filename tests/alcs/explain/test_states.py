"""The cells of each state, against a plain search of the maze and against sampled trials, and the names of states."""

from dataclasses import replace
from random import Random

import pytest

from alcs.explain.decision import explain
from alcs.explain.replay import replay, walk
from alcs.explain.selection import Selection
from alcs.explain.states import States
from alcs.explain.views.graph import EdgeKind, Mark, NodeKind
from alcs.explain.views.scene import Room
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.automaton.translation import pruned
from alcs.kinds.views import build_view
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import (
    CORRIDOR,
    FAMILIES,
    MACHINE,
    SEQUENCER,
    VOTERS,
    random_runs,
    random_runs_with_pits,
    slipping,
)
from tests.patterns import ANYTHING, EIGHT, E


def named(run, names):
    return replace(run, knowledge=replace(run.knowledge, names=tuple(names.items())))


def searched(run, slips):
    """Each pair of an internal state and a place, found one move at a time."""
    world, knowledge = run.world, run.knowledge
    seen = [(InternalState(knowledge.FIRST_MEMORY), here) for here in world.starts.tolist()]
    for state, here in seen:
        if knowledge.has_stopped(state.memory):
            continue
        turn = knowledge.act(state, world.perception(here))
        for move in range(len(world.domain.actions)) if slips or turn.action is None else [turn.action]:
            there = int(world.next[here, move, 0])
            pair = turn.following(world.perception(here), world.perception(there)), there
            if not world.ends[here, move, 0] and pair not in seen:
                seen.append(pair)
    return set(seen)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_cells_are_those_that_a_plain_search_finds(family):
    by_slip = 0
    for run in (*random_runs(family, 5), *random_runs_with_pits(family, 6)):
        found = States.of(run).found
        usual, others = ({(state, here) for state, each in found.items() for here in each[at]} for at in (0, 1))
        assert usual == searched(run, slips=False)
        assert others == searched(run, slips=bool(run.slip)) - usual
        by_slip += len(others)
    assert by_slip > 10


def test_sampled_trials_come_to_just_those_cells():
    run, chance = slipping(MACHINE, 0.5), Random(0)
    steps = [step for here in [*run.world.starts] * 300 for step in walk(run.knowledge, run.world, here, START, chance)]
    met = {(step.state, step.cell) for step in steps} | {(s.next_state, s.next_cell) for s in steps if not s.end}
    states = States.of(run)
    assert {(state, cell) for state in states.found for cell in states.places(state)} == met


def test_a_worked_example():
    """From (0,0) the agent moves east and stops. From the next two cells it goes east at node 1."""
    states = States.of(slipping(MACHINE, 0.1))
    assert states.memories == [START, 2, 3, END]
    assert states.map(InternalState(2))[1:3] == (((0, 2), (0, 3)), ((0, 0), (0, 1)))
    assert states.map(InternalState(2)).count_words == "2 cells, 2 more after a slip"
    assert [states.sentence(each) for each in states.memories] == [
        "At node Start, the agent can be in every cell.",
        "At node 1, the agent can be in (0,2) and (0,3), and only after a slip in (0,0) and (0,1).",
        "At node 2, the agent is in no cell while a trial lasts.",
        "At node End, the agent can stop for good in (0,1), and only after a slip in (0,0).",
    ]
    assert States.of(MACHINE).sentence(2, besides=2) == "At node 1, the agent can also be in (0,3)."


def test_only_an_agent_with_a_memory_is_told_where_else_it_can_be():
    explanation = explain(named(MACHINE, {START: "lost", 2: "sure"}), (0, 2))
    assert "Its memory counts too: a trial begins at node “lost”." in explanation.sentences
    assert "At node “lost”, the agent can also be in every other cell." in explanation.sentences
    assert explanation.memories == (START, 2)
    assert explanation.as_json()["other_memories"][0]["memory_name"] == "sure"
    assert "Start" not in str(explanation)
    assert (explain(SEQUENCER, (0, 2)).memories, States.of(SEQUENCER).memories) == ((), [])
    assert "can also be in" not in str(explain(SEQUENCER, (0, 2)))


def test_a_register_keeps_its_flags_beside_its_names():
    knowledge = named(VOTERS, {0: "lost", 1: "sure"}).knowledge
    first, _, third = knowledge.rules
    assert (knowledge.memory_name(1), knowledge.memory_text(1)) == ("sure", "1")
    assert "move east and turn flag 1 on (“sure”)" in knowledge.rule_words(first)
    assert "with flag 1 off (“lost”): move west," in knowledge.rule_words(third)
    assert replay(replace(VOTERS, knowledge=knowledge), (0, 0))[0].sentence.startswith("With flag 1 off (“lost”), ")


def test_flags_that_fit_several_values_get_no_name():
    rule = replace(VOTERS.knowledge.rules[0], register_condition="#0", register_action="#1")
    knowledge = replace(VOTERS.knowledge, rules=(rule,), register_bits=2, names=((2, "second"), (3, "both")))
    assert "“" not in knowledge.rule_words(rule)
    assert [knowledge.choice_words(rule, memory).rpartition(" ")[2] for memory in (0, 1)] == ["(“second”)", "(“both”)"]


def test_names_follow_their_nodes_when_others_are_pruned():
    automaton = Automaton(EIGHT, (Edge(1, START, 3, ANYTHING, E),), nodes=4, names=((2, "idle"), (3, "used")))
    assert pruned(replace(MACHINE, knowledge=automaton)).knowledge.names == ((2, "used"),)


def labels(graph):
    return {node.label: [row[0].words for row in node.rows[1:]] for node in graph.nodes}


def test_the_machine_has_a_map_for_each_state_that_is_reached():
    graph = build_view(named(slipping(MACHINE, 0.1), {START: "lost"}), "automaton")
    assert labels(graph) == {"lost": ["Start"], "End": [], "1": []}
    assert graph.nodes[0].kind is NodeKind.START
    assert [node.state_map.usual for node in graph.nodes[1:]] == [((0, 1),), ((0, 2), (0, 3))]
    assert {Mark.USUAL, Mark.BY_SLIP} <= {key.sample for key in graph.legend if isinstance(key.sample, Mark)}
    from_one = build_view(MACHINE, "automaton", Selection(cell=(0, 2)))
    assert [node.cells for node in from_one.nodes] == [((0, 2),), ((0, 3),)]


def test_without_room_the_cells_are_only_counted():
    graph = build_view(MACHINE, "automaton", room=Room(is_tight=True))
    assert not any(node.state_map for node in graph.nodes)
    assert labels(graph)["1"] == ["2 cells"]


@pytest.mark.parametrize("marks", [{"system": None}, {"stages": (EditStage(""),)}])
@pytest.mark.parametrize("plain", [False, True])
def test_all_of_an_automaton_that_is_built_by_hand_is_drawn(marks, plain):
    run = replace(MACHINE, knowledge=replace(MACHINE.knowledge, nodes=5), **marks)
    graph = build_view(run, "automaton", plain=plain)
    assert len(graph.nodes) == 5
    assert [edge.source for edge in graph.edges if edge.kind is EdgeKind.UNUSED] == ["2" if plain else "state_2"]
    assert plain or labels(graph)["3"] == ["never reached"]
    assert len(build_view(run, "automaton", Selection(minimal=True), plain=plain).nodes) == 3


def test_an_edit_brings_out_only_the_newest_of_many_unused_edges():
    edges = tuple(Edge(number, START, START, ANYTHING, E) for number in range(1, 61))
    run = Run("atnosferes", MazeTask(CORRIDOR), Automaton(EIGHT, edges), stages=(EditStage(""),))
    (edge,) = build_view(run, "automaton").edges
    assert edge.rules == (1, *range(55, 61))
