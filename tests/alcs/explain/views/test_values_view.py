from dataclasses import replace

from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.explain.views.scene import Room
from alcs.kinds.views import build_view
from alcs.knowledge.parts import Text
from tests.alcs.explain.agents import MACHINE, VOTERS
from tests.alcs.explain.views.agents import MAZE7, MAZE7_PLAN, TURNER, parts, planned, rule_for, run_of

# It goes south in both look-alike cells, which leads to food from (3,1) and into a dead end from (3,3).
_PLAN = planned({**MAZE7_PLAN, (2, 1): "S", (3, 3): "S"})
_NORTH = rule_for(_PLAN.world, 20, (3, 3), "N", quality=0.5, reward=100)
MISLED = replace(run_of(MAZE7, (*_PLAN.knowledge.rules, _NORTH)), parameters={"gamma": 0.9})


def by_id(graph):
    return {each.id: each for each in graph.elements}


def test_look_alike_cells_share_what_is_expected_but_not_what_is_got():
    graph = build_view(MISLED, "values")
    cells = by_id(graph)
    assert [round(cells[id].value) for id in ("cell_3_1", "cell_3_3", "true_cell_3_1", "true_cell_3_3")] == [
        947,
        947,
        900,
        0,
    ]
    assert (cells["cell_3_1"].kind, cells["cell_3_3"].kind) == (NodeKind.CELL, NodeKind.OVERRATED)
    assert "marked A look alike, so it expects 947 in each, but it gets 900 from (3,1) and 0 from (3,3)" in graph.answer
    north = [edge for edge in graph.edges if edge.cells == ((3, 3), (2, 3))]
    assert [(edge.kind, round(edge.value)) for edge in north] == [(EdgeKind.OPTION, 50), (EdgeKind.OPTION, 590)]
    assert "multiplied by 0.9 (the discount) for each step" in graph.legend[0].meaning


def test_a_chosen_cell_gets_a_table_for_each_memory_and_its_best_move():
    graph = build_view(MISLED, "values", Selection(cell=(3, 3)))
    assert graph.answer.endswith("it expects 947 and gets 0. If it chose to move north, it would get 590.")
    words = [part.words for part in parts(by_id(graph)["moves_1"], Text)]
    assert words[4:13] == ["S (its choice)", "947", "0", "N", "50", "590", "NE", "–", "0"]
    cards = [node for node in build_view(VOTERS, "values", Selection(cell=(0, 1))).nodes if not node.place]
    assert [card.label for card in cards] == ["In (0,1) with flag 1 off", "In (0,1) with flag 1 on"]


def test_filters_and_a_tight_room_leave_out_moves_and_change_no_figure():
    whole = build_view(MISLED, "values")
    for graph, options in (
        (build_view(MISLED, "values", Selection(rules=frozenset({20}))), {(20,)}),
        (build_view(MISLED, "values", Selection(minimal=True)), set()),
        (build_view(MISLED, "values", room=Room(is_tight=True)), set()),
    ):
        assert graph.nodes == whole.nodes
        assert {edge.rules for edge in graph.edges if edge.kind is EdgeKind.OPTION} == options
        assert sum(edge.kind is EdgeKind.TAKEN for edge in graph.edges) == 2 * 9


def test_what_is_missing_or_assumed_is_said():
    graph = build_view(MACHINE, "values")
    assert [panel.heading for panel in graph.panels] == ["What it really gets"]
    assert "only true values" in graph.answer
    assert "no discount of its own, so 0.95 is assumed" in graph.notes[0]
    assert "was not learnt" in build_view(VOTERS, "values").answer


def test_with_a_heading_each_facing_has_its_pair_of_maps():
    graph = build_view(replace(TURNER, parameters={"gamma": 0.5}), "values")
    node = by_id(graph)["true_cell_0_1_E"]
    assert (len(graph.panels), graph.panels[node.panel].heading) == (8, "What it really gets, facing east →")
    assert node.value == 250


def test_the_plain_style_has_one_map_with_both_figures():
    graph = build_view(MISLED, "values", plain=True)
    assert len(graph.nodes) == 10
    assert by_id(graph)["3,3"].short == "3,3 A\n947 / 0"
    assert [edge.short for edge in graph.edges if edge.source == "3,3"] == ["S", "50 / 590"]
