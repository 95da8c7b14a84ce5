"""Four moves and four senses, from the editor to the copied command."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox

from alcs.errors import InputError
from alcs.kinds.automaton.genetic_code import genetic_code, genome_of
from alcs.kinds.automaton.genome import build
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcsviz.formats.library import benchmark_names, builtin_maze
from alcsviz.formats.mazes import load_maze
from alcsviz.gui.pages.editor.editor import MazeEditor
from alcsviz.gui.pages.editor.generator import GeneratorDialog
from alcsviz.gui.pages.editor.tile_grid import Margins
from alcsviz.gui.pages.experiment.form import ExperimentForm
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.state import comparison
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.recipe import continuations
from alcsviz.gui.state.recovery_copy import has_copy, read_copy
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.dialogs import Button
from alcsviz.gui.workers.maze_maps import map_policy
from tests.alcsviz.gui.pages.editor.test_drawing import keys
from tests.alcsviz.gui.pages.editor.test_live import figures
from tests.alcsviz.gui.shell.test_documents import in_next_dialog, paint_wall, repeated
from tests.alcsviz.gui.state.test_comparison import entries_of
from tests.alcsviz.gui.user import PATIENCE, SHORT
from tests.alcsviz.gui.widgets.canvas.driving import CORRIDOR, drag, eastward, shown
from tests.patterns import parse

MAZE = builtin_maze("Maze7")
FOUR = replace(MAZE, moves=4, senses=4)


def toggle(user, *texts):
    user.window.pages.setCurrentWidget(user.window.maze_tabs)
    for text in texts:
        user.choose(text)


def continue_on_the_open_maze(user):
    def fill(dialog):
        dialog.findChild(QSpinBox).setValue(60)
        dialog.findChild(QComboBox).setCurrentIndex(dialog.findChild(QComboBox).count() - 1)

    in_next_dialog(fill)
    user.choose("Continue…")
    user.settle()
    return user.window.runs.current


def test_the_setting_is_undone_and_outlasts_every_other_edit(qtbot, in_process):
    editor = shown(qtbot, MazeEditor(MAZE))
    commands = editor.commands
    moves, tick = editor.readout.moves, editor.readout.four_senses
    qtbot.keyClick(moves, Qt.Key.Key_Down)
    qtbot.mouseClick(tick, Qt.MouseButton.LeftButton, pos=QPoint(8, tick.height() // 2))
    assert editor.maze == FOUR
    commands.undo.trigger()
    assert editor.maze.options == ("four moves",)
    assert (moves.currentText(), tick.isChecked()) == ("four", False)
    commands.redo.trigger()

    keys(editor, "Ctrl+C")
    with qtbot.waitSignal(editor.maze_offered) as offered:
        keys(editor, "Ctrl+V")
    assert offered.args[0].layout == FOUR.layout
    keys(editor, "Z", "X", "Y", "W")
    drag(editor.canvas, (0, 0), (0, 2))
    editor.canvas._document.edit("Resize", lambda grid: grid.resized(Margins(1, 0, 2, 0), Tile.PATH))
    keys(editor, "Ctrl+A", "Ctrl+X", "Ctrl+V")
    commands.crop.trigger()
    assert (editor.maze.title, editor.maze.width) == ("Maze7 copy (4 moves, 4 senses)", 9)
    editor.undo_stack.setIndex(0)
    assert editor.maze == MAZE


def test_the_read_outs_follow_the_setting_and_the_glyph_is_a_cross(qtbot):
    editor = shown(qtbot, MazeEditor(MAZE))
    usual = figures(qtbot, editor)
    editor.commands.moves[4].trigger()
    editor.commands.four_senses.trigger()
    found = analyze(MazeTask(FOUR).world)
    expected = [str(found.perceptions), str(found.aliased_cells), f"{found.shortest_path:.2f}", f"{found.optimum:.2f}"]
    assert figures(qtbot, editor)[1:5] == expected != usual[1:5]
    editor.canvas.point_at(Cell(3, 3))
    box = editor.readout.glyph
    assert box.glyph.pattern == parse(".#.#", FOUR.domain)
    assert editor.readout.facts.text().startswith("8 steps to food")
    assert (
        editor.readout.senses.text() == "The agent sees paths to the north and south, and walls to the east and west."
    )
    image = box.grab().toImage()
    assert image.pixelColor(10, 10) == image.pixelColor(58, 58) == box.palette().window().color()
    assert image.pixelColor(10, 34) != image.pixelColor(10, 10)


def test_a_policy_passes_to_other_moves_and_senses_by_name(trained):
    found = map_policy(MazeTask(replace(CORRIDOR, moves=4, senses=4)), eastward().knowledge)
    assert found.first.tolist() == [[1 << found.offsets.index((0, 1))] * 4 + [0]]
    assert (found.score.steps, found.left_out) == (2.5, "")
    assert "are left out" in map_policy(MazeTask(FOUR), trained("acs2", "Maze7", **SHORT).knowledge).left_out


def test_the_generator_starts_from_the_open_mazes_setting(qtbot, in_process):
    dialog = shown(qtbot, GeneratorDialog(like=FOUR))
    dialog.four_senses.setChecked(False)
    qtbot.waitUntil(dialog.confirm.isEnabled, timeout=PATIENCE)
    assert dialog.maze.options == ("four moves",)
    assert not MazeTask(dialog.maze).world.cut_off


def test_the_setting_is_in_sight_and_in_every_file(user, in_process):
    window = user.window
    toggle(user, "Four Moves", "Four Senses")
    assert window.maze_tabs.tabText(0) == "Maze7 (4 moves, 4 senses) *"
    assert window.setup.maze.currentText() == "Maze7 (4 moves, 4 senses)"
    recovery = user.folder / "home" / "recovery"
    user.until(lambda: any(map(has_copy, recovery.glob("*/"))))
    assert [read_copy(each)[0].mazes for each in recovery.glob("*/")] == [(FOUR,)]
    user.choose("Save Workspace", "day.alcsviz")
    user.choose("Save Maze As…", "mine.txt")
    user.settle()
    assert load_maze(user.folder / "mine.txt").layout == FOUR.layout
    user.start().documents.open([user.folder / "day.alcsviz"])
    user.settle()
    assert user.window.maze_tabs.mazes == [FOUR]


@pytest.mark.slow
def test_commands_repeat_runs_whose_moves_and_senses_changed(user, in_process):
    toggle(user, "Four Moves", "Four Senses")
    first = user.train("acs2", **SHORT)
    user.settle()
    user.choose("Copy as Command")
    assert repeated(user).knowledge == first.snapshot.run.knowledge
    command = QApplication.clipboard().text()
    assert command.startswith("alcsviz train acs2 Maze7 ") and command.endswith(" --moves 4 --senses 4")

    toggle(user, "Four Senses")
    second = continue_on_the_open_maze(user)
    user.answers.append(Button.Save)
    user.choose("Copy as Command", "first.xml")
    assert repeated(user).knowledge == second.snapshot.run.knowledge
    assert QApplication.clipboard().text().endswith("first.xml --more 60 --senses 8")

    user.window.runs.select(first)
    toggle(user, "Eight Moves")
    paint_wall(user, Cell(4, 3))
    third = continue_on_the_open_maze(user)
    user.answers.append(Button.Save)
    user.choose("Copy as Command", "edited.txt")
    assert repeated(user).knowledge == third.snapshot.run.knowledge
    assert QApplication.clipboard().text().endswith("edited.txt --moves 8 --senses 8")


@pytest.mark.slow
def test_continuing_with_fewer_moves_says_what_was_left_out(user, trained):
    user.open_run(run := trained("acs2", "Maze7", **SHORT))
    toggle(user, "Four Moves")
    entry = continue_on_the_open_maze(user)
    lost = sum(rule.actions[0] % 2 for rule in run.knowledge.rules)
    assert user.failures[-1].startswith(f"On Maze7 with four moves, {lost} of the {len(run.knowledge.rules)} rules")
    assert entry.setup.startswith("seed 0 · continued from Maze7 with eight moves · four moves")


def test_runs_that_differ_in_moves_or_senses_are_different_set_ups(trained):
    counts = (8, 8), (4, 8), (4, 4)
    runs = [trained("acs2", "Maze4", moves=moves, senses=senses, **SHORT) for moves, senses in counts]
    groups = groups_of(entries_of(*runs))
    labels = ["ACS2 on Maze4", "ACS2 on Maze4 (4 moves)", "ACS2 on Maze4 (4 moves, 4 senses)"]
    assert [group.label for group in groups] == labels
    assert comparison.differences_table(groups) == [["moves", "senses"], ["8", "8"], ["4", "8"], ["4", "4"]]
    optima = {run.task: comparison.optimum_of(run.task) for run in runs}
    (panel,) = comparison.panels_of(groups[:2], "steps", optima, log=False)
    four = analyze(runs[1].world).optimum
    assert [level.label for level in panel.levels] == [
        "Optimum on Maze4: 3.50",
        f"Optimum on Maze4 (4 moves): {four:.2f}",
    ]
    further = [Training.resume(run, more=20, task=runs[1].task).finish() for run in runs[:2]]
    assert [group.label for group in groups_of(entries_of(*further))] == [
        "ACS2, continued from Maze4 with eight moves",
        "ACS2, continued from Maze4",
    ]


def test_the_filter_knows_only_the_runs_own_moves_and_senses(trained):
    run = trained("acs2", "Maze7", moves=4, senses=4, **SHORT)
    index, rules = Snapshot.of(run).rule_index, run.knowledge.rules
    kept = {rules[row] for row in index.filtered(index.strongest_first, "All", "south W=wall")}
    assert kept
    assert kept == {r for r in rules if r.actions == (2,) and FOUR.domain.split(r.condition)[3] == Tile.WALL}
    for query, cause in ("NE", "Try 12, E, N=wall"), ("NE=wall", "Unknown sense"):
        with pytest.raises(InputError, match=cause):
            index.filtered(index.strongest_first, "All", query)


def test_a_genome_is_replayed_and_stepped_in_its_own_domain(user, in_process):
    maze = Maze(("..F",), moves=4, senses=4)
    names = [token.name for token in genetic_code(maze.domain).by_codon]
    program = "node", "goEast!", "startConnect", "goEast!", "selfConnect"
    automaton = build(maze.domain, genome_of(list(map(names.index, program))))
    user.open_run(Run("atnosferes", MazeTask(maze), automaton))
    page = user.window.explain
    assert [each.title for each in page.rules.model.columns] == ["Number", "From", "Sees", "Moves", "To", "In words"]
    assert page.rules.model.content(0, 3) == "→"
    page.story.setCurrentWidget(page.replay)
    page.replay.playback.go_to(1)
    assert page.replay.glyphs["Found"].glyph.pattern == parse("#F#.", maze.domain)
    user.click(page.replay.genome)
    stepper = page.replay.findChild(GenomeStepper)
    stepper.playback.go_to(len(program))
    assert stepper.picture.automaton == automaton
    stepper.close()


def test_an_experiment_takes_any_maze_with_four_moves_or_senses(qtbot):
    qtbot.addWidget(form := ExperimentForm([MAZE, FOUR]))
    form.mazes.tick([0, 1])
    assert form.mazes.item(1).text() == FOUR.title
    assert form.request().mazes == [MAZE, replace(FOUR, name="Maze7-2")]
    form.benchmark.click()
    form.moves.setCurrentText("four")
    assert set(form.request().mazes) == {replace(builtin_maze(name), moves=4) for name in benchmark_names()}


def test_a_run_is_first_offered_another_maze_with_its_own_moves():
    own, other = replace(builtin_maze("Maze4"), moves=4), builtin_maze("Maze7")
    assert continuations(own, [own, other]) == {
        own: "Maze4 (4 moves), as it was trained on",
        replace(other, moves=4): "Maze7 (4 moves), as it is now",
        other: "Maze7, now with eight moves",
    }
