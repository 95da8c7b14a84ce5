"""CXCS: its frozen policy, the control without chains, and its speed."""

from statistics import median

from tests.benchmarks.acceptance.figure import Figure, frozen_medians, frozen_steps, runs, speed

LOST = 41  # steps on Woods101, which an agent without a memory exceeds


def figures(seeds):
    yield from frozen_medians("cxcs", seeds, Maze4=3.6, Woods101=3.3, Maze7=6.0)
    steps = median(map(frozen_steps, runs("cxcs", "Woods101", seeds, chain_limit=1)))
    what = "median steps of the frozen policy on Woods101, with chains of one rule"
    yield Figure("cxcs", what, f"{steps:.2f}", f"over {LOST}", steps > LOST)
    yield from speed("cxcs", seeds)
