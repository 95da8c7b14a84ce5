"""The table of kinds: each one's XML, by its element's tag."""

from typing import Any

from alcs.knowledge.kind import Knowledge
from alcsviz.formats.run_xml.kinds.anticipatory import AnticipatoryXml
from alcsviz.formats.run_xml.kinds.automaton import AutomatonXml
from alcsviz.formats.run_xml.kinds.average_reward import AverageRewardXml
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.kinds.chains import ChainsXml
from alcsviz.formats.run_xml.kinds.lookahead import LookaheadXml
from alcsviz.formats.run_xml.kinds.model import ModelXml
from alcsviz.formats.run_xml.kinds.payoff import PayoffXml, StrengthXml, ValueTableXml
from alcsviz.formats.run_xml.kinds.u_tree import TreeXml

_ROWS = (
    AnticipatoryXml,
    AverageRewardXml,
    LookaheadXml,
    PayoffXml,
    StrengthXml,
    ValueTableXml,
    AutomatonXml,
    ChainsXml,
    ModelXml,
    TreeXml,
)
KINDS: dict[str, type[KindXml[Any]]] = {each.TAG: each for each in _ROWS}


def xml_for(knowledge: Knowledge) -> type[KindXml[Any]]:
    by_kind = {each.KIND: each for each in KINDS.values()}
    return next(by_kind[kind] for kind in type(knowledge).__mro__ if kind in by_kind)
