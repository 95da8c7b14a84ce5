"""XCS on large problems, beside release 0.1.0 in one run: `xcsm` on Lab1, and a step at ten times the cells."""

import argparse
import io
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
from checkouts import OURS, environment, trainer

import alcsviz
from alcs.maze.generator import generate

MOST_SHARE = 0.34  # of the peer's time on Lab1
MOST_GROWTH = 2.0
SYSTEMS = "xcs", "xcsm", "xcsmh"
# The sides of generated mazes with 239 and 2,380 path cells, and the step limits that they get by default.
# Release 0.1.0 is given those too, so that both make the very same steps.
LIMITS = {20: 50, 63: 146}


def lab1(peer):
    results = []
    for checkout in peer, OURS:
        with trainer(checkout) as train:
            train("xcsm", "Woods100", settings={"problems": 2, "test_problems": 0})  # compiles
            results.append(train("xcsm", "Lab1"))
    (old, old_measures), (new, new_measures) = results
    is_same = all(new_measures[name] == old_measures[name] for name in ("steps", "population"))
    print(f"xcsm on Lab1: {old:.1f} s then, {new:.1f} s now: {new / old:.2f} times (at most {MOST_SHARE})")
    print(f"  {'the same' if is_same else 'OTHER'} steps and population", flush=True)
    return is_same and new <= MOST_SHARE * old


def step_costs(problems):
    """Microseconds a step, by system and maze. It runs in either checkout, so it uses only what both have."""
    costs = {system: [] for system in SYSTEMS}
    for side, system in product(LIMITS, SYSTEMS):
        settings = {"problems": problems, "step_limit": LIMITS[side]}
        run = alcsviz.train(system, generate(side, side, seed=1).maze, settings=settings)
        (steps,) = np.load(io.BytesIO(run.checkpoint.data))["agent"]["lifetime"]
        costs[system].append(1e6 * run.seconds / steps)
    return costs


def growth(peer, problems):
    command = [sys.executable, "-c", f"import json, xcs_large; print(json.dumps(xcs_large.step_costs({problems})))"]
    here = Path(__file__).parent
    old, new = (json.loads(subprocess.check_output(command, cwd=here, env=environment(each))) for each in (peer, OURS))
    for system in SYSTEMS:
        then, now = (f"{a:.2f} and {b:.2f} µs, {b / a:.2f} times" for a, b in (old[system], new[system]))
        print(f"a step of {system}: {then} then; {now} now (at most {MOST_GROWTH})", flush=True)
    return all(large <= MOST_GROWTH * small for small, large in new.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--problems", type=int, default=4000, help="over which a step's cost is taken")
    options = parser.parse_args()
    return int(not all([growth(options.peer, options.problems), lab1(options.peer)]))


if __name__ == "__main__":
    sys.exit(main())
