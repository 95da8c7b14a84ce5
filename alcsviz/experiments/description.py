"""`experiment.json`: all that decides an experiment's results, so that its folder can be opened and resumed."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from alcs.errors import InputError
from alcs.explain.measures import FROZEN
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows
from alcs.release import FIRST_RELEASE, RELEASE
from alcs.systems.registry import system_named
from alcs.task.task import Base
from alcs.world.noise import Noise
from alcsviz.experiments.plan import NOISES, PRESET, Experiment, Settings, Setup, readers_of
from alcsviz.formats.files import read_file
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.run_xml.tables import read_tables_text, tables_text
from alcsviz.formats.system_records import own_record, recorded_system

DESCRIPTION = "experiment.json"
FORMAT, VERSION = "alcsviz-experiment", 2
MAX_BYTES = 256 * 2**20
_KIND_WORDS = {int: "a whole number", bool: "true or false", str: "text"}


class Record(NamedTuple):
    """What a set-up's runs were made with. A correction to alcsviz can change it."""

    revision: int
    score_limit: int
    parameters: Mapping[str, Value]
    given: frozenset[str]  # the parameters that were the user's choice

    @classmethod
    def of(cls, setup: Setup) -> "Record":
        given = frozenset(name for name, value in setup.settings.items() if value is not None)
        return cls(system_named(setup.system).revision, setup.limits[FROZEN.limit], setup.parameters, given)

    def holds_for(self, setup: Setup) -> bool:
        """Whether this release makes the same runs."""
        now = Record.of(setup)
        known = {name: now.parameters.get(name) for name in self.parameters}
        return (now.revision, now.score_limit, known) == (self.revision, self.score_limit, self.parameters)


class Description(NamedTuple):
    experiment: Experiment
    study: str  # its name, if a study made the folder
    keep: bool  # whether every run is saved whole
    release: str
    records: Mapping[str, Record]  # by the set-ups' names
    score_curves: bool = False  # whether every run's is recorded

    def outdated(self, experiment: Experiment) -> set[str]:
        """The names of the set-ups whose results a correction has changed since."""
        records = self.records
        return {s.name for s in experiment.setups if s.name in records and not records[s.name].holds_for(s)}


def describe(experiment: Experiment, study: str = "", *, keep: bool = False, score_curves: bool = False) -> bytes:
    description = {
        "format": FORMAT,
        "version": VERSION,
        "release": RELEASE,
        "study": study or None,
        "keep": keep,
        **({"score_curves": True} if score_curves else {}),
        "seed": experiment.seed,
        "mazes": {base.name: _written(base) for base in experiment.bases},
        "setups": {
            setup.name: {
                "system": setup.system,
                **own_record(setup.system),
                "revision": system_named(setup.system).revision,
                "maze": setup.base.name,
                "runs": setup.runs,
                "slip": setup.noise.slip,
                **setup.noise.added,
                **setup.base.counts,
                "score_limit": setup.limits[FROZEN.limit],
                "preset": setup.preset,
                "set": dict(setup.fixed),
                "varied": dict(setup.varied),
                "parameters": setup.parameters,
            }
            for setup in experiment.setups
        },
    }
    return json.dumps(description, indent=1, ensure_ascii=False).encode() + b"\n"


def _written(base: Base) -> dict[str, object]:
    if isinstance(base, Maze):
        return {"wrap": base.wrap, "rows": list(base.rows), "note": base.note}
    return {"tables": tables_text(base)}


def read_description(folder: Path) -> Description:
    path = folder / DESCRIPTION
    data = read_file(path, MAX_BYTES)
    try:
        stored = json.loads(data)
        if stored["format"] != FORMAT:
            raise KeyError(FORMAT)
        if stored["version"] == 1:
            return _of_version_1(stored)
        if stored["version"] <= VERSION and _numbers(stored["release"]) <= _numbers(RELEASE):
            return _of_version_2(stored)
    except InputError as error:
        raise InputError(f"{path} does not describe an experiment that alcsviz can run. {error}") from None
    except json.JSONDecodeError as error:
        raise _refusal(path, f": it is not JSON at line {error.lineno}, column {error.colno}") from None
    except KeyError as error:
        raise _refusal(path, f": {str(error)[:50]} is missing or out of place") from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise _refusal(path, "") from None
    raise InputError(f"{path} was written by a later release of alcsviz. Upgrade, or choose another folder.")


def _refusal(path: Path, cause: str) -> InputError:
    return InputError(f"{path} does not describe an alcsviz experiment{cause}. Correct it, or choose another folder.")


def _numbers(release: str) -> list[int]:
    return [int(part) for part in release.split(".")]


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise InputError(f"It has {json.dumps(value)[:50]} where it needs {_KIND_WORDS[kind]}.")
    return value


def _of_version_2(stored: dict[str, Any]) -> Description:
    bases = {name: _base(name, each) for name, each in stored["mazes"].items()}
    setups, records = [], {}
    for name, each in stored["setups"].items():
        if isinstance(base := bases[each["maze"]], Maze):
            base = replace(base, moves=each["moves"], senses=each["senses"])
        setups.append(setup := _setup(name, each, base))
        given = frozenset(key for key, value in setup.settings.items() if value is not None)
        records[name] = Record(_exactly(int, each["revision"]), each["score_limit"], _parameters(each), given)
    study, keep = _exactly(str, stored["study"] or ""), _exactly(bool, stored["keep"])
    score_curves = _exactly(bool, stored.get("score_curves", False))
    return Description(_experiment(setups, stored), study, keep, stored["release"], records, score_curves)


def _base(name: str, stored: dict[str, Any]) -> Base:
    """Tables are read as they stand, whatever they name as their source."""
    if "tables" not in stored:
        return _maze(name, stored)
    return replace(read_tables_text(_exactly(str, stored["tables"])), name=name)


def _maze(name: str, stored: dict[str, Any]) -> Maze:
    return Maze(Rows(stored["rows"]), stored["wrap"], name, _exactly(str, stored["note"]))


def _setup(name: str, stored: dict[str, Any], base: Base) -> Setup:
    system = recorded_system(stored)
    readers = readers_of(system) | {PRESET: str}

    def read(values: dict[str, object]) -> Settings:
        return tuple((key, readers[key](value)) for key, value in sorted(values.items()))

    runs = _exactly(int, stored["runs"])
    noise = Noise(*(reader(stored.get(key, 0)) for key, reader in NOISES.items()))  # type: ignore[arg-type]
    setup = Setup(system.name, base, runs, noise, stored["preset"], read(stored["set"]), read(stored["varied"]))
    if setup.name != name:  # the seeds follow from the name
        raise ValueError(name)
    return setup


def _experiment(setups: list[Setup], stored: dict[str, Any]) -> Experiment:
    if not setups:
        raise ValueError("setups")
    return Experiment(tuple(setups), _exactly(int, stored["seed"]))


def _parameters(stored: dict[str, Any]) -> dict[str, Value]:
    """A parameter that a later release added is not in the file. Its default is what the runs were made with."""
    system = recorded_system(stored)
    recorded = system.parameters.read(stored["parameters"])
    usual = {each.name: each.usual_default for each in system.parameters.described()}
    return {name: value for name, value in (usual | recorded).items() if value is not None}


def _of_version_1(stored: dict[str, Any]) -> Description:
    """It has the varied values only in the set-ups' names, and does not say which parameters the user gave."""
    mazes = {name: _maze(name, {**each, "note": ""}) for name, each in stored["mazes"].items()}
    mazes |= {name: builtin_maze(name) for name in maze_names() if name in mazes and _is_builtin(mazes[name])}
    setups, records = [], {}
    for name, each in stored["setups"].items():
        _, *pairs = name.removesuffix(f" on {each['maze']}").split(" ")
        varied = dict(pair.split("=") for pair in pairs)
        setup = _setup(name, {**each, "set": {}, "varied": varied}, mazes[each["maze"]])
        records[name] = Record(1, 100, _parameters(each), _maybe_given(each))
        setups.append(_with_settings(setup, records[name]))
    return Description(_experiment(_sharing_settings(setups), stored), "", False, FIRST_RELEASE, records)


def _is_builtin(maze: Maze) -> bool:
    return maze.layout == builtin_maze(maze.name).layout


def _sizes(system: str) -> list[str]:
    """The parameters that differ from maze to maze unless they are given."""
    return [each.name for each in system_named(system).parameters.described() if each.usual_default is None]


def _maybe_given(stored: dict[str, Any]) -> frozenset[str]:
    """Those whose default has changed count as not given: the trial limit and, in a corrected system, each size."""
    system = system_named(stored["system"])
    kind, resized = system.parameters, _sizes(stored["system"]) * (system.revision > 1)
    return frozenset(
        name
        for name, value in stored["parameters"].items()
        if (name, value) != (kind.LIMIT, kind.PUBLISHED_LIMIT) and name not in resized
    )


def _with_settings(setup: Setup, record: Record) -> Setup:
    """With the fewest that give the recorded parameters. The sizes come last, since they follow the others."""
    sizes = _sizes(setup.system)
    for names in record.given - set(sizes), record.given:
        needed = [
            (name, record.parameters[name]) for name in names if record.parameters[name] != setup.parameters[name]
        ]
        setup = replace(setup, fixed=tuple(sorted((dict(setup.fixed) | dict(needed)).items())))
    return setup


def _sharing_settings(setups: list[Setup]) -> list[Setup]:
    """A setting was given to all that have its parameter, also to those for which it happened to be the default."""
    shared = {
        name: value
        for name, value in {pair for setup in setups for pair in setup.fixed}
        if all(each.parameters.get(name, value) == value and name not in dict(each.varied) for each in setups)
    }
    return [
        replace(each, fixed=tuple(sorted({*each.fixed, *(x for x in shared.items() if x[0] in each.parameters)})))
        for each in setups
    ]
