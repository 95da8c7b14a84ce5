"""From the population to a snapshot, and back.

A snapshot joins the copies of a rule or a chain, and adds up their strengths. It leaves out the rules that have
never matched: chance and breeding make many for what does not occur, and those keep the strength that they were given.
"""

from functools import cache, partial
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.chains.rule import HEAD, StrengthChainRule
from alcs.kinds.payoff.rule import StrengthRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.systems.strings.bits import internal_of, move_of, parse, parse_action, spell, split
from alcs.systems.strings.decoding import decoded
from alcs.systems.strings.encoding import Sensors
from alcs.systems.zcs.records import MAX_STRENGTH, MIN_STRENGTH, RULE, Zcs

MAX_EXPERIENCE = 10**12
Given = tuple[NDArray[Any], NDArray[np.int64]]  # rules, chain by chain, and the lengths of the chains


def rules_of(zcs: Zcs, sensors: Sensors) -> StrengthRules:
    bits, rows = int(zcs.settings["register_bits"]), zcs.rules[0, (zcs.lengths > 0) & zcs.rules["has_matched"][0]]
    registers = split(rows["condition"], sensors.length)[1] & (1 << 2 * bits) - 1
    numbers: dict[tuple[int, int, int], int] = {}
    keys = zip(decoded(sensors, rows["condition"]), rows["action"].tolist(), registers.tolist(), strict=True)
    which = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
    experience, spelt = np.zeros(len(numbers), np.int64), cache(partial(spell, length=bits))
    np.maximum.at(experience, which, rows["experience"])  # copies act together, so that of the oldest counts
    rules = StrengthRule.from_columns(
        len(numbers),
        count(1),
        (pattern for pattern, _, _ in numbers),
        (move_of(action) for _, action, _ in numbers),
        (spelt(register) for _, _, register in numbers),
        (spelt(internal_of(action)) for _, action, _ in numbers),
        np.bincount(which, rows["strength"]).tolist(),
        experience.tolist(),
        np.bincount(which).tolist(),
    )
    return StrengthRules(sensors.domain, tuple(rules), bits)


def chains_of(zcs: Zcs, sensors: Sensors) -> StrengthChains:
    """A chain ends before any rule that has never matched."""
    rows = zcs.rules.T[np.arange(len(zcs.rules)) < zcs.lengths[:, None]]
    says = list(zip(decoded(sensors, rows["condition"]), rows["action"].tolist(), strict=True))
    strengths, usable, stop = rows["strength"].tolist(), rows["has_matched"].tolist(), 0
    totals: dict[tuple[tuple[int, int], ...], list[float]] = {}
    for length in zcs.lengths[zcs.lengths > 0].tolist():
        start, stop = stop, stop + length
        length = [*usable[start:stop], False].index(False)
        total = totals.setdefault(tuple(says[start : start + length]), [0.0] * length)
        for link in range(length):
            total[link] += strengths[start + link]
    rules: list[StrengthChainRule] = []
    for chain, total in totals.items():
        for link, (pattern, move) in enumerate(chain):
            rules.append(StrengthChainRule(len(rules) + 1, pattern, move, len(rules) if link else HEAD, total[link]))
    return StrengthChains(sensors.domain, tuple(rules))


def from_rules(knowledge: StrengthRules, sensors: Sensors) -> Given:
    """The copies of a rule share its strength. The last takes what rounding leaves, so that their sum is exact."""
    rows = []
    for rule in knowledge.rules:
        condition = parse(f"{sensors.encode(rule.condition)}{rule.register_condition}")
        action, experience = parse_action(rule.action, rule.register_action), min(rule.experience, MAX_EXPERIENCE)
        strength, given = _within_range(rule.strength), 0.0
        for copy in range(1, rule.numerosity + 1):
            share = strength / rule.numerosity if copy < rule.numerosity else strength - given
            rows.append((condition, action, 0, share, experience, True))
            given += share
    return np.array(rows, RULE), np.ones(len(rows), np.int64)


def from_chains(knowledge: StrengthChains, sensors: Sensors) -> Given:
    rows = [
        (parse(sensors.encode(rule.condition) or ""), rule.action, 0, _within_range(rule.strength), 0, True)
        for chain in knowledge.chains
        for rule in chain
    ]
    return np.array(rows, RULE), np.array([*map(len, knowledge.chains)], np.int64)


def _within_range(strength: float) -> float:
    return min(strength, MAX_STRENGTH) if strength >= MIN_STRENGTH else MIN_STRENGTH  # as is NaN
