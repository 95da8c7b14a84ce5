"""The diagram follows the theme, and a trial that is replayed."""

import re

import pytest
from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.parts import Glyph, Moves
from alcs.maze.senses import Tile
from alcs.world.domain import matches
from alcsviz.diagrams import palette
from alcsviz.diagrams.ground import ground
from alcsviz.diagrams.rendering import render
from alcsviz.gui.pages.explain.laying_out import lay_out
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.picture import Role, paint
from alcsviz.gui.widgets.theme import DARK, apply_theme
from tests.alcsviz.diagrams.test_palette import contrast

pytestmark = pytest.mark.usefixtures("in_process")

RUNS = [("beacs", "Maze7"), ("xcsm", "Woods101"), ("atnosferes", "Woods100")]
TEXT = re.compile(rb"<text([^>]*)>([^<]*)</text>")


def contrasts(svg):
    """Of each text, with what lies under it in a picture without any."""
    named = iter(range(10**6))
    svg = re.sub(rb"<text ", lambda _: b'<text id="text%d" ' % next(named), svg)
    whole, bare = QSvgRenderer(QByteArray(svg)), QSvgRenderer(QByteArray(TEXT.sub(b"", svg)))
    image = QImage(bare.viewBox().size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        bare.render(painter)
    for number, (attributes, words) in enumerate(TEXT.findall(svg)):
        name, ink = f"text{number}", re.search(rb'fill="(#\w+)"', attributes)
        middle = whole.transformForElement(name).mapRect(whole.boundsOnElement(name)).center().toPoint()
        if words.decode().strip():
            yield words, contrast(ink[1].decode(), image.pixelColor(middle).name())


@pytest.mark.parametrize(("system", "maze"), RUNS[:2])
@pytest.mark.slow
def test_all_writing_reads_on_the_dark_ground_and_tiles_keep_their_colours(qapp, trained, system, maze):
    run = trained(system, maze)
    for view in views_for(run):
        graph = build_view(run, view, Selection(top=8))
        with ground(dark=True):
            dark = render(graph, "svg")
        light = render(graph, "svg")
        assert DARK.base.encode() not in light
        for (words, on_dark), (_, on_light) in zip(contrasts(dark), contrasts(light), strict=True):
            assert on_dark >= min(4.5, on_light - 0.01), (view, words)
        for tile in Tile.WALL, Tile.FOOD:
            fill = f'fill="{palette.TILE_SWATCHES[tile].fill}"'.encode()
            assert dark.count(fill) == light.count(fill) > 0


def test_the_diagram_changes_with_the_theme_but_the_preview_does_not(user, trained, qapp):
    def paper(viewer):
        return viewer.picture and viewer.picture.overview.image().pixelColor(3, 3).name()

    page, before = user.window.explain, qapp.palette()
    user.open_run(trained("beacs", "Maze7"))
    page.evidence.setCurrentWidget(page.diagram)
    viewer = page.diagram.viewer
    user.until(lambda: paper(viewer) == palette.PAPER)
    viewer.zoom_in()
    zoom = viewer.zoom
    try:
        apply_theme("Dark")
        user.until(lambda: paper(viewer) == DARK.base and viewer.detail.isVisible())
        assert viewer.zoom == zoom
        assert viewer.detail.pixmap().toImage().pixelColor(1, 1).name() == DARK.base
        preview = user.set_export().preview.viewer
        user.until(lambda: preview.picture)
        assert paper(preview) == palette.PAPER
    finally:
        apply_theme("Light")
        qapp.setPalette(before)


@pytest.mark.parametrize(("system", "maze"), RUNS)
@pytest.mark.slow
def test_a_trial_is_a_walk_through_the_cases_that_fire(qapp, trained, system, maze):
    run = trained(system, maze)
    diagram, graph = lay_out(Snapshot.of(run), "automaton", Selection(), False, False), build_view(run, "automaton")
    edges = {edge.id: edge for edge in graph.edges}
    for start in run.world.starts:
        steps = replay(run, run.world.states[start])
        (here,) = diagram.parts_at(steps, 0)
        assert (here.role, here.element) == (Role.STATE, graph.nodes[0].id)
        for position, step in enumerate(steps, 1):
            state, *taken = diagram.parts_at(steps, position)
            (edge,) = map(edges.get, {part.element for part in taken})
            assert (edge.source, edge.target) == (here.element, state.element)
            assert sum(part.is_line for part in taken) == 1
            here = state
            if edge.rows:
                (case,) = [part for part in taken if not part.is_line]
                boxes = [box for (id, _), box in diagram.cases.items() if id == edge.id]
                shown = {type(item): item for item in edge.rows[boxes.index(case.box)]}
                assert matches(shown[Glyph].pattern, step.perception)
                assert shown[Moves] == run.knowledge.moves(step.sequence[:1])


def test_only_the_case_that_fired_stands_out_and_its_frame_is_around_its_number(user, trained):
    page = user.window.explain
    user.open_run(trained("beacs", "Maze7"))
    page.evidence.setCurrentWidget(page.diagram)
    page.diagram.view.setCurrentText("Automaton")
    page.story.setCurrentWidget(page.replay)
    user.settle()
    viewer = page.diagram.viewer
    assert [part.role for part in viewer.lit] == [Role.STATE]
    page.replay.playback.forward.trigger()
    _, case, _ = viewer.lit
    svg = viewer.picture.svg
    box = next(part.box for part in viewer.picture.parts if part.id == case.id)
    assert box.contains(case.box)
    assert case.box.height() < box.height() / 2

    number = re.search(rf"(\d+)\. [^.]*\(rule {page.replay.steps[0].rules[0].number}\)", case.description)[1]
    assert page.caption.text().endswith(f"number {number}, stands for rule {page.replay.steps[0].rules[0].number}.")
    named = re.sub(rb"<text( [^>]*>%s\.<)" % number.encode(), rb'<text id="number"\1', svg, count=1)
    renderer = QSvgRenderer(QByteArray(named))
    assert case.box.contains(renderer.transformForElement("number").mapRect(renderer.boundsOnElement("number")))

    image, wall = paint(svg, box, 1, viewer.lit).image(), QColor(palette.TILE_SWATCHES[Tile.WALL].fill)
    pixels = (QPointF(x, y) for x in range(image.width()) for y in range(image.height()))
    unfaded = [at + box.topLeft() for at in pixels if image.pixelColor(at.toPoint()) == wall]
    assert unfaded
    assert all(map(QRectF(case.box).contains, unfaded))

    page.diagram.view.setCurrentText("Policy")
    assert "case" not in page.caption.text()
