"""What an experiment consisted of, in words, and the command that repeats it."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.release import RELEASE
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcs.task.task import Base
from alcs.wording import counted, listing, short_listing
from alcs.world.noise import KINDS
from alcsviz.experiments.leaving_out import left_out_of
from alcsviz.experiments.plan import COUNTS, NOISES, OPTIONS, Experiment, Settings, noun_of, plan, values_in
from alcsviz.experiments.tasks import mazes_among, noise_values, title_of, values_words
from alcsviz.experiments.typed import ALL, named_systems, read_systems
from alcsviz.formats.gym import PREFIX
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.mazes import maze_text
from alcsviz.text import noise_options

_FILE_NAME = re.compile(r"\w([\w .()+-]*[\w)])?")  # that every system takes, and every shell between double quotes
_GYM_NAME = re.compile(r"[\w./-]+(\?[\w.=&+-]+)?")  # no module to import, and nothing that a shell would expand
_BARE = re.compile(r"[\w.,:=+-]+")
_MOST_NAMED = 30


class Repeat(NamedTuple):
    facts: list[tuple[str, str]]
    mazes: list[Maze]
    command: str = ""  # empty if no command is known to make just these runs
    files: Mapping[str, str] = {}  # of the mazes that the command needs, by name


def design_words(experiment: Experiment) -> str:
    systems = counted(len({setup.system for setup in experiment.setups}), "system")
    bases = counted(len(experiment.bases), noun_of(experiment.setups))
    kinds = noise_values(setup.noise for setup in experiment.setups)
    noise = ", ".join(values_words(*each) for each in kinds.items()) or "no slip"
    runs = f"{_runs(experiment)} of each set-up"
    return f"The experiment has {systems} on {bases}, with {noise}, {runs} and seed {experiment.seed}."


def repeat_of(experiment: Experiment) -> Repeat:
    setups, fixed, varied = experiment.setups, _values(each.fixed for each in experiment.setups), _varied(experiment)
    preset, own = next(filter(None, _presets(experiment)), None), dict.fromkeys(each.system for each in setups)
    noise = setups[0].noise.overridden(dict.fromkeys(NOISES.keys() & varied.keys(), 0))
    settings = {name: x for name, (x, *_) in fixed.items()}

    def again(names: list[str], _: list[Maze]) -> Experiment:
        systems = read_systems(names)
        return plan(
            systems,
            experiment.bases,
            setups[0].runs,
            seed=experiment.seed,
            preset=preset,
            settings=settings,
            vary=varied,
            if_able={*systems} - named_systems(names),
            **noise._asdict(),
        )

    def by(names: list[str]) -> Repeat:
        start = ["experiment", "--systems", ",".join(names)]
        return repeat_by(experiment, partial(again, names), start, options, takes_counts=True)

    options = [
        *noise_options(noise),
        *("--preset", preset or "") * bool(preset),
        *(word for name, value in settings.items() for word in ("--set", f"{name}={value}")),
        *(word for name, values in varied.items() for word in ("--vary", f"{name}={','.join(values)}")),
    ]
    # Names mean the same in any release. Only `all` can ask for a system on just the tasks that it takes.
    if (named := by([*own])).command or not left_out_of(experiment):
        return named
    return by([ALL, *(name for name in own if not system_named(name).learns)])


def repeat_by(
    experiment: Experiment,
    again: Callable[[list[Maze]], Experiment],
    start: list[str],
    options: list[str] | None = None,
    *,
    takes_counts: bool = False,
    has_runs: bool = True,
) -> Repeat:
    """`again` plans what the command would. It is given only if that is this experiment."""
    facts, varied, bases = _facts(experiment), _varied(experiment), experiment.bases
    mazes = mazes_among(bases)
    with suppress(InputError):
        if again(mazes).has_runs_of(experiment) and all(map(_can_be_named, bases)):
            shared = [name for name in COUNTS if takes_counts and name not in varied and len(mazes) == len(bases)]
            counts = {name: mazes[0].counts[name] for name in shared if _needs_option(mazes, name)}
            files = {
                f"{each.name}.txt": maze_text(each) for each in mazes if not _is_built_in(each, [*counts, *varied])
            }
            names = ",".join(_argument(each, files) for each in bases)
            words = [
                *("alcsviz", *start, "--mazes", names, *("--runs", str(experiment.setups[0].runs)) * has_runs),
                *(word for name, count in counts.items() for word in (f"--{name}", str(count))),
                *(*(options or ()), "--seed", str(experiment.seed), "--out", "again"),
            ]
            return Repeat(
                facts, mazes, " ".join(each if _BARE.fullmatch(each) else f'"{each}"' for each in words), files
            )
    return Repeat(facts, mazes)


def _can_be_named(base: Base) -> bool:
    """A folder may be anyone's, so the source of its tables gets into a command only if it is harmless."""
    if isinstance(base, Maze):
        return bool(_FILE_NAME.fullmatch(base.name))
    return base.source == PREFIX + base.name and bool(_GYM_NAME.fullmatch(base.name))


def _argument(base: Base, files: Mapping[str, str]) -> str:
    if not isinstance(base, Maze):
        return base.source
    return f"{base.name}.txt" if f"{base.name}.txt" in files else base.name


def _needs_option(mazes: list[Maze], name: str) -> bool:
    """Whether all have the same moves or senses, which are not those of some built-in maze among them."""
    built_in = (each for each in mazes if _is_built_in(each, COUNTS))
    is_shared = len({each.counts[name] for each in mazes}) == 1
    return is_shared and any(builtin_maze(each.name).counts[name] != each.counts[name] for each in built_in)


def _is_built_in(maze: Maze, given: Iterable[str]) -> bool:
    """Once the command has given it those of its moves and senses."""
    if maze.name not in maze_names():
        return False
    counts = {name: maze.counts[name] for name in given if name in COUNTS}
    return replace(builtin_maze(maze.name), **counts).layout == maze.layout


def _values(all_settings: Iterable[Settings]) -> dict[str, list[str]]:
    return {name: list(map(spell, each)) for name, each in values_in(all_settings).items()}


def _varied(experiment: Experiment) -> dict[str, list[str]]:
    return _values(setup.varied for setup in experiment.setups)


def _presets(experiment: Experiment) -> list[str | None]:
    return list(dict.fromkeys(setup.preset for setup in experiment.setups))


def _runs(experiment: Experiment) -> str:
    counts = {setup.runs for setup in experiment.setups}
    return f"{min(counts):,} to " * (len(counts) > 1) + counted(max(counts), "run")


def _facts(experiment: Experiment) -> list[tuple[str, str]]:
    def named(values: Mapping[str, list[str]]) -> str:
        return "; ".join(f"{name} = {short_listing(each, 'or', _MOST_NAMED)}" for name, each in values.items())

    setups = experiment.setups
    titles = list(dict.fromkeys(title_of(setup.base) for setup in setups))
    noises = {"slip": [0.0]} | noise_values(setup.noise for setup in setups)
    presets = {
        each: dict.fromkeys(s.system for s in setups if s.preset == each) for each in _presets(experiment) if each
    }
    facts = {
        "Systems": listing(dict.fromkeys(setup.system for setup in setups)),
        f"{noun_of(setups)}s".capitalize(): short_listing(titles, most=_MOST_NAMED),
        **{KINDS[name].title: listing(f"{value:g}" for value in values) for name, values in noises.items()},
        "Runs": f"{_runs(experiment)} of each set-up, {len(experiment.jobs):,} in all",
        "Seed": f"{experiment.seed}, from which each run's own seed is derived",
        "Preset": "; ".join(f"{preset}, for {listing(systems)}" for preset, systems in presets.items()),
        "Set": named(_values(setup.fixed for setup in setups)),
        "Varied": named({name: each for name, each in _varied(experiment).items() if name not in OPTIONS}),
        "Release": f"alcsviz {RELEASE}",
    }
    notes = [(base.name, base.note) for base in experiment.bases[:_MOST_NAMED] if not isinstance(base, Maze)]
    return [(label, text) for label, text in (*facts.items(), *notes) if text]
