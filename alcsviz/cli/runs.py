"""The commands that make a run and read one."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.explain import decision, measures
from alcs.explain.aliasing import background_of, notable_detection
from alcs.explain.attainable import Attainable, attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.elsewhere import moved
from alcs.explain.irrelevance import CoinUse, coin_use
from alcs.explain.measure_table import LOWER_BOUND, is_lower_bound, measure_rows
from alcs.knowledge.run import Run
from alcs.knowledge.score import NEGLIGIBLE
from alcs.maze.grid import name_cells
from alcs.systems import diagnosis
from alcs.systems.hindsight import diagnose_with_past, told_rule
from alcs.systems.training import Training
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.noise import given_noise
from alcsviz.cli import common
from alcsviz.cli.common import Irrelevant, Json, Preset, RewardNoise, Seed, SensorNoise, Settings, Slip, print_json, say
from alcsviz.cli.destination import Destination, Force
from alcsviz.cli.findings import Findings
from alcsviz.cli.maze_options import (
    Food,
    Legend,
    Moves,
    Senses,
    Start,
    TaskName,
    Wrap,
    maze_options,
    open_task,
)
from alcsviz.cli.moments import At, run_at, training_again
from alcsviz.cli.training import finish
from alcsviz.formats.files import is_run_name
from alcsviz.formats.library import full_title
from alcsviz.formats.mazes.draft import NO_OPTIONS
from alcsviz.formats.replacing import FileKind, is_same_file
from alcsviz.formats.run_xml import has_own_comments, load_run

FACING_HELP = "With a heading, 1,2 is facing north and 1,2,E is facing east."
RunFile = Annotated[Path, typer.Argument(metavar="RUN.xml", help="A run, as trained or as exported.")]
RunOut = Annotated[
    Path | None,
    typer.Option(metavar="RUN.xml", help="Save the run here, also if it is stopped. A name in .xml.gz compresses it."),
]
OtherMaze = Annotated[str | None, typer.Option("--maze", metavar="MAZE", help="Instead of the run's own.")]
OtherSlip = Annotated[float | None, typer.Option("--slip", metavar="P", help="Instead of the run's own.")]
Given = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="What a grid does not show, such as passenger=R in Taxi; may be repeated."),
]


def train(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="`alcsviz systems` lists them.")],
    maze: TaskName,
    seed: Seed = 0,
    slip: Slip = 0.0,
    settings: Settings = None,
    preset: Preset = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    out: RunOut = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Train a system on a maze or a Gymnasium task.

    MAZE may also be a run, for the maze or the tables that it holds.
    """
    destination = _destination(out, force)
    given = common.read_settings(settings)
    options = maze_options(wrap, moves, senses, legend, food, start)
    task = open_task(maze, options, given_noise(slip, sensor_noise, irrelevant, reward_noise))
    training = Training(system, task, seed=seed, settings=given, preset=preset, notify=say)
    is_as_named = not (options.settings or options.legend or options.marks)
    _report(finish(training, destination), as_json, out, maze * is_as_named)


def resume(
    file: RunFile,
    more: Annotated[
        int | None,
        typer.Option(metavar="N", help="Further trials, problems or generations of learning; any test trials follow."),
    ] = None,
    system: Annotated[
        str | None, typer.Option(metavar="NAME", help="Another system for the same kind of knowledge.")
    ] = None,
    settings: Settings = None,
    preset: Preset = None,
    maze: OtherMaze = None,
    slip: OtherSlip = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    out: RunOut = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Finish a stopped run, or let a run learn for longer. --set and --preset change its parameters from here on."""
    destination = _destination(out, force, file if out and loses_comments(file, out) else None)
    run = load_run(file)
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    task = open_task(maze, maze_options(wrap, moves, senses, legend, food, start), noise, run.task)
    given = common.read_settings(settings)
    training = Training.resume(run, system=system, more=more, task=task, settings=given, preset=preset, notify=say)
    _report(finish(training, destination, None if run.progress.finished else file), as_json, out)


def evaluate(
    file: RunFile,
    maze: OtherMaze = None,
    slip: OtherSlip = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Work out how often a run's frozen policy reaches food or its goal, and in how many steps."""
    run = run_at(file, at)
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    task = open_task(maze, maze_options(wrap, moves, senses, legend, food, start), noise, run.task)
    result = measures.evaluate(run, task)
    if result.left_out:
        say(measures.left_out_words(result.left_out, run.knowledge, task))
    if as_json:
        print_json({**asdict(result), **_about(task), **_coins(run, task), **_past(run)})
    else:
        where = "another layout of " * task.shares_name_only(run.task) + task.setting
        typer.echo(f"{run.title}{f', seed {run.seed}' * run.has_learnt}, evaluated on {where}")
        _print_measures(run.past, _figures(result), result, task)
        _print_origin(run, task)


def explain(
    file: RunFile,
    cell: Annotated[str | None, typer.Option(metavar="ROW,COL", help=f"Counted from 0. {FACING_HELP}")] = None,
    rule: Annotated[
        int | None, typer.Option(metavar="N", help="All of this rule or edge; --cell says where to test it.")
    ] = None,
    given: Given = None,
    maze: OtherMaze = None,
    slip: OtherSlip = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Say what the agent does in a cell and why, or show all of one rule and its history."""
    if cell is None and rule is None:
        raise InputError("Say what to explain: a cell with --cell ROW,COL, or a rule with --rule N.")
    run = own = run_at(file, at)
    options, noise = (
        maze_options(wrap, moves, senses, legend, food, start),
        given_noise(slip, sensor_noise, irrelevant, reward_noise),
    )
    if maze or options != NO_OPTIONS or any(each is not None for each in noise.values()):
        run = moved(run, open_task(maze, options, noise, run.task), keeping=rule)
    where = run.task.named_state(cell, read_given(given))
    with training_again() as report:
        explanation = decision.explain(run, where) if rule is None else told_rule(run, rule, where, own, report)
    if as_json:
        print_json({**explanation.as_json(), **_past(run)})
    else:
        typer.echo(explanation)


def diagnose(file: RunFile, as_json: Json = False) -> None:
    """Say why an agent does badly, and what to try."""
    run = load_run(file)
    behaviour, best = Behaviour(run.knowledge, run.world), attainable(run.world)
    with training_again() as report:
        findings = Findings(run, diagnose_with_past(run, behaviour, report), file)
    if as_json:
        figures = {**measures.policy_measures(behaviour), **_best(best)}
        print_json({"findings": findings.as_json(), **figures, **_past(run)})
        return
    typer.echo(f"{run.title} on {run.task.setting}")
    typer.echo(f"With learning switched off, the agent {behaviour.score().words}.\n{best.words}")
    for finding in findings.found:
        typer.echo(f"\n{findings.text(finding)}")
    if not findings.found:
        typer.echo(best.near_words)


def read_given(pairs: list[str] | None) -> tuple[tuple[str, str], ...]:
    parts = [part for pair in pairs or () for part in pair.split(",")]
    if odd := [part for part in parts if "=" not in part]:
        raise InputError(f"Write --given as NAME=VALUE, such as passenger=R, not '{odd[0][:50]}'.")
    return tuple(common.read_settings(parts).items())


def loses_comments(file: Path, out: Path) -> bool:
    return is_same_file(file, out) and has_own_comments(file)


def _destination(out: Path | None, force: bool, lessened: Path | None = None) -> Destination | None:
    if out is None:
        return None
    destination = Destination.checked(out, FileKind.RUN, force, lessened=lessened)
    if not is_run_name(out):
        raise InputError(
            f"A run is saved as .xml or .xml.gz, not as {out.name}. `alcsviz export` makes the other formats from it."
        )
    return destination


def _report(run: Run, as_json: bool, file: Path | None, maze: str = "") -> None:
    values, result, best = measures.measure(run), measures.evaluate(run), attainable(run.world)
    findings = Findings(run, diagnosis.diagnose(run) if best.is_missed_by(result.score) else [], file, maze)
    if as_json:
        about = {"system": run.system, "maze": run.task.name, "seed": run.seed, "title": run.title}
        failures = {"looping": result.looping, "policy_falls": result.policy_falls, "falling": result.falling}
        verdict = {**_best(best), "findings": findings.as_json()}
        print_json(
            {**about, **_about(run.task), **values, **failures, **verdict, **_coins(run, run.task), **_past(run)}
        )
    else:
        noise = (f"slip {run.slip:g}",) * bool(run.has_learnt and not run.slip and not run.world.is_judged_by_return)
        facts = *[f"seed {run.seed}"] * run.has_learnt, *noise, *run.task.noise.words
        typer.echo(", ".join((f"{run.title} on {full_title(run.task.base)}", *facts)))
        values = {name: each for name, each in values.items() if run.has_learnt or name not in measures.OF_TRAINING}
        _print_measures(run.history, values, result, run.task, _escape(run), best.words)
        _print_origin(run, run.task)
        if findings.found:
            typer.echo(f"\n{findings.first_text}")


def _escape(run: Run) -> str:
    """What frees it from a loop in training, if anything does."""
    is_known = diagnosis.is_measured_without_exploring(run)
    means = "its rules still change and can" if is_known else "random moves or learning may"
    return means * run.knowledge.LEARNS_IN_TRIALS


def _best(best: Attainable) -> dict[str, float | None]:
    return {"optimum": best.exact_steps} | ({} if best.best_return is None else {"best_return": best.best_return})


def _figures(result: measures.Evaluation) -> dict[str, float]:
    return {name: value for name, value in asdict(result).items() if value is not None}


def _coin_use(run: Run, task: Task) -> CoinUse | None:
    return coin_use(Behaviour(run.knowledge.within(task.domain), task.world)) if task.irrelevant else None


def _coins(run: Run, task: Task) -> dict[str, object]:
    use = _coin_use(run, task)
    return {"ignores_irrelevant": use.is_ignoring, "heeds_irrelevant_in": use.states} if use else {}


def _print_origin(run: Run, task: Task) -> None:
    if coins := _coin_use(run, task):
        typer.echo(coins.words)
    aliasing = notable_detection(run.knowledge.within(task.domain), task.world, background_of(run, task))
    if aliasing and aliasing.origin_words:
        typer.echo(aliasing.origin_words)


def _about(task: Task) -> dict[str, object]:
    return {**task.base.counts, **task.noise._asdict()}


def _past(run: Run) -> dict[str, object]:
    return {"stages": [stage.description for stage in run.stages], "selection": run.selection}


def _print_measures(
    past: str, values: dict[str, float], result: measures.Evaluation, task: Task, escape: str = "", best: str = ""
) -> None:
    if past:
        typer.echo(past)
    typer.echo(f"With learning switched off, the agent {result.score.words}.")
    terms, starts, aside = (
        task.domain.terms,
        len(task.world.starts),
        "slip" + " or sensor noise" * bool(task.sensor_noise),
    )
    frozen = f"Frozen and without {aside}" if terms.is_maze or task.slip or task.sensor_noise else "Frozen"
    # Where outcomes are random, even the best agent can end badly, and the score has said how often.
    falling = () if task.world.has_random_outcomes else result.falling
    for fate, cells in (f"may never reach {terms.goal}", result.looping), (f"can {terms.fall}", falling):
        if cells:
            share = f"{len(cells):,} of {counted(starts, 'start')}" if starts > 1 else "its start"
            typer.echo(f"{frozen}, it {fate} from {share}: {name_cells(cells)}.")
    if escape and result.looping and values.get(measures.TRAINED.success, 0) > result.policy_success + NEGLIGIBLE:
        typer.echo(f"It arrives more often in training, where {escape} free it from a loop.")
    if best:
        typer.echo(best)
    typer.echo()
    common.print_table(measure_rows(values, task.world))
    if any(is_lower_bound(name, values) for name in values):
        typer.echo(LOWER_BOUND)
