"""The option --out: what it may replace, and saying what became of it."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from alcs.errors import InputError
from alcsviz.formats.replacing import FORCE, Kind, check_destination, is_same_file

Force = Annotated[bool, typer.Option("--force", help="Let --out replace a maze, a run, a workspace or the input.")]


class Destination(NamedTuple):
    path: Path
    is_taken: bool

    @classmethod
    def checked(cls, path: Path, kind: Kind, force: bool, *, lessened: Path | None = None) -> "Destination":
        """`lessened` is the command's input, if the output holds less than that does."""
        is_taken = check_destination(path, kind, force=force)
        if lessened and not force and is_same_file(path, lessened):
            raise InputError(f"{path} is this command's own input, and would be left with less than it holds. {FORCE}")
        return cls(path, is_taken)

    @property
    def written(self) -> str:
        return f"{'Replaced' if self.is_taken else 'Wrote'} {self.path}."
