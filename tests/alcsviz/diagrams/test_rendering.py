import io
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, pairwise

import psutil
import pygraphviz
import pytest
from lxml import etree
from PIL import Image
from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from alcs.errors import InputError
from alcs.explain.selection import Selection
from alcs.explain.views.graph import Edge, EdgeKind
from alcs.kinds.views import VIEWS, build_view
from alcs.maze.grid import Maze
from alcsviz.diagrams.dot import _attributes
from alcsviz.diagrams.drawing import Arrow, straight
from alcsviz.diagrams.rendering import Cancelled, render
from tests.alcs.explain.views.agents import MAZE7, TRAINED, planned, run_of
from tests.patterns import EIGHT

AWKWARD = ['a "b": c\\', "\\N \\G \\n", "<B>x</B> &amp; & ]", "=1+1 --> ]]>", "Лабиринт 迷路 متاهة"]
SVG = "{http://www.w3.org/2000/svg}"
PICTURES = [
    *(("beacs", view) for view in VIEWS),
    ("pepacs", "rules"),
    ("acs2", "model"),
    ("xcsmh", "rules"),
    ("atnosferes", "automaton"),
    ("atnosferes", "causes"),
]


def lines(svg):
    return [element.text for element in etree.fromstring(svg).iter(f"{SVG}text")]


def check_page(graph):
    """Qt finds every element, all lie on the page, and no two nodes overlap."""
    svg = render(graph, "svg")
    renderer = QSvgRenderer(QByteArray(svg))
    assert [each.id for each in graph.elements if not renderer.elementExists(each.id)] == []
    boxes = {
        each.id: renderer.transformForElement(each.id).mapRect(renderer.boundsOnElement(each.id)).adjusted(3, 3, -3, -3)
        for each in graph.elements
    }
    page = renderer.viewBoxF()
    assert all(page.contains(box.center()) for box in boxes.values())
    assert not [(a.id, b.id) for a, b in combinations(graph.nodes, 2) if boxes[a.id].intersects(boxes[b.id])]
    assert page.height() < 1.8 * page.width()
    assert page.width() < 750 or page.width() < 1.8 * page.height()
    words = " ".join(lines(svg))
    assert all(each in words for each in (graph.title, graph.answer, *(key.meaning for key in graph.legend)))
    return boxes


@pytest.mark.parametrize(("system", "view"), PICTURES)
def test_a_picture_holds_its_whole_graph(qapp, trained, system, view):
    check_page(build_view(trained(system, **TRAINED[system]), view))


def test_cells_lie_as_in_the_maze_and_arrows_point_their_way(qapp):
    graph = build_view(planned(), "model")
    boxes = check_page(graph)
    origin, side = boxes["cell_1_1"].center(), (boxes["cell_1_2"].center() - boxes["cell_1_1"].center()).x()
    for node in (node for node in graph.nodes if node.place):
        offset = (boxes[node.id].center() - origin) / side
        assert (offset.y() + 1, offset.x() + 1) == pytest.approx(node.place, abs=0.05)
    for edge in graph.edges:
        offset = (boxes[edge.id].center() - boxes[edge.source].center()) / side
        assert (round(2.5 * offset.y()), round(2.5 * offset.x())) == edge.moves[0].offset


def test_a_way_may_wrap_around_and_run_into_walls(qapp):
    maze = Maze(("#####", ".F#..", "#####"), wrap=True)
    check_page(build_view(planned({(1, 3): "E E N", (1, 0): "W E E"}, maze), "policy", Selection(cell=(1, 3))))


@pytest.mark.parametrize("view", ["rules", "sequences", "causes"])
def test_an_agent_without_rules_can_be_drawn(qapp, view):
    check_page(build_view(run_of(Maze(("F.#.",)), []), view))


def test_names_and_notes_stay_text():
    run = planned(maze=replace(MAZE7, name=AWKWARD[2]), name=AWKWARD[0], note="\n".join(["\x00", *AWKWARD]))
    drawn = lines(render(build_view(run, "policy"), "svg"))
    assert drawn[1] == AWKWARD[0]
    assert drawn[2].startswith(f"beacs on {AWKWARD[2]}")
    assert drawn[-len(AWKWARD) :] == AWKWARD


def test_an_endless_name_or_note_does_not_swamp_the_page(qapp):
    check_page(build_view(planned(name="W" * 10_000, note="line\n" * 10_000), "sequences"))


def test_a_description_may_be_longer_than_graphviz_reads(qapp):
    graph = build_view(planned(), "rules")
    check_page(replace(graph, nodes=(replace(graph.nodes[0], description="a word " * 5000),)))


def test_png_and_pdf():
    graph = build_view(planned(), "sequences")
    image = Image.open(io.BytesIO(render(graph, "png"))).convert("RGB")
    assert image.width > 1200
    assert {(255, 255, 255), (0x4C, 0xC7, 0x9A)} <= {colour for _, colour in image.getcolors(100_000)}
    pdf = render(graph, "pdf")
    assert pdf.startswith(b"%PDF")
    assert b"/FontFile" in pdf


def test_plain_graphviz_draws_the_dot_file_alike():
    graph = build_view(planned(), "automaton")
    assert pygraphviz.AGraph(string=render(graph, "dot").decode()).draw(format="svg", prog="dot") == render(
        graph, "svg"
    )


def test_a_users_own_modules_do_not_get_in_the_way(tmp_path, monkeypatch):
    (tmp_path / "pygraphviz.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert lines(render(build_view(planned(), "causes"), "svg"))[0] == "What leads the agent to food"


@pytest.mark.parametrize(
    ("limits", "error"), [({"time_limit": 0.001}, InputError), ({"cancelled": lambda: True}, Cancelled)]
)
def test_layout_can_be_stopped_and_leaves_no_process(limits, error):
    before = psutil.Process().children()
    with pytest.raises(error):
        render(build_view(planned(), "automaton"), "png", **limits)
    assert psutil.Process().children() == before


def test_the_child_ends_by_itself_when_nobody_stops_it():
    command = [sys.executable, "-m", "alcsviz.diagrams.engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as child:
        child.stdin.write(b"svg 0 100\n")
        assert child.wait(timeout=60) != 0


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="Choose from: dot, svg, png, pdf"):
        render(build_view(planned(), "rules"), "bmp")


def test_a_dashed_arrow_has_gaps_in_the_smallest_cell():
    """Graphviz's dashes are 6 points long in a PDF, which is all the room that such an arrow has."""
    edge = Edge(id="e", description="", source="a", target="b", kind=EdgeKind.MISLED, moves=(EIGHT.actions[2],))
    pieces = _attributes(Arrow(edge, [straight([0j, 14 + 0j])]))["pos"].split(";")
    spans = [[float(point.split(",")[-2]) for point in piece.split()] for piece in pieces]
    assert len(spans) == 3
    assert all(min(later) - max(earlier) > 1.5 for earlier, later in pairwise(spans))
