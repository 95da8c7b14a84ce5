"""Any task as a Gymnasium environment."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import Env, error, spaces
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.maze.senses import MoveSet
from alcs.world.noise import given_noise
from alcs.world.world import GOES_ON, SUCCESS
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.mazes.draft import MazeOptions
from alcsviz.formats.tasks import GivenTask, chosen_task
from alcsviz.gym.rendering import as_picture, as_text

Observation = NDArray[np.int64]


class MazeEnv(Env[Observation, int]):
    """An observation has, for each attribute, the number of the value that it shows. `task.domain` names them."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # type: ignore[misc]

    def __init__(
        self,
        maze: GivenTask | None = None,
        *,
        builtin: str = "",  # unlike `maze`, never the name of a file
        moves: MoveSet | None = None,
        senses: int | None = None,
        slip: float | None = None,
        sensor_noise: float | None = None,
        irrelevant: int | None = None,
        reward_noise: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        if (maze is None) == (not builtin):
            raise InputError("Give alcsviz/Maze-v0 a maze, as in maze='my-maze.txt', and give the others none.")
        noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
        self.task = chosen_task(builtin_maze(builtin) if builtin else maze, MazeOptions(None, moves, senses), noise)
        if render_mode not in (None, "ansi", *["rgb_array"] * bool(self.task.grid)):
            raise InputError(
                f"{self.task.name} cannot be rendered as {render_mode}. Use ansi or, on a grid, rgb_array."
            )
        self.render_mode, self._world = render_mode, self.task.world
        if not self.task.grid:
            self.metadata = {**self.metadata, "render_modes": ["ansi"]}  # type: ignore[misc]
        self.observation_space = spaces.MultiDiscrete([len(each.values) for each in self.task.domain.attributes])
        self.action_space = spaces.Discrete(len(self.task.domain.actions))  # type: ignore[assignment]
        self._state: int | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._state = int(self.np_random.choice(self._world.starts))
        return self._observed(self._state)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise error.InvalidAction(
                f"An action is a whole number below {len(self.task.domain.actions)}: not {action}."
            )
        world, chance, state = self._world, self.np_random, self._present
        taken = chance.integers(len(world.domain.actions)) if chance.random() < world.slip else int(action)
        odds = world.probability[state, taken]
        outcome = state, taken, min(int(odds.cumsum().searchsorted(chance.random(), "right")), (odds > 0).sum() - 1)
        reward, end = float(world.reward[outcome]), int(world.ends[outcome])
        if end == SUCCESS and world.reward_noise:
            reward *= chance.normal(1, world.reward_noise)
        self._state = int(world.next[outcome])
        observation, info = self._observed(self._state)
        return observation, reward, end != GOES_ON, False, info | {"is_success": end == SUCCESS}

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return (as_text if self.render_mode == "ansi" else as_picture)(self.task, self._present)

    @property
    def _present(self) -> int:
        if self._state is None:
            raise error.ResetNeeded("Call reset first.")
        return self._state

    def _observed(self, state: int) -> tuple[Observation, dict[str, Any]]:
        sets = self.task.domain.split(self._world.sense(state, self.np_random))
        return np.array([each.bit_length() - 1 for each in sets], np.int64), {"state": str(self._world.states[state])}
