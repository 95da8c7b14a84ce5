"""The rows of a policy's table, whatever its format."""

from collections.abc import Iterator

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.deciding import Memory
from alcs.world.domain import Pattern


def decision_points(behaviour: Behaviour) -> Iterator[tuple[int, int, Memory, Pattern]]:
    """The behaviour's state, the world's, the memory and what is seen, for each fall of any coins."""
    world = behaviour.world
    for state, here, memory in sorted(behaviour.deciding(), key=lambda each: (each[1], behaviour.internal[each[0]])):
        yield from ((state, here, memory, seen) for seen in world.tossed(world.perception(here)))
