"""The first screen: three examples that train on a click, and the ways to one's own work."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.widgets.basic import STRETCH, button, column, heading, label, literal, panel, tip
from alcsviz.gui.widgets.canvas import MazeCanvas

_RECENT_SHOWN = 4


class Example(NamedTuple):
    title: str
    story: str
    system: str
    maze: str


EXAMPLES = (
    Example(
        "Learn a maze",
        "Every cell looks different from within. ACS2 learns rules that foresee what each move will show it.",
        "acs2",
        "Maze4",
    ),
    Example(
        "Get past look-alikes",
        "The two cells marked A look the same, but need opposite moves. BEACS learns to cross them blindly.",
        "beacs",
        "Maze7",
    ),
    Example(
        "Evolve a memory",
        "ATNoSFERES evolves a small state machine that remembers where the agent came from.",
        "atnosferes",
        "Woods100",
    ),
)


class StartPage(QScrollArea):
    example_picked = Signal(Recipe)
    file_picked = Signal(Path)

    def __init__(self, ways: dict[str, Callable[[], object]]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.examples = {}
        cards = []
        for example in EXAMPLES:
            recipe = Recipe(example.system, builtin_maze(example.maze))
            self.examples[example.system] = train = button(
                "Train and Explain", partial(self.example_picked.emit, recipe), name="primary"
            )
            cards.append(_card(example, recipe, train))
        self._paths: Sequence[Path] = ()
        self._recent = [button("", partial(self._pick, place), name="link") for place in range(_RECENT_SHOWN)]
        self._no_recent = label("Files that you open or save will be listed here.", muted=True)
        own = column(heading("Your own work"), *(button(text, way, name="link") for text, way in ways.items()), STRETCH)
        recent = column(heading("Recent"), self._no_recent, *self._recent, STRETCH)
        grid = QGridLayout()
        grid.setSpacing(18)
        for place, card in enumerate(cards):
            grid.addWidget(card, 0, place)
            grid.setColumnStretch(place, 1)
        grid.addLayout(own, 1, 0)
        grid.addLayout(recent, 1, 1, 1, -1)
        promise = "The agent sees only the cells around it, and has to find the food. Train it, then ask it why."
        title = column(heading("See what a learning agent has learnt", 1.7), label(promise, muted=True, wrap=True))
        page = panel(column(title, grid, STRETCH, margin=24, spacing=20))
        page.setMaximumWidth(1100)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setWidget(page)

    def list_recent(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._no_recent.setVisible(not paths)
        for place, link in enumerate(self._recent):
            link.setVisible(place < len(paths))
        for link, path in zip(self._recent, paths, strict=False):
            link.setText(literal(self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 400)))
            link.setToolTip(tip(str(path)))

    def _pick(self, place: int) -> None:
        self.file_picked.emit(self._paths[place])


def _card(example: Example, recipe: Recipe, train: QWidget) -> QWidget:
    picture = MazeCanvas()
    picture.set_maze(recipe.maze)
    picture.setFrameShape(QFrame.Shape.NoFrame)
    picture.setFixedHeight(200)
    picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    story = label(example.story, muted=True, wrap=True)
    return panel(column(picture, heading(example.title, 1.15), story, STRETCH, train, margin=14, spacing=8), "card")
