"""The chains of rules that lead to food, or to a chosen cell."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind
from alcs.explain.views.maps import locator, place_id
from alcs.explain.views.scene import DecisionPoint, Scene, left_out, memory_id, numbers
from alcs.explain.views.ways import ways_from
from alcs.knowledge.deciding import Move, Rule
from alcs.knowledge.parts import Badge, Glyph, Text
from alcs.wording import counted, sentence

_MOST_LINKS = 48
_MOST_KNOWN_LINKS = 12  # the moves that it only knows of fill the picture up to this
_FEWEST_TREES = 8
_TARGET = DecisionPoint(-1, None)
_KNOWN = " The dashed arrows are ways there that its rules foresee, but that it does not take."


class Link(NamedTuple):
    """A decision that brings the agent to the next link of a chain, or to the target."""

    point: DecisionPoint
    moves: tuple[int, ...]
    rules: tuple[Rule, ...]
    onward: DecisionPoint
    chosen: bool = True  # if not, the rules only anticipate that this move would lead on


def causes_view(scene: Scene) -> Graph:
    world, cell = scene.world, scene.selection.cell
    goals = _targets(scene)
    first = min(goals)
    name = f"{'the pit at ' * bool(world.pits[first])}({cell})" if cell else "food"
    target = first if cell else None

    chosen = _chosen_links(scene, goals)
    links = _drawn(scene, _onward_from_selected(scene, chosen) if scene.selection.rules else _passing(scene, chosen))
    hidden = len(chosen) - len(links)
    if target is not None and scene.knowledge.ANTICIPATES and not scene.selection.rules:
        room = (scene.selection.top or _MOST_KNOWN_LINKS) - len(links)
        known = _known_links(scene, goals, links, {link.point for link in chosen})
        links = list(scene.first([*links, *islice(known, max(room, 0))], _MOST_LINKS))

    voters = " (+2: and two more that vote with it)" if any(len(link.rules) > 1 for link in links) else ""
    where = "elsewhere on the chains" + ", or behind an unreliable rule" * scene.selection.reliable
    card = "A reliable rule that the agent has for this cell, but does not choose there."
    if scene.selection.rules:
        where, card = "elsewhere on the chains", f"Its {scene.noun} here is not selected, but carries the chain on."
    goal = Node(
        id=_id(scene, _TARGET),
        kind=NodeKind.FOOD if world.goals[first] else NodeKind.PIT if world.pits[first] else NodeKind.TARGET,
        description=f"The target: {name}.",
        rows=((Text(f"{'Pit ' * bool(world.pits[first])}({cell})" if cell else "Food", strong=True),),),
        cells=scene.cells(sorted(goals)),
    )
    return Graph(
        view="causes",
        title=f"What leads the agent to {name}",
        subtitle=scene.subtitle,
        answer=_answer(scene, chosen, goals, name) + (_KNOWN if not all(link.chosen for link in links) else ""),
        premise=scene.premise("Each card is one decision. Start at any card and follow the arrows."),
        nodes=(goal, *(_card(scene, link) for link in links)),
        edges=tuple(_edge(scene, link) for link in links),
        form=Form.CHAINS,
        locator=locator(scene, target, cell),
        legend=(
            Key(NodeKind.DECIDING, f"In this {scene.place_noun} the agent follows this {scene.noun}{voters}."),
            Key(EdgeKind.DECISION, "Where that brings it" + (", unless it slips." if world.slip else ".")),
            Key(NodeKind.CARD, card),
            Key(EdgeKind.UNUSED, "Where that rule rightly expects its move to lead."),
        ),
        notes=scene.notes(
            absent_note(scene, (numbers(rule for link in chosen for rule in link.rules), f"on no chain to {name}")),
            "" if cell else _pits_note(scene),
            left_out((hidden, "decision", where)),
        ),
    )


def _targets(scene: Scene) -> set[int]:
    """Food, or the chosen cell, which may be food or a pit. A bare cell counts whichever way the agent faces."""
    world, cell = scene.world, scene.selection.cell
    if cell is None:
        return set(np.flatnonzero(world.goals).tolist())
    states = {at for at, name in enumerate(world.states) if cell in (name, world.places[at])}
    ends = {at for at in states if world.goals[at] or world.pits[at]}
    # Asking for `picked` refuses a cell where the agent cannot be.
    return ends if ends or scene.picked is None else states


def _pits_note(scene: Scene) -> str:
    world, falling = scene.world, scene.steady.falling
    ends = (each.end.cell for each in ways_from(scene, map(world.numbers.__getitem__, falling)).values())
    pits = world.places_of(end for end in ends if world.pits[end])
    return f"Left out: the chains into a pit. To see them, choose the cell ({pits[0]})." if pits else ""


def _chosen_links(scene: Scene, goals: set[int]) -> list[Link]:
    """Every decision from which the agent surely gets to a goal when no move slips, the nearest first."""
    leading_to: dict[DecisionPoint, list[Link]] = {}
    for cell in scene.world.reachable.tolist():
        for point in () if cell in goals else scene.points(cell):
            decision, path, end = scene.execute(point)
            if decision.actions:
                onward = end if goals.isdisjoint(path) else _TARGET
                leading_to.setdefault(onward, []).append(Link(point, decision.actions, decision.rules, onward))
    links = leading_to.get(_TARGET, [])
    for link in links:  # breadth first: the list grows as it is read
        links += leading_to.get(link.point, ())
    return links


def _passing(scene: Scene, links: list[Link]) -> list[Link]:
    """Those from which the filter lets the whole chain through."""
    reached = {_TARGET}
    for link in links:
        if link.onward in reached and scene.passes(link.rules):
            reached.add(link.point)
    return [link for link in links if link.point in reached]


def _onward_from_selected(scene: Scene, links: list[Link]) -> list[Link]:
    """The decisions of the selected rules, each led by such a rule, and all that follow them."""
    kept: list[Link] = []
    needed: set[DecisionPoint] = set()
    for link in reversed(links):
        if link.point in needed or scene.passes(link.rules):
            kept.append(link._replace(rules=tuple(sorted(link.rules, key=lambda rule: not scene.passes([rule])))))
            needed.add(link.onward)
    return kept[::-1]


def _drawn(scene: Scene, kept: list[Link]) -> list[Link]:
    """The nearest links. If not all fit, only those of the largest trees, so that there are still chains to see."""
    roots: dict[DecisionPoint, DecisionPoint] = {}
    for link in kept:
        roots[link.point] = roots.get(link.onward, link.point)
    room = len(scene.first(kept, _MOST_LINKS))
    trees: set[DecisionPoint] = set()
    held = 0
    for root, size in Counter(roots.values()).most_common():
        if held < room or len(trees) < min(room // 3, _FEWEST_TREES):
            trees.add(root)
            held += size
    return [link for link in kept if roots[link.point] in trees][:room]


def _known_links(scene: Scene, targets: set[int], links: list[Link], taken: set[DecisionPoint]) -> Iterator[Link]:
    """Chain reliable anticipations backwards from the target, and from the links that lead to it."""
    world = scene.world
    queue = deque([*((each, _TARGET) for each in sorted(targets)), *((link.point.cell, link.point) for link in links)])
    seen = {*map(scene.start, targets), *taken}
    while queue:
        cell, onward = queue.popleft()
        for before, action in world.leading_to(cell):
            if (point := scene.start(before)) in seen:
                continue
            decision = scene.execute(point).decision
            if decision.actions == (action,):
                yield Link(point, decision.actions, decision.rules, onward)
            elif rule := scene.knowledge.best_knower(Move(world.perception(before), action, world.perception(cell))):
                yield Link(point, (action,), (rule,), onward, chosen=False)
            else:
                continue
            seen.add(point)
            queue.append((before, point))


def _id(scene: Scene, point: DecisionPoint) -> str:
    if point == _TARGET:
        return "target"
    return place_id(scene.world.states[point.cell]) + (
        "" if point == scene.start(point.cell) else f"_memory_{memory_id(point.memory)}"
    )


def _card(scene: Scene, link: Link) -> Node:
    (cell, memory), rule = link.point, link.rules[0]
    alias, remembering = scene.alias(cell), scene.knowledge.memory_words(memory)
    is_start = scene.has_starts and cell in scene.world.starts and link.point == scene.start(cell)
    votes = f" +{len(link.rules) - 1}" if len(link.rules) > 1 else ""
    return Node(
        id=_id(scene, link.point),
        kind=NodeKind.DECIDING if link.chosen and scene.passes(link.rules) else NodeKind.CARD,
        description=f"In {scene.name(cell)}, {scene.knowledge.rule_name(rule)}. {scene.knowledge.rule_words(rule)}",
        rows=(
            (
                Text(scene.name(cell), strong=True),
                *([Badge(alias)] if alias else []),
                *([Text("start")] if is_start else []),
                Text(scene.knowledge.rule_name(rule) + votes, quiet=True),
            ),
            *([(Text(remembering),)] if remembering else []),
            (Glyph(scene.domain, rule.condition), scene.knowledge.moves(link.moves)),
        ),
        rules=numbers(link.rules),
        cells=scene.cells([cell]),
    )


def _edge(scene: Scene, link: Link) -> Edge:
    return Edge(
        id=f"from_{_id(scene, link.point)}",
        kind=EdgeKind.DECISION if link.chosen else EdgeKind.UNUSED,
        source=_id(scene, link.point),
        target=_id(scene, link.onward),
        description=sentence(scene.domain.order_words(link.moves)),
        rules=numbers(link.rules),
        cells=scene.cells(scene.world.path(link.point.cell, link.moves)),
    )


def _answer(scene: Scene, links: list[Link], goals: set[int], name: str) -> str:
    falling = len(scene.steady.falling) * (name == "food")
    falls = f" {scene.falling_words}" * bool(falling)
    steadily = "Without slips, " * scene.slips_can_fall
    slips = f" {scene.slipping_words}" if steadily and name == "food" else ""
    if not links:
        return sentence(f"{steadily}no chain of the agent's decisions leads to {name}") + falls + slips
    depth = {_TARGET: 0}
    for link in links:
        depth[link.point] = depth[link.onward] + 1
    beginnings = set(map(scene.start, set(scene.world.starts.tolist()) - goals))
    starts, cells = sum(link.point in beginnings for link in links), len(beginnings)
    longest = counted(max(depth.values()), "decision")
    where = "every cell" if starts == cells else f"{starts:,} of {counted(cells, 'cell')}"
    if scene.has_starts:
        where = scene.starts_words(starts) if starts else "some cells, but from no start"
    others = " Elsewhere it" if falling else " From the others it" if starts else " It first"
    rest = falls + f"{others} comes to a random move, or gets stuck." * (starts + falling < cells and name == "food")
    lead = sentence(f"{steadily}its {scene.noun}s lead it to {name} from {where}, in chains of up to {longest}")
    return lead + rest + slips
