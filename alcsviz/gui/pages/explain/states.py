"""All the states of an agent's memory, each with its small map and a box for its name."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from alcs.explain.states import States, bare_name
from alcs.knowledge.deciding import InternalState, Memory
from alcs.knowledge.editing import LONGEST_NAME
from alcs.wording import counted
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, Card, button, column, embolden, label, panel, row, tip
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.state_map import StateMapBox
from alcsviz.gui.widgets.theme import set_style

_MOST_CARDS = 48  # of a register's values; those with a name come on top
_CARD_WIDTH = 290
_HINT, _SLIP_HINT = "Dots show where the agent can be.", " Rings need a slip."


class _NameBox(QLineEdit):
    entered = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.entered.emit()


class StateCard(Card):
    def __init__(self, memory: Memory, pane: "StatesPane") -> None:
        self.memory, self._pane, self._name = memory, pane, ""
        self.map, self.title, self.count = StateMapBox(104, 72), embolden(ShortLabel()), ShortLabel()
        self.name = _NameBox(maxLength=LONGEST_NAME, placeholderText="Give it a name")
        set_style(self.name, "field")
        self.delete = button(
            "Delete", lambda: pane.delete_asked.emit(memory), name="link", hint="Delete this state, with its edges"
        )
        words = column(row(self.title, STRETCH, self.delete), self.name, self.count, spacing=2)
        super().__init__(row(self.map, words, margin=6, spacing=8))
        self.map.setCursor(Qt.CursorShape.PointingHandCursor)
        for signal in self.map.clicked, self.name.entered:
            signal.connect(lambda: pane.pick(memory))
        self.name.editingFinished.connect(self._finish)

    def show_state(self, states: States, is_deletable: bool) -> None:
        """What is being typed stays, unless the state has got another name meanwhile."""
        knowledge, memory = states.run.knowledge, self.memory
        is_first, stops = memory == knowledge.FIRST_MEMORY, knowledge.has_stopped(memory)
        bare, name = bare_name(knowledge, memory), knowledge.given_name(memory)
        self.title.setText(f"State {bare}" if bare.isdigit() else bare[:1].upper() + bare[1:])
        self.map.show_state(states, memory)
        ending = "it acts at random from here on" if states.run.world.is_judged_by_return else "it stops for good here"
        self.count.setText(f"In {self.map.count_words}" + f"; {ending}" * stops)
        if name != self._name or not self.name.isModified():
            if name != self.name.text():
                self.name.setText(name)
                self.name.setCursorPosition(0)
            self._name = name
        self.name.setToolTip(tip(name))
        self.name.setAccessibleName(f"Name of state {bare}")
        self.name.setVisible(not stops)
        self.delete.setVisible(is_deletable and not (is_first or stops))

    def _finish(self) -> None:
        was_typed, name = self.name.isModified(), self.name.text().strip()
        self.name.setModified(False)  # or Return and then a click elsewhere would ask twice
        if was_typed and name != self._name:
            self._pane.named.emit(self.memory, name)


class StatesPane(QWidget):
    """It edits nothing itself. After a name is refused, `show_states` puts the old one back."""

    named = Signal(object, str)  # the memory, and its new name or nothing
    picked = Signal(list)  # the places in which the agent can be in the state
    delete_asked = Signal(object)
    add_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._states: States | None = None
        self._is_deletable = False
        self._wanted: list[Memory] = []  # the one that was last asked for, which is shown however many there are
        self.cards: dict[Memory, StateCard] = {}
        self.hint, self.note = ShortLabel(), label(muted=True, wrap=True)
        self.add = button("Add State", self.add_asked.emit)
        self._grid, self._across = QGridLayout(), 1
        self._grid.setSpacing(6)
        self.scroller = scrolling(panel(column(self._grid, self.note, STRETCH)))
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        head = row(self.hint, self.add)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.scroller, spacing=4))
        self._refresh()

    def show_states(self, snapshot: Snapshot | None) -> None:
        self._states = snapshot.states if snapshot else None
        self._refresh()
        if snapshot and not snapshot.states:
            self.note.setText("This agent can be in too many states to work them out.")

    def set_deletable(self, is_deletable: bool) -> None:
        """Whether states can be added and deleted."""
        if is_deletable != self._is_deletable:
            self._is_deletable = is_deletable
            self._refresh()

    def focus_on(self, memory: Memory) -> None:
        """Ready for its name to be typed."""
        self._wanted = [memory]
        if memory not in self.cards:
            self._refresh()
        if card := self.cards.get(memory):
            card.name.setFocus()
            card.name.selectAll()
            QTimer.singleShot(0, card, lambda: self._scroll_to(card))

    def _scroll_to(self, card: StateCard) -> None:
        if content := self.scroller.widget():  # a new card has no place yet
            content.resize(content.width(), max(content.height(), content.minimumSizeHint().height()))
        self.scroller.ensureWidgetVisible(card, 0, 0)

    def pick(self, memory: Memory) -> None:
        if self._states:
            self.picked.emit(list(self._states.places(InternalState(memory))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (across := max(1, self.width() // _CARD_WIDTH)) != self._across:
            self._across = across
            self._place_cards()

    def _refresh(self) -> None:
        states, every, shown = self._states, [], []
        if states:
            every, name_of = states.memories, states.run.knowledge.given_name
            shown = [each for at, each in enumerate(every) if at < _MOST_CARDS or name_of(each) or each in self._wanted]
        old, self.cards = self.cards, {each: self.cards.get(each) or StateCard(each, self) for each in shown}
        for card in (card for memory, card in old.items() if memory not in self.cards):
            card.name.blockSignals(True)  # a name that is half typed goes with its state
            self._grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        if list(old) != shown:
            self._place_cards()
        for card in self.cards.values():
            assert states
            card.show_state(states, self._is_deletable)
        has_maps = bool(states and shown and states.run.task.grid)
        self.hint.setText((_HINT + _SLIP_HINT * bool(states and states.run.slip)) * has_maps)
        self.add.setVisible(self._is_deletable)
        if len(shown) < len(every):
            self.note.setText(f"Not shown: {counted(len(every) - len(shown), 'more state')}.")
        else:
            self.note.setText("This agent has no states to name." if states and not shown else "")

    def _place_cards(self) -> None:
        for at in range(max(self._across, self._grid.columnCount())):
            self._grid.setColumnStretch(at, int(at < self._across))
        before: QWidget = self.add
        for at, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(at, self._across))
            card.show()
            for each in card.name, card.delete:
                self.setTabOrder(before, before := each)
