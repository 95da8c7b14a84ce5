"""What each round is to do. The cycles are those of a small maze."""

from alcs.systems.atn.aims import is_certain
from alcs.systems.atn.parameters import has_few_starts
from alcs.systems.atn.plus.edgewise.annealing import Round
from alcs.systems.atn.plus.edgewise.trials import MAX_KEPT_STEPS
from alcs.systems.atn.plus.schedules import Cycles
from alcs.systems.atn.plus.trials import MAX_TRIALS

_ROUND_WORK = 500_000  # steps
_TRIALS = 100, 3000  # where they are not certain: when a cycle begins, and when it ends
_CAUTION = 1.0  # at the end of a cycle
_CLOSING = 0.85  # the share of a cycle after which no node follows the habits, so that every edge has its price
_EXAM_WORK = 20_000_000  # trials × limit
_EXAM_INTERVAL = 4  # rounds


class Schedule(Cycles):
    def horizon(self, done: int, proposed: int) -> int:
        """A return is that of a whole trial, and the way from a far start may be long."""
        if self.world.is_judged_by_return or has_few_starts(self.world) or self._phase(done) > _CLOSING:
            return self.parameters.trial_limit
        return super().horizon(done, proposed)

    def round(self, done: int, horizon: int) -> Round:
        phase, is_sampled, starts = self._phase(done), not is_certain(self.world), len(self.world.starts)
        wanted = _TRIALS[0] * (_TRIALS[1] / _TRIALS[0]) ** phase
        most = MAX_KEPT_STEPS // horizon
        trials = min(self.trials(max(int(min(wanted, most) / starts) * is_sampled, 1)), most)
        weight = max(trials / starts, 1.0)
        return Round(
            trials=trials,
            horizon=horizon,
            work=_ROUND_WORK,
            temperature=self.TEMPERATURE.at(phase, weight * self.parameters.temperature),
            parsimony=self.PARSIMONY.at(phase, weight * self.parameters.parsimony),
            caution=_CAUTION * phase * is_sampled,
            is_closed=phase > _CLOSING,
        )

    @property
    def exam(self) -> Round:
        starts, limit = len(self.world.starts), self.parameters.trial_limit
        repeats = 1 if is_certain(self.world) else max(min(MAX_TRIALS, _EXAM_WORK // limit) // starts, 1)
        return Round(min(repeats * starts, MAX_TRIALS), limit)

    def is_exam_due(self, done: int) -> bool:
        return is_certain(self.world) or (done + 1) % _EXAM_INTERVAL == 0 or self._phase(done) == 1
