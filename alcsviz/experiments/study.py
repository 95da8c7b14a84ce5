"""What is made of an experiment's runs, and what a paper's study asks of the experiment."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.experiments.findings import Findings
from alcsviz.experiments.plan import Experiment, Job
from alcsviz.experiments.results import Results
from alcsviz.experiments.summary import summarise
from alcsviz.experiments.work import Further


class Design(Protocol):
    """A study's set-ups on any mazes. Without a number of runs, they have the study's own."""

    def __call__(self, runs: int | None, seed: int, *, mazes: Iterable[Maze]) -> Experiment: ...


def _no_runs(_: Results) -> Mapping[str, Job]:
    return {}


class Study(NamedTuple):
    summary: Callable[[Results], Findings]
    further: Further | None = None
    keep: Callable[[Results], Mapping[str, Job]] = _no_runs  # names the runs that the summary needs whole
    name: str = ""  # as `reproduce` takes it, and as the folder records it
    designs: tuple[Design, ...] = ()

    def design_of(self, experiment: Experiment) -> Design | None:
        """The one that gives just these set-ups, whatever their numbers of runs."""
        for design in self.designs:
            with suppress(InputError):  # one of its systems cannot take one of the mazes
                if _shape(design(1, experiment.seed, mazes=experiment.mazes)) == _shape(experiment):
                    return design
        return None


ANY_STUDY = Study(summarise)


def _shape(experiment: Experiment) -> dict[str, object]:
    return {setup.name: (setup.noise, setup.preset, setup.parameters) for setup in experiment.setups}
