"""The states that Why speaks of, each with its small map."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from alcs.explain.states import States
from alcs.knowledge.deciding import InternalState, Memory
from alcsviz.gui.widgets.basic import STRETCH, button, column, embolden, label, row
from alcsviz.gui.widgets.state_map import StateMapBox
from alcsviz.text import breakable

_MOST = 12


class ToldState(QWidget):
    def __init__(self, owner: "ToldStates") -> None:
        super().__init__(owner)
        self.memory: Memory = None
        self.map, self.title, self.count = StateMapBox(104, 72), embolden(label(wrap=True)), label(wrap=True)
        self.link = button("Name…", lambda: owner.name_asked.emit(self.memory), name="link", hint="Name this state")
        words = column(STRETCH, self.title, self.count, row(self.link, STRETCH), STRETCH, spacing=0)
        line = row(self.map, words, spacing=10)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.map.setCursor(Qt.CursorShape.PointingHandCursor)
        self.map.clicked.connect(lambda: owner.pick(self.memory))

    def show_state(self, states: States, memory: Memory) -> None:
        self.memory, words = memory, states.run.knowledge.memory_words(memory)
        self.map.show_state(states, memory)
        self.title.setText(breakable(words[:1].upper() + words[1:]))
        self.count.setText(f"It can be in {self.map.count_words}.")


class ToldStates(QWidget):
    """It is hidden while it has none."""

    name_asked = Signal(object)  # the memory
    picked = Signal(list)  # the places in which the agent can be in the state

    def __init__(self) -> None:
        super().__init__()
        self._states: States | None = None
        self._rows: list[ToldState] = []
        self._column = column(spacing=8)
        self._column.setContentsMargins(0, 6, 0, 0)
        self.setLayout(self._column)
        self.hide()

    @property
    def shown(self) -> list[ToldState]:
        return [each for each in self._rows if not each.isHidden()]

    def show_states(self, states: States | None = None, memories: Sequence[Memory] = ()) -> None:
        self._states, memories = states, memories[:_MOST] if states else ()
        while len(self._rows) < len(memories):
            self._rows.append(ToldState(self))
            self._column.addWidget(self._rows[-1])
        for at, each in enumerate(self._rows):
            each.setVisible(at < len(memories))
            if states and at < len(memories):
                each.show_state(states, memories[at])
        self.setVisible(bool(memories))

    def pick(self, memory: Memory) -> None:
        if self._states:
            self.picked.emit(list(self._states.places(InternalState(memory))))
