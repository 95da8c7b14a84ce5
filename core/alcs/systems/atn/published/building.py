"""From codons to a graph: the stack language of table 1.

A run spends most of its time here, on branches that the processor cannot predict. So that no token has to search the
stack, its labels and its nodes are kept apart, and each node has a *floor*: the top of the labels that lie under it.
An index is made unsigned to spare the test for counting from the end.
"""

from typing import Any

import numpy as np
from numpy import uint64 as at
from numpy.typing import NDArray

from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.genetic_code import (
    ACTION_CODONS,
    CODON_BITS,
    CONDITION_CODONS,
    GeneticCode,
    Operation,
    Token,
)
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.compiled import inlined, outlined
from alcs.systems.compiled.blocks import BLOCK, copy

ACTION = 1 << CONDITION_CODONS  # an edge's label is its action times this, plus its set of conditions
_CODONS = 1 << CODON_BITS
_FIRST_LABEL = _CODONS - ACTION_CODONS - CONDITION_CODONS  # the codons before it are instructions
_NEXT_EDGE = 0  # any instruction's codon would do
_MIDDLE = MAX_CODONS + 2  # a token moves either end by one place at most, so a stack begun here cannot overrun
_INTERPRETER = np.dtype(
    [
        ("operation", np.uint8, _CODONS),
        ("keeps", np.uint32, _CODONS),  # of the label so far: an action replaces one under it
        ("adds", np.uint32, _CODONS),
        ("instructions", np.int64, MAX_CODONS + 1),  # their places in the genome
        ("labels", np.uint8, 2 * _MIDDLE + BLOCK),  # codons, from `bottom` to `top`
        ("nodes", np.uint16, 2 * _MIDDLE),  # from `lowest` to `first`, inclusive
        ("floors", np.int64, 2 * _MIDDLE),
        ("borne", np.uint8, _MIDDLE + BLOCK),  # for each edge, `_NEXT_EDGE` and the labels that it took from the stack
    ],
    align=True,
)
_EDGE = np.dtype([("label", np.uint32), ("source", np.uint16), ("target", np.uint16)], align=True)
# Each edge takes a token: a connecting one or, at the close, the one that pushed its node.
GRAPH = np.dtype([("nodes", np.int64), ("count", np.int64), ("edges", _EDGE, MAX_CODONS)], align=True)


def new_interpreter(code: GeneticCode) -> NDArray[np.void]:
    """The genetic code, and room for the stack."""
    interpreter = np.zeros(1, _INTERPRETER)
    interpreter["operation"] = [token.operation for token in code.by_codon]
    interpreter["keeps"], interpreter["adds"] = zip(*(_effect(code, token) for token in code.by_codon), strict=True)
    return interpreter


def _effect(code: GeneticCode, token: Token) -> tuple[int, int]:
    """What it keeps of an edge's label, and what it adds."""
    if token.action is not None:
        return ACTION - 1, token.action * ACTION
    if token in code.conditions:
        return 0xFFFFFFFF, 1 << code.conditions.index(token)
    return 0, AT_RANDOM * ACTION


@outlined
def build(genome: Any, interpreter: Any, graph: Any) -> None:
    """Interpret the codons into `graph`. A token that cannot be carried out is discarded."""
    codons, labels, nodes, floors = genome.codons, interpreter.labels, interpreter.nodes, interpreter.floors
    bottom = top = lowest = _MIDDLE
    first, made, edges, borne, read = lowest - 1, END + 1, 0, 0, 0
    count = _find_instructions(genome, interpreter)
    following = interpreter.operation[codons[at(interpreter.instructions[0])]]
    for index in range(count):
        # Looked up a turn ahead, so that the processor need not wait for it after a wrong guess.
        operation, following = following, interpreter.operation[codons[at(interpreter.instructions[at(index + 1)])]]
        place = interpreter.instructions[at(index)]
        top, read = _append(codons, read, place, labels, top), place + 1
        has_node, has_label = first >= lowest, top > bottom
        if operation == Operation.NODE:
            first += 1
            nodes[at(first)], floors[at(first)] = made, top
            made += 1
        elif operation <= Operation.END_CONNECT:
            second = first - (operation == Operation.CONNECT)
            if second >= lowest:
                edge, floor = graph.edges[at(edges)], floors[at(second)]
                edge.source = START if operation == Operation.START_CONNECT else nodes[at(first)]
                edge.target = END if operation == Operation.END_CONNECT else nodes[at(second)]
                interpreter.borne[at(borne)] = _NEXT_EDGE
                borne = _append(labels, floor, top, interpreter.borne, borne + 1)
                floors[at(first)] = top = floor
                edges += 1
        elif operation == Operation.SWAP:
            above = top - (floors[at(first)] if has_node else bottom)
            if above > 1:
                labels[at(top - 1)], labels[at(top - 2)] = labels[at(top - 2)], labels[at(top - 1)]
            elif above:
                floors[at(first)] = top
            elif first > lowest and floors[at(first - 1)] == top:
                nodes[at(first)], nodes[at(first - 1)] = nodes[at(first - 1)], nodes[at(first)]
            else:
                floors[at(first)] = top - has_label
        elif operation == Operation.DUP:
            labels[at(top)] = labels[at(top - 1)]
            top += has_label
        elif operation == Operation.DUP_NODE:
            nodes[at(first + 1)], floors[at(first + 1)] = nodes[at(first)], top
            first += has_node
        elif operation == Operation.DEL:
            top, sinking = top - has_label, first
            while sinking >= lowest and floors[at(sinking)] > top:
                floors[at(sinking)] = top
                sinking -= 1
        elif operation == Operation.DEL_NODE:
            first -= has_node
        elif operation == Operation.POP_ROLL:  # it writes both a label and a node, and moves the ends for only one
            labels[at(bottom - 1)] = labels[at(top - 1)]
            nodes[at(lowest - 1)], floors[at(lowest - 1)] = nodes[at(first)], bottom
            is_node = has_node & (floors[at(first)] == top)
            is_label = has_label & (not is_node)
            bottom, top, lowest, first = bottom - is_label, top - is_label, lowest - is_node, first - is_node
        else:
            is_node = has_node & (floors[at(lowest)] == bottom)
            is_label = has_label & (not is_node)
            labels[at(top)] = labels[at(bottom)]
            nodes[at(first + 1)], floors[at(first + 1)] = nodes[at(lowest)], top
            bottom, top, lowest, first = bottom + is_label, top + is_label, lowest + is_node, first + is_node
    top = _append(codons, read, genome.length, labels, top)
    closes = first >= lowest and floors[at(first)] < top
    if closes:
        interpreter.borne[at(borne)] = _NEXT_EDGE
        borne = _append(labels, floors[at(first)], top, interpreter.borne, borne + 1)
    label = _label_edges(interpreter, borne, graph)
    if closes:  # defaultSelfConnect; a node that is on the stack twice gets its edge twice, which changes nothing
        for index in range(lowest, first + 1):
            edge = graph.edges[at(edges)]
            edge.label, edge.source, edge.target = label, nodes[at(index)], nodes[at(index)]
            edges += 1
    graph.nodes, graph.count = made, edges


@inlined
def _find_instructions(genome: Any, interpreter: Any) -> int:
    """Note their places, and return their number. The labels between two of them can then be pushed all at once."""
    count = 0
    for place in range(genome.length):
        interpreter.instructions[at(count)] = place
        count += genome.codons[at(place)] < _FIRST_LABEL
    return count


@inlined
def _append(source: Any, begin: int, end: int, target: Any, top: int) -> int:
    """Put `source[begin:end]` at `top`, and return the new top. What lies beyond that is spoilt."""
    copy(source, begin, target, top, BLOCK)
    if end - begin > BLOCK:
        copy(source, begin, target, top, end - begin)
    return top + end - begin


@inlined
def _label_edges(interpreter: Any, borne: int, graph: Any) -> int:
    """Give each edge all the conditions that it took, and the top action. Returns the last label."""
    edge, label = -1, 0
    for place in range(borne):
        codon = interpreter.borne[at(place)]
        edge += codon < _FIRST_LABEL
        label = label & interpreter.keeps[codon] | interpreter.adds[codon]
        graph.edges[at(edge)].label = label
    return label
