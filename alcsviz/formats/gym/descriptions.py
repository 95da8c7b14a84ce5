"""What Gymnasium's numbers mean: named attributes and actions for the tasks that we know, and digits for the rest."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple

from gymnasium.envs.toy_text import CliffWalkingEnv, FrozenLakeEnv, TaxiEnv

from alcs.errors import InputError
from alcs.maze.grid import Cell
from alcs.maze.senses import Direction
from alcs.maze.table_grid import COLUMN, ROW, TableGrid
from alcs.wording import percent
from alcs.world.domain import MAX_VALUES, Action, Attribute, Domain
from alcs.world.terms import Terms

_WAYS = {"up": Direction.N, "right": Direction.E, "down": Direction.S, "left": Direction.W}
_WAYS |= {each.word: each for each in _WAYS.values()}
_PLACES = "ones", "tens", "hundreds", "thousands"
_STANDS = {"R": "the red stand", "G": "the green stand", "Y": "the yellow stand", "B": "the blue stand"}


class Outcome(NamedTuple):
    probability: float
    next: int
    reward: float
    is_last: bool


class Description(NamedTuple):
    domain: Domain
    sees: Mapping[str, tuple[str, ...]]  # by the states' names, in the order of their numbers
    note: str = ""
    grid: TableGrid | None = None
    goals: frozenset[int] = frozenset()  # if there are none, the rewards say which ends are successes
    intended_first: Callable[[list[Any]], list[Any]] = list  # puts an action's outcomes in order


def description_of(environment: Any, states: int, actions: int) -> Description:
    for kind, describe in (FrozenLakeEnv, _lake), (CliffWalkingEnv, _cliff), (TaxiEnv, _taxi):
        if isinstance(environment, kind):
            known = describe(environment)
            if (len(known.sees), len(known.domain.actions)) == (states, actions):  # a subclass may have others
                return known
    return _numbers(states, actions)


def _numbers(states: int, actions: int) -> Description:
    last = str(states - 1)
    digits = [
        Attribute(_PLACES[len(last) - 1 - at], _counting(10 if at else int(last[0]) + 1)) for at in range(len(last))
    ]
    domain = Domain(
        tuple(digits) if len(digits) > 1 else (Attribute("state", digits[0].values),),
        tuple(Action(f"action-{each}", f"action {each}", str(each), verb="take") for each in range(actions)),
    )
    note = "The agent sees the digits of its state's number." * (len(digits) > 1)
    return Description(domain, {str(each): tuple(str(each).zfill(len(last))) for each in range(states)}, note)


def _counting(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))


def _on_grid(
    grid: TableGrid, actions: Iterable[str | Action], terms: Terms, note: str, *further: Attribute
) -> Description:
    if grid.height + grid.width > MAX_VALUES:
        raise InputError(f"Its rows and columns are {grid.height + grid.width} in all, and the limit is {MAX_VALUES}.")
    attributes = Attribute(ROW, _counting(grid.height)), Attribute(COLUMN, _counting(grid.width)), *further
    own = (
        Action(each, "", _WAYS[each].arrow, _WAYS[each].offset) if isinstance(each, str) else each for each in actions
    )
    sees = {",".join(values): values for values in product(*(each.values for each in attributes))}
    goals = frozenset(at for at, symbol in enumerate("".join(grid.rows)) if symbol == "G")
    return Description(Domain(attributes, tuple(own), terms=terms), sees, note, grid, goals)


def _middle_first(outcomes: list[Any]) -> list[Any]:
    """On slippery ground the intended outcome stands between the two that go sideways."""
    return [outcomes[at] for at in (1, 0, 2)] if len(outcomes) == 3 else outcomes


def _sideways(outcomes: list[Any], ground: str) -> str:
    """From the outcomes of any move."""
    if (share := outcomes[0][0]) == 1:
        return ""
    return f" {ground} slippery: {percent(share)} of the moves go as intended, and the others go sideways."


def _lake(lake: Any) -> Description:
    rows = tuple(row.tobytes().decode() for row in lake.desc)
    if odd := set("".join(rows)) - set("SFHG"):
        raise InputError(f"A lake is drawn with S, F, H and G, not with {min(odd)}.")
    legend = {"S": "the start", "G": "the goal", "H": "a hole", ".": "ice"}
    grid = TableGrid(tuple(row.replace("F", ".") for row in rows), legend=legend)
    note = "The agent has to cross a frozen lake from the start (S) to the goal (G). A hole (H) ends the trial."
    note += _sideways(_middle_first(lake.P[max("".join(rows).find("S"), 0)][0]), "The ice is")
    known = _on_grid(grid, ("left", "down", "right", "up"), Terms("lake", "cell", pit="hole"), note)
    return known._replace(intended_first=_middle_first)


def _cliff(cliff: Any) -> Description:
    height, width = cliff.shape
    legend = {"S": "the start", "G": "the goal", "H": "the cliff", ".": "firm ground"}
    rows = *("." * width,) * (height - 1), f"S{'H' * (width - 2)}G"
    grid = TableGrid(rows, labels={Cell(height - 1, column): "C" for column in range(1, width - 1)}, legend=legend)
    note = (
        "The agent has to walk from the start (S) to the goal (G). Each step costs 1. "
        "A step onto the cliff (C) costs 100, and puts the agent back at the start."
    )
    note += _sideways(_middle_first(cliff.P[0][0]), "The ground is")
    known = _on_grid(grid, ("up", "right", "down", "left"), Terms("grid", "cell"), note)
    return known._replace(intended_first=_middle_first)


def _taxi(taxi: Any) -> Description:
    if taxi.fickle_passenger:
        raise InputError("A fickle passenger changes the destination in a way that the table P does not show.")
    drawn = [row.tobytes().decode() for row in taxi.desc[1:-1]]
    height, width = len(drawn), len(drawn[0]) // 2
    cells = (Cell(row, column) for row in range(height) for column in range(width - 1))
    grid = TableGrid(
        ("." * width,) * height,
        thin_walls=frozenset(
            (at, Cell(at.row, at.column + 1)) for at in cells if drawn[at.row][2 * at.column + 2] == "|"
        ),
        labels={Cell(*place): stand for place, stand in zip(taxi.locs, _STANDS, strict=False)},
        legend={".": "a street", **_STANDS},
    )
    note = (
        "The agent drives a taxi. A passenger waits at one of the stands R, G, Y and B, and the goal is to drop them "
        "off at another, the destination. That pays 20. Each other step costs 1, or 10 if it tries to pick up or drop "
        "off in the wrong place."
    )
    note += _sideways(taxi.P[0][0], "The streets are")
    actions = (
        *("south", "north", "east", "west"),
        Action("pick-up", "up the passenger", "P", verb="pick"),
        Action("drop-off", "off the passenger", "D", verb="drop", doing="dropping"),
    )
    further = Attribute("passenger", (*_STANDS, "aboard")), Attribute("destination", tuple(_STANDS))
    return _on_grid(grid, actions, Terms("town"), note, *further)
