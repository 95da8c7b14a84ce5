"""All that a figure leaves out, as one paragraph."""

from alcs.explain.views.graph import EdgeKind, Graph, Key, Mark, NodeKind
from alcs.explain.views.verdicts import mark_words
from alcs.knowledge.parts import Badge, Glyph, Moves, Text
from alcs.maze.senses import Tile
from alcs.wording import listing
from alcsviz.diagrams import looks
from alcsviz.diagrams.palette import PAPER, labelled
from alcsviz.diagrams.plain import key_words, looks_and_meaning
from alcsviz.text import legible

_HEADS = {
    "vee": " with a notched head",
    "odot": " that ends in a ring",
    "box": " that ends in a square",
    "empty": " with a hollow head",
    "normalnormal": " with two heads",
}


def caption(graph: Graph) -> str:
    """It names no colour, so it holds in greyscale too."""
    run = ", ".join(part.strip() for part in graph.subtitle.replace("\n", "·").split("·"))
    if graph.form.is_plain:
        keys = [graph.premise, *map(key_words, graph.legend)]
    else:
        tiles = [
            f"{_tile(key.sample, key.label)} {key.meaning}" for key in graph.legend if isinstance(key.sample, Tile)
        ]
        has_heading = any(each.map and each.map.maze.has_heading for each in graph.panels)
        others = (key for key in graph.legend if not isinstance(key.sample, Tile))
        keys = list(dict.fromkeys((graph.maps_are_keys and _briefly(key, has_heading)) or _key(key) for key in others))
        keys += [f"Among the squares, {listing(tiles)}."] * bool(tiles)
    return " ".join(legible(" ".join([f"{graph.title} ({run}).", graph.answer, *keys, *graph.notes])).split())


def _briefly(key: Key, has_heading: bool) -> str:
    """For a whole rule, whose card names its own parts."""
    if isinstance(glyph := key.sample, Glyph) and glyph.domain.is_spatial:
        return f"A grid is the view around the agent ({glyph.agent}), {'ahead' if glyph.is_turned else 'north'} up."
    return "Cells with the same letter look alike." * (isinstance(key.sample, Badge) and not has_heading)


def _tile(tiles: Tile, label: str) -> str:
    paint = labelled(tiles, label)
    return f"“{paint.symbol}” is" if paint.symbol else "white is" if paint.fill == PAPER else "dark is"


def _key(key: Key) -> str:
    match key.sample:
        case NodeKind.QUESTION:
            sample = "box with a question mark"
        case NodeKind.FOLDED:
            sample = "grey box with a thick outline"
        case NodeKind() as kind:
            look = looks.outline(kind, key.faded)
            shape = "state" if kind in (NodeKind.START, NodeKind.STATE, NodeKind.END) else "box"
            sample = f"{'grey ' * (key.faded or kind is NodeKind.END)}{shape} with a {_weight(look.width)} outline"
        case EdgeKind.TURN:
            sample = "curved arrow"
        case EdgeKind() as kind if kind.is_valued:
            sample = f"{'grey' if key.faded else 'black' if kind is EdgeKind.TAKEN else 'outlined'} triangle"
        case EdgeKind() as kind:
            _, width, head, dashed = looks.stroke(kind, key.faded)
            weight = "pale" if key.faded else "dashed" if dashed else "very thick" if width > 3 else _weight(width)
            sample = f"{weight} arrow{_HEADS.get(head, '')}"
        case Glyph() as glyph:
            form = "grid" if glyph.domain.is_spatial else "list"
            sample = f"{form} after a move" if glyph.effect else f"small {form}"
        case Mark.THIN_WALL:
            sample = "thick line"
        case Mark() as mark:
            sample = "dot or dark mark" if mark is Mark.USUAL else "ring or pale mark"
        case Moves():
            sample = "“?” as a move"
        case Badge(_, pointer) if pointer:
            sample = "a number with a pointer"
        case Badge(tag):
            sample = mark_words(tag) or f"a mark such as {tag}"
        case Text(words):
            sample = f"“{words}”"
    return looks_and_meaning(sample, key.meaning)


def _weight(width: float) -> str:
    return "thick" if width >= 2 else "thin"
