"""Where a decision leads when no move slips, in plain sentences."""

from collections.abc import Iterator
from random import Random

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.replay import Step, walk
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.wording import cells_words
from alcs.world.world import StateName, World

_MOST_CELLS = 10


class Routes:
    def __init__(self, knowledge: Knowledge, world: World) -> None:
        self._knowledge, self._world, self._slips = knowledge, world.steady, world.slip > 0
        self.behaviour = Behaviour(knowledge, self._world)
        self._longest = max((len(rule.actions) for rule in knowledge.rules), default=0)

    def route(self, here: int, memory: Memory) -> list[Step]:
        """The steps up to the food, the End node, a move drawn at random, or the close of a loop."""
        if self._world.has_random_outcomes:
            raise InputError("In this task a move has several outcomes, so no one route can be told.")
        route, met = [], set()
        for step in walk(self._knowledge, self._world, here, memory, Random(0)):
            if not step.place:
                if (step.cell, step.memory) in met:
                    break
                met.add((step.cell, step.memory))
            route.append(step)
            if not step.sequence:
                break
        return route

    def consequences(self, route: list[Step]) -> Iterator[str]:
        """Where the first decision's own moves lead, and whether its rule is right about it."""
        if not (steps := route[: len(route[0].sequence)]):
            return
        first, last, world = steps[0], steps[-1], self._world
        moves = f"Moving {first.move_word} takes" if len(steps) == 1 else "They take"
        if len(steps) > 1:
            yield f"The agent makes its moves blindly, without looking in {cells_words(s.cell for s in steps[1:])}."
        gain = world.distance[world.numbers[first.cell]] - world.distance[world.numbers[last.next_cell]]
        if last.end:
            where = f"the food at ({last.next_cell})" if last.fed else f"({last.next_cell}), where the trial fails"
            yield f"{moves} the agent to {where}."
        elif last.next_cell == first.cell:
            bump = f"Moving {first.move_word}, the agent bumps into a wall and stays put."
            yield bump if first is last else "They leave it where it began."
        else:
            progress = "nearer to" if gain > 0 else "further from" if gain < 0 else "no nearer to"
            yield f"{moves} the agent to ({last.next_cell}), {progress} the food."
        if last.anticipated:
            rule, name = first.rules[0], self._knowledge.rule_name(first.rules[0])
            if not last.as_anticipated:
                yield f"{name.capitalize()}'s expectation is wrong in this cell: {last.surprise}."
            else:
                is_among = self._knowledge.expectations(rule)[0].probability is not None
                yield f"What it then sees is {'among ' * is_among}what {name} expects."

    def onward(self, route: list[Step], loops: bool) -> Iterator[str]:
        """The rest of the way, and how it ends."""
        last = route[-1]
        cells = [f"({step.cell})" for step in route]
        if last.sequence:
            cells.append("food" if last.fed else f"({last.next_cell})")
        if len(cells) > _MOST_CELLS:
            cells[_MOST_CELLS - 4 : -3] = ["…"]
        goes = f"{'Without slips it' if self._slips else 'It'} goes {' → '.join(cells)}"
        if not last.sequence:
            if len(route) > 1:
                yield f"{goes}, where it moves at random."
            if loops:
                yield f"From there it can get stuck {self._for_ever}."
        elif (last.stopped or last.end) and not last.fed:
            yield f"{goes} and stops for good, short of the food."
        elif loops and len(route) == 1:
            yield f"It then decides the same again, so it loops {self._for_ever}."
        elif loops:
            yield f"{goes}, where it has been before, so it loops {self._for_ever}."
        elif len(route) > len(route[0].sequence):
            yield f"{goes}."

    @property
    def _for_ever(self) -> str:
        return "until a slip frees it" if self._slips else "for ever"

    def crossings(self, here: int) -> Iterator[str]:
        """A sentence for each behavioural sequence that crosses the cell."""
        knowledge, world = self._knowledge, self._world
        origins: dict[tuple[Rule, Memory], list[StateName]] = {}
        for start in sorted(world.upstream(here, self._longest - 1) - {here}):
            for memory in dict.fromkeys((knowledge.FIRST_MEMORY, *self.behaviour.memories.get(start, ()))):
                actions, _, rules = knowledge.decide(world.perception(start), memory)
                if here in world.path(start, actions)[1:-1]:
                    origins.setdefault((rules[0], memory), []).append(world.states[start])
        for (rule, memory), cells in origins.items():
            origin = f"{cells_words(cells)} {knowledge.memory_words(memory)}".strip()
            yield (
                f"Coming from {origin}, the agent decides nothing here: it crosses this cell blindly, "
                f"in the middle of {knowledge.rule_name(rule)}'s sequence ({world.domain.actions_words(rule.actions)})."
            )
