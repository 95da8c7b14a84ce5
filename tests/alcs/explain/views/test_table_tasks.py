"""The views of Gymnasium's tasks, against Gymnasium's own tables."""

import re
from functools import cache

import gymnasium
import numpy as np
import pytest

from alcs.explain.arrows import arrows_of, moves_of
from alcs.explain.behaviour import Behaviour
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.parts import Glyph, Text
from alcs.maze.grid import Cell, Spot
from alcsviz.diagrams.caption import caption
from tests.alcs.explain.views.agents import parts
from tests.table_agents import best_agent, gym_task, river

Y_TO_B = Selection(given=(("passenger", "Y"), ("destination", "B")))


@cache
def best(name):
    return best_agent(gym_task(name))


@cache
def faller():
    return best_agent(gym_task("CliffWalking-v1"), {"2,4": "down"})


def test_each_cell_of_the_lake_has_its_choice_and_its_chance_of_the_goal():
    graph, table = build_view(best("FrozenLake-v1"), "policy"), gymnasium.make("FrozenLake-v1").unwrapped.P
    names = ["left", "down", "right", "up"]
    chosen = {4 * edge.cells[0].row + edge.cells[0].column: names.index(edge.moves[0].name) for edge in graph.edges}
    chance = np.zeros(16)
    for _ in range(100):
        chance = [
            sum(
                odds * (reward + chance[after] * (not ends))
                for odds, after, reward, ends in table[at][chosen.get(at, 0)]
            )
            for at in range(16)
        ]
    cells = [node for node in graph.nodes if node.facts]
    assert len(cells) == 11
    for node in cells:
        true = chance[4 * node.place.row + node.place.column]
        assert node.facts["return"] == pytest.approx(true)
        assert parts(node, Text)[0].words == f"{true:.0%}"
    # It aims at a hole from (1,2), and against the border from the start. Neither is drawn as a fault.
    assert {edge.kind for edge in graph.edges} == {EdgeKind.DECISION}
    assert {node.kind for node in cells} == {NodeKind.CELL}


@pytest.mark.parametrize("seed", range(3))
def test_a_trial_on_ice_is_drawn_as_it_really_went(seed):
    graph = build_view(best("FrozenLake-v1"), "trial", Selection(top=300), seed)
    slips = 0
    for edge in graph.edges:
        (row, column), (down, right) = edge.cells[0], edge.moves[0].offset
        assert edge.cells[1] == (min(max(row + down, 0), 3), min(max(column + right, 0), 3))
        if edge.cells[0] != edge.cells[1]:
            assert f"({edge.cells[1]})" in edge.description
            assert (edge.kind is EdgeKind.SLIP) == ("slips" in edge.short)
            slips += edge.kind is EdgeKind.SLIP
    assert slips


def test_the_chains_on_ice_follow_outcomes_that_can_happen():
    graph, table = build_view(best("FrozenLake-v1"), "causes"), gymnasium.make("FrozenLake-v1").unwrapped.P
    rules = {rule.number: rule for rule in best("FrozenLake-v1").knowledge.rules}
    assert len(graph.edges) == 11
    for edge in graph.edges:
        here, there = (4 * row + column for row, column in edge.cells)
        assert there in [after for _, after, *_ in table[here][rules[edge.rules[0]].action]]
    assert graph.answer.startswith("With luck")


def test_a_step_onto_the_cliff_is_drawn_as_far_as_the_cliff():
    for view in "policy", "trial":
        graph = build_view(faller(), view)
        assert [edge.cells for edge in graph.edges if edge.kind is EdgeKind.FALL] == [((2, 4), (3, 4))]
        assert "puts the agent back at the start" in caption(graph).partition(graph.answer)[2]
    assert "with 16 steps onto the cliff. Its return is -1,684. The best possible from here is -13." in graph.answer
    arrows = arrows_of(faller().task, moves_of(faller().task, Behaviour(faller().knowledge, faller().world)))
    assert np.argwhere(arrows.into_pit).tolist() == [[2, 4]]


def test_taxi_has_both_legs_for_the_chosen_passenger():
    graph = build_view(best("Taxi-v4"), "policy", Y_TO_B)
    assert [panel.heading for panel in graph.panels] == [
        "First: passenger Y and destination B",
        "Then: passenger aboard and destination B",
    ]
    assert dict(graph.panels[0].map.marks) == {Cell(4, 0): "passenger", Cell(4, 3): "destination"}
    signs = {edge.cells[0]: edge.moves[0].name for edge in graph.edges if not edge.moves[0].offset}
    assert signs == {Spot(4, 0, "Y,B"): "pick-up", Spot(4, 3, "aboard,B"): "drop-off"}
    returns = {node.place: node.facts["return"] for node in graph.nodes if node.facts}
    assert (len(returns), returns[4, 0, "Y,B"], returns[4, 3, "aboard,B"]) == (50, pytest.approx(12), pytest.approx(20))


def test_a_cell_of_taxi_lies_in_the_given_layer_unless_it_names_its_own():
    task = gym_task("Taxi-v4")
    assert Selection(cell="1,2", given=Y_TO_B.given).within(task).cell == Spot(1, 2, "Y,B")
    own = Selection(cell="1,2,G,R", given=Y_TO_B.given).within(task)
    assert own.given == (("passenger", "G"), ("destination", "R"))


def test_the_arrows_of_a_layer_hold_the_actions_that_are_no_moves():
    run = best("Taxi-v4")
    moves = moves_of(run.task, Behaviour(run.knowledge, run.world))
    pick_up = 1 << run.task.domain.action("pick-up")
    assert np.argwhere(arrows_of(run.task, moves, "B,R").first & pick_up).tolist() == [[4, 3]]


def test_a_glyph_lists_what_a_pattern_asks():
    domain = gym_task("Taxi-v4").domain
    condition = domain.pattern({"row": "0124", "passenger": "RGYB"}, domain.anything)
    assert Glyph(domain, condition).lines == ("row 0 to 2 or 4", "passenger other than aboard")
    assert (Glyph(domain, domain.anything).lines, Glyph(domain, 0, effect=True).lines) == (
        ("anything",),
        ("no change",),
    )


@pytest.mark.parametrize("name", ["FrozenLake-v1", "CliffWalking-v1", "Taxi-v4", "River"])
def test_every_view_is_in_the_tasks_words_and_its_edges_join_its_nodes(name):
    run = best_agent(river()) if name == "River" else best(name)
    for view in views_for(run):
        for plain in False, True:
            graph = build_view(run, view, Y_TO_B if name == "Taxi-v4" else Selection(), plain=plain)
            words = " ".join([caption(graph), graph.premise, *(f"{e.description} {e.short}" for e in graph.elements)])
            assert not re.findall(r"(?i)\b(?:food|maze|pit|shortest)s?\b", words), view
            assert name != "River" or "cell" not in words, view
            assert name != "Taxi-v4" or "destination B" in " ".join([words, *(p.heading for p in graph.panels)]), view
            ids = {node.id for node in graph.nodes}
            assert len(ids) == len(graph.nodes)
            assert {end for edge in graph.edges for end in (edge.source, edge.target)} <= ids
