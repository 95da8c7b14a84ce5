"""The systems' defaults on generated mazes that differ in size and in aliasing, for docs/explanation/aliasing.md."""

import argparse
import logging
import sys
from statistics import mean

import alcsviz
from alcs.knowledge.score import NEGLIGIBLE
from alcs.maze.generator import generate
from alcs.task.task import MazeTask
from alcs.wording import percent
from alcs.world.reactive import best_reactive

SYSTEMS = ("acs", "acs2", "bacs", "pepacs", "beacs", "xcs", "xcsmh", "atnosferes-plus")
SIDES_AND_ALIASING = ((15, 0), (20, 0), (20, None))  # the last two have the same number of cells


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def score(system, maze, seeds):
    """The frozen policy's share of trials that arrive, and its steps."""
    runs = [alcsviz.measure(alcsviz.train(system, maze, seed=seed)) for seed in range(seeds)]
    return [mean(run[name] for run in runs) for name in ("policy_success", "policy_steps")]


def outcome(success, ratio):
    return f"{percent(success)} arrive; ≥ {ratio:.1f}" if success < 1 - NEGLIGIBLE else f"{ratio:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--systems", nargs="+", default=SYSTEMS)
    options = parser.parse_args()
    logging.getLogger("alcsviz").setLevel(logging.ERROR)  # or its advice on each maze would break up the table

    mazes = [generate(side, side, aliasing=aliasing, seed=1).maze for side, aliasing in SIDES_AND_ALIASING]
    analyses = [alcsviz.analyze(maze) for maze in mazes]
    print(f"The frozen policy's steps over the optimum: the mean of {options.seeds} runs\n")
    row("", *(f"{each.cells} cells, {each.aliased_cells} aliased" for each in analyses))
    row("---", *["---:"] * len(mazes))
    row("class", *(best_reactive(MazeTask(maze).world).maze_class for maze in mazes))
    row("optimum", *(f"{each.optimum:.2f} steps" for each in analyses))
    misses = []
    for system in options.systems:
        successes, steps = zip(*(score(system, maze, options.seeds) for maze in mazes), strict=True)
        ratios = [taken / each.optimum for taken, each in zip(steps, analyses, strict=True)]
        row(f"`{system}`", *map(outcome, successes, ratios))
        if successes[-1] > successes[-2] + NEGLIGIBLE:
            misses.append(system)
    print("\nTarget: of the two mazes of one size, no system arrives more often in the one with more aliasing.")
    return f"Missed: {', '.join(misses)}." if misses else None


if __name__ == "__main__":
    sys.exit(main())
