"""The whole document: what surrounds the knowledge."""

import binascii
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import islice
from typing import IO

from lxml import etree
from lxml.etree import SubElement

from alcs.errors import InputError
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Checkpoint, Curve, Progress, Run
from alcs.task.task import Task
from alcsviz.formats.run_xml import setup
from alcsviz.formats.run_xml.comment import top_comment
from alcsviz.formats.run_xml.explanation import Explanation
from alcsviz.formats.run_xml.history import add_history, read_history
from alcsviz.formats.run_xml.kinds import xml_for
from alcsviz.formats.run_xml.lacking import counts_as
from alcsviz.formats.run_xml.own_system import add_own_system, read_system
from alcsviz.formats.run_xml.parsing import parse
from alcsviz.formats.run_xml.past import data_pieces, past_pieces, read_data, with_past
from alcsviz.formats.run_xml.schema import ROOT, VERSION
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault, text_of
from alcsviz.formats.run_xml.version_1 import inferred_stages
from alcsviz.text import storable

_BATCH = 200  # rules in one write


def run_pieces(run: Run, *, exported: bool = False) -> Iterator[bytes]:
    """The document, in pieces that stay small however large the run is.

    An exported one is to be read, so it has the explanation in place of the checkpoint and the frames.
    """
    about = {"version": str(VERSION), "system": run.system or "", **attributes(run), "title": run.title}
    about |= {"selection": storable(run.selection), "exported": "true" * exported}
    root = etree.Element(ROOT, {name: text for name, text in about.items() if text})
    setup.add_task(root, run.task)
    explanation = Explanation(run) if exported else None
    xml = xml_for(run.knowledge)(run.task.domain, counts_as(run), explanation.of_rule if explanation else None)
    root.addprevious(etree.Comment(top_comment(type(xml), exported, run)))
    if explanation:
        root.insert(int(root[0].tag == "maze"), explanation.element(xml))  # tables are too long to come first
    add_own_system(root, run.system)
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
    knowledge = xml.text(run.knowledge)
    while text := "".join(islice(knowledge, _BATCH)):
        yield text.encode()
    yield frame[middle:end]
    if not exported:
        yield from past_pieces(run, run_pieces)
    if (checkpoint := run.checkpoint) and not exported:
        yield f"  <checkpoint{text_of({**attributes(checkpoint), 'seal': escape(checkpoint.seal)})}>\n".encode()
        yield from data_pieces(checkpoint.data)
        yield b"  </checkpoint>\n"
    yield frame[end:]


def read_run(file: IO[bytes]) -> Run:
    try:
        parsed = parse(file)
        return with_past(_run(*parsed), parsed[0], lambda beginning: _run(*parse(beginning)))
    except InputError:
        raise
    except ValueError as error:  # libxml2 lets through a few numbers that Python does not, such as "1e"
        raise InputError(f"A number cannot be read: {str(error)[:100]}") from error


def _run(root: Element, task: Task, learnt: Element, knowledge: Knowledge) -> Run:
    progress, history, checkpoint = map(root.find, ("progress", "history", "checkpoint"))
    system = read_system(root) if "system" in root.attrib else None
    if system and not isinstance(knowledge, system.knowledge):
        raise fault(learnt, f"{system.published_title} does not learn <{learnt.tag!s}>.")
    run = Run(
        **arguments(Run, root),
        system=system.name if system else None,
        task=task,
        knowledge=knowledge,
        parameters=setup.read_parameters(root, system),
        progress=Progress(0, 0) if progress is None else _progress(progress),
        curves=tuple(map(_curve, root.iterfind("curves/curve"))),
        checkpoint=None if checkpoint is None else _checkpoint(checkpoint),
    )
    if history is not None:
        return replace(run, stages=read_history(history, run))
    if root.attrib["version"].strip() != "1":
        return run
    assert system  # version 1 always names it
    stages = inferred_stages(run, system, setup.read_measures(root), root.get("selection", ""))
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
        data = read_data(element)
    except binascii.Error:
        return None  # the run is whole without it, and training says when it has none
    return Checkpoint(data=data, **arguments(Checkpoint, element))
