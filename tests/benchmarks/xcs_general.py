"""XCS's preset `general` beside Lanzi's optimal populations. It was tuned on seeds 0 to 99, so these start at 1000."""

import argparse
import sys
from statistics import mean

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

import alcsviz
from alcs.explain.measures import measure
from alcs.maze.tables import world_of
from alcs.systems.strings.encoding import Sensors
from alcsviz.formats.library import builtin_maze

LANZI = {"Woods1": 31, "Maze4": 100}
OTHERS = ("Woods2", "MazeF4", "Maze5", "Maze6", "Woods14", "Maze7")
TOLERANCE = 0.1
FIRST_SEED = 1000


def steps_by_move(world):
    """For each start and move, the steps to food if the best moves follow."""
    onward, steps = world.onward[:, :, 0], np.full(len(world.states), np.inf)
    for _ in world.states:
        by_move = 1 + np.where(onward < 0, 0, steps[np.maximum(onward, 0)])
        steps = by_move.min(axis=1)
    return by_move[world.starts]


def fewest_rules(world):
    """The size of the smallest set of exact rules that covers every cell and move, by integer programming."""
    sensors = Sensors(world)
    codes = np.array([int(sensors.encode(world.perception(start)), 2) for start in world.starts])
    asked = np.arange(2**sensors.length)[:, None]  # the bits that a condition does not leave open
    matched = np.unique(np.vstack([np.unique((codes ^ code) & asked == 0, axis=0) for code in codes]), axis=0)
    total = 0
    for steps in steps_by_move(world).T:
        exact = matched[np.where(matched, steps, 0).max(axis=1) == np.where(matched, steps, np.inf).min(axis=1)]
        cover = LinearConstraint(exact.T.astype(float), lb=1)
        total += round(milp(np.ones(len(exact)), constraints=cover, integrality=1, bounds=Bounds(0, 1)).fun)
    return total


def results(maze, seeds):
    runs = (alcsviz.train("xcs", maze, seed=FIRST_SEED + seed, preset="general") for seed in range(seeds))
    return [(len(run.knowledge.rules), measure(run), run.seconds) for run in runs]


def check_targets(seeds):
    missed = 0
    for maze, target in LANZI.items():
        world, found = world_of(builtin_maze(maze)), results(maze, seeds)
        best = steps_by_move(world).min(axis=1).mean()
        print(f"{maze}: Lanzi has {target} rules, and the fewest possible are {fewest_rules(world)}")
        for seed, (rules, measures, _) in enumerate(found, FIRST_SEED):
            steps = measures["policy_steps"]
            is_met = abs(rules - target) <= TOLERANCE * target and abs(steps - best) < 1e-9
            missed += not is_met
            print(
                f"  seed {seed}: {rules} rules ({target} ± 10%), {steps:.4f} steps ({best:.4f})",
                "MISSED" * (not is_met),
            )
        sizes, figures, seconds = zip(*found, strict=True)
        specificity = mean(each["specificity"] for each in figures)
        print(f"  mean {mean(sizes):.1f} rules, specificity {specificity:.2f}, {mean(seconds):.1f} s", flush=True)
    print(f"{missed} of {seeds * len(LANZI)} runs miss")
    return int(missed > 0)


def show_others(seeds):
    for maze in OTHERS:
        best = steps_by_move(world_of(builtin_maze(maze))).min(axis=1).mean()
        cells = (
            f"{rules} rules, {each['policy_steps']:.2f} steps, {each['policy_success']:.0%} arrive"
            for rules, each, _ in results(maze, seeds)
        )
        print(f"{maze} (shortest path {best:.2f}):", "; ".join(cells), flush=True)
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--others", action="store_true", help="mazes that have no target, in place of the two")
    options = parser.parse_args()
    sys.exit((show_others if options.others else check_targets)(options.seeds))
