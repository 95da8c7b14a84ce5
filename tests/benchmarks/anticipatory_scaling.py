"""The processor time of a training step in generated mazes, each with ten times the cells of the one before.

Both checkouts go through each system's whole protocol with the same seed. Snapshots and compiling are left out.
"""

import argparse
import io
import json
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import numpy as np
from checkouts import COMMAND, OURS, environment

SIDES = (7, 22, 69)  # 28, 289 and 2,856 path cells
MOST_GROWTH = 2
# The published limits, because those that follow the maze differ between releases.
SETTINGS = {
    "acs": {"max_steps": 50, "learning_trials": 10_000},
    **{system: {"max_steps": 100} for system in ("acs2", "bacs", "pepacs", "beacs")},
}


def measure_here(system, mazes):
    """For each maze: microseconds a step, and the rules at the end."""
    import alcsviz

    for maze in mazes:
        run = alcsviz.train(system, maze, settings=SETTINGS[system])
        steps = int(np.load(io.BytesIO(run.checkpoint.data))["steps"].sum())
        yield 1e6 * run.seconds / steps, len(run.knowledge.rules)


def measure(checkout, system, mazes):
    command = [sys.executable, __file__, checkout, "--only", system, "--mazes", *mazes]
    return json.loads(subprocess.run(command, env=environment(checkout), capture_output=True, check=True).stdout)


def generated(folder, side, seed):
    path = Path(folder, f"{side}.txt")
    command = [*COMMAND, "generate", f"{side}x{side}", "--seed", str(seed), "--out", path]
    subprocess.run(command, env=environment(OURS), capture_output=True, check=True)
    return path


def report(label, figures):
    """Prints a row, and gives the growth from each maze to the next."""
    costs, rules = zip(*figures, strict=True)
    growth = [large / small for small, large in pairwise(costs)]
    print(
        f"{label:14}{' '.join(f'{each:6.2f}' for each in costs)} microseconds a step,",
        f"{' '.join(f'{each:6}' for each in rules)} rules;",
        f"grows {' and '.join(f'{each:.1f}' for each in growth)} times",
        end="",
    )
    return growth


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--only", choices=SETTINGS)
    parser.add_argument("--seed", type=int, default=1, help="of the mazes")
    parser.add_argument("--mazes", nargs="+", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.mazes:
        print(json.dumps(list(measure_here(options.only, options.mazes))))
        return False

    print(f"Mazes of {', '.join(f'{side} x {side}' for side in SIDES)}")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        mazes = [generated(folder, side, options.seed) for side in SIDES]
        for system in [options.only] if options.only else SETTINGS:
            report(f"{system}, peer", measure(options.peer, system, mazes))
            print()
            misses = max(report(f"{system}, ours", measure(OURS, system, mazes))) > MOST_GROWTH
            print(f" (target: at most {MOST_GROWTH}){' MISSED' * misses}", flush=True)
            missed |= misses
    return missed


if __name__ == "__main__":
    sys.exit(main())
