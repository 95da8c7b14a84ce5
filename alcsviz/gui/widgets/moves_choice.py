"""The choice of an agent's moves, wherever the window offers it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from alcs.maze.senses import COUNT_WORDS, HEADING, MoveSet
from alcsviz.gui.widgets.basic import tip

MOVE_MEANINGS: dict[MoveSet, str] = {
    8: "Move to any of the eight cells around",
    4: "Move only north, east, south and west, and never diagonally",
    HEADING: "Move forward, turn left or turn right. The agent starts facing north, and its senses turn with it",
}


class MovesChoice(QComboBox):
    """Each item's data is a `MoveSet`."""

    def __init__(self, moves: MoveSet = 8) -> None:
        super().__init__()
        self.setAccessibleName("Moves")
        self.setToolTip(tip("How the agent gets about"))
        for place, (each, meaning) in enumerate(MOVE_MEANINGS.items()):
            self.addItem(HEADING if each == HEADING else COUNT_WORDS[each], each)
            self.setItemData(place, tip(meaning), Qt.ItemDataRole.ToolTipRole)
        self.choose(moves)

    def choose(self, moves: MoveSet) -> None:
        self.setCurrentIndex(self.findData(moves))
