"""The Python face of YACS and MACS."""

from bisect import bisect_right
from functools import partial
from math import ceil

import numpy as np
from numpy.typing import NDArray

from alcs.explain.true_moves import true_moves
from alcs.kinds.model.kind import ModelRules
from alcs.knowledge.run import Curve, Progress
from alcs.systems.latent import storage
from alcs.systems.latent.parameters import LatentParameters
from alcs.systems.latent.records import new_model
from alcs.systems.latent.trials import run_trials
from alcs.systems.learner import State
from alcs.systems.stepping import Environment
from alcs.systems.trial_log import OUTCOME, TrialLog
from alcs.world.world import World

EFFORT = 10_000_000  # in one `advance`: some 20 ms
BATCH = 1000  # trials in one `advance`, at most
_SHORT_TRIAL = 200  # steps, within which no pause is needed
_ENDLESS = 2**61
_POINTS, _FEWEST_POINTS, _FEW_MOVES = 60, 15, 600  # of the curve of knowledge, which has fewer in a large task
_LEAST_WINDOW, _MOST_WINDOW = 50, 10_000
_NONE: NDArray[np.int64] = np.zeros(0, np.int64)


class LatentLearner:
    def __init__(self, world: World, parameters: LatentParameters, seed: int) -> None:
        self._world, self._parameters = world, (parameters := parameters.sized_for(world))
        self._new_model = partial(new_model, parameters, world.domain, seed)
        self._environment, self._moves = Environment.of(world), np.array(true_moves(world), np.int64)
        self._blank = ModelRules(world.domain, (), (), parameters.EFFECTS, parameters.gamma or 0, parameters.evidence)
        self._trials = parameters.trials or 0
        self._total = total = self._trials + parameters.test_trials
        points = max(_POINTS * _FEW_MOVES // max(len(self._moves), _FEW_MOVES), _FEWEST_POINTS)
        # They lie closer at the beginning, where more is learnt.
        self._stops = sorted({total, *(ceil(self._trials * (at / points) ** 2) for at in range(1, points + 1))})
        self._unbegun: State = {}
        self._policy = _NONE  # until the test needs it
        self.adopt(self._blank)

    @property
    def progress(self) -> Progress:
        return Progress(int(self.model.state["trial"]), self._total)

    @property
    def environment_steps(self) -> int:
        return int(self.model.state["lifetime"] - self.model.state["steps"])

    def advance(self, until: int) -> None:
        """A very long trial is paused. No run can be repeated to such a point, so snapshots give its beginning."""
        done = self.progress.done
        stop = self._stops[point := bisect_right(self._stops, done)]
        trials = 1 if self.model.state["steps"] else min(min(until, stop) - done, BATCH)
        if self._parameters.trial_limit <= _SHORT_TRIAL:
            self._run(trials, EFFORT)
        else:
            self._unbegun = self.state()
            self._run(trials, EFFORT, grace=EFFORT)
            if self.model.state["steps"] and (ended := self.progress.done - done):  # again, up to the long trial
                self.restore(self._unbegun)
                self._run(ended, _ENDLESS)
        if self.progress.done == stop:
            self._known[point] = storage.reliable_forecasts(self.model, self._blank).percent_of(self._moves)

    def _run(self, trials: int, effort: int, grace: int = _ENDLESS, given: NDArray[np.int64] = _NONE) -> None:
        first, outcomes, model = self.progress.done, np.zeros(trials, OUTCOME), self.model
        if trials and first >= self._trials:
            if not len(self._policy):
                self._policy = self.knowledge().plan.policy.astype(np.int64)
            met = model.situations
            model = model._replace(situations=met._replace(patterns=met.patterns[: met.used[0]]))
        ended = run_trials(model, self._environment, given, self._policy, outcomes, effort, grace)
        self._log.add(first, outcomes[:ended])

    def knowledge(self) -> ModelRules:
        return storage.knowledge_of(self.state(), self._blank)

    def measures(self) -> dict[str, float]:
        return self._log.measures() | self.knowledge().measures(self._world)

    def curves(self) -> tuple[Curve, ...]:
        count = bisect_right(self._stops, self.progress.done)
        return *self._log.curves(), Curve("knowledge", tuple(self._stops[:count]), tuple(self._known[:count].tolist()))

    def state(self) -> State:
        if self.model.state["steps"]:
            return self._unbegun
        return {**storage.contents(self.model), **{name: each.copy() for name, each in self._records().items()}}

    def _records(self) -> State:
        return {"points": self._log.points, "recent": self._log.recent, "known": self._known}

    def restore(self, state: State) -> None:
        self._hold(state)
        for name, array in self._records().items():
            if array.shape == state[name].shape:  # or else they are of another protocol, and a restart follows
                array[...] = state[name]

    def _hold(self, contents: State) -> None:
        self.model, self._policy = self._new_model(), _NONE
        storage.fill(self.model, contents)
        self._run(0, 0, given=contents["situations"])

    def restart(self) -> None:
        self.model.state["trial"] = self.model.state["lifetime"] = 0
        self._log = TrialLog(self._total, min(self._parameters.test_trials or _LEAST_WINDOW, _MOST_WINDOW))
        self._known, self._policy = np.zeros(len(self._stops)), _NONE

    def adopt(self, knowledge: ModelRules) -> None:
        self.model = self._new_model()
        self.restart()
        self._hold(storage.contents_from(knowledge, self.model))
