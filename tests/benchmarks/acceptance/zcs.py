"""ZCS, ZCSM and ZCCS."""

from statistics import mean, median

from tests.benchmarks.acceptance.figure import Figure, frozen_medians, frozen_steps, runs, speed


def figures(seeds):
    steps = mean(run.measures["steps"] for run in runs("zcs", "Woods1", seeds, "paper"))
    what = "mean steps while learning Woods1, with the preset `paper`"
    yield Figure("zcs", what, f"{steps:.2f}", "2.4 to 3.5", 2.4 <= steps <= 3.5)
    yield from frozen_medians("zcs", seeds, Maze4=4.5)
    yield from frozen_medians("zcsm", seeds, Woods101=6.5)
    yield from frozen_medians("zccs", seeds, Woods101=4.2)

    steps = median(map(frozen_steps, runs("zcs", "Woods101", seeds)))
    what = "median steps of the frozen policy on Woods101, as a control without memory"
    yield Figure("zcs", what, f"{steps:.2f}", "over 41", steps > 41)
    for system in "zcs", "zcsm", "zccs":
        yield from speed(system, seeds)
