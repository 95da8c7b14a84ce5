"""The sequences view draws where chains take over."""

import pytest

import alcsviz
from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.views import build_view
from alcsviz.changes import Add, Change, Delete
from tests.alcs.explain.agents import random_runs, random_runs_with_pits, slipping
from tests.alcs.kinds import test_views
from tests.alcs.kinds.chains.agent import RUN


def ways(graph, kind):
    return [(edge.rules, edge.cells) for edge in graph.edges if edge.kind is kind]


def cards(graph):
    return " ".join(node.description for node in graph.nodes if not node.place)


def test_it_shows_the_chain_and_what_a_vote_would_do():
    graph = build_view(RUN, "sequences")
    assert "1 chain carries it past the cells marked A." in graph.answer
    assert ways(graph, EdgeKind.WAY) == [((3, 4), ((2, 5), (1, 4), (2, 3)))]
    assert ways(graph, EdgeKind.MISLED) == [((2,), ((1, 4), (2, 5)))]
    assert "With no chain under way, it would move south-east in (1,4)." in cards(graph)
    assert "Left out: 1 chain that it never chooses." in graph.notes


def test_the_plain_style_has_an_edge_for_each_rule():
    labels = {edge.short.split(" / ")[0] for edge in build_view(RUN, "sequences", plain=True).edges}
    assert labels == {"3: head", "4: after 3", "2: head"}


def test_a_way_ends_where_its_chain_breaks_off():
    graph = build_view(alcsviz.edit(RUN, Delete(7), Add(follows=4, cell=(1, 1)), Delete(5)), "sequences")
    assert ways(graph, EdgeKind.WAY) == [((3, 4, 10), ((2, 5), (1, 4), (2, 3)))]
    assert "Rule 10 does not fit (2,3), so the chain breaks off there." in cards(graph)
    graph = build_view(alcsviz.edit(RUN, Change(4, condition={"N": "food"})), "sequences")
    assert graph.answer.startswith("It follows none of its 2 chains") and not ways(graph, EdgeKind.WAY)


def test_an_unused_chain_is_drawn_if_any_of_its_rules_is_asked_for():
    graph = build_view(RUN, "sequences", Selection(rules=frozenset({6, 9})))
    assert [rules for rules, _ in ways(graph, EdgeKind.UNUSED) + ways(graph, EdgeKind.WAY)] == [(5, 6)]
    assert "Rule 9 is in no chain of several rules." in graph.notes


@pytest.mark.slow
def test_each_way_of_a_random_agent_is_one_that_its_trial_takes():
    drawn = 0
    for at, run in enumerate((*random_runs("chains", 20), *random_runs_with_pits("chains", 10))):
        if at % 8 == 0 and isinstance(run.knowledge, PayoffChains):
            test_views.assert_sound(run)
        build_view(run, "sequences", plain=True)
        for rules, cells in ways(build_view(run := slipping(run, 0), "sequences"), EdgeKind.WAY):
            if run.world.numbers[cells[0]] in run.world.starts:
                steps = replay(run, cells[0], 0)[: len(cells) - 1]
                assert [(step.rules[0].number, step.next_cell) for step in steps] == [
                    *zip(rules, cells[1:], strict=False)
                ]
                drawn += 1
    assert drawn > 20


def titles(graph):
    return {node.rules: node.rows[0][1].words for node in graph.nodes if node.rules and not node.place}


def test_only_a_chain_that_gets_past_a_look_alike_is_a_way_through():
    assert titles(build_view(RUN, "sequences")) == {(3, 4): "A way through"}
    assert titles(build_view(alcsviz.edit(RUN, Change(4, action="N"), Delete(5), Delete(7)), "sequences")) == {
        (3, 4): "A way that hits a wall"
    }
    graph = build_view(alcsviz.edit(RUN, Add(follows=7, condition={}, action="NE"), Delete(3), Delete(5)), "sequences")
    assert titles(graph) == {(7, 10): "A chain"}
    assert [panel.heading for panel in graph.panels] == ["Chains whose later rules act in no look-alike cell"]
    lettered = {node.place for node in graph.nodes if node.place and node.alias}
    assert lettered == {(1, 2), (1, 4), (3, 1), (3, 5)}
