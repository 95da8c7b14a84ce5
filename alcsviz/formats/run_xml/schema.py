"""Checks elements against the schema, and says in our own words what is wrong."""

import re
from difflib import get_close_matches
from functools import cache
from typing import cast

from lxml import etree

from alcs.wording import listing
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.values import Element, fault
from alcsviz_resources import FOLDER

VERSION = 2
ROOT = "alcsviz-run"
_XS = "{http://www.w3.org/2001/XMLSchema}"
_DERIVED = ("explanation", "sentence", "decides", "bridges")
_BUILT_IN = {"xs:boolean": "true or false"}


def drop_derived(element: Element) -> None:
    """Before the check, so that no hand edit of these can cost the rules."""
    etree.strip_elements(element, *_DERIVED, with_tail=False)
    etree.strip_attributes(element, "used", "decisions")


def check(element: Element, version: int) -> None:
    """`element` is the root, a maze, or knowledge that stands alone."""
    schema = _schema(version)
    if not schema.validate(element):
        error = schema.error_log[0]
        below = re.sub(r"/([\w.-]+:[\w.-]+)", r"/*[name()='\1']", str(error.path).removeprefix(f"/{element.tag!s}"))
        culprit = next(iter(cast(list[Element], element.xpath(f".{below}"))), element)
        raise fault(culprit, _in_words(culprit, error.type_name, error.message))


def _source(version: int) -> Element:
    return etree.fromstring((FOLDER / "schemas" / f"run-{version}.xsd").read_bytes())


@cache
def _schema(version: int) -> etree.XMLSchema:
    source = _source(version)
    for tag in ("maze", *KINDS):  # so that these can be checked before the document is whole
        etree.SubElement(source, f"{_XS}element", name=tag, type=tag)
    return etree.XMLSchema(source)


def _in_words(element: Element, kind: str, message: str) -> str:
    tag, source = f"<{element.tag!s}>", _source(VERSION)
    own = _type_of(element, source)
    attributes = _declared(source, own, "attribute")
    name = next(iter(re.findall(r"attribute '([^']*)'", message)), "")
    allowed = (each for found in re.findall(r"\( (.*) \)", message) for each in found.split(", "))
    expected = [f"<{each}>" for each in allowed if each not in _DERIVED]
    if kind == "SCHEMAV_CVC_COMPLEX_TYPE_4":
        return f"{tag} needs {name}, which is {_meaning(source, attributes[name])}."
    if kind.startswith("SCHEMAV_CVC_COMPLEX_TYPE_3_2") or kind == "SCHEMAV_CVC_TYPE_3_1_1":
        nearest = get_close_matches(name, attributes, n=1) or [each for each in attributes if each == name.upper()]
        return f"{tag} has no attribute {name[:50]}.{''.join(f' Did you mean {each}?' for each in nearest)}"
    if kind == "SCHEMAV_ELEMENT_CONTENT" and "Missing" in message:
        return f"{tag} lacks {listing(expected, 'or')}."
    if kind == "SCHEMAV_ELEMENT_CONTENT":
        return f"{tag} cannot stand here." + (f" Expected is {listing(expected, 'or')}." if expected else "")
    if name in attributes:
        return f"In {tag}, {name} must be {_meaning(source, attributes[name])}, not '{element.attrib[name][:50]}'."
    if "Character content" in message:
        stray = "".join(filter(None, (element.text, *(child.tail for child in element)))).strip()
        return f"{tag} holds the text '{stray[:50]}', which does not belong there."
    if "Element content" in message:
        return f"{tag} cannot hold other elements."
    return f"{tag} must hold {_meaning(source, own)}."


def _type_of(element: Element, source: Element) -> str:
    parent = element.getparent()
    if parent is None:
        return "run" if element.tag == ROOT else str(element.tag)
    return _declared(source, _type_of(parent, source), "element").get(str(element.tag), "")


def _declared(source: Element, type_name: str, kind: str) -> dict[str, str]:
    """The attributes or the elements of a type, each with its own type."""
    found = source.iterfind(f"{_XS}complexType[@name='{type_name}']//{_XS}{kind}")
    return {each.attrib["name"]: each.attrib["type"] for each in found}


def _meaning(source: Element, type_name: str) -> str:
    own = f"{_XS}simpleType[@name='{type_name}']"
    choices = listing((each.attrib["value"] for each in source.iterfind(f"{own}//{_XS}enumeration")), "or")
    return source.findtext(f"{own}//{_XS}documentation") or choices or _BUILT_IN.get(type_name, "text")
