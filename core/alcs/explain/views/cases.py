"""Any frozen policy as a list of cases, the stuff of a state machine."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.deciding import Decision, InternalState, Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.world.domain import NOTHING, Pattern


class Case(NamedTuple):
    """In this state, on seeing this, make this move and go to that state."""

    source: InternalState
    target: InternalState
    condition: Pattern
    move: tuple[int, ...]  # one, or none for a random move
    rules: tuple[Rule, ...]
    cells: tuple[int, ...] = ()  # where it is used
    uses: float = 0.0  # in a trial, on average
    priority: int = 0  # among the cases of its state; 0 where they exclude each other, or no rule decides


def cases_of(behaviour: Behaviour, *, unused: bool = False) -> list[Case]:
    """A case for each rule or edge that decides. A vote or a plan is no one rule's, so it gets one for each perception.

    With `unused`, the other rules that join two states are there too.
    """
    cases, knowledge = list(_used(behaviour)), behaviour.knowledge
    taken = {rule.number for case in cases for rule in case.rules}
    for rule in knowledge.rules if unused else ():
        if rule.number not in taken and (ends := knowledge.ends_of(rule)):
            cases.append(Case(InternalState(ends[0]), InternalState(ends[1]), rule.condition, rule.actions, (rule,)))
    return _prioritised(knowledge, cases) if knowledge.ranks_rules else cases


def blind_cases(knowledge: Knowledge, cases: list[Case]) -> list[Case]:
    """The steps that finish the sequences which these cases begin."""
    rules: dict[InternalState, tuple[Rule, ...]] = {}
    for case in cases:
        state = case.target
        while state.pending:
            rules[state] = rules.get(state, ()) + case.rules
            state = knowledge.act(state, NOTHING).if_changed
    return [
        Case(state, knowledge.act(state, NOTHING).if_changed, knowledge.domain.anything, state.pending[:1], each)
        for state, each in rules.items()
    ]


def _used(behaviour: Behaviour) -> Iterator[Case]:
    world, knowledge = behaviour.world, behaviour.knowledge
    situations: dict[tuple[Memory, Pattern], list[int]] = {}
    for state, cell, memory in behaviour.deciding():
        situations.setdefault((memory, world.perception(cell)), []).append(state)
    found: dict[tuple[Memory, Pattern, Decision, InternalState], list[int]] = {}
    tosses = len(world.domain.tosses)
    for (memory, perception), states in situations.items():
        turns = {each: knowledge.act(InternalState(memory), each) for each in world.tossed(perception)}
        if not knowledge.ranks_rules and len({(turn.action, turn.if_changed) for turn in turns.values()}) == 1:
            turns, states = {perception | world.domain.coins: turns[perception]}, states * tosses  # whatever the coins
        for seen, (decision, _, target, _) in turns.items():
            assert decision
            condition = knowledge.case_of(seen, memory) if knowledge.ranks_rules else seen
            found.setdefault((memory, condition, decision, target), []).extend(states)
    visits = behaviour.visits() / tosses
    for (memory, condition, (actions, _, rules), target), states in found.items():
        cells, uses = tuple(sorted(set(behaviour.world_state[states].tolist()))), float(visits[states].sum())
        yield Case(InternalState(memory), target, condition, actions[:1], rules, cells, uses)


def _prioritised(knowledge: Knowledge, cases: list[Case]) -> list[Case]:
    """Numbered so that the first case that fits is the agent's decision."""
    # Every condition accepts the empty pattern, so this ranks all the rules of a state.
    ranks: dict[int, int] = {}
    for memory in {case.source.memory for case in cases}:
        ranking: Sequence[Rule] = knowledge.ranking(NOTHING, memory)
        ranks |= {rule.number: rank for rank, rule in enumerate(ranking)}
    ruled = sorted((case for case in cases if case.rules), key=lambda case: ranks[case.rules[0].number])
    by_state: dict[InternalState, list[Case]] = {}
    for case in ruled:
        by_state.setdefault(case.source, []).append(case)
    # Edges that are in order keep their own numbers, so that a reader meets only one.
    is_numbered = all(knowledge.ends_of(case.rules[0]) for case in ruled) and all(
        first.rules[0].number < second.rules[0].number for each in by_state.values() for first, second in pairwise(each)
    )
    numbered = (
        case._replace(priority=case.rules[0].number if is_numbered else place)
        for each in by_state.values()
        for place, case in enumerate(each, 1)
    )
    return [*numbered, *(case for case in cases if not case.rules)]
