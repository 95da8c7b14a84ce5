"""The comparisons as tables for programs."""

from collections.abc import Sequence

from alcsviz.experiments.comparing.optimum import assumptions
from alcsviz.experiments.comparing.ranking import Place, Ranking
from alcsviz.experiments.comparing.standings import Pair, Standings
from alcsviz.experiments.comparing.welch import Welch
from alcsviz.experiments.findings import CsvTable

_PAIR = (
    *("a", "b", "runs_a", "runs_b", "median_a", "median_a_low", "median_a_high"),
    *("median_b", "median_b_low", "median_b_high", "gap", "gap_low", "gap_high", "a12", "u", "p", "p_holm", "better"),
)
_JUDGED = "measure", "median_a_margin", "median_b_margin"


def welch_csv(tests: Sequence[Welch]) -> CsvTable:
    rows = [[test.a.base.name, test.a.label, test.b.label, *test[2:]] for test in tests]
    return CsvTable("welch", ["maze", *Welch._fields], rows)


def standings_csvs(standings: Standings, ranking: Ranking) -> list[CsvTable]:
    verdicts = [
        [
            *(*_row(task.deciding), *task.optimum, "; ".join(each.setup.label for each in task.leaders[1:]) or None),
            *(*_judged(task.deciding), assumptions(task.setup.criterion, [task.setup]).strip() or None),
        ]
        for task in standings.tasks
        if task.pairs
    ]
    return [
        CsvTable(
            "verdicts",
            ["maze", *_PAIR, "optimum", "optimum_is_exact", "tied_with_a", *_JUDGED, "optimum_assumes"],
            verdicts,
        ),
        CsvTable("comparisons", ["maze", *_PAIR, *_JUDGED], [[*_row(x), *_judged(x)] for x in standings.pairs]),
        CsvTable("ranking", Place._fields, ranking.places),
    ]


def _judged(pair: Pair) -> list[object]:
    return [pair.a.setup.criterion.measure, pair.a.margin or None, pair.b.margin or None]


def _row(pair: Pair) -> list[object]:
    a, b, none = pair.a, pair.b, (None, None)
    return [
        *(a.setup.base.name, a.setup.label, b.setup.label, len(a.values), len(b.values)),
        *(a.median, *(a.interval or none), b.median, *(b.interval or none), pair.gap, *(pair.interval or none)),
        *(pair.test.a12, pair.test.u, pair.test.p, pair.p_holm, pair.winner and pair.winner.setup.label),
    ]
