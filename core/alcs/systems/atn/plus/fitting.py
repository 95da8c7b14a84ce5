"""What becomes of an automaton in ATNoSFERES+, which holds one move and one next node for all that it can meet."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.stages import Value
from alcs.systems.atn.aims import is_plain
from alcs.systems.atn.conditions import false_conditions
from alcs.systems.atn.parameters import LEAST_NODES, MAX_NODES
from alcs.systems.fitting import Change, Fitted, fit_search
from alcs.systems.losses import told
from alcs.world.world import World

_NAME = "ATNoSFERES+"


def fit(knowledge: Automaton, change: Change, world: World) -> Fitted:
    """The table is no list of edges, so what the learner hands back cannot be set beside them. This says it all."""
    behaviour, room = Behaviour(knowledge, world), int(change.new["max_nodes"])
    used = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules}
    visited = {behaviour.internal_states[each].memory for each in np.unique(behaviour.internal)}
    if world.sensor_noise:  # a misreading can call on any edge
        used, visited = {edge.number for edge in knowledge.rules}, {START, *(edge.target for edge in knowledge.rules)}
    nodes = [START, *sorted(_sources(knowledge), key=lambda node: (node not in visited, node))]
    kept, cut = set(nodes[:room]), set(nodes[room:])

    unused = [edge for edge in knowledge.rules if edge.number not in used and change.is_foreign]
    edges = [edge for edge in knowledge.rules if edge.number in used]
    crowded, edges = [edge for edge in edges if edge.source in cut], [edge for edge in edges if edge.source in kept]
    at_random, edges = [edge for edge in edges if not edge.actions], [edge for edge in edges if edge.actions]
    astray = [edge for edge in edges if edge.target not in kept]
    stopping, cut_off = [each for each in astray if each.target == END], [each for each in astray if each.target in cut]
    stranded = [each for each in astray if each.target in visited - cut - {END}]
    looks, seen = false_conditions(world), np.unique(world.sees[world.reachable])
    tabled = edges if is_plain(world) else []  # the search among edges keeps a condition as it is
    widened = [edge for edge in tabled if (np.isin(looks, looks[fits := accepted(edge, world)]) != fits)[seen].any()]

    lack = f"max_nodes has room for {room:,} of the {len(nodes):,} nodes"
    fates = (
        (
            "leaves out {}",
            unused,
            f"{_NAME} keeps only the edges that decide somewhere in this {world.domain.terms.task}",
        ),
        ("leaves out {}", crowded, lack),
        ("leaves out {}", at_random, f"{_NAME} never moves at random"),
        ("leads {} to Start instead", cut_off, lack),
        ("leads {} to Start instead of End", stopping, f"{_NAME} never stops an agent"),
        ("leads {} to Start instead", stranded, f"{_NAME} has no node without edges"),
        ("widens the condition of {}", widened, f"{_NAME} does not tell two kinds of wall or of food apart"),
    )
    losses = (loss for fate, rules, reason in fates for loss in told(fate, knowledge, rules, reason))
    gone = set(unused)
    fitting = replace(
        knowledge, rules=tuple(each for each in knowledge.rules if each.source in kept and each not in gone)
    )
    search = fit_search(fitting, change, world)
    return search._replace(notes=(*search.notes, *losses), keeps_rules=False)


def accepted(edge: Edge, world: World) -> NDArray[np.bool_]:
    """By perception."""
    return np.asarray(world.perception_bits & ~edge.condition == 0)


def room_for(knowledge: Automaton) -> dict[str, Value]:
    return {"max_nodes": MAX_NODES} if 1 + len(_sources(knowledge)) > LEAST_NODES else {}


def _sources(knowledge: Automaton) -> set[int]:
    return {edge.source for edge in knowledge.rules} - {START, END}
