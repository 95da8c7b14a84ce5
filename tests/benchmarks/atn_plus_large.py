"""ATNoSFERES+ with its defaults on large generated mazes, beside another checkout's.

Times are the processor's for the whole command, once it is compiled. The search was tuned on maze seeds from 100 up.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from checkouts import COMMAND, OURS, environment

from alcs.maze.tables import world_of
from alcs.world.optimum import solve
from alcsviz import load_maze

SYSTEM = "atnosferes-plus"


class Target(NamedTuple):
    ratio: float  # of the frozen policy's steps to the optimum
    seconds: float


TARGETS = {40: Target(1.03, 10), 80: Target(1.15, 120)}  # by the maze's side; a smaller one has the next one's
HELD_OUT = [(side, seed) for side in (20, 30, 40, 60, 80) for seed in (2, 3, 4)]


def command(checkout, *words):
    """What it prints, and its processor time."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([*COMMAND, *words], env=environment(checkout), capture_output=True, text=True, check=True)
    return done.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def meets(side, seed, checkouts, folder):
    path = str(folder / f"{side}-{seed}.txt")
    command(OURS, "generate", f"{side}x{side}", "--seed", str(seed), "--out", path)
    world = world_of(load_maze(path))
    optimum, target = solve(world).lower, TARGETS[min(each for each in TARGETS if each >= side)]
    print(f"{side}x{side}, seed {seed} (target: {target.ratio} times {optimum:.2f} in {target.seconds} s, all arrive)")
    met = {}
    for name, checkout in checkouts.items():
        printed, seconds = command(checkout, "train", SYSTEM, path, "--json")
        found = json.loads(printed)
        ratio = found["policy_steps"] / optimum
        success = found.get("policy_success", 1 - len(found["looping"]) / len(world.starts))  # 0.1.0 lacks it
        print(f"  {name}: {ratio:.3f} times in {seconds:.1f} s, {success:.2%} arrive", flush=True)
        met[name] = ratio <= target.ratio and seconds <= target.seconds and success > 1 - 1e-9
    return met["ours"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--held-out", action="store_true", help="fifteen other mazes instead, which takes minutes")
    options = parser.parse_args()
    mazes = HELD_OUT if options.held_out else [(side, 1) for side in TARGETS]
    checkouts = {"ours": OURS, "peer": options.peer}
    for checkout in checkouts.values():
        command(checkout, "train", SYSTEM, "Maze7", "--set", "rounds=1")  # compiles
    with tempfile.TemporaryDirectory() as folder:
        met = sum(meets(side, seed, checkouts, Path(folder)) for side, seed in mazes)
    print(f"{met} of {len(mazes)} meet their target")
    return int(met < len(mazes))


if __name__ == "__main__":
    sys.exit(main())
