"""The field that links a rule into a chain."""

from alcsviz.gui.pages.explain.editor.form import RuleForm
from tests.alcs.kinds.chains.agent import RUN


def test_it_shows_the_rule_before_and_tells_of_a_number_that_was_typed(qtbot):
    editing, told = RUN.knowledge.editing(RUN.task), []
    qtbot.addWidget(form := RuleForm(editing))
    form.changed.connect(lambda *change: told.append(change))
    field = form.controls["follows"]
    for number, text in (3, "none"), (4, "rule 3"):
        form.show_rule(editing.rule(number))
        assert field.text() == text
    for typed in "9", "0":
        field.selectAll()
        qtbot.keyClicks(field, f"{typed}\r")
    assert told == [("follows", 9), ("follows", 0)]
