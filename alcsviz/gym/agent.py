"""A run's frozen policy, in the terms of a Gymnasium loop."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import Env, spaces

from alcs.errors import InputError
from alcs.knowledge.deciding import InternalState, Turn
from alcs.knowledge.run import Run
from alcs.world.domain import Pattern
from alcsviz.gym.environment import MazeEnv


class Agent:
    """Call `reset` when an episode begins, and `act` once a step. Its memory and its sequences stay inside it.

    `seed` is for the actions that it draws at random, where no rule applies.
    """

    def __init__(self, run: Run, environment: Env[Any, Any], *, seed: int | None = None) -> None:
        own = environment.unwrapped
        task = own.task if isinstance(own, MazeEnv) else run.task
        self._world, self._knowledge = task.world.steady, run.knowledge.within(task.domain)
        self._space, self._chance = environment.observation_space, Random(seed)
        observations = own.observation_space if isinstance(own, MazeEnv) else spaces.Discrete(len(task.world.states))
        actions = spaces.Discrete(len(task.domain.actions))
        if not isinstance(own, MazeEnv) and not task.has_numbered_states:
            raise InputError(
                f"{task.name} does not come from Gymnasium. Make its environment with alcsviz.gym.make(run)."
            )
        if (self._space, environment.action_space) != (observations, actions):
            raise InputError(
                f"An agent for {task.name} needs the observations {observations} and the actions {actions}, but this "
                f"environment has {self._space} and {environment.action_space}."
            )
        self._last: tuple[Turn, Pattern] | None = None

    def reset(self) -> None:
        self._last = None

    def act(self, observation: Any) -> int:
        """An automaton that has come to its node End acts at random, since an episode cannot be left."""
        seen, knowledge = self._perception(observation), self._knowledge
        state = self._last[0].following(self._last[1], seen) if self._last else InternalState(knowledge.FIRST_MEMORY)
        turn = Turn(None, None, state, state) if knowledge.has_stopped(state.memory) else knowledge.act(state, seen)
        self._last = turn, seen
        return self._chance.randrange(len(knowledge.domain.actions)) if turn.action is None else turn.action

    def _perception(self, observation: Any) -> Pattern:
        if not isinstance(observation, int | np.integer | np.ndarray | list) or not self._space.contains(observation):
            raise InputError(f"act takes one observation from {self._space}, not {repr(observation)[:80]}.")
        if (values := np.asarray(observation)).ndim:
            return self._world.domain.join(1 << int(value) for value in values)
        return self._world.sense(int(values), self._chance)  # a state's number, to which any coins are added
