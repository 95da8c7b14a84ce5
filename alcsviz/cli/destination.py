"""The option --out: what it may replace, and saying what became of it."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from alcs.errors import InputError
from alcsviz.formats.files import version_of
from alcsviz.formats.replacing import FORCE, FileKind, check_destination, is_same_file

Force = Annotated[bool, typer.Option("--force", help="Let --out replace a file of another kind, or the input.")]


class Destination(NamedTuple):
    path: Path
    version: tuple[int, int] | None  # of the file that was there when it was checked

    @classmethod
    def checked(cls, path: Path, kind: FileKind, force: bool, *, lessened: Path | None = None) -> "Destination":
        """`lessened` is the command's input, if the output holds less than that does."""
        check_destination(path, kind, force=force)
        if lessened and not force and is_same_file(path, lessened):
            raise InputError(
                f"{path} is this command's own input, and would lose some of its content or comments. {FORCE}"
            )
        return cls(path, version_of(path))

    @property
    def has_changed(self) -> bool:
        return version_of(self.path) not in (None, self.version)

    @property
    def written(self) -> str:
        return f"{'Replaced' if self.version else 'Wrote'} {self.path}."
