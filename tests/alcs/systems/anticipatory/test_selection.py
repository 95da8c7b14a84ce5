"""Choice, rewards, genetic generalisation and compaction."""

from collections import Counter

import pytest
from pytest import approx

from alcs.systems.anticipatory.choice import choose
from alcs.systems.anticipatory.compaction import compact
from alcs.systems.anticipatory.genetics import generalise
from alcs.systems.anticipatory.patterns import unpack
from alcs.systems.anticipatory.reinforcement import max_payoffs, reinforce
from tests.alcs.systems.anticipatory.bench import END, MIDDLE, NEAR, NOW, Bench, rule, shape
from tests.patterns import EIGHT, MOVES, E, N, S, W

CHANGE, OTHER_CHANGE = "------.-", "--F-----"


def choices(bench, epsilon, draws):
    return Counter(unpack(bench(choose, 0, epsilon)[1]) for _ in range(draws))


def test_the_greedy_choice_is_any_fittest_rule_that_anticipates_change():
    rules = [rule(effect=CHANGE, actions=(at,), reward=reward) for at, reward in ((N, 4.0), (E, 9.0), (S, 9.0))]
    assert choices(Bench("acs2", rule(actions=(W,), reward=99.0), *rules), 0.0, 30).keys() == {(E,), (S,)}


@pytest.mark.parametrize("system, kinds", [("acs2", 8), ("beacs", 1)])
def test_without_one_only_beacs_still_follows_its_rules(system, kinds):
    assert len(choices(Bench(system, rule(actions=(W,))), 0.0, 100)) == kinds


def test_exploring_is_half_random_a_quarter_delay_and_a_quarter_knowledge():
    rules = [rule(actions=(at,), quality=0.2 if at == S else 0.6, t_alp=7 if at == W else 90) for at in MOVES]
    counts = choices(Bench("acs2", *rules), 1.0, 1000)
    assert [counts[at,] / 1000 for at in (S, W, N)] == approx([5 / 16, 5 / 16, 1 / 16], abs=0.045)


def test_q_learning_backs_up_the_best_rule_that_anticipates_change():
    bench = Bench("acs2", rule("??????#?", reward=100.0), rule("??????.?", CHANGE, reward=400.0), rule(reward=900.0))
    assert bench(max_payoffs, 1, 1) == (200, 200)
    bench(reinforce, bench.step(END, MIDDLE), 10.0, False, (200.0, 200.0))
    assert (bench.rules[0].reward, bench.rules[0].immediate_reward) == approx((105, 0.5))


def test_double_q_learning_updates_one_estimator_from_the_other_and_favours_short_sequences():
    sequences = [rule(actions=(E, E), reward_a=100.0, reward_b=60.0)] * 20
    bench = Bench("beacs", *sequences)
    bench(reinforce, bench.step(END, MIDDLE, (E, E)), 0.0, False, (400.0, 200.0))
    outcomes = sorted({(each.reward_a, each.reward_b, each.reward) for each in bench.rules})
    assert outcomes == [approx((100, 76, 88)), approx((104.5, 60, 82.25))]


def breed(system, *rules, actions=(E,), **settings):
    bench = Bench(system, *rules, **settings)
    bench(generalise, bench.step(END, MIDDLE, actions))
    return bench.rules


def test_breeding_waits_for_the_weighted_mean_delay():
    waited, fresh = rule("##??????", t_ga=NOW - 300), rule("#???????", t_ga=NOW, numerosity=2)
    assert [each.t_ga for each in breed("acs2", waited, fresh)] == [NOW - 300, NOW]
    assert {each.t_ga for each in breed("acs2", waited, fresh, theta_ga=99)} == {NOW}


def test_an_equal_child_adds_numerosity_unless_the_rule_is_marked():
    assert [each.numerosity for each in breed("acs2", rule("##??????"), mu=0)] == [2]
    assert [each.numerosity for each in breed("acs2", rule("##??????", mark=NEAR), mu=0)] == [1]


def test_a_child_that_matches_anything_is_dropped():
    assert len(breed("acs2", rule("##??????"), mu=1)) == 1


def test_beacs_keeps_asking_where_its_effects_disagree():
    enhanced = rule("##.#####", {CHANGE: 3, "--F---.-": 1}, aliased_state=END, quality=0.8)
    _, child = breed("beacs", enhanced, mu=1)
    assert (EIGHT.spell(child.condition), child.quality, child.effects) == ("??.?????", 0.4, enhanced.effects)


def test_without_revised_genetics_a_child_takes_what_happened_and_no_sequence_breeds():
    enhanced = rule("?#????#?", {OTHER_CHANGE: 9, "-F------": 1}, aliased_state=END)
    children = breed("beacs", enhanced, mu=0, revised_genetics=False)[1:]
    assert [(shape(each), each.aliased_state) for each in children] == [(("?#????#?", CHANGE), 0)]
    sequence = rule("##??????", actions=(E, E))
    assert [each.t_ga for each in breed("beacs", sequence, actions=(E, E), revised_genetics=False)] == [0]


@pytest.mark.parametrize(("subsumption", "copies"), [(True, [2, 900]), (False, [1, 901])])
def test_only_subsumption_lets_a_proven_rule_absorb_a_child_of_another(subsumption, copies):
    wide, narrow = rule("#???????", quality=0.95, experience=99), rule("##??????", quality=0.95, numerosity=900)
    bench = Bench("acs2", wide, narrow, mu=0, chi=0, theta_as=1000, subsumption=subsumption)
    bench(generalise, bench.step(END, MIDDLE))
    assert [each.numerosity for each in bench.rules] == copies


def test_sequences_never_breed_in_bacs_and_lose_no_shared_symbol_in_beacs():
    sequence = rule("##??????", CHANGE, (E, E))
    assert [each.t_ga for each in breed("bacs", sequence, actions=(E, E), mu=1)] == [0]
    assert [each.numerosity for each in breed("beacs", sequence, actions=(E, E), mu=1)] == [2]


def test_the_set_is_trimmed_to_its_size_at_the_cost_of_poor_rules():
    left = breed("acs2", rule(quality=0.9, numerosity=30), rule(effect=CHANGE, quality=0.2, numerosity=30))
    assert [(each.quality, each.numerosity) for each in left] == [(0.9, 20)]


def test_compaction_drops_duplicates_covered_rules_and_unproven_sequences():
    proven = {"quality": 0.95, "experience": 30}
    kept = [
        rule("#???????", CHANGE, **proven),
        rule("##??????", OTHER_CHANGE),  # another effect
        rule("?#??????", CHANGE),  # not within the first one's condition
        rule("#???????", CHANGE, (N,), mark=END, **proven),
        rule("##??????", CHANGE, (N,)),  # the wider rule is marked
        rule("#???????", CHANGE, (E, E), **proven),
    ]
    dropped = [
        kept[0],
        rule("##??????", CHANGE, quality=0.99),
        rule("##?#????", OTHER_CHANGE, quality=0.4),
        rule("##??????", CHANGE, (N,), mark=END),
        rule("#???????", CHANGE, (E, N), quality=0.95),
        rule("#???????", actions=(E, S), **proven),
    ]
    bench = Bench("bacs", *kept, *dropped)
    bench(compact)
    assert bench.rules == Bench("bacs", *kept).rules
    assert bench.learner.measures()["population"] == 12
