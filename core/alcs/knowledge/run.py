"""A run: what was learnt, in which task, and how."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from alcs.errors import InputError
from alcs.knowledge.deciding import Rule
from alcs.knowledge.frames import Frame
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.stages import EditStage, FilterStage, Stage, TrainingStage
from alcs.knowledge.stages import Value as Value
from alcs.maze.grid import Maze
from alcs.task.tables import Tables
from alcs.task.task import Task
from alcs.world.noise import Noise
from alcs.world.world import World


class Curve(NamedTuple):
    """One measure over the course of training."""

    name: str  # a measure's name, in its units: "steps", "population", "knowledge", ...
    x: tuple[int, ...]  # in the run's `unit`
    y: tuple[float, ...]


class Progress(NamedTuple):
    done: int
    total: int
    unit: str = "trial"  # what is counted, in the singular
    earlier: int = 0  # how many came before, in the runs that this one continues

    @property
    def finished(self) -> bool:
        return self.done >= self.total


class Checkpoint(NamedTuple):
    """What a learner needs besides the snapshot to carry on bit for bit. Only training reads it."""

    version: int
    seal: str  # ties the data to the snapshot and to the kernels that wrote it
    data: bytes


@dataclass(frozen=True)
class Run:
    """`stages` is its past. The other fields are its present: the agent, its task, and how it would train on."""

    system: str | None  # None for an agent that no system made, such as one written by hand
    task: Task
    knowledge: Knowledge
    seed: int = 0
    parameters: Mapping[str, Value] = field(default_factory=dict)
    progress: Progress = field(default=Progress(0, 0))
    curves: tuple[Curve, ...] = ()
    seconds: float = field(default=0.0, compare=False)
    name: str = ""
    note: str = ""
    stages: tuple[Stage, ...] = ()
    checkpoint: Checkpoint | None = field(default=None, repr=False)
    # The agent from which its last trainings went on, where no training can make that one again.
    beginning: "Run | None" = field(default=None, repr=False, compare=False)
    frames: tuple[Frame, ...] = field(default=(), repr=False, compare=False)  # those that are at hand, in order

    def __post_init__(self) -> None:
        if self.knowledge.domain != self.task.domain:
            raise ValueError("The knowledge is not in the domain of the task.")
        stages, earlier = [], None
        for stage in self.stages:
            if isinstance(stage, TrainingStage):
                earlier = stage = stage.after(earlier)
            stages.append(stage)
        object.__setattr__(self, "stages", tuple(stages))

    @property
    def world(self) -> World:
        return self.task.world

    @property
    def maze(self) -> Maze:
        if not isinstance(maze := self.task.base, Maze):
            raise InputError(f"{self.task.name} is given as tables, and is no maze.")
        return maze

    @property
    def tables(self) -> Tables:
        if not isinstance(tables := self.task.base, Tables):
            raise InputError(f"{self.task.name} is a maze, and is not given as tables.")
        return tables

    @property
    def noise(self) -> Noise:
        return self.task.noise

    @property
    def slip(self) -> float:
        return self.task.slip

    @property
    def trainings(self) -> tuple[TrainingStage, ...]:
        return tuple(stage for stage in self.stages if isinstance(stage, TrainingStage))

    @property
    def moment(self) -> int:
        """The trials, problems, generations or rounds that it has had, in all its stages."""
        return sum(stage.done for stage in self.stages)

    @property
    def repeatable(self) -> range:
        """The places of the last trainings in a row, if they begin from nothing or from `beginning`."""
        learns = [isinstance(stage, TrainingStage) and stage.learns for stage in self.stages]
        first = len(self.beginning.stages) if self.beginning else 0
        end = max((at + 1 for at, stage in enumerate(self.stages) if isinstance(stage, TrainingStage)), default=0)
        return range(first, end) if all(learns[first:end]) else range(0)

    @property
    def is_altered(self) -> bool:
        """Whether the agent was filtered or edited after it last trained."""
        return self.stages[-1:] != self.trainings[-1:]

    @property
    def is_edited(self) -> bool:
        """Whether an edit was the last thing done to it."""
        return any(isinstance(stage, EditStage) for stage in self.stages[-1:])

    @property
    def has_learnt(self) -> bool:
        """If not, it was made by hand or from the map, and has neither a seed nor a curve."""
        return self.system is not None and all(stage.learns for stage in self.trainings[-1:])

    @property
    def measures(self) -> Mapping[str, float]:
        """What training measured of this very agent."""
        return self.trainings[-1].measures if self.stages and not self.is_altered else {}

    @property
    def title(self) -> str:
        """The system's, with any mechanism that its paper lacks, and any of the paper's that is off."""
        title = self.trainings[-1].title if self.trainings else self.system or "Hand-written agent"
        is_off_optimum = self.system and not self.has_learnt and self.is_altered
        return f"Altered from {title[0].lower()}{title[1:]}" if is_off_optimum else title

    @property
    def settings(self) -> dict[str, Value]:
        """The parameters, without those that follow the maze and still have the value that it gave them."""
        followed = {name: stage.parameters.get(name) for stage in self.trainings[-1:] for name in stage.auto}
        return {name: value for name, value in self.parameters.items() if followed.get(name) != value}

    @property
    def selection(self) -> str:
        """In words, what each filter kept."""
        kept = "; ".join(stage.selection for stage in self.stages if isinstance(stage, FilterStage))
        return f"before further training, {kept}" if kept and not self.is_altered else kept

    @property
    def past(self) -> str:
        """The stages as a sentence."""
        return f"The agent was {'; then '.join(stage.description for stage in self.stages)}." if self.stages else ""

    @property
    def history(self) -> str:
        """The same, but empty if the agent was just trained once, to the end."""
        is_plain = len(self.stages) == 1 and self.has_learnt and self.progress.finished and not self.is_altered
        return "" if is_plain else self.past

    def keeping(self, rules: Iterable[Rule], selection: str) -> "Run":
        """This run with only some of its rules, in their old order."""
        knowledge = self.knowledge.keeping(rule.number for rule in rules)
        return replace(self, knowledge=knowledge, stages=(*self.stages, FilterStage(selection)), checkpoint=None)
