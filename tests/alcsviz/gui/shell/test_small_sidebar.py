"""On a projector's 900 × 500 pixels, the first steps need no scrolling."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from alcsviz.formats.library import builtin_maze
from tests.alcsviz.gui.shell.test_advice import advice, choose_system
from tests.alcsviz.gui.shell.test_small_screen import SCREEN, assert_fits

pytestmark = pytest.mark.usefixtures("in_process")


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_train_and_a_run_stay_in_sight_under_the_longest_advice(user):
    window = user.window
    window.maze_tabs.show_maze(builtin_maze("MazeE3"))
    choose_system(user, "beacs", genetics=False, subsumption=False, double_q=False)
    assert advice(user)
    window.notices.banner.complain("Something went wrong.")
    window.resize(SCREEN)
    assert_fits(window)
    assert window.sidebar.minimumSizeHint().width() <= 260
    assert all(map(is_in_sight, (window.setup.note.offer, window.setup.train)))
    assert window.runs_panel.list.viewport().height() >= 4 * window.fontMetrics().height()


def test_the_examples_and_the_way_to_draw_are_in_sight(user):
    start = user.window.start
    start.setFixedSize(630, 400)
    user.settle()
    QApplication.processEvents()
    (draw,) = [each for each in start.findChildren(QAbstractButton) if each.text() == "Draw a maze"]
    assert all(map(is_in_sight, (*start.examples.values(), draw)))
    assert not start.horizontalScrollBar().maximum()


def test_a_card_grows_when_its_list_gets_narrower(user, trained):
    user.open_run(trained("acs2", "Maze4"))
    runs = user.window.runs_panel.list
    heights = []
    for width in 250, 150:
        runs.setFixedSize(width, 200)
        user.settle()
        heights.append(runs.visualItemRect(runs.item(0)).bottom())
        assert runs.indexAt(QPoint(50, heights[-1])).isValid()
    assert heights[1] > heights[0]
