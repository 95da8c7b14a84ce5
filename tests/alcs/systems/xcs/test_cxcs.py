"""CXCS against a plain second implementation of its update, and what its chains are good for."""

from dataclasses import replace

import pytest

import alcsviz
from alcs.explain.behaviour import Behaviour
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.rule import PayoffChainRule
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.losses import Loss
from alcs.systems.training import Training
from alcs.systems.xcs.corporate.plans import NO_MOVE, length_of, move_at, parse_plan, plan_count
from alcs.task.task import MazeTask
from alcsviz.changes import Add, Delete
from tests.patterns import ANYTHING, EIGHT, MOVES, E, parse

CORRIDOR = MazeTask(Maze(("S....F",)))  # its three middle cells look alike
FIRST, MIDDLE, LAST = parse("##.#####"), parse("##.###.#"), parse("##F###.#")
BETA, GAMMA, COST = 0.1, 0.8, 0.02


def agent(*chains):
    """Each chain is its copies, and then a condition and a prediction for each rule. Every rule moves east."""
    rules = [PayoffChainRule(move + 1, ANYTHING, move, prediction=1.0) for move in MOVES]  # so that nothing is covered
    for copies, *links in chains:
        for place, (condition, prediction) in enumerate(links):
            number = len(rules) + 1
            figures = prediction, number / 2, 1 / number, 1.0, number, copies
            rules.append(PayoffChainRule(number, condition, E, (number - 1) * bool(place), *figures))
    return Run(None, CORRIDOR, PayoffChains(EIGHT, tuple(rules)))


def reinforced(rules, payoff):
    size = sum(rule.numerosity for rule in rules)
    for at, rule in enumerate(rules):
        rate, surprise = max(BETA, 1 / (rule.experience + 1)), payoff - rule.prediction
        rules[at] = replace(
            rule,
            experience=rule.experience + 1,
            error=rule.error + rate * (abs(surprise) - rule.error),
            prediction=rule.prediction + rate * surprise,
            action_set_size=rule.action_set_size + rate * (size - rule.action_set_size),
        )
    weights = [rule.numerosity * (1 if rule.error < 3 else 0.1 * (3 / rule.error) ** 5) for rule in rules]
    shares = (weight / sum(weights) for weight in weights)
    return [replace(r, fitness=r.fitness + BETA * (share - r.fitness)) for r, share in zip(rules, shares, strict=True)]


def exploited(knowledge):
    """After one trial in the corridor. A set is the rests of its chains, and the one that acts comes first."""
    rests = []
    for seen in FIRST, MIDDLE, MIDDLE, MIDDLE, LAST, None:
        later = [knowledge.rest_from(rest[1].number) for rest in rests if rest[1:]]
        if seen and not (later and not seen & ~later[0][0].condition):
            later = knowledge.ballots(seen)[0].chains
        later = [rest for rest in later if seen and not seen & ~rest[0].condition]
        weight = sum(rest[0].fitness for rest in later)
        value = seen and sum(rest[0].prediction * rest[0].fitness for rest in later) / weight
        if rests:
            payment = GAMMA * value * (1 - COST * (len(rests[0]) > 1)) if seen else 1000
            new = {r.number: r for r in reinforced([knowledge.rest_from(rest[0].number)[0] for rest in rests], payment)}
            knowledge = replace(knowledge, rules=tuple(new.get(rule.number, rule) for rule in knowledge.rules))
        rests = later
    return knowledge


def figures(knowledge):
    names = "prediction", "error", "fitness", "action_set_size", "experience"
    return [getattr(rule, name) for rule in knowledge.rules for name in names]


@pytest.mark.slow
def test_a_trial_updates_each_rule_as_the_plain_implementation_does():
    run = agent(
        (2, (FIRST, 400.0), (MIDDLE, 500.0), (MIDDLE, 600.0)),
        (1, (FIRST, 420.0), (LAST, 900.0), (MIDDLE, 100.0)),  # it drops out at its second rule
        (3, (FIRST, 380.0), (ANYTHING, 520.0), (MIDDLE, 640.0)),
        (1, (FIRST, 300.0), (MIDDLE, 999.0)),  # it has another plan
        (1, (MIDDLE, 700.0), (FIRST, 50.0)),  # it breaks off
        (1, (LAST, 990.0)),
    )
    learnt = alcsviz.resume(run, settings={"problems": 1, "test_problems": 0}).knowledge
    assert figures(learnt) == pytest.approx(figures(exploited(run.knowledge)), rel=1e-12)
    pairs = zip(run.knowledge.rules, learnt.rules, strict=True)
    assert [new.number for old, new in pairs if new.experience > old.experience] == [
        3,
        9,
        10,
        11,
        12,
        15,
        16,
        17,
        20,
        22,
    ]


@pytest.mark.slow
def test_coupling_joins_copies_of_chains_that_acted_in_a_row():
    run = agent((1, (FIRST, 400.0), (MIDDLE, 500.0), (MIDDLE, 600.0)), (1, (MIDDLE, 700.0), (LAST, 990.0)))
    settings = {"problems": 2, "test_problems": 0, "p_explore": 0, "p_couple": 1}
    assert len(alcsviz.resume(run, settings=settings | {"chain_limit": 4}).knowledge.chains) == 10
    before = exploited(run.knowledge).chains[-1]
    *_, chain = chains = alcsviz.resume(run, settings=settings | {"chain_limit": 5}).knowledge.chains
    assert len(chains) == 11
    assert [rule.condition & CORRIDOR.world.occurring for rule in chain] == [FIRST, MIDDLE, MIDDLE, MIDDLE, LAST]
    backwards = [before[0].prediction * (GAMMA * (1 - COST)) ** power for power in (3, 2, 1, 0)]
    assert [rule.prediction for rule in chain] == pytest.approx([*backwards, before[1].prediction])
    assert {(rule.experience, rule.fitness) for rule in chain} == {(0, 0.01)}


@pytest.mark.slow
def test_chains_stay_whole_and_distinct_in_a_crowded_population(trained):
    run = trained(
        "cxcs", "Maze10", population_limit=300, problems=2000, p_hash=0.3, mu=0.05, theta_ga=25, chain_limit=6
    )
    knowledge = run.knowledge
    assert sum(chain[0].numerosity for chain in knowledge.chains) == 300
    assert not knowledge.cut_off and max(map(len, knowledge.chains)) == 6
    assert next(curve.y[-1] for curve in run.curves if curve.name == "population") == len(knowledge.rules)
    chains = trained("cxcs", "Woods101").knowledge.chains
    assert len({tuple((rule.condition, rule.action) for rule in chain) for chain in chains}) == len(chains)


@pytest.mark.slow
def test_it_needs_its_chains_in_woods101_and_hardly_uses_any_in_maze4(trained):
    runs = trained("cxcs", "Woods101"), trained("cxcs", "Woods101", chain_limit=1), trained("cxcs", "Maze4")
    with_chains, without, markov = (Behaviour(run.knowledge, run.world) for run in runs)
    assert with_chains.score().steps < 3.3 and without.score().fails
    assert runs[1].title.endswith("without chains") and not runs[1].knowledge.remembers
    free = trained("cxcs", "Maze4", link_cost=0)
    assert 3 * len(markov.internal_states) < len(Behaviour(free.knowledge, free.world).internal_states)


@pytest.mark.slow
def test_training_on_names_the_rules_that_no_chain_can_hold():
    run, notices = agent((1, *[(MIDDLE, 500.0)] * 3), (1, *[(MIDDLE, 500.0)] * 3)), []
    run = alcsviz.edit(run, Add(follows=14), Delete(10))
    assert Training.resume(run).parameters.chain_limit == 4
    training = Training.resume(run, settings={"chain_limit": 2}, notify=notices.append)
    assert [each for each in notices if isinstance(each, Loss)] == [
        "Training leaves out rule 11, because a rule that comes earlier in the chain is missing.",
        "Training leaves out rules 14 and 15, because chain_limit ends a chain after 2.",
    ]
    assert [len(chain) for chain in training.snapshot().knowledge.chains] == [1] * 9 + [2]


def test_a_plan_holds_its_moves():
    for moves in [0], [7], [0, 0], [3, 0, 7], [7] * 6:
        plan = parse_plan(moves)
        assert [move_at(plan, place) for place in range(len(moves) + 1)] == [*moves, NO_MOVE]
        assert length_of(plan) == len(moves) and plan < plan_count(len(moves))
