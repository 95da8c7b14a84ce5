"""What a workspace keeps, and what happens when its file is not as the window left it."""

import os
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.mazes import load_maze
from alcsviz.formats.run_xml import save_run
from alcsviz.formats.workspace import load_workspace, save_workspace
from alcsviz.formats.workspace_index import Item, Workspace
from alcsviz.gui.state import storage
from alcsviz.gui.state.entry import State
from alcsviz.gui.widgets.dialogs import Button
from tests.alcsviz.gui.user import SHORT

pytestmark = pytest.mark.usefixtures("in_process")
SAMPLES = Path(__file__).parents[3] / "samples"


@pytest.fixture
def stored(user, trained):
    def store(name, *seeds):
        runs = (trained("acs2", "Maze7", seed, **SHORT) for seed in seeds)
        save_workspace(Workspace((builtin_maze("Maze7"),), tuple(map(Item, runs))), user.folder / name)
        return user.folder / name

    return store


def opened(user, path):
    user.window.documents.open([path])
    user.settle()
    return user.window


def seeds_in(path):
    return [item.run.seed for item in load_workspace(path).items]


def seeds_of(window):
    return [entry.recipe.seed for entry in window.runs.entries]


def train(user, seed, count=1):
    user.window.setup.seed.setText(str(seed))
    user.window.setup.seeds.setValue(count)
    return user.train("acs2", **SHORT)


def crash(user):
    user.until(lambda: not user.window.documents.recovery.busy)
    user.window.documents.recovery._locks.clear()
    user.answers.append(Button.Yes)
    return user.start()


def test_a_save_waits_for_the_workspace_that_is_being_opened(user, stored):
    small, large = stored("small.alcsviz", 1), stored("large.alcsviz", 2, 3)
    window = opened(user, small)
    window.pages.setCurrentWidget(window.compare)
    window.documents.open([large])
    for _ in range(2):
        window.documents.save()
        user.settle()
        assert load_workspace(large).view.page == "Explain"
    assert window.windowTitle().startswith("large.alcsviz")
    assert (seeds_of(window), seeds_in(small), seeds_in(large)) == ([2, 3], [1], [2, 3])


def test_work_done_while_a_workspace_opens_is_asked_about(user, stored):
    small, large = stored("small.alcsviz", 1), stored("large.alcsviz", 2)
    window = opened(user, small)
    window.documents.open([large])
    window.maze_tabs.show_maze(drawn := Maze(("..F",)), needs_file=True)
    user.answers.append(Button.Save)
    user.settle()
    assert (seeds_of(window), load_workspace(small).mazes) == ([2], (drawn,))


def test_a_second_window_does_not_write_over_the_first(user, stored):
    path = stored("ours.alcsviz", 1)
    second = opened(user, path)
    user.start()
    opened(user, path)
    train(user, 2, count=2)
    user.settle()
    user.window.documents.save()
    user.settle()

    user.window = second
    user.answers.append(Button.Save)
    user.choose("Save Workspace", "mine.alcsviz")
    user.settle()
    assert "ours.alcsviz was changed outside this window" in user.asked[0]
    assert not user.failures  # the warning has gone, now that all is saved
    assert (seeds_in(path), seeds_in(user.folder / "mine.alcsviz")) == ([1, 2, 3], [1])


def test_a_change_that_comes_after_the_windows_last_look_is_not_written_over_either(stored):
    contents, stamp = storage.read(path := stored("ours.alcsviz", 1))
    stored(path.name, 2)
    with pytest.raises(InputError, match="has changed since it was read"):
        storage.write(partial(storage.write_workspace, contents), path, stamp)
    assert seeds_in(path) == [2]


@pytest.mark.parametrize("fate", ["replaced", "deleted", "touched"])
def test_the_window_notices_that_its_file_no_longer_holds_its_work(user, stored, fate):
    window = opened(user, path := stored("ours.alcsviz", 1))
    {"replaced": lambda: stored(path.name, 2), "deleted": path.unlink, "touched": lambda: os.utime(path, (9, 9))}[
        fate
    ]()
    user.answers.append(Button.Cancel)
    assert window.close() == (fate == "touched")
    assert window.isWindowModified() == window.runs.current.unsaved == bool(user.failures) == (fate != "touched")


def test_a_file_holds_only_the_last_run_or_maze_that_was_written_to_it(user):
    train(user, 1, count=2)
    user.settle()
    for entry in user.window.runs.entries:
        user.window.runs.select(entry)
        user.choose("Save Run As…", "run.xml.gz")
        user.settle()
    assert [entry.unsaved for entry in user.window.runs.entries] == [True, False]
    user.export("run.xml.gz", "Rules", scope="minimal")
    assert [entry.unsaved for entry in user.window.runs.entries] == [True, True]

    for rows in ("..F",), ("F..",):
        user.window.maze_tabs.show_maze(Maze(rows), needs_file=True)
        user.choose("Save Maze As…", "maze.txt")
        user.settle()
    assert [editor.maze.rows for editor in user.window.maze_tabs.unsaved] == [("..F",)]


def test_a_restored_workspace_is_whole_and_keeps_its_file(user, stored):
    opened(user, path := stored("thesis.alcsviz", 1, 2, 3))
    train(user, 4)
    user.settle()
    window = crash(user)
    window.documents.start(path)  # as after a double click on it
    user.settle()
    assert "Restore thesis.alcsviz, with 1 maze and 4 runs" in user.asked[0]
    assert (window.windowTitle()[:14], window.isWindowModified()) == ("thesis.alcsviz", True)
    window.documents.save()
    user.settle()
    assert seeds_of(window) == seeds_in(path) == [1, 2, 3, 4]


def test_a_copy_is_deleted_only_after_a_second_question(user):
    train(user, 1)
    user.settle()
    window = crash(user)
    user.answers[:] = Button.Discard, Button.Cancel, Button.Discard, Button.Discard
    for _ in range(3):
        window.documents.start()
    assert [question.startswith("Delete") for question in user.asked] == [False, True, False, True]


def test_what_the_first_release_left_in_a_crash_is_restored(user):
    shutil.copytree(SAMPLES / "release-0.1.0" / "recovery", user.folder / "home" / "recovery" / "0123456789abcdef")
    user.answers.append(Button.Yes)
    user.window.documents.start()
    user.settle()
    assert [editor.maze.name for editor in user.window.maze_tabs.unsaved] == ["Drawn"]
    assert [(entry.recipe.seed, entry.unsaved) for entry in user.window.runs.entries] == [(1, True), (2, True)]


@pytest.mark.parametrize("way", ["save", "stop and save", "crash"])
@pytest.mark.slow
def test_queued_runs_are_kept_and_then_train_as_they_would_have(user, monkeypatch, way):
    path = user.folder / "queue.alcsviz"
    with monkeypatch.context() as patch:
        patch.setattr("alcsviz.gui.workers.runs.SIDE_BY_SIDE", 0)
        train(user, 5, count=30)
        user.destinations.append(path.name)
        if way == "crash":
            crash(user).documents.start()
        else:
            user.answers.append(Button.Save)
            user.window.documents.save() if way == "save" else user.window.close()
            user.until(lambda: not user.window.documents.queue.busy)
            user.start().documents.open([path])
        user.settle()
    entries = user.window.runs.entries
    assert [(entry.recipe.seed, entry.state) for entry in entries] == [(n, State.NOT_STARTED) for n in range(5, 35)]
    user.window.runs.select(entries[-1])
    user.choose("Resume")
    user.settle()
    alone = Training("acs2", MazeTask(builtin_maze("Maze7")), seed=34, settings=SHORT).finish()
    assert entries[-1].snapshot.run.knowledge == alone.knowledge
    assert user.window.isWindowModified()


def test_no_run_is_taken_on_that_the_workspace_could_not_save(user, stored, monkeypatch, trained):
    monkeypatch.setattr("alcsviz.gui.workers.runs.MAX_ITEMS", 3)
    window = opened(user, stored("day.alcsviz", 1, 2))
    train(user, 7, count=2)
    assert (seeds_of(window), "holds up to 3 runs" in user.failures[0]) == ([1, 2], True)
    for seed in 3, 4:
        user.open_run(trained("acs2", "Maze7", seed, **SHORT))
    assert seeds_of(window) == [1, 2, 3]


def test_a_queued_continuation_keeps_the_run_that_it_needs(user, stored, monkeypatch):
    window = opened(user, path := stored("day.alcsviz", 1))
    (first,) = window.runs.entries
    with monkeypatch.context() as patch:
        patch.setattr("alcsviz.gui.workers.runs.SIDE_BY_SIDE", 0)
        window.train([first.recipe.continuing(first.snapshot, 40, first.recipe.base)])
        window.runs.stop(window.runs.entries)
    window.runs.remove([first])
    window.documents.save()
    user.settle()
    user.start()
    (entry,) = opened(user, path).runs.entries
    user.choose("Resume")
    user.settle()
    assert entry.snapshot.run.knowledge == Training.resume(first.snapshot.run, more=40).finish().knowledge


@pytest.mark.slow
def test_a_workspace_remembers_ticks_parameters_and_the_view(user, stored):
    window = opened(user, path := stored("day.alcsviz", 1, 2, 3))
    window.runs.select(window.runs.entries[1])
    window.explain.pick_cell(Cell(4, 3))
    window.explain.rules.tag.setCurrentText("Reliable")
    window.explain.evidence.setCurrentIndex(1)
    window.explain.diagram.view.setCurrentText("Rules")
    window.explain.diagram.top.setValue(3)
    window.pages.setCurrentWidget(window.compare)
    assert not window.isWindowModified()
    window.runs_panel.list.item(2).setCheckState(Qt.CheckState.Unchecked)
    assert window.isWindowModified()
    window.setup.system.setCurrentIndex(window.setup.system.findData("beacs"))
    window.setup.form.fields["beta"].input.setText("0.2")
    window.setup.system.setCurrentIndex(window.setup.system.findData("xcs"))
    window.setup.form.fields["gamma"].input.setText("0.x")
    window.setup.slip.setValue(0.15)
    window.documents.save()
    user.settle()

    user.start()
    window = opened(user, path)
    assert [entry.compared for entry in window.runs.entries] == [True, True, False]
    assert (window.runs.current.recipe.seed, window.pages.currentWidget()) == (2, window.compare)
    diagram = window.explain.diagram
    assert (window.explain.evidence.currentWidget(), diagram.view.currentData()) == (diagram, "rules")
    assert (diagram.top.value(), window.setup.slip.value(), window.setup.form.typed) == (3, 0.15, {"gamma": "0.x"})
    assert not window.isWindowModified()
    window.setup.system.setCurrentIndex(window.setup.system.findData("beacs"))
    assert window.setup.form.settings == {"beta": 0.2}
    window.pages.setCurrentWidget(window.explain)
    user.settle()
    assert (window.explain.cell, window.explain.rules.tag.currentText()) == (Cell(4, 3), "Reliable")


def test_a_removal_is_undone_in_place_even_after_a_save(user, stored):
    window = opened(user, stored("day.alcsviz", 1, 2, 3, 4))
    runs, listed = window.runs, window.runs_panel.list
    runs.remove([runs.entries[2], runs.entries[0]])
    window.documents.save()
    user.settle()
    runs.select(runs.entries[1])
    user.choose("Remove")
    assert seeds_of(window) == [2]
    for _ in range(2):
        user.choose("Undo Remove")
    assert [(entry.recipe.seed, entry.unsaved) for entry in runs.entries] == [(n, n in (1, 3)) for n in (1, 2, 3, 4)]
    assert [listed.item(row).data(Qt.ItemDataRole.UserRole) for row in range(4)] == runs.entries
    assert not window.runs_panel.undo_remove.isEnabled()


@pytest.mark.parametrize("name", ["again.txt", "again.csv"])
def test_a_saved_maze_keeps_its_title_and_note(user, trained, name):
    (user.folder / "first.txt").write_text('The "long" way, by Zoë\n#####\n#..F#\n#####\nFor Tuesday', "utf-8")
    window = opened(user, user.folder / "first.txt")
    user.click_cell(window.maze_tabs.current.canvas, Cell(1, 1))
    user.choose("Save Maze As…", name)
    user.settle()
    expected = Maze(("#####", "##.F#", "#####"), False, "again", 'The "long" way, by Zoë\nFor Tuesday')
    assert load_maze(user.folder / name) == window.maze_tabs.current.maze == expected
    assert not window.maze_tabs.unsaved

    run = trained("acs2", "Maze7", **SHORT)
    save_run(replace(run, task=MazeTask(replace(run.maze, name="Ring road", note="From Ann"))), user.folder / "run.xml")
    opened(user, user.folder / "run.xml")
    user.choose("Save Maze As…", name)
    user.settle()
    assert load_maze(user.folder / name).note == "Ring road\nFrom Ann"
