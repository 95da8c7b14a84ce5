"""What each round is to do: how many trials it runs and for how long, and how hot it is."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.atn.aims import is_certain
from alcs.systems.atn.parameters import PlusParameters, has_few_starts, is_large
from alcs.systems.atn.plus.annealing import Round
from alcs.systems.atn.plus.trials import MAX_PANEL_STEPS, MAX_TRIALS
from alcs.world.world import World

_ROUND_WORK = 1_000_000  # steps through the maze
_WORK_PER_TRIAL, _MOST_WORK = 1000, 4_000_000  # in a large maze a round grows with its trials, but stays brief
_CYCLE = 40  # rounds
_REPEATS = 8, 400  # in a random world, trials from each start when a cycle begins and ends
_SPARE_STEPS = 10  # the horizon is this far beyond the longest trial that found food
_EXAM_INTERVAL = 5  # rounds, in a large maze, where an exam can cost more than a round
_FIRST_TRIALS, _LAST_REPEATS = 500, 16  # in a large, random world: trials at first, and from each start in the end
_WIDENING = 0.6  # in a large maze, the share of the rounds after which the horizon is to take in every start
_CAUTION = 0.6  # where a slip can end in a pit, the share of a cycle after which the horizon is the limit


class Fall(NamedTuple):
    """A parameter's course over a cycle: it begins at `scale` times its value, and falls by `factor`."""

    scale: float
    factor: float

    def at(self, phase: float, value: float) -> float:
        return float(self.scale * value / self.factor**phase)


@dataclass(frozen=True)
class Cycles:
    """For a small maze: short cycles from hot to cold, which begin in turn from the best automaton and from nothing."""

    FIRST_HORIZON: ClassVar = 2 * _SPARE_STEPS
    TEMPERATURE: ClassVar = Fall(1, 40)
    PARSIMONY: ClassVar = Fall(1, 5)

    world: World
    parameters: PlusParameters  # sized

    def cycle_beginning(self, done: int) -> int | None:
        """The number of the cycle that begins after so many rounds, if one does."""
        cycle, rest = divmod(done * self._cycles, self.parameters.length)
        return cycle if rest < self._cycles else None

    def horizon(self, done: int, proposed: int) -> int:
        """A failure costs no more than the horizon, so one that can come by bad luck is at last given its full cost."""
        is_risky = not is_certain(self.world) and self.world.pits.any() and self._phase(done) > _CAUTION
        return self.parameters.trial_limit if is_risky else min(proposed, self.parameters.trial_limit)

    def plan(self, done: int, horizon: int) -> Round:
        phase = self._phase(done)
        trials = self._panel_size(phase)
        weight = max(trials / len(self.world.starts), 1.0)
        temperature = self.TEMPERATURE.at(phase, weight * self.parameters.temperature)
        parsimony = self.PARSIMONY.at(phase, weight * self.parameters.parsimony)
        return Round(trials, horizon, _ROUND_WORK, temperature, parsimony)

    def next_horizon(self, done: int, horizon: int, steps: NDArray[np.int32]) -> int:
        """From the steps that the round's trials took in the end."""
        return int(steps.max(where=steps <= horizon, initial=0)) + _SPARE_STEPS

    def is_exam_due(self, done: int) -> bool:
        """After the round that follows so many."""
        return True

    def penalty(self, failures: int) -> float:
        """What an exam adds to the mean steps for its failed trials, beyond counting each as the limit."""
        return 0.0

    def trials(self, repeats: int) -> int:
        """As many from each start as fit, up to `repeats`; a sample of the starts if they are too many."""
        starts, most = len(self.world.starts), min(MAX_TRIALS, MAX_PANEL_STEPS // self.parameters.trial_limit)
        return min(repeats, most // starts) * starts or most

    @property
    def _cycles(self) -> int:
        return max(self.parameters.length // _CYCLE, 1)

    def _panel_size(self, phase: float) -> int:
        repeats = 1 if self.world.is_deterministic else _REPEATS[0] * (_REPEATS[1] / _REPEATS[0]) ** phase
        return self.trials(int(repeats))

    def _phase(self, done: int) -> float:
        """How far the next round takes its cycle, from 0 to 1."""
        rounds = self.parameters.length
        return min((done * self._cycles % rounds + self._cycles) / rounds, 1.0)


class Outwards(Cycles):
    """For a large maze: one long cycle, in which the horizon widens slowly.

    So the ways near the food, on which all others will depend, are made short while few trials use them.
    """

    FIRST_HORIZON = 3
    TEMPERATURE = Fall(2.5, 8)
    PARSIMONY = Fall(5, 8)

    def plan(self, done: int, horizon: int) -> Round:
        plan = super().plan(done, horizon)
        return plan._replace(work=min(max(_WORK_PER_TRIAL * plan.trials, _ROUND_WORK), _MOST_WORK), by_routes=True)

    def next_horizon(self, done: int, horizon: int, steps: NDArray[np.int32]) -> int:
        """Wider while too few trials arrive. The starts within it grow as its square, so it widens about evenly."""
        if (steps <= horizon).mean() < min(self._phase(done) / _WIDENING, 1) ** 2:
            pace = self.parameters.trial_limit / (_WIDENING * self.parameters.length)  # steps a round, at most
            return horizon + math.ceil(pace * (done + 1)) - math.ceil(pace * done)
        return min(horizon, super().next_horizon(done, horizon, steps))

    def is_exam_due(self, done: int) -> bool:
        return done % _EXAM_INTERVAL == 0 or done + 1 == self.parameters.length

    def penalty(self, failures: int) -> float:
        """Among so many starts one that never arrives hardly shows in the mean, yet it matters most."""
        return float(failures * self.parameters.trial_limit if self.world.is_deterministic else 0)

    @property
    def _cycles(self) -> int:
        return 1

    def _panel_size(self, phase: float) -> int:
        """In a random world small samples find the ways soonest, and only the last rounds need large ones."""
        if self.world.is_deterministic:
            return self.trials(1)
        last = self.trials(_LAST_REPEATS)
        first = min(_FIRST_TRIALS, last)
        return int(first * (last / first) ** phase**4)


class FromStarts(Cycles):
    """For a few starts: the cycles begin from a scout's ways, and try both kinds of change in turn."""

    def horizon(self, done: int, proposed: int) -> int:
        return super().horizon(done, proposed) if self.cycle_beginning(done) is None else self.parameters.trial_limit

    def plan(self, done: int, horizon: int) -> Round:
        return super().plan(done, horizon)._replace(by_routes=done % 2 == 1)

    def next_horizon(self, done: int, horizon: int, steps: NDArray[np.int32]) -> int:
        return self.parameters.trial_limit if (steps > horizon).any() else super().next_horizon(done, horizon, steps)


def schedule_for(world: World, parameters: PlusParameters) -> Cycles:
    return (FromStarts if has_few_starts(world) else Outwards if is_large(world) else Cycles)(world, parameters)
