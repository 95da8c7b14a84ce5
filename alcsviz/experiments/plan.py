"""Which runs an experiment consists of. All that can be wrong with a request is found here, before any run starts."""

import hashlib
import math
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from alcs.errors import InputError, pick
from alcs.explain.measures import FROZEN, TRAINED
from alcs.explain.timeline import Phase
from alcs.knowledge.run import Value
from alcs.knowledge.stages import TrainingStage
from alcs.maze.grid import Maze, name_cells
from alcs.maze.senses import USUAL_COUNT, read_moves
from alcs.maze.tables import world_of
from alcs.systems.learner import System
from alcs.systems.parameters import Parameter, spell
from alcs.systems.phases import phases_of
from alcs.systems.registry import system_named
from alcs.systems.training import check_seed
from alcs.task.task import MazeTask
from alcsviz.formats.library import full_title, stated_counts

Reader = Callable[[object], Value | None]

MAX_RUNS = 50_000
SLIP = Parameter("slip", 0.0, "", "the chance that a move is replaced by a random one")  # varied like a parameter
COUNTS: dict[str, Reader] = {  # and so are these
    "moves": lambda given: read_moves(str(given)),
    "senses": Parameter("senses", USUAL_COUNT, "", "", 4, 8).read,
}
OPTIONS = {SLIP.name: SLIP.read, **COUNTS}
PRESET = "preset"  # a study may vary it too

Notify = Callable[[str], None]
Settings = tuple[tuple[str, Value | None], ...]

_world = lru_cache(maxsize=64)(world_of)


@dataclass(frozen=True)
class Setup:
    """A system with its settings on a maze: runs that differ only in their seeds."""

    system: str
    maze: Maze
    runs: int
    slip: float = 0.0
    preset: str | None = None
    fixed: Settings = ()
    varied: Settings = ()

    @property
    def settings(self) -> dict[str, Value | None]:
        return {name: value for name, value in (*self.fixed, *self.varied) if name not in (*OPTIONS, PRESET)}

    @property
    def label(self) -> str:
        """What tells it from the other set-ups on its maze, in files. Its seeds follow from this."""
        return " ".join([self.system, *(f"{name}={spell(value)}" for name, value in self.varied)])

    @cached_property
    def title(self) -> str:
        """The same for people, with any mechanism that is added to the system's paper or taken from it."""
        return self.title_without("")

    def title_without(self, parameter: str) -> str:
        variant = system_named(self.system).variant(self.parameters, besides=dict(self.varied))
        varied = " ".join(f"{name}={spell(value)}" for name, value in self.varied if name != parameter)
        return (", " if variant else " ").join(filter(None, (self.system + variant, varied)))

    @cached_property
    def place(self) -> str:
        """Its maze for people, without the moves or senses that its own title gives."""
        stated = stated_counts(self.maze)
        return self.maze.title_with({name: count for name, count in stated.items() if name not in dict(self.varied)})

    @cached_property
    def name(self) -> str:
        return f"{self.label} on {self.maze.name}"

    @cached_property
    def parameters(self) -> dict[str, Value]:
        """Every parameter, as the runs will have it."""
        world = _world(self.maze, self.slip)
        try:
            return asdict(system_named(self.system).configure(self.settings, self.preset).sized_for(world))
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    @cached_property
    def limits(self) -> dict[str, int]:
        """The steps after which a trial has failed, under the names of these measures."""
        world, parameters = _world(self.maze, self.slip), system_named(self.system).configure(self.parameters)
        return {FROZEN.limit: world.score_limit, TRAINED.limit: parameters.limit_in(world)}

    @property
    def phases(self) -> tuple[Phase, ...]:
        """Those of its whole protocol."""
        task = MazeTask(self.maze, slip=self.slip)
        return phases_of([TrainingStage(self.system, task, done=sys.maxsize, parameters=self.parameters)])


class Job(NamedTuple):
    """One run that is to be made."""

    setup: Setup
    seed: int

    @property
    def name(self) -> str:
        return f"{self.setup.name} with seed {self.seed}"


@dataclass(frozen=True)
class Experiment:
    setups: tuple[Setup, ...]
    seed: int = 0

    def __post_init__(self) -> None:
        check_seed(self.seed)
        _check_runs(min((setup.runs for setup in self.setups), default=1))
        _check_size(sum(setup.runs for setup in self.setups))
        for setup in self.setups:
            _ = setup.parameters

    @property
    def mazes(self) -> list[Maze]:
        """One of each name. Where moves or senses are varied, it has the first of them."""
        named: dict[str, Maze] = {}
        for setup in self.setups:
            named.setdefault(setup.maze.name, setup.maze)
        return list(named.values())

    @property
    def cut_off(self) -> list[str]:
        """A sentence for each maze with cells that no figure counts."""
        return [
            f"In {full_title(maze)}, these cells cannot reach food and are never starts: {name_cells(cells)}."
            for maze in dict.fromkeys(setup.maze for setup in self.setups)
            if (cells := _world(maze, 0.0).cut_off)
        ]

    @property
    def remarks(self) -> list[str]:
        """A sentence for each mechanism that can do nothing in some set-up."""
        configured = (system_named(setup.system).configure(setup.parameters) for setup in self.setups)
        return list(dict.fromkeys(remark for parameters in configured for remark in parameters.remarks))

    def jobs_of(self, setup: Setup) -> list[Job]:
        """The seeds follow from the set-up's name, so adding a maze, a system or runs leaves the others' as they were.

        They have ten digits at most, which a spreadsheet shows in full.
        """
        first = int(hashlib.sha256(f"{self.seed} {setup.name}".encode()).hexdigest(), 16) % 10**9
        return [Job(setup, first + repeat) for repeat in range(setup.runs)]

    @cached_property
    def jobs(self) -> tuple[Job, ...]:
        return tuple(job for setup in self.setups for job in self.jobs_of(setup))

    def has_runs_of(self, other: "Experiment") -> bool:
        """Whether the two make just the same runs, in whatever order and however they were asked for."""
        ours, theirs = (
            (each.seed, {x.name: (x.runs, x.slip, x.maze.layout, x.parameters) for x in each.setups})
            for each in (self, other)
        )
        return ours == theirs

    def in_rounds(self) -> list[Job]:
        """Every set-up's first run, then every second one, and so on: any early part is a fair sample of the work."""
        numbered = (each for setup in self.setups for each in enumerate(self.jobs_of(setup)))
        return [job for _, job in sorted(numbered, key=lambda each: each[0])]


def plan(
    systems: Iterable[str],
    mazes: Iterable[Maze],
    runs: int,
    *,
    seed: int = 0,
    slip: float = 0.0,
    preset: str | None = None,
    settings: Mapping[str, object] | None = None,
    vary: Mapping[str, Sequence[object]] | None = None,
    notify: Notify = lambda _: None,
) -> Experiment:
    """Systems × mazes × the values in `vary` × `runs` seeds.

    A setting or preset applies to the systems that have it, and `notify` is told of those that do not.
    """
    chosen = list({system.name: system for system in map(system_named, systems)}.values())
    if not chosen:
        raise InputError("An experiment needs at least one system.")
    _check_runs(runs)
    mazes = _distinct(mazes)
    fixed = _by_name([(name, [value]) for name, value in (settings or {}).items()], chosen, [], notify)
    varied = _by_name((vary or {}).items(), chosen, list(OPTIONS), notify)
    if both := fixed.keys() & varied.keys() | ({SLIP.name} & varied.keys() if slip else set()):
        raise InputError(f"{min(both)} is both set and varied. Choose one.")
    preset = preset and _known_preset(preset, chosen, notify)

    values = {system.name: (_read(system, fixed), _read(system, varied)) for system in chosen}
    _check_size(runs * len(mazes) * sum(math.prod(map(len, choices)) for _, choices in values.values()))
    setups = (
        Setup(
            system.name,
            replace(maze, **{name: value for name, value in choice if name in COUNTS}),  # type: ignore[arg-type]
            runs,
            slip=float(dict(choice).get(SLIP.name) or slip),
            preset=preset if preset in system.presets else None,
            fixed=tuple(only for (only,) in values[system.name][0]),
            varied=choice,
        )
        for maze in mazes
        for system in chosen
        for choice in product(*values[system.name][1])
    )
    experiment = Experiment(tuple(setups), seed)
    for sentence in (*experiment.cut_off, *experiment.remarks):
        notify(sentence)
    return experiment


def _check_runs(runs: int) -> None:
    if runs < 1:
        raise InputError(f"The number of runs must be at least 1, not {runs}.")


def values_in(all_settings: Iterable[Settings]) -> dict[str, list[Value | None]]:
    """By name, the distinct values in the order in which they come."""
    values: dict[str, list[Value | None]] = {}
    for name, value in dict.fromkeys(pair for settings in all_settings for pair in settings):
        values.setdefault(name, []).append(value)
    return values


def _check_size(runs: int) -> None:
    if runs > MAX_RUNS:
        raise InputError(f"That makes {runs:,} runs, and the limit is {MAX_RUNS:,}. Split the experiment.")


def _distinct(mazes: Iterable[Maze]) -> list[Maze]:
    named: dict[str, Maze] = {}
    for maze in mazes:
        first = named.setdefault(maze.name, maze)
        if first.layout != maze.layout:
            raise InputError(f"Two different mazes are called {maze.name}. Rename one, to tell their runs apart.")
    if not named:
        raise InputError("An experiment needs at least one maze.")
    return list(named.values())


def readers_of(system: System) -> dict[str, Reader]:
    return {each.name: each.read for each in system.parameters.described()} | OPTIONS


def _by_name(
    given: Iterable[tuple[str, Sequence[object]]], systems: list[System], besides: list[str], notify: Notify
) -> dict[str, Sequence[object]]:
    """The values under their parameters' true names, in alphabetical order."""
    known = [each.name for system in systems for each in system.parameters.described()] + besides
    named: dict[str, Sequence[object]] = {}
    for typed, values in given:
        name = pick("parameter", typed.replace("-", "_"), known)
        if name in named:
            raise InputError(f"{name} is given twice.")
        if not values:
            raise InputError(f"Give the values of {name}, as in {name}=A,B.")
        if lacking := [system.name for system in systems if name not in readers_of(system)]:
            notify(f"{name} does not apply to {', '.join(lacking)}.")
        named[name] = values
    return dict(sorted(named.items()))


def _known_preset(typed: str, systems: list[System], notify: Notify) -> str:
    known = [name for system in systems for name in system.presets]
    if not known:
        raise InputError(f"There are no presets for {', '.join(system.name for system in systems)}.")
    preset = pick("preset", typed, known)
    if lacking := [system.name for system in systems if preset not in system.presets]:
        notify(f"The preset {preset} does not apply to {', '.join(lacking)}.")
    return preset


def _read(system: System, given: Mapping[str, Sequence[object]]) -> list[Settings]:
    """For each given parameter that the system has, its distinct values."""
    readers = readers_of(system)
    try:
        return [
            tuple(dict.fromkeys((name, readers[name](value)) for value in values))
            for name, values in given.items()
            if name in readers
        ]
    except InputError as error:
        raise InputError(f"{system.name}: {error}") from None
