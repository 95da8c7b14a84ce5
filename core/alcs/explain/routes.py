"""Where a decision leads when no move slips and no sensor is wrong, in plain sentences."""

from collections.abc import Iterator
from itertools import dropwhile, groupby

from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import choices_by_fall, coins_name
from alcs.explain.replay import Step, walk
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import mishap, return_words, unsteadiness
from alcs.wording import percent, short_listing
from alcs.world.arrivals import Arrival, arrivals
from alcs.world.world import FAILURE, SUCCESS, StateName, World

_MOST_CELLS, _MOST_OUTCOMES = 10, 4


class Routes:
    def __init__(self, knowledge: Knowledge, world: World) -> None:
        self._knowledge, self._world, self._terms = knowledge, world.steady, world.domain.terms
        self._aside, self._mishap = unsteadiness(world.slip, world.sensor_noise), mishap(world.slip, world.sensor_noise)
        self.behaviour, self._slips = Behaviour(knowledge, self._world), bool(world.slip)
        self._longest = max((len(rule.actions) for rule in knowledge.rules), default=0)

    def route(self, here: int, memory: Memory) -> list[Step]:
        """The steps up to the trial's end, the End node, a decision that is left to chance, or the close of a loop."""
        route, met = list[Step](), set()
        for step in walk(self._knowledge, self._world, here, memory, None):
            if not step.place:
                if (step.cell, step.memory) in met or (route and self.is_left_to_chance(route[-1])):
                    break
                met.add((step.cell, step.memory))
            route.append(step)
        return route

    def is_left_to_chance(self, step: Step) -> bool:
        """Whether its decision need not lead where it did."""
        return not step.sequence or self._world.has_random_outcomes or self._is_left_to_coins(step)

    def _is_left_to_coins(self, step: Step) -> bool:
        """They can change the choice, or be the change in its view on which its memory waits."""
        if not self._world.domain.coins or self._knowledge.has_stopped(step.memory):
            return False
        choices = choices_by_fall(self._knowledge, self._world, step.decided_on, step.memory)
        return len(choices) > 1 or step.decision.memory != step.next_memory

    def consequences(self, route: list[Step]) -> Iterator[str]:
        """Where the first decision's own moves lead, and whether its rule is right about it."""
        if not (steps := route[: len(route[0].sequence)]):
            return
        domain, is_chancy = self._world.domain, self._world.has_random_outcomes
        doing = domain.doing_words(steps[0].move)
        doing = doing[0].upper() + doing[1:]
        if len(steps) > 1:
            unseen = f"in {domain.states_words(step.cell for step in steps[1:])}"
            unseen = "between them" if domain.HAS_TURNS or is_chancy else unseen
            yield f"The agent makes its moves blindly, without looking {unseen}."
        if is_chancy:
            yield self._outcomes(steps[0], doing)
        else:
            yield self._arrival(steps, doing)
            if reward := sum(step.reward or 0 for step in steps):
                yield f"The reward for that is {return_words(reward)}."
        if is_chancy or domain.coins:
            yield from self._chance_of_being_right(steps[0])
        elif steps[-1].anticipated:
            yield self._expectation(steps[-1])

    def _arrival(self, steps: list[Step], doing: str) -> str:
        first, last, world, terms = steps[0], steps[-1], self._world, self._terms
        domain, moves = world.domain, f"{doing} takes" if len(steps) == 1 else "They take"
        before, after = (world.distance[world.numbers[each]] for each in (first.cell, last.next_cell))
        gain, reached = before - after if after >= 0 else -1, domain.cell_words(last.next_cell)
        if last.end:
            to = f"to {terms.the_goal} at" if last.fed else f"into the {terms.pit} at" if last.fell else "to"
            return f"{moves} the agent {to} {reached}{', where the trial fails' * (not last.fed)}."
        if last.next_cell == first.cell:
            stays = ", the agent bumps into a wall and stays put" if terms.is_maze else " leaves the agent where it is"
            return f"{doing}{stays}." if first is last else "They leave it where it began."
        if reached == domain.cell_words(first.cell):
            leaves = f"{doing} leaves the agent" if first is last else "They leave the agent in this cell,"
            progress = "shortens" if gain > 0 else "lengthens" if gain < 0 else "does not shorten"
            return f"{leaves} facing {domain.facing_words(last.next_cell)}, which {progress} its way to the food."
        progress = "nearer to" if gain > 0 else "further from" if gain < 0 else "no nearer to"
        where = reached if first is last else domain.state_words(last.next_cell)
        return f"{moves} the agent to {where}{f', {progress} {terms.the_goal}' * bool(before > 0)}."

    def _arrivals(self, step: Step) -> dict[Arrival, float]:
        return arrivals(self._world, self._world.numbers[step.cell], step.sequence)

    def _outcomes(self, first: Step, doing: str) -> str:
        """No outcome is called progress or a bump: on ice the best move is often one that cannot go wrong."""
        world, terms, odds = self._world, self._terms, dict[str, float]()
        ends = {SUCCESS: f"{terms.the_goal} at ", FAILURE: f"the {terms.pit} at " if terms.pit else "a bad end at "}
        for (state, end, _), probability in self._arrivals(first).items():
            place = ends.get(end, "") + world.domain.state_words(world.states[state])
            place = "where it was" if world.states[state] == first.cell and not end else f"in {place}"
            odds[place] = odds.get(place, 0.0) + probability
        told = [f"{place} ({percent(odds[place])})" for place in sorted(odds, key=lambda each: -round(odds[each], 9))]
        after = f"After {doing[0].lower()}{doing[1:]}" if len(first.sequence) == 1 else "After them"
        aside = ", unless another action is taken by a slip" * self._slips
        return f"{after}{aside}, the agent is {short_listing(told, 'or', _MOST_OUTCOMES)}."

    def _chance_of_being_right(self, first: Step) -> Iterator[str]:
        knowledge, world = self._knowledge, self._world
        if knowledge.ANTICIPATES:
            right = sum(
                probability / len(world.domain.tosses)
                for arrival, probability in self._arrivals(first).items()
                for seen in world.tossed(world.perception(arrival.state))
                if knowledge.anticipated_by(first.rules, first.decided_on, seen)
            )
            coins = f", with {coins_name(world.domain)}," * bool(world.domain.coins)
            name = knowledge.deciders_name(first.rules)
            yield f"What it then sees{coins} is what {name} expects in {percent(right)} of the cases."

    def _expectation(self, last: Step) -> str:
        name = self._knowledge.deciders_name(last.rules)
        if not last.as_anticipated:
            here = "here" if self._world.domain.HAS_TURNS else f"in this {self._terms.place}"
            whose = f"The expectation of {name}" if last.rules[1:] else f"{name.capitalize()}'s expectation"
            return f"{whose} is wrong {here}: {last.surprise}."
        is_among = self._knowledge.expectations(last.rules[0])[0].probability is not None
        return f"What it then sees is {'among ' * is_among}what {name} expects."

    def onward(self, route: list[Step], loops: bool) -> Iterator[str]:
        """The rest of the way, and how it ends."""
        last, domain, terms = route[-1], self._world.domain, self._terms
        cells, it = self._cells(route), f"Without {self._aside} it" if self._aside else "It"
        goes = f"{it} goes {' → '.join(cells)}" if cells[1:] else f"{it} stays in {cells[0]}"
        if self.is_left_to_chance(last):
            if len(route) > last.place + 1:
                by_coins = f"what it does depends on {coins_name(domain)}"
                yield f"{goes}, where {by_coins if self._is_left_to_coins(last) else f'it {domain.acting_words(())}'}."
            if loops:
                yield f"From there it can get stuck {self._for_ever}."
        elif last.end == FAILURE:
            if len(route) > len(route[0].sequence):
                yield f"{goes}, where {f'it {terms.falls}, so ' * last.fell}the trial fails."
        elif last.stopped and not last.fed:
            yield f"{goes} and stops for good, short of {terms.the_goal}."
        elif loops and len(route) == 1:
            yield f"It then decides the same again, so it loops {self._for_ever}."
        elif loops and not cells[1:]:
            yield f"{it} never leaves this {terms.place}, so it loops {self._for_ever}."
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
        if self.is_left_to_chance(last):
            del cells[len(cells) - last.place :]
        else:
            cells.append(self._terms.goal if last.fed else domain.cell_words(last.next_cell))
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
        return f"until {self._mishap} frees it" if self._mishap else "for ever"

    def crossings(self, here: int, behaviour: Behaviour) -> Iterator[str]:
        """A sentence for each behavioural sequence that crosses the cell, from where the agent really decides."""
        knowledge, world = self._knowledge, self._world
        origins: dict[tuple[Rule, Memory], list[StateName]] = {}
        for start in sorted(world.upstream(here, self._longest - 1) - {here}):
            for memory in behaviour.memories.get(start, ()):
                for falls in choices_by_fall(knowledge, world, world.perception(start), memory):
                    actions, _, rules = knowledge.decide(falls[0], memory)
                    if here in world.path(start, actions)[1:-1]:
                        origins.setdefault((rules[0], memory), []).append(world.states[start])
        for (rule, memory), cells in origins.items():
            origin = f"{world.domain.states_words(cells)} {knowledge.memory_words(memory)}".strip()
            passes = "goes on" if world.domain.HAS_TURNS else f"crosses this {self._terms.place}"
            yield (
                f"Coming from {origin}, the agent decides nothing here: it {passes} blindly, in the middle of "
                f"{knowledge.rule_name(rule)}'s sequence ({world.domain.sequence_words(rule.actions)})."
            )
