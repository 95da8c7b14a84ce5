"""How near the defaults come to the optimum with four moves, and with four senses too."""

import argparse
import sys

import alcsviz

MOST = 1.05  # times the optimum
ALIASED = ("Woods101", "Maze7", "Maze10", "MazeF4", "Maze4", "Littman57", "Littman89", "Cassandra4x4", "Woods102")
CASES = [("acs2", "Maze4", 8), ("xcs", "Maze4", 8), *(("atnosferes-plus", maze, 4) for maze in ALIASED)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    seeds, missed = range(parser.parse_args().seeds), False
    for system, maze, senses in CASES:
        optimum = alcsviz.analyze(maze, moves=4, senses=senses).optimum
        runs = (alcsviz.train(system, maze, seed=seed, moves=4, senses=senses) for seed in seeds)
        worst = max(alcsviz.evaluate(run).policy_steps for run in runs)
        missed |= worst > MOST * optimum
        figures = f"{worst:.4f} steps at worst, {worst / optimum:.3f} times the optimum (at most {MOST})"
        print(f"{system:16}{maze:13}{senses} senses: {figures}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
