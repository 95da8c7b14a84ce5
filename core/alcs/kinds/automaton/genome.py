"""How a genome builds its automaton, token by token (Landau and Sigaud, section 2.1 and table 1)."""

from typing import NamedTuple

from alcs.kinds.automaton.edge import END, START, Edge, node_name
from alcs.kinds.automaton.genetic_code import INSTRUCTIONS, Operation, Token, codons_of, genetic_code, genome_of
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.kind import Knowledge
from alcs.world.domain import Domain

Item = Token | int  # on the stack: a label (a condition or an action), or a node's number


class BuildStep(NamedTuple):
    codon: str  # its six bits; empty in the closing step
    token: Token
    outcome: str  # what the token did, as a sentence
    stack: tuple[Item, ...]  # afterwards, the top last
    automaton: Automaton  # afterwards


def item_name(item: Item) -> str:
    return item.name if isinstance(item, Token) else f"node {node_name(item)}"


def stored_genome(knowledge: Knowledge) -> str:
    """Empty unless it is an automaton that a genome built."""
    return knowledge.genome if isinstance(knowledge, Automaton) else ""


def trace(domain: Domain, genome: str) -> tuple[BuildStep, ...]:
    """A step for each codon, then a closing `defaultSelfConnect` that uses up the labels left on top of the stack."""
    tokens = genetic_code(domain).by_codon
    program = [(genome_of([codon]), tokens[codon]) for codon in codons_of(genome)]
    interpreter = Interpreter(domain)
    steps = []
    for codon, token in (*program, ("", INSTRUCTIONS["defaultSelfConnect"])):
        outcome = interpreter.run(token)
        automaton = Automaton(domain, interpreter.edges, interpreter.nodes, genome)
        steps.append(BuildStep(codon, token, outcome, tuple(interpreter.stack), automaton))
    return tuple(steps)


def build(domain: Domain, genome: str) -> Automaton:
    return trace(domain, genome)[-1].automaton


class _Discarded(Exception):
    """The stack lacks what the token needs."""


class Interpreter:
    """The stack, and the automaton so far. "First" means nearest the top, as in the paper."""

    def __init__(self, domain: Domain) -> None:
        self._anything = domain.anything
        self.stack: list[Item] = []
        self.nodes = END + 1
        self.edges: tuple[Edge, ...] = ()

    def run(self, token: Token) -> str:
        """Carry out one token, and say what it did."""
        try:
            return self._run(token)
        except _Discarded as lack:
            return f"Discarded: it needs {lack} on the stack."

    def _run(self, token: Token) -> str:
        stack = self.stack
        match token.operation:
            case Operation.CONDITION | Operation.ACTION:
                stack.append(token)
                return f"Pushed the {token.operation.name.lower()} {token.name}"
            case Operation.NODE:
                stack.append(self.nodes)
                self.nodes += 1
                return f"Created and pushed {item_name(stack[-1])}."
            case Operation.CONNECT:
                (_, source), (place, target) = self._first_nodes(2)
                return self._connect(place, [(source, target)])
            case Operation.SELF_CONNECT | Operation.START_CONNECT | Operation.END_CONNECT:
                [(place, node)] = self._first_nodes(1)
                source = START if token.operation is Operation.START_CONNECT else node
                target = END if token.operation is Operation.END_CONNECT else node
                return self._connect(place, [(source, target)])
            case Operation.DEFAULT_SELF_CONNECT:
                [(place, _)] = self._first_nodes(1)
                if place == len(stack) - 1:
                    raise _Discarded("a label above the first node")
                nodes = sorted({item for item in stack if isinstance(item, int)})
                return self._connect(place, [(node, node) for node in nodes])
            case Operation.DUP | Operation.DUP_NODE:
                stack.append(stack[self._first(Token if token.operation is Operation.DUP else int)])
                return f"Pushed a copy of {item_name(stack[-1])}."
            case Operation.DEL | Operation.DEL_NODE:
                deleted = stack.pop(self._first(Token if token.operation is Operation.DEL else int))
                return f"Took {item_name(deleted)} off the stack."
            case Operation.NOP:
                return "Did nothing."
            case _ if len(stack) < 2:
                raise _Discarded("two tokens")
            case Operation.SWAP:
                stack[-2:] = stack[-1], stack[-2]
                return f"Swapped {item_name(stack[-2])} and {item_name(stack[-1])}."
            case Operation.POP_ROLL:
                stack.insert(0, stack.pop())
                return f"Moved {item_name(stack[0])} from the top to the bottom."
            case Operation.PUSH_ROLL:
                stack.append(stack.pop(0))
                return f"Moved {item_name(stack[-1])} from the bottom to the top."

    def _first(self, kind: type[Item]) -> int:
        for place in reversed(range(len(self.stack))):
            if isinstance(self.stack[place], kind):
                return place
        raise _Discarded("a node" if kind is int else "a condition or an action")

    def _first_nodes(self, count: int) -> list[tuple[int, int]]:
        """Their places and numbers."""
        nodes = [(place, item) for place, item in enumerate(self.stack) if isinstance(item, int)]
        if len(nodes) < count:
            raise _Discarded("a node" if count == 1 else "two nodes")
        return nodes[::-1][:count]

    def _connect(self, place: int, ends: list[tuple[int, int]]) -> str:
        """Add edges that bear the labels above `place`, which leave the stack."""
        labels = [item for item in reversed(self.stack[place:]) if isinstance(item, Token)]
        self.stack[place:] = [item for item in self.stack[place:] if isinstance(item, int)]
        condition = self._anything
        for label in labels:
            condition &= ~label.rejected
        action = next((label.action for label in labels if label.action is not None), None)
        for source, target in ends:
            self.edges += (Edge(len(self.edges) + 1, source, target, condition, action),)
        joined = ", ".join(f"{node_name(source)} → {node_name(target)}" for source, target in ends)
        return f"Connected {joined} with {' '.join(label.name for label in labels) or 'no label.'}"
