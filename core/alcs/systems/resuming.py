"""The system and the settings with which a run trains on: its own, those asked for, and how long it learns."""

from collections.abc import Mapping
from dataclasses import asdict

from alcs.errors import InputError
from alcs.knowledge.run import Run, Value
from alcs.systems.declaration import declaration_of
from alcs.systems.learner import System
from alcs.systems.registry import BUILT_IN, LEARNERS, absence, installed, system_named
from alcs.task.task import Task
from alcs.wording import listing

Settings = dict[str, Value | None]
NO_CHECKPOINT = "The run has no checkpoint that fits"
_NO_SYSTEM = "No system can train on from this kind of knowledge."


class UselessCheckpointError(Exception):
    """A learner finds that it cannot go on from a checkpoint. The message is the start of a sentence."""


def able_systems(run: Run) -> list[System]:
    """Those that can train on from the run's kind of knowledge."""
    return [each for each in LEARNERS.values() if _is_able(each, run)]


def _is_able(system: System, run: Run) -> bool:
    """A user's own system can go on with a run of its own even if it takes no rules, by training again."""
    is_own = system.name == run.system and not system.is_compiled
    return system.learns and isinstance(run.knowledge, system.knowledge) and (is_own or system.takes(run.knowledge))


def further_system(run: Run, name: str | None = None) -> System:
    """The one that is named, or else the run's own if that learns, or else the usual one for its knowledge."""
    if name is None or (name == run.system and declaration_of(run.system)):
        name = run.system if run.system and system_named(run.system).learns else None
    if name is None:
        return usual_system(run)
    if declaration_of(name) and (cause := absence(name)):
        raise InputError(f"{cause} {_other_systems(run, name)}".strip())
    if not _is_able(system := installed(name), run):
        problem = (
            "cannot go on from this kind of knowledge" if system.learns else "learns nothing, so it cannot train on"
        )
        if (own := declaration_of(system.name)) and not own.adopts:
            problem = "has no method adopt, so it cannot begin from another agent"
        able = listing((each.name for each in able_systems(run)), "or")
        raise InputError(f"{system.published_title} {problem}. Choose {able}." if able else _NO_SYSTEM)
    return system


def offered_system(run: Run) -> System:
    """The same to propose: where a user's own system cannot go on here, that is the usual one."""
    return usual_system(run) if hindrance(run) else further_system(run)


def hindrance(run: Run) -> str:
    """Why a user's own system cannot go on with its run, in sentences; or else nothing."""
    if not (run.system and declaration_of(run.system)):
        return ""
    if cause := absence(run.system):
        return cause
    if not _is_able(system := installed(run.system), run):
        return f"{system.title} now learns another kind of knowledge."
    return _lack(run, system, checkpoint_obstacle(run, run.task))


def checkpoint_obstacle(run: Run, task: Task) -> str:
    """Why the run's checkpoint cannot serve in the task, as far as that is known without a learner; or nothing."""
    if changes := task.changes_from(run.task):
        return f"The agent now has {listing(changes)}"
    if task.facts != run.task.facts:
        is_same_base = task.base.layout == run.task.base.layout and task.slip == run.slip
        return f"The {'noise' if is_same_base else 'maze' if task.domain.terms.is_maze else 'task'} has changed"
    if run.is_altered:
        return f"The agent has been {'edited' if run.is_edited else 'filtered'}"
    return "" if run.checkpoint else NO_CHECKPOINT


def usual_system(run: Run) -> System:
    """The built-in one for its knowledge."""
    if not (able := [each for each in BUILT_IN.values() if _is_able(each, run)]):
        raise InputError(_NO_SYSTEM)
    return next((system for system in able if system.is_usual_for(run.knowledge)), able[0])


def check_adopts(run: Run, system: System, cause: str) -> None:
    """`cause` says why the checkpoint cannot serve, if it cannot."""
    if lack := _lack(run, system, cause):
        raise InputError(f"{lack} {_other_systems(run, system.name)}".strip())


def _lack(run: Run, system: System, cause: str) -> str:
    if not cause or system.is_compiled or system.takes(run.knowledge):
        return ""
    own = declaration_of(system.name)
    lack = "cannot be given such rules" if own and own.adopts else "has no method adopt to begin from the rules"
    return f"{cause}, and {system.title} {lack}."


def _other_systems(run: Run, name: str) -> str:
    others = listing((each.name for each in BUILT_IN.values() if each.name != name and _is_able(each, run)), "or")
    return others and f"To train on from its rules, choose the system {others}."


def own_settings(run: Run, system: System) -> dict[str, Value]:
    """Those that it trains on with unless others are asked for. Another system begins from its defaults."""
    if system.name != run.system:
        return dict(system.settings_for(run.knowledge))
    return {name: value for name, value in run.settings.items() if name in system.defaults}  # a user's may lose some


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
    kept = own_settings(run, system)
    merged: Settings = {**kept, **asked}
    if more is not None or system.name != run.system:
        return merged, False
    if task.facts != run.task.facts:
        if length not in asked and not merged.get(length):  # it only condensed, which learns no new task
            merged.pop(length, None)
        return merged, False

    own, new = (asdict(system.configure(each).sized_for(task.world)) for each in (kept, merged))
    if not run.progress.finished and new == own:
        return dict(kept), True
    if length in asked and (run.progress.finished or new[length] != own[length]):
        return merged, False

    left: Settings = {length: max(own[length] - run.progress.done, 0)}
    if closing and (closing not in asked or (not run.progress.finished and new[closing] == own[closing])):
        left[closing] = min(max(own[length] + own[closing] - run.progress.done, 0), own[closing])
    if not any({**merged, **left}.get(name) for name in (length, closing)):
        state = "has finished" if run.progress.finished else "was stopped after it had finished learning"
        raise InputError(f"This run {state}. Say how many more {run.progress.unit}s it should learn from.")
    return merged | left, False
