"""Reads the document as a stream. Each rule is checked, read and dropped from the tree as soon as it is complete."""

from collections.abc import Iterator
from typing import IO, Any

from lxml import etree

from alcs.errors import InputError
from alcs.knowledge.deciding import Rule
from alcs.maze.neighbours import neighbours
from alcs.maze.senses import SYMBOLS, USUAL_COUNT, Tile, read_moves
from alcs.world.domain import Domain
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.lacking import read_counts_as
from alcsviz.formats.run_xml.schema import ROOT, VERSION, check, drop_derived
from alcsviz.formats.run_xml.values import LAST_KEPT_LINE, Element, fault

MAX_BYTES = 4 * 2**30  # more than the largest population that training allows
MAX_OTHER_BYTES = 256 * 2**20  # outside the rules, since all of that stays in the tree
TOO_LARGE = f"The run is larger than the limit of {MAX_BYTES // 2**30} GB."
_PIECE = 2**16


def parse(file: IO[bytes]) -> tuple[Element, list[Rule]]:
    """The valid document without its rules, and those."""
    rules: dict[int, Rule] = {}
    readers: dict[object, KindXml[Any]] = {}
    other = 0
    for root, size, is_whole in _growing_tree(file):
        version, count = _version(root), len(rules)
        for parent in root.iterchildren(*KINDS):
            if parent.tag not in readers:
                domain, counts_as = _domain(parent, version), read_counts_as(_checked(parent, [], version))
                readers[parent.tag] = KINDS[str(parent.tag)](domain, counts_as)
            reader = readers[parent.tag]
            complete = parent[:] if is_whole or parent.getnext() is not None else parent[:-1]
            _take_rules(reader, parent, [child for child in complete if child.tag == reader.RULE_TAG], version, rules)
        other += size * (len(rules) == count)
        if other > MAX_OTHER_BYTES:
            raise InputError(f"Besides its rules, the run holds more than the limit of {MAX_OTHER_BYTES // 2**20} MB.")
    drop_derived(root)
    check(root, version)
    return root, list(rules.values())


def _growing_tree(file: IO[bytes]) -> Iterator[tuple[Element, int, bool]]:
    """The root as each piece is read, with the piece's size and whether it was the last."""
    parser = etree.XMLPullParser(
        ["start"], tag=ROOT, resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    root, total, is_blank = None, 0, True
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
        raise InputError(f"The file is cut short, damaged or not XML: {error.msg}.") from error


def _version(root: Element) -> int:
    if root.tag != ROOT:
        raise InputError(f"This is not an alcsviz run: it begins with <{root.tag!s}>, not <{ROOT}>.")
    if root.getroottree().docinfo.internalDTD is not None:
        raise InputError("A run has no DOCTYPE. Remove it, and write out any entities that it defines.")
    version = root.get("version", "").strip()[:9]
    if version.isdecimal() and int(version) > VERSION:
        raise InputError(f"A later alcsviz wrote this (format version {version}; this one reads {VERSION}). Upgrade.")
    return 1 if version == "1" else VERSION


def _domain(knowledge: Element, version: int) -> Domain:
    """That of the maze above. If there is none, the check of the whole document will say so."""
    for maze in knowledge.itersiblings("maze", preceding=True):
        check(maze, version)
        pits = any(SYMBOLS[Tile.PIT] in (row.text or "") for row in maze)
        return neighbours(read_moves(maze.get("moves", str(USUAL_COUNT))), int(maze.get("senses", USUAL_COUNT)), pits)
    return neighbours(USUAL_COUNT, USUAL_COUNT)


def _checked(parent: Element, elements: list[Element], version: int) -> Element:
    """A copy of the parent, to which these children move."""
    batch = parent.makeelement(parent.tag, parent.attrib)
    batch.sourceline = min(parent.sourceline or 0, LAST_KEPT_LINE)  # type: ignore[misc]
    batch.extend(elements)
    drop_derived(batch)
    check(batch, version)
    return batch


def _take_rules(
    reader: KindXml[Any], parent: Element, elements: list[Element], version: int, rules: dict[int, Rule]
) -> None:
    if not elements:
        return
    batch = _checked(parent, elements, version)
    for element in elements:
        rule = reader.read_rule(element, batch)
        if rules.setdefault(rule.number, rule) is not rule:
            raise fault(element, f"An earlier {element.tag!s} has the number {rule.number} too.")
