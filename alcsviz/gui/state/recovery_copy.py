"""A recovery folder: a workspace that is left unpacked, so that each run is written once."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from alcs.errors import InputError
from alcs.wording import counted
from alcsviz.formats.files import WORKSPACE_SUFFIX, blaming, read_file, write_file
from alcsviz.formats.stamps import Stamp
from alcsviz.formats.workspace_index import INDEX, MAX_INDEX_BYTES, Workspace, index_of, parse_index, read_index
from alcsviz.gui.state import storage
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.state.snapshot import Snapshot


class Origin(NamedTuple):
    """The workspace's own file, as the window last read or wrote it."""

    path: Path
    stamp: Stamp


def has_copy(folder: Path) -> bool:
    return (folder / INDEX).exists() or any(folder.glob(f"*{WORKSPACE_SUFFIX}"))


def describe_copy(folder: Path) -> str:
    """For instance "thesis.alcsviz, with 1 maze and 4 runs, as it was on 3 May at 14:05"."""
    what = "the unsaved work"
    with suppress(InputError, LookupError, TypeError):
        index = parse_index(read_file(folder / INDEX, MAX_INDEX_BYTES))
        name = Path(index["origin"]["path"]).name if index["origin"] else "the untitled workspace"
        opened = counted(len(index["mazes"]), "task" if index.get("tables") else "maze")
        what = f"{name}, with {opened} and {counted(len(index['runs']), 'run')},"
    when = datetime.fromtimestamp(folder.stat().st_mtime)
    return f"{what} as it was on {when.day} {when:%B at %H:%M}"


def write_copy(folder: Path, named: Workspace[str], new: Mapping[str, Snapshot], origin: Origin | None) -> None:
    """The index comes after the runs that it names and before the others go, so a crash always leaves a whole copy."""
    with suppress(OSError):  # writing into it names the cause
        folder.mkdir(parents=True)
    for name, snapshot in new.items():
        storage.write_run(snapshot, folder / name)
    where = origin and {"path": str(origin.path), **asdict(origin.stamp)}
    write_file(folder / INDEX, json.dumps(index_of(named) | {"origin": where}).encode())
    kept = {INDEX, *named.runs, *(item.continues for item in named.items)}
    with blaming("write to", folder):
        for path in folder.iterdir():
            if path.name not in kept:
                path.unlink()


def withdraw_copy(folder: Path) -> None:
    """The runs stay, to spare the next copy their writing."""
    with blaming("write to", folder):
        (folder / INDEX).unlink(missing_ok=True)


def read_copy(folder: Path) -> tuple[Contents, Origin | None]:
    from alcsviz.formats.run_xml import load_run

    if not (folder / INDEX).exists():  # release 0.1.0 left a workspace for the mazes and one for each run
        parts = [storage.read(path)[0] for path in sorted(folder.glob(f"*{WORKSPACE_SUFFIX}"))]
        return Workspace(sum((part.mazes for part in parts), ()), sum((part.items for part in parts), ())), None
    index = parse_index(read_file(folder / INDEX, MAX_INDEX_BYTES))
    contents = read_index(index).map(lambda name: Snapshot.of(load_run(folder / name)))
    where = index.get("origin")
    return contents, where and Origin(Path(where.pop("path")), Stamp(**where))
