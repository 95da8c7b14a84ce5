"""Why the fittest rule won."""

from math import isclose
from typing import TYPE_CHECKING

from alcs.kinds.anticipatory.rule import AnticipatoryRule, Fallback
from alcs.knowledge.deciding import TIE, Decision, Reasons
from alcs.knowledge.kind import Kind
from alcs.wording import apart, figure
from alcs.world.domain import Pattern

if TYPE_CHECKING:
    from alcs.kinds.anticipatory.kind import AnticipatoryRules

_NO_RIVAL = "There is no runner-up: every matching rule would do the same."


def reasons(rules: "AnticipatoryRules", perception: Pattern) -> Reasons:
    fallback, decision, ranking = rules.fallback, rules.decide(perception, 0), tuple(rules.ranking(perception, 0))
    if not decision.rules:
        cause = "None of the rules that match expects a move to change anything" if ranking else "No rule applies"
        return Reasons(decision, ranking, (), f"{cause}, so the agent {rules.domain.acting_words(())}.")
    if fallback is Fallback.BY_REWARD:
        return _by_reward(rules, decision, ranking)
    winner = ranking[0]
    if len(ranking) == 1:
        merit = "the only rule that applies"
    elif winner.anticipates_change:
        merit = f"the fittest of {len(ranking):,} matching rules"
        if fitter := [rule for rule in ranking if rule.fitness > winner.fitness]:
            which = "reliable" if any(rules.yields(rule, winner) for rule in fitter) else "matching"
            merit = f"the fittest {which} rule that expects the view to change"
    else:
        rank = "first" if fallback is Fallback.FIRST else "fittest"
        merit = f"the {rank} of {len(ranking):,} matching rules, none of which expects the view to change"
    grounds = [
        f"It reads: “{rules.rule_words(winner)}”",
        f"Its fitness is {figure(winner.fitness)}: its quality, {winner.quality:.2f} (which grows each time that its "
        f"expectation comes true), times the reward it predicts, {figure(winner.reward)} ({rules.reward_hint}).",
    ]
    rival = next((rule for rule in ranking if rule.actions != winner.actions), None)
    if rival:
        defeat = (
            "it lost because it is not reliable" if rules.yields(rival, winner) else _defeat(fallback, winner, rival)
        )
        grounds.append(f"The runner-up, rule {rival.number}, would {rules.choice_words(rival)}; {defeat}.")
    elif len(ranking) > 1:
        grounds.append(_NO_RIVAL)
    fittest = max(ranking, key=lambda rule: rule.fitness)
    is_far_fitter = winner.anticipates_change and fittest.fitness - winner.fitness > abs(winner.fitness)
    if is_far_fitter and fittest.actions != winner.actions and fittest is not rival:
        flaw = "is not reliable" if rules.yields(fittest, winner) else "thinks no change the likeliest outcome"
        grounds.append(
            f"Rule {fittest.number} is fitter, with {figure(fittest.fitness)}, and would "
            f"{rules.choice_words(fittest)}, but it is passed over because it {flaw}."
        )
    verdict = f"Rule {winner.number} decides to {rules.choice_words(winner)}, as {merit}."
    return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))


def _by_reward(rules: Kind[AnticipatoryRule], decision: Decision, ranking: tuple[AnticipatoryRule, ...]) -> Reasons:
    winner = ranking[0]
    rival = next((rule for rule in ranking if rule.actions != winner.actions), None)
    merit = (
        f"no other of the {len(ranking):,} matching rules predicts more reward" if ranking[1:] else "no other applies"
    )
    grounds = [
        f"It reads: “{rules.rule_words(winner)}”",
        f"It predicts a reward of {figure(winner.reward)} from here on, as the mean over all that can follow.",
    ]
    if rival:
        if winner.reward == rival.reward:
            cause = "has a lower quality" if rival.quality < winner.quality else "comes later in the list of rules"
            defeat = f"it ties, and lost only because it {cause}"
        elif isclose(winner.reward, rival.reward, rel_tol=TIE):
            defeat = "in effect it ties"
        else:
            defeat = "it lost because it predicts less reward ({:f} against {:f})".format(
                *apart(rival.reward, winner.reward)
            )
        grounds.append(f"The runner-up, rule {rival.number}, would {rules.choice_words(rival)}; {defeat}.")
    elif ranking[1:]:
        grounds.append(_NO_RIVAL)
    verdict = f"Rule {winner.number} decides to {rules.choice_words(winner)}, since {merit}."
    return Reasons(decision, ranking, (rival,) if rival else (), verdict, tuple(grounds))


def _defeat(fallback: Fallback, winner: AnticipatoryRule, rival: AnticipatoryRule) -> str:
    if winner.anticipates_change and not rival.anticipates_change:
        return "it lost because it expects that move to change nothing"
    if winner.fitness == rival.fitness or not (winner.anticipates_change or fallback is Fallback.FITTEST):
        return "it ties, and lost only because it comes later in the list of rules"
    if isclose(winner.fitness, rival.fitness, rel_tol=TIE):
        return f"in effect it ties, with a fitness of {figure(winner.fitness)} too"
    causes = []
    if rival.quality < winner.quality and rival.quality * winner.reward < 0.99 * winner.fitness:
        causes.append("it has a lower quality ({:f} against {:f})".format(*apart(rival.quality, winner.quality)))
    if rival.reward < winner.reward and rival.reward * winner.quality < 0.99 * winner.fitness:
        causes.append("it predicts less reward ({:f} against {:f})".format(*apart(rival.reward, winner.reward)))
    fitness = "fitness {:f} against {:f}".format(*apart(rival.fitness, winner.fitness))
    if rival.reward < 0:  # a lower quality is then no cause
        return f"it lost, with {fitness}"
    return f"it lost, with {fitness}, because {' and '.join(causes)}" if causes else f"it lost narrowly, with {fitness}"
