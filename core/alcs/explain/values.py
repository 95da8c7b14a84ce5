"""What an agent expects of each state and move, beside what its frozen policy really gets from there.

A *value* is the expected sum of the rewards to come, each discounted for how far it lies ahead. No trial is cut short.
Some agents pay a cost for each step instead. A loop would then cost without end, so a trial stops at the scoring limit.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.chain import padded
from alcs.explain.selection import Selection, select
from alcs.knowledge.deciding import Decision, InternalState, Memory, Turn
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run, Value
from alcs.world.domain import Pattern
from alcs.world.returns import fitting_discount
from alcs.world.world import World

USUAL_DISCOUNT, _HIGHEST = 0.95, 0.999  # for an agent that has none of its own
MARGIN = 0.1  # by this share, a figure may exceed another and still agree with it
_FARTHEST = 0.3  # the least share of a scale that the best value of the farthest state gets
_MOST_SOLVED, _MOST_SUMMED = 2000, 0.995  # states, and a discount: see `_solution`
_PRECISION, _TINY = 1e-14, 1e-250  # as a share of a value; and what counts as nothing


class Discount(NamedTuple):
    factor: float
    is_own: bool  # the agent learnt with it
    each_move: bool  # or else each decision, which may be a sequence of moves
    cost: float | None = None  # of each step, for an agent that does not discount

    @classmethod
    def of(cls, knowledge: Knowledge, parameters: Mapping[str, Value]) -> "Discount":
        if knowledge.step_cost is not None:
            return cls(1.0, True, True, knowledge.step_cost)
        own = knowledge.discount or parameters.get("gamma")
        return cls(USUAL_DISCOUNT if own is None else float(own), own is not None, knowledge.discounts_each_move)


class Choice(NamedTuple):
    """A decision that the agent takes or could take, after which it follows its policy."""

    actions: tuple[int, ...]  # none for one drawn at random
    memory: Memory  # afterwards
    rules: tuple[int, ...]  # the numbers of those on which it rests
    expected: float | None
    true: float = 0.0

    @property
    def is_overrated(self) -> bool:
        return is_overrated(self.expected, self.true)


def is_overrated(expected: float | None, true: float) -> bool:
    return expected is not None and bool(expected - true > MARGIN * abs(true))


class Outlook(NamedTuple):
    """The choices in one state with one memory: its own, and then one for each other first action."""

    memory: Memory
    choices: tuple[Choice, ...]
    is_met: bool = True  # if not, no trial has it decide there, and the memory is that with which trials begin

    @property
    def own(self) -> Choice:
        return self.choices[0]


class Scale(NamedTuple):
    """From a value to a share of the colours. Under a steep discount, low values get more of them."""

    top: float
    power: float
    bottom: float = 0.0

    def share(self, values: Any) -> NDArray[np.float64]:
        return np.asarray(np.clip(np.subtract(values, self.bottom) / (self.top - self.bottom), 0, 1) ** self.power)

    def value(self, share: float) -> float:
        return float(self.bottom + (self.top - self.bottom) * share ** (1 / self.power))


@dataclass(frozen=True, eq=False)
class Values:
    """A *point* is a state of the world and a memory. They go by state, and each state's usual one is first."""

    discount: Discount
    expects: bool  # if not, there are only true values, and only of its own choices
    prize: float  # the highest reward
    farthest: int  # the most steps that the shortest path takes
    states: NDArray[np.int64]  # by point, as are the next two
    situations: NDArray[np.int64]  # a place in `templates`
    true: NDArray[np.float64]  # with a column for each choice
    templates: Sequence[Outlook]  # without true values, since look-alike states share one
    world: World = field(repr=False)
    is_exact: bool = True  # see `Behaviour.forgets_a_toss`

    def outlooks(self, state: int) -> list[Outlook]:
        """The usual one first. There is none where no agent can come to decide."""
        return [self._outlook(point) for point in range(*self.states.searchsorted([state, state + 1]))]

    def _outlook(self, point: int) -> Outlook:
        template = self.templates[int(self.situations[point])]
        pairs = zip(template.choices, self.true[point].tolist(), strict=False)
        return template._replace(choices=tuple(choice._replace(true=true) for choice, true in pairs))

    @cached_property
    def usual(self) -> tuple[NDArray[np.int64], NDArray[np.float64], NDArray[np.float64]]:
        """The states, and for the usual choice in each what it expects, or NaN, and the true value."""
        states, points = np.unique(self.states, return_index=True)
        expected = np.array([each.own.expected for each in self.templates], np.float64)
        return states, expected[self.situations[points]], self.true[points, 0]

    @cached_property
    def scale(self) -> Scale:
        """Where only success pays, agents with one discount share it, unless one expects too much."""
        if self.world.prize is None or self.world.prize < 0:
            # Where it never comes it may loop at a great cost, which would leave all the rest one shade.
            situations = self.situations[self.states.searchsorted(self.usual[0])]
            is_met = np.array([each.is_met for each in self.templates])[situations]
            figures = np.concatenate([[0.0], *(each[is_met] for each in self.usual[1:])])
            low, high = float(np.nanmin(figures)), float(np.nanmax(figures))
            return Scale(high if high > low else 1.0, 1, low)
        top = max(self.prize, *(each.own.expected or 0 for each in self.templates)) or 1.0
        if self.discount.cost is not None:
            return Scale(top, 1, min(0.0, self.prize - self.farthest * self.discount.cost))
        fall = (self.farthest - 1) * log(self.discount.factor) if self.discount.factor else 0
        return Scale(top, min(1, log(_FARTHEST) / fall) if fall < 0 else 1)


def chosen_rules(run: Run, selection: Selection) -> set[int] | None:
    """The numbers of those that the filters let through, the cell aside. None if there is no such filter."""
    by_rule = replace(selection, cell=None)
    return {rule.number for rule in select(run, by_rule).knowledge.rules} if by_rule else None


def values_of(behaviour: Behaviour, discount: Discount) -> Values:
    knowledge, world = behaviour.knowledge, behaviour.world
    is_endless = discount.factor == 1 and discount.cost is None and world.prize is None  # what a loop would cost
    if not discount.is_own or is_endless:
        discount = discount._replace(factor=fitting_discount(world, min(discount.factor, _HIGHEST)), is_own=False)
    numbers: dict[tuple[Pattern, Memory, bool], int] = {}
    points = [
        (state, numbers.setdefault((world.perception(state), memory, is_met), len(numbers)))
        for state, memory, is_met in _points(behaviour)
    ]
    states, situations = np.array(points, np.int64).T
    lowest, templates, turns = world.payoff_range(discount.factor)[0], [], []
    for perception, memory, is_met in numbers:
        decisions, expected = zip(*_choices(knowledge, perception, memory, lowest), strict=True)
        choices = (
            Choice(actions, after, tuple(rule.number for rule in rules), payoff)
            for (actions, after, rules), payoff in zip(decisions, expected, strict=True)
        )
        templates.append(Outlook(memory, tuple(choices), is_met))
        turns.append([knowledge.turn(InternalState(memory), each) for each in decisions])
    true = _Trials(knowledge, world, turns, states, situations).values(discount)
    prize, farthest = float(world.reward.max()), int(world.distance[world.reachable].max())
    expects, is_exact = bool(knowledge.WHAT_IT_EXPECTS), not behaviour.forgets_a_toss
    return Values(discount, expects, prize, farthest, states, situations, true, templates, world, is_exact)


def _points(behaviour: Behaviour) -> Iterator[tuple[int, Memory, bool]]:
    """As in the policy's pictures, the usual memory is the first with which it decides there, slips aside if it can."""
    steady, slipping = (behaviour.steady if behaviour.world.slip else behaviour).memories, behaviour.memories
    for state in behaviour.world.reachable.tolist():
        memories = dict.fromkeys((*steady.get(state, ()), *slipping.get(state, ())))
        yield from ((state, memory, bool(memories)) for memory in memories or [behaviour.knowledge.FIRST_MEMORY])


def _choices(
    knowledge: Knowledge, perception: Pattern, memory: Memory, lowest: float
) -> Sequence[tuple[Decision, float | None]]:
    """A move of which it expects nothing is made alone, and no rule writes to the memory."""
    rated = knowledge.prospects(perception, memory, lowest)
    choices: list[tuple[Decision, float | None]] = [*rated] or [(knowledge.decide(perception, memory), None)]
    if not knowledge.WHAT_IT_EXPECTS:
        return choices
    by_action = {each[0].actions[:1]: each for each in choices}
    singles = ((action,) for action in range(len(knowledge.domain.actions)))
    others = (
        by_action.get(single) or (Decision(single, knowledge.memory_after(perception, memory, single), ()), None)
        for single in singles
    )
    return [choices[0], *(each for each in others if each is not choices[0])]


class _Trials(Behaviour):
    """The policy from wherever the given first steps lead. `turns` has those of each situation."""

    def __init__(
        self,
        knowledge: Knowledge,
        world: World,
        turns: Sequence[Sequence[Turn]],
        states: NDArray[np.int64],
        situations: NDArray[np.int64],
    ) -> None:
        self._first_turns, self._states, self._situations = turns, states, situations
        super().__init__(knowledge, world)

    def _first_steps(self) -> Iterator[tuple[NDArray[Any], ...]]:
        """A column of choices at a time, to spare memory. A situation that has no more repeats its last."""
        for column in range(max(map(len, self._first_turns))):
            numbered = (self.turns.numbered(each[min(column, len(each) - 1)]) for each in self._first_turns)
            turns, shares = padded([self._with_coins([(each, len(self._tosses))]) for each in numbered])
            yield self._outcomes(turns[self._situations], shares[self._situations], self._states)

    def _first_keys(self) -> NDArray[np.int64]:
        reached = (np.unique(keys[(chances > 0) & (keys >= 0)]) for keys, chances in self._first_steps())
        return np.unique(np.concatenate([self.starts, *reached]))

    def values(self, discount: Discount) -> NDArray[np.float64]:
        """By point and choice."""
        is_blind = np.array([bool(each.pending) for each in self.internal_states])[self.internal]
        on_entering = np.where(is_blind & (not discount.each_move), 1.0, discount.factor)
        known = self.internal * len(self.world.states) + self.world_state
        order = known.argsort()
        known, ahead = known[order], (on_entering * self._solved(on_entering, discount))[order]
        columns = []
        for keys, chances in self._first_steps():
            following = ahead[known.searchsorted(keys).clip(max=len(known) - 1)] * (keys >= 0)
            columns.append(self._mean_rewards(chances, self._states) + (chances * following).sum(axis=1))
        return np.asarray(np.stack(columns, axis=1) - (discount.cost or 0))

    def _solved(self, on_entering: NDArray[np.float64], discount: Discount) -> NDArray[np.float64]:
        """Each state's value. Those that lead to no reward are left out, or a loop without discount would have none."""
        from scipy.sparse import diags_array

        gains = self.gains()
        if discount.cost is not None:
            ahead = np.zeros(len(gains))
            for _ in range(self.world.score_limit - 1):
                ahead = gains - discount.cost + self.transitions @ ahead
            return np.asarray(ahead)
        values, paying = np.zeros(len(gains)), np.flatnonzero(self._leading_to(gains != 0))
        if len(paying):
            onward = (self.transitions @ diags_array(on_entering))[paying][:, paying]
            values[paying] = _solution(onward, gains[paying], discount.factor)
        return values


def _solution(onward: Any, gains: NDArray[np.float64], discount: float) -> NDArray[np.float64]:
    """Of values = gains + onward @ values.

    Where slips link many states, solving that takes minutes, and it is quicker to add up the rewards of each step.
    """
    from scipy.sparse import eye_array
    from scipy.sparse.linalg import spsolve

    if len(gains) <= _MOST_SOLVED or onward.nnz <= len(gains) or discount > _MOST_SUMMED:
        return np.asarray(spsolve((eye_array(len(gains)) - onward).tocsc(), gains))
    values = gains.copy()
    while (np.abs(gains) > _PRECISION * np.abs(values) + _TINY).any():
        gains = onward @ gains
        values += gains
    return values
