import sys
from types import ModuleType

import pytest
from PySide6.QtTest import QTest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.shell.display import open_display
from tests.alcsviz.gui.widgets.canvas.driving import drag, shown


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_either_delete_key_erases_the_selection(qtbot, monkeypatch, key):
    monkeypatch.setattr("alcsviz.gui.widgets.canvas.analyzer.MazeAnalyzer.resume", lambda self: None)
    editor = shown(qtbot, MazeEditor(Maze(["F##", "###"])))
    QTest.keySequence(editor.canvas, "S")
    drag(editor.canvas, (1, 0), (1, 1))
    QTest.keySequence(editor.canvas, key)
    assert list(editor.maze.rows) == ["F##", "..#"]


@pytest.mark.parametrize(("platform", "advice"), [("linux", "Debian"), ("win32", "Visual C++"), ("darwin", "Update")])
def test_a_library_that_does_not_load_gets_its_own_platforms_advice(platform, advice):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(InputError) as refusal:
        patch.setitem(sys.modules, "PySide6.QtWidgets", ModuleType("empty"))
        patch.setattr(sys, "platform", platform)
        open_display()
    assert [each for each in ("Debian", "Visual C++", "Update") if each in str(refusal.value)] == [advice]


def test_qt_that_is_not_installed_is_no_fault_of_the_system():
    with pytest.MonkeyPatch.context() as patch, pytest.raises(InputError, match="Install PySide6-Essentials"):
        patch.setitem(sys.modules, "PySide6.QtWidgets", None)
        open_display()
