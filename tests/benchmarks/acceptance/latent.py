"""YACS and MACS."""

from tests.alcs.kinds.model.agents import is_complete
from tests.benchmarks.acceptance.figure import at_most, in_every_seed, is_optimal, runs, speed

MOST_RULES = {"yacs": ("Maze5", 180), "macs": ("Maze228", 260)}


def figures(seeds):
    for system, (counted, most) in MOST_RULES.items():
        for maze in "Maze4", "Maze5", "Woods14", "Maze228":
            own = runs(system, maze, seeds)
            yield in_every_seed(system, f"a complete model of {maze}", (is_complete(r.knowledge, r.world) for r in own))
            yield in_every_seed(system, f"an optimal frozen policy on {maze}", map(is_optimal, own))
        rules = max(len(run.knowledge.rules) for run in runs(system, counted, seeds))
        yield at_most(system, f"rules of the largest population on {counted}", rules, most, digits=0)
        yield from speed(system, seeds)
