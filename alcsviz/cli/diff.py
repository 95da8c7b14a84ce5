"""The command that sets two agents side by side."""

from pathlib import Path
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.explain.diff.cell import CellDiff
from alcs.explain.diff.pair import Diff, agent_name
from alcs.world.noise import given_noise
from alcsviz.cli.common import Irrelevant, Json, RewardNoise, SensorNoise, print_json, say
from alcsviz.cli.destination import Destination, Force
from alcsviz.cli.maze_options import Food, Legend, Moves, Senses, Start, Wrap, maze_options, open_task
from alcsviz.cli.moments import run_at
from alcsviz.cli.runs import FACING_HELP, Given, read_given
from alcsviz.export.side_by_side import diff_format, export_diff
from alcsviz.formats.replacing import FileKind

_AT = "Agent 1 as it was after N trials, problems, generations or rounds. A second --at is for agent 2."
_INSTEAD = "Instead of the first run's."


def diff(
    first: Annotated[Path, typer.Argument(metavar="A.xml", help="Agent 1. Both are compared in its task.")],
    second: Annotated[Path | None, typer.Argument(metavar="[B.xml]", help="Agent 2; with --at, A.xml again.")] = None,
    at: Annotated[list[str] | None, typer.Option(metavar="N|best", help=_AT)] = None,
    cell: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help=f"Give both reasons there, and a trial of each. {FACING_HELP}")
    ] = None,
    given: Given = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the slips and random moves of both trials.")] = 0,
    out: Annotated[
        Path | None, typer.Option(metavar="PICTURE", help="Both policies as .svg .pdf .png, or both trials as .gif.")
    ] = None,
    force: Force = False,
    maze: Annotated[str | None, typer.Option("--maze", metavar="MAZE", help=_INSTEAD)] = None,
    slip: Annotated[float | None, typer.Option(metavar="P", help=_INSTEAD)] = None,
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
    """Set two agents side by side: the cells in which they differ, and what that costs."""
    destination = Destination.checked(out, FileKind.OTHER, force) if out and diff_format(out) else None
    if len(at := at or []) > 2 or not (second or at):
        raise InputError("Name two runs, or one run with --at for an earlier moment. Give --at twice at most.")
    then, other_then, *_ = *at, None, None
    one, other = run_at(first, then), run_at(second := second or first, other_then)
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    task = open_task(maze, maze_options(wrap, moves, senses, legend, food, start), noise, one.task)
    where = task.named_state(cell, layer := read_given(given))
    names = f"{agent_name(one)} ({first})", f"{agent_name(other)} ({second})"
    result = Diff(one, other, task, names)
    in_cell = None if where is None else CellDiff(result, where, seed)
    if destination:
        export_diff(result, destination.path, cell=where, given=dict(layer), seed=seed, force=force)
        say(destination.written)
    if as_json:
        for sentence in result.setting_sentences:
            say(sentence)
        print_json(result.as_json() | (in_cell.as_json() if in_cell else {}))
    else:
        typer.echo(in_cell or result)
