"""The Python face of CXCS."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.systems.xcs.corporate.parameters import CxcsParameters
from alcs.systems.xcs.corporate.plans import plan_count
from alcs.systems.xcs.corporate.problems import solve
from alcs.systems.xcs.corporate.records import AGENT, new_tails
from alcs.systems.xcs.corporate.snapshot import snapshot_of, table_from
from alcs.systems.xcs.learner import EFFORT, FamilyLearner
from alcs.systems.xcs.records import TALLY, Xcs
from alcs.world.world import World


class CxcsLearner(FamilyLearner[PayoffChains]):
    AGENT = AGENT

    def __init__(self, world: World, parameters: CxcsParameters, seed: int) -> None:
        self._parameters = parameters.sized_for(world)
        super().__init__(world, self._parameters.of_heads, seed)
        self.adopt(PayoffChains(world.domain, ()))

    def _run(self, given: NDArray[Any], outcomes: NDArray[Any], grace: int) -> int:
        return solve(self.xcs, self.tails, self._environment, self._strings, self.agent, given, outcomes, EFFORT, grace)

    def _snapshot(self, xcs: Xcs) -> PayoffChains:
        return snapshot_of(xcs, self._unbegun["tails"] if self.agent["steps"] else self.tails.rules, self._sensors)

    def _lasting(self) -> dict[str, NDArray[Any]]:
        return super()._lasting() | {"tails": self.tails.rules, "tails_size": self.tails.size}

    def adopt(self, knowledge: PayoffChains) -> None:
        limit = self._parameters.chain_limit
        self._begin(knowledge.time)
        self.xcs = self.xcs._replace(tallies=np.zeros(plan_count(limit), TALLY))
        self.tails = new_tails(self.xcs, self._parameters)
        table = table_from(knowledge, self.xcs, self._sensors, limit)
        self.tails.rules[: table[:, 1:].size] = table[:, 1:].ravel()
        self.tails.size[0] = len(knowledge.rules) - len(table)
        self._solve(0, table[:, 0].copy())
