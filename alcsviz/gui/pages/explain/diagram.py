"""The diagram pane: a view of the run, with its filters."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QStackedWidget, QWidget

from alcs.explain.replay import Step
from alcs.explain.selection import Selection
from alcs.kinds.views import VIEWS, views_for
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.kind import RELIABLE
from alcs.world.terms import MAZE_TERMS
from alcs.world.world import StateName
from alcsviz.formats.workspace_index import View
from alcsviz.gui.pages.explain.laying_out import Diagram, lay_out
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, button, check_box, column, panel, placeholder, row, tight, tip
from alcsviz.gui.widgets.picture import Part
from alcsviz.gui.widgets.theme import DARK, look_of
from alcsviz.gui.widgets.viewer import Viewer
from alcsviz.gui.widgets.zooming import zoom_buttons
from alcsviz.gui.workers.worker import Worker

Given = tuple[tuple[str, str], ...]
_Request = tuple[Snapshot, str, Selection, bool, bool]
_NARROW = 520  # pixels
_LEAST_HEIGHT = 110
_USUAL_VIEW = "policy"


class DiagramPane(QWidget):
    """It lays out only while it is on show."""

    part_picked = Signal(list)
    replaced = Signal()  # the picture, by another or by a message

    def __init__(self) -> None:
        super().__init__()
        self._snapshot: Snapshot | None = None
        self._cell: StateName = None
        self.given: Given = ()  # as in `Selection`
        self._rules: frozenset[int] = frozenset()
        self._trial: tuple[Sequence[Step], int] | None = None
        self._diagram: Diagram | None = None
        self._asked: _Request | None = None
        self._is_placed = self._is_edit = False
        self._worker = Worker(self)

        self._wanted_view = _USUAL_VIEW  # it comes back with the next run that it applies to
        self.view = QComboBox()
        self.view.setAccessibleName("View")
        self._list_views()
        self.view.setMinimumWidth(self.view.sizeHint().width())
        self.minimal = check_box("Minimal", "The fewest rules that decide the same everywhere.")
        self.reliable = check_box("Reliable", "Only the rules that have proved accurate.")
        self.here = check_box("This cell", "")
        self.top = QSpinBox(maximum=9999, prefix="Top ")
        self.top.setSpecialValueText("Top: auto")
        self.top.setKeyboardTracking(False)
        self.top.setAccessibleName("Number of strongest rules")
        self.top.setToolTip(tip("Keep only this many of the strongest rules."))
        self.export = tight(button("Export…", lambda: None))
        self.viewer = Viewer(self._worker)
        zooms = zoom_buttons(self.viewer, "page")
        self.message = placeholder("")
        self._cancel, self._retry = button("Cancel", self._give_up), button("Try Again", self._try_again)
        self._stack = QStackedWidget()
        self._stack.addWidget(
            panel(column(STRETCH, self.message, row(STRETCH, self._cancel, self._retry, STRETCH), STRETCH))
        )
        self._stack.addWidget(self.viewer)
        self.more = tight(button("Filters", self._place_filters, hint="Show less of the run"))
        self.more.setCheckable(True)
        self._filters = panel(row(self.minimal, self.reliable, self.here, self.top, STRETCH, spacing=4))
        self._controls = row(self.view, self.more, STRETCH, *zooms, self.export, spacing=4)
        self._controls.setContentsMargins(0, 6, 0, 0)
        self._one_line = self.view, self._filters, *zooms, self.export
        self._column = column(self._controls, self._filters, self._stack, spacing=4)
        self._column.setStretchFactor(self._stack, 1)
        self.setLayout(self._column)

        for signal in self.view.currentIndexChanged, self.view.activated:
            signal.connect(lambda: self.show_view(self.view.currentData()))
        self.top.valueChanged.connect(self._refresh)
        for box in self.minimal, self.reliable, self.here:
            box.toggled.connect(self._refresh)
        for signal in self.top.valueChanged, self.minimal.toggled, self.reliable.toggled, self.here.toggled:
            signal.connect(self._reveal_filters)
        self.viewer.part_picked.connect(self.part_picked)

    @property
    def selection(self) -> Selection:
        return Selection(
            minimal=self.minimal.isChecked(),
            reliable=self.reliable.isChecked() and self.reliable.isEnabled(),
            top=self.top.value() or None,
            cell=self._cell if self.here.isChecked() else None,
            given=self.given,
        )

    def preload(self) -> None:
        self._worker.preload(lay_out.__module__, "scipy.sparse.csgraph")

    def set_snapshot(
        self, snapshot: Snapshot | None, cell: StateName = None, given: Given = (), *, is_edit: bool = False
    ) -> None:
        """After an edit, the old picture stays until the new one is ready."""
        self._is_edit, self._cell, self.given = is_edit, cell, given
        self.here.setEnabled(cell is not None)
        self._snapshot, self._rules, self._trial = snapshot, frozenset(), None
        self.reliable.setEnabled(snapshot is not None and RELIABLE in snapshot.rule_index.tags)
        terms = snapshot.run.task.domain.terms if snapshot else MAZE_TERMS
        self.here.setText(f"This {terms.place}")
        self.here.setToolTip(tip(f"Only what bears on the {terms.place} that is picked in the {terms.task}."))
        self._list_views()
        self._refresh()

    def show_view(self, name: str) -> None:
        self._wanted_view = name
        self._select_view()
        self._refresh()

    @property
    def stored(self) -> View:
        """Its part of what a workspace keeps."""
        minimal, reliable, this_cell = (box.isChecked() for box in (self.minimal, self.reliable, self.here))
        diagram, top = self.view.currentData(), self.top.value()
        return View(diagram=diagram, minimal=minimal, reliable=reliable, this_cell=this_cell, top=top)

    def restore(self, view: View) -> None:
        """As a workspace had it."""
        self.show_view(view.diagram)
        self.minimal.setChecked(view.minimal)
        self.reliable.setChecked(view.reliable)
        self.here.setChecked(view.this_cell)
        self.top.setValue(view.top)

    def _list_views(self) -> None:
        """Those that apply to the run."""
        with QSignalBlocker(self.view):
            self.view.clear()
            for place, name in enumerate(views_for(self._snapshot.run) if self._snapshot else VIEWS):
                self.view.addItem(name.capitalize(), name)
                self.view.setItemData(place, tip(VIEWS[name].summary), Qt.ItemDataRole.ToolTipRole)
        self._select_view()

    def _select_view(self) -> None:
        place = self.view.findData(self._wanted_view)
        with QSignalBlocker(self.view):
            self.view.setCurrentIndex(place if place >= 0 else max(0, self.view.findData(_USUAL_VIEW)))

    def set_cell(self, cell: StateName, given: Given = ()) -> None:
        is_other_layer, self._cell, self.given = given != self.given, cell, given
        self.here.setEnabled(cell is not None)
        if self.here.isChecked() or is_other_layer:
            self._refresh()

    def light_rules(self, numbers: Collection[int]) -> None:
        self._rules, self._trial = frozenset(numbers), None
        self._light()

    def light_step(self, steps: Sequence[Step], position: int) -> None:
        """A state machine shows where the agent is after so many steps, and any other view the rules of the last."""
        self._rules = frozenset(rule.number for step in steps[:position][-1:] for rule in step.rules)
        self._trial = (steps, position) if steps else None
        self._light()

    @property
    def case_number(self) -> str:
        """In a state machine that is on show, the number of the case that has just fired."""
        return self._diagram.case_number(*self._trial) if self._diagram and self._trial and self.isVisible() else ""

    def state_of(self, part: Part) -> InternalState | None:
        return self._diagram.follower.state_of(part.element) if self._diagram else None

    @property
    def clicked_rule(self) -> int | None:
        """In a state machine, that of the case under the last click."""
        if not (diagram := self._diagram):
            return None
        cases = (case for case, box in diagram.cases.items() if box.contains(self.viewer.clicked_at))
        return next(map(diagram.follower.rule_of, cases), None)

    def _light(self) -> None:
        if self._diagram and self._diagram.follower and self._trial:
            self.viewer.light(self._diagram.parts_at(*self._trial))
        elif self._diagram:
            self.viewer.light([part for part in self._diagram.picture.parts if self._rules.intersection(part.rules)])

    def light_part(self, part: Part) -> None:
        if self.viewer.picture:
            self.viewer.light([each for each in self.viewer.picture.parts if each.element == part.element])

    def showEvent(self, event: QShowEvent) -> None:
        self._place_filters()
        QTimer.singleShot(0, self, self._take_place)  # only then is its width known

    def _take_place(self) -> None:
        self._is_placed = self.isVisible()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_placed = False

    def minimumSizeHint(self) -> QSize:
        """With the filters on a line of their own, or it could never become narrow enough to put them there."""
        return QSize(self._filters.minimumSizeHint().width(), _LEAST_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_filters()
        QTimer.singleShot(0, self, self._refresh)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _reveal_filters(self) -> None:
        """A workspace sets them unseen."""
        self.more.setChecked(True)
        self._place_filters()

    def _place_filters(self) -> None:
        """In a narrow pane they are behind a button."""
        is_wide = self.width() >= sum(
            each.sizeHint().boundedTo(each.maximumSize()).width() + 4 for each in self._one_line
        )
        if is_wide != (self._controls.indexOf(self._filters) >= 0):
            (self._column if is_wide else self._controls).removeWidget(self._filters)
            (self._controls if is_wide else self._column).insertWidget(1, self._filters)
        self.more.setVisible(not is_wide)
        self._filters.setVisible(is_wide or self.more.isChecked())

    def _refresh(self) -> None:
        if not self._snapshot or not self._is_placed:
            return
        is_narrow, is_dark = self.width() < _NARROW, look_of(self) is DARK
        request = self._snapshot, self.view.currentData(), self.selection, is_narrow, is_dark
        if request != self._asked:
            before, *rest = self._asked[:-1] if self._asked else (None,)
            if rest != list(request[1:-1]) or (before != self._snapshot and not self._is_edit):
                self._tell("Laying out the diagram…", working=True)
            elif before != self._snapshot:  # the old picture stays meanwhile, as it does for a new theme
                self._diagram = None
                self.viewer.light(())
                self.viewer.setEnabled(False)  # its parts name rules that may be gone
            self._asked = request
            job = self._worker.run_instead(lay_out, *request)
            job.finished.connect(self._show)
            job.failed.connect(self._tell)

    def _tell(self, text: str, *, working: bool = False, retry: bool = False) -> None:
        self._diagram = None
        self.viewer.show_picture(None)
        self.message.setText(text)
        self._cancel.setVisible(working)
        self._retry.setVisible(retry)
        self._stack.setCurrentIndex(0)
        self.export.setEnabled(False)
        self.replaced.emit()

    def _show(self, diagram: Diagram) -> None:
        self._stack.setCurrentWidget(self.viewer)
        self.viewer.setEnabled(True)
        if self._diagram:
            self._diagram = diagram
            self.viewer.recolour(diagram.picture)
        else:
            self._diagram = diagram
            self.viewer.show_picture(diagram.picture, in_place=self.viewer.picture is not None)
            self._light()
            self.replaced.emit()
        self.export.setEnabled(True)

    def _give_up(self) -> None:
        self._worker.cancel()
        self._tell("Cancelled. The filters above make a diagram smaller and quicker.", retry=True)

    def _try_again(self) -> None:
        self._asked = None
        self._refresh()
