"""The task's moves as the rules anticipate them: known, missing or wrong, and why."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import product
from typing import Any, NamedTuple

from alcs.explain.aliasing import Verdict
from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, cropping_note, map_around
from alcs.explain.views.scene import Scene, left_out, numbers
from alcs.explain.views.verdicts import aliasing_answer, aliasing_note, mark
from alcs.knowledge.deciding import Move, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.parts import Glyph, Row, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, listing
from alcs.world.domain import Pattern

_SIGHT, _SIGHT_BY_FACING = Sight(24, 13), Sight(12, 7)
_MOST_CARDS = 6
_MOST_OUTCOMES = 3
_MEANINGS = {
    EdgeKind.KNOWN: "a reliable rule says what the agent will see after this move",
    EdgeKind.MISSING: "no reliable rule says what follows this move",
    EdgeKind.WRONG: "a reliable rule expects something that does not follow",
}
_PREMISE = "Each rule {}says what the agent will see after its move: together they are its model."
_COUNTED = "Moves into walls are not counted, and moves that look the same before and after count once."
_COUNTED_ELSEWHERE = "Actions that change nothing are neither counted nor drawn."
_OUTCOMES = "Each outcome of a move counts by itself. An arrow is drawn as known only if all its outcomes are."
_HEADS = "The moves are counted and drawn as true sensors show them, with every coin on heads."


class Cause(Enum):
    """Why a move is not known, as it follows "it misses 12"."""

    ALIASED = "from look-alike {}s, where one move has several outcomes"
    CHANCE = "that are one of several outcomes of a move"
    UNRELIABLE = "for which the right rule is not reliable"
    UNLEARNT = "that no rule expects"


class Finding(NamedTuple):
    move: Move
    outcomes: list[Pattern]  # all that can follow this perception and action
    kind: EdgeKind
    rules: Sequence[Any]  # those that know it; else those that are wrong, or the right ones. The most telling is first
    cause: Cause | None = None
    expected: Pattern | None = None  # instead, where it is wrong


class Judge(ABC):
    """What the view asks of one kind's rules. `it` names the move's outcome: "this", "it" or "the first"."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    @abstractmethod
    def best_first(self, rules: Sequence[Any]) -> Sequence[Any]: ...

    @abstractmethod
    def nearly_knowing(self, move: Move) -> Sequence[Any]:
        """The rules that would know the move if they were reliable.

        Here and in `mistake` the whole run is asked, since a minimal set has lost the rules that tell.
        """

    @abstractmethod
    def mistake(self, move: Move) -> tuple[Sequence[Any], Pattern] | None:
        """Of a move that is not known, the reliable rules that expect something else, and what that is."""

    @abstractmethod
    def reason(self, finding: Finding, it: str) -> str:
        """A sentence for its card."""

    @abstractmethod
    def standing(self, rule: Any) -> str:
        """For instance "quality 0.95"."""

    @property
    @abstractmethod
    def reliability(self) -> str:
        """A sentence on when a rule is reliable."""

    def notes(self, findings: Iterable[Finding]) -> Iterable[str]:
        return ()

    def warning(self, findings: Iterable[Finding]) -> str:
        """A sentence for the answer, on what the share of the known moves hides."""
        return ""


def model_graph(judge: Judge) -> Graph:
    scene, world = judge.scene, judge.scene.world
    findings = _findings(judge)
    causes = Counter(finding.cause for finding in findings.values() if finding.cause)

    board = Board(
        scene, map_around(scene, _SIGHT_BY_FACING if scene.has_heading else _SIGHT, scene.picked), spread=True
    )
    mark(board, board.open_cells)
    chosen = scene.knowledge.keeping(
        rule.number for rule in scene.knowledge.rules if scene.selection.rules and scene.passes([rule])
    )
    is_narrowed = scene.picked is not None or scene.selection.rules
    to_tell: dict[Move, list[int]] = {}  # the gaps in sight, or all the moves of the chosen cell and rules
    for cell, action in product(board.open_cells, range(len(scene.domain.actions))):
        if targets := [
            each for each in world.next[cell, action][world.possible[cell, action]].tolist() if each != cell
        ]:
            own = (findings[Move(world.perception(cell), action, world.perception(each))] for each in targets)
            move, _, kind, rules, cause, _ = max(own, key=lambda each: [*_MEANINGS].index(each.kind))  # the worst
            fitting = _fitting(chosen, move)
            faded = scene.picked not in (None, cell) or bool(scene.selection.rules and not fitting)
            board.add_moves(
                kind,
                cell,
                (action,),
                f"{kind.title()}: {scene.domain.sequence_words([action])} from {scene.name(cell)}.",
                short=str(rules[0].number) if rules and not faded else "",
                rules=numbers([*rules, *fitting]),
                faded=faded,
            )
            if not faded and (cause or is_narrowed):
                to_tell.setdefault(move, []).append(cell)
    told: Sequence[Finding] = [findings[move] for move in to_tell]
    if scene.picked is None:
        heading = "The moves of the selected rules" if is_narrowed else "Why moves are not known"
        told = scene.first(_varied(told), _MOST_CARDS)
    else:
        heading = f"The moves from {scene.name(scene.picked)}"
    unknown = sum(finding.cause is not None for finding in told)
    spared = sum(findings[move].cause is None for move in to_tell) - (len(told) - unknown)
    cards = (_card(judge, board, index, each, to_tell[each.move], chosen) for index, each in enumerate(told, 1))
    applied = (number for edge in board.edges for number in edge.rules)
    answers = _answer(scene, len(findings), causes), judge.warning(findings.values()), aliasing_answer(scene)

    return Graph(
        view="model",
        title=f"What the agent knows about its {scene.terms.task}",
        subtitle=scene.subtitle,
        answer=" ".join(filter(None, answers)),
        premise=scene.premise(_PREMISE.format("also " * (not scene.knowledge.PLANS))),
        nodes=(*board.nodes, *cards),
        edges=tuple(board.edges),
        panels=(*board.panels, Panel(heading)),
        legend=tuple(
            Key(kind, f"{kind.title()}{', but not selected' * faded}: {meaning}.", faded)
            for faded in (False, True)
            for kind, meaning in _MEANINGS.items()
        ),
        notes=scene.notes(
            aliasing_note(scene),
            f"{judge.reliability} {_COUNTED if scene.domain.is_spatial else _COUNTED_ELSEWHERE}",
            _HEADS * bool(scene.domain.coins),
            _OUTCOMES * world.has_random_outcomes,
            "A turn counts as a move." * scene.has_heading,
            *judge.notes(findings.values()),
            cropping_note(board.area),
            absent_note(scene, (applied, "about none of the single moves that are drawn")),
            left_out(
                (spared, "card", "on known moves of the selected rules"),
                (causes.total() - unknown, "card", "on other moves that are not known"),
            ),
            is_noise_free=not scene.domain.coins,
        ),
        short_key="An edge is a move. Its label is the number of the best rule that expects what follows or, "
        "if the move is wrong, of the rule that is mistaken.",
    )


def _fitting(chosen: Knowledge, move: Move) -> list[Rule]:
    return [rule for rule in chosen.accepting(move.before) if rule.actions == (move.action,)]


def _findings(judge: Judge) -> dict[Move, Finding]:
    scene = judge.scene
    known = scene.knowledge.knowers(scene.world)
    outcomes: dict[tuple[Pattern, int], list[Pattern]] = {}
    for before, action, after in known:
        outcomes.setdefault((before, action), []).append(after)

    def finding(move: Move) -> Finding:
        possible = outcomes[move.before, move.action]
        if known[move]:
            return Finding(move, possible, EdgeKind.KNOWN, judge.best_first(known[move]))
        right = judge.nearly_knowing(move)
        several = Cause.ALIASED if move.before in scene.world.aliases else Cause.CHANCE
        cause = several if len(possible) > 1 else Cause.UNRELIABLE if right else Cause.UNLEARNT
        if mistake := judge.mistake(move):
            return Finding(move, possible, EdgeKind.WRONG, mistake[0], cause, mistake[1])
        return Finding(move, possible, EdgeKind.MISSING, right, cause)

    return {move: finding(move) for move in known}


def _varied(gaps: Sequence[Finding]) -> list[Finding]:
    """So that the first few differ: one of each sort and state before a second of any, and the wrong ones ahead."""
    sorts: Counter[object] = Counter()
    ranks = {}
    for gap in gaps:
        keys = (gap.move.before, gap.move.action), (gap.kind, gap.cause, gap.move.before), (gap.kind, gap.cause)
        ranks[gap.move] = (*(sorts[key] for key in keys), gap.kind is not EdgeKind.WRONG)
        sorts.update(keys)
    return sorted(gaps, key=lambda gap: ranks[gap.move])


def _card(judge: Judge, board: Board, index: int, finding: Finding, cells: list[int], chosen: Knowledge) -> Node:
    scene, ((before, action, after), outcomes, kind, rules, _, expected) = board.scene, finding
    places, alias = scene.cells(cells), scene.alias(cells[0])
    heading = f"{kind.title()}: {scene.domain.sequence_words([action])} from {name_cells(places, 2)}"

    def glyph(perception: Pattern, caption: str, alias: str = "") -> Glyph:
        return Glyph(scene.domain, perception | scene.domain.coins, caption, alias=alias)

    is_missed = scene.aliasing and scene.aliasing.verdicts.get(before) is Verdict.MISSED
    row: Row = (
        glyph(before, "it sees", alias="" if is_missed else alias),  # a letter would bring the tint of a found group
        scene.knowledge.moves((action,), f"{scene.domain.actions[action].verb}s"),
        glyph(after, "then sees"),
    )
    others = [other for other in outcomes if other != after]
    if expected:
        row += (glyph(expected, "but expects"),)
    else:
        row += tuple(glyph(other, "or") for other in others[: _MOST_OUTCOMES - 1])
    reason = judge.reason(finding, "the first" if others else "this")
    if others:
        origin = f"From the {scene.place_noun}s marked {alias}, this" if alias else "This"
        reason = f"{origin} move has {len(outcomes)} outcomes. {reason}"
    selected = [each for each in _fitting(chosen, finding.move) if each not in rules[:1]][:_MOST_OUTCOMES]
    for each in selected:
        verdict = "expects" if chosen.anticipates(each, before, after) else "does not expect"
        reason += f" Rule {each.number} {verdict} {'the first' if others else 'it'} ({judge.standing(each)})."
    return Node(
        id=f"card_{index}",
        kind=NodeKind.CARD,
        description=f"{heading}. {reason}",
        rows=((Text(heading, strong=True),), row, (Text(reason),)),
        rules=numbers([*rules, *selected]),
        cells=places,
        panel=len(board.panels),
    )


def _answer(scene: Scene, moves: int, causes: Counter[Cause]) -> str:
    all_moves, known = f"the {scene.terms.task}'s {counted(moves, 'move')}", moves - causes.total()
    if not causes:
        return f"Knowledge is 100%: the agent can foresee all of {all_moves}."
    share = min(round(100 * known / moves, 1), 99.9)
    reasons = listing(f"{count:,} {cause.value.format(scene.place_noun)}" for cause, count in causes.most_common())
    return f"Knowledge is {share:g}%: the agent can foresee {known:,} of {all_moves}. It misses {reasons}."
