"""A task builds the world. Only pictures and the editor ask for its grid."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from alcs.errors import InputError
from alcs.maze.grid import Maze, Pose, place_of
from alcs.maze.notation import MazeNotation
from alcs.maze.senses import HEADING, Tile
from alcs.maze.tables import world_of
from alcs.wording import listing
from alcs.world.domain import Domain
from alcs.world.notation import Notation
from alcs.world.world import StateName, World


@dataclass(frozen=True)
class Task(ABC):
    slip: float = field(default=0.0, kw_only=True)

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def domain(self) -> Domain: ...

    @cached_property
    def world(self) -> World:
        return self._build()

    @abstractmethod
    def _build(self) -> World: ...

    @property
    @abstractmethod
    def facts(self) -> tuple[Hashable, ...]:
        """All that matters to an agent, and so no name or note, as values that JSON can hold."""

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.domain, self.domain.anything)

    @property
    def grid(self) -> Maze | None:
        return None

    @property
    def options(self) -> tuple[str, ...]:
        """Those that are not as usual, in words."""
        return (f"slip {self.slip:g}",) if self.slip else ()

    @property
    def options_words(self) -> str:
        """What follows the task's name: " with four moves and slip 0.25", or nothing."""
        return f" with {listing(self.options)}" if self.options else ""

    @property
    def setting(self) -> str:
        """Its name and options, and a word on the slip even if there is none."""
        return self.name + self.options_words + ("" if self.slip else f"{', ' if self.options else ' '}without slip")

    @property
    def premise(self) -> str:
        """What a newcomer must know of it, in sentences."""
        return f"It sees only {self.domain.senses_words}, and at each step it {self.domain.moves_words}."

    def shares_name_only(self, other: "Task") -> bool:
        return bool(self.grid and other.grid and self.grid.shares_name_only(other.grid))

    def changes_from(self, other: "Task") -> tuple[str, ...]:
        """In words, the moves and senses that are not the other's."""
        return self.grid.changes_from(other.grid) if self.grid and other.grid else ()

    def assumption(self, name: StateName) -> str:
        """Sentences on what `state_number` adds to a name that leaves something open."""
        return ""

    def state_number(self, name: StateName) -> int:
        """Of a state that the user named, which must be one where the agent can decide."""
        if name not in self.world.numbers or (self.world.goals | self.world.pits)[self.world.numbers[name]]:
            raise InputError(f"{self.name} has no state {str(name)[:50]} in which the agent decides.")
        return self.world.numbers[name]


@dataclass(frozen=True)
class MazeTask(Task):
    maze: Maze

    @property
    def name(self) -> str:
        return self.maze.name

    @property
    def domain(self) -> Domain:
        return self.maze.domain

    def _build(self) -> World:
        return world_of(self.maze, self.slip)

    @property
    def facts(self) -> tuple[Hashable, ...]:
        return float(self.slip), *self.maze.layout

    @cached_property
    def notation(self) -> Notation:
        tiles = np.bitwise_or.reduce(self.maze.seen(), axis=None) | (Tile.NONE if self.maze.wrap else Tile.WALL)
        return MazeNotation(self.domain, self.domain.join([tiles] * len(self.domain.attributes)))

    @property
    def grid(self) -> Maze:
        return self.maze

    @property
    def options(self) -> tuple[str, ...]:
        return *self.maze.options, *super().options

    @property
    def premise(self) -> str:
        maze, turns = self.maze, self.maze.moves == HEADING
        begins = (
            "at a start (S), which looks like any path" * maze.has(Tile.START),
            "with the agent facing north" * turns,
        )
        return (
            f"{super().premise} Cells are named (row,column)."
            + " A pose is a cell and the way that the agent faces there: (1,2,E) is (1,2) facing east." * turns
            + " The maze wraps around at its borders." * maze.wrap
            + f" A trial begins {', '.join(filter(None, begins))}." * any(begins)
            + " A step into a pit (H) ends the trial without food." * maze.has(Tile.PIT)
        )

    def assumption(self, name: StateName) -> str:
        place = place_of(name)
        told = f"This is for the agent facing north. For another way, add E, S or W to the cell, as in {place},E."
        return told * (self.maze.moves == HEADING and place == place.cell)

    def state_number(self, name: StateName) -> int:
        """With a heading, a bare cell stands for the agent that faces north there, as it does at a start."""
        maze, place = self.maze, place_of(name)
        cell = place.cell
        if not maze.holds(cell):
            raise InputError(f"Cell {cell} is outside the maze, which has {maze.extent_words}.")
        if not maze[cell] & Tile.PATHS:
            tile = "food" if maze[cell] & Tile.FOODS else "a pit" if maze[cell] is Tile.PIT else "a wall"
            raise InputError(f"Cell {cell} is {tile}. Choose a path cell.")
        if maze.moves != HEADING and place != cell:
            raise InputError(f"This agent has no heading, so it faces no way. Name the cell as {cell}.")
        return self.world.numbers[Pose(*cell, "N") if maze.moves == HEADING and place == cell else place]
