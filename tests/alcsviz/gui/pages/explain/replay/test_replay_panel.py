import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolBar

from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.genetic_code import genetic_code, genome_of
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell
from alcs.task.task import MazeTask
from alcsviz.gui.pages.explain.replay import ReplayPanel
from alcsviz.gui.pages.explain.replay.genome import GenomeStepper
from alcsviz.gui.widgets.canvas import MazeCanvas
from tests.alcs.kinds.u_tree import trees
from tests.alcsviz.gui.widgets.canvas.driving import CORRIDOR, LEFT, eastward, shown
from tests.patterns import ANYTHING, EIGHT, E, W, parse


@pytest.fixture
def canvas(qtbot):
    qtbot.addWidget(canvas := MazeCanvas())
    canvas.set_maze(CORRIDOR)
    return canvas


@pytest.fixture
def start(qtbot, canvas):
    def start(run, cell=(0, 0)):
        panel = shown(qtbot, ReplayPanel(canvas), 400, 280)
        panel.set_run(run)
        panel.start_at(Cell(*cell))
        return panel

    return start


def click(qtbot, playback, action):
    qtbot.mouseClick(playback.findChild(QToolBar).widgetForAction(action), LEFT)


def test_stepping_through_a_sequence_and_back(qtbot, start, canvas):
    panel, decided = start(eastward()), []
    playback = panel.playback
    panel.rules_decided.connect(decided.append)
    assert canvas.trail == ((0, 0),)
    assert "reaches the food in 4 steps" in panel.story.text()
    for _ in range(2):
        click(qtbot, playback, playback.forward)
    assert (panel.title.text(), panel.state.text()) == ("Step 2 of 4", "move 2 of →→→")
    assert panel.glyphs["Expected"].glyph is None
    qtbot.keyClick(playback.slider, Qt.Key.Key_Right)
    assert panel.glyphs["Expected"].glyph.pattern == panel.glyphs["Found"].glyph.pattern == parse("##F###.#")
    assert [caption.text() for caption in panel.captions.values()] == ["Saw", "Rule 1", "Expected", "Found ✓"]
    click(qtbot, playback, playback.forward)
    assert (panel.captions["Found"].text(), playback.forward.isEnabled()) == ("Found ✗", False)
    click(qtbot, playback, playback.back)
    assert canvas.trail == ((0, 0), (0, 1), (0, 2), (0, 3))
    assert decided == [(1,), (1,), (1,), (2,), (1,)]


def test_playing_pauses_on_request_and_at_the_end(qtbot, start, canvas):
    playback = start(eastward()).playback
    click(qtbot, playback, playback.play)
    assert playback.playing
    qtbot.keyClick(playback.slider, Qt.Key.Key_Space)
    assert (playback.playing, playback.position) == (False, 1)
    playback.speed.setCurrentText("16×")
    click(qtbot, playback, playback.play)
    qtbot.waitUntil(lambda: not playback.playing)
    assert canvas.trail[-1] == (0, 4)


def test_slips_are_shown_and_can_be_drawn_anew(qtbot, start):
    panel = start(eastward(slip=0.9))
    first = panel.steps
    slip = next(at for at, step in enumerate(first) if step.move != E)
    panel.playback.go_to(slip + 1)
    assert f"slipped {EIGHT.actions[first[slip].move].arrow}" in panel.state.text()
    qtbot.mouseClick(panel.again, LEFT)
    assert panel.steps != first


@pytest.mark.parametrize(
    ("knowledge", "state", "ending"),
    [
        (Automaton(EIGHT, (Edge(1, START, END, ANYTHING, E),)), "memory Start → End", "stops short of the food"),
        (PayoffRules(EIGHT, (PayoffRule(1, ANYTHING, W, "##", "#1"),), 2), "memory 0 0 → 0 1", "has not found"),
    ],
)
def test_memory_and_failure_are_shown(start, knowledge, state, ending):
    panel = start(Run("any", MazeTask(CORRIDOR), knowledge))
    assert ending in panel.story.text()
    panel.playback.forward.trigger()
    assert panel.state.text() == state


def test_food_is_no_start(start, canvas):
    panel = start(eastward(), (0, 2))
    assert canvas.trail == ((0, 2),)
    panel.start_at(Cell(0, 4))
    assert (panel.story.text(), canvas.trail) == ("Cell 0,4 is food. Choose a path cell.", ())


def test_the_genome_builds_its_automaton_token_by_token(qtbot, start):
    names = [token.name for token in genetic_code(EIGHT).by_codon]
    genome = genome_of([names.index(name) for name in ("node", "goEast!", "startConnect")])
    panel = start(Run("atnosferes", MazeTask(CORRIDOR), Automaton(EIGHT, (), genome=genome)))
    qtbot.mouseClick(panel.genome, LEFT)
    stepper, seen, pictures = panel.findChild(GenomeStepper), [], []
    for _ in range(3):
        click(qtbot, stepper.playback, stepper.playback.forward)
        stack = [stepper.stack.item(at).text() for at in range(stepper.stack.count())]
        seen.append((stack, stepper.picture.automaton.nodes, stepper.edges.count()))
        pictures.append(stepper.picture.grab().toImage())
    assert seen == [(["node 1"], 3, 0), (["goEast!", "node 1"], 3, 0), (["node 1"], 3, 1)]
    assert pictures[1] != pictures[2]
    first = stepper.tokens.visualItemRect(stepper.tokens.item(0)).center()
    qtbot.mouseClick(stepper.tokens.viewport(), LEFT, pos=first)
    assert (stepper.title.text(), stepper.edges.count()) == ("Token 1 of 4: node", 0)
    stepper.close()


def test_a_memory_that_is_too_long_for_a_label_is_told_in_a_sentence(start, canvas):
    canvas.set_maze(trees.CORRIDOR.maze)
    panel = start(trees.CORRIDOR, (1, 3))
    assert panel.steps[0].end  # so there is no next step to tell of
    panel.playback.go_to(1)
    assert "next step" not in panel.story.text()
    panel.start_at(Cell(1, 6))
    panel.playback.go_to(1)
    assert panel.state.text() == ""
    assert f"next step {trees.CORRIDOR.knowledge.memory_words(panel.steps[0].next_memory)}." in panel.story.text()
