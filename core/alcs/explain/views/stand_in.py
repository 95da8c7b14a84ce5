"""A minimal set in the place of the whole agent, where sensors can be wrong."""

from alcs.explain.behaviour import Behaviour
from alcs.explain.state_scores import StateScores
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.score import Score


class StandIn(Behaviour):
    """A minimal set decides as the whole agent does only while no sensor is wrong. So its scores are the whole's."""

    def __init__(self, minimal: Knowledge, whole: Behaviour) -> None:
        super().__init__(minimal, whole.world, whole.starts)
        self._whole = whole

    def score(self, limit: int | None = None) -> Score:
        return self._whole.score(limit)

    def scores(self, limit: int | None = None) -> StateScores:
        return self._whole.scores(limit)
