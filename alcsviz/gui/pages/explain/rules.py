"""The rules pane: the table, with its filters."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QTableView, QWidget

from alcs.errors import InputError
from alcs.explain.selection import Selection
from alcs.maze.senses import Tile
from alcs.wording import counted
from alcsviz.diagrams.palette import swatch
from alcsviz.gui.pages.explain.table import GLYPH, ROW_HEIGHT, RuleDelegate, RuleModel, glyphs_width
from alcsviz.gui.state.rule_index import Rows
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, button, column, label, row, tight, tip
from alcsviz.gui.widgets.fitting import ShortLabel

_PROSE_LETTERS = 36  # to a line, at least
_HEADING_KEY = "▲ is the agent, and ahead is at the top.  ↑ moves forward, ↶ turns left, ↷ turns right."
_CHOICE_KEY = "A square with several letters accepts any of them: p path, w wall, f food{}."
_MOST_SPANS = 500  # of rows that are shown as selected
_SAMPLED_RULES = 200
_TALLEST_ROW = 90  # pixels: six lines of a list
_LEAST_HEIGHT_FOR_KEY = 240


def _key(snapshot: Snapshot) -> str:
    """To the symbols in the table that do not speak for themselves."""
    run, index = snapshot.run, snapshot.rule_index
    tests = [f"{each.title}: {each.tests_key}" for each in run.knowledge.columns if each.title and each.tests_key]
    if not run.task.domain.is_spatial:
        return "\n".join(tests)
    domain, conditions = run.knowledge.domain, index.conditions[index.strongest_first[:_SAMPLED_RULES]].tolist()
    asked = {tiles for pattern in conditions for tiles in domain.split(pattern)[: len(domain.relevant)]} - {
        domain.attributes[0].every
    }
    has_choices = any(len(swatch(Tile(tiles)).symbol) > 1 for tiles in asked)
    choices = _CHOICE_KEY.format(", H pit" * bool(run.world.pits.any()))
    return "\n".join([_HEADING_KEY] * domain.HAS_TURNS + [choices] * has_choices + tests)


class RulesPane(QWidget):
    rule_picked = Signal(int)  # by the user

    def __init__(self) -> None:
        super().__init__()
        self.snapshot: Snapshot | None = None
        self._subset: Rows | None = None
        self._where = ""
        self._deciding: Sequence[int] = ()
        self.picked: Sequence[int] = ()
        self._selecting = False
        self.model = RuleModel()
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName("Rules")
        table.setModel(self.model)
        table.setItemDelegate(RuleDelegate(self.model))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.header = header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSelectionModel(QItemSelectionModel(self.model))  # or it would ask after every selected row to paint
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        self._unsort()

        self.tag = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.tag.setAccessibleName("Which rules")
        self.query = QLineEdit(clearButtonEnabled=True)
        self.query.setAccessibleName("Filter")
        self.export = tight(button("Export…", lambda: None))
        self.count = ShortLabel()
        self.count.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.key = label(muted=True, wrap=True)
        self.problem = label(wrap=True, name="problem")
        self.show_all = button("Show all", lambda: self.narrow(None, ""), name="link")
        controls = row(self.tag, self.query, self.export)
        controls.setContentsMargins(0, 6, 0, 0)
        counting = row(self.count, self.show_all, STRETCH)
        self.setLayout(column(controls, self.problem, counting, table, self.key, spacing=4))
        self.count.setMinimumHeight(self.show_all.sizeHint().height())

        for signal in self.tag.activated, self.query.textChanged, header.sortIndicatorChanged:
            signal.connect(self._refresh)
        table.selectionModel().selectionChanged.connect(self._announce)
        table.clicked.connect(self._announce)  # the row may have been selected already

    @property
    def selection(self) -> Selection:
        """Exactly the rules in the table."""
        assert self.snapshot
        numbers, rows = self.snapshot.rule_index.numbers, self.model.rows
        return Selection(rules=frozenset(numbers[rows].tolist()) if len(rows) < len(numbers) else None)

    @property
    def is_filtered(self) -> bool:
        return self.tag.currentIndex() > 0 or bool(self.query.text().strip())

    def set_snapshot(self, snapshot: Snapshot | None, tag: str | None = None) -> None:
        self.snapshot, self.picked = snapshot, ()
        tag = tag or self.tag.currentText()
        self.tag.clear()
        self.tag.addItems(list(snapshot.rule_index.tags) if snapshot else [])
        self.tag.setCurrentText(tag)
        self.key.setText(_key(snapshot) if snapshot else "")
        self._place_key()
        if snapshot:
            terms = snapshot.rule_index.terms
            self.query.setPlaceholderText(f"Filter: {terms.examples}")
            anywhere = f"\n{[*terms.values[0]][-1]} — rules that ask for that anywhere"
            self.query.setToolTip(tip(terms.help + anywhere * snapshot.run.task.domain.is_spatial))
        self.narrow(None, "")
        self._size_columns()

    def narrow(self, numbers: Sequence[int] | None, where: str, deciding: Sequence[int] = ()) -> None:
        """Show only these rules, in this order; `where` says what they do, as "match here"."""
        self._subset = self.snapshot.rule_index.rows_of(numbers) if self.snapshot and numbers is not None else None
        self._where, self._deciding = where, deciding
        self._unsort()
        self._refresh()

    def pick(self, numbers: Sequence[int]) -> None:
        """Select rules and scroll to them, widening the table if it was narrowed to others."""
        self.picked = numbers
        rows = self.snapshot.rule_index.rows_of(numbers) if self.snapshot else ()
        if self._subset is not None and not np.isin(rows, self._subset).all():
            self.narrow(None, "")
        self._select()

    def scroll_to_current(self) -> None:
        self.table.scrollTo(self.table.currentIndex().siblingAtColumn(0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_key()

    def _place_key(self) -> None:
        """In a low pane, the rules need the room."""
        self.key.setVisible(bool(self.key.text()) and self.height() >= _LEAST_HEIGHT_FOR_KEY)

    def _unsort(self) -> None:
        self.header.blockSignals(True)
        self.header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.header.blockSignals(False)

    def _refresh(self) -> None:
        self.show_all.setVisible(self._subset is not None)
        self.problem.hide()
        if not self.snapshot:
            self.model.show(None, np.empty(0, np.intp))
            return
        rule_index, knowledge = self.snapshot.rule_index, self.snapshot.run.knowledge
        rows = rule_index.strongest_first if self._subset is None else self._subset
        try:
            rows = rule_index.filtered(rows, self.tag.currentText(), self.query.text())
        except InputError as error:
            rows = rule_index.filtered(rows, self.tag.currentText(), "")
            self.problem.setText(str(error))
            self.problem.show()
        if (section := self.header.sortIndicatorSection()) >= 0:
            rows = rule_index.sorted(rows, section, self.header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder)
        widths = [self.header.sectionSize(each) for each in range(self.header.count())]
        self.model.show(self.snapshot, rows)
        for section, width in enumerate(widths):
            self.header.resizeSection(section, width)
        total = counted(len(knowledge.rules), knowledge.NOUN)
        share = f"{len(rows):,} of {total}" if len(rows) < len(knowledge.rules) else total
        which = self._where and f": those that {'pass the filter and ' * self.is_filtered}{self._where}"
        is_led = len(rows) > 0 and rule_index.numbers[rows[0]] in self._deciding[:1]
        self.count.setText(share + which + ", the deciding one first" * is_led)
        self.table.scrollToTop()
        self._select(scroll=False)

    def _size_columns(self) -> None:
        text_width = self.fontMetrics().horizontalAdvance
        self.model.measure_lists()
        tallest = max((each.height() + 7 for each in self.model.lists.values()), default=0)
        self.table.verticalHeader().setDefaultSectionSize(min(max(ROW_HEIGHT, tallest), _TALLEST_ROW))
        for section, each in enumerate(self.model.columns):
            glyph = self.model.glyph_width(section)
            has_chances = each.title == "Expects" and self.snapshot and self.snapshot.rule_index.largest(section) > 1
            width = max(text_width(each.title) + 16, max(glyph, GLYPH) + 15)
            if has_chances:
                width = glyphs_width(glyph, text_width("99%"))
            if each.is_prose:
                width = _PROSE_LETTERS * self.fontMetrics().averageCharWidth()
            elif not each.is_figure and each.text_scale == 1:
                width = max(width, self.model.text_width(section, self.fontMetrics()))
            self.header.setStretchLastSection(each.is_prose)
            self.header.resizeSection(section, width)

    def _select(self, scroll: bool = True) -> None:
        if not self.snapshot:
            return
        is_picked = np.isin(self.snapshot.rule_index.numbers[self.model.rows], self.picked)
        spans = np.flatnonzero(np.diff(is_picked, prepend=False, append=False)).reshape(-1, 2)[:_MOST_SPANS].tolist()
        selection = QItemSelection()
        for first, end in spans:
            selection.select(self.model.index(first, 0), self.model.index(end - 1, len(self.model.columns) - 1))
        self._selecting = True
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._selecting = False
        if spans and scroll:
            self.table.updateGeometries()  # or it could scroll no further than a narrowed table did
            self.table.scrollTo(self.model.index(spans[0][0], 0))

    def _announce(self) -> None:
        if self._selecting or not self.snapshot:
            return
        chosen = self.table.selectionModel().selection()
        spans = [self.model.rows[each.top() : each.bottom() + 1] for each in map(chosen.at, range(chosen.count()))]
        self.picked = self.snapshot.rule_index.numbers[np.concatenate(spans)].tolist() if spans else []
        if self.picked:
            self.rule_picked.emit(self.picked[-1])
