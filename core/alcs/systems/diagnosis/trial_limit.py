"""The cause that training's trials ended before they could reach food."""

from collections.abc import Iterator

import numpy as np

from alcs.explain.behaviour import Behaviour
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.look_alikes import LookAlikes
from alcs.systems.diagnosis.subject import MOST, Subject, learnt_by_trials
from alcs.wording import counted, percent
from alcs.world.world import FAILURE

_MANY_CUT, _ALL_CUT = 0.6, 0.97  # of the limit: how long trials last on average if so many are cut
_FEW_ARRIVALS, _ENOUGH_ARRIVALS = 10, 100  # of a random walk, in as many trials as the agent learns from
_LONGEST_WALK, _WALK_WORK = 4000, 20_000_000  # steps, and states × steps


class TrialLimit:
    def __init__(self, subject: Subject, look_alikes: LookAlikes) -> None:
        assert subject.system
        self._subject, self._look_alikes, self._name = subject, look_alikes, subject.system.parameters.LIMIT
        self._usual = int(subject.usual[self._name])
        self._limit = int(subject.parameters.get(self._name, self._usual))
        self._cut = f"Training cut each trial after {counted(self._limit, 'step')} ({self._name})"
        self._goal = subject.terms.goal
        self._title = f"Its trials were cut before they could reach {self._goal}"
        self._length = float(np.mean(subject.last_quarters("steps")[1] or [0]))  # of a trial, late in its learning

    def findings(self) -> Iterator[Finding]:
        subject = self._subject
        if subject.stage in subject.trainings_here and (found := self._lowered() or self._too_far_to_find()):
            yield found

    def _lowered(self) -> Finding | None:
        subject, world, limit = self._subject, self._subject.world, self._limit
        if limit >= self._usual:
            return None
        counsel, many_were_cut = subject.go_on("", **{self._name: self._usual}), self._length >= _MANY_CUT * limit
        extra, is_far = (
            np.maximum(subject.behaviour.with_true_sensors.steps() - subject.best.steps, 0),
            world.distance[world.starts] > limit,
        )
        if is_far.any() and (many_were_cut or extra[is_far].sum() >= MOST * extra.sum()):
            far = world.starts[is_far][np.argsort(-extra[is_far], kind="stable")].tolist()
            whose = "its start" if len(extra) == 1 else f"{len(far):,} of the {len(extra):,} starts"
            evidence = f"{self._cut}, but {self._goal} is further than that from {whose}: {subject.names(far)}."
            return subject.finding(Cause.CUT_TRIALS, self._title, evidence, far, counsel)
        is_length_known = not (
            world.is_judged_by_return and (world.ends == FAILURE).any()
        )  # a fall counts as the limit
        if many_were_cut and is_length_known and 2 * limit <= self._usual and not self._look_alikes.take_the_steps:
            evidence = (
                f"{self._cut}, where the default is {self._usual:,}. That leaves no room to explore: late in its "
                f"learning a trial still lasted {self._length:.1f} steps on average. {subject.trouble.words}"
            )
            return subject.finding(Cause.CUT_TRIALS, self._title, evidence, subject.trouble.states, counsel)
        return None

    def _too_far_to_find(self) -> Finding | None:
        """It was hardly ever fed, and until it has been a learner can only wander, unless other steps pay or cost."""
        subject, world, limit = self._subject, self._subject.world, self._limit
        longest = min(_LONGEST_WALK, _WALK_WORK // len(world.reachable))
        went_unfed = self._length >= _ALL_CUT * limit and subject.score.success < MOST
        wanders = learnt_by_trials(subject.run) and not subject.parameters.get("active_exploration")
        if not wanders or not went_unfed or limit > longest or world.prize is None:
            return None
        wanderer = Behaviour(subject.knowledge.keeping(()), world.with_true_sensors)
        trials = max(subject.learnt, subject.usual_length)
        wandering, starts = wanderer.score(limit), world.starts.tolist()
        if (arrivals := trials * wandering.success) >= _FEW_ARRIVALS:
            return None
        terms = subject.terms
        count = f"about {arrivals:.0f}" if arrivals >= 0.5 else "none"
        evidence = (
            f"Until it has been {'fed' if terms.is_maze else 'rewarded'} a learner can only wander, and a walk at "
            f"random reaches {self._goal} in {count} of {counted(trials, 'trial')}."
        )
        counsel = subject.use_default(", which searches for the way")
        if wandering.falls >= MOST:
            title = (
                f"Its trials ended {f'in {terms.pit}s' if terms.pit else 'badly'} before they could reach {self._goal}"
            )
            evidence += f" It {terms.falls} in {percent(wandering.falls)} of them, so longer trials would not help."
            return subject.finding(Cause.CUT_TRIALS, title, evidence, starts, counsel)
        if not self._look_alikes.can_mislead:
            longer = (limit * 2**doublings for doublings in range(1, (longest // limit).bit_length()))
            if enough := next((n for n in longer if trials * wanderer.score(n).success >= _ENOUGH_ARRIVALS), None):
                counsel = subject.go_on("", **{self._name: enough})
        return subject.finding(Cause.CUT_TRIALS, self._title, f"{self._cut}. {evidence}", starts, counsel)
