"""Marks, and the two ways in which a copy of a rule is specialised. Every system of the family has them."""

from alcs.systems.anticipatory.layout import Record
from alcs.systems.anticipatory.packing import Word
from alcs.systems.anticipatory.patterns import NOTHING, change, distributions, one_of, overlay, places
from alcs.systems.anticipatory.rules import set_effect
from alcs.systems.compiled import inlined


@inlined
def add_mark(rule: Record, p0: int) -> None:
    rule.enhanceable &= rule.mark | p0 == rule.mark
    rule.mark |= p0


@inlined
def detects_aliasing(rule: Record, p0: int) -> bool:
    """For a correct rule: whether it has been wrong in this very perception, and in no other."""
    return bool(rule.mark == p0)


@inlined
def difference(word: Word, agent: Record, mark: int, p0: int) -> int:
    """The places that could tell p0 from the perceptions in which the rule was wrong."""
    unlike = places(word, p0 & ~mark) & places(word, mark)
    return one_of(word, agent, unlike) if unlike else places(word, mark & ~p0)


@inlined
def is_correctable(word: Word, rule: Record, p0: int, p1: int) -> bool:
    """For a wrong rule: whether every change that it anticipated did happen. An enhanced one always is."""
    is_enhanced = (rule.effect_count > 1) | (distributions(word, rule.effect) != NOTHING)
    return bool(is_enhanced | (rule.effect & ~change(p0, p1) == NOTHING))


@inlined
def take_missed_changes(word: Word, child: Record, p0: int, p1: int) -> None:
    missed = places(word, change(p0, p1)) & ~places(word, child.effect)
    child.condition = overlay(child.condition, p0, missed)
    set_effect(child, overlay(child.effect, p1, missed))
