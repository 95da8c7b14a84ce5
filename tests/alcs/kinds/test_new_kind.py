"""A kind has one home: one that the product has never heard of, whose memory is no number, is explained in full."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.measures import evaluate, measure
from alcs.explain.replay import replay
from alcs.explain.selection import Selection, select
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.deciding import Reasons
from alcs.knowledge.kind import Kind
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from tests.patterns import ANYTHING, EIGHT, E, N, W, parse


class Habit(NamedTuple):
    number: int
    mood: tuple[str, ...]
    condition: int
    actions: tuple[int, ...]
    next_mood: tuple[str, ...]


class Habits(Kind[Habit]):
    NOUN = "habit"
    FIRST_MEMORY = ("lost",)
    HOW_IT_DECIDES = method = "It follows the first habit that fits."
    memory_premise = "It remembers its mood."
    columns = ()

    def _passed(self, passage, rules):
        passed = (
            r._replace(condition=passage.condition(r.condition), actions=passage.actions(r.actions)) for r in rules
        )
        return Habits(passage.target, tuple(passed))

    def ranking(self, perception, memory):
        return [rule for rule in self.accepting(perception) if rule.mood == memory]

    def remembered(self, rule, memory):
        return rule.next_mood

    def card(self, rule):
        return (self._if_then(rule),)

    def rule_words(self, rule):
        return f"Feeling {self.memory_name(rule.mood)}, {self._if_words(rule)}: {self.choice_words(rule)}."

    def reasons(self, perception, memory):
        ranking = tuple(self.ranking(perception, memory))
        return Reasons(self.decide(perception, memory), ranking, (), f"Habit {ranking[0].number} decides.")

    def memory_words(self, memory):
        return f"feeling {self.memory_name(memory)}"

    def memory_name(self, memory):
        return " and ".join(memory)


# Lost, it walks west to the wall, and from there east to the food: 4, 5 and 6 steps from (0,0), (0,1) and (0,2).
LOST, SURE = ("lost",), ("sure", "far-sighted")
RULES = (
    Habit(1, LOST, parse("??F?????"), (E,), LOST),
    Habit(2, LOST, parse("??????#?"), (E,), SURE),
    Habit(3, LOST, ANYTHING, (W,), LOST),
    Habit(4, SURE, ANYTHING, (E,), SURE),
    Habit(5, SURE, ANYTHING, (N,), LOST),
)
RUN = Run(None, MazeTask(Maze(("....F",), name="Corridor")), Habits(EIGHT, RULES))


def having(*rules):
    return replace(RUN, knowledge=Habits(EIGHT, rules))


def test_its_behaviour():
    behaviour = Behaviour(RUN.knowledge, RUN.world)
    assert behaviour.steps().tolist() == [4, 5, 6, 1]
    assert {memory for _, memory in behaviour.decisions} == {LOST, SURE}


@pytest.mark.parametrize("count", [8, 4])
def test_its_evaluation(count):
    found = evaluate(RUN, MazeTask(replace(RUN.maze, moves=count, senses=count)))
    assert (found.policy_steps, found.policy_success, found.policy_return) == (4, 1, 1000)
    assert (found.population, found.left_out, found.looping) == (5, 0, ())


def test_its_loops_and_measures():
    stuck = having(*RULES[:3], RULES[4])
    assert evaluate(stuck).looping == ((0, 0), (0, 1), (0, 2))
    assert (measure(stuck)["policy_steps"], measure(stuck)["population"]) == (301 / 4, 4)


def test_its_explanation():
    explanation = explain(RUN, (0, 1))
    assert explanation.sentences[2:] == (
        "Its memory counts too: a trial begins feeling lost.",
        "Habit 3 decides.",
        "Moving west takes the agent to (0,0), further from the food.",
        "It goes (0,1) → (0,0) → (0,1) → (0,2) → (0,3) → food.",
        "It needs 5 steps; the shortest path takes 3.",
        "Feeling lost, the agent can also be in every other cell.",
        "The agent can also arrive here in 1 other memory state.",
        "Feeling sure and far-sighted, habit 4 decides. It then needs 3 steps.",
    )
    data = json.loads(json.dumps(explanation.as_json()))
    assert (data["memory"], data["other_memories"][0]["memory"]) == ("lost", "sure and far-sighted")


def test_its_replay():
    trial = replay(RUN, (0, 1))
    assert [(step.memory, step.rules[0].number) for step in trial] == [(LOST, 3), (LOST, 2), *[(SURE, 4)] * 3]
    assert trial[1].sentence == "Feeling lost, habit 2 says to move east. It reaches (0,1)."
    assert trial[-1].fed


def test_its_sequences_are_told_under_its_own_noun_and_from_any_memory():
    run = having(*RULES[:3], RULES[3]._replace(actions=(E, E)))
    assert explain(run, (0, 2)).sentences[-1] == (
        "Coming from (0,1) feeling sure and far-sighted, the agent decides nothing here: it crosses this cell blindly, "
        "in the middle of habit 4's sequence (east, then east)."
    )


@pytest.mark.parametrize(
    ("selection", "numbers", "words"),
    [
        (Selection(minimal=True), [1, 2, 3, 4], "4 of 5 habits: a minimal set that decides the same"),
        (Selection(cell=(0, 0)), [2, 3, 4, 5], "those that match in cell (0,0) in some memory state"),
        (Selection(top=1), [4], "1 of 5 habits: the most used"),
    ],
)
def test_its_selections(selection, numbers, words):
    kept = select(RUN, selection)
    assert [rule.number for rule in kept.knowledge.rules] == numbers
    assert words in kept.selection


def test_what_it_lacks_is_refused():
    with pytest.raises(InputError, match="habits are neither reliable nor unreliable"):
        select(RUN, Selection(reliable=True))
    with pytest.raises(InputError, match="does not apply to this agent"):
        build_view(RUN, "model")


def test_it_gets_no_view_of_another_kind_even_if_it_anticipates(monkeypatch):
    monkeypatch.setattr(Habits, "ANTICIPATES", True)
    assert views_for(having(RULES[3]._replace(actions=(E, E)))) == [
        "rules",
        "policy",
        "values",
        "automaton",
        "causes",
        "trial",
    ]


def test_its_views():
    graphs = {name: build_view(RUN, name) for name in views_for(RUN)}
    assert {name: graph.answer for name, graph in graphs.items()} == {
        "rules": "4 of its 5 habits make every decision.",
        "policy": "The agent reaches food in 4 steps on average; the best possible is 2.5.",
        "automaton": "It has 2 states, and tells 4 cases apart. It reaches food in 4 steps on average.",
        "values": "Its rules hold no expected payoffs, so there are only true values. On average over its starts, "
        "the agent gets "
        "861.",
        "causes": "Its habits lead it to food from every cell, in chains of up to 6 decisions.",
        "trial": "The agent reaches food in 6 steps. The shortest path takes 2 steps.",
    }
    assert [node.rules[0] for node in graphs["rules"].nodes if node.kind is NodeKind.CARD] == [5]
    later = [(edge.cells[0], edge.description) for edge in graphs["policy"].edges if edge.kind is EdgeKind.LATER]
    assert later == [((0, column), "Feeling sure and far-sighted, it moves east.") for column in (1, 2)]
    states = [(node.kind, node.label) for node in graphs["automaton"].nodes]
    assert states == [(NodeKind.START, "lost"), (NodeKind.STATE, "sure and far-sighted")]
    assert sorted(edge.rules for edge in graphs["automaton"].edges) == [(1, 3), (2,), (4,)]
    assert [node.rules[0] for node in graphs["causes"].nodes[1:]] == [1, 4, 4, 4, 2, 3, 3]


@pytest.mark.parametrize("view", views_for(RUN))
@pytest.mark.parametrize("selection", [Selection(), Selection(minimal=True), Selection(top=2), Selection(cell=(0, 1))])
def test_its_memories_make_sound_ids(view, selection):
    graph = build_view(replace(RUN, task=replace(RUN.task, slip=0.25)), view, selection)
    ids = [each.id for each in graph.elements]
    assert len(set(ids)) == len(ids) > 0
    assert all(re.fullmatch(r"[a-z]\w*", id, re.ASCII) for id in ids)
    assert {end for edge in graph.edges for end in (edge.source, edge.target)} <= set(ids)
