"""The comparisons as tables for people."""

from collections.abc import Sequence

from alcs.explain.measure_table import LOWER_BOUND, measure_label
from alcs.explain.measures import STEP_MEASURES
from alcs.knowledge.score import NEGLIGIBLE
from alcs.wording import counted, percent, short_listing
from alcsviz.diagrams.plots.wording import SAMPLED_MEANING, margin_text, sampled
from alcsviz.experiments.comparing.methods import FEWEST_FOR_INTERVAL, SIGNIFICANCE, Interval, range_confidence
from alcsviz.experiments.comparing.optimum import assumptions
from alcsviz.experiments.comparing.ranking import Ranking
from alcsviz.experiments.comparing.standings import MOST_FOR_ALL_PAIRS, Pair, Standing, Standings, TaskStandings
from alcsviz.experiments.comparing.welch import Welch
from alcsviz.experiments.criteria import BY_STEPS, Criterion
from alcsviz.experiments.findings import Table, figure
from alcsviz.experiments.plan import noun_of, terms_of

_NONE = "–"
_A12 = "A12 is the chance that a run of {} {} than a run of {}: 0.5 is no effect, and 1 is always."
_PAIR_HEADER = "95% interval", "A12", "p", "Corrected p"


def verdict_table(standings: Standings, criterion: Criterion = BY_STEPS) -> Table:
    """Here and below, `standings` holds only tasks with that criterion."""
    rows, noun, by_steps = [], criterion.noun, criterion == BY_STEPS
    for task in (task for task in standings.tasks if task.pairs):
        pair, leaders = task.deciding, [each.name for each in task.leaders]
        best = f"tie: {short_listing(leaders, most=3)}" if len(leaders) > 1 else pair.a.name
        second = (_NONE, _NONE) if pair.b.name in leaders else (pair.b.name, _with_failures(pair.b))
        figures = _with_failures(pair.a), second[1], _optimum(task)
        rows.append([task.title, best, second[0], _lead(pair), _verdict(task, standings), *figures])
    judged = f"steps to {standings.terms.goal}" if by_steps else "return, or expected sum of a trial's rewards,"
    note = (
        f"The figures are the median run's {judged} once learning has stopped, which is called its frozen policy. "
        + ("The lead is also given as a share of the next best's steps. It" if by_steps else "The lead")
        + f" is significant if the Mann–Whitney test gives p < {SIGNIFICANCE}{_after_holm(standings)}."
    )
    figures_header = (
        f"{noun.capitalize()} of the best",
        f"{noun.capitalize()} of the next",
        criterion.optimum.capitalize(),
    )
    return Table(
        f"The best {standings.noun} in each {standings.task_noun} ({criterion.rule})",
        [standings.task_header, "Best", "Next best", "Lead", "Significant?", *figures_header],
        rows,
        note + _pits_words(standings, criterion) + _figures_words(standings, criterion, rows, slice(5, 7), 7),
        labels=5,
    )


def ranking_table(ranking: Ranking, standings: Standings) -> Table:
    """Nothing for a single task, whose order the other tables give."""
    rows = [
        [str(place), name, f"{mean:.2f}", f"{firsts} of {ranking.tasks}", str(wins), str(losses)]
        for place, name, mean, firsts, wins, losses in ranking.places
        if ranking.tasks > 1
    ]
    task, noun, criteria = standings.task_noun, standings.noun, list(standings.by_criterion)
    top = criteria[0].top if len(criteria) == 1 else "best"
    note = (
        f"In each {task} the {top} median has rank 1, so a lower mean rank is better. A win or a loss is a "
        f"significant difference from one other {noun} in one {task}."
    )
    if left_out := len(standings.tasks) - ranking.tasks:
        note += f" It leaves out {counted(left_out, task)} in which some {noun} has no run."
    if ranking.p is not None:
        test = "The sign test" if len(ranking.places) == 2 else "Friedman's test"
        note += f" {test} of whether the {noun}s rank alike over the {task}s gives {_p_words(ranking.p)}."
    header = ["Place", "System", "Mean rank", f"{top.capitalize()} median in", "Wins", "Losses"]
    return Table("Overall ranking", header, rows, note + _cut_words(standings), labels=2)


def medians_table(standings: Standings, criterion: Criterion = BY_STEPS) -> Table:
    rows, goal, by_steps = [], standings.terms.goal, criterion == BY_STEPS
    for task in standings.tasks:
        against = {pair.b.setup: pair for pair in task.pairs if pair.a is task.standings[0]}
        for each in (*task.standings, *task.references):
            pair, success = against.get(each.setup), _NONE if each.success is None else percent(each.success)
            test = (f"{pair.test.a12:.2f}", _p(pair.p_holm)) if pair else (_NONE, _NONE)
            failing = [_NONE if each.success is None else f"{sum(each.failing):,}"] * by_steps
            figures = (
                success + sampled(each.success_margin, is_share=True),
                _median(each),
                _median_interval(each),
                _optimum(task),
            )
            rows.append([task.title, each.name, f"{len(each.values):,}", *failing, *figures, *test])
    header = [standings.task_header, "System", "Runs", *["Runs that fail"] * by_steps, f"Reaches {goal}"]
    header += f"Median {criterion.noun}", "95% interval", criterion.optimum.capitalize()
    note = f"{'Lower' if by_steps else 'Higher'} is better, and the best of each {standings.task_noun} comes first."
    note += f" A run fails if over {NEGLIGIBLE:.1%} of its trials do, and the" if by_steps else " The"
    note += f" share that reaches {goal} is the median run's."
    note += _interval_words(standings) + _pits_words(standings, criterion)
    if any(task.pairs for task in standings.tasks):
        header += "A12 of the best", "Corrected p"
        note += " The last two columns set the best against this row. "
        note += _A12.format("the best", criterion.beats, "this row")
    note += _figures_words(standings, criterion, rows, slice(4 + by_steps, 5 + by_steps), 6 + by_steps)
    title = f"Median {criterion.noun} of the frozen policy"
    return Table(title, header, [row[: len(header)] for row in rows], note, labels=2)


def across_table(standings: Standings, criterion: Criterion = BY_STEPS) -> Table:
    rows = [
        [pair.a.setup.place, pair.a.setup.title, pair.b.setup.title, *_pair_cells(pair, standings)]
        for pair in standings.across
    ]
    cause = standings.across_words
    title = f"What the {cause} {'change' if ' or ' in cause else 'changes'}"
    return _pairs_table(title, rows, standings, criterion, brief=True)


def pairs_table(standings: Standings, criterion: Criterion = BY_STEPS) -> Table:
    rows = [
        [task.title, pair.a.name, pair.b.name, *_pair_cells(pair, standings)]
        for task in standings.tasks
        for pair in task.pairs
    ]
    table = _pairs_table("Rank tests of each pair", rows, standings, criterion, brief=False)
    return table._replace(note=table.note + _cut_words(standings))


def welch_table(tests: Sequence[Welch], name: str, *, brief: bool = False) -> Table:
    tests = [test for test in tests if test.measure == name]
    rows = [
        [
            *(test.a.place, test.a.title, test.b.title),
            *(figure(test.mean_a) + sampled(test.margin_a), figure(test.mean_b) + sampled(test.margin_b)),
            *(_NONE if test.t is None else f"{test.t:,.2f}", _p(test.p), _p(test.p_holm)),
        ]
        for test in tests
    ]
    note = (
        "The BEACS paper compares means by Welch's t-test, and does not correct p. One failing run can move a mean "
        f"far{', and a failed trial counts as the limit' * (name in STEP_MEASURES)}. "
        "welch.csv has this test for every measure."
    ) + f" {SAMPLED_MEANING}" * any(test.margin_a or test.margin_b for test in tests)
    setups = [test.a for test in tests]
    header = [noun_of(setups).capitalize(), "A", "B", "Mean of A", "Mean of B", "t", "p", "Corrected p"]
    return Table(f"Welch tests of “{measure_label(name, terms_of(setups))}”", header, rows, note, labels=3, brief=brief)


def _pairs_table(
    title: str, rows: list[list[str]], standings: Standings, criterion: Criterion, *, brief: bool
) -> Table:
    gap = "B's median steps less A's" if criterion == BY_STEPS else "A's median return less B's"
    note = (
        f"The gap is {gap}, so it is positive if A is better. The test is that of Mann and Whitney. "
        f"“Better” goes by p < {SIGNIFICANCE}{_after_holm(standings)}. {_A12.format('A', criterion.beats, 'B')}"
    )
    header = [standings.task_header, "A", "B", "Better", "Gap", *_PAIR_HEADER]
    return Table(title + " (return)" * (criterion != BY_STEPS), header, rows, note, labels=4, brief=brief)


def _pair_cells(pair: Pair, standings: Standings) -> list[str]:
    undecided = "too few runs" if standings.has_too_few_runs(pair) else "not clear"
    better = undecided if not pair.winner else "A" if pair.winner is pair.a else "B"
    test = f"{pair.test.a12:.2f}", _p(pair.test.p), _p(pair.p_holm)
    return [better, _signed(pair.gap), _interval(pair.interval), *test]


def _lead(pair: Pair) -> str:
    if not pair.gap:
        return "none"
    if pair.a.setup.criterion != BY_STEPS:
        return _signed(pair.gap)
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
    return "≥ " * standing.is_bound + figure(standing.median) + sampled(standing.margin)


def _with_failures(standing: Standing) -> str:
    """A median hides the few runs that fail, so those are counted."""
    if standing.fails:
        margin = f" ± {margin_text(standing.success_margin, is_share=True)}" * bool(standing.success_margin)
        return f"{_median(standing)} ({percent(standing.success or 0)}{margin} arrive)"
    failing = standing.success is not None and sum(standing.failing)
    return _median(standing) + f" ({counted(failing, 'run')} {'fails' if failing == 1 else 'fail'})" * bool(failing)


def _optimum(task: TaskStandings) -> str:
    return f"{task.setup.criterion.bound} " * (not task.optimum.is_exact) + figure(task.optimum.value)


def _signed(gap: float) -> str:
    """A gap that is not zero never reads as zero."""
    text = f"{abs(gap):.1g}" if 1e-4 <= abs(gap) < 0.001 else "<0.0001" if 0 < abs(gap) < 1e-4 else figure(abs(gap))
    return "−" * (gap < 0) + text


def _interval(interval: Interval | None) -> str:
    return " to ".join(map(_signed, interval)) if interval else _NONE


def _median_interval(standing: Standing) -> str:
    values = standing.values
    if standing.interval or len(values) == 1:
        return _interval(standing.interval)
    return f"{_interval((min(values), max(values)))} ({percent(range_confidence(len(values)))} only)"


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


def _figures_words(standings: Standings, criterion: Criterion, rows: list[list[str]], own: slice, optimum: int) -> str:
    words = f" {LOWER_BOUND}" * any(text.startswith("≥") for row in rows for text in row[own])
    words += f" {SAMPLED_MEANING}" * any(each.margin for task in standings.tasks for each in task.standings)
    if any(row[optimum].startswith(criterion.bound) for row in rows):
        words += f" {'An' if criterion == BY_STEPS else 'A'} {criterion.optimum} with {criterion.bound} is a bound "
        words += "that no agent can beat, and that may be out of reach."
    return words + assumptions(criterion, (task.setup for task in standings.tasks))


def _pits_words(standings: Standings, criterion: Criterion) -> str:
    if criterion != BY_STEPS or not (setups := [task.setup for task in standings.tasks if task.setup.can_end_badly]):
        return ""
    pit = terms_of(setups).pit
    fall = f"A fall into a {pit}" if pit else "A trial that ends badly"
    return f" {fall} counts as the scoring limit, even in the optimum where it cannot be avoided."


def _interval_words(standings: Standings) -> str:
    counts = {len(each.values) for task in standings.tasks for each in task.standings} - {1}
    words = " The interval is the median's, by the bootstrap." * (max(counts, default=0) >= FEWEST_FOR_INTERVAL)
    if min(counts, default=FEWEST_FOR_INTERVAL) < FEWEST_FOR_INTERVAL:
        words += f" A 95% interval takes {FEWEST_FOR_INTERVAL} runs. Fewer give their range, with the chance that it "
        words += "holds the true median."
    return words


def _cut_words(standings: Standings) -> str:
    is_cut = any(len(task.standings) > MOST_FOR_ALL_PAIRS for task in standings.tasks)
    return f" Among more than {MOST_FOR_ALL_PAIRS} set-ups, only the best is tested against the others." * is_cut
