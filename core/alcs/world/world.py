"""The tables that stand for a task in learning and reasoning."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.world.domain import NOTHING, Domain, Pattern
from alcs.world.noise import Noise

StateName: TypeAlias = Any  # what people call a state, such as a maze's cell

GOES_ON, SUCCESS, FAILURE = range(3)  # what becomes of a trial
ARRIVED, FAILED = -SUCCESS, -FAILURE  # in the place of a next state
LEAST_SCORE_LIMIT = 100
_LETTERS = "ABCDEIJKLMNOPRTUVWXYZ"  # F, G, H, Q and S are tiles
_LETTERS_WITH_TURNS = "ABCDIJKLMOPRTUVXYZ"  # and N, E and W would read as the way that the agent faces


@dataclass(frozen=True, eq=False)
class World:
    """Numbered states, with what each looks like and where actions lead.

    An action has *outcomes*, the intended or else the likeliest first; one of probability 0 only fills the table.
    Before any of that, with probability `slip`, the action is replaced by one drawn uniformly from them all, the
    intended one included.

    `perceptions` are free of noise, and have every coin on heads. What the agent really senses is drawn from them
    anew at each step: each attribute shows another of its `shown` values with its probability in `misreading`.
    """

    domain: Domain
    states: tuple[StateName, ...]
    starts: NDArray[np.int32]  # equally likely
    perceptions: tuple[Pattern, ...]  # the distinct ones, in the order of their first state
    sees: NDArray[np.int32]  # state -> index in `perceptions`
    next: NDArray[np.int32]  # by state, action and outcome, as are the three below
    probability: NDArray[np.float64]
    reward: NDArray[np.float64]
    ends: NDArray[np.int8]  # GOES_ON, SUCCESS or FAILURE
    slip: float = 0.0
    limit: int | None = None  # for scoring, if the task has its own
    places: tuple[StateName, ...] = ()  # by state, its cell without the way that the agent faces; by default its name
    is_judged_by_return: bool = False  # and not, as a maze is, by the steps to succeed
    sensor_noise: float = 0.0
    reward_noise: float = 0.0  # on the reward for succeeding, whose mean it leaves alone
    shown: Pattern = NOTHING  # the values that a noisy sensor can show

    def __post_init__(self) -> None:
        object.__setattr__(self, "places", self.places or self.states)

    def with_noise(self, noise: Noise, domain: Domain, shown: Pattern) -> "World":
        """Of a world without noise. `domain` is its own, with the coins."""
        return replace(
            self,
            domain=domain,
            perceptions=tuple(each | domain.tosses[0] for each in self.perceptions),
            slip=noise.slip,
            sensor_noise=noise.sensor_noise,
            reward_noise=noise.reward_noise,
            shown=shown,
        )

    @property
    def noise(self) -> Noise:
        return Noise(self.slip, self.sensor_noise, self.domain.irrelevant, self.reward_noise)

    @property
    def has_noisy_perceptions(self) -> bool:
        """Whether the agent can sense anything but `perceptions`."""
        return bool(self.sensor_noise or self.domain.irrelevant)

    @property
    def misreading(self) -> tuple[float, ...]:
        """By attribute, the probability that it shows another value than in the state's perception."""
        own = self.domain.fields[: len(self.domain.relevant)]
        noisy = (self.sensor_noise * ((self.shown & field).bit_count() > 1) for field in own)
        return *noisy, *(0.5,) * self.domain.irrelevant

    def tossed(self, perception: Pattern) -> list[Pattern]:
        """The perception with each way in which the coins can fall."""
        return [perception & ~self.domain.coins | each for each in self.domain.tosses]

    def untossed(self, perception: Pattern) -> Pattern:
        """With every coin on heads, as in `perceptions`."""
        return perception & ~self.domain.coins | self.domain.tosses[0]

    @cached_property
    def numbers(self) -> dict[StateName, int]:
        return {name: number for number, name in enumerate(self.states)}

    def perception(self, state: int) -> Pattern:
        return self.perceptions[int(self.sees[state])]

    @cached_property
    def perception_bits(self) -> NDArray[np.int64]:
        return np.array(self.perceptions, np.int64)

    def fitting(self, condition: Pattern, among: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """The states whose perception matches for some fall of the coins, by default of the reachable ones."""
        states, accepted = (
            self.reachable if among is None else among,
            condition | self.domain.places(condition & self.domain.coins),
        )
        return np.compress((self.perception_bits & ~accepted == 0)[self.sees[states]], states)

    @property
    def occurring(self) -> Pattern:
        """The values that the agent can really sense."""
        misread = self.shown if self.sensor_noise else NOTHING
        return int(np.bitwise_or.reduce(self.perception_bits)) | self.domain.coins | misread

    @cached_property
    def blocked(self) -> NDArray[np.int64]:
        """By perception, a bit for each action that it shows to be in vain, unless it shows that of them all."""
        in_vain = self.perception_bits[:, None] & [action.blocked_by for action in self.domain.actions] != 0
        return np.asarray(in_vain @ (1 << np.arange(in_vain.shape[1])) * ~in_vain.all(axis=1))

    @cached_property
    def possible(self) -> NDArray[np.bool_]:
        return self.probability > 0

    @cached_property
    def onward(self) -> NDArray[np.int32]:
        """`next`, but ARRIVED or FAILED where the trial ends."""
        return np.where(self.ends == GOES_ON, self.next, -self.ends).astype(np.int32)

    @cached_property
    def has_random_outcomes(self) -> bool:
        return bool(self.possible[self.reachable, :, 1:].any())

    @property
    def is_deterministic(self) -> bool:
        """Of its moves, whatever the agent senses."""
        return not (self.slip or self.has_random_outcomes)

    @property
    def steady(self) -> "World":
        """The same with no noise but the coins. It shares all that has been worked out, none of which depends on it."""
        steady = copy(self)
        vars(steady).update(slip=0.0, sensor_noise=0.0, reward_noise=0.0)
        return steady

    @property
    def with_true_sensors(self) -> "World":
        """Without sensor noise, and otherwise the same."""
        true = copy(self)
        vars(true).update(sensor_noise=0.0)
        return true if self.sensor_noise else self

    @property
    def is_steady(self) -> bool:
        """Whether an agent fares here as it does in `steady`."""
        return not (self.slip or self.sensor_noise)

    @cached_property
    def reachable(self) -> NDArray[np.int32]:
        """The states in which some agent can come to decide, in order."""
        reached, frontier = np.zeros(len(self.states), np.bool_), self.starts
        while len(frontier):
            reached[frontier] = True
            following = self.onward[frontier][self.possible[frontier]]
            frontier = np.unique(following[(following >= 0) & ~reached[np.maximum(following, 0)]])
        return np.flatnonzero(reached).astype(np.int32)

    @cached_property
    def goals(self) -> NDArray[np.bool_]:
        """By state, whether it is only ever entered by succeeding, as food is."""
        return self._ending_in(SUCCESS)

    @cached_property
    def pits(self) -> NDArray[np.bool_]:
        """By state, whether it is only ever entered by failing."""
        return self._ending_in(FAILURE)

    def _ending_in(self, end: int) -> NDArray[np.bool_]:
        ending = np.zeros(len(self.states), np.bool_)
        ending[self.next[self.possible & (self.ends == end)]] = True
        ending[self.reachable] = False
        return ending

    @cached_property
    def distance(self) -> NDArray[np.int32]:
        """By state, the fewest steps to succeed with the luckiest outcomes, or -1. No learner may read it."""
        goes_on = self.possible & (self.ends == GOES_ON)
        targets = self.next[goes_on]
        order = targets.argsort(kind="stable")
        sources, bounds = goes_on.nonzero()[0][order].tolist(), targets[order].searchsorted(range(len(self.states) + 1))
        last = (self.possible & (self.ends == SUCCESS)).any(axis=(1, 2))
        distance, queue, firsts = np.where(last, 1, -1).tolist(), np.flatnonzero(last).tolist(), bounds.tolist()
        for state in queue:  # breadth first: the list grows as it is read
            for source in sources[firsts[state] : firsts[state + 1]]:
                if distance[source] < 0:
                    distance[source] = distance[state] + 1
                    queue.append(source)
        return np.where(self.goals, 0, distance).astype(np.int32)

    @property
    def cut_off(self) -> tuple[StateName, ...]:
        """The places from which no agent can succeed, but for the pits."""
        states = np.flatnonzero((self.distance < 0) & ~self.pits)
        # A maze's cells are drawn to be used, but tables often list states that cannot occur.
        return self.places_of((np.intersect1d(states, self.reachable) if self.is_judged_by_return else states).tolist())

    def places_of(self, states: Iterable[int]) -> tuple[StateName, ...]:
        """Each one once."""
        return tuple(dict.fromkeys(self.places[state] for state in states))

    @cached_property
    def score_limit(self) -> int:
        """The steps after which a trial of any frozen policy has failed."""
        return self.limit or max(LEAST_SCORE_LIMIT, 4 * int(self.distance[self.reachable].max()))

    def payoff_range(self, gamma: float) -> tuple[float, float]:
        """Bounds on a trial's discounted rewards, which include 0."""
        return self.return_range(1 / (1 - gamma) if gamma < 1 else self.score_limit)

    def return_range(self, steps: float) -> tuple[float, float]:
        """The same without a discount, for a trial of up to so many steps."""
        rewards, ends = (table[self.reachable][self.possible[self.reachable]] for table in (self.reward, self.ends))
        along, last = rewards[ends == GOES_ON], rewards[ends != GOES_ON]
        lowest = steps * along.min(initial=0) + last.min(initial=0)
        return float(lowest), float(steps * along.max(initial=0) + last.max(initial=0))

    @cached_property
    def prize(self) -> float | None:
        """The reward for succeeding if, as in a maze, it is always the same and there is no other."""
        prize = float(self.reward.max())
        return prize if np.array_equal(self.reward, prize * (self.ends == SUCCESS)) else None

    @property
    def pays_for_speed(self) -> bool:
        """Whether, as in a maze, a shortest way to succeed is a best one. On slippery ice it need not be."""
        return not self.has_random_outcomes and (
            not self.is_judged_by_return or (not self.slip and self._steps_pay_alike)
        )

    @cached_property
    def _steps_pay_alike(self) -> bool:
        """No step pays more than each of a shortest way does, every success pays the same, and no failure is better."""
        reward, ends, targets = (table[self.reachable, :, 0] for table in (self.reward, self.ends, self.onward))
        distance, goes_on, prizes = self.distance[self.reachable, None], ends == GOES_ON, reward[ends == SUCCESS]
        step = reward[goes_on & (self.distance[targets.clip(0)] == distance - 1)].min(initial=0)
        least = prizes.min() + step * (distance.max() - 1)
        return not (np.ptp(prizes) or (reward[goes_on] > step).any() or (reward[ends == FAILURE] > least).any())

    def grouped(self, states: NDArray[np.int32]) -> dict[Pattern, list[int]]:
        groups: dict[Pattern, list[int]] = {}
        for state, sees in zip(states.tolist(), self.sees[states].tolist(), strict=True):
            groups.setdefault(self.perceptions[sees], []).append(state)
        return groups

    @cached_property
    def groups(self) -> dict[Pattern, list[int]]:
        """The reachable states by perception. Those that share one are aliased."""
        return self.grouped(self.reachable)

    @cached_property
    def aliases(self) -> dict[Pattern, str]:
        """A label for each aliased perception, the same in every picture: A, B, ... Z, AA, AB, ..."""
        aliased = (perception for perception, states in self.groups.items() if len(states) > 1)
        alphabet = _LETTERS_WITH_TURNS if self.domain.HAS_TURNS else _LETTERS
        return {perception: _letters(index, alphabet) for index, perception in enumerate(aliased)}

    def leading_to(self, state: int) -> list[tuple[int, int]]:
        """Each other reachable state, and the action, that can bring the agent here."""
        targets, sources, actions = self._arrivals
        these = slice(*targets.searchsorted([state, state + 1]))
        pairs = zip(sources[these].tolist(), actions[these].tolist(), strict=True)
        return [(source, action) for source, action in dict.fromkeys(pairs) if source != state]

    @cached_property
    def _arrivals(self) -> tuple[NDArray[Any], ...]:
        rows, actions, outcomes = np.nonzero(self.possible[self.reachable])
        targets = self.next[self.reachable[rows], actions, outcomes].astype(np.int64)
        order = targets.argsort(kind="stable")
        return targets[order], self.reachable[rows][order], actions[order]

    def upstream(self, state: int, steps: int) -> set[int]:
        """The state, and those from which so many steps or fewer can lead to it."""
        near = {state}
        for _ in range(steps):
            near |= {source for each in near for source, _ in self.leading_to(each)}
        return near

    def path(self, state: int, actions: Iterable[int]) -> tuple[int, ...]:
        """The states from this one on, if each action has its likeliest outcome, as far as the trial goes."""
        path = [state]
        for action in actions:
            path.append(int(self.next[path[-1], action, 0]))
            if self.ends[path[-2], action, 0]:
                break
        return tuple(path)

    def sense(self, state: int, chance: Random | np.random.Generator) -> Pattern:
        """What the agent senses there, this once. Nothing is drawn where there is no noise."""
        seen = self.perception(state)
        for field, odds in zip(self.domain.fields, self.misreading, strict=True):
            if odds and chance.random() < odds:
                others = self.shown & field & ~seen
                values = [1 << at for at in range(others.bit_length()) if others >> at & 1]
                seen = seen & ~field | values[int(chance.random() * len(values))]
        return seen

    def draw(self, state: int, intended: int | None, chance: Random) -> tuple[int, int, int]:
        """The action that is really taken, the next state and what becomes of the trial. None is any action."""
        action, outcome = self.draw_outcome(state, intended, chance)
        return action, int(self.next[state, action, outcome]), int(self.ends[state, action, outcome])

    def draw_outcome(self, state: int, intended: int | None, chance: Random) -> tuple[int, int]:
        """The action that is really taken, and the place of its outcome."""
        count = len(self.domain.actions)
        action = chance.randrange(count) if intended is None or chance.random() < self.slip else intended
        odds = self.probability[state, action].tolist()
        return action, 0 if odds[0] == 1 else chance.choices(range(len(odds)), odds)[0]


def listed_name(name: StateName) -> object:
    """For JSON: a cell as a list, and text as it is."""
    return list(name) if isinstance(name, tuple) else name


def numbered(perceptions: Iterable[Pattern]) -> tuple[tuple[Pattern, ...], NDArray[np.int32]]:
    """A world's `perceptions` and `sees`, from what each state shows."""
    distinct: dict[Pattern, int] = {}
    sees = np.array([distinct.setdefault(each, len(distinct)) for each in perceptions], np.int32)
    return tuple(distinct), sees


def _letters(index: int, alphabet: str) -> str:
    before, last = divmod(index, len(alphabet))
    return (_letters(before - 1, alphabet) if before else "") + alphabet[last]
