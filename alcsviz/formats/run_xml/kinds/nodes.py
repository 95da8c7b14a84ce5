"""Which node each `from`, `to` and `state` of an automaton stands for."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import count

from alcs.kinds.automaton.edge import END, START
from alcsviz.formats.run_xml.spelling import is_slip_of
from alcsviz.formats.run_xml.values import Element, fault

MOST_NODES = 100_000
_OWN = {"start": START, "end": END}
_MOST_COMPARED = 200  # names, past which no person has typed them


def label_of(text: str) -> str:
    """The same for all ways to write one node. Only Start and End may be in any letter case."""
    label = " ".join(text.split())
    if _is_number(label):
        return str(int(label))
    return label.capitalize() if label.lower() in _OWN else label


def usual_node(label: str) -> int:
    """What it stands for in a saved file whose states have no names."""
    return END + int(label) if _is_number(label) else _OWN.get(label.lower(), START)


def _is_number(label: str) -> bool:
    return label.isascii() and label.isdigit()


def _is_name(label: str) -> bool:
    return not _is_number(label) and label.lower() not in _OWN


class Nodes:
    """`left` and `entered` give, for each label, the first edge that has it as its `from` or as its `to`."""

    def __init__(self, automaton: Element, left: Mapping[str, Element], entered: Mapping[str, Element]) -> None:
        self._left, self._entered = left, entered
        self._stated = int(automaton.get("nodes", 0))
        self.numbers = {"Start": START, "End": END}  # by label
        self.names: dict[int, str] = {}
        states = automaton.findall("state")
        self._declared = {label_of(state.attrib["name"]): state for state in states}
        for state in states:
            self._declare(state)
        if "End" in left and not self._stated:
            raise fault(left["End"], "At End the agent stops for good, so no edge leaves it. Choose another name.")
        self._check_spelling()
        self._number_the_rest()

    @property
    def count(self) -> int:
        return max(self._stated, max(self.numbers.values()) + 1)

    def _declare(self, state: Element) -> None:
        name, label = state.attrib["name"], label_of(state.attrib["name"])
        memory = label_of(state.get("memory", "Start" * (label == "Start")))
        if _is_number(label) or label == "End" or (label == "Start" and memory != "Start"):
            raise fault(state, f"A state cannot be named {label}. Numbers, Start and End stand for nodes already.")
        if not memory:
            return
        if _is_name(memory) or memory == "End":
            raise fault(state, f"In <state>, memory must be Start or a node's number, not '{memory[:50]}'.")
        if (node := self._numbered(memory, state)) in self.names:
            raise fault(state, f"Node {memory} has the name '{self.names[node]}' already.")
        self.numbers[label], self.names[node] = node, name

    def _numbered(self, label: str, element: Element) -> int:
        if label == "Start":
            return START
        node, most = usual_node(label), self._stated or MOST_NODES
        if node == END:
            raise fault(element, "There is no node 0. The first is called Start, and the others count from 1.")
        if node >= most:
            has = "has" if self._stated else "may have"
            raise fault(element, f"There is no node {label}: the automaton {has} {most:,}, with Start and End.")
        return node

    def _first(self) -> str:
        """The label that the first edge leaves, unless the file says which node is Start."""
        first = next(iter(self._left or self._declared), "Start")
        is_said = "Start" in self._left or START in self.names or first in self.numbers
        return "Start" if is_said or (self._stated and _is_number(first)) else first

    def _number_the_rest(self) -> None:
        first, mentions = self._first(), {**self._declared, **self._left, **self._entered}
        are_names = _is_number(first)  # numbers that begin at 0 or 1 cannot be ours, which begin after Start
        if not are_names:
            self.numbers |= {label: self._numbered(label, mentions[label]) for label in filter(_is_number, mentions)}
        taken = set(self.numbers.values())
        free = (node for node in count() if node not in taken)
        for label in (first, *mentions):
            if label not in self.numbers:
                node = self.numbers[label] = START if label == first else next(free)
                self.names[node] = f"state {label}"[:40] if _is_number(label) else label
                if node >= MOST_NODES:
                    raise fault(mentions[label], f"An automaton may have up to {MOST_NODES:,} states.")

    def _check_spelling(self) -> None:
        """A misspelt name makes a new state, which no edge leaves or to which none leads."""
        first = self._first()
        ends = self._unusual(label for label in self._entered if label not in self._left)
        strays = self._unusual(label for label in self._left if label not in self._entered and label != first)
        others = [*filter(_is_name, {**self._left, **self._declared, **self._entered}), "Start", "End"]
        if len(others) > _MOST_COMPARED:
            return
        for label in (*ends, *strays):
            is_end = label in ends
            near = [other for other in others if other != label and is_slip_of(label, other)]
            near += get_close_matches(label, strays, n=1, cutoff=0.75) if is_end else []
            if near:
                what = f"No edge leaves the state '{label}'" if is_end else f"No edge leads to the state '{label}'"
                there = self._left.get(near[0], self._entered.get(near[0]))
                where = "" if there is None else f", as in line {there.sourceline}"
                raise fault(
                    (self._entered if is_end else self._left)[label],
                    f"{what}. Did you mean '{near[0]}'{where}? If they are two states, "
                    f'add <state name="{label}"/> before the edges.',
                )

    def _unusual(self, labels: Iterable[str]) -> list[str]:
        return [label for label in labels if _is_name(label) and label not in self._declared]
