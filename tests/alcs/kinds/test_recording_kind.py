"""A kind whose memory records what happens, whichever rule decides, and also where none does."""

from dataclasses import replace

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.values import Discount, values_of
from alcs.explain.views.cases import cases_of
from alcs.explain.views.graph import memory_id
from alcs.kinds.views import build_view
from alcs.knowledge.deciding import Prospect
from tests.alcs.kinds.test_new_kind import RUN, Habit, Habits
from tests.patterns import ANYTHING, EIGHT, E, W


class Diary(Habits):
    """It remembers its last move and what it saw then. It goes east, but has no rule for after a move west."""

    FIRST_MEMORY = ()
    WHAT_IT_EXPECTS = "It expects nothing."

    def ranking(self, perception, memory):
        return [] if memory[:1] == (W,) else list(self.rules)

    def decide(self, perception, memory):
        decision = super().decide(perception, memory)
        return decision._replace(memory=self.memory_after(perception, memory, decision.actions))

    def memory_after(self, perception, memory, actions):
        return *actions, perception

    def case_of(self, perception, memory):
        return perception

    def prospects(self, perception, memory, lowest):
        return [Prospect(self.decide(perception, memory), 0)]

    def memory_name(self, memory):
        return " ".join(map(str, memory))


DIARY = replace(RUN, knowledge=Diary(EIGHT, (Habit(1, (), ANYTHING, (E,), ()),)))


def test_the_cases_of_a_state_that_lead_to_different_states_have_different_conditions():
    first = [case for case in cases_of(Behaviour(DIARY.knowledge, DIARY.world)) if not case.source.memory]
    assert len({case.condition for case in first}) == len({case.target for case in first}) == 3
    assert len(build_view(DIARY, "automaton", plain=True).edges) > 3


def test_a_move_that_it_does_not_rate_is_remembered_too():
    choices = values_of(Behaviour(DIARY.knowledge, DIARY.world), Discount(0.9, True, True)).templates[0].choices
    assert [each[1][0] for each in choices] == [E, *(move for move in range(8) if move != E)]


def test_under_sensor_noise_its_many_states_are_sampled():
    behaviour = Behaviour(DIARY.knowledge, replace(DIARY.task, sensor_noise=0.05).world, effort=0.1)
    assert not behaviour.is_exact
    assert behaviour.score().steps == pytest.approx(2.5, abs=0.15)


def test_a_long_memory_has_a_short_id():
    ids = {memory_id(("a memory that goes on",) * times) for times in range(2, 9)}
    assert (len(ids), max(map(len, ids))) == (7, 16)


@pytest.mark.parametrize("times", [1, 4])
def test_the_table_of_a_trial_leaves_out_memories_that_would_not_fit_a_line(monkeypatch, times):
    monkeypatch.setattr(Diary, "memory_text", lambda self, memory: self.memory_name(memory) * times)
    [table] = (node for node in build_view(DIARY, "trial").nodes if node.id.endswith("_steps"))
    assert any(column.words.startswith("memory") for column in table.rows[0]) == (times == 1)
