"""A task's tables as an element. Workspaces and experiments' folders hold the same."""

from typing import Any

from lxml import etree
from lxml.etree import SubElement

from alcs.errors import InputError
from alcs.maze.grid import Cell, read_cell
from alcs.maze.table_grid import TableGrid
from alcs.task.building import check_names
from alcs.task.tables import Tables, Transition
from alcs.world.domain import Action, Attribute, Domain
from alcs.world.terms import Terms
from alcs.world.world import FAILURE, GOES_ON, SUCCESS
from alcsviz.formats.run_xml.schema import VERSION, check
from alcsviz.formats.run_xml.values import Element, arguments, attributes, blaming, fault
from alcsviz.text import storable

TAG = "tables"
_ENDS = {SUCCESS: "success", FAILURE: "failure"}
_END_NUMBERS = {word: end for end, word in _ENDS.items()}


def tables_element(tables: Tables) -> Element:
    about = attributes(tables) | {"limit": str(tables.limit or "")}
    root = etree.Element(TAG, _said(about))
    SubElement(root, "terms", _said(attributes(tables.domain.terms)))
    for attribute in tables.domain.attributes:
        SubElement(root, "attribute", name=attribute.name, values=" ".join(attribute.values))
    for action in tables.domain.actions:
        offset = ",".join(map(str, action.offset or ()))
        SubElement(root, "action", _said(attributes(action, without=("blocked_by",)) | {"offset": offset}))
    if tables.grid:
        _add_grid(root, tables.grid)
    for state, values in tables.sees.items():
        SubElement(root, "state", name=state, sees=" ".join(values))
    SubElement(root, "starts").text = " ".join(tables.starts)
    for each in tables.transitions:
        unsaid = ("end", *["probability"] * (each.probability == 1), *["reward"] * (not each.reward))
        SubElement(root, "transition", _said(attributes(each, without=unsaid) | {"end": _ENDS.get(each.end, "")}))
    return root


def _said(given: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in given.items() if text}


def _add_grid(parent: Element, grid: TableGrid) -> None:
    element = SubElement(parent, "grid")
    for row in grid.rows:
        SubElement(element, "row").text = row
    for one, other in sorted(grid.thin_walls):
        SubElement(element, "thin-wall", one=str(one), other=str(other))
    for cell, label in grid.labels.items():
        SubElement(element, "label", cell=str(cell), text=storable(label))
    for symbol, meaning in grid.legend.items():
        SubElement(element, "key", symbol=storable(symbol), meaning=storable(meaning))


def read_tables(element: Element) -> Tables:
    """The schema has checked the element. Whether the tables make a world is left to the caller."""
    own = tuple(map(_attribute, element.iterchildren("attribute")))
    terms = Terms() if (said := element.find("terms")) is None else Terms(**arguments(Terms, said))
    with blaming(element):
        domain = Domain(own, tuple(map(_action, element.iterchildren("action"))), terms=terms)
        check_names(domain)
    sees: dict[str, tuple[str, ...]] = {}
    for state in element.iterchildren("state"):
        if (name := state.attrib["name"].strip()) in sees:
            raise fault(state, f"An earlier state has the name {name} too.")
        sees[name] = _words(state, "sees")
    return Tables(
        domain=domain,
        sees=sees,
        starts=tuple(element.findtext("starts", "").split()),
        transitions=tuple(map(_transition, element.iterchildren("transition"))),
        limit=int(element.attrib["limit"]) if "limit" in element.attrib else None,
        grid=None if (grid := element.find("grid")) is None else _grid(grid),
        **{"name": "", **arguments(Tables, element)},
    )


def _words(element: Element, attribute: str) -> tuple[str, ...]:
    return tuple(element.attrib[attribute].split())


def _attribute(element: Element) -> Attribute:
    return Attribute(element.attrib["name"].strip(), _words(element, "values"))


def _action(element: Element) -> Action:
    offset = tuple(read_cell(element.attrib["offset"])) if "offset" in element.attrib else None
    fields: dict[str, Any] = {"verb": "choose", **arguments(Action, element), "offset": offset}
    return Action(**fields | {"name": fields["name"].strip()})


def _transition(element: Element) -> Transition:
    state, action, following = (element.attrib[each].strip() for each in Transition._fields[:3])
    figures = float(element.get("probability", 1)), float(element.get("reward", 0))
    return Transition(state, action, following, *figures, _END_NUMBERS.get(element.get("end", "").strip(), GOES_ON))


def _grid(element: Element) -> TableGrid:
    rows = tuple((row.text or "").strip() for row in element.iterchildren("row"))
    if len({*map(len, rows)}) > 1:
        raise fault(element, "The rows of a grid must be equally long.")

    def cell(child: Element, attribute: str) -> Cell:
        if not TableGrid(rows).holds(found := read_cell(child.attrib[attribute]).cell):
            raise fault(child, f"Cell {found} is outside the grid.")
        return found

    return TableGrid(
        rows,
        thin_walls=frozenset((cell(each, "one"), cell(each, "other")) for each in element.iterchildren("thin-wall")),
        labels={cell(each, "cell"): each.attrib["text"] for each in element.iterchildren("label")},
        legend={each.attrib["symbol"]: each.attrib["meaning"] for each in element.iterchildren("key")},
    )


def tables_text(tables: Tables) -> str:
    return etree.tostring(tables_element(tables), encoding="unicode")


def read_tables_text(text: str) -> Tables:
    try:
        element = etree.fromstring(text.encode(), etree.XMLParser(resolve_entities=False, remove_comments=True))
    except (etree.XMLSyntaxError, UnicodeError) as error:
        raise InputError(f"A task's tables are damaged: {error}") from error
    if element.tag != TAG:
        raise InputError(f"A task's tables must be one <{TAG}> element.")
    check(element, VERSION, on_tables=True)
    (tables := read_tables(element)).world()
    return tables
