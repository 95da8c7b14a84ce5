"""What a workspace holds, and the JSON that lists it. docs/reference/formats.md is the reference.

`R` is whatever stands for a run: the run itself, the window's snapshot of it or, in the JSON, the name of its file.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from alcs.errors import InputError, pick
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows
from alcs.maze.senses import USUAL_COUNT
from alcs.systems.registry import DEFAULT_SYSTEM, system_named

FORMAT, VERSION = "alcsviz-workspace", 2
INDEX = "workspace.json"
MAX_INDEX_BYTES = 256 * 2**20
MAX_ITEMS = 1000  # mazes, and runs
R = TypeVar("R")
S = TypeVar("S")
_KINDS = {
    list: "a list",
    dict: "an object",
    str: "text",
    int: "a whole number",
    bool: "true or false",
    float: "a number",
}


class Plan(NamedTuple):
    """A run that was asked for but has nothing to show yet."""

    system: str
    maze: Maze
    seed: int
    slip: float
    settings: Mapping[str, Value | None]
    more: int | None  # how much it adds to the run that it continues


@dataclass(frozen=True)
class Item(Generic[R]):
    """A line in the list of runs."""

    run: R | Plan
    continues: R | None = None
    ticked: bool = True


@dataclass(frozen=True)
class Setup:
    """What is to be trained next, as it was typed, valid or not."""

    system: str = DEFAULT_SYSTEM
    seed: str = "0"
    seeds: int = 1
    slip: float = 0.0
    parameters: dict[str, dict[str, str]] = field(default_factory=dict)  # by system, those that are not the defaults


@dataclass(frozen=True)
class View:
    """What is on show. Mazes and runs are counted from 0."""

    page: str = ""
    maze: int = 0
    run: int = 0
    story: int = 0  # the tabs of the page Explain, on the left and on the right
    evidence: int = 0
    diagram: str = "policy"
    minimal: bool = False
    reliable: bool = False
    this_cell: bool = False
    top: int = 0
    filter: str = ""
    kind: str = ""  # of the rules in the table
    cell: str = ""  # ROW,COL and, with a heading, the way that the agent faces


@dataclass(frozen=True)
class Workspace(Generic[R]):
    mazes: tuple[Maze, ...] = ()
    items: tuple[Item[R], ...] = ()
    setup: Setup = field(default_factory=Setup)
    view: View = field(default=View(), compare=False)  # looking around changes no work

    @property
    def runs(self) -> list[R]:
        """Those in the list that have learnt something."""
        return [item.run for item in self.items if not isinstance(item.run, Plan)]

    def map(self, convert: Callable[[R], S]) -> "Workspace[S]":
        """With something else for each run. A run that occurs twice is converted once."""
        made: dict[int, S] = {}

        def once(run: R) -> S:
            if id(run) not in made:
                made[id(run)] = convert(run)
            return made[id(run)]

        items = (
            Item(
                item.run if isinstance(item.run, Plan) else once(item.run),
                None if item.continues is None else once(item.continues),
                item.ticked,
            )
            for item in self.items
        )
        return Workspace(self.mazes, tuple(items), self.setup, self.view)


def index_of(workspace: Workspace[str]) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "mazes": list(map(asdict, workspace.mazes)),
        "runs": list(map(_record, workspace.items)),
        "setup": asdict(workspace.setup),
        "view": asdict(workspace.view),
    }


def _record(item: Item[str]) -> dict[str, object]:
    run = item.run
    record: dict[str, object] = (
        {"plan": {**run._asdict(), "maze": asdict(run.maze)}} if isinstance(run, Plan) else {"file": run}
    )
    return record | ({"continues": item.continues} if item.continues else {}) | {"ticked": item.ticked}


def parse_index(data: bytes) -> dict[str, Any]:
    """The JSON, if it is an index of a version that can be read."""
    try:
        index = json.loads(data)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{INDEX} has a typing error at {place}: {error.msg.removesuffix(' at')}.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{INDEX} cannot be read as JSON in UTF-8.") from error
    if not isinstance(index, dict) or index.get("format") != FORMAT:
        raise InputError(f"This is not an alcsviz workspace: {INDEX} does not give its format as {FORMAT}.")
    version = read_field(index, "version", int)
    if version > VERSION:
        raise InputError(f"The workspace is of version {version}, from a later alcsviz. Upgrade to open it.")
    if version < 1:
        raise InputError(f"There is no version {version} of the workspace format.")
    return index


def read_index(index: dict[str, Any]) -> Workspace[str]:
    one_object = cache(str)  # for each name, since `map` tells runs apart by identity
    items: list[Item[str]] = []
    for record in read_field(index, "runs", list):
        is_plan = isinstance(record, dict) and "plan" in record
        run = _plan(record["plan"]) if is_plan else one_object(read_field(record, "file", str))
        _check_names(record, "file", "plan", "continues", "ticked")
        earlier = one_object(read_field(record, "continues", str)) if "continues" in record else None
        before = [item.run for item in items]
        if not is_plan and run in before:
            raise InputError(f"{INDEX} lists a run twice.")
        if not is_plan and earlier is not None and earlier not in before:
            raise InputError(f"{run} continues {earlier[:100]}, which is not listed before it.")
        items.append(Item(run, earlier, read_field({"ticked": True} | record, "ticked", bool)))
    mazes = tuple(map(_maze, read_field(index, "mazes", list)))
    _check_names(index, "format", "version", "mazes", "runs", "setup", "view")
    setup, view = Setup(**_fields(index, "setup", Setup())), View(**_fields(index, "view", View()))
    for system in setup.parameters:
        typed = read_field(setup.parameters, system, dict)
        for name in typed:
            read_field(typed, name, str)
    return Workspace(mazes, tuple(items), setup, view)


def read_field(record: object, name: str, kind: type) -> Any:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise InputError(f"In {INDEX}, '{name[:100]}' is missing or is not {_KINDS[kind]}.")
    return value


def _check_names(record: Mapping[str, object], *known: str) -> None:
    """A misspelt name is refused, where it would otherwise pass for one that was left out."""
    for name in record:
        if name not in known and (nearest := get_close_matches(name[:100].lower(), known, n=1)):
            raise InputError(f"In {INDEX}, '{name[:100]}' is unknown. Did you mean '{nearest[0]}'?")


def _fields(index: dict[str, Any], part: str, defaults: Setup | View) -> dict[str, Any]:
    record = asdict(defaults) | read_field({part: {}} | index, part, dict)
    names = [each.name for each in fields(defaults)]
    _check_names(record, *names)
    values = {name: read_field(record, name, type(getattr(defaults, name))) for name in names}
    if wild := [name for name, value in values.items() if isinstance(value, int | float) and not 0 <= value < 10**6]:
        raise InputError(f"In {INDEX}, '{wild[0]}' is out of range.")
    return values


def _maze(record: Any) -> Maze:
    name, rows = read_field(record, "name", str), read_field(record, "rows", list)
    try:
        if not all(isinstance(row, str) for row in rows):
            raise InputError("Each row must be text.")
        _check_names(record, *(each.name for each in fields(Maze)))
        moves = record.get("moves", USUAL_COUNT)  # a number or a word, which Maze checks
        counts = moves, read_field({"senses": USUAL_COUNT} | record, "senses", int)
        return Maze(Rows(rows), read_field(record, "wrap", bool), name, read_field(record, "note", str), *counts)
    except InputError as error:
        raise InputError(f"Maze {name[:100]}: {error}") from error


def _plan(record: Any) -> Plan:
    system = system_named(read_field(record, "system", str))
    described = {each.name: each for each in system.parameters.described()}
    given = {pick("parameter", name, described): value for name, value in read_field(record, "settings", dict).items()}
    return Plan(
        system.name,
        _maze(read_field(record, "maze", dict)),
        read_field(record, "seed", int),
        read_field(record, "slip", float),
        {name: described[name].read(value) for name, value in given.items()},
        None if record.get("more") is None else read_field(record, "more", int),
    )
