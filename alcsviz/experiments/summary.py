"""The summary of any experiment: which set-up did best, then the means, the tests and the plots."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from alcs.explain.measure_table import LOWER_BOUND, READING_ORDER, measure_label
from alcs.explain.measures import FROZEN, MARGINS, RETURN
from alcs.maze.senses import HEADING
from alcs.release import RELEASE
from alcs.systems.registry import system_named
from alcs.wording import listing, short_listing
from alcsviz.diagrams.plots.wording import SAMPLED_MEANING
from alcsviz.experiments.charts import RUNS_PLOT, learning_plot, measure_plots, runs_plot
from alcsviz.experiments.comparing import tables
from alcsviz.experiments.comparing.answer import answer
from alcsviz.experiments.comparing.ranking import ranking_of
from alcsviz.experiments.comparing.records import standings_csvs, welch_csv
from alcsviz.experiments.comparing.standings import standings_of
from alcsviz.experiments.comparing.welch import Welch, welch_tests
from alcsviz.experiments.criteria import BY_RETURN, BY_STEPS
from alcsviz.experiments.findings import CsvTable, Findings, Table, cell, runs_words
from alcsviz.experiments.leaving_out import left_out_of, left_out_words
from alcsviz.experiments.outputs import FAILURES, PUBLISHED_TEX, SUMMARY_TEX
from alcsviz.experiments.plan import Setup, noun_of, terms_of
from alcsviz.experiments.repeating import design_words, repeat_of
from alcsviz.experiments.results import COLUMNS, Results, Sample, SetupColumns, system_title
from alcsviz.experiments.score_curves import with_score_curves
from alcsviz.experiments.tasks import mazes_among

_FOR_A_PAPER = (RETURN, FROZEN.success, FROZEN.steps, "population", "knowledge")
_BRIEF = (*_FOR_A_PAPER, "seconds")
_ALL = tuple(name for name in dict.fromkeys((RETURN, *READING_ORDER)) if name not in MARGINS.values())


def summarise(results: Results) -> Findings:
    samples, standings = results.samples(), standings_of(results)
    tests, ranking = welch_tests(samples), ranking_of(standings)
    parts = standings.by_criterion.items()
    shown = [
        *(tables.verdict_table(part, criterion) for criterion, part in parts),
        tables.ranking_table(ranking, standings),
        *(tables.medians_table(part, criterion) for criterion, part in parts),
        *(tables.across_table(part, criterion) for criterion, part in parts),
        means_table(samples, "Means", _BRIEF, brief=True),
        *(tables.pairs_table(part, criterion) for criterion, part in parts),
        *(tables.welch_table([x for x in tests if x.a.criterion == each], each.measure) for each, _ in parts),
        means_table(samples, "All means", _ALL, brief=False),
    ]
    findings = Findings(
        "Experiment",
        tally(results),
        [table for table in shown if table.rows],
        [*csv_tables(results, samples, tests), *standings_csvs(standings, ranking)],
        [*runs_plot(results, standings, ranking), *measure_plots(samples), *learning_plot(results)],
        latex_tables(samples),
        answer=[*opening(results), *answer(standings, ranking)],
        leading_plot=RUNS_PLOT,
        repeat=repeat_of(results.experiment),
    )
    return with_score_curves(findings, results)


def opening(results: Results) -> list[str]:
    done, total = len(results.outcomes), len(results.experiment.jobs)
    unfinished = f"Only {done:,} of its {total:,} runs have finished, so these results may change."
    return [design_words(results.experiment), *[unfinished] * (done < total)]


def tally(results: Results) -> list[str]:
    seconds = sum(outcome.measures["seconds"] for outcome in results.outcomes.values())
    done, total = len(results.outcomes), len(results.experiment.jobs)
    sentences = [f"{done:,} of {total:,} runs finished, in {seconds:,.1f} processor seconds of training."]
    if older := [outcome.release for outcome in results.outcomes.values() if outcome.release != RELEASE]:
        releases = listing(sorted(set(older)))
        sentences.append(f"{len(older):,} of them were made by alcsviz {releases}; no correction has changed those.")
    if results.failures:
        sentences.append(f"{len(results.failures):,} failed: see {FAILURES}. Resuming tries them again.")
    setups = results.experiment.setups
    if failing := [setup for setup in setups if setup.criterion == BY_STEPS and setup.can_end_badly]:
        ends = f"ends in a {pit}" if (pit := terms_of(failing).pit) else "ends badly"
        sentences.append(f"A trial that {ends} has failed, and its steps count as the limit.")
    if any(maze.moves == HEADING for maze in mazes_among(setup.base for setup in setups)):
        sentences.append("With a heading, each turn counts as a step.")
    unlearnt = dict.fromkeys(setup.system for setup in setups if not system_named(setup.system).learns)
    sentences += [f"The system {name} was given the map, and did not learn." for name in unlearnt]
    sentences += left_out_words(left_out_of(results.experiment))
    return sentences + _following_the_task(setups) + results.experiment.cut_off


def _following_the_task(setups: Sequence[Setup]) -> list[str]:
    """A sentence for each mechanism that a default has switched, and that no set-up's title tells."""
    places: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for setup in setups:
        if (title := system_title(setup)) != system_named(setup.system).title_for(setup.asked_parameters):
            places[setup.system, title][setup.place] = None
    return [
        f"Some defaults follow the task, so in {short_listing([*each], most=3)} {system} runs as {title}."
        for (system, title), each in places.items()
    ]


def csv_tables(results: Results, samples: dict[Setup, dict[str, Sample]], tests: list[Welch]) -> list[CsvTable]:
    columns = SetupColumns(results.experiment)
    names = [name for name in COLUMNS if any(name in each for each in samples.values())]
    header = ["system", "maze", *columns.header, "runs", *(f"{name}_{x}" for name in names for x in ("mean", "sd"))]
    header += "title", *(f"{name}_median" for name in names)
    rows = []
    for setup, each in samples.items():
        figures = [x for name in names for x in (each[name][1:] if name in each else (None, None))]
        runs = results.of(setup)
        medians = [median(run.measures.get(name, 0) for run in runs) if name in each else None for name in names]
        rows.append(
            [setup.system, setup.base.name, *columns.row(setup), len(runs), *figures, system_title(setup), *medians]
        )
    return [CsvTable("summary", header, rows), welch_csv(tests)]


def latex_tables(samples: dict[Setup, dict[str, Sample]], *published: Table) -> dict[str, Sequence[Table]]:
    results = means_table(samples, f"The results of each system on each {noun_of(samples)}", _FOR_A_PAPER, brief=True)
    return {SUMMARY_TEX: [results]} | ({PUBLISHED_TEX: published} if published else {})


def means_table(samples: dict[Setup, dict[str, Sample]], title: str, names: tuple[str, ...], *, brief: bool) -> Table:
    """The return is shown only for the tasks that are judged by it."""
    samples = {
        setup: {name: x for name, x in each.items() if name != RETURN or setup.criterion == BY_RETURN}
        for setup, each in samples.items()
    }
    shown = [name for name in names if any(name in each for each in samples.values())]
    rows = [
        [setup.place, setup.title, *(cell(name, each) if name in each else "–" for name in shown)]
        for setup, each in samples.items()
    ]
    header = [noun_of(samples).capitalize(), "System", *(measure_label(name, terms_of(samples)) for name in shown)]
    figures = [text for row in rows for text in row[2:]]
    note = runs_words(samples) + " After ± comes the standard deviation." * any(
        " ± " in text.partition("(sampled")[0] for text in figures
    )
    note += f" {SAMPLED_MEANING}" * any("sampled" in text for text in figures)
    if any(text.startswith("≥") for text in figures):
        limits = listing((f"{limit:,}" for limit in sorted({setup.limits[FROZEN.limit] for setup in samples})), "or")
        note += f" {LOWER_BOUND} The frozen policy's limit is {limits} steps."
    return Table(title, header, rows, note, labels=2, brief=brief)
