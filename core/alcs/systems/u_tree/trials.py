"""Acting, and working out the values from the stored steps."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import below, uniform
from alcs.systems.compiled import entry, inlined, outlined
from alcs.systems.stepping import Environment, draw_start, sense, transition
from alcs.systems.u_tree.records import EQUAL, NO_MOVE, NO_VALUE, Records, Settings, Tree, descend
from alcs.world.world import GOES_ON, SUCCESS


@entry
def work(
    tree: Tree,
    world: Environment,
    settings: Settings,
    agent: Any,
    steps: Records,
    outcomes: Records,
    learning: bool,
    sweeps: int,
    sums: NDArray[np.float64],
    worth: NDArray[np.float64],
    returns: NDArray[np.float64],
) -> int:
    """Runs a trial for each outcome while `steps` has room, and returns how many. Then it makes the sweeps.

    Those fill the last three arrays: by node and move, by node, and by step.
    """
    ended, pause = 0, agent.lifetime + len(steps)
    while ended < len(outcomes) and agent.stored + settings.step_limit < len(steps) and agent.lifetime < pause:
        _trial(tree, world, settings, agent, steps, outcomes[ended], learning)
        ended += 1
    if sweeps:
        _evaluate(tree, settings.gamma, steps[: agent.stored], sweeps, sums, worth, returns)
    return ended


@outlined
def _trial(
    tree: Tree, world: Environment, settings: Settings, agent: Any, steps: Records, outcome: Any, learning: bool
) -> None:
    state, end, at = draw_start(agent, world), GOES_ON, agent.stored
    for age in range(settings.step_limit + 1):
        step = steps[at]
        step.seen, step.age, step.node, step.move = sense(agent, world, state), age, 0, NO_MOVE
        step.reward, step.ends = 0.0, False
        leaf = descend(tree, steps, at)
        at += 1
        if age == settings.step_limit:
            break
        move = _best_move(agent, tree.values[leaf], learning)
        step.move = move  # the frozen agent does not remember a move at random
        if move == NO_MOVE or (learning and uniform(agent) < settings.epsilon):
            move = below(agent, world.actions)
        if learning:
            step.move = move
        state, step.reward, end = transition(agent, world, state, move)
        agent.lifetime += 1
        if end:
            step.ends = True
            break
    outcome.fed = end == SUCCESS
    outcome.steps = at - agent.stored if end == SUCCESS else settings.step_limit
    if learning:
        agent.stored = at
    agent.trial += 1


@inlined
def _best_move(rng: Any, values: NDArray[np.float64], draws_ties: bool) -> int:
    best, highest, ties = NO_MOVE, NO_VALUE, 0
    for move in range(len(values)):
        if values[move] > highest:
            best, highest = move, values[move]
    for move in range(len(values) * (draws_ties and best != NO_MOVE)):
        if values[move] >= highest - EQUAL * abs(highest):
            ties += 1
            if ties == 1 or below(rng, ties) == 0:
                best = move
    return best


@outlined
def _evaluate(
    tree: Tree,
    gamma: float,
    steps: Records,
    sweeps: int,
    sums: NDArray[np.float64],
    worth: NDArray[np.float64],
    returns: NDArray[np.float64],
) -> None:
    """Value iteration: each value becomes the mean return of its steps. One without steps stays."""
    for at in range(len(steps)):
        leaf = descend(tree, steps, at)
        if steps[at].move != NO_MOVE:
            tree.counts[leaf, steps[at].move] += 1
    for _ in range(sweeps):
        for node in range(len(worth)):
            worth[node] = _worth(tree.values[node], tree.counts[node])
        for at in range(len(steps)):
            step = steps[at]
            if step.move != NO_MOVE:
                returns[at] = step.reward + (0.0 if step.ends else gamma * worth[np.uint32(steps[at + 1].node)])
                sums[np.uint32(step.node), np.uint32(step.move)] += returns[at]
        has_changed = False
        for node in range(len(worth)):
            for move in range(sums.shape[1]):
                if tree.counts[node, move]:
                    mean = sums[node, move] / tree.counts[node, move]
                    has_changed |= mean != tree.values[node, move]
                    tree.values[node, move], sums[node, move] = mean, 0.0
        if not has_changed:
            break


@inlined
def _worth(values: NDArray[np.float64], counts: NDArray[np.int64]) -> float:
    """A leaf's best value among the moves that are stored there or, failing that, among all."""
    stored = best = NO_VALUE
    for move in range(len(values)):
        best = max(best, values[move])
        if counts[move]:
            stored = max(stored, values[move])
    return stored if stored > NO_VALUE else best if best > NO_VALUE else 0.0
