"""The Python face of HQ-learning."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.kind import Automaton
from alcs.systems.tabular.hq_automaton import Agent, agents_of, automaton_of
from alcs.systems.tabular.hq_trials import STEP, Hq, HqSettings, run_trials
from alcs.systems.tabular.learner import EFFORT, TabularLearner
from alcs.systems.tabular.parameters import HqParameters
from alcs.systems.tabular.table import Entries, new_table
from alcs.world.domain import Pattern

_LEAD = 0.2  # of an adopted edge's action over the others, as a share of the range of payoffs


class HqLearner(TabularLearner[HqParameters]):
    def new_tables(self) -> dict[str, Entries]:
        agents, actions = self.parameters.agents, len(self.world.domain.actions)
        return {
            "actions": new_table(agents, self.numbering, actions, self.first_value),
            "subgoals": new_table(agents - 1, self.numbering, 1, 0.0),
        }

    def run(self, outcomes: NDArray[Any]) -> int:
        settings = self.settings(HqSettings, cut_is_worthless=self.world.prize is not None)
        subgoals = self.tables["subgoals"].squeeze(2)
        chosen, trail = np.zeros(self.parameters.agents, np.int64), np.empty(settings.step_limit, STEP)
        has_subgoal = np.asarray(subgoals["known"].any(axis=1))
        hq = Hq(settings, self.numbering, self.tables["actions"], subgoals, has_subgoal, chosen, trail)
        return run_trials(hq, self.environment, self.clock, outcomes, EFFORT)

    def knowledge(self) -> Automaton:
        rows = len(self.perceptions)
        subgoals = [*map(self._best_subgoal, self.tables["subgoals"][:, :rows, 0]), None]
        actions = map(self._best_actions, self.tables["actions"][:, :rows])
        return automaton_of(self.world.domain, list(map(Agent, subgoals, actions)))

    def _best_subgoal(self, entries: Entries) -> Pattern | None:
        return int(self.perceptions[_best_known(entries)]) if entries["known"].any() else None

    def _best_actions(self, entries: Entries) -> dict[Pattern, int]:
        rows = entries["known"].any(axis=1)
        return dict(zip(self.perceptions[rows].tolist(), _best_known(entries[rows]).tolist(), strict=True))

    def adopt(self, knowledge: Automaton) -> None:
        """An automaton has no values, so its choices begin with the highest payoff, and other actions with less."""
        rows = self.begin_with(edge.condition for edge in knowledge.rules)
        lowest, highest = self.world.payoff_range(self.parameters.discount)
        for at, (subgoal, actions) in enumerate(agents_of(knowledge)):
            if subgoal is not None:
                self.tables["subgoals"][at, rows[subgoal]] = highest, 0, True
            table, own = self.tables["actions"][at], [rows[each] for each in actions]
            table[own] = highest - _LEAD * (highest - lowest or 1), 0, True
            table["value"][own, list(actions.values())] = highest
        self.count_population()


def _best_known(entries: Entries) -> Any:
    """Along the last axis. A tie goes to the first."""
    return np.where(entries["known"], entries["value"], -np.inf).argmax(axis=-1)
