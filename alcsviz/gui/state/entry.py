"""One line of the list of runs, from the queue to the file."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from alcs.explain.measures import FROZEN
from alcs.knowledge.run import Curve, Progress, Value
from alcs.knowledge.stages import Stage, TrainingStage, setting_words
from alcs.knowledge.stretches import on_the_curves
from alcs.maze.grid import Maze
from alcs.maze.senses import MoveSet, count_words
from alcs.systems.parameters import spell
from alcs.systems.registry import absence, system_named
from alcs.systems.time_left import time_left_words
from alcs.wording import counted, listing
from alcsviz.formats.library import stated_counts
from alcsviz.formats.workspace_index import Item, Plan
from alcsviz.gui.state.maze_names import Renaming
from alcsviz.gui.state.recipe import ProgressReport, Recipe, changed_settings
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
    seconds_left: float | None = None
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
        if earlier and recipe.system and recipe.learns:
            more = int(run.run.parameters.get(length := system_named(recipe.system).parameters.LENGTH, 0))
            recipe = replace(recipe, settings={**recipe.settings, length: more}, earlier=earlier, more=more)
        entry = cls(recipe, State.ENDED, compared=item.ticked)
        entry.take(run)
        return entry

    @property
    def work(self) -> Snapshot | Plan:
        """What there is to save. Without a snapshot the plan will do, since one seed gives one run."""
        if self.snapshot:
            return self.snapshot
        recipe = self.recipe
        assert recipe.system
        return Plan(recipe.system, recipe.base, recipe.seed, recipe.noise, recipe.settings, recipe.more)

    def halt(self) -> None:
        """Go back to the last snapshot, for a run whose worker will not answer."""
        self.state = State.ENDED if self.snapshot else State.NOT_STARTED
        run = self.snapshot.run if self.snapshot else None
        self.take(ProgressReport(run.progress, run.curves) if run else ProgressReport(Progress(0, 0), ()))

    def take(self, news: ProgressReport | Snapshot) -> None:
        if isinstance(news, Snapshot):
            self.snapshot, self.saved = news, False
            news = ProgressReport(news.run.progress, news.run.curves, self.seconds_left)
        self.progress, self.curves, self.seconds_left = news

    def rename_maze(self, renaming: Renaming, renamed: Callable[[Snapshot], Snapshot]) -> bool:
        """Returns whether that has changed anything."""
        recipe, snapshot = self.recipe, self.snapshot
        base = renaming(recipe.base) if isinstance(recipe.base, Maze) else recipe.base
        self.recipe = replace(recipe, base=base, earlier=recipe.earlier and renamed(recipe.earlier))
        self.snapshot = snapshot and renamed(snapshot)
        if base.name != recipe.base.name:
            self.maze_version = 0
            vars(self).pop("_planned", None)
        return (self.recipe, self.snapshot) != (recipe, snapshot)

    @property
    def active(self) -> bool:
        return self.state not in (State.NOT_STARTED, State.ENDED, State.FAILED)

    @property
    def is_under_way(self) -> bool:
        """Whether its snapshot will soon be replaced."""
        return self.active and self.state is not State.PAUSED

    @property
    def unsaved(self) -> bool:
        return not self.saved or self.state is State.TRAINING

    @property
    def can_resume(self) -> bool:
        is_stopped = self.state is State.ENDED and not self.progress.finished
        waits = is_stopped or self.state in (State.NOT_STARTED, State.PAUSED, State.FAILED)
        return waits and self.recipe.system is not None

    @property
    def absence(self) -> str:
        """Why its system cannot train here, or nothing."""
        return absence(self.recipe.system) if self.recipe.system else ""

    @property
    def remainder(self) -> Recipe:
        """What is left to train: all of it, or the rest of a run that was stopped."""
        return replace(self.recipe, earlier=self.snapshot, more=None) if self.snapshot else self.recipe

    @cached_property
    def _planned(self) -> tuple[TrainingStage, ...]:
        recipe = self.recipe
        settings = {name: value for name, value in recipe.settings.items() if value is not None}
        if not recipe.system:
            return ()
        unit = system_named(recipe.system).parameters.UNIT
        return (TrainingStage(recipe.system, recipe.task, recipe.seed, unit=unit, parameters=settings),)

    @property
    def stages(self) -> tuple[Stage, ...]:
        """Until there is a snapshot, the last is the training as it was asked for."""
        if self.snapshot:
            return self.snapshot.run.stages or self._planned
        return (*(self.recipe.earlier.run.stages if self.recipe.earlier else ()), *self._planned)

    @property
    def trainings(self) -> list[TrainingStage]:
        return [stage for stage in self.stages if isinstance(stage, TrainingStage)]

    @property
    def past(self) -> list[str]:
        """A few words on each stage but the last training."""
        last = self.trainings[-1:]
        return list(dict.fromkeys(self._label(stage) for stage in self.stages if not (last and stage is last[0])))

    def _label(self, stage: Stage) -> str:
        """With what its name leaves out: how that stage's maze differs, and its settings that were given up."""
        if not isinstance(stage, TrainingStage):
            return stage.label
        task, now = stage.task, self.recipe.task
        if stage.system != self.recipe.system:
            return f"continued from {system_named(stage.system).title_for(stage.parameters)} on {task.name}"
        length, own = system_named(stage.system).parameters.LENGTH, self.recipe.settings
        chosen = changed_settings(stage.system, stage.settings).items()
        settings = (setting_words(name, value) for name, value in chosen if name != length and own.get(name) != value)
        noise = (task.noise.words or ["no noise"]) if task.noise != now.noise else ()
        other = listing((*task.changes_from(now), *noise, *settings))
        label = "continued from another layout" if task.shares_name_only(now) else stage.label
        return f"{label} with {other}" if other else label

    @property
    def moved_at(self) -> int:
        """How much training had passed when it came to its present maze."""
        layout = self.recipe.base.layout
        here = {id(stage) for stage in self.trainings if stage.task.base.layout == layout}
        stages = on_the_curves(self.stages)
        ends = zip(stages, accumulate(stage.done for stage in stages), strict=True)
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
        if self.snapshot and not self.recipe.learns:
            return self.snapshot.run.title
        assert self.recipe.system
        return system_named(self.recipe.system).title_for(self._named_settings)

    @property
    def _named_settings(self) -> dict[str, Value | None]:
        """Once it has run, an addition that follows the task is named as it really was."""
        assert self.recipe.system
        system = system_named(self.recipe.system)
        ran = {name: value for stage in self.trainings[-1:] for name, value in stage.parameters.items()}
        return {**self.recipe.settings, **{x: ran[x] for x in system.additions if x in ran}}

    @property
    def maze_name(self) -> str:
        return self.recipe.base.name + f" (version {self.maze_version})" * bool(self.maze_version)

    @property
    def maze_title(self) -> str:
        """With any moves and senses that are not the usual."""
        base = self.recipe.base
        return replace(base, name=self.maze_name).title_with(self._counts) if isinstance(base, Maze) else self.maze_name

    @property
    def _counts(self) -> dict[str, MoveSet]:
        return stated_counts(base) if isinstance(base := self.recipe.base, Maze) else {}

    @property
    def name(self) -> str:
        return self.given_name or f"{self.title} on {self.maze_title}"

    @property
    def short_name(self) -> str:
        """For where `setup` stands beside it."""
        system = system_named(self.recipe.system) if self.recipe.system and self.recipe.learns else None
        title = system.published_title + system.removed_in(self.recipe.settings) if system else self.title
        return self.given_name or f"{title} on {self.maze_name}"

    @property
    def setup(self) -> str:
        """What tells this run from others of the same name."""
        recipe = self.recipe
        parts = [
            f"seed {recipe.seed}" if recipe.learns else "did not learn" if recipe.system else "made by hand",
            *recipe.noise.words,
        ]
        parts += [*self.past, *(count_words(*each) for each in self._counts.items())]
        parts += [system_named(recipe.system).added_in(self._named_settings).strip()] if recipe.system else []
        parts += [f"{name}={spell(value)}" for name, value in recipe.settings.items()]
        return " · ".join(filter(None, parts))

    @property
    def status(self) -> str:
        done, total, unit, _ = self.progress
        reached = f"{unit} {done:,} of {total:,}"
        if self.state is State.TRAINING and self.seconds_left:
            return f"{time_left_words(self.seconds_left).capitalize()} · {reached}"
        if self.state is State.ENDED and self.snapshot and self.progress.finished:
            knowledge = self.snapshot.run.knowledge
            size = counted(len(knowledge.rules), knowledge.NOUN)
            if not (score := FROZEN.score(self.snapshot.measures, self.snapshot.run.world)):
                return size
            if score.reward is not None:
                outcome = f"return {score.return_text}"
            elif score.fails:
                outcome = f"{score.success_text} reach {score.terms.goal}"
            else:
                outcome = score.steps_text if score.margins else f"{score.steps:.2f} steps"
            return f"Policy: {outcome} · {size}"
        if self.state is State.NOT_STARTED:
            return f"Not started: {self.absence or 'Resume trains it'}"
        return {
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
    """Give a version to each run whose maze shares its name with another drawing. Returns those that changed."""
    entries = list(entries)
    versions: dict[str, dict[object, int]] = {}
    for entry in sorted(entries, key=lambda entry: not entry.maze_version):  # a version, once given, stays
        maze = entry.recipe.base
        known = versions.setdefault(maze.name, {})
        known.setdefault(maze.drawing, entry.maze_version or max(known.values(), default=0) + 1)
    changed = []
    for entry in entries:
        maze = entry.recipe.base
        if len(versions[maze.name]) > 1 and not entry.maze_version:
            entry.maze_version = versions[maze.name][maze.drawing]
            changed.append(entry)
    return changed
