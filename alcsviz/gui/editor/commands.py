"""The editor's actions, and the tool bar that shows them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from alcs.maze.senses import Tile
from alcsviz.gui.canvas.icons import IconBar
from alcsviz.gui.canvas.stamps import tile_picture
from alcsviz.gui.editor.clipboard import Clipboard
from alcsviz.gui.editor.document import Document
from alcsviz.gui.editor.easel import Easel
from alcsviz.gui.editor.resize import ask_to_resize
from alcsviz.gui.editor.sheet import Sheet, Tiles
from alcsviz.gui.editor.tools import TOOLS, Brush, Select
from alcsviz.gui.widgets import action

Key = QKeySequence.StandardKey
_TILES = {
    Tile.WALL: "Wall",
    Tile.PATH: "Path",
    Tile.FOOD: "Food",
    Tile.SECOND_WALL: "Second Kind of Wall",
    Tile.SECOND_FOOD: "Second Kind of Food",
}
_TURNS: tuple[tuple[str, str, Callable[[Tiles], Tiles]], ...] = (
    ("Flip Horizontally", "X", np.fliplr),
    ("Flip Vertically", "Y", np.flipud),
    ("Rotate Left", "Shift+Z", np.rot90),
    ("Rotate Right", "Z", partial(np.rot90, k=-1)),
)


class Commands(QObject):
    """Their keys work while the focus is in the editor. In the lists for menus, None is a separator."""

    def __init__(self, editor: QWidget, document: Document, easel: Easel, clipboard: Clipboard) -> None:
        super().__init__(editor)
        self._editor, self._document, self._easel = editor, document, easel
        self.bar = IconBar()
        self.tools = {tool: self._action(tool.name, partial(easel.use, tool), tool.key) for tool in TOOLS}
        self.tiles = {
            tile: self._action(name, partial(self._dip, tile), str(key))
            for key, (tile, name) in enumerate(_TILES.items(), 1)
        }
        self.undo = self._action("&Undo", document.undo, Key.Undo)
        self.redo = self._action("&Redo", document.undo_stack.redo, Key.Redo)
        self.cut = self._action("Cu&t", clipboard.cut, Key.Cut)
        self.delete = self._edit("Delete", Sheet.erased, Key.Delete)
        # A Mac's delete key is Backspace, which Qt's standard keys leave out.
        self.delete.setShortcuts([*self.delete.shortcuts(), QKeySequence("Backspace")])
        self.crop = self._edit("Crop to Selection", Sheet.cropped)
        self.wrap = self._edit("Wrap Around", lambda sheet: replace(sheet, wrap=not sheet.wrap), "W")
        self.wrap.setCheckable(True)
        self.aliases = self._toggle("Aliases", "A", "Colour and letter the cells that look alike")
        self.distances = self._toggle("Distances", "D", "Show each cell's steps to food")
        self.policy = self._toggle("Policy", "P", "Lay the current run's policy over this maze, red where it fails")
        self.aliases.setChecked(True)
        self.aliases.toggled.connect(easel.show_aliases)
        self.distances.toggled.connect(easel.show_distances)
        copy = self._action("&Copy", clipboard.copy, Key.Copy)
        paste = self._action("&Paste", clipboard.paste, Key.Paste)
        everything = self._edit("Select All", Sheet.selecting_all, Key.SelectAll)
        for selecting in everything.triggered, clipboard.pasted:
            selecting.connect(self.tools[Select].trigger)
        turns = [self._edit(name, partial(Sheet.turned, turn=turn), key) for name, key, turn in _TURNS]
        resize = self._action("Resize…", partial(ask_to_resize, editor, document))
        zooms = [
            self._action("Zoom In", easel.zoom_in, Key.ZoomIn),
            self._action("Zoom Out", easel.zoom_out, Key.ZoomOut),
            self._action("Fit", easel.fit, "Ctrl+0"),
        ]
        zooms[0].setShortcuts([*zooms[0].shortcuts(), QKeySequence("Ctrl+=")])

        self.edit_menu = [self.undo, self.redo, None, self.cut, copy, paste, self.delete, None, everything]
        self.maze_menu = [*self.tools.values(), None, *self.tiles.values(), None, *turns, None]
        self.maze_menu += [resize, self.crop, self.wrap]
        self.view_menu = [*zooms, None, self.aliases, self.distances, self.policy]
        self._fill_bar([self.undo, self.redo], [*turns, resize, self.wrap], zooms)
        for signal in document.redrawn, document.history_changed:
            signal.connect(self._refresh)
        self._refresh()

    def _fill_bar(self, history: list[QAction], shaping: list[QAction], zooms: list[QAction]) -> None:
        for choices in self.tools, self.tiles:
            group = QActionGroup(self)
            for each in choices.values():
                group.addAction(each).setCheckable(True)
            group.actions()[0].setChecked(True)
        for tile, each in self.tiles.items():
            each.setIcon(QIcon(tile_picture(tile, 60)))
        overlays = [self.aliases, self.distances, self.policy]
        for actions in [*self.tools.values()], [*self.tiles.values()], history, shaping, zooms, overlays:
            if self.bar.actions():
                self.bar.addSeparator()
            for each in actions:
                drawn = each.icon().isNull() and each not in overlays
                self.bar.add(each, each.iconText().strip("…").lower().replace(" ", "-") * drawn)
        for tile in Tile.WALL, Tile.PATH, Tile.FOOD:
            if isinstance(button := self.bar.widgetForAction(self.tiles[tile]), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def _action(self, text: str, triggered: Callable[[], object], keys: str | Key = "") -> QAction:
        made = action(self, text, self._easel.setFocus, keys)  # first, as a paste may hand it on to another editor
        made.triggered.connect(lambda: triggered())
        if isinstance(keys, Key):
            made.setShortcuts(keys)  # all that the platform knows, such as both Ctrl+Y and Ctrl+Shift+Z
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._editor.addAction(made)
        return made

    def _edit(self, deed: str, change: Callable[[Sheet], Sheet], keys: str | Key = "") -> QAction:
        return self._action(deed, partial(self._document.edit, deed, change), keys)

    def _toggle(self, text: str, keys: str, meaning: str) -> QAction:
        made = self._action(text, lambda: None, keys)
        made.setCheckable(True)
        made.setToolTip(meaning)
        return made

    def _dip(self, tile: Tile) -> None:
        self._easel.tile = tile
        if self._easel.tool is Select:
            self.tools[Brush].trigger()

    def _refresh(self) -> None:
        sheet, history, dragging = self._document.sheet, self._document.undo_stack, self._document.dragging
        self.undo.setText(f"&Undo {history.undoText()}".strip())
        self.redo.setText(f"&Redo {history.redoText()}".strip())
        self.undo.setEnabled(history.canUndo() or dragging)
        self.redo.setEnabled(history.canRedo() and not dragging)
        self.wrap.setChecked(sheet.wrap)
        for each in self.cut, self.delete, self.crop:
            each.setEnabled(sheet.selection is not None)
