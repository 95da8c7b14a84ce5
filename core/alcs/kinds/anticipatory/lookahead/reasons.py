"""Why a move won the look-ahead."""

from collections.abc import Iterator
from math import isclose
from typing import TYPE_CHECKING

from alcs.kinds.anticipatory.lookahead.outlook import Option, speakers
from alcs.knowledge.deciding import TIE, Reasons
from alcs.wording import apart, figure, listing, percent, short_listing
from alcs.world.domain import Pattern

if TYPE_CHECKING:
    from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules

_MOST_NAMED = 3
NEGLIGIBLE = 0.005  # as a share of a rule's moves


def reasons(knowledge: "LookaheadRules", perception: Pattern) -> Reasons:
    decision, ranking = knowledge.decide(perception, 0), tuple(knowledge.ranking(perception, 0))
    if not (options := knowledge.options(perception)):
        cause = (
            "For each move, the surest matching rule expects no change"
            if knowledge.forecasts_in(perception)
            else "No rule with a move applies"
        )
        return Reasons(decision, ranking, (), f"{cause}, so the agent {knowledge.domain.acting_words(())}.")
    winner, *others = options
    merit = (
        f"no other of the {len(options)} moves that it weighs is worth more" if others else "it weighs no other move"
    )
    verdict = f"Rule {winner.rule.number} decides to {knowledge.choice_words(winner.rule)}, since {merit}."
    grounds = [
        f"It reads: “{knowledge.rule_words(winner.rule)}”",
        f"Looking one step ahead, the agent finds the move worth {_sum(knowledge, winner)}.",
    ]
    if others:
        grounds.append(_runner_up(knowledge, winner, others[0]))
    grounds += _rest(knowledge, perception, others[1:])
    return Reasons(decision, ranking, tuple(each.rule for each in others[:1]), verdict, tuple(grounds))


def _sum(knowledge: "LookaheadRules", option: Option) -> str:
    """A worth, and what it is made of."""
    rule, at_once = option.rule, f"{figure(option.worth)}: it pays {knowledge.amount(option.rule.payoff)} at once"
    if rule.ending > 1 - NEGLIGIBLE:
        return f"{at_once}, and ends the trial"
    if not option.valuers:
        return f"{at_once}, and no value rule fits what the agent expects to see then"
    numbers = [each.number for each in sorted(option.valuers, key=lambda each: -each.quality)]
    source = f"value rule{'s' * (len(numbers) > 1)} {short_listing(numbers, most=_MOST_NAMED)}"
    goes_on = f", for the {percent(1 - rule.ending)} of trials that go on" * (rule.ending >= NEGLIGIBLE)
    return (
        f"{at_once}, plus {knowledge.gamma:g} × {figure(option.value)}{goes_on}, the value that {source} "
        f"give{'s' * (len(numbers) == 1)} to what the agent expects to see then"
    )


def _runner_up(knowledge: "LookaheadRules", winner: Option, rival: Option) -> str:
    if winner.worth == rival.worth:
        defeat = "it ties, and lost only because its move comes later in the list of moves"
    elif isclose(winner.worth, rival.worth, rel_tol=TIE):
        defeat = "in effect it ties"
    elif figure(winner.worth) == figure(rival.worth):
        defeat = "it lost narrowly, with {:f} against {:f}".format(*apart(rival.worth, winner.worth))
    else:
        defeat = f"that is worth only {_sum(knowledge, rival)}"
    return f"The runner-up, rule {rival.rule.number}, would {knowledge.choice_words(rival.rule)}; {defeat}."


def _rest(knowledge: "LookaheadRules", perception: Pattern, options: list[Option]) -> Iterator[str]:
    words = knowledge.domain.sequence_words
    if options:
        worths = listing(f"{figure(each.worth)} ({words(each.rule.actions)})" for each in options)
        yield f"The other move{'s are' if options[1:] else ' is'} worth {worths}."
    if idle := [rule for rule in speakers(knowledge.forecasts_in(perception)) if not knowledge.is_weighed(rule)]:
        moves = listing(words(rule.actions) for rule in idle)
        yield f"It does not weigh a move whose surest rule expects no change: {moves}."
