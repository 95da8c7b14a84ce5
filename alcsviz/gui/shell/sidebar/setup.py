"""What to train next: the maze, the system, the seeds and the noise."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QStackedWidget, QWidget

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.systems.advice import may_fall_short
from alcs.systems.learner import Memory
from alcs.systems.registry import SYSTEMS, absence, system_named
from alcs.systems.training import check_seed
from alcsviz.formats.gym import PREFIX, SHIPPED
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.workspace_index import Setup
from alcsviz.gui.pages.editor.maze_tabs import MazeTabs
from alcsviz.gui.pages.parameters.form import ParameterForm
from alcsviz.gui.shell.sidebar.advice import Rater, SystemNote
from alcsviz.gui.state.maze_names import is_builtin, is_shipped, title_of
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets.basic import action, button, column, label, row, tip
from alcsviz.gui.widgets.noise_boxes import NoiseBoxes
from alcsviz.gui.widgets.system_choice import SystemChoice

_MOST_SEEDS = 100


class SetupPanel(QWidget):
    """`forms` is the page of parameters that goes with it. Each system's form keeps its values."""

    train_asked = Signal(list)
    parameters_asked = Signal()
    refused = Signal(str)
    changed = Signal()
    advised = Signal()  # the chosen system, or those that suit, may be others now

    def __init__(self, maze_tabs: MazeTabs) -> None:
        super().__init__()
        self._maze_tabs = maze_tabs
        self._is_held = self._lists_suited = False
        self._rater = Rater(self)
        self._forms: dict[str, ParameterForm] = {}
        self._absent: dict[str, dict[str, str]] = {}  # what a workspace has for plug-ins that are not installed
        self.forms = QStackedWidget()
        self.maze, self.system = QComboBox(maxVisibleItems=24), SystemChoice(SYSTEMS.values())
        for each in self.maze, self.system:
            each.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.seed = QLineEdit("0", placeholderText="0")  # a spin box stops at 2³¹, and an experiment's seeds do not
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        self.seed.setToolTip(tip("One seed always gives the same run."))
        self.seeds = QSpinBox(minimum=1, maximum=_MOST_SEEDS, prefix="× ")
        self.seeds.setAccessibleName("Number of seeds")
        self.seeds.setToolTip(tip("How many runs to train, with seeds counting up. Their curves make a band."))
        self.note = SystemNote()
        self._parameters = button("", self.parameters_asked.emit, name="link")
        self.problem = label(wrap=True, name="problem")
        self.train_action = action(self, "&Train", self._train, "Ctrl+T")
        self.train = button("Train", self.train_action.trigger, name="primary")

        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._maze_title = label("Maze")
        self._maze_title.setBuddy(self.maze)
        form.addRow(self._maze_title, self.maze)
        form.addRow("System", self.system)
        form.addRow(self.note)
        form.addRow("Seed", row(self.seed, self.seeds))
        self.noise = NoiseBoxes(form)
        self.slip = self.noise.boxes["slip"]
        self.setLayout(column(form, self._parameters, self.problem, self.train))

        maze_tabs.changed.connect(self._list_mazes)
        self._rater.rated.connect(self._advise)
        self.note.offer_taken.connect(self._take_offer)
        self.maze.activated.connect(self._pick_maze)
        self._choose(Setup.system)
        self.system.currentIndexChanged.connect(self._check)
        self.seed.textChanged.connect(self._check)
        self.seeds.valueChanged.connect(self._check)
        self.noise.changed.connect(self._check)
        self._list_mazes()

    def list_suited(self) -> None:
        """From now on, rate every task. That takes a process, which need not start before the window shows."""
        self._lists_suited = True
        self._rate()

    @property
    def suited(self) -> dict[str, str]:
        return self._rater.rating.suited if self._rater.rating else {}

    @property
    def form(self) -> ParameterForm:
        return self._form_of(self.system.currentData())

    def _form_of(self, name: str) -> ParameterForm:
        if name not in self._forms:
            self._forms[name] = ParameterForm(system_named(name))
            self._forms[name].changed.connect(self._check)
            self.forms.addWidget(self._forms[name])
        return self._forms[name]

    @property
    def typed(self) -> Setup:
        parameters = self._absent | {name: typed for name, form in self._forms.items() if (typed := form.typed)}
        return Setup(self.system.currentData(), self.seed.text(), self.seeds.value(), self.noise.value, parameters)

    def retype(self, setup: Setup) -> None:
        self._absent = {name: typed for name, typed in setup.parameters.items() if name not in SYSTEMS}
        for name in {*self._forms, *setup.parameters} - self._absent.keys():
            self._form_of(name).enter(setup.parameters.get(name, {}))
        self._choose(setup.system)
        self.seed.clear()
        self.seed.insert(setup.seed)  # unlike setText, it heeds the validator
        self.seeds.setValue(setup.seeds)
        self.noise.enter(setup.noise)

    def enter(self, recipe: Recipe) -> None:
        if cause := absence(recipe.system or Setup.system):
            self.refused.emit(cause)
            return
        self._maze_tabs.show_maze(recipe.base)
        self._choose(recipe.system)
        self.form.enter(recipe.settings)
        self.seed.setText(str(recipe.seed))
        self.seeds.setValue(1)
        self.noise.enter(recipe.noise)

    def hold(self, is_held: bool) -> None:
        """While a task is loaded, Train would take the one that it is to replace."""
        self._is_held = is_held
        if is_held:
            self._check()
        else:
            self._list_mazes()

    def _choose(self, name: str | None) -> None:
        """The usual system stands in for one that is not listed."""
        place = self.system.findData(str(name))
        self.system.setCurrentIndex(place if place >= 0 else self.system.findData(Setup.system))

    def _take_offer(self, name: str) -> None:
        self._choose(name)
        for parameter, value in self.form.settings.items():
            if self.form.system.memory_with({parameter: value}) is Memory.NONE:
                self.form.fields[parameter].restore()
        self.train.setFocus()

    @property
    def _seeds(self) -> range:
        first = int(self.seed.text() or 0)
        return range(first, first + self.seeds.value()) if self.form.system.learns else range(1)

    def _train(self) -> None:
        system, base, noise = self.form.system.name, self._maze_tabs.current.base, self.noise.value
        self.train_asked.emit([Recipe(system, base, seed, noise, self.form.settings) for seed in self._seeds])

    def _list_mazes(self) -> None:
        """The user's open mazes, each with the index of its tab, then those of the library, each with its name."""
        self.maze.clear()
        for place, base in enumerate(self._maze_tabs.bases):
            if not (is_builtin(base) or is_shipped(base)):
                self.maze.addItem(title_of(base), place)
        if self.maze.count():
            self.maze.insertSeparator(self.maze.count())
        current = self._maze_tabs.current.base
        for name in maze_names():
            self.maze.addItem(builtin_maze(name).title, name)
        self.maze.insertSeparator(self.maze.count())
        for name, about in SHIPPED.items():
            self.maze.addItem(name, PREFIX + name)
            self.maze.setItemData(self.maze.count() - 1, tip(f"From Gymnasium. {about}"), Qt.ItemDataRole.ToolTipRole)
        own, is_maze = self.maze.findData(self._maze_tabs.currentIndex()), isinstance(current, Maze)
        listed = self.maze.findData(current.name if isinstance(current, Maze) else current.source)
        self.maze.setCurrentIndex(own if own >= 0 else listed)
        self.maze.setToolTip(tip(title_of(current)))
        self._maze_title.setText("Maze" if is_maze else "Task")
        self._check()

    def _pick_maze(self) -> None:
        if isinstance(chosen := self.maze.currentData(), int):
            self._maze_tabs.setCurrentIndex(chosen)
        elif chosen.startswith(PREFIX):
            self._maze_tabs.show_task(chosen)
        else:
            self._maze_tabs.show_maze(builtin_maze(chosen))
        self._maze_tabs.opened.emit()
        self.maze.setFocus()  # what is typed next is still meant for this list, not for the editor's tools

    def _rate(self) -> None:
        if self._lists_suited or may_fall_short(self.form.system, self.form.settings):
            self._rater.ask(self._maze_tabs.current.base, self.noise.value)
        else:
            self._rater.forget()
        self._advise()

    def _advise(self) -> None:
        self.note.describe(self.form, self._rater.rating)
        self.system.suggest(f"Suited to this {self._maze_title.text().lower()}", self.suited)
        self.advised.emit()

    def _check(self) -> None:
        form = self.form
        self.forms.setCurrentWidget(form)
        self.system.setToolTip(tip(f"{form.system.title}: {form.system.summary}"))
        self._rate()
        usual = "defaults" if form.fields else "none"
        self._parameters.setText(f"Parameters: {len(form.typed)} changed" if form.typed else f"Parameters: {usual}")
        for each in self.seed, self.seeds, self._parameters:
            each.setEnabled(form.system.learns)
        problem = form.problem
        try:
            check_seed(self._seeds[-1])
            if not problem:
                Recipe(form.system.name, self._maze_tabs.current.base, 0, self.noise.value, form.settings).check()
        except InputError as error:
            problem = str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.train_action.setEnabled(not (problem or self._is_held))
        self.train.setEnabled(not (problem or self._is_held))
        verb = "Train" if form.system.learns else "Work It Out"
        self.train.setText(verb if len(self._seeds) == 1 else f"Train {len(self._seeds)} seeds")
        self.changed.emit()
