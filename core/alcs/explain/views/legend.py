"""Legends that explain all that a picture holds, and nothing that it lacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from alcs.explain.views.graph import EdgeKind, Graph, Key, NodeKind
from alcs.explain.views.verdicts import verdict_keys
from alcs.knowledge.parts import Badge, Glyph, Moves, Text
from alcs.maze.neighbours import tile_sets
from alcs.maze.senses import TILES, Tile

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
_IN_CELL = EdgeKind.DECISION, EdgeKind.LATER  # these show a direction, and not where it leads
_KINDS = Tile.PATH, Tile.WALLS, Tile.FOODS, Tile.PIT
_CHOICES = {**_TILE_WORDS, Tile.WALLS: "wall", Tile.FOODS: "food"}


def explained(graph: Graph) -> Graph:
    """The graph with the keys that all views share, and without those of its own that nothing in it needs."""
    drawn = {(each.kind, each.faded) for each in graph.elements}
    own = [
        key
        for key in graph.legend
        if not isinstance(key.sample, NodeKind | EdgeKind) or (key.sample, key.faded) in drawn
    ]
    return replace(graph, legend=(*own, *_shared(graph)))


def _shared(graph: Graph) -> Iterator[Key]:
    parts = [part for each in graph.elements for row in each.rows for part in row]
    glyphs = [part for part in parts if isinstance(part, Glyph) and part.domain.is_spatial]
    if views := [glyph for glyph in glyphs if not glyph.effect]:
        lettered = " A letter in the middle names the look-alike cells meant." * any(each.alias for each in views)
        sample = Glyph(views[0].domain, views[0].pattern)
        yield Key(sample, f"What the agent sees: {sample.domain.senses_words} (●), with north at the top.{lettered}")
    if effects := [glyph for glyph in glyphs if glyph.effect]:
        yield Key(
            effects[0]._replace(caption=""),
            "What it expects to see after moving. "
            + ("A number is the chance, in percent, of that square." if any(each.chances for each in effects) else "")
            + ("Percentages share out the possible outcomes." if any("%" in each.caption for each in effects) else ""),
        )
    if any(isinstance(part, Moves) and not part.actions for part in parts):
        yield Key(Moves(()), "A move in a random direction.")
    if any(
        here == there
        for edge in graph.edges
        if edge.kind not in _IN_CELL and edge.moves
        for here, there in pairwise(edge.cells)
    ):
        yield Key(EdgeKind.BUMP, "A move into a wall: the agent stays where it is, and loses a step.")
    aliases = [node.alias for node in graph.nodes] + list(graph.locator.aliases.values() if graph.locator else ())
    if marks := list(verdict_keys(graph)):
        yield from marks
    elif alias := min(filter(None, aliases), key=lambda letters: (len(letters), letters), default=""):
        yield Key(Badge(alias), _LOOK_ALIKE)
    if any(node.place and node.faded for node in graph.nodes):
        yield Key(NodeKind.CELL, "A cell that is cut off from food.", faded=True)
    yield from _tiles(graph, glyphs)


def _tiles(graph: Graph, glyphs: list[Glyph]) -> Iterator[Key]:
    areas = [panel.map for panel in graph.panels if panel.map] + ([graph.locator.map] if graph.locator else [])
    squares = {TILES[symbol] for area in areas[:1] for symbol in set("".join(area.maze.rows))}
    drawn = {(glyph.effect, tiles) for glyph in glyphs for tiles in tile_sets(glyph.domain, glyph.pattern)}
    squares |= {tiles for _, tiles in drawn}
    squares |= {tiles & (Tile.WALL | Tile.FOOD) for tiles in squares & {Tile.WALLS, Tile.FOODS}}
    yield from (Key(tile, words) for tile, words in _TILE_WORDS.items() if tile in squares)
    for tiles in sorted(squares - {*_TILE_WORDS, Tile.NONE, Tile.WALLS, Tile.FOODS}):
        yield Key(tiles, " or ".join(_CHOICES[tiles & kind] for kind in _KINDS if tiles & kind))
    if (True, Tile.NONE) in drawn:
        yield Key(Tile.NONE, "same as before the move")
    if (False, Tile.NONE) in drawn:
        yield Key(Text("×", strong=True), "A square asked to be two things at once: the condition never holds.")
