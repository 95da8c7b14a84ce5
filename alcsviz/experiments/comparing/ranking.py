"""The order of the set-ups over all tasks."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from alcsviz.experiments.comparing import methods
from alcsviz.experiments.comparing.standings import Standings

FEWEST_FOR_FRIEDMAN = 5  # tasks; with fewer, its approximation is poor


class Place(NamedTuple):
    place: int  # equal mean ranks share one
    name: str
    mean_rank: float
    firsts: int  # tasks in which no other has a better median
    wins: int  # pairs in which it is significantly better
    losses: int


class Ranking(NamedTuple):
    places: list[Place]  # none if there is nothing to compare
    tasks: int  # in which every set-up has a run; only those count
    p: float | None  # of Friedman's test


def ranking_of(standings: Standings) -> Ranking:
    names = list(dict.fromkeys(each.name for task in standings.tasks for each in task.standings))
    tasks = [task for task in standings.tasks if len(task.standings) == len(names)]
    if len(names) < 2 or not tasks:
        return Ranking([], 0, None)
    by_name = [{each.name: each.median_cost for each in task.standings} for task in tasks]
    medians = [[row[name] for name in names] for row in by_name]
    means = [fmean(column) for column in zip(*map(methods.ranks_of, medians), strict=True)]
    firsts = Counter(each.name for task in tasks for each in task.standings if each.median == task.standings[0].median)
    decided = [(pair, winner) for task in tasks for pair in task.pairs if (winner := pair.winner)]
    wins = Counter(winner.name for _, winner in decided)
    losses = Counter((pair.b if winner is pair.a else pair.a).name for pair, winner in decided)
    shared: dict[float, int] = {}
    places = [
        Place(shared.setdefault(mean, number), name, mean, firsts[name], wins[name], losses[name])
        for number, (name, mean) in enumerate(sorted(zip(names, means, strict=True), key=lambda each: each[1]), 1)
    ]
    return Ranking(places, len(tasks), methods.friedman(medians) if len(tasks) >= FEWEST_FOR_FRIEDMAN else None)
