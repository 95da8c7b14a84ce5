"""The editor: the selected rule and the agent's states, and what the last change did."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QStackedWidget, QTabBar, QWidget

from alcs.errors import InputError
from alcs.knowledge import changes
from alcs.knowledge.changes import Edit
from alcs.knowledge.deciding import Memory
from alcs.knowledge.editing import Editing
from alcs.knowledge.kind import Knowledge
from alcs.task.task import Task
from alcs.world.world import StateName
from alcsviz.gui.pages.explain.editor.form import RuleForm, layout_of
from alcsviz.gui.pages.explain.states import StatesPane
from alcsviz.gui.state.edits import Done
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import (
    STRETCH,
    Card,
    action,
    button,
    check_box,
    column,
    fill,
    label,
    literal,
    panel,
    row,
    tight,
)
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.edits import Edits

_LEAST_LINES = 15  # of text: in a lower pane, the form needs the room
_MOST_LISTED = 50  # rules that are switched off


class EditorPane(QWidget):
    rule_picked = Signal(int)
    said = Signal(str)  # what has changed, where the pane has no room to say it

    def __init__(self, edits: Edits) -> None:
        super().__init__()
        self._edits = edits
        self._editing: Editing[Knowledge] | None = None
        self._snapshot: Snapshot | None = None
        self._layout: Hashable = None
        self._awaits_state = False  # a new one, to be named
        self.number: int | None = None
        self.cell: StateName = None  # that the user has picked
        self.task: Task | None = None  # that the cell is in, if it is not the run's own
        self.form: RuleForm | None = None

        self.undo = action(self, "&Undo Change", edits.undo, QKeySequence.StandardKey.Undo)
        self.redo = action(self, "&Redo Change", edits.redo, QKeySequence.StandardKey.Redo)
        self.undo_button, self.redo_button = (
            tight(button(text, each.trigger)) for text, each in (("Undo", self.undo), ("Redo", self.redo))
        )
        self.add = button("Add Edge", self._add)
        self.tabs = QTabBar(documentMode=True, expanding=False, drawBase=False)
        self.tabs.addTab("Rule")
        self.tabs.addTab("States")
        self.states = StatesPane()
        self.is_on = check_box("On", "A rule that is switched off is kept, but takes no part in anything.")
        self.earlier = button("Earlier", partial(self._shift, -1), name="link", hint="Try this edge sooner.")
        self.later = button("Later", partial(self._shift, 1), name="link", hint="Try this edge later.")
        self.as_seen = button("", self._take_view, name="link", hint="Ask for exactly what the agent sees there.")
        self.delete = button("Delete", lambda: self._make(changes.Delete), name="link")
        self.off = button("", self._list_off, name="link", hint="Pick one of those that are switched off.")
        self.hint, self.worth = label(muted=True, wrap=True), label(wrap=True)
        self.news = ShortLabel(lines=2)
        self.news.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.news.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        for each in self.news, self.worth:
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._slot = column()
        tools = row(self.is_on, self.earlier, self.later, self.delete, self.as_seen, STRETCH, self.off, spacing=8)
        self._rule_page = scrolling(panel(column(tools, self._slot, self.hint, self.worth, STRETCH, spacing=4)))
        for scroller in self._rule_page, self.states.scroller:
            for part in filter(None, (scroller.widget(), scroller.viewport())):
                part.setAutoFillBackground(False)  # so that the card shows through
        self._pages = QStackedWidget()
        self._pages.addWidget(self._rule_page)
        self._pages.addWidget(self.states)
        head = row(self.tabs, STRETCH, self.add, self.undo_button, self.redo_button, spacing=4)
        card = column(head, self._pages, self.news, margin=6, spacing=4)
        card.setStretchFactor(self._pages, 1)
        self.setLayout(column(Card(card)))
        self.hide()

        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.is_on.clicked.connect(lambda on: self._make(changes.SwitchOn if on else changes.SwitchOff))
        self.tabs.currentChanged.connect(self._fill)
        self.states.add_asked.connect(self._add_state)
        self.states.named.connect(lambda memory, name: self._ask(changes.NameState(self._text_of(memory), name)))
        self.states.delete_asked.connect(self._delete_state)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._watch)
        edits.refused.connect(partial(self.tell, is_refusal=True))
        edits.settled.connect(self._fill)

    def set_snapshot(self, snapshot: Snapshot | None) -> None:
        self._snapshot = snapshot
        self._editing = snapshot.run.knowledge.editing(snapshot.run.task) if snapshot else None
        self._fill()

    def show_rule(self, number: int | None) -> None:
        if number != self.number:
            self.worth.clear()
            self.tabs.setCurrentIndex(0 if number else self.tabs.currentIndex())
        self.number = number
        self._fill()

    def show_state(self, memory: Memory) -> None:
        self.tabs.setCurrentIndex(1)
        self.states.focus_on(memory)

    @property
    def is_ordered(self) -> bool:
        return bool(self._editing and self._editing.IS_ORDERED)

    def set_cell(self, cell: StateName) -> None:
        """The one that the user has picked."""
        self.cell = cell
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.news.setVisible(self.height() >= _LEAST_LINES * self.fontMetrics().lineSpacing())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A field in which nothing is being typed leaves Undo and Redo to the editor."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            field = watched if isinstance(watched, QLineEdit) else watched.findChild(QLineEdit)
            is_ours = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            return is_ours and not (field and field.isModified())
        return False

    def _watch(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.isAncestorOf(focused):
            focused.installEventFilter(self)

    def tell(self, text: str, *, is_refusal: bool = False) -> None:
        if text and self.isVisible() and self.news.isHidden():
            self.said.emit(text)
        self.news.setText("⚠ " * is_refusal + text)
        self.news.setForegroundRole(QPalette.ColorRole.BrightText if is_refusal else QPalette.ColorRole.Link)

    @property
    def _rule(self) -> Any:
        with suppress(InputError):
            return self._editing and self._editing.rule(self.number)
        return None

    def _fill(self) -> None:
        """While changes wait, the controls are ahead of the agent, and stay as the user left them."""
        history, editing = self._edits.history, self._editing
        can_undo, can_redo = bool(history and history.done), bool(history and history.undone)
        for parts, is_possible in ((self.undo, self.undo_button), can_undo), ((self.redo, self.redo_button), can_redo):
            for part in parts:
                part.setEnabled(is_possible)
        if self._edits.busy or not editing or self.isHidden():
            return
        knowledge, rule = editing.knowledge, self._rule
        noun, is_on = knowledge.NOUN, rule is not None and rule not in knowledge.off
        self.tabs.setTabText(0, (knowledge.rule_name(rule) if rule else f"{noun}s").capitalize())
        self.tabs.setTabVisible(1, bool(editing.states))
        self.add.setVisible(self.tabs.currentIndex() == 0)
        if self.tabs.currentIndex() == 1:
            self.states.set_deletable(editing.HAS_OWN_STATES)
            self.states.show_states(self._snapshot)
        if self._awaits_state:
            self._awaits_state = False
            self.states.focus_on([*editing.states][-1])
        self.add.setText(f"Add {noun.capitalize()}")
        tight(self.add)
        self.hint.setText(
            f"Pick {'an' if noun[0] in 'aeiou' else 'a'} {noun} in the table or the diagram, or click a "
            f"{editing.domain.terms.place} for the one that decides there. Add {noun.capitalize()} makes a new one."
            if knowledge.rules
            else f"The agent has no {noun}s, so it moves at random. Add {noun.capitalize()} gives it one."
        )
        self.off.setText(f"{len(knowledge.off):,} switched off")
        self.is_on.setChecked(is_on)
        self.as_seen.setText(literal(f"As in ({self.cell})"))
        rivals = editing.rivals(rule) if is_on and editing.IS_ORDERED else []
        self.earlier.setEnabled(rivals[:1] != [rule])
        self.later.setEnabled(rivals[-1:] != [rule])
        if self._layout != (layout := layout_of(editing)):
            self._layout = layout
            self._build_form(editing)
        assert self.form
        if rule:
            self.form.show_rule(rule)
        if rule and not is_on:
            self.worth.setText(f"{knowledge.rule_words(rule)}\nIt is switched off.")
        shown: dict[tuple[QWidget, ...], object] = {
            (self.is_on, self.delete, self.form, self.worth): rule,
            (self.earlier, self.later): rivals,
            (self.as_seen,): rule and self.cell,
            (self.hint,): not rule,
            (self.off,): knowledge.off,
        }
        for widgets, is_shown in shown.items():
            for widget in widgets:
                widget.setVisible(bool(is_shown))

    def _build_form(self, editing: Editing[Knowledge]) -> None:
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        self.form = RuleForm(editing)
        self.form.changed.connect(lambda name, value: self._make(partial(changes.Change, **{name: value})))
        self._slot.addWidget(self.form)

    def _make(self, change: Callable[[int], Edit]) -> None:
        """A change to the rule that is on show."""
        if (number := self.number) is not None:
            self._edits.make(lambda: Done(change(number), number))

    def _ask(self, change: Edit) -> None:
        self._edits.make(lambda: Done(change, self.number))

    def _take_view(self) -> None:
        assert self._editing
        assert self.cell
        task = self.task or self._editing.task
        seen = task.domain.named(task.world.perception(task.state_number(self.cell)) | task.domain.coins)
        self._make(partial(changes.Change, condition=seen))

    def _add(self) -> None:
        """An edge comes last, and does no harm. A rule that asked for nothing would take over everywhere."""
        self._ask(changes.Add(cell=None if self.is_ordered else self.cell, task=self.task))

    def _text_of(self, memory: Memory) -> str:
        assert self._editing
        return self._editing.states[memory]

    def _add_state(self) -> None:
        self._awaits_state = True
        self._ask(changes.AddState())

    def _delete_state(self, memory: Memory) -> None:
        """Not while another change waits, which could give the states other numbers."""
        if not self._edits.busy:
            self._ask(changes.DeleteState(self._text_of(memory)))

    def _shift(self, by: int) -> None:
        def wanted() -> Done | None:
            rivals = self._editing.rivals(rule) if (rule := self._rule) and self._editing else []
            if rule in rivals and 0 <= (place := rivals.index(rule) + by) < len(rivals):
                return Done(changes.Reorder(rule.number, place + 1), rule.number)
            return None

        self._edits.make(wanted)

    def _list_off(self) -> None:
        assert self._editing
        knowledge, menu = self._editing.knowledge, QMenu(self)
        set_style(menu, "menus")
        for rule in knowledge.off[:_MOST_LISTED]:
            words = f"{knowledge.rule_name(rule).capitalize()}: {knowledge.choice_words(rule)}"
            fill(menu, [action(menu, literal(words), partial(self.rule_picked.emit, rule.number))])
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.off.mapToGlobal(self.off.rect().bottomLeft()))
