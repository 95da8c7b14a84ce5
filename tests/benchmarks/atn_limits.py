"""The longest `advance` of both ATNoSFERES systems on the largest mazes and at the ends of their parameters' ranges.

With NUMBA_BOUNDSCHECK=1 and a NUMBA_CACHE_DIR of its own, it also checks every index, except those of `blocks.py`.
"""

import argparse
import random
import sys
import time

from alcs.kinds.automaton.edge import Edge
from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.rows import MAX_SIDE
from alcs.systems.registry import system_named
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze

SECONDS = 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--advances", type=int, default=3)
    options = parser.parse_args()
    draw = random.Random(0)
    mazes = [
        Maze((".F",), name="two cells"),
        builtin_maze("Maze10"),
        Maze(("F" + "." * (MAX_SIDE - 1), *["." * MAX_SIDE] * (MAX_SIDE - 1)), name="open"),
        Maze(tuple("".join(draw.choices("....#QFG", k=MAX_SIDE)) for _ in range(MAX_SIDE)), True, "five tiles"),
    ]
    domain = mazes[0].domain
    conditions = [domain.anything & ~token.rejected for token in genetic_code(domain).conditions]
    edges = (
        Edge(
            number,
            draw.randrange(300),
            draw.randrange(300),
            draw.choice(conditions),
            draw.randrange(len(domain.actions)),
        )
        for number in range(1, 3000)
    )
    tangle = Automaton(domain, tuple(edges), 300)
    slowest = 0.0
    for system in ("atnosferes", "atnosferes-plus"):
        described = system_named(system).parameters.described()
        for maze in mazes:
            for end, slip in (("low", 0.0), ("high", 0.25)):
                settings = {each.name: getattr(each, end) for each in described}
                training = Training.resume(Run(system, MazeTask(maze, slip=slip), tangle, parameters=settings), more=10)
                longest = 0.0
                for _ in range(options.advances):
                    began = time.process_time()
                    training.advance()
                    longest = max(longest, time.process_time() - began)
                print(f"{system:16} {maze.name:11} {end:5} {longest:.3f} s (target {SECONDS})", flush=True)
                slowest = max(slowest, longest)
    return int(slowest > SECONDS)


if __name__ == "__main__":
    sys.exit(main())
