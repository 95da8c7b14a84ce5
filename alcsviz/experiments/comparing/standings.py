"""The frozen policies' steps or return, compared within each task: a maze or tables, with the noise."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from math import comb, isnan, nan
from statistics import fmean, median
from typing import NamedTuple

from alcs.explain.measure_table import is_lower_bound
from alcs.explain.measures import FROZEN, MARGINS
from alcs.knowledge.score import Score
from alcs.systems.registry import system_named
from alcs.task.task import Base
from alcs.wording import listing
from alcs.world.noise import Noise
from alcs.world.terms import Terms
from alcsviz.diagrams.plots.wording import differing_noise, noise_words
from alcsviz.experiments.comparing import methods
from alcsviz.experiments.comparing.methods import Interval, RankTest, Values
from alcsviz.experiments.comparing.optimum import Optimum, optimum_of
from alcsviz.experiments.comparing.welch import is_comparable, rivals
from alcsviz.experiments.criteria import Criterion
from alcsviz.experiments.plan import COUNTS, NOISES, OPTIONS, Experiment, Setup, noun_of, terms_of
from alcsviz.experiments.results import Results
from alcsviz.experiments.tasks import title_of
from alcsviz.experiments.work import Outcome

MOST_FOR_ALL_PAIRS = 10  # set-ups in a task; with more, only the best is tested against the others
_DECIMALS = 6  # figures that differ by less are tied


class Standing(NamedTuple):
    """One set-up's steps or return."""

    setup: Setup
    name: str
    values: Values  # by run, as are the next two
    failing: tuple[bool, ...]  # whether it is only a lower bound, as steps are if trials fail
    margins: Values  # half the width of its 95% interval, or 0 if it is exact
    success: float | None  # the share of the median run's trials that arrive, if that was recorded
    success_margin: float
    median: float
    interval: Interval | None

    @property
    def costs(self) -> Values:
        """The values, turned so that lower is better."""
        return tuple(self.setup.criterion.sign * value for value in self.values)

    @property
    def median_cost(self) -> float:
        return self.setup.criterion.sign * self.median

    @property
    def margin(self) -> float:
        """The median run's."""
        return _of_the_middle(self.values, self.margins)

    @property
    def is_bound(self) -> bool:
        """Whether the median is only a lower bound, as it is if a run in the better half is."""
        better = sorted(zip(self.values, self.failing, strict=True))[: len(self.values) // 2 + 1]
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
        """Positive if `a` is better."""
        return self.b.median_cost - self.a.median_cost

    @property
    def winner(self) -> Standing | None:
        """The one whose runs are significantly better. Rarely, that is not the one with the better median."""
        if self.p_holm >= methods.SIGNIFICANCE:
            return None
        return self.a if self.test.a12 > 0.5 else self.b


class TaskStandings(NamedTuple):
    title: str
    optimum: Optimum
    standings: list[Standing]  # the best first
    references: list[Standing]  # those that were given the map, and so do not compete
    pairs: list[Pair]  # those of the best come first, in the order of `standings`

    @property
    def setup(self) -> Setup:
        """One of them, for all that they share."""
        return self.standings[0].setup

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
    across: list[Pair]  # one system in two tasks that differ in a varied kind of noise, moves or senses
    tests: int  # that Holm's correction allows for

    @property
    def pairs(self) -> list[Pair]:
        return [*(pair for task in self.tasks for pair in task.pairs), *self.across]

    @property
    def task_noun(self) -> str:
        setups = [task.setup for task in self.tasks]
        return noun_of(setups) if len({setup.base.name for setup in setups}) == len(setups) else "task"

    @property
    def task_header(self) -> str:
        return noun_of(task.setup for task in self.tasks).capitalize()

    @property
    def terms(self) -> Terms:
        return terms_of(task.setup for task in self.tasks)

    @property
    def by_criterion(self) -> dict[Criterion, "Standings"]:
        """Steps and returns share no table."""
        return {
            criterion: self._replace(
                tasks=[task for task in self.tasks if task.setup.criterion == criterion],
                across=[pair for pair in self.across if pair.a.setup.criterion == criterion],
            )
            for criterion in dict.fromkeys(task.setup.criterion for task in self.tasks)
        }

    @property
    def across_words(self) -> str:
        """What the pairs in `across` differ in."""
        names = {name for pair in self.across for name, _ in {*pair.a.setup.varied} ^ {*pair.b.setup.varied}}
        noise = "noise" if names & NOISES.keys() - {"slip"} else "slip"
        is_plain = noise == "slip" and self.task_header == "Maze"
        return listing([noise, *COUNTS], "or") if is_plain or names & COUNTS.keys() else noise

    @property
    def noun(self) -> str:
        """For those that compete."""
        is_varied = any(
            len({each.setup.system for each in task.standings}) < len(task.standings) for task in self.tasks
        )
        return "set-up" if is_varied else "system"

    def has_too_few_runs(self, pair: Pair) -> bool:
        return not pair.winner and not methods.can_be_significant(len(pair.a.values), len(pair.b.values), self.tests)


def standings_of(results: Results) -> Standings:
    by_setup = {setup: _standing(setup, runs) for setup in results.experiment.setups if (runs := results.of(setup))}
    by_task: dict[tuple[Base, Noise], list[Standing]] = defaultdict(list)
    for setup, standing in by_setup.items():
        by_task[setup.base, setup.noise].append(standing)
    titles = task_titles(results.experiment)
    tasks = [_task(titles[task], standings) for task, standings in by_task.items()]
    across = [
        _pair(by_setup[a], by_setup[b])
        for a, b in rivals(list(by_setup))
        if (a.base, a.noise) != (b.base, b.noise) and is_comparable(FROZEN.steps, a, b)
    ]
    # The best is chosen after seeing the runs, so every pair counts, tested or not.
    found = Standings(tasks, across, sum(comb(len(task.standings), 2) for task in tasks) + len(across))
    corrected = iter(methods.holm([pair.test.p for pair in found.pairs], found.tests))
    for pairs in (*(task.pairs for task in tasks), across):
        pairs[:] = [pair._replace(p_holm=next(corrected)) for pair in pairs]
    return found


def task_titles(experiment: Experiment) -> dict[tuple[Base, Noise], str]:
    """With each kind of noise in which the tasks differ."""
    kinds = differing_noise(setup.noise for setup in experiment.setups)
    tasks = dict.fromkeys((setup.base, setup.noise) for setup in experiment.setups)
    return {(base, noise): ", ".join([title_of(base), *noise_words(noise, kinds)]) for base, noise in tasks}


def name_in_task(setup: Setup) -> str:
    """Its title, without what its task's title says."""
    own = tuple(each for each in setup.varied if each[0] not in OPTIONS)
    return setup.title if own == setup.varied else replace(setup, varied=own).title


def _standing(setup: Setup, runs: list[Outcome]) -> Standing:
    criterion = setup.criterion
    values = tuple(round(float(run.measures[criterion.measure]), _DECIMALS) for run in runs)
    failing = tuple(is_lower_bound(criterion.measure, run.measures) for run in runs)
    margins = tuple(criterion.margin(run.measures) for run in runs)
    success = _of_the_middle(values, tuple(run.measures.get(FROZEN.success, nan) for run in runs))
    margin = _of_the_middle(values, tuple(run.measures.get(MARGINS[FROZEN.success], 0) for run in runs))
    figures = None if isnan(success) else success, margin, median(values), methods.median_interval(values)
    return Standing(setup, name_in_task(setup), values, failing, margins, *figures)


def _of_the_middle(values: Values, others: Values) -> float:
    """Another figure of the run with the median value, or the mean of those of the two in the middle."""
    order = sorted(range(len(values)), key=values.__getitem__)
    return (others[order[(len(order) - 1) // 2]] + others[order[len(order) // 2]]) / 2


def _task(title: str, standings: list[Standing]) -> TaskStandings:
    learnt = [each for each in standings if system_named(each.setup.system).learns]
    competing, references = standings, list[Standing]()
    if len(learnt) > 1:
        competing, references = learnt, [each for each in standings if not system_named(each.setup.system).learns]
    ranks = iter(methods.ranks_of([cost for each in competing for cost in each.costs]))
    mean_ranks = {each.setup: fmean([next(ranks) for _ in each.values]) for each in competing}
    best, *others = ordered = sorted(competing, key=lambda each: (each.median_cost, mean_ranks[each.setup]))
    pairs = combinations(ordered, 2) if len(ordered) <= MOST_FOR_ALL_PAIRS else ((best, each) for each in others)
    return TaskStandings(title, optimum_of(best.setup), ordered, references, [_pair(a, b) for a, b in pairs])


def _pair(a: Standing, b: Standing) -> Pair:
    return Pair(a, b, methods.rank_test(a.costs, b.costs), methods.gap_interval(a.costs, b.costs))
