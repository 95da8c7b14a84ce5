"""The lines of a policy's legend that serve every task."""

from collections.abc import Iterable, Iterator, Sequence

from alcs.explain.views.graph import EdgeKind, Key
from alcs.explain.views.scene import Scene
from alcs.knowledge.parts import Text
from alcs.knowledge.score import Score

COIN_MARK = Text("coin", quiet=True)
SAMPLED_KEY = "The figure in that cell comes from sampled trials, and this is its 95% interval."
TOSSED_KEY = Key(
    EdgeKind.TOSSED, "What it does here for another fall of the coins. The other arrows are for all heads."
)


def noise_keys(scene: Scene, scores: Iterable[Score]) -> Iterator[Key]:
    if scene.heeds_coins:
        yield Key(COIN_MARK, f"Here a coin changes its move{', or what it remembers' * scene.knowledge.remembers}.")
    if any(score.margins for score in scores):
        yield Key(Text("±0.3", quiet=True), SAMPLED_KEY)


def filtered_words(scene: Scene) -> str:
    reliable, chosen, top = scene.selection.reliable, scene.selection.rules, scene.selection.top
    reasons: Sequence[object] = (
        reliable and "is not reliable",
        chosen and "was not chosen",
        top and f"is not among the top {top} that it acts on",
    )
    return f"It makes this move too, by a {scene.noun} that {' or '.join(str(why) for why in reasons if why)}."
