"""Any tree of questions as a graph, with as much of it folded away as a page demands."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from alcs.explain.views.graph import Edge, EdgeKind, Graph, Key, Node, NodeKind
from alcs.explain.views.plain import plain
from alcs.explain.views.scene import MOST_SHOWN, PAGE, Room, Scene
from alcs.knowledge.parts import Text
from alcs.wording import counted, listing, percent

_FEW_ENDS, _MOST_ENDS, _TIGHT_ENDS = 32, 48, 12  # a tree with few is drawn whole, unless the room is tight


class End(NamedTuple):
    """A leaf."""

    node: Node
    choice: str  # what it decides, such as "move east"
    uses: float  # how often, in any unit; 0 if the agent never comes to it
    is_wanted: bool = True  # by the user's selection


class Junction(NamedTuple):
    """A question, with each answer's words and what follows it."""

    node: Node
    branches: tuple[tuple[str, "Tree"], ...]


Tree: TypeAlias = Junction | End


class Drawn(NamedTuple):
    """For a graph whose form is `TREE`."""

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    legend: tuple[Key, ...]
    note: str  # on what is folded


def ends_of(tree: Tree) -> Iterator[End]:
    if isinstance(tree, End):
        yield tree
    else:
        for _, branch in tree.branches:
            yield from ends_of(branch)


def drawn(root: Tree, room: Room = PAGE, top: int = 0, there: str = "") -> Drawn:
    """A branch without any wanted leaf is always folded.

    `top` is the number of leaves that the user has asked for, and `there` says for where their uses were counted.
    """
    wanted = sum(end.is_wanted for end in ends_of(root))
    most = min(max(top, _TIGHT_ENDS if room.is_tight else _MOST_ENDS), MOST_SHOWN)
    is_whole = room.is_source or wanted <= min(top or (_TIGHT_ENDS if room.is_tight else _FEW_ENDS), MOST_SHOWN)
    total, opened = sum(end.uses for end in ends_of(root)), _opened(root, None if is_whole else most)
    nodes, edges, folds = list[Node](), list[Edge](), dict[str, int]()

    def add(tree: Tree) -> None:
        if isinstance(tree, End):
            nodes.append(tree.node)
        elif tree.node.id in opened:
            nodes.append(tree.node)
            for words, branch in tree.branches:
                edges.append(_answer(tree.node, words, branch.node))
                add(branch)
        else:
            ends = list(ends_of(tree))
            nodes.append(_folded(tree.node, ends, total))
            folds[_ground(ends)] = folds.get(_ground(ends), 0) + len(ends)

    add(root)
    legend = (
        Key(NodeKind.QUESTION, "A question. Begin with the first, and follow the arrow that bears the answer."),
        Key(
            NodeKind.FOLDED,
            "A branch that is folded away, with what the agent does in it and the number of its leaves.",
        ),
    )
    told = listing(f"{number:,} in branches {ground}" for ground, number in folds.items())
    more = " Choose a cell or the top rules to unfold them. A DOT file has them all." * (not is_whole)
    return Drawn(tuple(nodes), tuple(edges), legend, told and f"Leaves that are folded away{there}: {told}.{more}")


_UNWANTED, _UNREACHED = "outside the selection", "that the agent never comes to"
_ALIKE, _RARE = "that always decide alike", "that are used least"


def _ground(ends: list[End]) -> str:
    """On which a branch with these leaves may be folded."""
    if not any(end.is_wanted for end in ends):
        return _UNWANTED
    return {0: _UNREACHED, 1: _ALIKE}.get(len({end.choice for end in ends if end.uses}), _RARE)


def _opened(root: Tree, most: int | None) -> set[str]:
    """The ids of the questions that are drawn, which are found from the root down, the most used first."""
    is_whole = most is None
    waiting: list[tuple[float, int, Junction]] = []
    opened, boxes, order = set[str](), 1, count()

    def offer(tree: Tree) -> None:
        ground = _ground(ends := list(ends_of(tree)))
        if isinstance(tree, Junction) and ground != _UNWANTED and (is_whole or ground == _RARE or tree is root):
            heappush(waiting, (-sum(end.uses for end in ends if end.is_wanted), next(order), tree))

    offer(root)
    while waiting and (is_whole or boxes < (most or 0)):
        tree = heappop(waiting)[-1]
        opened.add(tree.node.id)
        boxes += len(tree.branches) - 1
        for _, branch in tree.branches:
            offer(branch)
    return opened


def _answer(question: Node, words: str, target: Node) -> Edge:
    return Edge(
        id=f"{question.id}_to_{target.id}",
        kind=EdgeKind.ANSWER,
        source=question.id,
        target=target.id,
        description=f"{question.description} {words.capitalize()}.",
        rows=((Text(words),),),
        short=words,
    )


def _folded(question: Node, ends: list[End], total: float) -> Node:
    leaves, choices = f"{len(ends):,} leaves", list(dict.fromkeys(end.choice for end in ends if end.uses))
    if len(choices) > 1:
        share = percent(sum(end.uses for end in ends) / total)
        gist, remark = counted(len(choices), "choice"), f"{leaves}, {share} of its decisions"
    else:
        gist, remark = (choices[0], f"{leaves}, alike where used") if choices else ("not reached", leaves)
    return Node(
        id=question.id,
        kind=NodeKind.FOLDED,
        description=f"A branch that is folded away: {gist}; {remark}.",
        rows=((Text(gist, strong=bool(choices)),), (Text(remark, quiet=True),)),
        short=f"{gist}\n{remark}",
        rules=tuple(number for end in ends for number in end.node.rules),
        cells=tuple(dict.fromkeys(cell for end in ends for cell in end.node.cells)),
    )


def plain_tree(_: Scene, graph: Graph) -> Graph:
    """The same nodes and edges, with their `short` words."""
    idle = (replace(node, faded=node.kind is NodeKind.CARD) for node in graph.nodes)
    legend = (key._replace(faded=key.sample is NodeKind.CARD) for key in graph.legend)
    return plain(graph, graph.short_key, idle, graph.edges, legend)
