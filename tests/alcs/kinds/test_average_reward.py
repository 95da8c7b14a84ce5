"""AACS2's kind of knowledge, on a worked example."""

from dataclasses import replace
from pathlib import Path

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.values import Discount, values_of
from alcs.kinds.views import build_view
from tests.alcsviz.export import interpreter
from tests.in_memory import export_bytes, run_from_xml, run_to_xml

RUN = run_from_xml((Path(__file__).parents[2] / "samples" / "run-2-average-reward.xml").read_bytes())
CREDULOUS = replace(RUN, knowledge=replace(RUN.knowledge, reliable_first=False))


@pytest.mark.parametrize(("run", "steps"), [(RUN, 1.5), (CREDULOUS, 50.5)])
def test_a_reliable_rule_comes_before_a_fitter_one_only_if_the_agent_says_so(run, steps):
    assert Behaviour(run.knowledge, run.world).score().steps == interpreter.policy_steps(run_to_xml(run)) == steps
    assert run_from_xml(run_to_xml(run)) == run


def test_why_says_that_the_fitter_rule_is_not_reliable():
    told = str(explain(RUN, (1, 1)))
    assert "as the fittest reliable rule" in told
    assert "rule 3, would move west; it lost because it is not reliable" in told


@pytest.mark.parametrize(("run", "expected", "true"), [(RUN, -200, 1000 - 2 * 600), (CREDULOUS, 150, -100 * 600)])
def test_true_values_pay_the_average_reward_for_each_step_up_to_the_limit(run, expected, true):
    values = values_of(Behaviour(run.knowledge, run.world), Discount.of(run.knowledge, run.parameters))
    assert (values.usual[1].tolist(), values.usual[2].tolist()) == ([expected, 400], [true, 400])


def test_nothing_speaks_of_a_discount():
    views = (build_view(RUN, name) for name in ("values", "rules"))
    texts = [f"{each.answer}{each.premise}{each.legend}{each.notes}" for each in views]
    texts += [str(explain(RUN, (1, 1))), export_bytes(RUN, "xml").decode(), str(RUN.knowledge.columns)]
    assert not any(word in text.lower() for text in texts for word in ("discount", "gamma", "γ"))
    assert all("600 for each step" in " ".join(text.split()) for text in texts[:-1])
