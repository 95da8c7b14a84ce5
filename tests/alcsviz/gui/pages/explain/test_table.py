"""What the table of rules writes beside its glyphs."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect

from alcs.kinds.anticipatory.effects import expectations
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.pages.explain import table
from tests.alcs.explain.test_whole_rule import COUNTED, chances
from tests.patterns import EIGHT, E


def test_separate_probabilities_are_not_multiplied_into_one_figure(monkeypatch):
    monkeypatch.setattr(table, "paint_glyph", Mock())
    rule = replace(COUNTED, effects=COUNTED.effects[:1], chances=tuple(chances(E, food=0.6, wall=0.4)))
    painter = Mock(**{"fontMetrics.return_value.horizontalAdvance.return_value": 28})
    table._paint_glyphs(painter, QRect(0, 0, 160, 43), expectations(EIGHT, rule))
    assert [call.args[-1] for call in painter.drawText.call_args_list] == ["likeliest in\neach square"]


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize(
    ("system", "title", "text"), [("xcsm", "Flags", "#####"), ("atnosferes", "In words", "n" * 24)]
)
def test_columns_of_text_keep_their_width_in_a_small_window(user, system, title, text):
    (training := Training(system, MazeTask(builtin_maze("Lab1")))).advance()
    user.window.resize(900, 500)
    user.open_run(training.snapshot())
    user.window.pages.setCurrentWidget(user.window.explain)
    user.settle()
    rules = user.window.explain.rules
    place = [each.title for each in rules.model.columns].index(title)
    assert rules.header.sectionSize(place) >= rules.fontMetrics().horizontalAdvance(text) + 2 * table._PAD
