"""Whether the agent ever comes to a cell, and where else it would see the same, in plain sentences."""

from collections.abc import Iterator

from alcs.explain.behaviour import Behaviour
from alcs.explain.usage import unreached
from alcs.knowledge.deciding import Memory
from alcs.wording import listing
from alcs.world.world import StateName


class Presence:
    """`steady` is the same behaviour when no move slips."""

    def __init__(self, behaviour: Behaviour, steady: Behaviour) -> None:
        self._behaviour, self._steady, self._world = behaviour, steady, behaviour.world
        self._starts = set(self._world.starts.tolist())
        self._unreached, self._place = unreached(self._world), self._world.domain.terms.place

    def is_start(self, here: int) -> bool:
        return here in self._starts

    def look_alikes_words(self, here: int, look_alikes: tuple[StateName, ...]) -> str:
        world, domain, perception = self._world, self._world.domain, self._world.perception(here)
        if not look_alikes:
            led_to = " that a start leads to" * bool((world.fitting(perception, self._unreached) != here).any())
            if domain.HAS_TURNS:
                return f"It sees this in no other cell{led_to}, nor when it faces another way in this one."
            return f"No other {self._place}{led_to} looks like this one."
        group = f" (look-alike group {world.aliases[perception]})" if perception in world.aliases else ""
        cells = domain.states_words(look_alikes)
        if domain.HAS_TURNS:
            same = f"It sees exactly the same in {cells}"
        else:
            several = len(look_alikes) > 1
            same = f"{self._place.capitalize()}{'s' * several} {cells} look{'s' * (not several)} exactly the same"
        return f"{same}{group}: sight alone cannot tell them apart."

    def sentences(self, here: int, memory: Memory) -> Iterator[str]:
        """How the agent comes to decide here with this memory, which is its first there, or that it never does."""
        knowledge = self._behaviour.knowledge
        state = knowledge.memory_words(memory)
        counts = bool(state) and knowledge.remembers
        if self.is_start(here) or (self._world.distance[here] < 0 and here not in self._behaviour.memories):
            yield from [f"Its memory counts too: a trial begins {state}."] * counts
        elif here in self._behaviour.memories:
            is_usual = here in self._steady.memories
            comes = (
                "but the agent comes here on its way" if is_usual else "and the agent decides here only after a slip"
            )
            yield f"No trial starts {self._where(here)}, {comes}."
            yield from [f"Its memory counts too: it first decides here {state}."] * counts
        else:
            yield self._absence(here)
            yield from self._other_ways(here)
            yield f"What follows is what it would do if a trial began here{f', {state}' * bool(state)}."

    def _where(self, here: int) -> str:
        facing = self._world.domain.facing_words(self._world.states[here])
        return f"here facing {facing}" if facing else "here"

    def _absence(self, here: int) -> str:
        behaviour, where = self._behaviour, self._where(here)
        if here not in self._world.reachable:
            return f"No start leads to this {self._place}, so the agent never comes here."
        met = [behaviour.internal_states[each] for each in set(behaviour.internal[behaviour.world_state == here])]
        unless = ", unless a sensor is wrong" * bool(self._world.sensor_noise)
        if not met:
            return f"This agent is never {where}, neither at the start of a trial nor later{unless}."
        stopped = "after it has stopped deciding" if self._world.is_judged_by_return else "to stop for good"
        only = "in the middle of a sequence" if any(each.pending for each in met) else stopped
        return f"The agent never decides {where}: it comes only {only}{unless}."

    def _other_ways(self, here: int) -> Iterator[str]:
        world = self._world
        others = sorted(each for each in self._behaviour.memories if world.places[each] == world.places[here])
        if others:
            ways = listing((world.domain.facing_words(world.states[each]) for each in others), "or")
            yield f"It decides in this cell only when it faces {ways}."
