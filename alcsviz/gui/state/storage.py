"""Jobs that read and write files. They import their libraries late, so that only workers pay for them."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.formats.files import WORKSPACE_SUFFIX, blaming, claiming
from alcsviz.formats.mazes import drafted
from alcsviz.formats.mazes.draft import Draft, Reading
from alcsviz.formats.stamps import Stamp
from alcsviz.formats.workspace_index import Item, Workspace
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.state.snapshot import Snapshot

T = TypeVar("T")


class MazeFile(NamedTuple):
    draft: Draft
    reading: Reading | None  # None if the user must be asked


def read(path: Path) -> tuple[Contents, Stamp]:
    """A workspace or a run."""
    return _stamped(_contents, path)


def read_maze(path: Path) -> tuple[MazeFile, Stamp]:
    return _stamped(_maze_file, path)


def _stamped(reader: Callable[[Path], T], path: Path) -> tuple[T, Stamp]:
    with blaming("read", path):
        time = path.stat().st_mtime_ns
    contents, stamp = reader(path), Stamp.of(path)  # in this order, so that a file past a limit is refused quickly
    return (contents, stamp) if stamp.time == time else _stamped(reader, path)


def _contents(path: Path) -> Contents:
    from alcsviz.formats import run_xml, workspace

    if path.suffix.lower() == WORKSPACE_SUFFIX:
        return workspace.load_workspace(path).map(Snapshot.of)
    return Workspace(items=(Item(Snapshot.of(run_xml.load_run(path))),))


def _maze_file(path: Path) -> MazeFile:
    with drafted(path) as draft:
        return MazeFile(draft, draft.sure_reading(path.stem))


def write(writer: Callable[[Path], None], path: Path, known: Stamp | None) -> Stamp:
    """Call `writer`, unless the file is no longer as it was `known`. No other window can get in between."""
    with claiming(path):
        if known and path.exists() and Stamp.of(path) != known:
            raise InputError(f"{path} has changed since it was read, so it is left as it is. Save under another name.")
        writer(path)
        return Stamp.of(path)


def write_workspace(contents: Contents, path: Path) -> None:
    from alcsviz.formats.workspace import save_workspace

    save_workspace(contents.map(lambda snapshot: snapshot.run), path)


def write_run(snapshot: Snapshot, path: Path) -> None:
    from alcsviz.formats.run_xml import save_run

    save_run(snapshot.run, path)


def write_maze(maze: Maze, path: Path) -> None:
    from alcsviz.export.mazes import export_maze

    export_maze(maze, path)


def renamed(snapshot: Snapshot, name: str) -> Snapshot:
    return Snapshot.of(replace(snapshot.run, name=name))
