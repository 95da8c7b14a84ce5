"""The lists in which an experiment's systems and mazes are ticked."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from alcs.systems.choosing import by_family
from alcs.systems.registry import SYSTEMS
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import set_style


class Ticks(QListWidget):
    """Places count the entries that can be ticked, and so no heading."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._entries: list[QListWidgetItem] = []
        self.setAccessibleName(name)
        set_style(self, "controls")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, entries: Iterable[tuple[str, str]]) -> None:
        """Each is a text and a tool tip."""
        self._entries = []
        self.clear()
        self._add(entries)

    def _add(self, entries: Iterable[tuple[str, str]]) -> None:
        for text, hint in entries:
            self._entries.append(item := QListWidgetItem(text, self))
            item.setToolTip(tip(hint))

    def tick(self, places: Iterable[int]) -> None:
        wanted = set(places)
        for place, item in enumerate(self._entries):
            item.setCheckState(Qt.CheckState.Checked if place in wanted else Qt.CheckState.Unchecked)

    def ticked(self) -> list[int]:
        return [place for place, item in enumerate(self._entries) if item.checkState() == Qt.CheckState.Checked]


class SystemTicks(Ticks):
    def __init__(self) -> None:
        super().__init__("Systems")
        self._names: list[str] = []
        bold = self.font()
        bold.setBold(True)
        for family, systems in by_family(SYSTEMS.values()).items():
            heading = QListWidgetItem(family.title, self)
            heading.setFont(bold)
            heading.setToolTip(tip(family.summary))
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            self._add((system.title, system.summary) for system in systems)
            self._names += (system.name for system in systems)

    @property
    def chosen(self) -> list[str]:
        return [self._names[place] for place in self.ticked()]

    def choose(self, names: Iterable[str]) -> None:
        wanted = set(names)
        self.tick(place for place, name in enumerate(self._names) if name in wanted)
