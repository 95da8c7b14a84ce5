"""The parts of the editor that wait for a worker."""

import pytest
from PySide6.QtCore import Qt

from alcs.maze.generator import generate
from alcs.maze.tables import world_of
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.pages.editor.generator import GeneratorDialog
from alcsviz.gui.pages.editor.library import MazeLibrary
from alcsviz.gui.pages.editor.readout import perception_at
from tests.alcsviz.gui.widgets.canvas.driving import CORRIDOR, RIGHT, colour_of, drag, eastward, move, shown
from tests.patterns import parse

PATIENCE = 60_000


def figures(qtbot, editor):
    qtbot.waitUntil(lambda: not editor.canvas.analyzer.busy, timeout=PATIENCE)
    return [figure.text() for figure in editor.readout.figures.values()]


@pytest.mark.slow
def test_the_figures_follow_the_drawing(qtbot):
    editor = shown(qtbot, MazeEditor(builtin_maze("Maze7")))
    assert figures(qtbot, editor) == ["9", "8", "2", "4.11", "4.33", "gets stuck", "highly non-Markov"]
    move(editor.canvas, (3, 3))
    assert editor.readout.facts.text() == "6 steps to food\nAliased as A\n1 twin"
    assert editor.readout.glyph.glyph.pattern == parse(".###.###")

    drag(editor.canvas, (3, 3))
    assert figures(qtbot, editor) == ["7", "7", "0", "3.43", "3.43", "3.43", "Markov"]
    assert editor.readout.problem.text() == "No way to food from (4,3)."
    drag(editor.canvas, (5, 1), button=RIGHT)
    assert set(figures(qtbot, editor)) == {"–"}
    assert editor.canvas.overlays.cell_map is None


@pytest.mark.slow
def test_a_policy_shows_where_an_edit_breaks_it(qtbot):
    editor, run = shown(qtbot, MazeEditor(CORRIDOR)), eastward()
    editor.set_run(run)
    qtbot.keyClick(editor.canvas, Qt.Key.Key_P)
    figures(qtbot, editor)
    assert editor.readout.policy.text() == "Here the run's policy reaches food in 2.5 steps on average."
    qtbot.keyClick(editor.canvas, Qt.Key.Key_3)
    drag(editor.canvas, (0, 2))
    drag(editor.canvas, (0, 4), button=RIGHT)
    figures(qtbot, editor)
    assert "% of trials, in 1.5 steps when it does. It can get stuck from 2 cells" in editor.readout.policy.text()
    assert colour_of(editor.canvas, (0, 3)) == colour_of(editor.canvas, (0, 4)) != colour_of(editor.canvas, (0, 1))
    qtbot.keyClick(editor.canvas, Qt.Key.Key_P)
    assert (editor.canvas.overlays.policy, editor.readout.policy.text()) == (None, "")


def test_the_perception_shown_is_the_one_that_learners_get():
    for maze in builtin_maze("Woods2"), builtin_maze("Woods1"), CORRIDOR:
        world = world_of(maze)
        assert [perception_at(maze, cell) for cell in world.states] == [
            *map(world.perception, range(len(world.states)))
        ]


@pytest.mark.slow
def test_the_library(qtbot):
    library = shown(qtbot, MazeLibrary())
    qtbot.keyClicks(library.filter, "lattaud")
    assert library.current_maze.name == "MazeE1"
    library.filter.clear()
    qtbot.keyClicks(library.filter, "maze10")
    qtbot.waitUntil(lambda: "optimum" in library.details.text(), timeout=PATIENCE)
    assert library.list.currentItem().text() == "Maze10\n18 cells, 13 aliased\noptimum 5.06"
    assert "Zang, Li and Wang 2015" in library.details.text()
    with qtbot.waitSignal(library.picked) as picked:
        qtbot.keyClick(library.filter, Qt.Key.Key_Return)
    assert picked.args == [builtin_maze("Maze10")]
    qtbot.keyClicks(library.filter, "x")
    assert library.current_maze is None


def test_the_generator_dialog_gives_the_maze_that_its_settings_name(qtbot):
    dialog = shown(qtbot, GeneratorDialog())
    for box, value in (dialog.rows, 3), (dialog.columns, 3), (dialog.walls, 95):
        box.setValue(value)
    qtbot.waitUntil(lambda: "no room" in dialog.summary.text(), timeout=PATIENCE)
    assert not dialog.confirm.isEnabled()
    for box, value in (dialog.rows, 6), (dialog.columns, 8), (dialog.walls, 40), (dialog.seed, 5):
        box.setValue(value)
    qtbot.waitUntil(dialog.confirm.isEnabled, timeout=PATIENCE)
    with qtbot.waitSignal(dialog.accepted):
        qtbot.keyClick(dialog.seed, Qt.Key.Key_Return)
    assert dialog.maze == generate(6, 8, walls=0.4, aliasing=0.2, seed=5).maze
