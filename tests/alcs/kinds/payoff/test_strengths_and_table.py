import numpy as np

from alcs.kinds.payoff.rule import StrengthRule, ValueRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.kinds.payoff.table import ValueTable
from tests.patterns import ANYTHING, EIGHT, parse

SEEN, OTHER = parse("..#..#.."), parse("#.#..#..")
STRENGTHS = StrengthRules(
    EIGHT,
    (
        StrengthRule(1, SEEN, 0, "#", "1", 50.0),
        StrengthRule(2, ANYTHING, 1, "#", "#", 20.0),
        StrengthRule(3, SEEN, 1, "0", "#", 40.0, numerosity=9),
    ),
    1,
)
TABLE = ValueTable(EIGHT, (ValueRule(1, SEEN, 0, -3.0, 4), ValueRule(2, SEEN, 1, -2.0), ValueRule(3, SEEN, 3, -2.0)))


def numbers(decision):
    return [rule.number for rule in decision.rules]


def test_two_weak_rules_outvote_a_stronger_one_by_their_total():
    assert numbers(STRENGTHS.decide(SEEN, 0)) == [3, 2]
    assert STRENGTHS.decide(SEEN, 1)[:2] == ((0,), 1)
    assert "is worth 50 against 60, so it lost by 10" in STRENGTHS.reasons(SEEN, 0).grounds[-1]
    assert [len({*STRENGTHS.chooser(memory)(np.array([SEEN, OTHER]))}) for memory in (0, 1)] == [1, 2]


def test_the_highest_value_decides_and_on_a_tie_the_first():
    assert numbers(TABLE.decide(SEEN, 0)) == [2]
    assert TABLE.decide(OTHER, 0).actions == ()
    assert [(each.decision.actions, each.payoff) for each in TABLE.prospects(SEEN, 0, -9)] == [
        ((1,), -2),
        ((3,), -2),
        ((0,), -3),
    ]
    assert "(rule 3), ties, and lost only because it comes later" in TABLE.reasons(SEEN, 0).grounds[-1]
    assert TABLE.chooser(0)(np.array([SEEN, OTHER])).tolist() == [0, -1]
