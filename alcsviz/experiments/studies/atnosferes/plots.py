"""The paper's figures 5, 7, 8 and 9."""

import statistics

from alcs.explain.measures import MEASURED_STEPS, TRAINED
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcsviz.diagrams.plots import Level, LinePlot, Panel, Series
from alcsviz.experiments.findings import CaptionedPlot
from alcsviz.experiments.studies.atnosferes.rivals import Rival
from alcsviz.experiments.studies.atnosferes.runs import LENGTH, Evolved, figure_name, optimum_of, sweep_of

_INK = 6  # the palette's neutral colour


def sweep_plot(maze: Maze, evolved: Evolved, rivals: list[Rival]) -> CaptionedPlot:
    number, limit = sweep_of(maze).figures[0], next(iter(evolved)).setup.limits[TRAINED.limit]
    levels = [Level(rival.label, rival.steps, colour) for colour, rival in enumerate(rivals, 2)]
    levels += [Level("optimum", optimum, _INK)] if (optimum := optimum_of(maze)) else []
    runs = [(int(job.setup.parameters[LENGTH]), each.measures) for job, each in evolved.items()]
    lengths = sorted({length for length, _ in runs})

    def means(name: str) -> list[float]:
        return [statistics.fmean(each[name] for length, each in runs if length == at) for at in lengths]

    x, y = zip(*((length, each[MEASURED_STEPS]) for length, each in runs), strict=True)
    series = {
        "(a) distribution": [Series("ATNoSFERES, a run", x, y, line=False, marker="x")],
        "(b) average": [
            Series("mean, as measured", lengths, means(MEASURED_STEPS), marker="o"),
            Series("mean, exactly", lengths, means(TRAINED.steps), 1, marker="."),
        ],
    }
    panels = [Panel(title, "Initial length (codons)", "Steps to food", each, levels) for title, each in series.items()]
    caption = (
        f"The plot shows the steps of the evolved genomes in {maze.title}, by their initial length: "
        "(a) for each run, and (b) on average. As in the paper, these are what the last generation's fittest "
        f"automaton measured, and a failed trial counts as {limit} steps. The second line in (b) is the exact "
        "expectation of each run's best automaton. Level lines give the "
        "rivals' steps and the optimum."
    )
    plot = LinePlot(f"Figure {number}: {maze.title}", panels, share_y=True)
    return CaptionedPlot(figure_name(maze, number), caption, plot)


def fitness_plot(best: list[Run]) -> list[CaptionedPlot]:
    panels = list(map(_fitness, best))
    caption = (
        "The lines show how fitness grew in each maze's best run. Fitness is the time left at the food, summed over "
        "the starts. As measured, it is that of a generation's fittest automaton, and wavers where that makes random "
        "moves; exactly, it is the expectation of the best automaton so far."
    )
    return [CaptionedPlot("figure-9", caption, LinePlot("Figure 9: evolution", panels))] if panels else []


def _fitness(run: Run) -> Panel:
    def fitness(steps: float) -> float:
        return len(run.world.starts) * (run.measures[TRAINED.limit] - steps)

    curves = {curve.name: curve for curve in run.curves}
    series = [
        Series(label, curves[name].x, list(map(fitness, curves[name].y)), colour)
        for colour, (name, label) in enumerate({MEASURED_STEPS: "as measured", TRAINED.steps: "exactly"}.items())
    ]
    levels = [Level("optimum", fitness(optimum), _INK)] if (optimum := optimum_of(run.maze)) else []
    return Panel(run.maze.title, "Generations", "Fitness", series, levels, log_x=True)
