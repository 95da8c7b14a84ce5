"""The list of runs with all that can be done to them."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from alcs.wording import counted
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.shell.sidebar.continuing import ask_continuation
from alcsviz.gui.shell.sidebar.run_list import RunList
from alcsviz.gui.state import storage
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import action, button, column, fill, heading, row
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.file_queue import FileQueue, Steps
from alcsviz.gui.workers.runs import Runs
from alcsviz.gui.workers.worker import Worker


class RunsPanel(QWidget):
    train_asked = Signal(list)
    explain_asked = Signal()
    side_by_side_asked = Signal()
    setup_asked = Signal(Recipe)
    command_asked = Signal(Entry)

    def __init__(self, runs: Runs, maze_tabs: MazeTabs, worker: Worker, queue: FileQueue) -> None:
        super().__init__()
        self._runs, self._maze_tabs, self._worker, self._queue = runs, maze_tabs, worker, queue
        self.list = RunList(runs)
        self.pause = action(self, "&Pause", self._pause_or_resume, "F6")
        self.stop = action(self, "&Stop", lambda: runs.stop(self.list.picked), "Ctrl+.")
        self.extend = action(self, "&Continue…", self._continue)
        self.side_by_side = action(self, "Side &by Side…", self.side_by_side_asked.emit)
        self.reuse = action(self, "&Use Its Settings", lambda: self.setup_asked.emit(self._current.recipe))
        self.command = action(self, "Copy as Co&mmand", lambda: self.command_asked.emit(self._current), "Ctrl+Shift+C")
        self.rename = action(self, "Re&name…", self._rename, "F2")
        self.remove = action(self, "&Remove", self._remove)
        self.remove.setShortcuts([QKeySequence(Qt.Key.Key_Delete), QKeySequence(Qt.Key.Key_Backspace)])  # as on a Mac
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.undo_remove = action(self, "Un&do Remove", runs.undo_removal, QKeySequence.StandardKey.Undo)
        self.list.addActions([self.rename, self.remove, self.undo_remove])
        self.run_actions: list[QAction | None] = [
            *(self.pause, self.stop, self.extend, None),
            *(self.side_by_side, self.reuse, self.command, None, self.rename, self.remove, self.undo_remove),
        ]
        self.menu = fill(QMenu(self), self.run_actions)
        set_style(self.menu, "menus")
        self._buttons = {each: button("", each.trigger) for each in (self.pause, self.stop, self.extend)}
        for each, longest in zip(self._buttons.values(), ("Resume", "Stop", "Continue…"), strict=True):
            each.setMinimumWidth(self.fontMetrics().horizontalAdvance(longest) + 16)  # less than the style's least
        self.setLayout(column(heading("Runs"), self.list, row(*self._buttons.values(), spacing=4)))

        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._pop_up)
        self.list.itemActivated.connect(self.explain_asked)
        for signal in runs.changed, runs.current_changed, runs.removed, runs.restored, self.list.itemSelectionChanged:
            signal.connect(self._enable)
        self._enable()

    @property
    def _current(self) -> Entry:
        assert self._runs.current
        return self._runs.current

    def _pop_up(self, point: QPoint) -> None:
        self.menu.popup(self.list.viewport().mapToGlobal(point))

    @property
    def _pausable(self) -> list[Entry]:
        return [entry for entry in self.list.picked if entry.is_under_way]

    def _enable(self) -> None:
        picked, current = self.list.picked, self._runs.current
        resumes = not self._pausable and any(entry.can_resume for entry in picked)
        self.pause.setText("Resum&e" if resumes else "&Pause")
        self.pause.setEnabled(resumes or bool(self._pausable))
        self.stop.setEnabled(any(entry.active for entry in picked))
        is_at_rest = bool(current and current.snapshot and not current.active)
        has_system = bool(current and current.recipe.system)
        self.extend.setEnabled(is_at_rest)
        self.rename.setEnabled(is_at_rest)
        for each in self.reuse, self.command:
            each.setEnabled(has_system)
        self.side_by_side.setEnabled(any(entry.snapshot for entry in self._runs.entries))
        self.remove.setEnabled(current is not None)
        self.undo_remove.setEnabled(bool(self._runs.removals))
        for each, pushed in self._buttons.items():
            pushed.setText(each.text().replace("&", ""))
            pushed.setEnabled(each.isEnabled())

    def _pause_or_resume(self) -> None:
        act = self._runs.pause if self._pausable else self._runs.resume
        for entry in reversed(self.list.picked) if self._pausable else self.list.picked:  # the queued ones first
            act(entry)

    def _continue(self) -> None:
        if recipe := ask_continuation(self, self._current, [self._maze_tabs.current.base, *self._maze_tabs.bases]):
            self.train_asked.emit([recipe])

    def _rename(self) -> None:
        entry, name = self._current, QLineEdit(self._current.name, maxLength=200)
        name.setMinimumWidth(320)
        name.selectAll()
        if dialogs.ask_with(self, "Rename Run", row(name), "Rename") and name.text().strip() != entry.name:
            self._queue.add(self._renaming(entry, name.text().strip()))

    def _renaming(self, entry: Entry, name: str) -> Steps[None]:
        before = entry.snapshot
        job = self._worker.run(storage.renamed, before, name)
        job.failed.connect(self._runs.failed)
        snapshot = yield job
        if entry.snapshot != before or entry.active:
            self._runs.failed.emit(f"{entry.name} changed before it could be renamed. Rename it when it has ended.")
            return
        for other in self._runs.entries:
            if other.recipe.earlier is entry.snapshot:
                other.recipe = replace(other.recipe, earlier=snapshot)
        entry.take(snapshot)
        self._runs.changed.emit(entry)

    def _remove(self) -> None:
        picked = self.list.picked
        if at_risk := [entry for entry in picked if entry.unsaved or entry.active]:
            question = f"Remove {picked[0].name if len(picked) == 1 else counted(len(picked), 'run')}?"
            detail = (
                f"{counted(len(at_risk), 'unsaved run')} would be lost. Until the workspace closes, you can undo it."
            )
            if dialogs.ask(self, question, detail, {Button.Cancel: "", Button.Discard: "&Remove"}) != Button.Discard:
                return
        self._runs.remove(picked)
        self._runs.said.emit(f"Removed {counted(len(picked), 'run')}. Run ▸ Undo Remove takes that back.")
