"""What becomes of the chains of CXCS when the parameters, the task or the rules themselves have changed."""

from dataclasses import replace

from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.knowledge.stages import Value
from alcs.systems.chain_fitting import CHAIN_REASONS, whole_chains
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, told
from alcs.systems.xcs.corporate.parameters import MAX_CHAIN, CxcsParameters
from alcs.systems.xcs.fitting import REASONS
from alcs.world.world import World

_SIZES = {"chain_limit": "The chains have another limit", "population_limit": "The population has another limit"}


def fit(knowledge: PayoffChains, change: Change, world: World) -> Fitted:
    """The learner itself takes copies away, and brings figures into their range."""
    limit, notes = int(change.new["population_limit"]), list[str]()
    reasons = REASONS | CHAIN_REASONS | {"numerosity": "a chain has from 1 to population_limit copies"}
    knowledge, losses = whole_chains(knowledge, world, int(change.new["chain_limit"]))
    counted = (replace(rule, numerosity=chain[0].numerosity) for chain in knowledge.chains for rule in chain)
    knowledge = replace(knowledge, rules=tuple(counted))  # only a head's count of copies means anything
    ranked = sorted(knowledge.chains, key=lambda chain: -chain[0].fitness)
    if sum(chain[0].numerosity for chain in ranked) > limit:
        reasons["numerosity"] = ""
        room = f"population_limit has room for the {limit:,} fittest of the {len(ranked):,} chains"
        fewer = f"The chains lose copies, so that they fit the population_limit of {limit:,}."
        unfit = told("leaves out {}", knowledge, (rule for chain in ranked[limit:] for rule in chain), room)
        notes += unfit or [Loss(fewer) if change.is_foreign else fewer]
        knowledge = knowledge.keeping(rule.number for chain in ranked[:limit] for rule in chain)
    cause = next((words for name, words in _SIZES.items() if change.alters(name)), "")
    return Fitted(knowledge, cause, (*losses, *notes), reasons)


def room_for(knowledge: PayoffChains) -> dict[str, Value]:
    longest = min(max(map(len, knowledge.chains), default=1), MAX_CHAIN)
    return {"chain_limit": longest} if longest > CxcsParameters.chain_limit else {}
