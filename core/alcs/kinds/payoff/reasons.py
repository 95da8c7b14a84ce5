"""Why a vote fell as it did."""

from math import isclose
from typing import TYPE_CHECKING

from alcs.kinds.payoff.rule import Ballot, V
from alcs.kinds.payoff.words import action_noun
from alcs.knowledge.deciding import TIE, Decision, Reasons
from alcs.wording import apart, counted, figure, listing, percent

if TYPE_CHECKING:
    from alcs.kinds.payoff.voting import VotingRules

_MOST_VOTERS = 3


def reasons(rules: "VotingRules[V]", decision: Decision, ballots: list[Ballot[V]], register: int) -> Reasons:
    if not ballots:
        return Reasons(decision, (), (), f"No rule applies, so the agent {rules.domain.acting_words(())}.")
    ranking, winner = tuple(rule for each in ballots for rule in each.rules), ballots[0]
    leader = winner.rules[0]
    outcome, choice = (leader.action, decision.memory), rules.choice_words(leader, register)
    rival = next((each for each in ballots if (each.rules[0].action, each.rules[0].write(register)) != outcome), None)
    if len(ranking) == 1:
        verdict = f"Rule {leader.number}, the only one that applies, decides to {choice}."
        return Reasons(decision, ranking, (), verdict, (f"It reads: “{rules.rule_words(leader)}”",))
    grounds = [
        rules.worth_words(winner),
        *([_carried(rules, winner)] if len(winner.rules) > 1 else []),
        f"Rule {leader.number} reads: “{rules.rule_words(leader)}”",
    ]
    if rival is None:
        grounds.append("There is no runner-up: every matching rule would do the same.")
    else:
        backers = f"{counted(len(rival.rules), 'rule')}, led by " if len(rival.rules) > 1 else ""
        other = f"to {rules.choice_words(rival.rules[0], register)} ({backers}rule {rival.rules[0].number})"
        grounds.append(f"The runner-up, {other}, {defeat(winner.value, rival.value)}.")
    if rules.needs_change_to_remember and decision.memory != register:
        grounds.append(f"The flags change only if the {action_noun(rules.domain.terms)} changes what the agent sees.")
    share = "weighing most" if len(winner.rules) > 1 else "alone"
    verdict = (
        f"A vote among {len(ranking):,} matching rules decides to {choice}, "
        f"with rule {leader.number} {share} on the winning side."
    )
    return Reasons(decision, ranking, rival.rules if rival else (), verdict, tuple(grounds))


def defeat(winner: float, rival: float, first: str = "its first rule") -> str:
    """How the runner-up lost, given what each is worth."""
    if rival == winner:
        return f"ties, and lost only because {first} comes later in the list"
    if isclose(rival, winner, rel_tol=TIE):
        return f"is worth {figure(winner)} too, so in effect it ties"
    lower, higher = apart(rival, winner)
    return f"is worth {lower:f} against {higher:f}, so it lost by {higher - lower:f}"


def _carried(rules: "VotingRules[V]", winner: Ballot[V]) -> str:
    weight = sum(rule.weight for rule in winner.rules) or 1.0
    voters = [
        f"rule {rule.number} ({rules.share_words(rule, percent(rule.weight / weight))})"
        for rule in winner.rules[:_MOST_VOTERS]
    ]
    if rest := winner.rules[_MOST_VOTERS:]:
        voters.append(f"{len(rest)} more ({percent(sum(rule.weight for rule in rest) / weight)})")
    return f"It was carried by {listing(voters)}."
