"""The frozen policy's exact score against environment steps, on which all systems can be compared."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from alcs.explain.attainable import attainable
from alcs.explain.score_curve import MeanScores, ScoreCurve
from alcs.explain.timeline import Timeline
from alcs.wording import percent
from alcs.world.optimum import Optimum
from alcsviz.diagrams.plots.lines import Level, Panel, Series
from alcsviz.diagrams.plots.rendering import render_plot
from alcsviz.diagrams.plots.stacked import StackedPlot
from alcsviz.diagrams.plots.y_axis import spans_widely
from alcsviz.diagrams.presentation import USUAL, Presentation

MOVES_LABEL, STEPS_LABEL, SUCCESS_LABEL = "Environment steps", "Steps, frozen policy", "Reaches food (%)"
NEUTRAL = 6  # the palette's place for what belongs to no one line
SIZES = 0.45, 1.0  # of the two panels of one run
Marks = Sequence[tuple[float, str]]


def score_plot(timeline: Timeline, format: str = "svg", heading: str = "", presentation: Presentation = USUAL) -> bytes:
    """The share of the trials that arrive and, below it, their steps."""
    plot = StackedPlot(heading, timeline_panels(timeline, presentation), SIZES)
    (data,) = render_plot(plot, [format], presentation).values()
    return data


def timeline_panels(timeline: Timeline, presentation: Presentation) -> list[Panel]:
    scores, marks = MeanScores(ScoreCurve.of(timeline.frames)), timeline_marks(timeline)
    steps = steps_panel([steps_series("", scores, 0)], list(_optima(timeline)), marks)
    is_plain = timeline.ends_in_the_agent or presentation.figure
    title = "" if is_plain else "Before the agent was filtered, edited or moved"
    unnamed = [(x, "") for x, _ in marks]
    return [success_panel([success_series("", scores, 0)], unnamed)._replace(title=title), steps]


def score_caption(timeline: Timeline) -> str:
    """Sentences on what `score_plot` shows."""
    last, limits = timeline.frames[-1].score, {frame.score.limit for frame in timeline.frames}
    limit = f"the limit of {last.limit:,} steps" if len(limits) == 1 else "the maze's limit"
    sentences = (
        "The agent is frozen at moments of its training and scored exactly, against the moves made in training so far.",
        f"A trial that fails counts as {limit}, so where the line is faint the steps are only a lower bound."
        * any(frame.score.fails for frame in timeline.frames),
        f"In the end it {last.words}.",
        timeline.note,
    )
    return " ".join(filter(None, sentences))


def steps_series(label: str, scores: MeanScores, colour: int) -> Series:
    curve = scores.mean
    note = f"{percent(curve.success[-1])} arrive" * curve.fails[-1]
    series = Series(label, curve.environment_steps, curve.steps, colour, scores.steps_sd)
    return series._replace(note=note, bounded=curve.fails, floor=scores.fewest_steps)


def success_series(label: str, scores: MeanScores, colour: int) -> Series:
    mean, sd = ([100 * share for share in each] for each in (scores.mean.success, scores.success_sd))
    return Series(label, scores.mean.environment_steps, mean, colour, sd)


def steps_panel(series: Sequence[Series], levels: Sequence[Level] = (), marks: Marks = ()) -> Panel:
    panel = _panel(series, STEPS_LABEL, marks)
    heights = [*(y for each in panel.series for y in each.y), *(level.y for level in levels)]
    return panel._replace(levels=levels, log_y=spans_widely(heights))


def success_panel(series: Sequence[Series], marks: Marks = ()) -> Panel:
    return _panel(series, SUCCESS_LABEL, marks)._replace(y_range=(0, 100))


def _panel(series: Sequence[Series], y_label: str, marks: Marks) -> Panel:
    """Several lines get a logarithmic axis, unless it would squeeze the later stages of runs of like length."""
    ends = [each.x[-1] for each in series]
    is_log = len(ends) > 1 and min(ends) > 0 and (not marks or spans_widely(ends))
    shown = map(_once_moved, series) if is_log else series
    marked = [each._replace(marker="o") if len(set(each.x)) == 1 else each for each in shown]
    marks = [(x, name) for x, name in marks if x or not is_log]
    return Panel("", MOVES_LABEL, y_label, marked, log_x=is_log, marks=marks)


def _once_moved(series: Series) -> Series:
    """A logarithmic axis has no place for the agent that has not moved yet."""
    first = sum(x <= 0 for x in series.x)
    x, y, spread, bounded = series.x[first:], series.y[first:], series.spread[first:], series.bounded[first:]
    return series._replace(x=x, y=y, spread=spread, bounded=bounded)


def timeline_marks(timeline: Timeline) -> list[tuple[float, str]]:
    """Where each later stage begins, with what is new in it. The first is marked only if a later one differs."""
    ends = [list(frames)[-1] for _, frames in groupby(timeline.frames, lambda frame: frame.stage)]
    facts = [(timeline.stage_of(frame).title, timeline.stage_of(frame).place) for frame in ends]
    marks = [
        (float(end.environment_steps), ", ".join(new for old, new in zip(*both, strict=True) if new != old))
        for end, both in zip(ends, pairwise(facts), strict=False)
    ]
    first = ", ".join(each[0] for each in zip(*facts, strict=True) if len(set(each)) > 1)
    opening = [(float(timeline.frames[0].environment_steps), first)] * bool(first)
    return opening + [(x, name or "continued") for x, name in marks]


def optimum_label(optimum: Optimum, slip: float, place: str = "") -> str:
    words = "Optimum" + f" on {place}" * bool(place) + " without slip" * bool(slip)
    falls = ", with some falls into unseen pits" * bool(optimum.exact and optimum.failed.any())
    return f"{words}: {'' if optimum.exact else 'at least '}{optimum.lower:.2f}{falls}"


def _optima(timeline: Timeline) -> Iterator[Level]:
    """For each stretch in one task, if its optimum is known."""
    stretches = [list(frames) for _, frames in groupby(timeline.frames, lambda frame: timeline.task_of(frame).facts)]
    since, has_others = 0, len(stretches) > 1
    for *_, last in stretches:
        stage = timeline.stage_of(last)
        if (optimum := attainable(stage.task.world.steady).optimum).exact:
            label = optimum_label(optimum, stage.task.slip, stage.place * has_others)
            yield Level(label, optimum.lower, NEUTRAL, since=since, until=last.environment_steps * has_others)
        since = last.environment_steps
