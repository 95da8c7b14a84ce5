"""The grid as a part of a graph: a node for each cell in sight, and an edge for a move."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from alcs.explain.views.graph import POINTERS, Edge, EdgeKind, Locator, Map, Node, NodeKind, Panel, memory_id
from alcs.explain.views.layers import layer_marks
from alcs.explain.views.scene import Scene
from alcs.knowledge.parts import Badge, Row
from alcs.maze.grid import Cell, Place, Pose, Spot
from alcs.maze.senses import DIRECTIONS, Tile
from alcs.task.task import Task
from alcs.wording import sentence
from alcs.world.world import StateName


class Sight(NamedTuple):
    """How many cells across a view has room for."""

    whole: int  # a maze up to this size is drawn in full
    part: int  # of a larger one, so much is drawn


_LOCATOR = Sight(18, 13)
_FEWEST = 3  # cells across a map
_FACINGS = {way.name: way for way in DIRECTIONS[4]}
_CHOSEN = EdgeKind.DECISION, EdgeKind.CHANCE, EdgeKind.WAY, EdgeKind.ROUTE, EdgeKind.STEP


def map_around(scene: Scene, sight: Sight, centre: int | None = None) -> Map:
    """The whole maze or, if it is too large, the part around a cell: by default the first start, or else food."""
    if centre is None and scene.layers:
        centre = min(scene.shown_states)
    elif centre is None:
        centre = int(scene.world.starts[0] if scene.has_starts else scene.world.goals.argmax())
    return map_over(scene, sight, [scene.world.states[centre]])


def map_over(scene: Scene, sight: Sight, cells: Sequence[Place]) -> Map:
    """The whole maze or, if it is too large, a part that holds these cells and their neighbours."""
    sight = Sight(*(min(each, scene.room.across) for each in sight))

    def span(places: Sequence[int], length: int) -> range:
        size = min(max(sight.part, max(places) - min(places) + 3), length)
        return range(length) if length <= sight.whole else centred(places, size, length)

    rows, columns = zip(*(each.cell for each in cells), strict=True)
    return map_of(scene.run.task, span(rows, scene.grid.height), span(columns, scene.grid.width), layer_of(cells[0]))


def map_of(task: Task, rows: range, columns: range, layer: str = "") -> Map:
    assert task.grid
    return Map(task.grid, rows, columns, "", layer, tuple(layer_marks(task, layer).items()), task.domain.terms.task)


def layer_headings(scene: Scene) -> dict[str, str]:
    """For instance "First: passenger R and destination G"."""
    orders = ("first: ", *["then: "] * len(scene.layers)) if scene.layers[1:] else ("",)
    pairs = zip(orders, scene.layers, strict=False)
    return {layer: sentence(order + scene.run.task.layer_words(layer))[:-1] for order, layer in pairs}


def joined_heading(lead: str, panel: Panel) -> str:
    """For one of two maps of the same cells."""
    if panel.map and panel.map.layer:
        return f"{lead}\n{panel.heading}"
    return ", ".join(filter(None, (lead, panel.heading.lower())))


def layer_of(place: Place) -> str:
    return place.layer if isinstance(place, Spot) else ""


def map_holding(scene: Scene, sight: Sight, places: Sequence[Place]) -> Map:
    """For as many of these cells as `sight.whole` allows, in their order. In a tight room it has no margin."""
    cells = [each.cell for each in places]
    most, maze, held = min(sight.whole, scene.room.across), scene.grid, list(cells[:1])
    for cell in cells:
        if all(max(along) - min(along) < most for along in zip(cell, *held, strict=True)):
            held.append(cell)
    if not scene.room.is_tight:
        return map_over(scene, sight, [places[0], *held])
    spans = zip(zip(*held, strict=True), (maze.height, maze.width), strict=True)
    rows, columns = (centred(at, min(max(max(at) - min(at) + 1, _FEWEST), length), length) for at, length in spans)
    return map_of(scene.run.task, rows, columns, layer_of(places[0]))


def centred(places: Sequence[int], size: int, length: int) -> range:
    """So many rows or columns around these, as far as the maze's length allows."""
    first = max(0, min((min(places) + max(places) + 1 - size) // 2, length - size))
    return range(first, first + size)


def cells_on(scene: Scene, area: Map) -> Iterator[int]:
    """The numbers of its states, of which a cell has four if there is a heading."""
    cells = [Cell(row, column) for row in area.rows for column in area.columns]
    places: Sequence[Place] = [Spot(*cell, area.layer) for cell in cells] if area.layer else cells
    places = [Pose(*cell, way) for cell in cells for way in _FACINGS] if scene.has_heading else places
    return (scene.world.numbers[place] for place in places if place in scene.world.numbers)


def locator(scene: Scene, centre: int | None, picked: Place | None = None) -> Locator | None:
    if scene.run.task.grid is None:
        return None
    area = map_around(scene, _LOCATOR, centre)
    lettered = () if scene.has_heading else cells_on(scene, area)  # so small a cell has no room for four letters
    aliases = {scene.world.states[cell]: alias for cell in lettered if (alias := scene.alias(cell))}
    return Locator(area, aliases, picked or (None if centre is None else scene.world.states[centre]))


def place_id(place: StateName) -> str:
    if isinstance(place, str):
        return f"state_{memory_id(place)}"
    return "_".join(["cell", *map(memory_id, str(place).split(","))])


def cropping_note(area: Map, where: str = "") -> str:
    if area.is_whole:
        return ""
    return (
        f"Left out{where}: all of the {area.maze.height} × {area.maze.width} {area.noun} "
        f"but rows {area.rows[0]} to {area.rows[-1]} and columns {area.columns[0]} to {area.columns[-1]}."
    )


class Board:
    """Collects the nodes and edges of a map. If `spread`, it has a panel for each facing, or each layer on the way."""

    def __init__(self, scene: Scene, area: Map, panel: int = 0, *, spread: bool = False) -> None:
        self.scene, self.area, self.panel = scene, area, panel
        self.edges: list[Edge] = []
        self._is_by_facing = spread and scene.has_heading
        self._layers = scene.layers if spread and scene.layers else (area.layer,)
        self._prefix = f"panel{panel}_" if panel else ""
        self._nodes = {cell: self._plain(cell) for each in self._areas for cell in cells_on(scene, each)}
        self.open_cells = list(filter(scene.is_reachable, self._nodes))

    @property
    def _areas(self) -> list[Map]:
        return [map_of(self.scene.run.task, self.area.rows, self.area.columns, each) for each in self._layers]

    @property
    def panels(self) -> tuple[Panel, ...]:
        if self.area.layer:
            headings = layer_headings(self.scene) if self._layers == self.scene.layers else {}
            return tuple(Panel(headings.get(each.layer, ""), each) for each in self._areas)
        if not self._is_by_facing:
            return (Panel(map=self.area),)
        ways = _FACINGS.values()
        return tuple(Panel(f"Facing {way.word} {way.arrow}", self.area._replace(facing=way.name)) for way in ways)

    def headed(self, heading: str) -> Panel:
        """Its one map, with a word on the layer if there is any."""
        words = ": ".join(
            filter(None, (heading, self.scene.run.task.layer_words(self.area.layer) * bool(self.area.layer)))
        )
        return Panel(sentence(words)[:-1], self.area)

    @property
    def nodes(self) -> tuple[Node, ...]:
        words = f"This is a part of the {self.area.maze.height} × {self.area.maze.width} {self.area.noun}."
        if self.area.is_whole:
            if not any(edge.target == f"{self._prefix}beyond" for edge in self.edges):
                return tuple(self._nodes.values())
            words = "Whatever this map does not show: another layer, or the end of the trial."
        last = self.panel + len(self.panels) - 1
        beyond = Node(id=f"{self._prefix}beyond", kind=NodeKind.BEYOND, description=words, panel=last)
        return (*self._nodes.values(), beyond)

    def _plain(self, cell: int) -> Node:
        scene, world, place = self.scene, self.scene.world, self.scene.world.states[cell]
        tile = self.area.maze[place]
        if tile & Tile.FOODS:
            kind, words = NodeKind.FOOD, scene.terms.goal
        elif tile is Tile.PIT:
            kind, words = NodeKind.PIT, self.area.maze.legend.get("H", "a pit")
        elif scene.is_reachable(cell):
            kind, words = NodeKind.CELL, f"the agent sees {world.domain.condition_words(scene.sight(cell))}"
        else:
            kind, words = (
                NodeKind.CELL,
                "no start leads here" if scene.has_starts else f"cut off from {scene.terms.goal}",
            )
        is_start = scene.has_starts and cell in world.starts
        return Node(
            id=self._prefix + place_id(place),
            kind=kind,
            description=f"({place}){', a start' * is_start}: {words}.",
            cells=(place,),
            panel=self.panel
            + ([*_FACINGS].index(place.facing) if self._is_by_facing else self._layers.index(layer_of(place))),
            place=place,
            alias=scene.alias(cell),
            picked=cell == scene.picked,
            is_start=is_start,
            faded=kind is NodeKind.CELL and not scene.is_reachable(cell),
        )

    def annotate(self, cell: int, words: str = "", **fields: Any) -> None:
        node = self._nodes[cell]
        self._nodes[cell] = replace(node, description=f"{node.description} {words}".strip(), **fields)

    def keep_letters(self, places: Container[Place]) -> None:
        """The other look-alike cells lose theirs."""
        self._nodes = {
            at: each if each.place in places else replace(each, alias="") for at, each in self._nodes.items()
        }

    def add_moves(self, kind: EdgeKind, cell: int, moves: tuple[int, ...], words: str, **fields: Any) -> None:
        """Nothing is added for moves that start out of sight. Those that step onto a cliff are drawn as far as that."""
        if cell not in self._nodes:
            return
        path = self.scene.aimed_path(cell, moves)
        is_sure = kind is EdgeKind.STEP or not self.scene.world.has_random_outcomes
        falls = is_sure and self.area.maze[self.scene.world.states[path[-1]]] is Tile.PIT
        if kind in _CHOSEN and falls and not fields.get("faded"):
            kind = EdgeKind.FALL
        self.edges.append(
            Edge(
                id=f"{self._prefix}move_{len(self.edges) + 1}",
                kind=kind,
                source=self._nodes[cell].id,
                target=self._nodes[path[-1]].id if path[-1] in self._nodes else f"{self._prefix}beyond",
                moves=self.scene.knowledge.moves(moves[: len(path) - 1]).actions,
                description=words,
                cells=self.scene.cells(path),
                **fields,
            )
        )

    def tag(self, number: int, cell: int) -> tuple[Row, ...]:
        """What is written at the tail of an arrow from the cell."""
        return (
            (Badge(str(number), POINTERS[self.scene.world.states[cell].facing] if self.scene.has_heading else ""),),
        )

    def holds(self, place: Place) -> bool:
        return self.area.shows(place) and layer_of(place) in self._layers

    def shows(self, cells: Iterable[int]) -> bool:
        return all(cell in self._nodes for cell in cells)
