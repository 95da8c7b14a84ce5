"""A finding claims only what is known, and lists only cells that it explains."""

import pytest

import alcsviz
from alcs.explain.replay import replay
from alcs.systems.diagnosis import diagnose
from alcs.systems.diagnosis.finding import Cause
from alcsviz.cli.findings import Findings

pytestmark = pytest.mark.slow

TWINS = alcsviz.Maze(("#######", "#.....#", "#.#.#.#", "#.#F#.#", "#.#####", "#######"))


def found(cause, findings):
    (finding,) = (each for each in findings if each.cause is cause)
    return finding


def test_an_earlier_agent_near_the_best_clears_an_assumption_of_blame():
    run = alcsviz.train("hq", TWINS)
    (guess,) = at_once = diagnose(run)
    assert guess.cause is Cause.BROKEN_ASSUMPTION
    assert "they begin in 11 cells" in guess.evidence
    assert Findings(run, at_once, None).first_text.endswith("earlier in its training, run: alcsviz diagnose RUN.xml")
    assert [each.cause for each in alcsviz.diagnose(run)] == [Cause.BETTER_EARLIER]


def test_an_earlier_agent_is_better_in_the_cells_that_are_listed():
    run = alcsviz.train("q-learning", TWINS)
    cells, best = found(Cause.BETTER_EARLIER, alcsviz.diagnose(run)).cells, alcsviz.rewind(run, "best")
    assert cells
    for cell in cells:
        then, now = (replay(each, cell) for each in (best, run))
        assert len(then) < len(now)


def test_a_flaw_of_a_plan_that_costs_nothing_is_not_listed():
    finding = found(Cause.BROKEN_ASSUMPTION, diagnose(alcsviz.train("macs", TWINS)))
    assert finding.evidence.endswith("It gets stuck in (1,4) and (2,5).")
    assert finding.cells == ((1, 4), (2, 5))


@pytest.mark.parametrize(
    ("system", "settings", "is_known"),
    [("q-learning", {}, True), ("q-learning", {"test_trials": 0}, False), ("zcs", {}, False)],
)
def test_learning_is_credited_with_an_escape_only_if_nothing_explored(system, settings, is_known):
    run = alcsviz.train(system, "Woods100", settings=settings)
    loop = found(Cause.FROZEN_LOOP, diagnose(run))
    assert ("only learning" in loop.title, "loses worth" in loop.evidence) == (is_known, is_known)
    assert ("random moves or learning may" in loop.evidence) != is_known
