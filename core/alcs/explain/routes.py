"""Where a decision leads when no move slips, in plain sentences."""

from collections.abc import Iterator
from itertools import dropwhile, groupby

from alcs.explain.behaviour import Behaviour
from alcs.explain.replay import Step, walk
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.world.world import StateName, World

_MOST_CELLS = 10


class Routes:
    def __init__(self, knowledge: Knowledge, world: World) -> None:
        self._knowledge, self._world, self._slips = knowledge, world.steady, world.slip > 0
        self.behaviour = Behaviour(knowledge, self._world)
        self._longest = max((len(rule.actions) for rule in knowledge.rules), default=0)

    def route(self, here: int, memory: Memory) -> list[Step]:
        """The steps up to the food, a pit, the End node, a move drawn at random, or the close of a loop."""
        route, met = [], set()
        for step in walk(self._knowledge, self._world, here, memory, None):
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
        domain, doing = world.domain, world.domain.doing_words(first.move)
        doing = doing[0].upper() + doing[1:]
        moves = f"{doing} takes" if len(steps) == 1 else "They take"
        if len(steps) > 1:
            unseen = "between them" if domain.HAS_TURNS else f"in {domain.states_words(s.cell for s in steps[1:])}"
            yield f"The agent makes its moves blindly, without looking {unseen}."
        gain = world.distance[world.numbers[first.cell]] - world.distance[world.numbers[last.next_cell]]
        reached = domain.cell_words(last.next_cell)
        if last.end:
            to = "to the food at" if last.fed else "into the pit at" if last.fell else "to"
            yield f"{moves} the agent {to} {reached}{', where the trial fails' * (not last.fed)}."
        elif last.next_cell == first.cell:
            bump = f"{doing}, the agent bumps into a wall and stays put."
            yield bump if first is last else "They leave it where it began."
        elif reached == domain.cell_words(first.cell):
            leaves = f"{doing} leaves the agent" if first is last else "They leave the agent in this cell,"
            progress = "shortens" if gain > 0 else "lengthens" if gain < 0 else "does not shorten"
            yield f"{leaves} facing {domain.facing_words(last.next_cell)}, which {progress} its way to the food."
        else:
            progress = "nearer to" if gain > 0 else "further from" if gain < 0 else "no nearer to"
            where = reached if first is last else domain.state_words(last.next_cell)
            yield f"{moves} the agent to {where}, {progress} the food."
        if last.anticipated:
            rule, name = first.rules[0], self._knowledge.rule_name(first.rules[0])
            if not last.as_anticipated:
                here = "here" if domain.HAS_TURNS else "in this cell"
                yield f"{name.capitalize()}'s expectation is wrong {here}: {last.surprise}."
            else:
                is_among = self._knowledge.expectations(rule)[0].probability is not None
                yield f"What it then sees is {'among ' * is_among}what {name} expects."

    def onward(self, route: list[Step], loops: bool) -> Iterator[str]:
        """The rest of the way, and how it ends."""
        last, domain = route[-1], self._world.domain
        cells, it = self._cells(route), "Without slips it" if self._slips else "It"
        goes = f"{it} goes {' → '.join(cells)}" if cells[1:] else f"{it} stays in {cells[0]}"
        if not last.sequence:
            if len(route) > 1:
                yield f"{goes}, where it {domain.acting_words(())}."
            if loops:
                yield f"From there it can get stuck {self._for_ever}."
        elif last.fell:
            if len(route) > len(route[0].sequence):
                yield f"{goes}, where it falls into a pit, so the trial fails."
        elif (last.stopped or last.end) and not last.fed:
            yield f"{goes} and stops for good, short of the food."
        elif loops and len(route) == 1:
            yield f"It then decides the same again, so it loops {self._for_ever}."
        elif loops and not cells[1:]:
            yield f"{it} never leaves this cell, so it loops {self._for_ever}."
        elif loops and domain.HAS_TURNS and self._ends_on_the_spot(route):
            yield f"{goes} and never leaves that cell, so it loops {self._for_ever}."
        elif loops:
            facing = ", facing the same way" * domain.HAS_TURNS
            yield f"{goes}, where it has been before{facing}, so it loops {self._for_ever}."
        elif len(route) > len(route[0].sequence):
            yield f"{goes}."

    def _cells(self, route: list[Step]) -> list[str]:
        """With a heading the turns are left out, or most cells would be named several times over."""
        last, domain = route[-1], self._world.domain
        cells = [domain.cell_words(step.cell) for step in route]
        if last.sequence:
            cells.append("food" if last.fed else domain.cell_words(last.next_cell))
        if domain.HAS_TURNS:
            cells = [cell for cell, _ in groupby(cells)]
        if len(cells) > _MOST_CELLS:
            cells[_MOST_CELLS - 4 : -3] = ["…"]
        return cells

    def _ends_on_the_spot(self, route: list[Step]) -> bool:
        """Whether the loop that closes the route lies in one cell."""
        closing = route[-1].next_cell, route[-1].next_state
        loop = dropwhile(lambda step: (step.cell, step.state) != closing, route)
        return len({self._world.domain.cell_words(step.cell) for step in loop}) == 1

    @property
    def _for_ever(self) -> str:
        return "until a slip frees it" if self._slips else "for ever"

    def crossings(self, here: int, behaviour: Behaviour) -> Iterator[str]:
        """A sentence for each behavioural sequence that crosses the cell, from where the agent really decides."""
        knowledge, world = self._knowledge, self._world
        origins: dict[tuple[Rule, Memory], list[StateName]] = {}
        for start in sorted(world.upstream(here, self._longest - 1) - {here}):
            for memory in behaviour.memories.get(start, ()):
                actions, _, rules = knowledge.decide(world.perception(start), memory)
                if here in world.path(start, actions)[1:-1]:
                    origins.setdefault((rules[0], memory), []).append(world.states[start])
        for (rule, memory), cells in origins.items():
            origin = f"{world.domain.states_words(cells)} {knowledge.memory_words(memory)}".strip()
            passes = "goes on" if world.domain.HAS_TURNS else "crosses this cell"
            yield (
                f"Coming from {origin}, the agent decides nothing here: it {passes} blindly, in the middle of "
                f"{knowledge.rule_name(rule)}'s sequence ({world.domain.sequence_words(rule.actions)})."
            )
