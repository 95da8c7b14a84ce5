"""Noise in the window: it can be set, it is shown, and nothing drops it."""

import shlex
from dataclasses import replace

import pytest

from alcs.explain.measures import MARGINS
from alcs.knowledge.changes import SwitchOff
from alcs.maze.grid import Cell, Maze
from alcs.systems.diagnosis.finding import Remedy
from alcs.task.table_task import task_of
from alcs.world.noise import Noise
from alcsviz.cli import main
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state.edits import make_change
from alcsviz.gui.state.elsewhere import put_in
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.findings import recipe_for
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.snapshot import Snapshot
from tests.table_agents import best_agent

NOISE = Noise(0.125, 0.0625, 2, 0.5)
ROW = Maze(("...F",), name="Row", senses=4)
TINY = {"explore_trials": 3, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}


def test_whatever_is_made_from_a_run_keeps_its_noise():
    snapshot = Snapshot.of(best_agent(task_of(ROW, NOISE)))
    entry = Entry.of(Item(snapshot))
    recipes = (
        entry.recipe,
        entry.recipe.continuing(snapshot, 5, replace(ROW, name="Other")),
        recipe_for(snapshot, Remedy("Try", system="acs2")),
        Entry.of(Item(Entry(Recipe("acs2", ROW, noise=NOISE)).work)).recipe,
    )
    snapshots = (
        put_in(snapshot, Maze(("F..",), senses=4)),
        make_change(snapshot, SwitchOff(1), None).snapshot,
        snapshot.renaming_mazes(lambda maze: replace(maze, name="Renamed")),
    )
    assert {each.task.noise for each in (*recipes, *(each.run for each in snapshots))} == {NOISE}
    assert "slip 0.125 · sensor noise 0.0625 · 2 irrelevant attributes · reward noise 0.5" in entry.setup


def test_a_sampled_score_has_its_interval_in_the_list():
    snapshot = Snapshot.of(best_agent(task_of(ROW)))
    sampled = {**snapshot.measures, **dict.fromkeys(MARGINS.values(), 0.04)}
    assert Entry.of(Item(replace(snapshot, measures=sampled))).status.startswith("Policy: 2.00 ± 0.04 steps")


@pytest.mark.slow
def test_the_copied_command_trains_with_the_same_noise(tmp_path):
    recipe = Recipe("acs2", builtin_maze("Woods100"), 3, NOISE, TINY)
    with pytest.raises(SystemExit):
        main([*shlex.split(recipe.command("Woods100"))[1:], "--out", str(tmp_path / "run.xml")])
    assert Recipe.of(load_run(tmp_path / "run.xml")).task == recipe.task


@pytest.mark.slow
def test_the_rarer_kinds_are_folded_away_unless_they_are_set(user):
    setup, asked = user.window.setup, []
    boxes = setup.noise.boxes

    def shown():
        return [name for name, box in boxes.items() if box.isVisible()]

    assert shown() == ["slip"]
    user.click(setup.noise.more)
    assert shown() == list(Noise._fields)
    boxes["irrelevant"].setValue(2)
    user.click(setup.noise.more)
    assert shown() == ["slip", "irrelevant"]

    setup.enter(Recipe("acs2", ROW, noise=NOISE))
    setup.seeds.setValue(2)
    setup.train_asked.disconnect()
    setup.train_asked.connect(asked.extend)
    user.click(setup.train)
    assert (shown(), [each.noise for each in asked], setup.typed.noise) == (list(Noise._fields), [NOISE] * 2, NOISE)


@pytest.mark.slow
def test_explain_says_when_an_edit_makes_the_agent_heed_a_coin(in_process, user):
    user.open_run(replace(best_agent(task_of(ROW, Noise(irrelevant=1))), parameters={}))
    page = user.window.explain
    assert page.noise.words.text().startswith("It ignores the coin")
    assert not page.noise.where.isVisible()
    user.click(page.edit)
    user.click_cell(page.canvas, Cell(0, 2))
    user.settle()
    condition = page.editor.form.controls["condition"]
    assert condition.buttons["coin1"].text() == "coin 1: anything"
    next(each for each in condition.menu_for(4).actions() if each.text() == "tails").trigger()
    user.settle()
    assert page.noise.words.text().startswith("It does not ignore the coin")
    page.canvas.highlight(())
    user.click(page.noise.where)
    assert page.canvas.highlighted == (Cell(0, 2),)


@pytest.mark.slow
def test_replay_shows_what_was_really_sensed(in_process, user):
    user.open_run(run := replace(best_agent(task_of(ROW, Noise(sensor_noise=1))), parameters={}))
    page = user.window.explain
    page.story.setCurrentWidget(page.replay)
    user.settle()
    page.replay.playback.go_to(1)
    truth = run.world.perception(run.task.state_number(page.replay.steps[0].cell))
    assert not page.replay.glyphs["Saw"].glyph.pattern & truth
    assert page.replay.again.isVisible()
