"""The lists that choose a layer of a grid: on Taxi, the passenger and the destination."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from alcs.errors import InputError
from alcs.task.task import Task
from alcsviz.gui.widgets.basic import label, tip


def given_for(task: Task, layer: str) -> tuple[tuple[str, str], ...]:
    """As `Selection.given` names it."""
    return tuple(zip((each.name for each in task.layer_attributes), layer.split(","), strict=False)) if layer else ()


class LayerChoice(QWidget):
    """It is hidden for a task without layers."""

    chosen = Signal(str)  # by the user

    def __init__(self, *, is_stacked: bool = False) -> None:
        super().__init__()
        self._task: Task | None = None
        self.layer = ""
        self.boxes: dict[str, QComboBox] = {}
        self._labels: list[QLabel] = []
        self._is_stacked, self._grid = is_stacked, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self.hide()

    def set_task(self, task: Task | None) -> None:
        """One whose world is at hand. The choice stays for the same tables."""
        attributes = task.layer_attributes if task else ()
        is_same = bool(task and self._task and task.base == self._task.base)
        self._task = task if attributes else None
        self.setVisible(bool(attributes))
        if is_same:
            return
        for old in *self._labels, *self.boxes.values():
            old.hide()
            old.deleteLater()
        self._labels, self.boxes = [], {}
        for at, each in enumerate(attributes):
            self.boxes[each.name] = box = QComboBox()
            box.addItems(each.values)
            box.setAccessibleName(title := each.word.capitalize())
            box.setToolTip(tip(f"The grid shows what the agent does with this {each.word}."))
            box.activated.connect(partial(self._take, each.name))
            self._labels.append(label(title))
            for place, part in enumerate((self._labels[-1], box)):
                self._grid.addWidget(part, *((at, place) if self._is_stacked else (0, 2 * at + place)))
                part.show()
        self.show_layer(task.layer_for() if task else "")

    def show_layer(self, layer: str) -> None:
        self.layer = layer
        for box, value in zip(self.boxes.values(), layer.split(","), strict=False):
            box.setCurrentText(value)

    @property
    def given(self) -> tuple[tuple[str, str], ...]:
        return given_for(self._task, self.layer) if self._task else ()

    def _take(self, changed: str, _index: int) -> None:
        """A passenger never waits at the destination, so the other lists give way where they must."""
        assert self._task
        every = {name: box.currentText() for name, box in self.boxes.items()}
        for given in every, {changed: every[changed]}, dict(self.given):
            with suppress(InputError):
                self.show_layer(self._task.layer_for(given.items()))
                break
        self.chosen.emit(self.layer)
