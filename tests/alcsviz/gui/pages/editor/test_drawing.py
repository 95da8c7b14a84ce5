from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from alcs.maze.grid import Maze
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.widgets.canvas.analyzer import MazeAnalyzer
from tests.alcsviz.gui.widgets.canvas.driving import LEFT, RIGHT, drag, move, press, release, shown

ROOM = "F.... ..... ..... ....."
Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def edit(qtbot, monkeypatch):
    monkeypatch.setattr(MazeAnalyzer, "resume", lambda self: None)  # drawing needs no worker
    return lambda maze=ROOM: shown(qtbot, MazeEditor(Maze(maze.split()) if isinstance(maze, str) else maze))


def keys(editor, *sequences):
    for sequence in sequences:
        QTest.keySequence(editor.canvas, sequence)


def rows(editor):
    return " ".join(editor.maze.rows)


@pytest.mark.parametrize(
    ("chosen", "way", "expected"),
    [
        ("B", [(1, 0), (1, 3), (3, 1)], "F.... ####. ..#.. .#..."),
        ("L 3", [(0, 1), (0, 4), (3, 4)], "FF... ..F.. ...F. ....F"),
        ("R 4", [(3, 4), (0, 0), (1, 1)], "F.... .QQQQ .Q..Q .QQQQ"),
        ("Shift+R 5", [(2, 3), (9, 9)], "F.... ..... ...GG ...GG"),
        ("F", [(2, 2)], "F#### ##### ##### #####"),
    ],
)
def test_a_drag_with_any_tool_is_one_undo_step(edit, chosen, way, expected):
    editor, changes = edit(), []
    editor.maze_changed.connect(changes.append)
    keys(editor, *chosen.split())
    drag(editor.canvas, *way)
    assert (rows(editor), len(changes)) == (expected, 1)
    keys(editor, "Ctrl+Z")
    assert rows(editor) == ROOM
    editor.commands.redo.trigger()
    assert rows(editor) == expected


def test_the_right_button_erases_and_a_stroke_that_changes_nothing_is_no_step(edit):
    editor = edit("F## ###")
    drag(editor.canvas, (1, 0), (1, 2))
    assert not editor.undo_stack.count()
    drag(editor.canvas, (1, 0), (1, 1), button=RIGHT)
    assert rows(editor) == "F## ..#"


def test_fill_crosses_the_border_only_when_it_wraps(edit):
    editor = edit(".#. #F# .#.")
    keys(editor, "F", "4")
    drag(editor.canvas, (0, 0))
    assert rows(editor) == "Q#. #F# .#."
    keys(editor, "Ctrl+Z", "W")
    drag(editor.canvas, (0, 0))
    assert (rows(editor), editor.maze.wrap) == ("Q#Q #F# Q#Q", True)


@pytest.mark.parametrize("key", ["Ctrl+Z", "Esc"])
def test_undo_in_mid_drag_drops_that_drag_alone(edit, key):
    editor = edit()
    drag(editor.canvas, (3, 4))
    press(editor.canvas, (1, 0))
    move(editor.canvas, (1, 2))
    assert editor.canvas.maze.rows[1] == "###.."
    keys(editor, key)
    move(editor.canvas, (1, 4))
    release(editor.canvas, (1, 4))
    assert editor.canvas.maze.rows == editor.maze.rows
    assert (rows(editor), editor.undo_stack.count()) == ("F.... ..... ..... ....#", 1)


def test_drawing_with_the_keyboard_alone(edit):
    editor = edit()
    keys(editor, *["Up"] * 4, *["Right"] * 4, "Space", "Down", "L")
    QTest.keyPress(editor.canvas, Key.Key_Shift)
    for key in Key.Key_Left, Key.Key_Down, Key.Key_Left, Key.Key_Down:
        QTest.sendKeyEvent(QTest.KeyAction.Press, editor.canvas, key, "", Modifier.ShiftModifier)
    QTest.keyRelease(editor.canvas, Key.Key_Shift)
    assert (rows(editor), editor.undo_stack.count()) == ("F...# ....# ...#. ..#..", 2)


def test_a_selection_floats_over_what_it_crosses_and_stays_inside(edit):
    editor = edit("F#... ..Q.. .....")
    keys(editor, "S")
    drag(editor.canvas, (0, 0), (0, 1))
    drag(editor.canvas, (0, 0), (1, 1))
    assert rows(editor) == "..... .F#.. ....."
    drag(editor.canvas, (1, 1), (2, 4))
    assert rows(editor) == "..... ..Q.. ...F#"
    keys(editor, "Ctrl+Up", "X")
    assert rows(editor) == "..... ..Q#F ....."
    keys(editor, "Z")
    assert rows(editor) == "..... ..Q#. ...F."
    keys(editor, "Del")
    assert rows(editor) == "..... ..Q.. ....."


@pytest.mark.parametrize(
    ("key", "expected"), [("X", ".#F Q.."), ("Y", "..Q F#."), ("Z", ".F .# Q."), ("Shift+Z", ".Q #. F.")]
)
def test_with_no_selection_the_whole_maze_turns(edit, key, expected):
    keys(editor := edit("F#. ..Q"), key)
    assert rows(editor) == expected


def test_a_piece_is_pasted_under_the_pointer_or_refused_whole(edit):
    editor = edit("F#Q.. .....")
    keys(editor, "S")
    drag(editor.canvas, (0, 0), (0, 2))
    keys(editor, "Z")
    assert "does not fit" in editor.banner.causes[0]
    keys(editor, "Ctrl+X")
    assert (rows(editor), QApplication.clipboard().text()) == ("..... .....", "F#Q\n")
    move(editor.canvas, (1, 1))
    keys(editor, "Ctrl+V")
    assert rows(editor) == "..... .F#Q."
    editor.commands.crop.trigger()
    assert rows(editor) == "F#Q"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older Qt has no other constructor
def test_whole_mazes_are_offered_and_never_overwrite(edit, tmp_path):
    editor, offered = edit(), []
    editor.maze_offered.connect(lambda maze: offered.append((maze.rows, maze.wrap)))
    for text in "[[1, 0], [9, 1]]", "###\n#F\n###":
        QApplication.clipboard().setText(text)
        keys(editor, "Ctrl+V")
    assert "ragged at row 1" in editor.banner.causes[0]

    (file := tmp_path / "small.txt").write_text("T.F")
    (copied := QMimeData()).setUrls([QUrl.fromLocalFile(file)])
    QApplication.clipboard().setMimeData(copied)
    keys(editor, "Ctrl+V")
    QApplication.clipboard().clear()

    (dragged := QMimeData()).setText("O*\nFO")
    details = Qt.DropAction.CopyAction, dragged, LEFT, Modifier.NoModifier
    QApplication.sendEvent(editor, QDragEnterEvent(editor.rect().center(), *details))
    QApplication.sendEvent(editor, QDropEvent(QPointF(editor.rect().center()), *details))
    assert offered == [(("#.", "F#"), False), (("#.F",), True), (("#.", "F#"), True)]
    assert rows(editor) == ROOM


def test_whoever_takes_a_pasted_maze_can_keep_the_focus(edit):
    editor = edit()
    other = QLineEdit(editor)
    other.show()
    editor.maze_offered.connect(lambda _: other.setFocus())
    keys(editor, "Ctrl+C", "Ctrl+V")
    QApplication.clipboard().clear()
    assert other.hasFocus()


def test_resizing_says_what_it_cuts_and_can_be_undone(edit):
    editor, said = edit("F.. #.."), []

    def answer():
        dialog = QApplication.activeModalWidget()
        for side, cells in ("Left", -3), ("Left", -1), ("Top", 1), ("Right", 2):
            dialog.sides[side].setValue(cells)
            said.append((dialog.warning.text(), dialog.confirm.isEnabled()))
        QTest.keyClick(dialog.sides["Right"], Key.Key_Return)

    QTimer.singleShot(0, answer)
    next(each for each in editor.maze_actions if each and each.text() == "Resize…").trigger()
    assert said[0] == ("Nothing would be left of the maze.", False)
    assert said[-1] == ("This cuts off 1 wall and 1 food cell. Undo brings them back.", True)
    assert rows(editor) == "#### ..## ..##"
    editor.commands.undo.trigger()
    assert rows(editor) == "F.. #.."


def test_a_built_in_maze_is_edited_as_a_copy(edit):
    editor = edit(builtin_maze("Maze7"))
    drag(editor.canvas, (1, 1))
    assert editor.maze.name == "Maze7 copy"
    keys(editor, "Ctrl+Z")
    assert editor.maze == builtin_maze("Maze7")
    drag(editor.canvas, (1, 2))
    editor.name_after(replace(editor.maze, name="mine", note="A note."))
    assert editor.maze.name == "mine"
    keys(editor, "Ctrl+Z")
    assert (editor.maze.name, editor.maze.note) == ("mine", "A note.")


def test_a_maze_without_food_asks_for_it_and_one_click_answers(edit):
    editor = edit("... .#.")
    assert editor.food_request.isVisible()
    drag(editor.canvas, (0, 2))
    assert (rows(editor), editor.food_request.isVisible()) == ("..F .#.", False)


def test_any_flurry_of_input_can_be_undone_and_redone(edit):
    editor, random = edit(), Random(0)
    shortcuts = "B L R F S S X Y Z W 1 2 3 4 Del Esc Space Left Down Ctrl+Z Ctrl+A Ctrl+X Ctrl+Left Shift+Up".split()  # noqa: SIM905
    for _ in range(800):
        cell = random.randint(-1, 5), random.randint(-1, 5)
        if random.random() < 0.35:
            keys(editor, random.choice(shortcuts))
        else:
            random.choice([press, move, move, release])(editor.canvas, cell)
    release(editor.canvas, (0, 0))
    drawn, steps = editor.maze, editor.undo_stack.index()
    assert steps > 30
    editor.undo_stack.setIndex(0)
    assert editor.maze == Maze(ROOM.split())
    editor.undo_stack.setIndex(steps)
    assert editor.maze == drawn
    QApplication.clipboard().clear()
