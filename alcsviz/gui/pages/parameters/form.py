"""A system's parameters as a form, made from their descriptions."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from alcs.errors import InputError
from alcs.knowledge.run import Value
from alcs.systems.learner import System
from alcs.systems.parameters import Parameter, spell
from alcsviz.gui.widgets.basic import STRETCH, button, column, heading, label, panel, row


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the form past it must not change a value


class Field(QWidget):
    """One parameter's input. Its other widgets are for the form to place."""

    changed = Signal()

    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self.parameter = parameter
        self.value: Value | None = parameter.default
        self.problem = ""
        choices = ("true", "false") if parameter.kind is bool else parameter.choices
        self.input = _Choice() if choices else QLineEdit()
        if isinstance(self.input, QComboBox):
            self.input.addItems(choices)
            self.input.currentTextChanged.connect(self._read)
        else:
            self.input.textChanged.connect(self._read)
        self.input.setAccessibleName(parameter.name)
        self.input.setFixedWidth(13 * self.fontMetrics().averageCharWidth() + 24)
        self.name = label()
        self.complaint = label(wrap=True, name="problem")
        self.reset = button(f"↺ {spell(parameter.default)}", self.restore, name="link", hint="Back to the default")
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reset.setSizePolicy(policy)
        self.setLayout(row(self.input, self.reset, STRETCH))
        self.restore()
        self._read(spell(parameter.default))

    @property
    def differs(self) -> bool:
        return bool(self.problem) or self.value != self.parameter.default

    def restore(self) -> None:
        self.enter(self.parameter.default)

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
        self.reset.setVisible(self.differs)
        self.name.setText(self.parameter.name + " ●" * self.differs)
        self.name.setForegroundRole(QPalette.ColorRole.Link if self.differs else QPalette.ColorRole.WindowText)
        self.changed.emit()


class ParameterForm(QWidget):
    changed = Signal()

    def __init__(self, system: System) -> None:
        super().__init__()
        self.system = system
        self.fields = {each.name: Field(each) for each in system.parameters.described()}
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        for number, field in enumerate(self.fields.values()):
            about = field.parameter
            meaning = column(label(about.meaning, wrap=True), field.complaint, spacing=0)
            grid.addWidget(label(about.symbol, muted=True), number, 0, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(field.name, number, 1)
            grid.addWidget(field, number, 2)
            grid.addLayout(meaning, number, 3)
            grid.addWidget(label(about.range, muted=True), number, 4)
            field.name.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{about.name} ●") + 2)
            field.changed.connect(self.changed)
        grid.setColumnStretch(3, 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(panel(column(grid, STRETCH, margin=4)))

        self.presets = {"": button("Defaults", lambda: self.enter({}), hint="What the command line uses")}
        for name, values in system.presets.items():
            differences = ", ".join(f"{each}={spell(value)}" for each, value in values.items())
            text = "The paper's values" if name == "paper" else name
            self.presets[name] = button(text, lambda v=values: self.enter(v), hint=differences or "As the defaults")  # type: ignore[misc]
        self.setLayout(
            column(
                heading(system.title, 1.3),
                label(system.summary, wrap=True),
                label(system.credit({}), muted=True, wrap=True),
                row(label("Reset to"), *self.presets.values(), STRETCH),
                scroll,
                margin=14,
            )
        )

    @property
    def settings(self) -> dict[str, Value | None]:
        """The values that differ from the defaults."""
        return {name: field.value for name, field in self.fields.items() if field.differs}

    @property
    def typed(self) -> dict[str, str]:
        """The same as text, even where that is no valid value."""
        return {name: field.text for name, field in self.fields.items() if field.differs}

    @property
    def problem(self) -> str:
        """Why these values cannot be trained with, if they cannot."""
        try:
            self.system.configure(self.settings)
        except InputError as error:
            return str(error)
        return next((field.problem for field in self.fields.values() if field.problem), "")

    def enter(self, settings: Mapping[str, Value | None]) -> None:
        """Show these values, and the defaults elsewhere."""
        for name, field in self.fields.items():
            field.enter(settings.get(name, field.parameter.default))
