"""The choices of an export. Only those that apply are on show, and only those on show count."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from alcs.explain.selection import Selection
from alcs.kinds.views import VIEWS
from alcs.maze.grid import Spot
from alcs.task.task import Task
from alcsviz.diagrams.presentation import USUAL
from alcsviz.export.request import (
    STYLES,
    TABLES,
    TIMELINE,
    Request,
    choices_for,
    formats_for,
    has_presentation,
    has_style,
)
from alcsviz.gui.pages.export.options import FigureOptions, Filters, StateField, form_of, hinted, name_row
from alcsviz.gui.state.exporting import FOLDER, Shown
from alcsviz.gui.widgets.basic import STRETCH, column, label, panel, row
from alcsviz.gui.widgets.dialogs import FORMAT_NAMES
from alcsviz.gui.widgets.layer_choice import LayerChoice
from alcsviz.gui.widgets.theme import set_style

_WHOLES = {  # what can be chosen besides a view or a table, with its one format
    "everything": ("A folder with the report, the XML, and each view as DOT and SVG.", FOLDER),
    "report": ("One page that explains the whole agent.", "html"),
}
_PICTURES = "svg", "png", "pdf"  # the usual first
_START = "The row and the column of the cell in which the trial starts."
_CENTRE = "If the grid is too large for the picture, the part around this row and column is shown."
_SMALL = 12  # cells across a maze that a timeline shows whole, unless it is given very little room
_STYLES = "Illustrated has cards and small pictures. Plain is the graph that a person would write, and is easy to edit."


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.selections: dict[str, Selection] = {}  # by scope
        self._noun, self._is_scope_chosen, self._is_large = "", False, False
        self._formats: dict[str, str] = {}  # by view, where it is not to be the commonest
        self._picture = _PICTURES[0]
        self._task: Task | None = None
        self.views, self.question = QListWidget(), label(wrap=True, muted=True)
        self.views.setAccessibleName("View")
        self.views.setSpacing(2)
        self.views.setFixedWidth(self.fontMetrics().horizontalAdvance("Everything") + 44)
        self.question.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.question.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.scopes = {name: QRadioButton() for name in ("all", "shown", "selected", "minimal")}
        self._scopes = panel(column(*self.scopes.values(), spacing=3))
        self.formats, self.styles = QComboBox(maxVisibleItems=20), hinted(QComboBox(), _STYLES)
        for style in None, *STYLES:
            self.styles.addItem((style or "").capitalize(), style)
        self.start = StateField()
        self.centre = StateField()
        self.seed = hinted(QSpinBox(maximum=2**31 - 1), "For all in the trial that is left to chance.")
        rows = (
            ("&Format", self.formats),
            ("S&tyle", self.styles),
            ("Sta&rt cell", self.start),
            ("Cent&re cell", self.centre),
            ("Tr&ial's seed", self.seed),
        )
        self._form = form_of(*rows)
        self.figure, self.filters = FigureOptions(), Filters()
        self.layers = LayerChoice(is_stacked=True)
        parts = self.question, self._scopes, self.layers, self._form, self.figure, self.filters
        fields = column(*parts, STRETCH, spacing=8)
        fields.setContentsMargins(0, 0, 4, 0)
        scrolled = QScrollArea(widgetResizable=True)
        scrolled.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scrolled.setFrameShape(QFrame.Shape.NoFrame)
        scrolled.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scrolled.setFixedWidth(self.fontMetrics().horizontalAdvance("The selected rules (50,000)") + 90)
        scrolled.setWidget(panel(fields))
        self.setLayout(row(self.views, scrolled, spacing=12))

        self.views.currentRowChanged.connect(self._follow_view)
        self.formats.activated.connect(self._keep_format)
        for scope in self.scopes.values():
            set_style(scope, "controls")
            scope.clicked.connect(self._keep_scope)
        for signal in (
            *(scope.toggled for scope in self.scopes.values()),
            *(self.formats.currentIndexChanged, self.styles.currentIndexChanged),
            *(self.start.textChanged, self.centre.textChanged, self.seed.valueChanged),
            *(self.figure.changed, self.filters.changed, self.layers.chosen),
        ):
            signal.connect(self._fit)

    def preset(self, shown: Shown) -> None:
        """A picture's format and the options for a figure stay, since a paper needs the same ones many times."""
        run, selection = shown.snapshot.run, shown.selection
        self.views.clear()
        questions = {name: question for name, (question, _) in _WHOLES.items()} | choices_for(run)
        for name, question in questions.items():
            item = QListWidgetItem(name.capitalize(), self.views)
            item.setData(Qt.ItemDataRole.UserRole, (name, question))
        self._task = task = run.task
        self.layers.set_task(task)
        cell, grid = selection.cell, task.grid
        self.layers.show_layer(cell.layer if isinstance(cell, Spot) else task.layer_for(selection.given))
        selection = replace(selection, cell=cell.cell if isinstance(cell, Spot) else cell)  # the lists give its layer
        self.start.setText(str(selection.cell or ""))
        self.start.describe(task, "automatic, or", _START, "The name of the state in which the trial starts.")
        name_row(self._form, self.start, "Sta&rt cell" if grid else "Sta&rt state")
        self.centre.clear()
        self.centre.describe(task, "automatic, or", _CENTRE)
        self._is_large = grid is not None and max(grid.height, grid.width) > _SMALL
        self.selections = {
            "all": Selection(),
            "shown": replace(selection, cell=None) if shown.view == "trial" else selection,
            "selected": Selection(rules=shown.selected),
            "minimal": Selection(minimal=True),
        }
        self._noun, self._is_scope_chosen = run.knowledge.NOUN, False
        known = {"all": len(run.knowledge.rules), "selected": len(shown.selected), "minimal": None}
        self.show_counts(known | {"shown": None if selection.rules is None else len(selection.rules)})
        self.scopes["selected"].setEnabled(bool(shown.selected))
        self.scopes["shown" if self.selections["shown"] and shown.is_wanted else "all"].setChecked(True)
        self.styles.setCurrentIndex(0)
        self.seed.setValue(shown.seed)
        self.filters.reset(shown.snapshot)
        self._formats = {shown.view: self._picture if shown.format == _PICTURES[0] else shown.format}
        self.views.setCurrentRow(list(questions).index(shown.view if shown.view in questions else "rules"))

    def show_counts(self, counts: dict[str, int | None]) -> None:
        names = {
            "all": f"&All {self._noun}s",
            "shown": "What is &shown",
            "selected": f"The selecte&d {self._noun}s",
            "minimal": "The &minimal set",
        }
        for scope, count in counts.items():
            self.scopes[scope].setText(names[scope] + ("" if count is None else f" ({count:,})"))

    @property
    def choice(self) -> str:
        """A view, a table or one of `_WHOLES`."""
        return str(self.views.currentItem().data(Qt.ItemDataRole.UserRole)[0])

    @property
    def view(self) -> str | None:
        return None if self.choice in _WHOLES else self.choice

    @property
    def scope(self) -> str:
        chosen = (name for name, each in self.scopes.items() if each.isChecked() and each.isVisibleTo(self))
        return next(chosen, "all")

    @property
    def possible_formats(self) -> tuple[str, ...]:
        """The chosen one first."""
        formats = (self.formats.itemData(place) for place in range(self.formats.count()))
        return tuple(dict.fromkeys((self.formats.currentData(), *formats)))

    @property
    def request(self) -> Request:
        """Raises InputError for a text that cannot be read."""
        selection = self.selections[self.scope]
        if not self.filters.isHidden():
            selection = self.filters.added_to(selection)
        if self.view == "trial":
            selection = replace(selection, cell=self.start.state)
        if not self.centre.isHidden():
            selection = replace(selection, cell=self.centre.state)
        selection = replace(selection, given=self.layers.given)
        if self._task and selection.given:
            selection = selection.within(self._task)
        style = None if self.styles.isHidden() else self.styles.currentData()
        presentation = USUAL if self.figure.isHidden() else self.figure.presentation
        return Request(self.view, selection, style, presentation, self.seed.value())

    def _keep_scope(self) -> None:
        self._is_scope_chosen = True

    def keep_picture_format(self, format: str) -> None:
        if format in _PICTURES:
            self._picture = format

    def _keep_format(self) -> None:
        self.keep_picture_format(self.formats.currentData())
        self._formats = dict.fromkeys((*VIEWS, *TABLES), self.formats.currentData())

    def _follow_view(self, place: int) -> None:
        if place < 0:
            return
        choice, question = self.views.item(place).data(Qt.ItemDataRole.UserRole)
        self.question.setText(question)
        self.formats.clear()
        for format in _WHOLES[choice][1:] if choice in _WHOLES else formats_for(choice):
            self.formats.addItem(FORMAT_NAMES.get(format, "Folder"), format)
        usual = self._picture if self.formats.itemData(0) in _PICTURES else None
        self.formats.setCurrentIndex(max(0, self.formats.findData(self._formats.get(choice, usual))))
        for name in "shown", "selected":
            self.scopes[name].setVisible(choice not in TABLES)
        is_gone = choice in TABLES and not self.scopes["minimal"].isChecked()
        if is_gone or (choice in _WHOLES and not self._is_scope_chosen):
            self.scopes["all"].setChecked(True)
        self._fit()

    def _fit(self) -> None:
        if not (self.views.currentItem() and (format := self.formats.currentData())):
            return
        view, is_folder = self.view, format == FOLDER
        self.layers.setVisible(bool(self.layers.boxes) and view not in TABLES)
        self._scopes.setVisible(view not in ("curves", TIMELINE))
        self.styles.setItemText(
            0, "Automatic" if is_folder else f"Automatic ({'plain' if format == 'dot' else 'illustrated'})"
        )
        self._form.setRowVisible(self.formats, view is not None)
        self._form.setRowVisible(self.styles, is_folder or has_style(view, format))
        self._form.setRowVisible(self.start, view == "trial")
        self._form.setRowVisible(self.centre, view == TIMELINE and self._is_large)
        self._form.setRowVisible(self.seed, is_folder or view == "trial")
        self.figure.setVisible(is_folder or has_presentation(format))
        self.figure.form.setRowVisible(self.figure.frame, not is_folder)
        self.filters.setVisible(view not in TABLES)
        self.filters.form.setRowVisible(self.filters.cell, view != "trial")
        self.changed.emit()
