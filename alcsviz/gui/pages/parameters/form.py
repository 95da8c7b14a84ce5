"""A system's parameters as a form, made from their descriptions."""

from collections.abc import Mapping
from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QGridLayout, QLineEdit, QPushButton, QWidget

from alcs.errors import InputError
from alcs.knowledge.run import Value
from alcs.systems.learner import System
from alcs.systems.parameters import AUTO, Parameter, spell
from alcsviz.gui.widgets.basic import STRETCH, button, column, heading, label, panel, row
from alcsviz.gui.widgets.fitting import scrolling

_WIDE = 130  # characters


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form past it must not change a value


class Field(QWidget):
    """One parameter's input, which is marked while it differs from `usual`. Its other widgets are for the form."""

    changed = Signal()

    def __init__(self, parameter: Parameter, usual: Value | None) -> None:
        super().__init__()
        self.parameter, self.usual = parameter, usual
        self.value: Value | None = usual
        self.problem = ""
        truths = *[AUTO] * (parameter.default is None), "true", "false"
        choices = truths if parameter.kind is bool else parameter.choices
        self.input = _Choice() if choices else QLineEdit()
        if isinstance(self.input, QComboBox):
            self.input.addItems(choices)
            self.input.currentTextChanged.connect(self._read)
        else:
            self.input.textChanged.connect(self._read)
        self.input.setAccessibleName(parameter.name)
        self.input.setFixedWidth(11 * self.fontMetrics().averageCharWidth() + 24)
        self.name = label()
        self.complaint = label(wrap=True, name="problem")
        self._row = row(self.input, STRETCH)
        self.setLayout(self._row)
        room = self._row.spacing() + self.fontMetrics().horizontalAdvance(f"↺ {spell(usual)} ")  # for `reset`
        self.setMinimumWidth(self.input.maximumWidth() + room)
        self.restore()
        self._read(spell(usual))

    @cached_property
    def reset(self) -> QPushButton:
        """Made when it is first needed: a styled button for each field would double the time to build a form."""
        made = button(f"↺ {spell(self.usual)}", self.restore, name="link", hint=f"Back to {spell(self.usual)}")
        made.setAutoDefault(False)
        self._row.insertWidget(1, made)
        self.setTabOrder(self.input, made)
        return made

    @property
    def differs(self) -> bool:
        return bool(self.problem) or self.value != self.usual

    def restore(self) -> None:
        self.enter(self.usual)

    @property
    def text(self) -> str:
        return self.input.currentText() if isinstance(self.input, QComboBox) else self.input.text()

    def enter(self, value: Value | None) -> None:
        text = value if isinstance(value, str) else spell(value)
        if isinstance(self.input, QComboBox):
            self.input.setCurrentText(text)
        else:
            self.input.setText(text)

    def _read(self, text: str) -> None:
        try:
            self.value, self.problem = self.parameter.read(text), ""
        except InputError as error:
            self.problem = str(error)
        self.complaint.setText(self.problem)
        self.complaint.setVisible(bool(self.problem))
        if self.differs or self.findChild(QPushButton):
            self.reset.setVisible(self.differs)
        self.name.setText(self.parameter.name + " ●" * self.differs)
        self.name.setForegroundRole(QPalette.ColorRole.Link if self.differs else QPalette.ColorRole.WindowText)
        self.changed.emit()


class ParameterForm(QWidget):
    """For a new run or, given its `own` settings, for one that is continued, whose length is asked for elsewhere."""

    changed = Signal()
    preset_chosen = Signal(object)  # its values

    def __init__(self, system: System, own: Mapping[str, Value] | None = None) -> None:
        super().__init__()
        self.system, usual = system, {**system.defaults, **(own or {})}
        shown = [each for each in system.parameters.described() if own is None or each.name != system.parameters.LENGTH]
        self.fields = {each.name: Field(each, usual[each.name]) for each in shown}
        self._meanings: list[QBoxLayout] = []
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        for number, field in enumerate(self.fields.values()):
            about = field.parameter
            words = column(label(about.meaning, wrap=True), field.complaint, spacing=0)
            self._meanings.append(meaning := row(words, label(about.range, muted=True)))
            grid.addWidget(label(about.symbol, muted=True), number, 0, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(field.name, number, 1)
            grid.addWidget(field, number, 2)
            grid.addLayout(meaning, number, 3)
            field.name.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{about.name} ●") + 2)
            field.changed.connect(self.changed)
        grid.setColumnStretch(3, 1)

        first = ("Defaults", "What the command line uses") if own is None else ("The run's values", "As it has them")
        self.presets = {"": button(first[0], lambda: self.enter({}), hint=first[1])}
        for name, values in system.presets.items():
            differences = ", ".join(f"{each}={spell(value)}" for each, value in values.items())
            text = "The paper's values" if name == "paper" else name
            self.presets[name] = button(text, partial(self._choose, values), hint=differences or "As the defaults")
        for each in self.presets.values():
            each.setAutoDefault(False)  # in a dialog, Enter must not reset the form

        self.title, self._credit = heading("", 1.3), label(muted=True, wrap=True)
        self.title.setWordWrap(True)
        self.remarks = label(wrap=True, name="problem")
        about_system = [label(system.summary, wrap=True), self._credit] if own is None else []
        about_system += [] if self.fields else [label("It has no parameters: the task alone decides.", wrap=True)]
        head = row(self.title, *((label("Reset to"), *self.presets.values()) if self.fields else ()))
        head.setStretch(0, 1)
        scroll = scrolling(panel(column(*about_system, grid, STRETCH, margin=2, spacing=8)))
        self.setLayout(column(head, self.remarks, scroll, margin=12 * (own is None)))
        self.changed.connect(self._describe)
        self._describe()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow form, a range goes under its meaning."""
        is_wide = self.width() >= _WIDE * self.fontMetrics().averageCharWidth()
        for meaning in self._meanings:
            meaning.setDirection(QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom)
            meaning.setSpacing(14 * is_wide)
            meaning.setStretch(0, is_wide)

    def _choose(self, preset: Mapping[str, Value]) -> None:
        self.enter({**self.system.defaults, **preset})
        self.preset_chosen.emit(preset)

    def _describe(self) -> None:
        self.title.setText(self.system.title_for(self.settings))
        self._credit.setText(self.system.credit(self.settings))
        self.remarks.setText("" if self.problem else " ".join(self.system.configure(self.settings).remarks))
        self.remarks.setVisible(bool(self.remarks.text()))

    @property
    def settings(self) -> dict[str, Value | None]:
        """The values that differ from the defaults."""
        return {name: field.value for name, field in self.fields.items() if field.value != field.parameter.default}

    @property
    def typed(self) -> dict[str, str]:
        """What was changed, as text, even where that is no valid value."""
        return {name: field.text for name, field in self.fields.items() if field.differs}

    @property
    def typing_problem(self) -> str:
        return next((field.problem for field in self.fields.values() if field.problem), "")

    @property
    def problem(self) -> str:
        """Why these values cannot be trained with, if they cannot."""
        try:
            self.system.configure(self.settings)
        except InputError as error:
            return self.typing_problem or str(error)
        return self.typing_problem

    def enter(self, settings: Mapping[str, Value | None]) -> None:
        """Show these values, and the usual ones elsewhere."""
        for name, field in self.fields.items():
            field.enter(settings.get(name, field.usual))
