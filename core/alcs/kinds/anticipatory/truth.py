"""What really follows a rule's actions in the cells where it matches, by effect."""

from functools import cached_property
from typing import NamedTuple

from alcs.knowledge.details import Context
from alcs.wording import fine_percent, listing, short_listing
from alcs.world.arrivals import Arrival
from alcs.world.domain import Pattern, change
from alcs.world.world import FAILURE, GOES_ON, SUCCESS

_MOST_SEARCHED = 100  # cells, for one in which an effect happens

Odds = dict[Arrival, float]


class Fate(NamedTuple):
    """Of one effect."""

    true: tuple[float, ...]  # its probability in each compared cell
    shown: tuple[str, ...]  # the same for people
    food: float | None  # the probability of reaching food with it, from the chosen cell
    falls: float | None  # that of falling into a pit
    words: str


class Truth:
    def __init__(self, context: Context, actions: tuple[int, ...]) -> None:
        self._context, self._world, self._actions = context, context.task.world, actions
        self._by_cell = [self._by_effect(state) for state in context.compared]
        self._fates: dict[Pattern, Fate] = {}

    @classmethod
    def of(cls, context: Context, actions: tuple[int, ...]) -> "Truth":
        """Many rules have the same, and a report reads thousands."""
        key = "truth", actions, tuple(context.compared), tuple(context.matching[: _MOST_SEARCHED + 1])
        truth: Truth = context.shared.get(key) or context.shared.setdefault(key, cls(context, actions))
        return truth

    def _by_effect(self, state: int) -> dict[Pattern, Odds]:
        found: dict[Pattern, Odds] = self._context.shared.setdefault(("odds", self._actions, state), {})
        if found:
            return found
        before = self._world.perception(state)
        for arrival, probability in self._context.arrivals(state, self._actions).items():
            found.setdefault(change(before, self._world.perception(arrival.state)), {})[arrival] = probability
        return found

    @cached_property
    def effects(self) -> list[Pattern]:
        """Those that can follow in the compared cells, the likeliest in the chosen one first."""
        return sorted(dict.fromkeys(each for cell in self._by_cell for each in cell), key=self.fate, reverse=True)

    @cached_property
    def early(self) -> float:
        """The probability that the trial ends before the last action, from the chosen cell."""
        return sum(p for odds in self._by_cell[0].values() for arrival, p in odds.items() if arrival.is_early)

    def fate(self, effect: Pattern) -> Fate:
        if not self._by_cell:
            return Fate((), (), None, None, "")
        if effect not in self._fates:
            true = tuple(sum(cell.get(effect, {}).values(), 0.0) for cell in self._by_cell)
            food, falls = (_ending(self._by_cell[0].get(effect, {}), end) for end in (SUCCESS, FAILURE))
            self._fates[effect] = Fate(true, tuple(map(fine_percent, true)), food, falls, self._whereabouts(effect))
        return self._fates[effect]

    def _whereabouts(self, effect: Pattern) -> str:
        domain = self._world.domain
        if effect in self._by_cell[0]:
            return self._words(self._context.compared[0], self._by_cell[0][effect])
        if effect in self._elsewhere:
            state, odds = self._elsewhere[effect]
            unlisted = f"only in other {domain.terms.state}s: " * (state not in self._context.compared)
            return f"{unlisted}from {domain.state_words(self._world.states[state])} it {self._words(state, odds)}"
        return "never happens" + f" in this {domain.terms.state}" * (len(self._context.matching) > _MOST_SEARCHED)

    @cached_property
    def _elsewhere(self) -> dict[Pattern, tuple[int, Odds]]:
        """By effect, the first cell in which the rule matches and that can follow."""
        states = dict.fromkeys((*self._context.compared, *self._context.matching[:_MOST_SEARCHED]))
        return {effect: (at, odds) for at in reversed(states) for effect, odds in self._by_effect(at).items()}

    def _words(self, origin: int, odds: Odds) -> str:
        world, ends = self._world, {each.end for each in odds}
        others = sorted(each.state for each in odds if each.end == GOES_ON and each.state != origin)
        turned = [world.states[state] for state in others if world.places[state] == world.places[origin]]
        moved = [world.states[state] for state in others if world.places[state] != world.places[origin]]
        fates = (
            SUCCESS in ends and "reaches the food" + f" ({fine_percent(_ending(odds, SUCCESS))})" * (len(ends) > 1),
            FAILURE in ends and ("falls into a pit" if world.domain.is_spatial else "fails"),
            moved and f"goes to {short_listing(list(map(world.domain.state_words, moved)), 'or', 2)}",
            turned and f"turns to face {listing(map(world.domain.facing_words, turned), 'or')}",
            Arrival(origin) in odds and ("ends where it began" if self._actions[1:] else "stays put"),
        )
        return ", or ".join(fate for fate in fates if fate)


def _ending(odds: Odds, end: int) -> float:
    return sum((p for arrival, p in odds.items() if arrival.end == end), 0.0)
