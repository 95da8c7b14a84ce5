"""What becomes of an automaton that has to be written as a genome."""

from dataclasses import replace

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.atn.published.encoding import has_own_genome, room_for_edges
from alcs.systems.fitting import Change, Fitted, fit_search
from alcs.systems.losses import told
from alcs.world.world import World

_ONE_VALUE = "a genome asks for one value of an attribute, or for nothing"
_REASONS = {
    "condition": "a genome asks for one kind of tile at a place, or for nothing",
    "source": "",  # a genome numbers the nodes in its own way
    "target": "",
}


def fit(knowledge: Automaton, change: Change, world: World) -> Fitted:
    search = fit_search(knowledge, change, world)
    if has_own_genome(knowledge):
        return search
    impossible = [edge for edge in knowledge.rules if edge.source == END or (edge.source, edge.target) == (START, END)]
    edges = [edge for edge in knowledge.rules if edge not in impossible]
    unused: list[Edge] = []
    if room_for_edges(whole := _unrolled(knowledge, edges)) < len(whole.rules):
        used = {rule for decision in Behaviour(knowledge, world).decisions.values() for rule in decision.rules}
        unused, edges = [edge for edge in edges if edge not in used], [edge for edge in edges if edge in used]
        whole = _unrolled(knowledge, edges)
    returning, room = [edge for edge in edges if edge.target == START], room_for_edges(whole)
    lack = f"a genome has room for only {MAX_CODONS:,} codons"
    unless = " unless a sensor is wrong" * bool(world.sensor_noise)
    fates = (
        ("leaves out {}", impossible, "a genome builds no edge from Start to End, and none from End"),
        ("leads {} to a copy of Start, which acts the same", returning, "a genome builds no edge back to Start"),
        (f"leaves out {{}}, which the agent never uses here{unless}", unused, lack),
        ("leaves out {}", whole.rules[room:], lack),
    )
    losses = (loss for fate, rules, reason in fates for loss in told(fate, knowledge, rules, reason))
    reasons = _REASONS if world.domain.is_spatial else _REASONS | {"condition": _ONE_VALUE}
    return Fitted(replace(whole, rules=whole.rules[:room]), search.cause, (*search.notes, *losses), reasons)


def _unrolled(automaton: Automaton, edges: list[Edge]) -> Automaton:
    """With a copy of Start for the edges that lead back to it."""
    if any(edge.target == START for edge in edges):
        copy = 1 + max(END, *(node for edge in edges for node in (edge.source, edge.target)))
        edges = [replace(edge, target=copy) if edge.target == START else edge for edge in edges]
        copies = [replace(edge, source=copy) for edge in edges if edge.source == START]
        edges = sorted([*edges, *copies], key=lambda edge: edge.source not in (START, copy))  # these must fit first
    return replace(automaton, rules=tuple(edges))
