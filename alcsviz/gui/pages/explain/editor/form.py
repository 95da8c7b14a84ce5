"""One rule, with a control for each of its parts."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from alcs.knowledge.editing import Editing, Form
from alcs.knowledge.kind import Knowledge
from alcsviz.gui.pages.explain.editor.controls import CONTROLS
from alcsviz.gui.widgets.basic import STRETCH, column, label, row, tip

_WIDEST = 230  # pixels, of a list or a field


def layout_of(editing: Editing[Knowledge]) -> Hashable:
    """Agents for which this is the same can share a form."""
    knowledge, parts = editing.knowledge, tuple((each.name, each.high) for each in editing.parts)
    return editing.task.notation, parts, len(editing.states), knowledge.names


class RuleForm(QWidget):
    changed = Signal(str, object)  # a part's name, and its new value

    def __init__(self, editing: Editing[Knowledge]) -> None:
        super().__init__()
        self._parts = editing.parts
        self.controls: dict[str, Any] = {}
        self._titles: dict[str, QWidget] = {}
        glyphs, fields = [], QFormLayout()
        fields.setVerticalSpacing(2)
        fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for part in self._parts:
            self.controls[part.name] = control = CONTROLS[part.form](editing, part)
            control.changed.connect(partial(self.changed.emit, part.name))
            self._titles[part.name] = title = label(part.title)
            title.setToolTip(tip(part.meaning))
            if part.form in (Form.CONDITION, Form.EFFECT):
                title.setAlignment(Qt.AlignmentFlag.AlignCenter)
                glyphs.append(column(title, control, STRETCH, spacing=2))
            else:
                control.setToolTip(tip(part.meaning))
                control.setMaximumWidth(_WIDEST)
                fields.addRow(title, control)
        layout = row(*glyphs, fields, spacing=8)
        layout.setStretchFactor(fields, 1)
        self.setLayout(layout)

    def show_rule(self, rule: Any) -> None:
        for part in self._parts:
            value = part.value(rule)
            for widget in self._titles[part.name], self.controls[part.name]:
                widget.setVisible(value is not None)
            if value is not None:
                self.controls[part.name].show_value(value)
