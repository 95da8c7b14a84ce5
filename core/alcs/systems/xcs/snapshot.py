"""From the population to a snapshot, and back."""

from functools import cache, partial
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.systems.strings.bits import parse, parse_action, spell, spell_action
from alcs.systems.strings.decoding import decoded
from alcs.systems.strings.encoding import Sensors
from alcs.systems.xcs.records import MIN_FITNESS, RULE, Xcs

MAX_COUNT = 10**12  # of time and experience: a whole population's sum still fits a word
# A rule's fields from `prediction` on, which the table holds under the same names.
STATISTICS = PayoffRule.__match_args__[PayoffRule.__match_args__.index("prediction") :]


def snapshot_of(xcs: Xcs, sensors: Sensors) -> PayoffRules:
    """The rules keep their order, so the frozen policy adds up its votes exactly as the kernels do."""
    bits = int(xcs.settings["register_bits"])
    rows = xcs.rules[: xcs.state["count"]]
    # Many rules share each part, and spelling it is most of the work.
    registers = map(cache(partial(spell, length=bits)), (rows["condition"] >> 2 * sensors.length).tolist())
    actions = list(map(cache(partial(spell_action, register_bits=bits)), rows["action"].tolist()))
    moves, internals = ([action[part] for action in actions] for part in (0, 1))
    statistics = (rows[name].tolist() for name in STATISTICS)
    conditions = decoded(sensors, rows["condition"])
    rules = PayoffRule.from_columns(len(rows), count(1), conditions, moves, registers, internals, *statistics)
    return PayoffRules(
        sensors.domain,
        tuple(rules),
        bits,
        hierarchical=bool(xcs.settings["write_on_change"]),
        epsilon_0=float(xcs.settings["epsilon_0"]),
        theta_sub=int(xcs.settings["theta_sub"]),
        time=int(xcs.state["time"]),
    )


def rules_from(knowledge: PayoffRules, xcs: Xcs, sensors: Sensors) -> NDArray[Any]:
    """The snapshot's rules that can match in this world, with values that learning could have given them.

    In a longer register than theirs, they neither read nor write the further bits.
    """
    bits, limit = int(xcs.settings["register_bits"]), int(xcs.settings["population_limit"])
    rows = [
        (
            parse(outer + rule.register_condition[:bits].ljust(bits, "#")),
            parse_action(rule.action, rule.register_action[:bits].ljust(bits, "#")),
            *learnable_figures(rule, xcs),
        )
        for rule in knowledge.rules
        if (outer := sensors.encode(rule.condition))
    ]
    return thinned(np.array(rows, RULE), limit)


def learnable_figures(rule: Any, xcs: Xcs) -> tuple[float, ...]:
    """A rule's fields from `numerosity` on, as the table orders them, each in the range that learning can give it."""
    lowest, highest, limit = xcs.settings["lowest"], xcs.settings["highest"], xcs.settings["population_limit"]
    return (
        _within(1, rule.numerosity, limit),
        _within(lowest, rule.prediction, highest),
        _within(MIN_FITNESS, rule.fitness, 1),
        _within(0, rule.error, highest - lowest),
        _within(1, rule.action_set_size, limit),
        _within(0, rule.experience, MAX_COUNT),
        _within(0, rule.t_ga, xcs.state["time"]),
    )


def _within(low: float, value: float, high: float) -> float:
    return min(value, high) if value >= low else low  # so NaN becomes `low`


def thinned(rules: NDArray[Any], limit: int) -> NDArray[Any]:
    """The fittest rules that the limit has room for, their further copies sharing the rest of it."""
    rules = rules[np.sort(np.argsort(-rules["fitness"], kind="stable")[:limit])]
    copies, room = rules["numerosity"].astype(np.int64) - 1, limit - len(rules)
    if copies.sum() > room:
        rules["numerosity"] = 1 + copies * room // copies.sum()
    return rules
