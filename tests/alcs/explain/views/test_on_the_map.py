"""The views that are drawn on the maze: policy, model and sequences; and what chosen rules do to a view."""

from dataclasses import replace

import pytest

from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import build_view
from alcs.knowledge.parts import Text
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcs.wording import listing
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import COUNTS, FAMILIES, random_runs, slipping
from tests.alcs.explain.views.agents import MAZE7, MAZE7_PLAN, TRAINED, parts, planned, rule_for, run_of
from tests.alcs.maze import walking
from tests.patterns import ANYTHING, EIGHT, E, N, S, W

NORTH, EAST, SOUTH = (EIGHT.actions[each] for each in (N, E, S))
WITHOUT_SEQUENCE = {**MAZE7_PLAN, (2, 1): "S"}


def edges(graph, kind):
    return [edge for edge in graph.edges if edge.kind is kind]


def test_policy_gives_each_cell_its_move_and_its_steps():
    graph = build_view(planned(), "policy")
    moves = {edge.cells[0]: edge.moves[0].name for edge in graph.edges}
    assert moves == {(3, 1): "N", **{cell: plan.split()[0] for cell, plan in MAZE7_PLAN.items()}}
    cells = {node.place: node for node in graph.nodes}
    steps = {(4, 1): 1, (2, 1): 3, (3, 1): 4, (1, 1): 4, (1, 2): 4, (1, 3): 5, (2, 3): 5, (3, 3): 6, (4, 3): 7}
    assert {cell: cells[cell].facts["steps"] for cell in steps} == steps
    assert [text.words for text in parts(cells[2, 1], Text)] == ["then ↓", "3", "/ 3"]
    assert {cell for cell, node in cells.items() if node.alias == "A"} == {(3, 1), (3, 3)}
    assert graph.answer.endswith("The agent reaches food in 4.33 steps on average; the best possible is 4.33.")


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_policy_draws_the_first_move_of_a_random_agent_where_it_leads(family):
    for run in random_runs(family, 8):
        first = (replay(slipping(run, 0.0), cell)[0] for cell in walking.starts(run.maze))
        made = {((step.cell, step.next_cell), run.task.domain.actions[step.move]) for step in first if step.sequence}
        drawn = edges(build_view(run, "policy"), EdgeKind.DECISION)
        assert {(edge.cells, *edge.moves) for edge in drawn} == made


@pytest.mark.parametrize("slip", [0, 0.25])
def test_policy_marks_the_cells_that_loop(slip):
    graph = build_view(planned(WITHOUT_SEQUENCE, slip=slip), "policy")
    assert {node.place for node in graph.nodes if node.kind is NodeKind.CELL} == {(4, 1)}
    assert "reaches food in 11% of trials, in 1 step when it does" in graph.answer
    assert ("from 8 cells it can get stuck, and only a slip frees it" if slip else "From 8 of 9 cells") in graph.answer
    assert "best possible" not in graph.answer
    assert "A trial that would take over 100 steps counts as failed." in graph.notes
    assert not [node for node in graph.nodes if node.kind is NodeKind.LOOPING and "against" in node.description]


def test_policy_fades_what_a_filter_leaves_out_but_still_shows_it():
    run = planned()
    unsure = replace(run.knowledge.rules[1], quality=0.6)
    rival = rule_for(run.world, 9, (2, 1), "N", reward=10)
    run = run_of(MAZE7, [run.knowledge.rules[0], unsure, *run.knowledge.rules[2:], rival])
    graph = build_view(run, "policy", Selection(reliable=True))
    assert [(edge.cells[0], edge.moves) for edge in graph.edges if edge.faded] == [((2, 1), (SOUTH,))]
    assert {edge.rules for edge in build_view(run, "policy", Selection(top=1)).edges if not edge.faded} == {(1,)}


@pytest.mark.parametrize(
    ("plan", "way", "fate"),
    [
        (MAZE7_PLAN, [[(3, 1), (2, 1)], [(2, 1), (3, 1), (4, 1)], [(4, 1), (5, 1)]], "reaches food in 4 moves"),
        (WITHOUT_SEQUENCE, [[(3, 1), (2, 1)], [(2, 1), (3, 1)]], "is back in (3,1) after 2 moves, and loops"),
        ({(3, 1): "N"}, [[(3, 1), (2, 1)]], "moves at random once it is in (2,1)"),
    ],
)
def test_policy_follows_the_agent_from_a_chosen_cell(plan, way, fate):
    graph = build_view(planned(plan), "policy", Selection(cell=(3, 1)))
    assert [list(edge.cells) for edge in edges(graph, EdgeKind.WAY)] == way
    assert fate in graph.answer


def test_policy_shows_the_moves_that_depend_on_memory():
    there_and_back = Edge(1, START, 2, ANYTHING, E), Edge(2, 2, 2, ANYTHING, W)
    graph = build_view(Run("atnosferes", MazeTask(Maze(("F..",))), Automaton(EIGHT, there_and_back, nodes=3)), "policy")
    assert [edge.moves for edge in edges(graph, EdgeKind.DECISION)] == [(EAST,)] * 2
    assert [edge.description for edge in edges(graph, EdgeKind.LATER)] == ["At node 1, it moves west."] * 2


def test_model_tells_known_from_missing_and_wrong():
    world = world_of(MAZE7)
    run = run_of(MAZE7, [rule_for(world, 1, (3, 1), "S"), rule_for(world, 2, (4, 1), "S", quality=0.7)])
    graph = build_view(run, "model")
    assert [(edge.cells[0], edge.moves) for edge in edges(graph, EdgeKind.KNOWN)] == [((3, 1), (SOUTH,))]
    assert [(edge.cells[0], edge.rules) for edge in edges(graph, EdgeKind.WRONG)] == [((3, 3), (1,))]
    assert [edge.cells[0] for edge in edges(graph, EdgeKind.MISSING) if edge.rules] == [(4, 1)]
    assert "1 of the maze's 21 moves" in graph.answer
    for cause in ("16 that no rule expects", "3 from look-alike cells", "1 for which the right rule is not reliable"):
        assert cause in graph.answer
    cards = " ".join(node.description for node in graph.nodes if node.kind is NodeKind.CARD)
    assert "Wrong: south from (3,3). From the cells marked A, this move has 2 outcomes. Rule 1 is reliable" in cards


def test_model_tells_every_move_from_a_chosen_cell():
    graph = build_view(planned(), "model", Selection(cell=(4, 1)))
    assert [node.description for node in graph.nodes if node.kind is NodeKind.CARD] == [
        "Missing: north from (4,1). No rule expects this.",
        "Known: south from (4,1). Rule 1 expects this, and is reliable (quality 0.95).",
    ]


@pytest.mark.parametrize("system", ["acs2", "pepacs", "beacs"])
@pytest.mark.parametrize(("moves", "senses"), COUNTS)
@pytest.mark.slow
def test_model_draws_the_knowledge_that_is_measured(trained, system, moves, senses):
    run = trained(system, **TRAINED[system], moves=moves, senses=senses)
    graph = build_view(run, "model")

    def distinct(edges):
        sees = {cell: run.world.sees[number] for cell, number in run.world.numbers.items()}
        return len({(sees[edge.cells[0]], edge.moves, sees[edge.cells[1]]) for edge in edges})

    share = 100 * distinct(edges(graph, EdgeKind.KNOWN)) / distinct(graph.edges)
    assert share == pytest.approx(run.knowledge.measures(run.world)["knowledge"])


def test_sequences_show_the_problem_and_the_way_through():
    graph = build_view(planned(), "sequences")
    (way,), (misled,) = edges(graph, EdgeKind.WAY), edges(graph, EdgeKind.MISLED)
    assert (way.cells, way.moves, way.rules) == (((2, 1), (3, 1), (4, 1)), (SOUTH, SOUTH), (2,))
    assert (misled.cells[0], misled.moves) == ((3, 1), (NORTH,))
    problem, card = (node for node in graph.nodes if not node.place)
    assert "nearer to food from (3,3), but not from (3,1)" in problem.description
    assert card.facts["bridges"] == "A"
    assert "one sequence of moves takes it past the cells marked A" in graph.answer


def test_beacs_gets_past_the_aliased_state_of_maze7(trained):
    graph = build_view(trained("beacs", **TRAINED["beacs"]), "sequences")
    crossed = {cell for edge in edges(graph, EdgeKind.WAY) for cell in edge.cells[1:-1]}
    assert {edge.cells[0] for edge in edges(graph, EdgeKind.MISLED)} <= crossed
    assert crossed & {(3, 1), (3, 3)}
    assert any("never chooses" in note for note in graph.notes)


def test_sequences_that_are_not_chosen_are_drawn_as_such():
    run = planned()
    run = run_of(MAZE7, [*run.knowledge.rules, rule_for(run.world, 9, (4, 3), "N N", reward=10)])
    assert not edges(build_view(run, "sequences"), EdgeKind.UNUSED)
    assert [edge.rules for edge in edges(build_view(run, "sequences", Selection(top=5)), EdgeKind.UNUSED)] == [(9,)]


def test_sequences_say_when_the_maze_needs_none():
    graph = build_view(planned({(0, 1): "W"}, Maze(("F.",))), "sequences")
    assert graph.answer == "It has learnt no sequence, and no two cells look alike."


@pytest.mark.parametrize(("system", "maze", "seed"), [("beacs", "Maze10", 0), ("bacs", "Woods102", 0)])
def test_sequences_have_a_panel_for_each_set_that_the_answer_names(trained, system, maze, seed):
    run = trained(system, maze, seed=seed)
    world, passed = run.world, set()
    for start in walking.starts(run.maze):
        steps = replay(run, start)
        way = [step.next_cell for step in steps[: len(steps[0].sequence)]]
        passed |= {world.aliases.get(world.perception(world.numbers[cell])) for cell in set(way) - {start, *way[-1:]}}
    letters = sorted(filter(None, passed))
    graph = build_view(run, "sequences")
    assert [panel.heading[-1] for panel in graph.panels if "Getting past" in panel.heading] == letters
    share = "all" if len(letters) == len(world.aliases) else len(letters)
    ending = ". It found" if system == "beacs" else f", which are {share} of"
    assert f"marked {listing(letters)}{ending}" in graph.answer
    first = build_view(run, "sequences", Selection(top=1))
    unseen = [each for each in letters if f"Getting past {each}" not in dict(first.panels)]
    assert (f"on the cells marked {listing(unseen)};" in first.notes[-1]) == bool(unseen)


def test_a_sequence_through_two_sets_gives_each_a_panel():
    graph = build_view(planned({(1, 1): "E SE S"}, builtin_maze("Maze10")), "sequences")
    assert "one sequence of moves takes it past the cells marked A and C, which are 2 of" in graph.answer
    assert [panel.heading for panel in graph.panels] == ["Getting past A", "Getting past C"]
    assert "It uses no sequence to pass through B, D or E." in graph.notes


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({(3, 1): "S S"}, "From (3,3), move 2 hits a wall. It does not from (3,1), which looks the same."),
        ({(2, 1): "S E S"}, "From (2,1), move 2 hits a wall. It does so wherever the rule fits"),
        ({(2, 1): "S S", (3, 1): "E"}, "From (3,1), the move hits a wall."),
        ({(2, 1): "W"}, "From (2,1), the move hits a wall."),
    ],
)
def test_sequences_say_why_a_move_runs_into_a_wall(plan, why):
    run = planned(plan)
    expecting = [replace(rule, effects=rule_for(run.world, 0, (2, 1), "S").effects) for rule in run.knowledge.rules]
    graph = build_view(run_of(MAZE7, expecting), "sequences")
    assert why in " ".join([*(node.description for node in graph.nodes), *graph.notes])
    assert EdgeKind.BUMP in [key.sample for key in graph.legend]


def test_sequences_that_are_chosen_by_number_are_drawn_even_if_unused():
    run = planned()
    idle = [rule_for(run.world, 9, (4, 3), "N N", reward=10), replace(run.knowledge.rules[1], number=10, condition=0)]
    graph = build_view(run_of(MAZE7, [*run.knowledge.rules, *idle]), "sequences", Selection(rules={1, 9, 10}))
    assert [(edge.kind, edge.rules) for edge in graph.edges if edge.rows] == [(EdgeKind.UNUSED, (9,))]
    assert "Rule 1 is for a single move. Rule 10 is on none of the maps." in graph.notes
    assert graph.notes[-1] == "Left out: 1 sequence that it uses; 1 sequence that it never chooses."


def test_model_picks_out_the_moves_of_chosen_rules():
    graph = build_view(planned(), "model", Selection(rules={2, 3}))
    assert [(edge.cells[0], edge.moves) for edge in graph.edges if not edge.faded] == [
        ((3, 1), (NORTH,)),
        ((3, 3), (NORTH,)),
    ]
    assert {node.rules for node in graph.nodes if node.kind is NodeKind.CARD} == {(3,)}
    assert "Rule 2 is about none of the single moves that are drawn." in graph.notes


def test_causes_follow_chosen_rules_on_to_the_food():
    run = planned()
    run = run_of(MAZE7, [*run.knowledge.rules, rule_for(run.world, 9, (4, 3), "N N", reward=10)])
    graph = build_view(run, "causes", Selection(rules={4, 9}))
    assert [(node.cells[0], node.kind) for node in graph.nodes[1:]] == [
        ((4, 1), NodeKind.CARD),
        ((2, 1), NodeKind.CARD),
        ((1, 1), NodeKind.DECIDING),
    ]
    assert graph.notes == ("Rule 9 is on no chain to food.", "Left out: 6 decisions elsewhere on the chains.")
