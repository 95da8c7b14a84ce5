"""The first screen: three examples that train on a click, and the ways to one's own work."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSizePolicy, QWidget

from alcs.systems.registry import SYSTEMS
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets.basic import STRETCH, Card, button, column, heading, label, literal, panel, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas

_RECENT_SHOWN = 4
_SMALL, _LARGE = 120, 200  # a picture's height
_LINES_BESIDE = 21  # of text, which the title, the rest of a card and the first link take


class Example(NamedTuple):
    title: str
    story: str
    system: str
    maze: str
    length: int | None = None  # of the training, where the default would keep a newcomer waiting for nothing


EXAMPLES = (
    Example(
        "Learn a maze",
        "Every cell looks different from within. ACS2 learns rules that foresee what each move will show it.",
        "acs2",
        "Maze4",
    ),
    Example(
        "Get past look-alikes",
        "The two yellow cells look the same, but need opposite moves. BEACS learns to cross them blindly.",
        "beacs",
        "Maze7",
    ),
    Example(
        "Evolve a memory",
        "ATNoSFERES evolves a small state machine that remembers where the agent came from.",
        "atnosferes",
        "Woods100",
        1000,
    ),
)


class StartPage(QScrollArea):
    example_picked = Signal(Recipe)
    file_picked = Signal(Path)

    def __init__(self, ways: dict[str, Callable[[], object]]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.examples = {}
        self._pictures = [_picture(example) for example in EXAMPLES]
        cards = []
        for example, picture in zip(EXAMPLES, self._pictures, strict=True):
            settings = {SYSTEMS[example.system].parameters.LENGTH: example.length} if example.length else {}
            recipe = Recipe(example.system, builtin_maze(example.maze), settings=settings)
            self.examples[example.system] = train = button(
                "Train and Explain", partial(self.example_picked.emit, recipe), name="primary"
            )
            cards.append(_card(example, picture, train))
        self._paths: Sequence[Path] = ()
        self._recent = [button("", partial(self._pick, place), name="link") for place in range(_RECENT_SHOWN)]
        self._no_recent = label("Files that you open or save will be listed here.", muted=True)
        own = column(heading("Your own work"), *(button(text, way, name="link") for text, way in ways.items()), STRETCH)
        recent = column(heading("Recent"), self._no_recent, *self._recent, STRETCH)
        grid = QGridLayout()
        grid.setSpacing(12)
        for place, card in enumerate(cards):
            grid.addWidget(card, 0, place)
            grid.setColumnStretch(place, 1)
        links = row(own, recent, spacing=40)
        links.setStretch(1, 1)
        promise = "The agent sees only the cells around it, and has to find the food. Train it, then ask it why."
        title = column(heading("See what a learning agent has learnt", 1.7), label(promise, muted=True, wrap=True))
        page = panel(column(title, grid, links, STRETCH, margin=14, spacing=12))
        page.setMaximumWidth(1100)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setWidget(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.height() - _LINES_BESIDE * self.fontMetrics().height()
        for picture in self._pictures:
            picture.setFixedHeight(min(max(room, _SMALL), _LARGE))
        super().resizeEvent(event)

    def list_recent(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._no_recent.setVisible(not paths)
        for place, link in enumerate(self._recent):
            link.setVisible(place < len(paths))
        for link, path in zip(self._recent, paths, strict=False):
            link.setText(literal(self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 280)))
            link.setToolTip(tip(str(path)))

    def _pick(self, place: int) -> None:
        self.file_picked.emit(self._paths[place])


def _picture(example: Example) -> MazeCanvas:
    picture = MazeCanvas()
    picture.set_maze(builtin_maze(example.maze))
    picture.setFrameShape(QFrame.Shape.NoFrame)
    picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return picture


def _card(example: Example, picture: QWidget, train: QWidget) -> QWidget:
    story = label(example.story, muted=True, wrap=True)
    return Card(column(picture, heading(example.title, 1.15), story, STRETCH, train, margin=10, spacing=6))
