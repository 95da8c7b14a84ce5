"""In a guide, bold type names a part of the window, and “curly quotes” hold words that the window shows."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QListWidget, QSpinBox, QTabBar, QWidget

from alcsviz.manual import DOCS, TUTORIAL
from tests.docs import walks
from tests.docs.markdown import GUIDES, blocks, find, one_line


def plain(text):
    return one_line(text.replace("&", "")).strip("▸▾ ")


def texts_of(widget):
    match widget:
        case QLabel() | QAbstractButton():
            return [widget.text()]
        case QSpinBox():
            return [widget.text()]
        case QComboBox():
            return map(widget.itemText, range(widget.count()))
        case QTabBar():
            return map(widget.tabText, range(widget.count()))
        case QListWidget():
            return [widget.item(row).text() for row in range(widget.count())]
    return []


def menu_paths(menu, *above):
    for item in menu.actions():
        yield " ▸ ".join(path := (*above, plain(item.text())))
        if submenu := item.menu():
            yield from menu_paths(submenu, *path)


def words_in(window, is_wanted=QWidget.isVisible):
    widgets = filter(is_wanted, window.findChildren(QWidget))
    return {plain(text) for widget in widgets for text in texts_of(widget)} | set(menu_paths(window.menuBar()))


def seen_on(walk, window):
    return set().union(*(words_in(window) for _ in walk))


def names_in(page):
    return {one_line(name) for name in find(page, "//strong/text()")}


def quotes_missing(page, seen):
    quotes = re.findall("“(.*?)”", one_line(" ".join(find(page, "//text()[not(ancestor::pre)]"))))
    assert quotes
    return [quote for quote in quotes if not any(quote in text for text in seen)]


@pytest.mark.slow
def test_the_tutorial_leads_to_a_diagram_of_the_maze_that_it_prints(user, timelines):
    seen = seen_on(walks.tutorial(user), user.window)
    run = user.window.runs.current.snapshot.run
    assert not user.window.isWindowModified()
    for moment in walks.watching(user):
        assert f"y {moment}," in one_line(TUTORIAL.read_text("utf-8"))
        seen |= words_in(user.window)
    assert names_in(TUTORIAL) - seen == set()
    assert quotes_missing(TUTORIAL, seen) == []
    (maze,) = [block.text for block in blocks(TUTORIAL) if block.language == "maze"]
    assert (run.maze.name, list(run.maze.rows)) == ("Garden", maze.split())
    assert (len(run.knowledge.rules), "six rules" in TUTORIAL.read_text("utf-8")) == (6, True)
    assert (user.folder / "garden.png").read_bytes().startswith(b"\x89PNG")
    assert not user.failures


@pytest.mark.slow
def test_the_lesson_shows_what_it_quotes(user):
    assert quotes_missing(DOCS / "how-to/teach-a-class.md", seen_on(walks.lesson(user), user.window)) == []
    assert not user.failures


@pytest.mark.slow
def test_the_automaton_that_is_built_by_hand_is_the_best_possible(in_process, user):
    page, window = DOCS / "how-to/build-an-automaton.md", user.window
    scores, seen = {}, set()
    for step in walks.by_hand(user):
        scores[step] = window.runs.current.snapshot.measures["policy_success"]
        seen |= words_in(window)
    assert (names_in(page) - seen, quotes_missing(page, seen)) == (set(), [])
    assert [round(6 * scores[step], 6) for step in ("east", "hidden", "food", "wall", "done")] == [3, 3, 4, 4, 6]
    (entry,) = window.runs.entries
    assert entry.snapshot.measures["policy_steps"] == pytest.approx((3 + 2 + 1 + 1 + 4 + 3) / 6)
    assert (len(entry.snapshot.run.knowledge.rules), user.failures) == (4, [])


def test_the_window_has_all_that_the_guides_name(in_process, user, trained):
    user.open_run(trained("beacs", "Maze7"))
    user.set_export("Policy", "pdf")
    user.choose("Automaton")
    user.settle()
    user.window.pages.setCurrentWidget(user.window.maze_tabs)
    user.choose("Experiment…")
    known = words_in(user.window, lambda _: True)
    assert {page.name: missing for page in GUIDES if (missing := names_in(page) - known)} == {}
