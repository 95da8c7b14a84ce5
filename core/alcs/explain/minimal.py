"""The few rules that decide as the whole population does.

Two decisions are the same if they make the same moves and leave the same memory. A rule set that decides the same in
every situation that the policy can reach, slips included, reaches no other, so it behaves the same in every trial.
An anticipatory rule stands in for another only if it also expects rightly wherever that one does.

A set cover proposes the rules. It is exact for rules that decide alone, unless very many would do. For a vote it is an
estimate, which is mended where it fails. Then rules are dropped until none can be. The same is done to the rules that
decide in the whole population, the smaller result wins, and it is checked with the real policy.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import nlargest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour, Situation
from alcs.explain.cover import Demand, cheapest_cover
from alcs.explain.model import knowers
from alcs.explain.policy import Decision, FirstEdge, FittestRule, Policy, Vote, ballot
from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules, Fallback
from alcs.knowledge.payoff import PayoffRule
from alcs.knowledge.run import Knowledge, Rule
from alcs.maze.senses import DIRECTIONS, Direction, Pattern
from alcs.maze.world import World

_NOMINEES = 50  # for each situation, the most widely right: the programme grows with the square of their number


class _Contest:
    """The rules that compete in one situation, by number, the strongest first. The first one that is kept decides."""

    def __init__(self, rivals: Iterable[int], right: Iterable[int], right_by_default: bool = False) -> None:
        self.rivals = list(rivals)
        self.right = set(right)  # those that would decide as the whole population does
        self.right_by_default = right_by_default  # whether the policy also does so with no rule

    def holds(self, kept: set[int]) -> bool:
        return next((number in self.right for number in self.rivals if number in kept), self.right_by_default)

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        """A right rule must be kept, and one ahead of each wrong rule that is kept for another situation."""
        ahead: tuple[int, ...] = ()
        right = self.right & candidates
        for number in self.rivals:
            if number in right:
                ahead += (number,)
            elif number in candidates and len(ahead) < len(right) + self.right_by_default:
                yield Demand(ahead, given=number)
        if not self.right_by_default:
            yield Demand(ahead)


class _Election(_Contest):
    """A vote. That a right rule is kept is needed here, but not enough."""

    def __init__(self, voters: list[PayoffRule], right: Iterable[int], order: dict[int, int]) -> None:
        self._voters, self._order = {rule.number: rule for rule in voters}, order
        super().__init__(self._voters, right)

    def holds(self, kept: set[int]) -> bool:
        ballots: dict[tuple[Direction, str], list[PayoffRule]] = {}
        for number in sorted(self._voters.keys() & kept, key=self._order.__getitem__):
            rule = self._voters[number]
            ballots.setdefault((rule.action, rule.register_action), []).append(rule)
        winners = max(ballots.values(), key=lambda rules: ballot(rules).value, default=[])
        return any(rule.number in self.right for rule in winners)

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        yield Demand(tuple(sorted(self.right & candidates)))


def minimal_rules(knowledge: Knowledge, world: World, keep_knowledge: bool = False) -> list[Rule]:
    """Rules that decide the same in every situation the policy can reach, and of which none can be dropped.

    With `keep_knowledge` they also anticipate every move that the population does.
    """
    behaviour = Behaviour(knowledge, world)
    contests = list(_contests(behaviour.policy, behaviour.decisions, world))
    known = _knowers(knowledge, world) if keep_knowledge else []
    contests += [_Contest(numbers, numbers) for numbers in known]
    deciding = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules[:1]}
    proposals = _proposed(contests, deciding), deciding
    kept = min((_pruned(_mended(each, contests), contests, deciding) for each in proposals), key=len)

    rules: list[Rule] = [rule for rule in knowledge.rules if rule.number in kept]
    few = replace(knowledge, rules=tuple(rules))  # type: ignore[arg-type]
    if _outcomes(Behaviour(few, world)) != _outcomes(behaviour) or (known and len(_knowers(few, world)) != len(known)):
        raise RuntimeError("The minimal rule set does not behave as the whole population does.")
    return rules


def _outcomes(behaviour: Behaviour) -> dict[Situation, tuple[tuple[Direction, ...], int]]:
    return {situation: (decision.actions, decision.memory) for situation, decision in behaviour.decisions.items()}


def _knowers(knowledge: Knowledge, world: World) -> list[list[int]]:
    if not isinstance(knowledge, AnticipatoryRules):
        raise InputError("Only the anticipatory systems learn a model of the maze, so this run has none to keep.")
    return [[rule.number for rule in rules] for rules in knowers(knowledge, world).values() if rules]


def _contests(policy: Policy, decisions: dict[Situation, Decision], world: World) -> Iterator[_Contest]:
    order = {number: place for place, number in enumerate(rule.number for rule in policy.knowledge.rules)}
    for (perception, memory), decision in decisions.items():
        wanted = decision.actions, decision.memory
        if not decision.rules:
            continue  # where no rule decides, fewer rules decide no more
        match policy:
            case FittestRule():
                idle_may_decide = policy.knowledge.fallback is not Fallback.RANDOM
                rules = [rule for rule in policy.ranking(perception) if idle_may_decide or rule.anticipates_change]
                yield _Contest((rule.number for rule in rules), _stand_ins(rules, perception, world))
            case Vote():
                voters = policy.ranking(perception, memory)
                agreeing = (rule for rule in voters if rule.actions == decision.actions)
                yield _Election(voters, (rule.number for rule in agreeing if rule.write(memory) == wanted[1]), order)
            case FirstEdge():
                edges = policy.ranking(perception, memory)
                right = (edge.number for edge in edges if (edge.actions, edge.target) == wanted)
                yield _Contest((edge.number for edge in edges), right, right_by_default=wanted == ((), memory))


def _stand_ins(ranking: list[AnticipatoryRule], before: Pattern, world: World) -> Iterator[int]:
    """The rules that make the first one's moves, and foresee every outcome that it foresees."""
    real, cells = ranking[0], set(world.groups[before])
    for action in real.actions:
        moves = DIRECTIONS if world.slip else (action,)
        cells = {int(world.moves[cell, move]) for cell in cells if not world.food[cell] for move in moves}
    foreseen = [after for after in set(map(world.perception, cells)) if real.anticipates(before, after)]
    for rule in ranking:
        if rule.actions == real.actions and all(rule.anticipates(before, after) for after in foreseen):
            yield rule.number


def _proposed(contests: list[_Contest], deciding: set[int]) -> set[int]:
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


def _mended(kept: set[int], contests: list[_Contest]) -> set[int]:
    """This ends, because a contest with all its rivals back falls as it did in the whole population."""
    kept, size = set(kept), -1
    while size != len(kept):
        size = len(kept)
        for contest in contests:
            while not contest.holds(kept):
                missing = [number for number in contest.rivals if number not in kept]
                kept.add(next((number for number in missing if contest.holds(kept | {number})), missing[0]))
    return kept


def _pruned(kept: set[int], contests: list[_Contest], deciding: set[int]) -> set[int]:
    entered: dict[int, list[_Contest]] = {number: [] for number in kept}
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
