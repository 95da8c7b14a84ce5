"""What a state of the memory means: the cells in which the agent can be in it.

The agent is *in* a state from the step that leads there until its next step. So these are the cells where it decides
with that memory or, for a state that stops it, where it stands for good. Food and pits end the trial, and never count.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.knowledge.deciding import InternalState, Memory
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Grid
from alcs.wording import counted, sentence
from alcs.world.world import StateName, World

_MOST_LISTED = 6
_NONE = np.empty(0, np.int64)


class Whereabouts(NamedTuple):
    """Numbers of the world's states, in order."""

    usual: NDArray[np.int64] = _NONE  # when no move slips
    by_slip: NDArray[np.int64] = _NONE  # the others


class StateMap(NamedTuple):
    """A cell is marked if the agent can be in it facing any way, or in any layer."""

    maze: Grid
    usual: tuple[Cell, ...]
    by_slip: tuple[Cell, ...]
    noun: str = "cell"

    @property
    def count_words(self) -> str:
        """For instance "3 cells, 2 more after a slip"."""
        if not self.usual:
            return f"{counted(len(self.by_slip), self.noun)}, after a slip" if self.by_slip else f"no {self.noun}"
        return counted(len(self.usual), self.noun) + f", {len(self.by_slip):,} more after a slip" * bool(self.by_slip)


def bare_name(knowledge: Knowledge, memory: Memory) -> str:
    """What a state is called without the user's name for it: "Start", "2" or "flag 1 on"."""
    return replace(knowledge, names=()).memory_name(memory)


def bare_text(knowledge: Knowledge, memory: Memory) -> str:
    """The same as files hold it: "Start", "2" or "1 0"."""
    return replace(knowledge, names=()).memory_text(memory)


@dataclass(frozen=True, eq=False)
class States:
    """Those of one agent in one task."""

    run: Run
    found: Mapping[InternalState, Whereabouts]  # those that it can be in, the first one first

    @classmethod
    def of(cls, run: Run, behaviour: Behaviour | None = None, steady: Behaviour | None = None) -> "States":
        """The behaviours, with and without slip, are worked out unless they are given."""
        behaviour = behaviour or Behaviour(run.knowledge, run.world)
        usual = _by_state(steady or (behaviour.steady if run.slip else behaviour))
        found = {
            state: Whereabouts(own := usual.get(state, _NONE), np.setdiff1d(every, own, assume_unique=True))
            for state, every in _by_state(behaviour).items()
        }
        return cls(run, found)

    @property
    def _world(self) -> World:
        return self.run.world

    @cached_property
    def memories(self) -> list[Memory]:
        """All of an automaton's nodes. Otherwise those that are reached or named; any that need a slip come last."""
        knowledge = self.run.knowledge
        if fixed := knowledge.fixed_states:
            return sorted(fixed, key=knowledge.has_stopped)
        if not knowledge.memory_name(knowledge.FIRST_MEMORY):
            return []
        named = [memory for memory, _ in knowledge.names]
        reached = [state.memory for state in self.found if not state.pending]
        every = dict.fromkeys((knowledge.FIRST_MEMORY, *reached, *named))
        return sorted(every, key=lambda memory: not len(self.where(InternalState(memory)).usual))

    def where(self, state: InternalState) -> Whereabouts:
        return self.found.get(state, Whereabouts())

    def places(self, state: InternalState) -> tuple[StateName, ...]:
        """With or without a slip."""
        return self._named(np.sort(np.concatenate(self.where(state))).tolist())

    def _named(self, numbers: Iterable[int]) -> tuple[StateName, ...]:
        return tuple(map(self._world.states.__getitem__, numbers))

    def map(self, state: InternalState, layer: str = "") -> StateMap:
        """Of one layer, or else of them all."""
        if not (grid := self.run.task.grid):
            raise InputError(f"{self.run.task.name} has no grid to draw on.")
        usual, by_slip = (
            dict.fromkeys(name.cell for name in self._named(each.tolist()) if not layer or name.layer == layer)
            for each in self.where(state)
        )
        noun = "place" if self.run.task.layer_attributes else "cell"
        return StateMap(grid, tuple(usual), tuple(cell for cell in by_slip if cell not in usual), noun)

    def words(self, state: InternalState, besides: int | None = None) -> str:
        """A clause on where the agent can be in the state or, given one such place, where else."""
        unless = ", as long as no sensor is wrong" * bool(self._world.sensor_noise)
        return self._where_words(state, besides) + unless

    def _where_words(self, state: InternalState, besides: int | None) -> str:
        noun = self._world.domain.terms.state
        stops = self.run.knowledge.has_stopped(state.memory) and not self._world.is_judged_by_return
        is_other, where = besides is not None, self.where(state)
        usual, by_slip = (each[each != besides] if is_other else each for each in where)
        can = f"the agent can {'also ' * is_other}{'stop for good' if stops else 'be'} in"
        if len(usual) > 2 and len(where.usual) == len(self._world.reachable):
            return f"{can} every {'other ' * is_other}{noun}{' that a trial can reach' * self._has_other_places}"
        if len(usual):
            slips = f", and only after a slip in {self._listed(by_slip)}" if len(by_slip) else ""
            return f"{can} {self._listed(usual)}{slips}"
        if len(by_slip):
            return f"{can} {self._listed(by_slip)}, but only after a slip"
        return "the agent is never anywhere else" if is_other else f"the agent is in no {noun} while a trial lasts"

    @property
    def _has_other_places(self) -> bool:
        world = self._world
        return bool(len(world.reachable) < np.count_nonzero(~(world.goals | world.pits)))

    def _listed(self, numbers: NDArray[np.int64]) -> str:
        return self._world.domain.states_words(self._named(numbers.tolist()), _MOST_LISTED)

    def sentence(self, memory: Memory, besides: int | None = None) -> str:
        return sentence(f"{self.run.knowledge.memory_words(memory)}, {self.words(InternalState(memory), besides)}")


def _by_state(behaviour: Behaviour) -> dict[InternalState, NDArray[np.int64]]:
    order = np.lexsort((behaviour.world_state, behaviour.internal))
    numbers, firsts = np.unique(behaviour.internal[order], return_index=True)
    places = np.split(behaviour.world_state[order], firsts[1:])
    return {behaviour.internal_states[number]: each for number, each in zip(numbers.tolist(), places, strict=True)}
