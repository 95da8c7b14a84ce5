"""Views in the plain style: the graph that a person would write, with its labels in the papers' notation."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, takewhile
from textwrap import fill
from typing import NamedTuple

from alcs.explain.usage import passed
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind, is_move, offset_of
from alcs.explain.views.maps import layer_of
from alcs.explain.views.scene import INITIALS_KEY, DecisionPoint, Scene, left_out, with_initials
from alcs.explain.views.whole_card import whole_lines
from alcs.explain.whole_rule import RuleReader
from alcs.knowledge.deciding import Rule
from alcs.knowledge.parts import Badge, Text
from alcs.maze.grid import Place, name_cells
from alcs.wording import listing
from alcs.world.notation import RARER_KEY, likeliest

_LINE, _LINE_ON_MAP = 44, 9  # characters
_ON_CARDS = re.compile(r"Left out: [\d,]+ cards? ")  # this style has none
_MOST_IDLE = 3  # arrows for a rule that never decides, unless it was asked for by its number
_ANYWHERE = "anywhere"
_DITTO = "again"


class _Crossing(NamedTuple):
    """The ways in which a rule leads from one perception to another."""

    path: tuple[int, ...]  # the first of them
    through: list[tuple[str, ...]]  # the letters of the look-alike cells on each

    @property
    def words(self) -> str:
        letters = listing(dict.fromkeys(each for way in self.through for each in way)) if any(self.through) else ""
        return letters and "sometimes " * (len(set(self.through)) > 1) + f"through {letters}"


def plain(
    graph: Graph, key: str, nodes: Iterable[Node], edges: Iterable[Edge], legend: Iterable[Key], form: Form = Form.FREE
) -> Graph:
    """It has the view's title, answer and notes. Its premise is the key to its labels, and a node's id is its name."""
    graph = replace(
        graph, premise=key.strip(), nodes=tuple(nodes), edges=tuple(edges), form=form, panels=(), locator=None
    )
    drawn = {(each.kind, each.faded) for each in graph.elements}
    keys = (each for each in legend if isinstance(each.sample, NodeKind | EdgeKind))
    return replace(graph, legend=tuple(each for each in keys if (each.sample, each.faded) in drawn))


def plain_map(scene: Scene, graph: Graph) -> Graph:
    """The cells and the moves between them. A move off the map ends just outside, at a second node for its cell."""
    cells, moves = _one_map(scene, graph)
    layers, signs, nodes = list(dict.fromkeys(map(layer_of, cells))), dict[Place, list[str]](), {}
    for edge in (
        each for each in moves if not is_move(each.moves[0], each.cells[0]) and each.kind is not EdgeKind.OPTION
    ):
        name = edge.moves[0].name
        signs.setdefault(edge.cells[0], []).append(edge.short if name in edge.short else f"{edge.short} {name}".strip())
    for at, node in cells.items():
        below = (
            {kind: name for name, kind in _ends(scene).items()}.get(node.kind) if node.kind is not NodeKind.CARD else ""
        )
        own = scene.grid.labels.get(at.cell, "") * (not below) or node.alias
        name = f"{at.cell if layers[0] else at} {own}".rstrip()
        written = (_wrapped(each, _LINE_ON_MAP) for each in signs.get(at, ()))
        lines = name, layer_of(at), "start" * node.is_start, below or node.short, *written
        aside = at._replace(column=at.column + (scene.grid.width + 1) * layers.index(layer_of(at)))
        nodes[str(at)] = replace(node, id=str(at), short="\n".join(filter(None, lines)), place=aside)
    edges = []
    for edge in (_within_layer(each) for each in moves if is_move(each.moves[0], each.cells[0])):
        place, target = _unwrapped(edge), str(edge.cells[-1])
        if target not in nodes or place != edge.cells[-1]:
            outside = Node(id=f"{target} at {place}", description="", kind=NodeKind.BEYOND, place=place, short=target)
            nodes[target := outside.id] = outside
        label = _wrapped(with_initials(edge.short), _LINE_ON_MAP + 3 * scene.has_heading)
        edges.append(replace(edge, source=str(edge.cells[0]), target=target, short=label))
    return plain(
        replace(graph, notes=tuple(note for note in graph.notes if not _ON_CARDS.match(note))),
        f"A node is a {_naming(scene)} in its place{', and walls are left blank' * scene.domain.is_spatial}. "
        + "The walls between cells are not drawn. An action that is no move is written in its node. " * bool(layers[0])
        + "A cell's nodes stand together, each at the side that the agent faces. " * scene.has_heading
        + "Where arrows meet, each has its label near its start. "
        + f"{scene.place_noun.capitalize()}s with the same letter look alike. "
        * any(node.alias for node in cells.values())
        + graph.short_key
        + INITIALS_KEY * any(with_initials(edge.short) != edge.short for edge in moves),
        nodes.values(),
        edges,
        (*graph.legend, Key(NodeKind.BEYOND, "The cell that a move over the map's border leads to.")),
        Form.PINNED,
    )


def _within_layer(edge: Edge) -> Edge:
    """A sequence is drawn as far as it stays on one map."""
    cells = tuple(takewhile(lambda place: layer_of(place) == layer_of(edge.cells[0]), edge.cells))
    return replace(edge, cells=cells, moves=edge.moves[: len(cells) - 1])


def _ends(scene: Scene) -> dict[str, NodeKind]:
    """The names of the nodes that stand for no perception."""
    grid = scene.run.task.grid
    pit = scene.terms.pit or (grid.legend.get("H", "") if grid else "").removeprefix("the ") or "failure"
    return {scene.terms.goal.removeprefix("the "): NodeKind.FOOD, pit: NodeKind.PIT, _ANYWHERE: NodeKind.CARD}


def _naming(scene: Scene, ending: str = "") -> str:
    further = "".join(f",{each.name}" for each in scene.run.task.layer_attributes) + ",facing" * scene.has_heading
    return f"{scene.place_noun}{ending}" + f" (row,column{further})" * bool(scene.run.task.grid)


def _one_map(scene: Scene, graph: Graph) -> tuple[dict[Place, Node], Sequence[Edge]]:
    """All the view's maps laid over each other. With a heading, the facings that no edge touches are left out."""
    cells = {node.place: node for node in graph.nodes if node.place}
    if not scene.has_heading:
        return cells, graph.edges
    # A decision may be on two maps, of which the first has all its moves.
    edges = list({(edge.cells[0], edge.short or edge.id): edge for edge in reversed(graph.edges)}.values())[::-1]
    linked = {end for edge in edges for end in (edge.cells[0], edge.cells[-1])}
    kept = {place: node for place, node in cells.items() if place in linked or node.short or node.is_start}
    shown = {place.cell for place in kept}
    for place, node in cells.items():
        if place.cell not in shown:
            kept[place.cell] = replace(node, place=place.cell, alias="")
    return kept, edges


def _unwrapped(edge: Edge) -> Place:
    """Where the edge would end if the maze did not wrap around."""
    steps = zip(edge.moves, pairwise(edge.cells), strict=True)
    offsets = (offset_of(move, here) for move, (here, there) in steps if here.cell != there.cell)
    row, column = map(sum, zip(edge.cells[0].cell, *offsets, strict=True))
    place: Place = edge.cells[-1]._replace(row=row, column=column)
    return place


def plain_chains(scene: Scene, graph: Graph) -> Graph:
    """A node for each decision's cell, and its rule on the edge that leaves it."""
    rules = {rule.number: rule for rule in scene.knowledge.rules}
    names = {node.id: _heading(node) for node in graph.nodes}
    edges = [
        replace(edge, source=names[edge.source], target=names[edge.target], short=_spelt(scene, rules[edge.rules[0]]))
        for edge in graph.edges
    ]
    return plain(
        graph,
        f"A node is a {_naming(scene)} in which the agent decides"
        + f", and {scene.place_noun}s with the same letter look alike"
        * (scene.domain.is_spatial or bool(scene.world.aliases))
        + ". "
        + "An edge leads to the luckiest outcome of its move. " * scene.world.has_random_outcomes
        + _key(scene, [rules[edge.rules[0]] for edge in graph.edges]),
        (replace(node, id=names[node.id], short="") for node in graph.nodes),
        edges,
        (
            Key(EdgeKind.DECISION, f"The agent follows this {scene.noun} there."),
            Key(EdgeKind.UNUSED, "It knows this way, but does not take it."),
        ),
    )


def _heading(node: Node) -> str:
    parts = (part for row in node.rows for part in row if isinstance(part, Badge | Text))
    return " ".join(part[0] for part in parts if isinstance(part, Badge) or not part.quiet)


def plain_rules(scene: Scene, graph: Graph) -> Graph:
    """The rules on the view's cards, each leading from a perception to the one that follows it in the task."""
    world, by_number = scene.world, {rule.number: rule for rule in scene.knowledge.rules}
    cards = (node for node in graph.nodes if node.place is None and node.rules)
    rules = list(dict.fromkeys(by_number[node.rules[0]] for node in cards))
    deciding: dict[int, list[int]] = {}
    for _, cell, memory in (
        scene.behaviour if scene.selection.rules or scene.selection.cell else scene.layer_behaviour
    ).deciding():
        for rule in (rule for each in scene.decisions(DecisionPoint(cell, memory)) for rule in each.rules[:1]):
            deciding.setdefault(rule.number, []).append(cell)

    nodes: dict[str, Node] = {}
    edges: list[Edge] = []
    spared, reader = 0, scene.selection.is_few and RuleReader(scene.agent, scene.behaviour)
    for rule in rules:
        if not scene.knowledge.acts(rule):
            name = scene.knowledge.rule_name(rule)
            label = f"{name}\n{scene.run.task.notation.string(rule.condition)}\n{scene.knowledge.choice_words(rule)}"
            nodes[name] = Node(id=name, description="", kind=NodeKind.CARD, short=label)
            continue
        kind = EdgeKind.DECISION if rule.number in deciding else EdgeKind.UNUSED
        ways = _crossings(scene, rule, deciding.get(rule.number) or world.fitting(rule.condition).tolist())
        most = None if rule.number in deciding or scene.selection.rules else _MOST_IDLE
        spared += max(len(ways) - (most or len(ways)), 0)
        rest = [_wrapped(line, _LINE) for line in whole_lines(reader.read(rule))] if reader else []
        spelt = _spelt(scene, rule)
        for (source, target), way in islice(ways.items(), most):
            nodes |= {source: _perception(scene, source, way.path[0]), target: _perception(scene, target, way.path[-1])}
            label = "\n".join(filter(None, (spelt, way.words, *rest)))
            if rest or "\n" in spelt:  # so much goes on its first arrow only
                spelt, rest = f"{rule.number} {_DITTO}", []
            edges.append(Edge(id="", description="", kind=kind, source=source, target=target, short=label))
    nowhere = [rule.number for rule in rules if not len(world.fitting(rule.condition))]
    notes = (
        left_out((spared, "arrow", f"of {scene.noun}s that never decide (each keeps its first {_MOST_IDLE})")),
        f"No perception in this task fits {scene.noun} {listing(nowhere, 'or')}." * bool(nowhere),
    )
    return plain(
        replace(graph, notes=(*filter(None, notes), *(scene.notes() if graph.maps_are_keys else graph.notes))),
        f"A node is a perception, with the {_naming(scene, 's')} that show it. "
        f"An edge leads to what the agent sees next{' if no move slips' * world.has_random_outcomes}. "
        + f"A {scene.knowledge.AIDE} is a node without edges. " * (not all(map(scene.knowledge.acts, rules)))
        + _key(scene, rules)
        + f" {scene.run.task.notation.string_key}" * (scene.run.task.notation.string_key not in _key(scene, rules)),
        nodes.values(),
        edges,
        (
            Key(EdgeKind.DECISION, f"The agent acts on this {scene.noun} there."),
            Key(EdgeKind.UNUSED, f"This {scene.noun} fits there, but the agent never acts on it."),
        ),
    )


def _crossings(scene: Scene, rule: Rule, cells: Sequence[int]) -> Mapping[tuple[str, str], _Crossing]:
    """By source and target. Those from the chosen cell come first, and those that lead nowhere last."""
    world, string = scene.world, cache(scene.run.task.notation.string)
    goal, pit, _ = _ends(scene)

    paths = (world.path(cell, rule.actions) for cell in cells)
    ranked = sorted(paths, key=lambda path: (path[0] != scene.picked, path[0] == path[-1], world.distance[path[0]]))
    ways: dict[tuple[str, str], _Crossing] = {}
    for path in ranked:
        target = goal if world.goals[path[-1]] else pit if world.pits[path[-1]] else string(scene.sight(path[-1]))
        ends = string(scene.sight(path[0])), target if rule.actions else _ANYWHERE
        through = tuple(filter(None, dict.fromkeys(map(scene.alias, passed(path)))))
        ways.setdefault(ends, _Crossing(path, [])).through.append(through)
    return ways


def _perception(scene: Scene, name: str, cell: int) -> Node:
    if kind := _ends(scene).get(name):
        return Node(id=name, description="", kind=kind, short=name)
    cells = scene.cells(scene.world.groups.get(scene.world.perception(cell), [cell]))
    alias = scene.alias(cell)
    if list(map(str, cells)) == [name]:  # the state is named after what it shows
        return Node(id=name, description="", kind=NodeKind.CARD, short=name)
    return Node(
        id=name, description="", kind=NodeKind.CARD, short=f"{name}\n{alias and f'{alias}: '}{name_cells(cells, 2)}"
    )


def _spelt(scene: Scene, rule: Rule) -> str:
    """Whole, if the rule was asked for by its number."""
    label = f"{rule.number}: {' / '.join(scene.knowledge.spelt(rule, scene.run.task.notation).values())}"
    label = label if scene.selection.rules else likeliest(label)
    return _wrapped(label, _LINE) if len(label) > 1.25 * _LINE else label  # or a figure would stand alone on a line


def _wrapped(label: str, width: int) -> str:
    return fill(label, width, break_long_words=False, break_on_hyphens=False)


def _key(scene: Scene, rules: Sequence[Rule]) -> str:
    if not rules:
        return ""
    notation = scene.run.task.notation
    titles = " / ".join(scene.knowledge.spelt(rules[0], notation)).lower()
    rarer = f" {RARER_KEY}" * any("…" in _spelt(scene, rule) for rule in rules)
    return f"An edge's label is “number: {titles}”. {scene.knowledge.spelling_key(notation)}{rarer}"
