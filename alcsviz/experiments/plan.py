"""Which runs an experiment consists of. All that can be wrong with a request is found here, before any run starts."""

import hashlib
import math
import sys
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from alcs.errors import InputError, pick
from alcs.explain.measures import FROZEN, TRAINED
from alcs.explain.timeline import Phase
from alcs.knowledge.run import Value
from alcs.knowledge.stages import TrainingStage
from alcs.maze.grid import Maze, name_cells
from alcs.maze.senses import USUAL_COUNT, read_moves
from alcs.systems.learner import System
from alcs.systems.parameters import Parameter, spell
from alcs.systems.phases import phases_of
from alcs.systems.registry import system_named
from alcs.systems.training import check_seed
from alcs.task.task import Base, Task
from alcs.world.noise import KINDS, NO_NOISE, Noise
from alcs.world.terms import Terms
from alcs.world.world import FAILURE
from alcsviz.diagrams.plots.wording import shared_terms
from alcsviz.experiments.criteria import BY_RETURN, BY_STEPS, Criterion
from alcsviz.experiments.leaving_out import left_out_words, refusal_words
from alcsviz.experiments.tasks import mazes_among, noun_for, only_maze, shared_task, title_of

Reader = Callable[[object], Value | None]

MAX_RUNS = 50_000
_MOST_LISTED = 50  # parameters, in an error
_FEW_SYSTEMS = 5  # that a notice lists even where the others are fewer
NOISES: dict[str, Reader] = {  # these are varied like a parameter
    name: Parameter(name, getattr(NO_NOISE, name), "", kind.meaning, 0, kind.most).read for name, kind in KINDS.items()
}
COUNTS: dict[str, Reader] = {  # and so are these
    "moves": lambda given: read_moves(str(given)),
    "senses": Parameter("senses", USUAL_COUNT, "", "", 4, 8).read,
}
OPTIONS = NOISES | COUNTS
PRESET = "preset"  # a study may vary it too

Notify = Callable[[str], None]
Settings = tuple[tuple[str, Value | None], ...]


@dataclass(frozen=True)
class Setup:
    """A system with its settings on a task: runs that differ only in their seeds."""

    system: str
    base: Base
    runs: int
    noise: Noise = NO_NOISE
    preset: str | None = None
    fixed: Settings = ()
    varied: Settings = ()

    @property
    def maze(self) -> Maze:
        """For the papers' studies, which have no other tasks."""
        return only_maze(self.base)

    @property
    def task(self) -> Task:
        return shared_task(self.base, self.noise)

    @cached_property
    def criterion(self) -> Criterion:
        return BY_RETURN if self.task.world.is_judged_by_return else BY_STEPS

    @cached_property
    def terms(self) -> Terms:
        return self.base.domain.terms

    @property
    def can_end_badly(self) -> bool:
        return bool((self.task.world.ends == FAILURE).any())

    @property
    def settings(self) -> dict[str, Value | None]:
        return {name: value for name, value in (*self.fixed, *self.varied) if name not in (*OPTIONS, PRESET)}

    @property
    def label(self) -> str:
        """What tells it from the other set-ups on its maze, in files. Its seeds follow from this."""
        return " ".join([self.system, *(f"{name}={spell(value)}" for name, value in self.varied)])

    @cached_property
    def title(self) -> str:
        """The same for people, with any mechanism that is added to the system's paper or taken from it.

        It leaves out those that only follow the task, so that a system has one title in all tasks.
        """
        return self.title_without("")

    def title_without(self, parameter: str) -> str:
        variant = system_named(self.system).variant(self.asked_parameters, besides=dict(self.varied))
        varied = " ".join(f"{name}={spell(value)}" for name, value in self.varied if name != parameter)
        return (", " if variant else " ").join(filter(None, (self.system + variant, varied)))

    @cached_property
    def place(self) -> str:
        """Its maze for people, without the moves or senses that its own title gives."""
        return title_of(self.base, besides=dict(self.varied))

    @cached_property
    def name(self) -> str:
        return f"{self.label} on {self.base.name}"

    @cached_property
    def parameters(self) -> dict[str, Value]:
        """Every parameter, as the runs will have it."""
        world = self.task.world
        try:
            return asdict(system_named(self.system).configure(self.settings, self.preset).sized_for(world))
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    @cached_property
    def refusal(self) -> str:
        """Why its system cannot take its task, or nothing."""
        world = self.task.world
        try:
            return system_named(self.system).refusal_of(world, self.settings, self.preset)
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    @cached_property
    def asked_parameters(self) -> dict[str, Value | None]:
        """Every parameter, with None for each that follows the task."""
        return asdict(system_named(self.system).configure(self.settings, self.preset))

    @cached_property
    def limits(self) -> dict[str, int]:
        """The steps after which a trial has failed, under the names of these measures."""
        world, parameters = self.task.world, system_named(self.system).configure(self.parameters)
        return {FROZEN.limit: world.score_limit, TRAINED.limit: parameters.limit_in(world)}

    @property
    def phases(self) -> tuple[Phase, ...]:
        """Those of its whole protocol."""
        return phases_of([TrainingStage(self.system, self.task, done=sys.maxsize, parameters=self.parameters)])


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
    def bases(self) -> list[Base]:
        """One of each name. Where moves or senses are varied, it has the first of them."""
        named: dict[str, Base] = {}
        for setup in self.setups:
            named.setdefault(setup.base.name, setup.base)
        return list(named.values())

    @property
    def mazes(self) -> list[Maze]:
        """The same for the papers' studies."""
        return list(map(only_maze, self.bases))

    @property
    def cut_off(self) -> list[str]:
        """A sentence for each maze with cells that no figure counts."""
        return [
            f"In {title_of(maze)}, these cells cannot reach food and are never starts: {name_cells(cells)}."
            for maze in mazes_among(dict.fromkeys(setup.base for setup in self.setups))
            if (cells := shared_task(maze, NO_NOISE).world.cut_off)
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
            (each.seed, {x.name: (x.runs, x.noise, x.base.layout, x.parameters) for x in each.setups})
            for each in (self, other)
        )
        return ours == theirs

    def in_rounds(self) -> list[Job]:
        """Every set-up's first run, then every second one, and so on: any early part is a fair sample of the work."""
        numbered = (each for setup in self.setups for each in enumerate(self.jobs_of(setup)))
        return [job for _, job in sorted(numbered, key=lambda each: each[0])]


def plan(
    systems: Iterable[str],
    bases: Iterable[Base],
    runs: int,
    *,
    seed: int = 0,
    preset: str | None = None,
    settings: Mapping[str, object] | None = None,
    vary: Mapping[str, Sequence[object]] | None = None,
    if_able: Container[str] = (),
    notify: Notify = lambda _: None,
    **kinds: float,
) -> Experiment:
    """Systems × mazes or tables × the values in `vary` × `runs` seeds, with the `kinds` of noise, such as `slip`.

    A setting or preset applies to the systems that have it, and `notify` is told of those that do not. A system
    that cannot take a task is refused or, if it is among `if_able`, left out of just that task.
    """
    chosen = list({system.name: system for system in map(system_named, systems)}.values())
    if not chosen:
        raise InputError("An experiment needs at least one system.")
    _check_runs(runs)
    bases, noise = _distinct(bases), NO_NOISE.overridden(kinds).checked()
    fixed = _by_name([(name, [value]) for name, value in (settings or {}).items()], chosen, [], notify)
    varied = _by_name((vary or {}).items(), chosen, list(OPTIONS), notify)
    if both := {*fixed, *noise.added} & varied.keys():
        raise InputError(f"{min(both)} is both set and varied. Choose one.")
    preset = preset and _known_preset(preset, chosen, notify)

    values = {system.name: (_read(system, fixed), _read(system, varied)) for system in chosen}
    _check_size(runs * len(bases) * sum(math.prod(map(len, choices)) for _, choices in values.values()))
    setups = [
        Setup(
            system.name,
            _with_counts(base, {name: value for name, value in choice if name in COUNTS}),
            runs,
            noise._replace(**{name: value for name, value in choice if name in NOISES}),  # type: ignore[arg-type]
            preset=preset if preset in system.presets else None,
            fixed=tuple(only for (only,) in values[system.name][0]),
            varied=choice,
        )
        for base in bases
        for system in chosen
        for choice in product(*values[system.name][1])
    ]
    served = {(setup.base, setup.noise) for setup in setups if not setup.refusal}  # no task may vanish
    refused = (setup for setup in setups if setup.refusal and setup.system in if_able)
    left_out = dict.fromkeys(setup for setup in refused if (setup.base, setup.noise) in served)
    if unable := [setup for setup in setups if setup.refusal and setup not in left_out]:
        raise InputError(refusal_words(unable))
    experiment = Experiment(tuple(setup for setup in setups if setup not in left_out), seed)
    for sentence in (*left_out_words(left_out), *experiment.cut_off, *experiment.remarks):
        notify(sentence)
    return experiment


def _with_counts(base: Base, counts: Mapping[str, Value | None]) -> Base:
    if counts and not isinstance(base, Maze):
        raise InputError(f"{base.name} is no maze, so its {min(counts)} cannot be varied.")
    return replace(base, **counts) if counts else base  # type: ignore[arg-type]


def terms_of(setups: Iterable[Setup]) -> Terms:
    return shared_terms(setup.terms for setup in setups)


def noun_of(setups: Iterable[Setup]) -> str:
    """For what they run on."""
    return noun_for(setup.base for setup in setups)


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


def _distinct(bases: Iterable[Base]) -> list[Base]:
    named: dict[str, Base] = {}
    for base in bases:
        first = named.setdefault(base.name, base)
        if first.layout != base.layout:
            both = f"Two different {noun_for((first, base))}s are called {base.name}."
            raise InputError(f"{both} Rename one, to tell their runs apart.")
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
        name = _parameter_named(typed.replace("-", "_"), known)
        if name in named:
            raise InputError(f"{name} is given twice.")
        if not values:
            raise InputError(f"Give the values of {name}, as in {name}=A,B.")
        _tell_where(name, systems, [system for system in systems if name not in readers_of(system)], notify)
        named[name] = values
    return dict(sorted(named.items()))


def _parameter_named(typed: str, known: list[str]) -> str:
    try:
        return pick("parameter", typed, known)
    except InputError as error:
        if len(set(known)) <= _MOST_LISTED:
            raise
        unknown = str(error).rpartition(" Choose from: ")[0]
        raise InputError(f"{unknown} `alcsviz systems SYSTEM` lists a system's parameters.") from None


def _known_preset(typed: str, systems: list[System], notify: Notify) -> str:
    known = [name for system in systems for name in system.presets]
    if not known:
        raise InputError(f"There are no presets for {', '.join(system.name for system in systems)}.")
    preset = pick("preset", typed, known)
    _tell_where(f"The preset {preset}", systems, [each for each in systems if preset not in each.presets], notify)
    return preset


def _tell_where(what: str, systems: list[System], lacking: list[System], notify: Notify) -> None:
    if len(lacking) > max(_FEW_SYSTEMS, len(systems) / 2):
        notify(f"{what} applies only to {', '.join(system.name for system in systems if system not in lacking)}.")
    elif lacking:
        notify(f"{what} does not apply to {', '.join(system.name for system in lacking)}.")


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
