"""For a sequences view: a panel for each group of look-alike cells, with the ways on which the agent passes it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from alcs.explain.aliasing import MARKS, Verdict
from alcs.explain.views.graph import Edge, EdgeKind, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, map_around, map_over
from alcs.explain.views.scene import Scene, numbers
from alcs.explain.views.verdicts import mark
from alcs.knowledge.deciding import Rule
from alcs.knowledge.parts import Badge, Glyph, Row, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, short_listing
from alcs.world.domain import NOTHING, Pattern

SIGHT = Sight(13, 7)
MOST_A_PANEL = 4
_MOST_PANELS = 6
_MOST_ALONE = 11  # in a panel that has the page to itself
_MOST_PATHS = 4

Path = tuple[int, ...]


class Bridge(NamedTuple):
    """A rule that begins several moves, with their ways past one aliased state, the nearest to food first."""

    rule: Any
    state: Pattern  # NOTHING if it passes none
    paths: list[Path]
    used: bool
    is_main: bool  # a way may pass several states, and is there mainly for one


def bridges_of(
    scene: Scene, rule: Rule, ways: Mapping[Path, Sequence[int]], used: bool, aim: Pattern = NOTHING
) -> list[Bridge]:
    """`ways` gives the cells that each passes. One is there mainly for the state `aim`, or else for its first."""
    by_state: dict[Pattern, list[Path]] = {}
    mains = set()
    for path in sorted(ways, key=lambda path: scene.world.distance[path[0]]):
        passed = [scene.world.perception(each) for each in ways[path] if scene.alias(each)]
        mains.add(aim if aim in passed else passed[0] if passed else NOTHING)
        for state in dict.fromkeys(passed or [NOTHING]):
            by_state.setdefault(state, []).append(path)
    return [Bridge(rule, state, paths, used, state in mains) for state, paths in by_state.items()]


def near_picked(scene: Scene, bridges: Sequence[Bridge]) -> list[Bridge]:
    """With a chosen cell, only the ways that start in it or pass it."""
    near = (each._replace(paths=[way for way in each.paths if scene.picked in (None, *way[:-1])]) for each in bridges)
    return [each for each in near if each.paths]


def by_panel(scene: Scene, bridges: Sequence[Bridge]) -> dict[Pattern, list[Bridge]]:
    """Those that there is room for, by state. Earlier ones come first."""
    rules = list(dict.fromkeys(each.rule for each in bridges))
    kept, asked = set(scene.first(rules, len(rules))), scene.selection.top or scene.selection.rules
    passing_some = {each.rule for each in bridges if each.state}
    by_state: dict[Pattern, list[Bridge]] = {}
    for bridge in bridges:
        if bridge.rule in kept and (bridge.state or bridge.rule not in passing_some):
            by_state.setdefault(bridge.state, []).append(bridge)
    for state, passing in by_state.items():  # a way is drawn a second time only if a panel would be empty without it
        by_state[state] = [each for each in passing if each.is_main] or passing[:1]
    states = sorted(by_state, key=lambda state: (state == NOTHING, -len(by_state[state])))
    del states[_MOST_PANELS * (4 if asked else 1) :]
    most = None if asked else max(MOST_A_PANEL, _MOST_ALONE // max(len(states), 1))
    order = {state: index for index, state in enumerate(scene.world.aliases)}
    states.sort(key=lambda state: order.get(state, len(order)))
    return {state: by_state[state][:most] for state in states}


def letters_of(scene: Scene, bridges: Sequence[Bridge]) -> list[str]:
    passed = {bridge.state for bridge in bridges}
    return [letters for state, letters in scene.world.aliases.items() if state in passed]


def rule_count(bridges: Sequence[Bridge]) -> int:
    return len({bridge.rule for bridge in bridges})


class BridgeMaps(ABC):
    """The panels. If nothing is `chosen`, one map shows what the agent chooses in each cell."""

    NOUN: ClassVar[str]  # for what a bridge's rule begins
    DECIDES: ClassVar[str] = "decides"  # what the agent does where none of those is under way

    def __init__(self, scene: Scene, used: Sequence[Bridge], chosen: Mapping[Pattern, Sequence[Bridge]]) -> None:
        self.scene, self._used, self._chosen = scene, used, chosen
        self.tags: dict[Any, int] = {}  # a rule has one number in all panels
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.panels: list[Panel] = []
        for state, bridges in chosen.items():
            self._add_panel(state, bridges)
        if not chosen:
            board = Board(scene, map_around(scene, SIGHT, scene.picked), spread=True)
            self._add_other_moves(board, board.open_cells, NOTHING)
            mark(board, board.open_cells)
            self.nodes, self.edges, self.panels = list(board.nodes), board.edges, list(board.panels)
        self.open_cells = [] if chosen else board.open_cells  # of that one map

    @abstractmethod
    def _moves(self, rule: Any, path: Path) -> tuple[int, ...]: ...

    @abstractmethod
    def _rules(self, rule: Any) -> Sequence[Rule]:
        """All that make those moves."""

    @abstractmethod
    def _rows(self, bridge: Bridge, drawn: Sequence[Path]) -> tuple[Row, ...]:
        """What a card says of the rules."""

    @abstractmethod
    def _remark(self, rule: Any, drawn: Sequence[Path]) -> str:
        """For the foot of that card."""

    def _problem_remark(self, rule: Any, paths: Sequence[Path]) -> str:
        """On the rule that decides in look-alike cells, given its first move from each."""
        return ""

    def _heading(self, state: Pattern, used: bool) -> str:
        if not (letters := self.scene.world.aliases.get(state)):
            return f"{self.NOUN.capitalize()}s that pass no look-alike {self.scene.place_noun}"
        return f"Getting past {letters}" if used else f"Unused ways past {letters}"

    @property
    def keys(self) -> tuple[Key, ...]:
        """For all arrows but those of the ways in use."""
        place, goal = self.scene.place_noun, self.scene.terms.goal
        return (
            Key(EdgeKind.UNUSED, f"A {self.NOUN} that the agent has learnt but does not choose."),
            Key(
                EdgeKind.MISLED,
                f"How it sets off if it {self.DECIDES} in this look-alike {place}: no nearer to {goal}.",
            ),
            Key(EdgeKind.CHANCE, f"The move that it chooses if it {self.DECIDES} in this {place}."),
            Key(EdgeKind.ASIDE, f"How it sets off if it {self.DECIDES} in this {place}."),
        )

    @property
    def unbridged_note(self) -> str:
        passed = {bridge.state for bridge in self._used}
        others = [letters for state, letters in self.scene.world.aliases.items() if state not in passed]
        return f"It uses no {self.NOUN} to pass through {short_listing(others, 'or')}." if others and passed else ""

    @property
    def picked_note(self) -> str:
        is_empty = self.scene.selection.cell and not self.tags
        return f"No {self.NOUN} that is selected starts in or passes ({self.scene.picked_place})." if is_empty else ""

    def omissions(self, held: int) -> tuple[tuple[int, str, str], ...]:
        """For `left_out`, given how many the agent has."""
        unseen = letters_of(self.scene, [each for each in self._used if each.state not in self._chosen])
        acting = {bridge.rule for bridge in self._used}
        return (
            (len(unseen), "panel", f"on the {self.scene.place_noun}s marked {short_listing(unseen)}"),
            (len(acting - self.tags.keys()), self.NOUN, "that it uses"),
            (held - len(acting | self.tags.keys()), self.NOUN, "that it never chooses"),
        )

    def _add_panel(self, state: Pattern, bridges: Sequence[Bridge]) -> None:
        scene, index, tags = self.scene, len(self.panels), self.tags
        board = Board(scene, map_over(scene, SIGHT, scene.cells(bridges[0].paths[0][:2])), index)
        in_sight = [each for each in bridges if _drawn_paths(board, each)]
        for bridge in in_sight:
            tags.setdefault(bridge.rule, len(tags) + 1)
        in_sight.sort(key=lambda each: tags[each.rule])
        self._draw(board, state, in_sight)
        here = {each.rule for each in in_sight}
        spared = [each.rule.number for each in self._used if each.state == state and each.rule not in here]
        self.nodes += [*board.nodes, *([self._problem(state, index, spared)] if state else [])]
        self.nodes += [self._card(board, each) for each in in_sight]
        self.edges += board.edges
        self.panels.append(board.headed(self._heading(state, any(each.used for each in in_sight))))

    def _draw(self, board: Board, state: Pattern, bridges: Sequence[Bridge]) -> None:
        alike = [cell for cell in board.open_cells if self.scene.world.perception(cell) == state]
        lettered = alike if state else board.open_cells  # a way that passes none may still begin or end in one
        for cell in set(board.open_cells).difference(lettered):
            board.annotate(cell, alias="")
        mark(board, lettered)
        for bridge in bridges:
            rule, kind = bridge.rule, EdgeKind.WAY if bridge.used else EdgeKind.UNUSED
            for path in _drawn_paths(board, bridge):
                rows, rules = board.tag(self.tags[rule], path[0]), numbers(self._rules(rule))
                board.add_moves(kind, path[0], self._moves(rule, path), self._words(rule), rules=rules, rows=rows)
        drawn = {path[0] for each in bridges if each.used for path in _drawn_paths(board, each)}
        self._add_other_moves(board, [cell for cell in alike if cell not in drawn], state)

    def _words(self, rule: Rule) -> str:
        return " ".join(f"Rule {each.number}. {self.scene.knowledge.rule_words(each)}" for each in self._rules(rule))

    def _title(self, bridge: Bridge) -> str:
        scene, plain = self.scene, f"A {self.NOUN}"
        if scene.world.has_random_outcomes:  # no one way is its own
            return plain
        if any(scene.world.pits[path[-1]] for path in bridge.paths):
            return f"A way into a {scene.terms.pit}"
        if not (clear := [path for path in bridge.paths if all(here != there for here, there in pairwise(path))]):
            return "A way that hits a wall" if scene.domain.is_spatial else plain
        if not any(_gains(scene, path) for path in clear):
            return "A detour"
        return "A way through" if bridge.state else plain

    def _card(self, board: Board, bridge: Bridge) -> Node:
        scene, (rule, state, paths, used, _), drawn = self.scene, bridge, _drawn_paths(board, bridge)
        ways = [_way_words(scene, path) for path in drawn]
        if more := len(paths) - len(ways):
            ways.append(f"and from {counted(more, f'more {scene.place_noun}')}, not drawn")
        remark, rules = self._remark(rule, drawn), numbers(self._rules(rule))
        named = Text(f"rule{'s' * (len(rules) > 1)} {', '.join(map(str, rules))}", quiet=True)
        return Node(
            id=f"panel{board.panel}_rule_{rule.number}",
            kind=NodeKind.DECIDING if used else NodeKind.CARD,
            description=f"{self._words(rule)} {remark}".strip(),
            rows=(
                (Badge(str(self.tags[rule])), Text(self._title(bridge) if used else "Not used", strong=True), named),
                *self._rows(bridge, drawn),
                (Text("\n".join(ways)),),
                *([(Text(remark, quiet=True),)] if remark else []),
            ),
            rules=rules,
            cells=scene.cells(dict.fromkeys(cell for path in paths for cell in path)),
            facts={**scene.facts(rule), "bridges": scene.world.aliases.get(state, "")},
            panel=board.panel,
        )

    def _add_other_moves(self, board: Board, cells: Sequence[int], state: Pattern) -> None:
        scene = self.scene
        for cell in cells:
            decision, path, *_ = scene.execute(scene.start(cell))
            if decision.actions:
                misled = scene.world.perception(cell) == state and not _gains(scene, path)
                kind = EdgeKind.MISLED if misled else EdgeKind.CHANCE if scene.is_by_return else EdgeKind.ASIDE
                words = f"If it {self.DECIDES} here, it {scene.domain.acting_words(decision.actions)}."
                board.add_moves(kind, cell, decision.actions[:1], words, rules=numbers(decision.rules))

    def _problem(self, state: Pattern, panel: int, spared: Sequence[int]) -> Node:
        """A card on what goes wrong when the agent must decide in an aliased state. The `spared` rules pass it too."""
        scene = self.scene
        world, goal = scene.world, scene.terms.goal
        letters, cells = world.aliases[state], world.groups[state]
        moves, _, rules = scene.knowledge.decide(state, scene.knowledge.FIRST_MEMORY)
        helped = [cell for cell in cells if _gains(scene, world.path(cell, moves))]
        others = sorted(set(cells) - set(helped))
        if not moves:
            outcome = f"It has no rule for this view, and {scene.domain.acting_words(())}."
        elif helped and others:
            good, bad = (name_cells(scene.cells(each), 2) for each in (helped, others))
            outcome = f"That brings it nearer to {goal} from {good}, but not from {bad}."
        else:
            outcome = f"That brings it nearer to {goal} from {'all' if helped else 'none'} of them."
        if falling := [cell for cell in cells if world.pits[world.path(cell, moves)[-1]]]:
            outcome += f" From {name_cells(scene.cells(falling), 2)} it {scene.terms.falls}."
        if rules:
            outcome += f" {self._problem_remark(rules[0], [world.path(cell, moves[:1]) for cell in cells])}".rstrip()
        ways = f"way{'s' * (len(spared) > 1)} past {letters} by rule {short_listing(spared, 'or', 4)}"
        alike = self._alike_words(f"the {counted(len(cells), scene.place_noun)} marked {letters}")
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
                *([(Text(f"Not on this map: its {ways}.", quiet=True),)] if spared else []),
            ),
            cells=scene.cells(cells),
            panel=panel,
        )

    def _alike_words(self, places: str) -> str:
        return f"It cannot tell {places} apart, so it chooses the same in each."


def _drawn_paths(board: Board, bridge: Bridge) -> list[Path]:
    """Those that are in sight and do not run into each other, so that each can be followed."""
    drawn: list[Path] = []
    for path in bridge.paths:
        is_apart = all(set(path[:-1]).isdisjoint(each[:-1]) for each in drawn)
        if len(drawn) < _MOST_PATHS and board.shows(path[:2]) and is_apart:
            drawn.append(path)
    return drawn


def _way_words(scene: Scene, path: Path) -> str:
    def name(cell: int) -> str:
        goal, pit = scene.terms.goal.removeprefix("the "), scene.terms.pit
        end = goal if scene.world.goals[cell] else pit if scene.world.pits[cell] else ""
        return f"({scene.world.places[cell]}) {end}" if end else f"{scene.name(cell)} {scene.alias(cell)}".rstrip()

    stays = "wall" if scene.domain.is_spatial else "stays"
    return " → ".join([name(path[0]), *(stays if here == there else name(there) for here, there in pairwise(path))])


def _gains(scene: Scene, path: Path) -> bool:
    return bool(0 <= scene.world.distance[path[-1]] < scene.world.distance[path[0]])
