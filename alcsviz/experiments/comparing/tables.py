"""The comparisons as tables for people."""

from collections.abc import Sequence

from alcs.explain.measure_table import LOWER_BOUND
from alcs.explain.measures import MEASURES
from alcs.knowledge.score import NEGLIGIBLE
from alcs.maze.senses import Tile
from alcs.wording import counted, percent, short_listing
from alcs.world.least_steps import LeastSteps
from alcsviz.experiments.comparing.methods import FEWEST_FOR_INTERVAL, SIGNIFICANCE, Interval, range_confidence
from alcsviz.experiments.comparing.ranking import Ranking
from alcsviz.experiments.comparing.standings import MOST_FOR_ALL_PAIRS, Pair, Standing, Standings, TaskStandings
from alcsviz.experiments.comparing.welch import Welch
from alcsviz.experiments.findings import Table, figure

_NONE = "–"
_A12 = "A12 is the chance that a run of {} needs fewer steps than a run of {}: 0.5 is no effect, and 1 is always."
_PAIR_HEADER = "95% interval", "A12", "p", "Corrected p"


def verdict_table(standings: Standings) -> Table:
    rows = []
    for task in (task for task in standings.tasks if task.pairs):
        pair, leaders = task.deciding, [each.name for each in task.leaders]
        best = f"tie: {short_listing(leaders, most=3)}" if len(leaders) > 1 else pair.a.name
        second = (_NONE, _NONE) if pair.b.name in leaders else (pair.b.name, _with_failures(pair.b))
        figures = _with_failures(pair.a), second[1], _optimum(task.optimum)
        rows.append([task.title, best, second[0], _lead(pair), _verdict(task, standings), *figures])
    note = (
        "The figures are the median run's steps to food once learning has stopped, which is called its frozen policy. "
        "The lead is also given as a share of the next best's steps. It is significant if the Mann–Whitney test gives "
        f"p < {SIGNIFICANCE}{_after_holm(standings)}.{_pits_words(standings)}"
    )
    header = ["Maze", "Best", "Next best", "Lead", "Significant?", "Steps of the best", "Steps of the next", "Optimum"]
    return Table(
        f"The best {standings.noun} in each {standings.task_noun} (fewer steps are better)",
        header,
        rows,
        note + _bounds_words(rows, slice(5, 7), 7),
        labels=5,
    )


def ranking_table(ranking: Ranking, standings: Standings) -> Table:
    """Nothing for a single task, whose order the other tables give."""
    rows = [
        [str(place), name, f"{mean:.2f}", f"{firsts} of {ranking.tasks}", str(wins), str(losses)]
        for place, name, mean, firsts, wins, losses in ranking.places
        if ranking.tasks > 1
    ]
    task, noun = standings.task_noun, standings.noun
    note = (
        f"In each {task} the lowest median has rank 1, so a lower mean rank is better. A win or a loss is a "
        f"significant difference from one other {noun} in one {task}."
    )
    if left_out := len(standings.tasks) - ranking.tasks:
        note += f" It leaves out {counted(left_out, task)} in which some {noun} has no run."
    if ranking.p is not None:
        test = "The sign test" if len(ranking.places) == 2 else "Friedman's test"
        note += f" {test} of whether the {noun}s rank alike over the {task}s gives {_p_words(ranking.p)}."
    header = ["Place", "System", "Mean rank", "Lowest median in", "Wins", "Losses"]
    return Table("Overall ranking", header, rows, note + _cut_words(standings), labels=2)


def medians_table(standings: Standings) -> Table:
    rows = []
    for task in standings.tasks:
        against = {pair.b.setup: pair for pair in task.pairs if pair.a is task.standings[0]}
        for each in (*task.standings, *task.references):
            pair, success = against.get(each.setup), _NONE if each.success is None else percent(each.success)
            test = (f"{pair.test.a12:.2f}", _p(pair.p_holm)) if pair else (_NONE, _NONE)
            failing = _NONE if each.success is None else f"{sum(each.failing):,}"
            figures = (
                f"{len(each.steps):,}",
                failing,
                success,
                _median(each),
                _median_interval(each),
                _optimum(task.optimum),
            )
            rows.append([task.title, each.name, *figures, *test])
    header = ["Maze", "System", "Runs", "Runs that fail", "Reaches food", "Median steps", "95% interval", "Optimum"]
    note = f"Lower is better, and the best of each {standings.task_noun} comes first."
    note += (
        f" A run fails if over {NEGLIGIBLE:.1%} of its trials do, and the share that reaches food is the median run's."
    )
    note += _interval_words(standings) + _pits_words(standings)
    if any(task.pairs for task in standings.tasks):
        header += "A12 of the best", "Corrected p"
        note += f" The last two columns set the best against this row. {_A12.format('the best', 'this row')}"
    note += _bounds_words(rows, slice(5, 6), 7)
    return Table("Median steps of the frozen policy", header, [row[: len(header)] for row in rows], note, labels=2)


def across_table(standings: Standings) -> Table:
    rows = [
        [pair.a.setup.place, pair.a.setup.title, pair.b.setup.title, *_pair_cells(pair, standings)]
        for pair in standings.across
    ]
    return _pairs_table("What the slip, moves or senses change", rows, standings, brief=True)


def pairs_table(standings: Standings) -> Table:
    rows = [
        [task.title, pair.a.name, pair.b.name, *_pair_cells(pair, standings)]
        for task in standings.tasks
        for pair in task.pairs
    ]
    table = _pairs_table("Rank tests of each pair", rows, standings, brief=False)
    return table._replace(note=table.note + _cut_words(standings))


def welch_table(tests: Sequence[Welch], name: str, *, brief: bool = False) -> Table:
    rows = [
        [
            *(test.a.place, test.a.title, test.b.title, figure(test.mean_a), figure(test.mean_b)),
            *(_NONE if test.t is None else f"{test.t:,.2f}", _p(test.p), _p(test.p_holm)),
        ]
        for test in tests
        if test.measure == name
    ]
    note = (
        "The BEACS paper compares means by Welch's t-test, and does not correct p. One failing run can move a mean "
        "far, and a failed trial counts as the limit. welch.csv has this test for every measure."
    )
    header = ["Maze", "A", "B", "Mean of A", "Mean of B", "t", "p", "Corrected p"]
    return Table(f"Welch tests of “{MEASURES[name].label}”", header, rows, note, labels=3, brief=brief)


def _pairs_table(title: str, rows: list[list[str]], standings: Standings, *, brief: bool) -> Table:
    note = (
        "The gap is B's median steps less A's, so it is positive if A is better. The test is that of Mann and Whitney. "
        f"“Better” goes by p < {SIGNIFICANCE}{_after_holm(standings)}. {_A12.format('A', 'B')}"
    )
    return Table(title, ["Maze", "A", "B", "Better", "Gap", *_PAIR_HEADER], rows, note, labels=4, brief=brief)


def _pair_cells(pair: Pair, standings: Standings) -> list[str]:
    undecided = "too few runs" if standings.has_too_few_runs(pair) else "not clear"
    better = undecided if not pair.winner else "A" if pair.winner is pair.a else "B"
    test = f"{pair.test.a12:.2f}", _p(pair.test.p), _p(pair.p_holm)
    return [better, _signed(pair.gap), _interval(pair.interval), *test]


def _lead(pair: Pair) -> str:
    if not pair.gap:
        return "none"
    bound = "" if pair.a.is_bound == pair.b.is_bound else "at least " if pair.b.is_bound else "at most "
    return f"{bound}{_signed(pair.gap)} steps ({percent(pair.gap / pair.b.median)})"


def _verdict(task: TaskStandings, standings: Standings) -> str:
    """Where several are tied at the top, it speaks of the first."""
    pair, who = task.deciding, task.deciding.a.name if len(task.leaders) > 1 else "it"
    if pair.winner is pair.a:
        return f"yes{f' for {who}' * (len(task.leaders) > 1)}, {_p_words(pair.p_holm)}"
    if pair.winner:
        return f"no: most runs of {pair.b.name} are better, {_p_words(pair.p_holm)}"
    verdict = "too few runs" if standings.has_too_few_runs(pair) else f"no, {_p_words(pair.p_holm)}"
    beaten = [each.b.name for each in task.pairs if each.a is pair.a and each.winner is pair.a]
    return verdict + f"; {who} does beat {short_listing(beaten, most=2)}" * bool(beaten)


def _median(standing: Standing) -> str:
    return "≥ " * standing.is_bound + figure(standing.median)


def _with_failures(standing: Standing) -> str:
    """A median hides the few runs that fail, so those are counted."""
    if standing.fails:
        return f"{_median(standing)} ({percent(standing.success or 0)} arrive)"
    failing = standing.success is not None and sum(standing.failing)
    return _median(standing) + f" ({counted(failing, 'run')} {'fails' if failing == 1 else 'fail'})" * bool(failing)


def _optimum(optimum: LeastSteps) -> str:
    return "≥ " * (not optimum.is_exact) + figure(optimum.steps)


def _signed(gap: float) -> str:
    """A gap that is not zero never reads as zero."""
    text = f"{abs(gap):.1g}" if 1e-4 <= abs(gap) < 0.001 else "<0.0001" if 0 < abs(gap) < 1e-4 else figure(abs(gap))
    return "−" * (gap < 0) + text


def _interval(interval: Interval | None) -> str:
    return " to ".join(map(_signed, interval)) if interval else _NONE


def _median_interval(standing: Standing) -> str:
    steps = standing.steps
    if standing.interval or len(steps) == 1:
        return _interval(standing.interval)
    return f"{_interval((min(steps), max(steps)))} ({percent(range_confidence(len(steps)))} only)"


def _p(p: float) -> str:
    """With enough digits to show on which side of the level it lies."""
    if p < 0.001:
        return "< 0.001"
    texts = (f"{p:.{digits}g}" for digits in range(2, 18))
    return next(text for text in texts if (float(text) < SIGNIFICANCE) == (p < SIGNIFICANCE))


def _p_words(p: float) -> str:
    return f"p {'= ' * (p >= 0.001)}{_p(p)}"


def _after_holm(standings: Standings) -> str:
    return f", after Holm's correction for {standings.tests:,} comparisons" * (standings.tests > 1)


def _bounds_words(rows: list[list[str]], steps: slice, optimum: int) -> str:
    words = f" {LOWER_BOUND}" * any(text.startswith("≥") for row in rows for text in row[steps])
    if any(row[optimum].startswith("≥") for row in rows):
        words += " An optimum with ≥ is a bound that no agent can beat, and that may be out of reach."
    return words


def _pits_words(standings: Standings) -> str:
    has_pits = any(task.standings[0].setup.maze.has(Tile.PIT) for task in standings.tasks)
    return " A fall into a pit counts as the scoring limit, even in the optimum where it cannot be avoided." * has_pits


def _interval_words(standings: Standings) -> str:
    counts = {len(each.steps) for task in standings.tasks for each in task.standings} - {1}
    words = " The interval is the median's, by the bootstrap." * (max(counts, default=0) >= FEWEST_FOR_INTERVAL)
    if min(counts, default=FEWEST_FOR_INTERVAL) < FEWEST_FOR_INTERVAL:
        words += f" A 95% interval takes {FEWEST_FOR_INTERVAL} runs. Fewer give their range, with the chance that it "
        words += "holds the true median."
    return words


def _cut_words(standings: Standings) -> str:
    is_cut = any(len(task.standings) > MOST_FOR_ALL_PAIRS for task in standings.tasks)
    return f" Among more than {MOST_FOR_ALL_PAIRS} set-ups, only the best is tested against the others." * is_cut
