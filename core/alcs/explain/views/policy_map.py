"""What the policy view writes and draws in each cell."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from alcs.explain.irrelevance import coin_words
from alcs.explain.selection import strongest_first
from alcs.explain.views.graph import EdgeKind, NodeKind
from alcs.explain.views.maps import Board
from alcs.explain.views.policy_keys import COIN_MARK
from alcs.explain.views.scene import DecisionPoint, Execution, Scene, numbers
from alcs.explain.views.ways import add_numbered_way, decision_label
from alcs.knowledge.deciding import Decision
from alcs.knowledge.parts import Moves, Row, Text
from alcs.knowledge.score import Score, with_margin
from alcs.wording import listing, percent, sentence

_SAMPLED = "steps", "success", "return"  # the figures that have margins


class Pace(NamedTuple):
    """How it does from one cell, and the best steps or return."""

    score: Score
    best: float


class PolicyMap:
    """`paces` are by start. `ways` has the decisions on the way from the chosen cell, or else from marked starts."""

    def __init__(self, scene: Scene, paces: Mapping[int, Pace], ways: Mapping[DecisionPoint, Execution]) -> None:
        self._scene, self._paces, self._ways = scene, paces, ways
        self._looping, self._falling, self._top = set(scene.looping), set(scene.steady.falling), _top_rules(scene)
        self._heeding = set(scene.behaviour.world_state[scene.behaviour.heeds_coins].tolist())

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
            if scene.picked is None or not self._ways:
                _add_tossed_moves(board, self._points(cell))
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
        decisions = [each for point in points for each in scene.decisions(point)]
        rules, words = numbers(rule for each in decisions for rule in each.rules), self._words(points[0])
        if scene.domain.coins:
            words += f" {coin_words(scene.knowledge, scene.world, scene.world.perception(cell), points[0].memory)}"
        guesses = any(point.cell == cell and not each.decision.actions for point, each in self._ways.items())
        remark = (Moves(()),) * (guesses and scene.picked is None) if is_on_way else _remark(scene, decisions)
        remark += (COIN_MARK,) * (cell in self._heeding)
        if cell not in self._paces:
            is_reached = cell in scene.behaviour.memories
            board.annotate(cell, words, rows=(remark, ()) if remark and is_reached else (), rules=rules)
            return
        (score, best), place = self._paces[cell], scene.world.states[cell]
        loops, falls = place in self._looping, place in self._falling
        figure, margin = cell_figure(scene, score, loops)
        rival, facts = self._rival(score, best)
        figures: Row = (Text(figure, strong=True), *[Text(margin, quiet=True)] * bool(margin))
        figures += (Text(f"/ {rival}"),) * bool(rival)
        board.annotate(
            cell,
            f"{words} It {score.words}{rival and f', against {rival}'}.",
            kind=NodeKind.LOOPING if loops else NodeKind.FALLING if falls else NodeKind.CELL,
            short=f"{figure} {margin}".strip() + (rival and f" / {rival}"),
            rows=() if is_on_way and scene.picked is not None else (remark, figures),
            rules=rules,
            facts={"steps": score.steps, "success": score.success, **facts, "loops": loops}
            | ({"falls": score.falls} if scene.world.pits.any() else {})
            | (
                {f"{name}_margin": each for name, each in zip(_SAMPLED, score.margins, strict=True)}
                if score.margins
                else {}
            ),
        )

    def _rival(self, score: Score, best: float) -> tuple[str, dict[str, float]]:
        """What its figure is set against, if anything, and the same for other programs."""
        return "" if score.fails else str(best), {"best_steps": best}

    def _kind(self, point: DecisionPoint) -> EdgeKind:
        scene = self._scene
        is_usual = point in self._ways if scene.has_starts else point.cell in scene.steady.memories
        if point.cell not in scene.behaviour.memories:
            return EdgeKind.UNREACHED
        return EdgeKind.DECISION if is_usual or not self._is_selected(point) else EdgeKind.CHANCE

    def _add_moves(self, board: Board, cell: int) -> None:
        scene, (first, *later) = self._scene, self._points(cell)
        if actions := scene.execute(first).decision.actions:
            self._add_decision(board, self._kind(first), first, actions[:1])
        if scene.picked is None or not self._ways:
            _add_later_moves(board, later, [actions])

    def _is_selected(self, point: DecisionPoint) -> bool:
        scene, rules = self._scene, self._scene.execute(point).decision.rules
        is_top = self._top is None or not self._top.isdisjoint(numbers(rules))
        return (scene.picked is None or not self._ways) and scene.passes(rules) and is_top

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


def cell_figure(scene: Scene, score: Score, loops: bool) -> tuple[str, str]:
    """Short, for a cell. Its interval follows if it was sampled."""
    is_share = scene.is_chance or (score.reward is None and score.fails)
    if not score.margins:
        if score.reward is None:
            return _figure(score, loops, scene.stuck_word), ""
        return return_figure(scene, score.reward), ""
    if is_share:
        return f"{'↻' * loops}{score.success:.0%}", f"±{ceil(100 * score.margins.success)}%"
    figure, _, margin = with_margin(score.steps if score.reward is None else score.reward, score.rank_margin).split()
    return "↻" * loops + figure, f"±{margin}"


def return_figure(scene: Scene, value: float) -> str:
    if scene.is_chance:
        return percent(value).replace("under ", "<").replace("over ", ">")
    return f"{round(value, 1 if abs(value) < 20 else 0) + 0.0:g}"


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


def _add_tossed_moves(board: Board, points: Sequence[DecisionPoint]) -> None:
    """Those that it makes only if some coin shows tails."""
    scene, cell = board.scene, points[0].cell
    drawn = {scene.decisions(point)[0].actions for point in points}
    for point in points if cell in scene.behaviour.memories else ():
        for decision in scene.decisions(point)[1:]:
            if decision.actions and decision.actions not in drawn:
                drawn.add(decision.actions)
                words = sentence(f"for another fall of the coins, it {scene.domain.acting_words(decision.actions)}")
                label = decision_label(scene, decision)
                board.add_moves(
                    EdgeKind.TOSSED, cell, decision.actions, words, rules=numbers(decision.rules), short=label
                )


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
