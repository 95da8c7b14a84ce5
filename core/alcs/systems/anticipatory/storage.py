"""The population's tables: laid out with room to spare, and laid out anew before they fill up."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.systems.anticipatory.layout import EFFECT, EVERY_RULE, MATCH_SET, NONE, RULE, TALLY, UNMATCHED, Population
from alcs.systems.anticipatory.lookup import accepted_table
from alcs.systems.anticipatory.packing import Packing
from alcs.systems.anticipatory.patterns import NOTHING, values_at
from alcs.world.domain import Pattern
from alcs.world.world import World

MAX_RULES = 200_000
MAX_SLOTS = 1_000_000  # rules, with those that came and went in one trial
MAX_EFFECTS = 10_000_000
MAX_ENTRIES = 40_000_000
MOST_LISTED = 4096  # perceptions, beyond which the other falls of the coins borrow their match sets
MOST_NOISY_PAI_STATES = 1024  # beyond one for each listed perception
SPARE = 16_384  # slots beyond twice the population, at first
_CACHE_LINE = 64
_ADVICE = "Try a smaller {task}, less noise, fewer or shorter trials, or a higher theta_i."


class Contents(NamedTuple):
    """All that a population holds. The match sets follow from it."""

    rules: NDArray[np.void]
    effects: NDArray[np.void]
    chances: NDArray[np.float64]  # a row for each rule, or none at all
    pai_states: NDArray[np.int64]

    def keeping(self, kept: NDArray[np.bool_]) -> "Contents":
        """A copy with only some rules, oldest first and with nothing unused between them or their effects."""
        slots = np.flatnonzero(kept)
        slots = slots[np.argsort(self.rules["born"][slots])]
        rules = self.rules.take(slots)
        counts = np.where(rules["effect_count"] > 1, rules["effect_count"], 0)
        starts = np.cumsum(counts) - counts
        effects = self.effects.take(np.repeat(rules["effects_at"] - starts, counts) + np.arange(counts.sum()))
        rules["slot"] = rules["born"] = np.arange(len(rules))
        rules["effects_at"], rules["older"] = starts, NONE
        chances = self.chances.take(slots if len(self.chances) else slots[:0], axis=0)
        return Contents(rules, effects, chances, np.sort(self.pai_states))


class Storage:
    """The tables that the kernels write to, as `population`, and a copy of their last sound state, as `contents`."""

    def __init__(
        self,
        world: World,
        packing: Packing,
        has_chances: bool,
        forgets: bool,
        form_match_sets: Callable[[Population], None],
    ) -> None:
        self._form_match_sets, self._has_chances, self._word = form_match_sets, has_chances, packing.word
        self._is_noisy, self._has_every_rule = world.has_noisy_perceptions, world.has_noisy_perceptions or forgets
        self._perceptions = packing.pack(_listed_perceptions(world))
        self._accepted, self._occurring = accepted_table(self._perceptions), int(packing.pack(world.occurring))
        self._blocked = np.resize(world.blocked, len(self._perceptions))
        self._blocked_by = packing.pack([action.blocked_by for action in world.domain.actions])
        self._packed_values = packing.pack(1 << np.arange(world.domain.anything.bit_length()))
        self._advice = _ADVICE.format(task=world.domain.terms.task)
        self._spare, self._entries = SPARE, 4 * SPARE
        nothing = np.zeros(0, RULE), np.zeros(0, EFFECT), no_chances(packing, 0)
        self.load(Contents(*nothing, np.zeros(0, np.int64)))

    def load(self, contents: Contents) -> None:
        """Lay out new tables. If that is refused, nothing changes."""
        self._lay_out(contents, self._spare, self._entries)

    def commit(self) -> None:
        """Accept what the kernels have written."""
        tally, rules, effects, chances, *_ = self.population
        everything = Contents(rules, effects, chances, self.population.pai_states[: tally["pai_states"]])
        contents = everything.keeping(~rules["deleted"][: tally["rules"]])
        if tally["crowded"] or len(contents.rules) > MAX_RULES:
            self.load(contents)
        self.contents = contents

    def widen(self) -> None:
        """Go back to the last sound state, in tables with twice the room."""
        self._lay_out(self.contents, 2 * self._spare, 2 * self._entries)

    def _lay_out(self, contents: Contents, spare: int, entries: int) -> None:
        if len(contents.rules) > MAX_RULES:
            raise InputError(f"The population has outgrown the limit of {MAX_RULES:,} rules. {self._advice}")
        playing = np.flatnonzero(~contents.rules["compacted"])
        order = playing[np.argsort(contents.rules["actions"][playing], kind="stable")]
        while True:
            population = self._tables(contents, spare, entries)
            population.entries[: len(order)], population.tally["waiting"] = order, len(order)
            self._form_match_sets(population)
            if not population.tally["overflow"] and 1.5 * population.tally["entries"] < len(population.entries):
                break
            entries *= 2
        self.population, self.contents, self._spare, self._entries = population, contents, spare, entries

    def _tables(self, contents: Contents, spare: int, entries: int) -> Population:
        most_effects = int(contents.rules["effect_count"].max(initial=1))
        slots = 2 * len(contents.rules) + spare
        effects = 2 * len(contents.effects) + 2 * most_effects + 4 * spare
        for needed, limit, what in (
            (slots, MAX_SLOTS, "rules made in one trial"),
            (effects, MAX_EFFECTS, "effects"),
            (entries, MAX_ENTRIES, "places in its match sets"),
        ):
            if needed > limit:
                lack = f"The population needs room for more than the limit of {limit:,} {what}."
                raise InputError(f"{lack} {self._advice}")
        count, rules = len(contents.rules), _padded(contents.rules, slots, RULE)
        rules["deleted"][count] = True  # the draft
        tally = np.zeros(1, TALLY)[0]
        match_sets, reserved = self._match_sets(contents, slots)
        pai_states = np.zeros(len(self._perceptions) + MOST_NOISY_PAI_STATES, np.int64)
        pai_states[: len(contents.pai_states)], tally["pai_states"] = contents.pai_states, len(contents.pai_states)
        tally["is_noisy"], tally["has_every_rule"] = self._is_noisy, self._has_every_rule
        tally["rules"], tally["effects"], tally["entries"] = count + 1, len(contents.effects), reserved
        tally["most_effects"], tally["births"], tally["draft"] = most_effects, count, count
        tally["vacated"] = tally["vacant"] = tally["shortlisted"] = NONE
        ranks = self._ranks_in_use(contents)
        chances = np.zeros((slots * self._has_chances, self._word.attributes, ranks))
        chances[: len(contents.chances)] = contents.chances[..., :ranks]
        return Population(
            tally,
            rules,
            _padded(contents.effects, effects, EFFECT),
            chances,
            match_sets,
            np.empty(reserved + entries, np.int64),
            self._accepted,
            np.full(slots, NONE, np.int32),
            np.empty(len(match_sets), np.int64),
            pai_states,
            self._packed_values,
            self._blocked_by,
            self._word,
        )

    def _match_sets(self, contents: Contents, slots: int) -> tuple[NDArray[np.void], int]:
        """Empty ones, and how many entries are spoken for. Those that are filled in one go have room for every rule."""
        match_sets = np.zeros(len(self._perceptions) + UNMATCHED + 1, MATCH_SET)
        own, extra = np.split(match_sets, [len(self._perceptions)])
        own["perception"], own["blocked"] = self._perceptions, self._blocked
        own["is_pai"] = np.isin(self._perceptions, contents.pai_states)
        extra["perception"], extra["perception"][EVERY_RULE] = NONE, NOTHING  # matched by no condition, and by all
        starts = (2 + np.arange(UNMATCHED * self._has_every_rule)) * slots
        extra["bounds"][: len(starts)], extra["end"][: len(starts)] = starts[:, None], starts + slots
        return match_sets, (2 + len(starts)) * slots

    def _ranks_in_use(self, contents: Contents) -> int:
        """How many of an attribute's values can ever have a chance. Most mazes lack the last kinds of tile."""
        word, used = self._word, self._occurring | int(np.bitwise_or.reduce(contents.rules["outline"]))
        return max(values_at(word, used, attribute) for attribute in range(word.attributes)).bit_length()


def _listed_perceptions(world: World) -> list[Pattern]:
    """The world's own and then, unless they are too many, the same with each other fall of the coins."""
    coins, tosses = world.domain.coins, world.domain.tosses
    falls = tosses if len(world.perceptions) * len(tosses) <= MOST_LISTED else tosses[:1]
    return [each & ~coins | fall for fall in falls for each in world.perceptions]


def no_chances(packing: Packing, rules: int) -> NDArray[np.float64]:
    return np.zeros((rules, len(packing.values), max(map(len, packing.values))))


def _padded(rows: NDArray[np.void], size: int, dtype: np.dtype[np.void]) -> NDArray[np.void]:
    """A longer table that starts with these rows, and on a cache line."""
    memory = np.zeros(size * dtype.itemsize + _CACHE_LINE, np.uint8)
    table = memory[-memory.ctypes.data % _CACHE_LINE :][: size * dtype.itemsize]
    table[: rows.nbytes] = rows.view(np.uint8)
    return table.view(dtype)
