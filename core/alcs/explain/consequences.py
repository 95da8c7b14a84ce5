"""What a change to the rules does to the agent: where it acts otherwise, and what that costs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import STOPPED, Behaviour
from alcs.knowledge.deciding import Rule
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score
from alcs.wording import counted, percent, sentence, steps_words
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
            return alike if now.fails else "Without it, the agent would lose no steps."
        if now.fails or without.fails:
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
        score = "Its score is the same." if cells else "The agent's moves and its score are the same."
    elif first.fails or second.fails:
        score = sentence(_shift(first, second, "goes"))
    else:
        score = f"It {'loses' if second.steps > first.steps else 'saves'} {_gap(first, second)} on average."
    return Consequence(cells, f"The agent acts otherwise in {named}. {score}" if cells else score)


def _actions(behaviour: Behaviour) -> NDArray[np.int64]:
    """By world state, a bit for each thing that the agent means to do there."""
    bits = np.zeros(len(behaviour.world.states), np.int64)
    np.bitwise_or.at(bits, behaviour.world_state, 1 << behaviour.intended - STOPPED)
    return bits


def _is_same(one: Score, other: Score) -> bool:
    return bool(np.allclose(*((*each[:4], each.rank) for each in (one, other)), rtol=0, atol=_SAME))


def _gap(one: Score, other: Score) -> str:
    gap = abs(one.steps - other.steps)
    return steps_words(gap) if gap >= _VISIBLE else "under 0.01 steps"


def _shift(one: Score, other: Score, verb: str) -> str:
    """Where trials fail. The steps of those that arrive can be compared only if as many do."""
    was, now = percent(one.success), percent(other.success)
    parts = [f"the share of trials that reach food {verb} from {was} to {now}"]
    if was == now:
        steps = [f"{round(each.steps_when_fed, 2):g}" for each in (one, other) if each.steps_when_fed]
        parts = [f"the share of trials that reach food {'would stay' if ' ' in verb else 'stays'} at {now}"]
        if len(set(steps)) == 2:
            parts.append(f"their mean length {verb} from {steps[0]} to {steps[1]} steps")
    if percent(one.falls) != percent(other.falls):
        parts.append(f"the share that fall into a pit {verb} from {percent(one.falls)} to {percent(other.falls)}")
    return ", and ".join(parts)
