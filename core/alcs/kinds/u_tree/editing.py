"""Changing a tree by hand. A rule has one place in it, so a condition must keep to the questions above that place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from alcs.errors import InputError
from alcs.kinds.u_tree.questions import (
    MOST_QUESTIONS,
    Leaf,
    Path,
    Question,
    asking_for,
    condition_of,
    in_order,
    shape_of,
)
from alcs.kinds.u_tree.words import question_words
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import Editing, Part
from alcs.wording import short_listing
from alcs.world.domain import Pattern, matches

if TYPE_CHECKING:
    from alcs.kinds.u_tree.kind import QuestionTree


class TreeEditing(Editing["QuestionTree"]):
    @property
    def parts(self) -> tuple[Part, ...]:
        return self._condition_part._replace(put=self._with_condition), self._action_part(1, 1, _with_action)

    def _others(self, number: int) -> list[Leaf]:
        return [leaf for leaf in (*self.knowledge.rules, *self.knowledge.off) if leaf.number != number]

    def _descend(self, leaf: Leaf, condition: Pattern) -> tuple[Path, list[Leaf]]:
        """Down the tree of the other rules, as far as the condition gives the answers, and the rules beyond that.

        Of the past it says what the leaf's own path does, and otherwise no, as when a trial begins.
        """
        others, path = self._others(leaf.number), list[tuple[Question, bool]]()
        shape, seen = shape_of(each.path for each in others), condition & self.task.notation.values
        while shape:
            question = shape.question
            answer = (question, True) in leaf.path if question.ago else matches(question.condition, seen)
            if not (question.ago or answer or matches(question.denied(self.domain), seen)):
                break
            path.append((question, answer))
            shape = shape.yes if answer else shape.no
        return tuple(path), [each for each in others if each.path[: len(path)] == tuple(path)]

    def _further(self, path: Path, condition: Pattern) -> list[Question]:
        """The questions that narrow the path down to the condition."""
        domain, present = self.domain, self.task.notation.values
        sets = zip(domain.split(condition), domain.split(condition_of(domain, path) & present), strict=True)
        return [Question(0, asking_for(domain, at, own, present)) for at, (own, met) in enumerate(sets) if met & ~own]

    def _with_condition(self, leaf: Leaf, value: object) -> Leaf:
        condition = self._read_condition(value)
        if not (condition ^ leaf.condition) & self.task.notation.values and leaf.number in self._numbers:
            return leaf
        path, beyond = self._descend(leaf, condition)
        past = [each for each in leaf.path if each[0].ago and each not in path]
        further = [*past, *((question, True) for question in self._further(path, condition))]
        if beyond and (not further or (len(further) > 1 and len(beyond) > 1)):
            rules = f"rule{'s' * (len(beyond) > 1)} {short_listing(sorted(each.number for each in beyond), most=4)}"
            advice = "Make it ask for more"
            if beyond[0].path[len(path) :]:
                advice = f"Make it answer “{question_words(self.domain, beyond[0].path[len(path)][0])}”"
            raise InputError(
                f"That condition overlaps {rules}, and a leaf holds only one rule. {advice}, or delete {rules}."
            )
        return self._placed(leaf, (*path, *further))

    @property
    def _numbers(self) -> set[int]:
        return {leaf.number for leaf in (*self.knowledge.rules, *self.knowledge.off)}

    def _placed(self, leaf: Leaf, path: Path) -> Leaf:
        if max(map(len, (path, *self.knowledge.paths))) >= MOST_QUESTIONS:
            raise InputError(f"A tree asks at most {MOST_QUESTIONS} questions on the way to a rule.")
        return leaf.at(self.domain, path)

    def new_rule(self, number: int, here: int | None, values: Mapping[str, object]) -> Leaf:
        """For a cell it splits the leaf in which a trial there begins, until no other perception comes to it."""
        action, prize = self._first_action(here), float(self.task.world.reward.max())
        worth = tuple(prize if each == action else None for each in range(len(self.domain.actions)))
        leaf = Leaf(number, self.domain.anything, action, worth)
        if "condition" not in values:
            leaf = self._placed(leaf, self._place_for(leaf, here))
        changed: Leaf = self.changed(leaf, values)
        return changed

    def _place_for(self, leaf: Leaf, here: int | None) -> Path:
        world, place = self.task.world, self.domain.terms.place
        if here is None:
            taken = {each.path for each in self._others(leaf.number)}
            if (free := next((path for path in self.knowledge.paths if path not in taken), None)) is None:
                raise InputError(f"Every leaf has a rule. Pick a {place}, and its leaf is split for the new one.")
            return free
        path, beyond = self._descend(leaf, seen := world.perception(here))
        condition, questions = condition_of(self.domain, path), self._further(path, seen | self.domain.coins)
        sharing = [each for each in world.groups if each != seen and matches(condition | self.domain.coins, each)]
        if beyond and not sharing:
            raise InputError(
                f"Rule {beyond[0].number} fits only what the agent sees in that {place}. Change that rule."
            )
        while sharing:
            left = {question: [each for each in sharing if question.holds(each, None)] for question in questions}
            best = min(questions, key=lambda question: len(left[question]))
            path, sharing = (*path, (best, True)), left[best]
        return path

    def holding(self, rules: Iterable[Leaf], off: Iterable[Leaf]) -> "QuestionTree":
        """Where a rule has come with new questions, the rules that were in that place take each other answer."""
        on, idle = list(rules), list(off)
        old = {leaf.number: leaf.path for leaf in (*self.knowledge.rules, *self.knowledge.off)}
        if (new := {leaf.number: leaf.path for leaf in (*on, *idle)}) == old:
            return super().holding(in_order(on), idle)
        numbers = count(max((*old, *new)) + 1)
        for moved in [leaf for leaf in (*on, *idle) if old.get(leaf.number) != leaf.path]:
            on, idle = (
                [
                    replace(leaf.at(self.domain, path), number=next(numbers) if is_copy else leaf.number)
                    for leaf in own
                    for is_copy, path in enumerate([leaf.path] if leaf is moved else _making_way(leaf.path, moved.path))
                ]
                for own in (on, idle)
            )
        return replace(super().holding(in_order(on), idle), shape=shape_of(leaf.path for leaf in (*on, *idle)))

    def state(self, text: object) -> Memory:
        raise InputError("A tree's states are called by what it remembers, so they cannot be named or deleted.")


def _making_way(own: Path, new: Path) -> list[Path]:
    """Its own path, unless the new one asks further questions on it."""
    shared = next((at for at, (one, other) in enumerate(zip(own, new, strict=False)) if one != other), len(own))
    if shared < len(own) and own[shared][0] == new[shared][0]:
        return [own]
    return [(*new[:at], (new[at][0], not new[at][1]), *own[shared:]) for at in range(shared, len(new))]


def _with_action(leaf: Leaf, actions: tuple[int, ...]) -> Leaf:
    """The values stay as they were learnt. A move that has none takes over that of the old one."""
    values = list(leaf.values)
    if values[actions[0]] is None:
        values[actions[0]], values[leaf.action] = leaf.value, None
    return replace(leaf, action=actions[0], values=tuple(values))
