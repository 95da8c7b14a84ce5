"""Each mechanism can be turned off, and a run without one does not pass for the published system."""

from dataclasses import replace
from itertools import product

import pytest

from alcs.kinds.anticipatory.rule import Fallback
from alcs.kinds.views import build_view
from alcs.systems.anticipatory.learner import Beacs
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.brief import brief
from tests.in_memory import run_from_xml, run_to_xml

BREEDING = ("acs2", "bacs", "pepacs", "beacs", "xcs", "xcsm", "xcsmh")
BEACS = ("enhanced_predictions", "pai_detection", "revised_sequences", "double_q", "revised_genetics")
SLIPPERY = MazeTask(builtin_maze("Maze7"), slip=0.25)


def train(system, task=SLIPPERY, times=4, **settings):
    return Training(system, task, settings=brief(system, times) | settings).finish(checkpoint=False)


def learnt(run):
    return run.knowledge, run.curves


def sequences(run):
    return [rule for rule in run.knowledge.rules if rule.is_sequence]


def test_pepacs_without_enhanced_predictions_is_acs2():
    assert learnt(train("pepacs", enhanced_predictions=False)) == learnt(train("acs2")) != learnt(train("pepacs"))


def test_beacs_without_all_its_mechanisms_is_bacs_but_for_its_fallback(monkeypatch):
    monkeypatch.setattr(Beacs, "FALLBACK", Fallback.RANDOM)
    assert learnt(train("beacs", **dict.fromkeys(BEACS, False))) == learnt(train("bacs"))


def test_xcsmh_without_its_two_changes_is_xcsm_and_each_counts():
    runs = [learnt(train("xcsmh", greedy_internal=a, write_on_change=b)) for a, b in product((False, True), repeat=2)]
    assert [each == learnt(train("xcsm")) for each in runs] == [True, False, False, False]
    assert [knowledge.hierarchical for knowledge, _ in runs] == [False, True, False, True]
    assert len({curves for _, curves in runs}) == 4


@pytest.mark.parametrize("values", list(product((True, False), repeat=len(BEACS))), ids=str)
@pytest.mark.slow
def test_every_combination_leaves_only_the_traces_of_what_is_on(values):
    on = dict(zip(BEACS, values, strict=True))
    run = train("beacs", times=6 if on["pai_detection"] else 1, **on)
    rules, detects = run.knowledge.rules, on["pai_detection"] and on["enhanced_predictions"]
    assert any(rule.is_enhanced for rule in rules) == on["enhanced_predictions"]
    assert all(bool(rule.aliased_state) == rule.is_enhanced for rule in rules)
    assert any(rule.reward_a or rule.reward_b for rule in rules) == on["double_q"]
    assert bool(run.knowledge.pai_states) <= detects
    if on["pai_detection"]:
        assert {rule.pai_state for rule in sequences(run)} <= set(run.knowledge.pai_states)
    else:
        assert sequences(run)
    assert any(rule.numerosity > 1 for rule in sequences(run)) <= on["revised_genetics"]


def test_without_pai_detection_slips_alone_build_sequences():
    markov = MazeTask(builtin_maze("MazeF1"), slip=0.25)
    assert not markov.world.aliases
    assert (sequences(train("beacs", markov)), bool(sequences(train("beacs", markov, pai_detection=False)))) == ([], 1)


def test_pai_detection_also_confines_the_sequences_of_bacs():
    run = train("beacs", times=15, revised_sequences=False)
    assert {rule.pai_state for rule in sequences(run)} == set(SLIPPERY.world.aliases)


@pytest.mark.parametrize("system", BREEDING)
def test_without_genetics_no_rule_is_ever_copied(system):
    settings = {"specify": False} if system.startswith("xcs") else {}
    copies = [
        max(rule.numerosity for rule in train(system, times=1, genetics=on, **settings).knowledge.rules)
        for on in (False, True)
    ]
    assert copies[0] == 1 < copies[1]


@pytest.mark.parametrize("system", BREEDING)
@pytest.mark.slow
def test_a_huge_theta_ga_only_puts_genetics_off_until_the_clock_passes_it(system):
    late, never = train(system, times=1, theta_ga=10**9), train(system, times=1, genetics=False)
    assert learnt(late) == learnt(never)
    assert ["without genetics" in run.title for run in (late, never)] == [False, True]
    late, never = (
        Training.resume(replace(run, knowledge=replace(run.knowledge, time=2 * 10**9)), more=100).finish()
        for run in (late, never)
    )
    assert len({rule.t_ga for rule in never.knowledge.rules if rule.t_ga < 10**9}) > len(
        {rule.t_ga for rule in late.knowledge.rules if rule.t_ga < 10**9}
    )


@pytest.mark.parametrize(
    ("system", "settings", "title"),
    [
        ("beacs", {"pai_detection": False}, "BEACS without PAI detection"),
        ("beacs", {"double_q": "off", "genetics": "no"}, "BEACS without double Q-learning or genetics"),
        ("bacs", {"bs_max": 1}, "BACS without sequences"),
        ("bacs", {"bs_max": 2}, "BACS"),
        ("pepacs", {"enhanced_predictions": False}, "PEPACS without enhanced predictions"),
        ("xcs", {"specify": False, "subsumption": False}, "XCS with gradient, without subsumption"),
        ("xcsm", {"trace": 0, "register_bits": 0, "specify": False}, "XCSM without memory or Specify"),
        ("atnosferes", {"genetics": False}, "ATNoSFERES without genetics"),
    ],
)
def test_a_title_names_what_is_off(system, settings, title):
    run = run_from_xml(run_to_xml(Training(system, SLIPPERY, settings=settings).snapshot()))
    assert build_view(run, "rules").subtitle.startswith(f"{title} on Maze7")
    _, without, rest = title.partition(" without ")
    assert SYSTEMS[system].credit(run.parameters).partition(", here without ")[2] == (rest if without else "")


@pytest.mark.parametrize(
    ("system", "settings", "remarks"),
    [
        ("beacs", {"enhanced_predictions": False}, 1),
        ("beacs", {"enhanced_predictions": False, "pai_detection": False}, 0),
        ("xcs", {"genetics": False, "condensation_problems": 9}, 1),
        ("xcs", {"genetics": False}, 0),
    ],
)
def test_a_mechanism_that_can_do_nothing_is_remarked_on(system, settings, remarks):
    assert len(SYSTEMS[system].configure(settings).remarks) == remarks
