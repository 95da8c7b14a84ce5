from random import Random

import numpy as np

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule, vote
from tests.patterns import ANYTHING, EIGHT, parse

SEEN = parse("..#..#..")


def test_the_winner_is_that_of_the_whole_vote_even_in_ties_and_near_ties():
    for seed in range(200):
        pick = Random(seed).choice
        rules = [
            PayoffRule(
                number,
                pick([ANYTHING, SEEN, parse("#???????")]),
                pick(range(3)),
                pick("01#"),
                pick("1#"),
                prediction=pick([0.1, 0.1, 0.1, -2.0]),
                fitness=pick([0.0, 0.1, 0.3, 0.7]),
            )
            for number in range(1, pick([1, 5, 60]))
        ]
        ballots = vote(rule for rule in rules if rule.condition in (ANYTHING, SEEN) and rule.register_condition != "0")
        assert PayoffRules(EIGHT, tuple(rules), 1).decide(SEEN, 1).rules == (ballots[0].rules if ballots else ())


def test_perceptions_get_the_same_choice_together_just_when_they_do_one_by_one():
    pick = Random(0).choice
    seen = [parse("".join(pick(".#") for _ in range(8))) for _ in range(60)]
    conditions = [parse("".join(pick(".#???") for _ in range(8))) for _ in range(30)]
    rules = (
        PayoffRule(
            at, each, pick(range(3)), pick("01#"), pick("1#"), pick([-2.0, -0.1, -0.1]), fitness=pick([0.1, 0.7])
        )
        for at, each in enumerate(conditions, 1)
    )
    knowledge = PayoffRules(EIGHT, tuple(rules), 1)
    winners = [knowledge.decide(each, 1).rules[:1] for each in seen]
    sides = [tuple((rule.action, rule.register_action) for rule in each) for each in winners]
    numbers = knowledge.chooser(1)(np.array(seen)).tolist()
    assert len({*zip(sides, numbers, strict=True)}) == len({*sides}) == len({*numbers}) > 4
    assert dict(zip(sides, numbers, strict=True))[()] == -1
