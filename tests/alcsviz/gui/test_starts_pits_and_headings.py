"""Starts, pits and a heading, from the editor to the copied command."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Direction, Tile
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.pages.editor.generator import GeneratorDialog
from alcsviz.gui.pages.editor.readout import perception_at
from alcsviz.gui.pages.editor.resize import ResizeDialog
from alcsviz.gui.pages.experiment.form import ExperimentForm
from alcsviz.gui.state.recipe import Recipe, continuations, latest_version
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcsviz.gui.pages.editor.test_drawing import keys, rows
from tests.alcsviz.gui.pages.editor.test_live import figures
from tests.alcsviz.gui.user import PATIENCE
from tests.alcsviz.gui.widgets.canvas.driving import drag, eastward, move, shown

MACS = builtin_maze("Maze228")


def test_starts_and_pits_are_drawn_turned_copied_and_cut_off_like_any_tile(qtbot, in_process):
    editor = shown(qtbot, MazeEditor(Maze(("...#.", "F..#."))))
    commands = editor.commands
    assert [tile for tile, each in commands.tiles.items() if each not in commands.bar.actions()] == [
        Tile.SECOND_WALL,
        Tile.SECOND_FOOD,
    ]
    keys(editor, "4")
    assert commands.tiles[Tile.SECOND_WALL] in commands.bar.actions()
    keys(editor, "6")
    drag(editor.canvas, (0, 2))
    keys(editor, "7", "F")
    drag(editor.canvas, (0, 4))
    keys(editor, "X", "S")
    assert rows(editor) == "H#S.. H#..F"
    for cell, landing in ((0, 2), (1, 3)), ((0, 0), (0, 3)), ((1, 4), (0, 4)):
        drag(editor.canvas, cell)
        keys(editor, "Ctrl+C")
        move(editor.canvas, landing)
        keys(editor, "Ctrl+V", "Esc")
    QApplication.clipboard().clear()  # or Qt would free its contents after Python has ended
    assert rows(editor) == "H#SHF H#.SF"
    qtbot.addWidget(dialog := ResizeDialog(editor.canvas._document.grid))
    dialog.sides["Top"].setValue(-1)
    assert "1 start and 2 pits" in dialog.warning.text()


@pytest.mark.parametrize("moves", [8, "heading"])
@pytest.mark.parametrize("senses", [8, 4])
@pytest.mark.parametrize("wrap", [False, True])
def test_the_perception_shown_is_the_one_that_learners_get(moves, senses, wrap):
    world = world_of(maze := Maze(("S.#Q", ".H.S", "G..F"), wrap, moves=moves, senses=senses))
    assert [perception_at(maze, each) for each in world.states] == [*map(world.perception, range(len(world.states)))]


@pytest.mark.slow
def test_the_readout_follows_starts_pits_and_the_heading(qtbot):
    editor = shown(qtbot, MazeEditor(Maze(("H.S.F.",))))
    readout, canvas = editor.readout, editor.canvas
    assert figures(qtbot, editor)[3:5] == ["2.00", "2.00"]
    assert readout.problem.text() == ""
    canvas.point_at(Cell(0, 5))
    assert readout.facts.text() == "1 step to food\nNo start leads here"

    readout.moves.setFocus()
    qtbot.keyClick(readout.moves, Qt.Key.Key_End)
    assert figures(qtbot, editor)[3:5] == ["3.00", "3.00"]
    canvas.point_at(Cell(0, 2), Direction.W)
    assert readout.place.text() == "Cell 0,2, a start"
    assert readout.facts.text().startswith("Facing west\n4 steps to food")
    editor.set_run(eastward())
    editor.commands.policy.trigger()
    assert figures(qtbot, editor)[4] == "3.00"
    assert readout.policy.text().startswith("The run's policy cannot be shown")

    editor.commands.undo.trigger()
    keys(editor, "X")
    figures(qtbot, editor)
    assert readout.policy.text().endswith("It can fall into a pit from 1 start, in red.")
    drag(canvas, (0, 2))
    figures(qtbot, editor)
    assert readout.problem.text().endswith("no food can be reached from the start at (0,3).")


def test_the_sidebar_says_what_cannot_be_trained(user, in_process):
    setup, tabs = user.window.setup, user.window.maze_tabs
    tabs.show_maze(Maze(("S.H", "..F")))
    assert setup.train.isEnabled()
    setup.system.setCurrentIndex(setup.system.findData("atnosferes"))
    assert (setup.train.isEnabled(), bool(setup.problem.text())) == (False, True)
    tabs.current.commands.four_senses.trigger()
    assert setup.train.isEnabled()
    tabs.show_maze(Maze(("SH.F",)))
    assert (setup.train.isEnabled(), "start at (0,0)" in setup.problem.text()) == (False, True)

    setup.maze.setCurrentText("Maze228 (heading)")
    setup.maze.activated.emit(setup.maze.currentIndex())
    assert tabs.current.maze == MACS
    tabs.current.commands.moves[8].trigger()
    assert setup.maze.currentText() == "Maze228 (8 moves)"


@pytest.mark.parametrize(
    ("earlier", "moves", "flags"),
    [(None, "heading", []), (None, 8, ["8"]), (8, 8, ["8"]), (8, 4, ["4"]), ("heading", "heading", [])],
)
def test_a_command_gives_the_moves_that_a_built_in_heading_maze_would_not(earlier, moves, flags):
    maze = replace(builtin_maze("Maze4"), moves=earlier or 8)
    run = Run("acs2", MazeTask(maze), AnticipatoryRules(maze.domain, ()))
    recipe = Recipe("acs2", replace(MACS, moves=moves), earlier=earlier and Snapshot.of(run), more=earlier and 5)
    assert recipe.command("Maze228", "run.xml").split(" --moves ")[1:] == flags


def test_a_run_is_not_offered_moves_that_none_of_its_rules_has():
    own = builtin_maze("Maze4")
    turning = replace(own, moves="heading")
    assert list(continuations(own, [turning, MACS])) == [own, replace(MACS, moves=8)]
    assert latest_version(own, [turning]) == own


def test_the_generator_and_experiments_offer_a_heading(qtbot, in_process):
    dialog = shown(qtbot, GeneratorDialog(like=MACS))
    qtbot.waitUntil(dialog.confirm.isEnabled, timeout=PATIENCE)
    assert dialog.maze.moves == "heading"
    qtbot.addWidget(form := ExperimentForm([builtin_maze("Maze4")]))
    assert form.request().mazes[0].moves == 8
    form.moves.setCurrentText("heading")
    assert form.request().mazes[0].moves == "heading"
