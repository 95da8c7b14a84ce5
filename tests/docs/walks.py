"""Does in the window what the guides say. Each walk yields the name of a step when it has taken it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit

from alcs.maze.grid import Cell
from tests.alcsviz.gui.shell.test_documents import in_next_dialog


def pick(box, text):
    index = box.findText(text)
    assert index >= 0
    box.setCurrentIndex(index)
    box.activated.emit(index)


def train_and_explain(user, system):
    window = user.window
    pick(window.setup.system, system)
    user.click(window.setup.train)
    user.settle()
    window.runs_panel.list.itemActivated.emit(window.runs_panel.list.currentItem())
    user.settle()


def ask_why(user, cell):
    page = user.window.explain
    user.click_cell(page.canvas, cell)
    user.until(lambda: f"In cell ({cell})" in page.why.text())
    user.settle()


def show_diagram(user, view):
    page = user.window.explain
    page.evidence.setCurrentWidget(page.diagram)
    pick(page.diagram.view, view)
    user.settle()
    assert page.diagram.viewer.picture


def tutorial(user):
    window = user.window
    user.choose("New Maze")
    editor = window.maze_tabs.current
    user.settle()
    user.click_cell(editor.canvas, Cell(4, 7))
    place = editor.canvas.cell_rect(Cell(1, 4)).center().toPoint()
    user.qtbot.mouseClick(editor.canvas.viewport(), Qt.MouseButton.RightButton, pos=place)
    in_next_dialog(lambda dialog: dialog.findChild(QLineEdit).setText("Garden"))
    window.maze_tabs.rename_action.trigger()
    user.until(lambda: editor.readout.figures["Aliased cells"].text() == "2")
    user.settle()
    user.qtbot.mouseMove(editor.canvas.viewport(), editor.canvas.cell_rect(Cell(5, 2)).center().toPoint())
    yield "maze"
    user.click(window.setup.train)
    user.until(window.explain.isVisible)
    user.settle()
    ask_why(user, Cell(5, 3))
    yield "explain"
    window.explain.evidence.setCurrentWidget(window.explain.rules)
    user.click(window.explain.rules.show_all)
    dialog = user.set_export("Policy", "png")
    yield "export"
    user.destinations.append("garden.png")
    user.click(dialog.export)
    user.settle()
    user.choose("Save Workspace", "garden.alcsviz")
    user.settle()


def watching(user):
    """The tutorial's last part. It needs the fixture `timelines`."""
    moments = user.window.explain.moments
    pick(user.window.setup.maze, "Maze7")
    train_and_explain(user, "BEACS")
    track = moments.bar.track
    for position in list(track.positions.events)[:3]:
        user.click(track, QPoint(round(track.x_of(position)), 4))
        user.settle()
        ask_why(user, Cell(2, 1))
        yield moments.words
    user.click(moments.banner.back)


def lesson(user):
    window = user.window
    pick(window.setup.maze, "Maze7")
    train_and_explain(user, "ACS2")
    ask_why(user, Cell(3, 3))
    yield "stuck"
    train_and_explain(user, "BEACS")
    ask_why(user, Cell(2, 1))
    yield "rules"
    show_diagram(user, "Sequences")
    yield "sequences"
    train_and_explain(user, "ATNoSFERES+")
    show_diagram(user, "Automaton")
    yield "automaton"


def by_hand(user):
    window, page = user.window, user.window.explain
    editor = page.editor

    def add_edge(move, square="", clicks=0, **states):
        user.click(editor.add)
        user.settle()
        for _ in range(clicks):
            user.click(editor.form.controls["condition"].squares[square])
        for part, state in states.items():
            pick(editor.form.controls[part], state)
        pick(editor.form.controls["action"].steps[0], move)
        user.settle()

    def earlier():
        user.click(editor.earlier)
        user.settle()

    pick(window.setup.maze, "Woods100")
    user.choose("Automaton")
    user.settle()
    yield "empty"
    add_edge("→ east")
    yield "east"
    add_edge("← west", "W", 3)
    yield "hidden"
    earlier()
    yield "food"
    add_edge("← west", "E", 2)
    earlier()
    ask_why(user, Cell(1, 6))
    page.story.setCurrentWidget(page.replay)
    user.settle()
    yield "wall"
    page.story.setCurrentIndex(0)
    user.click(editor.tabs, editor.tabs.tabRect(1).center())
    user.click(editor.states.add)
    user.settle()
    user.qtbot.keyClicks(editor.states.cards[2].name, "going west\r")
    user.settle()
    yield "state"
    table = page.rules.table
    (row,) = (at for at, each in enumerate(page.rules.model.rows) if page.snapshot.rule_index.numbers[each] == 2)
    user.click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())
    pick(editor.form.controls["target"], "going west")
    user.settle()
    add_edge("← west", source="going west", target="going west")
    show_diagram(user, "Automaton")
    yield "done"
