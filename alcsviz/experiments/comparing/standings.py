"""The frozen policies' steps, compared within each task: a maze with its moves, senses and slip."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from math import comb
from statistics import fmean, median
from typing import NamedTuple

from alcs.explain.measure_table import is_lower_bound
from alcs.explain.measures import FROZEN
from alcs.knowledge.score import Score
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.registry import LEARNERS
from alcs.world.least_steps import LeastSteps, least_steps
from alcsviz.experiments.comparing import methods
from alcsviz.experiments.comparing.methods import Interval, RankTest, Values
from alcsviz.experiments.comparing.welch import is_comparable, rivals
from alcsviz.experiments.plan import OPTIONS, Setup
from alcsviz.experiments.results import Results
from alcsviz.experiments.work import Outcome
from alcsviz.formats.library import full_title

MOST_FOR_ALL_PAIRS = 10  # set-ups in a task; with more, only the best is tested against the others
_DECIMALS = 6  # steps that differ by less are tied


class Standing(NamedTuple):
    """One set-up's steps."""

    setup: Setup
    name: str
    steps: Values
    failing: tuple[bool, ...]  # by run, whether its steps are only a lower bound
    success: float | None  # the share of the median run's trials that reach food, if that was recorded
    median: float
    interval: Interval | None

    @property
    def is_bound(self) -> bool:
        """Whether the median is only a lower bound, as it is if a run in the better half is."""
        better = sorted(zip(self.steps, self.failing, strict=True))[: len(self.steps) // 2 + 1]
        return any(fails for _, fails in better)

    @property
    def fails(self) -> bool:
        return self.success is not None and Score(self.median, self.success, 0).fails


class Pair(NamedTuple):
    """In one task, `a` has the better place."""

    a: Standing
    b: Standing
    test: RankTest
    interval: Interval | None  # of `gap`
    p_holm: float = 1.0

    @property
    def gap(self) -> float:
        return self.b.median - self.a.median

    @property
    def winner(self) -> Standing | None:
        """The one whose runs are significantly shorter. Rarely, that is not the one with the lower median."""
        if self.p_holm >= methods.SIGNIFICANCE:
            return None
        return self.a if self.test.a12 > 0.5 else self.b


class TaskStandings(NamedTuple):
    title: str
    optimum: LeastSteps
    standings: list[Standing]  # the best first
    references: list[Standing]  # those that were given the map, and so do not compete
    pairs: list[Pair]  # those of the best come first, in the order of `standings`

    @property
    def leaders(self) -> list[Standing]:
        """The best, and any with the same median that it does not beat."""
        best = self.standings[0]
        return [best, *(each.b for each in self.pairs if each.a is best and not each.gap and not each.winner)]

    @property
    def deciding(self) -> Pair:
        """The best against the next that is not tied with it or, if all are, against the second."""
        best, *tied = (each.setup for each in self.leaders)
        return next((each for each in self.pairs if each.a.setup == best and each.b.setup not in tied), self.pairs[0])


class Standings(NamedTuple):
    tasks: list[TaskStandings]
    across: list[Pair]  # one system in two tasks that differ in a varied slip, moves or senses
    tests: int  # that Holm's correction allows for

    @property
    def pairs(self) -> list[Pair]:
        return [*(pair for task in self.tasks for pair in task.pairs), *self.across]

    @property
    def task_noun(self) -> str:
        mazes = {task.standings[0].setup.maze.name for task in self.tasks}
        return "maze" if len(mazes) == len(self.tasks) else "task"

    @property
    def noun(self) -> str:
        """For those that compete."""
        is_varied = any(
            len({each.setup.system for each in task.standings}) < len(task.standings) for task in self.tasks
        )
        return "set-up" if is_varied else "system"

    def has_too_few_runs(self, pair: Pair) -> bool:
        return not pair.winner and not methods.can_be_significant(len(pair.a.steps), len(pair.b.steps), self.tests)


def standings_of(results: Results) -> Standings:
    by_setup = {setup: _standing(setup, runs) for setup in results.experiment.setups if (runs := results.of(setup))}
    by_task: dict[tuple[Maze, float], list[Standing]] = defaultdict(list)
    for setup, standing in by_setup.items():
        by_task[setup.maze, setup.slip].append(standing)
    slips_differ = len({setup.slip for setup in results.experiment.setups}) > 1
    tasks = [
        _task(full_title(maze) + f", slip {slip:g}" * slips_differ, least_steps(world_of(maze, slip)), standings)
        for (maze, slip), standings in by_task.items()
    ]
    across = [
        _pair(by_setup[a], by_setup[b])
        for a, b in rivals(list(by_setup))
        if (a.maze, a.slip) != (b.maze, b.slip) and is_comparable(FROZEN.steps, a, b)
    ]
    # The best is chosen after seeing the runs, so every pair counts, tested or not.
    found = Standings(tasks, across, sum(comb(len(task.standings), 2) for task in tasks) + len(across))
    corrected = iter(methods.holm([pair.test.p for pair in found.pairs], found.tests))
    for pairs in (*(task.pairs for task in tasks), across):
        pairs[:] = [pair._replace(p_holm=next(corrected)) for pair in pairs]
    return found


def name_in_task(setup: Setup) -> str:
    """Its title, without what its task's title says."""
    own = tuple(each for each in setup.varied if each[0] not in OPTIONS)
    return setup.title if own == setup.varied else replace(setup, varied=own).title


def _standing(setup: Setup, runs: list[Outcome]) -> Standing:
    steps = tuple(round(float(run.measures[FROZEN.steps]), _DECIMALS) for run in runs)
    failing = tuple(is_lower_bound(FROZEN.steps, run.measures) for run in runs)
    ordered = sorted(runs, key=lambda run: run.measures[FROZEN.steps])
    shares = [ordered[middle].measures.get(FROZEN.success) for middle in ((len(runs) - 1) // 2, len(runs) // 2)]
    success = None if shares[0] is None or shares[1] is None else (shares[0] + shares[1]) / 2
    return Standing(setup, name_in_task(setup), steps, failing, success, median(steps), methods.median_interval(steps))


def _task(title: str, optimum: LeastSteps, standings: list[Standing]) -> TaskStandings:
    learnt = [each for each in standings if each.setup.system in LEARNERS]
    competing, references = standings, list[Standing]()
    if len(learnt) > 1:
        competing, references = learnt, [each for each in standings if each.setup.system not in LEARNERS]
    ranks = iter(methods.ranks_of([steps for each in competing for steps in each.steps]))
    mean_ranks = {each.setup: fmean([next(ranks) for _ in each.steps]) for each in competing}
    best, *others = ordered = sorted(competing, key=lambda each: (each.median, mean_ranks[each.setup]))
    pairs = combinations(ordered, 2) if len(ordered) <= MOST_FOR_ALL_PAIRS else ((best, each) for each in others)
    return TaskStandings(title, optimum, ordered, references, [_pair(a, b) for a, b in pairs])


def _pair(a: Standing, b: Standing) -> Pair:
    return Pair(a, b, methods.rank_test(a.steps, b.steps), methods.gap_interval(a.steps, b.steps))
