"""ATNoSFERES's processor time beside that of release 0.1.0, in one run.

A seed does not take the same course in both: genomes now grow and shrink freely, and on Maze10 they mostly grow.
"""

import argparse
import sys
from pathlib import Path

from checkouts import OURS, trainer

MOST = 0.5  # of the release's time, on the first case
CASES = (("Maze10", 108), ("Maze10", 300), ("Woods100", 120))  # the default then, and the two defaults now


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--seeds", type=int, default=6, help="for the first case; the others get a third as many")
    options, ratios = parser.parse_args(), []
    with trainer(options.peer) as peer, trainer(OURS) as ours:
        for side in peer, ours:  # compiles
            side("atnosferes", "Maze10", settings={"generations": 1})
        for maze, codons in CASES:
            seeds = range(max(options.seeds // 3, 1) if ratios else options.seeds)
            asked = {"settings": {"codons": codons}}
            times = [[side("atnosferes", maze, seed=seed, **asked)[0] for side in (peer, ours)] for seed in seeds]
            old, new = (sum(each) / len(seeds) for each in zip(*times, strict=True))
            target = "" if ratios else f" (at most {MOST})"
            print(
                f"{maze}, {codons} codons: {old:.2f} s then, {new:.2f} s now, {new / old:.2f} times{target}", flush=True
            )
            ratios.append(new / old)
    return int(ratios[0] > MOST)


if __name__ == "__main__":
    sys.exit(main())
