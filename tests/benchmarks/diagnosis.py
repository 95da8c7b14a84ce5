"""How often following the first finding's advice helps: python -m tests.benchmarks.diagnosis"""

import argparse
import logging
import sys
from collections import Counter
from itertools import product

import alcsviz
from alcs.maze.generator import generate
from alcs.systems.diagnosis import diagnose
from alcs.systems.registry import SYSTEMS
from tests.first_mazes import FIRST_MAZES, follow

LEAST = 0.9  # of the advice must help
GAIN = 0.1  # it helps if it leaves no finding, or saves this share of the steps
DEFAULTS = [(system, {}) for system in ("beacs", "bacs", "acs", "acs2", "pepacs", "xcs", "xcsmh")]
HAMPERED = [
    ("beacs", {"explore_trials": 20}),
    ("beacs", {"bs_max": 2}),
    ("beacs", {"bs_max": 1}),
    ("beacs", {"theta_bseq": 10**9}),
    ("acs2", {"max_steps": 3}),
    ("xcs", {"problems": 20}),
    ("xcsmh", {"population_limit": 100}),
    ("xcsmh", {"register_bits": 0}),
    ("xcsmh", {"step_limit": 3}),
]


def cases(arguments):
    built_in = [alcsviz.load_maze(name) for name in ("Maze5", "Woods14", "MazeF4", "Woods101", "Maze10")]
    generated = [generate(7, 9, walls=0.4, aliasing=0.2, seed=2000 + seed).maze for seed in range(arguments.generated)]
    return {
        "first mazes": product(FIRST_MAZES.values(), DEFAULTS),
        "poor settings": product(built_in, HAMPERED),
        "generated": product(generated, DEFAULTS + HAMPERED),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--slip", type=float, default=0.0)
    parser.add_argument("--generated", type=int, default=10, help="how many such mazes")
    parser.add_argument("--verbose", action="store_true", help="print each run's findings")
    arguments, (tried, helped, cured), results = parser.parse_args(), (Counter(), Counter(), Counter()), {}
    logging.disable()
    for title, pairs in cases(arguments).items():
        for (maze, (system, settings)), seed in product(pairs, arguments.seeds):
            run = alcsviz.train(system, maze, seed=seed, slip=arguments.slip, settings=settings)
            if not (findings := diagnose(run)):
                continue
            remedy = findings[0].remedy
            key = (maze.layout, seed, remedy.system if remedy.system else (title, system, str(settings)), str(remedy))
            if key not in results:
                results[key] = alcsviz.evaluate(after := follow(run, remedy)).policy_steps, not diagnose(after)
            before, (steps, is_cured) = alcsviz.evaluate(run).policy_steps, results[key]
            helps, keys = is_cured or steps < (1 - GAIN) * before, [title, findings[0].cause.value, "all"]
            tried.update(keys)
            helped.update(keys * helps)
            cured.update(keys * is_cured)
            if arguments.verbose:
                causes, fate = " ".join(each.cause for each in findings), "cured" if is_cured else helps
                print(
                    maze.name, SYSTEMS[system].title, settings, causes, remedy.label, f"{before:.1f} {steps:.1f}", fate
                )
    for key in sorted(tried, key=lambda key: (key == "all", key in cases(arguments), key)):
        print(f"{key:22} helps in {helped[key]:3} of {tried[key]:3} runs, and leaves no finding in {cured[key]:3}")
    print(f"It helps in {helped['all'] / tried['all']:.0%} (at least {LEAST:.0%}).")
    return int(helped["all"] < LEAST * tried["all"])


if __name__ == "__main__":
    sys.exit(main())
