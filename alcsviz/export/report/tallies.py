"""What a report's summary is made of."""

from typing import NamedTuple

from alcs.knowledge.score import SAMPLED, Score


class Tally(NamedTuple):
    figure: str
    meaning: str
    alarming: bool = False


def sampled_words(score: Score) -> str:
    """For the end of a tally's meaning."""
    return f" ({SAMPLED})" * bool(score.margins)
