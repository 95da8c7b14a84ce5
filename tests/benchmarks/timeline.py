"""What the timeline costs: the time for the frames, and for the whole agent at one of them. It checks the scores."""

import argparse
import sys
import time
from dataclasses import replace
from pathlib import Path

from checkouts import OURS, trainer

import alcsviz
from alcs.systems.registry import LEARNERS
from alcsviz.formats.library import maze_names

LEAST_FRAMES, MOST_SECONDS, MOST_EXTRA = 50, 3.0, 0.5
MOST_SLOWDOWN = 1.10
SEARCHED = ("Maze7", "Maze10", "MazeE2")  # a search takes seconds, so it gets only these


def timed(work):
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def measure(system, maze):
    """The count of frames, their seconds, the most that a rebuild takes beyond its training, and if all are true."""
    run = alcsviz.train(system, maze)
    timeline, seconds = timed(lambda: alcsviz.timeline(run))
    run, extras, is_true = replace(run, frames=timeline.frames), [], True
    for frame in timeline.frames[1:-1:12]:
        then, taken = timed(lambda at=frame.at: alcsviz.rewind(run, at))
        extras.append(taken - then.seconds)
        is_true &= alcsviz.evaluate(then).score == frame.score
    return len(timeline.frames), seconds, max(extras), is_true


def slowdown(peer, system, mazes):
    """Of a plain training. The two take turns, and the quickest of three counts, and so no compilation."""
    with trainer(peer) as before, trainer(OURS) as ours:
        tries = [[[side(system, maze)[0] for side in (before, ours)] for _ in range(3)] for maze in mazes]
    then, now = (sum(min(each[side] for each in maze) for maze in tries) for side in (0, 1))
    print(f"{system:16}trains in {now / then:.2f} times the time ({MOST_SLOWDOWN:.2f}): {now:.1f} s in all", flush=True)
    return now / then


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--systems", nargs="+", choices=LEARNERS, default=LEARNERS)
    parser.add_argument("--mazes", nargs="+", default=maze_names())
    parser.add_argument("--peer", type=Path, help="a checkout without the timeline: then only time plain training")
    options, missed = parser.parse_args(), False
    for system in options.systems:
        has_rules = LEARNERS[system].learns_values
        mazes = [maze for maze in options.mazes if has_rules or maze in SEARCHED]
        if not mazes:
            continue
        if options.peer:
            missed |= slowdown(options.peer, system, mazes) > MOST_SLOWDOWN
            continue
        alcsviz.timeline(alcsviz.train(system, "Woods100", settings={LEARNERS[system].parameters.LENGTH: 1}))
        counts, seconds, extras, truths = zip(*(measure(system, maze) for maze in mazes), strict=True)
        slowest, middle = max(zip(seconds, mazes, strict=True)), sorted(seconds)[len(seconds) // 2]
        print(
            f"{system:16}at least {min(counts)} frames ({LEAST_FRAMES}), in {middle:.2f} s as the median and "
            f"{slowest[0]:.2f} s on {slowest[1]}{f' ({MOST_SECONDS:g})' * has_rules}; the agent in its training's time "
            f"+ {max(extras):.2f} s ({MOST_EXTRA}); scores {'agree' if all(truths) else 'DIFFER'}",
            flush=True,
        )
        is_slow = has_rules and (slowest[0] > MOST_SECONDS or min(counts) < LEAST_FRAMES)
        missed |= is_slow or max(extras) > MOST_EXTRA or not all(truths)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
