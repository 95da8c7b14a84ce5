"""The editor's actions, and the tool bar that shows them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from alcs.maze.senses import HEADING, MoveSet, Tile
from alcsviz.gui.pages.editor.clipboard import Clipboard
from alcsviz.gui.pages.editor.document import Document
from alcsviz.gui.pages.editor.editor_canvas import EditorCanvas
from alcsviz.gui.pages.editor.resize import ask_to_resize
from alcsviz.gui.pages.editor.tile_grid import TileGrid, Tiles
from alcsviz.gui.pages.editor.tools import TOOLS, Brush, Select
from alcsviz.gui.widgets.basic import action
from alcsviz.gui.widgets.canvas.stamps import tile_picture
from alcsviz.gui.widgets.icons import IconBar
from alcsviz.gui.widgets.moves_choice import MOVE_MEANINGS

Key = QKeySequence.StandardKey
_OTHER_COUNT = {8: 4, 4: 8}
_TILES = {
    Tile.WALL: "Wall",
    Tile.PATH: "Path",
    Tile.FOOD: "Food",
    Tile.SECOND_WALL: "Second Kind of Wall",
    Tile.SECOND_FOOD: "Second Kind of Food",
    Tile.START: "Start",
    Tile.PIT: "Pit",
}
_RARE_TILES = Tile.SECOND_WALL, Tile.SECOND_FOOD
_TILE_MEANINGS = {
    Tile.START: "Start: where trials begin. Without one, they begin on any path cell",
    Tile.PIT: "Pit: a step into it ends the trial without food",
}
_MOVES: dict[MoveSet, str] = {8: "Eight Moves", 4: "Four Moves", HEADING: "Heading"}
_TURNS: tuple[tuple[str, str, Callable[[Tiles], Tiles]], ...] = (
    ("Flip Horizontally", "X", np.fliplr),
    ("Flip Vertically", "Y", np.flipud),
    ("Rotate Left", "Shift+Z", np.rot90),
    ("Rotate Right", "Z", partial(np.rot90, k=-1)),
)


class Commands(QObject):
    """Their keys work while the focus is in the editor. In the lists for menus, None is a separator."""

    def __init__(self, editor: QWidget, document: Document, canvas: EditorCanvas, clipboard: Clipboard) -> None:
        super().__init__(editor)
        self._editor, self._document, self._canvas = editor, document, canvas
        self.bar = IconBar()
        self.tools = {tool: self._action(tool.name, partial(canvas.use, tool), tool.key) for tool in TOOLS}
        self.tiles = {
            tile: self._action(name, partial(self._dip, tile), str(key))
            for key, (tile, name) in enumerate(_TILES.items(), 1)
        }
        self.undo = self._action("&Undo", document.undo, Key.Undo)
        self.redo = self._action("&Redo", document.undo_stack.redo, Key.Redo)
        self.cut = self._action("Cu&t", clipboard.cut, Key.Cut)
        self.delete = self._edit("Delete", TileGrid.erased, Key.Delete)
        # A Mac's delete key is Backspace, which Qt's standard keys leave out.
        self.delete.setShortcuts([*self.delete.shortcuts(), QKeySequence("Backspace")])
        self.crop = self._edit("Crop to Selection", TileGrid.cropped)
        self.wrap = self._edit("Wrap Around", lambda grid: replace(grid, wrap=not grid.wrap), "W")
        self.moves = {moves: self._edit(name, partial(replace, moves=moves)) for moves, name in _MOVES.items()}
        self.four_senses = self._edit("Four Senses", lambda grid: replace(grid, senses=_OTHER_COUNT[grid.senses]))
        for moves, each in self.moves.items():
            each.setToolTip(MOVE_MEANINGS[moves])
        self.four_senses.setToolTip("See only the cells to the north, east, south and west")
        for each in self.wrap, self.four_senses:
            each.setCheckable(True)
        self.aliases = self._toggle("Aliases", "A", "Colour and letter the cells that look alike")
        self.distances = self._toggle("Distances", "D", "Show each cell's steps to food")
        self.policy = self._toggle("Policy", "P", "Lay the current run's policy over this maze, red where it fails")
        self.aliases.setChecked(True)
        self.aliases.toggled.connect(canvas.show_aliases)
        self.distances.toggled.connect(canvas.show_distances)
        copy = self._action("&Copy", clipboard.copy, Key.Copy)
        paste = self._action("&Paste", clipboard.paste, Key.Paste)
        everything = self._edit("Select All", TileGrid.selecting_all, Key.SelectAll)
        for selecting in everything.triggered, clipboard.pasted:
            selecting.connect(self.tools[Select].trigger)
        turns = [self._edit(name, partial(TileGrid.turned, turn=turn), key) for name, key, turn in _TURNS]
        resize = self._action("Resize…", partial(ask_to_resize, editor, document))
        zooms = [
            self._action("Zoom In", canvas.zoom_in, Key.ZoomIn),
            self._action("Zoom Out", canvas.zoom_out, Key.ZoomOut),
            self._action("Fit", canvas.fit, "Ctrl+0"),
        ]
        zooms[0].setShortcuts([*zooms[0].shortcuts(), QKeySequence("Ctrl+=")])

        self.edit_menu = [self.undo, self.redo, None, self.cut, copy, paste, self.delete, None, everything]
        self.maze_menu = [*self.tools.values(), None, *self.tiles.values(), None, *turns, None]
        self.maze_menu += [resize, self.crop, None, *self.moves.values(), None, self.wrap, self.four_senses]
        self.view_menu = [*zooms, None, self.aliases, self.distances, self.policy]
        self._fill_bar([self.undo, self.redo], [*turns, resize, self.wrap], zooms)
        for signal in document.redrawn, document.history_changed:
            signal.connect(self._refresh)
        self._refresh()

    def _fill_bar(self, history: list[QAction], shaping: list[QAction], zooms: list[QAction]) -> None:
        for choices in self.tools, self.tiles, self.moves:
            group = QActionGroup(self)
            for each in choices.values():
                group.addAction(each).setCheckable(True)
            group.actions()[0].setChecked(True)
        for tile, each in self.tiles.items():
            each.setIcon(QIcon(tile_picture(tile, 60)))
            each.setToolTip(_TILE_MEANINGS.get(tile, each.toolTip()))
        overlays = [self.aliases, self.distances, self.policy]
        for actions in [*self.tools.values()], [*self.tiles.values()], history, overlays, zooms, shaping:
            if self.bar.actions():
                self.bar.addSeparator()
            for each in actions:
                drawn = each.icon().isNull() and each not in overlays
                self.bar.add(each, each.iconText().strip("…").lower().replace(" ", "-") * drawn)
        self._after_tiles = self.bar.actions()[self.bar.actions().index(self.tiles[Tile.PIT]) + 1]
        for tile, each in self.tiles.items():
            if tile in _RARE_TILES:
                self.bar.removeAction(each)
            elif isinstance(button := self.bar.widgetForAction(each), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if overflow := self.bar.findChild(QToolButton, "qt_toolbar_ext_button"):
            overflow.setArrowType(Qt.ArrowType.DownArrow)  # its icon is black in the dark theme too
            overflow.setToolTip("More")

    def _action(self, text: str, triggered: Callable[[], object], keys: str | Key = "") -> QAction:
        made = action(self, text, self._canvas.setFocus, keys)  # first, as a paste may hand it on to another editor
        made.triggered.connect(lambda: triggered())
        if isinstance(keys, Key):
            made.setShortcuts(keys)  # all that the platform knows, such as both Ctrl+Y and Ctrl+Shift+Z
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._editor.addAction(made)
        return made

    def _edit(self, undo_text: str, change: Callable[[TileGrid], TileGrid], keys: str | Key = "") -> QAction:
        return self._action(undo_text, partial(self._document.edit, undo_text, change), keys)

    def _toggle(self, text: str, keys: str, meaning: str) -> QAction:
        made = self._action(text, lambda: None, keys)
        made.setCheckable(True)
        made.setToolTip(meaning)
        return made

    def _dip(self, tile: Tile) -> None:
        self._canvas.tile = tile
        self._offer_rare_tiles()
        if self._canvas.tool is Select:
            self.tools[Brush].trigger()

    def _offer_rare_tiles(self) -> None:
        """Each joins the bar once the maze has it, or it is chosen by its key or in the menu."""
        for tile in _RARE_TILES:
            is_in_use = tile is self._canvas.tile or self._document.maze.has(tile)
            if is_in_use and self.tiles[tile] not in self.bar.actions():
                self.bar.insertAction(self._after_tiles, self.tiles[tile])

    def _refresh(self) -> None:
        grid, history, dragging = self._document.grid, self._document.undo_stack, self._document.dragging
        self.undo.setText(f"&Undo {history.undoText()}".strip())
        self.redo.setText(f"&Redo {history.redoText()}".strip())
        self.undo.setEnabled(history.canUndo() or dragging)
        self.redo.setEnabled(history.canRedo() and not dragging)
        self.wrap.setChecked(grid.wrap)
        self.moves[grid.moves].setChecked(True)
        self.four_senses.setChecked(grid.senses == 4)
        for each in self.cut, self.delete, self.crop:
            each.setEnabled(grid.selection is not None)
        self._offer_rare_tiles()
