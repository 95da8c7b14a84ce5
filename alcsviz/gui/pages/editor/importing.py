"""The dialog in which the user says what the symbols of a maze's file mean."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QFrame, QScrollArea, QWidget

from alcs.maze.grid import Cell, Maze, name_cells
from alcs.maze.legend import MEANINGS, symbol_name
from alcs.maze.senses import Tile
from alcs.maze.symbols import SymbolGrid
from alcs.wording import counted
from alcsviz.formats.mazes.draft import Draft, MazeOptions
from alcsviz.gui.widgets.basic import STRETCH, check_box, column, heading, label, panel, row
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.analyzer import window_worker
from alcsviz.gui.widgets.canvas.stamps import tile_picture
from alcsviz.gui.widgets.fitting import resize_within_screen
from alcsviz.gui.widgets.theme import set_style

_REQUEST = "The picture shows the likeliest reading. Check it, and correct any meaning that is wrong."


class ImportDialog(QDialog):
    """It begins with the likeliest reading. `maze` is the one that the picture shows."""

    maze: Maze

    def __init__(self, draft: Draft, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Import {name}")
        set_style(self, "controls")
        self._draft, self._name, self._marks = replace(draft, marks=()), name, dict(draft.marks)
        found = draft.interpret()
        self.meanings = {symbol: self._choice(list(MEANINGS.values()), tile) for symbol, tile in found.legend.items()}
        self.wrap = check_box("&Wrap around", "An agent that leaves by one edge comes back in at the opposite edge.")
        self.wrap.setChecked(draft.usual_settings(found)["wrap"])
        self.placing = self._choice([Tile.FOOD, Tile.START], Tile.FOOD)
        self.reason = label(f"{draft.doubt(found)}\n{_REQUEST}".strip(), wrap=True)
        self.problem = label(wrap=True, name="banner")
        self.picture = MazeCanvas()
        self.picture.show_aliases(False)
        self._lay_out()

        for choice in self.meanings.values():
            choice.currentIndexChanged.connect(self._show)
        self.wrap.toggled.connect(self._show)
        self.picture.cell_picked.connect(self._place)
        self._show()

    def _choice(self, tiles: list[Tile], chosen: Tile) -> QComboBox:
        choice = QComboBox()
        for tile in tiles:
            choice.addItem(tile_picture(tile, 32), tile.word.replace("-", " "), int(tile))
        choice.setCurrentIndex(tiles.index(chosen))
        return choice

    def _lay_out(self) -> None:
        form = QFormLayout()
        for symbol, count in SymbolGrid(self._draft.rows).counts.most_common():
            shown = label(symbol_name(symbol))
            shown.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
            self.meanings[symbol].setAccessibleName(f"Meaning of {symbol_name(symbol)}")
            form.addRow(shown, row(self.meanings[symbol], label(counted(count, "cell"), muted=True), STRETCH))
        clicks = row(label("A click on a path places"), self.placing, STRETCH)
        self.placing.setAccessibleName("What a click places")
        settings = QScrollArea(widgetResizable=True)
        settings.setFrameShape(QFrame.Shape.NoFrame)
        settings.setWidget(panel(column(heading("What the symbols mean"), form, self.wrap, STRETCH, spacing=10)))
        settings.setFixedWidth(self.fontMetrics().height() * 18)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = buttons.addButton("Open in Editor", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.problem.setMargin(4)
        policy = self.problem.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # the picture stays put under the pointer
        self.problem.setSizePolicy(policy)
        middle = row(settings, column(self.picture, clicks), spacing=14)
        self.setLayout(column(self.reason, middle, self.problem, buttons, margin=14, spacing=10))
        self.confirm.setDefault(True)
        resize_within_screen(self, QSize(820, 520))

    def done(self, result: int) -> None:
        super().done(result)
        window_worker(self).close()

    def _place(self, cell: Cell) -> None:
        """A second click takes it away again."""
        tile = Tile(self.placing.currentData())
        if self._marks.pop(cell, None) is not tile and self._read()[cell] is Tile.PATH:
            self._marks[cell] = tile
        self._show()

    def _read(self) -> Maze:
        legend = {symbol: Tile(choice.currentData()) for symbol, choice in self.meanings.items()}
        return self._draft.read(self._name, MazeOptions(self.wrap.isChecked(), legend=legend)).maze

    def _show(self) -> None:
        bare = self._read()
        fitting = {cell: tile for cell, tile in self._marks.items() if bare.can_take(cell, tile)}
        self.maze = bare.placing(fitting.items())
        self.picture.set_maze(self.maze)
        problems = (
            (lost := self._marks.keys() - fitting.keys())
            and f"Nothing is placed at {name_cells(sorted(lost), 4)}, where there is no path.",
            not self.maze.has(Tile.FOODS) and "This maze has no food yet. Click a path to place it.",
        )
        self.problem.setText(" ".join(each for each in problems if each) or " ")
        self.problem.setVisible(any(problems))


def ask_meanings(parent: QWidget, draft: Draft, name: str) -> Maze | None:
    """None if the user cancels."""
    dialog = ImportDialog(draft, name, parent.window())
    maze = dialog.maze if dialog.exec() else None
    dialog.deleteLater()
    return maze
