"""The dialog that generates a maze."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from alcs.maze.generator import MIN_SIDE, Generated, generate
from alcs.maze.grid import Maze
from alcs.maze.rows import MAX_SIDE
from alcs.maze.senses import USUAL_COUNT
from alcsviz.gui.widgets.basic import STRETCH, button, column, label, panel, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.analyzer import window_worker
from alcsviz.gui.widgets.fitting import resize_within_screen
from alcsviz.gui.widgets.moves_choice import MovesChoice
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.worker import Job

_TYPING_MS = 150


class GeneratorDialog(QDialog):
    """`maze` is the one that the preview shows. It can be accepted once it answers to the settings."""

    def __init__(self, parent: QWidget | None = None, like: Maze | None = None) -> None:
        """The moves and senses start as those of `like`."""
        super().__init__(parent)
        self.setWindowTitle("Generate a Maze")
        self.maze: Maze | None = None
        self.rows, self.columns = (QSpinBox(minimum=MIN_SIDE, maximum=MAX_SIDE, value=side) for side in (7, 9))
        self.walls = QSpinBox(maximum=95, value=45, singleStep=5, suffix=" %")
        self.aliasing = QSpinBox(maximum=100, value=20, singleStep=5, suffix=" %")
        self.aims = QCheckBox("Aliasing")
        self.aims.setChecked(True)
        self.aims.setToolTip(tip("The share of path cells that look like another. Untick to leave it to chance."))
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.wrap = QCheckBox("Wrap around")
        self.moves, self.four_senses = MovesChoice(like.moves if like else USUAL_COUNT), QCheckBox("Four senses")
        self.four_senses.setChecked(bool(like and like.senses == 4))
        self.summary = label(wrap=True)
        self._preview = MazeCanvas()
        self._settings: dict[str, object] = {}
        self._job: Job | None = None
        self._delay = QTimer(self, singleShot=True, interval=_TYPING_MS)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        set_style(buttons, "controls")
        self.confirm = buttons.addButton("Open in Editor", QDialogButtonBox.ButtonRole.AcceptRole)

        form = QFormLayout()
        form.addRow("&Rows", self.rows)
        form.addRow("&Columns", self.columns)
        form.addRow("&Walls", self.walls)
        form.addRow(self.aims, self.aliasing)
        form.addRow("&Seed", self.seed)
        form.addRow("&Moves", self.moves)
        for tick in self.four_senses, self.wrap:
            form.addRow(tick)
        another = button("&Another", self.seed.stepUp, hint="Go on to the next seed")
        another.setAutoDefault(False)
        settings = panel(column(form, another, self.summary, STRETCH, spacing=10))
        settings.setFixedWidth(self.fontMetrics().height() * 14)
        self.setLayout(column(row(settings, self._preview, spacing=14), buttons, margin=14, spacing=10))
        self.confirm.setDefault(True)
        resize_within_screen(self, QSize(780, 500))

        for box in self.rows, self.columns, self.walls, self.aliasing, self.seed:
            box.valueChanged.connect(self._start_over)
        for tick in self.aims, self.wrap, self.four_senses:
            set_style(tick, "controls")
            tick.toggled.connect(self._start_over)
        self.moves.currentIndexChanged.connect(self._start_over)
        self.aims.toggled.connect(self.aliasing.setEnabled)
        self._delay.timeout.connect(self._generate)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._start_over()

    def done(self, result: int) -> None:
        self._delay.stop()
        super().done(result)
        window_worker(self).close()

    def _start_over(self) -> None:
        settings = {
            "height": self.rows.value(),
            "width": self.columns.value(),
            "walls": self.walls.value() / 100,
            "aliasing": self.aliasing.value() / 100 if self.aims.isChecked() else None,
            "seed": self.seed.value(),
            "wrap": self.wrap.isChecked(),
            "moves": self.moves.currentData(),
            "senses": 4 if self.four_senses.isChecked() else 8,
        }
        if settings == self._settings:  # a spin box also signals on Enter, which must go on to accept the maze
            return
        self._settings = settings
        if self._job:
            self._job.cancel()
        self.confirm.setEnabled(False)
        self.summary.setText("Generating…")
        self._delay.start()

    def _generate(self) -> None:
        self._job = window_worker(self).run(generate, **self._settings)
        self._job.finished.connect(self._show)
        self._job.failed.connect(self.summary.setText)

    def _show(self, generated: Generated) -> None:
        self.maze = generated.maze
        self._preview.set_maze(generated.maze)
        self.summary.setText(generated.summary)
        self.confirm.setEnabled(True)
