"""A view's graph as GraphML, for networkx, Gephi, yEd and Cytoscape."""

from collections.abc import Mapping

from lxml import etree

from alcs.explain.views.graph import Edge, Element, Graph, Node
from alcs.knowledge.run import Value
from alcsviz.text import legible

VERSION = 1
_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_TYPES = {bool: "boolean", int: "int", float: "double", str: "string"}


def graph_to_graphml(graph: Graph) -> bytes:
    root = etree.Element(f"{{{_NAMESPACE}}}graphml", nsmap={None: _NAMESPACE})
    body = _child(root, "graph", id=graph.view, edgedefault="directed")
    keys: set[str] = set()

    def describe(parent: etree._Element, scope: str, values: Mapping[str, Value]) -> None:
        for name, value in values.items():
            if (key := f"{scope}_{name}") not in keys:
                keys.add(key)
                declared = {"for": scope, "attr.name": name, "attr.type": _TYPES[type(value)]}
                body.addprevious(_child(root, "key", id=key, **declared))
            words = str(value).lower() if isinstance(value, bool) else str(value)
            _child(parent, "data", key=key).text = legible(words)

    about = {"title": graph.title, "run": graph.subtitle, "answer": graph.answer, "notes": "\n".join(graph.notes)}
    describe(body, "graph", {"version": VERSION, "view": graph.view, **about})
    for node in graph.nodes:
        describe(_child(body, "node", id=node.id), "node", _node_values(node))
    for edge in graph.edges:
        describe(_child(body, "edge", id=edge.id, source=edge.source, target=edge.target), "edge", _edge_values(edge))
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _child(parent: etree._Element, tag: str, **attributes: str) -> etree._Element:
    return etree.SubElement(parent, f"{{{_NAMESPACE}}}{tag}", attributes)


def _values(element: Element, **own: Value) -> dict[str, Value]:
    values = {
        **own,
        "description": element.description,
        "rules": " ".join(map(str, element.rules)),
        "cells": " ".join(map(str, element.cells)),
        "selected": not element.faded,
        **element.facts,
    }
    return {name: value for name, value in values.items() if value != ""}


def _node_values(node: Node) -> dict[str, Value]:
    place = node.place._asdict() if node.place else {}
    return _values(node, label=node.label, kind=node.kind.value, alias=node.alias, start=node.is_start or "", **place)


def _edge_values(edge: Edge) -> dict[str, Value]:
    return _values(edge, kind=edge.kind.value, moves=" ".join(move.name for move in edge.moves))
