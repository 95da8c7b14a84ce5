"""Steps a second on Maze4: our XCS against xcsf (`pip install xcsf`), driven from Python, on one thread each.

Both get the same population limit, protocol and parameters, as far as xcsf has them: it has no gradient and no Specify.
"""

import argparse
import random
import sys
import time
from importlib.util import find_spec
from statistics import mean

import numpy as np

from alcs.maze.senses import Tile
from alcs.maze.tables import FOOD_REWARD, world_of
from alcs.systems.registry import system_named
from alcs.systems.xcs.learner import XcsLearner
from alcsviz.formats.library import builtin_maze

TARGET = 50
INPUTS = {Tile.PATH: 0.1, Tile.WALL: 0.6, Tile.FOOD: 0.9}  # xcsf turns them into 00, 10 and 11


def ours(world, parameters, seeds):
    """Steps a second, and the mean steps to food at the end."""
    steps, seconds, results = 0, 0.0, []
    for seed in range(seeds):
        learner = XcsLearner(world, parameters, seed)
        began = time.process_time()
        while not learner.progress.finished:
            learner.advance(learner.progress.total)
        seconds += time.process_time() - began
        steps += learner.agent["lifetime"]
        results.append(learner.measures()["steps"])
    return steps / seconds, mean(results)


def their_system(parameters):
    import xcsf

    return xcsf.XCS(
        x_dim=8,
        y_dim=1,
        n_actions=8,
        omp_num_threads=1,
        random_state=1,
        pop_init=False,
        pop_size=parameters.population_limit,
        p_explore=parameters.p_explore,
        beta=parameters.beta,
        gamma=parameters.gamma,
        e0=parameters.epsilon_0 / FOOD_REWARD,
        alpha=parameters.alpha,
        nu=parameters.nu,
        delta=parameters.delta,
        theta_del=parameters.theta_del,
        theta_sub=parameters.theta_sub,
        set_subsumption=False,
        ea={"theta_ea": parameters.theta_ga, "p_crossover": parameters.chi, "subsumption": True},
        action={"type": "integer"},
        condition={"type": "ternary", "args": {"bits": 2, "p_dontcare": parameters.p_hash}},
        prediction={"type": "constant"},
    )


def theirs(world, parameters):
    system, rng = their_system(parameters), random.Random(0)
    seen = (world.domain.split(world.perception(cell)) for cell in range(len(world.states)))
    inputs = [np.array([INPUTS[Tile(tile)] for tile in tiles]) for tiles in seen]
    moves, food, starts = world.next[:, :, 0].tolist(), world.goals.tolist(), world.starts.tolist()
    lengths = []
    began = time.process_time()
    for problem in range(parameters.problems + parameters.test_problems):
        exploring = problem < parameters.problems and problem % 2 == 1
        cell, steps = rng.choice(starts), 0
        system.init_trial()
        while steps < parameters.step_limit and not food[cell]:
            system.init_step()
            cell = moves[cell][system.decision(inputs[cell], exploring)]
            system.update(float(food[cell]), food[cell])
            system.end_step()
            steps += 1
        system.end_trial()
        lengths.append(steps)
    return sum(lengths) / (time.process_time() - began), mean(lengths[-1000:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="of our runs")
    arguments = parser.parse_args()
    if not find_spec("xcsf"):
        parser.error("xcsf cannot be imported: install it, or put its folder on PYTHONPATH")

    world, ratios = world_of(builtin_maze("Maze4")), []
    for preset in None, "paper":
        parameters = system_named("xcs").configure({}, preset).sized_for(world)
        our_rate, our_steps = ours(world, parameters, arguments.seeds)
        their_rate, their_steps = theirs(world, parameters)
        ratios.append(our_rate / their_rate)
        print(
            f"{preset or 'defaults':8} N {parameters.population_limit}: "
            f"ours {our_rate:,.0f} steps a second ({our_steps:.2f} to food), "
            f"xcsf {their_rate:,.0f} ({their_steps:.2f}): {ratios[-1]:.0f} times as many (target: at least {TARGET})",
            flush=True,
        )
    return min(ratios) < TARGET


if __name__ == "__main__":
    sys.exit(main())
