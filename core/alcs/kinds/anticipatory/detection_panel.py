"""For the sequences view: the groups of look-alike cells and the false alarms that no sequence brings into sight."""

from collections.abc import Container
from dataclasses import replace

from alcs.explain.aliasing import MARKS, Detection, Verdict, is_switched_off
from alcs.explain.views.graph import Graph, Map, Node, NodeKind
from alcs.explain.views.maps import Board, Sight, map_over
from alcs.explain.views.plain import plain_rules
from alcs.explain.views.scene import Scene, left_out
from alcs.explain.views.verdicts import FACT, mark, with_plain_marks
from alcs.knowledge.parts import Text
from alcs.maze.grid import name_cells
from alcs.world.domain import Pattern

ANYWHERE = "Without PAI detection, it may build sequences for any cell."
_MOST_UNLINKED = 8  # nodes of the plain style that no arrow touches
_CONSEQUENCES = {
    Verdict.FOUND: "It can build sequences to get past these.",
    Verdict.MISSED: "It builds no sequence for these, though others may happen to cross them.",
    Verdict.FALSE_ALARM: "It may build needless sequences to get past these.",
}


def has_no_sequences(scene: Scene) -> bool:
    return scene.run.parameters.get("bs_max") == 1


def is_incidental(scene: Scene, state: Pattern) -> bool:
    """Whether a sequence that passes this state only happens to, since none is built for a missed group."""
    is_missed = scene.aliasing and scene.aliasing.verdicts.get(state) is Verdict.MISSED
    return bool(is_missed) and not is_switched_off(scene.run)


def overview(scene: Scene, sight: Sight, panel: int, drawn: Container[Pattern]) -> tuple[Map, list[Node]] | None:
    """A map with every mark, and a card for each verdict. None if the other panels have drawn them all."""
    aliasing, world = scene.aliasing, scene.world
    if not aliasing or not (absent := _absent(scene, drawn)):
        return None
    board = Board(scene, map_over(scene, sight, scene.cells(world.groups[absent[0]][:1])), panel)
    mark(board, board.open_cells)
    return board.area, [*board.nodes, *(_card(scene, aliasing, each, panel) for each in Verdict if aliasing.of(each))]


def _absent(scene: Scene, drawn: Container[Pattern]) -> list[Pattern]:
    """The false alarms first, which are rare. A figure of chosen rules or of one cell gains nothing."""
    if not scene.aliasing or scene.selection.rules or scene.selection.cell or scene.room.is_tight:
        return []
    return [each for verdict in reversed(Verdict) for each in scene.aliasing.of(verdict) if each not in drawn]


def _card(scene: Scene, aliasing: Detection, verdict: Verdict, panel: int) -> Node:
    perceptions = aliasing.of(verdict)
    heading = f"{verdict.capitalize()}: {aliasing.names(perceptions)}"
    words = _CONSEQUENCES[verdict]
    if has_no_sequences(scene):
        words = "With bs_max at 1, it builds no sequence for any cell."
    elif is_switched_off(scene.run):
        words = ANYWHERE
    return Node(
        id=f"panel{panel}_{verdict.name.lower()}",
        kind=NodeKind.CARD,
        description=f"{heading}. {words}",
        rows=((Text(f"{MARKS[verdict]} {heading}", strong=True),), (Text(words),)),
        cells=scene.cells(cell for each in perceptions for cell in scene.world.groups[each]),
        panel=panel,
    )


def plain_sequences(scene: Scene, graph: Graph) -> Graph:
    """A sequence only passes through look-alike cells, so most of them need a node of their own for their mark."""
    graph, world = plain_rules(scene, graph), scene.world

    def string(perception: Pattern) -> str:
        return scene.run.task.notation.string(perception | scene.domain.coins)

    if not scene.aliasing:
        return graph
    nodes, verdicts = {node.id: node for node in graph.nodes}, scene.aliasing.verdicts
    absent = _absent(scene, {each for each in verdicts if string(each) in nodes})
    for each in reversed(absent[:_MOST_UNLINKED]):  # Graphviz stacks them upwards
        letters, cells = world.aliases.get(each, ""), name_cells(scene.cells(world.groups[each]), 2)
        short = f"{string(each)}\n{letters and f'{letters}: '}{cells}"
        nodes[string(each)] = Node(id=string(each), description="", kind=NodeKind.CARD, short=short)
    for each, verdict in verdicts.items():
        if node := nodes.get(string(each)):
            nodes[node.id] = replace(node, facts={FACT: verdict.value})
    note = left_out((len(absent[_MOST_UNLINKED:]), "more node", "with a mark but no arrow"))
    graph = replace(graph, nodes=tuple(nodes.values()), notes=(*graph.notes, *filter(None, [note])))
    return with_plain_marks(scene, graph)
