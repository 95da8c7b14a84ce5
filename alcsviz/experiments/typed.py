"""An experiment's lists as users type them, on the command line or in the window."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, cast

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.systems.choosing import in_family_order
from alcs.systems.declaration import declaration_of
from alcs.systems.parameters import spell
from alcs.systems.registry import LEARNERS, system_named
from alcs.task.task import Base
from alcs.world.noise import Noise
from alcsviz.experiments.leaving_out import systems_of
from alcsviz.experiments.plan import NOISES, OPTIONS, PRESET, Experiment, Notify, plan, values_in
from alcsviz.formats.gym import gym_tables, is_gym_name
from alcsviz.formats.library import benchmark_names, builtin_maze
from alcsviz.formats.mazes import read_maze
from alcsviz.formats.mazes.draft import NO_OPTIONS, OUR_NOTATION, MazeOptions
from alcsviz.formats.tasks import chosen_tables, held_in

ALL = "all"


class Request(NamedTuple):
    """What the window's form holds."""

    systems: list[str]  # if they include every learner, that is as `all`
    mazes: list[Base | str]  # or the name of a Gymnasium task, which is read only when the runs are planned
    runs: int
    seed: int
    noise: Noise
    preset: str | None
    parameters: str  # as in "beta=0.1 gamma=0.9,0.95": one value sets a parameter, and several vary it

    @classmethod
    def of(cls, experiment: Experiment) -> "Request":
        """The nearest there is: a study, or a folder that grew unevenly, may have set-ups that no request gives."""
        setups = experiment.setups
        values = values_in((*setup.fixed, *setup.varied) for setup in setups)
        return cls(
            systems_of(experiment),
            [*experiment.bases],
            max(setup.runs for setup in setups),
            experiment.seed,
            setups[0].noise.overridden(dict.fromkeys(NOISES.keys() & values.keys(), 0)),
            next((setup.preset for setup in setups if setup.preset), None),
            "  ".join(f"{name}={','.join(map(spell, each))}" for name, each in values.items() if name != PRESET),
        )

    def planned(self, notify: Notify = lambda _: None) -> Experiment:
        given = read_vary(filter(None, re.split(r"[\s;]+(?=[\w-]+\s*=)", self.parameters.strip("; "))))
        settings = {name: values[0] for name, values in given.items() if len(values) == 1 and name not in OPTIONS}
        return plan(
            self.systems,
            [gym_tables(each) if isinstance(each, str) else each for each in self.mazes],
            self.runs,
            seed=self.seed,
            preset=self.preset,
            settings=settings,
            vary={name: values for name, values in given.items() if name not in settings},
            if_able=LEARNERS if LEARNERS.keys() <= {*self.systems} else (),
            notify=notify,
            **self.noise._asdict(),
        )

    def gives(self, experiment: Experiment) -> bool:
        """Whether it asks for just those runs."""
        try:
            return self.planned().has_runs_of(experiment)
        except InputError:
            return False

    def includes(self, other: "Request") -> bool:
        """Whether it differs at most by having more systems, mazes or runs."""
        is_larger = {*self.systems} >= {*other.systems} and {*self.mazes} >= {*other.mazes} and self.runs >= other.runs
        return is_larger and self._replace(systems=other.systems, mazes=other.mazes, runs=other.runs) == other


def read_systems(lists: Iterable[str]) -> list[str]:
    """From `A,B`; `all` stands for every system that learns."""
    names = [name for text in lists for name in _split(text)]
    return [system for name in names for system in (_every_learner() if name.casefold() == ALL else [name])]


def named_systems(lists: Iterable[str]) -> set[str]:
    """Those that are asked for by name, and so must take every task."""
    return {system_named(name).name for text in lists for name in _split(text) if name.casefold() != ALL}


def _every_learner() -> list[str]:
    return [system.name for system in in_family_order(LEARNERS.values())]


def read_mazes(lists: Iterable[str], options: MazeOptions = NO_OPTIONS, notify: Notify | None = None) -> list[Base]:
    """From `X,Y`, each a built-in name, a maze's or a run's file, or `gym:ID`; `benchmark` is the BEACS paper's."""
    mazes: list[Base] = []
    for text in lists:
        for name in [text] if os.path.isfile(text) else split_mazes(text):  # noqa: PTH113 (Path raises on a long name)
            if name.casefold() == "benchmark":
                mazes += (read_maze(builtin_maze(each), replace(options, wrap=None)).maze for each in benchmark_names())
            elif tables := chosen_tables(given := held_in(name), options):
                mazes.append(tables)
            else:
                mazes.append((reading := read_maze(cast(Maze | str, given), options)).maze)
                if notify and reading.words != OUR_NOTATION:
                    notify(f"{name}: {reading.words}")
    return mazes


def split_mazes(text: str) -> list[str]:
    """At the commas, but for those within the brackets of a Gymnasium task's arguments."""
    names: list[str] = []
    for part in _split(text):
        if names and is_gym_name(last := names[-1]) and sum(map(last.count, "[(")) > sum(map(last.count, "])")):
            names[-1] += f",{part}"
        else:
            names.append(part)
    return names


def read_vary(assignments: Iterable[str]) -> dict[str, list[str]]:
    """From `NAME=A,B`. Values given for one name in several places are joined."""
    varied: dict[str, list[str]] = {}
    for text in assignments:
        name, equals, values = text.partition("=")
        if not equals:
            raise InputError(f"Write a parameter's values as NAME=A,B, not '{text[:50]}'.")
        varied.setdefault(name.strip(), []).extend(_split(values))
    return varied


def _split(text: str) -> list[str]:
    if declaration_of(text):  # splitting would leave a plain name
        return [text]
    return [part.strip() for part in text.split(",") if part.strip()]
