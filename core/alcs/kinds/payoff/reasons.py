"""Why a vote fell as it did."""

from math import isclose

from alcs.kinds.payoff.rule import Ballot, PayoffRule
from alcs.kinds.payoff.words import action_noun, payoff_hint
from alcs.knowledge.deciding import TIE, Decision, Reasons
from alcs.knowledge.kind import Kind
from alcs.wording import apart, counted, figure, listing, percent

_MOST_VOTERS = 3


def reasons(rules: Kind[PayoffRule], decision: Decision, ballots: list[Ballot], register: int) -> Reasons:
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
        f"That choice is worth {figure(winner.value)}: the mean payoff that its rules predict "
        f"({payoff_hint(rules.domain.terms)}), in which a fitter, more accurate rule weighs more.",
        *([_carried(winner)] if len(winner.rules) > 1 else []),
        f"Rule {leader.number} reads: “{rules.rule_words(leader)}”",
    ]
    if rival is None:
        grounds.append("There is no runner-up: every matching rule would do the same.")
    else:
        backers = f"{counted(len(rival.rules), 'rule')}, led by " if len(rival.rules) > 1 else ""
        other = f"to {rules.choice_words(rival.rules[0], register)} ({backers}rule {rival.rules[0].number})"
        grounds.append(f"The runner-up, {other}, {_defeat(winner, rival)}.")
    if rules.needs_change_to_remember and decision.memory != register:
        grounds.append(f"The flags change only if the {action_noun(rules.domain.terms)} changes what the agent sees.")
    share = "weighing most" if len(winner.rules) > 1 else "alone"
    verdict = (
        f"A vote among {len(ranking):,} matching rules decides to {choice}, "
        f"with rule {leader.number} {share} on the winning side."
    )
    return Reasons(decision, ranking, rival.rules if rival else (), verdict, tuple(grounds))


def _defeat(winner: Ballot, rival: Ballot) -> str:
    if rival.value == winner.value:
        return "ties, and lost only because its first rule comes later in the list"
    if isclose(rival.value, winner.value, rel_tol=TIE):
        return f"is worth {figure(winner.value)} too, so in effect it ties"
    lower, higher = apart(rival.value, winner.value)
    return f"is worth {lower:f} against {higher:f}, so it lost by {higher - lower:f}"


def _carried(winner: Ballot) -> str:
    weight = sum(rule.fitness for rule in winner.rules) or 1.0
    voters = [
        f"rule {rule.number} ({percent(rule.fitness / weight)} of the weight, predicting {figure(rule.prediction)})"
        for rule in winner.rules[:_MOST_VOTERS]
    ]
    if rest := winner.rules[_MOST_VOTERS:]:
        voters.append(f"{len(rest)} more ({percent(sum(rule.fitness for rule in rest) / weight)})")
    return f"It was carried by {listing(voters)}."
