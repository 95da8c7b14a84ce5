"""AACS2's rules as elements: anticipatory rules, with the average reward."""

from collections.abc import Iterator
from typing import Any

from alcs.kinds.anticipatory.average import AverageRewardRules
from alcsviz.formats.run_xml.kinds.anticipatory import AnticipatoryXml

_MORE = (
    " With reliable-first, the rules whose quality is over theta-r come before the others that expect a change. A "
    "rule's reward is the sum of those ahead, less the average-reward for each step if that is positive."
)


class AverageRewardXml(AnticipatoryXml):
    TAG, KIND = "average-reward-rules", AverageRewardRules
    SUMMARY, TABLE_SUMMARY = AnticipatoryXml.SUMMARY + _MORE, AnticipatoryXml.TABLE_SUMMARY + _MORE

    def _narrowing(self, knowledge: AverageRewardRules) -> Iterator[str]:
        if knowledge.reliable_first:
            yield f"If any of them has a `quality` over {knowledge.theta_r:g}, keep only those that have."

    def terms(self, knowledge: Any) -> Iterator[str]:
        yield from super().terms(knowledge)
        yield (
            f"A `reward` is the sum of the rewards that lie ahead, less {knowledge.cost_words}. "
            "That is the `average-reward`: a running mean of what greedy steps paid during exploration."
        )
