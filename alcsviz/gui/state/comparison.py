"""Runs side by side: for each group, a mean and a deviation over its seeds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path
from statistics import fmean

import numpy as np

from alcs.explain import measure_table
from alcs.explain.curves import mean_curve
from alcs.explain.measure_table import READING_ORDER, is_lower_bound, worth_reading
from alcs.explain.measures import (
    LIMITS,
    MARGINS,
    MEASURES,
    OF_TRAINING,
    RETURN,
    STEP_MEASURES,
    TRAINED,
    TRIALS_OF,
)
from alcs.knowledge.run import Curve
from alcs.knowledge.score import Score
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcs.task.task import Task
from alcs.wording import percent
from alcs.world.noise import KINDS
from alcs.world.optimum import solve
from alcs.world.terms import MAZE_TERMS, Terms
from alcsviz.diagrams.plots import Level, LinePlot, Panel, Series, render_plot, stage_marks
from alcsviz.diagrams.plots.curves import curve_phases
from alcsviz.diagrams.plots.phases import Span, spans_of
from alcsviz.diagrams.plots.scores import NEUTRAL, Best
from alcsviz.diagrams.plots.wording import figure_text, shared_terms
from alcsviz.formats.files import write_file
from alcsviz.formats.tables import csv_bytes
from alcsviz.gui.state.groups import Group

Table = list[list[str]]  # the header first
Optima = Mapping[Task, Best | None]  # None until it is known
_COLUMN_TITLES = {  # several columns count steps or arrivals, so each title begins with whose they are
    "policy_return": "Frozen policy: return",
    "policy_success": "Frozen policy: reaches {goal}",
    "policy_steps": "Frozen policy: steps to {goal}",
    "success": "End of training: reaches {goal}",
    "steps": "End of training: steps to {goal}",
    "paper_steps": "BEACS paper: its count of steps",
    "measured_steps": "ATNoSFERES paper: its count of steps",
}


def terms_of(groups: Iterable[Group]) -> Terms:
    return shared_terms(group.recipe.base.domain.terms for group in groups)


def is_judged_by_return(group: Group) -> bool:
    """Known once one of its runs has a score."""
    return any(entry.snapshot and entry.snapshot.run.world.is_judged_by_return for entry in group.entries)


def measure_label(name: str, terms: Terms = MAZE_TERMS) -> str:
    terms = Terms() if name == RETURN else terms  # which is shown for no maze
    return measure_table.measure_label(name, terms) if name in MEASURES else name.replace("_", " ").capitalize()


def _column_title(name: str, terms: Terms) -> str:
    return _COLUMN_TITLES.get(name, "").format(goal=terms.goal) or measure_label(name, terms)


def _falls_title(terms: Terms) -> str:
    return f"Frozen policy: {terms.falls}"


def column_meanings(terms: Terms) -> dict[str, str]:
    """By the titles in `measures_table`."""
    meanings = {_column_title(name, terms): measure_table.measure_meaning(name, terms) for name in MEASURES}
    return meanings | {_falls_title(terms): f"share of trials in which it {terms.falls}"}


def curve_names(groups: Sequence[Group]) -> list[str]:
    names = (curve.name for group in groups for entry in group.entries for curve in entry.curves if curve.x)
    return list(dict.fromkeys(["steps", *names]))


def _results(group: Group) -> dict[str, list[float]]:
    """For each measure that all the ended runs have, a value for each seed: a repeat is no further evidence."""
    by_seed = {e.recipe.seed: e.snapshot.measures for e in group.entries if e.snapshot and not e.active}
    names = (name for name in MEASURES if by_seed and all(name in each for each in by_seed.values()))
    names = (name for name in names if name not in MARGINS.values())
    runs = [entry.snapshot.run for entry in group.entries if entry.snapshot]
    idle: tuple[str, ...] = () if any(run.has_learnt for run in runs) else OF_TRAINING
    idle += (RETURN,) * (not is_judged_by_return(group))
    return {name: [each[name] for each in by_seed.values()] for name in names if name not in idle}


def _means(group: Group) -> dict[str, float]:
    return {name: fmean(values) for name, values in _results(group).items()}


def _margin(group: Group, name: str) -> float:
    """The mean of the seeds' margins; 0 if the measure is exact."""
    by_seed = {e.recipe.seed: e.snapshot.measures for e in group.entries if e.snapshot and not e.active}
    return fmean(each.get(MARGINS[name], 0) for each in by_seed.values()) if by_seed and name in MARGINS else 0.0


def _falls(group: Group) -> float:
    """Of the frozen policies, as a mean over the seeds."""
    by_seed = {e.recipe.seed: e.snapshot.falls for e in group.entries if e.snapshot and not e.active}
    return fmean(by_seed.values()) if by_seed else 0.0


def _failure(group: Group) -> Score | None:
    """How the last trials of training went, if they did not nearly all arrive."""
    score = TRAINED.score(_means(group))
    return score if score and score.fails else None


def _is_altered(group: Group) -> bool:
    return bool((snapshot := group.entries[0].snapshot) and snapshot.run.is_altered)


def line_label(group: Group, seeds: int) -> str:
    return "The original of " * _is_altered(group) + group.label + f", {seeds} seeds" * (seeds > 1)


def without_repeats(drawn: Sequence[tuple[Group, Series]]) -> list[Series]:
    """An edited or filtered run has its original's line, which it would hide if both were drawn."""
    kept = {group.colour: series for group, series in drawn if not _is_altered(group)}
    for group, series in drawn:
        if not any(np.array_equal((series.x, series.y), (other.x, other.y)) for other in kept.values()):
            kept[group.colour] = series
    return [series for group, series in drawn if group.colour in kept]


def _series(group: Group, name: str) -> Series | None:
    by_seed: dict[int, Curve] = {}
    for entry in sorted(group.entries, key=lambda entry: entry.progress.done):
        by_seed.update((entry.recipe.seed, curve) for curve in entry.curves if curve.name == name and curve.x)
    if not by_seed:
        return None
    label = line_label(group, len(by_seed))
    if name in STEP_MEASURES and (score := _failure(group)):
        terms = terms_of([group])
        label += f": at the end of training, {percent(score.success)} reach {terms.goal}"
        falls = _falls(group)  # training keeps no count of its own falls
        label += f"; frozen, {percent(falls)} {terms.fall}" if falls else f" within {score.limit:,} steps"
    x, mean, sd = mean_curve([(curve.x, curve.y) for curve in by_seed.values()])
    return Series(label, x, mean, group.colour, sd if len(by_seed) > 1 else (), marker="o" if len(x) == 1 else "")


def optimum_of(task: Task) -> Best:
    """A job."""
    world = task.world
    return Best.reward(world) if world.is_judged_by_return else Best.steps(solve(world.steady), world)


def maze_counts(groups: Iterable[Group]) -> Counter[str]:
    return Counter({group.label: group.entries[0].maze_title for group in groups}.values())


def optimum_levels(
    groups: Sequence[tuple[Group, float]], optima: Optima, mazes: Counter[str], *, by_return: bool = False
) -> list[Level]:
    """Each group comes with the x at which it came to its maze. `mazes` counts the curves on each, in all the panels.

    An optimum that several curves share is neutral.
    """
    levels: dict[str, Level] = {}
    several = len(mazes) > 1
    for group, since in sorted(groups, key=lambda each: each[1]):
        if (best := optima.get(group.recipe.task)) and best.is_return == by_return:
            maze = group.entries[0].maze_title
            label = best.label(maze * several)
            colour = group.colour if several and mazes[maze] == 1 else NEUTRAL
            levels.setdefault(label, Level(label, best.value, colour, since=since))
    return list(levels.values())


def joined_marks(marks: Iterable[tuple[float, str]]) -> list[tuple[float, str]]:
    """Those of several runs, with one for each place."""
    places: dict[float, dict[str, None]] = defaultdict(dict)
    for x, name in marks:
        places[x][name] = None
    return [(x, f"→ {' / '.join(names)}") for x, names in places.items() if x]


def _phases(groups: Sequence[Group], current: Group | None) -> list[Span]:
    """Of runs that have ended. Where they differ, one group's are shown under its name: the current one's first."""
    ended = {
        group.label: next((curve_phases(e.stages) for e in group.entries if e.snapshot and not e.active), ())
        for group in sorted(groups, key=lambda group: not (current and group.colour == current.colour))
    }
    is_shared = len(set(ended.values())) == 1
    return next(filter(None, (spans_of(phases, "" if is_shared else label) for label, phases in ended.items())), [])


def panels_of(
    groups: Sequence[Group],
    name: str,
    optima: Optima,
    log: bool,
    current: Group | None = None,
    beside: Sequence[Group] = (),
) -> list[Panel]:
    """One measure's curves, in a panel for each unit of time: trials and generations share no axis.

    `beside` are the groups in a further panel, whose mazes an optimum's name must tell from these.
    """
    units: dict[str, list[tuple[Group, Series]]] = defaultdict(list)
    for group in groups:
        if series := _series(group, name):
            unit = max(entry.progress for entry in group.entries).unit
            units["trial" if unit == "problem" else unit].append((group, series))  # XCS's word for the same thing
    panels, mazes = [], maze_counts([*beside, *(group for drawn in units.values() for group, _ in drawn)])
    terms = terms_of(groups)
    for unit, drawn in units.items():
        here, curves = [group for group, _ in drawn], without_repeats(drawn)
        # Cut trials would seem to come near the optimum.
        arriving = [(group, group.entries[0].moved_at) for group in here if not _failure(group)]
        levels = optimum_levels(arriving, optima, mazes) if name in STEP_MEASURES else []
        marks = joined_marks(mark for group in here for mark in stage_marks(group.entries[0].stages))
        panel = Panel("", f"{unit}s".capitalize(), measure_label(name, terms), curves, levels, log_y=log, marks=marks)
        panels.append(panel._replace(phases=_phases(here, current)))
    return panels


def write_plot(panels: Sequence[Panel], path: Path) -> None:
    """A job: the picture or, for CSV, the points that it shows."""
    suffix = path.suffix.lower().lstrip(".")
    if suffix != "csv":
        if len({panel.y_label for panel in panels}) > 1:  # a picture has one label for all its upright axes
            panels = [panel._replace(title=panel.y_label, y_label="Steps") for panel in panels]
        write_file(path, render_plot(LinePlot("", panels, share_y=True), [suffix])[suffix])
        return
    is_sampled = any(series.margins for panel in panels for series in panel.series)
    rows = [
        (series.label, panel.y_label, panel.x_label.lower(), *point)
        for panel in panels
        for series in panel.series
        for point in zip_longest(series.x, series.y, series.spread, series.bounded, *[series.margins] * is_sampled)
    ]
    header = "run", "measure", "unit", "at", "mean", "sd", "lower_bound", *["margin"] * is_sampled
    write_file(path, csv_bytes(header, rows))


def measures_table(groups: Sequence[Group]) -> Table:
    """Of the runs that have ended: the mean and, over several seeds, the deviation."""
    results, means = list(map(_results, groups)), list(map(_means, groups))
    binding = {TRIALS_OF[name].limit for each in means for name in each if is_lower_bound(name, each)}
    shown = {name for each in means for name in worth_reading(each)} - (LIMITS - binding)
    if all(each.get("paper_steps") in (None, each.get("steps")) for each in means):
        shown.discard("paper_steps")  # it would only repeat its neighbour
    names = [RETURN] * any(RETURN in each for each in means)
    names += (name for name in READING_ORDER if name in shown - {RETURN})
    terms = terms_of(groups)

    def figure(name: str, values: list[float]) -> str:
        if len(values) < 2 or name in LIMITS:
            return ""
        form = ",.0f" if MEASURES[name].is_count and max(values) >= 100 else ",.2f"
        return f"{np.mean(values):{form}} ± {np.std(values, ddof=1):{form}}"

    rows = [
        [
            str(max(map(len, each.values()))) if each else "none has ended yet",
            *(figure_text(name, mean, figure(name, each.get(name, [])), _margin(group, name)) for name in names),
        ]
        for group, each, mean in zip(groups, results, means, strict=True)
    ]
    header = ["Seeds", *(_column_title(name, terms) for name in names)]
    if any(falls := list(map(_falls, groups))):
        at = 2 + (RETURN in names)
        header.insert(at, _falls_title(terms))
        for row, share, each in zip(rows, falls, results, strict=True):
            row.insert(at, percent(share) if each else "")
    return [header, *rows]


def differences_table(groups: Sequence[Group]) -> Table:
    """The parameters that two groups both have, with different values."""
    facts: list[dict[str, str]] = []
    parameters: list[dict[str, str]] = []
    noun = terms_of(groups).task
    for group in groups:
        entry = group.entries[0]
        recipe, snapshot = entry.recipe, entry.snapshot
        values = asdict(system_named(recipe.system).configure(recipe.settings)) if recipe.system else {}
        values |= {name: value for stage in entry.trainings[-1:] for name, value in stage.parameters.items()}
        basics = {"system": entry.title, noun: entry.maze_name}
        basics |= {KINDS[name].title.lower(): f"{value:g}" for name, value in recipe.noise._asdict().items()}
        basics |= {name: str(count) for name, count in recipe.base.counts.items()}
        if snapshot and not entry.active:
            history = snapshot.run.history.removeprefix("The agent was ").removesuffix(".")
            basics["history"] = history or ("one training" if entry.trainings else "none")
        facts.append(basics)
        parameters.append({name: spell(value) for name, value in values.items()})

    def heading(parameter: str) -> str:
        return parameter + " (parameter)" * any(parameter in each for each in facts)

    setups = [each | {heading(name): x for name, x in own.items()} for each, own in zip(facts, parameters, strict=True)]
    names = dict.fromkeys(name for setup in setups for name in setup)
    chosen = {heading(name) for group in groups for name in group.recipe.settings}

    def values_of(name: str) -> set[str]:
        """A run that has not ended has `auto`, which tells it only from a run that was given a value."""
        return {setup[name] for setup in setups if name in setup} - ({spell(None)} if name not in chosen else set())

    differing = [name for name in names if len(values_of(name)) > 1]
    return [differing, *([setup.get(name, "") for name in differing] for setup in setups)]
