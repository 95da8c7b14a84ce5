"""How starts, pits and turns come out in pictures."""

import re
from dataclasses import replace

import networkx
import numpy as np
import pytest
from lxml import etree

from alcs.explain.selection import Selection
from alcs.explain.views.graph import is_turn
from alcs.kinds.views import build_view
from alcs.maze.grid import Maze
from alcsviz.diagrams.animation import animate
from alcsviz.diagrams.board import RULER, board
from alcsviz.diagrams.chains import chains
from alcsviz.diagrams.maze_picture import maze_svg
from alcsviz.diagrams.palette import FAINT, INK, alias_colour
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.rendering import render
from alcsviz.formats.graphml import graph_to_graphml
from tests.alcs.explain.views.agents import TURNER, planned
from tests.alcsviz.diagrams.test_animation import FIGURE, painted, played

WAYS = {"N": -1j, "E": 1, "S": 1j, "W": -1}
CORRIDOR = Maze((".S...F",), moves="heading")  # the start looks like its neighbours


def drawn(graph, panel, side=60):
    nodes = [node for node in graph.nodes if node.place and node.panel == panel]
    edges = [edge for edge in graph.edges if edge.source in {node.id for node in nodes}]
    return board(graph.panels[panel].map, nodes, edges, side)


def corners(polygon):
    return [complex(*map(float, each.split(","))) for each in polygon.get("points").split()[:3]]


@pytest.mark.parametrize("view", ["policy", "model"])
def test_on_a_map_of_one_facing_an_arrow_sets_off_that_way_and_ends_in_the_next(view):
    graph = build_view(TURNER, view)
    facings = [at for at, panel in enumerate(graph.panels) if panel.map and panel.map.facing]
    arrows = [arrow for at in facings for arrow in drawn(graph, at).arrows]
    assert sum(is_turn(*arrow.edge.cells) for arrow in arrows) >= 2
    for edge, (curve,), *_ in arrows:
        ways = [step / abs(step) for step in np.diff(curve) if abs(step) > 1]
        assert [ways[0], ways[-1]] == pytest.approx([WAYS[each.facing] for each in edge.cells])


def test_on_a_map_of_all_facings_a_turn_runs_from_the_side_faced_to_the_next():
    turns = [arrow for arrow in drawn(build_view(TURNER, "trial"), 0).arrows if is_turn(*arrow.edge.cells)]
    assert len(turns) == 2
    for edge, (*_, curve), *_ in turns:
        centre = complex(RULER + 30 + 60 * edge.cells[0].column, RULER + 30 + 60 * edge.cells[0].row)
        ends = [(point - centre) / abs(point - centre) for point in (curve[0], curve[-1])]
        assert ends == pytest.approx([WAYS[each.facing] for each in edge.cells], abs=0.2)


def test_the_mouse_finds_a_pose_in_the_triangle_at_its_side_also_in_grey():
    graph = build_view(planned({}, CORRIDOR), "trial", Selection(top=1))
    svg = etree.fromstring(render(graph, "svg", Presentation(greyscale=True)))
    for facing, way in WAYS.items():
        tip, *base = sorted(
            corners(svg.find(f".//*[@id='cell_0_1_{facing}']//{{*}}polygon")), key=lambda each: (each / way).real
        )
        side = abs(base[0] - base[1])
        assert sum(base) / 2 - tip == pytest.approx(way * side / 2, abs=1)


@pytest.mark.parametrize("moves", [8, "heading"])
@pytest.mark.parametrize("view", ["policy", "model", "sequences", "trial"])
def test_a_start_keeps_its_s_on_every_map(view, moves):
    graph = build_view(planned({}, replace(CORRIDOR, moves=moves)), view, Selection(top=2))
    for at in (at for at, panel in enumerate(graph.panels) if panel.map):
        assert sum(">S<" in spot.attributes.get("label", "") for spot in drawn(graph, at).spots) == 1


def test_the_picture_of_a_maze_letters_poses_and_keeps_the_start():
    svg, world = etree.fromstring(maze_svg(CORRIDOR)), planned({}, CORRIDOR).world
    found = set()
    for box in svg.iter("{*}rect"):
        x, y, width, height = (int(box.get(each)) for each in ("x", "y", "width", "height"))
        if y < 30 + 56 and 10 < min(width, height) < 20 < max(width, height) and box.get("fill") != FAINT:
            column, across = divmod(x + width // 2 - 30, 56)
            outwards = complex(across - 28, y + height / 2 - 58)
            found.add(((0, column, max(WAYS, key=lambda name: (outwards / WAYS[name]).real)), box.get("fill")))
    assert found == {
        (world.states[state], alias_colour(letters))
        for perception, letters in world.aliases.items()
        for state in world.groups[perception]
    }
    for maze in CORRIDOR, replace(CORRIDOR, moves=8):
        assert [text.text for text in etree.fromstring(maze_svg(maze)).iter("{*}text")].count("S") == 2  # with its key


def test_a_chain_from_a_start_reads_from_the_top_down():
    run = planned({(0, 0): "E", (0, 1): "E", (0, 2): "E", (0, 3): "E", (0, 4): "E"}, Maze(("S....F",)))
    first, *_, last = trees = chains(build_view(run, "causes"), 2)
    assert [arrow.edge.cells[0] for arrow in first.arrows] == [(0, 0)]
    assert last.arrows[0].edge.target == "target"
    labels = ("".join(spot.attributes.get("label", "") for spot in tree.spots) for tree in trees)
    assert [sorted(re.findall(r"<B>([12])</B>", each)) for each in labels] == [["1"], ["1", "2"], ["2"]]


def test_the_pointer_of_the_animation_turns():
    frames = played(animate(TURNER, Selection(), 0, FIGURE)[0])
    facings = []
    for picture, _ in frames[:-1]:
        rows, columns = painted(picture[: len(picture) // 2], INK).nonzero()
        weight = complex(columns.mean(), rows.mean()) - complex(np.ptp(columns), np.ptp(rows)) / 2
        behind = weight - complex(columns.min(), rows.min())  # a pointer is heaviest at its back
        facings.append(min(WAYS, key=lambda name: (behind / WAYS[name]).real))
    assert "".join(facings) == "NEEES"


def test_graphml_has_poses_starts_and_pits():
    graph = networkx.parse_graphml(graph_to_graphml(build_view(TURNER, "model")).decode())
    assert [(node["row"], node["column"], node["facing"]) for node in graph.nodes.values() if "start" in node] == [
        (0, 0, "N")
    ]
    assert graph.edges["cell_0_0_N", "cell_0_0_E"]["moves"] == "turn-right"
    assert graph.nodes["cell_1_1_S"]["kind"] == "pit"
