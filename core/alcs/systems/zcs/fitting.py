"""What becomes of a population when the parameters, the task or the rules themselves have changed."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any, TypeVar

from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.knowledge.kind import Knowledge
from alcs.systems.chain_fitting import CHAIN_REASONS, whole_chains
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import told
from alcs.systems.strings.encoding import Sensors
from alcs.systems.strings.fitting import WIDENED, matchable, with_register
from alcs.world.world import World

K = TypeVar("K", bound=Knowledge)
Chain = tuple[Any, ...]

_RANGE = {"strength": "a strength lies above 0 and is at most 1e20"}
_SIZES = {
    "register_bits": "The register has changed its size",
    "chain_limit": "The chain_limit has changed",
    "population_limit": "The population has changed its size",
}


def fit_rules(knowledge: StrengthRules, change: Change, world: World) -> Fitted:
    sensors, limit = Sensors(world), int(change.new["population_limit"])
    knowledge, idle = matchable(knowledge, sensors)
    knowledge, cut = with_register(knowledge, int(change.new.get("register_bits", 0)))
    says = [(sensors.encode(r.condition), r.register_condition, r.action, r.register_action) for r in knowledge.rules]
    knowledge, notes = _placed(
        knowledge, [(rule,) for rule in knowledge.rules], says, limit, ("strength", "numerosity")
    )
    rules = knowledge.rules
    if (copies := sum(rule.numerosity - 1 for rule in rules)) > (room := limit - len(rules)):
        rules = tuple(replace(rule, numerosity=1 + (rule.numerosity - 1) * room // copies) for rule in rules)
        notes.append(f"The rules lose copies, but no strength, so that they fit the population_limit of {limit:,}.")
    reasons = _RANGE | {"condition": WIDENED, "experience": "a count is at most a million million"}
    return Fitted(replace(knowledge, rules=rules), _cause(change), (*idle, *cut, *notes), reasons)


def fit_chains(knowledge: StrengthChains, change: Change, world: World) -> Fitted:
    sensors, limit = Sensors(world), int(change.new["population_limit"])
    knowledge, cut = whole_chains(knowledge, world, int(change.new["chain_limit"]))
    says = [tuple((sensors.encode(rule.condition), rule.action) for rule in chain) for chain in knowledge.chains]
    knowledge, notes = _placed(knowledge, knowledge.chains, says, limit, ("strength",))
    return Fitted(knowledge, _cause(change), (*cut, *notes), CHAIN_REASONS | _RANGE)


def _cause(change: Change) -> str:
    return next((cause for name, cause in _SIZES.items() if change.alters(name)), "")


def _placed(
    knowledge: K, chains: Sequence[Chain], says: Sequence[Hashable], limit: int, summed: tuple[str, ...]
) -> tuple[K, list[str]]:
    """Chains that say the same become one, as in any snapshot. Then those stay that there is room for."""
    distinct: dict[Hashable, Chain] = {}
    repeated: list[Any] = []
    for key, chain in zip(says, chains, strict=True):
        if first := distinct.get(key):
            repeated += chain
            pairs = zip(first, chain, strict=True)
            chain = tuple(
                replace(a, **{name: getattr(a, name) + getattr(b, name) for name in summed}) for a, b in pairs
            )
        distinct[key] = chain
    notes: list[str] = [*told("adds the strength of {} to earlier ones", knowledge, repeated, "they now say the same")]
    ranked = sorted(distinct.values(), key=lambda chain: -sum(rule.strength for rule in chain) / len(chain))
    sizes = accumulate(map(len, ranked))
    lost = [rule for chain, size in zip(ranked, sizes, strict=True) if size > limit for rule in chain]
    notes += told("leaves out {}", knowledge, lost, f"population_limit has room for only the {limit:,} strongest")
    gone = {rule.number for rule in lost}
    rules = tuple(rule for chain in distinct.values() for rule in chain if rule.number not in gone)
    return replace(knowledge, rules=rules), notes
