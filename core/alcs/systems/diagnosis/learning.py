"""The causes that lie in how the agent was trained."""

from collections.abc import Iterator

import numpy as np

from alcs.explain.behaviour import Behaviour
from alcs.explain.score import NEGLIGIBLE
from alcs.knowledge.run import Curve
from alcs.systems.diagnosis.finding import Cause, Finding, Remedy
from alcs.systems.diagnosis.look_alikes import LookAlikes
from alcs.systems.diagnosis.subject import MOST, Subject
from alcs.systems.parameters import MAX_TRIAL_LIMIT
from alcs.wording import counted, percent

_CUT = 0.6  # of the limit: where trials last so long on average, many are cut
_FEW_ARRIVALS, _ENOUGH_ARRIVALS = 10, 100  # of a random walk, in as many trials as the agent learns from
_LONGEST_WALK, _WALK_WORK = 4000, 20_000_000  # steps, and states × steps
_CROWDED = 0.75  # of the limit, in different rules. A population with room has about half, the rest being copies
_SHORT, _VERY_SHORT = 0.5, 0.1  # of the default length
_LEAST_GAIN = 0.1  # as a share of the steps
_LEAST_KNOWLEDGE_GAIN = 3  # percentage points
_LITTLE = "It has trained too little"


def stopped(subject: Subject) -> Iterator[Finding]:
    done, total, unit, _ = subject.run.progress
    if done < total:
        evidence = f"It has had only {done:,} of its {counted(total, unit)}. {subject.trouble_words}"
        counsel = "Finish its training.", Remedy("Finish it")
        yield subject.finding(Cause.LITTLE_TRAINING, "Its training is not finished", evidence, subject.trouble, counsel)


def short_training(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    """Unless it is very short, the agent must have been improving, or lose its steps where nothing misleads it."""
    share = subject.learnt / subject.usual_length
    if share > _SHORT or not subject.run.progress.finished:
        return
    gain = _late_gain(subject)
    if share <= _VERY_SHORT or gain or not look_alikes.take_the_steps:
        learnt, unit = subject.learnt, subject.run.progress.unit
        length = f"It learnt in this maze for {counted(learnt, unit)}" if learnt else "It never learnt in this maze"
        evidence = f"{length}, where the default is {subject.usual_length:,}. {gain}{subject.trouble_words}"
        yield subject.finding(Cause.LITTLE_TRAINING, _LITTLE, evidence, subject.trouble, subject.go_on())


def still_improving(subject: Subject) -> Iterator[Finding]:
    if gain := _late_gain(subject):
        evidence = f"{gain}{subject.trouble_words}"
        yield subject.finding(Cause.LITTLE_TRAINING, _LITTLE, evidence, subject.trouble, subject.go_on())


def _late_gain(subject: Subject) -> str:
    """A sentence and a space, if the curves show that it still improved as its learning ended."""
    still = "It was still improving when its learning ended"
    before, last = _last_quarters(subject, "knowledge")
    if before and last and last[-1] - max(before) >= _LEAST_KNOWLEDGE_GAIN:
        return f"{still}: in the last quarter, its knowledge rose from {before[-1]:.0f}% to {last[-1]:.0f}%. "
    before, last = _last_quarters(subject, "steps")
    if not before or not last:
        return ""
    if subject.knowledge.LEARNS_IN_TRIALS:  # samples, so the fall must stand out from their scatter
        fall = np.mean(before) - np.mean(last)
        noise = np.sqrt(np.var(before) / len(before) + np.var(last) / len(last))
        is_falling = min(len(before), len(last)) > 2 and fall > max(_LEAST_GAIN * np.mean(before), 4 * noise)
    else:
        is_falling = last[-1] < (1 - _LEAST_GAIN) * before[-1]
    return f"{still}: its trials grew shorter in the last quarter. " * bool(is_falling)


def _last_quarters(subject: Subject, name: str) -> tuple[list[float], list[float]]:
    """A curve's values in the third and fourth quarters of the last stage's learning."""
    run = subject.run
    curve = next((each for each in run.curves if each.name == name), Curve(name, (), ()))
    length = subject.learning_in(subject.stage) if subject.stage and subject.stage in subject.trainings_here else 0
    points = [(4 * (x - run.progress.earlier), y) for x, y in zip(curve.x, curve.y, strict=True)]
    return [y for x, y in points if 2 * length < x <= 3 * length], [
        y for x, y in points if 3 * length < x <= 4 * length
    ]


def cut_trials(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    assert subject.system
    name, world = subject.system.parameters.LIMIT, subject.world
    if name not in subject.parameters or subject.stage not in subject.trainings_here:
        return
    limit, usual = int(subject.parameters[name]), int(subject.usual[name])
    title, cut = (
        "Its trials were cut before they could reach food",
        f"Training cut each trial after {counted(limit, 'step')}",
    )
    lengths = _last_quarters(subject, "steps")[1]
    were_cut = bool(lengths) and np.mean(lengths) >= _CUT * limit
    if limit < usual:
        extra = dict(
            zip(world.starts.tolist(), np.maximum(subject.behaviour.steps() - subject.best.steps, 0), strict=True)
        )
        far = [int(each) for each in world.starts[subject.best.steps > limit]]
        far.sort(key=lambda start: -extra[start])
        if far and (were_cut or sum(extra[start] for start in far) >= MOST * sum(extra.values())):
            whose = "its start" if len(extra) == 1 else f"{len(far):,} of the {len(extra):,} starts"
            evidence = f"{cut} ({name}), but from {whose} even the best agent needs more: {subject.names(far)}."
            yield subject.finding(Cause.CUT_TRIALS, title, evidence, far, subject.go_on("", **{name: usual}))
            return
        if were_cut and 2 * limit <= usual and not look_alikes.take_the_steps:
            evidence = (
                f"{cut} ({name}), where the default is {usual:,}. That leaves no room to explore: at the end of its "
                f"learning a trial still lasted {np.mean(lengths):.1f} steps on average. {subject.trouble_words}"
            )
            yield subject.finding(
                Cause.CUT_TRIALS, title, evidence, subject.trouble, subject.go_on("", **{name: usual})
            )
            return
    if subject.knowledge.LEARNS_IN_TRIALS and were_cut and subject.score.success < MOST:
        yield from _too_far_to_find(subject, look_alikes, name, title, cut)


def _too_far_to_find(subject: Subject, look_alikes: LookAlikes, name: str, title: str, cut: str) -> Iterator[Finding]:
    """Until it has been fed, a learner can only wander."""
    world, limit = subject.world, int(subject.parameters[name])
    trials = max(subject.learnt, subject.usual_length)
    if world.goals.sum() * trials >= _FEW_ARRIVALS * 8 * len(world.starts) and world.distance[world.starts].min() == 1:
        return
    longest = min(_LONGEST_WALK, _WALK_WORK // len(world.reachable), MAX_TRIAL_LIMIT)
    if limit > longest:
        return
    wanderer = Behaviour(subject.knowledge.keeping(()), world)
    if (arrivals := trials * wanderer.score(limit).success) >= _FEW_ARRIVALS:
        return
    longer = (limit * 2**doublings for doublings in range(1, (longest // limit).bit_length()))
    enough = next((each for each in longer if trials * wanderer.score(each).success >= _ENOUGH_ARRIVALS), None)
    evidence = (
        f"{cut} ({name}). Until it has been fed a learner can only wander, and so few steps at random reach food in "
        f"{f'about {arrivals:.0f}' if arrivals >= 0.5 else 'none'} of {counted(trials, 'trial')}."
    )
    counsel = subject.use_default(", which searches for the way")
    if enough and not look_alikes.can_mislead:
        counsel = subject.go_on("", **{name: enough})
    yield subject.finding(Cause.CUT_TRIALS, title, evidence, world.starts.tolist(), counsel)


def full_population(subject: Subject) -> Iterator[Finding]:
    """Genetics fills any limit with copies. It is too low only if different rules fill it, and displace one another."""
    assert subject.stage
    name, measures = "population_limit", subject.stage.measures
    if name not in subject.parameters or "population" not in measures:
        return
    limit, usual = int(subject.parameters[name]), int(subject.usual[name])
    rules, reliable = int(measures["population"]), int(measures.get("reliable", 0))
    if limit < usual and rules >= _CROWDED * limit:
        evidence = (
            f"It has room for {counted(limit, 'rule')} ({name}), where the default is {usual:,}, and {rules:,} "
            f"different ones fill that. So each new rule pushes out another, and {f'only {reliable:,}' if reliable else 'none'}"
            f" lasted long enough to prove reliable. {subject.trouble_words}"
        )
        counsel = subject.go_on("", population_limit=usual)
        yield subject.finding(Cause.FULL_POPULATION, "Its population is full", evidence, subject.trouble, counsel)


def full_automaton(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    name, knowledge = "max_nodes", subject.knowledge
    if not 1 < (limit := int(subject.parameters.get(name, 0))) < int(subject.usual.get(name, 0)):
        return
    nodes = {
        node for rule in knowledge.rules for node in knowledge.ends_of(rule) or () if not knowledge.has_stopped(node)
    }
    if len(nodes) >= limit and look_alikes.take_the_steps:
        evidence = (
            f"It uses all of the {limit} nodes that it may have ({name}), and loses most of its steps at look-alike "
            f"{subject.place}s that need different moves. {subject.trouble_words}"
        )
        counsel = subject.go_on("", max_nodes=subject.usual[name])
        yield subject.finding(
            Cause.FULL_POPULATION, "It has no room for more nodes", evidence, subject.trouble, counsel
        )


def frozen_loop(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    """Under training's own limit, the learning agent must escape most of the frozen one's failures."""
    trained = subject.trained
    if not (trained and subject.knowledge.LEARNS_IN_TRIALS and subject.traps):
        return
    frozen = subject.behaviour.score(trained.limit)
    if trained.success - frozen.success < max(MOST * (1 - frozen.success), 2 * NEGLIGIBLE):
        return
    stuck = [state for trap in subject.traps for state in trap.world_states(subject.steady)]
    if subject.losses.near(stuck) < MOST:
        return
    evidence = (
        f"In its last trials it reached food in {percent(trained.success)} of them, because a rule that leads nowhere "
        f"loses strength until another takes over. Frozen, it does so in {percent(frozen.success)}, and goes round for "
        f"ever in {subject.names(dict.fromkeys(stuck))}{' unless a slip frees it' * bool(subject.world.slip)}."
    )
    counsel = subject.use_default(", which is judged by what it does when frozen")
    if not look_alikes.can_mislead and subject.learnt <= subject.usual_length:
        counsel = subject.go_on(", so that its strengths settle")
    yield subject.finding(Cause.FROZEN_LOOP, "It has a loop that only learning escapes", evidence, stuck, counsel)
