"""Where a frozen policy gets stuck. A pit is no trap, because the trial ends there."""

from typing import NamedTuple

import numpy as np

from alcs.explain.behaviour import AT_RANDOM, Behaviour
from alcs.explain.usage import decided_steps
from alcs.wording import cells_words
from alcs.world.domain import Domain

_MOST_TOLD = 8  # decisions of a loop


class Trap(NamedTuple):
    """States of a `Behaviour` that lead to one another and nowhere else."""

    states: list[int]
    starts: list[int]  # world states

    def world_states(self, behaviour: Behaviour) -> list[int]:
        return sorted(set(behaviour.world_state[self.states].tolist()))


def traps(behaviour: Behaviour) -> list[Trap]:
    """That with the most starts first. A start from which chance can lead into several counts for the nearest."""
    from scipy.sparse import csgraph, csr_array

    sources, moves = np.nonzero(behaviour.successor >= 0)
    targets = behaviour.successor[sources, moves]
    places, count = (targets, sources.astype(np.int32)), len(behaviour.successor)
    backwards = csr_array((np.ones(len(sources)), places), shape=(count, count))
    _, part = csgraph.connected_components(backwards, connection="strong")
    leaves = np.asarray(((behaviour.successor < 0) & (behaviour.probability > 0)).any(axis=1))
    leaves[sources[part[sources] != part[targets]]] = True
    closed = np.flatnonzero(~np.isin(part, part[leaves]))
    *_, nearest = csgraph.dijkstra(backwards, indices=closed, unweighted=True, min_only=True, return_predecessors=True)
    found: dict[int, Trap] = {}
    for start, entry in zip(behaviour.starts.tolist(), nearest.tolist(), strict=False):
        if entry >= 0:
            found.setdefault(int(part[entry]), Trap([], [])).starts.append(start)
    for state, own in zip(closed.tolist(), part[closed].tolist(), strict=True):
        if own in found:
            found[own].states.append(state)
    return sorted(found.values(), key=lambda trap: -len(trap.starts))


def trap_words(behaviour: Behaviour, trap: Trap) -> str:
    """A sentence on what the agent does there. No move may slip."""
    knowledge, world = behaviour.knowledge, behaviour.world
    states = ((behaviour.internal_states[behaviour.internal[each]], each) for each in trap.states)
    memory, here = next((own.memory, int(behaviour.world_state[each])) for own, each in states if not own.pending)
    where = cells_words(world.places_of(trap.world_states(behaviour)))
    if knowledge.has_stopped(memory) and not world.is_judged_by_return:
        return f"It stops for good in {where}, {knowledge.memory_words(memory)}."
    if (behaviour.intentions[trap.states] == AT_RANDOM).any():
        return f"It wanders for ever in {where}. Some of its moves there are at random, but none leads out."
    if world.has_random_outcomes or behaviour.shares[trap.states, 1:].any():
        return f"It stays for ever in {where}. Chance plays a part in its moves there, but none can lead out."
    in_vain = "into a wall" if world.domain.terms.is_maze else "which leaves it there"
    first, told = (here, memory), list[str]()
    while len(told) < _MOST_TOLD and not (told and (here, memory) == first):
        steps = decided_steps(knowledge, world, here, memory)
        last, group = steps[-1], world.aliases.get(steps[0].perception)
        place = f"({steps[0].cell}){f' of group {group}' * bool(group)} {knowledge.memory_words(memory)}".strip()
        who = knowledge.deciders_name(last.rules)
        outcome = in_vain if all(step.cell == step.next_cell for step in steps) else f"to ({last.next_cell})"
        told.append(f"in {place}, {who} {_moving_words(world.domain, last.sequence)}, {outcome}")
        here, memory = world.numbers[last.next_cell], last.next_memory
    return f"It repeats this for ever: {'; '.join(told)}{'; and so on' * ((here, memory) != first)}."


def _moving_words(domain: Domain, actions: tuple[int, ...]) -> str:
    if domain.HAS_TURNS or not domain.terms.is_maze:
        return f"makes it {domain.order_words(actions)}"
    return f"moves it {domain.sequence_words(actions)}"
