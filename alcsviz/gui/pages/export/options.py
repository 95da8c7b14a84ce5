"""The rarer choices of an export, each group under a heading that folds it away."""

from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QSpinBox, QWidget

from alcs.errors import InputError
from alcs.explain.selection import Selection, read_numbers
from alcs.knowledge.kind import RELIABLE
from alcs.maze.grid import read_cell
from alcs.task.task import Task
from alcs.world.world import StateName
from alcsviz.diagrams.presentation import FRAMES, LARGEST_TEXT, SMALLEST_TEXT, Presentation
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import button, check_box, column, panel, tip

W = TypeVar("W", bound=QWidget)


def form_of(*rows: tuple[str, QWidget]) -> QFormLayout:
    form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow, verticalSpacing=4)
    form.setContentsMargins(0, 0, 0, 0)
    for name, field in rows:
        form.addRow(name, field) if name else form.addRow(field)
    return form


def hinted(widget: W, hint: str) -> W:
    widget.setToolTip(tip(hint))
    return widget


def name_row(form: QFormLayout, field: QWidget, name: str) -> None:
    if isinstance(title := form.labelForField(field), QLabel):
        title.setText(name)


class StateField(QLineEdit):
    """For a cell or, in a task without a grid, a state's name."""

    def __init__(self) -> None:
        super().__init__(clearButtonEnabled=True)
        self._has_grid = True

    @property
    def state(self) -> StateName:
        text = self.text().strip()
        return (read_cell(text) if self._has_grid else text) if text else None

    def describe(self, task: Task, opening: str, on_grid: str, otherwise: str = "") -> None:
        """Gives it its meaning, and an example that suits the task after the `opening` words."""
        has_heading, start = task.domain.HAS_TURNS, task.world.states[task.world.starts[0]]
        self._has_grid = task.grid is not None
        example = "3,1" + ",E" * has_heading if task.domain.is_spatial else start.cell if task.grid else start
        self.setPlaceholderText(f"{opening} {example}")
        facing = " N, E, S or W after that is the way that the agent faces; without it, north." * has_heading
        hinted(self, on_grid + facing if task.grid else otherwise)


def _typed_choice(default: str, hint: str, choices: list[str]) -> QComboBox:
    """Left empty, it means the default."""
    box = hinted(QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert), hint)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(["", *choices])
    if field := box.lineEdit():
        field.setPlaceholderText(default)
    return box


class Fold(QWidget):
    """Its heading tells when something that is folded away has been set."""

    changed = Signal()

    def __init__(self, title: str, *rows: tuple[str, QWidget]) -> None:
        super().__init__()
        self._title = title
        self.heading = button("", self._toggle, name="link")
        self.form = form_of(*rows)
        self._body = panel(self.form)
        self._body.hide()
        self.setLayout(column(self.heading, self._body, spacing=2))
        self.changed.connect(self._name)
        self._name()

    @property
    def is_set(self) -> bool:
        raise NotImplementedError

    def _toggle(self) -> None:
        self._body.setVisible(self._body.isHidden())
        self._name()

    def _name(self) -> None:
        self.heading.setText(
            f"▸ {self._title}{' (in use)' * self.is_set}" if self._body.isHidden() else f"▾ {self._title}"
        )


class FigureOptions(Fold):
    def __init__(self) -> None:
        self.alone = check_box("Dra&wing alone", "Without the title, the answer and the notes, which become a caption.")
        frames = "; ".join(frame.words for frame in FRAMES.values())
        self.frame = _typed_choice("as drawn, or 120 mm", f"The width of {frames}; or type a length.", list(FRAMES))
        self.family = _typed_choice("the usual one", "An installed font.", [])
        sizes = f"Of the smallest text, from {SMALLEST_TEXT:g} to {LARGEST_TEXT:g} points."
        self.points = _typed_choice("automatic", sizes, [f"{size} pt" for size in (7, 8, 9, 10, 12, 14, 18, 24)])
        self.greyscale = check_box("Gre&yscale", "No colour, for print.")
        rows = ("Widt&h", self.frame), ("Fo&nt", self.family), ("Font si&ze", self.points)
        super().__init__("Fi&gure", ("", self.alone), *rows, ("", self.greyscale))
        for box in self.alone, self.greyscale:
            box.toggled.connect(self.changed)
        for _, choice in rows:
            choice.currentTextChanged.connect(self.changed)

    @property
    def _texts(self) -> list[str]:
        return ["" if box.isHidden() else box.currentText().strip() for box in (self.frame, self.family, self.points)]

    @property
    def is_set(self) -> bool:
        return self.alone.isChecked() or self.greyscale.isChecked() or any(self._texts)

    @property
    def presentation(self) -> Presentation:
        width, font, size = self._texts
        try:
            points = float(size.lower().removesuffix("pt").replace(",", ".")) if size else None
        except ValueError:
            raise InputError(f"Write the font size in points, such as 9, not '{size[:50]}'.") from None
        return Presentation.of(self.alone.isChecked(), width or None, font, points, self.greyscale.isChecked())

    def offer_fonts(self, names: list[str]) -> None:
        self.family.addItems(names)


class Filters(Fold):
    def __init__(self) -> None:
        self.reliable = check_box("Re&liable only", "Only the rules that have proved accurate.")
        self.top = hinted(QSpinBox(maximum=999_999), "Keep only this many of the strongest rules.")
        self.top.setSpecialValueText("automatic")
        self.cell = StateField()
        self.numbers = QLineEdit(placeholderText="such as 12, 156", clearButtonEnabled=True)
        hinted(self.numbers, "Only the rules with these numbers.")
        rows = ("To&p", self.top), ("Cell", self.cell), ("Num&bers", self.numbers)
        super().__init__("M&ore filters", ("", self.reliable), *rows)
        for signal in self.reliable.toggled, self.top.valueChanged, self.cell.textChanged, self.numbers.textChanged:
            signal.connect(self.changed)

    @property
    def is_set(self) -> bool:
        return any((self.reliable.isChecked(), self.top.value(), self.cell.text(), self.numbers.text()))

    def reset(self, snapshot: Snapshot) -> None:
        self.form.setRowVisible(self.reliable, RELIABLE in snapshot.rule_index.tags)
        self.reliable.setChecked(False)
        self.top.setValue(0)
        self.cell.clear()
        meanings = "Only what concerns the cell in this row and column.", "Only what concerns the state of this name."
        self.cell.describe(snapshot.run.task, "such as", *meanings)
        name_row(self.form, self.cell, "Cell" if snapshot.run.task.grid else "State")
        self.numbers.clear()

    def added_to(self, selection: Selection) -> Selection:
        rules = selection.rules
        if text := self.numbers.text().strip():
            typed = read_numbers(text)
            rules = typed if rules is None else typed & rules
            if not rules:
                raise InputError("None of these numbers is among the chosen rules. Choose all the rules instead.")
        reliable, top = selection.reliable or self.reliable.isChecked(), self.top.value() or selection.top
        cell = None if self.cell.isHidden() else self.cell.state
        return replace(selection, reliable=reliable, top=top, cell=cell or selection.cell, rules=rules)
