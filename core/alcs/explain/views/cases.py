"""Any frozen policy as a list of cases, the stuff of a state machine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from alcs.explain.behaviour import Behaviour, Mind
from alcs.explain.policy import Decision, Policy, Vote
from alcs.knowledge.automaton import Automaton
from alcs.knowledge.run import Rule
from alcs.maze.senses import ANYTHING, NOTHING, Direction, Pattern


class Case(NamedTuple):
    """In this state, on seeing this, make this move and go to that state."""

    source: Mind
    target: Mind
    condition: Pattern
    move: tuple[Direction, ...]  # one, or none for a random move
    rules: tuple[Rule, ...]
    cells: tuple[int, ...] = ()  # where it is used
    uses: float = 0.0  # in a trial, on average
    priority: int = 0  # among the cases of its state; 0 where they exclude each other


def cases_of(behaviour: Behaviour, *, unused: bool = False) -> list[Case]:
    """A case for each rule or edge that decides. A vote is no single rule's, so it gets one for each perception.

    With `unused`, an automaton's other edges are there too.
    """
    cases, knowledge = list(_used(behaviour)), behaviour.policy.knowledge
    if unused and isinstance(knowledge, Automaton):
        taken = {rule for case in cases for rule in case.rules}
        idle = (edge for edge in knowledge.rules if edge not in taken)
        cases += [Case(Mind(edge.source), Mind(edge.target), edge.condition, edge.actions, (edge,)) for edge in idle]
    return cases if isinstance(behaviour.policy, Vote) else _prioritised(behaviour.policy, cases)


def blind_cases(cases: list[Case]) -> list[Case]:
    """The steps that finish the sequences which these cases begin."""
    rules: dict[tuple[Direction, ...], tuple[Rule, ...]] = {}
    for case in cases:
        for rest in (case.target.pending[done:] for done in range(len(case.target.pending))):
            rules[rest] = rules.get(rest, ()) + case.rules
    return [Case(Mind(0, rest), Mind(0, rest[1:]), ANYTHING, rest[:1], each) for rest, each in rules.items()]


def _used(behaviour: Behaviour) -> Iterator[Case]:
    world, policy = behaviour.world, behaviour.policy
    situations: dict[tuple[int, int], list[int]] = {}
    for state, situation in enumerate(zip(behaviour.mind.tolist(), world.sees[behaviour.cell].tolist(), strict=True)):
        situations.setdefault(situation, []).append(state)
    found: dict[tuple[int, Pattern, Decision], list[int]] = {}
    for (mind, sees), states in situations.items():
        memory, pending = behaviour.minds[mind]
        if not pending and not policy.has_stopped(memory):
            decision = policy.decide(world.perceptions[sees], memory)
            condition = decision.rules[0].condition if decision.rules else ANYTHING
            key = memory, world.perceptions[sees] if isinstance(policy, Vote) else condition, decision
            found.setdefault(key, []).extend(states)
    visits = behaviour.visits()
    for (memory, condition, (actions, after, rules)), states in found.items():
        cells, uses = tuple(sorted(behaviour.cell[states].tolist())), float(visits[states].sum())
        yield Case(Mind(memory), Mind(after, actions[1:]), condition, actions[:1], rules, cells, uses)


def _prioritised(policy: Policy, cases: list[Case]) -> list[Case]:
    """Numbered so that the first case that fits is the agent's decision."""
    # Every condition accepts the empty pattern, so this ranks all the rules of a state.
    ranks: dict[int, int] = {}
    for memory in {case.source.memory for case in cases}:
        ranking: Sequence[Rule] = policy.ranking(NOTHING, memory)
        ranks |= {rule.number: rank for rank, rule in enumerate(ranking)}
    last = len(policy.knowledge.rules)
    counts: Counter[Mind] = Counter()
    numbered = []
    for case in sorted(cases, key=lambda case: ranks[case.rules[0].number] if case.rules else last):
        counts[case.source] += 1
        numbered.append(case._replace(priority=counts[case.source]))
    return numbered
