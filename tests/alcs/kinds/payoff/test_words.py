"""Payoffs that are small or negative, in a task that is no maze."""

import re

import pytest

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from tests.alcs.task.tasks import move, sight, task_of

TASK = task_of(move("s", "a", "s", reward=2), move("s", "b", "goal", reward=5), actions="ab")
SEEN = sight(TASK, "s")


def rules(*predictions, error=0.0):
    made = (PayoffRule(at + 1, SEEN, at, prediction=each, error=error) for at, each in enumerate(predictions))
    return PayoffRules(TASK.domain, tuple(made))


@pytest.mark.parametrize(
    ("predictions", "shown"),
    [((0.4312, 0.4288), ["0.4312", "0.4288"]), ((-13, -106.71), ["-13.0", "-106.7"]), ((0, 0), ["0.000"] * 2)],
)
def test_the_table_has_the_decimals_that_the_payoffs_need(predictions, shown):
    knowledge = rules(*predictions)
    column = next(each for each in knowledge.columns if each.name == "prediction")
    assert [column.shown(rule) for rule in knowledge.rules] == shown


def test_a_card_shows_a_small_error():
    knowledge = rules(0.0043, error=0.0012)
    assert knowledge.card(knowledge.rules[0])[0][-1].words == "payoff\n0.0043 ± 0.0012"


def test_the_reasons_compare_losses_and_speak_of_no_food():
    knowledge = rules(-13.4, -13.1)
    said = " ".join((*knowledge.reasons(SEEN, 0).grounds, knowledge.how_it_decides, knowledge.method))
    assert "is worth -13.4 against -13.1, so it lost by 0.3" in said
    assert not re.search("food|maze|cell", said)


def test_a_new_rule_predicts_as_much_as_the_rewards_add_up_to():
    assert rules(20, 5).editing(TASK).new_rule(3, 0, {}).prediction == 20
