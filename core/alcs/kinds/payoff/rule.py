"""Rules that say how good a move is where they match, and the vote among them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from alcs.knowledge.deciding import Contest, Demand
from alcs.knowledge.packed import Packed
from alcs.world.domain import Pattern


@dataclass(frozen=True, slots=True)
class Voter(Packed):
    """Those that match and share a move and a register action are a *side* in the vote."""

    number: int
    condition: Pattern
    action: int
    register_condition: str = ""  # a symbol per register bit: 0, 1, or # for either
    register_action: str = ""  # a symbol per register bit: write 0, write 1, or # to leave it

    IS_AVERAGED: ClassVar[bool]  # a side is worth its rules' total `vote`; if so, divided by their total `weight`

    @property
    def vote(self) -> float:
        raise NotImplementedError

    @property
    def weight(self) -> float:
        """How much it counts on its side."""
        raise NotImplementedError

    @property
    def actions(self) -> tuple[int, ...]:
        return (self.action,)

    def write(self, register: int) -> int:
        """The register after this rule's register action, whose first symbol is the lowest bit."""
        for bit, symbol in enumerate(self.register_action):
            if symbol != "#":
                register = register & ~(1 << bit) | int(symbol) << bit
        return register


V = TypeVar("V", bound=Voter)


@dataclass(frozen=True, slots=True)
class PayoffRule(Voter):
    prediction: float = 0.0
    error: float = 0.0
    fitness: float = 0.01
    action_set_size: float = 1.0
    experience: int = 0
    numerosity: int = 1
    t_ga: int = 0

    IS_AVERAGED = True

    @property
    def vote(self) -> float:
        return self.prediction * self.fitness

    @property
    def weight(self) -> float:
        return self.fitness


@dataclass(frozen=True, slots=True)
class StrengthRule(Voter):
    strength: float = 0.0  # of all its copies together
    experience: int = 0
    numerosity: int = 1

    IS_AVERAGED = False

    @property
    def vote(self) -> float:
        return self.strength

    @property
    def weight(self) -> float:
        return self.strength


@dataclass(frozen=True, slots=True)
class ValueRule(Packed):
    """An entry of a table. It decides alone, so it is no voter."""

    number: int
    condition: Pattern
    action: int
    value: float = 0.0
    visits: int = 0

    @property
    def actions(self) -> tuple[int, ...]:
        return (self.action,)


class Ballot(NamedTuple, Generic[V]):
    """One side."""

    value: float
    rules: tuple[V, ...]  # the weightiest first


def vote(voters: Iterable[V]) -> list[Ballot[V]]:
    """The winner first. Of two that tie, the one whose first rule comes earlier wins."""
    sides: dict[tuple[int, str], list[V]] = {}
    for rule in voters:
        sides.setdefault((rule.action, rule.register_action), []).append(rule)
    return sorted(map(_ballot, sides.values()), key=lambda ballot: -ballot.value)


def _ballot(rules: Sequence[V]) -> Ballot[V]:
    # Not sum(), whose rounding changed in Python 3.12: a near tie must fall the same way everywhere.
    value = weight = 0.0
    for rule in rules:
        value += rule.vote
        weight += rule.weight
    if rules[0].IS_AVERAGED:
        value = value / weight if weight else 0.0
    return Ballot(value, tuple(sorted(rules, key=lambda rule: -rule.weight)))


class Election(Contest):
    """A vote, as a minimal set must respect it. That a right rule is kept is needed here, but not enough."""

    def __init__(self, voters: Sequence[Voter], right: Iterable[int], order: Mapping[int, int]) -> None:
        self._voters, self._order = {rule.number: rule for rule in voters}, order
        super().__init__(self._voters, right)

    def holds(self, kept: set[int]) -> bool:
        ballots = vote(
            self._voters[number] for number in sorted(self._voters.keys() & kept, key=self._order.__getitem__)
        )
        return any(rule.number in self.right for winner in ballots[:1] for rule in winner.rules)

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        yield Demand(tuple(sorted(self.right & candidates)))
