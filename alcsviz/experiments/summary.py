"""The summary of any experiment: means, deviations, Welch tests and plots."""

from collections import defaultdict
from collections.abc import Sequence

from alcs.explain.measure_table import LOWER_BOUND, READING_ORDER
from alcs.explain.measures import FROZEN, MEASURES
from alcs.maze.senses import HEADING, Tile
from alcs.release import RELEASE
from alcs.systems.registry import LEARNERS
from alcs.wording import listing
from alcsviz.experiments.charts import learning_plot, measure_plots
from alcsviz.experiments.findings import CsvTable, Findings, Table, cell, runs_words
from alcsviz.experiments.outputs import FAILURES, PUBLISHED_TEX, SUMMARY_TEX
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.results import (
    COLUMNS,
    SIGNIFICANCE,
    Results,
    Sample,
    SetupColumns,
    Welch,
    system_title,
    welch_tests,
)

_FOR_A_PAPER = (FROZEN.success, FROZEN.steps, "population", "knowledge")
_BRIEF = (*_FOR_A_PAPER, "seconds")


def summarise(results: Results) -> Findings:
    samples = results.samples()
    tests = welch_tests(samples)
    tables = [
        means_table(samples, "Means", _BRIEF, brief=True),
        tests_table(tests, "Welch tests on the frozen policy's steps", (FROZEN.steps,), brief=True),
        means_table(samples, "All means", READING_ORDER, brief=False),
        tests_table(tests, "All Welch tests", READING_ORDER, brief=False),
    ]
    plots = [*measure_plots(samples), *learning_plot(results)]
    shown = [table for table in tables if table.rows]
    return Findings(
        "Experiment", tally(results), shown, csv_tables(results, samples, tests), plots, latex_tables(samples)
    )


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
    rows = []
    for setup, each in samples.items():
        figures = [x for name in names for x in (each[name][1:] if name in each else (None, None))]
        rows.append(
            [setup.system, setup.maze.name, *columns.row(setup), each["seconds"].runs, *figures, system_title(setup)]
        )
    tested = [[test.a.maze.name, test.a.label, test.b.label, *test[2:]] for test in tests]
    return [CsvTable("summary", [*header, "title"], rows), CsvTable("welch", ["maze", *Welch._fields], tested)]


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


def tests_table(tests: list[Welch], title: str, names: tuple[str, ...], *, brief: bool) -> Table:
    """For each pair of rivals, on how many mazes each has the lower mean."""
    pairs: dict[tuple[str, str, str], list[Welch]] = defaultdict(list)
    for test in tests:
        if test.measure in names:
            pairs[test.measure, test.a.title, test.b.title].append(test)
    rows = []
    for (name, a, b), mazes in sorted(pairs.items(), key=lambda pair: names.index(pair[0][0])):
        lower = sum(test.significant and test.mean_a < test.mean_b for test in mazes)
        higher = sum(test.significant for test in mazes) - lower
        counts = map(str, (lower, len(mazes) - lower - higher, higher))
        rows.append([MEASURES[name].label, a, b, *counts, f"{min(test.p for test in mazes):.2g}"])
    header = ["Measure", "A", "B", "A lower", "No clear difference", "B lower", "Smallest p"]
    note = f"Numbers of mazes, at p < {SIGNIFICANCE} with no correction for multiple tests. welch.csv has every test."
    skip = len(names) == 1
    note += "" if skip else " Trials that were cut at different limits are not tested."
    return Table(title, header[skip:], [row[skip:] for row in rows], note, labels=3 - skip, brief=brief)
