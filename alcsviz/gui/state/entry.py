"""One line of the list of runs, from the queue to the file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from alcs.explain.measures import FROZEN
from alcs.explain.wording import counted, percent, rule_noun
from alcs.knowledge.run import Curve, Progress
from alcs.knowledge.stages import Stage, TrainingStage
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcsviz.formats.workspace_index import Item, Plan
from alcsviz.gui.state.recipe import ProgressReport, Recipe
from alcsviz.gui.state.snapshot import Snapshot


class State(Enum):
    NOT_STARTED = auto()
    QUEUED = auto()
    STARTING = auto()
    TRAINING = auto()
    PAUSED = auto()
    ENDED = auto()
    FAILED = auto()


@dataclass(eq=False)
class Entry:
    recipe: Recipe
    state: State = State.QUEUED
    progress: Progress = field(default=Progress(0, 0))
    curves: tuple[Curve, ...] = ()
    snapshot: Snapshot | None = None
    message: str = ""  # the learner's last notice, or the cause of a failure
    compared: bool = True
    saved: bool = False  # whether `work` is in a file
    maze_version: int = 0  # from 1, where runs have different mazes of one name

    @classmethod
    def of(cls, item: Item[Snapshot]) -> "Entry":
        run, earlier = item.run, item.continues
        if isinstance(run, Plan):
            return cls(Recipe(**run._asdict(), earlier=earlier), State.NOT_STARTED, compared=item.ticked)
        recipe = Recipe.of(run.run)
        if earlier:
            more = run.run.parameters.get(system_named(recipe.system).parameters.LENGTH, 0)
            recipe = recipe.continuing(earlier, int(more), recipe.maze)
        entry = cls(recipe, State.ENDED, compared=item.ticked)
        entry.take(run)
        return entry

    @property
    def work(self) -> Snapshot | Plan:
        """What there is to save. Without a snapshot the plan will do, since one seed gives one run."""
        recipe = self.recipe
        return self.snapshot or Plan(recipe.system, recipe.maze, recipe.seed, recipe.slip, recipe.settings, recipe.more)

    def halt(self) -> None:
        """Go back to the last snapshot, for a run whose worker will not answer."""
        self.state = State.ENDED if self.snapshot else State.NOT_STARTED
        run = self.snapshot.run if self.snapshot else None
        self.take(ProgressReport(run.progress, run.curves) if run else ProgressReport(Progress(0, 0), ()))

    def take(self, news: ProgressReport | Snapshot) -> None:
        if isinstance(news, Snapshot):
            self.snapshot, self.saved = news, False
            news = ProgressReport(news.run.progress, news.run.curves)
        self.progress, self.curves = news

    @property
    def active(self) -> bool:
        return self.state not in (State.NOT_STARTED, State.ENDED, State.FAILED)

    @property
    def unsaved(self) -> bool:
        return not self.saved or self.state is State.TRAINING

    @property
    def can_resume(self) -> bool:
        is_stopped = self.state is State.ENDED and not self.progress.finished
        return is_stopped or self.state in (State.NOT_STARTED, State.PAUSED, State.FAILED)

    @property
    def remainder(self) -> Recipe:
        """What is left to train: all of it, or the rest of a run that was stopped."""
        return replace(self.recipe, earlier=self.snapshot, more=None) if self.snapshot else self.recipe

    @cached_property
    def _planned(self) -> TrainingStage:
        recipe = self.recipe
        settings = {name: value for name, value in recipe.settings.items() if value is not None}
        return TrainingStage(recipe.system, recipe.maze, recipe.seed, recipe.slip, parameters=settings)

    @property
    def stages(self) -> tuple[Stage, ...]:
        """Until there is a snapshot, the last is the training as it was asked for."""
        if self.snapshot:
            return self.snapshot.run.stages or (self._planned,)
        return (*(self.recipe.earlier.run.stages if self.recipe.earlier else ()), self._planned)

    @property
    def trainings(self) -> list[TrainingStage]:
        return [stage for stage in self.stages if isinstance(stage, TrainingStage)]

    @property
    def past(self) -> list[str]:
        """A few words on each stage but the last training."""
        last = self.trainings[-1:]
        others = {id(stage) for stage in self.trainings if stage.maze.shares_name_only(self.recipe.maze)}
        earlier = (stage for stage in self.stages if not (last and stage is last[0]))
        return list(
            dict.fromkeys("continued from another layout" if id(each) in others else each.label for each in earlier)
        )

    @property
    def moved_at(self) -> int:
        """How much training had passed when it came to its present maze."""
        here = {id(stage) for stage in self.trainings if stage.maze.layout == self.recipe.maze.layout}
        ends = zip(self.stages, accumulate(stage.done for stage in self.stages), strict=True)
        return max((end for stage, end in ends if stage.place and id(stage) not in here), default=0)

    @property
    def stop(self) -> str:
        """Where it was stopped, if it was."""
        done, total, unit, _ = self.progress
        return f"stopped at {unit} {done:,}" if done < total and not self.active else ""

    @property
    def given_name(self) -> str:
        return self.snapshot.run.name if self.snapshot else ""

    @property
    def title(self) -> str:
        return system_named(self.recipe.system).title_for(self.recipe.settings)

    @property
    def maze_name(self) -> str:
        return self.recipe.maze.name + f" (version {self.maze_version})" * bool(self.maze_version)

    @property
    def name(self) -> str:
        return self.given_name or f"{self.title} on {self.maze_name}"

    @property
    def short_name(self) -> str:
        """For where `setup` stands beside it."""
        return self.given_name or f"{system_named(self.recipe.system).published_title} on {self.maze_name}"

    @property
    def setup(self) -> str:
        """What tells this run from others of the same name."""
        recipe = self.recipe
        parts = [f"seed {recipe.seed}", f"slip {recipe.slip:g}" if recipe.slip else ""]
        parts += [*self.past, system_named(recipe.system).added_in(recipe.settings).strip()]
        parts += [f"{name}={spell(value)}" for name, value in recipe.settings.items()]
        return " · ".join(filter(None, parts))

    @property
    def status(self) -> str:
        done, total, unit, _ = self.progress
        reached = f"{unit} {done:,} of {total:,}"
        if self.state is State.ENDED and self.snapshot and self.progress.finished:
            knowledge = self.snapshot.run.knowledge
            size = counted(len(knowledge.rules), rule_noun(knowledge))
            if not (score := FROZEN.score(self.snapshot.measures)):
                return size
            outcome = f"{percent(score.success)} reach food" if score.fails else f"{score.steps:.2f} steps"
            return f"Policy: {outcome} · {size}"
        return {
            State.NOT_STARTED: "Not started: Resume trains it",
            State.QUEUED: "Queued",
            State.STARTING: self.message.partition(".")[0] + "…" if self.message else "Starting…",
            State.TRAINING: reached.capitalize(),
            State.PAUSED: f"Paused at {reached}" if total else "Paused",
            State.ENDED: f"Stopped at {reached}",
            State.FAILED: f"Failed: {self.message}",
        }[self.state]


def items_of(entries: Iterable[Entry]) -> tuple[Item[Snapshot], ...]:
    """A plan needs the run that it continues, even if that has left the list. A snapshot has its past in it."""
    items, listed = [], set()
    for entry in entries:
        earlier = entry.recipe.earlier
        items.append(Item(entry.work, earlier if earlier in listed or not entry.snapshot else None, entry.compared))
        listed.add(entry.snapshot)
    return tuple(items)


def number_mazes(entries: Iterable[Entry]) -> list[Entry]:
    """Give a version to each run whose maze shares its name with another layout. Returns those that changed."""
    entries = list(entries)
    versions: dict[str, dict[object, int]] = {}
    for entry in sorted(entries, key=lambda entry: not entry.maze_version):  # a version, once given, stays
        maze = entry.recipe.maze
        known = versions.setdefault(maze.name, {})
        known.setdefault(maze.layout, entry.maze_version or max(known.values(), default=0) + 1)
    changed = []
    for entry in entries:
        maze = entry.recipe.maze
        if len(versions[maze.name]) > 1 and not entry.maze_version:
            entry.maze_version = versions[maze.name][maze.layout]
            changed.append(entry)
    return changed
