"""The questions whose whole answer needs a run's past, so that they may train it again."""

from dataclasses import replace

from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.rule_history import RuleHistory, rule_history
from alcs.explain.whole_rule import WholeRule, whole_rule
from alcs.knowledge.run import Run
from alcs.systems.diagnosis import diagnose, learnt_by_trials
from alcs.systems.diagnosis.finding import Finding
from alcs.systems.rewinding import NoTimeline, Report, quietly, timeline_of
from alcs.world.world import StateName


def diagnose_with_past(run: Run, behaviour: Behaviour, report: Report = quietly) -> list[Finding]:
    """A search keeps its best agent, so only one that learns in its trials is worth the time."""
    if not (learnt_by_trials(run) and attainable(run.world).is_missed_by(behaviour.score())):
        return diagnose(run, behaviour)
    try:
        return diagnose(run, behaviour, timeline_of(run, report))
    except NoTimeline:
        return diagnose(run, behaviour)


def told_rule(run: Run, number: int, cell: StateName | None, own: Run, report: Report = quietly) -> WholeRule:
    """With its history. `own` is the run before it was put in another maze, if it was."""
    whole = whole_rule(run, number, cell)
    try:
        history = rule_history(timeline_of(own, report, with_rules=True), own.knowledge, number)
    except NoTimeline as error:
        history = RuleHistory(str(error))
    return replace(whole, learning=history if own.has_learnt else None)
