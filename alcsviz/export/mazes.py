"""Saving a maze as text or as a picture."""

from collections.abc import Callable
from pathlib import Path

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.diagrams.maze_picture import maze_png, maze_svg
from alcsviz.formats.files import write_file
from alcsviz.formats.mazes import maze_csv, maze_text

_FORMATS: dict[str, Callable[[Maze], bytes]] = {
    ".txt": lambda maze: maze_text(maze).encode(),
    ".csv": lambda maze: maze_csv(maze).encode(),
    ".svg": maze_svg,
    ".png": maze_png,
}
READABLE = (".txt", ".csv")  # the formats from which a maze can be read back


def export_maze(maze: Maze, path: str | Path) -> None:
    """Write the maze in the format that the file's extension names."""
    path = Path(path)
    if path.suffix.lower() not in _FORMATS:
        raise InputError(f"Cannot write a maze as {path.name}: end the name in one of {', '.join(_FORMATS)}.")
    write_file(path, _FORMATS[path.suffix.lower()](maze))
