"""The frozen policy's score against environment steps, on which all systems can be compared."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from alcs.explain.attainable import attainable
from alcs.explain.measure_table import measure_label
from alcs.explain.measures import RETURN
from alcs.explain.score_curve import MeanScores, ScoreCurve
from alcs.explain.timeline import Timeline
from alcs.wording import listing, percent
from alcs.world.optimum import Optimum
from alcs.world.returns import best_return
from alcs.world.terms import MAZE_TERMS, Terms
from alcs.world.world import World
from alcsviz.diagrams.plots.lines import Level, Panel, Series
from alcsviz.diagrams.plots.rendering import render_plot
from alcsviz.diagrams.plots.stacked import StackedPlot
from alcsviz.diagrams.plots.wording import differing_noise, margin_text, noise_words, shared_terms
from alcsviz.diagrams.plots.y_axis import returns_span_widely, spans_widely
from alcsviz.diagrams.presentation import USUAL, Presentation

MOVES_LABEL, STEPS_LABEL = "Environment steps", "Steps, frozen policy"
RETURN_LABEL = measure_label(RETURN, Terms())
NEUTRAL = 6  # the palette's place for what belongs to no one line
SIZES = 0.45, 1.0  # of the two panels of one run
Marks = Sequence[tuple[float, str]]


class Best(NamedTuple):
    """A task's optimum or its best return, to draw as a level."""

    value: float
    is_return: bool
    rest: str  # of its label: what it assumes, and the figure

    @classmethod
    def steps(cls, optimum: Optimum, world: World) -> "Best":
        """`optimum` is that of the world without noise."""
        lacking = ["slip"] * bool(world.slip) + ["sensor noise"] * bool(world.sensor_noise)
        pit = world.domain.terms.pit
        falls = f", with some {f'falls into unseen {pit}s' if pit else 'bad endings'}"
        figure = f"{'' if optimum.exact else 'at least '}{optimum.lower:.2f}"
        figure += falls * bool(optimum.exact and optimum.failed.any())
        return cls(optimum.lower, False, f" without {listing(lacking, 'or')}" * bool(lacking) + f": {figure}")

    @classmethod
    def reward(cls, world: World) -> "Best":
        value = best_return(world)
        assumed = " if told its state" if world.aliases else " without sensor noise" * bool(world.sensor_noise)
        slip = f" with slip {world.slip:g}{',' * bool(assumed)}" * bool(world.slip)
        return cls(value, True, f"{slip}{assumed}: {value:,.2f}")

    def label(self, place: str = "") -> str:
        return ("Best return" if self.is_return else "Optimum") + f" on {place}" * bool(place) + self.rest


def score_plot(timeline: Timeline, format: str = "svg", heading: str = "", presentation: Presentation = USUAL) -> bytes:
    """The share of the trials that arrive and, below it, their steps or their return."""
    plot = StackedPlot(heading, timeline_panels(timeline, presentation), SIZES)
    (data,) = render_plot(plot, [format], presentation).values()
    return data


def timeline_panels(timeline: Timeline, presentation: Presentation) -> list[Panel]:
    scores, marks = MeanScores(ScoreCurve.of(timeline.frames)), timeline_marks(timeline)
    if scores.mean.reward:
        judged = return_panel([return_series("", scores, 0)], list(_optima(timeline, by_return=True)), marks)
    else:
        judged = steps_panel([steps_series("", scores, 0)], list(_optima(timeline, by_return=False)), marks)
    is_plain = timeline.ends_in_the_agent or presentation.figure
    title = "" if is_plain else "Before the agent was filtered, edited or moved"
    unnamed = [(x, "") for x, _ in marks]
    arrivals = success_panel([success_series("", scores, 0)], unnamed, timeline_terms(timeline))
    return [arrivals._replace(title=title), judged]


def timeline_terms(timeline: Timeline) -> Terms:
    return shared_terms(frame.score.terms for frame in timeline.frames)


def score_caption(timeline: Timeline) -> str:
    """Sentences on what `score_plot` shows."""
    last, limits = timeline.frames[-1].score, {frame.score.limit for frame in timeline.frames}
    limit = f"the limit of {last.limit:,} steps" if len(limits) == 1 else f"the {timeline_terms(timeline).task}'s limit"
    curve = ScoreCurve.of(timeline.frames)
    sentences = (
        f"The agent is frozen at moments of its training and scored{' exactly' * (not curve.steps_margin)}, against "
        "the moves made in training so far.",
        "Where a score is sampled, whiskers show its 95% interval." * bool(curve.steps_margin),
        f"A trial that fails counts as {limit}, so where the line is faint the steps are only a lower bound."
        * (any(curve.fails) and not curve.reward),
        f"In the end it {last.words}.",
        timeline.note,
    )
    return " ".join(filter(None, sentences))


def last_share(curve: ScoreCurve) -> str:
    """Of the trials that arrive in the end."""
    margin = curve.success_margin[-1] if curve.success_margin else 0
    return percent(curve.success[-1]) + f" ± {margin_text(margin, is_share=True)}" * bool(margin)


def steps_series(label: str, scores: MeanScores, colour: int) -> Series:
    curve = scores.mean
    note = f"{last_share(curve)} arrive" * curve.fails[-1]
    series = Series(label, curve.environment_steps, curve.steps, colour, scores.steps_sd)
    return series._replace(note=note, bounded=curve.fails, floor=scores.fewest_steps, margins=curve.steps_margin)


def return_series(label: str, scores: MeanScores, colour: int) -> Series:
    curve = scores.mean
    series = Series(label, curve.environment_steps, curve.reward, colour, scores.reward_sd)
    return series._replace(floor=-inf, margins=curve.reward_margin)


def success_series(label: str, scores: MeanScores, colour: int) -> Series:
    curve = scores.mean
    mean, sd, margins = ([100 * x for x in each] for each in (curve.success, scores.success_sd, curve.success_margin))
    return Series(label, curve.environment_steps, mean, colour, sd, margins=margins)


def steps_panel(series: Sequence[Series], levels: Sequence[Level] = (), marks: Marks = ()) -> Panel:
    panel = _panel(series, STEPS_LABEL, marks)
    heights = [*(y for each in panel.series for y in each.y), *(level.y for level in levels)]
    return panel._replace(levels=levels, log_y=spans_widely(heights))


def return_panel(series: Sequence[Series], levels: Sequence[Level] = (), marks: Marks = ()) -> Panel:
    panel = _panel(series, RETURN_LABEL, marks)
    heights = [*(y for each in panel.series for y in each.y), *(level.y for level in levels)]
    return panel._replace(levels=levels, log_y=returns_span_widely(heights), is_signed=True)


def success_panel(series: Sequence[Series], marks: Marks = (), terms: Terms = MAZE_TERMS) -> Panel:
    return _panel(series, f"Reaches {terms.goal} (%)", marks)._replace(y_range=(0, 100))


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
    return series._replace(x=x, y=y, spread=spread, bounded=bounded, margins=series.margins[first:])


def timeline_marks(timeline: Timeline) -> list[tuple[float, str]]:
    """Where each later stage begins, with what is new in it. The first is marked only if a later one differs."""
    ends = [list(frames)[-1] for _, frames in groupby(timeline.frames, lambda frame: frame.stage)]
    stages = list(map(timeline.stage_of, ends))
    kinds = differing_noise(stage.task.noise for stage in stages)
    facts = [(stage.title, stage.place, *noise_words(stage.task.noise, kinds)) for stage in stages]
    marks = [
        (float(end.environment_steps), ", ".join(new for old, new in zip(*both, strict=True) if new != old))
        for end, both in zip(ends, pairwise(facts), strict=False)
    ]
    first = ", ".join(each[0] for each in zip(*facts, strict=True) if len(set(each)) > 1)
    opening = [(float(timeline.frames[0].environment_steps), first)] * bool(first)
    return opening + [(x, name or "continued") for x, name in marks]


def _optima(timeline: Timeline, *, by_return: bool) -> Iterator[Level]:
    """For each stretch in one task, if its optimum is known."""
    stretches = [list(frames) for _, frames in groupby(timeline.frames, lambda frame: timeline.task_of(frame).facts)]
    since, has_others = 0, len(stretches) > 1
    for *_, last in stretches:
        stage = timeline.stage_of(last)
        world = stage.task.world
        if by_return or (optimum := attainable(world.steady).optimum).exact:
            best = Best.reward(world) if by_return else Best.steps(optimum, world)
            label = best.label(stage.place * has_others)
            yield Level(label, best.value, NEUTRAL, since=since, until=last.environment_steps * has_others)
        since = last.environment_steps
