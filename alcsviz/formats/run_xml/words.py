"""What a file's paragraphs call the parts of a condition."""

from typing import NamedTuple

from alcs.world.domain import Domain


class Words(NamedTuple):
    attribute: str
    value: str


def words_for(domain: Domain) -> Words:
    return Words("neighbour", "tile") if domain.is_spatial and not domain.irrelevant else Words("attribute", "value")
