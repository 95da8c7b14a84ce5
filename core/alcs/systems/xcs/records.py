"""The arrays that the kernels work on."""

from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.systems.parameters import MOST_ACTIONS
from alcs.systems.strings.bits import QUARTETS, WORD, action_count, parse
from alcs.systems.xcs.parameters import XcsmhParameters, XcsParameters
from alcs.systems.xcs.table_defaults import PAPERS_PAYOFF
from alcs.world.world import SUCCESS, World

Record = Any  # one element of a record array
Slots = NDArray[np.int64]  # a set of rules, by their places in `Xcs.rules`

MIN_FITNESS = 1e-20  # keeps every vote and every roulette wheel defined
BORN_IN_A_STEP = MOST_ACTIONS + 6  # one for each move by covering, and 3 in each of two action sets
ACTION_ROWS = ANY_ACTION = 127  # a prime, so that every part of an action has a say in its row
RECENT_BITS, RECENT_SIZE = 9, 58  # 2⁹ action sets are remembered, of up to so many rules
_FARTHEST_DRAW = 8.6  # of `chance.normal`, in standard deviations

RULE = np.dtype(
    [
        ("condition", np.int64),
        ("action", np.int32),
        ("numerosity", np.int32),
        ("prediction", np.float64),
        ("fitness", np.float64),
        ("error", np.float64),
        ("action_set_size", np.float64),
        ("experience", np.int64),
        ("t_ga", np.int64),
    ],
    align=True,
)
ACTION_SET = np.dtype(
    [
        ("situation", np.int64),
        ("edits", np.int64),  # of its action's row, when it was found
        ("action", np.int32),
        ("count", np.int32),
        ("slots", np.uint32, RECENT_SIZE),
    ],
    align=True,
)
WHEREABOUTS = (  # the first fields of an agent
    ("problem", np.int64),  # how many are done
    ("steps", np.int64),  # in this problem
    ("lifetime", np.int64),  # steps in all problems
    ("state", np.int64),
    ("sensed", np.int64),  # there, as a string
)
TALLY = np.dtype([("weighted", np.float64), ("fitness", np.float64)], align=True)
STATE = np.dtype(
    [
        RANDOM_STATE,
        ("time", np.int64),  # exploring steps so far
        ("effort", np.int64),  # roughly, rules visited so far
        ("count", np.int64),  # of rules; the next three are sums over them
        ("numerosity", np.int64),
        ("fitness", np.float64),
        ("error", np.float64),  # weighted by numerosity
        ("wheel_fitness", np.float64),  # the mean fitness that the votes in `Xcs.wheel` assume
    ],
    align=True,
)
SETTINGS = np.dtype(
    [
        *((each.name, each.kind) for each in XcsmhParameters.described()),
        ("moves", int),
        ("lowest", float),  # payoff, with any noise on the reward
        ("highest", float),
        ("sensor_bits", int),
        ("length", int),  # of a condition
        ("blank_register", int),
    ],
    align=True,
)


class Xcs(NamedTuple):
    """A classifier system: its parameters, its population, and room to work in."""

    settings: Record
    state: Record
    rules: NDArray[Any]  # the first `state.count` are the population
    accepting: NDArray[np.int64]  # four symbols of a situation (place, value) -> the set of rules that accept them
    acting: NDArray[np.int64]  # an action's row -> the set of rules with such an action; the last row has every rule
    edits: NDArray[np.int64]  # how often each of those rows has changed
    recent: NDArray[Any]  # action sets, by a hash of their situation and action
    matching: NDArray[np.int64]
    wheel: NDArray[np.float64]  # the deletion votes, as a tree of sums
    changed: NDArray[np.int64]  # the set of slots whose votes are out of date
    found: Slots
    weights: NDArray[np.float64]
    ballots: NDArray[np.uint32]
    tallies: NDArray[Any]  # by action; all 0 between votes
    newborn: NDArray[Any]


def new_record(dtype: np.dtype[Any], **values: object) -> Record:
    record = np.zeros(1, dtype)[0]
    for name, value in values.items():
        record[name] = value
    return record


def new_xcs(parameters: XcsParameters, world: World, sensor_bits: int, seed: int) -> Xcs:
    """An empty population. XCSM is XCSMH with its two switches off, and XCS is that with a register of no bits."""
    settings = new_record(SETTINGS, **asdict(parameters), sensor_bits=sensor_bits)
    lowest, highest = world.payoff_range(float(settings["gamma"]))
    scale = (highest - lowest) / PAPERS_PAYOFF or 1.0
    settings["moves"] = len(world.domain.actions)
    stray = _FARTHEST_DRAW * world.reward_noise * np.abs(world.reward[world.ends == SUCCESS]).max(initial=0)
    settings["lowest"], settings["highest"] = lowest - stray, highest + stray
    settings["epsilon_0"] *= scale
    settings["initial_prediction"] = lowest + scale * settings["initial_prediction"]
    register_bits = int(settings["register_bits"])
    settings["length"] = length = sensor_bits + register_bits
    settings["blank_register"] = parse("0" * register_bits)
    capacity = int(settings["population_limit"]) + BORN_IN_A_STEP
    words = -(-capacity // WORD)
    return Xcs(
        settings,
        new_record(STATE, random_state=seeded(seed)),
        rules=np.zeros(capacity, RULE),
        accepting=np.zeros((-(-length // 4), QUARTETS, words), np.int64),
        acting=np.zeros((ACTION_ROWS + 1, words), np.int64),
        edits=np.zeros(ACTION_ROWS, np.int64),
        recent=np.zeros(2**RECENT_BITS, ACTION_SET),
        matching=np.zeros(words, np.int64),
        wheel=np.zeros(2 * capacity),
        changed=np.zeros(words, np.int64),
        found=np.zeros(capacity, np.int64),
        weights=np.zeros(capacity),
        ballots=np.zeros(capacity, np.uint32),
        tallies=np.zeros(action_count(register_bits), TALLY),
        newborn=np.zeros(2, RULE),
    )
