"""The advice on memory in the sidebar, and the same in the command line and the API."""

import pytest

import alcsviz
from alcs.maze.grid import Cell, Maze
from alcsviz.cli import main
from tests.alcsviz.gui.shell.test_documents import paint_wall
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")
LACKS = "This maze needs memory, which ACS2 lacks."


def choose_system(user, system, **settings):
    setup = user.window.setup
    setup.system.setCurrentIndex(setup.system.findData(system))
    setup.form.enter(settings)


def advice(user):
    user.settle()
    note = user.window.setup.note
    assert note.problem.isVisible() == note.offer.isVisible() != note.summary.isVisible()
    return note.problem.text()


def test_it_follows_the_system_its_parameters_and_each_edit(user):
    assert advice(user) == ""
    choose_system(user, "beacs")
    assert advice(user) == ""
    choose_system(user, "beacs", bs_max=1)
    assert advice(user) == "This maze needs memory, which BEACS without sequences lacks."
    choose_system(user, "acs2")
    user.window.maze_tabs.show_maze(Maze(("...F...",)))
    assert advice(user) == LACKS
    paint_wall(user, Cell(0, 0))
    assert advice(user) == ""
    user.window.maze_tabs.current.commands.undo.trigger()
    assert advice(user) == LACKS
    paint_wall(user, Cell(0, 3))  # over the food
    assert (advice(user), user.failures) == ("", [])


def test_only_the_last_of_several_quick_edits_counts(user):
    choose_system(user, "acs2")
    for rows in "...F...", "..F", "...F...", "F..":
        user.window.maze_tabs.show_maze(Maze((rows,)))
    assert advice(user) == ""


def test_one_click_takes_a_system_that_suits(user):
    setup = user.window.setup
    choose_system(user, "atnosferes-plus", max_nodes=1, temperature=0.5)
    assert (bool(advice(user)), setup.note.offer.text()) == (True, "Turn its memory on")
    choose_system(user, "acs2")
    assert (advice(user), setup.note.offer.text()) == (LACKS, "Use ATNoSFERES+")
    user.click(setup.note.offer)
    assert (advice(user), setup.form.system.name, setup.form.settings) == ("", "atnosferes-plus", {"temperature": 0.5})


@pytest.mark.parametrize(("maze", "is_given"), [("Maze7", True), ("Maze4", False)])
def test_the_command_and_the_api_give_it_too(capsys, caplog, maze, is_given):
    alcsviz.train("acs2", maze, settings=SHORT)
    with pytest.raises(SystemExit, match="0"):
        main(["train", "acs2", maze, "--set", "explore_trials=10"])
    output, messages = capsys.readouterr()
    assert (LACKS in caplog.text, f"{LACKS} Try atnosferes-plus" in messages) == (is_given, is_given)
    assert LACKS not in output
