"""From the kernels' tables to a snapshot's rules, and back."""

from functools import cache, partial, reduce
from math import isfinite
from operator import or_

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.systems.anticipatory import patterns
from alcs.systems.anticipatory.layout import EFFECT, RULE, Mechanisms
from alcs.systems.anticipatory.packing import MAX_SEQUENCE, Packing, Word
from alcs.systems.anticipatory.parameters import MAX_NUMEROSITY
from alcs.systems.anticipatory.storage import MOST_NOISY_PAI_STATES, Contents, no_chances
from alcs.world.domain import Pattern, matches
from alcs.world.world import World

# A rule's fields from `quality` on, which the tables hold under the same names.
_NAMES = AnticipatoryRule.__match_args__
_STATISTICS = _NAMES[_NAMES.index("quality") :]
_PATTERNS = ("mark", "aliased_state", "pai_state")
MAX_COUNT = 10**12


def rules_of(contents: Contents, packing: Packing) -> list[AnticipatoryRule]:
    """The rules in their order. The compacted ones are numbered 0, and the others from 1."""
    rules, word = contents.rules, packing.word
    plain, spread = cache(lambda changes: (Effect(changes),)), cache(partial(_spread_part, word))
    counted = packing.unpack(contents.effects["changes"]).tolist(), contents.effects["occurrences"].tolist()
    several = list(map(cache(Effect), *counted))
    distributions = patterns.distributions(word, rules["effect"])  # type: ignore[arg-type]
    singles = packing.unpack(rules["effect"] & ~distributions).tolist()
    effects = [
        tuple(several[start : start + count]) if count > 1 else plain(one)
        for one, start, count in zip(singles, rules["effects_at"].tolist(), rules["effect_count"].tolist(), strict=True)
    ]
    chances = [
        _chances(spread(part), contents.chances[slot], packing) if part else ()
        for slot, part in enumerate((rules["effect"] & distributions).tolist())
    ]
    numbers = np.cumsum(~rules["compacted"]) * ~rules["compacted"]
    statistics = ((packing.unpack(rules[name]) if name in _PATTERNS else rules[name]).tolist() for name in _STATISTICS)
    conditions = packing.unpack_conditions(rules["condition"]).tolist()
    actions = map(cache(patterns.unpack), rules["actions"].tolist())
    return AnticipatoryRule.from_columns(
        len(rules), numbers.tolist(), conditions, actions, effects, chances, *statistics
    )


def _spread_part(word: Word, part: int) -> list[tuple[int, int]]:
    """The attribute and the rank of each value in an effect's distributions."""
    return [divmod(bit, word.width) for bit in range(part.bit_length()) if (part & word.anything) >> bit & 1]


def _chances(spread: list[tuple[int, int]], table: NDArray[np.float64], packing: Packing) -> tuple[Chance, ...]:
    odds = table.tolist()
    return tuple([Chance(at, packing.values[at][rank], odds[at][rank]) for at, rank in spread])


def pai_states_of(contents: Contents, world: World, packing: Packing) -> tuple[Pattern, ...]:
    """In the world's order, and then those that only noise shows."""
    held = set(packing.unpack(contents.pai_states).tolist())
    return *(each for each in world.perceptions if each in held), *sorted(held.difference(world.perceptions))


def _can_be_sensed(suspects: tuple[Pattern, ...], world: World) -> list[Pattern]:
    """Each once, and no more than the tables hold."""
    own, coins, occurring = (
        {each & ~world.domain.coins for each in world.perceptions},
        world.domain.coins,
        world.occurring,
    )
    sensed = (each for each in suspects if each & ~coins in own or (world.sensor_noise and matches(occurring, each)))
    return list(dict.fromkeys(sensed))[: len(own) + MOST_NOISY_PAI_STATES]


def contents_of(knowledge: AnticipatoryRules, world: World, packing: Packing, mechanisms: Mechanisms) -> Contents:
    """The tables for a snapshot that may have been edited, so all that the kernels rely on is checked."""
    for rule in knowledge.rules:
        if fault := _fault(rule, packing, mechanisms):
            raise InputError(f"Training cannot go on from rule {rule.number}: {fault}.")
    rules = np.zeros(len(knowledge.rules), RULE)
    for name in (*_STATISTICS, "condition", "anticipates_change"):
        rules[name] = [getattr(rule, name) for rule in knowledge.rules]
    rules["slot"] = rules["born"] = np.arange(len(rules))
    chances, spreads = no_chances(packing, len(rules) * mechanisms.pep), np.zeros(len(rules), np.int64)
    effects: list[Effect] = []
    for row, rule in zip(rules, knowledge.rules, strict=True):
        row["actions"], row["effect"] = patterns.pack(rule.actions), rule.effects[0].changes
        row["effect_count"], row["effects_at"] = len(rule.effects), len(effects)
        if len(rule.effects) > 1:
            effects += rule.effects
        for chance in rule.chances:
            row["effect"] |= chance.pattern(knowledge.domain)
            spreads[row["slot"]] |= 1 << (chance.attribute + 1) * packing.width - 2
            rank = packing.values[chance.attribute].index(chance.value)
            chances[row["slot"], chance.attribute, rank] = chance.probability
        row["outline"] = reduce(or_, (effect.changes for effect in rule.effects), int(row["effect"]))
    several = np.array(effects, EFFECT)
    several["changes"] = packing.pack(several["changes"])
    for name in ("condition", *_PATTERNS, "effect", "outline"):
        rules[name] = packing.pack(rules[name]) | spreads * (name in ("effect", "outline"))
    return Contents(rules, several, chances, packing.pack(_can_be_sensed(knowledge.pai_states, world)))


def _fault(rule: AnticipatoryRule, packing: Packing, mechanisms: Mechanisms) -> str | None:
    split = packing.domain.split
    changes = [effect.changes for effect in rule.effects]
    counts = (rule.experience, *(effect.occurrences for effect in rule.effects))
    rewards = (rule.reward, rule.reward_a, rule.reward_b, rule.immediate_reward, rule.t_av)
    longest = MAX_SEQUENCE if mechanisms.sequences else 1
    tags = (rule.aliased_state, rule.pai_state)
    if not 1 <= len(rule.actions) <= longest:
        return f"it has {len(rule.actions)} actions, and this system takes from 1 to {longest}"
    if not changes or len(set(changes)) < len(changes):
        return "it needs an effect, and no effect twice"
    if (len(changes) > 1 and not mechanisms.epe) or (rule.chances and not mechanisms.pep):
        return "this system does not have that kind of enhanced effect"
    if any(each & ~packing.kept for each in (rule.mark, *changes, *tags)):
        return "it names a value that this task lacks"
    if any(values.bit_count() > 1 for each in (*changes, *tags) if each for values in split(each)):
        return "an effect or a state names several values for one attribute"
    if len(changes) > 1 and not all(split(rule.aliased_state)):
        return "it has several effects but no aliased state"
    if any(
        value not in packing.values[at] or split(changes[0])[at] or not 0 <= p <= 1 for at, value, p in rule.chances
    ):
        return "a probability must be from 0 to 1, and of a value of this task where the effect names none"
    if not 0 <= rule.quality <= 1 or not all(isfinite(each) and abs(each) <= MAX_COUNT for each in rewards):
        return f"its quality must be from 0 to 1, and its rewards and delay within ±{MAX_COUNT:,}"
    if not 1 <= rule.numerosity <= MAX_NUMEROSITY or not all(0 <= count <= MAX_COUNT for count in counts):
        return f"its numerosity must be from 1 to {MAX_NUMEROSITY:,}, and its counts from 0 to {MAX_COUNT:,}"
    if not all(0 <= stamp <= MAX_COUNT for stamp in (rule.t_alp, rule.t_ga, rule.t_bseq)):
        return f"its time stamps must be from 0 to {MAX_COUNT:,}"
    return None


def time_of(knowledge: AnticipatoryRules) -> int:
    """A clock that is behind no time stamp, even in rules that were put together from several runs."""
    stamps = (max(rule.t_alp, rule.t_ga, rule.t_bseq) for rule in knowledge.rules)
    return min(max(0, knowledge.time, *stamps), MAX_COUNT)
