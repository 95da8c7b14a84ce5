"""Drives any learner, and turns it into snapshots."""

import hashlib
import io
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import asdict, replace
from functools import cached_property
from itertools import takewhile
from pkgutil import resolve_name

import numpy as np

from alcs.errors import InputError
from alcs.explain.measures import left_out_words
from alcs.knowledge.digest import agent_digest
from alcs.knowledge.frames import Frame
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Checkpoint, Curve, Progress, Run
from alcs.knowledge.stages import EditStage, Stage, TrainingStage
from alcs.release import RELEASE
from alcs.systems.advice import Advice, advise_on
from alcs.systems.fitting import Change, Fitted
from alcs.systems.learner import Learner
from alcs.systems.losses import Loss, changes, numbered, switched_off
from alcs.systems.recording import Frames, Recorder, needs_own_code
from alcs.systems.registry import absence, has_changed, installed
from alcs.systems.resuming import (
    NO_CHECKPOINT,
    UselessCheckpointError,
    check_adopts,
    checkpoint_obstacle,
    further_settings,
    further_system,
)
from alcs.systems.state_names import dropped_names, lasting_names
from alcs.systems.time_left import Pace, time_left_words
from alcs.task.task import Task

CHECKPOINT_VERSION = 1
MAX_SEED = 2**63 - 1
COMPILING = "Compiling the learner. This happens once and takes about ten seconds."
_LONG_REPEAT = 2.0  # seconds


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise InputError(f"The seed must be a whole number from 0 to {MAX_SEED}, not {seed}.")


class Training:
    """A run in the making: call `advance` until `progress.finished`, and take a `snapshot` at any time.

    `notify` gets the sentences that the user should see, such as `COMPILING`. `frames` makes no difference to what
    is learnt.
    """

    def __init__(
        self,
        system: str,
        task: Task,
        *,
        seed: int = 0,
        settings: Mapping[str, object] | None = None,
        preset: str | None = None,
        notify: Callable[[str], None] = lambda _: None,
        frames: Frames = Frames.SPARE,
    ) -> None:
        check_seed(seed)
        self.system, self.task, self.seed = installed(system), task, seed
        asked = self.system.configure(settings or {}, preset)
        self.parameters, self._auto = asked.sized_for(task.world), asked.auto
        self.title = self.system.title_for(asdict(self.parameters))
        self._past: tuple[Stage, ...] = ()
        self._from_checkpoint = False
        self._seconds = 0.0
        self._name = self._note = ""
        self._notify = notify
        self._named: Knowledge | None = None  # what it began from
        self._earlier, self._earlier_curves = 0, dict[str, Curve]()
        self._beginning: Run | None = None
        self._which_frames, self._earlier_frames = frames if self.system.learns else Frames.NONE, tuple[Frame, ...]()
        self._own_seconds = 0.0

        with self._announcing():
            self._learner: Learner = resolve_name(self.system.learner)(task.world, self.parameters, seed)

    def _announcing(self) -> AbstractContextManager[object]:
        if not self.system.is_compiled:
            return nullcontext()
        from alcs.systems.compiled import announcing  # late, so that bad input is refused before Numba loads

        return announcing(lambda: self._notify(COMPILING))

    @classmethod
    def resume(
        cls,
        run: Run,
        *,
        system: str | None = None,
        more: int | None = None,
        task: Task | None = None,
        settings: Mapping[str, object] | None = None,
        preset: str | None = None,
        notify: Callable[[str], None] = lambda _: None,
        frames: Frames = Frames.SPARE,
    ) -> "Training":
        """Finish a stopped run or, with `more`, go through the protocol again with that much more learning.

        With other parameters and no `more`, it learns for as long as it had left. The parameters that followed the
        old task follow the new one. Another system than the run's own learns for as long as it usually does.
        """
        chosen, task = further_system(run, system), task or run.task
        asked = {**chosen.preset(preset), **chosen.parameters.read(settings or {})}
        settings, only_finishes = further_settings(run, chosen, task, more, settings or {}, preset)
        self = cls(chosen.name, task, seed=run.seed, settings=settings, notify=notify, frames=frames)
        closing = chosen.parameters.CLOSING
        if not only_finishes and closing not in asked and (count := settings.get(closing)):
            notify(f"The run keeps {closing}={count}, so that phase follows too. Set it to 0 to leave it out.")
        self._go_on_from(run, system is None, only_finishes)
        return self

    @classmethod
    def repeat(cls, stage: TrainingStage, earlier: Run | None, frames: Frames, with_rules: bool) -> "Training":
        """The stage once more, from nothing or from the agent that it went on from."""
        self = cls(stage.system, stage.task, seed=stage.seed, settings=stage.parameters, frames=frames)
        self._auto = stage.auto
        if earlier:
            self._go_on_from(earlier if stage.from_checkpoint else replace(earlier, checkpoint=None), False, False)
        self._recorder.notes_all_rules = with_rules
        return self

    def _go_on_from(self, run: Run, is_usual_system: bool, only_finishes: bool) -> None:
        chosen, task, notify = self.system, self.task, self._notify
        knowledge = run.knowledge.within(task.domain)
        self._take_past(run)
        change = self._change_from(run)
        fitted = chosen.fit(replace(knowledge, off=()), change, task.world)
        self._named = knowledge if self._renumbers_states else fitted.knowledge
        if chosen.name != run.system:
            why = "No system that learns made this agent, so the usual one for its kind" if is_usual_system else ""
            notify(f"{why}, {self.title}, trains it on." if why else f"{self.title} trains the agent on.")
            losses = self._adopt(run, knowledge, fitted)
        elif cause := self._obstacle(run) or fitted.cause or self._restore(run, only_finishes):
            check_adopts(run, chosen, cause)
            notify(f"{cause}, so training starts its protocol again from what was learnt so far.")
            losses = self._adopt(run, knowledge, fitted)
        else:
            losses = list(fitted.notes)
        for note in *losses, *switched_off(run.knowledge):
            notify(note)
        self._past = tuple(self._completed(stage, change) for stage in self._past)
        self._keep_beginning(run)
        for curve in run.curves:
            count = sum(x <= self._earlier for x in curve.x) if self._earlier else 0
            self._earlier_curves[curve.name] = Curve(curve.name, curve.x[:count], curve.y[:count])

    def _take_past(self, run: Run) -> None:
        """Curves that were counted in another unit are left behind."""
        self._seconds, self._name, self._note = run.seconds, run.name, run.note
        self._earlier = (run.progress.earlier + run.progress.done) * (run.progress.unit == self.progress.unit)
        is_hand_written = run.system is None and not run.stages and run.knowledge.rules
        self._past = (EditStage(agent_digest(run)),) if is_hand_written else run.stages

    def _keep_beginning(self, run: Run) -> None:
        """Where no training can make this agent again, the timeline needs the agent itself."""
        goes_on = len(self._past) < len(run.stages)
        last = run.trainings[-1] if run.repeatable and not run.is_altered else None
        is_gone = last and not self._from_checkpoint and (absence(last.system) or has_changed(last.system))
        if goes_on or (last and last.release == RELEASE and not is_gone):
            self._beginning, self._earlier_frames = run.beginning, run.frames
        else:
            checkpoint = run.checkpoint if self._from_checkpoint else None
            self._beginning = replace(run, stages=self._past, checkpoint=checkpoint, beginning=None, frames=())

    def _change_from(self, run: Run) -> Change:
        new = asdict(self.parameters)
        if run.system != self.system.name:  # of the old parameters, only those count that this system lacks
            return Change({name: value for name, value in run.parameters.items() if name not in new}, new, True)
        trained = run.trainings[-1].parameters if run.trainings else run.parameters
        since = takewhile(lambda stage: not isinstance(stage, TrainingStage), reversed(run.stages))
        is_edited = any(isinstance(stage, EditStage) for stage in since)
        if self.system.is_compiled:  # a user's own system may since have lost a parameter, or narrowed one
            trained = asdict(self.system.configure(trained).sized_for(run.world))
        return Change(trained, new, is_edited)

    def _adopt(self, run: Run, passed: Knowledge, fitted: Fitted) -> list[str]:
        """Returns the notices of all that is lost on the way from the run's knowledge to the learner's."""
        notes: list[str] = []
        numbers = {rule.number for rule in passed.rules}
        if lost := [rule for rule in run.knowledge.rules if rule.number not in numbers]:
            words = left_out_words(len(lost), run.knowledge, self.task).removesuffix(".")
            notes.append(Loss(f"{words}: {numbered(passed, lost)}."))
        notes += (*fitted.notes, *fitted.without_checkpoint)
        notes += self._learner.adopt(fitted.knowledge) or ()
        if fitted.keeps_rules:
            notes += changes(fitted.knowledge, self._learner.knowledge(), self.task.world, fitted.reasons)
        return notes

    @property
    def _renumbers_states(self) -> bool:
        """As a search for a whole policy does. A register's values stay what they are."""
        return not self.system.learns_values

    def _knowledge(self) -> Knowledge:
        """The learner's, with the names that the user gave to states which are still there."""
        knowledge, named = self._learner.knowledge(), self._named
        if not (named and named.names):
            return knowledge
        names, reason = knowledge.names, "the system names its states itself"
        if not names:
            names = lasting_names(named, knowledge, self.task.world) if self._renumbers_states else named.names
            reason = "the agent now has no state with the same cells and moves"
        for loss in dropped_names(named.names, names, reason):
            self._notify(loss)
        self._named = replace(named, names=tuple(each for each in named.names if each[1] in dict(names).values()))
        return replace(knowledge, names=names)

    def _obstacle(self, run: Run) -> str:
        """Why the run's checkpoint cannot serve, whatever the parameters."""
        if cause := checkpoint_obstacle(run, self.task):
            return cause
        return "" if run.checkpoint and run.checkpoint == self._checkpoint(run, run.checkpoint.data) else NO_CHECKPOINT

    def _restore(self, run: Run, only_finishes: bool) -> str:
        """Returns why the checkpoint proved useless, if it did."""
        assert run.checkpoint and run.system
        if not self.system.is_compiled and run.seconds > _LONG_REPEAT:
            self._notify(f"Making the trials so far again, to go on from them. They took {run.seconds:,.0f} s.")
        try:
            self._learner.restore(dict(np.load(io.BytesIO(run.checkpoint.data))))
        except UselessCheckpointError as error:
            return f"Its code has changed. {error}" if has_changed(run.system) else str(error)
        if only_finishes:  # the last stage goes on
            self._earlier, self._past = run.progress.earlier, run.stages[:-1]
            self._from_checkpoint = any(stage.from_checkpoint for stage in run.trainings[-1:])
        else:
            self._from_checkpoint = True
            self._learner.restart()
        return ""

    def _completed(self, stage: Stage, change: Change) -> Stage:
        """A stage from before a parameter existed ran with its default. It records that once the value changes."""
        if not isinstance(stage, TrainingStage) or stage.system != self.system.name:
            return stage
        lacking = (name for name in change.new if change.alters(name) and name not in stage.parameters)
        usual = {each.name: each.usual_default for each in self.system.parameters.described()}
        implied = {name: value for name in lacking if (value := usual[name]) is not None}
        return replace(stage, parameters={**stage.parameters, **implied})

    @property
    def progress(self) -> Progress:
        return self._learner.progress._replace(earlier=self._earlier)

    def advice(self) -> Advice | None:
        """For a maze, which this may have to analyse."""
        return advise_on(self.system, asdict(self.parameters), self.task.world)

    @cached_property
    def pace(self) -> Pace:
        """Only `advance` is timed, so neither compiling nor a pause counts."""
        return Pace(self.progress.done, self.progress.total)

    @property
    def status(self) -> str:
        """For instance "BEACS on Maze7: trial 1,200 of 6,500, about 2 min left"."""
        done, total, unit, _ = self.progress
        left = f", {time_left_words(seconds)}" if (seconds := self.pace.long_wait) else ""
        return f"{self.title} on {self.task.name}: {unit} {done:,} of {total:,}{left}"

    def advance(self, until: int | None = None) -> None:
        """Train for a moment, and at most until `progress.done` is `until`."""
        done, total, *_ = self.progress
        self._record()
        began = time.thread_time()
        self.pace.start()
        if done < (until := total if until is None else min(until, total)):
            self._learner.advance(min(until, self._recorder.next_stop(done, self._own_seconds) or until))
        self._seconds += (seconds := time.thread_time() - began)
        self._own_seconds += seconds
        self._record()
        self.pace.reach(self.progress.done)

    @cached_property
    def _recorder(self) -> Recorder:
        plan = replace(self._stage({}), done=self.progress.total)
        steps = sum(stage.environment_steps for stage in self._past if isinstance(stage, TrainingStage))
        repeated = self._past[len(self._beginning.stages) if self._beginning else 0 :]
        earlier = sum(stage.done for stage in self._past), steps
        recorder = Recorder(plan, len(self._past), earlier, not repeated, self._which_frames)
        recorder.ignores_cost |= needs_own_code((*repeated, plan))
        return recorder

    def _record(self) -> None:
        if self._recorder.is_due(done := self.progress.done, self._own_seconds):
            self._recorder.take(self._learner.knowledge, done, self._learner.environment_steps)

    def take_no_more_frames(self) -> None:
        self._recorder.stop()

    def frame(self) -> Frame:
        """Of this moment."""
        return self._recorder.frame(self._learner.knowledge(), self.progress.done, self._learner.environment_steps)

    def frames(self) -> tuple[Frame, ...]:
        """Those taken so far. If there are any, this moment has one too, so that no one need train again for it."""
        self._record()
        frames = {frame.at: frame for frame in (*self._earlier_frames, *self._recorder.frames)}
        if self._recorder.frames and self._recorder.is_taking:
            with suppress(InputError):  # too large to evaluate
                frames.setdefault((now := self.frame()).at, now)
        return tuple(frames.values())

    def finish(self, report: Callable[[Progress], None] = lambda _: None, *, checkpoint: bool = True) -> Run:
        while not self.progress.finished:
            self.advance()
            report(self.progress)
        return self.snapshot(checkpoint=checkpoint)

    def curves(self) -> tuple[Curve, ...]:
        joined = []
        for name, x, y in self._learner.curves():
            before = self._earlier_curves.get(name, Curve(name, (), ()))
            joined.append(Curve(name, (*before.x, *(int(at) + self._earlier for at in x)), (*before.y, *map(float, y))))
        return tuple(joined)

    def stages(self, measures: Mapping[str, float]) -> tuple[Stage, ...]:
        """The run's past, and then this training as far as it has come."""
        return (*self._past, self._stage(measures))

    def _stage(self, measures: Mapping[str, float]) -> TrainingStage:
        done, total, unit, _ = self.progress
        return TrainingStage(
            system=self.system.name,
            task=self.task,
            seed=self.seed,
            done=done,
            total=total,
            environment_steps=self._learner.environment_steps,
            unit=unit,
            release=RELEASE,
            from_checkpoint=self._from_checkpoint,
            parameters=asdict(self.parameters),
            auto=self._auto,
            measures={name: float(value) for name, value in measures.items()},
            title=self.title,
        )

    def snapshot(self, *, checkpoint: bool = True) -> Run:
        run = Run(
            system=self.system.name,
            task=self.task,
            knowledge=self._knowledge(),
            seed=self.seed,
            parameters=asdict(self.parameters),
            progress=self.progress,
            curves=self.curves(),
            seconds=self._seconds,
            name=self._name,
            note=self._note,
            stages=self.stages({**self._learner.measures(), "trial_limit": self.parameters.limit_in(self.task.world)}),
            beginning=self._beginning,
            frames=self.frames(),
        )
        if not (checkpoint and self.system.learns):
            return run
        packed = io.BytesIO()
        np.savez_compressed(packed, **self._learner.state())  # type: ignore[arg-type]
        return replace(run, checkpoint=self._checkpoint(run, packed.getvalue()))

    def _checkpoint(self, run: Run, data: bytes) -> Checkpoint:
        """Kernels check no bounds, so they only get back data that they wrote themselves, for this very snapshot."""
        sources = ""
        if self.system.is_compiled:
            from alcs.systems.compiled import sources_digest

            sources = sources_digest(type(self._learner).__module__)
        facts = agent_digest(run), sorted(run.parameters.items())
        seal = hashlib.sha256(f"{RELEASE}{sources}{facts}".encode() + data)
        return Checkpoint(CHECKPOINT_VERSION, seal.hexdigest(), data)
