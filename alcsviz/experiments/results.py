"""What an experiment's runs came to: a row for each, and statistics for each set-up."""

import statistics
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from alcs.explain.measures import MARGINS, MEASURES
from alcs.knowledge.run import Run
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcsviz.experiments.plan import COUNTS, PRESET, Experiment, Job, Setup
from alcsviz.experiments.tasks import mazes_among, noise_values
from alcsviz.experiments.work import Failure, Outcome
from alcsviz.formats.library import stated_counts

COLUMNS = tuple(MEASURES)
_TAKEN = {"seed", "runs", "environment_steps", *(x + end for x in COLUMNS for end in ("", "_mean", "_sd", "_median"))}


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
        """For each set-up with a finished run, the measures that all its runs have. An exact run's margins are 0."""
        samples: dict[Setup, dict[str, Sample]] = defaultdict(dict)
        for setup in self.experiment.setups:
            outcomes = self.of(setup)
            for name in COLUMNS:
                having = sum(name in each.measures for each in outcomes)
                if having and (having == len(outcomes) or name in MARGINS.values()):
                    values = [each.measures.get(name, 0.0) for each in outcomes]
                    sd = statistics.stdev(values) if len(values) > 1 else None
                    samples[setup][name] = Sample(len(values), float(statistics.mean(values)), sd)
        return dict(samples)


def means_of(samples: Mapping[str, Sample]) -> dict[str, float]:
    return {name: sample.mean for name, sample in samples.items() if name not in MARGINS.values()}


def margin_of(name: str, samples: Mapping[str, Sample]) -> float:
    """The mean of the runs' margins, which is no less than that of their mean; 0 if the measure is exact."""
    return samples[MARGINS[name]].mean if MARGINS.get(name) in samples else 0.0


def system_title(setup: Setup) -> str:
    return system_named(setup.system).title_for(setup.parameters)


class SetupColumns:
    """The columns that say how a run was set up, so that `train` can repeat it."""

    def __init__(self, experiment: Experiment) -> None:
        self._names = sorted({name for setup in experiment.setups for name in setup.settings})
        mazes = mazes_among(setup.base for setup in experiment.setups)
        self._counts = tuple(COUNTS) if any(map(stated_counts, mazes)) else ()
        self._noises = list(dict.fromkeys(["slip", *noise_values(setup.noise for setup in experiment.setups)]))
        self.header = [*self._noises, PRESET, *self._counts, *map(self._column, self._names)]

    def _column(self, parameter: str) -> str:
        """A parameter that is named like another column gets a prefix."""
        column = parameter
        while column in _TAKEN or (column != parameter and column in self._names):
            column = f"set_{column}"
        return column

    def row(self, setup: Setup) -> list[object]:
        given = {name: x if type(x) in (int, float) else spell(x) for name, x in setup.settings.items()}
        return [
            *(getattr(setup.noise, name) for name in self._noises),
            setup.preset,
            *map(setup.base.counts.get, self._counts),
            *map(given.get, self._names),
        ]


class RunsTable:
    def __init__(self, experiment: Experiment) -> None:
        self._setup = SetupColumns(experiment)
        self.header = ["system", "maze", "seed", *self._setup.header, *COLUMNS, "title"]

    def row(self, job: Job, outcome: Outcome) -> list[object]:
        setup = job.setup
        measures = map(outcome.measures.get, COLUMNS)
        return [setup.system, setup.base.name, job.seed, *self._setup.row(setup), *measures, system_title(setup)]

    def rows(self, results: Results) -> list[list[object]]:
        return [self.row(job, results.outcomes[job]) for job in results.experiment.jobs if job in results.outcomes]
