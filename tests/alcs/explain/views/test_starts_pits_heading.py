"""The views of mazes with starts, pits or a heading, for agents whose ways can be worked out on paper."""

import re
from dataclasses import replace
from random import Random

import pytest

from alcs.errors import InputError
from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.following import Follower
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.parts import Badge, Glyph, Text
from alcs.maze.grid import Maze, Pose
from alcs.maze.senses import Tile
from tests.alcs.explain.agents import slipping
from tests.alcs.explain.views.agents import FALLER, LAKE, SKATER, TURNER, parts, planned
from tests.alcs.kinds.test_views import assert_sound


def kinds(graph):
    return {edge.cells[0]: edge.kind for edge in graph.edges}


def said(graph):
    rows = (part.words for each in graph.elements for part in parts(each, Text))
    descriptions = (each.description for each in graph.elements)
    return " ".join((graph.answer, *graph.notes, *(key.meaning for key in graph.legend), *rows, *descriptions))


@pytest.mark.parametrize("run", [SKATER, FALLER, TURNER, slipping(TURNER, 0.3)], ids=["lake", "fall", "turn", "slip"])
def test_every_view_is_sound_and_names_each_thing_rightly(run):
    assert_sound(run)
    for view in views_for(run):
        graph = build_view(run, view)
        assert {Tile.PIT, Tile.START} <= {key.sample for key in graph.legend if isinstance(key.sample, Tile)}
        assert not re.search("cut off from|(move|moves|moving) (left|right)|into a wall:", said(graph))
        assert {node.kind for node in graph.nodes if node.place and run.maze[node.place] is Tile.PIT} <= {NodeKind.PIT}
        plain = build_view(run, view, plain=True)
        assert {end for edge in plain.edges for end in (edge.source, edge.target)} <= {n.id for n in plain.nodes}


def test_the_policy_tells_the_way_from_where_a_slip_leads_and_where_nothing_does():
    way = {(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)}
    assert kinds(graph := build_view(SKATER, "policy")) == dict.fromkeys(way, EdgeKind.ROUTE) | {
        (1, 0): EdgeKind.UNREACHED
    }
    assert [(node.place, node.short) for node in graph.nodes if node.short] == [((0, 0), "6 / 6")]
    assert kinds(build_view(slipping(SKATER, 0.2), "policy"))[1, 0] is EdgeKind.CHANCE


def test_a_cell_that_is_no_start_is_set_against_the_shortest_path():
    answer = build_view(SKATER, "policy", Selection(cell=(1, 2))).answer
    assert answer == "From (1,2) the agent reaches food in 3 moves; the shortest path takes 3 steps."
    notes = build_view(slipping(SKATER, 0.2), "trial", Selection(cell=(1, 2))).notes
    assert any("Over all trials from here" in note for note in notes)
    answer = build_view(SKATER, "rules", Selection(cell=(1, 0))).answer
    assert answer == "In no trial does the agent decide in (1,0). If one began there, it would follow rule 7."


def test_a_cell_that_no_start_leads_to_is_shown_as_such_and_refused():
    run = planned({(0, 0): "E"}, Maze(("SF.",)))
    assert [node.description for node in build_view(run, "policy").nodes if node.faded] == [
        "(0,2): no start leads here."
    ]
    with pytest.raises(InputError, match="No start leads to cell 0,2"):
        build_view(run, "trial", Selection(cell=(0, 2)))


def test_a_fall_is_drawn_and_said():
    for view in "policy", "trial":
        graph = build_view(FALLER, view)
        assert [edge.cells for edge in graph.edges if edge.kind is EdgeKind.FALL] == [((1, 0), (1, 1))]
    assert graph.answer.startswith("The agent falls into the pit at (1,1) after 2 steps.")
    start = build_view(FALLER, "policy").nodes[0]
    assert (start.kind, start.short, start.facts["falls"]) == (NodeKind.FALLING, "falls", 1)
    assert "falls into the pit at (1,1) after 2 moves" in build_view(FALLER, "policy", Selection(cell=(0, 0))).answer
    for view in "policy", "causes", "automaton", "sequences":
        assert "into a pit" in build_view(FALLER, view).answer
    assert "pit" in {node.id for node in build_view(FALLER, "rules", plain=True).nodes}


def test_no_answer_hides_the_falls_that_slips_cause():
    run = slipping(planned({(0, 0): "E"}, Maze(("SF", "H#"), moves=4)), 0.4)
    for view in "policy", "causes", "automaton", "sequences":  # a step feeds with 0.7 and falls with 0.1
        assert re.search(r"falls into a pit in 1(2|2\.5|3)%", build_view(run, view).answer)
    assert build_view(run, "causes").answer.startswith("Without slips, its rules lead it to food from the start")
    assert "slips" not in build_view(SKATER, "causes").answer


@pytest.mark.parametrize(
    ("row", "symbols", "key"), [("..G", "G", "food"), ("F.G", "F or G", "food of a second kind"), ("..F", "F", None)]
)
def test_food_is_named_as_the_maze_has_it(row, symbols, key):
    graph = build_view(planned({}, Maze((row,))), "policy")
    assert f"reach food ({symbols})." in graph.premise
    assert next((each.meaning for each in graph.legend if each.sample is Tile.SECOND_FOOD), None) == key


def test_the_chain_into_a_pit_can_be_asked_for():
    assert any("choose the cell (1,1)" in note for note in build_view(FALLER, "causes").notes)
    graph = build_view(FALLER, "causes", Selection(cell=(1, 1)))
    assert graph.nodes[0].kind is NodeKind.PIT
    assert [edge.cells for edge in graph.edges if edge.kind is EdgeKind.DECISION] == [
        ((1, 0), (1, 1)),
        ((0, 0), (1, 0)),
    ]


def test_a_sequence_into_a_pit_is_no_way_through():
    graph = build_view(planned({(0, 0): "S E"}, LAKE), "sequences")
    assert "A way into a pit" in said(graph)
    assert "(0,0) → (1,0) → (1,1) pit" in said(graph)


def test_a_sequence_counts_as_used_only_where_a_trial_comes():
    run = planned({(0, 0): "S", (1, 0): "E", (0, 2): "S S"}, LAKE)
    assert build_view(run, "sequences").answer.startswith("It chooses none of its 1 sequence")


def test_a_memory_that_is_written_only_in_a_pit_is_drawn_as_the_pit():
    maze = Maze(("HS.F",), moves=4)
    rule = PayoffRule(1, maze.domain.anything, maze.domain.action("W"), "0", "1", prediction=1, fitness=1)
    run = replace(planned({}, maze), knowledge=PayoffRules(maze.domain, (rule,), register_bits=1))
    graph = build_view(run, "automaton")
    assert [node.kind for node in graph.nodes] == [NodeKind.START, NodeKind.PIT]
    assert Follower(graph).node_after(replay(run, (0, 1))[-1]) == "pit"


def test_each_facing_has_a_map_and_a_turn_leads_to_another():
    graph = build_view(TURNER, "policy")
    assert [panel.map.facing for panel in graph.panels] == ["", "N", "E", "S", "W"]
    nodes = {node.id: node for node in graph.nodes}
    assert all(graph.panels[node.panel].map.facing in ("", node.place.facing) for node in graph.nodes)
    assert all((nodes[edge.source].place, nodes[edge.target].place) == edge.cells for edge in graph.edges)
    way = [str(edge.cells[1]) for edge in graph.edges if edge.kind is EdgeKind.ROUTE]
    assert way == ["0,0,E", "0,1,E", "0,2,E", "0,2,S", "1,2,S"]


def test_a_letter_belongs_to_a_pose():
    graph = build_view(planned({}, Maze(("....F",), moves="heading")), "policy")
    letters = {str(node.place): node.alias for node in graph.nodes if node.place.cell in ((0, 1), (0, 3))}
    assert letters["0,1,N"] == letters["0,1,S"] != letters["0,1,E"] == letters["0,1,W"]
    assert not letters["0,3,N"]


def test_no_letter_reads_as_a_facing():
    maze = Maze(("S.......", ".#.##.#.", "........", "#.#..#.#", ".......F"), moves="heading")
    letters = list(planned({}, maze).world.aliases.values())
    assert len(set(letters)) == len(letters) > 11  # without a heading, E is the fifth and N the eleventh
    assert set("".join(letters)).isdisjoint("NESW")


def test_a_trial_shows_the_facing_and_takes_no_turn_for_a_bump():
    graph = build_view(TURNER, "trial")
    assert graph.answer == "The agent reaches food in 5 steps. The shortest path takes 5 steps."
    assert [tag for edge in graph.edges for tag in parts(edge, Badge)] == [("1", "▲"), ("3", "►"), ("4", "►")]


def test_a_bare_cell_is_reached_whichever_way_the_agent_faces():
    graph = build_view(TURNER, "causes", Selection(cell=(0, 2)))
    assert graph.answer.startswith("Its rules lead it to (0,2) from the start, in chains of up to 3 decisions.")


def test_a_glyph_has_ahead_at_the_top_and_the_own_cell_only_if_that_says_something():
    world, domain = TURNER.world, TURNER.task.domain
    before, after = (world.perception(world.numbers[Pose(row, 2, "S")]) for row in (0, 1))
    assert Glyph(domain, before).squares[-1, 0] is Tile.FOOD
    assert (0, 0) not in Glyph(domain, before).squares
    assert Glyph(domain, after).squares[0, 0] is Tile.FOOD
    meanings = said(build_view(TURNER, "rules"))
    assert "ahead of it at the top" in meanings
    assert "north at the top" not in meanings


@pytest.mark.parametrize("seed", range(4))
def test_the_views_of_random_agents_are_sound(seed):
    chance = Random(seed)
    maze = Maze(("S..H", ".#.S", "..F."), wrap=seed > 1, moves=("heading", 8)[seed % 2], senses=chance.choice((4, 8)))
    names = [each.name for each in maze.domain.actions]
    world = planned({}, maze).world
    cells = chance.sample([world.states[each] for each in world.reachable], len(world.reachable) - 1)
    plan = {cell: " ".join(chance.choices(names, k=chance.choice((1, 1, 3)))) for cell in cells}
    assert_sound(planned(plan, maze, slip=chance.choice((0, 0.2))))
