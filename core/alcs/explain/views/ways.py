"""The agent's way from a cell when no move slips, as arrows on a map."""

from collections.abc import Iterable, Iterator, Sequence

from alcs.explain.views.graph import EdgeKind
from alcs.explain.views.maps import Board
from alcs.explain.views.scene import DecisionPoint, Execution, Scene, numbers
from alcs.knowledge.deciding import Decision
from alcs.wording import counted


def way_from(scene: Scene, cell: int) -> list[Execution]:
    return list(ways_from(scene, [cell]).values())


def ways_from(scene: Scene, cells: Iterable[int]) -> dict[DecisionPoint, Execution]:
    """Each goes on until the trial ends, or the agent stops, moves at random or comes to a decision that is known."""
    taken: dict[DecisionPoint, Execution] = {}
    for point in map(scene.usual, cells):
        while point not in taken and scene.is_reachable(point.cell) and not scene.knowledge.has_stopped(point.memory):
            taken[point] = execution = scene.execute(point)
            point = execution.end if execution.decision.actions else point
    return taken


def decision_label(scene: Scene, decision: Decision) -> str:
    """For the plain style."""
    return f"{decision.rules[0].number}: {scene.domain.action_names(decision.actions, ',')}"


def _ruled(way: Iterable[Execution]) -> Iterator[tuple[int, Execution]]:
    return ((count, each) for count, each in enumerate(way, 1) if each.decision.actions)


def add_numbered_way(board: Board, way: Sequence[Execution]) -> None:
    """With a heading, only the first decision of a stay in a cell shows its number."""
    scene, places = board.scene, board.scene.world.places
    for count, (decision, path, *_) in _ruled(way):
        order, rule = scene.domain.order_words(decision.actions), scene.knowledge.rule_name(decision.rules[0])
        stays = scene.has_heading and count > 1 and places[way[count - 2].path[0]] == places[path[0]]
        board.add_moves(
            EdgeKind.WAY,
            path[0],
            decision.actions,
            f"Decision {count}: {order} ({rule}).",
            rules=numbers(decision.rules),
            rows=() if stays else board.tag(count, path[0]),
            short=f"({count}) {decision_label(scene, decision)}",
        )


def fate_words(scene: Scene, way: Sequence[Execution]) -> str:
    """How the way ends, as it follows "the agent"."""
    decision, _, (end, memory), _ = way[-1]
    moves = counted(sum(len(execution.path) - 1 for execution in way), "step" if scene.has_heading else "move")
    if scene.world.goals[end]:
        return f"reaches {scene.terms.goal} in {moves}"
    if scene.world.pits[end]:
        return f"falls into the {scene.terms.pit} at ({scene.world.places[end]}) after {moves}"
    if not decision.actions:
        return f"{scene.domain.acting_words(())} once it is in {scene.name(end)}"
    if scene.knowledge.has_stopped(memory):
        return f"stops for good in {scene.name(end)}"
    return f"is back in {scene.name(end)} after {moves}, and loops"
