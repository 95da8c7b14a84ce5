"""Jobs that read and write files. They import their libraries late, so that only workers pay for them."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.formats.files import WORKSPACE_SUFFIX, blaming, claiming, is_run_name
from alcsviz.formats.stamps import Stamp
from alcsviz.formats.workspace_index import Item, Workspace
from alcsviz.gui.state.maze_names import honestly_named
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.state.snapshot import Snapshot


def read(path: Path) -> tuple[Contents, Stamp]:
    with blaming("read", path):
        time = path.stat().st_mtime_ns
    contents, stamp = _contents(path), Stamp.of(path)  # in this order, so that a file past a limit is refused quickly
    return (contents, stamp) if stamp.time == time else read(path)


def _contents(path: Path) -> Contents:
    """A workspace or a run by its extension, and any other file as a maze."""
    from alcsviz.formats import mazes, run_xml, workspace

    if path.suffix.lower() == WORKSPACE_SUFFIX:
        return workspace.load_workspace(path).map(Snapshot.of)
    if is_run_name(path):
        return Workspace(items=(Item(Snapshot.of(run_xml.load_run(path))),))
    return Workspace((honestly_named(mazes.load_maze(path)),))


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
