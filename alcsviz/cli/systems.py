"""The command that describes the systems."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.systems.choosing import Listed, by_family, listed
from alcs.systems.learner import System
from alcs.systems.parameters import Parameter, spell
from alcs.systems.registry import SYSTEMS, system_named
from alcs.task.task import Task
from alcs.wording import listing
from alcs.world.noise import KINDS, given_noise
from alcsviz.cli.common import Irrelevant, Json, RewardNoise, SensorNoise, print_json, print_table
from alcsviz.cli.maze_options import Food, Legend, Moves, Senses, Start, Wrap, maze_options, open_task


def systems(
    system: Annotated[str | None, typer.Argument(help="Show this system's parameters and presets.")] = None,
    maze: Annotated[
        str | None,
        typer.Option("--for", metavar="MAZE", help="Begin with the few that suit this maze, file, run or gym:ID."),
    ] = None,
    slip: Annotated[float | None, typer.Option(metavar="P", help=KINDS["slip"].meaning)] = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    as_json: Json = False,
) -> None:
    """List the systems by family, and those that suit a maze."""
    options = maze_options(wrap, moves, senses, legend, food, start)
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    if system and maze is not None:
        raise InputError("Give either a system, for its parameters, or --for MAZE, for the systems that suit it.")
    has_options = options.settings or options.legend or options.marks or any(x is not None for x in noise.values())
    if has_options and maze is None:
        raise InputError("These options describe a maze, so name one with --for MAZE.")
    task = None if maze is None else open_task(maze, options, noise)
    if system and as_json:
        print_json([_described(system_named(system))])
    elif system:
        _print_parameters(system_named(system))
    elif as_json:
        print_json([_described(SYSTEMS[x.name], x.reason, x.refusal) for x in listed(task.world if task else None)])
    else:
        _print_list(task, listed(task.world if task else None))


def _print_list(task: Task | None, rows: Sequence[Listed]) -> None:
    width = max(map(len, SYSTEMS))
    reasons = {each.name: each.reason for each in rows if each.reason}
    refusals = {each.name: each.refusal for each in rows if each.refusal}

    def print_group(heading: str, rows: Iterable[tuple[str, str]]) -> None:
        typer.secho(heading, bold=True)
        print_table((f"  {name:{width}}", text) for name, text in rows)
        typer.echo()

    if task and reasons:
        print_group(f"Suited to {task.name}{task.options_words}", reasons.items())
    elif task:
        typer.echo(f"No system is known to do well in a {task.domain.terms.task} like {task.name}.\n")
    if task and refusals:
        typer.secho(f"Cannot take {task.name}{task.options_words}", bold=True)
        for cause in dict.fromkeys(refusals.values()):
            typer.echo(f"  {listing(name for name in refusals if refusals[name] == cause)}: {cause}")
        typer.echo()
    for family, members in by_family(x for x in SYSTEMS.values() if x.name not in refusals).items():
        print_group(family.title, ((each.name, each.summary) for each in members))
    suiting = ", and `alcsviz systems --for MAZE` says which suit a maze" * (task is None)
    typer.echo(f"`alcsviz systems SYSTEM` lists a system's parameters{suiting}.")


def _described(system: System, reason: str | None = None, refusal: str | None = None) -> dict[str, object]:
    parameters = [
        {
            "name": each.name,
            "symbol": each.symbol,
            "default": each.usual_default,
            "range": each.range,
            "meaning": each.meaning,
        }
        for each in system.parameters.described()
    ]
    about = {"name": system.name, "title": system.title, "summary": system.summary, "paper": system.paper}
    offer = {"family": system.family.title, "reason": reason, "refusal": refusal}
    presets = {name: dict(each) for name, each in system.presets.items()}
    return {**about, **offer, "parameters": parameters, "presets": presets}


def _default(parameter: Parameter) -> str:
    """With what `auto` usually is, if that is one value."""
    return (
        spell(parameter.default)
        if parameter.usual is None
        else f"{spell(parameter.usual)} ({spell(parameter.default)})"
    )


def _print_parameters(system: System) -> None:
    typer.echo(f"{system.title}: {system.summary}\n{system.credit({})}\n")
    if not system.parameters.described():
        typer.echo("It has no parameters: the task alone decides.")
        return
    print_table(
        ((p.name, p.symbol, _default(p), p.range, p.meaning) for p in system.parameters.described()),
        ("Parameter", "Symbol", "Default", "Range", "Meaning"),
    )
    for name, settings in system.presets.items():
        changes = " ".join(f"{key}={spell(value)}" for key, value in settings.items())
        typer.echo(f"\n--preset {name}: {changes or 'the defaults'}")
