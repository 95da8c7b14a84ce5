"""ATNoSFERES's processor time beside that of release 0.1.0, in one run.

A seed does not take the same course in both. That release drew an insertion or a deletion for each genome, so lengths
stayed near the first. It is now drawn for each codon, and genomes mostly grow, unless its rate is divided among them.
"""

import argparse
import sys
from pathlib import Path

from checkouts import OURS, trainer

MOST = 0.5  # of the release's time
INDEL = 0.005  # the default in both
CASES = (  # the maze, the first length, whether it is held, and whether it has the target
    ("Maze10", 108, False, True),  # the default then
    ("Maze10", 108, True, False),
    ("Maze10", 300, False, False),  # the default now
    ("Woods100", 120, False, False),  # the window's example
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a checkout of release 0.1.0")
    parser.add_argument("--seeds", type=int, default=6, help="for the target; the other cases get a third as many")
    options, missed = parser.parse_args(), False
    with trainer(options.peer) as peer, trainer(OURS) as ours:
        for side in peer, ours:  # compiles
            side("atnosferes", "Maze10", settings={"generations": 1})
        for maze, codons, is_held, has_target in CASES:
            seeds, old, new = options.seeds if has_target else max(options.seeds // 3, 1), 0.0, 0.0
            settings = {"codons": codons, "indel": INDEL / codons if is_held else INDEL}
            for seed in range(seeds):
                old += peer("atnosferes", maze, seed=seed, settings={"codons": codons})[0] / seeds
                new += ours("atnosferes", maze, seed=seed, settings=settings)[0] / seeds
            case = f"{maze}, {codons} codons {'throughout' if is_held else 'at first'}"
            target = f" (at most {MOST})" if has_target else ""
            print(f"{case}: {old:.2f} s then, {new:.2f} s now, {new / old:.2f} times{target}", flush=True)
            missed |= has_target and new > MOST * old
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
