"""The system and the settings with which a run trains on: its own, those asked for, and how long it learns."""

from collections.abc import Mapping
from dataclasses import asdict

from alcs.errors import InputError
from alcs.knowledge.run import Run, Value
from alcs.systems.learner import System
from alcs.systems.registry import LEARNERS, system_named
from alcs.task.task import Task
from alcs.wording import listing

Settings = dict[str, Value | None]


def able_systems(run: Run) -> list[System]:
    """Those that can train on from the run's kind of knowledge."""
    knowledge = run.knowledge
    return [each for each in LEARNERS.values() if isinstance(knowledge, each.knowledge) and each.takes(knowledge)]


def further_system(run: Run, name: str | None = None) -> System:
    """The one that is named, or else the run's own if that learns, or else the usual one for its knowledge."""
    able = able_systems(run)
    if not able:
        raise InputError("No system can train on from this kind of knowledge.")
    if name is None and run.system not in LEARNERS:
        return next((system for system in able if system.is_usual_for(run.knowledge)), able[0])
    if (system := system_named(str(run.system if name is None else name))) not in able:
        problem = (
            "cannot go on from this kind of knowledge" if system.learns else "learns nothing, so it cannot train on"
        )
        raise InputError(f"{system.published_title} {problem}. Choose {listing((each.name for each in able), 'or')}.")
    return system


def own_settings(run: Run, system: System) -> dict[str, Value]:
    """Those that it trains on with unless others are asked for. Another system begins from its defaults."""
    return run.settings if system.name == run.system else dict(system.settings_for(run.knowledge))


def further_settings(
    run: Run, system: System, task: Task, more: int | None, settings: Mapping[str, object], preset: str | None
) -> tuple[Settings, bool]:
    """The settings, and whether they ask for nothing but to finish the run as it was begun.

    `more` and the settings override the preset, and that overrides the run's own.
    """
    length, closing = system.parameters.LENGTH, system.parameters.CLOSING
    given = system.parameters.read(settings)
    if more is not None and given.setdefault(length, more) != more:
        raise InputError(
            f"{length} and the number of more {system.parameters.UNIT}s say the same thing. Give only one."
        )
    asked = {**system.preset(preset), **given}
    merged: Settings = {**own_settings(run, system), **asked}
    if more is not None or system.name != run.system:
        return merged, False
    if task.facts != run.task.facts:
        if length not in asked and not merged.get(length):  # it only condensed, which learns no new task
            merged.pop(length, None)
        return merged, False

    own, new = (asdict(system.configure(each).sized_for(task.world)) for each in (run.settings, merged))
    if not run.progress.finished and new == own:
        return dict(run.settings), True
    if length in asked and (run.progress.finished or new[length] != own[length]):
        return merged, False

    left: Settings = {length: max(own[length] - run.progress.done, 0)}
    if closing and (closing not in asked or (not run.progress.finished and new[closing] == own[closing])):
        left[closing] = min(max(own[length] + own[closing] - run.progress.done, 0), own[closing])
    if not any({**merged, **left}.get(name) for name in (length, closing)):
        state = "has finished" if run.progress.finished else "was stopped after it had finished learning"
        raise InputError(f"This run {state}. Say how many more {run.progress.unit}s it should learn from.")
    return merged | left, False
