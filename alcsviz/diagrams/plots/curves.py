"""A run's curves of training."""

from collections.abc import Sequence

from alcs.errors import InputError
from alcs.explain.measure_table import measure_label
from alcs.explain.measures import MEASURES, TRAINED
from alcs.explain.score_curve import ScoreCurve
from alcs.explain.timeline import Phase, Timeline
from alcs.knowledge.run import Run
from alcs.knowledge.stages import Stage
from alcs.knowledge.stretches import on_the_curves
from alcs.systems.phases import phases_of
from alcs.wording import percent
from alcsviz.diagrams.plots.lines import LinePlot, Panel, Series
from alcsviz.diagrams.plots.phases import phases_words, spans_of
from alcsviz.diagrams.plots.rendering import render_plot
from alcsviz.diagrams.plots.room import Plot
from alcsviz.diagrams.plots.scores import SIZES, score_caption, timeline_panels
from alcsviz.diagrams.plots.stacked import StackedPlot
from alcsviz.diagrams.plots.y_axis import spans_widely
from alcsviz.diagrams.presentation import USUAL, Presentation

TRAINING_LABEL = "Steps in training"  # beside those of the frozen policy
_MISSING = "The frozen policy's score is missing."


def curves_plot(
    run: Run, name: str, format: str = "svg", heading: str = "", presentation: Presentation = USUAL
) -> bytes:
    """One measure over the course of training."""
    (data,) = render_plot(LinePlot(heading, [_panel(run, name, presentation)]), [format], presentation).values()
    return data


def training_plot(
    run: Run, timeline: Timeline | str, format: str, heading: str, presentation: Presentation = USUAL
) -> bytes:
    """The frozen policy's score, above the system's own curve. In place of a timeline, say why there is none."""
    own = _panel(run, TRAINED.steps, presentation)
    plot: Plot
    if isinstance(timeline, str):
        cause = timeline.partition(". ")[0].rstrip(".")  # a title has room for one sentence of it
        title = f"{own.title}{own.title and '. '}{_MISSING} {cause}." * (not presentation.figure)
        plot = LinePlot(heading, [own._replace(title=title)])
    else:
        own = own._replace(y_label=TRAINING_LABEL, title=own.title * (not run.is_altered))  # the top one says that
        plot = StackedPlot(heading, [*timeline_panels(timeline, presentation), own], (*SIZES, SIZES[-1]))
    (data,) = render_plot(plot, [format], presentation).values()
    return data


def _panel(run: Run, name: str, presentation: Presentation) -> Panel:
    curve = next((each for each in run.curves if each.name == name and each.x), None)
    if curve is None:
        raise InputError(f"There is no curve of {name} to plot.")
    return Panel(
        "" if presentation.figure else _remark(run, name),
        f"{run.progress.unit}s".capitalize(),
        measure_label(name, run.task.domain.terms) if name in MEASURES else name.replace("_", " ").capitalize(),
        [Series("", curve.x, curve.y, marker="o" if len(curve.x) == 1 else "")],
        log_y=name == TRAINED.steps and spans_widely(curve.y),
        marks=stage_marks(run.stages),
        phases=spans_of(curve_phases(run.stages)),
    )


def curve_phases(stages: Sequence[Stage]) -> tuple[Phase, ...]:
    """Counted as on the run's curves."""
    return phases_of(on_the_curves(stages))


def curves_caption(run: Run, timeline: Timeline | str, subject: str) -> str:
    """For `training_plot`. `subject` names the run."""
    score, marks = TRAINED.score(run.trainings[-1].measures if run.trainings else {}), stage_marks(run.stages)
    goal, score = run.task.domain.terms.goal, score and score._replace(terms=run.task.domain.terms)
    limit = f"the limit of {score.limit:,} steps" if score and len(run.trainings) == 1 else "the trial limit"
    if isinstance(timeline, str):
        opening = f"The line shows the steps to {goal} over the course of training, for {subject}."
        missing = f"{_MISSING} {timeline}"
    else:
        missing, middle = "", "its return" if ScoreCurve.of(timeline.frames).reward else "in how many steps"
        opening = (
            f"The plots show the training of {subject}. Top and middle: how often the frozen policy reaches {goal}, "
            f"and {middle}. {score_caption(timeline)} Bottom: the steps to {goal} in training itself."
        )
    sentences = (
        opening,
        f"A trial of training that fails counts as {limit}.",
        score and score.fails and f"At the end of training the agent {score.words}, so the steps are a lower bound.",
        phases_words(spans_of(curve_phases(run.stages))),
        marks and "Dotted lines mark where a stretch of training begins.",
        run.history,
        run.is_altered and missing and "The curve is that of the agent before it was filtered or edited.",
        missing,
    )
    return " ".join(each for each in sentences if isinstance(each, str) and each)


def _remark(run: Run, name: str) -> str:
    """What the curve alone would let a reader get wrong."""
    if run.is_altered:
        return "Before the agent was filtered or edited"
    score = TRAINED.score(run.measures)
    if name == TRAINED.steps and score and score.fails:
        return f"As training ends {percent(score.success)} arrive; the rest count as {score.limit:,} steps"
    return ""


def stage_marks(stages: Sequence[Stage]) -> list[tuple[float, str]]:
    """Where each stretch of training begins. The first is marked only if a later one has another maze."""
    marks, at, before, stages = [], 0, "", on_the_curves(stages)
    for stage in stages:
        if stage.place:
            marks.append((float(at), "continued" if stage.place == before else stage.place))
            at, before = at + stage.done, stage.place
    return marks if len({stage.place for stage in stages} - {""}) > 1 else marks[1:]
