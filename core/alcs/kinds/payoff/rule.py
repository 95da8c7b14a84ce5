"""A rule that says "here, this move pays about this much", and the vote among such rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from alcs.knowledge.deciding import Contest, Demand
from alcs.knowledge.packed import Packed
from alcs.world.domain import Pattern


@dataclass(frozen=True, slots=True)
class PayoffRule(Packed):
    number: int
    condition: Pattern
    action: int
    register_condition: str = ""  # a symbol per register bit: 0, 1, or # for either
    register_action: str = ""  # a symbol per register bit: write 0, write 1, or # to leave it
    prediction: float = 0.0
    error: float = 0.0
    fitness: float = 0.01
    action_set_size: float = 1.0
    experience: int = 0
    numerosity: int = 1
    t_ga: int = 0

    @property
    def actions(self) -> tuple[int, ...]:
        return (self.action,)

    def write(self, register: int) -> int:
        """The register after this rule's register action, whose first symbol is the lowest bit."""
        for bit, symbol in enumerate(self.register_action):
            if symbol != "#":
                register = register & ~(1 << bit) | int(symbol) << bit
        return register


class Ballot(NamedTuple):
    """The matching rules that share a move and a register action."""

    value: float  # their predictions' mean, weighted by fitness
    rules: tuple[PayoffRule, ...]  # the fittest first


def vote(voters: Iterable[PayoffRule]) -> list[Ballot]:
    """The winner first. Of two that tie, the one whose first rule comes earlier wins."""
    sides: dict[tuple[int, str], list[PayoffRule]] = {}
    for rule in voters:
        sides.setdefault((rule.action, rule.register_action), []).append(rule)
    return sorted(map(_ballot, sides.values()), key=lambda ballot: -ballot.value)


def _ballot(rules: Sequence[PayoffRule]) -> Ballot:
    # Not sum(), whose rounding changed in Python 3.12: a near tie must fall the same way everywhere.
    weighted = weight = 0.0
    for rule in rules:
        weighted += rule.prediction * rule.fitness
        weight += rule.fitness
    return Ballot(weighted / weight if weight else 0.0, tuple(sorted(rules, key=lambda rule: -rule.fitness)))


class Election(Contest):
    """A vote, as a minimal set must respect it. That a right rule is kept is needed here, but not enough."""

    def __init__(self, voters: list[PayoffRule], right: Iterable[int], order: Mapping[int, int]) -> None:
        self._voters, self._order = {rule.number: rule for rule in voters}, order
        super().__init__(self._voters, right)

    def holds(self, kept: set[int]) -> bool:
        ballots = vote(
            self._voters[number] for number in sorted(self._voters.keys() & kept, key=self._order.__getitem__)
        )
        return any(rule.number in self.right for winner in ballots[:1] for rule in winner.rules)

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        yield Demand(tuple(sorted(self.right & candidates)))
