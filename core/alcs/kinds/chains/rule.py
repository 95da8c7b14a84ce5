"""The rules of a chain, and the vote among the heads of chains."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from alcs.knowledge.packed import Packed
from alcs.world.domain import Pattern

HEAD = 0  # what the first rule of a chain follows
FREE = 0  # the memory when it is no rule's turn


@dataclass(frozen=True, slots=True)
class ChainRule(Packed):
    number: int
    condition: Pattern
    action: int
    follows: int = HEAD  # the number of the rule before it in its chain

    @property
    def actions(self) -> tuple[int, ...]:
        return (self.action,)


@dataclass(frozen=True, slots=True)
class StrengthChainRule(ChainRule):
    strength: float = 0.0


@dataclass(frozen=True, slots=True)
class PayoffChainRule(ChainRule):
    prediction: float = 0.0
    error: float = 0.0
    fitness: float = 0.01
    action_set_size: float = 1.0
    experience: int = 0
    numerosity: int = 1  # of its chain
    t_ga: int = 0


Chain = tuple[Any, ...]  # its rules, the head first
Weigh = Callable[[Any], tuple[float, float]]  # what a head adds to its plan's sum, and its say in the vote


def linked(rules: Sequence[ChainRule]) -> list[Chain]:
    """In the order of their heads. A chain ends where its next rule is missing, and any later ones are in none."""
    after: Mapping[int, ChainRule] = {rule.follows: rule for rule in reversed(rules)}
    chains = []
    for rule in rules:
        if rule.follows == HEAD:
            chain = [rule]
            while following := after.get(chain[-1].number):
                chain.append(following)
            chains.append(tuple(chain))
    return chains


def plan_of(chain: Chain) -> tuple[int, ...]:
    return tuple([rule.action for rule in chain])


class Ballot(NamedTuple):
    """The chains that have one plan, and whose heads match."""

    value: float
    chains: tuple[Chain, ...]  # the one that would act first

    @property
    def heads(self) -> tuple[Any, ...]:
        return tuple(chain[0] for chain in self.chains)


class Voting(NamedTuple):
    weigh: Weigh
    takes_mean: bool  # if not, the sum is the value

    def ballots(self, chains: Iterable[Chain]) -> list[Ballot]:
        """The winner first. Of two plans or heads that tie, the one that comes earlier wins."""
        sides: dict[tuple[int, ...], list[Chain]] = {}
        for chain in chains:
            sides.setdefault(plan_of(chain), []).append(chain)
        return sorted(map(self._ballot, sides.values()), key=lambda ballot: -ballot.value)

    def _ballot(self, chains: list[Chain]) -> Ballot:
        value = weight = 0.0
        for added, say in (self.weigh(chain[0]) for chain in chains):  # sum() rounds otherwise from Python 3.12 on
            value, weight = value + added, weight + say
        if self.takes_mean:
            value = value / weight if weight else 0.0
        return Ballot(value, tuple(sorted(chains, key=lambda chain: -self.weigh(chain[0])[1])))


def turn_after(chain: Chain) -> int:
    """The memory once its first rule has acted."""
    return int(chain[1].number) if chain[1:] else FREE
