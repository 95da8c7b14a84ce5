"""Any tree of questions: what is folded, and how the rest is laid out."""

from itertools import combinations, count

import pytest

from alcs.explain.views.graph import Form, Graph, Node, NodeKind
from alcs.explain.views.scene import Room
from alcs.explain.views.tree import End, Junction, drawn, plain_tree
from alcs.knowledge.parts import Text
from alcsviz.diagrams.caption import caption
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.rendering import render
from alcsviz.diagrams.trees import trees


def guessing(numbers, ways=2, choice=str, uses=lambda _: 1, is_wanted=lambda _: True):
    """A tree that finds a number, with so many answers to each question."""
    ids = count()

    def node(kind, words, *rules):
        return Node(id=f"n{next(ids)}", kind=kind, description=words, rows=((Text(words),),), short=words, rules=rules)

    def tree(own):
        if len(own) == 1:
            return End(node(NodeKind.DECIDING, f"say <{own[0]}>", *own), choice(*own), uses(*own), is_wanted(*own))
        size = -(-len(own) // ways)
        parts = (own[at : at + size] for at in range(0, len(own), size))
        return Junction(node(NodeKind.QUESTION, f"From {own[0]}?"), tuple((str(each[0]), tree(each)) for each in parts))

    return tree(range(numbers))


def graph_of(picture):
    words = dict.fromkeys(("view", "title", "subtitle", "answer", "premise"), "tree")
    return Graph(**words, nodes=picture.nodes, edges=picture.edges, legend=picture.legend, form=Form.TREE)


def folded(picture):
    return [node.rules for node in picture.nodes if node.kind is NodeKind.FOLDED]


def test_a_small_tree_is_whole_even_where_it_decides_alike():
    picture = drawn(guessing(17, choice=lambda _: "same"))
    assert (len(picture.nodes), len(picture.edges), picture.note) == (33, 32, "")


def test_a_large_one_folds_what_is_alike_or_not_reached_and_says_so():
    picture = drawn(guessing(64, choice=lambda at: str(min(at, 16)), uses=lambda at: at < 32))
    assert folded(picture) == [tuple(range(16, 32)), tuple(range(32, 64))]
    assert "16 in branches that always decide alike and 32 in branches that the agent never comes to" in picture.note


def test_of_the_rest_it_folds_what_is_used_least_and_loses_no_leaf():
    tree = guessing(400, uses=lambda at: 1000 if at == 399 else 1)
    picture = drawn(tree)
    ends = [node.rules for node in picture.nodes if node.rules]
    assert (len(ends), ends[-1]) == (48, (399,))
    assert [number for each in ends for number in each] == list(range(400))
    assert not folded(drawn(tree, Room(is_source=True)))
    assert sum(bool(node.rules) for node in drawn(tree, Room(is_tight=True)).nodes) == 12


def test_only_the_ways_to_wanted_leaves_are_open():
    picture = drawn(guessing(8, is_wanted=lambda at: at == 5))
    assert folded(picture) == [(0, 1, 2, 3), (6, 7)]


@pytest.mark.parametrize(("numbers", "ways", "columns"), [(1, 2, 5), (17, 2, 5), (27, 3, 5), (300, 2, 5), (20, 2, 2)])
def test_every_node_and_edge_is_drawn_once_and_nothing_overlaps(numbers, ways, columns):
    graph = graph_of(drawn(guessing(numbers, ways)))
    parts = trees(graph, columns, 12, 150)
    assert sorted(spot.id for part in parts for spot in part.spots if spot.id) == sorted(n.id for n in graph.nodes)
    assert sorted(arrow.edge.id for part in parts for arrow in part.arrows) == sorted(e.id for e in graph.edges)
    for one, other in (pair for part in parts for pair in combinations(part.spots, 2)):
        gap = one.centre - other.centre
        across, down = (36 * sum(float(each.attributes[side]) for each in (one, other)) for side in ("width", "height"))
        assert abs(gap.real) > across - 0.1 or abs(gap.imag) > down - 0.1


@pytest.mark.parametrize("is_plain", [False, True])
def test_it_is_rendered_as_a_figure_in_both_styles(is_plain):
    graph = graph_of(drawn(guessing(8, is_wanted=lambda at: at < 4)))
    graph = plain_tree(None, graph) if is_plain else graph
    svg = render(graph, "svg", Presentation.of(True, "column", None, None, False)).decode()
    assert all(words in svg for words in ("say &lt;3&gt;", "From 2?", "4 leaves"))
    assert "question" in caption(graph)
