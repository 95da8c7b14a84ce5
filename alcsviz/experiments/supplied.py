"""The experiment that a command or a program asks for, where the folder supplies what was left out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os.path import isfile
from pathlib import Path

from alcs.errors import InputError, pick
from alcs.maze.grid import Maze
from alcs.maze.senses import USUAL_COUNT, MoveSet, count_words
from alcs.systems.registry import absence, system_named
from alcs.task.task import Base
from alcs.wording import listing
from alcs.world.noise import NO_NOISE
from alcsviz.experiments.description import read_description
from alcsviz.experiments.growth import in_order
from alcsviz.experiments.leaving_out import systems_of
from alcsviz.experiments.plan import COUNTS, NOISES, Experiment, Notify, plan, readers_of, values_in
from alcsviz.experiments.stored import STUDIES, holds_experiment, study_of
from alcsviz.experiments.study import ANY_STUDY, Design, Study
from alcsviz.experiments.tasks import mazes_among, only_maze
from alcsviz.experiments.typed import named_systems, read_mazes, read_systems, split_mazes
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.mazes import chosen_maze
from alcsviz.formats.mazes.draft import NO_OPTIONS, MazeOptions
from alcsviz.formats.tasks import GivenTask, chosen_base


@dataclass(frozen=True)
class Asked:
    """None or empty where nothing was given."""

    systems: Sequence[str] = ()
    mazes: Sequence[GivenTask] = ()
    runs: int | None = None
    seed: int | None = None
    noise: Mapping[str, float | None] = field(default_factory=dict)  # by kind
    preset: str | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    vary: Mapping[str, Sequence[object]] = field(default_factory=dict)
    maze_options: MazeOptions = NO_OPTIONS

    @property
    def given_noise(self) -> dict[str, float]:
        return {name: value for name, value in self.noise.items() if value is not None}

    @property
    def names_setups(self) -> bool:
        """Whether it says anything of the systems, their settings or the noise."""
        return bool(self.systems or self.preset or self.settings or self.vary or self.given_noise)

    @property
    def names_mazes(self) -> bool:
        options = self.maze_options
        return bool(self.mazes or options.settings or options.legend or options.marks)


def experiment_for(folder: Path, asked: Asked, notify: Notify) -> tuple[Experiment, Study]:
    """With systems, mazes and runs, a request is whole, and means the same in any folder."""
    old, study = _held(folder)
    asked = _with_absent(asked, old)
    if asked.systems and asked.mazes and asked.runs is not None:
        own = [base for base in old.bases if base.name not in maze_names()] if old else []
        return _planned(asked, read_systems(asked.systems), list(_mazes(asked, own, notify)), asked.runs, notify), study
    if not old:
        given = {"systems": asked.systems, "mazes": asked.mazes, "number of runs": asked.runs is not None}
        lacking = listing([name for name, value in given.items() if not value])
        raise InputError(f"{folder} holds no experiment to carry on with. For a new one, give its {lacking}.")
    if not asked.names_setups and (design := study.design_of(old)):
        return _of_study(old, design, design, asked, notify), study
    return _completed(old, asked, notify), study


def study_for(folder: Path, paper: str, asked: Asked, notify: Notify, *, full: bool) -> tuple[Experiment, Study]:
    """Only the mazes, the runs and the seed may be asked for."""
    study, (old, _) = STUDIES[pick("study", paper, STUDIES)], _held(folder)
    design = study.designs[-1 if full else 0]
    if old and (own := study.design_of(old)):
        return _of_study(old, own, design if full else own, asked, notify), study
    return design(asked.runs, asked.seed or 0, mazes=list(map(only_maze, _mazes(asked, [], notify)))), study


def _held(folder: Path) -> tuple[Experiment | None, Study]:
    if not holds_experiment(folder):
        return None, ANY_STUDY
    description = read_description(folder)
    return description.experiment, study_of(folder, description)


def _planned(asked: Asked, systems: list[str], bases: list[Base], runs: int, notify: Notify) -> Experiment:
    """A system that comes from `all` or from the folder is left out of a task that it cannot take."""
    return plan(
        systems,
        bases,
        runs,
        seed=asked.seed or 0,
        preset=asked.preset,
        settings=asked.settings,
        vary=asked.vary,
        if_able={*systems} - named_systems(asked.systems),
        notify=notify,
        **NO_NOISE.overridden(asked.noise)._asdict(),
    )


def _with_absent(asked: Asked, old: Experiment | None) -> Asked:
    """A user's own system that is not installed is still known by what the folder says of it."""
    held = {setup.system: setup.system for setup in (old.setups if old else ())}
    names = (name.strip() for text in asked.systems for name in text.split(","))
    return replace(asked, systems=[held[name] if name in held and absence(held[name]) else name for name in names])


def _of_study(old: Experiment, own: Design, design: Design, asked: Asked, notify: Notify) -> Experiment:
    """Where the folder has the study's own numbers of runs, so do the additions."""
    mazes = list(map(only_maze, _mazes(asked, old.mazes, notify)))
    mazes = mazes or [chosen_maze(maze, asked.maze_options) for maze in old.mazes]
    seed = old.seed if asked.seed is None else asked.seed
    if asked.runs is not None:
        return design(asked.runs, seed, mazes=mazes)
    if _run_counts(own(None, seed, mazes=old.mazes)) == _run_counts(old):
        new = design(None, seed, mazes=mazes)
        return new if design is not own else _beside(old, new)
    return _beside(old, design(max(_run_counts(old).values()), seed, mazes=mazes))


def _completed(old: Experiment, asked: Asked, notify: Notify) -> Experiment:
    seed = old.seed if asked.seed is None else asked.seed
    runs = max(_run_counts(old).values()) if asked.runs is None else asked.runs
    if not (asked.names_setups or asked.names_mazes):
        new = Experiment(tuple(replace(setup, runs=runs) for setup in old.setups), seed)
    else:
        bases = [_like_the_rest(base, old, asked, notify) for base in _mazes(asked, old.bases, notify)]
        bases = bases or [chosen_base(base, asked.maze_options) for base in old.bases]
        systems = read_systems(asked.systems) or systems_of(old)
        new = _planned(_with_options_of(old, replace(asked, seed=seed), systems), systems, bases, runs, notify)
    return _beside(old, new) if asked.runs is None else new


def _run_counts(experiment: Experiment) -> dict[str, int]:
    return {setup.name: setup.runs for setup in experiment.setups}


def _beside(old: Experiment, new: Experiment) -> Experiment:
    """Both, where the old set-ups keep their numbers of runs. What conflicts is left for the folder to refuse."""
    counts = _run_counts(old)
    asked = {setup.name: replace(setup, runs=counts.get(setup.name, setup.runs)) for setup in new.setups}
    return Experiment(in_order(({setup.name: setup for setup in old.setups} | asked).values()), new.seed)


def _with_options_of(old: Experiment, asked: Asked, systems: list[str]) -> Asked:
    """The folder's noise, preset, settings and varied values, as far as the systems have them and none is given."""
    chosen = [system_named(name) for name in systems]
    given = {name.strip().replace("-", "_").casefold() for name in (*asked.settings, *asked.vary, *asked.given_noise)}
    free = {name for system in chosen for name in readers_of(system)} - given - asked.maze_options.settings.keys()
    settings = {name: value for setup in old.setups for name, value in setup.fixed if name in free}
    vary = {name: each for name, each in values_in(setup.varied for setup in old.setups).items() if name in free}
    presets = (setup.preset for setup in old.setups if any(setup.preset in system.presets for system in chosen))
    return replace(
        asked,
        noise={name: getattr(old.setups[0].noise, name) for name in NOISES.keys() & free - vary.keys()}
        | asked.given_noise,
        preset=asked.preset or next(presets, None),
        settings={**settings, **asked.settings},
        vary={**vary, **asked.vary},
    )


def _mazes(asked: Asked, known: Sequence[Base], notify: Notify) -> Iterator[Base]:
    """A maze or a task that the folder has may be given by its name alone."""
    own, options, found = {maze.name: maze for maze in known}, asked.maze_options, False
    for given in asked.mazes:
        for each in _names(given, own):
            if isinstance(each, str) and (each not in own or isfile(each)):  # noqa: PTH113
                mazes = read_mazes([each], options, notify)
            else:
                mazes = [chosen_base(own[each] if isinstance(each, str) else each, options)]
            found = found or bool(mazes)
            yield from mazes
    if asked.mazes and not found:
        raise InputError("Give at least one maze.")


def _names(given: GivenTask, own: Mapping[str, Base]) -> list[GivenTask]:
    if not isinstance(given, str) or given in own or isfile(given):  # noqa: PTH113 (Path raises on a long name)
        return [given]
    return [*split_mazes(given)]


def _like_the_rest(maze: Base, old: Experiment, asked: Asked, notify: Notify) -> Base:
    """With the moves and senses that the folder gives to that maze, or else to all of its mazes."""
    if not isinstance(maze, Maze) or not (mazes := mazes_among(old.bases)):
        return maze
    varied = {name for setup in old.setups for name, _ in setup.varied}
    same = [each for each in mazes if each.name == maze.name]
    for name in (name for name in COUNTS if name not in (*varied, *asked.maze_options.settings)):
        count = same[0].counts[name] if same else _given_to_all(name, mazes)
        if count != USUAL_COUNT and maze.counts[name] == USUAL_COUNT:
            maze = replace(maze, **{name: count})  # type: ignore[arg-type]
            if not same:
                notify(f"{maze.name} gets {count_words(name, count)}, like the folder's other mazes.")
    return maze


def _given_to_all(name: str, mazes: list[Maze]) -> MoveSet:
    """The count that they share, unless each is a built-in maze that has it anyway."""
    count, *others = {maze.counts[name] for maze in mazes}
    is_own = all(maze.name in maze_names() and builtin_maze(maze.name).counts[name] == count for maze in mazes)
    return USUAL_COUNT if others or is_own else count
