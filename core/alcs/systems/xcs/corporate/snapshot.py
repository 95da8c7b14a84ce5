"""From the population to chains of rules, and back."""

from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.rule import HEAD, PayoffChainRule
from alcs.systems.strings.bits import parse
from alcs.systems.strings.decoding import decoded
from alcs.systems.strings.encoding import Sensors
from alcs.systems.xcs.corporate.plans import NO_MOVE, move_at, parse_plan
from alcs.systems.xcs.records import RULE, Xcs
from alcs.systems.xcs.snapshot import STATISTICS, learnable_figures, thinned


def snapshot_of(xcs: Xcs, tails: NDArray[Any], sensors: Sensors) -> PayoffChains:
    """`tails` has the rules after the heads. The heads keep their order, so votes add up as they do in the kernels."""
    size = int(xcs.state["count"])
    table = np.column_stack([xcs.rules[:size], tails.reshape(len(xcs.rules), -1)[:size]])
    table["numerosity"] = table["numerosity"][:, :1]
    plans: Any = table["action"][:, 0].astype(np.int64)
    moves = np.column_stack([move_at(plans, place) for place in range(table.shape[1])])
    rows, places = table[moves != NO_MOVE], np.nonzero(moves != NO_MOVE)[1]
    rules = PayoffChainRule.from_columns(
        len(rows),
        count(1),
        decoded(sensors, rows["condition"]),
        moves[moves != NO_MOVE].tolist(),
        np.where(places > 0, np.arange(len(rows)), HEAD).tolist(),
        *(rows[name].tolist() for name in STATISTICS),
    )
    return PayoffChains(sensors.domain, tuple(rules), float(xcs.settings["epsilon_0"]), int(xcs.state["time"]))


def table_from(knowledge: PayoffChains, xcs: Xcs, sensors: Sensors, chain_limit: int) -> NDArray[Any]:
    """By chain and place. The chains must have been through `fit`, and their figures are brought into range."""
    table = np.zeros((len(knowledge.chains), chain_limit), RULE)
    for row, chain in zip(table, knowledge.chains, strict=True):
        plan = parse_plan([rule.action for rule in chain])
        for place, rule in enumerate(chain):
            row[place] = parse(sensors.encode(rule.condition) or ""), plan, *learnable_figures(rule, xcs)
    table[:, 0] = thinned(table[:, 0], int(xcs.settings["population_limit"]))
    return table
