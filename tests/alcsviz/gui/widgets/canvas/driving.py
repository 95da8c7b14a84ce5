"""Working a canvas as a user does, and rule sets small enough to follow by hand."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from tests.patterns import EIGHT, E, parse

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CORRIDOR = Maze(("....F",), name="corridor")  # cells 0,1 and 0,2 look alike


def point(canvas, cell):
    return canvas.cell_rect(Cell(*cell)).center().toPoint()


def press(canvas, cell, button=LEFT):
    QTest.mousePress(canvas.viewport(), button, pos=point(canvas, cell))


def move(canvas, cell):
    QTest.mouseMove(canvas.viewport(), point(canvas, cell))


def release(canvas, cell, button=LEFT):
    QTest.mouseRelease(canvas.viewport(), button, pos=point(canvas, cell))


def drag(canvas, *cells, button=LEFT):
    press(canvas, cells[0], button)
    for cell in cells[1:]:
        move(canvas, cell)
    release(canvas, cells[-1], button)


def colour_of(canvas, cell):
    """Clear of the symbols and the frames."""
    box = canvas.cell_rect(Cell(*cell))
    return (
        canvas.viewport()
        .grab()
        .toImage()
        .pixelColor(int(box.x() + box.width() * 0.8), int(box.y() + box.height() * 0.2))
        .name()
    )


def shown(qtbot, widget, width=1050, height=600):
    qtbot.addWidget(widget)
    widget.resize(width, height)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    widget.setFocus()
    return widget


def eastward(slip=0.0):
    """Rule 1 is a sequence that leads from the west end to beside the food. Rule 2 steps east anywhere else."""
    leap = AnticipatoryRule(1, parse("??????#?"), (E,) * 3, (Effect(parse("--F---.-")),), quality=1, reward=900)
    step = AnticipatoryRule(2, parse("????????"), (E,), (Effect(parse("--F-----")),))
    return Run("bacs", MazeTask(CORRIDOR, slip=slip), AnticipatoryRules(EIGHT, (leap, step)))
