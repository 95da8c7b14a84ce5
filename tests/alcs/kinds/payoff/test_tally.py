from random import Random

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
