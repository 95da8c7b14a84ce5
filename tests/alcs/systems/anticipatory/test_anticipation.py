"""ACS2's anticipatory learning, by worked examples. Going east from END to MIDDLE turns the west from wall to path."""

from pytest import approx

from tests.alcs.systems.anticipatory.bench import END, FOOD, MIDDLE, NEAR, NOW, Bench, rule, shape
from tests.patterns import EIGHT

WEST_OPENS = "------.-"


def test_covering_specifies_only_what_changed():
    (cover,) = Bench("acs2").learn(END, MIDDLE)
    assert shape(cover) == ("??????#?", WEST_OPENS)
    assert (cover.quality, cover.reward, cover.experience, cover.t_alp, cover.t_ga) == (0.5, 0.5, 1, NOW, NOW)


def test_a_correct_rule_gains_quality_experience_and_a_mean_delay():
    (after,) = Bench("acs2", rule(effect=WEST_OPENS, quality=0.6, t_alp=NOW - 30, t_av=10.0)).learn(END, MIDDLE)
    assert (after.quality, after.experience, after.t_alp, after.t_av) == approx((0.62, 2, NOW, 20))


def test_an_experienced_rule_updates_its_delay_at_the_learning_rate():
    (after,) = Bench("acs2", rule(effect=WEST_OPENS, experience=99, t_alp=NOW - 30, t_av=10.0)).learn(END, MIDDLE)
    assert after.t_av == approx(11)


def test_a_wrong_rule_is_marked_and_its_copy_takes_the_missed_change():
    parent, child, _ = Bench("acs2", rule(effect="--.-----", quality=0.8, reward=7.0)).learn(NEAR, END)
    assert (parent.quality, parent.mark) == (approx(0.76), NEAR)
    assert shape(child) == ("??????.?", "--.---#-")
    assert (child.quality, child.reward, child.mark) == (approx(0.76), 7, 0)


def test_a_rule_that_anticipated_a_false_change_gets_no_copy():
    _, cover = Bench("acs2", rule(effect="--#-----", reward=7.0)).learn(NEAR, END)
    assert (shape(cover), cover.reward) == (("??F???.?", "--.---#-"), 0.5)


def test_covering_credits_an_equal_copy_made_in_the_same_step():
    _, child = Bench("acs2", rule()).learn(END, MIDDLE)
    assert child.quality == approx(0.525)


def test_an_inadequate_rule_is_deleted():
    rules = Bench("acs2", rule(effect="--F-----", quality=0.105)).learn(END, MIDDLE)
    assert list(map(shape, rules)) == [("??????#?", WEST_OPENS)]


def test_a_marked_correct_rule_keeps_its_quality_and_specialises_one_difference():
    conditions = set()
    for seed in range(12):
        bench = Bench("acs2", rule(effect=WEST_OPENS, quality=0.3, mark=FOOD))
        bench.agent.random_state = seed
        parent, child = bench.learn(END, MIDDLE)
        assert (parent.quality, child.quality) == (0.3, 0.5)
        conditions.add(EIGHT.spell(child.condition))
    assert conditions == {"??.?????", "??????#?"}


def test_a_mark_that_holds_the_perception_specialises_wherever_it_is_ambiguous():
    _, child = Bench("acs2", rule(effect=WEST_OPENS, mark=END | NEAR)).learn(END, MIDDLE)
    assert EIGHT.spell(child.condition) == "??.???#?"


def test_the_most_general_proven_rule_absorbs_a_newcomer():
    proven = {"effect": WEST_OPENS, "quality": 0.92, "experience": 21}
    general, specific, _ = Bench("acs2", rule(**proven), rule("#???????", **proven), rule()).learn(END, MIDDLE)
    assert (general.quality, specific.quality) == approx((0.9278, 0.924))


def test_an_inexperienced_rule_absorbs_nothing():
    assert len(Bench("acs2", rule(effect=WEST_OPENS, quality=0.92), rule()).learn(END, MIDDLE)) == 3
