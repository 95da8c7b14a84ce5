"""A task builds the world. Only pictures and the editor ask for its grid."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np

from alcs.errors import InputError
from alcs.maze.grid import Grid, Maze, Place, Pose, Spot, place_of, read_cell
from alcs.maze.notation import MazeNotation
from alcs.maze.senses import HEADING, Tile
from alcs.maze.tables import world_of
from alcs.task.tables import Tables
from alcs.wording import counted, listing
from alcs.world.domain import Attribute, Domain
from alcs.world.noise import NO_NOISE, Noise
from alcs.world.notation import Notation
from alcs.world.world import StateName, World

Base: TypeAlias = Maze | Tables  # what a task is without its noise


@dataclass(frozen=True)
class Task(ABC):
    """A maze or tables, with the noise that the user has added."""

    slip: float = field(default=0.0, kw_only=True)
    sensor_noise: float = field(default=0.0, kw_only=True)
    irrelevant: int = field(default=0, kw_only=True)
    reward_noise: float = field(default=0.0, kw_only=True)

    def __post_init__(self) -> None:
        vars(self).update(self.noise.checked()._asdict())

    @property
    @abstractmethod
    def base(self) -> Base: ...

    @property
    def noise(self) -> Noise:
        return Noise(self.slip, self.sensor_noise, self.irrelevant, self.reward_noise)

    def with_noise(self, noise: Noise) -> Self:
        return self if noise == self.noise else replace(self, **noise._asdict())

    @property
    def name(self) -> str:
        return self.base.name

    @cached_property
    def domain(self) -> Domain:
        return self.base.domain.with_coins(self.irrelevant) if self.irrelevant else self.base.domain

    @cached_property
    def world(self) -> World:
        world = self._build()
        return world if self.noise == NO_NOISE else world.with_noise(self.noise, self.domain, self.notation.values)

    @abstractmethod
    def _build(self) -> World:
        """Without noise."""

    @property
    def facts(self) -> tuple[Hashable, ...]:
        """All that matters to an agent, and so no name or note, as values that JSON can hold."""
        return self.slip, *self.base.layout, *self.noise._replace(slip=0).added.items()

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.domain, self.domain.anything)

    @property
    @abstractmethod
    def grid(self) -> Grid | None:
        """To draw on."""

    @property
    def has_numbered_states(self) -> bool:
        """Whether its states are in the order of the numbers by which Gymnasium tells them."""
        return False

    @property
    @abstractmethod
    def name_parts(self) -> tuple[str, ...]:
        """What a state's name is made of, for the columns of a table."""

    def parts_of(self, state: int) -> list[str]:
        name = str(self.world.states[state])
        return name.split(",") if self.grid else [name]

    @property
    def layer_attributes(self) -> tuple[Attribute, ...]:
        """Those that its grid does not show. A map then shows one *layer*, which is a value for each of them."""
        return ()

    def layer_for(self, given: Iterable[tuple[str, str]] = ()) -> str:
        """The first layer in which the agent can be with these values, a start's if there is one; or nothing."""
        for name, _ in given:
            raise InputError(f"A picture of {self.name} shows all of it, so there is no {name[:50]} to choose.")
        return ""

    def layer_words(self, layer: str) -> str:
        """For instance "passenger R and destination G"."""
        values = zip(self.layer_attributes, layer.split(","), strict=False)
        return listing(f"{each.word} {value}" for each, value in values)

    @property
    def options(self) -> tuple[str, ...]:
        """Those that are not as usual, in words."""
        return *self.base.options, *self.noise.words

    @property
    def options_words(self) -> str:
        """What follows the task's name: " with four moves and slip 0.25", or nothing."""
        return f" with {listing(self.options)}" if self.options else ""

    @property
    def setting(self) -> str:
        """Its name and options. A maze has a word on the slip even if there is none: a lake is slippery anyway."""
        is_told = self.slip or not self.domain.terms.is_maze
        return self.name + self.options_words + ("" if is_told else f"{', ' if self.options else ' '}without slip")

    @property
    def premise(self) -> str:
        """What a newcomer must know of it, in sentences."""
        return f"It sees only {self.domain.senses_words}, and at each step it {self.domain.moves_words}." + "".join(
            f" {each}" for each in self.noise_sentences
        )

    @property
    def noise_sentences(self) -> list[str]:
        """On each kind of noise but the slip."""
        coins = (
            "which is tossed anew at each step and says"
            if self.irrelevant == 1
            else "which are tossed anew at each step and say"
        )
        told = {
            f"Each sensor shows a wrong value at {100 * self.sensor_noise:g}% of the steps.": self.sensor_noise,
            f"It also sees {counted(self.irrelevant, 'coin')}, {coins} nothing of where it is.": self.irrelevant,
            f"The reward at {self.domain.terms.goal} varies, with a standard deviation of "
            f"{100 * self.reward_noise:g}% of its mean.": self.reward_noise,
        }
        return [words for words, applies in told.items() if applies]

    def shares_name_only(self, other: "Task") -> bool:
        return self.name == other.name and self.base.drawing != other.base.drawing

    def changes_from(self, other: "Task") -> tuple[str, ...]:
        """In words, the moves and senses that are not the other's."""
        return ()

    def named_state(self, name: StateName | None, given: Sequence[tuple[str, str]] = ()) -> StateName | None:
        """From what the user typed or passed. A bare cell gets the layer that is `given`, if any is."""
        layer = self.layer_for(given) if given else ""
        if name is None or not self.grid:
            return name
        place = read_cell(name) if isinstance(name, str) else place_of(name)
        if layer and place != place.cell:
            raise InputError(f"The state {place} has its {self.layer_attributes[0].name} already. Give it only once.")
        return Spot(*place.cell, layer) if layer else place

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
    def base(self) -> Maze:
        return self.maze

    def _build(self) -> World:
        return world_of(self.maze)

    @cached_property
    def notation(self) -> Notation:
        tiles = np.bitwise_or.reduce(self.maze.seen(), axis=None) | (Tile.NONE if self.maze.wrap else Tile.WALL)
        own = self.maze.domain
        return MazeNotation(self.domain, own.join([tiles] * len(own.attributes)) | self.domain.coins)

    @property
    def grid(self) -> Maze:
        return self.maze

    @property
    def name_parts(self) -> tuple[str, ...]:
        return "row", "column", *["facing"] * self.maze.has_heading

    def changes_from(self, other: Task) -> tuple[str, ...]:
        return self.maze.changes_from(other.base) if isinstance(other.base, Maze) else ()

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
        place = self._place(name)
        told = f"This is for the agent facing north. For another way, add E, S or W to the cell, as in {place},E."
        return told * (self.maze.moves == HEADING and place == place.cell)

    @staticmethod
    def _place(name: StateName) -> Place:
        if isinstance(place := read_cell(name) if isinstance(name, str) else place_of(name), Spot):
            raise InputError(f"Write a cell as ROW,COL, such as 3,1, not '{str(place)[:50]}'.")
        return place

    def state_number(self, name: StateName) -> int:
        """With a heading, a bare cell stands for the agent that faces north there, as it does at a start."""
        maze, place = self.maze, self._place(name)
        cell = place.cell
        if not maze.holds(cell):
            raise InputError(f"Cell {cell} is outside the maze, which has {maze.extent_words}.")
        if not maze[cell] & Tile.PATHS:
            tile = "food" if maze[cell] & Tile.FOODS else "a pit" if maze[cell] is Tile.PIT else "a wall"
            raise InputError(f"Cell {cell} is {tile}. Choose a path cell.")
        if maze.moves != HEADING and place != cell:
            raise InputError(f"This agent has no heading, so it faces no way. Name the cell as {cell}.")
        return self.world.numbers[Pose(*cell, "N") if maze.moves == HEADING and place == cell else place]
