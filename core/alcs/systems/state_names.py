"""The names that the user gave to an agent's states, after training has gone on."""

from collections import defaultdict

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.deciding import Memory
from alcs.knowledge.kind import Knowledge
from alcs.systems.losses import Loss
from alcs.wording import short_listing
from alcs.world.world import World

Names = tuple[tuple[Memory, str], ...]


def lasting_names(old: Knowledge, new: Knowledge, world: World) -> Names:
    """For states that are numbered anew. One is the same if the agent is in it in the same cells, and moves alike."""
    before, after = _by_conduct(old, world), _by_conduct(new, world)
    same = {own[0]: after[conduct][0] for conduct, own in before.items() if len(own) == len(after[conduct]) == 1}
    return tuple((same[memory], name) for memory, name in old.names if memory in same)


def _by_conduct(knowledge: Knowledge, world: World) -> defaultdict[object, list[Memory]]:
    behaviour, conduct = Behaviour(knowledge, world.steady), defaultdict(set)
    for state, internal, action in zip(behaviour.world_state, behaviour.internal, behaviour.intended, strict=True):
        conduct[behaviour.internal_states[internal].memory].add((int(state), int(action)))
    states = defaultdict[object, list[Memory]](list)
    for memory, moves in conduct.items():
        states[memory == knowledge.FIRST_MEMORY, frozenset(moves)].append(memory)
    return states


def dropped_names(old: Names, new: Names, reason: str) -> list[Loss]:
    kept = {name for _, name in new}
    lost = [f"“{name}”" for _, name in old if name not in kept]
    words = f"the name{'s' * (len(lost) > 1)} {short_listing(lost, most=5)}"
    return [Loss(f"Training drops {words}, because {reason}.")] if lost else []
