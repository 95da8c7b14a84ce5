"""The panel beside the editor: how hard the maze is, and what the agent senses under the pointer."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from alcs.knowledge.parts import Glyph
from alcs.maze.grid import Cell, Maze, name_cells
from alcs.maze.senses import Tile
from alcs.wording import counted, sentence, steps_words
from alcs.world.analysis import Analysis
from alcs.world.domain import Pattern
from alcs.world.reactive import Reactive
from alcsviz.gui.widgets.basic import STRETCH, check_box, column, heading, label, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.glyph_box import GlyphBox
from alcsviz.gui.workers.maze_maps import CUT_OFF, PolicyMap

_FIGURES = {
    "Path cells": "Those that can reach food. A trial starts on one of them.",
    "Perceptions": "How many different views of its neighbours the agent can have.",
    "Aliased cells": "They look the same as another cell, and share its letter and colour.",
    "Shortest path": "Mean steps to food for an agent that is told where it is.",
    "Optimum": "Mean steps to food for the best agent with perfect memory. A range means that the search ran out.",
    "No memory": "The same for the best agent that goes by what it senses alone.",
    "Class": "Markov: no cell is aliased. Nearly Markov: memory saves few steps. Highly non-Markov: it is needed.",
}
_FLICKER_MS = 150  # figures that are replaced sooner are not greyed out meanwhile


def optimum_text(analysis: Analysis) -> str:
    if analysis.optimum is None:
        return f"{analysis.lower_bound:.2f} to {analysis.upper_bound:.2f}"
    return f"{analysis.optimum:.2f}"


def _reactive_text(reactive: Reactive) -> str:
    if reactive.looping:
        return "gets stuck" if reactive.exact else "may get stuck"
    return f"{reactive.upper:.2f}" if reactive.exact else f"{reactive.lower:.2f} to {reactive.upper:.2f}"


def perception_at(maze: Maze, cell: Cell) -> Pattern:
    """From the grid itself, as a maze without food has no world."""
    offsets = (each.offset for each in maze.domain.attributes if each.offset)
    around = ((cell.row + down, cell.column + right) for down, right in offsets)
    return maze.domain.join(
        maze[r % maze.height, c % maze.width]
        if maze.wrap or (0 <= r < maze.height and 0 <= c < maze.width)
        else Tile.WALL
        for r, c in around
    )


class Readout(QWidget):
    def __init__(self, canvas: MazeCanvas, options: list[QAction]) -> None:
        """Each of the options gets a box to tick, above the figures that it changes."""
        super().__init__()
        self._canvas = canvas
        self.figures = {name: label("…", wrap=True) for name in _FIGURES}
        self.problem = label(wrap=True, name="problem")
        self.policy = label(wrap=True)
        self.place, self.facts, self.senses = heading(), label(wrap=True), label(wrap=True, muted=True)
        self.glyph = GlyphBox(68)
        self._title = heading()
        self.ticks = [check_box(each.text().capitalize(), each.toolTip()) for each in options]
        for tick, option in zip(self.ticks, options, strict=True):
            tick.setChecked(option.isChecked())
            tick.clicked.connect(option.trigger)
            option.toggled.connect(tick.setChecked)
        self._outdated: set[QLabel] = set()
        self._stale = QTimer(self, singleShot=True, interval=_FLICKER_MS)
        self._stale.timeout.connect(self._grey_out)

        form = QFormLayout(verticalSpacing=4, labelAlignment=Qt.AlignmentFlag.AlignLeft)
        for name, figure in self.figures.items():
            form.addRow(caption := label(name, muted=True), figure)
            for each in caption, figure:
                each.setToolTip(tip(_FIGURES[name]))
        pointed = row(self.glyph, column(self.place, self.facts, STRETCH, spacing=1), spacing=8)
        pointed.setAlignment(self.glyph, Qt.AlignmentFlag.AlignTop)
        pointed.setContentsMargins(0, 14, 0, 0)
        self.senses.setAlignment(Qt.AlignmentFlag.AlignTop)
        head = column(self._title, *self.ticks, spacing=3)
        layout = column(head, form, self.problem, self.policy, pointed, self.senses, margin=10, spacing=10)
        layout.setStretchFactor(self.senses, 1)
        self.setLayout(layout)

        canvas.cell_hovered.connect(self._describe_cell)
        canvas.analyzer.asked.connect(self._await_findings)
        canvas.analyzer.found.connect(self._take_finding)
        canvas.analyzer.failed.connect(self._take_failure)
        self._say(self.problem, "")
        self._await_findings()

    def _await_findings(self) -> None:
        if maze := self._canvas.maze:
            self._title.setText(f"{maze.height} × {maze.width} cells{', wrapping' * maze.wrap}")
        if not self._canvas.layers.policy:
            self._say(self.policy, "")
        self._outdated = {*self.figures.values(), self.problem, self.policy}
        if not self._stale.isActive():
            self._stale.start()
        self._describe_cell()

    def _grey_out(self) -> None:
        for line in self._outdated:
            line.setEnabled(False)

    def _take_finding(self, finding: object) -> None:
        match finding:
            case Analysis():
                self._say(self.figures["Path cells"], f"{finding.cells:,}")
                self._say(self.figures["Perceptions"], f"{finding.perceptions:,}")
                self._say(self.figures["Aliased cells"], f"{finding.aliased_cells:,}")
                self._say(self.figures["Shortest path"], f"{finding.shortest_path:.2f}")
                self._say(self.figures["Optimum"], optimum_text(finding))
                cut_off = name_cells(finding.unreachable, 3)
                self._say(self.problem, cut_off and f"No way to food from {cut_off}.")
            case Reactive():
                self._say(self.figures["No memory"], _reactive_text(finding))
                self._say(self.figures["Class"], "probably " * (not finding.class_is_certain) + finding.maze_class)
            case PolicyMap():
                failing = int(finding.failing.sum())
                stuck = f" It can get stuck from {counted(failing, 'cell')}, in red." if failing else ""
                self._say(
                    self.policy, f"Here the run's policy {finding.score.words}.{stuck} {finding.left_out}".strip()
                )
        self._describe_cell()

    def _take_failure(self, cause: str) -> None:
        has_food = (self._canvas.layers.tiles & Tile.FOODS).any()  # if not, the editor asks for it
        self._say(self.problem, cause if has_food else "")
        for line in tuple(self._outdated):
            self._say(line, "" if line is self.policy else "–")
        self._describe_cell()

    def _say(self, line: QLabel, text: str) -> None:
        self._outdated.discard(line)
        line.setText(text)
        line.setEnabled(True)
        line.setHidden(not text)

    def _describe_cell(self) -> None:
        maze, cell = self._canvas.maze, self._canvas.hovered
        self.place.setText(f"Cell {cell}" if cell else "Point at a cell")
        if maze and cell and maze[cell] is Tile.PATH:
            perception = perception_at(maze, cell)
            self.glyph.show_glyph(Glyph(maze.domain, perception))
            self.senses.setText(sentence(f"the agent sees {maze.domain.condition_words(perception)}"))
            self.facts.setText("\n".join(self._facts(cell)))
        else:
            self.glyph.show_glyph(None)
            self.senses.setText("")
            tile = sentence(maze.domain.value_words(0, maze[cell])) if maze and cell else ""
            self.facts.setText(tile or "to see what the agent senses there")

    def _facts(self, cell: Cell) -> list[str]:
        cell_map, twins = self._canvas.layers.cell_map, self._canvas.twins(cell)
        if not cell_map or not cell_map.distance[cell]:
            return []
        if cell_map.distance[cell] == CUT_OFF:
            return ["No way to food"]
        way = f"{steps_words(int(cell_map.distance[cell]))} to food"
        if twins is None:
            return [way, "Not aliased"]
        return [way, f"Aliased as {cell_map.letters[cell_map.alias[cell]]}", counted(int(twins.sum()) - 1, "twin")]
