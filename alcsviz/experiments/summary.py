"""The summary of any experiment: which set-up did best, then the means, the tests and the plots."""

from collections.abc import Sequence
from statistics import median

from alcs.explain.measure_table import LOWER_BOUND, READING_ORDER
from alcs.explain.measures import FROZEN, MEASURES
from alcs.maze.senses import HEADING, Tile
from alcs.release import RELEASE
from alcs.systems.registry import LEARNERS
from alcs.wording import listing
from alcsviz.experiments.charts import RUNS_PLOT, learning_plot, measure_plots, runs_plot
from alcsviz.experiments.comparing import tables
from alcsviz.experiments.comparing.answer import answer
from alcsviz.experiments.comparing.ranking import ranking_of
from alcsviz.experiments.comparing.records import standings_csvs, welch_csv
from alcsviz.experiments.comparing.standings import standings_of
from alcsviz.experiments.comparing.welch import Welch, welch_tests
from alcsviz.experiments.findings import CsvTable, Findings, Table, cell, runs_words
from alcsviz.experiments.outputs import FAILURES, PUBLISHED_TEX, SUMMARY_TEX
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.repeating import design_words, repeat_of
from alcsviz.experiments.results import COLUMNS, Results, Sample, SetupColumns, system_title
from alcsviz.experiments.score_curves import with_score_curves

_FOR_A_PAPER = (FROZEN.success, FROZEN.steps, "population", "knowledge")
_BRIEF = (*_FOR_A_PAPER, "seconds")


def summarise(results: Results) -> Findings:
    samples, standings = results.samples(), standings_of(results)
    tests, ranking = welch_tests(samples), ranking_of(standings)
    shown = [
        tables.verdict_table(standings),
        tables.ranking_table(ranking, standings),
        tables.medians_table(standings),
        tables.across_table(standings),
        means_table(samples, "Means", _BRIEF, brief=True),
        tables.pairs_table(standings),
        tables.welch_table(tests, FROZEN.steps),
        means_table(samples, "All means", READING_ORDER, brief=False),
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
    mazes = {setup.maze for setup in results.experiment.setups}
    if any(maze.has(Tile.PIT) for maze in mazes):
        sentences.append("A trial that ends in a pit has failed, and its steps count as the limit.")
    if any(maze.moves == HEADING for maze in mazes):
        sentences.append("With a heading, each turn counts as a step.")
    unlearnt = dict.fromkeys(setup.system for setup in results.experiment.setups if setup.system not in LEARNERS)
    sentences += [f"The system {name} was given the map, and did not learn." for name in unlearnt]
    return sentences + results.experiment.cut_off


def csv_tables(results: Results, samples: dict[Setup, dict[str, Sample]], tests: list[Welch]) -> list[CsvTable]:
    columns = SetupColumns(results.experiment)
    names = [name for name in COLUMNS if any(name in each for each in samples.values())]
    header = ["system", "maze", *columns.header, "runs", *(f"{name}_{x}" for name in names for x in ("mean", "sd"))]
    header += "title", *(f"{name}_median" for name in names)
    rows = []
    for setup, each in samples.items():
        figures = [x for name in names for x in (each[name][1:] if name in each else (None, None))]
        runs = results.of(setup)
        medians = [median(run.measures[name] for run in runs) if name in each else None for name in names]
        rows.append(
            [setup.system, setup.maze.name, *columns.row(setup), len(runs), *figures, system_title(setup), *medians]
        )
    return [CsvTable("summary", header, rows), welch_csv(tests)]


def latex_tables(samples: dict[Setup, dict[str, Sample]], *published: Table) -> dict[str, Sequence[Table]]:
    results = means_table(samples, "The results of each system on each maze", _FOR_A_PAPER, brief=True)
    return {SUMMARY_TEX: [results]} | ({PUBLISHED_TEX: published} if published else {})


def means_table(samples: dict[Setup, dict[str, Sample]], title: str, names: tuple[str, ...], *, brief: bool) -> Table:
    shown = [name for name in names if any(name in each for each in samples.values())]
    rows = [[setup.place, setup.title, *(cell(name, each) for name in shown)] for setup, each in samples.items()]
    header = ["Maze", "System", *(MEASURES[name].label for name in shown)]
    note = runs_words(samples) + " After ± comes the standard deviation." * any(
        "±" in x for row in rows for x in row[2:]
    )
    if any(text.startswith("≥") for row in rows for text in row[2:]):
        limits = listing((f"{limit:,}" for limit in sorted({setup.limits[FROZEN.limit] for setup in samples})), "or")
        note += f" {LOWER_BOUND} The frozen policy's limit is {limits} steps."
    return Table(title, header, rows, note, labels=2, brief=brief)
