"""Legends that explain all that a picture holds, and nothing that it lacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from alcs.explain.views.graph import EdgeKind, Graph, Key, Map, Mark, NodeKind, is_move, is_turn
from alcs.explain.views.verdicts import cell_label, verdict_keys
from alcs.knowledge.parts import MIDDLE, Badge, Glyph, Moves, Part, Text
from alcs.maze.grid import Cell, Grid
from alcs.maze.senses import SYMBOLS, TILES, Tile
from alcs.wording import listing, sentence
from alcs.world.domain import Domain

_TILE_WORDS = {
    Tile.WALL: "wall",
    Tile.SECOND_WALL: "wall of a second kind",
    Tile.PATH: "path",
    Tile.FOOD: "food",
    Tile.SECOND_FOOD: "food of a second kind",
    Tile.PIT: "pit",
    Tile.START: "start",
    Tile.ANY: "anything",
}
_LOOK_ALIKE = "Look-alike (aliased) cells: those with the same letter look the same to the agent, which sees no letter."
_LOOK_ALIKE_FACING = (
    "Look-alike (aliased) poses: those with the same letter look the same to the agent, which sees no letter."
)
_SIDES = "A strip with a letter is the pose in which the agent faces that side of the cell."
_JUDGED = EdgeKind.KNOWN, EdgeKind.MISSING, EdgeKind.WRONG  # on slippery ice, even a move against the border is
_KINDS = Tile.PATH, Tile.WALLS, Tile.FOODS, Tile.PIT
_CHOICES = {**_TILE_WORDS, Tile.WALLS: "wall", Tile.FOODS: "food"}


def explained(graph: Graph, domain: Domain) -> Graph:
    """The graph with the keys that all views share, and without those of its own that nothing in it needs."""
    drawn = {(each.kind, each.faded) for each in graph.elements}
    own = [
        key
        for key in graph.legend
        if not isinstance(key.sample, NodeKind | EdgeKind) or (key.sample, key.faded) in drawn
    ]
    return replace(graph, legend=(*own, *_shared(graph, domain)))


def _shared(graph: Graph, domain: Domain) -> Iterator[Key]:
    mazes = [area.maze for area in _maps(graph)[:1]]
    has_heading, has_starts = any(each.has_heading for each in mazes), any(each.has(Tile.START) for each in mazes)
    parts = [part for each in graph.elements for row in each.rows for part in row]
    glyphs = [part for part in parts if isinstance(part, Glyph) and part.domain.is_spatial]
    if views := [glyph for glyph in glyphs if not (glyph.effect or glyph.partial)]:
        places = f"{views[0].domain.terms.state}s"
        lettered = f" A letter in the middle names the look-alike {places} meant." * any(each.alias for each in views)
        sample = Glyph(domain, next((each for each in views if each.lines), views[0]).pattern)
        coins = " A coin is named only where it must show one side." * bool(sample.lines)
        agent, senses = f"({sample.agent})", sample.domain.senses_words
        sight = f"{agent} sees: {senses}" if sample.is_turned else f"sees: {senses} {agent}"
        own = " A tile in the middle is the one that it stands on." * any(MIDDLE in each.squares for each in glyphs)
        yield Key(sample, f"What the agent {sight}, with {sample.top_words}.{lettered}{own}{coins}")
    if effects := [glyph for glyph in glyphs if glyph.effect]:
        yield Key(
            effects[0]._replace(caption=""),
            f"What it expects to see after {'the move or turn' if has_heading else 'moving'}. "
            + ("A number is the chance, in percent, of that square." if any(each.chances for each in effects) else "")
            + ("Percentages share out the possible outcomes." if any("%" in each.caption for each in effects) else ""),
        )
    if partial := [glyph for glyph in glyphs if glyph.partial]:
        yield Key(
            partial[0]._replace(caption=""),
            "What it expects to see next, in one square. A ? here is not foreseen.",
        )
    yield from _lists([part for part in parts if isinstance(part, Glyph) and not domain.is_spatial])
    if any(isinstance(part, Moves) and not part.actions for part in parts):
        yield Key(Moves(()), random_words(domain))
    pointed = [part for part in parts if isinstance(part, Badge) and part.pointer]
    if pointed and not any(isinstance(key.sample, Badge) for key in graph.legend):
        yield Key(pointed[0], "The pointer beside a number shows which way the agent faces there.")
    yield from _moves(graph, domain)
    yield from _letters(graph, parts, has_heading)
    if any(node.place and node.faded for node in graph.nodes):
        cause = "no start leads to" if has_starts else f"is cut off from {domain.terms.goal}"
        yield Key(NodeKind.CELL, f"A cell that {cause}.", faded=True)
    yield from grid_keys(mazes[0], has_shades=bool(graph.scale)) if mazes and mazes[0].legend else _tiles(graph, glyphs)


def _lists(glyphs: list[Glyph]) -> Iterator[Key]:
    if views := [glyph for glyph in glyphs if not (glyph.effect or glyph.partial)]:
        yield Key(Glyph(views[0].domain, views[0].pattern), "What the agent sees. What is not listed may be anything.")
    if effects := [glyph for glyph in glyphs if glyph.effect]:
        shares = any(each.chances or "%" in each.caption for each in effects)
        meaning = "What it expects to see next. What is not listed stays as it was."
        yield Key(effects[0]._replace(caption=""), meaning + " A percentage is the chance of that outcome." * shares)
    if partial := [glyph for glyph in glyphs if glyph.partial]:
        yield Key(partial[0]._replace(caption=""), "What it expects to see next. What is not listed is not foreseen.")


def grid_keys(grid: Grid, *, has_shades: bool = False) -> Iterator[Key]:
    """For a grid that has its own words for its cells."""
    cells = (
        (symbol, grid.labels.get(Cell(row, column), ""))
        for row, line in enumerate(grid.rows)
        for column, symbol in enumerate(line)
    )
    for symbol, label in sorted(set(cells), key=lambda each: ("S.GFH".find(each[0]), each[1])):
        if (words := grid.legend.get(label if symbol == "." and label else symbol)) and not (
            has_shades and symbol + label == "."
        ):
            yield Key(TILES[symbol], words, label=label)
    if grid.thin_walls:
        yield Key(Mark.THIN_WALL, "A wall between two cells, which the agent cannot cross.")


def legend_words(grid: Grid) -> str:
    """The same in sentences, for an animation."""
    symbols: dict[str, list[str]] = {}
    for key in grid_keys(grid):
        if isinstance(key.sample, Tile) and (key.label or key.sample is not Tile.PATH):
            symbols.setdefault(key.meaning, []).append(key.label or SYMBOLS[key.sample])
    told = [f"{listing(each, 'or')} is {meaning}." for meaning, each in symbols.items()]
    return " ".join(told + ["A thick line is a wall."] * bool(grid.thin_walls))


def random_words(domain: Domain) -> str:
    if domain.HAS_TURNS:
        return "A move forward or a turn, drawn at random."
    return (
        "A move in a random direction." if all(each.offset for each in domain.actions) else "An action drawn at random."
    )


def _maps(graph: Graph) -> list[Map]:
    return [panel.map for panel in graph.panels if panel.map] + ([graph.locator.map] if graph.locator else [])


def _moves(graph: Graph, domain: Domain) -> Iterator[Key]:
    taken = [(edge.kind, *each) for edge in graph.edges for each in zip(edge.moves, pairwise(edge.cells), strict=False)]
    hops = [(kind, *ends) for kind, move, ends in taken if is_move(move, ends[0])]
    signs = {move for kind, move, ends in taken if not (is_move(move, ends[0]) or kind is EdgeKind.OPTION)}
    for number, action in enumerate(domain.actions):
        if action in signs:
            yield Key(Text(action.arrow, strong=True), sentence(f"{action.name}: it {domain.acting_words([number])}"))
    if any(is_turn(here, there) and not kind.is_valued for kind, here, there in hops):
        yield Key(EdgeKind.TURN, "A turn on the spot, which takes a step. A straight arrow is a move forward.")
    if any(here == there and not (kind.is_in_cell or kind in _JUDGED) for kind, here, there in hops):
        wall = "against a wall or the border" if _maps(graph)[0].maze.thin_walls else "against the border"
        wall = "into a wall" if domain.is_spatial else wall
        yield Key(EdgeKind.BUMP, f"A move {wall}: the agent stays where it is, and loses a step.")
    if any(edge.kind is EdgeKind.ROUTE and edge.moves[1:] for edge in graph.edges):
        yield Key(EdgeKind.BLIND, "A later move of a sequence, which it makes without looking.")
    if any(kind is EdgeKind.FALL for kind, *_ in hops):
        goal, pit = domain.terms.goal, domain.terms.pit
        cliff = f"A step onto {_maps(graph)[0].maze.legend.get('H')}, which puts the agent back at the start."
        yield Key(EdgeKind.FALL, f"A move into a {pit}: the trial ends there, without {goal}." if pit else cliff)


def _letters(graph: Graph, parts: list[Part], has_heading: bool) -> Iterator[Key]:
    aliases = [node.alias for node in graph.nodes] + list(graph.locator.aliases.values() if graph.locator else ())
    if has_heading:  # its locator has no letters, though the cards do
        aliases += [part.alias for part in parts if isinstance(part, Glyph)]
        aliases += [part.tag for part in parts if isinstance(part, Badge) and part.tag.isalpha()]
    keys = list(verdict_keys(graph))
    if not keys and (alias := min(filter(None, aliases), key=lambda letters: (len(letters), letters), default="")):
        keys = [Key(Badge(alias), _LOOK_ALIKE_FACING if has_heading else _LOOK_ALIKE)]
    areas = (graph.panels[node.panel].map for node in graph.nodes if node.place and cell_label(node))
    if has_heading and any(area and not area.facing for area in areas):
        keys[0] = keys[0]._replace(meaning=f"{keys[0].meaning} {_SIDES}")
    yield from keys


def _tiles(graph: Graph, glyphs: list[Glyph]) -> Iterator[Key]:
    squares = {TILES[symbol] for area in _maps(graph)[:1] for symbol in set("".join(area.maze.rows))}
    names = _TILE_WORDS if Tile.FOOD in squares else {**_TILE_WORDS, Tile.SECOND_FOOD: "food"}
    if any(glyph.partial for glyph in glyphs):
        names = {**names, Tile.ANY: "anything, or in what it expects: not foreseen"}
    drawn = {(glyph.effect, tiles) for glyph in glyphs for tiles in glyph.squares.values()}
    squares |= {tiles for _, tiles in drawn}
    squares |= {tiles & (Tile.WALL | Tile.FOOD) for tiles in squares & {Tile.WALLS, Tile.FOODS}}
    squares -= {Tile.PATH} if graph.scale else set()  # its shade is its value
    yield from (Key(tile, words) for tile, words in names.items() if tile in squares)
    for tiles in sorted(squares - {*_TILE_WORDS, Tile.NONE, Tile.WALLS, Tile.FOODS}):
        yield Key(tiles, " or ".join(_CHOICES[tiles & kind] for kind in _KINDS if tiles & kind))
    if (True, Tile.NONE) in drawn:
        yield Key(Tile.NONE, "same as before the move")
    if (False, Tile.NONE) in drawn:
        yield Key(Text("×", strong=True), "A square asked to be two things at once: the condition never holds.")
