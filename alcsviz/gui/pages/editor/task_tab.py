"""A task that is given as tables, in a tab beside the mazes. It can be read, but not painted."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from alcs.knowledge.score import return_words
from alcs.task.table_task import task_of
from alcs.task.tables import Tables
from alcs.wording import listing
from alcs.world.returns import best_return, random_return
from alcsviz.gui.widgets.basic import STRETCH, action, column, heading, label, panel, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.analyzer import window_worker
from alcsviz.gui.widgets.canvas.key import symbols_of
from alcsviz.gui.widgets.fitting import ShortLabel, scrolling
from alcsviz.gui.widgets.zooming import add_zoom_keys
from alcsviz.text import breakable

_FIGURES = {
    "States": "In some of them a trial ends, or no agent ever comes there.",
    "Starts": "The states in which a trial can begin, all equally likely.",
    "Limit": "When an agent is scored, a trial is cut after so many steps.",
    "Best return": "The highest sum of rewards that any agent can expect in a trial, without added noise.",
    "At random": "The sum of rewards that an agent can expect if it draws every action at random.",
}
_FIXED = "This task is given as tables, so it cannot be painted or renamed. Press Train to train an agent on it."


class Figures(NamedTuple):
    states: int
    starts: int
    limit: int
    best: float
    at_random: float


def _figures_of(tables: Tables) -> Figures:
    world = task_of(tables).world
    return Figures(len(world.reachable), len(world.starts), world.score_limit, best_return(world), random_return(world))


def _text(words: str) -> QLabel:
    made = label(breakable(words), wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


class TaskTab(QWidget):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.base, self._is_asked = tables, False
        self.canvas = canvas = MazeCanvas()
        canvas.setAccessibleName("Task")
        canvas.set_maze(tables)
        if canvas.states:
            canvas.states.show_transitions(tables.transitions)
        add_zoom_keys(canvas)
        zooms = {"Zoom In": canvas.zoom_in, "Zoom Out": canvas.zoom_out, "Fit": canvas.fit} if tables.grid else {}
        self.view_actions: list[QAction | None] = [action(self, *each) for each in zooms.items()]
        self.figures = {name: label("…") for name in _FIGURES}
        self.problem = label(wrap=True, name="problem")
        self.problem.hide()
        form = QFormLayout(verticalSpacing=4, labelAlignment=Qt.AlignmentFlag.AlignLeft)
        for name, figure in self.figures.items():
            form.addRow(caption := label(name, muted=True), figure)
            for each in caption, figure:
                each.setToolTip(tip(_FIGURES[name]))
        title = heading(breakable(tables.name))
        title.setWordWrap(True)
        note = [_text(tables.note)] if tables.note else []
        side = scrolling(panel(column(title, *note, form, self.problem, *self._lists(), STRETCH, margin=10, spacing=8)))
        side.setFixedWidth(self.fontMetrics().height() * 19)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        hint = ShortLabel()
        hint.setText(_FIXED)
        hint.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        whole = column(row(canvas, side, spacing=0), row(hint, margin=4), spacing=0)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        self.setFocusProxy(canvas)

    def _lists(self) -> list[QWidget]:
        domain, letters = self.base.domain, dict[str, list[str]]()
        for letter, meaning in symbols_of(self.canvas.overlays).items() if self.base.grid else ():
            letters.setdefault(meaning, []).append(letter)
        lists = {
            "Attributes": "\n".join(f"{each.name}: {each.range_words}" for each in domain.attributes),
            "Actions": ", ".join(each.name for each in domain.actions),
            "On the grid": "\n".join(f"{listing(own, 'or')}: {meaning}" for meaning, own in letters.items()),
        }
        return [panel(column(heading(title), _text(text), spacing=1)) for title, text in lists.items() if text]

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_asked:
            self._is_asked = True
            job = window_worker(self).run(_figures_of, self.base)
            job.finished.connect(self._take_figures)
            job.failed.connect(self._take_failure)

    def _take_figures(self, found: Figures) -> None:
        every = len(self.base.sees)
        states = f"{every:,}" + f", with a decision in {found.states:,}" * (found.states < every)
        texts = states, f"{found.starts:,}", f"{found.limit:,} steps", *map(return_words, found[3:])
        for figure, text in zip(self.figures.values(), texts, strict=True):
            figure.setText(text)

    def _take_failure(self, cause: str) -> None:
        self._is_asked = False
        self.problem.setText(cause)
        self.problem.show()
