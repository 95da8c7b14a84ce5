"""The panel beside the editor: how hard the maze is, and what the agent senses under the pointer."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from alcs.knowledge.parts import Glyph
from alcs.maze.grid import Maze, Place, Pose, name_cells
from alcs.maze.senses import MoveSet, Tile
from alcs.wording import counted, listing, sentence, steps_words
from alcs.world.analysis import Analysis
from alcs.world.domain import Pattern
from alcs.world.reactive import Reactive
from alcsviz.gui.widgets.basic import STRETCH, button, check_box, column, heading, label, row, tip
from alcsviz.gui.widgets.canvas import MazeCanvas
from alcsviz.gui.widgets.canvas.key import starts_words
from alcsviz.gui.widgets.glyph_box import GlyphBox
from alcsviz.gui.widgets.moves_choice import MovesChoice
from alcsviz.gui.workers.maze_maps import CUT_OFF, NoPolicy, PolicyMap, index_of

_FIGURES = {
    "Path cells": "Those that can reach food. A trial starts on one of them or, if the maze has starts, on a start.",
    "Perceptions": "How many different views of its neighbours the agent can have.",
    "Aliased cells": "They look like another cell, and share its letter and colour. With a heading, in some facing.",
    "Shortest path": "Mean steps from a start to food for an agent that is told where it is.",
    "Optimum": "Mean steps to food for the best agent with perfect memory. A range means that the search ran out.",
    "No memory": "The same for the best agent that goes by what it senses alone.",
    "Class": "Markov: no cell is aliased. Nearly Markov: memory saves few steps. Highly non-Markov: it is needed.",
}
_FLICKER_MS = 150  # figures that are replaced sooner are not greyed out meanwhile


def optimum_text(analysis: Analysis) -> str:
    if analysis.optimum is None:
        return f"{analysis.lower_bound:.2f} to {analysis.upper_bound:.2f}"
    return f"{analysis.optimum:.2f}"


def _problems_text(analysis: Analysis) -> str:
    problems = {
        "No way to food from {}.": analysis.unreachable,
        "From {}, the best agent falls into a pit that it cannot see. That counts as the limit.": analysis.failing,
    }
    return " ".join(words.format(name_cells(cells, 3)) for words, cells in problems.items() if cells)


def _reactive_text(reactive: Reactive) -> str:
    if reactive.looping and reactive.looping == reactive.falling:
        return "falls into a pit" if reactive.exact else "may fall into a pit"
    if reactive.looping:
        return "gets stuck" if reactive.exact else "may get stuck"
    return f"{reactive.upper:.2f}" if reactive.exact else f"{reactive.lower:.2f} to {reactive.upper:.2f}"


def perception_at(maze: Maze, place: Place) -> Pattern:
    """From the grid itself, as a maze without food has no world."""
    offsets = [each.offset for each in maze.domain.attributes if each.offset]
    for _ in range(place.direction // 2 if isinstance(place, Pose) else 0):
        offsets = [(right, -down) for down, right in offsets]  # a quarter turn clockwise
    tiles = (
        maze[r % maze.height, c % maze.width]
        if maze.wrap or (0 <= r < maze.height and 0 <= c < maze.width)
        else Tile.WALL
        for r, c in ((place.row + down, place.column + right) for down, right in offsets)
    )
    return maze.domain.join(Tile.PATH if tile is Tile.START else tile for tile in tiles)


class Readout(QWidget):
    def __init__(self, canvas: MazeCanvas, moves: Mapping[MoveSet, QAction], four_senses: QAction) -> None:
        """The actions get controls of their own, above the figures that they change."""
        super().__init__()
        self._canvas = canvas
        self.figures = {name: label("…", wrap=True) for name in _FIGURES}
        self.problem = label(wrap=True, name="problem")
        self.policy = label(wrap=True)
        hint = "See why the current run's agent moves as it does here, and replay it, with no training."
        self.explain = button("Explain the agent here", lambda: None, name="link", hint=hint)
        self.explain.hide()
        self.place, self.facts, self.senses = heading(), label(wrap=True), label(wrap=True, muted=True)
        self.glyph = GlyphBox(68)
        self._title = heading()
        self.moves, self.four_senses = MovesChoice(), check_box("Four senses", four_senses.toolTip())
        self.moves.activated.connect(lambda: moves[self.moves.currentData()].trigger())
        self.four_senses.setChecked(four_senses.isChecked())
        self.four_senses.clicked.connect(four_senses.trigger)
        four_senses.toggled.connect(self.four_senses.setChecked)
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
        head = column(self._title, row(label("Moves"), self.moves, STRETCH), self.four_senses, spacing=3)
        layout = column(
            head, form, self.problem, self.policy, self.explain, pointed, self.senses, margin=10, spacing=10
        )
        layout.setStretchFactor(self.senses, 1)
        self.setLayout(layout)

        canvas.cell_hovered.connect(self._describe_cell)
        canvas.analyzer.asked.connect(self._await_findings)
        canvas.analyzer.found.connect(self._take_finding)
        canvas.analyzer.failed.connect(self._take_failure)
        self._say(self.problem, "")
        self._await_findings()

    def _await_findings(self) -> None:
        if isinstance(maze := self._canvas.maze, Maze):
            self._title.setText(f"{maze.height} × {maze.width} cells{', wrapping' * maze.wrap}")
            self.moves.choose(maze.moves)
        if not self._canvas.overlays.policy:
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
                self._say(self.problem, _problems_text(finding))
            case Reactive():
                self._say(self.figures["No memory"], _reactive_text(finding))
                self._say(self.figures["Class"], "probably " * (not finding.class_is_certain) + finding.maze_class)
            case NoPolicy(cause):
                self._say(self.policy, cause)
            case PolicyMap():
                failures = {"get stuck": finding.stuck, "fall into a pit": finding.falling}
                tiles = self._canvas.overlays.tiles
                ways = [f"{how} from {starts_words(tiles, cells)}" for how, cells in failures.items() if cells.any()]
                red = f" It can {listing(ways)}, in red." if ways else ""
                self._say(self.policy, f"Here the run's policy {finding.score.words}.{red} {finding.left_out}".strip())
        self._describe_cell()

    def _take_failure(self, cause: str) -> None:
        has_food = (self._canvas.overlays.tiles & Tile.FOODS).any()  # if not, the editor asks for it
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
        maze, place = self._canvas.base, self._canvas.pointed
        assert isinstance(maze, Maze | None)
        tile = maze[place] if maze and place else Tile.NONE
        self.place.setText(f"Cell {place.cell}{', a start' * (tile is Tile.START)}" if place else "Point at a cell")
        if maze and place and tile & Tile.PATHS:
            perception = perception_at(maze, place)
            self.glyph.show_glyph(Glyph(maze.domain, perception))
            senses, facts = sentence(f"the agent sees {maze.domain.condition_words(perception)}"), self._facts(place)
            if isinstance(place, Pose):
                senses += " In the picture, ahead is up. Point near a side of the cell to face that way."
                facts.insert(0, f"Facing {place.direction.word}")
            self.senses.setText(senses)
            self.facts.setText("\n".join(facts))
        else:
            self.glyph.show_glyph(None)
            self.senses.setText("A step into it ends the trial without food." * (tile is Tile.PIT))
            what = sentence(maze.domain.value_words(0, tile)) if maze and tile else ""
            self.facts.setText(what or "to see what the agent senses there")

    def _facts(self, place: Place) -> list[str]:
        cell_map, twins, at = self._canvas.overlays.cell_map, self._canvas.twins(place), index_of(place)
        if not cell_map or not cell_map.distance[at]:
            return []
        if cell_map.distance[at] == CUT_OFF:
            return ["No way to food"]
        way = f"{steps_words(int(cell_map.distance[at]))} to food"
        if twins is None:
            return [way, "Not aliased" if cell_map.reached[at] else "No start leads here"]
        return [way, f"Aliased as {cell_map.letters[cell_map.alias[at]]}", counted(int(twins.sum()) - 1, "twin")]
