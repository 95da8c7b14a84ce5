"""What an agent found out about aliasing, set against the truth: the first question of the BEACS paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.knowledge.stages import TrainingStage, UnrecordedStage
from alcs.task.task import Task
from alcs.wording import counted, short_listing
from alcs.world.domain import Pattern
from alcs.world.terms import Terms
from alcs.world.world import World


class Verdict(StrEnum):
    FOUND = "found"
    MISSED = "missed"
    FALSE_ALARM = "false alarm"  # held to be shared, though only one state has it


MARKS = {Verdict.FOUND: "✓", Verdict.MISSED: "✘", Verdict.FALSE_ALARM: "⚠"}  # written after a group's letters
MEANINGS = {
    Verdict.FOUND: "the agent rightly believes that the cells with this letter are several places that look alike",
    Verdict.MISSED: "the cells with this letter look alike, but the agent takes them for one place",
    Verdict.FALSE_ALARM: "the agent believes that another cell looks like this one, but none does",
}
COUNTS = {Verdict.FOUND: "pai_found", Verdict.MISSED: "pai_missed", Verdict.FALSE_ALARM: "pai_false"}


def meanings(terms: Terms) -> dict[Verdict, str]:
    """`MEANINGS` in a task's own words."""
    return {verdict: words.replace("cell", terms.place) for verdict, words in MEANINGS.items()}


class Background(NamedTuple):
    """What the run adds to the agent's list: where that may come from, and what kept it short."""

    trained_elsewhere: bool = False
    is_stranger: bool = False  # it trained only elsewhere
    obstacle: str = ""  # a sentence on the setting that stops all detection


PLAIN = Background()


@dataclass(frozen=True)
class Detection:
    world: World = field(repr=False)
    verdicts: Mapping[Pattern, Verdict]  # in the world's order
    background: Background = PLAIN

    def of(self, verdict: Verdict) -> list[Pattern]:
        return [perception for perception, own in self.verdicts.items() if own is verdict]

    @property
    def measures(self) -> dict[str, int]:
        return {name: len(self.of(verdict)) for verdict, name in COUNTS.items()}

    def label(self, perception: Pattern) -> str:
        """Its letters and its mark, as far as it has them."""
        verdict = self.verdicts.get(perception)
        return self.world.aliases.get(perception, "") + (MARKS[verdict] if verdict else "")

    def names(self, perceptions: Sequence[Pattern], last: str = "and") -> str:
        """Groups by their letters, and a false alarm by its cell."""
        world = self.world
        names = [world.aliases.get(each) or f"({world.states[world.groups[each][0]]})" for each in perceptions]
        return short_listing(names, last)

    @property
    def words(self) -> str:
        """For instance "It found 1 of the 3 groups of look-alike cells: A. It missed B and C."."""
        obstacle = self.background.obstacle * bool(self.of(Verdict.MISSED))
        return " ".join(filter(None, (self._group_words, obstacle, self._alarm_words, self.origin_words)))

    @property
    def _cells(self) -> str:
        return f"{self.world.domain.terms.state}s"

    @property
    def _group_words(self) -> str:
        found, missed, count = self.of(Verdict.FOUND), self.of(Verdict.MISSED), len(self.world.aliases)
        verb = "knows of" if self.background.trained_elsewhere else "found"
        if found and missed:
            share = f"{len(found):,} of the {count:,} groups of look-alike {self._cells}"
            return f"It {verb} {share}: {self.names(found)}. It missed {self.names(missed)}."
        every = {1: "the one group", 2: "both groups"}.get(
            count, f"all {count:,} groups"
        ) + f" of look-alike {self._cells}"
        return f"It {verb if found else 'missed'} {every}: {self.names(found or missed)}." * bool(count)

    @property
    def _alarm_words(self) -> str:
        cells = [self.world.states[self.world.groups[each][0]] for each in self.of(Verdict.FALSE_ALARM)]
        belief = f"it wrongly believes that other {self._cells} look like {self.world.domain.states_words(cells, 4)}"
        return f"It raised {counted(len(cells), 'false alarm')}: {belief}." * bool(cells)

    @property
    def origin_words(self) -> str:
        """Of the beliefs that this maze did not teach it, or may not have."""
        believes = bool(self.of(Verdict.FOUND) or self.of(Verdict.FALSE_ALARM))
        beliefs, task = f"its beliefs about look-alike {self._cells}", self.world.domain.terms.task
        if self.background.is_stranger:
            carried = f": {beliefs} are all carried over from another" * believes
            return f"It never trained in this {task}{carried}."
        hidden = self._hidden(Verdict.FOUND)
        fact = f"No move here can reveal {self.names(hidden, 'or')}, so" if hidden else ""
        if not self.background.trained_elsewhere:
            return fact and f"{fact} it is right about that only by chance."
        maybe = f"It also trained in another {task}, so {beliefs} may be carried over."
        which = "that belief was" if len(hidden) == 1 else "those beliefs were"
        cause = "noise is" * self.world.has_noisy_perceptions or "slips are" * bool(self.world.slip)
        unless = cause and f", unless {cause} the cause"  # as in a false alarm
        return maybe * believes + (fact and f" {fact} {which} carried over{unless}.")

    def _hidden(self, verdict: Verdict) -> list[Pattern]:
        return [each for each in self.of(verdict) if not is_detectable(self.world, each)]

    @property
    def why_missed(self) -> str:
        """Of the groups for which the reason is certain, unless `words` gives one for all of them."""
        if self.background.obstacle or self.background.is_stranger:
            return ""
        hidden = self._hidden(Verdict.MISSED)
        others = [each for each in self.of(Verdict.MISSED) if each not in hidden]
        guess = f" It may have explored too little to find {self.names(others, 'or')}." if others else ""
        which = "this" if len(hidden) == 1 else "such a"
        return (
            f"No move can reveal {self.names(hidden, 'or')}. The agent notices look-alike {self._cells} when one move "
            f"has different results, but each move leads to the same sight from all {self._cells} of {which} "
            f"group.{guess}"
        ) * bool(hidden)


def detection(knowledge: Knowledge, world: World, background: Background = PLAIN) -> Detection | None:
    """None for an agent that does not look for aliasing. What it suspects and this world lacks does not count."""
    return detection_among(knowledge.suspected_aliases, world, background)


def detection_among(suspects: Sequence[Pattern] | None, world: World, background: Background) -> Detection | None:
    if suspects is None:
        return None
    suspected, verdicts = set(suspects), {}
    for perception in world.groups:
        if perception in world.aliases:
            verdicts[perception] = Verdict.FOUND if perception in suspected else Verdict.MISSED
        elif perception in suspected:
            verdicts[perception] = Verdict.FALSE_ALARM
    return Detection(world, verdicts, background)


def notable_detection(knowledge: Knowledge, world: World, background: Background = PLAIN) -> Detection | None:
    """None also if there is nothing to tell: no aliasing, and no false alarm."""
    aliasing = detection(knowledge, world, background)
    return aliasing if aliasing and aliasing.verdicts else None


def is_switched_off(run: Run) -> bool:
    return not run.parameters.get("pai_detection", True)


def background_of(run: Run, task: Task | None = None) -> Background:
    """By default in the run's own task. Other noise does not make another maze."""
    layout = (task or run.task).base.layout
    is_here: list[bool] = []
    for stage in run.stages:
        if isinstance(stage, UnrecordedStage):
            is_here.append(False)
        elif isinstance(stage, TrainingStage):
            if stage.before and stage.before.domain.attributes != stage.task.domain.attributes:
                is_here.clear()  # other senses empty the list
            is_here.append(stage.task.base.layout == layout)
    return Background(not all(is_here), bool(run.trainings) and not any(is_here), _obstacle(run))


def _obstacle(run: Run) -> str:
    test = f"Its PAI detection, the test for such {run.task.domain.terms.place}s,"
    wait = int(run.parameters.get("theta_bseq", -1))
    if is_switched_off(run):
        return f"{test} is switched off."
    if not run.parameters.get("enhanced_predictions", True):
        return f"{test} needs enhanced rules, which are switched off."
    if float(run.parameters.get("theta_r", 0)) >= 1:
        return f"{test} needs reliable rules, and with theta_r at 1 none is."
    if 0 < getattr(run.knowledge, "time", 0) <= wait:
        return f"{test} has not run yet: it waits for {counted(wait, 'step')} (theta_bseq)."
    return ""


def is_detectable(world: World, perception: Pattern) -> bool:
    """Not if all its states give the same transitions between perceptions (section 5 of the BEACS paper)."""
    states = world.groups[perception]
    following = np.where(world.possible[states], world.sees[world.next[states]], -1)
    return any(np.any(table != table[0]) for table in (following, world.probability[states]))
