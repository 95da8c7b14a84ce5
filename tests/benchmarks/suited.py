"""Whether the systems that are listed first for a task do well in it, on generated mazes and Gymnasium's tasks."""

import argparse
import sys
from collections import defaultdict
from itertools import count

from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.maze.generator import generate
from alcs.systems.choosing import suited
from alcs.systems.difficulty import difficulty_of
from alcs.systems.recording import Frames
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.table_task import task_of
from alcs.world.noise import Noise
from alcsviz.formats.gym import PREFIX, SHIPPED, gym_tables

LEAST_GOOD = 0.75  # the share of each claim's runs
SIZES = (5, 6), (6, 7), (7, 9), (9, 9), (9, 11)
KINDS = (  # the share of aliased cells, the noise and the moves
    *((aliasing, Noise(), 8) for aliasing in (0, 0.15, 0.3, None)),
    *((aliasing, Noise(slip=0.25), 8) for aliasing in (0, 0.3)),
    (0, Noise(irrelevant=2), 8),
    (0, Noise(), 4),
    (0, Noise(), "heading"),
)


def needing_memory(seed):
    """Few generated mazes do."""
    mazes = (generate(*SIZES[seed % 3], walls=0.45, seed=1000 * seed + attempt).maze for attempt in count())
    return next(maze for maze in mazes if difficulty_of(task_of(maze).world).needs_memory)


def tasks(seeds):
    for seed in seeds:
        for aliasing, noise, moves in KINDS:
            maze = generate(*SIZES[seed % len(SIZES)], walls=0.45, aliasing=aliasing, seed=seed, moves=moves).maze
            yield task_of(maze, noise), seed
        yield from ((task_of(needing_memory(seed), Noise(slip)), seed) for slip in (0.0, 0.25))
    yield from ((task_of(gym_tables(PREFIX + name)), seeds[0]) for name in SHIPPED)


def does_well(system, task, seed):
    """By the standard at which diagnosis begins to look for a cause."""
    run = Training(system, task, seed=seed, frames=Frames.NONE).finish(checkpoint=False)
    return not attainable(task.world).is_missed_by(Behaviour(run.knowledge, task.world).score())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--systems", nargs="+", default=list(SYSTEMS))
    options = parser.parse_args()
    found = defaultdict(list)
    for task, seed in tasks(range(options.first_seed, options.first_seed + options.seeds)):
        for system, reason in suited(task.world, difficulty_of(task.world)).items():
            if system in options.systems:
                found[system, reason].append(does_well(system, task, seed))
    print(f"Runs that come near the best agent (at least {LEAST_GOOD:.0%} for each reason)")
    for (system, reason), runs in sorted(found.items()):
        print(f"{system:16}{sum(runs):3} of {len(runs):3}  {reason}")
    return int(any(sum(runs) < LEAST_GOOD * len(runs) for runs in found.values()))


if __name__ == "__main__":
    sys.exit(main())
