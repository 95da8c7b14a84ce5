"""Adding and cutting off rows and columns on any side."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QGridLayout, QSpinBox, QWidget

from alcs.errors import InputError
from alcs.maze.rows import MAX_SIDE
from alcs.maze.senses import Tile
from alcs.wording import counted, listing
from alcsviz.gui.pages.editor.document import Document
from alcsviz.gui.pages.editor.tile_grid import Margins, TileGrid
from alcsviz.gui.widgets.basic import STRETCH, column, label, row
from alcsviz.gui.widgets.canvas.painting import Overlays, thumbnail
from alcsviz.gui.widgets.theme import set_style

_PREVIEW = 180
_PLACES = {"Top": (0, 1), "Bottom": (2, 1), "Left": (1, 0), "Right": (1, 2)}
_FILLINGS = {"walls": Tile.WALL, "paths": Tile.PATH}
_NOUNS = {"path cell": Tile.PATH, "wall": Tile.WALLS, "food cell": Tile.FOODS, "start": Tile.START, "pit": Tile.PIT}


def ask_to_resize(parent: QWidget, document: Document) -> None:
    dialog = ResizeDialog(document.grid, parent)
    if dialog.exec():
        document.edit("Resize", dialog.resized)
    dialog.deleteLater()


class ResizeDialog(QDialog):
    """It shows the result, and says what would be cut off."""

    def __init__(self, grid: TileGrid, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Resize Maze")
        self._grid = grid
        self.sides = {name: QSpinBox(minimum=1 - MAX_SIDE, maximum=MAX_SIDE - 1) for name in _PLACES}
        self.filling = QComboBox()
        self.filling.addItems(list(_FILLINGS))
        self.outcome, self.warning, self._preview = label(), label(name="problem", wrap=True), label()
        self.warning.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._preview.setFixedSize(_PREVIEW, _PREVIEW)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        set_style(buttons, "controls")
        self.confirm = buttons.addButton("Resize", QDialogButtonBox.ButtonRole.AcceptRole)

        sides = QGridLayout()
        sides.addWidget(self._preview, 1, 1)
        for name, box in self.sides.items():
            box.setAccessibleName(name)
            box.valueChanged.connect(self._show_result)
            sides.addLayout(row(label(name), box), *_PLACES[name], Qt.AlignmentFlag.AlignCenter)
        intro = label("Rows and columns to add on each side. A negative number cuts them off.", muted=True)
        filling = row(label("New cells are"), self.filling, STRETCH, self.outcome)
        self.setLayout(column(intro, sides, filling, self.warning, buttons, margin=14, spacing=10))
        self.confirm.setDefault(True)
        self.filling.currentIndexChanged.connect(self._show_result)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._show_result()

    @property
    def _margins(self) -> Margins:
        return Margins(*(box.value() for box in self.sides.values()))

    def resized(self, grid: TileGrid) -> TileGrid:
        return grid.resized(self._margins, _FILLINGS[self.filling.currentText()])

    def _show_result(self) -> None:
        try:
            tiles = self.resized(self._grid).tiles
        except InputError as error:
            self.warning.setText(str(error))
            self.confirm.setEnabled(False)
            return
        lost = self._grid.cut_off_by(self._margins)
        losses = [counted(n, noun) for noun, tile in _NOUNS.items() if (n := int(np.count_nonzero(lost & tile)))]
        self.warning.setText(f"This cuts off {listing(losses)}. Undo brings them back." if losses else "")
        self.outcome.setText(f"{counted(len(tiles), 'row')} × {counted(len(tiles[0]), 'column')}")
        self._preview.setPixmap(thumbnail(Overlays(tiles), _PREVIEW, self.devicePixelRatioF()))
        self.confirm.setEnabled(True)
