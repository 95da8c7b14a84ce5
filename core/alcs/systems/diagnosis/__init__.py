"""Why an agent does badly, and what to try. Each cause is checked against the run and its task; nothing is trained."""

from collections.abc import Iterator

from alcs.explain.behaviour import Behaviour
from alcs.explain.timeline import Timeline
from alcs.knowledge.run import Run
from alcs.systems.diagnosis import alterations, learning, noise
from alcs.systems.diagnosis.assumed import Assumed
from alcs.systems.diagnosis.earlier import better_earlier, was_near_the_best
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.look_alikes import LookAlikes
from alcs.systems.diagnosis.subject import Subject
from alcs.systems.diagnosis.subject import is_measured_without_exploring as is_measured_without_exploring
from alcs.systems.diagnosis.subject import learnt_by_trials as learnt_by_trials
from alcs.systems.diagnosis.trial_limit import TrialLimit
from alcs.systems.diagnosis.unchanging_view import unchanging_view
from alcs.wording import listing


def diagnose(run: Run, behaviour: Behaviour | None = None, timeline: Timeline | None = None) -> list[Finding]:
    """The most telling first, and none for an agent near the optimum.

    `behaviour` is the run's, if it is at hand. Only with its `timeline` are the earlier agents looked at.
    """
    subject = Subject(run, behaviour or Behaviour(run.knowledge, run.world))
    if not subject.best.is_missed_by(subject.score):
        return []
    misread = list(noise.wrong_sensors(subject))
    later = *better_earlier(subject, timeline), *learning.stopped(subject, early=False)
    if not subject.best.is_missed_by(
        subject.behaviour.with_true_sensors.score()
    ):  # the other checks would find nothing
        return [*alterations.altered_for_noise(subject), *misread, *learning.stopped(subject, early=True), *later]
    look_alikes = LookAlikes(subject)
    certain = list(look_alikes.no_memory_would_do()) if run.knowledge.rules or subject.system else []
    # Each set of causes would hide those of the later sets: where an untrained agent loses its steps says nothing.
    candidates = _candidates(subject, look_alikes, bool(certain), was_near_the_best(subject, timeline))
    likely = next(filter(None, candidates), [])
    besides = *learning.steep_discount(subject), *noise.heeded_coins(subject), *misread
    return [*certain, *likely, *besides, *later] or [_unknown(subject)]


def _candidates(
    subject: Subject, look_alikes: LookAlikes, lacks_memory: bool, was_near: bool
) -> Iterator[list[Finding]]:
    is_altered = bool(subject.changes_since_training)
    if is_altered or not subject.system:
        yield list(alterations.missing_rules(subject))
        yield list(alterations.altered(subject, lacks_memory))
    if not subject.system:
        return
    assumed = Assumed(subject)
    yield [
        *assumed.false_hopes(),
        *TrialLimit(subject, look_alikes).findings(),
        *learning.full_population(subject),
        *learning.few_situations(subject),
        *learning.stopped(subject, early=True),
        *learning.short_training(subject, look_alikes),
    ]
    loops = [] if is_altered else list(learning.frozen_loop(subject, look_alikes))
    if lacks_memory:
        yield loops
        return
    found = [
        *look_alikes.undetected(),
        *look_alikes.sequences(),
        *learning.full_automaton(subject, look_alikes),
        *look_alikes.no_memory(),
        *loops,
    ]
    # What goes wrong behind such a stretch is only its symptom, so it leads unless another cause lies in it too.
    still = list(unchanging_view(subject))
    is_shared = any(set(each.cells) & set(other.cells) for each in still for other in found)
    yield [*found, *still] if is_shared else [*still, *found]
    yield list(look_alikes.unbridged())
    yield list(learning.small_population(subject))
    yield [*learning.faint_reward(subject, look_alikes), *learning.still_improving(subject)]
    if was_near:  # which refutes what is only blamed for want of another cause
        return
    yield list(assumed.in_general())
    yield list(look_alikes.unused_memory())


def _unknown(subject: Subject) -> Finding:
    counsel = subject.try_another(", which copes with most mazes")
    evidence = f"None of the causes that can be checked holds. {subject.trouble.words}"
    evidence += " The optimum is not known here, so it may be that no agent does much better." * subject.best.is_vague
    if subject.system and (noises := listing(subject.world.noise._replace(slip=0).words)):
        evidence += f" Noise may have kept it from learning more: the same run without {noises} would show."
    return subject.finding(
        Cause.UNKNOWN, "It falls short, but the cause is not known", evidence, subject.trouble.states, counsel
    )
