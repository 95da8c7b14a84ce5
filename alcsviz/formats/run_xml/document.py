"""The whole document: what surrounds the knowledge, and the checks that come before reading."""

import base64
import binascii
from dataclasses import replace
from functools import cache

from lxml import etree
from lxml.etree import SubElement

from alcs.errors import InputError
from alcs.knowledge.run import Checkpoint, Curve, Progress, Run
from alcsviz.formats.run_xml import setup
from alcsviz.formats.run_xml.history import add_history, read_history
from alcsviz.formats.run_xml.knowledge import add_knowledge, read_knowledge
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault
from alcsviz.formats.run_xml.version_1 import inferred_stages
from alcsviz.text import storable
from alcsviz_resources import FOLDER

VERSION = 2
ROOT = "alcsviz-run"
_CHUNK = 3 * 2**18  # libxml2 refuses a text node of over 10 MB
_GUIDE = """
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
"""


def run_to_xml(run: Run) -> bytes:
    about = {"version": str(VERSION), **attributes(run), "title": run.title, "selection": storable(run.selection)}
    root = etree.Element(ROOT, {name: text for name, text in about.items() if text})
    root.addprevious(etree.Comment(_GUIDE))
    setup.add_maze(root, run.maze)
    SubElement(root, "progress", attributes(run.progress))
    setup.add_values(root, run.parameters, run.measures)
    add_knowledge(root, run.knowledge)
    curves = SubElement(root, "curves")
    for curve in run.curves:
        element = SubElement(curves, "curve", name=curve.name)
        SubElement(element, "x").text = " ".join(map(str, curve.x))
        SubElement(element, "y").text = " ".join(map(str, curve.y))
    add_history(root, run)
    if run.checkpoint:
        element, data = SubElement(root, "checkpoint", attributes(run.checkpoint)), run.checkpoint.data
        for start in range(0, len(data), _CHUNK):
            SubElement(element, "data").text = base64.b64encode(data[start : start + _CHUNK]).decode()
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)


def run_from_xml(data: bytes) -> Run:
    try:
        return _run(_valid_root(data))
    except InputError:
        raise
    except ValueError as error:  # libxml2 lets through a few numbers that Python does not, such as "1e"
        raise InputError(f"A number cannot be read: {str(error)[:100]}") from error


def _run(root: Element) -> Run:
    maze, progress, parameters, measures, learnt, curves, *_ = root
    history, checkpoint = root.find("history"), root.find("checkpoint")
    system = setup.read_system(root)
    root.set("system", system.name)
    knowledge = read_knowledge(learnt)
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


@cache
def _schema(version: int) -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring((FOLDER / "schemas" / f"run-{version}.xsd").read_bytes()))


def _valid_root(data: bytes) -> Element:
    if not data.strip():
        raise InputError("The file is empty.")
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True, remove_blank_text=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"The file is cut short, damaged or not XML: {error.msg}.") from error
    if root.tag != ROOT:
        raise InputError(f"This is not an alcsviz run: it begins with <{root.tag!s}>, not <{ROOT}>.")
    if root.getroottree().docinfo.internalDTD is not None:
        raise InputError("A run has no DOCTYPE. Remove it, and write out any entities that it defines.")
    version = root.get("version", "").strip()[:9]
    if version.isdecimal() and int(version) > VERSION:
        raise InputError(f"A later alcsviz wrote this (format version {version}; this one reads {VERSION}). Upgrade.")
    schema = _schema(1 if version == "1" else VERSION)
    if not schema.validate(root):
        first = schema.error_log[0]
        raise InputError(f"Line {first.line}: {first.message[:400]}")
    return root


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
