"""Options and output that the commands share. Results go to standard output, and all else to standard error."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.systems.time_left import Reminders
from alcs.world.noise import KINDS
from alcsviz.cli.streams import encodable

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Seed = Annotated[int, typer.Option(metavar="N", help="One seed gives one result.")]
Slip = Annotated[float, typer.Option(metavar="P", help="Probability that a move is replaced by a random one.")]
SensorNoise = Annotated[float | None, typer.Option(metavar="P", help=KINDS["sensor_noise"].meaning)]
Irrelevant = Annotated[int | None, typer.Option(metavar="N", help=KINDS["irrelevant"].meaning)]
RewardNoise = Annotated[float | None, typer.Option(metavar="SD", help=KINDS["reward_noise"].meaning)]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a parameter; `alcsviz systems SYSTEM` lists them."),
]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="Start from a named set-up, such as a paper's.")]


def read_settings(pairs: Iterable[str] | None) -> dict[str, str]:
    settings = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise InputError(f"Write a parameter as NAME=VALUE, not '{pair}'.")
        settings[name.strip()] = value.strip()
    return settings


def say(message: str) -> None:
    """Tell the user something that is no part of the result."""
    from rich.console import Console  # shares the terminal with a progress bar

    Console(stderr=True).out(message, highlight=False)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, allow_nan=False))


def print_table(rows: Iterable[Sequence[object]], header: Sequence[str] = ()) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, emoji=False, highlight=False)

    def cells(row: Sequence[object]) -> list[str]:
        return [encodable(str(cell), console.encoding) for cell in row]  # now, so that the columns line up

    table = Table(*cells(header), box=None, show_header=bool(header), pad_edge=False)
    for row in rows:
        table.add_row(*cells(row))
    if not console.is_terminal:
        console.width = 200  # a row a line, for grep
    console.print(table)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int, float | None, str], None]]:
    """Yields `report(done, total, seconds_left, words)`, for a bar on a terminal and otherwise a line now and then."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console, reminders = Console(stderr=True), Reminders()

    def report(done: int, total: int, seconds_left: float | None, words: str) -> None:
        bar.update(task, description=words, completed=done, total=total)
        if bar.disable and reminders.is_due(seconds_left):
            say(words)

    columns = BarColumn(20), TextColumn("{task.description}", markup=False)
    hidden = not console.is_terminal
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task("", total=None)
        yield report
