"""Which runs are the same but for their seed, and what to call each such group."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from alcs.knowledge.stages import TrainingStage
from alcs.release import FIRST_RELEASE
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcsviz.diagrams.plots.wording import differing_noise, noise_words
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe, changed_settings


class Group(NamedTuple):
    label: str
    colour: int
    entries: list[Entry]

    @property
    def recipe(self) -> Recipe:
        return self.entries[0].recipe


def groups_of(entries: Sequence[Entry]) -> list[Group]:
    """The groups of the runs that are ticked. A group keeps its colour while others are ticked or not."""
    groups: list[list[Entry]] = []
    candidates: dict[Hashable, list[list[Entry]]] = defaultdict(list)
    for entry in entries:
        alike = candidates[_key(entry)]
        group = next((each for each in alike if all(_agree(entry, other) for other in each)), [])
        if not group:
            alike.append(group)
            groups.append(group)
        group.append(entry)
    ticked = {colour: [entry for entry in group if entry.compared] for colour, group in enumerate(groups)}
    ticked = {colour: group for colour, group in ticked.items() if group}
    leaders = [group[0] for group in ticked.values()]
    mazes_differ = len({leader.maze_title for leader in leaders}) > 1
    labels = [_label(leader, leaders, mazes_differ) for leader in leaders]
    return [
        Group(label + f" ({labels[: place + 1].count(label)})" * (labels.count(label) > 1), colour, group)
        for place, (label, (colour, group)) in enumerate(zip(labels, ticked.items(), strict=True))
    ]


def _key(entry: Entry) -> Hashable:
    """All that was asked for at each stage, but for the seed."""
    trainings = {
        id(stage): (
            stage.system,
            stage.task.facts,
            frozenset(changed_settings(stage.system, stage.settings).items()),
            None if stage.done == stage.total or (entry.active and stage is entry.stages[-1]) else stage.done,
        )
        for stage in entry.trainings
    }
    maker = entry.recipe.system or entry.snapshot  # an agent that no system made has no other seeds
    return (
        entry.given_name,
        maker,
        entry.recipe.task.facts,
        *(trainings.get(id(stage), stage) for stage in entry.stages),
    )


def _agree(one: Entry, other: Entry) -> bool:
    """Whether two runs that were asked for alike also ran alike, which runs of different releases may not have."""
    if not (one.snapshot and other.snapshot):
        return True
    first, second = (list(map(_as_run, each.trainings)) for each in (one, other))
    is_repeat = one.recipe.seed == other.recipe.seed and not (one.active or other.active)
    return first == second and (not is_repeat or one.snapshot.digest == other.snapshot.digest)


def _as_run(stage: TrainingStage) -> object:
    """A parameter that its release lacked had its default. A system that was corrected or rewritten is another one."""
    system = system_named(stage.system)
    is_uncorrected = system.revision > 1 and stage.release == FIRST_RELEASE
    usual = {each.name: each.usual_default for each in system.parameters.described()}
    return {**usual, **stage.parameters}, stage.from_checkpoint, is_uncorrected, system.revision


def _label(entry: Entry, others: Sequence[Entry], mazes_differ: bool) -> str:
    """No more than tells this group from the others, and whatever makes it other than one whole training."""
    if entry.given_name:
        return ", ".join(filter(None, (entry.given_name, entry.stop)))
    recipe, recipes = entry.recipe, [other.recipe for other in others]
    words = [entry.name if mazes_differ else entry.title]
    words += noise_words(recipe.noise, differing_noise(each.noise for each in recipes))
    words += entry.past
    kin = [each.settings for each in recipes if each.system == recipe.system]
    system = system_named(recipe.system) if recipe.system else None
    untold = {k: v for k, v in recipe.settings.items() if not (system and system.removed_in({k: v}))}  # by its title
    words += [f"{k}={spell(v)}" for k, v in untold.items() if any(each.get(k) != v for each in kin)]
    return ", ".join(filter(None, (*words, entry.stop)))
