"""The public functions that are more than an import."""

import logging
from collections.abc import Mapping
from pathlib import Path

from alcs.errors import InputError as InputError
from alcs.explain import decision, measures
from alcs.explain.measures import measure as measure
from alcs.knowledge.run import Run as Run
from alcs.maze import analysis
from alcs.maze.grid import Cell
from alcs.maze.grid import Maze as Maze
from alcs.systems.training import Training
from alcsviz.export import export_run as export_run
from alcsviz.formats import run_xml
from alcsviz.formats.mazes import load_maze as load_maze
from alcsviz.formats.replacing import Kind, check_destination
from alcsviz.formats.run_xml import load_run as load_run

_log = logging.getLogger("alcsviz")


def analyze(maze: Maze | Path | str) -> analysis.Analysis:
    """A maze's aliasing, shortest path and optimum. Here and below, a maze may be a built-in name or a file."""
    return analysis.analyze(_maze(maze))


def train(
    system: str,
    maze: Maze | Path | str,
    *,
    seed: int = 0,
    slip: float = 0.0,
    settings: Mapping[str, object] | None = None,
    preset: str | None = None,
) -> Run:
    """Run a system's protocol. `settings` override the `preset`, which overrides the defaults."""
    training = Training(
        system, _maze(maze), seed=seed, slip=slip, settings=settings, preset=preset, notify=_log.warning
    )
    return training.finish()


def resume(run: Run, *, more: int | None = None, maze: Maze | Path | str | None = None) -> Run:
    """Finish a stopped run or, with `more`, let it learn for that many more trials, problems or generations."""
    return Training.resume(run, more=more, maze=_maze(maze or run.maze), notify=_log.warning).finish()


def evaluate(run: Run, *, maze: Maze | Path | str | None = None, slip: float | None = None) -> measures.Evaluation:
    """How the run's frozen policy does, by default on its own maze and with its own slip."""
    return measures.evaluate(run, _maze(maze or run.maze), slip=slip)


def explain(run: Run, cell: tuple[int, int]) -> str:
    """In plain sentences, a line each, what the agent does in the cell (row, column) and why."""
    return "\n".join(decision.explain(run, Cell(*cell)).sentences)


def save_run(run: Run, path: Path | str, *, force: bool = False) -> None:
    """Write a run, whole and with its checkpoint. Only with `force` does it replace a file of another kind."""
    check_destination(Path(path), Kind.RUN, force=force)
    run_xml.save_run(run, path)


def _maze(maze: Maze | Path | str) -> Maze:
    return maze if isinstance(maze, Maze) else load_maze(maze)
