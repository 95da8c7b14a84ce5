"""A vote among chains, as a minimal set must respect it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from alcs.kinds.chains.rule import Chain, Voting, turn_after
from alcs.knowledge.deciding import Contest, Demand


class Election(Contest):
    """Every rule of a matching chain takes part: without it the chain is shorter, and votes for another plan."""

    def __init__(self, chains: Sequence[Chain], voting: Voting) -> None:
        self._chains, self._voting = chains, voting
        ranked = [chain for ballot in voting.ballots(chains) for chain in ballot.chains]
        self._wanted = _outcome(ranked[0])
        self._right_chains = [chain for chain in ranked if _outcome(chain) == self._wanted]
        rivals = (rule.number for chain in ranked for rule in chain)
        super().__init__(rivals, (rule.number for chain in self._right_chains for rule in chain))

    def holds(self, kept: set[int]) -> bool:
        left = (tuple(takewhile(lambda rule: rule.number in kept, c)) for c in self._chains if c[0].number in kept)
        return any(_outcome(winner.chains[0]) == self._wanted for winner in self._voting.ballots(left)[:1])

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        chains = [chain for chain in self._right_chains if chain[0].number in candidates]
        yield Demand(tuple(chain[0].number for chain in chains))
        for rule, following in (pair for chain in chains for pair in pairwise(chain)):
            if {rule.number, following.number} <= candidates:
                yield Demand((following.number,), given=rule.number)


class OwnTurn(Contest):
    """A rule acts in its turn. It passes the turn on only if the next one is kept too."""

    def __init__(self, rest: Chain) -> None:
        numbers = [rule.number for rule in rest[:2]]
        super().__init__(numbers, numbers)

    def holds(self, kept: set[int]) -> bool:
        return self.right <= kept

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        return (Demand((number,)) for number in self.rivals)


def _outcome(chain: Chain) -> tuple[int, int]:
    return chain[0].action, turn_after(chain)
