"""The command line. Its imports are late: the window needs no commands, and child processes need neither."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from alcs.errors import InputError
from alcsviz.cli.streams import guarded_streams


@guarded_streams()
def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if len(arguments) == 1 and _is_task(arguments[0]):
            sys.exit(_window(arguments[0]))
        if not arguments or (len(arguments) == 1 and _is_file(arguments[0])):
            sys.exit(_window(*map(Path, arguments)))
        from alcsviz.cli.app import run_command

        run_command(*arguments)
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)


def _is_task(argument: str) -> bool:
    if ":" not in argument:  # which spares the commands an import
        return False
    from alcsviz.formats.gym import is_gym_name

    return is_gym_name(argument)


def _is_file(argument: str) -> bool:
    if Path(argument).suffix:
        return True
    from alcsviz.cli.app import COMMANDS

    return argument not in COMMANDS and os.path.isfile(argument)  # noqa: PTH113 (Path's raises on a long name)


def _window(file: Path | str | None = None) -> int:
    from alcsviz.formats.files import check_readable
    from alcsviz.gui.shell.display import open_display

    if isinstance(file, Path):
        check_readable(file)
    open_display()
    from alcsviz.gui.shell import app

    return app.main(file)
