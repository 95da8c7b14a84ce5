"""The plots of an experiment's summary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from math import inf
from typing import cast

from alcs.explain.curves import mean_curve
from alcs.explain.measure_table import measure_label, measure_meaning
from alcs.explain.measures import FROZEN, RETURN, STEP_MEASURES, TRAINED
from alcs.explain.timeline import Phase
from alcs.knowledge.run import Value
from alcs.systems.families import Family
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcs.wording import listing
from alcsviz.diagrams.plots import (
    Bar,
    BarPlot,
    DotPanel,
    DotPlot,
    Dots,
    Level,
    LinePlot,
    Panel,
    RowPlot,
    Series,
    spans_widely,
)
from alcsviz.diagrams.plots.phases import phases_words, spans_of
from alcsviz.diagrams.plots.wording import margin_text
from alcsviz.experiments.comparing.optimum import assumptions
from alcsviz.experiments.comparing.ranking import Ranking
from alcsviz.experiments.comparing.standings import Standings, TaskStandings, name_in_task, task_titles
from alcsviz.experiments.criteria import BY_RETURN, BY_STEPS
from alcsviz.experiments.findings import CaptionedPlot, arrivals, runs_words
from alcsviz.experiments.plan import Experiment, Setup, noun_of, terms_of
from alcsviz.experiments.results import Results, Sample, margin_of

RUNS_PLOT = "runs"
MAX_MAZES, MAX_SERIES, _MOST_ROWS = 32, 24, 48  # more would be unreadable
_MOST_KEYED = 12  # systems that a legend can tell apart; more are named beside their bars, or drawn by family
_MOST_BARS = 10  # to a maze; with more, a varied parameter becomes the x axis
_PLOTTED = (RETURN, FROZEN.steps, TRAINED.steps, "knowledge", "ep_error", "population", "specificity", "seconds")
_WIDE = (*STEP_MEASURES, "seconds")  # one failing system would flatten all the others

Samples = Mapping[Setup, Mapping[str, Sample]]


def runs_plot(results: Results, standings: Standings, ranking: Ranking) -> list[CaptionedPlot]:
    """Each run as a point, with the best set-ups in the top rows; nothing if no run has finished."""
    if not standings.tasks:
        return []
    titles, cut = first_of([task.title for task in standings.tasks], MAX_MAZES, f"{standings.task_noun}s")
    tasks = [(task, [*task.standings, *task.references]) for task in standings.tasks[: len(titles)]]
    ranked = [*(place.name for place in ranking.places), *(each.name for _, rows in tasks for each in rows)]
    names, cut_rows = first_of(ranked, _MOST_ROWS, "rows")
    panels = [
        DotPanel(
            task.title,
            [
                Dots(each.name, each.values, each.failing, each.median, each.interval, each.margins)
                for each in rows
                if each.name in names
            ],
            *task.optimum,
            _axis_label(task),
            is_return=task.setup.criterion == BY_RETURN,
        )
        for task, rows in tasks
    ]
    colours = _row_colours(results.experiment.setups)
    line = ", and its line the 95% bootstrap interval" * any(row.interval for panel in panels for row in panel.rows)
    parts = standings.by_criterion
    better = {BY_STEPS: "further left is better", BY_RETURN: "further right is better"}
    way = ", and ".join(better[each] + f" for the {each.noun}" * (len(parts) > 1) for each in parts)
    caption = (
        f"Each point is one run's frozen policy, and {way}. A diamond is the median{line}. The upright line is the "
        f"{listing((each.optimum for each in parts), 'or')} or, if it is dotted, a bound that no agent can beat."
    )
    caption += "".join(assumptions(each, (task.setup for task in part.tasks)) for each, part in parts.items())
    if any(any(row.margins) for panel in panels for row in panel.rows):
        caption += " A line through a point is the 95% interval of a score that was sampled."
    if any(any(row.failing) for panel in panels for row in panel.rows):
        caption += " A hollow point is only a lower bound, since a trial that failed counts as the limit."
    caption += " The systems of a family share a colour." * _has_many_systems(results.experiment.setups)
    title = f"{listing((each.noun for each in parts), 'or').capitalize()} of each run"
    plot = DotPlot(title, panels, {name: colours[name] for name in names})
    return [CaptionedPlot(RUNS_PLOT, caption + cut + cut_rows, plot)]


def _has_many_systems(setups: Iterable[Setup]) -> bool:
    return len({setup.system for setup in setups}) > _MOST_KEYED


def _row_colours(setups: Collection[Setup]) -> dict[str, int]:
    """By the rows' names. Among many systems, those of a family share a colour."""
    families = {name_in_task(setup): system_named(setup.system).family for setup in setups}
    if _has_many_systems(setups):
        return {name: list(Family).index(family) for name, family in families.items()}
    return {name: place for place, name in enumerate(families)}


def by_families(
    setups: Sequence[Setup], plots_of: Callable[[Sequence[Setup]], list[CaptionedPlot]]
) -> list[CaptionedPlot]:
    """The plots of all the set-ups or, if their lines would be too many, those of each family.

    The first of each name keeps it, so that a folder which gains systems is left with no outdated plot.
    """
    if not _has_many_systems(setups):
        return plots_of(setups)
    plots, counts = [], Counter[str]()
    for family in Family:
        own = [setup for setup in setups if system_named(setup.system).family is family]
        for name, caption, plot in plots_of(own) if own else ():
            counts[name] += 1
            titled = cast(LinePlot, plot)._replace(title=f"{plot.title}: {family.title.lower()}")
            numbered = name + f"_{counts[name]}" * (counts[name] > 1)
            plots.append(CaptionedPlot(numbered, f"{caption} This plot has the family “{family.title}”.", titled))
    return plots


def _axis_label(task: TaskStandings) -> str:
    return "Return" if task.setup.criterion == BY_RETURN else f"Steps to {task.setup.terms.goal}"


def measure_plots(
    samples: Samples, names: Sequence[str] = _PLOTTED, published: Samples | None = None
) -> list[CaptionedPlot]:
    """A plot for each measure, as bars by maze like figures 4 to 7 of the BEACS paper, or as a sweep."""
    labels = list(dict.fromkeys(setup.title for setup in samples))
    mazes, cut = first_of([setup.place for setup in samples], MAX_MAZES, f"{noun_of(samples)}s")
    plots = []
    plot: BarPlot | RowPlot | LinePlot
    for name in names:
        having = {setup: each for setup, each in samples.items() if name in each and setup.place in mazes}
        having = {setup: each for setup, each in having.items() if name != RETURN or setup.criterion == BY_RETURN}
        if not having:
            continue
        if _has_many_systems(samples):
            plot, how = _rows(having, name)
        elif len(labels) > _MOST_BARS and any(setup.varied for setup in having):
            plot, how = _sweep(having, name)
        else:
            plot, how = _bars(having, name, labels, published or {})
        if name == TRAINED.steps and len({setup.limits[TRAINED.limit] for setup in having}) > 1:
            how += " The systems' limits differ, so only the frozen policy compares them fairly."
        if margin := max(margin_of(name, each) for each in having.values()):
            how += f" Some scores are sampled, which adds up to ±{margin_text(margin)} to a mean's 95% interval."
        label, meaning = measure_label(name, terms_of(having)), measure_meaning(name, terms_of(having))
        shows = f"The plot shows “{label}” ({meaning}) on each {noun_of(having)}."
        plots.append(CaptionedPlot(name, f"{shows} {runs_words(having)} {how}{cut}", plot))
    return plots


def _bars(
    samples: Samples, name: str, labels: list[str], published: Samples, *, is_level: bool = False
) -> tuple[BarPlot, str]:
    bars = []
    for setup, each in samples.items():
        part = each["reliable"].mean if name == "population" and "reliable" in each else None
        theirs = published.get(setup, {}).get(name)
        beside = (theirs.mean, theirs.sd or 0.0) if theirs else None
        share = arrivals(name, each)
        bars.append(Bar(setup.place, setup.title, *each[name][1:], part, beside, share and f"{share} arrive"))
    label, terms = measure_label(name, terms_of(samples)), terms_of(samples)
    title, how = label, "Bars are means."
    if any(bar.sd is not None for bar in bars):
        how = "Bars are means, and whiskers reach one standard deviation either way."
    if any(bar.published for bar in bars):
        how += " Diamonds are the published means, with their deviations."
    if any(bar.part is not None for bar in bars):
        title += " (pale: rules that are not reliable)"
        how += f" The pale {'end' if is_level else 'top'} of a bar is the rules that are not reliable."
    if any(bar.note for bar in bars):
        title += " (a lower bound unless all arrive)"
        how += f" A share {'beside' if is_level else 'above'} a bar tells how many trials reach {terms.goal}; "
        how += "such a bar is only a lower bound."
    log = name in _WIDE and spans_widely([bar.mean for bar in bars])
    is_apart = name == RETURN and len({bar.group for bar in bars}) > 1
    return BarPlot(title, label, bars, labels, log, is_apart), how + " Each task has its own axis." * is_apart


def _rows(samples: Samples, name: str) -> tuple[RowPlot, str]:
    """The same bars, laid on their sides in a panel for each task."""
    upright, how = _bars(samples, name, [], {}, is_level=True)
    titles, colours = task_titles(Experiment(tuple(samples))), _row_colours(samples)
    tasks, cut = first_of(list(titles.values()), MAX_MAZES, "panels")
    names, cut_rows = first_of(list(colours), _MOST_ROWS, "rows")
    bars = [
        bar._replace(group=task, series=row)
        for setup, bar in zip(samples, upright.bars, strict=True)
        if (task := titles[setup.base, setup.noise]) in tasks and (row := name_in_task(setup)) in names
    ]
    plot = RowPlot(
        upright.title, upright.y_label, bars, {x: colours[x] for x in names}, upright.log_y, upright.is_apart
    )
    return plot, f"{how} The systems of a family share a colour.{cut}{cut_rows}"


def _sweep(samples: Samples, name: str) -> tuple[LinePlot, str]:
    """A panel for each maze, along the parameter with the most values."""
    values: dict[str, dict[Value | None, None]] = defaultdict(dict)
    for setup in samples:
        for parameter, value in setup.varied:
            values[parameter][value] = None
    along = max(values, key=lambda parameter: len(values[parameter]))
    places = {value: place for place, value in enumerate(values[along])}
    lines: dict[str, dict[str, list[Setup]]] = defaultdict(lambda: defaultdict(list))
    for setup in samples:
        lines[setup.place][setup.title_without(along)].append(setup)
    labels, cut = first_of([label for each in lines.values() for label in each], MAX_SERIES, "lines")
    log = name in _WIDE and spans_widely([each[name].mean for each in samples.values()])
    panels, title = [], measure_label(name, terms_of(samples))
    floor = -inf if name == RETURN else 0
    for maze, by_label in lines.items():
        series, levels = [], []
        for colour, label in enumerate(labels):
            setups = by_label[label]
            means, sds = [samples[s][name].mean for s in setups], [samples[s][name].sd or 0 for s in setups]
            x = [places[dict(setup.varied)[along]] for setup in setups if along in dict(setup.varied)]
            if x:
                series.append(Series(label, x, means, colour, sds, marker="o", floor=floor))
            elif setups:
                levels.append(Level(label, means[0], colour))
        ticks = [spell(value) for value in places]
        panels.append(Panel(maze, along, title, series, levels, ticks, log_y=log))
    bound = " (lower bounds where trials fail)" * any(arrivals(name, each) for each in samples.values())
    how = "Lines are means, shaded by one standard deviation."
    how += f" A level line stands for a system that has no {along}." * any(panel.levels for panel in panels)
    how += " Some trials fail, so the steps are lower bounds." * bool(bound)
    return LinePlot(title + bound, panels), how + cut


def learning_plot(results: Results) -> list[CaptionedPlot]:
    """The mean learning curves, in a panel for each maze and unit of time; nothing if there are none."""
    return by_families(results.experiment.setups, partial(_learning_plot, results, results.samples()))


def _learning_plot(results: Results, all_samples: Samples, setups: Sequence[Setup]) -> list[CaptionedPlot]:
    samples = {setup: all_samples[setup] for setup in setups if setup in all_samples}
    titles, cut = first_of([setup.title for setup in setups], MAX_SERIES, "lines")
    systems = [{setup.title: setup.system for setup in setups}[title] for title in titles]
    limits_differ = len({setup.limits[TRAINED.limit] for setup in setups}) > 1
    lines: dict[tuple[str, str], list[Series]] = defaultdict(list)
    protocols: dict[tuple[str, str], set[tuple[Phase, ...]]] = defaultdict(set)
    for setup in setups:
        if setup.title in titles and (outcomes := [each for each in results.of(setup) if len(each.x)]):
            x, mean, _ = mean_curve([(each.x, each.steps) for each in outcomes])
            label = setup.title + f", cut at {setup.limits[TRAINED.limit]:,}" * limits_differ
            share = arrivals(TRAINED.steps, samples[setup])
            series = Series(label, x, mean, titles.index(setup.title), note=share and f"{share} arrive")
            lines[setup.place, outcomes[0].unit].append(series)
            protocols[setup.place, outcomes[0].unit].add(setup.phases)
    shared = {panel: spans_of(min(each)) for panel, each in protocols.items() if len(each) == 1}
    log = spans_widely([y for series in lines.values() for each in series for y in each.y])
    panels = [
        Panel(maze, f"{unit}s".capitalize(), "Steps", series, log_y=log, phases=shared.get((maze, unit), ()))
        for (maze, unit), series in islice(lines.items(), MAX_MAZES)
    ]
    panels = [_spread_out(panel, systems) for panel in panels]
    cut += f" Only the first {MAX_MAZES} panels are drawn." if len(lines) > MAX_MAZES else ""
    goal = terms_of(setups).goal
    caption = (
        f"The lines show the mean steps to {goal} over the course of training. {runs_words(samples)} "
        "A failed trial counts as the limit."
    )
    if any(each.note for panel in panels for each in panel.series):
        caption += f" A share beside a line tells how many of its last trials reach {goal}."
    if shading := phases_words([span for panel in panels for span in panel.phases]):
        caption += f" {shading}"
    if any(len(each) > 1 for each in protocols.values()):
        caption += " No phases are marked where the lines of a panel differ in them."
    return [CaptionedPlot("learning", caption + cut, LinePlot("Learning curves", panels))] if panels else []


def _spread_out(panel: Panel, systems: Sequence[str]) -> Panel:
    """If some lines are far shorter, the axis is logarithmic, and a note names its system, being far from the line."""
    if panel.start <= 0 or not spans_widely([each.x[-1] for each in panel.series]):
        return panel
    named = [each._replace(note=each.note and f"{systems[each.colour]}: {each.note}") for each in panel.series]
    return panel._replace(series=named, log_x=True)


def first_of(names: list[str], most: int, what: str) -> tuple[list[str], str]:
    """The first distinct names, and a sentence if that is not all of them."""
    distinct = list(dict.fromkeys(names))
    return distinct[:most], f" Only the first {most} {what} are drawn." if len(distinct) > most else ""
