import pytest

import alcsviz as api
from alcs.explain.decision import explain


@pytest.mark.slow
def test_a_rule_hides_no_outcome_and_the_api_says_the_same(alcsviz, ask):
    run = api.load_run("run.xml")
    rule = max(run.knowledge.rules, key=lambda each: len(each.effects))
    data = ask(f"explain run.xml --rule {rule.number}")
    counts = [each["count"] for each in data["outcomes"] if each["count"]]
    assert counts == sorted((each.occurrences for each in rule.effects), reverse=True)
    assert len(counts) > 3
    assert data["fields"]["quality"]["value"] == rule.quality

    row, column = data["matching_cells"][-1]
    status, out, _ = alcsviz(f"explain run.xml --rule {rule.number} --cell {row},{column}")
    assert (status, out) == (0, api.explain(run, (row, column), rule=rule.number) + "\n")
    assert f"what really happens in ({row},{column})" in out
    assert all(each["string"] in out for each in data["outcomes"] if each["count"])


def test_a_cell_alone_is_still_asked_why(alcsviz):
    assert alcsviz("explain run.xml --cell 2,1")[1].splitlines() == [
        *explain(api.load_run("run.xml"), (2, 1)).sentences
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [("", "--rule N"), ("--rule 0", "no rule 0"), ("--rule 99999", "no rule 99999"), ("--rule 1 --cell 0,0", "wall")],
)
def test_bad_questions_are_refused(alcsviz, options, words):
    status, out, err = alcsviz(f"explain run.xml {options} --json")
    assert (status, out) == (2, "")
    assert words in err


def test_the_api_wants_a_cell_or_a_rule(trained):
    with pytest.raises(api.InputError, match="a cell, or a rule"):
        api.explain(trained("beacs", "Maze7", slip=0.25))
