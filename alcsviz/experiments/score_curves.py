"""What a summary gains where the runs have score curves: plots and a table, with every system on the same axes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest

from alcs.explain.measures import FROZEN, MARGINS, RETURN
from alcs.explain.score_curve import MeanScores, mean_scores
from alcs.systems.registry import system_named
from alcs.task.task import Base
from alcs.wording import counted
from alcs.world.noise import Noise
from alcsviz.diagrams.plots import Level, LinePlot, Panel, scores
from alcsviz.experiments.charts import MAX_MAZES, MAX_SERIES, by_families, first_of
from alcsviz.experiments.comparing.optimum import assumptions, optimum_of
from alcsviz.experiments.comparing.standings import name_in_task, task_titles
from alcsviz.experiments.criteria import BY_RETURN, BY_STEPS, Criterion
from alcsviz.experiments.findings import CaptionedPlot, CsvTable, Findings
from alcsviz.experiments.outputs import SCORE_CURVES
from alcsviz.experiments.plan import Setup, terms_of
from alcsviz.experiments.results import Results, SetupColumns, system_title

Means = Mapping[Setup, MeanScores]
Lines = list[tuple[str, MeanScores, int]]  # each with its name and its colour


def with_score_curves(findings: Findings, results: Results) -> Findings:
    """The plots follow the leading one, if there is one."""
    curves = {
        setup: [run.scores for run in results.of(setup) if run.scores and run.scores.steps]
        for setup in results.experiment.setups
    }
    if not (means := {setup: mean_scores(each) for setup, each in curves.items() if each}):
        return findings
    learnt = sum(system_named(job.setup.system).learns for job in results.outcomes)
    lacking = learnt - sum(map(len, curves.values()))
    plots, repeat = list(findings.plots), findings.repeat
    place = next((at + 1 for at, each in enumerate(plots) if each.name == findings.leading_plot), len(plots))
    return replace(
        findings,
        sentences=findings.sentences + [f"The score curves lack {counted(lacking, 'finished run')}."] * bool(lacking),
        csv_tables=[*findings.csv_tables, _table(results, means)],
        plots=[
            *plots[:place],
            *by_families(results.experiment.setups, partial(_plots, results, means)),
            *plots[place:],
        ],
        repeat=repeat and repeat._replace(command=repeat.command and f"{repeat.command} --score-curves"),
    )


def _table(results: Results, means: Means) -> CsvTable:
    columns = SetupColumns(results.experiment)
    figures = [f"{name}_{part}" for name in (FROZEN.steps, FROZEN.success) for part in ("mean", "sd")]
    further = [f"{RETURN}_mean", f"{RETURN}_sd", *MARGINS.values()]
    has_further = any(each.mean.reward or each.mean.steps_margin for each in means.values())
    rows: list[list[object]] = []
    for setup, each in means.items():
        about, mean = [setup.system, setup.base.name, *columns.row(setup), each.runs], each.mean
        values = mean.environment_steps, mean.steps, each.steps_sd, mean.success, each.success_sd
        others = mean.reward, each.reward_sd, mean.steps_margin, mean.success_margin, mean.reward_margin
        title = [system_title(setup)] * len(mean.steps)
        rows += ([*about, *point] for point in zip_longest(*values, title, *others * has_further))
    header = ["system", "maze", *columns.header, "runs", "environment_steps", *figures, "title", *further * has_further]
    return CsvTable(SCORE_CURVES, header, rows)


def _plots(results: Results, all_means: Means, shown: Sequence[Setup]) -> list[CaptionedPlot]:
    """A panel for each task. If all are shown, a set-up has the colour that it has in the plot of each run."""
    if not (means := {setup: all_means[setup] for setup in shown if setup in all_means}):
        return []
    colours = list(dict.fromkeys(map(name_in_task, shown)))
    names, cut = first_of(list(map(name_in_task, means)), MAX_SERIES, "lines")
    tasks: dict[tuple[Base, Noise], list[Setup]] = defaultdict(list)
    for setup in means:
        if name_in_task(setup) in names:
            tasks[setup.base, setup.noise].append(setup)
    cut += f" Only the first {MAX_MAZES} panels are drawn." * (len(tasks) > MAX_MAZES)
    titles, terms = task_titles(results.experiment), terms_of(means)
    judged: dict[Criterion, dict[Setup, Panel]] = {BY_RETURN: {}, BY_STEPS: {}}
    success = []
    for task, setups in islice(tasks.items(), MAX_MAZES):
        # Without deviations, whose bands would hide each other.
        lines = [(name_in_task(x), MeanScores(means[x].mean), colours.index(name_in_task(x))) for x in setups]
        judged[setups[0].criterion][setups[0]] = _judged_panel(setups[0], lines)._replace(title=titles[task])
        arrivals = [scores.success_series(*each) for each in lines]
        success.append(scores.success_panel(arrivals, terms=terms)._replace(title=titles[task]))

    how = _method_words(means)
    plots = [_judged_plot(criterion, panels, how, cut) for criterion, panels in judged.items() if panels]
    caption = f"The lines show the mean share of the frozen policy's trials that reach {terms.goal}. {how}{cut}"
    plot = LinePlot("Arrivals of the frozen policy during training", success)
    return [*plots, CaptionedPlot("score_curves_success", caption, plot)]


def _judged_panel(setup: Setup, lines: Lines) -> Panel:
    value, is_exact = optimum_of(setup)
    label = setup.criterion.optimum if is_exact else "a bound that no agent can beat"
    level = Level(label, value, scores.NEUTRAL + (not is_exact))
    if setup.criterion == BY_RETURN:
        return scores.return_panel([scores.return_series(*each) for each in lines], [level])
    return scores.steps_panel([scores.steps_series(*each) for each in lines], [level])


def _judged_plot(criterion: Criterion, panels: Mapping[Setup, Panel], how: str, cut: str) -> CaptionedPlot:
    shown = "return" if criterion == BY_RETURN else f"steps to {terms_of(panels).goal}"
    caption = f"The lines show the frozen policy's mean {shown}. {how}"
    if any(any(line.bounded) for panel in panels.values() for line in panel.series):
        caption += " A failed trial counts as the limit, so where a line is faint its steps are only a lower bound."
    log = any(each.log_y for each in panels.values())
    title = f"{criterion.noun.capitalize()} of the frozen policy during training"
    plot = LinePlot(title, [panel if panel.is_signed else panel._replace(log_y=log) for panel in panels.values()])
    return CaptionedPlot(f"score_curves_{criterion.noun}", caption + assumptions(criterion, panels) + cut, plot)


def _method_words(means: Means) -> str:
    counts, is_sampled = {each.runs for each in means.values()}, any(x.mean.steps_margin for x in means.values())
    runs = f"{min(counts):,} to " * (len(counts) > 1) + counted(max(counts), "run")
    return (
        f"Each agent is frozen at moments of its training and scored{' exactly' * (not is_sampled)}, against the "
        f"moves made in training so far. Each mean is over {runs}, and a run that has ended counts with its last agent."
    ) + " Where scores are sampled, whiskers show the mean 95% interval of one run's score." * is_sampled
