from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.chains.rule import HEAD, StrengthChainRule


def chains_of(task, chains):
    """Each is a list of conditions, each with its move and strength."""
    rules = []
    for chain in chains:
        for link, (condition, action, strength) in enumerate(chain):
            rules.append(StrengthChainRule(len(rules) + 1, condition, action, len(rules) if link else HEAD, strength))
    return StrengthChains(task.domain, tuple(rules))
