import random
from dataclasses import replace

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.edge import START
from alcs.kinds.automaton.translation import pruned
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import PlusParameters
from alcs.systems.atn.plus.learner import AtnosferesPlus
from alcs.systems.atn.plus.tidying import Outcome, automaton_of, sketch_of
from alcs.systems.atn.record import Record
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcs.world.reactive import best_reactive
from alcsviz.formats.library import builtin_maze

PLUS = "atnosferes-plus"
CONDITIONS = 24  # path, food or wall, for each neighbour


@pytest.mark.parametrize("name", ["Maze10", "MazeE1", "Woods102"])
def test_it_reaches_the_optimum_with_nothing_idle(trained, name):
    run = trained(PLUS, name, rounds=40)
    assert run.measures["steps"] <= 1.01 * solve(run.world).upper
    assert pruned(run) is run


def test_a_markov_maze_gets_no_memory_and_general_edges(trained):
    run = trained(PLUS, "Maze5", rounds=40)
    assert run.measures["steps"] == pytest.approx(solve(run.world).upper)
    assert {node for edge in run.knowledge.rules for node in (edge.source, edge.target)} == {START}
    assert len(run.knowledge.rules) <= len(run.world.groups) / 2


def test_one_node_gives_the_best_reactive_policy(trained):
    run = trained(PLUS, "MazeE1", rounds=40, max_nodes=1)
    assert run.measures["steps"] == pytest.approx(best_reactive(run.world).upper)


def test_under_slip_it_beats_the_published_systems(trained):
    assert trained(PLUS, "Woods101", slip=0.25, rounds=40).measures["steps"] < 5.448  # BEACS, the best of them


def test_it_never_reads_the_distances():
    world = world_of(builtin_maze("Maze7"))
    blind = replace(world)
    vars(blind).update(distance=None, score_limit=world.score_limit)
    learner = AtnosferesPlus(blind, PlusParameters(rounds=10).sized_for(world), 0)
    while not learner.progress.finished:
        learner.advance(10)
    assert learner.measures()["steps"] == pytest.approx(39 / 9)


def test_an_adopted_automaton_is_kept_until_it_is_beaten(trained):
    run = replace(trained(PLUS, "Maze10", rounds=40), checkpoint=None)
    assert Training.resume(run, more=1).finish().measures["steps"] <= run.measures["steps"]


def test_a_maze_of_one_step_gets_one_edge():
    run = Training(PLUS, MazeTask(Maze((".G",))), settings={"rounds": 1}).finish()
    assert (Behaviour(run.knowledge, run.world).steps().tolist(), len(run.knowledge.rules)) == ([1], 1)


@pytest.mark.parametrize("seed", range(10))
def test_tidying_keeps_every_decision(seed):
    """Walks the table and the automaton side by side, over all perceptions that the table decides on."""
    draw, world = random.Random(seed), world_of(builtin_maze("MazeE1"))
    arena = Arena.of(world, 20, np.int64)
    patterns = {int(arena.world.sees[cell]): world.perception(cell) for cell in world.starts}
    decisions = {
        node: {p: Outcome(draw.randrange(6), draw.randrange(3)) for p in draw.sample(list(patterns), 5 if node else 25)}
        for node in range(6)
    }
    policy = automaton_of(world.domain, sketch_of(decisions, arena.false_conditions.tolist(), CONDITIONS))
    pairs = [(0, START)]
    for node, memory in pairs:
        for perception, (target, action) in decisions[node].items():
            decided = policy.decide(patterns[perception], memory)
            assert decided.actions == (action,)
            if (target, decided.memory) not in pairs:
                pairs.append((target, decided.memory))


def test_nodes_that_never_disagree_become_one():
    false_conditions = Arena.of(world_of(builtin_maze("Maze7")), 20, np.int64).false_conditions.tolist()
    decisions = {0: {0: Outcome(1, 2), 1: Outcome(2, 2)}, 1: {0: Outcome(0, 4)}, 2: {1: Outcome(0, 6)}}
    assert len(sketch_of(decisions, false_conditions, CONDITIONS)) == 2


def test_a_long_record_is_thinned_to_its_greatest_gains():
    record = Record()
    for time, steps in enumerate(np.linspace(9, 8, 1000) - (np.arange(1000) >= 500), 1):
        record.add(time, steps)
    _, times, steps = record.curve(1200)
    assert len(times) <= 400
    assert (times[0], times[-1], steps[-1]) == (1, 1200, 7)
    assert next(time for time, level in zip(times, steps, strict=True) if level < 8) == 501
