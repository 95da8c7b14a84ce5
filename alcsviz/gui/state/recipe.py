"""What a run is made from, and the command that would make it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from alcs.errors import InputError
from alcs.knowledge.run import Curve, Progress, Run, Value
from alcs.maze.grid import Maze
from alcs.maze.senses import USUAL_COUNT, Tile
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcs.systems.resuming import further_system, own_settings
from alcs.task.table_task import task_of
from alcs.task.task import Base, Task
from alcs.wording import counted, listing
from alcs.world.noise import NO_NOISE, Noise
from alcs.world.world import World
from alcsviz.formats.library import builtin_maze, full_title, maze_names
from alcsviz.gui.state.maze_names import comes_from, title_of
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.text import command_line, noise_options

_FEW_CELLS, _FEW_TRANSITIONS = 1_000, 4_000  # up to here, a world is built between two keystrokes


@dataclass(frozen=True)
class Recipe:
    system: str | None  # None for an agent that no system made
    base: Base
    seed: int = 0
    noise: Noise = NO_NOISE
    settings: Mapping[str, Value | None] = field(default_factory=dict)  # those that differ from the defaults
    earlier: Snapshot | None = None  # the run that this one continues
    more: int | None = None  # for how long; None finishes a stopped run

    @classmethod
    def of(cls, run: Run) -> "Recipe":
        """How it was trained. Parameters that were changed in its file apply only to further training."""
        trained = run.trainings[-1].settings if run.trainings else run.settings
        return cls(run.system, run.task.base, run.seed, run.task.noise, changed_settings(run.system, trained))

    @property
    def task(self) -> Task:
        return task_of(self.base, self.noise)

    def check(self) -> None:
        """Refuse what training would, as far as that takes no time."""
        assert self.system
        parameters, base = system_named(self.system).configure(self.settings), self.base
        if isinstance(base, Maze) and not base.has(Tile.FOODS):
            raise InputError("This maze needs food before an agent can learn it.")
        parameters.check_slip(self.noise.slip)
        if isinstance(base, Maze):
            may_not_fit = base.has(Tile.START | Tile.PIT) or self.noise != Noise(self.noise.slip)
            is_worth_building = may_not_fit and base.height * base.width <= _FEW_CELLS
        else:
            is_worth_building = len(base.transitions) <= _FEW_TRANSITIONS
        if is_worth_building:
            parameters.check_room(_noisy_world(self.task))

    @property
    def learns(self) -> bool:
        return self.system is not None and system_named(self.system).learns

    def continuing(
        self,
        earlier: Snapshot,
        more: int,
        base: Base,
        settings: Mapping[str, Value | None] | None = None,
        system: str | None = None,
    ) -> "Recipe":
        """`settings` take the place of all the earlier run's, and `system` that of the one that would go on."""
        chosen = further_system(earlier.run, system)
        settings = changed_settings(chosen.name, own_settings(earlier.run, chosen)) if settings is None else settings
        settings = {**settings, chosen.parameters.LENGTH: more}
        return Recipe(chosen.name, base, self.seed, self.noise, settings, earlier, more)

    @property
    def changes(self) -> dict[str, Value | None]:
        """The settings that differ from those of the run that it continues, the length aside."""
        if self.system is None or self.earlier is None or self.more is None:
            return {}
        system = system_named(self.system)
        old, new = ({**system.defaults, **each} for each in (own_settings(self.earlier.run, system), self.settings))
        return {name: value for name, value in new.items() if value != old[name] and name != system.parameters.LENGTH}

    @property
    def names_maze(self) -> bool:
        """Whether the command has to name the maze. A run that is continued brings its own."""
        return self.earlier is None or self.base.drawing != self.earlier.run.task.base.drawing

    def command(self, maze: str = "", earlier: str = "") -> str:
        """`maze` is a name or a file, and `earlier` the file of the run that this one continues."""
        assert self.system
        if self.earlier:
            words = ["resume", earlier, "--more", str(self.more), *(["--maze", maze] if self.names_maze else [])]
            words += ["--system", self.system] * (self.system != self.earlier.run.system)
        else:
            words = ["train", self.system, maze, *["--seed", str(self.seed)] * self.learns]
            words += ["--slip", spell(self.noise.slip)] * (self.learns and not self.noise.slip)
            words += noise_options(self.noise)
        for name, value in (self.changes if self.earlier else self.settings).items():
            words += ["--set", f"{name}={spell(value)}"]
        own = builtin_maze(maze).counts if self.names_maze and maze in maze_names() else {}
        for name, count in self.base.counts.items() if isinstance(self.base, Maze) else ():
            implied = self.earlier.run.maze.counts[name] if self.earlier else own.get(name, USUAL_COUNT)
            if count != implied or own.get(name, count) not in (count, USUAL_COUNT):
                words += [f"--{name}", str(count)]
        return command_line(*words)


@lru_cache(maxsize=2)
def _plain_world(base: Base) -> World:
    return task_of(base).world


def _noisy_world(task: Task) -> World:
    """The tables are built once, however often the noise is changed."""
    return _plain_world(task.base).with_noise(task.noise, task.domain, task.notation.values)


def continuations(own: Base, others: Iterable[Base], was_trained: bool = True) -> dict[Base, str]:
    """The mazes in which a run can go on, each in words. As in `resume`, it first keeps its moves and senses."""
    choices = {own: f"{title_of(own)}, as it was {'trained on' if was_trained else 'made for'}"}
    for other in others:
        if isinstance(own, Maze) and isinstance(other, Maze):
            offers: dict[Base, str] = {each: _beside(each, own) for each in (replace(other, **own.counts), other)}
        else:  # an agent senses nothing of a maze if it has learnt on tables, nor the other way round
            offers = {other: title_of(other)} if type(other) is type(own) else {}
        for base, words in offers.items():
            if own.domain.shares_actions(base.domain) and all(base.layout != each.layout for each in choices):
                choices[base] = words
    return choices


def _beside(maze: Maze, own: Maze) -> str:
    changes = listing(maze.changes_from(own))
    if maze.drawing == own.drawing or not comes_from(maze, own):
        return f"{maze.name}, now with {changes}" if changes else f"{full_title(maze)}, as it is now"
    edits = []
    if (maze.height, maze.width) != (own.height, own.width):
        edits.append(f"{maze.height} × {maze.width} cells")
    elif count := int((maze.tiles() != own.tiles()).sum()):
        edits.append(f"{counted(count, 'cell')} changed")
    if maze.wrap != own.wrap:
        edits.append("wrapping" if maze.wrap else "no wrapping")
    return f"{maze.name if changes else maze.title}, as edited: {listing([*edits, *maze.changes_from(own)])}"


def latest_version(own: Base, bases: Sequence[Base]) -> Base:
    """A run's maze as the user has it now. `bases` are the open ones, beginning with that on show."""
    if not isinstance(own, Maze):
        return own
    opened = [each for each in bases if isinstance(each, Maze)]
    versions = (*opened[:1], *(maze for maze in opened if maze.layout == own.layout), *opened)
    latest = next((maze for maze in versions if comes_from(maze, own)), own)
    return latest if own.domain.shares_actions(latest.domain) else replace(latest, **own.counts)


def changed_settings(system: str | None, settings: Mapping[str, Value]) -> dict[str, Value]:
    """Those that differ from the system's defaults."""
    if system is None:
        return {}
    defaults = system_named(system).defaults
    return {name: value for name, value in settings.items() if value != defaults.get(name)}


class ProgressReport(NamedTuple):
    progress: Progress
    curves: tuple[Curve, ...]
    seconds_left: float | None = None  # only of a long training
