"""The kernel against a second implementation in plain Python, and its roulettes against their odds."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.kinds.payoff.rule import StrengthRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.zcs.chains import chains_of
from tests.alcs.task.tasks import move, sight, task_of

pytestmark = pytest.mark.slow

RING = {("x", 0): "y", ("x", 1): "x", ("y", 0): "goal", ("y", 1): "x"}
TASK = task_of(*(f"{state} {'ab'[action]} {to}" for (state, action), to in RING.items()), actions="ab")
SEES = {"x": sight(TASK, "x"), "y": sight(TASK, "y"), "#": TASK.domain.anything}
ONE_STEP = task_of("x a goal", "x b goal", "x c goal")
BETA, GAMMA, TAU, LIMIT = 0.3, 0.6, 0.15, 4
NO_NEW_RULES = {"phi": 0, "rho": 0, "mu": 0, "chi": 0, "p_hash": 0}
RATES = NO_NEW_RULES | {"beta": BETA, "gamma": GAMMA, "tau": TAU, "step_limit": LIMIT}
NO_PAYMENTS = NO_NEW_RULES | {"beta": 0, "tau": 0, "gamma": 0.5}


def after_a_trial(system, task, knowledge, seed, **settings):
    learner = Training(system, task, seed=seed, settings={"population_limit": 40} | settings)._learner
    learner.adopt(knowledge)
    learner.advance(1)
    return learner.knowledge()


def endings(chains, strengths, state="x", flag="0", actor=None, before=(), steps=0):
    """Every way in which a trial can leave the strengths. A rule is (sign, flag read, move, flag written)."""
    if state == "goal" or steps == LIMIT:
        yield list(strengths.values())
        return

    def fits(chain, link):
        return (
            link < len(chains[chain])
            and chains[chain][link][0] in (state, "#")
            and chains[chain][link][1] in (flag, "#")
        )

    def plan(chain, link):
        return [rule[2:] for rule in chains[chain][link:]]

    if actor and fits(actor[0], actor[1] + 1):
        matching, actors = (
            [(chain, link + 1) for chain, link in before if fits(chain, link + 1)],
            [(actor[0], actor[1] + 1)],
        )
    else:
        matching = actors = [(chain, 0) for chain in range(len(chains)) if fits(chain, 0)]
    for chosen in actors:
        acting, (_, _, action, written) = (
            [each for each in matching if plan(*each) == plan(*chosen)],
            chains[chosen[0]][chosen[1]],
        )
        now, following = dict(strengths), RING[state, action]
        bucket = sum(BETA * now[each] for each in acting)
        for each in matching:
            now[each] *= 1 - (BETA if each in acting else TAU)
        for each in acting:
            now[each] += BETA * 1000 * (following == "goal") / len(acting)
        for each in before:
            now[each] += GAMMA * bucket / len(before)
        yield from endings(chains, now, following, flag if written == "#" else written, chosen, acting, steps + 1)


@pytest.mark.parametrize("system", ["zcs", "zcsm", "zccs"])
def test_a_trial_pays_and_taxes_as_the_bucket_brigade_does(system):
    flags, longest = "01#" if system == "zcsm" else "#", 3 if system == "zccs" else 1
    for seed in range(40):
        pick = Random(seed)

        def rule(pick=pick):
            return pick.choice("xy#"), pick.choice(flags), pick.randrange(2), pick.choice(flags)

        drawn = [tuple(rule() for _ in range(pick.randint(1, longest))) for _ in range(7)]
        chains = list(dict.fromkeys([(("#", "#", 0, "#"),), *drawn]))  # the first leaves nothing to cover
        strengths = {(at, link): pick.uniform(1, 500) for at, each in enumerate(chains) for link in range(len(each))}
        if system == "zccs":
            said = (
                [(SEES[r[0]], r[2], strengths[at, k]) for k, r in enumerate(each)] for at, each in enumerate(chains)
            )
            given, own = chains_of(TASK, said), {"p_couple": 0}
        else:
            bits = int(system == "zcsm")
            rules = (
                StrengthRule(at + 1, SEES[sign], action, reads * bits, writes * bits, strengths[at, 0])
                for at, ((sign, reads, action, writes),) in enumerate(chains)
            )
            given, own = StrengthRules(TASK.domain, tuple(rules), bits), {"register_bits": 1} if bits else {}
        found = [rule.strength for rule in after_a_trial(system, TASK, given, seed, **RATES, **own).rules]
        assert np.isclose(list(endings(chains, strengths)), found, rtol=1e-12).all(axis=1).any()


def three_rules(*strengths, copies=(1, 1, 1)):
    rules = (StrengthRule(at + 1, sight(ONE_STEP, "x"), at, "", "", strengths[at], 0, copies[at]) for at in range(3))
    return StrengthRules(ONE_STEP.domain, tuple(rules))


def shares(counts):
    return [counts[action] / counts.total() for action in range(3)]


def test_moves_and_parents_are_drawn_by_strength_and_children_take_half_of_it():
    moves, children = Counter(), Counter()
    for seed in range(600):
        given = three_rules(100.0, 300.0, 600.0, copies=(20, 15, 1))  # they lie in three blocks of the wheel
        rules = after_a_trial("zcs", ONE_STEP, given, seed, **NO_PAYMENTS | {"rho": 1}).rules
        assert [rule.strength for rule in rules] == approx([100, 300, 600])
        moves.update({rule.action: rule.experience for rule in rules})
        children.update(
            {new.action: new.numerosity - old.numerosity for old, new in zip(given.rules, rules, strict=True)}
        )
    assert (moves.total(), children.total()) == (600, 1200)
    assert shares(moves) == approx([0.1, 0.3, 0.6], abs=0.06)
    assert shares(children) == approx([0.1, 0.3, 0.6], abs=0.05)


def test_covering_adds_the_mean_strength_and_deletes_by_its_inverse():
    deleted = Counter()
    rules = (StrengthRule(at + 1, sight(ONE_STEP, "goal"), at, strength=each) for at, each in enumerate([10, 20, 60]))
    given = StrengthRules(ONE_STEP.domain, tuple(rules))
    for seed in range(600):
        rules = after_a_trial("zcs", ONE_STEP, given, seed, **NO_PAYMENTS, population_limit=3).rules
        [new] = (rule for rule in rules if rule.condition == sight(ONE_STEP, "x"))
        assert new.strength == approx(30)
        deleted.update({0, 1, 2} - {rule.action for rule in rules if rule is not new})
    assert shares(deleted) == approx([0.6, 0.3, 0.1], abs=0.06)


@pytest.mark.parametrize(("phi", "covers"), [(0.49, False), (0.51, True)])
def test_a_weak_match_set_is_covered_too(phi, covers):
    rules = StrengthRule(1, SEES["x"], 1, strength=10), StrengthRule(2, SEES["y"], 0, strength=30)
    found = after_a_trial("zcs", TASK, StrengthRules(TASK.domain, rules), 0, **NO_PAYMENTS | {"phi": phi}, step_limit=1)
    assert sum(rule.numerosity for rule in found.rules) == 2 + covers


@pytest.mark.parametrize(("limit", "coupled"), [(2, [[(SEES["x"], 0, 10), (SEES["y"], 0, 30)]]), (1, [])])
def test_chains_that_acted_in_turn_are_copied_into_one_if_that_fits(limit, coupled):
    chains = [[(SEES["x"], 0, 10)], [(SEES["y"], 0, 30)]]
    found = after_a_trial("zccs", TASK, chains_of(TASK, chains), 0, **NO_PAYMENTS, p_couple=1, chain_limit=limit)
    assert found == chains_of(TASK, chains + coupled)


@pytest.mark.parametrize("system", ["zcs", "zccs"])
def test_a_snapshot_holds_no_rule_for_what_never_occurs(system):
    run = Training(system, MazeTask(builtin_maze("Woods1")), settings={"trials": 2000}).finish(checkpoint=False)
    matching = {rule.number for seen in run.world.groups for rule in run.knowledge.accepting(seen)}
    assert len(matching) == len(run.knowledge.rules) > len(run.world.groups)


def detour(step, fall, goal):
    """The quick way costs more than the slow one, and c falls."""
    moves = [move("s", "a", "goal", reward=goal + 20 * step), move("s", "b", "t", reward=step)]
    moves += [move("t", "a", "goal", reward=goal), move("t", "b", "s", reward=step)]
    return task_of(*moves, *(move(state, "c", "pit", reward=fall) for state in "st"))


@pytest.mark.parametrize("system", ["zcs", "zcsm", "zccs"])
def test_costs_are_learnt_in_any_unit_and_leave_every_strength_positive(system):
    tasks = [detour(-unit, -100 * unit, -unit) for unit in (1, 2**-20)]
    whole, tiny = (Training(system, task, settings={"trials": 1000}).finish(checkpoint=False) for task in tasks)
    assert Behaviour(whole.knowledge, whole.world).expected_return() == -2
    assert whole.knowledge == tiny.knowledge
    assert min(rule.strength for rule in whole.knowledge.rules) > 0


@pytest.mark.parametrize("system", ["zcs", "zcsm", "zccs"])
def test_extreme_parameters_leave_the_population_within_its_limits(system):
    task, pick = MazeTask(builtin_maze("Woods2"), slip=0.1, sensor_noise=0.1), Random(0).choice
    for seed in range(25):
        settings = {each.name: pick([each.low, each.high]) for each in SYSTEMS[system].parameters.described()}
        settings |= {"trials": 40, "step_limit": pick([1, 30]), "population_limit": pick([1, 2, 9, 64, 65])}
        training = Training(system, task, seed=seed, settings=settings)
        rules, zcs = training.finish(checkpoint=False).knowledge.rules, training._learner.zcs
        assert 0 < zcs.lengths.sum() == zcs.state["rules"] <= settings["population_limit"]
        assert all(0 < rule.strength < 1e30 for rule in rules)
