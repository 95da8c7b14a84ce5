"""U-Tree, with its history and without."""

from statistics import median

from tests.benchmarks.acceptance.figure import Figure, frozen_medians, frozen_steps, runs, speed

FAILING = 41  # steps: four of Woods101's ten starts never reach food


def figures(seeds):
    yield from frozen_medians("u-tree", seeds, Maze4=3.55, Woods101=3.0, Maze7=4.5, Maze10=5.7)
    steps = median(map(frozen_steps, runs("u-tree", "Woods101", seeds, history=0)))
    what = "median steps of the frozen policy on Woods101 with `history=0`"
    yield Figure("u-tree", what, f"{steps:.2f}", f"over {FAILING}", steps > FAILING)
    yield from speed("u-tree", seeds)
