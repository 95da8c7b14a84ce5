"""The switch Values, and the view's tables as the window exports them."""

import pytest

from alcs.knowledge import changes
from alcs.knowledge.edit import edit
from tests.alcs.explain.views.test_values_view import MISLED


def figures(user, *cell):
    canvas = user.window.explain.canvas
    user.settle()
    user.until(lambda: canvas.overlays.value_map and not canvas.analyzer.busy)
    values, places, *_ = canvas.overlays.value_map
    outlook = values.outlooks(values.usual[0][places[cell]])[0]
    return [(round(each.expected), round(each.true)) for each in outlook.choices if each.expected]


@pytest.mark.slow
def test_values_are_the_whole_agents_and_follow_the_run(user):
    user.open_run(MISLED)
    bar = user.window.explain.elsewhere.bar
    assert not bar.values.isChecked()
    user.click(bar.values)
    assert figures(user, 3, 3) == [(947, 0), (50, 590)]  # the second is by a rule that never decides
    user.open_run(edit(MISLED, changes.SwitchOff(3)), "edited.xml")
    assert figures(user, 3, 3) == [(50, 0)]
    user.export("values.csv", "Values", "csv")
    assert "expected,true_value" in (user.folder / "values.csv").read_text("utf-8")
