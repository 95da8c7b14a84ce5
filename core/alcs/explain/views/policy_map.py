"""What the policy view writes and draws in each cell."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from alcs.explain.selection import strongest_first
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.explain.views.maps import Board
from alcs.explain.views.scene import DecisionPoint, Execution, Scene, numbers
from alcs.explain.views.ways import add_numbered_way, decision_label
from alcs.knowledge.deciding import Decision
from alcs.knowledge.parts import Moves, Row, Text
from alcs.knowledge.score import Score
from alcs.wording import listing, percent, sentence


class Pace(NamedTuple):
    """The steps to food from one cell."""

    score: Score
    best: int


class PolicyMap:
    """`paces` are by start. `ways` has the decisions on the way from the chosen cell, or else from marked starts."""

    def __init__(self, scene: Scene, paces: Mapping[int, Pace], ways: Mapping[DecisionPoint, Execution]) -> None:
        self._scene, self._paces, self._ways = scene, paces, ways
        self._looping, self._falling, self._top = set(scene.looping), set(scene.steady.falling), _top_rules(scene)

    def fill(self, board: Board, *, with_ways: bool) -> None:
        """The cells on a way stay blank, for it to be drawn over them."""
        scene = self._scene
        on_way = {cell for execution in self._ways.values() for cell in execution.path} if with_ways else set()
        for cell in board.open_cells:
            self._annotate(board, cell, cell in on_way)
            if cell not in on_way:
                self._add_moves(board, cell)
            elif scene.picked is None:
                taken = [each.decision.actions for point, each in self._ways.items() if point.cell == cell]
                _add_later_moves(board, scene.all_points(cell), taken)
        if with_ways:
            self.add_ways(board)

    def add_ways(self, board: Board) -> None:
        scene = self._scene
        if scene.picked is not None:
            add_numbered_way(board, list(self._ways.values()))
            return
        for point, (decision, *_) in self._ways.items():
            if decision.actions:
                self._add_decision(board, EdgeKind.ROUTE, point, decision.actions)

    def _points(self, cell: int) -> list[DecisionPoint]:
        """The usual decision comes first."""
        return self._scene.points(cell) or self._scene.all_points(cell) or [self._scene.usual(cell)]

    def _words(self, point: DecisionPoint) -> str:
        scene, decision = self._scene, self._scene.execute(point).decision
        by = f" ({scene.knowledge.rule_name(decision.rules[0])})" if decision.rules else ""
        if point.cell in self._paces and point == scene.start(point.cell):
            when = "starting here"
        elif point.cell in scene.behaviour.memories:
            when = f"deciding here {scene.knowledge.memory_words(point.memory)}".strip()
        else:
            order = scene.domain.order_words(decision.actions)
            return f"It never decides here. If a trial began here, it would {order}{by}."
        return sentence(f"{when}, it {scene.domain.acting_words(decision.actions)}{by}")

    def _annotate(self, board: Board, cell: int, is_on_way: bool) -> None:
        scene, points = self._scene, self._points(cell)
        decisions = [scene.execute(point).decision for point in points]
        rules, words = numbers(rule for each in decisions for rule in each.rules), self._words(points[0])
        guesses = any(point.cell == cell and not each.decision.actions for point, each in self._ways.items())
        remark = (Moves(()),) * (guesses and scene.picked is None) if is_on_way else _remark(scene, decisions)
        if cell not in self._paces:
            is_reached = cell in scene.behaviour.memories
            board.annotate(cell, words, rows=(remark, ()) if remark and is_reached else (), rules=rules)
            return
        (score, best), place = self._paces[cell], scene.world.states[cell]
        loops, falls = place in self._looping, place in self._falling
        figure = _figure(score, loops, scene.stuck_word)
        figures: Row = (Text(figure, strong=True), *([] if score.fails else [Text(f"/ {best}")]))
        board.annotate(
            cell,
            f"{words} It {score.words}{'' if score.fails else f', against {best}'}.",
            kind=NodeKind.LOOPING if loops else NodeKind.FALLING if falls else NodeKind.CELL,
            short=figure + f" / {best}" * (not score.fails),
            rows=() if is_on_way and scene.picked is not None else (remark, figures),
            rules=rules,
            facts={"steps": score.steps, "success": score.success, "best_steps": best, "loops": loops}
            | ({"falls": score.falls} if scene.world.pits.any() else {}),
        )

    def _add_moves(self, board: Board, cell: int) -> None:
        scene, (first, *later) = self._scene, self._points(cell)
        if actions := scene.execute(first).decision.actions:
            is_usual = first in self._ways if scene.has_starts else cell in scene.steady.memories
            if cell not in scene.behaviour.memories:
                kind = EdgeKind.UNREACHED
            else:
                kind = EdgeKind.DECISION if is_usual or not self._is_selected(first) else EdgeKind.CHANCE
            self._add_decision(board, kind, first, actions[:1])
        if scene.picked is None:
            _add_later_moves(board, later, [actions])

    def _is_selected(self, point: DecisionPoint) -> bool:
        scene, rules = self._scene, self._scene.execute(point).decision.rules
        is_top = self._top is None or not self._top.isdisjoint(numbers(rules))
        return scene.picked is None and scene.passes(rules) and is_top

    def _add_decision(self, board: Board, kind: EdgeKind, point: DecisionPoint, moves: tuple[int, ...]) -> None:
        decision = self._scene.execute(point).decision
        board.add_moves(
            kind,
            point.cell,
            moves,
            self._words(point),
            rules=numbers(decision.rules),
            faded=kind is not EdgeKind.UNREACHED and not self._is_selected(point),
            short=decision_label(self._scene, decision),
        )


def _figure(score: Score, loops: bool, stuck_word: str) -> str:
    if not score.fails:
        return f"{'↻' * loops}{round(score.steps, 1 if score.steps < 20 else 0):g}"
    if not score.success and (loops or score.falls):
        return stuck_word if loops else "falls"
    return "↻" * loops + percent(score.success).replace("under ", "<")


def _top_rules(scene: Scene) -> set[int] | None:
    if scene.selection.top is None:
        return None
    deciding = {rule for decision in scene.behaviour.decisions.values() for rule in decision.rules[:1]}
    passing = tuple(rule for rule in scene.knowledge.rules if rule in deciding and scene.passes([rule]))
    return set(numbers(strongest_first(scene.agent, passing)[: scene.selection.top]))


def _remark(scene: Scene, decisions: Sequence[Decision]) -> Row:
    """What arrows cannot show: the rest of a sequence, or a random move."""
    first, *later = (each.actions for each in decisions)
    if len(first) > 1:
        return (Text(f"then {scene.domain.arrows(first[1:4])}{'…' * (len(first) > 4)}"),)
    return () if first and all(later) else (Moves(()),)


def _add_later_moves(board: Board, later: Sequence[DecisionPoint], drawn: Sequence[tuple[int, ...]]) -> None:
    """The other moves that an agent with a memory makes in a cell."""
    scene = board.scene
    points: dict[tuple[int, ...], list[DecisionPoint]] = {}
    for point in later:
        points.setdefault(scene.execute(point).decision.actions, []).append(point)
    for moves, each in points.items():
        if moves and moves not in drawn:
            when = listing((scene.knowledge.memory_words(point.memory) for point in each), "or") or "deciding here"
            board.add_moves(
                EdgeKind.LATER,
                each[0].cell,
                moves,
                sentence(f"{when}, it {scene.domain.acting_words(moves)}"),
                rules=numbers(rule for point in each for rule in scene.execute(point).decision.rules),
                short=decision_label(scene, scene.execute(each[0]).decision),
            )
