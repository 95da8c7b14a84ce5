"""What a change to the rules does to the agent: where it acts otherwise, and what that costs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import STOPPED, Behaviour
from alcs.knowledge.deciding import Rule
from alcs.knowledge.run import Run
from alcs.knowledge.score import SAMPLED, Score
from alcs.wording import counted, listing, percent, sentence, steps_words
from alcs.world.world import StateName

_SAME = 1e-6  # in steps, or as a share of the trials
_VISIBLE = 0.005  # in steps, which are given with two decimals
_MOST_NAMED = 3


class Consequence(NamedTuple):
    cells: tuple[StateName, ...]  # in which the agent now acts otherwise
    words: str


class Loss(NamedTuple):
    """What the agent would lose without one rule."""

    now: Score
    without: Score

    @property
    def steps(self) -> float:
        """On average, a failed trial counting as the limit."""
        return self.without.steps - self.now.steps

    @property
    def words(self) -> str:
        now, without = self
        if _is_same(now, without):
            alike = f"With it or without, the agent {now.words}."
            is_plain = not (now.fails or now.margins) and now.reward is None
            return "Without it, the agent would lose no steps." if is_plain else alike
        if now.margins or without.margins:
            return f"Without it, {_sampled_shift(now, without, 'would go')}."
        if now.fails or without.fails or now.reward is not None:
            return f"Without it, {_shift(now, without, 'would go')}."
        lost = f"{'lose' if self.steps > 0 else 'save'} {_gap(now, without)} on average"
        figures = f", and need {steps_words(without.steps)} instead of {round(now.steps, 2):g}"
        return f"Without it, the agent would {lost}{figures * (abs(self.steps) >= _VISIBLE)}."


def loss_without(behaviour: Behaviour, rule: Rule) -> Loss:
    knowledge = behaviour.knowledge
    rest = knowledge.keeping(each.number for each in knowledge.rules if each.number != rule.number)
    return Loss(behaviour.score(), Behaviour(rest, behaviour.world).score())


def consequence(before: Run, after: Run) -> Consequence:
    """Both are in one task. A cell counts if the agent comes there both times, and means to take other actions."""
    world = after.world
    old, new = (Behaviour(run.knowledge, world) for run in (before, after))
    was, now = _actions(old), _actions(new)
    cells = tuple(world.states[here] for here in np.flatnonzero((was != now) & (was > 0) & (now > 0)).tolist())
    named = f"{counted(len(cells), world.domain.terms.state)}: {world.domain.states_words(cells, _MOST_NAMED)}"
    first, second = old.score(), new.score()
    if _is_same(first, second):
        same = f"the same{' in a sample of its trials' * bool(second.margins)}"
        score = f"Its score is {same}." if cells else f"The agent's moves and its score are {same}."
    elif first.margins or second.margins:
        score = sentence(_sampled_shift(first, second, "goes"))
    elif first.fails or second.fails or first.reward is not None:
        score = sentence(_shift(first, second, "goes"))
    else:
        score = f"It {'loses' if second.steps > first.steps else 'saves'} {_gap(first, second)} on average."
    return Consequence(cells, f"The agent acts otherwise in {named}. {score}" if cells else score)


def _actions(behaviour: Behaviour) -> NDArray[np.int64]:
    """By world state, a bit for each thing that the agent means to do there."""
    bits = np.zeros(len(behaviour.world.states), np.int64)
    np.bitwise_or.at(bits, behaviour.world_state, np.bitwise_or.reduce(1 << behaviour.intentions - STOPPED, axis=1))
    return bits


def _is_same(one: Score, other: Score) -> bool:
    first, second = ((*each[:4], each.rank) for each in (one, other))
    return bool(np.allclose(first, second, rtol=0, atol=_SAME))


def _gap(one: Score, other: Score) -> str:
    gap = abs(one.steps - other.steps)
    return steps_words(gap) if gap >= _VISIBLE else "under 0.01 steps"


def _sampled_shift(one: Score, other: Score, verb: str) -> str:
    if one.reward is not None:
        told = f"its mean return {verb} from {one.return_text} to {other.return_text}"
    elif one.fails or other.fails:
        told = f"the share of trials that reach {one.terms.goal} {verb} from {one.success_text} to {other.success_text}"
    else:
        told = f"its trials' mean length {verb} from {one.steps_text} to {other.steps_text}"
    is_clear = one.is_worse_than(other) or other.is_worse_than(one)
    return f"{told} ({SAMPLED}){', which may be no real change' * (not is_clear)}"


def _shift(one: Score, other: Score, verb: str) -> str:
    """Where trials fail, or the return counts. The steps of those that arrive can be compared only if as many do."""
    was, now, terms, stay = (
        percent(one.success),
        percent(other.success),
        one.terms,
        "would stay" if " " in verb else "stays",
    )
    arriving, parts = f"the share of trials that reach {terms.goal}", []
    if one.return_text != other.return_text:
        parts.append(f"its mean return {verb} from {one.return_text} to {other.return_text}")
    elif one.return_text:
        parts.append(f"its mean return {stay} at {one.return_text}")
    if was != now:
        parts.append(f"{arriving} {verb} from {was} to {now}")
    elif one.reward is None:
        steps = [f"{round(each.steps_when_fed, 2):g}" for each in (one, other) if each.steps_when_fed]
        parts.append(f"{arriving} {stay} at {now}")
        if len(set(steps)) == 2:
            parts.append(f"their mean length {verb} from {steps[0]} to {steps[1]} steps")
    if percent(one.falls) != percent(other.falls):
        parts.append(f"the share that {terms.fall} {verb} from {percent(one.falls)} to {percent(other.falls)}")
    return listing(parts) if one.reward is not None and parts[2:] else ", and ".join(parts)
