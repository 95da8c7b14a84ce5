"""What the agent expects in each cell and of each move, beside what it really gets, as two heat maps."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from alcs.explain.behaviour import Behaviour
from alcs.explain.value_words import definition, figures_words, memory_note, short_value, sources, value_words, verdict
from alcs.explain.values import MARGIN, Choice, Discount, Outlook, chosen_rules, values_of
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind, Panel, is_move
from alcs.explain.views.maps import Board, Sight, cropping_note, joined_heading, map_around
from alcs.explain.views.plain import plain_map
from alcs.explain.views.scene import Scene
from alcs.knowledge.parts import Moves, Row, TableRow, Text
from alcs.knowledge.run import Value
from alcs.wording import counted, listing, sentence

_SIGHT, _SIGHT_BY_FACING = Sight(20, 13), Sight(9, 7)
_MOST_MOVES = 240  # on a map that shows them all; more would be slow to draw and hard to read
_MOST_CARDS = 4
_TRUE = "true_"  # before the ids on the second map of a pair
_NO_FIGURE = "No rule that it would act on says what the move is worth."
_TURNS = " A triangle to the side is a turn to face that way."
_EXPECTED, _GOT = "What it expects", "What it really gets"


class _Figures(NamedTuple):
    """Of a node or an edge, by its id."""

    choice: Choice
    above: Row = ()


def values_view(scene: Scene) -> Graph:
    return _ValuesView(scene).graph()


class _ValuesView:
    """The figures are the whole agent's, since a minimal set acts alike but does not expect the same."""

    def __init__(self, scene: Scene) -> None:
        run, selection = scene.run, scene.selection
        self._scene, self._knowledge = scene, run.knowledge
        area = map_around(scene, _SIGHT_BY_FACING if scene.has_heading else _SIGHT, scene.picked)
        behaviour = Behaviour(run.knowledge, run.world) if selection.minimal else scene.behaviour
        self._values = values_of(behaviour, Discount.of(run.knowledge, run.parameters))
        self._board, self._figures = Board(scene, area, spread=True), dict[str, _Figures]()
        cells = self._board.open_cells
        moves = np.count_nonzero(np.not_equal(scene.world.next[cells, :, 0].T, cells))
        self._has_options = not scene.room.is_tight and moves <= _MOST_MOVES
        self._chosen = chosen_rules(run, selection)

    def graph(self) -> Graph:
        scene, values, board = self._scene, self._values, self._board
        usual = {scene.world.states[cell]: self._fill(cell) for cell in board.open_cells}
        self._figures |= {node.id: usual[node.place] for node in board.nodes if node.place in usual}
        sides = (_EXPECTED, _GOT) if values.expects else (_GOT,)
        panels = [Panel(joined_heading(side, each), each.map) for each in board.panels for side in sides]
        cards = list(self._cards(len(panels)))
        return Graph(
            view="values",
            title="What the agent expects, and what it really gets" if values.expects else "What the agent really gets",
            subtitle=scene.subtitle,
            answer=verdict(values, scene.world) if scene.picked is None else self._answer_in(scene.picked),
            premise=scene.premise(),
            nodes=(*self._nodes(sides), *cards),
            edges=tuple(self._edges(sides)),
            form=Form.HEAT,
            panels=(*panels, *[Panel()] * bool(cards)),
            maps_are_paired=values.expects,
            scale=values.scale,
            legend=tuple(self._keys()),
            notes=scene.notes(*self._notes()),
            short_key=self._short_key(),
        )

    def _fill(self, cell: int) -> _Figures:
        scene = self._scene
        usual, *others = self._values.outlooks(cell)
        own = usual.own
        self._board.annotate(
            cell,
            " ".join(map(self._words, (usual, *others[: _MOST_CARDS - 1]))),
            kind=NodeKind.OVERRATED if own.is_overrated else NodeKind.CELL,
            short=self._pair(own),
            rules=own.rules,
            facts=_facts(own) | {"memory": self._knowledge.memory_text(usual.memory)},
        )
        for choice in usual.choices:
            is_chosen = self._chosen is None or not self._chosen.isdisjoint(choice.rules)
            if choice is own and choice.actions:
                self._add_move(EdgeKind.TAKEN, cell, choice, faded=not is_chosen)
            elif is_chosen and self._has_options and self._is_option(cell, choice):
                self._add_move(EdgeKind.OPTION, cell, choice)
        if len(own.actions) == 1:
            action = scene.domain.actions[own.actions[0]]
            return _Figures(own, (Text(action.arrow),) * (not is_move(action, scene.world.states[cell])))
        shown = Text(scene.domain.arrows(own.actions[:3]) + "…" * (len(own.actions) > 3))
        return _Figures(own, (shown if own.actions else Moves(()),))

    def _is_option(self, cell: int, choice: Choice) -> bool:
        """In a maze, a move into a wall is none. Elsewhere it may be the best."""
        scene = self._scene
        return bool(choice.actions) and (scene.is_by_return or scene.world.next[cell, choice.actions[0], 0] != cell)

    def _add_move(self, kind: EdgeKind, cell: int, choice: Choice, faded: bool = False) -> None:
        domain, is_own = self._scene.domain, kind is EdgeKind.TAKEN
        words = (
            f"It {domain.acting_words(choice.actions)}" if is_own else f"If it {domain.acting_words(choice.actions)}"
        )
        name = domain.action_names(choice.actions, ",") * (is_own or domain.HAS_TURNS or len(choice.actions) > 1)
        self._board.add_moves(
            kind,
            cell,
            choice.actions[:1],
            f"{words}{':' if is_own else ','} it {figures_words(choice)}.",
            short=name if is_own else f"{name} {self._pair(choice)}".strip(),
            rules=choice.rules,
            facts=_facts(choice) | {"actions": domain.action_names(choice.actions)},
            faded=faded,
        )
        self._figures[self._board.edges[-1].id] = _Figures(choice)

    def _pair(self, choice: Choice) -> str:
        return f"{short_value(choice.expected)} / " * self._values.expects + short_value(choice.true)

    def _when(self, outlook: Outlook) -> str:
        return self._knowledge.memory_words(outlook.memory) * self._knowledge.remembers

    def _words(self, outlook: Outlook) -> str:
        when = self._when(outlook) if outlook.is_met else "if a trial began here"
        return sentence(f"{when and f'{when}, '}it {self._doing(outlook.own)}")

    def _doing(self, choice: Choice) -> str:
        return f"{self._scene.domain.acting_words(choice.actions)}: it {figures_words(choice)}"

    def _on_side(self, id: str, side: str) -> tuple[str, float | None]:
        """An element's id on one of the maps, and the value that colours it there."""
        figures = self._figures.get(id)
        value = None if figures is None else figures.choice.expected if side == _EXPECTED else figures.choice.true
        return _TRUE * (side == _GOT and self._values.expects and id != "beyond") + id, value

    def _nodes(self, sides: tuple[str, ...]) -> Iterator[Node]:
        for at, side in enumerate(sides):
            for node in self._board.nodes:
                id, value = self._on_side(node.id, side)
                if figures := self._figures.get(node.id):
                    kind = node.kind if side == _EXPECTED else NodeKind.CELL
                    node = replace(node, kind=kind, rows=(figures.above, (Text(short_value(value), strong=True),)))
                if node.place or side == _GOT:
                    yield replace(node, id=id, value=value, panel=node.panel * len(sides) + at)

    def _edges(self, sides: tuple[str, ...]) -> Iterator[Edge]:
        for side in sides:
            for edge in self._board.edges:
                (id, value), (source, _), (target, _) = (
                    self._on_side(each, side) for each in (edge.id, edge.source, edge.target)
                )
                yield replace(edge, id=id, value=value, source=source, target=target)

    def _cards(self, panel: int) -> Iterator[Node]:
        """For the chosen cell, a table of its moves with each memory."""
        scene, expects = self._scene, self._values.expects
        for number, outlook in enumerate(self._outlooks_on_cards(), 1):
            heading = [Text(words, quiet=True) for words in ("move", *["expects"] * expects, "gets")]
            rows = [TableRow(tuple(heading), len(heading) - 1, is_heading=True)]
            for choice in outlook.choices:
                name = scene.domain.action_names(choice.actions, ", ") + " (its choice)" * (choice is outlook.own)
                figures = *[choice.expected] * expects, choice.true
                rows.append(TableRow((Text(name), *(Text(value_words(each)) for each in figures)), len(figures)))
            title = f"In ({scene.picked_place}) {self._when(outlook)}".strip()
            yield Node(
                id=f"moves_{number}",
                kind=NodeKind.CARD,
                description=f"{title}, it {self._doing(outlook.own)}.",
                rows=((Text(title, strong=True),), *rows),
                cells=(scene.picked_place,),
                panel=panel,
            )

    def _outlooks_on_cards(self) -> list[Outlook]:
        scene = self._scene
        return (
            []
            if scene.picked is None
            else self._values.outlooks(scene.picked)[: 1 if scene.room.is_tight else _MOST_CARDS]
        )

    def _answer_in(self, cell: int) -> str:
        scene, usual = self._scene, self._values.outlooks(cell)[0]
        best, unmet = (
            max(usual.choices, key=lambda choice: choice.true),
            "It never decides there. " * (not usual.is_met),
        )
        better = f" If it chose to {scene.domain.order_words(best.actions)}, it would get {value_words(best.true)}."
        where = f"In {scene.name(cell)} {self._when(usual)}".strip()
        return f"{where}, the agent {self._doing(usual.own)}. {unmet}".strip() + better * (
            best.true - usual.own.true > MARGIN / 4 * abs(usual.own.true)
        )

    def _keys(self) -> Iterator[Key]:
        turns = _TURNS * self._scene.has_heading
        yield Key(Text(short_value(self._values.prize or -5), strong=True), definition(self._values))
        yield Key(EdgeKind.TAKEN, f"The move that it makes, whose value the {self._scene.place_noun} has.{turns}")
        yield Key(
            EdgeKind.TAKEN, f"It makes this move too, by a {self._scene.noun} that the filters leave out.", faded=True
        )
        yield Key(EdgeKind.OPTION, "Another move, with its value if the agent then goes on as usual.")
        yield Key(NodeKind.OVERRATED, f"It expects over {MARGIN:.0%} more here than it really gets.")
        sequences = (each for each in self._figures.values() if each.choice.actions[1:])
        above = (part for each in sequences for part in each.above if isinstance(part, Text))
        if sequence := next(above, None):
            yield Key(sequence, "A sequence: it makes these moves without looking.")
        on_cards = [choice for each in self._outlooks_on_cards() for choice in each.choices]
        if self._lacks_a_figure([*on_cards, *(each.choice for each in self._figures.values())]):
            yield Key(Text("–", strong=True), f"{_NO_FIGURE} On the map, such a move is a dot.")

    def _lacks_a_figure(self, choices: Iterable[Choice]) -> bool:
        return self._values.expects and any(choice.expected is None for choice in choices)

    def _short_key(self) -> str:
        figures = "Two figures are “what it expects / what it really gets”."
        if not self._values.expects:
            figures = f"Under a {self._scene.place_noun}'s name stands what the agent really gets from there."
        lacks = self._lacks_a_figure(each.choice for each in self._figures.values())
        guesses = any(not each.choice.actions for each in self._figures.values())
        return (
            f"{figures} {definition(self._values)}"
            + f" A dash means that {_NO_FIGURE.lower()}" * lacks
            + f" A {self._scene.place_noun} without a thick arrow is one where it moves at random." * guesses
        )

    def _notes(self) -> Iterator[str]:
        scene, values, board = self._scene, self._values, self._board
        yield sources(values, self._knowledge)
        yield memory_note(self._knowledge, scene.world)
        if not all(values.outlooks(cell)[0].is_met for cell in board.open_cells):
            yield f"Where it never decides, a {scene.place_noun}'s figures are as if a trial began there."
        if values.expects:
            filtered = f", and those that rest on no {scene.noun} that the filters keep" * (self._chosen is not None)
            moves = f"the moves into a wall that it does not make{filtered}"
            if scene.is_by_return:
                others = listing(each.name for each in scene.domain.actions if not each.offset)
                omitted = (
                    others and f"{others} where it does not choose them",
                    filtered.replace(", and those", "the moves"),
                )
                moves = ", and ".join(filter(None, omitted))
            moves = moves if self._has_options else "the moves that it does not make"
            yield moves and f"Left out: {moves}."
        if scene.picked is not None and (more := len(values.outlooks(scene.picked)) - len(self._outlooks_on_cards())):
            yield f"Left out: {counted(more, 'card')} for other states of its memory."
        yield cropping_note(board.area)


def _facts(choice: Choice) -> dict[str, Value]:
    figures = {"expected": choice.expected, "true_value": choice.true}
    return {name: float(value) for name, value in figures.items() if value is not None}


def plain_values(scene: Scene, graph: Graph) -> Graph:
    """One map, with both figures in each label."""
    nodes = tuple(node for node in graph.nodes if not node.id.startswith(_TRUE))
    edges = tuple(edge for edge in graph.edges if not edge.id.startswith(_TRUE))
    legend = (key._replace(meaning=key.meaning.removesuffix(_TURNS)) for key in graph.legend)
    return plain_map(scene, replace(graph, nodes=nodes, edges=edges, legend=tuple(legend)))
