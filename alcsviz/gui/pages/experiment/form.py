"""What an experiment is to run, and where."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QRegularExpression, QStandardPaths
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QMenu,
    QSpinBox,
    QWidget,
)

from alcs.maze.grid import Maze
from alcs.maze.senses import COUNT_WORDS
from alcs.systems.choosing import by_family
from alcs.systems.parameters import spell
from alcs.systems.registry import LEARNERS, SYSTEMS
from alcs.task.task import Base
from alcsviz.experiments.plan import MAX_RUNS
from alcsviz.experiments.pool import MAX_JOBS, default_jobs
from alcsviz.experiments.typed import Request
from alcsviz.formats.gym import PREFIX, SHIPPED
from alcsviz.formats.library import benchmark_names, builtin_maze, full_title, maze_names
from alcsviz.formats.mazes import chosen_maze
from alcsviz.formats.mazes.draft import MazeOptions
from alcsviz.gui.pages.experiment.ticks import SystemTicks, Ticks
from alcsviz.gui.widgets import dialogs
from alcsviz.gui.widgets.basic import STRETCH, action, button, check_box, column, heading, label, literal, row, tip
from alcsviz.gui.widgets.moves_choice import MovesChoice
from alcsviz.gui.widgets.noise_boxes import NoiseBoxes

_MOST_MENUS = 10  # of systems; with more, each family has a menu
_INTRO = (
    "Each ticked system is trained on each ticked maze, once for each run. "
    "Runs that the folder already has are not repeated, so you can add runs, mazes or systems later. "
    "Your own mazes are listed if they are open in the main window, and Gymnasium's tasks come last."
)
_INEXACT = (
    "This plan cannot show this experiment exactly. If you change nothing but Runs, Start carries on with the folder's "
    "own set-ups. After any other change, it asks for all that is ticked."
)
_ALL = "Every system that learns. While all are ticked, each is left out of the mazes that it cannot take."
_KEEPING = (
    "The files go to runs/ in the folder, which keeps every run from then on. "
    "A run without a file is trained again when you ask to have it explained."
)
_SCORING = (
    "The frozen policy is also scored during training, so that all systems can be plotted on the same axes. "
    "It takes longer, and the folder does it from then on. Its finished runs are trained again."
)


class ExperimentForm(QWidget):
    """`mazes` are the user's own, which come first and of which the first is ticked. The built-in ones follow.

    Gymnasium's tasks come last, by name alone, since reading them would stall the window.
    """

    def __init__(self, mazes: Iterable[Base]) -> None:
        super().__init__()
        self._own = list(mazes)
        self._mazes: list[Base | str] = []
        self.proposed = ""  # the folder that the user did not choose
        self.systems, self.mazes = SystemTicks(), Ticks("Mazes")
        self.systems.choose(("acs2", "beacs"))
        self._list_mazes([*self._own[:1]] or [builtin_maze(next(iter(maze_names())))])
        every = button("All", lambda: self.systems.choose(LEARNERS), name="link", hint=_ALL)
        no_system = button("None", lambda: self.systems.choose(()), name="link")
        self.benchmark = button("Benchmark", self._tick_benchmark, name="link", hint="The mazes of the BEACS paper")
        shortcuts = self.benchmark, button("None", lambda: self.mazes.tick(()), name="link")
        layout = row(
            column(row(heading("Systems"), STRETCH, every, no_system, spacing=12), self.systems),
            column(row(heading("Mazes"), STRETCH, *shortcuts, spacing=12), self.mazes),
            self._fields(),
            spacing=14,
        )
        for place, share in enumerate((2, 2, 3)):
            layout.setStretch(place, share)
        self.setLayout(layout)
        self.propose_folder()

    def _fields(self) -> QLayout:
        self.runs = QSpinBox(minimum=1, maximum=MAX_RUNS, value=10)
        self.seed = QLineEdit("0", placeholderText="0")  # a spin box stops at 2³¹, and a folder's seed does not
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        self.jobs = QSpinBox(minimum=1, maximum=MAX_JOBS, value=default_jobs())
        self.moves, self.senses, self.preset = MovesChoice(), QComboBox(), QComboBox()
        for number, text in COUNT_WORDS.items():
            self.senses.addItem(text, number)
        for choice in self.moves, self.senses:
            choice.insertItem(0, "as in each maze")
            choice.setCurrentIndex(0)
        self.preset.addItem("none: the defaults")
        for preset in sorted({name for system in SYSTEMS.values() for name in system.presets}):
            self.preset.addItem(preset, preset)
        self.parameters = QLineEdit(placeholderText="beta=0.1  gamma=0.9,0.95")
        self.parameters.setToolTip("One value sets a parameter, and several vary it")
        self.folder = QLineEdit()
        self.keep = check_box("&Keep every run as XML", _KEEPING)
        self.score_curves = check_box("Record s&core curves", _SCORING)

        self._menu = QMenu(self, toolTipsVisible=True)
        self._menu.aboutToShow.connect(self._list_parameters)
        add = button("Add…", lambda: self._menu.popup(add.mapToGlobal(add.rect().bottomLeft())), name="link")
        halves = QFormLayout(), QFormLayout()
        for text, field, hint in (
            ("&Runs", self.runs, "Seeds for each system on each maze"),
            ("S&eed", self.seed, "The runs' own seeds follow from this one"),
            ("&Workers", self.jobs, "How many runs are made at a time"),
            ("&Moves", self.moves, "How the agent gets about, in every ticked maze"),
            ("Se&nses", self.senses, "With four, it sees no corners, in every ticked maze"),
            ("&Preset", self.preset, "A published set-up, for the systems that have it"),
        ):
            field.setToolTip(hint)
            halves[isinstance(field, QComboBox)].addRow(text, field)
        self.noise = NoiseBoxes(halves[0])
        fields = column(row(*halves, spacing=12), spacing=6)
        self.new = button("New", self.propose_folder, name="link", hint="An unused folder, for another experiment")
        choose = button("Choose…", self._choose_folder, name="link")
        for text, line, links in ("Parameters", self.parameters, [add]), ("Folder", self.folder, [self.new, choose]):
            line.setAccessibleName(text)
            fields.addLayout(column(row(label(text), STRETCH, *links, spacing=12), line, spacing=0))
        fields.addLayout(row(self.keep, self.score_curves, STRETCH, spacing=12))
        self.remark = label(_INTRO, muted=True, wrap=True)
        fields.addWidget(self.remark)
        fields.addStretch(1)
        return fields

    def request(self) -> Request:
        return Request(
            self.systems.chosen,
            self._ticked_mazes(),
            self.runs.value(),
            int(self.seed.text() or 0),
            self.noise.value,
            self.preset.currentData(),
            self.parameters.text(),
        )

    def enter(self, request: Request, *, is_exact: bool = True) -> None:
        """`is_exact` says whether it gives just the runs of the folder that it comes from."""
        self.remark.setText(_INTRO if is_exact else _INEXACT)
        self.systems.choose(request.systems)
        self._list_mazes(request.mazes)
        self.runs.setValue(request.runs)
        self.seed.setText(str(request.seed))
        self.noise.enter(request.noise)
        self.preset.setCurrentIndex(max(0, self.preset.findData(request.preset)))
        self.parameters.setText(request.parameters)
        for choice in self.moves, self.senses:
            choice.setCurrentIndex(0)

    def offer(self, mazes: Iterable[Base]) -> None:
        """The user's mazes as they are now. Those that are ticked stay so."""
        self._own = list(mazes)
        self._list_mazes([self._mazes[place] for place in self.mazes.ticked()])

    def propose_folder(self) -> None:
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        folders = (documents / "alcsviz" / f"experiment-{number}" for number in count(1))
        self.proposed = str(next(folder for folder in folders if not folder.exists()))
        self.folder.setText(self.proposed)
        self.remark.setText(_INTRO)

    def _list_mazes(self, ticked: list[Base | str]) -> None:
        """The ticked ones lead, to be in sight."""
        known: dict[object, Base | str] = {_identity(x): x for x in (*map(builtin_maze, maze_names()), *self._own)}
        read = {each.name for each in (*ticked, *self._own) if not isinstance(each, str)}
        shipped = [PREFIX + name for name in SHIPPED if name not in read or PREFIX + name in ticked]
        order = (*ticked, *self._own, *known.values(), *shipped)
        self._mazes = list({_identity(maze): known.get(_identity(maze), maze) for maze in order}.values())
        titles = Counter(full_title(maze) for maze in self._mazes if not isinstance(maze, str))

        def entry(maze: Base | str) -> tuple[str, str]:
            if isinstance(maze, str):
                return (name := maze.removeprefix(PREFIX)), f"From Gymnasium. {SHIPPED[name]}"
            is_past = titles[full_title(maze)] > 1 and _identity(maze) not in known
            return full_title(maze) + ", as it was" * is_past, maze.note

        self.mazes.offer(map(entry, self._mazes))
        self._tick_mazes(ticked)

    def _ticked_mazes(self) -> list[Base | str]:
        """An experiment tells mazes apart by name, so one that is ticked in several settings is numbered."""
        options = MazeOptions(None, self.moves.currentData(), self.senses.currentData())
        ticked = [self._mazes[place] for place in self.mazes.ticked()]
        mazes = {maze: chosen_maze(maze, options) for maze in ticked if isinstance(maze, Maze)}

        def named_apart(maze: Maze) -> Maze:
            place = sorted({other.options for other in mazes.values() if other.name == maze.name}).index(maze.options)
            return replace(maze, name=f"{maze.name}-{place + 1}") if place else maze

        return [named_apart(mazes[each]) if isinstance(each, Maze) else each for each in ticked]

    def _tick_mazes(self, mazes: Iterable[Base | str]) -> None:
        places = {_identity(maze): place for place, maze in enumerate(self._mazes)}
        self.mazes.tick(places[_identity(maze)] for maze in mazes)

    def _tick_benchmark(self) -> None:
        self._tick_mazes(map(builtin_maze, benchmark_names()))

    def _list_parameters(self) -> None:
        self._menu.clear()
        families = by_family(LEARNERS[name] for name in self.systems.chosen if name in LEARNERS)
        is_long = sum(map(len, families.values())) > _MOST_MENUS
        for family, systems in families.items():
            parent = self._menu.addMenu(family.title) if is_long else self._menu
            for system in systems:
                menu = parent.addMenu(literal(system.title))
                menu.setToolTipsVisible(True)
                for each in system.parameters.described():
                    text = f"{each.name}={spell(each.default)}"
                    entry = action(menu, text, partial(self._add_parameter, text))
                    entry.setToolTip(tip(f"{each.meaning} ({each.range})"))
                    menu.addAction(entry)

    def _add_parameter(self, text: str) -> None:
        self.parameters.setText(f"{self.parameters.text()}  {text}".strip())
        self.parameters.setFocus()

    def _choose_folder(self) -> None:
        if chosen := dialogs.ask_existing_folder(self, "Folder for the results", self.folder.text()):
            self.folder.setText(chosen)


def _identity(maze: Base | str) -> object:
    return maze if isinstance(maze, str) else (maze.name, maze.layout)
