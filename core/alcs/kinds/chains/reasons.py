"""Why a chain went on, or why a vote among chains fell as it did."""

from collections.abc import Iterator
from math import isclose
from typing import TYPE_CHECKING, Any

from alcs.kinds.chains.rule import FREE, Ballot, Chain, plan_of
from alcs.knowledge.deciding import TIE, Reasons
from alcs.wording import apart, counted, figure, listing
from alcs.world.domain import Pattern

if TYPE_CHECKING:
    from alcs.kinds.chains.kind import Chains


def reasons(chains: "Chains[Any]", perception: Pattern, memory: int) -> Reasons:
    if rest := chains.in_turn(perception, memory):
        return _in_turn(chains, perception, rest)
    decision, ballots = chains.decide(perception, memory), chains.ballots(perception)
    breaks = f"It was the turn of rule {memory}, but that does not fit here, so its chain breaks off."
    broken = (breaks,) * (memory != FREE)
    if not ballots:
        return Reasons(decision, (), (), f"No rule applies, so the agent {chains.domain.acting_words(())}.", broken)
    ranking, winner = tuple(chains.ranking(perception, FREE)), ballots[0]
    leader = winner.heads[0]
    choice, reading = chains.choice_words(leader), _reading(chains, winner.chains[0])
    if len(ranking) == 1:
        verdict = f"Rule {leader.number}, the only head that applies, decides to {choice}."
        return Reasons(decision, ranking, (), verdict, (*broken, *reading))
    verdict = (
        f"A vote among {len(ranking):,} matching heads of chains decides to {choice}, "
        f"with rule {leader.number} {'weighing most' if winner.chains[1:] else 'alone'} on the winning side."
    )
    worth = f"The plan to {_plan(chains, winner)} is worth {chains.value_words(figure(winner.value))}."
    if winner.chains[1:]:
        worth += f" Of those {len(winner.chains):,}, rule {leader.number} has the most {chains.SAY}, so it acts."
    if not ballots[1:]:
        runner_up = "There is no runner-up: every matching head has the same plan."
        return Reasons(decision, ranking, (), verdict, (*broken, worth, *reading, runner_up))
    rival = ballots[1]
    backers = f"{counted(len(rival.chains), 'head')}, led by " * (len(rival.chains) > 1)
    runner_up = (
        f"The runner-up, the plan to {_plan(chains, rival)} ({backers}rule {rival.heads[0].number}), "
        f"{_defeat(winner.value, rival.value)}."
    )
    return Reasons(decision, ranking, rival.heads, verdict, (*broken, worth, *reading, runner_up))


def _in_turn(chains: "Chains[Any]", perception: Pattern, rest: Chain) -> Reasons:
    rule, vote = rest[0], chains.decide(perception, FREE)
    verdict = f"Rule {rule.number} has its turn and fits, so without a vote it decides to {chains.choice_words(rule)}."
    place = f"It belongs to the chain of rules {listing(each.number for each in chains.chain_of(rule))}."
    differs = vote.actions != rule.actions
    otherwise = f"With no chain under way, the agent would {chains.domain.order_words(vote.actions)} here"
    otherwise += f" (rule {vote.rules[0].number})" if vote.rules and differs else " too" * (not differs)
    grounds = place, *_reading(chains, rest), f"{otherwise}."
    return Reasons(chains.decide(perception, rule.number), (rule,), vote.rules * differs, verdict, grounds)


def _reading(chains: "Chains[Any]", rest: Chain) -> Iterator[str]:
    yield f"Rule {rest[0].number} reads: “{chains.rule_words(rest[0])}”"
    if rest[1:]:
        yield f"Rule {rest[1].number} then acts only if it fits what the agent sees. If not, there is a new vote."


def _plan(chains: "Chains[Any]", ballot: Ballot) -> str:
    return chains.domain.order_words(plan_of(ballot.chains[0]))


def _defeat(won: float, lost: float) -> str:
    if lost == won:
        return "ties, and lost only because its first head comes later in the list"
    if isclose(lost, won, rel_tol=TIE):
        return f"is worth {figure(won)} too, so in effect it ties"
    lower, higher = apart(lost, won)
    return f"is worth {lower:f} against {higher:f}"
