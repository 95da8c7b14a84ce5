"""The causes that lie in what the agent senses besides the truth: wrong sensors, and coins."""

from collections.abc import Iterator

from alcs.explain.irrelevance import coins_name
from alcs.systems.assumptions import TRUE_SENSES
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.subject import MOST, Subject

_CLEAR = 0.1  # of its score with true sensors


def wrong_sensors(subject: Subject) -> Iterator[Finding]:
    """Either it is near the best with true sensors, or it does clearly better with them."""
    if not subject.world.sensor_noise:
        return
    true = subject.behaviour.with_true_sensors.score()
    is_alone = not subject.best.is_missed_by(true)
    if not (is_alone or subject.score.is_worse_than(true, _CLEAR * abs(true.rank))):
        return
    if not is_alone and true.success < subject.score.success:  # wrong sensors then free it more than they mislead it
        return
    evidence = (
        f"With true sensors it {true.words}{', which alone would give no finding' * is_alone}. With its noisy ones it "
        f"{subject.score.words}. Some of that loss may be unavoidable: nobody knows the best agent under this noise."
    )
    counsel = subject.try_another(", which is judged by what it does when frozen, under the same noise")
    if subject.system and TRUE_SENSES in subject.broken_assumptions:
        evidence += f" {subject.system.published_title} assumes that {TRUE_SENSES.words}."
    elif subject.system and not any(stage.task.sensor_noise for stage in subject.trainings_here):
        counsel = subject.go_on(", since it has never learnt with noisy sensors")
    yield subject.finding(Cause.SENSOR_NOISE, "Wrong sensors lead it astray", evidence, (), counsel)


def heeded_coins(subject: Subject) -> Iterator[Finding]:
    behaviour, coins = subject.behaviour, coins_name(subject.world.domain)
    heeded = set(behaviour.world_state[behaviour.heeds_coins].tolist())
    if not heeded or subject.losses.at(heeded) < MOST:
        return
    states = [state for state in subject.losses.places() if state in heeded]
    evidence = (
        f"The fall of {coins} says nothing of where it is, but changes its decision in {subject.names(states)}. "
        f"It {subject.loses_most} there."
    )
    counsel = subject.try_another(", which is judged by what it does when frozen")
    yield subject.finding(Cause.HEEDS_COINS, f"It has not learnt to ignore {coins}", evidence, states, counsel)
