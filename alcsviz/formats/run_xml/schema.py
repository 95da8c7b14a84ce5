"""Checks elements against the schema, and says in our own words what is wrong."""

import re
from collections.abc import Iterable
from functools import cache
from typing import cast

from lxml import etree

from alcs.wording import listing
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.spelling import plain, suggestion
from alcsviz.formats.run_xml.values import Element, fault
from alcsviz_resources import FOLDER

VERSION = 2
ROOT = "alcsviz-run"
TASKS = "maze", "tables"  # the second came with version 2
_XS = "{http://www.w3.org/2001/XMLSchema}"
_DERIVED = ("explanation", "sentence", "decides", "bridges")
_DERIVED_ATTRIBUTES = ("used", "decisions")
_FOR_TEXT = {
    "maze": ' Put each row in a <row>, or give a name as in <maze name="Woods100"/>.',
    "tile-sets": ' Name the neighbours as in W="wall".',
}
_BUILT_IN = {"xs:boolean": "true or false"}


def drop_derived(element: Element) -> None:
    """Before the check, so that no hand edit of these can cost the rules."""
    etree.strip_elements(element, *_DERIVED, with_tail=False)
    etree.strip_attributes(element, *_DERIVED_ATTRIBUTES)


def check(element: Element, version: int, *, on_tables: bool = False) -> None:
    """`element` is the root, a task, or knowledge that stands alone. Rules `on_tables` may use any names."""
    schema = _schema(version, on_tables)
    if not schema.validate(element):
        error = schema.error_log[0]
        below = re.sub(r"/([\w.-]+:[\w.-]+)", r"/*[name()='\1']", str(error.path).removeprefix(f"/{element.tag!s}"))
        culprit = next(iter(cast(list[Element], element.xpath(f".{below}"))), element)
        old = f' If the file is written by hand, give it version="{VERSION}".' * (version < VERSION)
        raise fault(culprit, _in_words(culprit, error.type_name, error.message) + old)


def _source(version: int) -> Element:
    return etree.fromstring((FOLDER / "schemas" / f"run-{version}.xsd").read_bytes())


@cache
def _schema(version: int, on_tables: bool) -> etree.XMLSchema:
    source = _source(version)
    for tag in (*TASKS[:version], *KINDS):  # so that these can be checked before the document is whole
        if source.find(f"{_XS}complexType[@name='{tag}']") is not None:  # version 1 has fewer kinds
            etree.SubElement(source, f"{_XS}element", name=tag, type=tag)
    for restriction in () if on_tables else source.findall(f".//{_XS}pattern[@id]/.."):
        restriction[:] = [each for each in restriction if "id" not in each.attrib]
    return etree.XMLSchema(source)


def _in_words(element: Element, kind: str, message: str) -> str:
    tag, source = f"<{element.tag!s}>", _source(VERSION)
    own = _type_of(element, source)
    attributes = _declared(source, own, "attribute")
    name = next(iter(re.findall(r"attribute '([^']*)'", message)), "")
    if kind == "SCHEMAV_CVC_COMPLEX_TYPE_4":
        return f"{tag} needs {name}, which is {_meaning(source, attributes[name])}."
    if kind.startswith("SCHEMAV_CVC_COMPLEX_TYPE_3_2") or kind == "SCHEMAV_CVC_TYPE_3_1_1":
        return f"{tag} has no attribute {name[:50]}.{_for_attribute(source, own, name)}"
    if kind == "SCHEMAV_ELEMENT_CONTENT":
        allowed = [each for found in re.findall(r"\( (.*) \)", message) for each in found.split(", ")]
        if "Missing" in message:
            return f"{tag} lacks {_tags(['maze'] if own == 'run' and element.find('maze') is None else allowed)}."
        return _misplaced(element, source, allowed)
    if name in attributes:
        given, meaning = element.attrib[name], _meaning(source, attributes[name])
        return f"In {tag}, {name} must be {meaning}, not '{given[:50]}'.{_for_value(source, attributes[name], given)}"
    if "Character content" in message:
        stray = "".join(filter(None, (element.text, *(child.tail for child in element)))).strip()
        if not stray:
            return f"{tag} holds a no-break space or the like, as pasted text often does. Use plain spaces."
        advice = _FOR_TEXT.get(own, "")
        return f"{tag} holds the text '{' '.join(stray.split())[:50]}', which does not belong there.{advice}"
    if "Element content" in message:
        return f"{tag} cannot hold other elements."
    return f"{tag} must hold {_meaning(source, own)}."


def _tags(names: Iterable[str]) -> str:
    return listing((f"<{each}>" for each in names if each not in _DERIVED), "or")


def _misplaced(element: Element, source: Element, allowed: list[str]) -> str:
    name, parent = str(element.tag), next(element.iterancestors(), element)
    known = [each for each in _declared(source, _type_of(parent, source), "element") if each not in _DERIVED]
    if name not in known:
        advice = suggestion(name, known).replace("mean ", "mean <").replace("?", ">?")
        return f"<{name}> cannot stand here.{advice or (known and f' <{parent.tag!s}> may hold {_tags(known)}.') or ''}"
    if any(True for _ in element.itersiblings(name, preceding=True)) and name not in ("effect", "chance"):
        return f"<{parent.tag!s}> may hold only one <{name}>."
    if later := [each for each in known[known.index(name) + 1 :] if parent.find(each) is not None]:
        return f"<{name}> must come before <{later[0]}>."
    return f"<{name}> cannot stand here." + f" Expected is {_tags(allowed)}." * bool(allowed)


def _for_attribute(source: Element, type_name: str, name: str) -> str:
    own = [each for each in _declared(source, type_name, "attribute") if each not in _DERIVED_ATTRIBUTES]
    is_neighbour = plain(name) in map(plain, _declared(source, "tile-sets", "attribute"))
    if is_neighbour and "condition" in _declared(source, type_name, "element"):
        return f' What the agent must see goes inside it, as in <condition {name}="wall"/>.'
    return suggestion(name, own) or f" It may have {listing(own)}." * bool(own)


def _for_value(source: Element, type_name: str, given: str) -> str:
    """The nearest word to the first that is not allowed, where the type is a choice of words or a list of those."""
    own = f"{_XS}simpleType[@name='{type_name}']"
    words = [each.attrib["value"] for each in source.iterfind(f"{own}//{_XS}enumeration")]
    for each in source.iterfind(f"{own}//{_XS}list"):
        own = f"{_XS}simpleType[@name='{each.attrib['itemType']}']"
    if (usual := source.find(f"{own}//{_XS}pattern")) is not None and re.fullmatch(r"[\w|-]+", usual.attrib["value"]):
        words = usual.attrib["value"].split("|")
        wrong = (word for word in re.split(r"[\s,]+", given) if plain(word) not in map(plain, words))
        given = next(wrong, given * (not type_name.endswith("s")))
    return suggestion(given, ["true", "false"] if type_name == "xs:boolean" else words)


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
