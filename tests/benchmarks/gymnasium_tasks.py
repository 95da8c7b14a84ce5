"""Every system on Gymnasium's tasks, with default settings: the table in docs/explanation/gymnasium.md.

    python -m tests.benchmarks.gymnasium_tasks [SYSTEM ...] [gym:ID ...]

Times are processor time, without compilation.
"""

import sys
from statistics import median

import alcsviz
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcsviz.formats.gym import gym_tables, is_gym_name

TASKS = ["gym:FrozenLake-v1", "gym:FrozenLake8x8-v1", "gym:CliffWalking-v1", "gym:Taxi-v4"]
RULE_SYSTEMS = [name for name, system in SYSTEMS.items() if system.learns and system.learns_values]
TARGETS = [  # one of the systems must reach it
    (["atnosferes-plus"], "gym:FrozenLake-v1", 0.70),
    (["acs2"], "gym:CliffWalking-v1", -17),
    (RULE_SYSTEMS, "gym:Taxi-v4", 7.5),
    (RULE_SYSTEMS, "gym:FrozenLake8x8-v1", 0.80),
]
SEEDS, MOST_SECONDS = range(5), 30


def measured(system, task, settings=None):
    """The median return and the longest time, or None if the system refuses the task."""
    try:
        runs = [Training(system, task, seed=seed, settings=settings).finish(checkpoint=False) for seed in SEEDS]
    except alcsviz.InputError as error:
        return print(f"{system:16} {task.name:18} refused: {error}", flush=True)
    returns, seconds = [alcsviz.measure(run)["policy_return"] for run in runs], max(run.seconds for run in runs)
    each = " ".join(f"{each:.3f}" for each in returns)
    print(f"{system:16} {task.name:18} median {median(returns):9.3f}  at most {seconds:5.1f} s  ({each})", flush=True)
    return median(returns), seconds


def main(arguments):
    tasks = [each for each in arguments if is_gym_name(each)] or TASKS
    systems = [each for each in arguments if not is_gym_name(each)] or SYSTEMS
    results = {(system, name): measured(system, TableTask(gym_tables(name))) for system in systems for name in tasks}
    for name in tasks * ("acs2" in systems):
        print("Choosing as published:", end=" ")
        measured("acs2", TableTask(gym_tables(name)), {"by_reward": False})
    is_missed = False
    for among, name, target in TARGETS:
        if tried := [results[system, name] for system in among if (system, name) in results]:
            best = max((earned for earned, seconds in filter(None, tried) if seconds < MOST_SECONDS), default=None)
            is_missed |= (misses := best is None or best < target)
            print(f"{name}: {best} against the target of {target}{', MISSED' * misses}")
    return is_missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
