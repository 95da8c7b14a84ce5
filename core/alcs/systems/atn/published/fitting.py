"""What becomes of an automaton that has to be written as a genome."""

from dataclasses import replace

from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.atn.published.encoding import has_own_genome, room_for_edges
from alcs.systems.fitting import Change, Fitted, fit_search
from alcs.systems.losses import told
from alcs.world.world import World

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
    if returning := [edge for edge in edges if edge.target == START]:
        copy = 1 + max(END, *(node for edge in edges for node in (edge.source, edge.target)))
        edges = [replace(edge, target=copy) if edge.target == START else edge for edge in edges]
        copies = [replace(edge, source=copy) for edge in edges if edge.source == START]
        edges = sorted([*edges, *copies], key=lambda edge: edge.source not in (START, copy))  # these must fit first
    room = room_for_edges(replace(knowledge, rules=tuple(edges)))
    fates = (
        ("leaves out {}", impossible, "a genome builds no edge from Start to End, and none from End"),
        ("leads {} to a copy of Start, which acts the same", returning, "a genome builds no edge back to Start"),
        ("leaves out {}", edges[room:], f"a genome has room for only {MAX_CODONS:,} codons"),
    )
    losses = (loss for fate, rules, reason in fates for loss in told(fate, knowledge, rules, reason))
    return Fitted(replace(knowledge, rules=tuple(edges[:room])), search.cause, (*search.notes, *losses), _REASONS)
