"""The system that a run or a stage names, with the declaration of a user's own. Reading it imports nothing."""

import json
from contextlib import suppress
from typing import Any

from lxml.etree import SubElement

from alcs.systems.declaration import Declaration, OwnName, declaration_of
from alcs.systems.learner import System
from alcs.systems.registry import built_in_named, system_named
from alcsviz.formats.run_xml.values import Element, blaming

_TAG, _PARAMETER = "own-system", "own-parameter"


def add_own_system(parent: Element, name: str | None, of_run: str | None = None) -> None:
    """A stage leaves out a declaration that is the one `of_run`."""
    if not (declaration := declaration_of(name)):
        return
    record, usual = declaration.as_record(), declaration_of(of_run)
    if not (usual and name == of_run and record == usual.as_record()):
        parameters = record.pop("parameters")
        element = SubElement(parent, _TAG, _attributes(record))
        for each in parameters:
            SubElement(element, _PARAMETER, _attributes(each))


def _attributes(record: dict[str, Any]) -> dict[str, str]:
    def text(value: object) -> str:
        return " ".join(value) if isinstance(value, list) else value if isinstance(value, str) else json.dumps(value)

    return {name.replace("_", "-"): text(value) for name, value in record.items()}


def read_system(parent: Element, of_run: str | None = None) -> System:
    name = parent.attrib["system"].strip()
    if (element := parent.find(_TAG)) is None:
        with blaming(parent):
            return system_named(of_run) if of_run and name == of_run else built_in_named(name)
    with blaming(element):
        record = _record(element, "trials", "step-limit") | {"parameters": list(map(_parameter, element))}
        return system_named(OwnName(Declaration.of(name, record)))


def _parameter(element: Element) -> dict[str, Any]:
    choices = element.get("choices", "").split()
    return _record(element, "low", "high", *["default"] * (not choices)) | {"choices": choices}


def _record(element: Element, *figures: str) -> dict[str, Any]:
    return {name.replace("-", "_"): _figure(text) if name in figures else text for name, text in element.items()}


def _figure(text: str) -> object:
    """How it is written gives its type. Whatever is none stays text, for the declaration to refuse."""
    if (word := text.strip().lower()) in ("true", "false"):
        return word == "true"
    for kind in int, float:
        with suppress(ValueError):
            return kind(word)
    return text
