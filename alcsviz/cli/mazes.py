"""The commands about mazes."""

import re
import sys
from collections import defaultdict
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.knowledge.score import Score
from alcs.maze import generator
from alcs.maze.grid import Cell, Maze, name_cells
from alcs.maze.senses import COUNT_WORDS, HEADING, Tile, read_moves
from alcs.maze.tables import world_of
from alcs.task.table_task import task_of
from alcs.task.tables import Tables
from alcs.wording import listing
from alcs.world import analysis
from alcs.world.noise import NO_NOISE, given_noise
from alcs.world.reactive import Reactive, best_reactive
from alcsviz.cli.common import Irrelevant, Json, RewardNoise, Seed, SensorNoise, print_json, print_table, say
from alcsviz.cli.destination import Destination, Force
from alcsviz.cli.maze_options import (
    MOVES_HELP,
    Food,
    Legend,
    MazeName,
    Moves,
    Senses,
    Start,
    TaskName,
    Wrap,
    maze_options,
    open_base,
    told_reading,
)
from alcsviz.cli.streams import encodable
from alcsviz.cli.tables import assumed, print_analysis
from alcsviz.export.mazes import READABLE, export_maze
from alcsviz.formats.gym import PREFIX, SHIPPED
from alcsviz.formats.library import benchmark_names, builtin_maze, full_title, maze_names, maze_source
from alcsviz.formats.mazes import maze_text, means_file, read_text
from alcsviz.formats.replacing import FileKind

MazeOut = Annotated[Path | None, typer.Option(metavar="FILE", help=".txt .csv .svg or .png; by default, print it.")]


def mazes(as_json: Json = False) -> None:
    """List the built-in mazes."""
    found = {name: analysis.analyze(world_of(builtin_maze(name))) for name in maze_names()}
    if as_json:
        print_json(
            [
                {"name": name, "source": maze_source(name), "in_benchmark": name in benchmark_names(), **asdict(each)}
                for name, each in found.items()
            ]
        )
        return
    print_table(
        (
            (builtin_maze(name).title, each.cells, each.aliased_cells, _optimum(each), maze_source(name))
            for name, each in found.items()
        ),
        ("Maze", "Cells", "Aliased", "Optimum", "Described in"),
    )
    say(f"In the place of a maze, these tasks come with Gymnasium: {listing(PREFIX + name for name in SHIPPED)}.")


def analyze(
    maze: TaskName,
    reactive: Annotated[bool, typer.Option("--reactive", help="Also find the best policy without memory.")] = False,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    as_json: Json = False,
) -> None:
    """Say how hard a maze or a Gymnasium task is: its aliasing, shortest path and optimum."""
    grid, notation = open_base(maze, maze_options(wrap, moves, senses, legend, food, start))
    task = task_of(grid, NO_NOISE.overridden(given_noise(None, sensor_noise, irrelevant, reward_noise)))
    if isinstance(grid, Tables):
        if reactive:
            raise InputError(f"--reactive is for mazes. For {grid.name}, train the system optimal.")
        print_analysis(task, notation, as_json)
        return
    found = analysis.analyze(world := world_of(grid))
    if found.optimum is None:
        say("The search for the optimum ran out of budget, so it gives bounds.")
    best = best_reactive(world) if reactive else None
    if as_json:
        about = {"maze": grid.name, "moves": grid.moves, "senses": grid.senses, "notation": notation}
        about["assumes"] = assumed(task)
        print_json({**about, **asdict(found), **(_reactive_json(best, grid) if best else {})})
        return
    if full_title(grid) != grid.name:
        typer.echo(full_title(grid))
    turned = ", facing any way" * (grid.moves == HEADING)
    rows = [
        ("Path cells", found.cells, "from which food can be reached"),
        *[("Starts", found.starts, "the steps below are means over these")] * grid.has(Tile.START),
        ("Perceptions", found.perceptions, f"distinct views of the {COUNT_WORDS[grid.senses]} neighbours{turned}"),
        ("Aliased cells", found.aliased_cells, "cells that look like another"),
        ("Aliased perceptions", found.aliased_perceptions, "views that several cells share"),
        ("Shortest path", f"{found.shortest_path:.4f}", "mean steps for an agent that is told where it is"),
        ("Optimum", _optimum(found), "mean steps for an agent with perfect memory"),
    ]
    if best:
        rows.append(_reactive_row(best, found.starts))
        rows.append(("Class", best.maze_class, "" if best.class_is_certain else "probably: the bounds leave it open"))
    print_table(rows)
    if task.noise.added:
        typer.echo(assumed(task))
    if found.failing:
        typer.echo(
            f"Even the best agent falls into a pit that it cannot see from {name_cells(found.failing)}. "
            f"In the optimum, such a trial counts as {world.score_limit:,} steps."
        )
    if best:
        _print_policy(grid, best)


def _reactive_row(best: Reactive, starts: int) -> tuple[str, str, str]:
    if not best.looping:
        return "Reactive", _span(best.lower, best.upper), "mean steps for an agent with no memory"
    score = Score(best.upper, 1 - len(best.looping) / starts, best.limit, len(best.falling) / starts)
    return "Reactive", "fails", f"the best agent {'' if best.exact else 'found '}with no memory {score.words}"


def _reactive_json(best: Reactive, maze: Maze) -> dict[str, object]:
    domain = maze.domain
    return {
        "class": best.maze_class,
        "class_is_certain": best.class_is_certain,
        "reactive": best.upper if best.exact else None,
        "reactive_lower_bound": best.lower,
        "reactive_upper_bound": best.upper,
        "reactive_policy": {domain.spell(seen): domain.actions[move].name for seen, move in best.policy.items()},
        "reactive_looping": best.looping,
    }


def _print_policy(maze: Maze, best: Reactive) -> None:
    world, grid, moves = world_of(maze), [list(row) for row in maze.rows], defaultdict[Cell, str](str)
    for state in world.reachable:
        moves[world.places[state]] += world.domain.actions[best.policy[world.perception(state)]].arrow
    for (row, column), arrows in moves.items():
        grid[row][column] = "S" * (maze[row, column] is Tile.START) + arrows
    ways = ", when it faces north, east, south and west" * (maze.moves == HEADING)
    typer.echo(f"\nThe best policy {'' if best.exact else 'found '}without memory{ways}:")
    spelt = [[encodable(symbol, sys.stdout.encoding) for symbol in row] for row in grid]
    width = max(len(symbol) for row in spelt for symbol in row)
    typer.echo("\n".join(" ".join(symbol.ljust(width) for symbol in row) for row in spelt))
    if best.looping:
        typer.echo(f"It never reaches food from {name_cells(best.looping)}.")


def generate(
    size: Annotated[str, typer.Argument(metavar="ROWSxCOLS", help="Such as 9x12.")],
    walls: Annotated[float, typer.Option(metavar="P", help="The share of cells that are walls.")] = 0.4,
    aliasing: Annotated[
        float | None, typer.Option(metavar="P", help="The share of path cells that look alike.")
    ] = None,
    seed: Seed = 0,
    wrap: Annotated[bool, typer.Option("--wrap/--no-wrap", help="Whether the maze wraps around.")] = False,
    moves: Annotated[str, typer.Option(metavar="8|4|heading", help=f"{MOVES_HELP}.")] = "8",
    senses: Annotated[int, typer.Option(metavar="8|4", help="The neighbours that the agent sees.")] = 8,
    out: MazeOut = None,
    force: Force = False,
) -> None:
    """Make a random maze in which every path cell can reach the food."""
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*[xX×,]\s*(\d{1,9})\s*", size)):
        raise InputError(f"Write the size as ROWSxCOLS, such as 9x12, not '{size[:50]}'.")
    destination = _destination(out, force)
    rows, columns, move_set = int(found[1]), int(found[2]), read_moves(moves)
    made = generator.generate(
        rows, columns, walls=walls, aliasing=aliasing, seed=seed, wrap=wrap, moves=move_set, senses=senses
    )
    say(made.summary)
    _deliver(replace(made.maze, note=""), destination)


def convert(
    maze: MazeName,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    out: MazeOut = None,
    force: Force = False,
) -> None:
    """Write a maze in our notation, as CSV or as a picture."""
    grid = told_reading(maze, maze_options(wrap, moves, senses, legend, food, start)).maze
    source = Path(maze) if means_file(maze) else None
    text = read_text(source) if source and source.is_file() else ""
    lessened = source if "\ufffd" in text or _words(text) - _words(maze_text(grid)) else None
    _deliver(grid if source and out else replace(grid, note=""), _destination(out, force, lessened))


def _words(text: str) -> set[str]:
    """Those that are neither rows nor about the wrap, such as the comments in a list."""
    return {word for word in re.findall(r"[^\W\d_]+", text.lower()) if word.strip("fgqotesh")} - {"no", "wrap"}


def _destination(out: Path | None, force: bool, lessened: Path | None = None) -> Destination | None:
    if out is None:
        return None
    kind = FileKind.MAZE if out.suffix.lower() in READABLE else FileKind.OTHER
    return Destination.checked(out, kind, force, lessened=lessened)


def _deliver(maze: Maze, out: Destination | None) -> None:
    if out is None:
        typer.echo(maze_text(maze), nl=False)
    else:
        export_maze(maze, out.path)
        say(out.written)


def _optimum(found: analysis.Analysis) -> str:
    return _span(found.lower_bound, found.upper_bound)


def _span(lower: float, upper: float) -> str:
    return f"{lower:.4f}" if lower == upper else f"{lower:.4f} to {upper:.4f}"
