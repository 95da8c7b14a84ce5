import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QMovie, QPalette, QTextDocument
from PySide6.QtTest import QTest

from alcsviz.gui.pages.manual.window import ManualWindow
from alcsviz.gui.shell.help_menu import HelpMenu
from alcsviz.gui.widgets.theme import DARK
from alcsviz.manual import CONTENTS, DOCS, GLOSSARY, TOP, TUTORIAL, pages


@pytest.fixture
def manual(qtbot):
    qtbot.addWidget(manual := ManualWindow())
    manual.resize(820, 460)
    manual.present()
    manual.open_page(CONTENTS)
    return manual


def formats(browser):
    block = browser.document().begin()
    while block.isValid():
        yield from (each.fragment().charFormat() for each in block)
        block = block.next()


def click_link(browser, text):
    found = browser.document().find(text)
    while not found.charFormat().anchorHref():
        found = browser.document().find(text, found)
        assert not found.isNull()
    found.setPosition(found.position() - 2)
    browser.setTextCursor(found)
    QTest.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=browser.cursorRect(found).center())


def top_line(browser):
    return browser.cursorForPosition(browser.viewport().rect().topLeft() + QPoint(30, 10)).block().text()


def search(qtbot, manual, words):
    manual.query.setText(words)
    QTest.keyClick(manual.query, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: f"for “{words}”" in manual.browser.toPlainText(), timeout=60_000)
    return manual.browser.toPlainText()


@pytest.mark.parametrize(("item", "page"), [("Manual", "index"), ("Tutorial", "tutorial"), ("Glossary", "glossary")])
@pytest.mark.slow
def test_the_help_menu_opens_each_page(user, item, page):
    user.choose(item)
    manual = user.window.findChild(HelpMenu).manual
    title = (DOCS / f"{page}.md").read_text("utf-8").splitlines()[0].removeprefix("# ")
    user.until(lambda: manual.browser.toPlainText().startswith(title))
    assert manual.isVisible()
    assert title in manual.windowTitle()
    assert not manual.testAttribute(Qt.WidgetAttribute.WA_QuitOnClose)  # or it would keep the program alive


def test_asking_for_the_open_manual_again_keeps_the_readers_place(user):
    user.choose("Glossary")
    manual = user.window.findChild(HelpMenu).manual
    user.until(lambda: manual.page == GLOSSARY)
    manual.browser.verticalScrollBar().setValue(700)
    for item in "Glossary", "Manual":
        user.choose(item)
        QTest.qWait(20)
        assert (manual.page, manual.browser.verticalScrollBar().value()) == (GLOSSARY, 700)
    manual.close()
    user.choose("Manual")
    user.until(lambda: manual.page == CONTENTS)


def test_back_and_forward_return_to_where_the_reader_was(manual):
    browser, bar = manual.browser, manual.browser.verticalScrollBar()
    assert not manual.back.isEnabled()
    click_link(browser, "glossary")
    browser.go_to(QUrl("#reactive-policy"))
    assert top_line(browser) == "Reactive policy"
    bar.setValue(place := bar.value() + 50)
    browser.go_to(QUrl("reference/mazes.md#four-moves-four-senses"))
    assert top_line(browser) == "Four moves, four senses"
    manual.back.click()
    assert (browser.documentTitle(), bar.value()) == ("Glossary", place)
    manual.forward.click()
    assert top_line(browser) == "Four moves, four senses"
    assert not manual.forward.isEnabled()
    manual.contents.click()
    click_link(browser, "Changelog")
    assert browser.source().toLocalFile() == (TOP / "CHANGELOG.md").as_posix()


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
@pytest.mark.slow
def test_a_page_fits_a_small_screen_with_its_pictures_drawn(qtbot, manual, page):
    manual.open_page(page)
    browser, source = manual.browser, page.read_text("utf-8")
    names = [each.toImageFormat().name() for each in formats(browser) if each.isImageFormat()]
    assert len(names) == source.count("<img ") + source.count("![")

    def is_drawn(name):
        picture = browser.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
        return picture.pixelColor(picture.rect().center()).alpha() == 255

    qtbot.waitUntil(lambda: all(map(is_drawn, names)), timeout=60_000)
    assert "| ---" not in browser.toPlainText()
    assert browser.document().size().width() - browser.document().documentMargin() <= browser.viewport().width()
    assert not browser.horizontalScrollBar().isVisible()
    assert manual.minimumSizeHint().width() <= 900


def test_an_animation_plays_only_while_it_is_shown(qtbot, manual):
    manual.open_page(TOP / "README.md")
    browser, states = manual.browser, QMovie.MovieState
    qtbot.waitUntil(lambda: bool(browser.findChild(QMovie)), timeout=60_000)
    movie = browser.findChild(QMovie)
    (name,) = [each.toImageFormat().name() for each in formats(browser) if ".gif" in each.toImageFormat().name()]
    first = browser.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
    movie.jumpToNextFrame()
    assert browser.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name)) != first
    manual.open_page(GLOSSARY)
    assert movie.state() == states.Paused
    manual.back.click()
    assert movie.state() == states.Running
    manual.close()
    assert movie.state() == states.Paused


def test_a_table_that_is_too_wide_can_be_scrolled(qtbot, manual):
    manual.open_page(DOCS / "explanation/choosing.md")
    manual.browser.zoomIn(20)
    qtbot.waitUntil(manual.browser.horizontalScrollBar().isVisible, timeout=60_000)


def test_leaving_a_page_with_pictures_for_another_folder_raises_no_warning(manual, qtlog):
    for page in TUTORIAL, TOP / "README.md", TUTORIAL:
        manual.open_page(page)
        QTest.qWait(100)
    assert [record.message for record in qtlog.records if "QImage" in record.message] == []


def test_a_search_leads_to_the_section_and_marks_the_words(qtbot, manual):
    assert search(qtbot, manual, "FROZEN polic").splitlines()[1].startswith("Frozen policy in Glossary")
    click_link(manual.browser, "Frozen policy")
    assert (manual.browser.documentTitle(), manual.browser.source().fragment()) == ("Glossary", "frozen-policy")
    assert {mark.cursor.selectedText().lower() for mark in manual.browser.extraSelections()} == {"frozen", "polic"}
    manual.back.click()
    assert manual.browser.documentTitle() == "Search"


@pytest.mark.parametrize("words", ["<b>x</b> &amp;", "100%25 #? ../(", "迷路"])
def test_what_is_searched_for_stays_text(qtbot, manual, words):
    assert search(qtbot, manual, words).startswith(f"0 results for “{words}”")


def test_a_change_of_theme_recolours_the_page_and_keeps_the_place(manual):
    manual.open_page(GLOSSARY)
    manual.browser.verticalScrollBar().setValue(700)
    manual.setPalette(QPalette(QColor(DARK.button), QColor(DARK.window)))
    assert {each.foreground().color().name() for each in formats(manual.browser) if each.anchorHref()} == {DARK.link}
    assert manual.browser.verticalScrollBar().value() == 700
