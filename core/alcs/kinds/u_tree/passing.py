"""How a tree passes to another domain."""

from collections.abc import Iterable
from dataclasses import replace

from alcs.kinds.u_tree.questions import ANY_MOVE, Leaf, Path, Question
from alcs.world.domain import Passage


def passed_leaves(passage: Passage, leaves: Iterable[Leaf]) -> list[Leaf]:
    """Without those whose move the target lacks, or to which no answers lead there."""
    numbers = {each.name: number for number, each in enumerate(passage.source.actions)}
    sources = [numbers.get(each.name) for each in passage.target.actions]
    return [
        replace(
            leaf.at(passage.target, path),
            action=sources.index(leaf.action),
            values=tuple(None if old is None else leaf.values[old] for old in sources),
        )
        for leaf in leaves
        if leaf.action in sources and (path := _passed_path(passage, leaf.path)) is not None
    ]


def _passed_path(passage: Passage, path: Path) -> Path | None:
    """A question is dropped if it has only one answer there. None if it is about something that is not sensed."""
    source, target, passed = passage.source, passage.target, []
    sensed = {each.name for each in target.attributes}
    for (ago, condition, move), answer in path:
        moves = [move] * (move != ANY_MOVE)
        if not source.named(condition, source.anything).keys() <= sensed:
            return None
        if not passage.lets_through(condition, moves):
            if answer:
                return None
        elif (asked := passage.condition(condition)) != target.anything or ago:
            passed.append((Question(ago, asked, *passage.actions(moves)), answer))
        elif not answer:
            return None
    return tuple(passed)
