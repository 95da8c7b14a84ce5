"""Strength rules and tables of values, in files."""

import re
from pathlib import Path

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.measures import evaluate
from tests.alcs.explain.agents import random_runs
from tests.alcsviz.export import interpreter
from tests.in_memory import run_from_xml, run_to_xml

SAMPLE = (Path(__file__).parents[2] / "samples" / "run-2-strengths.xml").read_bytes()


def test_the_sample_scores_what_was_worked_out_by_hand():
    """From west to east, the six starts take 3, 2, 1, 1, 4 and 3 steps."""
    run = run_from_xml(SAMPLE)
    assert [evaluate(run).policy_steps, interpreter.policy_steps(run_to_xml(run))] == pytest.approx([14 / 6] * 2)


def test_a_figure_of_another_kind_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 7: <rule> has no attribute fitness"):
        run_from_xml(SAMPLE.replace(b'strength="30"', b'fitness="0.5"'))


@pytest.mark.parametrize("family", ["strengths", "table"])
def test_any_agent_is_stored_whole_and_runs_from_its_file(family):
    for run in random_runs(family, 6):
        assert run_from_xml(xml := run_to_xml(run)) == run
        assert interpreter.policy_steps(xml) == pytest.approx(evaluate(run).policy_steps)


@pytest.mark.slow
@pytest.mark.parametrize("family", ["strengths", "table"])
def test_no_export_speaks_of_fitness(family, tmp_path):
    run, *_ = random_runs(family, 1)
    for name in "run.xml", "rules.csv", "rules.tex", "rules.dot":
        alcsviz.export_run(run, tmp_path / name)
        assert not re.findall(r"fitness|fitte|accura|\berror|predicts", (tmp_path / name).read_text("utf-8"))
