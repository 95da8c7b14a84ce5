"""The states of a task that has no grid, as a list that stands in for the map."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from alcs.explain.value_words import short_value
from alcs.knowledge.frames import AT_RANDOM
from alcs.task.tables import Tables, Transition
from alcs.wording import percent, short_listing
from alcs.world.world import StateName
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.canvas.painting import Overlays
from alcsviz.gui.widgets.canvas.tips import about_values
from alcsviz.gui.widgets.theme import look_of
from alcsviz.gui.workers.value_maps import NOWHERE

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_MEASURED_ROWS, _MOST_IN_TITLE = 50, 3
_LEAST_WIDTH = 44  # pixels
_MEANINGS = {
    "State": "A dot marks where the agent is in a replay, and ! a start from which it can fail.",
    "Sees": "A value for each attribute. States with the same letter look the same to the agent.",
    "Actions": "Where each action leads from there. Point at a state for the probabilities and the rewards.",
    "Does": "What it first does there. In brackets, what else it does there in the course of a trial.",
    "Expects": "The reward that the agent expects from there, after its discount or its cost for each step.",
    "Gets": "The reward that it really gets from there, counted in the same way.",
}


class _Model(QAbstractTableModel):
    def __init__(self, view: QWidget, tables: Tables, overlays: Overlays) -> None:
        super().__init__(view)
        self._view, self._tables, self.overlays = view, tables, overlays
        self.names = list(tables.sees)
        self.lit: frozenset[StateName] = frozenset()
        self.agent: StateName = None
        self.outcomes: dict[str, dict[str, list[Transition]]] = {}  # by state and action, if they are to be shown
        self._names_say_all = all(",".join(values) == name for name, values in tables.sees.items())
        self.titles = self.titles_for(overlays)

    def titles_for(self, overlays: Overlays) -> list[str]:
        found = overlays.value_map
        shown = True, not self._names_say_all, self.outcomes, overlays.policy, found and found.values.expects, found
        return [title for title, is_shown in zip(_MEANINGS, shown, strict=True) if is_shown]

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        title, attributes = self.titles[section], self._tables.domain.attributes
        if role == Role.ToolTipRole:
            return tip(_MEANINGS[title])
        is_listing = title == ("State" if self._names_say_all else "Sees") and 1 < len(attributes) <= _MOST_IN_TITLE
        return title + f" ({', '.join(each.name for each in attributes)})" * is_listing

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        state, look = index.row(), look_of(self._view)
        if role == Role.DisplayRole:
            return self._text(state, self.titles[index.column()])
        if role == Role.BackgroundRole and self.names[state] in self.lit:
            return QColor(look.picked)
        if role == Role.ForegroundRole and self._fails(state):
            return QColor(look.bad)
        if role == Role.ForegroundRole and self.overlays.policy and not self.overlays.policy.actions[state]:
            return QColor(look.muted)
        return tip(self._about(state)) if role == Role.ToolTipRole else None

    def _text(self, state: int, title: str) -> str:
        name, cell_map, policy = self.names[state], self.overlays.cell_map, self.overlays.policy
        if title == "State":
            return f"{'● ' * (name == self.agent)}{name}{' !' * self._fails(state)}"
        if title == "Sees":
            letters = f" ({cell_map.letters[cell_map.alias[state]]})" if cell_map and cell_map.alias[state] >= 0 else ""
            return ", ".join(self._tables.sees[name]) + letters
        if title == "Actions":
            own = self.outcomes.get(name, {}).items()
            ways = (
                f"{action} → {' or '.join(dict.fromkeys(each.next for each in outcomes))}" for action, outcomes in own
            )
            return ";   ".join(ways) or "none: a trial ends here, or never comes here"
        if title == "Does":
            assert policy
            first, later = self._actions(int(policy.first[state])), self._actions(int(policy.later[state]))
            idle = "not visited" if cell_map and cell_map.reached[state] else "no decision"
            return f"{first} ({later})".strip() if later else first or idle
        found = self.overlays.value_map
        if not found or (at := found.places[state]) == NOWHERE:
            return ""
        value = found.values.usual[1 if title == "Expects" else 2][at]
        return short_value(None if np.isnan(value) else float(value))

    def _fails(self, state: int) -> bool:
        policy = self.overlays.policy
        return bool(policy and (policy.stuck[state] or policy.falling[state]))

    def _actions(self, bits: int) -> str:
        words = {at: each.word for at, each in enumerate(self._tables.domain.actions)} | {AT_RANDOM: "at random"}
        return ", ".join(word for at, word in words.items() if bits >> at & 1)

    def _about(self, state: int) -> str:
        name, domain, (_, cell_map, policy, *_) = self.names[state], self._tables.domain, self.overlays
        seen = (f"{each.word} {value}" for each, value in zip(domain.attributes, self._tables.sees[name], strict=True))
        notes = [f"The agent sees {', '.join(seen)}."]
        notes += ["A trial can start here."] * (name in self._tables.starts)
        for action, outcomes in self.outcomes.get(name, {}).items():
            told = (f"{each.next} ({percent(each.probability)}, reward {each.reward:g})" for each in outcomes)
            notes.append(f"{action} → {short_listing(list(told), 'or', 6)}")
        if cell_map and not cell_map.reached[state]:
            notes.append("No agent ever decides here.")
        elif policy and not policy.actions[state]:
            notes.append("This agent never comes here.")
        if found := self.overlays.value_map:
            notes += about_values(domain, found, name, (state,))
        return "\n".join(notes)


class StateList(QTableView):
    picked = Signal(object)  # a state's name, by the user

    def __init__(self, parent: QWidget, tables: Tables, overlays: Overlays) -> None:
        super().__init__(parent, showGrid=False, wordWrap=False)
        self._model = _Model(self, tables, overlays)
        self.setModel(self._model)
        self.setAccessibleName("States")
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        header.setStretchLastSection(True)
        self._size_columns()
        self.selectionModel().selectionChanged.connect(self._announce)

    def _announce(self) -> None:
        for index in self.selectionModel().selectedRows():
            self.picked.emit(self._model.names[index.row()])

    def _size_columns(self) -> None:
        self.resizeColumnsToContents()
        self.setColumnWidth(len(self._model.titles) - 1, _LEAST_WIDTH)  # it stretches
        self.setColumnWidth(0, max(self.columnWidth(0), self.sizeHintForColumn(0) + 26))  # with room for the marks

    def show_transitions(self, transitions: Iterable[Transition]) -> None:
        for each in transitions:
            self._model.outcomes.setdefault(each.state, {}).setdefault(each.action, []).append(each)
        self.show_overlays(self._model.overlays)

    def show_overlays(self, overlays: Overlays) -> None:
        model = self._model
        if (titles := model.titles_for(overlays)) == model.titles:
            model.overlays = overlays
        else:
            current = [model.names[index.row()] for index in self.selectionModel().selectedRows()]
            model.beginResetModel()
            model.overlays, model.titles = overlays, titles
            model.endResetModel()
            self._size_columns()
            self.set_current(current[0] if current else None)
        self.viewport().update()

    def highlight(self, names: Iterable[StateName]) -> None:
        self._model.lit = frozenset(names)
        self.viewport().update()

    def set_current(self, name: StateName) -> None:
        with QSignalBlocker(self):
            if name in self._model.names:
                self.selectRow(self._model.names.index(name))
            else:
                self.clearSelection()

    def set_agent(self, name: StateName) -> None:
        self._model.agent = name
        self.reveal(name)
        self.viewport().update()

    def reveal(self, name: StateName) -> None:
        if name in self._model.names:
            self.scrollTo(self._model.index(self._model.names.index(name), 0))
