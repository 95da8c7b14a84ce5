"""The views that this kind draws for itself."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from alcs.explain.views.drawer import Drawer
from alcs.explain.views.graph import EdgeKind, Graph
from alcs.explain.views.model import Finding, Judge, model_graph
from alcs.explain.views.scene import Scene
from alcs.kinds.model.kind import ModelRules
from alcs.kinds.model.rule import ModelRule
from alcs.knowledge.deciding import Move
from alcs.wording import counted
from alcs.world.domain import Pattern


class _ByRecord(Judge):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        assert isinstance(scene.run.knowledge, ModelRules)
        self._whole = scene.run.knowledge

    def _matching(self, move: Move) -> list[ModelRule]:
        return [rule for rule in self._whole.accepting(move.before) if rule.action == move.action]

    def best_first(self, rules: Sequence[ModelRule]) -> list[ModelRule]:
        return sorted(rules, key=self._whole.trust)

    def nearly_knowing(self, move: Move) -> list[ModelRule]:
        """The one that is not reliable comes first."""
        right = [rule for rule in self._matching(move) if self._whole.anticipates(rule, move.before, move.after)]
        rules = self.best_first(self._whole.together(right, move.before))[::-1]
        is_whole = not self._whole.is_partial or len(rules) == len(self.scene.domain.attributes)
        return rules if is_whole else []

    def mistake(self, move: Move) -> tuple[list[ModelRule], Pattern] | None:
        whole, reliable = self._whole, filter(self._whole.is_reliable, self._matching(move))
        wrong = [rule for rule in reliable if not whole.anticipates(rule, move.before, move.after)]
        if not (rules := whole.together(wrong, move.before)):
            return None
        return rules, whole.expected_by(rules, move.after if whole.is_partial else move.before)

    def reason(self, finding: Finding, it: str) -> str:
        is_partial = self._whole.is_partial
        if not finding.rules:
            return f"Its rules do not expect all of {it}." if is_partial else f"No rule expects {it}."
        name, standing = f"Rule {finding.rules[0].number}", self.standing(finding.rules[0])
        if finding.kind is EdgeKind.WRONG:
            return f"{name} is reliable ({standing}) but expects something else."
        if is_partial and finding.kind is EdgeKind.KNOWN:
            return f"{name} and others expect a part of {it} each, and all are reliable."
        verdict = "and is" if finding.kind is EdgeKind.KNOWN else "but is not"
        return f"{name} expects {'a part of ' * is_partial}{it}, {verdict} reliable ({standing})."

    def standing(self, rule: ModelRule) -> str:
        return self._whole.standing(rule)

    @property
    def reliability(self) -> str:
        noun = "neighbour" if self.scene.domain.is_spatial else "attribute"
        each = f" It foresees one {noun}, so a move is known only if every {noun} has such a rule."
        return f"A rule is reliable if {self._whole.reliability}.{each * self._whole.is_partial}"

    def notes(self, findings: Iterable[Finding]) -> Iterator[str]:
        yield "The agent plans with all its rules, whether they are reliable or not."

    def warning(self, findings: Iterable[Finding]) -> str:
        """A reliable rule does not silence a wrong one."""
        known, heads = [each for each in findings if each.kind is EdgeKind.KNOWN], ~self.scene.domain.coins
        before, actions, _ = np.array([each.move for each in known], np.int64).reshape(-1, 3).T
        questions, _, says = (each.tolist() for each in self._whole.forecasts.matches(before, actions))
        doubted = {
            at
            for at, said in zip(questions, says, strict=True)
            if all(said & heads & ~outcome for outcome in known[at].outcomes)
        }
        moves = counted(len(doubted), "known move")
        return f"Of {moves}, some rule also expects something else, and the plan may count on that." * bool(doubted)


def model_view(scene: Scene) -> Graph:
    return model_graph(_ByRecord(scene))


DRAWERS = {"model": Drawer(model_view)}
