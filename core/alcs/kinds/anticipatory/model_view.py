"""What the model view says of anticipatory rules."""

from collections.abc import Iterable, Sequence
from itertools import islice

from alcs.explain.views.graph import EdgeKind, Graph
from alcs.explain.views.model import Cause, Finding, Judge, model_graph
from alcs.explain.views.scene import Scene
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.model import Singles
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.deciding import Move
from alcs.knowledge.kind import Knowledge
from alcs.world.domain import Pattern

_SLIPS = (
    "A slip spoils a correct expectation too, so a rule that allows for only one outcome may never become reliable."
)


def model_view(scene: Scene) -> Graph:
    whole = scene.run.knowledge
    return model_graph(_ByQuality(scene, whole.model if isinstance(whole, LookaheadRules) else whole))


class _ByQuality(Judge):
    def __init__(self, scene: Scene, whole: Knowledge) -> None:
        super().__init__(scene)
        assert isinstance(whole, AnticipatoryRules)
        self._whole = whole
        self._singles = Singles(scene.domain, self.best_first(self._whole.rules))

    def best_first(self, rules: Sequence[AnticipatoryRule]) -> list[AnticipatoryRule]:
        return sorted(rules, key=lambda rule: -rule.quality)

    def nearly_knowing(self, move: Move) -> list[AnticipatoryRule]:
        return list(islice(self._singles.anticipating(move), 1))

    def mistake(self, move: Move) -> tuple[list[AnticipatoryRule], Pattern] | None:
        best = next(self._singles.matching(move.before, move.action), None)
        return ([best], self._whole.expected(best, move.before)) if best and self._whole.is_reliable(best) else None

    def reason(self, finding: Finding, it: str) -> str:
        if not finding.rules:
            return f"No rule expects {it}."
        rule = finding.rules[0]
        if finding.kind is EdgeKind.WRONG:
            return f"Rule {rule.number} is reliable ({self.standing(rule)}) but does not allow for this outcome."
        verdict = "and is" if finding.kind is EdgeKind.KNOWN else "but is not"
        return f"Rule {rule.number} expects {it}, {verdict} reliable ({self.standing(rule)})."

    def standing(self, rule: AnticipatoryRule) -> str:
        return f"quality {rule.quality:.2f}"

    @property
    def reliability(self) -> str:
        return (
            "A rule is reliable once its quality, which grows when its expectation comes true, is over "
            f"{self._whole.theta_r:g}."
        )

    def notes(self, findings: Iterable[Finding]) -> list[str]:
        return [_SLIPS] * bool(self.scene.world.slip and any(each.cause is Cause.UNRELIABLE for each in findings))
