"""What a view is: a graph with a title, an answer and a legend. It says what things mean, never how they look."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from alcs.explain.states import StateMap
from alcs.explain.values import Scale
from alcs.knowledge.deciding import InternalState, Memory
from alcs.knowledge.parts import Part, Row, Text
from alcs.knowledge.run import Value
from alcs.maze.grid import Cell, Grid, Place, Pose
from alcs.maze.senses import Tile
from alcs.world.domain import Action, Offset, Pattern
from alcs.world.world import StateName

POINTERS = {"N": "▲", "E": "►", "S": "▼", "W": "◄"}  # for an agent with a heading


class Form(StrEnum):
    """What decides where the nodes go."""

    PANELS = "panels"  # each node names its panel and, on a map, its place
    HEAT = "heat"  # the same, and the maps' cells and moves are shaded by their values
    CHAINS = "chains"  # one edge from each node but the first, towards that one; the nearest come first
    TREE = "tree"  # the root first, and an edge to each other node, before any that leaves it
    MACHINE = "machine"  # edges of any kind
    FREE = "free"  # the plain style, which leaves it to Graphviz
    PINNED = "pinned"  # the plain style on a map

    @property
    def is_plain(self) -> bool:
        return self in (Form.FREE, Form.PINNED)


class NodeKind(StrEnum):
    CELL = "cell"
    LOOPING = "looping"  # a cell from which the agent may never reach food
    FALLING = "falling"  # a cell from which the agent may end in a pit, though no move slips
    COSTLY = "costly"  # a cell in which two agents differ, at a cost to one
    DIFFERING = "differing"  # any other in which they do
    OVERRATED = "overrated"  # a cell in which the agent expects more than it gets
    FOOD = "food"
    PIT = "pit"
    BEYOND = "beyond"  # stands for all the cells that a map leaves out
    CARD = "card"
    DECIDING = "deciding"  # the card of a rule that the agent acts on
    QUESTION = "question"
    FOLDED = "folded"  # stands for a whole branch of a tree
    TARGET = "target"
    START = "start"
    STATE = "state"
    END = "end"
    LABEL = "label"  # no view has this kind: it is how a plain picture makes room for an edge's words


class EdgeKind(StrEnum):
    DECISION = "decision"
    LATER = "later"  # a decision that depends on what the agent remembers
    TOSSED = "tossed"  # a decision for another fall of the coins
    CHANCE = "chance"  # a decision in a cell that the agent comes to only by a slip or a random move
    UNREACHED = "unreached"  # what the agent would do in a cell where no trial has it decide
    WAY = "way"  # the moves of a sequence, or of a trial
    ROUTE = "route"  # a decision on the way from a marked start
    BLIND = "blind"  # no edge has this kind: it is how the later moves of such a decision are drawn, and explained
    STEP = "step"  # a move of a trial, as the agent chose it
    SLIP = "slip"
    RANDOM = "random"
    FALL = "fall"  # a decision, a way or a step that ends in a pit
    TURN = "turn"  # no edge has this kind: it is how the curved arrows are explained
    BUMP = "bump"  # no edge has this kind: it is how a move into a wall is drawn, and explained
    UNUSED = "unused"  # the agent could, but does not
    ASIDE = "aside"  # the agent does, but the picture is about something else
    MISLED = "misled"  # a decision that does not bring the agent nearer to food
    TAKEN = "taken"  # the move whose value a cell has
    OPTION = "option"  # any other that has a value
    ANSWER = "answer"  # to a question
    KNOWN = "known"
    MISSING = "missing"
    WRONG = "wrong"

    @property
    def is_in_cell(self) -> bool:
        """Whether it shows a direction, and not where that leads."""
        return self in (EdgeKind.DECISION, EdgeKind.CHANCE, EdgeKind.UNREACHED) or self.is_beside or self.is_valued

    @property
    def is_beside(self) -> bool:
        """Whether it is a further move, drawn beside the usual one."""
        return self in (EdgeKind.LATER, EdgeKind.TOSSED)

    @property
    def is_valued(self) -> bool:
        return self in (EdgeKind.TAKEN, EdgeKind.OPTION)


class Mark(StrEnum):
    """On a map. The first two are on the small map of a state."""

    USUAL = "usual"
    BY_SLIP = "by slip"
    THIN_WALL = "thin wall"


@dataclass(frozen=True, kw_only=True)
class Element:
    id: str  # letters, digits and underscores: it is also the element's id in SVG and GraphML
    description: str  # all that it says, in words
    rows: tuple[Row, ...] = ()  # what is written on it
    short: str = ""  # what the plain style writes on it
    rules: tuple[int, ...] = ()  # by number
    cells: tuple[StateName, ...] = ()
    facts: Mapping[str, Value] = field(default_factory=dict)  # figures for other programs
    value: float | None = None  # on the graph's scale
    faded: bool = False  # as true as the rest, but not among what was selected


@dataclass(frozen=True, kw_only=True)
class Node(Element):
    kind: NodeKind
    panel: int = 0
    place: Place | None = None  # on its panel's map, where it has one row above its middle and one below
    alias: str = ""
    picked: bool = False  # the cell that the user asked about
    is_start: bool = False  # the maze marks it as a place where trials begin
    state: InternalState | None = None  # that it stands for, in a state machine
    state_map: StateMap | None = None  # where the agent can be in that state

    @property
    def label(self) -> str:
        """A short name: its place on the map, its state's name, or the first words on it."""
        if self.state and self.short:
            return self.short
        words = (part.words for row in self.rows for part in row if isinstance(part, Text))
        return f"({self.place})" if self.place else next(words, self.description)


def memory_id(memory: Memory) -> str:
    """For an element's id. Graphviz would break a long one across lines."""
    whole = re.sub(r"\W", lambda odd: f"_{ord(odd[0]):x}_", str(memory), flags=re.ASCII)
    return sha256(whole.encode()).hexdigest()[:16] if whole[48:] else whole


class Trigger(NamedTuple):
    """When an edge of a state machine is taken."""

    state: InternalState
    condition: Pattern
    rule: int | None  # the number of the one that decides, if any does


@dataclass(frozen=True, kw_only=True)
class Edge(Element):
    kind: EdgeKind
    source: str
    target: str
    moves: tuple[Action, ...] = ()  # on a map, where `cells` is the way: one more than there are moves
    remark: str = ""  # a comment beside it, in the plain style
    triggers: tuple[Trigger, ...] = ()  # in a state machine, one for each of its cases


def is_turn(here: Place, there: Place) -> bool:
    return isinstance(here, Pose) and here != there and here.cell == there.cell


def is_move(action: Action, here: Place) -> bool:
    """If not, as to pick up a passenger is not, a map has a sign for it in place of an arrow."""
    return offset_of(action, here) != (0, 0)


def offset_of(move: Action, here: Place) -> Offset:
    """Which way a move sets off on the map. With a heading, that is the way that the agent faces."""
    return here.direction.offset if isinstance(here, Pose) else move.offset or (0, 0)


class Map(NamedTuple):
    """The part of a grid that is drawn."""

    maze: Grid
    rows: range
    columns: range
    facing: str = ""  # N, E, S or W, if it has only the states in which the agent faces that way
    layer: str = ""  # if the grid has several
    marks: tuple[tuple[Cell, str], ...] = ()  # what the layer makes of some cells, such as "passenger"
    noun: str = "maze"  # what the task calls its grid

    def shows(self, cell: Place) -> bool:
        return cell.row in self.rows and cell.column in self.columns

    @property
    def is_whole(self) -> bool:
        return (len(self.rows), len(self.columns)) == (self.maze.height, self.maze.width)


class Panel(NamedTuple):
    """A part of the page: a map, cards, or both."""

    heading: str = ""
    map: Map | None = None


class Locator(NamedTuple):
    """A small map in which to look up the cells that a picture names."""

    map: Map
    aliases: Mapping[Place, str]
    picked: Place | None = None


class Key(NamedTuple):
    """One line of a legend."""

    sample: Part | Tile | NodeKind | EdgeKind | Mark  # `Tile.NONE` is an effect's "stays as it was"
    meaning: str
    faded: bool = False
    label: str = ""  # that the tile bears in place of its symbol


@dataclass(frozen=True, kw_only=True)
class Graph:
    view: str
    title: str
    subtitle: str  # which run this is
    answer: str  # what to take away at one glance
    premise: str  # what a newcomer must know first
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    form: Form = Form.PANELS
    panels: tuple[Panel, ...] = ()
    maps_are_keys: bool = False  # they only show where the cards' cells are, and so are drawn small
    maps_are_paired: bool = False  # each two stand side by side, however wide that is
    locator: Locator | None = None
    scale: Scale | None = None
    legend: tuple[Key, ...] = ()
    notes: tuple[str, ...] = ()  # among them, what was left out
    short_key: str = ""  # sentences on how to read the elements' `short` words

    @property
    def elements(self) -> tuple[Node | Edge, ...]:
        return (*self.nodes, *self.edges)
