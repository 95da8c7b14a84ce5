"""Tables as a task, and the task of either a maze or tables."""

from collections.abc import Iterable
from dataclasses import dataclass

from alcs.errors import InputError, pick
from alcs.maze.grid import Cell, Maze, Spot, read_cell
from alcs.maze.table_grid import TableGrid
from alcs.task.tables import Tables
from alcs.task.task import Base, MazeTask, Task
from alcs.wording import listing, short_listing
from alcs.world.domain import Attribute
from alcs.world.noise import NO_NOISE, Noise
from alcs.world.world import StateName, World


def task_of(base: Base, noise: Noise = NO_NOISE) -> Task:
    return MazeTask(base, **noise._asdict()) if isinstance(base, Maze) else TableTask(base, **noise._asdict())


@dataclass(frozen=True)
class TableTask(Task):
    tables: Tables

    @property
    def base(self) -> Tables:
        return self.tables

    def _build(self) -> World:
        return self.tables.world()

    @property
    def grid(self) -> TableGrid | None:
        return self.tables.grid

    @property
    def setting(self) -> str:
        """With no word on a slip that it lacks, since its own moves may be slippery."""
        return self.name + self.options_words

    @property
    def has_numbered_states(self) -> bool:
        return bool(self.grid) or [*self.tables.sees] == [*map(str, range(len(self.tables.sees)))]

    @property
    def name_parts(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.tables.domain.attributes) if self.grid else ("state",)

    @property
    def premise(self) -> str:
        named = ",".join(self.name_parts)
        names = f"{self.domain.terms.state.capitalize()}s are named ({named})." * bool(self.grid)
        return " ".join(filter(None, (self.tables.note, super().premise, names)))

    @property
    def layer_attributes(self) -> tuple[Attribute, ...]:
        return self.tables.domain.attributes[2:] if self.grid else ()

    def layer_for(self, given: Iterable[tuple[str, str]] = ()) -> str:
        own = {each.name: each.values for each in self.layer_attributes}
        if not own:
            return super().layer_for(given)
        names = ((pick("attribute", name, own), value) for name, value in given)
        chosen = {name: pick(f"value of {name}", str(value), own[name]) for name, value in names}
        world = self.world
        for layer in dict.fromkeys(world.states[state].layer for state in (*world.starts, *world.reachable)):
            if chosen.items() <= dict(zip(own, layer.split(","), strict=True)).items():
                return str(layer)
        words = listing(f"{name} {value}" for name, value in chosen.items())
        raise InputError(f"In {self.name}, the agent never has to decide with {words}. Choose other values.")

    def assumption(self, name: StateName) -> str:
        if not self.layer_attributes or isinstance(place := self._place(name), Spot):
            return ""
        layer, names = self.layer_for(), listing(f"the {each.name}" for each in self.layer_attributes)
        return f"This is for {self.layer_words(layer)}. For others, add {names} to the cell, as in {place},{layer}."

    def state_number(self, name: StateName) -> int:
        """On a grid with layers, a bare cell lies in that of the first start."""
        if not self.grid:
            text = ",".join(map(str, name)) if isinstance(name, tuple | list) else str(name).strip("() ")
            if text not in self.world.numbers:
                known = short_listing(self.world.states, most=6)
                raise InputError(f"{self.name} has no state {text[:50]}. Its states are {known}.")
            return super().state_number(text)
        place = self._place(name)
        if not self.grid.holds(place.cell):
            raise InputError(f"Cell {place.cell} is outside the grid, which has {self.grid.extent_words}.")
        if self.layer_attributes:
            values = place.layer.split(",") if isinstance(place, Spot) else ()
            if len(values) > len(self.layer_attributes):
                raise InputError(f"Name a state of {self.name} as {place.cell},{self.layer_for()}.")
            given = zip((each.name for each in self.layer_attributes), values, strict=False)
            place = Spot(*place.cell, self.layer_for(given))
        if self.world.numbers.get(place) not in self.world.reachable:
            meaning = self.grid.legend.get(self.grid.rows[place.row][place.column], "") * (place == place.cell)
            raise InputError(f"The agent never decides in {place}{meaning and ', which is '}{meaning}. Choose another.")
        return self.world.numbers[place]

    @staticmethod
    def _place(name: StateName) -> Cell | Spot:
        match tuple(read_cell(name) if isinstance(name, str) else name):
            case (int(row), int(column), *rest):
                return Spot(row, column, ",".join(map(str, rest))) if rest else Cell(row, column)
        raise InputError(f"A cell is (row, column), not {repr(name)[:50]}.")
