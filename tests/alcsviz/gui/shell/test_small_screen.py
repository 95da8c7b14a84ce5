"""A projector leaves 900 × 500 pixels. Whatever is on show must lie within them, at a size that can be used."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, QTimer
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QTabBar,
    QWidget,
)

from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcsviz.gui.shell.app import make_window
from alcsviz.gui.widgets.fitting import ShortLabel
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")

SCREEN = QSize(900, 500)
LONG = "a very long name " * 6


@pytest.fixture
def small_screen(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)


def ancestors(widget):
    while widget := not widget.isWindow() and widget.parentWidget():
        yield widget


def assert_fits(window):
    """Controls that do not scroll are whole: within each of their parents, and as large as they ask to be."""
    for _ in range(3):  # each level of layouts answers in turn
        QApplication.processEvents()
    assert window.size().boundedTo(SCREEN) == window.size()
    for each in window.findChildren(QWidget):
        if not (isinstance(each, QAbstractButton | QComboBox) and each.isVisible() and each.window() is window):
            continue
        if not any(isinstance(parent, QAbstractScrollArea | QTabBar) for parent in ancestors(each)):
            name = each.accessibleName() or each.property("text")
            assert each.width() >= (each.minimumWidth() or each.minimumSizeHint().width()), name
            assert each.height() >= min(each.minimumSizeHint().height(), each.maximumHeight()), name
            for parent in ancestors(each):
                assert parent.rect().contains(QRect(each.mapTo(parent, QPoint()), each.size())), name


@pytest.mark.parametrize(
    ("system", "settings"), [("beacs", SHORT), ("xcsm", {"problems": 200}), ("atnosferes", {"generations": 5})]
)
@pytest.mark.slow
def test_every_page_fits_with_long_names_a_banner_and_a_whole_rule(user, trained, system, settings):
    window, page, run = user.window, user.window.explain, trained(system, "Maze10", slip=0.25, **settings)
    user.open_run(replace(run, name=LONG, task=MazeTask(replace(run.maze, name=LONG), slip=0.25)))
    window.maze_tabs.show_maze(Maze(("#.F", "..."), name=LONG))
    window.setup.system.setCurrentIndex(window.setup.system.findData(system))
    for number in range(3):
        window.notices.banner.complain(f"{number} {LONG * 5}")
    window.resize(SCREEN)
    for index in range(window.pages.count()):
        window.pages.setCurrentIndex(index)
        user.settle()
        assert_fits(window)

    tabs = page.arrangement.tabs
    for index, pane in enumerate((page.why, page.replay, page.rules, page.diagram)):
        user.click(tabs, tabs.tabRect(index).center())
        user.settle()
        assert pane.isVisible()
        assert page.canvas.side >= 15
        assert_fits(window)
    assert page.replay.playback.isVisible(), "a trial can be played beside its diagram"
    user.click(page.diagram.more)
    assert page.diagram.minimal.isVisible()
    assert_fits(window)

    tabs.setCurrentIndex(2)
    user.click(page.rules.show_all)
    user.click(page.rules.table.viewport(), QPoint(20, 20))
    user.settle()
    assert_fits(window)
    assert page.whole.reading.viewport().height() >= 60
    assert not page.whole.reading.horizontalScrollBar().maximum()
    assert page.rules.table.viewport().height() >= 40

    window.resize(1360, 860)
    user.settle()
    assert [each.isVisible() for each in (page.replay, page.replay.playback, page.rules, tabs)] == [1, 1, 1, 0]


@pytest.mark.slow
def test_a_rule_s_sentences_need_no_scrolling_where_its_table_does(user, trained):
    page, run = user.window.explain, trained("beacs", "MazeE1", slip=0.25)
    user.open_run(run)
    user.window.resize(SCREEN)
    user.settle()
    page.arrangement.tabs.setCurrentIndex(2)
    user.click(page.rules.table.viewport(), QPoint(20, 20))
    user.settle()
    assert_fits(user.window)
    reading = page.whole.reading
    assert reading.horizontalScrollBar().maximum()
    (sentence,) = [each for each in reading.findChildren(QLabel) if each.text() == page.whole.rule.sentence]
    assert 0.9 * reading.viewport().width() < sentence.geometry().right() < reading.viewport().width()
    assert sentence.height() >= sentence.heightForWidth(sentence.width())


@pytest.mark.parametrize("item", ["Export…", "Experiment…", "Generate…", "Library…", "Continue…", "Genome…"])
@pytest.mark.slow
def test_dialogs_fit(user, trained, small_screen, item):
    run = trained("atnosferes", "Maze10", generations=5)
    user.open_run(replace(run, name=LONG, task=MazeTask(replace(run.maze, name=LONG))))
    replay, problems = user.window.explain.replay, []
    user.window.explain.story.setCurrentWidget(replay)

    def look():
        (dialog,) = [each for each in user.window.findChildren(QDialog) if each.isVisible()]
        try:
            assert_fits(dialog)
            problems.append(None)
        except AssertionError as problem:
            problems.append(problem)
        dialog.reject()

    QTimer.singleShot(0, look)  # some of them return only when they are closed
    replay.genome.click() if item == "Genome…" else user.choose(item)
    user.until(lambda: problems)
    assert problems == [None]


def test_the_window_opens_within_the_screen_even_if_it_was_larger_last_time(user, small_screen, qtbot):
    assert user.window.width() > SCREEN.width()
    assert user.window.close()
    for home in "home", "new":
        qtbot.addWidget(window := make_window(user.folder / home))
        for size in window.size(), window.minimumSizeHint():
            assert size.boundedTo(SCREEN) == size


def test_a_short_label_keeps_to_its_lines_and_tells_the_rest(qtbot):
    qtbot.addWidget(short := ShortLabel(lines=2))
    short.setText(f"<b>{LONG}")
    short.resize(150, 100)
    short.show()
    assert short.heightForWidth(150) < 3 * short.fontMetrics().height()
    assert short.property("text").endswith("…")
    assert f"&lt;b&gt;{LONG}" in short.toolTip()
    short.setText("Brief")
    assert (short.property("text"), short.toolTip()) == ("Brief", "")
