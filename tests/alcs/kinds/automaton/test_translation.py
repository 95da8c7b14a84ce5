import random
from dataclasses import replace

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.automaton.translation import as_chains, as_classifiers, pruned
from alcs.kinds.payoff.kind import PayoffRules
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcs.world.domain import matches
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import COUNTS
from tests.patterns import ANYTHING, EIGHT, E

LIMIT = 8


def random_run(seed, moves=8, senses=8):
    maze = replace(builtin_maze("MazeE1"), moves=moves, senses=senses)
    anything, tokens = maze.domain.anything, genetic_code(maze.domain).conditions
    draw = random.Random(seed)
    nodes = [START, *range(2, 8)]
    conditions = [anything] * 6 + [anything & ~token.rejected for token in tokens]
    edges = tuple(
        Edge(
            number,
            draw.choice(nodes),
            draw.choice([*nodes, *nodes, END]),
            draw.choice(conditions),
            draw.choice([*range(moves), None]),
        )
        for number in range(1, 31)
    )
    return Run("atnosferes", MazeTask(maze, slip=0.25 * (seed % 3 == 0)), Automaton(maze.domain, edges, 8))


def expected_steps(world, first, decide):
    """For any agent: `decide(memory, perception)` gives one action or none, the next memory, and whether it stops."""
    crowds = {(start, first): 1.0 for start in world.starts.tolist()}
    steps = 0.0
    for time in range(1, LIMIT + 1):
        steps += sum(crowds.values())
        before, crowds = crowds, {}
        for (cell, memory), crowd in before.items():
            actions, memory, stops = decide(memory, world.perception(cell))
            astray = world.slip if actions else 1
            for move, moved in enumerate(world.next[cell, :, 0].tolist()):
                share = crowd * (astray / len(world.domain.actions) + (1 - astray) * (move in actions))
                if share and not world.goals[moved]:
                    if stops:
                        steps += share * (LIMIT - time)
                    else:
                        crowds[moved, memory] = crowds.get((moved, memory), 0) + share
    return steps


def steps_of(run):
    return pytest.approx(Behaviour(run.knowledge, run.world).steps(LIMIT).sum())


@pytest.mark.parametrize("counts", COUNTS)
@pytest.mark.parametrize("seed", range(12))
def test_pruning_keeps_the_behaviour_and_nothing_idle(seed, counts):
    run = random_run(seed, *counts)
    small = pruned(run)
    behaviour = Behaviour(small.knowledge, run.world)
    assert np.array_equal(behaviour.steps(), Behaviour(run.knowledge, run.world).steps())
    assert {rule for decision in behaviour.decisions.values() for rule in decision.rules} == {*small.knowledge.rules}
    assert {START, END, *(state.memory for state in behaviour.internal_states)} == set(range(small.knowledge.nodes))
    assert pruned(small) is small


@pytest.mark.parametrize("counts", COUNTS)
@pytest.mark.parametrize("seed", range(12))
def test_classifiers_with_a_register_behave_as_the_automaton(seed, counts):
    run = random_run(seed, *counts)
    classifiers = as_classifiers(run)

    def decide(register, perception):
        for each in classifiers:
            if each.register_condition == register and matches(each.condition, perception):
                bits = zip(register, each.register_action, strict=True)
                return each.actions, "".join(old if new == "#" else new for old, new in bits), each.stops
        return (), register, False

    zeros = "0" * len(classifiers[0].register_condition) if classifiers else ""
    assert expected_steps(run.world, zeros, decide) == steps_of(run)


@pytest.mark.parametrize("counts", COUNTS)
@pytest.mark.parametrize("seed", range(12))
def test_chains_behave_as_the_automaton(seed, counts):
    run = random_run(seed, *counts)
    chains = {chain.number: chain for chain in as_chains(run)}

    def decide(candidates, perception):
        for number, place in candidates:
            chain = chains[number]
            if matches((link := chain.links[place]).condition, perception):
                onward = [(number, place + 1)] if place + 1 < len(chain.links) else [(n, 0) for n in chain.then]
                return link.actions, tuple(onward), link.stops
        return (), candidates, False

    openers = tuple((number, 0) for number, chain in chains.items() if chain.opens)
    assert expected_steps(run.world, openers, decide) == steps_of(run)


@pytest.mark.parametrize("noise", [{"sensor_noise": 0.3}, {"irrelevant": 2}], ids=str)
@pytest.mark.parametrize("seed", range(4))
def test_both_translations_decide_as_the_automaton_whatever_is_sensed(seed, noise):
    task, chance = MazeTask(replace(builtin_maze("MazeE1"), senses=4), **noise), random.Random(seed)
    domain, world, tokens = task.domain, task.world, genetic_code(task.domain).conditions
    conditions = (
        domain.anything & ~chance.choice(tokens).rejected & ~chance.choice(tokens).rejected for _ in range(40)
    )
    edges = (
        Edge(at, *chance.choices([START, 2, 3], k=2), each, chance.randrange(8)) for at, each in enumerate(conditions)
    )
    run = Run("atnosferes", task, Automaton(domain, tuple(edges), 4))
    kept, chains = {each.number for each in as_classifiers(run)}, {each.number: each for each in as_chains(run)}
    for start in world.starts.tolist() * 3:
        state, node, candidates = start, START, [(number, 0) for number, each in chains.items() if each.opens]
        for _ in range(LIMIT):
            decision = run.knowledge.decide(seen := world.sense(state, chance), node)
            fitting = [(n, at) for n, at in candidates if matches(chains[n].links[at].condition, seen)][:1]
            assert [chains[n].links[at].number for n, at in fitting] == [each.number for each in decision.rules]
            assert {each.number for each in decision.rules} <= kept
            for n, at in fitting:
                candidates = [(n, at + 1)] if chains[n].links[at + 1 :] else [(each, 0) for each in chains[n].then]
            _, state, end = world.draw(state, next(iter(decision.actions), None), chance)
            node = decision.memory
            if end:
                break


def test_edges_that_always_follow_each_other_make_one_chain():
    ends = [(START, 2), (2, 3), (3, 4), (4, 4)]
    edges = tuple(Edge(number, *pair, ANYTHING, E) for number, pair in enumerate(ends, 1))
    first, loop = as_chains(Run("atnosferes", MazeTask(Maze(("......F",))), Automaton(EIGHT, edges, 5)))
    assert ([link.number for link in first.links], first.opens, first.then) == ([1, 2, 3], True, (2,))
    assert ([link.number for link in loop.links], loop.opens, loop.then) == ([4], False, (2,))


@pytest.mark.parametrize("translate", [pruned, as_classifiers, as_chains])
def test_rules_are_refused(translate):
    with pytest.raises(InputError, match="Only an automaton"):
        translate(replace(random_run(0), system="xcs", knowledge=PayoffRules(EIGHT, ())))
