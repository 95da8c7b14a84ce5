"""The Python face of XCS, XCSM and XCSMH, and what CXCS shares with it."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.payoff.kind import PayoffRules
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Curve, Progress
from alcs.systems.learner import State
from alcs.systems.stepping import Environment
from alcs.systems.strings.encoding import Sensors
from alcs.systems.strings.sensing import Strings
from alcs.systems.trial_log import OUTCOME
from alcs.systems.xcs.parameters import XcsParameters
from alcs.systems.xcs.problems import AGENT, solve
from alcs.systems.xcs.records import RULE, Xcs, new_record, new_xcs
from alcs.systems.xcs.scores import Scores
from alcs.systems.xcs.snapshot import MAX_COUNT, rules_from, snapshot_of, thinned
from alcs.world.world import World

K = TypeVar("K", bound=Knowledge)

EFFORT = 2_000_000  # rules visited in one `advance`: some 20 ms
BATCH = 1000  # problems in one `advance`, at most
_ENDLESS = 2**61
_NO_RULES = np.zeros(0, RULE)


class FamilyLearner(ABC, Generic[K]):
    AGENT: ClassVar[np.dtype[Any]]

    def __init__(self, world: World, parameters: XcsParameters, seed: int) -> None:
        self._world, self._sensors = world, Sensors(world)
        self._new_xcs = partial(new_xcs, parameters.sized_for(world), world, self._sensors.length, seed)
        self._strings = Strings.of(world, self._sensors)
        self._environment = Environment.of(world)
        self._unbegun: State = {}

    def _begin(self, time: int) -> None:
        """With an empty population."""
        self.xcs = self._new_xcs()
        self.xcs.state["time"] = min(max(time, 0), MAX_COUNT)
        self.restart()

    @abstractmethod
    def _run(self, given: NDArray[Any], outcomes: NDArray[Any], grace: int) -> int:
        """Call its entry."""

    @abstractmethod
    def _snapshot(self, xcs: Xcs) -> K: ...

    @property
    def progress(self) -> Progress:
        return Progress(int(self.agent["problem"]), self._scores.total, "problem")

    @property
    def environment_steps(self) -> int:
        return int(self.agent["lifetime"] - self.agent["steps"])

    def advance(self, until: int) -> None:
        """A very long problem is paused. No run can be repeated to such a point, so snapshots give its beginning."""
        done, settings = self.progress.done, self.xcs.settings
        problems = 1 if self.agent["steps"] else min(until - done, BATCH)
        if int(settings["step_limit"]) * int(settings["population_limit"]) <= EFFORT:
            self._solve(problems)
            return
        if not self.agent["steps"]:
            self._unbegun = self.state()
        self._solve(problems, grace=EFFORT)
        if self.agent["steps"] and (ended := self.progress.done - done):  # again, up to the long problem
            self.restore(self._unbegun)
            self._solve(ended)

    def _solve(self, problems: int, given: NDArray[Any] = _NO_RULES, grace: int = _ENDLESS) -> None:
        first, outcomes = self.progress.done, np.zeros(problems, OUTCOME)
        ended = self._run(given, outcomes, grace)
        self._scores.add_problems(first, outcomes[:ended])

    def knowledge(self) -> K:
        if not self.agent["steps"]:
            return self._snapshot(self.xcs)
        return self._snapshot(self.xcs._replace(rules=self._unbegun["rules"], state=self._unbegun["state"][0]))

    def measures(self) -> dict[str, float]:
        return self._scores.measures() | self.knowledge().measures(self._world)

    def curves(self) -> tuple[Curve, ...]:
        return self._scores.curves()

    def state(self) -> State:
        return self._unbegun if self.agent["steps"] else {name: each.copy() for name, each in self._lasting().items()}

    def restore(self, state: State) -> None:
        self.xcs.recent.fill(0)
        for name, array in self._lasting().items():
            if array.shape == state[name].shape:  # or else the scores are of another protocol, and a restart follows
                array[...] = state[name]

    def _lasting(self) -> dict[str, NDArray[Any]]:
        """Views of all that outlives a step."""
        return {
            "state": self.xcs.state.base,
            "rules": self.xcs.rules,
            "accepting": self.xcs.accepting,
            "acting": self.xcs.acting,
            "edits": self.xcs.edits,
            "wheel": self.xcs.wheel,
            "agent": self.agent.base,
            "points": self._scores.points,
            "recent": self._scores.recent,
        }

    def restart(self) -> None:
        self.agent = new_record(self.AGENT)
        settings = self.xcs.settings
        learning = settings["problems"] + settings["condensation_problems"]
        self._scores = Scores(int(learning), int(settings["test_problems"]))


class XcsLearner(FamilyLearner[PayoffRules]):
    AGENT = AGENT

    def __init__(self, world: World, parameters: XcsParameters, seed: int) -> None:
        super().__init__(world, parameters, seed)
        self.adopt(PayoffRules(world.domain, ()))

    def _run(self, given: NDArray[Any], outcomes: NDArray[Any], grace: int) -> int:
        return solve(self.xcs, self._environment, self._strings, self.agent, given, outcomes, EFFORT, grace)

    def _snapshot(self, xcs: Xcs) -> PayoffRules:
        return snapshot_of(xcs, self._sensors)

    def restore(self, state: State) -> None:
        if len(state["rules"]) != len(self.xcs.rules):  # the population limit has changed
            saved = state["state"][0]
            for name in "random_state", "time":
                self.xcs.state[name] = saved[name]
            self._solve(0, thinned(state["rules"][: saved["count"]], int(self.xcs.settings["population_limit"])))
            return
        super().restore(state)

    def adopt(self, knowledge: PayoffRules) -> None:
        self._begin(knowledge.time)
        self._solve(0, rules_from(knowledge, self.xcs, self._sensors))
