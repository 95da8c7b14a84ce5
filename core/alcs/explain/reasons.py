"""Why a decision fell as it did, for each way of deciding. Nothing here depends on the maze."""

from decimal import Decimal
from math import isclose
from typing import NamedTuple

from alcs.explain.policy import Ballot, Decision, FirstEdge, FittestRule, Policy, Vote
from alcs.explain.wording import choice_words, counted, figure, listing, percent, rule_words
from alcs.knowledge.anticipatory import AnticipatoryRule, Fallback
from alcs.knowledge.run import Rule
from alcs.maze.senses import Pattern

_MOST_VOTERS = 3
_TIE = 1e-4  # figures that differ by less than this share differ by chance, or by rounding


class Reasons(NamedTuple):
    decision: Decision
    ranking: tuple[Rule, ...]  # the rules that compete, the strongest claim first
    runner_up: tuple[Rule, ...]  # the strongest rule that would decide otherwise, or all that voted with it
    verdict: str  # one sentence on who decides what
    grounds: tuple[str, ...] = ()  # more sentences: the rule, and why it won


def reasons(policy: Policy, perception: Pattern, memory: int = 0) -> Reasons:
    match policy:
        case FittestRule():
            return _fittest_rule(policy, perception)
        case Vote():
            return _vote(policy, perception, memory)
        case FirstEdge():
            return _first_edge(policy, perception, memory)


def _apart(first: float, second: float) -> tuple[str, str]:
    """Two figures with just enough decimals to tell them apart."""
    for decimals in range(int(max(abs(first), abs(second)) < 10) * 2, 13):
        texts = f"{first:.{decimals}f}", f"{second:.{decimals}f}"
        if first == second or texts[0] != texts[1]:
            return texts
    return repr(first), repr(second)


def _quoted(rule: Rule) -> str:
    return f"“{rule_words(rule)}”"


def _fittest_rule(policy: FittestRule, perception: Pattern) -> Reasons:
    decision, ranking = policy.decide(perception), tuple(policy.ranking(perception))
    if not decision.rules:
        cause = "None of the rules that match expects a move to change anything" if ranking else "No rule applies"
        return Reasons(decision, ranking, (), f"{cause}, so the agent moves at random.")
    winner = ranking[0]
    if len(ranking) == 1:
        merit = "the only rule that applies"
    elif winner.anticipates_change:
        merit = f"the fittest of {len(ranking):,} matching rules"
        if any(rule.fitness > winner.fitness for rule in ranking):
            merit = "the fittest matching rule that expects the view to change"
    else:
        rank = "first" if policy.knowledge.fallback is Fallback.FIRST else "fittest"
        merit = f"the {rank} of {len(ranking):,} matching rules, none of which expects the view to change"
    grounds = [
        f"It reads: {_quoted(winner)}",
        f"Its fitness is {figure(winner.fitness)}: its quality, {winner.quality:.2f} (how often its expectation comes "
        f"true), times the reward it predicts, {figure(winner.reward)} (more when food is nearer).",
    ]
    rival = next((rule for rule in ranking if rule.actions != winner.actions), None)
    if rival:
        grounds.append(
            f"The runner-up, rule {rival.number}, would {choice_words(rival)}; {_defeat(policy, winner, rival)}."
        )
    elif len(ranking) > 1:
        grounds.append("There is no runner-up: every matching rule would do the same.")
    verdict = f"Rule {winner.number} decides to {choice_words(winner)}, as {merit}."
    return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))


def _defeat(policy: FittestRule, winner: AnticipatoryRule, rival: AnticipatoryRule) -> str:
    if winner.anticipates_change and not rival.anticipates_change:
        return "it lost because it expects that move to change nothing"
    if winner.fitness == rival.fitness or not (
        winner.anticipates_change or policy.knowledge.fallback is Fallback.FITTEST
    ):
        return "it ties, and lost only because it comes later in the list of rules"
    if isclose(winner.fitness, rival.fitness, rel_tol=_TIE):
        return f"in effect it ties, with a fitness of {figure(winner.fitness)} too"
    causes = []
    if rival.quality < winner.quality and rival.quality * winner.reward < 0.99 * winner.fitness:
        causes.append("it is right less often (quality {} against {})".format(*_apart(rival.quality, winner.quality)))
    if rival.reward < winner.reward and rival.reward * winner.quality < 0.99 * winner.fitness:
        causes.append("it predicts less reward ({} against {})".format(*_apart(rival.reward, winner.reward)))
    fitness = "fitness {} against {}".format(*_apart(rival.fitness, winner.fitness))
    return f"it lost, with {fitness}, because {' and '.join(causes)}" if causes else f"it lost narrowly, with {fitness}"


def _vote(policy: Vote, perception: Pattern, memory: int) -> Reasons:
    decision, ballots = policy.decide(perception, memory), policy.ballots(perception, memory)
    if not ballots:
        return Reasons(decision, (), (), "No rule applies, so the agent moves at random.")
    ranking, winner = tuple(rule for each in ballots for rule in each.rules), ballots[0]
    leader = winner.rules[0]
    outcome = leader.action, decision.memory
    rival = next((each for each in ballots if (each.rules[0].action, each.rules[0].write(memory)) != outcome), None)
    if len(ranking) == 1:
        verdict = f"Rule {leader.number}, the only one that applies, decides to {choice_words(leader, memory)}."
        return Reasons(decision, ranking, (), verdict, (f"It reads: {_quoted(leader)}",))
    grounds = [
        f"That choice is worth {figure(winner.value)}: the mean payoff that its rules predict (more when food is "
        "nearer), in which a fitter, more accurate rule weighs more.",
        *([_carried(winner)] if len(winner.rules) > 1 else []),
        f"Rule {leader.number} reads: {_quoted(leader)}",
    ]
    if rival is None:
        grounds.append("There is no runner-up: every matching rule would do the same.")
    else:
        if rival.value == winner.value:
            defeat = "ties, and lost only because its first rule comes later in the list"
        elif isclose(rival.value, winner.value, rel_tol=_TIE):
            defeat = f"is worth {figure(winner.value)} too, so in effect it ties"
        else:
            lower, higher = _apart(rival.value, winner.value)
            defeat = f"is worth {lower} against {higher}, so it lost by {Decimal(higher) - Decimal(lower):f}"
        backers = f"{counted(len(rival.rules), 'rule')}, led by " if len(rival.rules) > 1 else ""
        choice = choice_words(rival.rules[0], memory)
        grounds.append(f"The runner-up, to {choice} ({backers}rule {rival.rules[0].number}), {defeat}.")
    if policy.knowledge.hierarchical and decision.memory != memory:
        grounds.append("The flags change only if the move changes what the agent sees.")
    share = "weighing most" if len(winner.rules) > 1 else "alone"
    verdict = (
        f"A vote among {len(ranking):,} matching rules decides to {choice_words(leader, memory)}, "
        f"with rule {leader.number} {share} on the winning side."
    )
    return Reasons(decision, ranking, rival.rules if rival else (), verdict, tuple(grounds))


def _carried(winner: Ballot) -> str:
    weight = sum(rule.fitness for rule in winner.rules) or 1.0
    voters = [
        f"rule {rule.number} ({percent(rule.fitness / weight)} of the weight, predicting {figure(rule.prediction)})"
        for rule in winner.rules[:_MOST_VOTERS]
    ]
    if rest := winner.rules[_MOST_VOTERS:]:
        voters.append(f"{len(rest)} more ({percent(sum(rule.fitness for rule in rest) / weight)})")
    return f"It was carried by {listing(voters)}."


def _first_edge(policy: FirstEdge, perception: Pattern, node: int) -> Reasons:
    decision, ranking = policy.decide(perception, node), tuple(policy.ranking(perception, node))
    if not ranking:
        return Reasons(decision, (), (), "No edge applies, so the agent moves at random and keeps its node.")
    winner = ranking[0]
    edges = [edge for edge in policy.knowledge.rules if edge.source == node]
    merit = "the first edge that matches" if len(edges) > 1 else "the node's only edge"
    grounds = [f"It reads: {_quoted(winner)}"]
    if earlier := edges.index(winner):
        grounds.append(f"The {counted(earlier, 'edge')} before it {'do' if earlier > 1 else 'does'} not match here.")
    rival = next((edge for edge in ranking if (edge.action, edge.target) != (winner.action, winner.target)), None)
    if rival:
        grounds.append(
            f"The runner-up, edge {rival.number}, matches too and would {choice_words(rival)}; "
            "it lost because it comes later."
        )
    elif len(edges) > 1:
        grounds.append("There is no runner-up: no other matching edge would do anything else.")
    verdict = f"Edge {winner.number} decides to {choice_words(winner)}, as {merit}."
    return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))
