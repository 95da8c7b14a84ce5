"""How good a graph is: trials from every start (section 4.1.3), and their exact expectation."""

from typing import Any

import numpy as np
from numpy import uint64 as at

from alcs.kinds.automaton.edge import END, START
from alcs.systems.atn.published.tabulating import Tables
from alcs.systems.atn.published.words import (
    ACTIONS,
    GROUP,
    THROW_BITS,
    action_of,
    any_at_random,
    arrivals,
    goes_on,
    move,
    place_of,
    state_of,
)
from alcs.systems.chance import below, bits
from alcs.systems.compiled import inlined, outlined
from alcs.systems.compiled.blocks import BLOCK, copy
from alcs.systems.stepping import Environment, transition
from alcs.world.world import FAILURE

_THROWS = 16  # that one draw serves


@outlined
def run_trials(tables: Tables, world: Environment, rng: Any, give_up: float) -> tuple[int, int, bool]:
    """The steps of one trial from each start, summed, the moves really made, and whether chance had a part in them.

    The trials advance together, and are abandoned once the sum exceeds `give_up`.
    """
    steps, made, searching, by_chance = 0, 0, len(tables.starts), world.is_random
    copy(tables.starts, 0, tables.agents, 0, searching)
    for time_left in range(tables.limit - 1, -1, -1):
        playing = searching
        if len(tables.moves):
            searching, arrived, met = _step_in_groups(tables, playing, rng)
        else:
            searching, arrived, met = _step_singly(tables, playing, world, rng)
        steps += playing + (playing - searching - arrived) * time_left
        made += playing
        by_chance |= any_at_random(met)
        if not searching or steps > give_up:
            break
    return steps, made, by_chance


@inlined
def _step_singly(tables: Tables, playing: int, world: Environment, rng: Any) -> tuple[int, int, int]:
    """Move each agent, and keep those that search on. Returns their number, the arrivals, and all the words' union."""
    agents, searching, arrived, met, dice = tables.agents, 0, 0, 0, np.int64(0)
    is_fair = world.actions & world.actions - 1 == 0  # a throw then gives every action the same chance
    for index in range(playing):
        dice = dice >> THROW_BITS if index % _THROWS else np.int64(bits(rng))
        state, chosen = state_of(agents[at(index)]), tables.decisions[place_of(agents[at(index)])]
        thrown = dice & world.actions - 1 if is_fair else below(rng, world.actions)
        following, _, end = transition(rng, world, state, action_of(chosen, thrown))
        stays = (following == state) & (not world.is_random)
        agents[at(searching)] = agent = chosen + move(following, tables.columns[at(following)], end, stays)
        searching += goes_on(agent)  # no branch: the processor could not predict it
        arrived += arrivals(agent)
        met |= agent
    return searching, arrived, met


@inlined
def _step_in_groups(tables: Tables, playing: int, rng: Any) -> tuple[int, int, int]:
    """The same, where the moves are in a table. The number of groups seldom changes, so the processor predicts it."""
    agents, decisions, moves = tables.agents, tables.decisions, tables.moves
    searching, arrived, met, dice, index = 0, 0, 0, np.int64(0), 0
    for spare in range(GROUP - 1):
        agents[at(playing + spare)] = tables.nobody
    while index < playing:
        if not index % _THROWS:
            dice = np.int64(bits(rng))
        total = 0
        for agent in agents[at(index)], agents[at(index + 1)], agents[at(index + 2)], agents[at(index + 3)]:
            chosen = decisions[place_of(agent)]
            agents[at(searching)] = after = chosen + moves[at(state_of(agent) * ACTIONS + action_of(chosen, dice))]
            searching += goes_on(after)
            total += after
            dice >>= THROW_BITS
        arrived += arrivals(total)
        met |= total
        index += GROUP
    return searching, arrived, met


@outlined
def expected_steps(tables: Tables, world: Environment, nodes: int, crowds: Any) -> float:
    """The exact mean of a trial's steps. `crowds` is room for two tables of nodes × states: who is where, and next."""
    states = len(world.sees)
    size = nodes * states
    now, then = 0, size
    for place in range(2 * size):
        crowds[at(place)] = 0.0
    for index in range(len(world.starts)):
        crowds[at(START * states + world.starts[at(index)])] += 1.0
    steps = 0.0
    for time in range(tables.limit):
        for place in range(size):
            crowd = crowds[at(now + place)]
            if crowd:
                crowds[at(now + place)] = 0.0
                node, state = place // states, place % states
                if node == END:
                    steps += crowd * (tables.limit - time)
                else:
                    steps += crowd
                    chosen = tables.decisions[at(node * BLOCK + tables.columns[at(state)])]
                    _disperse(crowd, state, chosen, world, crowds, then)
        now, then = then, now
    return steps / len(world.starts)


@inlined
def _disperse(crowd: float, state: int, chosen: int, world: Environment, crowds: Any, then: int) -> None:
    """Share a crowd among the outcomes of its decision, in the table that begins at `then`."""
    target, states = np.int64(place_of(chosen)) // BLOCK, len(world.sees)
    astray = 1.0 if any_at_random(chosen) else world.slip
    for action in range(world.actions):
        share = astray / world.actions + (1 - astray) * (action == action_of(chosen, 0))
        outcome, passed = state * world.actions + action, 0.0
        while share and passed < 1:
            up_to, end = world.up_to[at(outcome)], world.ends[at(outcome)]
            part, passed = crowd * share * (up_to - passed), up_to
            if not end:
                crowds[at(then + target * states + world.next[at(outcome)])] += part
            elif end == FAILURE:  # it waits at End until the limit
                crowds[at(then + END * states + state)] += part
            outcome += world.stride
