"""The buttons that choose the way that an agent with a heading faces."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from alcs.maze.grid import Place, Pose
from alcs.maze.senses import DIRECTIONS
from alcsviz.gui.widgets.basic import button, label, row

_HINT = "The agent faces {} in the picked cell. Clicking that cell again turns it too."


class FacingButtons(QWidget):
    chosen = Signal(str)  # N, E, S or W, by the user

    def __init__(self) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.buttons = {
            way.name: button(way.name, partial(self.chosen.emit, way.name), name="choice", hint=_HINT.format(way.word))
            for way in DIRECTIONS[4]
        }
        for way, each in zip(DIRECTIONS[4], self.buttons.values(), strict=True):
            each.setCheckable(True)
            each.setAccessibleName(f"Facing {way.word}")
            each.setFixedWidth(self.fontMetrics().horizontalAdvance("W") + 12)
            self._group.addButton(each)
        self.name = label("Facing", muted=True)
        self.setLayout(row(self.name, row(*self.buttons.values(), spacing=0), spacing=4))

    def set_replaying(self, is_replaying: bool) -> None:
        """In a replay the agent soon faces other ways."""
        self.name.setText("At first" if is_replaying else "Facing")

    def show_place(self, place: Place | None) -> None:
        self.setEnabled(isinstance(place, Pose))
        if isinstance(place, Pose):
            self.buttons[place.facing].setChecked(True)
