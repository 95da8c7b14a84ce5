import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcsviz.gui.pages.editor.clipboard import Clipboard
from alcsviz.gui.pages.editor.importing import ImportDialog
from alcsviz.gui.widgets import dialogs

SWAPPED = "0,0,0,0,0\n0,1,1,1,0\n0,1,0,9,0\n0,0,0,0,0\n"

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture
def answers(monkeypatch):
    """What the user does in each import dialog in turn. It returns whether they accept."""
    waiting = []

    def run(dialog):
        dialog.show()
        dialog.done(int(waiting.pop(0)(dialog)))
        return dialog.result()

    monkeypatch.setattr(ImportDialog, "exec", run)
    yield waiting
    assert not waiting


def opened(user, text):
    (path := user.folder / "theirs.txt").write_text(text)
    user.window.documents.open([path])
    user.settle()
    return user.window.maze_tabs.current.maze


def pick(choice, tile):
    choice.setCurrentIndex(choice.findData(int(tile)))


def test_a_doubt_is_put_to_the_user_whose_answers_are_unsaved_work(user, answers):
    def answer(dialog):
        assert "border of paths" in dialog.reason.text()
        assert dialog.picture.maze.rows == ("#####", "#...#", "#.#F#", "#####")
        pick(dialog.meanings["0"], Tile.PIT)
        dialog.wrap.click()
        pick(dialog.placing, Tile.START)
        for cell in (1, 1), (1, 2), (1, 2), (0, 0), (2, 3):
            user.click_cell(dialog.picture, Cell(*cell))
        return True

    answers.append(answer)
    maze = opened(user, SWAPPED)
    assert (maze.name, maze.rows, maze.wrap) == ("theirs", ("HHHHH", "HS..H", "H.HFH", "HHHHH"), True)
    assert user.window.documents.modified


def test_a_click_places_the_food_that_is_lacking(user, answers):
    def answer(dialog):
        assert "no food" in dialog.problem.text()
        user.click_cell(dialog.picture, Cell(1, 2))
        return not dialog.problem.isVisible()

    answers.append(answer)
    assert opened(user, "1 1 1 1\n1 0 0 1\n1 1 1 1").rows == ("####", "#.F#", "####")


def test_cancel_opens_nothing(user, answers):
    answers.append(lambda _: False)
    assert opened(user, SWAPPED).name == "Maze7"
    assert not user.window.documents.modified


def test_a_sure_reading_is_told_and_can_be_overruled_by_importing(user, answers, monkeypatch):
    assert opened(user, "SFF\nFHG").rows == ("S..", ".HF")
    assert "FrozenLake's notation: 'F' is a path" in user.window.statusBar().currentMessage()
    assert not user.window.documents.modified

    def answer(dialog):
        pick(dialog.meanings["H"], Tile.WALL)
        return True

    answers.append(answer)
    monkeypatch.setattr(dialogs, "ask_files", lambda *_: [user.folder / "theirs.txt"])
    user.choose("Import Maze…")
    user.settle()
    assert user.window.maze_tabs.current.maze.layout == (("S..", ".#F"), False, 4, 8)


def test_pasted_text_is_asked_about_or_told_too(user, answers):
    answers.append(lambda _: True)
    (data := QMimeData()).setText(SWAPPED)
    QGuiApplication.clipboard().setMimeData(data)
    user.choose("Paste")
    user.until(lambda: user.window.maze_tabs.current.maze.rows == ("#####", "#...#", "#.#F#", "#####"))
    QGuiApplication.clipboard().setText("SFF\nFHG")
    user.window.maze_tabs.current.findChild(Clipboard).paste()
    assert "FrozenLake's notation" in user.window.statusBar().currentMessage()
    QGuiApplication.clipboard().clear()
