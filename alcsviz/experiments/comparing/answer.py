"""The comparisons in a few sentences."""

from collections import defaultdict

from alcs.wording import counted, listing, short_listing
from alcsviz.experiments.comparing.methods import fewest_runs
from alcsviz.experiments.comparing.ranking import Ranking
from alcsviz.experiments.comparing.standings import Standings, TaskStandings
from alcsviz.experiments.criteria import BY_STEPS
from alcsviz.experiments.plan import terms_of

_MOST_NAMED = 3
_NEAR_OPTIMUM = 0.05  # as a share of it


def answer(standings: Standings, ranking: Ranking) -> list[str]:
    return [*_significance(standings), *_leaders(standings, ranking), *_failures(standings)]


def _leaders(standings: Standings, ranking: Ranking) -> list[str]:
    if not (first := [place.name for place in ranking.places if place.place == 1]):
        return []
    if len(standings.tasks) == 1 and _has_winner(standings.tasks[0]):
        return []
    where = "overall" + f", in the {ranking.tasks} {standings.task_noun}s where all have run" * (
        ranking.tasks < len(standings.tasks)
    )
    if ranking.tasks == 1:
        where = "in " + next(task.title for task in standings.tasks if len(task.standings) == len(ranking.places))
    verb = "ranks first" if len(first) == 1 else "share first place"
    judged = (
        f"steps to {part.terms.goal}" if criterion == BY_STEPS else criterion.noun
        for criterion, part in standings.by_criterion.items()
    )
    return [
        f"Going only by the median {listing(judged, 'or')}, {short_listing(first, most=_MOST_NAMED)} {verb} {where}."
    ]


def _significance(standings: Standings) -> list[str]:
    pairs, tasks, noun = standings.pairs, [task for task in standings.tasks if task.pairs], standings.noun
    if not pairs:
        return []
    if all(map(standings.has_too_few_runs, pairs)):
        runs = fewest_runs(standings.tests)
        return [f"The runs are too few for any difference to be significant: that takes at least {runs} of each."]
    if not tasks:
        differing = f"{sum(pair.winner is not None for pair in pairs):,} of {counted(len(pairs), 'comparison')}"
        cause, nouns = standings.across_words, listing((each.noun for each in standings.by_criterion), "or")
        verb = "make" if " or " in cause else "makes"
        return [f"The {cause} {verb} a significant difference to the {nouns} in {differing}."]
    won: dict[str, list[str]] = defaultdict(list)
    for task in filter(_has_winner, tasks):
        won[task.standings[0].name].append(task.title)
    others = "the other" if all(len(task.standings) == 2 for task in tasks) else "all the others"
    if len(standings.tasks) == 1:
        return [f"In {tasks[0].title}, {next(iter(won), f'no {noun}')} is significantly better than {others}."]
    if not won:
        return [f"In no {standings.task_noun} is one {noun} significantly better than {others}."]
    most_first = sorted(won.items(), key=lambda each: -len(each[1]))
    winners = "; ".join(f"{name} in {short_listing(titles, most=_MOST_NAMED)}" for name, titles in most_first)
    share = f"{sum(map(len, won.values()))} of {counted(len(tasks), standings.task_noun)}"
    return [f"In {share}, one {noun} is significantly better than {others}: {winners}."]


def _has_winner(task: TaskStandings) -> bool:
    best = task.standings[0]
    return all(pair.winner is best for pair in task.pairs if pair.a is best)


def _failures(standings: Standings) -> list[str]:
    """Near the optimum, failures are those that no agent could avoid."""
    unsolved = [task for task in standings.tasks if task.standings[0].fails and not _is_near_optimum(task)]
    if not unsolved:
        return []
    titles = short_listing([task.title for task in unsolved], most=_MOST_NAMED)
    goal = terms_of(task.setup for task in unsolved).goal
    return [f"In {titles}, even the best {standings.noun} does not always reach {goal}."]


def _is_near_optimum(task: TaskStandings) -> bool:
    optimum = task.optimum.value
    return task.standings[0].median_cost - task.setup.criterion.sign * optimum <= _NEAR_OPTIMUM * abs(optimum)
