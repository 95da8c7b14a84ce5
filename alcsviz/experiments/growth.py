"""What may be added to a folder: whatever one command could have asked for along with the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError
from alcs.knowledge.run import Value
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcsviz.experiments.description import Description, Record
from alcsviz.experiments.plan import NOISES, OPTIONS, Experiment, Setup
from alcsviz.experiments.study import Study
from alcsviz.experiments.tasks import noun_for


def union(folder: Path, description: Description, asked: Experiment, study: Study) -> Experiment:
    """All the set-ups, each with the larger number of runs. A conflict is refused, with its cause."""
    if description.study not in ("", study.name):
        raise _refusal(folder, f"it is the study {description.study}")
    if conflict := next(_conflicts(description, asked), None):
        raise _refusal(folder, conflict)
    old = {setup.name: setup for setup in description.experiment.setups}
    new = {setup.name: _joined(old.get(setup.name), setup) for setup in asked.setups}
    added = [setup for name, setup in new.items() if name not in old]
    setups = tuple(new.values()) if new.keys() >= old.keys() else in_order((old | new).values())
    if not study.designs and (unlike := next(_differences(list(old.values()), added), None)):
        raise _refusal(folder, f"{unlike}, so a comparison would mislead", "Give the same, or choose another folder.")
    whole = Experiment(setups, asked.seed)
    if study.designs and (added or not description.study) and not study.design_of(whole):
        if study.design_of(description.experiment):
            raise _refusal(folder, f"it is the study {study.name}, which takes only more runs or mazes")
        raise _refusal(folder, f"its set-ups are not those of the study {study.name}")
    return whole


def _refusal(folder: Path, cause: str, remedy: str = "Choose another folder.") -> InputError:
    return InputError(f"{folder} holds a different experiment: {cause}. {remedy}")


def _joined(old: Setup | None, asked: Setup) -> Setup:
    return replace(asked, runs=old.runs) if old and old.runs > asked.runs else asked


def _conflicts(description: Description, asked: Experiment) -> Iterator[str]:
    """Where one name would stand for two things."""
    stored = description.experiment
    if stored.seed != asked.seed:
        yield f"its seed is {stored.seed}, not {asked.seed}"
    bases = {base.name: base for base in stored.bases}
    for base in (setup.base for setup in asked.setups):
        if (held := bases.get(base.name)) and base.drawing != held.drawing:
            noun = noun_for([held])
            yield f"its {noun} {base.name} has {'another layout' if noun == 'maze' else 'other tables'}"
    setups = {setup.name: setup for setup in stored.setups}
    for setup in asked.setups:
        if old := setups.get(setup.name):
            yield from _changes(old, description.records[old.name], setup)


def _changes(old: Setup, record: Record, asked: Setup) -> Iterator[str]:
    pairs = [(name, _option(old, name), _option(asked, name)) for name in OPTIONS]
    given = record.given | Record.of(asked).given
    pairs += [(name, value, asked.parameters.get(name)) for name, value in record.parameters.items() if name in given]
    if old.preset != asked.preset:
        yield f"{old.name} has {_preset_words(old)}, not {_preset_words(asked)}"
    for name, before, now in pairs:
        if before != now:
            yield f"{old.name} has {name} {spell(before)}, not {spell(now)}"


def _differences(old: list[Setup], added: list[Setup]) -> Iterator[str]:
    """Where an addition is unlike the rest in something that its name does not show."""
    by_maze: dict[str, dict[str, Setup]] = {}  # a system's others in a maze differ only as their names say
    for setup in old:
        by_maze.setdefault(setup.base.name, {}).setdefault(setup.system, setup)
    by_system = {setup.system: setup for setup in reversed(old)}
    for new in added:
        for setup in (by_system | by_maze.get(new.base.name, {})).values():
            yield from _unlike(setup, new)


def _unlike(old: Setup, new: Setup) -> Iterator[str]:
    shared = old.parameters.keys() & new.parameters.keys()
    ours, theirs = ({name for name, _ in each.varied if name in (*shared, *OPTIONS)} for each in (old, new))
    for name in sorted(ours ^ theirs):
        yield f"it varies {name} and {new.name} does not" if name in ours else f"it does not vary {name}"
    for name in OPTIONS if old.base.name == new.base.name else NOISES:
        if name not in ours and (before := _option(old, name)) != (now := _option(new, name)):
            yield f"{old.name} has {name} {spell(before)} and {new.name} would have {spell(now)}"
    if old.preset != new.preset and (_could_have(old, new.preset) or _could_have(new, old.preset)):
        yield f"{old.name} has {_preset_words(old)} and {new.name} would have {_preset_words(new)}"
    for name, value in (*old.fixed, *new.fixed):
        if name in shared and not all(_acts_as_if_set(each, name, value) for each in (old, new)):
            before, now = (dict(each.fixed).get(name, each.parameters[name]) for each in (old, new))
            yield f"{old.name} has {name} {spell(before)} and {new.name} would have {spell(now)}"


def _could_have(setup: Setup, preset: str | None) -> bool:
    return preset in system_named(setup.system).presets


def _acts_as_if_set(setup: Setup, name: str, value: Value | None) -> bool:
    if value is None:
        return name in system_named(setup.system).configure(setup.settings, setup.preset).auto
    return setup.parameters[name] == value


def _option(setup: Setup, name: str) -> Value | None:
    return getattr(setup.noise, name) if name in NOISES else setup.base.counts.get(name)


def _preset_words(setup: Setup) -> str:
    return f"the preset {setup.preset}" if setup.preset else "no preset"


def in_order(setups: Iterable[Setup]) -> tuple[Setup, ...]:
    """As one command would give them: by maze, system and value, each where it first came."""
    first: dict[object, int] = {}

    def place(setup: Setup) -> list[int]:
        maze = setup.base.name
        parts = maze, (maze, setup.system), *((maze, setup.system, pair) for pair in setup.varied)
        return [first.setdefault(part, len(first)) for part in parts]

    return tuple(sorted(setups, key=place))
