"""What becomes of chains of rules when they train on. Both families that learn them begin with this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile
from typing import Any, TypeVar

from alcs.kinds.chains.kind import Chains
from alcs.kinds.chains.rule import Chain, ChainRule
from alcs.systems.losses import Loss, told
from alcs.systems.state_names import dropped_names
from alcs.systems.strings.encoding import Sensors
from alcs.systems.strings.fitting import WIDENED
from alcs.world.world import World

C = TypeVar("C", bound=Chains[Any])

# For `Fitted.reasons`. Rules are numbered anew, so a link changes without any loss.
CHAIN_REASONS = {"condition": WIDENED, "follows": ""}


def whole_chains(knowledge: C, world: World, chain_limit: int) -> tuple[C, list[Loss]]:
    """Only rules that can get a turn, chain by chain with each head first, and a notice of each loss."""
    sensors = Sensors(world)
    notes = told("leaves out {}", knowledge, knowledge.cut_off, "a rule that comes earlier in the chain is missing")
    notes += dropped_names(knowledge.names, (), "a state is a rule's turn, and training numbers the rules anew")

    def cut(chains: list[Chain], keep: Callable[[Chain], Iterable[ChainRule]], reason: str) -> list[Chain]:
        kept = [tuple(keep(chain)) for chain in chains]
        lost = (rule for chain, left in zip(chains, kept, strict=True) for rule in chain[len(left) :])
        notes.extend(told("leaves out {}", knowledge, lost, reason))
        return list(filter(None, kept))

    chains = cut(
        knowledge.chains,
        lambda chain: takewhile(lambda rule: sensors.encode(rule.condition), chain),
        "nothing that can be seen here fits such a condition, or one that comes earlier in the chain",
    )
    chains = cut(chains, lambda chain: chain[:chain_limit], f"chain_limit ends a chain after {chain_limit}")
    return replace(knowledge, rules=tuple(rule for chain in chains for rule in chain), names=()), notes
