"""The marks on a view's cells that say what the agent found out about aliasing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from alcs.explain.aliasing import MARKS, MEANINGS, Verdict
from alcs.explain.views.graph import Graph, Key, Node
from alcs.explain.views.maps import Board
from alcs.explain.views.plain import plain_map
from alcs.explain.views.scene import Scene
from alcs.knowledge.parts import Badge
from alcs.maze.grid import Place, Pose, Spot

FACT = "aliasing"  # under this name, a node's facts hold its verdict
_MARK_WORDS = {Verdict.FOUND: "a tick", Verdict.MISSED: "a cross", Verdict.FALSE_ALARM: "a warning sign"}
_UNTOLD = "The letters are only for the reader: this agent does not look for groups of look-alike {}s."


def mark(board: Board, cells: Iterable[int]) -> None:
    aliasing = board.scene.aliasing
    for cell in cells:
        if aliasing and (verdict := aliasing.verdicts.get(board.scene.world.perception(cell))):
            board.annotate(cell, meaning(verdict, board.scene.world.states[cell]), facts={FACT: verdict.value})


def meaning(verdict: Verdict, place: Place | None = None) -> str:
    """As said of such a place."""
    return f"{verdict.capitalize()}: {_words(verdict, place)}."


def _words(verdict: Verdict, place: Place | None) -> str:
    noun = "pose" if isinstance(place, Pose) else "state" if isinstance(place, Spot) else "cell"
    return MEANINGS[verdict].replace("cell", noun)


def verdict_of(node: Node) -> Verdict | None:
    return Verdict(str(node.facts[FACT])) if FACT in node.facts else None


def cell_label(node: Node) -> str:
    """Its letters and its mark, as far as it has them."""
    return node.alias + (MARKS[verdict] if (verdict := verdict_of(node)) else "")


def verdict_keys(graph: Graph) -> Iterator[Key]:
    place = next((node.place for node in graph.nodes if node.place), None)
    for verdict in Verdict:
        if labels := [cell_label(node) for node in graph.nodes if node.place and verdict_of(node) is verdict]:
            yield Key(Badge(min(labels, key=lambda label: (len(label), label))), meaning(verdict, place))


def mark_words(label: str) -> str:
    """How a caption names the mark in a label, since a paper's font may lack it. Empty if there is none."""
    return next((words for verdict, words in _MARK_WORDS.items() if label.endswith(MARKS[verdict])), "")


def aliasing_answer(scene: Scene) -> str:
    return scene.aliasing.words if scene.aliasing else ""


def aliasing_note(scene: Scene) -> str:
    return scene.aliasing.why_missed if scene.aliasing else _UNTOLD.format(scene.place_noun) * bool(scene.world.aliases)


def with_plain_marks(scene: Scene, graph: Graph) -> Graph:
    """A plain graph with the marks in its labels, and their meanings in its key."""

    def marked(node: Node) -> Node:
        if not (verdict := verdict_of(node)):
            return node
        if node.place:  # on a map there is no room for a word
            name, *below = node.short.split("\n")
            return replace(node, short="\n".join([f"{name}{' ' * (not node.alias)}{MARKS[verdict]}", *below]))
        return replace(node, short=f"{node.short}\n{MARKS[verdict]} {verdict}")

    drawn = set(map(verdict_of, graph.nodes))
    keys = (
        f"{_MARK_WORDS[each].capitalize()} means {each}: {_words(each, scene.world.states[0])}."
        for each in Verdict
        if each in drawn
    )
    return replace(graph, nodes=tuple(map(marked, graph.nodes)), premise=" ".join([graph.premise, *keys]))


def plain_marked_map(scene: Scene, graph: Graph) -> Graph:
    return with_plain_marks(scene, plain_map(scene, graph))
