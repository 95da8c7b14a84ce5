"""What is taken out of the window: runs, mazes, diagrams, plots and commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from alcs.explain.selection import Selection
from alcs.maze.grid import Maze
from alcsviz.diagrams.plots import Panel
from alcsviz.gui import dialogs
from alcsviz.gui.dialogs import Button
from alcsviz.gui.documents import Documents
from alcsviz.gui.model import comparison, storage
from alcsviz.gui.model.entry import Entry
from alcsviz.gui.model.snapshot import Snapshot
from alcsviz.gui.notices import Notices
from alcsviz.gui.shelf import MazeShelf, is_builtin
from alcsviz.gui.training.runs import Runs

Then = Callable[[], object]
_REOPENING = (".txt", ".csv")  # the formats from which a maze can be read back


class Exports:
    """Each acts on the current run or maze; the menus offer it only when there is one."""

    def __init__(self, documents: Documents, shelf: MazeShelf, runs: Runs, notices: Notices) -> None:
        self._documents, self._shelf, self._runs, self._notices = documents, shelf, runs, notices

    @property
    def _snapshot(self) -> Snapshot:
        assert self._runs.current
        assert self._runs.current.snapshot
        return self._runs.current.snapshot

    def save_run(self) -> None:
        self._save_run(self._snapshot)

    def _save_run(self, snapshot: Snapshot, then: Then = lambda: None) -> None:
        def saved(path: Path) -> None:
            self._runs.note_file(snapshot, path)
            self._documents.remember(path)
            then()

        if path := self._documents.ask_destination("Save Run", _stem(snapshot), ("xml",)):
            self._documents.write(path, storage.write_run, snapshot).finished.connect(lambda: saved(path))

    def save_maze(self) -> None:
        self._write_maze(self._shelf.current.maze, "Save Maze", ("txt", "csv"))

    def maze_picture(self) -> None:
        self._write_maze(self._shelf.current.maze, "Export Maze", ("svg", "png"))

    def _write_maze(self, maze: Maze, title: str, suffixes: tuple[str, ...], then: Then = lambda: None) -> None:
        def written(path: Path) -> None:
            if path.suffix.lower() in _REOPENING:
                self._shelf.note_file(maze, path)
                self._documents.remember(path)
                then()

        if path := self._documents.ask_destination(title, maze.name, suffixes):
            self._documents.write(path, storage.write_maze, maze).finished.connect(lambda: written(path))

    def report(self) -> None:
        self._export("Export Report", "report", ("html",), None, Selection())

    def rules(self, *, minimal: bool = False) -> None:
        title, what = ("Export Minimal Rule Set", "minimal") if minimal else ("Export Rules", "rules")
        self._export(title, what, ("xml", "csv"), None, Selection(minimal=minimal))

    def diagram(self, view: str, selection: Selection) -> None:
        self._export("Export Diagram", view, ("svg", "png", "pdf", "dot", "graphml"), view, selection)

    def _export(self, title: str, what: str, suffixes: tuple[str, ...], view: str | None, selection: Selection) -> None:
        snapshot = self._snapshot
        if path := self._documents.ask_destination(title, f"{_stem(snapshot)}-{what}", suffixes):
            self._documents.write(path, storage.export, snapshot, view, selection)

    def plot(self, panels: list[Panel]) -> None:
        if not panels:
            self._notices.banner.complain("There is no curve to export. Tick a run in the list.")
        elif path := self._documents.ask_destination("Export Curves", "curves", ("svg", "png", "pdf", "csv")):
            self._documents.write(path, comparison.write_plot, panels)

    def copy_command(self, entry: Entry) -> None:
        """What the command reads has to be in a file, so this may first ask to save it."""
        recipe, again = entry.recipe, partial(self.copy_command, entry)
        maze = recipe.maze.name if is_builtin(recipe.maze) else self._shelf.file_of(recipe.maze)
        earlier = recipe.earlier and self._runs.file_of(recipe.earlier)
        if entry.snapshot and entry.snapshot.run.is_altered:
            self._notices.banner.complain(f"{entry.name} was filtered or edited, so no training repeats it.")
        elif entry.past and not recipe.earlier:
            self._notices.banner.complain(
                f"{entry.name} continues a run that is not open, so no command can repeat it."
            )
        elif recipe.earlier and not earlier:
            if self._agrees("the run that this one continues"):
                self._save_run(recipe.earlier, again)
        elif recipe.names_maze and not maze:
            if self._agrees("this run's maze"):
                self._write_maze(recipe.maze, "Save Maze", ("txt", "csv"), again)
        else:
            command = recipe.command(str(maze), str(earlier))
            QApplication.clipboard().setText(command)
            self._notices.say(f"Copied{'' if entry.progress.finished else ' (it trains to the end)'}: {command}")

    def _agrees(self, what: str) -> bool:
        question, detail = f"Save {what}?", "The command has to read it from a file."
        return (
            dialogs.ask(self._documents.window, question, detail, {Button.Save: "", Button.Cancel: ""}) == Button.Save
        )


def _stem(snapshot: Snapshot) -> str:
    run = snapshot.run
    return run.name or f"{run.system}-{run.maze.name}-seed{run.seed}" + "-continued" * bool(run.progress.earlier)
