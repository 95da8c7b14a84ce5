"""The sidebar's list of systems."""

import pytest
from PySide6.QtCore import Qt

import alcsviz
from alcs.maze.grid import Maze
from alcs.systems.choosing import in_family_order
from alcs.systems.registry import SYSTEMS
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets.system_choice import REASON, SystemChoice
from tests.alcsviz.gui.shell.test_advice import choose_system
from tests.own_systems import SHORT

pytestmark = pytest.mark.usefixtures("in_process")


def suggested(choice):
    return {choice.itemData(at): why for at in range(choice.count()) if (why := choice.itemData(at, REASON))}


def test_the_first_few_follow_the_maze_and_its_noise_and_the_choice_does_not(user):
    setup = user.window.setup
    setup.list_suited()
    choose_system(user, "xcsmh", beta=0.3)
    for maze, slip in ("Maze7", 0), ("Maze4", 0), ("Maze4", 0.25):
        user.window.maze_tabs.show_maze(builtin_maze(maze))
        setup.slip.setValue(slip)
        user.settle()
        assert suggested(setup.system) == {x.name: x.reason for x in alcsviz.systems(maze, slip=slip) if x.reason}
        assert (setup.system.currentData(), setup.form.settings) == ("xcsmh", {"beta": 0.3})
    user.window.maze_tabs.show_maze(Maze(("...",)))
    user.settle()
    assert (suggested(setup.system), setup.system.currentData(), user.failures) == ({}, "xcsmh", [])


@pytest.mark.slow
def test_a_broken_plug_in_is_named_and_the_settings_of_an_absent_one_are_refused(user, machine):
    machine.install()
    recipe = Recipe.of(alcsviz.train("sarsa", "Maze4", settings=SHORT))
    setup = user.start().setup
    setup.enter(recipe)
    assert (setup.system.currentData(), setup.system.itemText(setup.system.count() - 2)) == ("sarsa", "Your own")
    machine.restart()
    setup = user.start().setup
    typed = setup.typed
    setup.enter(recipe)
    assert (setup.typed, "SARSA is not installed" in user.failures[0]) == (typed, True)
    machine.install("1 / 0")
    user.start()
    assert "ZeroDivisionError" in user.failures[0]


def test_the_keys_pass_over_the_headings(qtbot):
    qtbot.addWidget(choice := SystemChoice(SYSTEMS.values()))
    choice.suggest("Suited", {"xcs": "Why."})
    qtbot.keyClick(choice, Qt.Key.Key_Home)
    met = [choice.currentData()]
    for _ in SYSTEMS:
        qtbot.keyClick(choice, Qt.Key.Key_Down)
        met.append(choice.currentData())
    assert met == ["xcs", *(each.name for each in in_family_order(SYSTEMS.values()))]
    qtbot.keyClicks(choice, "Su")
    assert choice.currentData() in SYSTEMS


def test_an_open_list_keeps_its_rows_until_it_is_opened_again(qtbot):
    qtbot.addWidget(choice := SystemChoice(SYSTEMS.values()))
    choice.show()
    choice.showPopup()
    choice.suggest("Suited", {"xcs": "Why."})
    assert suggested(choice) == {}
    choice.hidePopup()
    choice.showPopup()
    assert suggested(choice) == {"xcs": "Why."}
    choice.hidePopup()
