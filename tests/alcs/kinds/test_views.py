import re
from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.explain.selection import Selection
from alcs.explain.views.graph import NodeKind
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import VIEWS, build_view, views_for
from alcs.maze.grid import Cell, Maze
from tests.alcs.explain.agents import FAMILIES, random_runs
from tests.alcs.explain.views.agents import MAZE7, TRAINED, planned, run_of


@pytest.fixture(params=TRAINED)
def run(request, trained):
    return trained(request.param, **TRAINED[request.param])


def selections(run):
    yield from (Selection(), Selection(minimal=True), Selection(top=2), Selection(top=1000))
    yield Selection(cell=run.world.states[run.world.starts[0]])
    if chosen := frozenset(rule.number for rule in run.knowledge.rules[::3]):
        yield Selection(rules=chosen)
    if not isinstance(run.knowledge, Automaton):
        yield Selection(reliable=True)


@pytest.mark.slow
def test_graphs_are_sound_and_explain_themselves(run):
    assert_sound(run)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_so_are_those_of_random_agents(family):
    for run in random_runs(family, 6):
        assert_sound(run)


def assert_sound(run):
    numbers = {rule.number for rule in run.knowledge.rules}
    for view in views_for(run):
        for selection in selections(run):
            graph = build_view(run, view, selection)
            ids = [each.id for each in graph.elements]
            assert len(set(ids)) == len(ids)
            assert all(re.fullmatch(r"[a-z]\w*", id, re.ASCII) for id in ids)
            assert {end for edge in graph.edges for end in (edge.source, edge.target)} <= {n.id for n in graph.nodes}
            assert all(set(each.rules) <= numbers and each.description for each in graph.elements)
            assert graph.title and graph.answer and (graph.premise or view == "automaton")
            keys = {(key.sample, key.faded) for key in graph.legend}
            assert {(edge.kind, edge.faded) for edge in graph.edges} <= keys
            said = (*graph.notes, *(key.meaning for key in graph.legend), *(str(each.rows) for each in graph.nodes))
            assert not re.search(r"--\w", " ".join((graph.answer, graph.premise, *said))), "a reader has no flags"


@pytest.mark.slow
def test_filters_never_change_the_answer(run):
    for view in views_for(run):
        answer = build_view(run, view).answer
        for selection in selections(run):
            if not selection.cell and not (selection.minimal and view in ("rules", "automaton", "sequences")):
                assert build_view(run, view, selection).answer == answer


def test_an_agent_without_rules_has_every_view(run):
    empty = replace(run, knowledge=replace(run.knowledge, rules=()))
    assert "at random" in build_view(empty, "rules").answer
    for view in views_for(empty):
        assert not any(each.rules for each in build_view(empty, view).elements)


@pytest.mark.parametrize(
    ("system", "view", "others"),
    [
        ("acs2", "sequences", "rules, policy, values, model, automaton, causes or trial"),
        ("xcsm", "model", "rules, policy, values, automaton, causes or trial"),
        ("atnosferes", "sequences", "rules, policy, values, automaton, causes or trial"),
    ],
)
def test_a_view_that_does_not_apply_names_those_that_do(trained, system, view, others):
    with pytest.raises(InputError, match=f"The {view} view does not apply to {system}: it .+ Choose {others}."):
        build_view(trained(system, **TRAINED[system]), view)


def test_an_unknown_view_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean policy"):
        build_view(planned(), "polcy")


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(("cell", "cause"), [((0, 2), "a wall"), ((7, 7), "outside"), ((0, 3), "cut off")])
def test_a_cell_where_the_agent_cannot_be_is_refused(view, cell, cause):
    with pytest.raises(InputError, match=cause):
        build_view(run_of(Maze(("F.#.",)), []), view, Selection(cell=cell))


@pytest.mark.parametrize("view", ["policy", "values", "model", "sequences", "trial"])
def test_a_large_maze_is_cropped_around_the_cell_and_says_so(view):
    maze = Maze(("F" + "." * 59, *["." * 60] * 59))
    graph = build_view(run_of(maze, []), view, Selection(cell=(40, 50)))
    places = {node.place for node in graph.nodes if node.place}
    assert Cell(40, 50) in places
    assert len(places) < 300
    assert any(node.kind is NodeKind.BEYOND and "60 × 60" in node.description for node in graph.nodes)


@pytest.mark.parametrize("view", VIEWS)
def test_a_filtered_file_is_not_passed_off_as_the_whole_agent(view):
    whole = planned(maze=MAZE7)
    part = whole.keeping(whole.knowledge.rules[:3], "3 of 8 rules: the fittest")
    assert "The agent was cut down to 3 of 8 rules: the fittest." in build_view(part, view).notes
