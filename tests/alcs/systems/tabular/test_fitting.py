"""What the two systems make of an agent that they did not learn, and how their defaults follow the task."""

from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.rule import ValueRule
from alcs.kinds.payoff.table import ValueTable
from alcs.systems.fitting import Change
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.task.tasks import sight, task_of

TASK = task_of("x a y", "y b z", "z c goal", "far a x")
X, Y, Z, FAR = (sight(TASK, each) for each in ("x", "y", "z", "far"))
A, B, C = range(3)


def table(*rules):
    given = ValueTable(TASK.domain, tuple(ValueRule(number, *each) for number, each in enumerate(rules, 1)))
    fitted = SYSTEMS["q-learning"].fit(given, Change({}, {}), TASK.world)
    assert [fitted.knowledge.decide(each, 0).actions for each in (X, Y, Z)] == [
        given.decide(each, 0).actions for each in (X, Y, Z)
    ]
    return [(rule.condition, rule.action, round(rule.value, 9)) for rule in fitted.knowledge.rules], fitted.notes


def chain(*edges, agents=6, names=()):
    given = Automaton(TASK.domain, tuple(Edge(number, *each) for number, each in enumerate(edges, 1)), 9, names=names)
    fitted = SYSTEMS["hq"].fit(given, Change({}, {"agents": agents}), TASK.world)
    held = [(edge.source, edge.target, edge.condition, edge.action) for edge in fitted.knowledge.rules]
    return held, " ".join(fitted.notes), fitted.knowledge.names


def test_a_general_rule_fills_each_entry_that_no_higher_value_claims():
    rules, notes = table((X | Y, A, 5.0), (Y, A, 7.0), (Y, A, 6.0), (Z, C, 1.0), (0, B, 9.0))
    assert rules == [(X, A, 5), (Y, A, 7), (Z, C, 1)]
    assert [note.partition(", because")[0] for note in notes] == [
        "Training leaves out rule 5",
        "Training leaves out rule 3",
        "Training replaces rule 1 by one rule for each perception that it covers here",
    ]


def test_a_tie_falls_as_it_did_and_a_row_for_another_task_is_kept():
    assert table((X, C, 4.0), (FAR, A, 2.0), (X, A, 4.0)) == ([(X, A, 4), (X, C, 4), (FAR, A, 2)], ())


def test_the_rows_of_another_task_give_way_in_a_full_table(monkeypatch):
    monkeypatch.setattr("alcs.systems.tabular.rows.MOST_PERCEPTIONS", 3)
    rules, [note] = table((FAR, A, 2.0), (X, A, 4.0))
    assert rules == [(X, A, 4)]
    assert note.startswith("Training leaves out rule 1, because a table has rows only")


def test_the_nodes_of_a_chain_become_agents_in_its_order_and_keep_their_names():
    held, notes, names = chain((START, START, X, A), (START, 7, Y, B), (7, 3, Z, C), names=((3, "last"), (7, "next")))
    assert held == [(START, 2, Y, B), (START, START, X, A), (2, 3, Z, C), (2, 2, Y, B), (3, 3, Z, C)]
    assert (notes, names) == ("", ((3, "last"), (2, "next")))


@pytest.mark.parametrize(
    ("edges", "agents", "words"),
    [
        ([(START, 2, X, A), (START, 3, Y, B)], 6, "stay at its node after edge 2,"),
        ([(START, 2, X, A), (2, START, Y, B)], 6, "stay at its node after edge 2,"),
        ([(START, END, X, A)], 6, "stay at its node after edge 1,"),
        ([(START, 2, X | Y, A)], 6, "stay at its node after edge 1,"),
        ([(START, 2, X, A), (2, 3, Y, B), (3, 3, Z, C)], 2, "leaves out edge 3, because HQ-learning goes"),
        ([(START, START, X, A), (START, START, X, B)], 6, "leaves out edge 2, because an earlier edge"),
        ([(START, 2, X, A), (2, 2, X, B)], 6, "changes the action of edge 2,"),
        ([(START, 2, X, None), (2, 2, X, B)], 6, "changes the action of edge 1,"),
    ],
)
def test_what_is_no_chain_of_subgoals_is_told(edges, agents, words):
    assert words in chain(*edges, agents=agents)[1]


@pytest.mark.slow
def test_hq_begins_from_its_own_automaton_and_says_that_the_values_are_lost(trained):
    run, with_values, without = trained("hq", "Maze10"), [], []
    Training.resume(run, more=100, notify=with_values.append)
    training = Training.resume(replace(run, checkpoint=None), more=100, notify=without.append)
    begun = training.snapshot().knowledge
    assert {replace(edge, number=0) for edge in begun.rules} == {
        replace(edge, number=0) for edge in run.knowledge.rules
    }
    assert (with_values, "but not their values" in without[-1]) == ([], True)
    before, after = (Behaviour(each.knowledge, run.world).score().steps for each in (run, training.finish()))
    assert after <= before + 0.1


@pytest.mark.slow
@pytest.mark.parametrize("agents", [1, 2, 9])
def test_a_checkpoint_serves_any_number_of_agents(trained, agents):
    run, notices = trained("hq", "Maze10"), []
    training = Training.resume(run, more=10, settings={"agents": agents}, notify=notices.append)
    begun = training.snapshot().knowledge
    loops = [edge for edge in run.knowledge.rules if edge.source == edge.target <= agents]
    assert [(edge.source, edge.condition, edge.action) for edge in begun.rules if edge.source == edge.target] == [
        (edge.source, edge.condition, edge.action) for edge in loops
    ]
    assert (begun.nodes, bool(notices)) == (agents + 1, agents < 6)
    assert training.finish().trainings[-1].from_checkpoint


def test_q_learning_averages_only_where_an_action_has_several_payoffs():
    def rates(maze, settings=(), **noise):
        sized = SYSTEMS["q-learning"].configure(dict(settings)).sized_for(MazeTask(builtin_maze(maze), **noise).world)
        return sized.beta, sized.decay > 0

    assert rates("Maze5") == rates("Maze5", irrelevant=2) == (1, False)
    assert rates("Maze7") == rates("Maze5", slip=0.1) == rates("Maze5", reward_noise=0.1) == (1, True)
    assert rates("Maze5", {"beta": 0.1}, slip=0.1) == (0.1, False)


def test_too_many_perceptions_are_refused_with_the_count():
    with pytest.raises(InputError, match=r"needs 17,920 rows, .* room for 16,384. Use fewer irrelevant"):
        Training("q-learning", MazeTask(builtin_maze("Woods2"), irrelevant=8))
