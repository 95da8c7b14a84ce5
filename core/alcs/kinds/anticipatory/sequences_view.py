"""How behavioural sequences carry the agent through cells that it cannot tell apart."""

from collections.abc import Sequence
from itertools import islice

from alcs.explain.views.graph import Edge, EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, map_around
from alcs.explain.views.scene import Scene, left_out, numbers
from alcs.kinds.anticipatory.bridges import Bridge, idle_bridges, selected, used_bridges
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.parts import Badge, Glyph, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, listing
from alcs.world.domain import NOTHING, Pattern

_SIGHT = Sight(13, 7)
_MOST_PANELS = 6
_MOST_A_PANEL = 4
_MOST_ALONE = 11  # in a panel that has the page to itself
_MOST_PATHS = 4
_FEW_CELLS = 24  # among more, an arrow in every cell would hide the sequences


def sequences_view(scene: Scene) -> Graph:
    held = [rule for rule in scene.knowledge.rules if rule.is_sequence]
    used = used_bridges(scene)
    nodes: list[Node] = []
    edges: list[Edge] = []
    panels: list[Panel] = []
    for index, (state, bridges) in enumerate(_chosen(scene, used, held).items()):
        board = Board(scene, map_around(scene, _SIGHT, bridges[0].paths[0][1]), index)
        in_sight = [each._replace(paths=[path for path in each.paths if board.shows(path[:2])]) for each in bridges]
        in_sight = [each for each in in_sight if each.paths]
        _draw(board, state, in_sight)
        cards = (_card(scene, each, index, tag) for tag, each in enumerate(in_sight, 1))
        nodes += [*board.nodes, *([_problem(scene, state, index)] if state else []), *cards]
        edges += board.edges
        heading = f"Getting past {scene.world.aliases[state]}" if state else "Sequences that pass no look-alike cell"
        panels.append(Panel(heading, board.area))
    if not panels:
        board = Board(scene, map_around(scene, _SIGHT, scene.picked))
        _add_other_moves(board, board.open_cells, NOTHING)
        nodes, edges, panels = list(board.nodes), board.edges, [Panel(map=board.area)]

    shown = {number for node in nodes for number in node.rules}
    acting = set(numbers(bridge.rule for bridge in used))
    bridged = {scene.world.perception(cell) for bridge in used for path in bridge.paths for cell in path[1:-1]}
    unbridged = [letters for state, letters in scene.world.aliases.items() if state not in bridged]
    return Graph(
        view="sequences",
        title="How the agent gets past cells that look alike",
        subtitle=scene.subtitle,
        answer=f"{_answer(scene, used, len(held), len(unbridged))} {scene.stuck_words}".strip(),
        premise=scene.premise(),
        nodes=tuple(nodes),
        edges=tuple(edges),
        panels=tuple(panels),
        legend=(
            Key(EdgeKind.WAY, "A sequence: several moves on one decision. It starts at the number of its card."),
            Key(EdgeKind.UNUSED, "A sequence that the agent has learnt but does not choose."),
            Key(EdgeKind.MISLED, "Its move if it has to decide in this look-alike cell: no nearer to food."),
            Key(EdgeKind.ASIDE, "Its move if it decides in this cell."),
        ),
        notes=scene.notes(
            f"It uses no sequence to pass through {_some(unbridged)}." if unbridged and used else "",
            f"No sequence that is selected starts in or passes ({scene.selection.cell})."
            if scene.selection.cell and not shown
            else "",
            left_out(
                (len(acting - shown), "sequence", "that it uses"),
                (len(held) - len(acting | shown), "sequence", "that it never chooses (--top N shows more)"),
            ),
        ),
    )


def _some(letters: Sequence[str], most: int = 8) -> str:
    rest = [f"{len(letters) - most:,} more"] if len(letters) > most else []
    return listing([*letters[:most], *rest], "or")


def _chosen(scene: Scene, used: list[Bridge], held: list[AnticipatoryRule]) -> dict[Pattern, list[Bridge]]:
    """The sequences to draw, by state. Idle ones come in only on request, or if none is in use."""
    bridges, top = selected(scene, used), scene.selection.top
    room = len(scene.first(held, 0 if bridges else _MOST_A_PANEL)) - len(bridges)
    acting = {each.rule for each in used}
    bridges += islice(idle_bridges(scene, [rule for rule in held if rule not in acting]), max(room, 0))

    by_state: dict[Pattern, list[Bridge]] = {}
    for bridge in scene.first(bridges, len(bridges)):
        by_state.setdefault(bridge.state, []).append(bridge)
    states = sorted(by_state, key=lambda state: (state == NOTHING, -len(by_state[state])))
    del states[_MOST_PANELS * (4 if top else 1) :]
    most = top or max(_MOST_A_PANEL, _MOST_ALONE // max(len(states), 1))
    order = {state: index for index, state in enumerate(scene.world.aliases)}
    states.sort(key=lambda state: order.get(state, len(order)))
    return {state: by_state[state][:most] for state in states}


def _draw(board: Board, state: Pattern, bridges: list[Bridge]) -> None:
    scene = board.scene
    for cell in board.open_cells:
        if scene.world.perception(cell) != state:
            board.annotate(cell, alias="")
    for tag, (rule, _, paths, used) in enumerate(bridges, 1):
        for path in paths[:_MOST_PATHS]:
            kind, rows = EdgeKind.WAY if used else EdgeKind.UNUSED, ((Badge(str(tag)),),)
            board.add_moves(kind, path[0], rule.actions, _words(scene, rule), rules=(rule.number,), rows=rows)
    drawn = {path[0] for each in bridges if each.used for path in each.paths[:_MOST_PATHS]}
    few = len(board.open_cells) <= _FEW_CELLS
    others = [cell for cell in board.open_cells if cell not in drawn and (few or scene.world.perception(cell) == state)]
    _add_other_moves(board, others, state)


def _words(scene: Scene, rule: AnticipatoryRule) -> str:
    return f"Rule {rule.number}. {scene.knowledge.rule_words(rule)}"


def _card(scene: Scene, bridge: Bridge, panel: int, tag: int) -> Node:
    rule, state, paths, used = bridge
    title = "A way through" if any(_gains(scene, path) for path in paths) else "A detour"
    ways = [" → ".join(scene.name(cell) + _letter(scene, cell) for cell in path) for path in paths[:_MOST_PATHS]]
    if more := len(paths) - len(ways):
        ways.append(f"and from {counted(more, 'more cell')}, not drawn")
    return Node(
        id=f"panel{panel}_rule_{rule.number}",
        kind=NodeKind.DECIDING if used else NodeKind.CARD,
        description=_words(scene, rule),
        rows=(
            (
                Badge(str(tag)),
                Text(title if used else "Not used", strong=True),
                Text(f"rule {rule.number}", quiet=True),
            ),
            (
                Glyph(scene.domain, rule.condition, "if it sees"),
                scene.knowledge.moves(rule.actions, "move, without looking"),
            ),
            (Text("\n".join(ways)),),
        ),
        rules=(rule.number,),
        cells=scene.cells(dict.fromkeys(cell for path in paths for cell in path)),
        facts={**scene.facts(rule), "bridges": scene.world.aliases.get(state, "")},
        panel=panel,
    )


def _letter(scene: Scene, cell: int) -> str:
    return " food" if scene.world.goals[cell] else f" {scene.alias(cell)}".rstrip()


def _add_other_moves(board: Board, cells: list[int], state: Pattern) -> None:
    for cell in cells:
        decision, path, _ = board.scene.execute(board.scene.start(cell))
        if decision.actions:
            misled = board.scene.world.perception(cell) == state and not _gains(board.scene, path)
            kind = EdgeKind.MISLED if misled else EdgeKind.ASIDE
            words = f"Deciding here, it moves {board.scene.domain.actions_words(decision.actions)}."
            board.add_moves(kind, cell, decision.actions[:1], words, rules=numbers(decision.rules))


def _gains(scene: Scene, path: tuple[int, ...]) -> bool:
    return bool(scene.world.distance[path[-1]] < scene.world.distance[path[0]])


def _problem(scene: Scene, state: Pattern, panel: int) -> Node:
    """A card on what goes wrong when the agent must decide in an aliased state."""
    letters, cells = scene.world.aliases[state], scene.world.groups[state]
    moves = scene.knowledge.decide(state, 0).actions
    helped = [cell for cell in cells if _gains(scene, scene.world.path(cell, moves))]
    others = sorted(set(cells) - set(helped))
    if not moves:
        outcome = "It has no rule for this view, and moves at random."
    elif helped and others:
        good, bad = (name_cells(scene.cells(each), 2) for each in (helped, others))
        outcome = f"That brings it nearer to food from {good}, but not from {bad}."
    else:
        outcome = f"That brings it nearer to food from {'all' if helped else 'none'} of them."
    alike = f"It cannot tell the {len(cells):,} cells marked {letters} apart, so it chooses the same in each."
    return Node(
        id=f"panel{panel}_state",
        kind=NodeKind.CARD,
        description=f"{alike} It moves {scene.domain.actions_words(moves)}. {outcome}",
        rows=(
            (Badge(letters), Text("The problem" if others else "Look-alike cells", strong=True)),
            (Text(alike),),
            (Glyph(scene.domain, state, "it sees", alias=letters), scene.knowledge.moves(moves, "and moves")),
            (Text(outcome),),
        ),
        cells=scene.cells(cells),
        panel=panel,
    )


def _answer(scene: Scene, used: list[Bridge], held: int, unbridged: int) -> str:
    aliases = scene.world.aliases
    bridged = len(aliases) - unbridged
    if not used:
        learnt = f"It chooses none of its {counted(held, 'sequence')} of moves" if held else "It has learnt no sequence"
        kinds = f"{counted(len(aliases), 'set')} of look-alike cells"
        return f"{learnt}, although this maze has {kinds}." if aliases else f"{learnt}, and no two cells look alike."
    if not bridged:
        return "It uses sequences of moves, but none to pass through a look-alike cell."
    count = len(numbers(bridge.rule for bridge in used if bridge.state))
    if len(aliases) == 1:
        through = f"the cells marked {next(iter(aliases.values()))}"
    else:
        through = f"{bridged:,} of the maze's {len(aliases):,} sets of look-alike cells"
    sequences = "one sequence of moves takes" if count == 1 else f"{count:,} sequences of moves take"
    return f"It decides before it gets there, then walks through without looking: {sequences} it past {through}."
