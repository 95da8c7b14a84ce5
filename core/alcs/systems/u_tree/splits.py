"""For each leaf, the question whose answer makes the most certain difference to the returns of its steps."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.compiled import entry, inlined, outlined
from alcs.systems.u_tree.records import EQUAL, NO_VALUE, Records, Settings, Tree, holds

SPLIT = np.dtype([("question", np.int64), ("z", np.float64)])  # z is 0 where no test is significant


@entry
def find_splits(
    tree: Tree,
    settings: Settings,
    questions: Records,
    steps: Records,
    returns: NDArray[np.float64],
    order: NDArray[np.int64],
    bounds: NDArray[np.int64],
    splits: Records,
) -> None:
    """`order` lists the steps by leaf, move and return, and `bounds` says where in it each leaf's move begins.

    The questions about the present come first. One about the past is tried only if none of those is significant.
    """
    moves = tree.values.shape[1]
    for leaf in range(len(splits)):
        own, split = bounds[leaf * moves : (leaf + 1) * moves + 1], splits[leaf]
        usual, varies = 0, False
        for move in range(moves):
            if tree.values[leaf, move] > tree.values[leaf, usual]:
                usual = move
            if own[move + 1] - own[move] >= 2 * settings.least_steps:
                varies |= returns[order[own[move]]] < returns[order[own[move + 1] - 1]]
        for number in range(len(questions) * varies):
            question = questions[number]
            if question.ago and split.z and not questions[split.question].ago:
                break
            highest, z, rival_z = NO_VALUE, 0.0, 0.0  # the rival is the best move among the steps that pass
            for move in range(moves):
                members = order[own[move] : own[move + 1]]
                passing, passed, whole = _tally(question, steps, returns, members)
                is_rival = passing > 0 and passed / passing > highest
                if is_rival or move == usual or settings.all_moves:
                    found = _test(settings, question, steps, returns, members, passing, passed, whole)
                    if is_rival:
                        highest, rival_z = passed / passing, found
                    if move == usual or settings.all_moves:
                        z = max(z, found)
            z = max(z, rival_z)
            if z > max(split.z, settings.least_z):
                split.question, split.z = number, z


@outlined
def _tally(
    question: Any, steps: Records, returns: NDArray[np.float64], members: NDArray[np.int64]
) -> tuple[int, float, float]:
    """How many of the steps pass the test, the sum of their returns, and that of all."""
    passing, passed, whole = 0, 0.0, 0.0
    for at in members:
        passes = holds(question, steps, at)
        passing += passes
        passed += passes * returns[np.uint64(at)]
        whole += returns[np.uint64(at)]
    return passing, passed, whole


@outlined
def _test(
    settings: Settings,
    question: Any,
    steps: Records,
    returns: NDArray[np.float64],
    members: NDArray[np.int64],
    passing: int,
    passed: float,
    whole: float,
) -> float:
    """How surely the returns of the steps that pass differ from the others'; 0 if they are few, or pay alike.

    Kolmogorov and Smirnov's z comes from the widest gap between the shares of the two that lie under some return.
    Where about half lie under it, the logarithm of the likelihood ratio is much the same, and elsewhere it is larger.
    """
    failing = len(members) - passing
    if min(passing, failing) < settings.least_steps:
        return 0.0
    one, other = passed / passing, (whole - passed) / failing
    if abs(one - other) <= settings.least_gap * (1 - settings.gamma) * max(abs(one), abs(other)):
        return 0.0
    z, last, passing_lower = 0.0, returns[members[0]], 0
    for lower, at in enumerate(members):
        if returns[at] - last > EQUAL * abs(last):
            failing_lower = lower - passing_lower
            if settings.rare_returns:
                apart = _likelihood(passing_lower, passing) + _likelihood(failing_lower, failing)
                z = max(z, apart - _likelihood(lower, len(members)))
            else:
                gap = passing_lower / passing - failing_lower / failing
                z = max(z, 2 * gap**2 * passing * failing / len(members))
        last = returns[at]
        passing_lower += holds(question, steps, at)
    return z


@inlined
def _likelihood(some: int, count: int) -> float:
    """The logarithm of the chance that just these are the lower ones, if each is so with the chance some / count."""
    share = some / count
    return some * math.log(share) + (count - some) * math.log(1 - share) if 0 < some < count else 0.0
