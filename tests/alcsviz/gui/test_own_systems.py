"""A user's own system in the window."""

import pytest

import alcsviz
from alcsviz.changes import SwitchOff
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.shell.sidebar.continuing import Continuation
from alcsviz.gui.state.entry import Entry, State
from alcsviz.gui.state.groups import groups_of
from tests.own_systems import SARSA, SHORT, changed

pytestmark = pytest.mark.slow


def test_a_failing_system_is_told_with_its_line_and_its_run_is_kept(user, machine):
    counting = "self.planned = None; self.count = getattr(self, 'count', 0) + 1; 1 / (self.count - 21)"
    machine.register(changed("self.planned = None", counting))
    user.start()
    entry = user.train("sarsa", beta=0.5)
    user.until(lambda: entry.state is State.FAILED)
    assert "SARSA failed in trial 21. ZeroDivisionError" in user.failures[0]
    assert "script.py, line 19" in user.failures[0]
    assert (entry.snapshot.run.progress.done, entry.snapshot.run.parameters["beta"]) == (20, 0.5)


@pytest.mark.usefixtures("in_process")
def test_a_workspace_opens_and_saves_again_where_the_system_is_absent(user, machine, timelines):
    machine.install()
    user.start().maze_tabs.show_maze(builtin_maze("Woods100"))
    first = user.train("sarsa", beta=0.5, **SHORT)
    user.settle()
    user.window.train([Continuation(first, [first.recipe.base]).recipe])
    user.settle()
    user.choose("Save Workspace", "work.alcsviz")
    user.settle()
    machine.restart()
    window = user.start()
    window.documents.open([user.folder / "work.alcsviz"])
    user.settle()
    entries = window.runs.entries
    assert ([each.name for each in entries], user.failures) == (["SARSA on Woods100"] * 2, [])
    assert entries[1].snapshot.run.moment == 120
    assert "SARSA is not installed here, so the sidebar has ATNoSFERES+" in window.statusBar().currentMessage()
    assert Entry(entries[0].recipe, State.NOT_STARTED).status.startswith("Not started: SARSA is not installed here.")
    assert window.setup.typed.parameters == {"sarsa": {"trials": "60", "beta": "0.5"}}
    assert Continuation(entries[0], [first.recipe.base]).recipe.system == "q-learning"
    for page in window.compare, window.explain:
        window.pages.setCurrentWidget(page)
        user.settle()
    assert user.failures == []
    user.until(lambda: window.runs.timelines.get(entries[1].snapshot))
    assert window.runs.timelines.get(entries[1].snapshot).frames[-1].at == 120


@pytest.mark.usefixtures("in_process")
def test_a_system_without_adopt_is_offered_only_where_it_can_go_on(user, machine):
    machine.register(SARSA[: SARSA.index("    def adopt")])
    run = alcsviz.train("sarsa", "Woods100", settings=SHORT)
    user.open_run(run)
    user.open_run(alcsviz.edit(run, SwitchOff(1)), "edited.xml")
    plain, edited = (Continuation(each, [run.maze, builtin_maze("Maze4")]) for each in user.window.runs.entries)
    assert [(x.recipe.system, x.problem.text()) for x in (plain, edited)] == [("sarsa", ""), ("q-learning", "")]
    edited.system.setCurrentIndex(edited.system.findData("sarsa"))
    assert edited.problem.text().startswith("The agent has been edited, and SARSA has no method adopt")
    plain.maze.setCurrentIndex(1)
    assert plain.problem.text().startswith("The maze has changed, and SARSA has no method adopt")


@pytest.mark.usefixtures("in_process")
def test_runs_of_two_versions_of_the_code_are_not_pooled(user, machine):
    for seed, reward in enumerate(("reward", "reward", "reward - 1")):
        machine.register(changed("target = reward", f"target = {reward}"))
        user.open_run(alcsviz.train("sarsa", "Woods100", seed=seed, settings=SHORT), f"{seed}.xml")
    assert [len(group.entries) for group in groups_of(user.window.runs.entries)] == [2, 1]
