"""Opening files, saving the workspace, and asking before anything is lost. Each of these is an errand in one queue."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from alcs.systems.registry import absence
from alcs.wording import counted, listing
from alcsviz.formats.files import WORKSPACE_SUFFIX, is_run_name, real_path
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.mazes.draft import OUR_NOTATION
from alcsviz.formats.stamps import Stamp
from alcsviz.formats.workspace_index import Plan, Workspace
from alcsviz.gui.pages.editor.importing import ask_meanings
from alcsviz.gui.shell.file_chooser import FileChooser
from alcsviz.gui.shell.recovery import Recovery, Unsaved
from alcsviz.gui.shell.workspace import OpenWorkspace
from alcsviz.gui.state import storage
from alcsviz.gui.state.entry import Entry, items_of
from alcsviz.gui.state.maze_names import honestly_named
from alcsviz.gui.state.recovery_copy import Origin, read_copy
from alcsviz.gui.state.saved import Contents, SavedFile, SavedFiles
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.notices import Notices
from alcsviz.gui.workers.file_queue import FileQueue, Steps
from alcsviz.gui.workers.worker import Job, Worker

Watcher = Callable[[Job, str], None]  # is told of the job that writes, and the name that it writes
_WATCH_MS = 1000
_EXPERIMENT = "experiment.json"  # the module that names it is slow to load


class Documents(QObject):
    changed = Signal()  # the workspace's file, or what is saved
    experiment_asked = Signal(Path)  # its folder
    loading_changed = Signal(bool)  # whether one of Gymnasium's tasks is being loaded

    def __init__(
        self, window: QWidget, home: Path, workspace: OpenWorkspace, file_chooser: FileChooser, notices: Notices
    ) -> None:
        super().__init__(window)
        self.window, self._workspace, self._file_chooser, self._notices = window, workspace, file_chooser, notices
        self._maze_tabs, self._runs = workspace.maze_tabs, workspace.runs
        self.files, self.queue, self.worker = SavedFiles(), FileQueue(self), Worker(self)
        self._file: SavedFile | None = None  # the workspace's own
        self._warnings: set[str] = set()  # of files that have changed, shown until the next save
        self.recovery = Recovery(home / "recovery", self._unsaved, self)
        self.recovery.warned.connect(notices.banner.complain)
        for signal in workspace.changed, self.changed:
            signal.connect(self.recovery.copy_soon)
        for signal in self._runs.restored, self._runs.maze_renamed:
            signal.connect(self._mark_saved)
        self._maze_tabs.task_asked.connect(self.open_task)
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(self.watch_files)
        watch.start()

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def modified(self) -> bool:
        if any(entry.unsaved for entry in self._runs.entries) or self._maze_tabs.unsaved:
            return True
        return self._file is not None and not (self._file.is_intact and self._file.contents == self._workspace.contents)

    def _unsaved(self) -> Unsaved | None:
        origin = Origin(self._file.path, self._file.stamp) if self._file else None
        return (self._workspace.contents, origin) if self.modified else None

    def watch_files(self) -> None:
        if not self.queue.busy:  # or a save of our own would be taken for another's
            self._check_files()

    def _check_files(self) -> None:
        if differing := self.files.check():
            self._mark_saved()
        for file in differing:
            if not file.is_intact and (file is self._file or self.modified):
                fate = "was changed outside this window" if file.path.exists() else "has been moved or deleted"
                self._warnings.add(warning := f"{file.path} {fate}. Save your work again to keep it.")
                self._notices.banner.complain(warning)

    def _mark_saved(self) -> None:
        held = self.files.held.values()
        self._maze_tabs.set_saved({maze for contents in held for maze in contents.mazes})
        self._runs.set_saved([item.run for contents in held for item in contents.items])
        self.changed.emit()

    def ask_open(self) -> None:
        self.open(self._file_chooser.ask_files())

    def open(self, paths: Iterable[Path]) -> None:
        """Mazes and runs join what is open. A workspace takes its place, and so comes first."""
        for path in sorted(map(Path.absolute, paths), key=lambda path: not _is_workspace(path)):
            self.queue.add(self._open(path))

    def _open(self, path: Path) -> Steps[None]:
        """An experiment by its folder, a workspace or a run by its extension, and any other file as a maze."""
        if path.name == _EXPERIMENT or os.path.isdir(path):  # noqa: PTH112 (Path's raises on a long name)
            self._open_experiment(path.parent if path.name == _EXPERIMENT else path)
        elif _is_workspace(path):
            yield from self._open_workspace(path)
        else:
            yield from self._add_run(path) if is_run_name(path) else self._add_maze(path)

    def open_task(self, source: str) -> None:
        """One of Gymnasium's, as "gym:ID". Only the worker loads Gymnasium."""
        self.queue.add(self._open_task(source))

    def _open_task(self, source: str) -> Steps[None]:
        self.loading_changed.emit(True)
        try:
            tables = yield self._notices.follow(self.worker.run(gym_tables, source), f"Loading {source}…")
            self._maze_tabs.show_maze(tables)
            self._maze_tabs.opened.emit()
        finally:
            self.loading_changed.emit(False)

    def _open_experiment(self, folder: Path) -> None:
        if os.path.isfile(folder / _EXPERIMENT):  # noqa: PTH113
            self.experiment_asked.emit(folder)
        else:
            self._notices.banner.complain(f"{folder} is not an experiment's folder: it has no {_EXPERIMENT}.")

    def ask_import(self) -> None:
        """Open mazes, and ask what their symbols mean even if nothing is in doubt."""
        for path in self._file_chooser.ask_files():
            self.queue.add(self._add_maze(path.absolute(), must_ask=True))

    def _read(self, path: Path, reader: Callable[[Path], object] = storage.read) -> Job:
        return self._notices.follow(self.worker.run(reader, path), f"Opening {path.name}…")

    def _add_run(self, path: Path) -> Steps[None]:
        contents, stamp = yield self._read(path)
        if self._runs.admits(len(contents.items)):
            self._add(contents, path, stamp)

    def _add_maze(self, path: Path, *, must_ask: bool = False) -> Steps[None]:
        (draft, reading), stamp = yield self._read(path, storage.read_maze)
        if reading and not must_ask:
            how = f" {reading.words}" * (reading.words != OUR_NOTATION)
            self._add(Workspace((honestly_named(reading.maze),)), path, stamp, how)
        elif maze := ask_meanings(self.window, draft, path.stem):
            self._file_chooser.remember(path)
            self._maze_tabs.open_new(maze)  # unsaved, since the file lacks the answers

    def _add(self, contents: Contents, path: Path, stamp: Stamp, how: str = "") -> None:
        self._workspace.add(contents)
        self.files.note(path, stamp, contents)
        self._file_chooser.remember(path)
        self._show(contents, f"Opened {path.name if how else path}.{how}")

    def _open_workspace(self, path: Path) -> Steps[None]:
        if found := (yield from self._leave_for(partial(self._read, path))):
            contents, stamp = found
            self._replace(contents, Origin(path, stamp))
            self.files.note(path, stamp, self._workspace.contents)
            self._file_chooser.remember(path)
            notice = self._workspace.absence_in(contents)
            self._show(contents, f"Opened {path.name}. {notice}" if notice else f"Opened {path}.")

    def _leave_for(self, read: Callable[[], Job]) -> Steps[Any]:
        """What `read` gives, if the user agrees to leave. Work that is done while it reads is asked about in turn."""
        while (yield from self._may_leave()):
            training = set(self._runs.active)
            given_up = self._work(training)
            found = yield read()
            self._check_files()
            if self._work(training) == given_up or not (self.modified or self._runs.active):
                return found
        return None

    def _work(self, training: set[Entry]) -> object:
        """All that an agreement to leave rests on. The runs in `training` were given up, however far they get."""
        others = items_of(entry for entry in self._runs.entries if entry not in training)
        return replace(self._workspace.contents, items=others), list(self.files.held)

    def _replace(self, contents: Contents, origin: Origin | None = None) -> None:
        self.files = SavedFiles()
        self._file = origin and self.files.note(*origin, None)
        self._workspace.replace(contents)

    def _show(self, contents: Contents, news: str = "") -> None:
        self._mark_saved()
        self._workspace.turn_to(contents)
        if waiting := [item.run.system for item in contents.items if isinstance(item.run, Plan)]:
            news += f" Not started yet: {counted(len(waiting), 'run')}."
            news += " Resume trains the selected runs." * (not all(map(absence, waiting)))
        self._notices.say(news)

    def new(self) -> None:
        def clear() -> None:
            self._replace(Workspace())
            self._show(Workspace())

        self.leave(clear)

    def save(self) -> None:
        self.queue.add(self._save())

    def save_as(self) -> None:
        self.queue.add(self._save(anew=True))

    def _save(self, *, anew: bool = False, stop: bool = False) -> Steps[bool]:
        name = self.path.stem if self.path else self._maze_tabs.current.base.name
        path = self.destination("Save Workspace", name, (WORKSPACE_SUFFIX[1:],), None if anew else self.path)
        if path is None:
            return False
        if stop:
            self._runs.stop(self._runs.entries)
            while job := self._runs.stopping:
                yield job
        contents = self._workspace.contents
        self._file = yield from self.write(path, partial(storage.write_workspace, contents), contents)
        self.changed.emit()
        return True

    def destination(self, title: str, name: str, suffixes: tuple[str, ...], path: Path | None = None) -> Path | None:
        """`path`, or one that the user picks. It is never a file that has changed since the window read or wrote it."""
        while path := path or self._file_chooser.ask_destination(title, name, suffixes):
            self._check_files()
            known = self.files.get(path)
            if not known or known.is_intact or not path.exists():
                return path
            question = f"{path.name} was changed outside this window."
            detail = "Writing over it would lose those changes. Save yours under another name?"
            if dialogs.ask(self.window, question, detail, {Button.Save: "&Save As…", Button.Cancel: ""}) != Button.Save:
                break
            name, path = f"{name}-mine", None
        return None

    def write(
        self,
        path: Path,
        writer: Callable[[Path], None],
        holds: Contents | None = None,
        watcher: Watcher | None = None,
    ) -> Steps[SavedFile | None]:
        """Call `writer` in the background. `holds` is the work that the file will give back, if any."""
        known = self.files.get(path)
        job = self.worker.run(storage.write, writer, path, known.stamp if known else None)
        if watcher:
            watcher(job, path.name)
        stamp = yield self._notices.follow(job, f"Writing {path.name}…", f"Wrote {path}")
        file = self.files.note(path, stamp, holds) if holds or known else None
        if holds:
            self._notices.banner.retract(self._warnings)
            self._file_chooser.remember(path)
        self._mark_saved()
        return file

    def write_folder(
        self,
        name: str,
        in_the_way: Callable[[Path], list[Path]],
        writer: Callable[[Path, list[Path]], None],
        watcher: Watcher | None = None,
    ) -> Steps[None]:
        """Ask for a folder, and about the files in it that would be replaced. One that is open is never among them."""
        while folder := self._file_chooser.ask_folder("Export Everything", name):
            old = in_the_way(folder)
            if opened := [path.name for path in old if self.files.get(path)]:
                question = f"{folder.name} holds {listing(opened)}, which this window has opened or saved."
                answers = {Button.Retry: "Choose &Another Folder…", Button.Cancel: ""}
                if dialogs.ask(self.window, question, "Nothing was written.", answers) == Button.Retry:
                    continue
                return
            what, names = f"{counted(len(old), 'file')} in {folder.name}", listing(path.name for path in old)
            if not old or dialogs.may_replace(
                self.window, what, f"It already holds {names}. Any that you have edited is kept as a copy."
            ):
                job = self.worker.run(writer, folder, old)
                if watcher:
                    watcher(job, folder.name)
                yield self._notices.follow(job, f"Writing {folder.name}…", f"Wrote {folder}")
            return

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then` once what is in the window is safe or given up. If the user cancels or saving fails, never."""

        def errand() -> Steps[None]:
            if (yield from self._may_leave()):
                then()

        self.queue.add(errand())

    def _may_leave(self) -> Steps[bool]:
        self._check_files()
        while (training := len(self._runs.active)) or self.modified:
            runs = sum(entry.unsaved and not entry.active for entry in self._runs.entries)
            detail = f"{_amounts(len(self._maze_tabs.unsaved), runs, training) or 'Its changes'} would be lost."
            answers = {Button.Save: "Stop and &Save" if training else "&Save", Button.Discard: "", Button.Cancel: ""}
            answer = dialogs.ask(self.window, "Save the workspace first?", detail, answers)
            if answer != Button.Save or not (yield from self._save(stop=True)):
                return answer == Button.Discard
            self._check_files()
        return True

    def start(self, file: Path | str | None = None) -> None:
        """Offer what crashed windows left, then open the file, unless that is what has just been restored.

        Text names one of Gymnasium's tasks.
        """
        self.queue.add(self._restore())
        if isinstance(file, str):
            self.open_task(file)
        elif file:
            self.queue.add(self._open_first(file.absolute()))

    def _open_first(self, file: Path) -> Steps[None]:
        if not (self.path and real_path(self.path) == real_path(file)):
            yield from self._open(file)

    def _restore(self) -> Steps[None]:
        def read(orphan: Path) -> Job:
            return self._notices.follow(self.worker.run(read_copy, orphan), "Restoring…")

        with self.recovery.offering(self.window) as orphan:
            if orphan and (found := (yield from self._leave_for(partial(read, orphan)))):
                contents, origin = found
                self._replace(contents, origin)
                self.recovery.supersede(orphan)
                self._show(contents, "Restored.")


def _is_workspace(path: Path) -> bool:
    return path.suffix.lower() == WORKSPACE_SUFFIX


def _amounts(mazes: int, runs: int, training: int) -> str:
    """For instance "1 edited maze and 2 runs in training"."""
    parts = {counted(mazes, "edited maze"): mazes, counted(runs, "unsaved run"): runs}
    parts[f"{counted(training, 'run')} in training"] = training
    return listing(words for words, count in parts.items() if count)
