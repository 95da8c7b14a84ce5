"""The few rules that decide as the whole population does.

Two decisions are the same if they make the same moves and leave the same memory. A rule set that decides the same in
every situation that the policy can reach, slips included, reaches no other, so it behaves the same in every trial.
That holds for every fall of the coins, but not once a sensor is wrong: under sensor noise its score may differ.
Each kind says, in its `contest`, which rules can stand in for the one that decides, or itself finds those `needed`.

A set cover proposes the rules. It is exact for rules that decide alone, unless very many would do. For a vote it is an
estimate, which is mended where it fails. Then rules are dropped until none can be. The same is done to the rules that
decide in the whole population, the smaller result wins, and it is checked with the real policy.
"""

from collections import Counter
from heapq import nlargest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour, Situation
from alcs.explain.cover import cheapest_cover
from alcs.knowledge.deciding import Contest, Memory, Move, Rule
from alcs.knowledge.kind import Knowledge
from alcs.world.world import World

_NOMINEES = 50  # for each situation, the most widely right: the programme grows with the square of their number


def minimal_rules(knowledge: Knowledge, world: World, keep_knowledge: bool = False) -> list[Rule]:
    """Rules that decide the same in every situation the policy can reach, and of which none can be dropped.

    With `keep_knowledge` they also anticipate every move that the population does.
    """
    behaviour = Behaviour(knowledge, world)
    known = _knowers(knowledge, world) if keep_knowledge else {}
    kept = knowledge.needed([each.perception for each in behaviour.decisions], list(known))
    if kept is None:
        # Where no rule decides, fewer rules decide no more, unless one rule can keep another out of a plan.
        contested = (each for each, decision in behaviour.decisions.items() if decision.rules or knowledge.PLANS)
        contests = [knowledge.contest(*each, world) for each in contested]
        contests += [Contest(numbers, numbers) for numbers in known.values()]
        deciding = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules[:1]}
        proposals = _proposed(contests, deciding), deciding
        kept = min((_pruned(_mended(each, contests), contests, deciding) for each in proposals), key=len)

    few = knowledge.keeping(kept)
    if _outcomes(Behaviour(few, world)) != _outcomes(behaviour) or (known and len(_knowers(few, world)) != len(known)):
        raise RuntimeError("The minimal rule set does not behave as the whole population does.")
    return list(few.rules)


def _outcomes(behaviour: Behaviour) -> dict[Situation, tuple[tuple[int, ...], Memory]]:
    return {situation: (decision.actions, decision.memory) for situation, decision in behaviour.decisions.items()}


def _knowers(knowledge: Knowledge, world: World) -> dict[Move, list[int]]:
    if not knowledge.ANTICIPATES:
        task = world.domain.terms.task
        raise InputError(f"Only the anticipatory systems learn a model of the {task}, so this run has none to keep.")
    return {move: [rule.number for rule in rules] for move, rules in knowledge.knowers(world).items() if rules}


def _proposed(contests: list[Contest], deciding: set[int]) -> set[int]:
    """The smallest cover and, of several, the one with most of the rules that decide in the whole population."""
    reach = Counter(number for contest in contests for number in contest.right)
    candidates = set(deciding)
    for contest in contests:
        right = [number for number in contest.rivals if number in contest.right]
        candidates.update(nlargest(_NOMINEES, right, key=reach.__getitem__))
    surcharge = 1 / (len(contests) + 1)
    costs = {number: 1 + surcharge * (number not in deciding) for number in sorted(candidates)}
    demands = dict.fromkeys(demand for contest in contests for demand in contest.demands(candidates))
    return cheapest_cover(costs, list(demands))


def _mended(kept: set[int], contests: list[Contest]) -> set[int]:
    """This ends, because a contest with all its rivals back falls as it did in the whole population."""
    kept, size = set(kept), -1
    while size != len(kept):
        size = len(kept)
        for contest in contests:
            while not contest.holds(kept):
                missing = [number for number in contest.rivals if number not in kept]
                kept.add(next((number for number in missing if contest.holds(kept | {number})), missing[0]))
    return kept


def _pruned(kept: set[int], contests: list[Contest], deciding: set[int]) -> set[int]:
    entered: dict[int, list[Contest]] = {number: [] for number in kept}
    for contest in contests:
        for number in kept.intersection(contest.rivals):
            entered[number].append(contest)
    kept, size = set(kept), -1
    while size != len(kept):  # dropping one rule can free another that was only there to outrank it
        size = len(kept)
        for number in sorted(kept, key=lambda number: (number in deciding, len(entered[number]), number)):
            kept.remove(number)
            if not all(contest.holds(kept) for contest in entered[number]):
                kept.add(number)
    return kept
