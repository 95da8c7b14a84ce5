"""The job that puts a run's agent in another maze."""

from alcs.errors import InputError
from alcs.explain.elsewhere import moved
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.maze.tables import world_of
from alcs.task.table_task import task_of
from alcsviz.gui.state.snapshot import Snapshot


def put_in(own: Snapshot, maze: Maze) -> Snapshot:
    if not maze.has(Tile.FOODS):
        raise InputError("This maze has no food, so the agent has nothing to look for. Give it some on the page Maze.")
    world_of(maze)  # refuses a maze in which no agent can start
    return Snapshot.of(moved(own.run, task_of(maze, own.run.task.noise)))
