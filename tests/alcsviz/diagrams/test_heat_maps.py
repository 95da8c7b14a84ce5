from itertools import pairwise

from lxml import etree

from alcs.kinds.views import build_view
from alcsviz.diagrams.palette import INK, grey, heat
from alcsviz.diagrams.presentation import FRAMES, Presentation
from alcsviz.diagrams.rendering import render
from tests.alcs.explain.views.test_values_view import MISLED
from tests.alcs.kinds.chains.agent import RUN


def test_a_higher_value_is_darker_in_greyscale_too():
    levels = [int(grey(heat(share / 5))[1:3], 16) for share in range(6)]
    assert all(lighter - darker > 20 for lighter, darker in pairwise(levels))


def test_cells_and_moves_have_their_shades_and_figures_at_the_width_of_a_column():
    graph = build_view(MISLED, "values")
    page = etree.fromstring(render(graph, "svg", Presentation(figure=True, frame=FRAMES["column"])))

    def drawn(id):
        (group,) = page.xpath("//*[@id=$id]", id=id)
        return group.find(".//{*}polygon").get("fill"), [text.text for text in group.iter("{*}text")]

    assert drawn("true_cell_3_3") == ("#ffffff", ["A", "0"])
    assert drawn("true_cell_3_1") == (heat(0.9), ["A", "900"])
    north = [edge.id for edge in graph.edges if edge.cells == ((3, 3), (2, 3))]
    assert [drawn(id)[0] for id in north] == [heat(0.05), heat(0.9**5)]


def test_a_move_to_the_north_stays_clear_of_the_letter():
    graph = build_view(RUN, "values")
    page = etree.fromstring(render(graph, "svg"))

    def heights(id):
        (group,) = page.xpath("//*[@id=$id]", id=id)
        shapes = (each for each in group.iter("{*}polygon") if each.get("fill") == INK)
        return [float(point.split(",")[1]) for each in shapes for point in each.get("points").split()]

    lettered = {node.id for node in graph.nodes if node.alias}
    north = [edge for edge in graph.edges if edge.source in lettered and edge.moves[0].name == "N"]
    assert north and all(max(heights(edge.id)) + 1 < min(heights(edge.source)) for edge in north)
