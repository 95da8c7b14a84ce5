"""Training's processor time beside that of release 0.1.0, in one run. Both make the very same steps."""

import argparse
import sys
from pathlib import Path

from checkouts import OURS, trainer

MOST_SLOWDOWN = 1.10
FAMILIES = {
    "anticipatory": ("acs", "acs2", "bacs", "pepacs", "beacs"),
    "xcs": ("xcs", "xcsm", "xcsmh"),
    "atn": ("atnosferes", "atnosferes-plus"),
}
TASKS = (("Maze10", 0.0), ("MazeE1", 0.0), ("Maze7", 0.25), ("Woods2", 0.25))
SHORTER = {"atnosferes": {"generations": 500, "codons": 200}, "atnosferes-plus": {"rounds": 200}}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=FAMILIES)
    parser.add_argument("--tries", type=int, default=4, help="in turn; the quickest counts, and so no compilation")
    options, missed = parser.parse_args(), False
    with trainer(options.peer) as peer, trainer(OURS) as ours:
        for family in options.families:
            totals = [0.0, 0.0]
            for system in FAMILIES[family]:
                old = new = 0.0
                for maze, slip in TASKS:
                    asked = {"slip": slip, "settings": SHORTER.get(system)}
                    tries = [[side(system, maze, **asked)[0] for side in (peer, ours)] for _ in range(options.tries)]
                    old, new = old + min(each[0] for each in tries), new + min(each[1] for each in tries)
                print(f"  {system:16}{old:6.2f} s then, {new:6.2f} s now: {new / old:.2f} times", flush=True)
                totals = [totals[0] + old, totals[1] + new]
            missed |= totals[1] > MOST_SLOWDOWN * totals[0]
            print(f"{family}: {totals[1] / totals[0]:.2f} times the time (at most {MOST_SLOWDOWN:.2f})", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
