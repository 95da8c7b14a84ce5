"""From codons to a graph: the stack language of table 1.

The stack is `items[bottom:top]`. An item is one word: a condition's bit, an action, or `_NODE` plus a node's number.
This is where a run spends most of its time, mostly on branches that the processor cannot predict.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.genetic_code import CODON_BITS, CONDITION_CODONS, GeneticCode, Operation, Token
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.compiled import kernel

_NODE = 1 << 30
_ACTION = 1 << CONDITION_CODONS  # the first action; the others are its multiples
_MIDDLE = MAX_CODONS + 1  # a token moves either end by one place at most, so a stack begun here cannot overrun
_INTERPRETER = np.dtype(
    [
        ("operation", np.uint8, 1 << CODON_BITS),
        ("label", np.uint32, 1 << CODON_BITS),
        ("items", np.uint32, 2 * _MIDDLE),
    ],
    align=True,
)
_EDGE = np.dtype(
    [("conditions", np.int32), ("source", np.uint16), ("target", np.uint16), ("action", np.uint8)], align=True
)
# Each edge takes a token: a connecting one or, at the close, the one that pushed its node.
GRAPH = np.dtype([("nodes", np.int64), ("count", np.int64), ("edges", _EDGE, MAX_CODONS)], align=True)


def new_interpreter(code: GeneticCode) -> NDArray[np.void]:
    """The genetic code, and room for the stack."""
    interpreter = np.zeros(1, _INTERPRETER)
    interpreter["operation"] = [token.operation for token in code.by_codon]
    interpreter["label"] = [_label(code, token) for token in code.by_codon]
    return interpreter


def _label(code: GeneticCode, token: Token) -> int:
    if token.action is not None:
        return (1 + token.action) * _ACTION
    return 1 << code.conditions.index(token) if token in code.conditions else 0


@kernel
def build(codons: Any, interpreter: Any, graph: Any) -> None:
    """Interpret the codons into `graph`. A token that cannot be carried out is discarded."""
    graph.nodes, graph.count = END + 1, 0
    bottom = top = _MIDDLE
    for codon in codons:
        operation = interpreter.operation[codon]
        if operation <= Operation.ACTION:
            _put(interpreter, top, interpreter.label[codon])
            top += 1
        elif operation == Operation.NODE:
            _put(interpreter, top, _NODE + graph.nodes)
            top += 1
            graph.nodes += 1
        elif operation <= Operation.END_CONNECT:
            top = _connect(operation, interpreter, bottom, top, graph)
        elif operation == Operation.SWAP:
            first, second = top - 1, max(top - 2, min(bottom, top - 1))
            item = _get(interpreter, first)
            _put(interpreter, first, _get(interpreter, second))
            _put(interpreter, second, item)
        elif operation <= Operation.DEL_NODE:
            top = _dup_or_delete(operation, interpreter, bottom, top)
        elif operation == Operation.POP_ROLL:
            _put(interpreter, bottom - 1, _get(interpreter, top - 1))
            bottom, top = bottom - 1, top - 1
        else:
            _put(interpreter, top, _get(interpreter, bottom))
            bottom, top = bottom + 1, top + 1
    _default_self_connect(interpreter, bottom, top, graph)


@kernel
def _dup_or_delete(operation: int, interpreter: Any, bottom: int, top: int) -> int:
    """Copy or delete the first node, or the first label. Returns the new top."""
    wanted = _NODE * ((operation == Operation.DUP_NODE) | (operation == Operation.DEL_NODE))
    first = top - 1
    while first >= bottom and _get(interpreter, first) & _NODE != wanted:
        first -= 1
    if first < bottom:
        return top
    if operation <= Operation.DUP_NODE:
        _put(interpreter, top, _get(interpreter, first))
        return top + 1
    while first < top - 1:
        _put(interpreter, first, _get(interpreter, first + 1))
        first += 1
    return top - 1


@kernel
def _connect(operation: int, interpreter: Any, bottom: int, top: int, graph: Any) -> int:
    """Make an edge that bears the labels above its nodes, and delete those labels. Returns the new top."""
    first, label = _down_to_node(interpreter, bottom, top, 0)
    second = first
    if operation == Operation.CONNECT:
        second, label = _down_to_node(interpreter, bottom, first, label)
    if second < bottom:
        return top
    source, target = _get(interpreter, first) - _NODE, _get(interpreter, second) - _NODE
    _put(interpreter, second + 1, _NODE + source)
    source = START if operation == Operation.START_CONNECT else source
    target = END if operation == Operation.END_CONNECT else target
    _add_edge(graph, source, target, label)
    return second + 1 + (second < first)


@kernel
def _default_self_connect(interpreter: Any, bottom: int, top: int, graph: Any) -> None:
    """A node that is on the stack twice gets its edge twice, which changes nothing."""
    first, label = _down_to_node(interpreter, bottom, top, 0)
    if label:
        for place in range(bottom, first + 1):
            node = _get(interpreter, place) - _NODE
            _add_edge(graph, node, node, label)
            graph.count -= node < 0


@kernel
def _down_to_node(interpreter: Any, bottom: int, top: int, label: int) -> tuple[int, int]:
    """The first node's place, or one under `bottom`, and the label with those passed added. The top action counts."""
    place = top - 1
    while place >= bottom and _get(interpreter, place) < _NODE:
        label |= _get(interpreter, place) & (-1 if label < _ACTION else _ACTION - 1)
        place -= 1
    return place, label


@kernel
def _add_edge(graph: Any, source: int, target: int, label: int) -> None:
    edge = graph.edges[np.uint32(graph.count)]
    edge.source, edge.target, edge.conditions = source, target, label & _ACTION - 1
    edge.action = AT_RANDOM if label < _ACTION else (label >> CONDITION_CODONS) - 1
    graph.count += 1


@kernel
def _get(interpreter: Any, place: int) -> int:
    return int(interpreter.items[np.uint32(place)])  # unsigned, to spare the test for a negative index


@kernel
def _put(interpreter: Any, place: int, item: int) -> None:
    interpreter.items[np.uint32(place)] = item
