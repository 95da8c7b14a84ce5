"""What the two learners share: the protocol, its measures and the checkpoint."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Curve, Progress
from alcs.systems.chance import seeded
from alcs.systems.learner import State
from alcs.systems.numbering import NO_ROOM, Numbering, number_of
from alcs.systems.sizes import perception_count
from alcs.systems.stepping import Environment
from alcs.systems.tabular.parameters import MOST_PERCEPTIONS, TabularParameters
from alcs.systems.tabular.table import CLOCK, Entries
from alcs.systems.trial_log import OUTCOME, TrialLog
from alcs.world.domain import Pattern
from alcs.world.world import World

P = TypeVar("P", bound=TabularParameters)
S = TypeVar("S")

EFFORT = 2_000_000  # entries read in one `advance`: some 20 ms
_BATCH = 2000  # trials in one `advance`, at most
_USUAL_WINDOW, _MAX_WINDOW = 100, 1000


class TabularLearner(ABC, Generic[P]):
    def __init__(self, world: World, parameters: P, seed: int) -> None:
        self.world, self.parameters, self.environment = world, parameters.sized_for(world), Environment.of(world)
        self._clock = np.zeros(1, CLOCK)
        self.clock = self._clock[0]
        self.clock["random_state"] = seeded(seed)
        self.begin_with(())
        self.restart()
        self.run(np.zeros(0, OUTCOME))

    @abstractmethod
    def new_tables(self) -> dict[str, Entries]:
        """By name, with room for all that `numbering` has room for."""

    @abstractmethod
    def run(self, outcomes: NDArray[Any]) -> int:
        """A trial for each outcome, as far as EFFORT goes. Returns how many there were."""

    @abstractmethod
    def knowledge(self) -> Knowledge: ...

    def settings(self, kind: Callable[..., S], **further: object) -> S:
        """A kernel's named tuple of parameters."""
        names = [name for name in kind.__annotations__ if name not in further]
        return kind(**{name: getattr(self.parameters, name) for name in names}, **further)

    @property
    def first_value(self) -> float:
        return self.world.payoff_range(self.parameters.discount)[1] if self.parameters.optimistic else 0.0

    @property
    def perceptions(self) -> NDArray[np.int64]:
        """By row."""
        return self.numbering.patterns[: self.numbering.used[0]]

    def begin_with(self, perceptions: Iterable[Pattern]) -> dict[Pattern, int]:
        """Empty the tables, and give these perceptions the first rows, which it returns."""
        given = dict.fromkeys(perceptions)
        self.numbering = Numbering.empty(min(len(given) + perception_count(self.world), MOST_PERCEPTIONS))
        self.tables = self.new_tables()
        with np.errstate(over="ignore"):  # the hash is meant to overflow
            return {each: int(number_of(self.numbering, each)) for each in given}

    def count_population(self) -> None:
        self.clock["population"] = len(self.knowledge().rules)

    @property
    def progress(self) -> Progress:
        return Progress(int(self.clock["trial"]), self._log.total)

    @property
    def environment_steps(self) -> int:
        return int(self.clock["steps"])

    def advance(self, until: int) -> None:
        first = self.progress.done
        outcomes = np.zeros(min(until - first, _BATCH), OUTCOME)
        self.clock["effort"] = 0
        self._log.add(first, outcomes[: self.run(outcomes)])

    def measures(self) -> dict[str, float]:
        return self._log.measures() | {"population": int(self.clock["population"])}

    def curves(self) -> tuple[Curve, ...]:
        return self._log.curves()

    def restart(self) -> None:
        self.clock["trial"] = self.clock["steps"] = 0
        tests = self.parameters.test_trials
        self._log = TrialLog(self.parameters.length + tests, min(tests, _MAX_WINDOW) or _USUAL_WINDOW)

    @property
    def _rows(self) -> NDArray[np.int64]:
        return np.append(np.arange(len(self.perceptions)), NO_ROOM)

    def state(self) -> State:
        own = {"clock": self._clock, "perceptions": self.perceptions, "points": self._log.points}
        tables = {name: table[:, self._rows] for name, table in self.tables.items()}
        return {name: each.copy() for name, each in (own | tables | {"recent": self._log.recent}).items()}

    def restore(self, state: State) -> None:
        """The number of agents may have changed, and so may the value at which an entry begins."""
        self.begin_with(state["perceptions"].tolist())
        for name, table in self.tables.items():
            saved = state[name][: len(table)]
            table[: len(saved), self._rows] = np.where(saved["known"], saved, table[: len(saved), self._rows])
        self._clock[...], self._log.points[...] = state["clock"], state["points"]
        if self._log.recent.shape == state["recent"].shape:  # or else a restart follows
            self._log.recent[...] = state["recent"]
        self.count_population()
