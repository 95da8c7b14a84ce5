"""The frozen policies of several runs against environment steps, with every system on the same axes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from alcs.explain.measures import FROZEN, RETURN, TRAINED
from alcs.explain.score_curve import ScoreCurve, mean_scores
from alcs.explain.timeline import Timeline
from alcs.wording import short_listing
from alcsviz.diagrams.plots import Panel, Series, scores
from alcsviz.diagrams.plots.curves import TRAINING_LABEL
from alcsviz.gui.state import comparison
from alcsviz.gui.state.groups import Group
from alcsviz.gui.state.snapshot import Snapshot

MEASURES = FROZEN.steps, FROZEN.success, RETURN
TimelineOf = Callable[[Snapshot], Timeline | str | None]  # or why there is none; None while it is being made
_MOST_NAMED = 3


class Scores(NamedTuple):
    panels: list[Panel]
    remark: str  # sentences on the runs that have no line, or none yet


def scores_of(
    groups: Sequence[Group],
    name: str,
    timeline_of: TimelineOf,
    optima: comparison.Optima,
    log: bool,
    current: Group | None = None,
) -> Scores:
    """A group that still trains, or has no line, shows its steps in training in a further panel."""
    drawn, others, remarks = [], [], defaultdict[str, list[str]](list)
    for group in groups:
        ended = {each.recipe.seed: each.snapshot for each in group.entries if each.snapshot and not each.active}
        if name == RETURN and ended and not comparison.is_judged_by_return(group):
            remarks["It is judged by its steps, and not by its return."].append(group.label)
            continue
        found = [timeline_of(snapshot) for snapshot in ended.values()]
        if timelines := [each for each in found if isinstance(each, Timeline)]:
            drawn.append((group, timelines))
        is_training = any(entry.active and entry.curves for entry in group.entries)
        if is_training or not timelines:
            others.append(group)
        causes = ["The frozen policy is drawn when training has ended."] * is_training
        causes += ["Scoring the frozen policy…"] * (None in found) + [each for each in found if isinstance(each, str)]
        for cause in dict.fromkeys(causes or [f"{group.entries[0].status.rstrip('.…')}."] * (not found)):
            remarks[cause].append(group.label)
    scored = [group for group, _ in drawn]
    others = [group for group in others if any(entry.curves for entry in group.entries)]
    panels = [_panel(drawn, name, optima, log, comparison.maze_counts([*scored, *others]))] if drawn else []
    for group in scored:
        if all(series.colour != group.colour for series in panels[0].series):
            remarks["Its training is that of its original, which is drawn once."].append(group.label)
    if name == FROZEN.steps or not drawn:  # the panels share their upright axis
        own = comparison.panels_of(others, TRAINED.steps, optima, log, current, scored)
        panels += [panel._replace(y_label=TRAINING_LABEL) for panel in own]
    sentences = (f"{short_listing(labels, most=_MOST_NAMED)}: {cause}" for cause, labels in remarks.items())
    return Scores(panels, "  ".join(sentences))


def _panel(
    drawn: Sequence[tuple[Group, list[Timeline]]],
    name: str,
    optima: comparison.Optima,
    log: bool,
    mazes: Counter[str],
) -> Panel:
    series = comparison.without_repeats([(group, _series(group, timelines, name)) for group, timelines in drawn])
    marks = comparison.joined_marks(mark for _, timelines in drawn for mark in _marks(timelines))
    if name == FROZEN.success:
        panel = scores.success_panel(series, marks, comparison.terms_of(group for group, _ in drawn))
        return panel._replace(log_y=log, y_range=None if log else (0, 100))
    arrivals = [(group, fmean(map(_moved_at, timelines))) for group, timelines in drawn]
    levels = comparison.optimum_levels(arrivals, optima, mazes, by_return=name == RETURN)
    if name == RETURN:  # small returns need no spreading out
        panel = scores.return_panel(series, levels, marks)
        return panel._replace(log_y=log and panel.log_y)
    return scores.steps_panel(series, levels, marks)._replace(log_y=log)


def _series(group: Group, timelines: list[Timeline], name: str) -> Series:
    means = mean_scores(curves := [ScoreCurve.of(timeline.frames) for timeline in timelines])
    label = comparison.line_label(group, means.runs)
    if name == FROZEN.success:
        return scores.success_series(label, means, group.colour)
    if name == RETURN:
        most = max(max(each.reward, default=inf) + max(each.reward_margin, default=0) for each in curves)
        return scores.return_series(label, means, group.colour)._replace(ceiling=most)
    label += (
        f": in the end, {scores.last_share(means.mean)} reach {comparison.terms_of([group]).goal}"
        * means.mean.fails[-1]
    )
    return scores.steps_series(label, means, group.colour)._replace(note="")


def _marks(timelines: list[Timeline]) -> list[tuple[float, str]]:
    """Seeds share their stages, but not their numbers of moves, so each mark lies at the mean."""
    alike = zip(*map(scores.timeline_marks, timelines), strict=False)
    return [(fmean(x for x, _ in marks), marks[0][1]) for marks in alike]


def _moved_at(timeline: Timeline) -> int:
    """The moves that it had made when it came to its last maze."""
    here = timeline.task_of(timeline.frames[-1]).facts
    before = {frame.stage: frame for frame in timeline.frames}.values()
    return max((end.environment_steps for end in before if timeline.task_of(end).facts != here), default=0)
