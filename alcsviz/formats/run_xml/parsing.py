"""Reads the document as a stream. Each rule is checked, read and dropped from the tree as soon as it is complete."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import IO, Any, Self

from lxml import etree

from alcs.errors import InputError
from alcs.knowledge.kind import Knowledge
from alcs.task.task import Task
from alcs.wording import listing
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED
from alcsviz.formats.run_xml.schema import ROOT, TASKS, VERSION, check, drop_derived
from alcsviz.formats.run_xml.setup import read_task
from alcsviz.formats.run_xml.syntax import syntax_fault
from alcsviz.formats.run_xml.values import LAST_KEPT_LINE, Element, fault, is_true

MAX_BYTES = 4 * 2**30  # more than the largest population that training allows
MAX_OTHER_BYTES = 256 * 2**20  # outside the rules, since all of that stays in the tree
TOO_LARGE = f"The run is larger than the limit of {MAX_BYTES // 2**30} GB."
_PIECE = 2**16


def parse(file: IO[bytes]) -> tuple[Element, Task, Element, Knowledge]:
    """The valid document without its rules, its task, the element that held the rules, and all that it held."""
    reading, other = None, 0
    for root, size, is_whole in _growing_tree(file):
        version = _version(root)
        reading = reading or _Reading.begun(root, version, is_whole)
        if not (reading and reading.take_rules(is_whole)):
            other += size
        if other > MAX_OTHER_BYTES:
            raise InputError(f"Besides its rules, the run holds more than the limit of {MAX_OTHER_BYTES // 2**20} MB.")
    for second in list(root.iterchildren(*KINDS))[1:]:
        raise fault(second, f"A run holds only one agent, and <{second.tag!s}> is a second.")
    drop_derived(root)
    check(root, version, on_tables=root.find("maze") is None)
    if not (tasks := list(root.iterchildren(*TASKS))):
        raise fault(root, f"<{ROOT}> lacks <maze>.")
    if tasks[1:]:
        raise fault(tasks[1], "A run holds either <maze> or <tables>, and this one has both.")
    if reading is None:
        raise fault(root, f"The run holds no agent. Add {listing((f'<{tag}>' for tag in KINDS), 'or')}.")
    return root, reading.task, reading.parent, reading.knowledge()


class _Reading:
    """The rules of one element, as far as they have come."""

    def __init__(self, parent: Element, task: Task, version: int, on_tables: bool) -> None:
        self.parent, self.task, self._version, self._on_tables = parent, task, version, on_tables
        kind = KINDS[str(parent.tag)]
        self._xml = kind(task.domain, kind.counts_as_in(self._checked([]), task))
        self._rules: list[Any] = []
        self._numbers: set[int] = set()
        self._off: list[int] = []  # by their places

    @classmethod
    def begun(cls, root: Element, version: int, is_whole: bool) -> Self | None:
        """None until the rules begin and the task is whole, since that gives them their meaning."""
        parent, task = (next(root.iterchildren(*tags), None) for tags in (KINDS, TASKS[:version]))
        if parent is None or task is None or not (is_whole or task.getnext() is not None):
            return None
        bare = root.makeelement(ROOT, root.attrib)  # it has the noise, and with it the coins
        bare.sourceline = min(root.sourceline or 0, LAST_KEPT_LINE)  # type: ignore[misc]
        for each in (task, bare)[:version]:
            check(each, version)
        return cls(parent, read_task(root), version, task.tag != "maze")

    def take_rules(self, is_whole: bool) -> bool:
        """Whether there were any."""
        parent, xml = self.parent, self._xml
        complete = parent[:] if is_whole or parent.getnext() is not None else parent[:-1]
        if not (elements := [child for child in complete if child.tag in (xml.RULE_TAG, xml.AIDE_TAG)]):
            return False
        batch = self._checked(elements)
        for element in elements:
            rule = xml.read_rule(element, batch)
            if rule.number in self._numbers and rule.number != UNNUMBERED:
                raise fault(element, f"An earlier {element.tag!s} has the number {rule.number} too.")
            if (off := element.get("off")) and is_true(off):
                self._off.append(len(self._rules))
            self._numbers.add(rule.number)
            self._rules.append(rule)
        return True

    def _checked(self, elements: list[Element]) -> Element:
        """A copy of the parent, to which these children move."""
        batch = self.parent.makeelement(self.parent.tag, self.parent.attrib)
        batch.sourceline = min(self.parent.sourceline or 0, LAST_KEPT_LINE)  # type: ignore[misc]
        batch.extend(elements)
        drop_derived(batch)
        check(batch, self._version, on_tables=self._on_tables)
        return batch

    def knowledge(self) -> Knowledge:
        rules = tuple(self._numbered() if UNNUMBERED in self._numbers else self._rules)
        knowledge: Knowledge = self._xml.knowledge(self.parent, rules, {rules[at].number for at in self._off})
        return knowledge

    def _numbered(self) -> Iterator[Any]:
        """A rule without a number gets the first that is free after that of the rule before it."""
        last = 0
        for rule in self._rules:
            if rule.number == UNNUMBERED:
                rule = replace(rule, number=next(each for each in count(last + 1) if each not in self._numbers))
                self._numbers.add(rule.number)
            last = rule.number
            yield rule


def _growing_tree(file: IO[bytes]) -> Iterator[tuple[Element, int, bool]]:
    """The root as each piece is read, with the piece's size and whether it was the last."""
    parser = etree.XMLPullParser(
        ["start"], tag=ROOT, resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    root, total, is_blank, piece = None, 0, True, b""
    try:
        while piece := file.read(_PIECE):
            total, is_blank = total + len(piece), is_blank and piece.isspace()
            if total > (MAX_BYTES if root is not None else MAX_OTHER_BYTES // 16):
                raise InputError(TOO_LARGE if root is not None else f"This is not an alcsviz run: it has no <{ROOT}>.")
            parser.feed(piece)
            for _, element in parser.read_events():
                root = element.getroottree().getroot()
            if root is not None:
                yield root, len(piece), False
        if is_blank:
            raise InputError("The file is empty.")
        yield parser.close(), 0, True
    except etree.XMLSyntaxError as error:
        raise syntax_fault(error, at_end=not piece) from error


def _version(root: Element) -> int:
    if root.tag != ROOT:
        raise fault(root, f"This is not an alcsviz run: it begins with <{root.tag!s}>, not <{ROOT}>.")
    if root.getroottree().docinfo.internalDTD is not None:
        raise InputError("A run has no DOCTYPE. Remove it, and write out any entities that it defines.")
    version = root.get("version", "").strip()[:9]
    if version.isdecimal() and int(version) > VERSION:
        raise InputError(f"A later alcsviz wrote this (format version {version}; this one reads {VERSION}). Upgrade.")
    if version not in ("1", str(VERSION)):
        raise fault(root, f'<{ROOT}> needs version="{VERSION}".')
    return 1 if version == "1" else VERSION
