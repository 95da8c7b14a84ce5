"""What BACS, PEPACS and BEACS add, by worked examples. From MIDDLE, going east leads to MIDDLE or to NEAR."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from alcs.maze.senses import Tile
from alcs.systems.anticipatory import pai
from alcs.systems.anticipatory.moving import carry_out
from alcs.systems.anticipatory.patterns import pack
from alcs.world.world import GOES_ON, SUCCESS
from tests.alcs.systems.anticipatory.bench import END, FOOD, MIDDLE, NEAR, NOW, Bench, chance, rule, shape
from tests.patterns import MOVES, E, W

SAME, FOOD_APPEARS, WEST_CLOSES = "--------", "--F-----", "------#-"
LEAD = rule("??????#?", "------.-", quality=0.8)
LEAVER = rule("??.???.?", FOOD_APPEARS, mark=MIDDLE, reward_a=30.0, reward_b=10.0)
AFTER_LEAD = {"earlier": END, "penultimate": 0}


def test_bacs_joins_the_previous_rule_to_one_that_detects_aliasing():
    _, leaver, sequence = Bench("bacs", LEAD, LEAVER).learn(MIDDLE, NEAR, **AFTER_LEAD)
    assert (shape(sequence), sequence.actions, sequence.quality) == (("??????#?", "--F---.-"), (E, E), 0.8)
    assert leaver.quality == 0.5


@pytest.mark.parametrize("lead, bs_max", [(replace(LEAD, mark=END), 3), (rule("??????#?"), 3), (LEAD, 1)])
def test_a_marked_idle_or_long_rule_opens_no_sequence(lead, bs_max):
    _, leaver = Bench("bacs", lead, LEAVER, bs_max=bs_max).learn(MIDDLE, NEAR, **AFTER_LEAD)
    assert leaver.quality == approx(0.525)


def test_a_bacs_sequence_that_changes_nothing_only_loses_quality():
    (sequence,) = Bench("bacs", rule(actions=(E, W))).learn(END, END, (E, W))
    assert (sequence.quality, sequence.mark) == (approx(0.475), 0)


def moved(bench, start, actions, left, penalises):
    state, seen, *rest = bench(carry_out, bench.world, start, bench.world.sees[start], pack(actions), left, penalises)
    return state, bench.learner._packing.unpack(np.int64(seen)), *rest


def test_the_loop_penalty_counts_each_return_after_the_first_move():
    bench = Bench("bacs", rule(actions=(W, E, W, E)))
    assert moved(bench, 0, (W, E, W, E), 100, True) == (1, MIDDLE, 4, 0, GOES_ON)
    assert bench.rules[0].quality == approx(0.5 * 0.95**2)


def test_a_sequence_stops_on_food_and_at_the_step_limit():
    bench = Bench("bacs")
    assert moved(bench, 3, (E, W, W), 100, False) == (4, FOOD, 1, 1000, SUCCESS)
    assert moved(bench, 0, (E, E, E), 2, False) == (2, MIDDLE, 2, 0, GOES_ON)


def test_pepacs_merges_two_enhanceable_rules_into_a_distribution():
    stayer = rule("#???????", mark=MIDDLE, enhanceable=True, quality=0.8, reward=10.0)
    rules = Bench("pepacs", stayer, replace(LEAVER, reward=20.0)).learn(MIDDLE, NEAR)
    (merged,) = (each for each in rules if each.is_enhanced)
    assert shape(merged) == ("#?.???.?", SAME)
    assert merged.chances == (chance(E, Tile.PATH, 0.5), chance(E, Tile.FOOD, 0.5))
    mean = (0.76 + 0.525) / 2
    assert (merged.reward, merged.quality) == approx((15, mean + 0.05 * (1 - mean))), "the second merger is its equal"


def test_pepacs_moves_a_distribution_towards_what_happened():
    enhanced = rule(chances=(chance(E, Tile.PATH, 0.6), chance(E, Tile.FOOD, 0.4)))
    (after,) = Bench("pepacs", enhanced).learn(MIDDLE, NEAR)
    assert [each.probability for each in after.chances] == approx([0.6 / 1.006, 0.406 / 1.006])


def test_the_copy_of_a_wrong_pepacs_rule_is_plain():
    enhanced = rule(chances=(chance(E, Tile.PATH, 0.6), chance(E, Tile.WALL, 0.4)))
    _, copy, _ = Bench("pepacs", enhanced).learn(MIDDLE, NEAR)
    assert (shape(copy), copy.chances) == (("????????", FOOD_APPEARS), ())


def test_beacs_merges_effects_adds_their_counts_and_tags_the_child():
    first = rule(effect={SAME: 5, WEST_CLOSES: 2}, aliased_state=MIDDLE, mark=MIDDLE, enhanceable=True, reward_a=8.0)
    second = replace(first, effects=rule(effect={FOOD_APPEARS: 9, SAME: 1}).effects, reward_a=2.0)
    *_, merged = Bench("beacs", first, second).learn(MIDDLE, MIDDLE)
    assert merged.effects == rule(effect={SAME: 8, WEST_CLOSES: 2, FOOD_APPEARS: 9}).effects
    assert (merged.aliased_state, merged.reward_a, merged.mark) == (MIDDLE, 5, 0)


def test_a_wrong_beacs_rule_gains_the_effect_in_its_aliased_state():
    _, copy, _ = Bench("beacs", rule(effect={SAME: 5, WEST_CLOSES: 2}, aliased_state=MIDDLE)).learn(MIDDLE, NEAR)
    assert shape(copy) == ("??.?????", SAME, WEST_CLOSES, FOOD_APPEARS)


def test_elsewhere_its_copy_keeps_to_the_aliased_state_and_is_made_once():
    bench = Bench("beacs", rule(effect={SAME: 5, WEST_CLOSES: 2}, aliased_state=MIDDLE))
    bench.learn(NEAR, FOOD)
    copies = [each for each in bench.learn(NEAR, FOOD)[1:] if each.is_enhanced]
    assert list(map(shape, copies)) == [("??.?????", SAME, WEST_CLOSES)]


def experts(east):
    """Proven rules for MIDDLE: west leads to END, and every action but east and west nowhere."""
    effects = {E: east, W: {WEST_CLOSES: 9, SAME: 1}}
    proven = {"quality": 0.95, "experience": 50, "aliased_state": MIDDLE}
    return [rule("??.???.?", effects.get(at, {SAME: 9, WEST_CLOSES: 1}), (at,), **proven) for at in MOVES]


def test_an_outcome_that_no_action_intends_makes_a_pai_state():
    bench = Bench("beacs", *experts({SAME: 6, FOOD_APPEARS: 4}))
    bench(pai.detect, 1)
    assert bench.knowledge.pai_states == (MIDDLE,)
    assert {each.t_bseq for each in bench.rules} == {NOW}


def test_slips_alone_make_none_and_its_sequences_go():
    sequence = rule(actions=(E, E), pai_state=MIDDLE)
    bench = Bench("beacs", *experts({FOOD_APPEARS: 9, WEST_CLOSES: 1}), sequence, pai_states=(MIDDLE,))
    bench(pai.detect, 1)
    assert (bench.knowledge.pai_states, len(bench.rules)) == ((), 8)


@pytest.mark.parametrize("first, theta_bseq", [(1, 1000), (0, NOW)])
def test_nothing_is_decided_without_an_expert_for_each_action_or_too_soon(first, theta_bseq):
    bench = Bench("beacs", *experts({SAME: 6, FOOD_APPEARS: 4})[first:], theta_bseq=theta_bseq)
    bench(pai.detect, 1)
    assert bench.knowledge.pai_states == ()


def test_beacs_builds_sequences_only_in_pai_states():
    assert len(Bench("beacs", LEAD, LEAVER).learn(MIDDLE, NEAR, **AFTER_LEAD)) == 2
    *_, sequence = Bench("beacs", LEAD, LEAVER, pai_states=(MIDDLE,)).learn(MIDDLE, NEAR, **AFTER_LEAD)
    assert (shape(sequence), sequence.actions, sequence.pai_state) == (("??????#?", "--F---.-"), (E, E), MIDDLE)
    assert (sequence.quality, sequence.reward) == approx((0.5, 20))
