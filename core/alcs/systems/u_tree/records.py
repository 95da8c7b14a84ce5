"""The tree and the stored steps, as kernels hold them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import RANDOM_STATE
from alcs.systems.compiled import inlined

Records = NDArray[Any]

NO_MOVE = -1  # in a question, any; in a step, none that can be learnt from
NO_VALUE = -np.inf
EQUAL = 1e-9  # values and returns that differ by a smaller share differ by rounding

_QUESTION = [("rejected", np.int64), ("ago", np.int32), ("move", np.int32)]  # `rejected` has the values that mean no
QUESTION = np.dtype(_QUESTION, align=True)
# `yes` is the place of a child, and the other one follows it. A leaf has 0.
NODE = np.dtype([*_QUESTION, ("yes", np.int32), ("depth", np.int32)], align=True)
# A trial's steps lie in order, so each one's past and future are its neighbours. After a cut there is one without a
# move, for what was seen last. `age` counts the steps before it in its trial.
STEP = np.dtype(
    [
        ("seen", np.int64),
        ("reward", np.float64),
        ("node", np.int32),
        ("age", np.int32),
        ("move", np.int16),
        ("ends", np.bool_),
    ],
    align=True,
)
AGENT = np.dtype([RANDOM_STATE, ("trial", np.int64), ("lifetime", np.int64), ("stored", np.int64)], align=True)


class Tree(NamedTuple):
    """The root comes first."""

    nodes: Records
    values: NDArray[np.float64]  # by node and move
    counts: NDArray[np.int64]  # the same, of the stored steps as they were last sorted


class Settings(NamedTuple):
    step_limit: int
    epsilon: float
    gamma: float
    all_moves: bool
    rare_returns: bool
    least_steps: int
    least_gap: float
    least_z: float  # over which a test is significant


@inlined
def holds(question: Any, steps: Records, at: int) -> Any:
    """The answer in the step `at`. It has no branch, since the processor could not predict one."""
    has_begun = steps[np.uint64(at)].age >= question.ago
    then = steps[np.uint64(at - question.ago * has_begun)]
    fits = (then.seen & question.rejected == 0) & ((question.move == NO_MOVE) | (question.move == then.move))
    return has_begun & fits


@inlined
def descend(tree: Tree, steps: Records, at: int) -> Any:
    """Brings a step from the node that it lies in down to its leaf."""
    node = steps[at].node
    while tree.nodes[node].yes:
        node = np.int32(tree.nodes[node].yes + 1 - holds(tree.nodes[node], steps, at))
    steps[at].node = node
    return node
