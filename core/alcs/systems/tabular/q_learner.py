"""The Python face of Q-learning."""

from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.payoff.rule import ValueRule
from alcs.kinds.payoff.table import ValueTable
from alcs.systems.tabular.learner import EFFORT, TabularLearner
from alcs.systems.tabular.parameters import QParameters
from alcs.systems.tabular.q_trials import QSettings, run_trials
from alcs.systems.tabular.table import Entries, new_table


class QLearner(TabularLearner[QParameters]):
    def new_tables(self) -> dict[str, Entries]:
        return {"actions": new_table(1, self.numbering, len(self.world.domain.actions), self.first_value)}

    def run(self, outcomes: NDArray[Any]) -> int:
        settings = self.settings(QSettings)
        settings = settings._replace(least_beta=min(settings.least_beta, settings.beta))
        table = self.tables["actions"][0]
        return run_trials(settings, self.environment, self.numbering, table, self.clock, outcomes, EFFORT)

    def knowledge(self) -> ValueTable:
        table = self.tables["actions"][0, : len(self.perceptions)]
        rows, actions = np.nonzero(table["known"])
        columns = self.perceptions[rows], actions, table["value"][rows, actions], table["updates"][rows, actions]
        rules = ValueRule.from_columns(len(rows), count(1), *(each.tolist() for each in columns))
        return ValueTable(self.world.domain, tuple(rules))

    def adopt(self, knowledge: ValueTable) -> None:
        rows = self.begin_with(rule.condition for rule in knowledge.rules)
        for rule in knowledge.rules:
            self.tables["actions"][0, rows[rule.condition], rule.action] = rule.value, rule.visits, True
        self.count_population()
