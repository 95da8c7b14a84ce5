"""The policy in a task that is judged by its return: the choice in each cell, and what that earns from there.

No route is drawn. On slippery ice a good agent often aims away from where it wants to go.
"""

from collections.abc import Iterator, Mapping

from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.views.graph import EdgeKind, Graph, Key, NodeKind
from alcs.explain.views.maps import Board, Sight, cropping_note, map_around
from alcs.explain.views.policy_keys import SAMPLED_KEY, TOSSED_KEY, filtered_words, noise_keys
from alcs.explain.views.policy_map import Pace, PolicyMap, return_figure
from alcs.explain.views.scene import DecisionPoint, Scene
from alcs.knowledge.parts import Text
from alcs.knowledge.score import Score, return_words
from alcs.wording import sentence
from alcs.world.returns import best_return

_SIGHT = Sight(20, 13)
_AIMS = (
    "An arrow is the move that it chooses, and not where it ends up. So a good agent may aim away from danger, or "
    "against the border, and count on slipping sideways."
)


class _ReturnMap(PolicyMap):
    """`met` is the behaviour in the trials that the picture is about."""

    def __init__(self, scene: Scene, paces: Mapping[int, Pace], met: Behaviour) -> None:
        super().__init__(scene, paces, {})
        self._met = met
        if scene.world.has_random_outcomes:  # there even the best agent can fall
            self._falling = set()

    def _rival(self, score: Score, best: float) -> tuple[str, dict[str, float]]:
        return return_figure(self._scene, best), {"return": score.reward or 0.0, "best_return": best}

    def _kind(self, point: DecisionPoint) -> EdgeKind:
        if point.cell not in self._met.memories:
            return EdgeKind.UNREACHED
        is_usual = point.cell in self._met.steady.memories or not self._is_selected(point)
        return EdgeKind.DECISION if is_usual else EdgeKind.CHANCE


def policy_by_return(scene: Scene) -> Graph:
    world = scene.world
    board = Board(scene, map_around(scene, _SIGHT, scene.picked), spread=True)
    best = scene.best_returns
    paces = {cell: Pace(score, float(best[cell])) for cell, score in scene.scores_from(board.open_cells).items()}
    met = scene.layer_behaviour if scene.picked is None else scene.behaviour_from(scene.picked)
    _ReturnMap(scene, paces, met).fill(board, with_ways=False)
    scores = [pace.score for pace in paces.values()]
    return Graph(
        view="policy",
        title=f"What the agent does in each cell{scene.for_layer}",
        subtitle=scene.subtitle,
        answer=_answer(scene, paces),
        premise=scene.premise(_AIMS * world.has_random_outcomes),
        nodes=board.nodes,
        edges=tuple(board.edges),
        panels=board.panels,
        legend=(*_keys(scene, paces), *noise_keys(scene, scores)),
        short_key=f"The figures under a cell's name: {_figures(scene)[0].lower()}{_figures(scene)[1:]} "
        f"An arrow's label is “{scene.noun} number: move”. Where a cell has no move, it acts at random."
        + f" {_AIMS}" * world.has_random_outcomes
        + f" After a ±: {SAMPLED_KEY.lower()}" * any(score.margins for score in scores),
        notes=scene.notes(cropping_note(board.area), attainable(world).words, scene.behaviour.score().limit_words),
    )


def _answer(scene: Scene, paces: Mapping[int, Pace]) -> str:
    if scene.picked is not None:
        lead, (score, best) = f"from {scene.name(scene.picked)} ", paces[scene.picked]
    else:
        lead, score, best = (
            "over all its starts, " * bool(scene.layers),
            scene.behaviour.score(),
            best_return(scene.world),
        )
    stuck = scene.stuck_words * (scene.picked is None)
    own = sentence(f"{lead}the agent {score.words}")
    return f"{own} The best possible return is {return_words(best)}. {stuck}".strip()


def _figures(scene: Scene) -> str:
    own = f"chance of reaching {scene.terms.goal}" if scene.is_chance else "mean return (the sum of its rewards)"
    return f"Its {own} if a trial began here / the best possible."


def _keys(scene: Scene, paces: Mapping[int, Pace]) -> Iterator[Key]:
    trials = scene.for_layer if scene.picked is None else f" in a trial from {scene.name(scene.picked)}"
    yield Key(EdgeKind.DECISION, "The move that it chooses in this cell.")
    yield Key(EdgeKind.DECISION, filtered_words(scene), faded=True)
    yield Key(EdgeKind.CHANCE, f"What it does where it comes only after {scene.mishap}.")
    yield Key(EdgeKind.UNREACHED, f"It never decides here{trials}. This is what it would do.")
    yield Key(EdgeKind.LATER, "What it does here instead when it arrives with something else in its memory.")
    yield TOSSED_KEY
    yield Key(Text("62% / 74%" if scene.is_chance else "5 / 8", strong=True), _figures(scene))
    if any(len(each.actions) > 1 for cell in paces for each in scene.decisions(scene.usual(cell))[:1]):
        yield Key(Text("then →"), "A sequence: it goes on with these moves without looking.")
    yield Key(NodeKind.LOOPING, f"From here it can get stuck{scene.until_freed}.")
    yield Key(NodeKind.FALLING, f"From here it can {scene.terms.fall}{scene.if_steady and f', even{scene.if_steady}'}.")
