"""The dialog that renames a maze."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.task.task import Base
from alcsviz.gui.state.maze_names import LONGEST_NAME, with_name
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import column, label, row


def ask_name(parent: QWidget, maze: Maze, others: Sequence[Base]) -> Maze:
    """The maze under its new name or, if the user cancels, as it was."""
    form = NameForm(maze, others)
    return (
        form.maze if dialogs.ask_with(parent, "Rename Maze", row(form), "Rename", "", form.validity_changed) else maze
    )


class NameForm(QWidget):
    validity_changed = Signal(bool)

    def __init__(self, maze: Maze, others: Sequence[Base]) -> None:
        super().__init__()
        self.maze = self._before = maze
        self._others = others
        self.name = QLineEdit(maze.name, maxLength=max(LONGEST_NAME, len(maze.name)))
        self.name.setAccessibleName("Name")
        self.name.setMinimumWidth(320)
        self.name.selectAll()
        self.problem = label(wrap=True, name="problem")
        self.problem.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.setLayout(column(self.name, self.problem))
        self.name.textChanged.connect(self._check)

    def _check(self) -> None:
        try:
            self.maze, problem = with_name(self._before, self.name.text(), self._others), ""
        except InputError as error:
            self.maze, problem = self._before, str(error)
        self.problem.setText(problem)
        self.validity_changed.emit(not problem)
