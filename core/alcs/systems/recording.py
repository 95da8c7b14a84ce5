"""Takes frames of a learner, at moments that depend only on the run and never on the clock."""

import gc
import math
import time
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum

from alcs.errors import InputError
from alcs.explain.arrows import moves_of
from alcs.explain.behaviour import Behaviour
from alcs.explain.rule_history import RuleKeys, rule_rows
from alcs.knowledge.frames import Frame
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import NEGLIGIBLE
from alcs.knowledge.stages import Stage, TrainingStage
from alcs.systems.declaration import declaration_of
from alcs.systems.phases import phases_of
from alcs.systems.registry import system_named
from alcs.world.sensing import sensable_count

MOST_FRAMES, FEWEST_FRAMES = 60, 12  # in a stage, besides its first moment and the ends of its phases
_FEW_STATES = 1_000  # with more, the frames are thinned in proportion
_FEW_PERCEPTIONS = 2_000  # that noise can show. With more, there are half as many frames
_FEW_RULES = 1_500  # a frame notes more only on request, since that takes a third of its time
_EFFORT = 0.1  # under noise, as a share of the work that the agent's own score may take
# Seconds, guessed. The first frame loads a library, which a search needs in any case, so its time is no guide.
_FIRST_COST, _SEARCH_COST, _LEAST_COST = 0.2, 0.02, 0.001


class Frames(Enum):
    """Which of them training takes, as the share of its time that they may add. A short run can afford none."""

    NONE = 0.0
    SPARE = 0.05
    AMPLE = 0.25  # where the timeline is sure to be wanted
    ALL = math.inf


def moments(stage: TrainingStage, is_first: bool) -> list[int]:
    """Where a stage has its frames, counted from its own beginning. They lie closer there, where more is learnt."""
    world = stage.task.world
    most = MOST_FRAMES // (2 if world.has_noisy_perceptions and sensable_count(world) > _FEW_PERCEPTIONS else 1)
    count = min(max(most * _FEW_STATES // len(world.reachable), FEWEST_FRAMES), most)
    spread = {int(float(f"{stage.total * (index / count) ** 2:.2g}")) for index in range(1, count)}
    ends = {phase.end for phase in phases_of([replace(stage, done=stage.total)])}
    return sorted(at for at in {0, *spread, *ends, stage.done} if (at or is_first) and at <= stage.done)


def needs_own_code(stages: Iterable[Stage]) -> bool:
    """Whether only someone who has a user's own system can repeat them, so that their frames must be kept."""
    return any(isinstance(stage, TrainingStage) and declaration_of(stage.system) for stage in stages)


class Recorder:
    """For one stage, of which `plan` is the whole. `place` is its index, and `earlier` what came before it."""

    def __init__(
        self, plan: TrainingStage, place: int, earlier: tuple[int, int], is_first: bool, which: Frames
    ) -> None:
        self._task, self._place, (self._at, self._steps), self._which = plan.task, place, earlier, which
        self._moments = [] if which is Frames.NONE else moments(plan, is_first)
        self._keys = RuleKeys(plan.task.domain)
        self._last: tuple[Knowledge, Frame] | None = None
        self._spent, self._cost = 0.0, 0.0
        self._first_cost = _FIRST_COST if system_named(plan.system).learns_values else _SEARCH_COST
        self.frames: list[Frame] = []
        self.notes_all_rules = False
        self.ignores_cost = which is Frames.ALL

    def stop(self) -> None:
        self._moments = []

    @property
    def is_taking(self) -> bool:
        return bool(self._moments)

    def _can_afford(self, done: int, seconds: float) -> bool:
        """This frame and, by the pace so far, all later ones. A frame that is lacking must be trained for again."""
        if self.ignores_cost:
            return True
        allowed, later = float(self._which.value) * seconds, len(self._moments) - bisect_right(self._moments, done)
        in_the_end = allowed * self._moments[-1] / max(done, 1)
        return (
            self._spent + (self._cost or self._first_cost) <= allowed and self._spent + later * self._cost <= in_the_end
        )

    def next_stop(self, done: int, seconds: float) -> int | None:
        """Where training should pause for a frame, having taken so long."""
        index = bisect_right(self._moments, done)
        return self._moments[index] if index < len(self._moments) and self._can_afford(done, seconds) else None

    def is_due(self, done: int, seconds: float) -> bool:
        is_new = not self.frames or self.frames[-1].at < self._at + done
        return is_new and done in self._moments and self._can_afford(done, seconds)

    def take(self, knowledge: Callable[[], Knowledge], done: int, steps: int) -> None:
        began, is_warm, collects = time.thread_time(), self._last is not None, gc.isenabled()
        gc.disable()  # thousands of new rules would set it off again and again, for a fifth of the time
        try:
            self.frames.append(self.frame(knowledge(), done, steps))
        except InputError:  # a policy that is too large to evaluate must not end its training
            if self._which is Frames.ALL:
                raise
            self.stop()
        finally:
            if collects:
                gc.enable()
        cost = time.thread_time() - began
        self._spent += cost if is_warm else min(cost, self._first_cost)
        self._cost = max(cost * is_warm, _LEAST_COST)

    def frame(self, knowledge: Knowledge, done: int, steps: int) -> Frame:
        at, steps = self._at + done, self._steps + steps
        if self._last and self._last[0] == knowledge:
            return self._last[1]._replace(at=at, environment_steps=steps)
        behaviour = Behaviour(knowledge, self._task.world, effort=_EFFORT)
        score = behaviour.score()
        # A sample has too few trials from each start to tell.
        success = behaviour.scores().success[: len(behaviour.starts)].min() if behaviour.is_exact else score.success
        memories = {memory for memory, _ in behaviour.internal_states if not knowledge.has_stopped(memory)}
        has_rules = self.notes_all_rules or len(knowledge.rules) <= _FEW_RULES
        frame = Frame(
            at=at,
            stage=self._place,
            environment_steps=steps,
            score=score,
            feeds_every_start=bool(success >= 1 - NEGLIGIBLE * behaviour.is_exact and not behaviour.looping),
            population=len(knowledge.rules),
            nodes=len(memories) if knowledge.fixed_states else 0,
            aliases=knowledge.suspected_aliases,
            moves=moves_of(self._task, behaviour),
            rules=rule_rows(behaviour, self._keys) if has_rules else None,
        )
        self._last = knowledge, frame
        return frame
