"""A control for each form that a part of a rule can have. It emits `changed` only when the user changes it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from alcs.knowledge.editing import RANDOM, Editing, Form, Part
from alcs.knowledge.kind import Knowledge
from alcsviz.gui.pages.explain.editor.glyph import GlyphEditor
from alcsviz.gui.widgets.basic import column
from alcsviz.gui.widgets.theme import set_style

_LETTERS = 4  # that a list has room for, however long its items are


class Choice(QComboBox):
    """The wheel scrolls the pane, and changes nothing on its way."""

    def __init__(self, name: str) -> None:
        super().__init__(minimumContentsLength=_LETTERS)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(name)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class StateChoice(Choice):
    changed = Signal(object)

    def __init__(self, editing: Editing[Knowledge], part: Part) -> None:
        super().__init__(part.title)
        for memory, text in editing.states.items():
            if not (part.form is Form.SOURCE and editing.knowledge.has_stopped(memory)):
                self.addItem(editing.knowledge.memory_name(memory), text)
        self.currentIndexChanged.connect(lambda: self.changed.emit(self.currentData()))

    def show_value(self, value: str) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.findData(value))


class Actions(QWidget):
    """A list for each action and, where a sequence can grow, one more."""

    changed = Signal(object)

    def __init__(self, editing: Editing[Knowledge], part: Part) -> None:
        super().__init__()
        domain = editing.domain
        self.steps = [Choice(f"{part.title} {at + 1}") for at in range(int(part.high))]
        for at, step in enumerate(self.steps):
            if at or not part.low:
                step.addItem("then stop" if at else "at random", None if at else RANDOM)
            for number, action in enumerate(domain.actions):
                step.addItem(
                    action.word if action.arrow == action.word else f"{action.arrow} {domain.sequence_words([number])}",
                    action.name,
                )
            step.currentIndexChanged.connect(self._take)
        self.setLayout(column(*self.steps, spacing=2))

    def show_value(self, names: list[str]) -> None:
        for at, step in enumerate(self.steps):
            with QSignalBlocker(step):
                step.setCurrentIndex(step.findData(names[at]) if at < len(names) else 0)
            step.setVisible(at <= len(names))

    def _take(self) -> None:
        names = [step.currentData() for step in self.steps]
        names = names[: [*names, None].index(None)]
        self.show_value(names)
        self.changed.emit(names)


class Figure(QDoubleSpinBox):
    changed = Signal(object)

    def __init__(self, editing: Editing[Knowledge], part: Part) -> None:
        super().__init__()
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        is_fine = part.high <= 1 or editing.task.world.is_judged_by_return  # a maze's food is worth 1000
        self.setDecimals(4 if is_fine else 1)
        self.setRange(part.low, part.high)
        self.setSingleStep(0.05 if is_fine else 10)
        self.setAccessibleName(part.title)
        self.setMinimumWidth(9 * self.fontMetrics().averageCharWidth())
        self.valueChanged.connect(self.changed.emit)

    def show_value(self, value: float) -> None:
        with QSignalBlocker(self):
            self.setValue(value)
        self.lineEdit().setModified(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class RuleNumber(QSpinBox):
    """It has no arrows, since the next number is hardly ever the one that is meant."""

    changed = Signal(object)

    def __init__(self, _: Editing[Knowledge], part: Part) -> None:
        super().__init__(prefix="rule ", maximum=int(part.high))
        self.setSpecialValueText("none")
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(part.title)
        self.valueChanged.connect(self.changed.emit)

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Flags(QLineEdit):
    changed = Signal(object)

    def __init__(self, _: Editing[Knowledge], part: Part) -> None:
        super().__init__()
        set_style(self, "field")
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[01#]*"), self))
        self.setAccessibleName(part.title)
        self.editingFinished.connect(self._take)

    def show_value(self, value: str) -> None:
        self.setText(value)

    def _take(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.changed.emit(self.text())


CONTROLS: dict[Form, Callable[[Editing[Knowledge], Part], Any]] = {
    Form.CONDITION: lambda editing, _: GlyphEditor(editing, is_effect=False),
    Form.EFFECT: lambda editing, _: GlyphEditor(editing, is_effect=True),
    Form.ACTIONS: Actions,
    Form.FIGURE: Figure,
    Form.SOURCE: StateChoice,
    Form.TARGET: StateChoice,
    Form.FLAGS: Flags,
    Form.RULE: RuleNumber,
}
