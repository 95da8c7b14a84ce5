"""The command that describes the systems."""

from typing import Annotated

import typer

from alcs.systems.learner import System
from alcs.systems.parameters import Parameter, spell
from alcs.systems.registry import SYSTEMS, system_named
from alcsviz.cli.common import Json, print_json, print_table


def systems(
    system: Annotated[str | None, typer.Argument(help="Show this system's parameters and presets.")] = None,
    as_json: Json = False,
) -> None:
    """List the systems."""
    chosen = [system_named(system)] if system else list(SYSTEMS.values())
    if as_json:
        print_json([_described(each) for each in chosen])
    elif system:
        _print_parameters(*chosen)
    else:
        print_table(((each.name, each.summary) for each in chosen), ("System", "What it is"))


def _described(system: System) -> dict[str, object]:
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
    return {**about, "parameters": parameters, "presets": {name: dict(each) for name, each in system.presets.items()}}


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
