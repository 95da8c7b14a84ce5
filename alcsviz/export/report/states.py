"""The report's states, each with its name and its small map."""

from typing import NamedTuple

from alcs.explain.states import States, bare_name
from alcs.knowledge.deciding import InternalState
from alcsviz.diagrams.small_map import SmallMap, small_map

_MOST_STATES = 48  # and any others that have a name
_MAP_ROOM = 164, 124, 16  # the most width and height, and the largest square


class ShownState(NamedTuple):
    name: str
    remark: str  # what it would be called without that name
    map: SmallMap | None
    sentence: str


class ShownStates(NamedTuple):
    shown: list[ShownState]
    untold: int
    has_slips: bool


def shown_states(states: States) -> ShownStates | None:
    """Those that the agent can be in or that have a name. None if its memory makes no difference."""
    knowledge = states.run.knowledge
    if not (knowledge.remembers or knowledge.names):
        return None
    every = [each for each in states.memories if InternalState(each) in states.found or knowledge.given_name(each)]
    shown, has_slips = [], False
    for memory in (each for at, each in enumerate(every) if at < _MOST_STATES or knowledge.given_name(each)):
        area = states.map(InternalState(memory)) if states.run.task.grid else None
        name, bare = knowledge.given_name(memory), bare_name(knowledge, memory)
        bare = f"Node {bare}" if bare.isdigit() else bare[:1].upper() + bare[1:]
        shown.append(
            ShownState(name or bare, name and bare, area and small_map(area, *_MAP_ROOM), states.sentence(memory))
        )
        has_slips |= bool(area and area.by_slip)
    return ShownStates(shown, len(every) - len(shown), has_slips)
