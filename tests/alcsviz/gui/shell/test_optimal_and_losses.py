"""The optimal agent in the window, and training on from agents that no system learnt."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from alcs.kinds.automaton.edge import END, START
from alcsviz.gui.shell.sidebar.continuing import Continuation
from alcsviz.gui.state.comparison import measures_table
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.widgets.dialogs import Button
from tests.alcs.systems.test_losses import ANY, E, N, automaton, sees
from tests.alcsviz.gui.shell.test_documents import in_next_dialog, repeated


def continue_with(user, system=None):
    """Returns what the dialog offered first."""
    offered = []

    def fill(dialog):
        choices = dialog.findChild(Continuation)
        names = {choices.system.itemData(at) for at in range(choices.system.count())} - {None}
        offered.append((choices.system.currentData(), choices.more.value(), len(names)))
        if system:
            choices.system.setCurrentIndex(choices.system.findData(system))
        choices.more.setValue(2)

    in_next_dialog(fill)
    user.choose("Continue…")
    user.settle()
    return offered[0]


@pytest.mark.usefixtures("in_process")
def test_the_optimal_agent_is_worked_out_once_without_slip_and_can_be_trained_on(user):
    window, setup = user.window, user.window.setup
    setup.seeds.setValue(3)
    setup.slip.setValue(0.25)
    setup.system.setCurrentIndex(setup.system.findData("optimal"))
    assert (setup.train.isEnabled(), "Set the slip to 0" in setup.problem.text()) == (False, True)
    setup.slip.setValue(0)
    best = user.train("optimal")
    user.settle()
    assert window.runs.entries == [best]
    assert (best.name, best.setup) == ("Optimal (given the map) on Maze7", "did not learn")
    assert best.status.startswith("Policy: 4.33 steps")
    assert not any("training" in title for title in measures_table(groups_of([best]))[0])
    assert best.recipe.command("Maze7") == "alcsviz train optimal Maze7"

    assert continue_with(user, "atnosferes") == ("atnosferes-plus", 400, 3)
    after = window.runs.current
    assert after.snapshot.run.history.endswith("then trained by ATNoSFERES on Maze7 for 2 generations.")
    user.choose("Save Workspace", "day.alcsviz")
    user.settle()
    user.start().documents.open([user.folder / "day.alcsviz"])
    user.settle()
    assert [(each.name, each.setup) for each in user.window.runs.entries] == [(e.name, e.setup) for e in (best, after)]
    user.window.runs.select(user.window.runs.entries[1])
    user.answers.append(Button.Save)
    user.choose("Copy as Command", "best.xml")
    user.until(lambda: "--system atnosferes" in QApplication.clipboard().text())
    assert repeated(user).knowledge == after.snapshot.run.knowledge


@pytest.mark.slow
def test_all_that_training_cannot_take_stays_in_the_banner(user):
    edges = (START, START, sees(S="wall"), None), (START, END, sees(N="wall"), E), (START, 2, ANY, N), (5, 5, ANY, N)
    user.open_run(automaton(*edges))
    continue_with(user)
    shown = user.window.notices.banner._text.text()
    assert [f"edge {number}" in shown for number in range(1, 5)] == [True] * 4

    user.window.notices.banner.dismiss()
    user.open_run(replace(user.window.runs.current.snapshot.run, checkpoint=None), "plain.xml")
    continue_with(user)
    assert user.failures == []
