"""Keeping the population to `max_rules`.

Noise breeds rules for perceptions that hardly ever come again. Those are never tested, so nothing else deletes them.
"""

import numpy as np

from alcs.systems.anticipatory.layout import EVERY_RULE, NONE, Population, Record
from alcs.systems.anticipatory.population import delete, extra_set, listed, match_set
from alcs.systems.anticipatory.rules import is_founder
from alcs.systems.chance import below
from alcs.systems.compiled import outlined

_CANDIDATES = 12


@outlined
def forget(agent: Record, population: Population, keeps_founders: bool) -> None:
    """For each rule too many, delete the least useful of a few that are drawn at random."""
    every_rule = extra_set(population, EVERY_RULE)
    for _ in range(len(match_set(population, every_rule)) - agent.max_rules):
        rules, loser, lowest = match_set(population, every_rule), NONE, np.inf
        for _ in range(_CANDIDATES):
            rule = listed(population, rules.start + below(agent, len(rules)))
            use = rule.quality * rule.experience / (agent.time - rule.t_alp + 1)
            if use < lowest and not (keeps_founders and is_founder(population, rule)):
                loser, lowest = rule.slot, use
        if loser != NONE and not population.tally.overflow:
            delete(population, population.rules[loser])
