"""The stages of a run: all that was done to an agent, in order.

Each has a `description`, which follows "the agent was", and a shorter `label`, for the runs that come after it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from alcs.knowledge.move_stage import MoveStage
from alcs.task.task import Task
from alcs.wording import counted, listing

Value = bool | int | float | str


def setting_words(name: str, value: Value) -> str:
    """For instance "genetics off" or "beta=0.1"."""
    return f"{name} {'on' if value else 'off'}" if isinstance(value, bool) else f"{name}={value}"


@dataclass(frozen=True)
class TrainingStage:
    system: str
    task: Task
    seed: int = 0
    done: int = 0
    total: int = 0
    environment_steps: int = field(default=0, compare=False, kw_only=True)  # moves made in it; 0 if not recorded
    rewound: bool = field(default=False, kw_only=True)  # it went further, and was taken back to `done`
    picked: bool = field(default=False, kw_only=True)  # as the moment at which it scored best
    unit: str = "trial"  # empty if the system does not learn, but is given the map
    release: str = ""  # of alcsviz, which ran it
    from_checkpoint: bool = False  # it began with the earlier learner's whole state, and not only its rules
    parameters: Mapping[str, Value] = field(default_factory=dict)
    auto: tuple[str, ...] = ()  # the parameters whose values followed the maze
    measures: Mapping[str, float] = field(default_factory=dict)  # of the agent at the end of this stage only
    title: str = field(default="", compare=False)  # the system's, which depends on the parameters
    before: Task | None = field(default=None, compare=False, repr=False)  # that of the training before
    changed: tuple[str, ...] = field(default=(), compare=False, repr=False)  # the parameters that differ from its
    earlier_system: str | None = field(default=None, compare=False, repr=False)  # and its system

    @property
    def learns(self) -> bool:
        return bool(self.unit)

    @property
    def place(self) -> str:
        return self._layout + self.task.base.title

    @property
    def _layout(self) -> str:
        return "another layout of " * bool(self.before and self.task.shares_name_only(self.before))

    @property
    def settings(self) -> dict[str, Value]:
        return {name: value for name, value in self.parameters.items() if name not in self.auto}

    def after(self, earlier: "TrainingStage | None") -> "TrainingStage":
        """This stage, knowing how it differs from the training before it."""
        if earlier is None:
            return replace(self, before=None, changed=(), earlier_system=None)
        changed = self.differing_from(earlier) if earlier.system == self.system else ()
        return replace(self, before=earlier.task, changed=changed, earlier_system=earlier.system)

    def differing_from(self, other: "TrainingStage") -> tuple[str, ...]:
        """Of the parameters that both record, but for the length, which comes first, and what followed both mazes."""
        names = (name for name in list(self.parameters)[1:] if name not in self.auto or name not in other.auto)
        return tuple(name for name in names if other.parameters.get(name) not in (None, self.parameters[name]))

    @property
    def description(self) -> str:
        changes = self.task.changes_from(self.before or self.task)
        noise = self.task.noise.changes_from((self.before or self.task).noise._replace(slip=self.task.slip))
        options = listing(dict.fromkeys((*changes, *self.task.options, *noise)))
        task = f"{self._layout}{self.task.name}{options and ' with '}{options}"
        if not self.learns:
            if self.task.world.is_judged_by_return:
                best = "the best policy found that ignores the time"
                return f"worked out from the tables of {task}, as {best}, and did not learn"
            true = " and true sensors" * bool(self.task.sensor_noise)
            return f"worked out from the map of {task}, for moves that never slip{true}, and did not learn"
        where = f"by {self.title} " * (self.earlier_system not in (None, self.system)) + f"on {task}"
        how = listing(setting_words(name, self.parameters[name]) for name in self.changed)
        how = how and f" with {how}"
        picked = ", which was picked for its score" * self.picked
        if self.done < self.total:
            end = "rewound to" if self.rewound else "stopped after"
            return f"trained {where}{how} and {end} {self.done:,} of {counted(self.total, self.unit)}{picked}"
        return f"trained {where} for {counted(self.done, self.unit)}{how}{picked}"

    @property
    def label(self) -> str:
        return f"continued from {self.task.name}"


@dataclass(frozen=True)
class UnrecordedStage:
    """Training of which a file of version 1 kept only the length."""

    done: int
    unit: str
    digest: str  # of the agent that came of it, since nothing else tells two such pasts apart
    place: ClassVar = "an unrecorded maze"
    label: ClassVar = "continued"

    @property
    def description(self) -> str:
        return f"trained for {counted(self.done, self.unit)} on a maze that was not recorded"


@dataclass(frozen=True)
class FilterStage:
    selection: str  # such as "10 of 314 rules: the fittest" or "all 16 edges: a minimal set"
    done: ClassVar = 0
    place: ClassVar = ""

    @property
    def description(self) -> str:
        return f"{'left with' if self.selection.startswith('all ') else 'cut down to'} {self.selection}"

    @property
    def label(self) -> str:
        return self.selection


@dataclass(frozen=True)
class EditStage:
    digest: str  # of the agent that came of it
    done: ClassVar = 0
    place: ClassVar = ""
    description: ClassVar = "edited by hand"
    label: ClassVar = "edited"


Stage = TrainingStage | UnrecordedStage | FilterStage | EditStage | MoveStage
