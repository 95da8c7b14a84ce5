"""Sections 4 and 5 of Landau and Sigaud, "A Comparison between ATNoSFERES and Learning Classifier Systems on
non-Markov problems"."""

from functools import partial

from alcs.maze.grid import Maze
from alcsviz.experiments.comparing.welch import welch_tests
from alcsviz.experiments.findings import Findings
from alcsviz.experiments.plan import Experiment
from alcsviz.experiments.repeating import Repeat, repeat_by
from alcsviz.experiments.results import Results
from alcsviz.experiments.score_curves import with_score_curves
from alcsviz.experiments.studies.atnosferes import diagrams, plots, tables
from alcsviz.experiments.studies.atnosferes.rivals import rivals
from alcsviz.experiments.studies.atnosferes.runs import by_maze, experiment, further_measures
from alcsviz.experiments.study import Study
from alcsviz.experiments.summary import csv_tables, latex_tables, opening, tally

__all__ = ["STUDY", "experiment", "summarise"]


def summarise(results: Results) -> Findings:
    samples, mazes = results.samples(), by_maze(results)
    beaten = [(maze, rival, mazes[maze]) for maze in mazes for rival in rivals(results, maze)]
    shown = [tables.table_3(beaten), tables.automata_table(mazes), tables.rivals_table(samples)]
    findings = Findings(
        "The ATNoSFERES paper, reproduced",
        [*tally(results), *tables.remarks(beaten, mazes), *diagrams.single_nodes_words(mazes)],
        [table for table in shown if table.rows],
        [*csv_tables(results, samples, welch_tests(samples)), tables.table_3_csv(beaten)],
        [
            *(plots.sweep_plot(maze, mazes[maze], rivals(results, maze)) for maze in mazes),
            *plots.fitness_plot(
                [results.kept[name] for name in map(diagrams.best_name, mazes) if name in results.kept]
            ),
            *diagrams.all_diagrams(mazes, results.kept),
        ],
        latex_tables(samples, shown[0]._replace(title="The effort that it takes to beat each rival"), *shown[1:]),
        answer=opening(results),
        repeat=_repeat(results.experiment),
    )
    return with_score_curves(findings, results)


def _repeat(made: Experiment) -> Repeat:
    """By the first of the study's four forms that makes just these runs."""

    def again(runs: int | None, full: bool, mazes: list[Maze]) -> Experiment:
        return experiment(runs, made.seed, full=full, mazes=mazes)

    forms = [
        repeat_by(made, partial(again, runs, full), ["reproduce", "atnosferes"], ["--full"] * full, has_runs=bool(runs))
        for full in (False, True)
        for runs in (None, made.setups[0].runs)
    ]
    return next((each for each in forms if each.command), forms[0])


STUDY = Study(summarise, further_measures, diagrams.keep, "atnosferes", (experiment, partial(experiment, full=True)))
