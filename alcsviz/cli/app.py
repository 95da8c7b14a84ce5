"""The list of commands."""

from typing import Annotated

import typer

from alcs.errors import pick
from alcs.release import RELEASE
from alcsviz.cli import diff, export, mazes, runs, studies, systems, timeline
from alcsviz.manual import CONTENTS

COMMANDS = {
    command.__name__: command
    for command in (
        systems.systems,
        mazes.mazes,
        mazes.analyze,
        mazes.generate,
        mazes.convert,
        runs.train,
        runs.resume,
        runs.evaluate,
        runs.explain,
        runs.diagnose,
        timeline.timeline,
        diff.diff,
        export.export,
        studies.experiment,
        studies.reproduce,
    )
}
_MANUAL = f"\b\nThe manual is in the window's Help menu, and begins with this file:\n{CONTENTS}"  # \b: do not wrap


def _options(version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False) -> None:
    """Train a learning classifier system on a maze, and export what it learnt.

    `alcsviz` or `alcsviz FILE` opens the window. MAZE is a built-in name, a file, or gym:ID for a Gymnasium task.
    Cells are ROW,COL from 0.
    """
    if version:
        typer.echo(f"alcsviz {RELEASE}")
        raise typer.Exit


def run_command(first: str, *rest: str) -> None:
    """Ends by raising `SystemExit`, or `InputError`."""
    app = typer.Typer(
        callback=_options,
        epilog=_MANUAL,
        invoke_without_command=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    for command in COMMANDS.values():
        app.command(short_help=str(command.__doc__).splitlines()[0])(command)
    app([first if first.startswith("-") else pick("command", first, COMMANDS), *rest], prog_name="alcsviz")
