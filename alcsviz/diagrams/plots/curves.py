"""A run's curves of training."""

from collections.abc import Sequence

from alcs.errors import InputError
from alcs.explain.measures import MEASURES, TRAINED
from alcs.knowledge.run import Run
from alcs.knowledge.stages import Stage
from alcs.knowledge.stretches import on_the_curves
from alcs.wording import percent
from alcsviz.diagrams.plots.lines import LinePlot, Panel, Series
from alcsviz.diagrams.plots.rendering import render_plot
from alcsviz.diagrams.plots.y_axis import spans_widely
from alcsviz.diagrams.presentation import USUAL, Presentation


def curves_plot(
    run: Run, name: str, format: str = "svg", heading: str = "", presentation: Presentation = USUAL
) -> bytes:
    """One measure over the course of training."""
    curve = next((each for each in run.curves if each.name == name and each.x), None)
    if curve is None:
        raise InputError(f"There is no curve of {name} to plot.")
    panel = Panel(
        "" if presentation.figure else _remark(run, name),
        f"{run.progress.unit}s".capitalize(),
        MEASURES[name].label if name in MEASURES else name.replace("_", " ").capitalize(),
        [Series("", curve.x, curve.y, marker="o" if len(curve.x) == 1 else "")],
        log_y=name == TRAINED.steps and spans_widely(curve.y),
        marks=stage_marks(run.stages),
    )
    (data,) = render_plot(LinePlot(heading, [panel]), [format], presentation).values()
    return data


def curves_caption(run: Run, subject: str) -> str:
    """For the plot of one run's steps. `subject` names the run."""
    score, marks = TRAINED.score(run.trainings[-1].measures if run.trainings else {}), stage_marks(run.stages)
    limit = f"the limit of {score.limit:,} steps" if score and len(run.trainings) == 1 else "the trial limit"
    sentences = (
        f"The line shows the steps to food over the course of training, for {subject}.",
        f"A trial that fails counts as {limit}.",
        score and score.fails and f"At the end of training the agent {score.words}, so the steps are a lower bound.",
        marks and "Dotted lines mark where a stretch of training begins.",
        run.history,
        run.is_altered and "The curve is that of the agent before it was filtered or edited.",
    )
    return " ".join(each for each in sentences if isinstance(each, str) and each)


def _remark(run: Run, name: str) -> str:
    """What the curve alone would let a reader get wrong."""
    if run.is_altered:
        return "Before the agent was filtered or edited"
    score = TRAINED.score(run.measures)
    if name == TRAINED.steps and score and score.fails:
        return f"In the end {percent(score.success)} arrive; the rest count as {score.limit:,} steps"
    return ""


def stage_marks(stages: Sequence[Stage]) -> list[tuple[float, str]]:
    """Where each stretch of training begins. The first is marked only if a later one has another maze."""
    marks, at, before, stages = [], 0, "", on_the_curves(stages)
    for stage in stages:
        if stage.place:
            marks.append((float(at), "continued" if stage.place == before else stage.place))
            at, before = at + stage.done, stage.place
    return marks if len({stage.place for stage in stages} - {""}) > 1 else marks[1:]
