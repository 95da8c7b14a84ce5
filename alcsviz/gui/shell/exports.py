"""What is taken out of the window: runs, mazes, diagrams, plots and commands."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from alcs.maze.grid import Maze
from alcsviz.diagrams.plots import Panel
from alcsviz.export.request import DIFF_FORMATS, Request
from alcsviz.formats.files import WORKSPACE_SUFFIX
from alcsviz.formats.workspace_index import Item, Workspace
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.pages.export.dialog import ExportDialog
from alcsviz.gui.shell.documents import Documents, Watcher
from alcsviz.gui.state import comparison, storage
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.exporting import FOLDER, Shown, in_the_way, write_all, write_one
from alcsviz.gui.state.maze_names import as_saved, has_builtin_drawing, spells
from alcsviz.gui.state.saved import Contents
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.widgets.notices import Notices
from alcsviz.gui.workers.file_queue import Steps
from alcsviz.gui.workers.runs import Runs


class Exports:
    """Each acts on the current run or maze; the menus offer it only when there is one."""

    def __init__(self, documents: Documents, maze_tabs: MazeTabs, runs: Runs, notices: Notices) -> None:
        self._documents, self._maze_tabs, self._runs, self._notices = documents, maze_tabs, runs, notices
        self._moment = ""  # of what the dialog offers

    @property
    def _snapshot(self) -> Snapshot:
        assert self._runs.current
        assert self._runs.current.snapshot
        return self._runs.current.snapshot

    def save_run(self, moment: str = "") -> None:
        """`moment` is the one of its past that is on show."""
        title = f"Save the Whole Run, Not Only up to {moment.title()}" if moment else "Save Run"
        self._documents.queue.add(self._save_run(self._snapshot, title))

    def _save_run(self, snapshot: Snapshot, title: str = "Save Run") -> Steps[Path | None]:
        if path := self._documents.destination(title, _stem(snapshot), ("xml", "xml.gz")):
            holds = Workspace(items=(Item(snapshot),))
            yield from self._documents.write(path, partial(storage.write_run, snapshot), holds)
        return path

    def save_maze(self) -> None:
        assert self._maze_tabs.editor
        self._documents.queue.add(self._save_maze(self._maze_tabs.editor.maze))

    def _save_maze(self, maze: Maze) -> Steps[Path | None]:
        if path := self._documents.destination("Save Maze", maze.name, ("txt", "csv")):
            saved = as_saved(maze, path.stem, (each.stem for each in self._documents.files.paths))
            named = maze if spells(path.stem, maze) else saved
            editors = [editor for editor in self._maze_tabs.editors if editor.maze == maze]
            yield from self._documents.write(path, partial(storage.write_maze, saved), Workspace((named,)))
            for editor in self._maze_tabs.editors:
                if editor in editors:
                    editor.name_after(named)
        return path

    def maze_picture(self) -> None:
        assert self._maze_tabs.editor
        maze = self._maze_tabs.editor.maze
        self._write("Export Maze", maze.name, ("svg", "png"), partial(storage.write_maze, maze))

    def _write(
        self,
        title: str,
        name: str,
        suffixes: tuple[str, ...],
        writer: Callable[[Path], None],
        watcher: Watcher | None = None,
    ) -> None:
        def errand() -> Steps[None]:
            if path := self._documents.destination(title, name, suffixes):
                yield from self._documents.write(path, writer, watcher=watcher)

        self._documents.queue.add(errand())

    @cached_property
    def dialog(self) -> ExportDialog:
        dialog = ExportDialog(self._documents.window)
        dialog.export_asked.connect(self._export)
        return dialog

    def offer(self, shown: Shown) -> None:
        entries = (entry for entry in self._runs.entries if entry.snapshot is shown.snapshot)
        name, self._moment = next((entry.name for entry in entries), shown.snapshot.run.title), shown.moment
        self.dialog.offer(shown, name + f" as it was at {shown.moment}" * bool(shown.moment))

    def _export(self) -> None:
        snapshot, form, watcher = self.dialog.snapshot, self.dialog.form, self.dialog.follow_writing
        assert snapshot
        if FOLDER in form.possible_formats:
            self._write_all(snapshot, self._moment, form.request, watcher)
        else:
            name = f"{_stem(snapshot, self._moment)}-{form.choice}" + f"-{form.scope}" * (form.scope != "all")
            self._write("Export", name, form.possible_formats, partial(write_one, snapshot, form.request), watcher)

    def everything(self, past: Snapshot | None = None, moment: str = "") -> None:
        """Of the current run, or of its agent at an earlier moment."""
        if moment:
            self._notices.say(f"This exports the agent as it was at {moment}.")
        self._write_all(past or self._snapshot, moment, Request())

    def _write_all(self, snapshot: Snapshot, moment: str, request: Request, watcher: Watcher | None = None) -> None:
        old, writer = partial(in_the_way, snapshot, request), partial(write_all, snapshot, request)
        self._documents.queue.add(self._documents.write_folder(_stem(snapshot, moment), old, writer, watcher))

    def plot(self, panels: list[Panel]) -> None:
        if not panels:
            self._notices.banner.complain("There is no curve to export. Tick a run in the list.")
        else:
            self._write("Export Curves", "curves", ("svg", "png", "pdf", "csv"), partial(comparison.write_plot, panels))

    def side_by_side(self, writer: Callable[[Path], None], watcher: Watcher) -> None:
        self._write("Export Side by Side", "side-by-side", DIFF_FORMATS, writer, watcher)

    def copy_command(self, entry: Entry) -> None:
        if entry.snapshot and entry.snapshot.run.is_altered:
            self._notices.banner.complain(f"{entry.name} was filtered, edited or moved, so no training repeats it.")
        elif entry.past and not entry.recipe.earlier:
            self._notices.banner.complain(
                f"{entry.name} continues a run that is not open, so no command can repeat it."
            )
        else:
            self._documents.queue.add(self._copy_command(entry))

    def _copy_command(self, entry: Entry) -> Steps[None]:
        """What the command reads has to be in a file of its own, so this may first ask to save it."""
        recipe, earlier = entry.recipe, None
        if recipe.earlier and not (earlier := self._file_with(lambda held: recipe.earlier in held.runs)):
            is_wanted = self._agrees("the run that this one continues")
            if not (is_wanted and (earlier := (yield from self._save_run(recipe.earlier)))):
                return
        base = recipe.base
        maze: str | Path | None = base.name if isinstance(base, Maze) else base.source
        if recipe.names_maze and not isinstance(base, Maze) and not base.source:
            self._notices.banner.complain(f"{base.name} was built in Python, so no command can name it.")
            return
        if recipe.names_maze and isinstance(base, Maze) and not has_builtin_drawing(base):
            maze = self._file_with(lambda held: any(each.layout == base.layout for each in held.mazes))
            if not maze and not (self._agrees("this run's maze") and (maze := (yield from self._save_maze(base)))):
                return
        command = recipe.command(str(maze), str(earlier))
        QApplication.clipboard().setText(command)
        self._notices.say(f"Copied{'' if entry.progress.finished else ' (it trains to the end)'}: {command}")

    def _file_with(self, is_in: Callable[[Contents], bool]) -> Path | None:
        files = self._documents.files.held.items()
        return next((path for path, held in files if path.suffix.lower() != WORKSPACE_SUFFIX and is_in(held)), None)

    def _agrees(self, what: str) -> bool:
        question, detail = f"Save {what}?", "The command has to read it from a file."
        return (
            dialogs.ask(self._documents.window, question, detail, {Button.Save: "", Button.Cancel: ""}) == Button.Save
        )


def _stem(snapshot: Snapshot, moment: str = "") -> str:
    run = snapshot.run
    noise = run.task.noise._replace(slip=0).words
    words = run.system or "agent", run.task.name, *run.task.base.options, *noise, *[f"seed{run.seed}"] * run.has_learnt
    stem = run.name or "-".join(words) + "-continued" * bool(run.progress.earlier)
    return "-".join((stem, *["at"] * bool(moment), *moment.replace(",", "").split()))
