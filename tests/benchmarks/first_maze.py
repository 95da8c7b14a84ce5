"""How the default system does on a new maze, on a newcomer's edits of it, and on what Generate… first offers."""

import argparse
import logging
import sys
from dataclasses import replace
from random import Random

import alcsviz
from alcs.maze.generator import generate
from alcs.systems.registry import DEFAULT_SYSTEM
from alcsviz.gui.pages.editor.maze_tabs import NEW_MAZE

MOST = 1.05  # times the optimum
ROOM = replace(NEW_MAZE, rows=("#" * 9, "#......F#", *["#.......#"] * 4, "#" * 9))


def edited(maze, least, most, seed):
    """With some inner walls added or removed, and no cell cut off."""
    random = Random(seed)
    inner = [(r, c) for r in range(1, maze.height - 1) for c in range(1, maze.width - 1) if maze.rows[r][c] != "F"]
    while True:
        rows = [list(row) for row in maze.rows]
        for r, c in random.sample(inner, random.randint(least, most)):
            rows[r][c] = "#" if rows[r][c] == "." else "."
        made = replace(maze, rows=tuple(map("".join, rows)))
        try:
            if not alcsviz.analyze(made).unreachable:
                return made
        except alcsviz.InputError:
            continue


MAKERS = {
    "the new maze": lambda _: NEW_MAZE,
    "with 1 to 5 cells changed": lambda seed: edited(NEW_MAZE, 1, 5, seed),
    "with 6 to 12 cells changed": lambda seed: edited(NEW_MAZE, 6, 12, seed),
    "an empty room with 0 to 5 walls": lambda seed: edited(ROOM, 0, 5, seed),
    "Generate… with its defaults": lambda seed: generate(7, 9, walls=0.45, aliasing=0.2, seed=seed).maze,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default=DEFAULT_SYSTEM)
    parser.add_argument(
        "--seeds", type=int, default=10, help="for each kind of maze; the new maze gets four times as many"
    )
    arguments, missed = parser.parse_args(), False
    logging.disable()
    for title, make in MAKERS.items():
        ratios, stuck = [], 0
        for seed in range(arguments.seeds * (4 if make(0) is NEW_MAZE else 1)):
            result = alcsviz.evaluate(alcsviz.train(arguments.system, maze := make(seed), seed=seed))
            ratios.append(result.policy_steps / alcsviz.analyze(maze).upper_bound)
            stuck += bool(result.looping)
        missed |= max(ratios) > MOST
        worst = f"at worst {max(ratios):.3f} times the optimum (at most {MOST})"
        print(f"{title:32} {stuck} of {len(ratios)} runs get stuck; {worst}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
