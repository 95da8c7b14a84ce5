"""The dialog that continues a run: for how long, on which maze, and with which parameters."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from alcs.errors import InputError
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.systems.registry import system_named
from alcsviz.gui.pages.parameters.form import ParameterForm
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe, continuations, latest_version
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import column, label, row

_INTRO = (
    "A new run starts from all that this one has learnt. To try a changed maze, or other moves or senses, "
    "edit it on the Maze page first."
)


def ask_continuation(parent: QWidget, entry: Entry, mazes: Sequence[Maze]) -> Recipe | None:
    """`mazes` are the open ones, beginning with that in the editor."""
    choices = Continuation(entry, mazes)
    size = QSize(140 * parent.fontMetrics().averageCharWidth(), 34 * parent.fontMetrics().height())
    accepted = dialogs.ask_with(
        parent, "Continue Run", row(choices), "Continue", _INTRO, choices.validity_changed, size
    )
    return choices.recipe if accepted else None


class Continuation(QWidget):
    validity_changed = Signal(bool)

    def __init__(self, entry: Entry, mazes: Sequence[Maze]) -> None:
        super().__init__()
        assert entry.snapshot
        assert entry.snapshot.run.system
        self._entry, self._snapshot, run = entry, entry.snapshot, entry.snapshot.run
        system = system_named(entry.snapshot.run.system)
        self._length = length = next(p for p in system.parameters.described() if p.name == system.parameters.LENGTH)
        self.more = QSpinBox(minimum=int(length.low), maximum=int(min(length.high, 2**31 - 1)), singleStep=100)
        self.more.setGroupSeparatorShown(True)
        self.more.setValue(int(run.parameters.get(length.name, 1)))
        self.more.selectAll()
        choices = continuations(run.maze, mazes)
        self._mazes, self.maze = list(choices), QComboBox()
        self.maze.addItems(list(choices.values()))
        self.maze.setCurrentIndex([each.layout for each in choices].index(latest_version(run.maze, mazes).layout))
        self.maze.setMinimumWidth(20 * self.fontMetrics().averageCharWidth())  # a long name must not widen the dialog
        self.form = ParameterForm(system, run.settings)
        self.problem = label(wrap=True, name="problem")

        top = QFormLayout()
        top.addRow(f"More {run.progress.unit}s", row(self.more, label(length.meaning, muted=True), None))
        top.addRow("On the maze", row(self.maze, None))
        layout = column(top, self.form, self.problem, spacing=12)
        layout.setStretchFactor(self.form, 1)
        self.setLayout(layout)
        self.form.preset_chosen.connect(self._take_length)
        self.form.changed.connect(self._check)
        self.maze.currentIndexChanged.connect(self._check)
        self.more.valueChanged.connect(self._check)
        self._check()

    @property
    def recipe(self) -> Recipe:
        maze = self._mazes[self.maze.currentIndex()]
        return self._entry.recipe.continuing(self._snapshot, self.more.value(), maze, self.form.settings)

    def _take_length(self, values: Mapping[str, Value]) -> None:
        self.more.setValue(int(values.get(self._length.name, self.more.value())))

    def _check(self) -> None:
        problem = self.form.typing_problem
        try:
            self.recipe.check()
        except InputError as error:
            problem = problem or str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.validity_changed.emit(not problem)
