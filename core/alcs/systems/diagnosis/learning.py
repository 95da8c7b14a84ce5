"""The causes that lie in how the agent was trained."""

import math
from collections.abc import Iterator

import numpy as np

from alcs.knowledge.score import NEGLIGIBLE, return_words
from alcs.systems.diagnosis.finding import Cause, Finding, Remedy
from alcs.systems.diagnosis.look_alikes import LookAlikes
from alcs.systems.diagnosis.subject import MOST, Subject, is_measured_without_exploring, learnt_by_trials
from alcs.wording import counted, percent
from alcs.world.returns import discounted_return, fitting_discount

_CROWDED = 0.75  # of the limit, in different rules. A population with room has about half, the rest being copies
_SMALL = 0.1  # of the default limit
_SHORT, _VERY_SHORT = 0.5, 0.1  # of the default length
_LEAST_GAIN = 0.1  # as a share of the steps
_LEAST_KNOWLEDGE_GAIN = 3  # percentage points
_FAINT, _CLEAR = 0.05, 0.2  # of the reward, after discounting
_LITTLE = "It has trained too little"


def stopped(subject: Subject, *, early: bool) -> Iterator[Finding]:
    """An early stop hides other causes. A late one is only told after them."""
    done, total, unit, _ = subject.run.progress
    if done < total and subject.system and early == (subject.learnt <= _SHORT * subject.usual_length):
        evidence = f"It has had {done:,} of its {counted(total, unit)}. {subject.trouble.words}"
        counsel = "Finish its training.", Remedy("Finish it")
        yield subject.finding(
            Cause.LITTLE_TRAINING, "Its training is not finished", evidence, subject.trouble.states, counsel
        )


def short_training(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    """Unless it is very short, the agent must have been improving, or lose its steps where nothing misleads it."""
    share = subject.learnt / subject.usual_length
    if share > _SHORT or not subject.run.progress.finished:
        return
    gain = _late_gain(subject)
    if share <= _VERY_SHORT or gain or not look_alikes.take_the_steps:
        learnt, unit = subject.learnt, subject.run.progress.unit
        here = "in this maze" if subject.terms.is_maze else "in this task"
        length = f"It learnt {here} for {counted(learnt, unit)}" if learnt else f"It never learnt {here}"
        length += " before it was tested" * (0 < learnt < subject.run.progress.done)
        has_other_noise = any(stage.task.noise != subject.world.noise for stage in subject.trainings_here)
        length += ", under any noise, where the default under this" if has_other_noise else ", where the default"
        evidence = f"{length} is {subject.usual_length:,}. {gain}{subject.trouble.words}"
        yield subject.finding(Cause.LITTLE_TRAINING, _LITTLE, evidence, subject.trouble.states, subject.go_on())


def still_improving(subject: Subject) -> Iterator[Finding]:
    if gain := _late_gain(subject):
        evidence = f"{gain}{subject.trouble.words}"
        yield subject.finding(Cause.LITTLE_TRAINING, _LITTLE, evidence, subject.trouble.states, subject.go_on())


def _late_gain(subject: Subject) -> str:
    """A sentence and a space, if the curves show that it still improved as its learning ended."""
    still = "It was still improving when its learning ended"
    before, last = subject.last_quarters("knowledge")
    if before and last and last[-1] - max(before) >= _LEAST_KNOWLEDGE_GAIN:
        return f"{still}: in the last quarter, its knowledge rose from {before[-1]:.0f}% to {last[-1]:.0f}%. "
    before, last = subject.last_quarters("steps")
    if not before or not last or subject.lost != "steps" or (subject.system and subject.system.explores_less):
        return ""
    if learnt_by_trials(subject.run):  # samples, so the fall must stand out from their scatter
        fall = np.mean(before) - np.mean(last)
        noise = np.sqrt(np.var(before) / len(before) + np.var(last) / len(last))
        is_falling = min(len(before), len(last)) > 2 and fall > max(_LEAST_GAIN * np.mean(before), 4 * noise)
    else:
        is_falling = last[-1] < (1 - _LEAST_GAIN) * before[-1]
    return f"{still}: its trials grew shorter in the last quarter. " * bool(is_falling)


def full_population(subject: Subject) -> Iterator[Finding]:
    """Genetics fills any limit with copies. It is too low only if different rules fill it, and displace one another."""
    assert subject.stage
    name, measures = "population_limit", subject.stage.measures
    if name not in subject.parameters or "population" not in measures:
        return
    limit, usual = int(subject.parameters[name]), int(subject.usual[name])
    rules, reliable = int(measures["population"]), int(measures.get("reliable", 0))
    if limit < usual and rules >= _CROWDED * limit:
        lasting = f", and {f'only {reliable:,}' if reliable else 'none'} had the time to prove reliable"
        effect = "each new rule pushes out another" + lasting * ("reliable" in measures)
        effect = effect if subject.knowledge.LEARNS_IN_TRIALS else "it cannot add the rules that it needs"
        evidence = (
            f"It has room for {counted(limit, 'rule')} ({name}), where the default is {usual:,}, and {rules:,} "
            f"different ones fill that. So {effect}. {subject.trouble.words}"
        )
        counsel = subject.go_on("", population_limit=usual)
        yield subject.finding(
            Cause.FULL_POPULATION, "Its population is full", evidence, subject.trouble.states, counsel
        )


def small_population(subject: Subject) -> Iterator[Finding]:
    """For want of another cause, where copies take up the little room that it has."""
    name = "population_limit"
    if name in subject.parameters and (limit := int(subject.parameters[name])) <= _SMALL * int(subject.usual[name]):
        evidence = (
            f"It has room for only {counted(limit, 'rule')} ({name}), where the default is {subject.usual[name]:,}. "
            f"{subject.trouble.words}"
        )
        counsel = subject.start_again(population_limit=subject.usual[name])
        yield subject.finding(
            Cause.FULL_POPULATION, "Its population is small", evidence, subject.trouble.states, counsel
        )


def few_situations(subject: Subject) -> Iterator[Finding]:
    name, needed = "situation_limit", len(subject.world.groups)
    if (limit := int(subject.parameters.get(name, needed))) < needed:
        evidence = (
            f"It keeps {counted(limit, 'situation')} at most ({name}), and this {subject.terms.task} has {needed:,}. "
            f"In the others it learns nothing, and acts at random. {subject.trouble.words}"
        )
        counsel = subject.go_on("", situation_limit=subject.usual[name])
        title = "It has no room for more situations"
        yield subject.finding(Cause.FULL_POPULATION, title, evidence, subject.trouble.states, counsel)


def full_automaton(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    name, knowledge = "max_nodes", subject.knowledge
    if not 1 < (limit := int(subject.parameters.get(name, 0))) < int(subject.usual.get(name, 0)):
        return
    nodes = {
        node for rule in knowledge.rules for node in knowledge.ends_of(rule) or () if not knowledge.has_stopped(node)
    }
    if len(nodes) >= limit and look_alikes.take_the_steps:
        evidence = (
            f"It uses all of the {limit} nodes that it may have ({name}), and {subject.loses_most} at look-alike "
            f"{subject.place}s that need different moves. {subject.trouble.words}"
        )
        counsel = subject.go_on("", max_nodes=subject.usual[name])
        yield subject.finding(
            Cause.FULL_POPULATION, "It has no room for more nodes", evidence, subject.trouble.states, counsel
        )


def frozen_loop(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    """Under training's own limit, the learning agent must escape most of the frozen one's failures."""
    trained = subject.trained
    if not (trained and subject.knowledge.LEARNS_IN_TRIALS and subject.traps):
        return
    frozen = subject.behaviour.score(trained.limit)
    if trained.success - frozen.success < max(MOST * (1 - frozen.success), 2 * NEGLIGIBLE):
        return
    if subject.losses.near(stuck := subject.stuck) < MOST:
        return
    arrived = f"{percent(trained.success)} of its trials reached {subject.terms.goal}"
    if is_measured_without_exploring(subject.run):
        title, aim = "It has a loop that only learning escapes", ", so that what it has learnt settles"
        escape = (
            f"While it still learnt, {arrived}, because a move that leads nowhere loses worth until another takes over."
        )
    else:
        title, aim = "It has a loop that it escaped in training", ", which may find a better agent"
        escape = f"In training, where random moves or learning may have freed it, {arrived}."
    evidence = (
        f"{escape} Frozen, {frozen.success_text} do, and it goes round for ever in "
        f"{subject.names(stuck)}{f' unless {subject.mishap} frees it' * bool(subject.mishap)}."
    )
    counsel = subject.use_default(", which is judged by what it does when frozen")
    if not look_alikes.can_mislead and (subject.learnt <= subject.usual_length or not subject.terms.is_maze):
        counsel = subject.go_on(aim)
    yield subject.finding(Cause.FROZEN_LOOP, title, evidence, stuck, counsel)


def faint_reward(subject: Subject, look_alikes: LookAlikes) -> Iterator[Finding]:
    """Far from food the discount leaves so little that the errors of learning outweigh the gaps between moves."""
    gamma, world = float(subject.parameters.get("gamma", 1)), subject.world
    if world.prize is None or not world.pays_for_speed or not subject.knowledge.LEARNS_IN_TRIALS:  # a plan is exact
        return
    distance, goal = world.distance[world.reachable], subject.terms.goal
    far = world.reachable[(distance > 0) & (gamma ** np.maximum(distance - 1, 0) < _FAINT)].tolist()
    if not far or subject.losses.within(far) < MOST or look_alikes.take_the_steps:
        return
    nearest = int(world.distance[far].min())
    evidence = (
        f"The reward is multiplied by {gamma:g} for each step that it lies ahead (gamma). So at {nearest:,} or more "
        f"steps from {goal} under {_FAINT:.0%} of it is left to tell the moves apart, and there it loses most of its "
        f"steps. {subject.trouble.words}"
    )
    counsel = subject.go_on("", gamma=math.ceil(1000 * _CLEAR ** (1 / int(distance.max()))) / 1000)
    yield subject.finding(
        Cause.FAINT_REWARD, f"Too little of the reward is felt far from {goal}", evidence, far, counsel
    )


def steep_discount(subject: Subject) -> Iterator[Finding]:
    """Even a perfect learner would then fall short, by trading reward for speed."""
    world, gamma = subject.world, float(subject.parameters.get("gamma", 1))
    if not (subject.system and world.is_judged_by_return) or (enough := fitting_discount(world, gamma)) == gamma:
        return
    earned = discounted_return(world, gamma)
    if subject.best.is_missed_by(subject.score._replace(reward=earned, margins=None)):
        evidence = (
            f"The reward is multiplied by {gamma:g} for each step that it lies ahead (gamma). Even the policy that is "
            f"best by that measure has a mean return of only {return_words(earned)}. With {enough:g} it has "
            f"{return_words(discounted_return(world, enough))}."
        )
        title = "Its discount is too steep for this task"
        yield subject.finding(Cause.FAINT_REWARD, title, evidence, (), subject.start_again(gamma=enough))
