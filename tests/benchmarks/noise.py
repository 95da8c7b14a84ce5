"""How four systems bear each kind of noise: the table in docs/explanation/noise.md.

    python -m tests.benchmarks.noise FOLDER [KIND ...]

It runs the page's commands in that folder, and makes only the runs that the folder lacks.
"""

import sys
from pathlib import Path
from statistics import median

import alcsviz
from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import coin_use
from alcs.explain.measures import FROZEN
from alcs.task.table_task import task_of
from alcs.world.least_steps import least_steps
from alcs.world.noise import KINDS, Noise

SYSTEMS, MAZE, RUNS = ["acs2", "pepacs", "beacs", "xcs"], "Maze4", 7
LEVELS = {
    "slip": [0.0, 0.1, 0.25],
    "sensor_noise": [0.0, 0.01, 0.05],
    "irrelevant": [0, 1, 3],
    "reward_noise": [0.0, 0.25, 1.0],
}


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def steps(runs):
    """Of runs from the best to the worst. The median is a lower bound if a run in the better half fails."""
    fails, middle = [FROZEN.score(run).fails for run in runs], runs[len(runs) // 2]
    margin = middle.get("policy_steps_margin", 0)
    text = "≥ " * any(fails[: len(runs) // 2 + 1]) + f"{middle['policy_steps']:.2f}" + f" ± {margin:.2f}" * bool(margin)
    return text + f" ({sum(fails)} fail)" * any(fails)


def main(folder, kinds):
    sizes, coins = [], []
    print_row("Noise", "Optimum", *SYSTEMS)
    for kind in kinds:
        made = alcsviz.run_experiment(
            Path(folder, kind),
            systems=SYSTEMS,
            mazes=MAZE,
            runs=RUNS,
            vary={kind: LEVELS[kind]},
            keep=kind == "irrelevant",
            jobs=1,
        )
        for level in LEVELS[kind][kind != "slip" :]:  # one row without noise will do
            title = KINDS[kind].words(level) if level else "none"
            names = [f"{system} {kind}={level} on {MAZE}" for system in SYSTEMS]
            measures = [made.measures(name) for name in names]
            least = least_steps(task_of(alcsviz.load_maze(MAZE), Noise(**{kind: level})).world)
            optimum = f"{'≥ ' * (not least.is_exact)}{least.steps:.2f}"
            print_row(title, optimum, *(steps(list(each.values())) for each in measures))
            sizes.append([title, *(f"{median(x['population'] for x in each.values()):,.0f}" for each in measures)])
            if kind == "irrelevant":
                coins.append([title, *(ignoring(made, name) for name in names)])
    for heading, rows in ("Rules", sizes), ("Runs that ignore the coins", coins):
        print(f"\n{heading}")
        for row in rows:
            print_row(*row)


def ignoring(made, name):
    runs = [made.run(name, seed) for seed in made.measures(name)]
    uses = [coin_use(Behaviour(run.knowledge, run.world)) for run in runs]
    return f"{sum(use.is_ignoring for use in uses)} of {len(uses)} ({median(len(use.states) for use in uses):g} cells)"


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] or LEVELS)
