"""The tables that the three extensions add to ACS2's."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.anticipatory.layout import Record, record_type

BLOCK = 64  # value rules, a bit for each

# The parameters under their own names. Those of the other two extensions are 0, which turns them off.
SETTINGS = record_type(
    plan_interval=np.int64,
    longest_plan=np.int64,
    relevant=np.int64,  # the values of all attributes but the coins
    rho_version=np.int64,
    zeta=np.float64,
    lowest_reward=np.float64,  # of one step in this task
    highest_reward=np.float64,
    max_value_rules=np.int64,
    value_theta_ga=np.int64,
    value_beta=np.float64,
    value_mu=np.float64,
    epsilon_0=np.float64,  # on the scale of the task's payoffs
)
STATE = record_type(
    rho=np.float64,
    values=np.int64,  # how many value rules there are
    planned=np.int64,  # how many steps of the plan are left
)
VALUE_RULE = record_type(
    condition=np.int64,
    payoff=np.float64,
    error=np.float64,
    quality=np.float64,
    set_size=np.float64,
    experience=np.int64,
    numerosity=np.int64,
    t_ga=np.int64,
)
ARRIVAL = record_type(  # at a perception, in a plan or in the search for one
    here=np.int64,  # the index of its match set
    actions=np.int64,  # that lead to it
    previous=np.int64,  # its place in the queue
    depth=np.int64,
)


class Extension(NamedTuple):
    settings: Record
    state: Record
    final_goals: NDArray[np.int64]  # by state, what is seen after succeeding from it in one step, or NOTHING
    near_goals: NDArray[np.int64]  # what is seen in each state from which that can be done
    queue: NDArray[np.void]  # of the search
    is_queued: NDArray[np.bool_]  # by match set
    plan: NDArray[np.int64]  # places in the queue, the last step first
    values: NDArray[np.void]
    accepting: NDArray[np.int64]  # by block of value rules and by a value's bit in the word, those that accept it
    members: NDArray[np.int64]  # the value rules that were last matched
    weights: NDArray[np.float64]  # room for a figure for each of those, or for each value rule
