"""The Python face of the kernels, and each system as a choice of mechanisms."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.model import true_moves
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect, Fallback
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Curve, Progress
from alcs.systems.anticipatory import acs, trial
from alcs.systems.anticipatory.layout import AGENT, CENSUS, Log, Mechanisms
from alcs.systems.anticipatory.packing import Packing
from alcs.systems.anticipatory.parameters import (
    Acs2Parameters,
    AcsParameters,
    BacsParameters,
    BeacsParameters,
    PepacsParameters,
)
from alcs.systems.anticipatory.patterns import pack
from alcs.systems.anticipatory.snapshots import contents_of, pai_states_of, rules_of, time_of
from alcs.systems.anticipatory.storage import MAX_EFFECTS, MAX_SLOTS, Contents, Storage
from alcs.systems.chance import seeded
from alcs.systems.learner import State
from alcs.systems.stepping import Environment
from alcs.world.domain import NOTHING
from alcs.world.world import World

WORK = 16_000_000  # in one call of `advance`, in rules looked at: some tens of milliseconds
MOST_NOISY_EFFECTS = 32  # in one rule, where each misreading or fall of a coin is an outcome of its own
MOST_NOISY_SET = 200  # rules in an action set that still has children; under noise it can double at every step
_FIRST_REWARD = 0.5  # where payoffs range over 1,000
_CENSUSES = 100
_CURVE_POINTS = 260
_CLOCKS = ("random_state", "time", "trial", "censuses", "environment_steps")


class AnticipatoryLearner:
    HAS_CHANCES: ClassVar = False
    FALLBACK: ClassVar = Fallback.RANDOM
    _run_trials: Callable[..., None]

    def __init__(self, world: World, parameters: AcsParameters | Acs2Parameters, seed: int) -> None:
        parameters = parameters.sized_for(world)
        self._world, self._parameters = world, parameters
        self._mechanisms = self._mechanisms_of(parameters)
        self._agent = np.zeros(1, AGENT)[0]
        values: dict[str, Any] = {**asdict(parameters), "gamma": parameters.gamma}  # which AACS2 fixes at 1
        lowest, highest = world.payoff_range(values["gamma"])
        first_reward = _FIRST_REWARD * ((highest - lowest) / 1000 if world.is_judged_by_return else 1)
        settings = {
            **values,
            **self._mechanisms._asdict(),
            "falls_back_on_fittest": self.FALLBACK is Fallback.FITTEST,
            "lowest_payoff": 0.0 if parameters.by_reward else lowest,
            "first_reward": 0.0 if parameters.by_reward else first_reward,
            "max_effects": MOST_NOISY_EFFECTS if world.has_noisy_perceptions else MAX_EFFECTS,
            "max_set": MOST_NOISY_SET if world.has_noisy_perceptions else MAX_SLOTS,
            "random_state": seeded(seed),
        }
        for name in settings.keys() & set(AGENT.names or ()):
            self._agent[name] = settings[name]
        self._environment, self._packing = Environment.of(world), Packing(world)
        self._log = self._new_log()
        # Running no trial forms the match sets. An entry of its own for that would add a tenth to the compiling.
        run, agent, environment, log = self._run_trials, self._agent, self._environment, self._log
        self._storage = Storage(
            world,
            self._packing,
            self.HAS_CHANCES,
            bool(parameters.max_rules),
            lambda new: run(agent, new, environment, log, 0, 0),
        )

    @staticmethod
    def _mechanisms_of(parameters: Any) -> Mechanisms:
        return Mechanisms()

    def _new_log(self) -> Log:
        parameters = self._parameters
        learning = getattr(parameters, parameters.LENGTH)
        trials = learning + self._agent["bootstrap_trials"] + parameters.settle_trials + parameters.test_trials
        censuses = np.zeros(min(_CENSUSES, learning), CENSUS)
        censuses["trial"] = np.arange(1, len(censuses) + 1) * learning // len(censuses)
        numbers = {perception: number for number, perception in enumerate(self._world.perceptions)}
        rows = [(numbers[before], pack((action,)), after) for before, action, after in true_moves(self._world)]
        moves = np.array(rows, np.int64).reshape(-1, 3)
        moves[:, 2] = self._packing.pack(moves[:, 2])
        steps, paper_steps = np.zeros((2, trials), np.int32)
        return Log(steps, paper_steps, np.zeros(trials, np.bool_), censuses, moves)

    @property
    def progress(self) -> Progress:
        return Progress(int(self._agent["trial"]), len(self._log.steps))

    @property
    def environment_steps(self) -> int:
        return int(self._agent["environment_steps"])

    def advance(self, until: int) -> None:
        """Trials that overflow a table are void: they are run again from the same point, in wider tables."""
        self._forget_snapshot()
        clocks = self._clocks()
        try:
            while not self._run(until, WORK):
                self._set_clocks(clocks)
                self._storage.widen()
            self._storage.commit()
        except InputError:  # past a limit: what was learnt before this call can still be saved
            self._set_clocks(clocks)
            self._storage.load(self._storage.contents)
            raise

    def _run(self, until: int, work: int) -> bool:
        """Says whether the tables were large enough."""
        population = self._storage.population
        population.tally["work"] = 0
        self._run_trials(self._agent, population, self._environment, self._log, until, work)
        return not population.tally["overflow"]

    def _clocks(self) -> State:
        return {name: np.array(self._agent[name]) for name in _CLOCKS}

    def _set_clocks(self, state: State) -> None:
        for name in _CLOCKS:
            self._agent[name] = state[name]

    @cached_property
    def _uncompacted(self) -> AnticipatoryRules:
        """The paper measures these as exploration ends. Later trials change only their rewards, which do not count."""
        contents = self._storage.contents
        return AnticipatoryRules(
            self._world.domain,
            tuple(rules_of(contents, self._packing)),
            Fallback.BY_REWARD if self._parameters.by_reward else self.FALLBACK,
            theta_r=self._parameters.theta_r,
            pai_states=pai_states_of(contents, self._world, self._packing),
            time=int(self._agent["time"]),
        )

    def _forget_snapshot(self) -> None:
        vars(self).pop("_uncompacted", None)

    def knowledge(self) -> Knowledge:
        return self._in_play()

    def _in_play(self) -> AnticipatoryRules:
        return replace(self._uncompacted, rules=tuple(rule for rule in self._uncompacted.rules if rule.number))

    def _scored_trials(self) -> NDArray[np.intp]:
        """The trials so far whose steps are reported."""
        return np.arange(self.progress.done)

    def _latest(self, **logs: NDArray[Any]) -> dict[str, float]:
        """Each log's mean over the last trials."""
        trials = self._scored_trials()[-self._parameters.test_trials :]
        return {name: float(log[trials].mean()) for name, log in logs.items() if len(trials)}

    def measures(self) -> dict[str, float]:
        trials = self._latest(steps=self._log.steps, success=self._log.fed)
        return trials | self._measured().measures(self._world)

    def _measured(self) -> Knowledge:
        return self._uncompacted

    def curves(self) -> tuple[Curve, ...]:
        trials = self._scored_trials()
        width = -(-self.progress.total // _CURVE_POINTS)
        _, firsts, sizes = np.unique(trials // width, return_index=True, return_counts=True)
        means = np.add.reduceat(self._log.steps[trials], firsts, dtype=np.int64) / sizes
        censuses = self._log.censuses[: self._agent["censuses"]]
        taken = tuple(censuses["trial"].tolist())
        return (
            Curve("steps", tuple((trials[firsts + sizes - 1] + 1).tolist()), tuple(means.tolist())),
            *(Curve(name, taken, tuple(censuses[name].tolist())) for name in ("knowledge", "population", "reliable")),
        )

    def _logs(self) -> State:
        """Views of what has been logged so far."""
        done, log = self.progress.done, self._log
        return {
            "steps": log.steps[:done],
            "paper_steps": log.paper_steps[:done],
            "fed": log.fed[:done],
            "census_rows": log.censuses[: self._agent["censuses"]],
        }

    def state(self) -> State:
        logs = {name: log.copy() for name, log in self._logs().items()}
        return {**self._storage.contents._asdict(), **self._clocks(), **logs}

    def restore(self, state: State) -> None:
        self._load(Contents(*(state[name] for name in Contents._fields)))
        self._set_clocks(state)
        for name, log in self._logs().items():
            log[:] = state[name][: len(log)]  # before a restart, the saved log may be the longer

    def restart(self) -> None:
        contents = self._storage.contents
        self._load(contents.keeping(~contents.rules["compacted"]))
        self._agent["trial"] = self._agent["censuses"] = self._agent["environment_steps"] = 0
        self._log = self._new_log()

    def adopt(self, knowledge: Any) -> None:
        knowledge = self._completed(knowledge)
        self._load(contents_of(knowledge, self._world, self._packing, self._mechanisms))
        self._agent["time"] = time_of(knowledge)

    def _completed(self, knowledge: AnticipatoryRules) -> AnticipatoryRules:
        """A rule set with any rules that the system cannot do without."""
        return knowledge

    def _load(self, contents: Contents) -> None:
        self._storage.load(contents)
        self._forget_snapshot()


class Acs(AnticipatoryLearner):
    FALLBACK = Fallback.FIRST
    _run_trials = staticmethod(acs.run_trials)

    def __init__(self, world: World, parameters: AcsParameters, seed: int) -> None:
        super().__init__(world, parameters, seed)
        self.adopt(AnticipatoryRules(world.domain, ()))

    @staticmethod
    def _mechanisms_of(parameters: AcsParameters) -> Mechanisms:
        return Mechanisms(sequences=True)

    def _completed(self, knowledge: AnticipatoryRules) -> AnticipatoryRules:
        anything, idle = knowledge.domain.anything, (Effect(NOTHING),)
        present = {rule.actions for rule in knowledge.rules if (rule.condition, rule.effects) == (anything, idle)}
        by_reward, actions = self._agent["by_reward"], range(len(knowledge.domain.actions))
        reward = self._world.payoff_range(self._agent["gamma"])[0] if by_reward else self._agent["first_reward"]
        founders = (AnticipatoryRule(0, anything, (action,), idle, reward=float(reward)) for action in actions)
        return replace(knowledge, rules=(*(rule for rule in founders if rule.actions not in present), *knowledge.rules))

    def _scored_trials(self) -> NDArray[np.intp]:
        trials = super()._scored_trials()
        return np.flatnonzero((trials % 2 == 0) | (trials >= self._agent["learning_trials"]))

    def knowledge(self) -> AnticipatoryRules:
        return replace(self._in_play(), avoids_walls=any(each.blocked_by for each in self._world.domain.actions))


class Acs2(AnticipatoryLearner):
    _run_trials = staticmethod(trial.run_trials)

    def measures(self) -> dict[str, float]:
        return super().measures() | self._latest(paper_steps=self._log.paper_steps)


class Bacs(Acs2):
    @staticmethod
    def _mechanisms_of(parameters: BacsParameters) -> Mechanisms:
        return Mechanisms(sequences=True)


class Pepacs(Acs2):
    HAS_CHANCES = True

    @staticmethod
    def _mechanisms_of(parameters: PepacsParameters) -> Mechanisms:
        return Mechanisms(pep=parameters.enhanced_predictions)


class Beacs(Acs2):
    FALLBACK = Fallback.FITTEST

    @staticmethod
    def _mechanisms_of(parameters: BeacsParameters) -> Mechanisms:
        return Mechanisms(
            sequences=True,
            revised_sequences=parameters.revised_sequences,
            pai_detection=bool(parameters.pai_detection),
            epe=parameters.enhanced_predictions,
            double_q=parameters.double_q,
            revised_genetics=parameters.revised_genetics,
        )

    def measures(self) -> dict[str, float]:
        return {**super().measures(), "pai_states": len(self._uncompacted.pai_states)}
