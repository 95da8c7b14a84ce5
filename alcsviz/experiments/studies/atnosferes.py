"""Sections 4 and 5.4 of Landau and Sigaud, "A Comparison between ATNoSFERES and Learning Classifier Systems on
non-Markov problems"."""

import statistics
from collections import defaultdict
from typing import NamedTuple

from alcs.explain.measure_table import LOWER_BOUND
from alcs.maze.tables import world_of
from alcsviz.diagrams.plots import Level, LinePlot, Panel, Series
from alcsviz.experiments.findings import CaptionedPlot, CsvTable, Findings, Table, arrivals, figure, lone_cell
from alcsviz.experiments.plan import PRESET, Experiment, Setup, plan
from alcsviz.experiments.results import Results, Sample, welch_tests
from alcsviz.experiments.studies.published import published_rows
from alcsviz.experiments.summary import csv_tables, latex_tables, tally
from alcsviz.experiments.work import Outcome
from alcsviz.formats.library import builtin_maze

SYSTEM, LENGTH, POPULATION, SEQUENCE = "atnosferes", "codons", "individuals", "bs_max"
REDUCED_LENGTHS, REDUCED_RUNS = 3, 3
RIVAL_RUNS, REDUCED_RIVAL_RUNS = 20, 5
_STEP_LIMIT = 20  # no automaton scores worse, so the plots end there
_AS_IN_THE_PAPER = f" As in the paper, a failed trial counts as {_STEP_LIMIT} steps, so some are lower bounds."
_INK = 6  # the palette's neutral colour


class Rival(NamedTuple):
    """A row of the paper's table 3: a classifier system's published steps, and the effort that beating them took."""

    maze: str
    system: str
    longest_sequences: tuple[int, ...]  # ACS's BSmax
    steps: float
    trials: int
    published: "Effort"

    @property
    def label(self) -> str:
        limits = " or ".join(map(str, self.longest_sequences))
        return self.system.upper() + (f", BSmax {limits}" if limits else "")

    def is_run_by(self, setup: Setup) -> bool:
        return (setup.system, setup.maze.name) == (self.system, self.maze)


class Effort(NamedTuple):
    pr: float  # the percentage of runs that beat the rival
    ng: float | None  # the mean generation in which those first did
    nt: float | None  # the trials that it takes to get one such run
    nt_per_rival: float | None  # that, over the trials that the rival needs


def experiment(runs: int | None = None, seed: int = 0, *, full: bool = False) -> Experiment:
    """The reduced study has fewer lengths and runs, but each run is as long as the paper's."""
    setups: list[Setup] = []
    for sweep in published_rows("atnosferes-sweep"):
        maze = builtin_maze(sweep["maze"])
        lengths = list(range(int(sweep["shortest"]), int(sweep["longest"]) + 1, int(sweep["step"])))
        if not full:
            lengths = [lengths[round(i * (len(lengths) - 1) / (REDUCED_LENGTHS - 1))] for i in range(REDUCED_LENGTHS)]
        ours, theirs = (int(sweep["runs"]), RIVAL_RUNS) if full else (REDUCED_RUNS, REDUCED_RIVAL_RUNS)
        if runs is not None:
            ours = theirs = runs
        setups += plan([SYSTEM], [maze], ours, vary={LENGTH: lengths}).setups
        for rival in _rivals(maze.name):
            if rival.longest_sequences:
                setups += plan([rival.system], [maze], theirs, vary={SEQUENCE: rival.longest_sequences}).setups
            else:
                for preset in "paper", None:
                    setups.append(
                        Setup(rival.system, maze, theirs, preset=preset, varied=((PRESET, preset or "none"),))
                    )
    return Experiment(tuple(setups), seed)


def summarise(results: Results) -> Findings:
    samples = results.samples()
    evolved: dict[str, dict[Setup, list[Outcome]]] = defaultdict(dict)
    for setup in samples:
        if setup.system == SYSTEM:
            evolved[setup.maze.name][setup] = results.of(setup)
    sweeps = [sweep for sweep in published_rows("atnosferes-sweep") if sweep["maze"] in evolved]
    efforts = {rival: effort(evolved[maze], rival) for maze in evolved for rival in _rivals(maze)}
    header = ["maze", "rival", "steps", "rival_trials", *Effort._fields, *(f"published_{x}" for x in Effort._fields)]
    beside = [[r.maze, r.label, r.steps, r.trials, *ours, *r.published] for r, ours in efforts.items()]
    tables = [_table_3(efforts), _automata_table(sweeps, evolved), _rivals_table(samples)]
    plots = [_sweep_plot(sweep, evolved[sweep["maze"]], samples) for sweep in sweeps]
    return Findings(
        "The ATNoSFERES paper, reproduced",
        tally(results),
        [table for table in tables if table.rows],
        [*csv_tables(results, samples, welch_tests(samples)), CsvTable("published", header, beside)],
        [*plots, _evolution_plot(sweeps, evolved)] if sweeps else [],
        latex_tables(samples, tables[0]._replace(title="The effort that it takes to beat each rival"), *tables[1:]),
    )


def effort(evolved: dict[Setup, list[Outcome]], rival: Rival) -> Effort:
    """As the caption of table 3 defines it, over the runs of every length."""
    outcomes = _pooled(evolved)
    better = [each for each in outcomes if each.measures["steps"] < rival.steps]
    if not better:
        return Effort(0.0, None, None, None)
    pr = 100 * len(better) / len(outcomes)
    ng = statistics.fmean(min(each.x[each.steps < rival.steps], default=each.x[-1]) for each in better)
    setup = next(iter(evolved))
    nt = len(world_of(setup.maze).starts) * int(setup.parameters[POPULATION]) * ng * 100 / pr
    return Effort(pr, ng, nt, nt / rival.trials)


def _rivals(maze: str) -> list[Rival]:
    return [
        Rival(
            maze,
            row["rival"],
            tuple(map(int, row["bs_max"].split())),
            float(row["steps"]),
            int(row["rival_trials"]),
            Effort(*(float(row[name]) for name in Effort._fields)),
        )
        for row in published_rows("atnosferes-table3")
        if row["maze"] == maze
    ]


def _pooled(evolved: dict[Setup, list[Outcome]]) -> list[Outcome]:
    """The runs of every length, best first."""
    return sorted((each for runs in evolved.values() for each in runs), key=lambda each: each.measures["steps"])


def _table_3(efforts: dict[Rival, Effort]) -> Table:
    rows = []
    for rival, ours in efforts.items():
        rows.append([rival.maze, f"{rival.label}: {rival.steps:g} steps", "ours", *map(figure, ours)])
        rows.append(["", "", "published", *map(figure, rival.published)])
    note = (
        "PR: the share of runs that beat the rival's published steps. NG: the mean generation in which they first do. "
        "NT: the trials that it takes to get one such run. NT/LCS: that, over the trials that the rival needs."
    )
    return Table("Table 3", ["Maze", "Rival", "", "PR (%)", "NG", "NT", "NT/LCS"], rows, note, labels=3)


def _midway(runs: list[Outcome]) -> dict[str, Sample]:
    """The measures of one run, or halfway between two."""
    return {name: Sample(1, statistics.fmean(each.measures[name] for each in runs), None) for name in runs[0].measures}


def _automata_table(sweeps: list[dict[str, str]], evolved: dict[str, dict[Setup, list[Outcome]]]) -> Table:
    rows = []
    for sweep in sweeps:
        runs = _pooled(evolved[sweep["maze"]])
        median, best = _midway(runs[(len(runs) - 1) // 2 : len(runs) // 2 + 1]), _midway(runs[:1])
        optimum = None if arrivals("steps", best) else float(sweep["optimum"])
        ours = lone_cell("steps", median), lone_cell("steps", best)
        rows.append([sweep["maze"], str(len(runs)), *ours, figure(float(sweep["best"])), figure(optimum)])
    header = ["Maze", "Runs", "Our median", "Our best", "Published best", "Optimum"]
    note = f"The published best is that of 260 to 520 runs. {LOWER_BOUND}"
    return Table("Steps of the evolved automata", header, rows, note)


def _rivals_table(samples: dict[Setup, dict[str, Sample]]) -> Table:
    rows = [
        [rival.maze, setup.title, str(each["steps"].runs), lone_cell("steps", each), figure(rival.steps)]
        for setup, each in samples.items()
        for rival in _rivals(setup.maze.name)
        if rival.is_run_by(setup)
    ]
    note = (
        "The paper quotes these figures without their settings. The preset paper is the classic algorithm; "
        f"with eligibility traces, XCSM and XCSMH are no reproduction. {LOWER_BOUND}"
    )
    return Table("Steps of the rivals", ["Maze", "System", "Runs", "Ours", "Published"], rows, note, labels=2)


def _sweep_plot(
    sweep: dict[str, str], evolved: dict[Setup, list[Outcome]], samples: dict[Setup, dict[str, Sample]]
) -> CaptionedPlot:
    levels = [Level("optimum", float(sweep["optimum"]), _INK)]
    for rival in _rivals(sweep["maze"]):
        levels.append(Level(f"{rival.label}, published", rival.steps, len(levels)))
    for setup, each in samples.items():
        if setup.maze.name == sweep["maze"] and setup.system != SYSTEM and each["steps"].mean <= _STEP_LIMIT:
            colour = len(levels) + (len(levels) >= _INK)
            levels.append(Level(f"our {setup.title}", each["steps"].mean, colour, dashed=False))
    lengths = {setup: int(setup.parameters[LENGTH]) for setup in evolved}
    x, y = zip(*((lengths[s], each.measures["steps"]) for s in evolved for each in evolved[s]), strict=True)
    crosses = Series("ATNoSFERES, a run", x, y, line=False, marker="x")
    means = [samples[setup]["steps"].mean for setup in evolved]
    average = Series("ATNoSFERES, mean", list(lengths.values()), means, marker="o")
    panels = [
        Panel(title, "Initial length (codons)", "Steps to food", [series], levels)
        for title, series in (("(a) distribution", crosses), ("(b) average", average))
    ]
    caption = (
        f"The plot shows the steps of each run's best automaton in {sweep['maze']} by the genomes' initial length:"
    )
    caption += " (a) for each run, and (b) on average. Level lines give the optimum and the rivals' steps."
    caption += f" A rival that takes over {_STEP_LIMIT} steps is not drawn.{_AS_IN_THE_PAPER}"
    return CaptionedPlot(
        f"figure-{sweep['figure']}", caption, LinePlot(f"Figure {sweep['figure']}: {sweep['maze']}", panels)
    )


def _evolution_plot(sweeps: list[dict[str, str]], evolved: dict[str, dict[Setup, list[Outcome]]]) -> CaptionedPlot:
    panels = []
    for sweep in sweeps:
        runs = _pooled(evolved[sweep["maze"]])
        chosen = {"the median run": runs[len(runs) // 2], "the best run": runs[0]}
        series = [Series(label, r.x.tolist(), r.steps.tolist(), i) for i, (label, r) in enumerate(chosen.items())]
        optimum = Level("optimum", float(sweep["optimum"]), _INK)
        panels.append(Panel(sweep["maze"], "Generations (log scale)", "Steps to food", series, [optimum], log_x=True))
    caption = (
        "The lines show the steps of the best automaton so far, in the median run and in the best run on each maze."
    )
    caption += f" The paper plots fitness, which rises as these steps fall.{_AS_IN_THE_PAPER}"
    return CaptionedPlot("figure-9", caption, LinePlot("Figure 9: evolution", panels))
