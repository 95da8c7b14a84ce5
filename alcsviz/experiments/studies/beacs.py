"""Section 4 of Orhand, Jeannin-Girardon, Parrend and Collet, "Accurate and Interpretable Representations of
Environments with Anticipatory Learning Classifier Systems"."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from alcs.explain.measure_table import LOWER_BOUND
from alcs.explain.measures import MEASURES
from alcs.maze.grid import Maze
from alcsviz.experiments.charts import measure_plots, runs_plot
from alcsviz.experiments.comparing.ranking import ranking_of
from alcsviz.experiments.comparing.records import standings_csvs
from alcsviz.experiments.comparing.standings import standings_of
from alcsviz.experiments.comparing.tables import medians_table, ranking_table, verdict_table, welch_table
from alcsviz.experiments.comparing.welch import welch_tests
from alcsviz.experiments.findings import CsvTable, Findings, Table, lone_cell, mean_and_sd
from alcsviz.experiments.plan import Experiment, Setup, plan
from alcsviz.experiments.repeating import repeat_by
from alcsviz.experiments.results import Results, Sample
from alcsviz.experiments.score_curves import with_score_curves
from alcsviz.experiments.studies.published import rows_about
from alcsviz.experiments.study import Study
from alcsviz.experiments.summary import csv_tables, latex_tables, means_table, opening, tally
from alcsviz.formats.library import benchmark_names, builtin_maze

SYSTEMS = ("beacs", "pepacs", "bacs")
RUNS = 30
SLIP = 0.25
TOLERANCE = 0.05
COMPARED = ("paper_steps", "knowledge", "population", "reliable", "specificity", "ep_error")
_PLOTTED = ("knowledge", "paper_steps", "ep_error", "population", "reliable", "specificity")
_PUBLISHED_PAI = {"pai_found": 1490, "pai_missed": 100, "pai_false": 23}  # over 30 runs on each maze


class Comparison(NamedTuple):
    setup: Setup
    measure: str
    ours: Sample
    published: Sample
    text: str  # ours, for people

    @property
    def fits(self) -> bool:
        """Within one published deviation, or 5% of the published mean."""
        _, mean, sd = self.published
        return abs(self.ours.mean - mean) <= max(sd or 0, TOLERANCE * mean)


def experiment(runs: int | None = None, seed: int = 0, *, mazes: Iterable[Maze] = ()) -> Experiment:
    mazes = list(mazes) or map(builtin_maze, benchmark_names())
    return plan(SYSTEMS, mazes, RUNS if runs is None else runs, seed=seed, slip=SLIP, preset="paper")


def summarise(results: Results) -> Findings:
    samples = results.samples()
    published = {
        setup: _published(row)
        for setup in samples
        for row in rows_about(setup.maze, "beacs-paper")
        if row["system"] == setup.system
    }
    others = {setup: each for setup, each in samples.items() if setup not in published}
    compared = [
        Comparison(setup, name, each[name], published[setup][name], lone_cell(name, each))
        for setup, each in samples.items()
        for name in published.get(setup, ())
    ]
    tests, standings = welch_tests(samples), standings_of(results)
    ranking = ranking_of(standings)
    tables = [
        _fits_table(compared),
        _pai_table(results),
        _comparison_table("Misses", [each for each in compared if not each.fits], brief=True),
        means_table(others, "Means in mazes that the paper does not have", ("success", *COMPARED), brief=True),
        verdict_table(standings)._replace(brief=bool(others)),
        ranking_table(ranking, standings),
        medians_table(standings)._replace(brief=False),
        welch_table(tests, "paper_steps"),
        _comparison_table("Every figure beside the published one", compared, brief=False),
    ]
    header = ["system", "maze", "measure", "runs", "mean", "sd", "published_mean", "published_sd", "fits"]
    beside = [[c.setup.system, c.setup.maze.name, c.measure, *c.ours, *c.published[1:], c.fits] for c in compared]
    sentences = tally(results)
    made, runs = results.experiment, results.experiment.setups[0].runs
    if published and runs < RUNS:
        sentences.append(f"With fewer than the paper's {RUNS} runs, some means miss by chance alone.")
    findings = Findings(
        "The BEACS paper, reproduced",
        sentences,
        [table for table in tables if table.rows],
        [
            *csv_tables(results, samples, tests),
            *[CsvTable("published", header, beside)] * bool(beside),
            *standings_csvs(standings, ranking),
        ],
        [*measure_plots(samples, _PLOTTED, published), *runs_plot(results, standings, ranking)],
        latex_tables(samples, *tables[:2], tables[3], tables[-1]),
        answer=opening(results),
        repeat=repeat_by(made, lambda mazes: experiment(runs, made.seed, mazes=mazes), ["reproduce", "beacs"]),
    )
    return with_score_curves(findings, results)


STUDY = Study(summarise, name="beacs", designs=(experiment,))


def _published(row: dict[str, str]) -> dict[str, Sample]:
    columns = {name: name.removeprefix("paper_") for name in COMPARED}
    return {name: Sample(RUNS, float(row[f"{c}_mean"]), float(row[f"{c}_sd"])) for name, c in columns.items()}


def _fits_table(compared: list[Comparison]) -> Table:
    mazes = Counter((each.setup.system, each.measure) for each in compared)
    fits = Counter((each.setup.system, each.measure) for each in compared if each.fits)
    rows = [[system, *(f"{fits[system, name]} of {mazes[system, name]}" for name in COMPARED)] for system in SYSTEMS]
    rows *= bool(compared)
    note = f"Our mean fits if it is within one published standard deviation, or {TOLERANCE:.0%}, of the published mean."
    return Table("Mazes that fit the paper", ["System", *(MEASURES[name].label for name in COMPARED)], rows, note)


def _pai_table(results: Results) -> Table:
    """The paper sums over its benchmark. Any other mazes have a row each."""
    setups = [setup for setup in results.experiment.setups if setup.system == "beacs"]

    def row(label: str, setups: list[Setup]) -> list[str]:
        runs = [each.measures for setup in setups for each in results.of(setup)]
        return [label, str(len(runs)), *(f"{sum(each[name] for each in runs):.0f}" for name in _PUBLISHED_PAI)]

    if {setup.maze.layout for setup in setups} == {builtin_maze(name).layout for name in benchmark_names()}:
        rows = [row("ours", setups), ["published", *map(str, (RUNS * len(setups), *_PUBLISHED_PAI.values()))]]
    else:
        rows = [row(setup.place, [setup]) for setup in setups]
    note = (
        "Summed over the runs. A true PAI state is a perception that several cells share. The model view of a single "
        "run shows which it missed."
    )
    return Table("PAI states that BEACS finds", ["", "Runs", "Found", "Missed", "False alarms"], rows, note)


def _comparison_table(title: str, compared: list[Comparison], *, brief: bool) -> Table:
    ordered = sorted(compared, key=lambda each: (SYSTEMS.index(each.setup.system), COMPARED.index(each.measure)))
    rows = [
        [
            each.setup.system,
            MEASURES[each.measure].label,
            each.setup.maze.name,
            each.text,
            mean_and_sd(each.published),
            f"{each.ours.mean / each.published.mean - 1:+.1%}",
            "yes" if each.fits else "no",
        ]
        for each in ordered
    ]
    note = f"{LOWER_BOUND} The published steps are counted in the same way."
    return Table(title, ["System", "Measure", "Maze", "Ours", "Published", "Gap", "Fits"], rows, note, 3, brief)
