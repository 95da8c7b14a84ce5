"""An automaton in other words: pruned, and as the two kinds of classifiers of Landau and Sigaud's section 3.4.

In both translations the first candidate whose condition holds fires. If none does, the agent moves at random and
keeps its candidates.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour, Situation
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.world.domain import Pattern, matches


class StateClassifier(NamedTuple):
    """As in XCSM. The register starts as zeros, and the candidates are the classifiers that ask for its bits."""

    number: int  # its edge's
    condition: Pattern
    register_condition: str  # a 0 or a 1 for each bit
    actions: tuple[int, ...]  # none for a move drawn at random
    register_action: str  # for each bit: write 0, write 1, or # to leave it
    stops: bool  # it is the last move that the agent chooses


class Link(NamedTuple):
    """A classifier with no state."""

    number: int  # its edge's
    condition: Pattern
    actions: tuple[int, ...]
    stops: bool


class Chain(NamedTuple):
    """Classifiers that always fire one after the other: each is the only candidate after the one before."""

    number: int  # from 1
    links: tuple[Link, ...]
    opens: bool  # its first link is a candidate when a trial begins
    then: tuple[int, ...]  # the chains whose first links are the candidates after its last; several make a branch


def pruned(run: Run) -> Run:
    """The run without the edges and nodes that it never uses in its task. Edges keep their numbers; nodes close up."""
    automaton = _automaton(run)
    before = Behaviour(automaton, run.world)
    edges = _in_use(automaton, before)
    nodes = {old: new for new, old in enumerate(sorted({START, END, *(edge.target for edge in edges)}))}
    if (len(edges), len(nodes)) == (len(automaton.rules), automaton.nodes):
        return run
    renamed = tuple(replace(edge, source=nodes[edge.source], target=nodes[edge.target]) for edge in edges)
    names = tuple((new, name) for old, new in nodes.items() if (name := automaton.given_name(old)))
    smaller = replace(automaton, rules=renamed, nodes=len(nodes), names=names, off=())
    after = Behaviour(smaller, run.world)
    if not all(
        np.array_equal(getattr(before, a), getattr(after, a)) for a in ("world_state", "successor", "probability")
    ):
        raise RuntimeError("Pruning changed the automaton's behaviour.")
    described = run.keeping(edges, f"{len(edges):,} of {len(automaton.rules):,} edges: those that are used")
    return replace(described, knowledge=smaller)


def _in_use(automaton: Automaton, behaviour: Behaviour) -> list[Edge]:
    """A misreading can call on any edge, unless it asks what never occurs or an earlier one covers it."""
    world, domain = behaviour.world, automaton.domain
    if not world.sensor_noise:
        used = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules}
        return [edge for edge in automaton.rules if edge.number in used]
    nodes, taken = [START], set()
    for node in nodes:  # it grows as it is read
        earlier: list[Pattern] = []
        for edge in (each for each in automaton.rules if each.source == node):
            accepted = edge.condition & world.occurring
            if domain.places(accepted) == domain.anything and not any(matches(each, accepted) for each in earlier):
                earlier.append(accepted)
                taken.add(edge.number)
                nodes += [edge.target] * (edge.target not in nodes)
    return [edge for edge in automaton.rules if edge.number in taken]


def as_classifiers(run: Run) -> tuple[StateClassifier, ...]:
    """The edges in use, with each node as a value of the register. They are grouped by node, in priority order."""
    edges = sorted(_automaton(pruned(run)).rules, key=lambda edge: edge.source)
    nodes = sorted({START, *(edge.target for edge in edges)} - {END})
    width = (len(nodes) - 1).bit_length()
    registers = {node: "".join(str(value >> bit & 1) for bit in range(width)) for value, node in enumerate(nodes)}

    def classifier(edge: Edge) -> StateClassifier:
        old = registers[edge.source]
        new = registers.get(edge.target, old)
        written = "".join("#" if was == now else now for was, now in zip(old, new, strict=True))
        return StateClassifier(edge.number, edge.condition, old, edge.actions, written, edge.target == END)

    return tuple(map(classifier, edges))


def as_chains(run: Run) -> tuple[Chain, ...]:
    """The edges in use, each linked to those that can follow it in the run's task. The order is the priority."""
    edges = _automaton(run).rules
    openers, followers = _successions(run)
    arrivals = Counter(rank for ranks in (openers, *followers.values()) for rank in ranks)
    inner = {ranks[0] for ranks in followers.values() if len(ranks) == 1 and arrivals[ranks[0]] == 1}
    heads = {rank: number for number, rank in enumerate(sorted(followers.keys() - inner), 1)}
    chains = []
    for head, number in heads.items():
        ranks = [head]
        while inner.intersection(followers[ranks[-1]]):
            ranks += followers[ranks[-1]]
        links = tuple(Link(e.number, e.condition, e.actions, e.target == END) for e in map(edges.__getitem__, ranks))
        chains.append(Chain(number, links, head in openers, tuple(heads[rank] for rank in followers[ranks[-1]])))
    return tuple(chains)


def _successions(run: Run) -> tuple[list[int], dict[int, list[int]]]:
    """The edges that can be taken first and, for each edge in use, those that can be taken next; all by rank."""
    behaviour, world = Behaviour(run.knowledge, run.world), run.world
    ranks = {edge.number: rank for rank, edge in enumerate(_automaton(run).rules)}
    if world.has_noisy_perceptions:  # the state no longer says which edge is taken, so any of the node's may be
        edges, nodes = _in_use(_automaton(run), behaviour), range(_automaton(run).nodes)
        leaving = {node: [ranks[each.number] for each in edges if each.source == node] for node in nodes}
        return leaving[START], {ranks[each.number]: leaving[each.target] for each in edges}

    def edge_taken(internal: int, state: int) -> int:
        decision = behaviour.decisions.get(
            Situation(world.perception(state), behaviour.internal_states[internal].memory)
        )
        return ranks[decision.rules[0].number] if decision and decision.rules else -1

    taken = np.array(list(map(edge_taken, behaviour.internal.tolist(), behaviour.world_state.tolist())))

    def after(states: list[int]) -> set[int]:
        return {state for state in behaviour.successor[states].ravel().tolist() if state >= 0}

    def first_taken(states: set[int]) -> list[int]:
        frontier = states
        while frontier := after([state for state in frontier if taken[state] < 0]) - states:
            states |= frontier
        return sorted(set(taken[list(states)].tolist()) - {-1})

    openers = first_taken(set(range(len(world.starts))))
    in_use = set(taken.tolist()) - {-1}
    return openers, {rank: first_taken(after(np.flatnonzero(taken == rank).tolist())) for rank in in_use}


def can_translate(run: Run) -> bool:
    return isinstance(run.knowledge, Automaton)


def _automaton(run: Run) -> Automaton:
    if not isinstance(run.knowledge, Automaton):
        raise InputError("Only an automaton can be pruned or translated, and this agent has rules.")
    return run.knowledge
