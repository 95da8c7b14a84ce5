"""The chains of rules that lead to the goal, or to a chosen cell."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from math import prod
from typing import NamedTuple

import numpy as np

from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind, memory_id
from alcs.explain.views.maps import locator, place_id
from alcs.explain.views.scene import DecisionPoint, Scene, left_out, numbers
from alcs.explain.views.ways import ways_from
from alcs.knowledge.deciding import Move, Rule
from alcs.knowledge.parts import Badge, Glyph, Text
from alcs.wording import counted, percent, sentence
from alcs.world.world import SUCCESS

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
    path: tuple[int, ...]
    chosen: bool = True  # if not, the rules only anticipate that this move would lead on


def causes_view(scene: Scene) -> Graph:
    world, cell = scene.world, scene.selection.cell
    goals = _targets(scene)
    target, pit = min(goals) if cell else None, scene.terms.pit or "failure"
    is_pit = target is not None and bool(world.pits[target])
    name = f"{f'the {pit} at ' * is_pit}({cell})" if cell else scene.terms.goal
    label = f"{f'{pit} ' * is_pit}({cell})" if cell else name.removeprefix("the ")

    chosen = _chosen_links(scene, goals)
    links = _drawn(scene, _onward_from_selected(scene, chosen) if scene.selection.rules else _passing(scene, chosen))
    hidden = len(chosen) - len(links)
    if target is not None and scene.knowledge.ANTICIPATES and not scene.selection.rules:
        room = (scene.selection.top or _MOST_KNOWN_LINKS) - len(links)
        known = _known_links(scene, goals, links, {link.point for link in chosen})
        links = list(scene.first([*links, *islice(known, max(room, 0))], _MOST_LINKS))

    together = "foresee the rest" if scene.knowledge.PLANS else "vote with it"
    voters = f" (+2: and two more that {together})" * any(len(link.rules) > 1 for link in links)
    where = "elsewhere on the chains" + ", or behind an unreliable rule" * scene.selection.reliable
    card = f"A reliable rule that the agent has for this {scene.terms.place}, but does not choose there."
    if scene.selection.rules:
        where, card = "elsewhere on the chains", f"Its {scene.noun} here is not selected, but carries the chain on."
    goal = Node(
        id=_id(scene, _TARGET),
        kind=NodeKind.FOOD if target is None or world.goals[target] else NodeKind.PIT if is_pit else NodeKind.TARGET,
        description=f"The target: {name}.",
        rows=((Text(sentence(label)[:-1], strong=True),),),
        cells=scene.cells(sorted(goals)),
    )
    return Graph(
        view="causes",
        title=f"What leads the agent to {name}{scene.for_layer * (not cell)}",
        subtitle=scene.subtitle,
        answer=_answer(scene, chosen, goals, name) + (_KNOWN if not all(link.chosen for link in links) else ""),
        premise=scene.premise("Each card is one decision. Start at any card and follow the arrows."),
        nodes=(goal, *(_card(scene, link) for link in links)),
        edges=tuple(_edge(scene, link) for link in links),
        form=Form.CHAINS,
        locator=locator(scene, target, cell),
        legend=(
            Key(NodeKind.DECIDING, f"In this {scene.place_noun} the agent follows this {scene.noun}{voters}."),
            Key(EdgeKind.DECISION, _edge_meaning(scene)),
            Key(NodeKind.CARD, card),
            Key(EdgeKind.UNUSED, "Where that rule rightly expects its move to lead."),
        ),
        notes=scene.notes(
            absent_note(scene, (numbers(rule for link in chosen for rule in link.rules), f"on no chain to {name}")),
            "" if cell else _pits_note(scene),
            left_out((hidden, "decision", where)),
        ),
    )


def _edge_meaning(scene: Scene) -> str:
    if scene.world.has_random_outcomes:
        return "Where that can bring it, with the chance on the card. Only the outcome nearest to the target is drawn."
    only_slips = not (scene.world.sensor_noise or scene.heeds_coins)
    return f"Where that brings it{', unless it slips' * bool(scene.world.slip) if only_slips else scene.if_as_drawn}."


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
    points = list(ways_from(scene, map(world.numbers.__getitem__, falling)))
    if world.has_random_outcomes:
        points = [point for cell in world.reachable.tolist() for point in scene.points(cell)]
    ends = (each.end.cell for point in points for each in scene.executions(point))
    pits = world.places_of(end for end in ends if world.pits[end])
    which = f"into a {scene.terms.pit}" if scene.terms.pit else "that end badly"
    noun = scene.terms.place
    return f"Left out: the chains {which}. To see them, choose the {noun} ({pits[0]})." if pits else ""


def _chosen_links(scene: Scene, goals: set[int]) -> list[Link]:
    """Every decision from which the agent gets to a goal when no move slips, the nearest first.

    Where a move has several outcomes of its own, the luckiest one counts.
    """
    leading_to: dict[DecisionPoint, list[Link]] = {}
    is_to_cell = scene.selection.cell is not None
    is_narrowed = scene.layers and not is_to_cell
    for cell in sorted(scene.layer_behaviour.memories) if is_narrowed else scene.world.reachable.tolist():
        for point in () if cell in goals else scene.points(cell):
            for decision, path, end, ending in scene.executions(point):
                arrives = not goals.isdisjoint(path) if is_to_cell else ending == SUCCESS
                if decision.actions and (arrives or not ending):
                    onward = _TARGET if arrives else end
                    leading_to.setdefault(onward, []).append(
                        Link(point, decision.actions, decision.rules, onward, path)
                    )
    links: dict[DecisionPoint, Link] = {}
    queue = [_TARGET]
    for onward in queue:  # breadth first: the list grows as it is read
        queue += [link.point for link in leading_to.get(onward, ()) if links.setdefault(link.point, link) is link]
    return list(links.values())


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
                yield Link(point, decision.actions, decision.rules, onward, (before, cell))
            elif rule := scene.knowledge.best_knower(Move(world.perception(before), action, world.perception(cell))):
                yield Link(point, (action,), (rule,), onward, (before, cell), chosen=False)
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
            (Glyph(scene.domain, rule.condition), scene.knowledge.moves(link.moves), *_chance(scene, link)),
        ),
        rules=numbers(link.rules),
        cells=scene.cells([cell]),
    )


def _chance(scene: Scene, link: Link) -> list[Text]:
    """That the moves go as drawn, where they have several outcomes of their own."""
    world, steps = scene.world, zip(link.path, link.moves, link.path[1:], strict=False)
    chance = prod(
        float(world.probability[here, move][world.next[here, move] == there].sum()) for here, move, there in steps
    )
    return [Text(percent(chance), quiet=True)] * world.has_random_outcomes


def _edge(scene: Scene, link: Link) -> Edge:
    return Edge(
        id=f"from_{_id(scene, link.point)}",
        kind=EdgeKind.DECISION if link.chosen else EdgeKind.UNUSED,
        source=_id(scene, link.point),
        target=_id(scene, link.onward),
        description=sentence(scene.domain.order_words(link.moves)),
        rules=numbers(link.rules),
        cells=scene.cells(link.path),
    )


def _answer(scene: Scene, links: list[Link], goals: set[int], name: str) -> str:
    is_to_goal = scene.selection.cell is None
    if scene.is_by_return:
        return _answer_by_return(scene, links, goals, name)
    falling = len(scene.steady.falling) * is_to_goal
    falls = f" {scene.falling_words}" * bool(falling)
    steadily = f"Without {scene.mishaps}, " * scene.slips_can_fall
    slips = f" {scene.slipping_words}" if steadily and is_to_goal else ""
    if not links:
        return sentence(f"{steadily}no chain of the agent's decisions leads to {name}") + falls + slips
    beginnings = set(map(scene.start, set(scene.world.starts.tolist()) - goals))
    starts, cells = sum(link.point in beginnings for link in links), len(beginnings)
    longest, noun = _longest(links), scene.terms.place
    where = f"every {noun}" if starts == cells else f"{starts:,} of {counted(cells, noun)}"
    if scene.has_starts:
        where = scene.starts_words(starts) if starts else "some cells, but from no start"
    others = " Elsewhere it" if falling else " From the others it" if starts else " It first"
    rest = falls + f"{others} comes to a random move, or gets stuck." * (starts + falling < cells and is_to_goal)
    lead = sentence(f"{steadily}its {scene.noun}s lead it to {name} from {where}, in chains of up to {longest}")
    return lead + rest + slips


def _answer_by_return(scene: Scene, links: list[Link], goals: set[int], name: str) -> str:
    overall = f"Over all its trials it {scene.behaviour.score().words}."
    if not links:
        return f"No chain of the agent's decisions leads to {name}. {overall}"
    beginnings = set(map(scene.start, set(scene.origins.tolist()) - goals))
    starts, noun = sum(link.point in beginnings for link in links), "cell" if scene.layers else "start"
    where = (
        f"{starts:,} of {counted(len(beginnings), noun)}" if starts else f"some {scene.place_noun}s, but from no start"
    )
    if starts and starts == len(beginnings):
        where = f"every {noun}" if starts > 1 else "the start"
    luck = "with luck, " * scene.world.has_random_outcomes
    lead = sentence(f"{luck}its {scene.noun}s lead it to {name} from {where}, in chains of up to {_longest(links)}")
    return f"{lead} {overall}"


def _longest(links: list[Link]) -> str:
    depth = {_TARGET: 0}
    for link in links:
        depth[link.point] = depth[link.onward] + 1
    return counted(max(depth.values()), "decision")
