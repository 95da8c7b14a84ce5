"""The windows of experiments, and the way from one of their runs to the Explain page."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from alcs.task.task import Base
from alcsviz.formats.files import real_path
from alcsviz.formats.workspace_index import Item, Workspace
from alcsviz.gui.shell.documents import Documents
from alcsviz.gui.shell.file_chooser import FileChooser
from alcsviz.gui.shell.workspace import OpenWorkspace
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.file_queue import Steps

if TYPE_CHECKING:
    from alcsviz.gui.pages.experiment.dialog import ExperimentDialog


class Experiments(QObject):
    def __init__(self, documents: Documents, workspace: OpenWorkspace, file_chooser: FileChooser) -> None:
        super().__init__(documents)
        self._documents, self._workspace, self._file_chooser = documents, workspace, file_chooser
        self.dialogs: list[ExperimentDialog] = []  # the one that was last asked for comes last
        documents.experiment_asked.connect(self._open_folder)

    def present(self) -> None:
        """One that is open may lie behind the main window, so that is what the user gets."""
        if self.dialogs:
            self.dialogs[-1].form.offer(self._mazes())
        _bring_forward(self.dialogs[-1] if self.dialogs else self._new_dialog())

    def _open_folder(self, folder: Path) -> None:
        """It takes the place of no other experiment, nor of a plan that is being made."""
        showing = (each for each in self.dialogs if each.folder and real_path(each.folder) == real_path(folder))
        dialog = next(showing, None) or self._new_dialog()
        self.dialogs.sort(key=lambda each: each is dialog)
        if not dialog.busy:
            dialog.open_folder(folder)
        _bring_forward(dialog)

    def _mazes(self) -> list[Base]:
        tabs = self._workspace.maze_tabs
        return list(dict.fromkeys((tabs.current.base, *tabs.bases)))

    def _new_dialog(self) -> "ExperimentDialog":
        from alcsviz.gui.pages.experiment.dialog import ExperimentDialog  # it would slow the window's start

        self.dialogs.append(dialog := ExperimentDialog(self._documents.window, self._mazes()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.winId()
        dialog.windowHandle().setTransientParent(None)  # type: ignore[arg-type]  # or it would cover Explain for good
        dialog.finished.connect(lambda: self._forget(dialog))
        dialog.folder_shown.connect(self._file_chooser.remember)
        dialog.explain_asked.connect(lambda snapshot: self._documents.queue.add(self._explain(snapshot)))
        dialog.files_dropped.connect(self._documents.open)
        return dialog

    def _forget(self, dialog: "ExperimentDialog") -> None:
        self.dialogs = [each for each in self.dialogs if each is not dialog]

    def _explain(self, snapshot: Snapshot) -> Steps[None]:
        """The run joins what is open. It is an errand, so as not to arrive while the user is asked what to save."""
        runs, contents = self._workspace.runs, Workspace(items=(Item(snapshot),))
        if listed := [each for each in runs.entries if each.snapshot and _is_same(each.snapshot, snapshot)]:
            runs.select(listed[0])
        elif runs.admits(1):
            self._workspace.add(contents)
        self._workspace.turn_to(contents)
        _bring_forward(self._documents.window)
        yield from ()


def _is_same(one: Snapshot, other: Snapshot) -> bool:
    first, second = ((x.digest, x.run.seed, x.run.parameters, x.run.task, len(x.run.stages)) for x in (one, other))
    return first == second


def _bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
