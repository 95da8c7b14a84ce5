"""The arrays that the kernels work on. The population is of chains, and in ZCS and ZCSM each has one rule."""

from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.systems.strings.bits import WORD, parse
from alcs.systems.zcs.parameters import ZccsParameters, ZcsmParameters, ZcsParameters
from alcs.systems.zcs.rewards import Rewards
from alcs.world.world import World

Record = Any  # one element of a record array
Chain = NDArray[Any]  # its rules, the head first

MIN_STRENGTH, MAX_STRENGTH = 1e-20, 1e20  # they keep both roulette wheels defined
BLOCK = 16  # slots that share an entry of a wheel
BY_STRENGTH, BY_WEAKNESS = 0, 1  # the wheels
NOBODY = -1  # in the place of a slot

RULE = np.dtype(
    [
        ("condition", np.int64),
        ("action", np.int32),
        ("plan", np.int32),  # one number for its action and those after it in its chain
        ("strength", np.float64),
        ("experience", np.int64),
        ("has_matched", np.bool_),  # or a parent with the same condition has; only for snapshots
    ],
    align=True,
)
STATE = np.dtype(
    [
        RANDOM_STATE,
        ("lifetime", np.int64),  # steps in all trials
        ("effort", np.int64),  # roughly, rules visited so far
        ("chains", np.int64),
        ("rules", np.int64),
        ("strength", np.float64),  # the sum of the chains' mean strengths
        ("actor", np.int64),  # the slot of the rule that acted last in this trial, or NOBODY
        ("link", np.int64),  # its place in its chain, which is that of the whole action set
        ("acted", np.int64),  # the size of that set
    ],
    align=True,
)
SETTINGS = np.dtype(
    [
        *{each.name: each.kind for kind in (ZcsmParameters, ZccsParameters) for each in kind.described()}.items(),
        *Rewards.__annotations__.items(),
        ("moves", int),
        ("move_bits", int),
        ("sensor_bits", int),
        ("length", int),  # of a condition
        ("blank_register", int),
    ],
    align=True,
)


class Zcs(NamedTuple):
    """A classifier system: its parameters, its population, and room to work in. A chain lies in a *slot*."""

    settings: Record
    state: Record
    rules: NDArray[Any]  # by the place in the chain, and then by slot
    lengths: NDArray[np.int64]  # by slot; 0 if it is vacant
    slots: NDArray[np.int64]  # from `state.chains` on, the vacant ones
    accepting: NDArray[np.int64]  # a symbol of a situation (place, bit) -> the set of slots whose heads accept it
    blocks: NDArray[np.float64]  # by wheel and block, the running sums of its slots' weights
    is_stale: NDArray[np.bool_]  # by block
    matching: NDArray[np.int64]  # the match set, as a set of slots
    found: NDArray[np.int64]  # and as a list
    acted: NDArray[np.int64]  # the slots of the last action set
    running: NDArray[np.float64]  # sums, for a roulette
    newborn: NDArray[Any]  # two chains


def new_zcs(parameters: ZcsParameters, world: World, sensor_bits: int, seed: int) -> Zcs:
    """An empty population. ZCS has a register of no bits, and chains of one rule."""
    settings, state, moves = np.zeros(1, SETTINGS)[0], np.zeros(1, STATE)[0], len(world.domain.actions)
    given = {"chain_limit": 1, "register_bits": 0} | asdict(parameters)
    given |= Rewards.of(world, given["gamma"])._asdict() | {
        "moves": moves,
        "move_bits": (moves - 1).bit_length(),
        "sensor_bits": sensor_bits,
        "length": sensor_bits + given["register_bits"],
        "blank_register": parse("0" * given["register_bits"]),
    }
    for name, value in given.items():
        settings[name] = value
    state["random_state"], state["actor"] = seeded(seed), NOBODY
    words = -(-given["population_limit"] // WORD)
    slots = words * WORD
    return Zcs(
        settings,
        state,
        rules=np.zeros((given["chain_limit"], slots), RULE),
        lengths=np.zeros(slots, np.int64),
        slots=np.arange(slots, dtype=np.int64),
        accepting=np.zeros((max(given["length"], 1), 2, words), np.int64),
        blocks=np.zeros((2, slots // BLOCK, BLOCK)),
        is_stale=np.zeros(slots // BLOCK, np.bool_),
        matching=np.zeros(words, np.int64),
        found=np.zeros(slots, np.int64),
        acted=np.zeros(slots, np.int64),
        running=np.zeros(slots),
        newborn=np.zeros((2, given["chain_limit"]), RULE),
    )
