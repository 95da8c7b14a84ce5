"""What a workspace holds, and the JSON that lists it. docs/reference/formats.md is the reference.

`R` is whatever stands for a run: the run itself, the window's snapshot of it or, in the JSON, the name of its file.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from difflib import get_close_matches
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from alcs.errors import InputError, pick
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows
from alcs.maze.senses import USUAL_COUNT
from alcs.systems.registry import DEFAULT_SYSTEM
from alcs.task.tables import Tables
from alcs.task.task import Base
from alcs.world.noise import NO_NOISE, Noise
from alcsviz.formats.system_records import OWN_SYSTEM, own_record, recorded_system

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
    base: Base
    seed: int
    noise: Noise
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
    noise: Noise = NO_NOISE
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
    cell: str = ""  # a state's name: in a maze ROW,COL and, with a heading, the way that the agent faces


@dataclass(frozen=True)
class Workspace(Generic[R]):
    mazes: tuple[Base, ...] = ()  # with the tasks that are open beside them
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
    """Each task's tables are written once, however many plans there are for it."""
    places: dict[Tables, int] = {}

    def base_record(base: Base) -> dict[str, object]:
        return asdict(base) if isinstance(base, Maze) else {"tables": places.setdefault(base, len(places))}

    return {
        "format": FORMAT,
        "version": VERSION,
        "mazes": list(map(base_record, workspace.mazes)),
        "runs": [_record(item, base_record) for item in workspace.items],
        "setup": _flat(asdict(workspace.setup)),
        "view": asdict(workspace.view),
        "tables": list(map(_text_of, places)),
    }


def _text_of(tables: Tables) -> str:
    from alcsviz.formats.run_xml.tables import tables_text  # it would slow the window's start

    return tables_text(tables)


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """With a key for each kind of noise."""
    return {name: each for name, each in record.items() if name != "noise"} | Noise._asdict(record["noise"])


def _record(item: Item[str], base_record: Callable[[Base], object]) -> dict[str, object]:
    record: dict[str, object] = {"file": item.run}
    if isinstance(item.run, Plan):
        plan = _flat(item.run._asdict())
        record = {"plan": {"maze": base_record(plan.pop("base")), **plan, **own_record(item.run.system)}}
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
    tables = _read_tables(read_field({"tables": []} | index, "tables", list))
    for record in read_field(index, "runs", list):
        is_plan = isinstance(record, dict) and "plan" in record
        run = _plan(record["plan"], tables) if is_plan else one_object(read_field(record, "file", str))
        _check_names(record, "file", "plan", "continues", "ticked")
        earlier = one_object(read_field(record, "continues", str)) if "continues" in record else None
        before = [item.run for item in items]
        if not is_plan and run in before:
            raise InputError(f"{INDEX} lists a run twice.")
        if not is_plan and earlier is not None and earlier not in before:
            raise InputError(f"{run} continues {earlier[:100]}, which is not listed before it.")
        items.append(Item(run, earlier, read_field({"ticked": True} | record, "ticked", bool)))
    mazes = tuple(_base(record, tables) for record in read_field(index, "mazes", list))
    _check_names(index, "format", "version", "mazes", "runs", "tables", "setup", "view")
    given, view = _fields(index, "setup", _flat(asdict(Setup()))), View(**_fields(index, "view", asdict(View())))
    setup = Setup(noise=_noise(given), **{name: each for name, each in given.items() if name not in Noise._fields})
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


def _fields(index: dict[str, Any], part: str, defaults: dict[str, Any]) -> dict[str, Any]:
    record = defaults | read_field({part: {}} | index, part, dict)
    _check_names(record, *defaults)
    values = {name: read_field(record, name, type(usual)) for name, usual in defaults.items()}
    if wild := [name for name, value in values.items() if isinstance(value, int | float) and not 0 <= value < 10**6]:
        raise InputError(f"In {INDEX}, '{wild[0]}' is out of range.")
    return values


def _noise(record: dict[str, Any]) -> Noise:
    usual = NO_NOISE._asdict()
    return Noise(*(read_field(usual | record, name, type(each)) for name, each in usual.items())).checked()


def _read_tables(texts: list[object]) -> list[Tables]:
    if len(texts) > 2 * MAX_ITEMS or not all(isinstance(text, str) for text in texts):
        raise InputError(f"In {INDEX}, 'tables' must be a list of up to {2 * MAX_ITEMS:,} texts.")
    if not texts:
        return []
    from alcsviz.formats.run_xml.tables import read_tables_text

    return [read_tables_text(str(text)) for text in texts]


def _base(record: Any, tables: Sequence[Tables]) -> Base:
    if not (isinstance(record, dict) and "tables" in record):
        return _maze(record)
    if not 0 <= (place := read_field(record, "tables", int)) < len(tables):
        raise InputError(f"{INDEX} refers to tables that it does not hold.")
    return tables[int(place)]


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


def _plan(record: Any, tables: Sequence[Tables]) -> Plan:
    read_field(record, "system", str)
    system = recorded_system(record)
    described = {each.name: each for each in system.parameters.described()}
    given = {pick("parameter", name, described): value for name, value in read_field(record, "settings", dict).items()}
    _check_names(record, "system", "maze", "seed", "settings", "more", OWN_SYSTEM, *Noise._fields)
    return Plan(
        system.name,
        _base(read_field(record, "maze", dict), tables),
        read_field(record, "seed", int),
        _noise(record),
        {name: described[name].read(value) for name, value in given.items()},
        None if record.get("more") is None else read_field(record, "more", int),
    )
