import pytest
from PySide6.QtCore import Qt

from alcs.maze.grid import Maze
from alcs.systems.registry import SYSTEMS
from alcsviz.gui.pages.parameters.form import ParameterForm


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_preset_goes_through_the_form_unchanged(qtbot, system):
    qtbot.addWidget(form := ParameterForm(system))
    for preset, button in reversed(form.presets.items()):
        button.click()
        assert system.configure(form.settings) == system.configure({}, preset)
    assert not form.settings


def test_a_bad_value_is_explained_and_blocks_training_until_it_is_reset(in_process, user):
    setup = user.window.setup
    setup.system.setCurrentIndex(setup.system.findData("beacs"))
    user.window.pages.setCurrentWidget(setup.forms)
    beta = setup.form.fields["beta"]
    beta.input.setText("0.2")
    assert setup.form.settings == {"beta": 0.2}
    assert beta.name.text() == "beta ●"
    beta.input.setText("2")
    assert beta.complaint.text() == setup.problem.text() == "beta must be a number from 0 to 1, or auto, not '2'."
    assert not setup.train.isEnabled()
    user.click(beta.reset)
    assert beta.name.text() == "beta"
    assert setup.train.isEnabled()

    user.window.maze_tabs.show_maze(Maze(("...",)))
    assert "needs food" in setup.problem.text()
    assert not setup.train_action.isEnabled()


def test_the_list_of_mazes_follows_the_tabs(in_process, user):
    mazes, maze_tabs = user.window.setup.maze, user.window.maze_tabs
    user.choose("New Maze")
    assert mazes.currentText() == "Untitled 1"
    mazes.setFocus()
    user.qtbot.keyClicks(mazes, "woods14")
    assert [editor.maze.name for editor in maze_tabs.editors] == ["Untitled 1", "Woods14"]  # those passed have left
    assert mazes.currentText() == maze_tabs.current.maze.name == "Woods14"
    user.qtbot.keyClick(mazes, Qt.Key.Key_Home)
    assert maze_tabs.current.maze.name == "Untitled 1"
