"""A task, parameters and measures as elements: a run has them, and so has each stage of its training."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from lxml.etree import SubElement

from alcs.errors import InputError, pick
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.maze.rows import Rows
from alcs.maze.senses import Tile
from alcs.systems.learner import System
from alcs.systems.parameters import spell
from alcs.task.table_task import task_of
from alcs.task.task import Task
from alcs.world.noise import Noise
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml.schema import TASKS
from alcsviz.formats.run_xml.tables import read_tables, tables_element
from alcsviz.formats.run_xml.values import Element, arguments, attributes, blaming, fault


def add_task(parent: Element, task: Task, of_run: Task | None = None) -> None:
    """A stage leaves out tables that are those `of_run`, since they are long."""
    unsaid = tuple(name for name in Noise._fields[1:] if name not in task.noise.added)
    parent.attrib.update(attributes(task.noise, without=unsaid))
    if isinstance(base := task.base, Maze):
        element = SubElement(parent, "maze", attributes(base))
        for row in base.rows:
            SubElement(element, "row").text = row
    elif of_run is None or base != of_run.base:
        parent.append(tables_element(base))


def add_values(parent: Element, parameters: Mapping[str, Value], measures: Mapping[str, float]) -> None:
    for tag, values in (("parameter", parameters), ("measure", measures)):
        listing = SubElement(parent, f"{tag}s")
        for name, value in values.items():
            SubElement(listing, tag, name=name, value=spell(value))


def read_task(parent: Element, of_run: Task | None = None) -> Task:
    with blaming(parent):
        noise = Noise(**arguments(Noise, parent)).checked()
    if (element := next(parent.iterchildren(*TASKS), None)) is None:
        assert of_run
        return of_run.with_noise(noise)
    base = read_maze(element) if element.tag == "maze" else read_tables(element)
    with blaming(element):
        if isinstance(base, Maze) and not base.has(Tile.FOODS):
            raise InputError("The maze has no food. Mark a cell with F.")
        task = task_of(base, noise)
        _ = task.world  # refuses a task in which no agent can start
    return task


def read_maze(element: Element) -> Maze:
    """With no rows it is a built-in one. A name is never taken for a file's."""
    rows, given = [(row.text or "").strip() for row in element], arguments(Maze, element)
    try:
        if rows:
            return Maze(Rows(rows), **given)
        if "name" not in given:
            raise InputError("<maze> needs the name of a built-in maze, or a <row> for each of its rows.")
        if Path(given["name"]).suffix[1:].isalpha():
            raise InputError("A run cannot refer to a maze's file. Put a <row> for each of its rows in <maze>.")
        return replace(builtin_maze(given.pop("name")), **given)
    except InputError as error:
        named = re.search(r" at row (\d+)", str(error)) if rows else None
        raise fault(element[int(named[1])] if named else element, str(error)) from error


def read_parameters(parent: Element, system: System | None) -> dict[str, Value]:
    elements = parent.findall("parameters/parameter")
    if system is None:
        if elements:
            raise fault(elements[0], "Parameters belong to a system. Name it, or remove them.")
        return {}
    described = {parameter.name: parameter for parameter in system.parameters.described()}
    values = {}
    for child in elements:
        with blaming(child):
            name = pick("parameter", child.attrib["name"], described)
            if (value := described[name].read(child.attrib["value"])) is not None:
                values[name] = value
    return values


def read_measures(parent: Element) -> dict[str, float]:
    return {each.attrib["name"]: float(each.attrib["value"]) for each in parent.iterfind("measures/measure")}
