"""What an experiment's runs came to: a row for each, and statistics for each set-up."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from math import isclose
from typing import NamedTuple

from alcs.explain.measures import LIMITS, MEASURES, TRIALS_OF
from alcs.knowledge.run import Run
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcsviz.experiments.plan import PRESET, SLIP, Experiment, Job, Setup
from alcsviz.experiments.work import Failure, Outcome
from alcsviz.formats.library import stated_counts

COLUMNS = tuple(MEASURES)
SIGNIFICANCE = 0.05
_ROUNDING = 1e-6  # means that differ by a smaller share are equal


class Sample(NamedTuple):
    """One measure over a set-up's runs."""

    runs: int
    mean: float
    sd: float | None  # with n − 1; a single run has none


@dataclass(frozen=True)
class Results:
    experiment: Experiment
    outcomes: dict[Job, Outcome]
    failures: dict[Job, Failure]
    kept: dict[str, Run] = field(default_factory=dict)  # the whole runs that a study asked for, by its names

    def of(self, setup: Setup) -> list[Outcome]:
        return [self.outcomes[job] for job in self.experiment.jobs_of(setup) if job in self.outcomes]

    def samples(self) -> dict[Setup, dict[str, Sample]]:
        """For each set-up that has a finished run, the measures that all its runs have."""
        samples: dict[Setup, dict[str, Sample]] = defaultdict(dict)
        for setup in self.experiment.setups:
            outcomes = self.of(setup)
            for name in COLUMNS:
                if outcomes and all(name in each.measures for each in outcomes):
                    values = [each.measures[name] for each in outcomes]
                    sd = statistics.stdev(values) if len(values) > 1 else None
                    samples[setup][name] = Sample(len(values), float(statistics.mean(values)), sd)
        return dict(samples)


def means_of(samples: Mapping[str, Sample]) -> dict[str, float]:
    return {name: sample.mean for name, sample in samples.items()}


def system_title(setup: Setup) -> str:
    return system_named(setup.system).title_for(setup.parameters)


class SetupColumns:
    """The columns that say how a run was set up, so that `train` can repeat it."""

    def __init__(self, experiment: Experiment) -> None:
        self._names = sorted({name for setup in experiment.setups for name in setup.settings})
        self._counts = ("moves", "senses") if any(stated_counts(each.maze) for each in experiment.setups) else ()
        taken = (*COLUMNS, "seed", "runs")
        self.header = [
            SLIP.name,
            PRESET,
            *self._counts,
            *(f"set_{name}" if name in taken else name for name in self._names),
        ]

    def row(self, setup: Setup) -> list[object]:
        given = {name: x if type(x) in (int, float) else spell(x) for name, x in setup.settings.items()}
        return [
            setup.slip,
            setup.preset,
            *(getattr(setup.maze, name) for name in self._counts),
            *map(given.get, self._names),
        ]


class RunsTable:
    def __init__(self, experiment: Experiment) -> None:
        self._setup = SetupColumns(experiment)
        self.header = ["system", "maze", "seed", *self._setup.header, *COLUMNS, "title"]

    def row(self, job: Job, outcome: Outcome) -> list[object]:
        setup = job.setup
        measures = map(outcome.measures.get, COLUMNS)
        return [setup.system, setup.maze.name, job.seed, *self._setup.row(setup), *measures, system_title(setup)]

    def rows(self, results: Results) -> list[list[object]]:
        return [self.row(job, results.outcomes[job]) for job in results.experiment.jobs if job in results.outcomes]


class Welch(NamedTuple):
    """A two-sided test of whether two set-ups differ in a measure's mean."""

    a: Setup
    b: Setup
    measure: str
    mean_a: float
    mean_b: float
    t: float | None  # None where neither set-up's runs vary
    degrees_of_freedom: float | None
    p: float

    @property
    def significant(self) -> bool:
        return self.p < SIGNIFICANCE


def welch_tests(samples: dict[Setup, dict[str, Sample]]) -> list[Welch]:
    return [
        Welch(a, b, name, samples[a][name].mean, samples[b][name].mean, *_welch(samples[a][name], samples[b][name]))
        for a, b in _rivals(list(samples))
        for name in MEASURES
        if _is_comparable(name, a, b) and all(name in samples[each] and samples[each][name].runs > 1 for each in (a, b))
    ]


def _is_comparable(name: str, a: Setup, b: Setup) -> bool:
    """Under different limits, the system whose trials are cut sooner would seem the quicker."""
    if name in TRIALS_OF:
        return a.limits[TRIALS_OF[name].limit] == b.limits[TRIALS_OF[name].limit]
    return name not in LIMITS


def _welch(a: Sample, b: Sample) -> tuple[float | None, float | None, float]:
    from scipy.special import stdtr  # scipy.stats takes a second to load, and gives no degrees of freedom from means

    error_a, error_b = (a.sd or 0) ** 2 / a.runs, (b.sd or 0) ** 2 / b.runs
    are_equal = isclose(a.mean, b.mean, rel_tol=_ROUNDING)
    if not error_a + error_b or (are_equal and (error_a + error_b) ** 0.5 <= _ROUNDING * abs(a.mean)):
        return None, None, float(are_equal)
    t = (a.mean - b.mean) / (error_a + error_b) ** 0.5
    freedom = (error_a + error_b) ** 2 / (error_a**2 / (a.runs - 1) + error_b**2 / (b.runs - 1))
    return t, freedom, 2 * float(stdtr(freedom, -abs(t)))


def _rivals(setups: list[Setup]) -> Iterator[tuple[Setup, Setup]]:
    """On each maze: two systems wherever they agree on what is varied, and each varied value against the first."""
    mazes: dict[str, dict[str, list[Setup]]] = defaultdict(lambda: defaultdict(list))
    for setup in setups:
        mazes[setup.maze.name][setup.system].append(setup)
    for systems in mazes.values():
        for ours, theirs in combinations(systems.values(), 2):
            shared = sorted(dict(ours[0].varied).keys() & dict(theirs[0].varied).keys())
            alike = _grouped(theirs, shared)
            for values, group in _grouped(ours, shared).items():
                yield from ((a, b) for a in group for b in alike.get(values, ()))
        for own in systems.values():
            names = list(dict(own[0].varied))
            for name in names:
                for first, *others in _grouped(own, [other for other in names if other != name]).values():
                    yield from ((first, other) for other in others)


def _grouped(setups: list[Setup], names: list[str]) -> dict[tuple[object, ...], list[Setup]]:
    groups: dict[tuple[object, ...], list[Setup]] = defaultdict(list)
    for setup in setups:
        groups[tuple(map(dict(setup.varied).get, names))].append(setup)
    return groups
