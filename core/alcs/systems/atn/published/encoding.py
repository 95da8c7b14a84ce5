"""The way back, from an automaton to a genome, for a snapshot that was filtered or edited."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.genetic_code import CODON_BITS, codons_of, genetic_code
from alcs.kinds.automaton.genome import build
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.parameters import MAX_CODONS


def codons_for(automaton: Automaton) -> list[int]:
    """The automaton's own genome if that still builds it; otherwise one written for as many edges as fit."""
    if has_own_genome(automaton):
        return codons_of(automaton.genome[: MAX_CODONS * CODON_BITS])
    names = [token.name for token in genetic_code(automaton.domain).by_codon]
    return [names.index(name) for name in islice(_program(automaton), MAX_CODONS)]


def has_own_genome(automaton: Automaton) -> bool:
    return build(automaton.domain, automaton.genome[: MAX_CODONS * CODON_BITS]).rules == automaton.rules


def room_for_edges(automaton: Automaton) -> int:
    """How many of its first edges a genome can spell."""

    def length(count: int) -> int:
        return len(list(islice(_program(replace(automaton, rules=automaton.rules[:count])), MAX_CODONS + 1)))

    return bisect_right(range(1, len(automaton.rules) + 1), MAX_CODONS, key=length)


def _is_expressible(edge: Edge) -> bool:
    return edge.source != END and edge.target != START and (edge.source, edge.target) != (START, END)


def _program(automaton: Automaton) -> Iterator[str]:
    """The stack holds each node once, and is rolled to bring up those that an edge joins."""
    code = genetic_code(automaton.domain)
    edges = list(filter(_is_expressible, automaton.rules))
    stack = deque(sorted({node for edge in edges for node in (edge.source, edge.target)} - {START, END}))
    yield from ["node"] * len(stack)

    def roll_to(node: int, *tokens: str) -> Iterator[str]:
        while stack[-1] != node:
            stack.rotate()
            yield from tokens

    for edge in edges:
        label = [token.name for token in code.conditions if not edge.condition & token.rejected]
        label += [token.name for token in code.actions if token.action == edge.action]
        yield from roll_to(edge.target if edge.source == START else edge.source, "popRoll")
        if edge.source == START:
            yield from (*label, "startConnect")
        elif edge.target in (END, edge.source):
            yield from (*label, "endConnect" if edge.target == END else "selfConnect")
        else:
            yield "dupNode"
            yield from roll_to(edge.target, "swap", "popRoll")
            yield from (*label, "connect", "delNode")
