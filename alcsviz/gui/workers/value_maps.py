"""An agent's values as a maze on screen needs them: with their words, and without the agent."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.value_words import definition, memory_note, sources, verdict
from alcs.explain.values import Discount, Values, values_of
from alcs.knowledge.deciding import Memory
from alcs.task.task import Task

NOWHERE = -1


class ValueMap(NamedTuple):
    values: Values
    places: NDArray[np.int32]  # a grid of states: each one's place in `values.usual`, or `NOWHERE`
    usual_situations: NDArray[np.int64]  # by that place
    signs: Mapping[int, tuple[str, str]]  # by usual situation, its letters and the arrows of its choice
    memories: Mapping[Memory, str]  # in words; empty if it remembers nothing
    paragraphs: tuple[str, ...]  # on what the figures mean


def value_places(task: Task, values: Values) -> NDArray[np.int32]:
    """By state."""
    states, places = values.usual[0], np.full(len(task.world.states), NOWHERE, np.int32)
    places[states] = range(len(states))
    return places


def map_values(task: Task, behaviour: Behaviour, discount: Discount) -> ValueMap:
    """Its `places` have yet to be laid on the grid."""
    knowledge, world, values = behaviour.knowledge, behaviour.world, values_of(behaviour, discount)
    states = values.usual[0]
    situations = values.situations[values.states.searchsorted(states)]
    signs = {
        situation: (world.aliases.get(world.perception(state), ""), _arrows(behaviour, values, situation))
        for situation, state in dict(zip(situations.tolist(), states.tolist(), strict=True)).items()
    }
    memories = {each.memory: knowledge.memory_words(each.memory) for each in values.templates if knowledge.remembers}
    said = verdict(values, world), definition(values), sources(values, knowledge), memory_note(knowledge, world)
    return ValueMap(values, value_places(task, values), situations, signs, memories, tuple(filter(None, said)))


def _arrows(behaviour: Behaviour, values: Values, situation: int) -> str:
    actions = values.templates[situation].own.actions
    return behaviour.world.domain.arrows(actions[:2] if len(actions) < 3 else actions[:1]) + "…" * (len(actions) > 2)
