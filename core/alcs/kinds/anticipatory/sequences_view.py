"""How behavioural sequences carry the agent through cells that it cannot tell apart."""

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise

from alcs.explain.aliasing import MARKS, Verdict, is_switched_off
from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import Edge, EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, map_around, map_over
from alcs.explain.views.scene import MOST_SHOWN, Scene, left_out, numbers
from alcs.explain.views.verdicts import aliasing_answer, aliasing_note, mark
from alcs.kinds.anticipatory.bridges import Bridge, idle_bridges, selected, used_bridges, why_into_wall
from alcs.kinds.anticipatory.detection_panel import ANYWHERE, has_no_sequences, is_incidental, overview
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.parts import Badge, Glyph, Row, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, short_listing
from alcs.world.domain import NOTHING, Pattern

_SIGHT = Sight(13, 7)
_MOST_PANELS = 6
_MOST_A_PANEL = 4
_MOST_ALONE = 11  # in a panel that has the page to itself
_MOST_PATHS = 4


def sequences_view(scene: Scene) -> Graph:
    world, place = scene.world, scene.place_noun
    held = [rule for rule in scene.knowledge.rules if rule.is_sequence]
    used = used_bridges(scene)
    chosen = _chosen(scene, used, held)
    tags: dict[AnticipatoryRule, int] = {}  # a sequence has one number in all panels
    nodes: list[Node] = []
    edges: list[Edge] = []
    panels: list[Panel] = []
    for index, (state, bridges) in enumerate(chosen.items()):
        board = Board(scene, map_over(scene, _SIGHT, scene.cells(bridges[0].paths[0][:2])), index)
        in_sight = [each for each in bridges if _drawn_paths(board, each)]
        for bridge in in_sight:
            tags.setdefault(bridge.rule, len(tags) + 1)
        in_sight.sort(key=lambda each: tags[each.rule])
        _draw(board, state, in_sight, tags)
        cards = [_card(board, each, tags[each.rule]) for each in in_sight]
        here = {each.rule for each in in_sight}
        spared = [each.rule.number for each in used if each.state == state and each.rule not in here]
        nodes += [*board.nodes, *([_problem(scene, state, index, spared)] if state else []), *cards]
        edges += board.edges
        panels.append(board.headed(_heading(scene, state, any(each.used for each in in_sight))))
    if not panels:
        board = Board(scene, map_around(scene, _SIGHT, scene.picked), spread=True)
        _add_other_moves(board, board.open_cells, NOTHING)
        mark(board, board.open_cells)
        nodes, edges, panels = list(board.nodes), board.edges, list(board.panels)
    elif whole := overview(scene, _SIGHT, len(panels), chosen):
        nodes += whole[1]
        panels.append(Panel(f"Which look-alike {place}s it found", whole[0]))

    shown, acting = set(numbers(tags)), set(numbers(bridge.rule for bridge in used))
    passed = {bridge.state for bridge in used}
    unbridged = [letters for state, letters in world.aliases.items() if state not in passed]
    unseen = [letters for state, letters in world.aliases.items() if state in passed and state not in chosen]
    answers = _answer(scene, used, len(held)), aliasing_answer(scene), _despite_misses(scene, used), scene.stuck_words
    return Graph(
        view="sequences",
        title=f"How the agent gets past {place}s that look alike",
        subtitle=scene.subtitle,
        answer=" ".join(
            filter(None, (*answers, scene.falling_words * (not world.has_random_outcomes), scene.slipping_words))
        ),
        premise=scene.premise(),
        nodes=tuple(nodes),
        edges=tuple(edges),
        panels=tuple(panels),
        legend=(
            Key(
                EdgeKind.WAY,
                "A sequence: several moves on one decision. It starts at the number of its card."
                + f" It goes as drawn{scene.if_as_drawn}." * scene.world.has_random_outcomes,
            ),
            Key(EdgeKind.UNUSED, "A sequence that the agent has learnt but does not choose."),
            Key(
                EdgeKind.MISLED,
                f"How it sets off if it has to decide in this look-alike {place}: no nearer to {scene.terms.goal}.",
            ),
            Key(EdgeKind.CHANCE, f"The move that it chooses if it decides in this {place}."),
            Key(EdgeKind.ASIDE, f"How it sets off if it decides in this {place}."),
        ),
        notes=scene.notes(
            aliasing_note(scene),
            f"It uses no sequence to pass through {short_listing(unbridged, 'or')}." if unbridged and used else "",
            *([] if chosen or world.has_random_outcomes else _wall_notes(board)[:1]),
            f"No sequence that is selected starts in or passes ({scene.picked_place})."
            if scene.selection.cell and not shown
            else "",
            absent_note(scene, (numbers(held), "for a single move"), (shown, "on none of the maps")),
            left_out(
                (len(unseen), "panel", f"on the {place}s marked {short_listing(unseen)}"),
                (len(acting - shown), "sequence", "that it uses"),
                (len(held) - len(acting | shown), "sequence", "that it never chooses"),
            ),
        ),
    )


def _heading(scene: Scene, state: Pattern, used: bool) -> str:
    if not (letters := scene.world.aliases.get(state)):
        return f"Sequences that pass no look-alike {scene.place_noun}"
    if is_incidental(scene, state):
        return f"{'Sequences' if used else 'Unused sequences'} that only happen to cross {letters}"
    return f"Getting past {letters}" if used else f"Unused ways past {letters}"


def _chosen(scene: Scene, used: list[Bridge], held: list[AnticipatoryRule]) -> dict[Pattern, list[Bridge]]:
    """The sequences to draw, by state. Idle ones come in only on request, or if none is in use."""
    bridges, top = selected(scene, used), scene.selection.top
    acting = {each.rule for each in used}
    idle = idle_bridges(scene, [rule for rule in held if rule not in acting])
    if scene.selection.rules:
        bridges += islice(idle, MOST_SHOWN)
    else:
        room = len(scene.first(held, 0 if bridges else _MOST_A_PANEL)) - len({each.rule for each in bridges})
        bridges += islice(idle, max(room, 0))
    rules = list(dict.fromkeys(each.rule for each in bridges))
    kept, asked = set(scene.first(rules, len(rules))), top or scene.selection.rules

    passing_some = {each.rule for each in bridges if each.state}
    by_state: dict[Pattern, list[Bridge]] = {}
    for bridge in bridges:
        if bridge.rule in kept and (bridge.state or bridge.rule not in passing_some):
            by_state.setdefault(bridge.state, []).append(bridge)
    for state, passing in by_state.items():  # a way is drawn a second time only if a panel would be empty without it
        by_state[state] = [each for each in passing if each.is_main] or passing[:1]
    states = sorted(by_state, key=lambda state: (state == NOTHING, -len(by_state[state])))
    del states[_MOST_PANELS * (4 if asked else 1) :]
    most = None if asked else max(_MOST_A_PANEL, _MOST_ALONE // max(len(states), 1))
    order = {state: index for index, state in enumerate(scene.world.aliases)}
    states.sort(key=lambda state: order.get(state, len(order)))
    return {state: by_state[state][:most] for state in states}


def _drawn_paths(board: Board, bridge: Bridge) -> list[tuple[int, ...]]:
    """Those that are in sight and do not run into each other, so that each can be followed."""
    drawn: list[tuple[int, ...]] = []
    for path in bridge.paths:
        if (
            len(drawn) < _MOST_PATHS
            and board.shows(path[:2])
            and all(set(path[:-1]).isdisjoint(each[:-1]) for each in drawn)
        ):
            drawn.append(path)
    return drawn


def _draw(board: Board, state: Pattern, bridges: list[Bridge], tags: Mapping[AnticipatoryRule, int]) -> None:
    scene = board.scene
    alike = [cell for cell in board.open_cells if scene.world.perception(cell) == state]
    for cell in set(board.open_cells).difference(alike):
        board.annotate(cell, alias="")
    mark(board, alike)
    for bridge in bridges:
        rule, kind = bridge.rule, EdgeKind.WAY if bridge.used else EdgeKind.UNUSED
        for path in _drawn_paths(board, bridge):
            rows = board.tag(tags[rule], path[0])
            board.add_moves(kind, path[0], rule.actions, _words(scene, rule), rules=(rule.number,), rows=rows)
    drawn = {path[0] for each in bridges if each.used for path in _drawn_paths(board, each)}
    _add_other_moves(board, [cell for cell in alike if cell not in drawn], state)


def _words(scene: Scene, rule: AnticipatoryRule) -> str:
    return f"Rule {rule.number}. {scene.knowledge.rule_words(rule)}"


def _card(board: Board, bridge: Bridge, tag: int) -> Node:
    scene, (rule, state, paths, used, _), drawn = board.scene, bridge, _drawn_paths(board, bridge)
    title = "A way through" if any(_gains(scene, path) for path in paths) else "A detour"
    if scene.world.has_random_outcomes:  # no one way is the sequence's
        title = "A sequence"
    elif any(scene.world.pits[path[-1]] for path in paths):
        title = f"A way into a {scene.terms.pit}"
    ways = [_way_words(scene, path) for path in drawn]
    if more := len(paths) - len(ways):
        ways.append(f"and from {counted(more, f'more {scene.place_noun}')}, not drawn")
    why = why_into_wall(scene, rule, drawn)
    return Node(
        id=f"panel{board.panel}_rule_{rule.number}",
        kind=NodeKind.DECIDING if used else NodeKind.CARD,
        description=f"{_words(scene, rule)} {why}".strip(),
        rows=(
            (
                Badge(str(tag)),
                Text(title if used else "Not used", strong=True),
                Text(f"rule {rule.number}", quiet=True),
            ),
            (
                Glyph(scene.domain, rule.condition, "if it sees"),
                scene.knowledge.moves(rule.actions, f"{'do' if scene.has_heading else 'move'}, without looking"),
            ),
            (Text("\n".join(ways)),),
            *([(Text(why, quiet=True),)] if why else []),
        ),
        rules=(rule.number,),
        cells=scene.cells(dict.fromkeys(cell for path in paths for cell in path)),
        facts={**scene.facts(rule), "bridges": scene.world.aliases.get(state, "")},
        panel=board.panel,
    )


def _way_words(scene: Scene, path: tuple[int, ...]) -> str:
    def name(cell: int) -> str:
        end = (
            scene.terms.goal.removeprefix("the ")
            if scene.world.goals[cell]
            else scene.terms.pit
            if scene.world.pits[cell]
            else ""
        )
        return f"({scene.world.places[cell]}) {end}" if end else f"{scene.name(cell)} {scene.alias(cell)}".rstrip()

    return " → ".join(
        [
            name(path[0]),
            *(
                ("wall" if scene.domain.is_spatial else "stays") if here == there else name(there)
                for here, there in pairwise(path)
            ),
        ]
    )


def _add_other_moves(board: Board, cells: list[int], state: Pattern) -> None:
    for cell in cells:
        decision, path, *_ = board.scene.execute(board.scene.start(cell))
        if decision.actions:
            misled = board.scene.world.perception(cell) == state and not _gains(board.scene, path)
            kind = EdgeKind.MISLED if misled else EdgeKind.CHANCE if board.scene.is_by_return else EdgeKind.ASIDE
            words = f"Deciding here, it {board.scene.domain.acting_words(decision.actions)}."
            board.add_moves(kind, cell, decision.actions[:1], words, rules=numbers(decision.rules))


def _wall_notes(board: Board) -> list[str]:
    scene = board.scene
    executions = (scene.execute(scene.start(cell)) for cell in board.open_cells)
    notes = (
        why_into_wall(scene, each.decision.rules[0], [each.path[:2]]) for each in executions if each.decision.rules
    )
    return list(filter(None, notes))


def _gains(scene: Scene, path: tuple[int, ...]) -> bool:
    return bool(0 <= scene.world.distance[path[-1]] < scene.world.distance[path[0]])


def _problem(scene: Scene, state: Pattern, panel: int, spared: Sequence[int]) -> Node:
    """A card on what goes wrong when the agent must decide in an aliased state. The `spared` rules pass it too."""
    letters, cells = scene.world.aliases[state], scene.world.groups[state]
    moves, _, rules = scene.knowledge.decide(state, 0)
    helped = [cell for cell in cells if _gains(scene, scene.world.path(cell, moves))]
    others = sorted(set(cells) - set(helped))
    if not moves:
        outcome = f"It has no rule for this view, and {scene.domain.acting_words(())}."
    elif helped and others:
        good, bad = (name_cells(scene.cells(each), 2) for each in (helped, others))
        outcome = f"That brings it nearer to food from {good}, but not from {bad}."
    else:
        outcome = f"That brings it nearer to food from {'all' if helped else 'none'} of them."
    if falling := [cell for cell in cells if scene.world.pits[scene.world.path(cell, moves)[-1]]]:
        outcome += f" From {name_cells(scene.cells(falling), 2)} it falls into a pit."
    if rules:
        outcome += f" {why_into_wall(scene, rules[0], [scene.world.path(cell, moves[:1]) for cell in cells])}".rstrip()
    also = f"Not on this map: its way{'s' * (len(spared) > 1)} past {letters} by rule {short_listing(spared, 'or', 4)}."
    places = counted(len(cells), scene.place_noun)
    alike = f"It cannot tell the {places} marked {letters} apart, so it chooses the same in each."
    verdict = scene.aliasing.verdicts[state] if scene.aliasing else None
    tinted = "" if verdict is Verdict.MISSED else letters
    title: Row = (
        Badge(letters) if tinted else Text(letters, strong=True),
        Text("The problem" if others else f"Look-alike {scene.place_noun}s", strong=True),
        *([Text(f"{MARKS[verdict]} {verdict}", quiet=True)] if verdict else []),
    )
    return Node(
        id=f"panel{panel}_state",
        kind=NodeKind.CARD,
        description=f"{alike} It {scene.domain.acting_words(moves)}. {outcome}",
        rows=(
            title,
            (Text(alike),),
            (
                Glyph(scene.domain, state | scene.domain.coins, "it sees", alias=tinted),
                scene.knowledge.moves(moves, "and does" if scene.has_heading else "and moves"),
            ),
            (Text(outcome),),
            *([(Text(also, quiet=True),)] if spared else []),
        ),
        cells=scene.cells(cells),
        panel=panel,
    )


def _answer(scene: Scene, used: list[Bridge], held: int) -> str:
    aliases, place = scene.world.aliases, scene.place_noun
    if not held and has_no_sequences(scene):
        return "It has no sequence: with bs_max at 1, it builds none."
    if not used:
        learnt = f"It chooses none of its {counted(held, 'sequence')} of moves" if held else "It has learnt no sequence"
        if aliases and scene.aliasing:  # the next sentence counts the groups
            has_reason = not (held or scene.aliasing.of(Verdict.FOUND) or is_switched_off(scene.run))
            return f"{learnt}{f': it builds them only for look-alike {place}s that it has found' * has_reason}."
        kinds = f"{counted(len(aliases), 'group')} of look-alike {place}s"
        return f"{learnt}, although this maze has {kinds}." if aliases else f"{learnt}, and no two {place}s look alike."
    passing = [bridge for bridge in used if bridge.state]
    meant = [bridge for bridge in passing if not is_incidental(scene, bridge.state)]
    if not meant:
        which = " that it knows of" * bool(passing)
        return f"It uses sequences of moves, but none to pass through a look-alike {place}{which}."
    bridged, count = _letters(scene, meant), _count(meant)
    through = f"the {place}s marked {short_listing(bridged)}"
    if len(aliases) > 1 and not scene.aliasing:
        share = "all" if len(bridged) == len(aliases) else f"{len(bridged):,}"
        through += f", which are {share} of the maze's {len(aliases):,} groups of look-alike {place}s"
    sequences = "one sequence of moves takes" if count == 1 else f"{count:,} sequences of moves take"
    others = _count(used) - _count(passing)
    rest = f" It also uses {counted(others, 'sequence')} elsewhere." * bool(others)
    return f"It decides before it gets there, then walks through without looking: {sequences} it past {through}.{rest}"


def _despite_misses(scene: Scene, used: list[Bridge]) -> str:
    """Why sequences pass a group that it missed."""
    if scene.aliasing and is_switched_off(scene.run) and used:
        return ANYWHERE
    if not (crossing := [bridge for bridge in used if is_incidental(scene, bridge.state)]):
        return ""
    some = "one happens" if _count(crossing) == 1 else f"{_count(crossing):,} happen"
    return f"It builds no sequence for a missed group, but {some} to cross {short_listing(_letters(scene, crossing))}."


def _count(bridges: list[Bridge]) -> int:
    return len({bridge.rule for bridge in bridges})


def _letters(scene: Scene, bridges: list[Bridge]) -> list[str]:
    passed = {bridge.state for bridge in bridges}
    return [letters for state, letters in scene.world.aliases.items() if state in passed]
