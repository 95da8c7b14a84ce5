"""The questions of a tree, its shape, and the leaves at which they end."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeAlias

from alcs.world.domain import Domain, Pattern, matches

ANY_MOVE = -1
MOST_AGO = 8
MOST_QUESTIONS = 100  # on the way to one leaf. XML cannot be nested much deeper


class Question(NamedTuple):
    """It asks about one attribute or about the move. If it asks about neither, it asks whether that step was made.

    Of a step before the trial began, every answer is no.
    """

    ago: int  # in steps; 0 is the present, whose move is still to be chosen
    condition: Pattern
    move: int = ANY_MOVE

    def holds(self, perception: Pattern, action: int | None) -> bool:
        """Of the step that it asks about. None is a move at random, which is not remembered."""
        return matches(self.condition, perception) and self.move in (ANY_MOVE, action)

    def denied(self, domain: Domain) -> Pattern:
        """The condition under which a question about an attribute is answered no."""
        return domain.anything & ~(self.condition & domain.places(~self.condition))


class Fork(NamedTuple):
    question: Question
    yes: "Shape"
    no: "Shape"


Shape: TypeAlias = Fork | None  # None is a leaf, whether it holds a rule or not
Path: TypeAlias = tuple[tuple[Question, bool], ...]  # from the root, with the answers


@dataclass(frozen=True, slots=True)
class Leaf:
    number: int
    condition: Pattern  # what its path says of the present
    action: int
    values: tuple[float | None, ...]  # by action. Its own has one
    path: Path = ()
    experience: int = 0  # the stored steps that lay in it

    @property
    def actions(self) -> tuple[int, ...]:
        return (self.action,)

    @property
    def value(self) -> float:
        return self.values[self.action] or 0.0

    @property
    def rated(self) -> list[tuple[int, float]]:
        """The actions that have a value, with that: its own, and then the others from the highest down."""
        known = ((action, value) for action, value in enumerate(self.values) if value is not None)
        return sorted(known, key=lambda each: (each[0] != self.action, -each[1]))

    def at(self, domain: Domain, path: Path) -> Self:
        return replace(self, path=path, condition=condition_of(domain, path))


def condition_of(domain: Domain, path: Path) -> Pattern:
    condition = domain.anything
    for question, answer in path:
        if not question.ago:
            condition &= question.condition if answer else question.denied(domain)
    return condition


def asking_for(domain: Domain, attribute: int, values: int, present: Pattern) -> Pattern:
    """A question's condition. A value that is not `present` goes with its sort, as a second wall does with a wall."""
    own, there = domain.attributes[attribute], domain.split(present)[attribute]
    values |= sum(sort & ~there for sort in own.categories if sort & there and not sort & there & ~values)
    return domain.anything & ~domain.fields[attribute] | values << domain.shifts[attribute]


def paths_of(shape: Shape, above: Path = ()) -> Iterator[Path]:
    """To each leaf, yes before no. That is the order of a tree's rules."""
    if shape is None:
        yield above
    else:
        yield from paths_of(shape.yes, (*above, (shape.question, True)))
        yield from paths_of(shape.no, (*above, (shape.question, False)))


def questions_of(shape: Shape) -> Iterator[Question]:
    if shape:
        yield shape.question
        yield from questions_of(shape.yes)
        yield from questions_of(shape.no)


def shape_of(paths: Iterable[Path], depth: int = 0) -> Shape:
    """The smallest tree that has these paths."""
    if not (onward := [path for path in paths if len(path) > depth]):
        return None
    yes, no = (shape_of([path for path in onward if path[depth][1] is side], depth + 1) for side in (True, False))
    return Fork(onward[0][depth][0], yes, no)


def in_order(leaves: Iterable[Leaf]) -> tuple[Leaf, ...]:
    return tuple(sorted(leaves, key=lambda leaf: [not answer for _, answer in leaf.path]))
