"""What really follows a rule's actions in the cells where it matches, by effect."""

from functools import cached_property
from typing import NamedTuple

from alcs.kinds.anticipatory.noise import fall_for, odds_of_sensing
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
    """It starts from a perception without sensor noise, and with one `fall` of the coins."""

    def __init__(self, context: Context, actions: tuple[int, ...], fall: Pattern) -> None:
        self._context, self._world, self._actions, self._fall = context, context.task.world, actions, fall
        self._by_cell = [self._by_effect(state) for state in context.compared]
        self._fates: dict[Pattern, Fate] = {}

    @classmethod
    def of(cls, context: Context, actions: tuple[int, ...], condition: Pattern) -> "Truth":
        """Many rules have the same, and a report reads thousands."""
        fall = fall_for(context.task.world, condition)
        key = "truth", actions, fall, tuple(context.compared), tuple(context.matching[: _MOST_SEARCHED + 1])
        truth: Truth = context.shared.get(key) or context.shared.setdefault(key, cls(context, actions, fall))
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
        """Those that follow in the compared cells if noise changes nothing, the likeliest in the chosen one first."""
        return sorted(dict.fromkeys(each for cell in self._by_cell for each in cell), key=self.fate, reverse=True)

    @cached_property
    def early(self) -> float:
        """The probability that the trial ends before the last action, from the chosen cell."""
        return sum(p for odds in self._by_cell[0].values() for arrival, p in odds.items() if arrival.is_early)

    def fate(self, effect: Pattern) -> Fate:
        if not self._by_cell:
            return Fate((), (), None, None, "")
        if effect not in self._fates:
            odds = [self._sensed(state, effect) for state in self._context.compared]
            true = tuple(sum(each.values(), 0.0) for each in odds)
            food, falls = (_ending(odds[0], end) for end in (SUCCESS, FAILURE))
            self._fates[effect] = Fate(true, tuple(map(fine_percent, true)), food, falls, self._whereabouts(effect))
        return self._fates[effect]

    def _sensed(self, state: int, effect: Pattern) -> Odds:
        """By arrival, the probability of coming there and sensing just this change."""
        world = self._world
        if not world.has_noisy_perceptions:
            return self._by_effect(state).get(effect, {})
        if effect & (before := world.perception(state) & ~world.domain.coins | self._fall):
            return {}
        arrivals, after = self._context.arrivals(state, self._actions), world.domain.after(before, effect)
        return {each: p * odds_of_sensing(world, each.state, after) for each, p in arrivals.items()}

    def _whereabouts(self, effect: Pattern) -> str:
        domain = self._world.domain
        if effect & self._fall:
            return "never happens with the coins like this"
        is_sensed = any(any(self._sensed(state, effect).values()) for state in self._context.compared)
        effect &= ~domain.coins
        if effect in self._by_cell[0]:
            return self._words(self._context.compared[0], self._by_cell[0][effect])
        if is_sensed and not any(effect in cell for cell in self._by_cell):
            return "happens here only if a sensor is wrong"
        if effect in self._elsewhere:
            state, odds = self._elsewhere[effect]
            unlisted = f"only in other {domain.terms.state}s: " * (state not in self._context.compared)
            return f"{unlisted}from {domain.state_words(self._world.states[state])} it {self._words(state, odds)}"
        if self._world.sensor_noise:
            return "can happen only if a sensor was wrong"
        return "never happens" + f" in this {domain.terms.state}" * (len(self._context.matching) > _MOST_SEARCHED)

    @cached_property
    def _elsewhere(self) -> dict[Pattern, tuple[int, Odds]]:
        """By effect, the first cell in which the rule matches and that can follow."""
        states = dict.fromkeys((*self._context.compared, *self._context.matching[:_MOST_SEARCHED]))
        return {effect: (at, odds) for at in reversed(states) for effect, odds in self._by_effect(at).items()}

    def _words(self, origin: int, odds: Odds) -> str:
        world, terms, ends = self._world, self._world.domain.terms, {each.end for each in odds}
        others = sorted(each.state for each in odds if each.end == GOES_ON and each.state != origin)
        turned = [world.states[state] for state in others if world.places[state] == world.places[origin]]
        moved = [world.states[state] for state in others if world.places[state] != world.places[origin]]
        fates = (
            SUCCESS in ends
            and f"reaches the {terms.goal.removeprefix('the ')}"
            + f" ({fine_percent(_ending(odds, SUCCESS))})" * (len(ends) > 1),
            FAILURE in ends and terms.falls,
            moved and f"goes to {short_listing(list(map(world.domain.state_words, moved)), 'or', 2)}",
            turned and f"turns to face {listing(map(world.domain.facing_words, turned), 'or')}",
            Arrival(origin) in odds and ("ends where it began" if self._actions[1:] else "stays put"),
        )
        return ", or ".join(fate for fate in fates if fate)


def _ending(odds: Odds, end: int) -> float:
    return sum((p for arrival, p in odds.items() if arrival.end == end), 0.0)
