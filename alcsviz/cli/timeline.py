"""The command that tells how an agent learnt."""

from typing import Annotated

import typer

from alcs.knowledge.frames import Frame
from alcs.systems.rewinding import timeline_of
from alcs.wording import counted
from alcsviz.cli.common import Json, print_json, print_table
from alcsviz.cli.moments import training_again
from alcsviz.cli.runs import RunFile
from alcsviz.formats.run_xml import load_run


def timeline(
    file: RunFile,
    frames: Annotated[bool, typer.Option("--frames", help="Also list every frame, with its score.")] = False,
    as_json: Json = False,
) -> None:
    """Tell how an agent learnt: the phases of its training, and what happened when."""
    run = load_run(file)
    with training_again() as report:
        past = timeline_of(run, report)
    if as_json:
        print_json(past.as_json())
        return
    first, last = past.frames[0], past.frames[-1]
    span = f"{counted(len(past.frames), 'frame')} from {past.words(first.at)} to {last.at:,}"
    typer.echo(f"{run.title} on {past.task_of(last).setting}, seed {run.seed}: {span}")
    if told := past.note or run.history * (len(run.stages) == 1):
        typer.echo(told)
    if len(shown := past.stage_ends[first.stage : last.stage + 1]) > 1:
        typer.echo("\nStages")
        print_table((f"  {end - stage.done + 1:,} to {end:,}", stage.description) for end, stage in shown)
    if past.phases:
        typer.echo("\nPhases")
        print_table((f"  {each.start + 1:,} to {each.end:,}", each.name, each.meaning) for each in past.phases)
    typer.echo("\nEvents" if past.events else "\nNo frame differs from the first.")
    print_table((f"  {past.when(each)}", each.words) for each in past.events)
    typer.echo(f"\nAt {past.words(last.at)}, with learning switched off, the agent {last.score.words}.")
    if past.was_better:
        typer.echo(f"At {past.words(past.best.at)} it {past.best.score.words}. `--at best` takes that agent.")
    if frames:
        typer.echo()
        ends = *["Return"] * bool(last.score.return_text), f"Reaches {last.score.terms.goal}", "Steps when it does"
        header = past.unit.capitalize(), "Environment steps", *ends, "Population"
        print_table((_row(frame, bool(last.score.return_text)) for frame in past.frames), header)


def _row(frame: Frame, has_return: bool) -> tuple[str, ...]:
    score = frame.score
    steps = score.steps_when_fed if score.fails else score.steps
    pace = "" if steps is None else f"{steps:.2f}"
    if score.margins:
        pace = "" if score.fails else score.steps_text.removesuffix(" steps")
    ends = *[score.return_text] * has_return, score.success_text, pace
    return f"{frame.at:,}", f"{frame.environment_steps:,}", *ends, f"{frame.population:,}"
