"""Whether the advice on memory comes true, on generated mazes that had no part in choosing its limits."""

import sys
from collections import Counter

from alcs.explain.measures import evaluate
from alcs.maze.generator import generate
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze

SYSTEMS = ("acs2", "xcs", "acs", "beacs", "xcsmh", "zcsm", "zccs", "cxcs", "hq", "u-tree")
POOR = 1.25  # times the optimum
LEAST_WARNED, MOST_SILENT = 0.5, 0.2  # the shares of the runs that are poor


def is_poor(training, optimum):
    result = evaluate(training.finish(checkpoint=False))
    return bool(result.looping) or result.policy_steps > POOR * optimum


def main():
    runs, poor = Counter(), Counter()
    for seed in range(2000, 2040):
        size, aliasing = ((6, 7), (7, 9))[seed % 2], (0.05, 0.1, 0.2, 0.4, None)[seed % 5]
        task = MazeTask(generate(*size, walls=0.45, aliasing=aliasing, seed=seed).maze)
        optimum, offers = analyze(task.world).upper_bound, set()
        for system in SYSTEMS:
            training = Training(system, task, seed=seed)
            advice = training.advice()
            offers |= {advice.offer.name} if advice else set()
            keys = [(each, "warned" if advice else "silent") for each in (system, "all")]
            runs.update(keys)
            poor.update(keys * is_poor(training, optimum))
        for system in offers:
            runs["offered"] += 1
            poor["offered"] += is_poor(Training(system, task, seed=seed), optimum)
    print(f"Runs that get stuck or take over {POOR} times the optimum")
    for system in *SYSTEMS, "all":
        print(
            f"{system:8}", *(f"{said}: {poor[system, said]} of {runs[system, said]}" for said in ("warned", "silent"))
        )
    warned, silent = (poor["all", said] / runs["all", said] for said in ("warned", "silent"))
    print(f"warned: {warned:.0%} (at least {LEAST_WARNED:.0%}); silent: {silent:.0%} (at most {MOST_SILENT:.0%})")
    print(f"the system on offer: {poor['offered']} of {runs['offered']} (none)")
    return int(warned < LEAST_WARNED or silent > MOST_SILENT or poor["offered"] > 0)


if __name__ == "__main__":
    sys.exit(main())
