"""Names of states stay whole in every export, small maps show the right cells, and an empty agent can be exported."""

import csv
import io
import re
from dataclasses import replace

import psutil
import pytest
from lxml import etree, html

from alcs.errors import InputError
from alcs.explain.states import StateMap
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import build_view, views_for
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcsviz import export_run
from alcsviz.diagrams.palette import ACCENT, ARROW, PAPER, TILE_SWATCHES
from alcsviz.diagrams.process import engine, keeping_engine
from alcsviz.diagrams.rendering import Cancelled, render
from alcsviz.diagrams.small_map import WALL, small_map
from alcsviz.formats.latex_text import latex
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS
from tests.alcs.explain.test_states import named
from tests.patterns import EIGHT

ODD = '=a "b" <i>&amp; \\N 5 0% Жук forward {x}_'
RUNS = {"nodes": named(MACHINE, {0: "lost", 2: ODD}), "flags": named(VOTERS, {0: "lost", 1: ODD})}
each_run = pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)


@pytest.fixture
def export(tmp_path):
    def export(run, format, **options):
        export_run(run, path := tmp_path / f"file.{format}", force=True, **options)
        return path.read_bytes()

    with keeping_engine():
        yield export


def squeezed(texts):
    return re.sub(r"\s", "", "".join(texts))


@each_run
@pytest.mark.parametrize("style", ["illustrated", "plain"])
@pytest.mark.parametrize("view", ["automaton", "trial"])
def test_a_picture_has_the_whole_name(export, run, view, style):
    svg = etree.fromstring(export(run, "svg", view=view, style=style, cell=(0, 1) if run is RUNS["nodes"] else (0, 0)))
    assert squeezed(ODD) in squeezed(each.text or "" for each in svg.iter("{*}text"))


@each_run
def test_tables_and_graphs_have_the_whole_name(export, run):
    rows = list(csv.DictReader(io.StringIO(export(run, "csv", view="policy").decode())))
    assert {row["memory_name"] for row in rows} == {"lost", f"'{ODD}"}
    assert ODD in export(run, "csv").decode().replace('""', '"')
    short = named(run, {0: "5 0% <&"})  # a long one wraps
    assert all(latex("5 0% <&") in export(short, "tex", view=view).decode() for view in ("policy", "automaton"))
    graph = etree.fromstring(export(run, "graphml", view="automaton"))
    assert {"lost", ODD} <= set(graph.xpath("//*[@key='node_label']/text()"))


@each_run
def test_the_report_has_each_state_with_its_map(export, run):
    states = html.fromstring(export(run, "html", view="rules").decode()).xpath("//*[@id='states']//*[@class='state']")
    assert [each.findtext(".//bdi") for each in states[:2]] == ["lost", ODD]
    assert len(states[0].xpath(f".//rect[@fill='{ARROW}']")) == 4


def test_a_name_cannot_join_two_nodes_of_plain_dot():
    graph = build_view(named(MACHINE, {0: "1", 2: "End"}), "automaton", plain=True)
    assert len({node.id for node in graph.nodes}) == 3


@pytest.mark.parametrize("knowledge", [Automaton(EIGHT, ()), VOTERS.knowledge, SEQUENCER.knowledge])
def test_an_agent_without_rules_has_every_view(export, knowledge):
    run = replace(MACHINE, system=None, knowledge=replace(knowledge, rules=()))
    for view in views_for(run):
        for style in "illustrated", "plain":
            assert list(etree.fromstring(export(run, "svg", view=view, style=style)).iter("{*}text"))


def colour_at(picture, x, y):
    def covers(left, top, width, height, fill, is_round):
        return left <= x < left + width and top <= y < top + height

    return [shape.fill for shape in picture.shapes if covers(*shape)][-1]


def test_a_small_map_square_by_square():
    maze = Maze(("######", "#..#H#", "#.F..#", "######"))
    picture = small_map(StateMap(maze, (Cell(1, 2),), (Cell(2, 4),)), 100, 100, 10)
    assert picture[:2] == (44, 24)
    pit, food = TILE_SWATCHES[Tile.PIT].fill, TILE_SWATCHES[Tile.FOOD].fill
    off_centre = [[colour_at(picture, 4 + 10 * across, 7 + 10 * down) for across in range(4)] for down in range(2)]
    assert off_centre == [[PAPER, ARROW, WALL, pit], [PAPER, food, PAPER, ACCENT]]
    assert colour_at(picture, 37, 17) == PAPER  # inside the ring


@pytest.mark.parametrize(("height", "width"), [(200, 200), (1, 256), (45, 7), (97, 131)])
def test_a_large_maze_fits_and_keeps_a_single_mark(height, width):
    maze = Maze(["F" + "." * (width - 1), *["." * width] * (height - 1)])
    picture = small_map(StateMap(maze, (Cell(height - 1, width - 1),), ()), 104, 56, 9)
    assert picture.width <= 104
    assert picture.height <= 56
    assert colour_at(picture, picture.width - 3, picture.height - 3) == ACCENT


def test_a_kept_engine_draws_alike_and_is_replaced_after_it_was_stopped():
    graph = build_view(MACHINE, "automaton")
    expected = render(graph, "svg")
    with keeping_engine():
        assert render(graph, "svg") == expected
        children = psutil.Process().children()
        assert render(graph, "svg") == expected
        assert psutil.Process().children() == children != []
        with pytest.raises(Cancelled):
            render(graph, "svg", cancelled=lambda: True)
        assert render(graph, "svg") == expected
        with engine() as graphviz, pytest.raises(InputError, match="Graphviz could not draw"):
            graphviz.draw("no graph {", "svg", 30, lambda: None)
        assert render(graph, "svg") == expected
