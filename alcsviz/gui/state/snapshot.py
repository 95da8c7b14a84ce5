"""A run as the window holds it."""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import measure
from alcs.explain.states import States
from alcs.knowledge.digest import agent_digest
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage, TrainingStage
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask, Task
from alcs.world.world import FAILURE
from alcsviz.gui.state.rule_index import RuleIndex


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A run with all that is too slow to work out on the GUI thread. It is pickled once, however often it is sent.

    Only its mazes' names can differ from what was pickled, so a maze that gets its name back gives an equal snapshot.
    """

    run: Run
    measures: dict[str, float]
    rule_index: RuleIndex
    digest: str
    falls: float  # the share of the frozen policy's trials that end badly, as in a pit
    states: States | None = field(repr=False)  # None if the policy is too large to evaluate
    packed: bytes = field(repr=False)

    @classmethod
    def of(cls, run: Run, before: "Snapshot | None" = None) -> "Snapshot":
        """Slow: for child processes. `before` is the one that has just been edited to give this run."""
        try:
            behaviour = Behaviour(run.knowledge, run.world)
            decisions, measures = list(behaviour.decisions.values()), measure(run)
            falls = behaviour.score().falls if (run.world.ends == FAILURE).any() else 0.0
            states = States.of(run, behaviour)
        except InputError:  # a policy that is too large to evaluate can still be read and saved
            decisions, measures, falls, states = [], dict(run.measures), 0.0, None
        deciding = {rule.number for decision in decisions for rule in decision.rules}
        rule_index = RuleIndex(
            run.knowledge, run.task.notation, deciding, (before.run.knowledge, before.rule_index) if before else None
        )
        stage = run.stages[-1] if before and run.stages else None
        digest = stage.digest if isinstance(stage, EditStage) else agent_digest(run)
        parts = run, measures, rule_index, digest, falls, states
        return cls(*parts, pickle.dumps(parts))

    @property
    def with_deciding_rules(self) -> Run:
        """The run with only the rules that decide. On its own maze it behaves the same, and it is quick to send."""
        if not self.run.knowledge.ranks_rules:  # the other rules too have a part in a vote or a plan
            return self.run
        rules = self.run.knowledge.rules
        return self.run.keeping(
            (rules[row] for row in self.rule_index.deciding.nonzero()[0].tolist()), "those that decide"
        )

    @property
    def _mazes(self) -> tuple[Maze, ...]:
        """The run's, and then each training's."""
        tasks = self.run.task, *(stage.task for stage in self.run.trainings)
        return tuple(task.base for task in tasks if isinstance(task.base, Maze))

    def renaming_mazes(self, rename: Callable[[Maze], Maze]) -> "Snapshot":
        mazes = tuple(map(rename, self._mazes))
        return self if mazes == self._mazes else replace(self, run=_with_names(self.run, mazes))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and self.packed is other.packed and self._mazes == other._mazes

    def __hash__(self) -> int:
        return id(self.packed)

    def __reduce__(self) -> tuple[Callable[..., "Snapshot"], tuple[bytes, tuple[Maze, ...]]]:
        return _unpack, (self.packed, self._mazes)


def _with_names(run: Run, mazes: Iterable[Maze]) -> Run:
    waiting = iter(mazes)

    def named(task: Task) -> Task:
        if not isinstance(task.base, Maze) or (maze := next(waiting)) == task.base:
            return task
        made = MazeTask(maze)
        vars(made).update(vars(task), maze=maze)  # with its noise, and its world, which is slow to build
        return made

    task = named(run.task)
    stages = (replace(each, task=named(each.task)) if isinstance(each, TrainingStage) else each for each in run.stages)
    return replace(run, task=task, stages=tuple(stages))


@lru_cache(maxsize=1)  # a worker is asked about the same run many times
def _unpack(packed: bytes, mazes: tuple[Maze, ...]) -> Snapshot:
    run, measures, rule_index, digest, falls, states = pickle.loads(packed)
    return Snapshot(_with_names(run, mazes), measures, rule_index, digest, falls, states, packed)
