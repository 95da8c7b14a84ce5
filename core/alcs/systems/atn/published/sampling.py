"""How good a graph is where rewards count or perceptions are noisy: one trial after another, a step at a time."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as at
from numpy.typing import NDArray

from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.systems.atn.aims import is_certain, is_plain, step_worth
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.atn.published.building import ACTION
from alcs.systems.atn.published.tabulating import Tables
from alcs.systems.atn.published.words import action_of, any_at_random, place_of
from alcs.systems.chance import below
from alcs.systems.compiled import inlined, outlined, trailing_zeros
from alcs.systems.compiled.blocks import BLOCK
from alcs.systems.stepping import Environment, sense, transition
from alcs.world.domain import MAX_VALUES
from alcs.world.world import SUCCESS, World

_TIE_BREAK = 1e-6  # what a whole trial's steps count for, as a share of the worth of one


class Aim(NamedTuple):
    is_plain: bool  # if so, `evaluation.py` serves instead
    is_certain: bool
    step_worth: float  # 0 where only the steps count
    refuted: NDArray[np.int64]  # by a pattern's bit, the conditions that fail with that value

    @classmethod
    def of(cls, world: World) -> "Aim":
        tokens = genetic_code(world.domain).conditions
        refuted = [sum((each.rejected >> bit & 1) << at for at, each in enumerate(tokens)) for bit in range(MAX_VALUES)]
        worth = step_worth(world) if world.is_judged_by_return else 0.0
        return cls(is_plain(world), is_certain(world), worth, np.array(refuted, np.int64))


@outlined
def sample_trials(
    graph: Any, tables: Tables, world: Environment, aim: Aim, rng: Any, repeats: int, give_up: float
) -> tuple[float, int, int, bool]:
    """The cost and the steps of so many trials from each start, the moves really made, and whether chance had a part.

    Where only steps count, the trials are abandoned once the cost exceeds `give_up`.
    """
    cost, steps, made, by_chance = 0.0, 0, 0, not aim.is_certain
    for trial in range(repeats * len(world.starts)):
        state, node, left, earned, end = np.int64(world.starts[trial // repeats]), START, tables.limit, 0.0, 0
        while left and not end:
            target, action = _decide(graph, tables, world, aim, rng, state, node)
            is_random = action == AT_RANDOM
            following, reward, end = transition(rng, world, state, below(rng, world.actions) if is_random else action)
            earned, left, made, by_chance = earned + reward, left - 1, made + 1, by_chance or is_random
            is_stuck = aim.is_certain and not is_random and following == state and target == node
            if not end and (is_stuck or (target == END and not aim.step_worth)):
                earned, left = earned + left * reward, 0
            state, node = following, target
        taken = tables.limit - left * (end == SUCCESS)
        steps += taken
        cost += _TIE_BREAK * taken / tables.limit - earned / aim.step_worth if aim.step_worth else taken
        if cost > give_up and not aim.step_worth:
            break
    return cost, steps, made, by_chance


@inlined
def _decide(
    graph: Any, tables: Tables, world: Environment, aim: Aim, rng: Any, state: Any, node: Any
) -> tuple[Any, Any]:
    """The next node and the action. The table has no room for all that noise can show, so then the edges are asked."""
    if node == END:  # where rewards count, a trial goes on after the agent has stopped deciding
        return END, AT_RANDOM
    if not len(world.misreading):
        chosen = tables.decisions[at(node * BLOCK + tables.columns[at(state)])]
        return np.int64(place_of(chosen)) // BLOCK, AT_RANDOM if any_at_random(chosen) else action_of(chosen, 0)
    seen, false = sense(rng, world, state), 0
    while seen:
        false |= aim.refuted[at(trailing_zeros(seen))]
        seen &= seen - 1  # without its lowest bit
    for rank in range(graph.count):
        edge = graph.edges[at(rank)]
        if (edge.source == node) & (not edge.label & false):
            return np.int64(edge.target), np.int64(edge.label) // ACTION
    return node, AT_RANDOM
