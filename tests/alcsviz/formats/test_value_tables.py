import csv
import io

import pytest

from alcs.explain.selection import Selection
from alcsviz.formats.value_tables import values_csv, values_latex
from tests.alcs.explain.agents import MACHINE, VOTERS
from tests.alcs.explain.views.test_values_view import MISLED


def rows(run, **filters):
    return list(csv.DictReader(io.StringIO(values_csv(run, Selection(**filters)).decode())))


def test_a_row_for_each_cell_memory_and_move():
    assert len(rows(MISLED)) == 9 * 8
    own, north, bump, *_ = rows(MISLED, cell=(3, 3))
    assert [(row["actions"], row["chosen"], row["rules"]) for row in (own, north)] == [
        ("S", "True", "3"),
        ("N", "False", "20"),
    ]
    assert (float(north["expected"]), float(north["true_value"])) == (50, pytest.approx(1000 * 0.9**5))
    assert (bump["expected"], bump["discount"], bump["look_alike_group"]) == ("", "0.9", "A")
    assert [row["memory"] for row in rows(VOTERS, cell=(0, 1)) if row["chosen"] == "True"] == ["0", "1"]


def test_a_filter_chooses_rows_of_the_whole_agent():
    assert rows(MISLED, rules=frozenset({20})) == [row for row in rows(MISLED) if row["rules"] == "20"] != []


def test_latex_has_the_same_figures_without_the_bumps():
    lines = values_latex(MISLED, Selection()).decode().splitlines()
    assert [line.split(" & ")[-2:] for line in lines if line.startswith("(3,3)")] == [
        ["947", r"0 \\"],
        ["50", r"590 \\"],
    ]
    assert "Expected" not in values_latex(MACHINE, Selection()).decode()
