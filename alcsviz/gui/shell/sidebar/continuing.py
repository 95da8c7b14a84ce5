"""The dialog that continues a run: for how long, on which maze, and with which system and parameters."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QStackedWidget, QWidget

from alcs.errors import InputError
from alcs.knowledge.run import Value
from alcs.maze.grid import Maze
from alcs.systems.registry import system_named
from alcs.systems.resuming import (
    able_systems,
    check_adopts,
    checkpoint_obstacle,
    hindrance,
    offered_system,
    own_settings,
)
from alcs.task.task import Base
from alcs.wording import listing
from alcsviz.gui.pages.parameters.form import ParameterForm
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.recipe import Recipe, continuations, latest_version
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import column, label, row, tip
from alcsviz.gui.widgets.system_choice import SystemChoice

_INTRO = "A new run starts from this agent, which stays as it is."
_ON_MAZES = " To try a changed maze, or other moves or senses, edit it on the Maze page first."


def ask_continuation(parent: QWidget, entry: Entry, mazes: Sequence[Base]) -> Recipe | None:
    """`mazes` are the open ones, beginning with that in the editor."""
    choices = Continuation(entry, mazes)
    size = QSize(140 * parent.fontMetrics().averageCharWidth(), 34 * parent.fontMetrics().height())
    intro = _INTRO + _ON_MAZES * isinstance(entry.recipe.base, Maze)
    if noise := listing(entry.recipe.noise.words):
        intro += f" It keeps its {noise}."
    if entry.snapshot and (cause := hindrance(entry.snapshot.run)):
        intro += f" {cause} Another system can train on from its rules."
    accepted = dialogs.ask_with(parent, "Continue Run", row(choices), "Continue", intro, choices.validity_changed, size)
    return choices.recipe if accepted else None


class Continuation(QWidget):
    validity_changed = Signal(bool)

    def __init__(self, entry: Entry, mazes: Sequence[Base]) -> None:
        super().__init__()
        assert entry.snapshot
        self._entry, self._snapshot, run = entry, entry.snapshot, entry.snapshot.run
        self.system = SystemChoice(
            able_systems(run), lambda each: each.published_title + ", which trained it" * (each.name == run.system)
        )
        self.system.setCurrentIndex(self.system.findData(offered_system(run).name))
        self.more, self._unit, self._meaning = QSpinBox(singleStep=100), label(), label(muted=True)
        self.more.setGroupSeparatorShown(True)
        self._unit.setBuddy(self.more)
        choices = continuations(own := run.task.base, mazes, run.has_learnt)
        self._mazes, self.maze = list(choices), QComboBox()
        self.maze.addItems(list(choices.values()))
        self.maze.setCurrentIndex([each.layout for each in choices].index(latest_version(own, mazes).layout))
        self.maze.setMinimumWidth(20 * self.fontMetrics().averageCharWidth())  # a long name must not widen the dialog
        self._forms, self._form_of = QStackedWidget(), dict[str, ParameterForm]()
        self.problem = label(wrap=True, name="problem")

        top = QFormLayout()
        top.addRow(self._unit, row(self.more, self._meaning, None))
        top.addRow("On the maze" if isinstance(own, Maze) else "On the task", row(self.maze, None))
        top.addRow("With the system", row(self.system, None))
        layout = column(top, self._forms, self.problem, spacing=12)
        layout.setStretchFactor(self._forms, 1)
        self.setLayout(layout)
        self._show_system()
        self.more.selectAll()
        self.system.currentIndexChanged.connect(self._show_system)
        self.maze.currentIndexChanged.connect(self._check)
        self.more.valueChanged.connect(self._check)

    @property
    def form(self) -> ParameterForm:
        return self._form_of[self.system.currentData()]

    @property
    def recipe(self) -> Recipe:
        maze, form = self._mazes[self.maze.currentIndex()], self.form
        return self._entry.recipe.continuing(self._snapshot, self.more.value(), maze, form.settings, form.system.name)

    def _show_system(self) -> None:
        """Each system's form keeps its values."""
        run, system = self._snapshot.run, system_named(self.system.currentData())
        if system.name not in self._form_of:
            self._form_of[system.name] = form = ParameterForm(system, own_settings(run, system))
            if system.name != run.system:
                form.presets[""].setText("Defaults")
                form.presets[""].setToolTip(tip("With room for all that the agent has"))
            form.preset_chosen.connect(self._take_length)
            form.changed.connect(self._check)
            self._forms.addWidget(form)
        self._forms.setCurrentWidget(self.form)
        length = next(each for each in system.parameters.described() if each.name == system.parameters.LENGTH)
        own = run.parameters.get(length.name) if system.name == run.system else None
        self.more.setRange(int(length.low), int(min(length.high, 2**31 - 1)))
        self.more.setValue(int(system.parameters.USUAL_LENGTH if own is None else own))
        self._unit.setText(f"More {system.parameters.UNIT}s")
        self._meaning.setText(length.meaning.partition("; auto")[0])
        self._check()

    def _take_length(self, values: Mapping[str, Value]) -> None:
        self.more.setValue(int(values.get(self.form.system.parameters.LENGTH, self.more.value())))

    def _check(self) -> None:
        problem, run = self.form.typing_problem, self._snapshot.run
        try:
            (recipe := self.recipe).check()
            check_adopts(run, self.form.system, checkpoint_obstacle(run, recipe.task))
        except InputError as error:
            problem = problem or str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.validity_changed.emit(not problem)
