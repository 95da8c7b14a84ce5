"""Trains a user's own system.

Its object may hold anything, and a file holds no pickles. So its checkpoint only says how it was trained, and
`restore` makes those trials again and checks that they lead to the same agent.
"""

import hashlib
import json
import time
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from alcs.errors import InputError
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Curve, Progress, Value
from alcs.systems.learner import State
from alcs.systems.losses import Loss, told
from alcs.systems.own.agent import Agent
from alcs.systems.own.row import OwnParameters
from alcs.systems.registry import OWN
from alcs.systems.resuming import UselessCheckpointError
from alcs.systems.trial_log import OUTCOME, TrialLog
from alcs.wording import listing
from alcs.world.world import World

_SECONDS = 0.03  # of one `advance`
_LEAST_MEASURED, _MOST_MEASURED = 50, 1000  # trials: the last tenth gives the steps


class _Stretch:
    """The trials under one set of parameters."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self.values, self.done, self.steps = values, 0, 0
        total = int(values["trials"])
        self.log = TrialLog(total, min(max(total // 10, _LEAST_MEASURED), _MOST_MEASURED))

    def train(self, agent: Agent, until: int, seconds: float = float("inf")) -> None:
        """A trial in which the agent fails does not count."""
        first, end, outcomes = self.done, time.monotonic() + seconds, []
        try:
            with agent.calling(lambda: f"in trial {self.done + 1:,}"):
                while self.done < until and (self.done == first or time.monotonic() < end):
                    steps, is_fed = agent.trial()
                    outcomes.append((steps if is_fed else self.values["step_limit"], 0, is_fed))
                    self.done, self.steps = self.done + 1, self.steps + steps
        finally:
            if outcomes:
                self.log.add(first, np.array(outcomes, OUTCOME))


class _Sound(NamedTuple):
    """The latest moment at which the system handed out its knowledge."""

    stretch: _Stretch
    knowledge: Knowledge


class OwnLearner:
    def __init__(self, world: World, parameters: OwnParameters, seed: int) -> None:
        self._world, self._parameters, self._seed = world, parameters, seed
        self._declaration = parameters.DECLARATION
        self._class = OWN.class_of(self._declaration.name)
        self._failure: InputError | None = None
        self._begin(None)

    def _begin(self, adopted: Mapping[str, Any] | None) -> None:
        values = asdict(self._parameters)
        self._adopted, self._stretches = adopted, [_Stretch(values)]
        self._agent = self._new_agent(adopted, values)
        self._note_knowledge()

    def _new_agent(self, adopted: Mapping[str, Any] | None, values: Mapping[str, Value]) -> Agent:
        agent = Agent(self._class, self._declaration, self._world, self._seed, values)
        if adopted:
            agent.visits.update({(seen, action): count for seen, action, count in adopted["visits"]})
            agent.adopt(adopted["rules"])
        return agent

    @property
    def _now(self) -> _Stretch:
        return self._stretches[-1]

    @property
    def progress(self) -> Progress:
        return Progress(self._now.done, self._now.log.total)

    @property
    def environment_steps(self) -> int:
        return self._now.steps

    def advance(self, until: int) -> None:
        """Its knowledge is checked after 1, 2, 4, ... trials, so that a fault in that does not wait for the end."""
        if self._failure:
            raise self._failure
        check = min(1 << self._now.done.bit_length(), self._now.log.total)
        try:
            self._now.train(self._agent, min(until, check), _SECONDS)
        except InputError as error:
            self._failure = error
            raise
        if self._now.done == check:
            self.knowledge()

    def knowledge(self) -> Knowledge:
        """After a failure within a trial, the object is made again as it was before that trial."""
        if self._sound.stretch.done != self._now.done:
            try:
                if self._failure:
                    self._train_again(self._adopted, [(each.values, each.done) for each in self._stretches])
                self._note_knowledge()
            except InputError as error:
                self._stretches[-1] = deepcopy(self._sound.stretch)
                if not self._failure:
                    self._failure = error
                    raise
        return self._sound.knowledge

    def _note_knowledge(self) -> None:
        when = f"after trial {self._now.done:,}" if self._now.done else "before its first trial"
        self._sound = _Sound(deepcopy(self._now), self._agent.knowledge(when))

    def measures(self) -> dict[str, float]:
        return self._now.log.measures() | self.knowledge().measures(self._world)

    def curves(self) -> tuple[Curve, ...]:
        return self._now.log.curves()[:1]  # its rules are not counted after each trial

    def state(self) -> State:
        proof = self._proof()
        past = {"adopted": self._adopted, "stretches": [(each.values, each.done) for each in self._stretches]}
        return {"past": np.frombuffer(json.dumps(past | {"proof": proof}).encode(), np.uint8)}

    def _proof(self) -> str:
        return hashlib.sha256(repr((self.knowledge().rules, self._now.steps)).encode()).hexdigest()

    def restore(self, state: State) -> None:
        """The code may have changed since. That does no harm as long as it makes the same trials."""
        title, new = self._declaration.title, asdict(self._parameters)
        other = UselessCheckpointError(f"{title} does not make the same trials again")
        try:
            past = json.loads(state["past"].tobytes())
            stretches = [(self._known(values), int(done)) for values, done in past["stretches"]]
            if not all(0 <= done <= int(values["trials"]) for values, done in stretches):
                raise other
            if fixed := sorted(name for name in self._agent.read_at_start if stretches[-1][0][name] != new[name]):
                raise UselessCheckpointError(f"{title} reads {listing(fixed)} as it starts")
            self._train_again(past["adopted"], stretches)
            self._note_knowledge()
            if self._proof() != past["proof"]:
                raise other
        except UselessCheckpointError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise other from error

    def _known(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """The parameters that it has today."""
        kept = {name: values[name] for name in asdict(self._parameters) if name in values}
        return asdict(self._parameters.of(kept).sized_for(self._world))

    def _train_again(self, adopted: Mapping[str, Any] | None, past: list[tuple[Any, int]]) -> None:
        agent, stretches = self._new_agent(adopted, past[0][0]), []
        for values, done in past:
            agent.change(values)
            stretches.append(stretch := _Stretch(values))
            while stretch.done < done:
                stretch.train(agent, done, _SECONDS)
        self._agent, self._adopted, self._stretches = agent, adopted, stretches

    def restart(self) -> None:
        self._stretches.append(_Stretch(values := asdict(self._parameters)))
        self._agent.change(values)
        self._sound = self._sound._replace(stretch=deepcopy(self._now))

    def adopt(self, knowledge: Knowledge) -> list[Loss]:
        """A system may hand its rules back in any order, so they are found again by what they say."""
        given, size = self._agent.theirs(knowledge), len(self._world.domain.attributes)
        whole = (rule for rule in knowledge.rules if rule.condition.bit_count() == size)
        counts = ((rule, getattr(rule, "visits", 0) or getattr(rule, "experience", 0)) for rule in whole)
        visits = [(rule.condition, rule.actions[0], count) for rule, count in counts if count]
        self._begin({"rules": list(given.values()), "visits": visits})
        held = set(self._agent.theirs(self._sound.knowledge).values())
        lost = (rule for rule in knowledge.rules if rule.number in given and given[rule.number] not in held)
        reason = f"the method adopt of {self._declaration.title} does not keep all that it is given"
        return told("leaves out or changes {}", knowledge, lost, reason)
