"""The pane that says why the agent moves as it does in the picked cell."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcs.world.world import StateName
from alcsviz.gui.pages.explain.told_states import ToldStates
from alcsviz.gui.state.questions import Answer, clickable
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import STRETCH, column, label
from alcsviz.text import breakable

_HINT = "Click {} to hear why the agent moves as it does there."
_PIT = "Cell ({}) is a pit. A step into it ends the trial without food, so the agent never decides anything there."


def no_decision_words(task: Task, cell: StateName, refusal: str) -> str:
    """For a click where no agent decides. A maze's walls and food speak for themselves."""
    return _PIT.format(cell) * (task.base[cell] is Tile.PIT) if isinstance(task.base, Maze) else refusal


class WhyPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words, self.states = label(wrap=True), ToldStates()
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(column(self.words, self.states, STRETCH, margin=6))

    def invite(self, snapshot: Snapshot | None, opening: str = "") -> None:
        hint = _HINT.format(clickable(snapshot.run.task) if snapshot else "a path cell")
        self.words.setText(f"{opening}\n\n{hint}".strip())
        self.states.show_states()

    def show_answer(self, snapshot: Snapshot | None, answer: Answer) -> None:
        self.words.setText(breakable("\n\n".join(answer.sentences)))
        self.states.show_states(snapshot.states if snapshot else None, answer.memories)
