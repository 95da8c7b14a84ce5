"""The built-in mazes and Gymnasium's tasks, to choose from."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QLineEdit, QListView, QListWidget, QListWidgetItem, QWidget

from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcs.wording import counted
from alcs.world.analysis import Analysis, analyze
from alcsviz.diagrams import palette
from alcsviz.formats.gym import PREFIX, SHIPPED, is_gym_name
from alcsviz.formats.library import builtin_maze, maze_names, maze_source
from alcsviz.gui.pages.editor.readout import optimum_text
from alcsviz.gui.widgets.basic import column, label, tip
from alcsviz.gui.widgets.canvas.analyzer import window_worker
from alcsviz.gui.widgets.canvas.painting import Overlays, thumbnail
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.workers import child
from alcsviz.gui.workers.maze_maps import CellMap, map_cells

_THUMBNAIL = 88


def _analyze_library() -> None:
    for index, maze in enumerate(map(builtin_maze, maze_names())):
        task = MazeTask(maze)
        child.report((index, map_cells(task), analyze(task.world)))


def _icon_of(picture: QPixmap) -> QIcon:
    icon = QIcon()
    for mode in QIcon.Mode.Normal, QIcon.Mode.Selected:  # or Qt would tint the selected one
        icon.addPixmap(picture, mode)
    return icon


def _gym_picture(ratio: float) -> QPixmap:
    """The same for all, since to draw their grids would load Gymnasium."""
    picture = QPixmap(round(_THUMBNAIL * ratio), round(_THUMBNAIL * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.fillRect(card := QRectF(0, 14, _THUMBNAIL, _THUMBNAIL - 28), QColor(palette.ACCENT_TINT))
        write(painter, card, CENTRED, "Gymnasium", 13, palette.ARROW)
    return picture


class MazeLibrary(QWidget):
    """Nothing is read until it is first shown, and the figures then come from a worker."""

    picked = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._names = maze_names()
        self._analyses: dict[str, Analysis] = {}
        self._analysis_started = False
        self.filter = QLineEdit(
            placeholderText="Filter by name or author, or type gym:ID for any task of Gymnasium",
            clearButtonEnabled=True,
        )
        self.details = label(wrap=True)
        self.details.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.list = QListWidget()
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.verticalScrollBar().setSingleStep(24)
        self.list.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.list.setSpacing(5)
        self.list.setAccessibleName("Built-in mazes")
        card = self.fontMetrics().size(0, "Cassandra4x4\n288 cells, 288 aliased\noptimum") + QSize(8, _THUMBNAIL + 14)
        for name in self._names:
            QListWidgetItem(f"{name}\n\n", self.list).setSizeHint(card)
        for name, about in SHIPPED.items():
            item = QListWidgetItem(
                name.replace("Slippery", "\nSlippery") + "\n" * (1 + ("Slippery" not in name)), self.list
            )
            item.setSizeHint(card)
            item.setToolTip(tip(about))
        self.list.setMinimumSize(2 * card.width() + 50, card.height() + 20)
        self.setLayout(column(self.filter, self.list, self.details))
        self.setFocusProxy(self.filter)

        self.filter.textChanged.connect(self._narrow)
        self.filter.returnPressed.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        self.list.currentRowChanged.connect(self._describe_current)
        self.list.setCurrentRow(self._names.index("Maze7"))

    @property
    def current_maze(self) -> Maze | None:
        return builtin_maze(self._names[at]) if 0 <= (at := self.list.currentRow()) < len(self._names) else None

    @property
    def current_task(self) -> str:
        """As "gym:ID": the one that is selected or, if the filter leaves none, the one that is typed."""
        if (at := self.list.currentRow()) < 0:
            return self.filter.text().strip() * is_gym_name(self.filter.text())
        return PREFIX + [*SHIPPED][at - len(self._names)] if at >= len(self._names) else ""

    def showEvent(self, event: QShowEvent) -> None:
        if not self._analysis_started:
            self._analysis_started = True
            for index in range(len(self._names)):
                self._illustrate(index, None)
            icon = _icon_of(_gym_picture(self.devicePixelRatioF()))
            for index in range(len(self._names), self.list.count()):
                self.list.item(index).setIcon(icon)
            job = window_worker(self).run(_analyze_library)
            job.reported.connect(self._take_figures)
            job.failed.connect(self.details.setText)

    def _illustrate(self, index: int, found: CellMap | None) -> None:
        overlays = Overlays(builtin_maze(self._names[index]).tiles(), found)
        self.list.item(index).setIcon(_icon_of(thumbnail(overlays, _THUMBNAIL, self.devicePixelRatioF())))

    def _take_figures(self, news: tuple[int, CellMap, Analysis]) -> None:
        index, found, analysis = news
        name, item = self._names[index], self.list.item(index)
        self._analyses[name] = analysis
        self._illustrate(index, found)
        cells = f"{analysis.cells} cells, {analysis.aliased_cells} aliased"
        item.setText(f"{builtin_maze(name).title}\n{cells}\noptimum {optimum_text(analysis)}")
        item.setToolTip(tip(self._description(name)))
        if index == self.list.currentRow():
            self.details.setText(self._description(name))

    def _description(self, name: str) -> str:
        source = f"{name}, as described in {maze_source(name)}."
        if (maze := builtin_maze(name)).options:
            source += f" The agent {maze.domain.moves_words}."
        if not (found := self._analyses.get(name)):
            return source
        return (
            f"{source}\n{counted(found.cells, 'path cell')}, {found.aliased_cells} of them aliased, and "
            f"{counted(found.perceptions, 'perception')}. Shortest path {found.shortest_path:.2f} steps; "
            f"optimum with memory {optimum_text(found)}."
        )

    def _narrow(self, text: str) -> None:
        wanted = text.strip().casefold()
        mazes = (f"{builtin_maze(name).title} {maze_source(name)}" for name in self._names)
        texts = *mazes, *(f"{PREFIX}{name} Gymnasium" for name in SHIPPED)
        kept = [index for index, each in enumerate(texts) if wanted in each.casefold()]
        for index in range(len(texts)):
            self.list.setRowHidden(index, index not in kept)
        if self.list.currentRow() not in kept:
            self.list.setCurrentRow(kept[0] if kept else -1)
        self._describe_current()

    def _describe_current(self) -> None:
        if maze := self.current_maze:
            words = self._description(maze.name)
        elif (name := self.current_task.removeprefix(PREFIX)) in SHIPPED:
            words = f"{name}, a task of Gymnasium.\n{SHIPPED[name]}"
        else:
            words = "Open asks Gymnasium for this task." if name else "No built-in maze has that name or author."
        self.details.setText(words)

    def _pick(self) -> None:
        if chosen := self.current_maze or self.current_task:
            self.picked.emit(chosen)
