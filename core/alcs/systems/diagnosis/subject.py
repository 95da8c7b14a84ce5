"""The run that is being diagnosed, with the facts that several checks share."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from alcs.errors import InputError
from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.losses import Losses, counts_reward
from alcs.explain.measures import TRAINED
from alcs.explain.selection import is_minimal_set
from alcs.explain.traps import Trap, traps
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score, mishap
from alcs.knowledge.stages import Stage, TrainingStage, Value
from alcs.systems.assumptions import Assumption
from alcs.systems.diagnosis.finding import Cause, Finding, Remedy
from alcs.systems.learner import Memory
from alcs.systems.parameters import spell
from alcs.systems.phases import phases_of
from alcs.systems.registry import DEFAULT_SYSTEM, system_named
from alcs.wording import counted, listing

MOST = 0.5  # of the lost steps, which a cause must account for

Counsel = tuple[str, Remedy]  # advice in words, and the training that tries it


class Trouble(NamedTuple):
    """Where an agent does badly, for a cause that has no states of its own."""

    states: list[int]  # of the world, the worst first
    words: str  # a sentence


def learnt_by_trials(run: Run) -> bool:
    """If not, a search found it, which judges each agent as it acts when frozen and keeps the best."""
    return system_named(run.trainings[-1].system).learns_values if run.trainings else run.knowledge.LEARNS_IN_TRIALS


def is_measured_without_exploring(run: Run) -> bool:
    """Whether its training ended with a test. If not, its measures may owe as much to random moves as to learning."""
    phases = phases_of(run.trainings[-1:])
    return run.progress.finished and bool(phases) and phases[-1].name == "test"


class Subject:
    def __init__(self, run: Run, behaviour: Behaviour) -> None:
        self.run, self.behaviour, self.knowledge, self.world = run, behaviour, run.knowledge, run.world
        self.best, self.score = attainable(run.world), behaviour.score()
        self.stage = run.trainings[-1] if run.trainings else None
        system = system_named(self.stage.system) if self.stage else None
        self.system = system if system and system.parameters.LENGTH else None  # one that learnt it
        # Those of its training. Any that were changed in its file apply only to further training.
        self.parameters: Mapping[str, Value] = self.stage.parameters if self.stage else {}
        self.terms, self.place = self.world.domain.terms, self.world.domain.terms.state
        self.lost = "reward" if counts_reward(self.world) else "steps"
        self.loses_most = f"loses most of its {self.lost}"  # what follows "it"

    @cached_property
    def losses(self) -> Losses:
        return Losses(self.behaviour, self.best)

    @cached_property
    def steady(self) -> Behaviour:
        return self.behaviour.steady

    @property
    def is_as_trained(self) -> bool:
        """Whether it acts as training left it, which a minimal set does unless a sensor is wrong."""
        return bool(self.stage) and not self.changes_since_training

    @cached_property
    def changes_since_training(self) -> list[Stage]:
        """Those that can change what the agent does, which a minimal set can only under sensor noise."""
        since = takewhile(lambda stage: not isinstance(stage, TrainingStage), reversed(self.run.stages))
        return [stage for stage in since if self.world.sensor_noise or not is_minimal_set(stage)][::-1]

    @cached_property
    def traps(self) -> list[Trap]:
        return traps(self.steady)

    @cached_property
    def memory(self) -> Memory:
        """What its system offers or, if none made it, whether it has any."""
        if self.system:
            return self.system.memory_with(self.parameters)
        has_sequences = any(len(rule.actions) > 1 for rule in self.knowledge.rules)
        return Memory.STATES if self.knowledge.remembers else Memory.SEQUENCES if has_sequences else Memory.NONE

    @cached_property
    def broken_assumptions(self) -> list[Assumption]:
        return [each for each in (self.system.assumes if self.system else ()) if not each.holds_in(self.world)]

    @cached_property
    def usual(self) -> Mapping[str, Value]:
        """Its system's default parameters in this task."""
        try:
            return asdict(self.system.configure({}).sized_for(self.world)) if self.system else {}
        except InputError:  # it has room only with the run's own
            return self.parameters

    @property
    def changed_settings(self) -> dict[str, Value]:
        """Those that are not the defaults, but for the length, which may be that of a continuation."""
        assert self.system
        assert self.stage
        own = ((name, value) for name, value in self.stage.settings.items() if name != self.system.parameters.LENGTH)
        return {name: value for name, value in own if value != self.usual.get(name)}

    @cached_property
    def trainings_here(self) -> list[TrainingStage]:
        """Other noise does not make another maze."""
        return [stage for stage in self.run.trainings if stage.task.base.layout == self.run.task.base.layout]

    def learning_in(self, stage: TrainingStage) -> int:
        """Without the trials that only settle and test."""
        assert self.system
        return min(stage.done, int(stage.parameters.get(self.system.parameters.LENGTH, stage.done)))

    @property
    def learnt(self) -> int:
        return sum(map(self.learning_in, self.trainings_here))

    @property
    def usual_length(self) -> int:
        assert self.system
        return int(self.usual[self.system.parameters.LENGTH])

    @cached_property
    def trained(self) -> Score | None:
        """How the last training ended, if that was in this very task."""
        is_here = self.stage and self.stage.task.facts == self.run.task.facts
        return TRAINED.score(self.stage.measures, self.world) if self.stage and is_here else None

    def last_quarters(self, name: str) -> tuple[list[float], list[float]]:
        """A curve's values in the third and fourth quarters of the last stage's learning, if that was in this maze."""
        length = self.learning_in(self.stage) if self.stage and self.stage in self.trainings_here else 0
        curves, earlier = (each for each in self.run.curves if each.name == name), self.run.progress.earlier
        points = [(4 * (x - earlier), y) for each in curves for x, y in zip(each.x, each.y, strict=True)]
        third, fourth = ([y for x, y in points if n * length < x <= (n + 1) * length] for n in (2, 3))
        return third, fourth

    def names(self, states: Iterable[int], most: int = 3) -> str:
        return self.world.domain.states_words([self.world.states[state] for state in states], most)

    @cached_property
    def stuck(self) -> list[int]:
        """The world states of its traps, the worst trap first. Under chance, only if they account for its losses."""
        stuck = list(dict.fromkeys(state for trap in self.traps for state in trap.world_states(self.steady)))
        return stuck if self.world.is_deterministic or self.losses.near(stuck) >= MOST else []

    @property
    def mishap(self) -> str:
        return mishap(self.world.slip, self.world.sensor_noise)

    @cached_property
    def trouble(self) -> Trouble:
        if self.stuck:
            until = f" until {self.mishap} frees it" * bool(self.mishap)
            return Trouble(self.stuck, f"It gets stuck in {self.names(self.stuck)}{until}.")
        by_moves = len(self.world.starts) == 1 or self.world.is_judged_by_return
        if by_moves and (states := self.losses.places()):
            return Trouble(states, f"It loses the most {self.lost} by its moves in {self.names(states)}.")
        if counts_reward(self.world):
            return Trouble([], "")
        true = self.behaviour.with_true_sensors
        starts, score = self.best.losing_starts(true.steps()), true.score()
        falls = dict(zip(self.world.starts.tolist(), true.falls().tolist(), strict=False))
        if score.falls >= MOST * (1 - score.success) and (falling := [each for each in starts if falls[each]]):
            return Trouble(falling, f"From {self.names(falling)} it can {self.terms.fall}.")
        words = (
            f"It loses the most steps from {self.names(starts)}." if starts else "It loses a little from many starts."
        )
        return Trouble(starts, words)

    def finding(self, cause: Cause, title: str, evidence: str, states: Iterable[int], counsel: Counsel) -> Finding:
        is_aside = self.world.sensor_noise and cause not in (Cause.SENSOR_NOISE, Cause.BETTER_EARLIER)
        evidence = evidence.strip() + " Where it goes wrong was worked out for true sensors." * bool(is_aside)
        return Finding(cause, title, evidence, self.world.places_of(states), *counsel)

    def go_on(self, why: str = "", **settings: Value) -> Counsel:
        """For as long as its system learns by default."""
        more = counted(self.usual_length, f"more {self.run.progress.unit}")
        advice = f"Let it learn for {more}{' with ' * bool(settings)}{_settings_words(settings)}{why}."
        return advice, Remedy("Train on", more=self.usual_length, settings=settings)

    def try_another(self, why: str) -> Counsel:
        """Where nothing points to a remedy. The default system is known to be the best bet only in mazes."""
        is_default = self.run.system == DEFAULT_SYSTEM and self.system and not self.changed_settings
        if is_default or (self.system and not self.terms.is_maze and not self.broken_assumptions):
            return self.go_on(", which may find a better agent")
        return self.use_default(why if self.terms.is_maze else " to compare it with")

    def start_again(self, **settings: Value) -> Counsel:
        assert self.system
        advice = f"Train {self.system.published_title} again with {_settings_words(settings)}."
        return advice, Remedy("Train again", self.system.name, settings=self.changed_settings | settings)

    def use_default(self, why: str = ", which adds memory wherever that helps") -> Counsel:
        default = system_named(DEFAULT_SYSTEM)
        which = " with its default parameters" if self.system is default else why
        return f"Train {default.title}{which}.", Remedy(f"Train {default.title}", default.name)


def _settings_words(settings: Mapping[str, Value]) -> str:
    return listing(f"{name}={spell(value)}" for name, value in settings.items())
