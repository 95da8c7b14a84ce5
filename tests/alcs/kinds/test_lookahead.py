"""XACS's kind of knowledge, on a worked example and on random agents."""

from pathlib import Path
from random import Random

import numpy as np
import pytest
from pytest import approx

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.minimal import minimal_rules
from alcs.explain.selection import Selection, select
from alcs.explain.whole_rule import whole_rule
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.lookahead.rule import ForecastRule, StateValueRule
from alcs.kinds.anticipatory.rule import Effect
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.changes import Add, Change, SwitchOff
from alcs.knowledge.digest import agent_digest
from alcs.knowledge.edit import edit
from alcs.knowledge.run import Run
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.test_minimal import assert_irreducible, judge
from tests.alcsviz.export import interpreter
from tests.in_memory import export_bytes, run_from_xml, run_to_xml

SAMPLE = (Path(__file__).parents[2] / "samples" / "run-2-lookahead.xml").read_bytes()
RUN = run_from_xml(SAMPLE)


def worths(run, cell):
    options = run.knowledge.options(run.world.perception(run.task.state_number(cell)))
    return {run.task.domain.action_names(each.rule.actions): each.worth for each in options}


def test_a_move_is_worth_its_payoff_and_the_discounted_value_of_what_it_expects():
    assert worths(RUN, (1, 1)) == approx({"E": 0.9 * (750 + 200)})
    assert worths(RUN, (1, 2)) == approx({"E": 1000, "W": 0.9 * 800})


def test_why_shows_the_look_ahead():
    assert "worth 855: it pays 0 at once, plus 0.9 × 950, the value that value rules 5 and 6 give" in str(
        explain(RUN, (1, 1))
    )
    near = str(explain(RUN, (1, 2)))
    assert "worth 1,000: it pays 1,000 at once, and ends the trial" in near
    assert "The runner-up, rule 3, would move west; that is worth only 720" in near
    assert "whose surest rule expects no change: north." in near


def test_value_rules_are_shown_and_never_as_random_moves():
    cards = [node for node in build_view(RUN, "rules").nodes if node.panel == 2]
    assert [node.rules for node in cards] == [(5,), (6,)]
    texts = [export_bytes(RUN, "csv").decode(), str(whole_rule(RUN, 5)), repr(build_view(RUN, "rules", plain=True))]
    for text in texts:
        assert "count on 1,000 from there on" in text
        assert "random" not in text
    assert "decides instead" not in texts[1]
    assert [rule.number for rule in explain(RUN, (1, 2)).ranking] == [1, 3, 4, 5, 6]
    assert "model" in views_for(RUN)


def test_a_value_rule_can_be_changed_added_and_switched_off():
    lured = edit(RUN, Change(6, payoff=2000))
    assert (worths(lured, (1, 2))["W"], Behaviour(lured.knowledge, lured.world).score().success) == (1800, 0)
    assert agent_digest(lured) != agent_digest(RUN)
    assert worths(edit(RUN, SwitchOff(6)), (1, 2))["W"] == 0
    assert worths(edit(RUN, Add(cell=(1, 1), action=None, payoff=0, quality=0.25)), (1, 2))["W"] == approx(360)
    for run in lured, edit(RUN, SwitchOff(6)), edit(RUN, Add(cell=(1, 2), action="W", ending=0.5)):
        assert run_from_xml(run_to_xml(run)) == run


@pytest.mark.parametrize(
    ("change", "words"),
    [(Change(5, action="E"), "A value rule has no action"), (Add(action="E E"), "takes 1 action, not 2")],
)
def test_an_edit_that_makes_no_sense_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        edit(RUN, change)


def random_run(seed):
    """With ties, rules that expect no change, and conditions that overlap."""
    chance, task = Random(seed), MazeTask(builtin_maze("Woods101"), slip=0.1)
    domain, views = task.domain, task.world.perceptions

    def condition():
        return chance.choice(views) | sum(field for field in domain.fields if chance.random() < 0.75)

    def forecast(number):
        effect = Effect(chance.choice(views) & ~chance.choice(views) if chance.random() < 0.5 else NOTHING)
        figures = {name: chance.choice((0.0, 0.5, 1.0)) for name in ("quality", "immediate_reward", "ending")}
        return ForecastRule(number, condition(), (chance.choice((0, 2, 6)),), (effect,), **figures)

    values = (
        StateValueRule(at, condition(), chance.uniform(-5, 20), chance.choice((0.0, 0.3, 1.0))) for at in range(21, 31)
    )
    return Run(None, task, LookaheadRules(domain, (*map(forecast, range(1, 21)), *values), weighs_idle_moves=seed == 3))


@pytest.mark.parametrize("seed", range(4))
def test_the_interpreter_and_the_quick_chooser_decide_as_it_does(seed):
    run = random_run(seed)
    knowledge, views = run.knowledge, run.world.perceptions
    assert interpreter.policy_steps(run_to_xml(run)) == approx(Behaviour(knowledge, run.world).score().steps, rel=1e-9)
    chosen = [next(iter(knowledge.decide(each, 0).actions), -1) for each in views]
    assert knowledge.chooser(0)(np.array(views)).tolist() == chosen


@pytest.mark.slow
def test_a_minimal_set_keeps_every_decision_and_has_nothing_to_spare():
    kept = []
    for run in map(random_run, range(12)):
        assert_irreducible(few := minimal_rules(run.knowledge, run.world), judge(run))
        kept += [(run.knowledge.acts(each), run.knowledge.acts(each) and each.anticipates_change) for each in few]
    assert {(False, False), (True, False)} <= set(kept), "value rules, and rules that only keep a move out"


def test_the_top_rules_are_those_that_decide_and_then_the_values_that_they_count_on():
    few = select(RUN, Selection(top=3)).knowledge
    assert [rule.number for rule in few.rules] == [1, 2, 5]
    assert Behaviour(few, RUN.world).score() == Behaviour(RUN.knowledge, RUN.world).score()


def test_a_reward_and_a_value_have_a_column_each():
    columns = [each for each in RUN.knowledge.columns if each.name in ("type", "pays", "worth")]
    shown = {rule.number: [each.shown(rule) for each in columns] for rule in RUN.knowledge.rules}
    assert (shown[3], shown[5]) == (["move", "0.0", ""], ["value", "", "1000.0"])
