"""How good a graph is: trials from every start (section 4.1.3), and their exact expectation."""

from typing import Any

import numpy as np

from alcs.kinds.automaton.edge import END, START
from alcs.systems.atn.arena import AT_RANDOM, Arena, action_of, decision, target_of
from alcs.systems.atn.parameters import MAX_STATES
from alcs.systems.chance import below, bits
from alcs.systems.compiled import kernel
from alcs.systems.stepping import perceive, transition
from alcs.world.world import FAILURE

_NODE = MAX_STATES  # an agent is one word: its node times this, plus its state
_RANK = 1 << 16  # a table entry carries its edge's rank above the decision, so that the least is the first
_NO_EDGE = 0x7FFF * _RANK


@kernel
def tabulate(graph: Any, arena: Arena, table: Any) -> None:
    """Find the first eligible edge for each node and perception. Without one: a random move, and the same node."""
    for node in range(graph.nodes):
        for perception in range(table.shape[1]):
            table[node, perception] = _NO_EDGE + decision(node, AT_RANDOM)
    for rank in range(graph.count):
        edge = graph.edges[rank]
        row, conditions = table[edge.source], edge.conditions
        taken = np.int32(rank * _RANK + decision(edge.target, edge.action))
        for perception in range(len(row)):
            eligible = np.int32(arena.false_conditions[perception] & conditions) == 0
            row[perception] = min(row[perception], taken if eligible else np.int32(0x7FFFFFFF))


@kernel
def run_trials(table: Any, arena: Arena, agents: Any, rng: Any, give_up: float) -> tuple[int, bool]:
    """The steps of one trial from each start, summed, and whether chance had a part in them.

    The trials advance together, and are abandoned once the sum exceeds `give_up`.
    """
    world = arena.world
    for index, start in enumerate(world.starts):
        agents[index] = START * _NODE + start
    steps, searching, by_chance = 0, len(agents), world.is_random
    dice: Any = 0  # one draw serves sixteen agents with three bits each
    is_fair = AT_RANDOM % world.actions == 0  # those bits then give every action the same chance
    for time_left in range(arena.limit - 1, -1, -1):
        steps += searching
        playing, searching = searching, 0
        for index in range(playing):
            dice = dice >> 3 if index & 15 else np.int64(bits(rng))
            before = agents[index]
            state = before % _NODE
            chosen = table[np.uint32(before // _NODE), perceive(world, state)]
            at_random = action_of(chosen) // AT_RANDOM
            thrown = dice & world.actions - 1 if is_fair else below(rng, world.actions)
            state, _, end = transition(rng, world, state, action_of(chosen) % AT_RANDOM | thrown * at_random)
            after = target_of(chosen) * _NODE + state
            # No branches: which way they would go is too hard for the processor to predict.
            stuck = (target_of(chosen) == END) | (after == before) & (at_random == 0) & (not world.is_random)
            steps += ((end == 0) & stuck | (end == FAILURE)) * time_left
            agents[np.uint32(searching)] = after
            searching += (end == 0) & ~stuck
            by_chance |= at_random > 0
        if not searching or steps > give_up:
            break
    return steps, by_chance


@kernel
def expected_steps(table: Any, nodes: int, arena: Arena, crowds: Any) -> float:
    """The exact mean of a trial's steps. `crowds` is room for two tables of nodes × states: who is where, and next."""
    world, states = arena.world, len(arena.world.sees)
    crowds[:, : nodes * states] = 0.0
    for start in world.starts:
        crowds[0, START * states + start] += 1.0
    steps = 0.0
    for time in range(arena.limit):
        now, then = crowds[time & 1], crowds[~time & 1]
        for node in range(nodes):
            for state in range(states):
                crowd = now[node * states + state]
                if crowd == 0:
                    continue
                now[node * states + state] = 0.0
                if node == END:
                    steps += crowd * (arena.limit - time)
                    continue
                steps += crowd
                chosen = table[node, perceive(world, state)]
                astray = 1.0 if action_of(chosen) == AT_RANDOM else world.slip
                for action in range(world.actions):
                    share = astray / world.actions + (1 - astray) * (action == action_of(chosen))
                    at, passed = state * world.actions + action, 0.0
                    while share and passed < 1:
                        part, passed = crowd * share * (world.up_to[at] - passed), world.up_to[at]
                        if not world.ends[at]:
                            then[target_of(chosen) * states + world.next[at]] += part
                        elif world.ends[at] == FAILURE:  # it waits at End until the limit
                            then[END * states + state] += part
                        at += world.stride
    return steps / len(world.starts)
