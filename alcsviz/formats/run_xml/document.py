"""The whole document: what surrounds the knowledge."""

import base64
import binascii
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import islice
from typing import IO

from lxml import etree
from lxml.etree import SubElement

from alcs.errors import InputError
from alcs.knowledge.run import Checkpoint, Curve, Progress, Rule, Run
from alcsviz.formats.run_xml import setup
from alcsviz.formats.run_xml.history import add_history, read_history
from alcsviz.formats.run_xml.knowledge import knowledge_text, read_knowledge
from alcsviz.formats.run_xml.parsing import parse
from alcsviz.formats.run_xml.schema import ROOT, VERSION
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault, text_of
from alcsviz.formats.run_xml.version_1 import inferred_stages
from alcsviz.text import storable

_BATCH = 200  # rules in one write
_CHUNK = 3 * 2**18  # libxml2 refuses a text node of over 10 MB
GUIDE = """
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
"""


def run_pieces(run: Run, *, exported: bool = False) -> Iterator[bytes]:
    """The document, in pieces that stay small however large the run is."""
    about = {"version": str(VERSION), **attributes(run), "title": run.title, "selection": storable(run.selection)}
    about["exported"] = "true" * exported
    root = etree.Element(ROOT, {name: text for name, text in about.items() if text})
    root.addprevious(etree.Comment(GUIDE))
    setup.add_maze(root, run.maze)
    SubElement(root, "progress", attributes(run.progress))
    setup.add_values(root, run.parameters, run.measures)
    curves = SubElement(root, "curves")
    for curve in run.curves:
        element = SubElement(curves, "curve", name=curve.name)
        SubElement(element, "x").text = " ".join(map(str, curve.x))
        SubElement(element, "y").text = " ".join(map(str, curve.y))
    add_history(root, run)
    frame = etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)
    middle, end = frame.index(b"  <curves"), frame.rindex(b"</")  # in users' text, a < is escaped

    yield frame[:middle]
    knowledge = knowledge_text(run.knowledge)
    while text := "".join(islice(knowledge, _BATCH)):
        yield text.encode()
    yield frame[middle:end]
    if checkpoint := run.checkpoint:
        yield f"  <checkpoint{text_of({**attributes(checkpoint), 'seal': escape(checkpoint.seal)})}>\n".encode()
        for start in range(0, len(checkpoint.data), _CHUNK):
            yield b"    <data>%b</data>\n" % base64.b64encode(checkpoint.data[start : start + _CHUNK])
        yield b"  </checkpoint>\n"
    yield frame[end:]


def read_run(file: IO[bytes]) -> Run:
    try:
        return _run(*parse(file))
    except InputError:
        raise
    except ValueError as error:  # libxml2 lets through a few numbers that Python does not, such as "1e"
        raise InputError(f"A number cannot be read: {str(error)[:100]}") from error


def _run(root: Element, rules: list[Rule]) -> Run:
    maze, progress, parameters, measures, learnt, curves, *_ = root
    history, checkpoint = root.find("history"), root.find("checkpoint")
    system = setup.read_system(root)
    root.set("system", system.name)
    knowledge = read_knowledge(learnt, rules)
    if not isinstance(knowledge, system.knowledge):
        raise fault(learnt, f"{system.published_title} does not learn <{learnt.tag!s}>.")
    run = Run(
        **arguments(Run, root),
        maze=setup.read_maze(maze),
        knowledge=knowledge,
        parameters=setup.read_parameters(parameters, system),
        progress=_progress(progress),
        curves=tuple(map(_curve, curves)),
        checkpoint=None if checkpoint is None else _checkpoint(checkpoint),
    )
    if history is not None:
        return replace(run, stages=read_history(history, run))
    stages = inferred_stages(run, system, setup.read_measures(measures), root.get("selection", ""))
    return replace(run, stages=tuple(stages))


def _progress(element: Element) -> Progress:
    progress = Progress(**arguments(Progress, element))
    if progress.done > progress.total:
        raise fault(element, f"A run cannot have done {progress.done} of {progress.total}.")
    return progress


def _curve(element: Element) -> Curve:
    x, y = (element.findtext(axis, "").split() for axis in "xy")
    if len(x) != len(y):
        raise fault(element, f"The curve has {len(x)} values of x but {len(y)} of y.")
    return Curve(element.attrib["name"], tuple(map(int, x)), tuple(map(float, y)))


def _checkpoint(element: Element) -> Checkpoint | None:
    try:
        data = b"".join(base64.b64decode((chunk.text or "").encode()) for chunk in element)
    except binascii.Error:
        return None  # the run is whole without it, and training says when it has none
    return Checkpoint(data=data, **arguments(Checkpoint, element))
