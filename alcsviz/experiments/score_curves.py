"""What a summary gains where the runs have score curves: two plots and a table, with every system on the same axes."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from alcs.explain.measures import FROZEN
from alcs.explain.score_curve import MeanScores, mean_scores
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.registry import LEARNERS
from alcs.wording import counted
from alcs.world.least_steps import least_steps
from alcsviz.diagrams.plots import Level, LinePlot
from alcsviz.diagrams.plots.scores import NEUTRAL, steps_panel, steps_series, success_panel, success_series
from alcsviz.experiments.charts import MAX_MAZES, MAX_SERIES, first_of
from alcsviz.experiments.comparing.standings import name_in_task
from alcsviz.experiments.findings import CaptionedPlot, CsvTable, Findings
from alcsviz.experiments.outputs import SCORE_CURVES
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.results import Results, SetupColumns, system_title
from alcsviz.formats.library import full_title

Means = Mapping[Setup, MeanScores]
_LEAST = {True: "optimum", False: "a bound that no agent can beat"}


def with_score_curves(findings: Findings, results: Results) -> Findings:
    """The plots follow the leading one, if there is one."""
    curves = {
        setup: [run.scores for run in results.of(setup) if run.scores and run.scores.steps]
        for setup in results.experiment.setups
    }
    if not (means := {setup: mean_scores(each) for setup, each in curves.items() if each}):
        return findings
    learnt = sum(job.setup.system in LEARNERS for job in results.outcomes)
    lacking = learnt - sum(map(len, curves.values()))
    plots, repeat = list(findings.plots), findings.repeat
    place = next((at + 1 for at, each in enumerate(plots) if each.name == findings.leading_plot), len(plots))
    return replace(
        findings,
        sentences=findings.sentences + [f"The score curves lack {counted(lacking, 'finished run')}."] * bool(lacking),
        csv_tables=[*findings.csv_tables, _table(results, means)],
        plots=[*plots[:place], *_plots(results, means), *plots[place:]],
        repeat=repeat and repeat._replace(command=repeat.command and f"{repeat.command} --score-curves"),
    )


def _table(results: Results, means: Means) -> CsvTable:
    columns = SetupColumns(results.experiment)
    figures = (f"{name}_{part}" for name in (FROZEN.steps, FROZEN.success) for part in ("mean", "sd"))
    rows: list[list[object]] = []
    for setup, (mean, steps_sd, success_sd, runs, _) in means.items():
        about, blank = [setup.system, setup.maze.name, *columns.row(setup), runs], [None] * len(mean.steps)
        values = mean.environment_steps, mean.steps, steps_sd or blank, mean.success, success_sd or blank
        title = system_title(setup)
        rows += ([*about, *point, title] for point in zip(*values, strict=True))
    header = ["system", "maze", *columns.header, "runs", "environment_steps", *figures, "title"]
    return CsvTable(SCORE_CURVES, header, rows)


def _plots(results: Results, means: Means) -> list[CaptionedPlot]:
    """A panel for each maze and slip. A set-up has the colour that it has in the plot of each run."""
    colours = list(dict.fromkeys(map(name_in_task, results.experiment.setups)))
    names, cut = first_of(list(map(name_in_task, means)), MAX_SERIES, "lines")
    tasks: dict[tuple[Maze, float], list[tuple[str, MeanScores, int]]] = defaultdict(list)
    for setup, scores in means.items():
        if (name := name_in_task(setup)) in names:  # without deviations, whose bands would hide each other
            tasks[setup.maze, setup.slip].append((name, MeanScores(scores.mean), colours.index(name)))
    cut += f" Only the first {MAX_MAZES} panels are drawn." * (len(tasks) > MAX_MAZES)
    steps, success = [], []
    for (maze, slip), lines in islice(tasks.items(), MAX_MAZES):
        title, least = full_title(maze) + f", slip {slip:g}" * bool(slip), least_steps(world_of(maze, slip))
        level = Level(_LEAST[least.is_exact], least.steps, NEUTRAL if least.is_exact else NEUTRAL + 1)
        steps.append(steps_panel([steps_series(*each) for each in lines], [level])._replace(title=title))
        success.append(success_panel([success_series(*each) for each in lines])._replace(title=title))
    steps = [panel._replace(log_y=any(each.log_y for each in steps)) for panel in steps]

    counts = {scores.runs for scores in means.values()}
    runs = f"{min(counts):,} to " * (len(counts) > 1) + counted(max(counts), "run")
    how = (
        "Each agent is frozen at moments of its training and scored exactly, against the moves made in training so "
        f"far. Each mean is over {runs}, and a run that has ended counts with its last agent."
    )
    bound = " A failed trial counts as the limit, so where a line is faint its steps are only a lower bound."
    bound *= any(any(scores.mean.fails) for scores in means.values())
    return [
        CaptionedPlot(
            "score_curves_steps",
            f"The lines show the frozen policy's mean steps to food. {how}{bound}{cut}",
            LinePlot("Steps of the frozen policy during training", steps),
        ),
        CaptionedPlot(
            "score_curves_success",
            f"The lines show the mean share of the frozen policy's trials that reach food. {how}{cut}",
            LinePlot("Arrivals of the frozen policy during training", success),
        ),
    ]
