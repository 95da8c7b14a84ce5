"""The options of every command that takes a maze, and the opening of that maze."""

from collections.abc import Mapping
from typing import Annotated, cast

import typer

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze, name_cells, read_cell
from alcs.maze.legend import MEANINGS, read_legend
from alcs.maze.senses import Tile, read_moves
from alcs.maze.tables import world_of
from alcs.task.task import Base, Task
from alcs.wording import listing
from alcsviz.cli.common import say
from alcsviz.formats.gym import is_gym_name
from alcsviz.formats.mazes import read_maze
from alcsviz.formats.mazes.draft import NO_OPTIONS, OUR_NOTATION, MazeOptions, Reading
from alcsviz.formats.tasks import chosen_tables, chosen_task, held_in

MOVES_HELP = "4 is north, east, south and west; heading is forward, turn left and turn right"

MazeName = Annotated[str, typer.Argument(metavar="MAZE", help="A built-in name or a file.")]
TaskName = Annotated[str, typer.Argument(metavar="MAZE", help="A built-in name, a file, a run, or gym:ID.")]
Wrap = Annotated[
    bool | None,
    typer.Option("--wrap/--no-wrap", help="Whether the maze wraps around; by default its notation decides."),
]
Moves = Annotated[
    str | None, typer.Option(metavar="8|4|heading", help=f"{MOVES_HELP}. By default as in the maze or run.")
]
Senses = Annotated[
    int | None,
    typer.Option(metavar="8|4", help="The neighbours that the agent sees; by default as in the maze or run."),
]
Legend = Annotated[
    list[str] | None,
    typer.Option(metavar="X=wall,O=path", help=f"What the maze's symbols mean: {listing(MEANINGS, 'or')}."),
]
Food = Annotated[list[str] | None, typer.Option(metavar="ROW,COL", help="Add food on this path cell; may be repeated.")]
Start = Annotated[
    list[str] | None,
    typer.Option(metavar="ROW,COL", help="Add a start; may be repeated. Without any, every path cell is one."),
]


def maze_options(wrap: Wrap, moves: Moves, senses: Senses, legend: Legend, food: Food, start: Start) -> MazeOptions:
    marks = [(_cell(text), tile) for given, tile in ((food, Tile.FOOD), (start, Tile.START)) for text in given or ()]
    meanings = read_legend(",".join(legend or ()))
    return MazeOptions(wrap, None if moves is None else read_moves(moves), senses, meanings, marks)


def _cell(text: str) -> Cell:
    if (place := read_cell(text)) != place.cell:
        raise InputError(f"Write the cell as {place.cell}. An agent with a heading always starts facing north.")
    return place.cell


def open_task(
    given: str | None, options: MazeOptions, noise: Mapping[str, float | None], like: Task | None = None
) -> Task:
    """`like` is a run's task, from which comes whatever is None."""
    own = like.base if like else None
    return chosen_task(open_base(given or own or "", options, own)[0], NO_OPTIONS, noise, like)


def open_base(given: Base | str, options: MazeOptions, like: Base | None = None) -> tuple[Base, str]:
    """With words on how it was read. A run's file stands for the maze or the tables that it holds."""
    if tables := chosen_tables(own := held_in(given), options):
        return tables, "Read as tables."
    return open_maze(cast(Maze | str, own), options, like if isinstance(like, Maze) else None)


def told_reading(given: Maze | str, options: MazeOptions, like: Maze | None = None) -> Reading:
    """It says how it read a file that is not in our notation."""
    if is_gym_name(given):
        raise InputError(f"{given} is no maze, so it cannot be written as one.")
    reading = read_maze(given, options, like=like)
    if reading.words != OUR_NOTATION:
        say(reading.words)
    return reading


def open_maze(given: Maze | str, options: MazeOptions, like: Maze | None = None) -> Reading:
    """A maze that an agent can be put in, with a warning about the cells that it will never start from."""
    reading = told_reading(given, options, like)
    if unreachable := world_of(reading.maze).cut_off:
        moves = reading.maze.with_moves
        say(f"Warning: these cells cannot reach food{moves} and are never starts: {name_cells(unreachable)}.")
    return reading
