"""The views that are made of cards and states: rules, automaton and causes."""

from dataclasses import replace
from itertools import takewhile
from math import inf

import pytest

from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.anticipatory.rule import Chance, Effect
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import build_view
from alcs.knowledge.parts import Glyph, Moves, Text
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING, matches
from tests.alcs.explain.agents import COUNTS, FAMILIES, PATH, WALL, random_run, random_runs, slipping
from tests.alcs.explain.views.agents import MAZE7, TRAINED, parts, planned, rule_for, run_of
from tests.patterns import ANYTHING, EIGHT, N, S, W, parse


def test_rules_that_decide_come_first_and_the_rest_are_counted():
    run = planned()
    idle = [rule_for(run.world, number, (4, 3), "N", reward=number) for number in range(9, 101)]
    graph = build_view(run_of(MAZE7, [*run.knowledge.rules, *idle]), "rules")
    assert graph.answer == "8 of its 100 rules make every decision."
    assert [node.kind for node in graph.nodes] == [NodeKind.DECIDING] * 8 + [NodeKind.CARD] * 4
    assert [node.rules[0] for node in graph.nodes[8:]] == [100, 99, 98, 97]
    assert next(node for node in graph.nodes if node.rules == (3,)).cells == ((3, 1), (3, 3))
    assert graph.notes[0].startswith("Left out: 88 rules that the agent never acts on.")
    chosen = build_view(run_of(MAZE7, [*run.knowledge.rules, *idle]), "rules", Selection(rules=frozenset(range(7, 27))))
    assert chosen.title == graph.title.replace("The ", "A selection of 20 of the ") != graph.title


def test_rules_show_the_probabilities_of_enhanced_effects():
    plain = planned().knowledge.rules[0]
    wall, path = parse("----#---"), parse("----.---")
    counted = replace(plain, effects=(Effect(path, 1), Effect(wall, 3)))
    chances = Chance(S, WALL, 0.8), Chance(S, PATH, 0.2)
    spread = replace(plain, number=2, effects=(Effect(NOTHING),), chances=chances)
    first, second = build_view(run_of(MAZE7, [counted, spread]), "rules").nodes
    assert [(each.pattern, each.caption) for each in parts(first, Glyph)[1:]] == [
        (wall, "expect 75%"),
        (path, "or 25%"),
    ]
    assert parts(second, Glyph)[1] == Glyph(EIGHT, wall, "expect", effect=True, chances=((S, 0.8),))


def sees_wall(moves, perception):
    return any(perception & action.blocked_by for action in moves.actions)


def read_off(graph, run, cell, count):
    """The moves of someone who has only the picture of the machine, up to the first that is random."""
    state, world, moves = graph.nodes[0], run.world, []
    while len(moves) < count and not world.goals[cell]:
        leaving = [edge for edge in graph.edges if edge.source == state.id]
        if state.label.startswith("then"):
            move, edge = [world.domain.action(state.label.replace(",", "").split()[1])], leaving[0]
        else:
            fitting = [
                (row, edge) for edge in leaving for row in edge.rows if matches(row[-2].pattern, world.perception(cell))
            ]
            if any("would run into a wall" in note for note in graph.notes):
                fitting = [(row, edge) for row, edge in fitting if not sees_wall(row[-1], world.perception(cell))]
            if not fitting:
                break
            row, edge = min(fitting, key=lambda case: float(case[0][0].words) if isinstance(case[0][0], Text) else inf)
            move = list(map(world.domain.actions.index, row[-1].actions))
        if not move:
            break
        moves += move
        before, cell = cell, world.next[cell, move[0], 0]
        if world.sees[before] != world.sees[cell] or not any(
            "only if the move changes" in note for note in graph.notes
        ):
            state = next(node for node in graph.nodes if node.id == edge.target)
    return moves


def moves_read_off_rightly(run):
    run = slipping(run, 0.0)
    graph = build_view(run, "automaton")
    compared = 0
    for start in run.world.starts:
        steps = replay(run, run.world.states[start])
        expected = [step.move for step in takewhile(lambda step: step.intended is not None, steps)]
        assert read_off(graph, run, start, len(expected)) == expected
        compared += len(expected)
    return compared


@pytest.mark.parametrize("system", TRAINED)
def test_the_machine_as_drawn_makes_the_agents_moves(trained, system):
    run = trained(system, **TRAINED[system])
    assert moves_read_off_rightly(run) > 2 * len(run.world.starts)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("counts", COUNTS)
def test_so_does_that_of_a_random_agent(family, counts):
    assert sum(moves_read_off_rightly(random_run(family, seed, *counts)) for seed in range(8)) > 100


def test_unused_edges_are_pruned_unless_asked_for():
    edges = (
        Edge(1, START, 2, parse("F???????"), N),
        Edge(2, START, END, ANYTHING, W),
        Edge(3, 2, 2, ANYTHING, None),
    )
    run = Run("atnosferes", MazeTask(Maze(("F..",))), Automaton(EIGHT, edges, nodes=3))
    pruned, whole = (build_view(run, "automaton", Selection(top=top)) for top in (None, 3))
    assert [(node.kind, node.label) for node in pruned.nodes] == [(NodeKind.START, "Start"), (NodeKind.END, "End")]
    assert pruned.notes[-1] == "Left out: 2 edges that it never acts on."
    assert {edge.rules for edge in whole.edges if edge.kind is EdgeKind.UNUSED} == {(1,), (3,)}


def test_a_filtered_machine_says_how_much_it_leaves_out():
    graph = build_view(planned({(0, 1): "W", (0, 2): "W"}, Maze(("F..",))), "automaton", Selection(top=1))
    assert [edge.rules for edge in graph.edges] == [(1,)]
    assert graph.notes == ("Left out: 1 case covering 33% of its decisions.",)


def test_a_register_is_put_into_words(trained):
    graph = build_view(trained("xcsmh", **TRAINED["xcsmh"]), "automaton")
    names = [node.description for node in graph.nodes if node.kind is not NodeKind.FOOD]
    assert len(names) > 1
    assert all("flag" in name for name in names)


@pytest.mark.parametrize("system", TRAINED)
def test_each_link_of_a_chain_leads_to_the_next(trained, system):
    run = trained(system, **TRAINED[system])
    assert sound_links(run, None)
    sound_links(run, run.world.states[run.world.starts[1]])


@pytest.mark.parametrize("family", FAMILIES)
def test_so_does_each_link_of_a_random_agent(family):
    assert sum(sound_links(run, target) for run in random_runs(family, 8) for target in (None, (0, 0))) > 20


def sound_links(run, target):
    graph = build_view(run, "causes", Selection(cell=target))
    nodes = {node.id: node for node in graph.nodes}
    for edge in graph.edges:
        cell, passed = run.world.numbers[nodes[edge.source].cells[0]], set()
        for move in parts(nodes[edge.source], Moves)[0].actions:
            cell = run.world.next[cell, run.task.domain.actions.index(move), 0]
            passed.add(run.world.states[cell])
        assert passed & set(nodes[edge.target].cells)
    return len(graph.edges)


def test_causes_of_a_cell_tell_what_the_agent_does_from_what_it_knows():
    run = planned()
    run = run_of(MAZE7, [*run.knowledge.rules, rule_for(run.world, 9, (1, 3), "S", reward=10)])
    graph = build_view(run, "causes", Selection(cell=(2, 3)))
    assert {(edge.cells, edge.kind) for edge in graph.edges} == {
        (((3, 3), (2, 3)), EdgeKind.DECISION),
        (((4, 3), (3, 3)), EdgeKind.DECISION),
        (((1, 3), (2, 3)), EdgeKind.UNUSED),
    }
    assert graph.answer.startswith("Its rules lead it to (2,3) from 2 of 8 cells, in chains of up to 2 decisions.")


def test_the_food_can_be_named_as_the_target():
    named, default = (build_view(planned(), "causes", Selection(cell=cell)) for cell in ((5, 1), None))
    assert named.edges == default.edges


def test_a_state_that_is_entered_only_with_the_food_is_counted():
    edges = Edge(1, START, 2, parse("??????F?"), W), Edge(2, START, START, ANYTHING, W)
    graph = build_view(Run(None, MazeTask(Maze(("F..",))), Automaton(EIGHT, edges, nodes=3)), "automaton")
    assert len(graph.nodes) == 2
    assert graph.answer.startswith("It has 2 nodes (1 of them entered only as a trial ends)")
