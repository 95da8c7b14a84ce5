"""Fuzz the maze reader at length, and time it on the largest and the most awkward texts."""

import argparse
import io
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import numpy as np

from alcs.errors import InputError
from alcsviz.formats.mazes.drafting import MAX_BYTES

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.alcsviz.formats.maze_styles import check_styles, check_typos, check_wrecks, parse_maze

TARGET_SECONDS = 1.0
FILLERS = ["#", "#\n", "\n", " ", ",", "1,", "[", "[1],", "[1,0],\n", "[],", "=", "a ", "'#',", "1.0 " * 1000 + "\n"]
FILLERS += [
    '"',
    '"a',
    "|",
    "+-",
    "+-+\n|\n",
    "_|\n",
    "wall\n",
    "1 = wall, " * 40 + "\n",
    "start 1,1\n",
    '{"a":',
    "(1 ",
    "list(",
]


def slowest_answer():
    np.savetxt(largest := io.StringIO(), np.ones((256, 256)))
    texts = [largest.getvalue()]
    for filler in FILLERS:
        flood = filler * ((MAX_BYTES - 20) // len(filler))
        texts += [flood, f"[1,{flood}]", f"[[1,0],{flood}[1,9]]", f'{{"a":[{flood}]}}']
    timings = []
    for text in texts:
        start = time.process_time()
        with suppress(InputError):
            parse_maze(text)
        timings.append((time.process_time() - start, text[:24]))
    return max(timings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="processor time for fuzzing")
    arguments = parser.parse_args()
    slowest, text = slowest_answer()
    print(f"slowest answer to a 2 MB text: {slowest:.2f} s (target {TARGET_SECONDS} s), for {text!r}…")
    failures, deadline = 0, time.process_time() + arguments.seconds
    for seed in count():
        for check in check_styles, check_typos, check_wrecks:
            try:
                check(Random(seed))
            except Exception as error:
                failures += 1
                print(f"{check.__name__}, seed {seed}: {error!r:.300}")
        if time.process_time() > deadline:
            break
    print(f"{4 * (seed + 1):,} texts, {failures} failures (target 0)")
    return failures > 0 or slowest > TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
