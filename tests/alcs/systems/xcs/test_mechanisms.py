"""Each mechanism alone, against a worked example or the obvious way to do it."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from alcs.kinds.payoff.rule import PayoffRule
from alcs.systems.strings.bits import parse, parse_action, spell, written
from alcs.systems.xcs.problems import AGENT
from alcs.systems.xcs.records import ACTION_ROWS, ANY_ACTION, RECENT_SIZE, new_record
from alcs.systems.xcs.voting import ANY_MOVE
from tests.alcs.systems.xcs.bench import fits, population, prediction_array, rule, spelt, system
from tests.alcs.systems.xcs.kernels import (
    best_action,
    breed,
    close_vote,
    cover,
    draw_victim,
    exploring_action,
    find_action_set,
    hold_vote,
    insert,
    is_due,
    mark_matching,
    needs_specifying,
    pass_back,
    reinforce,
    remember,
    remove_copy,
    specify,
)
from tests.patterns import ANYTHING, N


def slots(*numbers):
    return np.array(numbers, np.int64)


def test_the_register_is_written_as_the_snapshot_says():
    for register, internal in product(product("01", repeat=3), product("01#", repeat=3)):
        register, internal = "".join(register), "".join(internal)
        expected = PayoffRule(1, ANYTHING, N, "###", internal).write(int(register[::-1], 2))
        assert spell(written(parse(register), parse(internal)), 3) == f"{expected:03b}"[::-1]


@pytest.mark.parametrize("length", [13, 32])
@pytest.mark.slow
def test_the_index_finds_what_a_scan_does_while_rules_come_and_go(length):
    random, xcs, copies = Random(length), system(sensors=length), Counter()
    situations = ["".join(random.choices("01", k=length)) for _ in range(6)]
    for _ in range(600):
        situation, move = random.choice(situations), random.randrange(8)
        condition = "".join("#" if random.random() < 0.8 else bit for bit in situation)
        insert(xcs, rule(condition, move), parse(situation))
        copies[condition, move, ""] += 1
        if copies.total() > 200:
            slot = random.randrange(xcs.state["count"])
            copies[spelt(xcs)[slot]] -= 1
            remove_copy(xcs, slot)
    rules = spelt(xcs)
    assert dict(zip(rules, population(xcs)["numerosity"], strict=True)) == +copies
    assert len(set(rules)) == len(rules) > 64
    assert (xcs.state["numerosity"], xcs.state["fitness"]) == (200, len(rules) / 2)
    for situation in situations:
        words = xcs.matching[: mark_matching(xcs, parse(situation), ANY_ACTION)].tolist()
        marked = [n for n in range(64 * len(words)) if words[n // 64] >> n % 64 & 1]
        assert marked == [n for n, (text, *_) in enumerate(rules) if fits(text, situation)]


@pytest.mark.parametrize("limit", [20, 400])
def test_an_action_set_is_what_a_scan_finds_after_every_change(limit):
    random, xcs = Random(limit), system(sensors=8, register_bits=3, population_limit=limit)
    situations, actions = ["0" * 11, "0" * 9 + "11"], [(1, "###"), (0, "##0"), (5, "10#")]
    assert len({parse_action(*each) % ACTION_ROWS for each in actions}) == 2  # the first two share a row
    sizes = []
    for _ in range(600):
        situation = random.choice(situations)
        condition = "".join(random.choice(["#", bit]) for bit in situation)
        insert(xcs, rule(condition, *random.choice(actions)), parse(situation))
        if xcs.state["numerosity"] > limit:
            remove_copy(xcs, random.randrange(xcs.state["count"]))
        situation, action = random.choice(situations), random.choice(actions)
        scanned = [n for n, each in enumerate(spelt(xcs)) if each[1:] == action and fits(each[0], situation)]
        for _ in range(2):
            xcs.found.fill(-1)
            assert xcs.found[: find_action_set(xcs, parse(situation), parse_action(*action))].tolist() == scanned
        sizes.append(len(scanned))
    assert (max(sizes) > RECENT_SIZE) == (limit == 400)


def test_covering_adds_one_matching_rule_for_each_missing_move():
    settings = {"register_bits": 2, "p_hash": 0, "p_hash_register": 1, "p_hash_internal": 0}
    xcs = system(rule("1###0#", 3, "##"), rule("0#####", 4, "##"), **settings)
    for ballots in 1, 8:
        assert hold_vote(xcs, parse("101001")) == ballots
        assert cover(xcs, parse("101001"), ballots) == (ballots < 8)
        close_vote(xcs, ballots)
    covered = spelt(xcs)[2:]
    assert [(condition, move) for condition, move, _ in covered] == [("1010##", move) for move in (0, 1, 2, 4, 5, 6, 7)]
    assert all(set(internal) <= {"0", "1"} for _, _, internal in covered)
    assert set(population(xcs)["prediction"][2:]) == {500}


def voters(**settings):
    xcs = system(
        rule("#####", 2, "1", prediction=100, fitness=0.75),
        rule("#####", 2, "0", prediction=250),
        rule("1####", 2, "1", prediction=500, fitness=0.25),
        *(rule("#####", move, "#", prediction=300 if move > 5 else 10) for move in (0, 1, 3, 4, 5, 6, 7)),
        register_bits=1,
        **settings,
    )
    prediction_array(xcs, "00000")  # an earlier vote must leave nothing behind
    return xcs


def test_each_pair_of_move_and_internal_action_gets_a_weighted_ballot_and_ties_fall_evenly():
    xcs = voters()
    assert list(prediction_array(xcs, "10000").values()) == [200, 250, 10, 10, 10, 10, 10, 300, 300]
    count, (one, other) = hold_vote(xcs, parse("10000")), (parse_action(move, "#") for move in (6, 7))
    assert Counter(best_action(xcs, count, ANY_MOVE) for _ in range(1000)) == approx({one: 500, other: 500}, abs=60)


@pytest.mark.parametrize("prediction", [-700.1, -1e-310, 0.0, 1e-310, 0.3, 850.0])
def test_the_best_actions_are_the_same_however_close_the_others_come(prediction):
    """Equal predictions under unequal weights give values that differ in their last bit, or not at all."""
    random = Random(0)
    for _ in range(30):
        xcs = system(*(rule("####", move, prediction=prediction, fitness=random.random()) for move in range(8)))
        values = [each["prediction"] * each["fitness"] / each["fitness"] for each in population(xcs)]
        count = hold_vote(xcs, parse("0000"))
        chosen = {best_action(xcs, count, ANY_MOVE) for _ in range(200)}
        assert chosen == {move for move, value in enumerate(values) if value == max(values)}


@pytest.mark.parametrize(("hierarchical", "explored"), [(False, range(9)), (True, range(1, 9))])
def test_only_xcsm_explores_internal_actions(hierarchical, explored):
    xcs = voters(hierarchical=hierarchical)
    count = hold_vote(xcs, parse("10000"))
    assert {exploring_action(xcs, count) for _ in range(200)} == set(xcs.ballots[explored])


@pytest.mark.parametrize(("gradient", "predictions"), [(False, [502, 450]), (True, [501.5, 396])])
def test_an_update_worked_by_hand(gradient, predictions):
    old = rule("####", prediction=500, error=5, fitness=0.6, experience=30, numerosity=3, action_set_size=9)
    young = rule("1###", prediction=390, error=80, fitness=0.2, experience=1)
    xcs = system(old, young, gradient=gradient)
    reinforce(xcs, slots(0, 1), 510.0)
    rules = population(xcs)
    assert rules["prediction"] == approx(predictions)
    assert rules["error"] == approx([6, 100])
    assert rules["action_set_size"] == approx([8, 2.5])
    assert rules["experience"].tolist() == [31, 2]
    share = 1e-6 / (3 + 1e-6)  # accuracy 0.1 × (100 / 10)⁻⁵ against three accurate copies
    assert rules["fitness"] == approx([0.48 + 0.2 * (1 - share), 0.16 + 0.2 * share], abs=1e-12)
    assert (xcs.state["error"], xcs.state["fitness"]) == approx((118, 0.84))


def test_a_surprise_fades_as_it_passes_back():
    situations = ["0001", "0010", "0100"]
    xcs = system(*(rule(situation, prediction=400) for situation in situations), gamma=0.8, trace=0.5)
    agent = new_record(AGENT)
    for situation in situations:
        remember(agent, parse(situation), 0, 400.0)
    pass_back(xcs, agent, 300.0)
    assert population(xcs)["prediction"] == approx([400 - 0.2 * 16, 400 - 0.2 * 40, 400])


def test_the_genetic_step_waits_for_the_mean_stamp_of_all_copies():
    xcs = system(rule("####", t_ga=100, numerosity=3), rule("1###", t_ga=0), theta_ga=25)
    xcs.state["time"] = 100
    assert not is_due(xcs, slots(0, 1))
    xcs.state["time"] = 101
    assert is_due(xcs, slots(0, 1))


def test_full_mutation_toggles_every_symbol_and_changes_both_actions():
    parent = rule("1#0##", 2, "0", fitness=0.8, numerosity=4, experience=9, prediction=70)
    xcs = system(parent, register_bits=1, mu=1, mu_internal=1)
    xcs.state["time"] = 33
    breed(xcs, slots(0), parse("11001"), False)
    assert xcs.state["numerosity"] == 6
    assert set(population(xcs)["t_ga"]) == {33}
    for (condition, move, internal), child in zip(spelt(xcs)[1:], population(xcs)[1:], strict=True):
        assert (condition, move != 2, internal != "0") == ("#1#01", True, True)
        assert (child["fitness"], child["prediction"], child["experience"]) == approx((0.02, 70, 0))


def test_crossover_swaps_one_stretch_and_averages():
    children = set()
    for seed in range(300):
        xcs = system(rule("1111", prediction=100), rule("####", prediction=300), chi=1, mu=0, seed=seed)
        breed(xcs, slots(0, 1), parse("1111"), False)
        assert set(population(xcs)["prediction"][2:]) <= {200}
        children |= {condition for condition, _, _ in spelt(xcs)}
    assert children == {"".join(symbols) for symbols in product("1#", repeat=4)} - {"1#1#", "#1#1"}


@pytest.mark.parametrize(("experience", "error", "absorbed"), [(21, 9, True), (20, 9, False), (21, 10, False)])
def test_only_a_reliable_parent_absorbs_a_narrower_child(experience, error, absorbed):
    sizes = set()
    for seed in range(30):
        xcs = system(rule("####", experience=experience, error=error), mu=0.3, seed=seed)
        breed(xcs, slots(0), parse("1010"), False)
        sizes.add(sum(move == 0 for _, move, _ in spelt(xcs)))
    assert sizes == ({1} if absorbed else {1, 2, 3})


def test_without_subsumption_not_even_a_reliable_parent_absorbs_one():
    xcs = system(rule("####", experience=99, error=0), mu=0.3, subsumption=False)
    for _ in range(10):
        breed(xcs, slots(0), parse("1010"), False)
    assert sum(move == 0 for _, move, _ in spelt(xcs)) > 1


def test_specify_narrows_the_erring_rule_of_an_experienced_set():
    xcs = system(
        rule("1" + "#" * 15, error=90, experience=30, prediction=123),
        rule("#" * 15 + "0", experience=10),
        rule("0" * 16, 1, error=40, experience=50, numerosity=2),
        rule("0" * 16, 2, error=300, experience=19),
        rule("0" * 16, 3, numerosity=16),
        sensors=16,
    )  # the mean error is 470 / 21 = 22.4
    assert [needs_specifying(xcs, each) for each in (slots(0, 1), slots(2), slots(3))] == [True, False, False]
    specify(xcs, slots(0, 1), parse("10" * 8))
    (condition, _, _), child = spelt(xcs)[-1], population(xcs)[-1]
    assert fits(condition, "10" * 8)
    assert 2 < condition.count("#") < 13
    assert (child["prediction"], child["fitness"], child["experience"]) == approx((123, 0.05, 0))


def test_deletion_draws_by_set_size_and_punishes_proven_unfitness():
    xcs = system(
        rule("0000", numerosity=2, action_set_size=10, fitness=0.96, experience=99),
        rule("0001", action_set_size=2, fitness=0.02, experience=20),
        rule("0011", fitness=0.3),
        rule("0111", action_set_size=2, fitness=0.02, experience=21),
    )
    remove_copy(xcs, 2)  # the mean fitness is now 0.25, so the votes are 20, 2 and 2 × 12.5
    assert Counter(draw_victim(xcs) for _ in range(4700)) == approx({0: 2000, 1: 200, 2: 2500}, rel=0.05, abs=45)
