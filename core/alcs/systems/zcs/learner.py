"""The Python face of ZCS, ZCSM and ZCCS."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.knowledge.run import Curve, Progress
from alcs.systems.learner import State
from alcs.systems.stepping import Environment
from alcs.systems.strings.encoding import Sensors
from alcs.systems.strings.sensing import Strings
from alcs.systems.trial_log import OUTCOME, TrialLog
from alcs.systems.zcs.parameters import ZcsParameters
from alcs.systems.zcs.records import RULE, new_zcs
from alcs.systems.zcs.snapshots import Given, chains_of, from_chains, from_rules, rules_of
from alcs.systems.zcs.trials import run_trials
from alcs.world.world import World

EFFORT = 2_000_000  # rules visited in one `advance`: some 20 ms
BATCH = 1000  # trials in one `advance`, at most
MIN_WINDOW, MAX_WINDOW = 50, 1000  # the last tenth of the trials gives the measures
_NO_RULES: Given = np.zeros(0, RULE), np.zeros(0, np.int64)


class _Learner:
    def __init__(self, world: World, parameters: ZcsParameters, seed: int) -> None:
        self._sensors, self._environment = Sensors(world), Environment.of(world)
        self._strings = Strings.of(world, self._sensors)
        sized = parameters.sized_for(world)
        self._new_zcs = partial(new_zcs, sized, world, self._sensors.length, seed)
        self._begin((np.zeros(0, RULE), np.zeros(sized.population_limit or 0, np.int64)))  # of random rules

    def _begin(self, given: Given) -> None:
        """No random rules are added to those given, since they would upset what was learnt."""
        self.zcs = self._new_zcs()
        self.restart()
        self._run(0, given)

    def _run(self, trials: int, given: Given = _NO_RULES) -> None:
        outcomes = np.zeros(trials, OUTCOME)
        done = run_trials(self.zcs, self._environment, self._strings, *given, outcomes, EFFORT)
        self._log.add(int(self._done), outcomes[:done])
        self._done += done

    @property
    def progress(self) -> Progress:
        return Progress(int(self._done), self._log.total, "trial")

    @property
    def environment_steps(self) -> int:
        return int(self.zcs.state["lifetime"])

    def advance(self, until: int) -> None:
        self._run(min(until - self.progress.done, BATCH))

    def measures(self) -> dict[str, float]:
        return self._log.measures()

    def curves(self) -> tuple[Curve, ...]:
        """The population is always full, so it has no curve."""
        return tuple(curve for curve in self._log.curves() if curve.name != "population")

    def state(self) -> State:
        return {name: each.copy() for name, each in self._lasting().items()}

    def restore(self, state: State) -> None:
        for name, array in self._lasting().items():
            if array.shape == state[name].shape:  # or else the log is of another protocol, and a restart follows
                array[...] = state[name]
        self.zcs.is_stale.fill(True)

    def _lasting(self) -> dict[str, NDArray[Any]]:
        """Views of all that outlives a trial, but for the wheels."""
        population = {name: getattr(self.zcs, name) for name in ("rules", "lengths", "slots", "accepting")}
        log = {"done": self._done, "points": self._log.points, "recent": self._log.recent}
        return {"state": self.zcs.state.base, **population, **log}

    def restart(self) -> None:
        trials = int(self.zcs.settings["trials"])
        self._log = TrialLog(trials, min(max(trials // 10, MIN_WINDOW), MAX_WINDOW))
        self._done = np.zeros((), np.int64)
        self.zcs.state["lifetime"] = 0


class RuleLearner(_Learner):
    """ZCS and ZCSM."""

    def knowledge(self) -> StrengthRules:
        return rules_of(self.zcs, self._sensors)

    def adopt(self, knowledge: StrengthRules) -> None:
        self._begin(from_rules(knowledge, self._sensors))


class ChainLearner(_Learner):
    """ZCCS."""

    def knowledge(self) -> StrengthChains:
        return chains_of(self.zcs, self._sensors)

    def adopt(self, knowledge: StrengthChains) -> None:
        self._begin(from_chains(knowledge, self._sensors))
