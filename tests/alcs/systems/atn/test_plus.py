import random
from dataclasses import replace

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import measure
from alcs.kinds.automaton.edge import START
from alcs.kinds.automaton.translation import pruned
from alcs.maze.generator import generate
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import PlusParameters, is_large
from alcs.systems.atn.plus.learner import AtnosferesPlus
from alcs.systems.atn.plus.tidying import Outcome, automaton_of, sketch_of
from alcs.systems.atn.record import Record
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcs.world.reactive import best_reactive
from alcsviz.formats.library import builtin_maze, maze_names

PLUS = "atnosferes-plus"
CONDITIONS = 24  # path, food or wall, for each neighbour
LARGE = generate(20, 20).maze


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


def steps_without_distances(maze, rounds):
    world = world_of(maze)
    blind = replace(world)
    vars(blind).update(distance=None, score_limit=world.score_limit)
    learner = AtnosferesPlus(blind, PlusParameters(rounds=rounds).sized_for(world), 0)
    while not learner.progress.finished:
        learner.advance(rounds)
    return learner.measures()["steps"]


def test_it_never_reads_the_distances():
    assert steps_without_distances(builtin_maze("Maze7"), 10) == pytest.approx(39 / 9)


def test_nor_does_it_in_a_large_maze():
    assert steps_without_distances(LARGE, 60) <= 1.05 * solve(world_of(LARGE)).upper


def test_every_built_in_maze_is_small():
    for world in (world_of(builtin_maze(name)) for name in maze_names()):
        sized = PlusParameters().sized_for(world)
        assert (sized.rounds, sized.max_nodes, is_large(world)) == (400, 16, False)


@pytest.mark.parametrize(("side", "rounds", "nodes"), [(20, 400, 16), (50, 624, 24), (100, 2000, 32)])
def test_the_rounds_and_the_nodes_follow_the_maze_within_bounds(side, rounds, nodes):
    room = Maze(("F" + "." * (side - 1), *["." * side] * (side - 1)))
    sized = PlusParameters(step_limit=100).sized_for(world_of(room))
    assert (sized.rounds, sized.max_nodes) == (rounds, nodes)


def test_a_large_maze_has_room_for_detours():
    world = world_of(Maze(("." * 80 + "F",) * 2))  # the optimal agent needs 80 steps at most
    assert PlusParameters().sized_for(world).trial_limit == 100  # its two foods make it small
    world = world_of(Maze(("." * 80 + "F", "." * 81)))
    assert PlusParameters().sized_for(world).trial_limit == 160


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_start_of_a_large_maze_arrives_by_a_short_way(seed):
    task = MazeTask(generate(30, 30, seed=seed).maze)
    found = measure(Training(PLUS, task, seed=seed, settings={"rounds": 100}).finish(checkpoint=False))
    assert found["policy_success"] == pytest.approx(1)
    assert found["policy_steps"] <= 1.05 * solve(task.world).upper


def test_it_learns_to_turn_back_at_the_end_of_a_long_corridor():
    """The rows look alike but lead opposite ways, so half of the starts must first go the wrong way."""
    way, left, right = "." * 40, "." + "#" * 39, "#" * 39 + "."
    task = MazeTask(Maze((way, right, way, left, way, right, "F" + way[1:])))
    run = Training(PLUS, task, settings={"rounds": 100}).finish(checkpoint=False)
    assert run.measures["steps"] <= 1.05 * solve(task.world).upper


@pytest.mark.slow
def test_a_large_maze_is_learnt_under_slip():
    """No policy beats the one that knows its cell, whose steps value iteration gives."""
    task = MazeTask(LARGE, slip=0.25)
    onward, steps = task.world.onward[:, :, 0], np.zeros(len(task.world.states))
    for _ in range(200):
        ahead = 1 + np.where(onward < 0, 0, steps[onward])
        steps = 0.75 * ahead.min(axis=1) + 0.25 * ahead.mean(axis=1)
    run = Training(PLUS, task, settings={"rounds": 100}).finish(checkpoint=False)
    assert 1 <= run.measures["steps"] / steps[task.world.starts].mean() <= 1.2


@pytest.mark.parametrize("slip", [0.0, 0.25])
@pytest.mark.slow
def test_a_stopped_run_in_a_large_maze_ends_as_a_whole_one_does(slip):
    whole, stopped = (Training(PLUS, MazeTask(LARGE, slip=slip), settings={"rounds": 12}) for _ in range(2))
    for _ in range(4):
        stopped.advance()
    one, other = whole.finish(), Training.resume(stopped.snapshot()).finish()
    assert (one.knowledge, one.curves) == (other.knowledge, other.curves)


@pytest.mark.parametrize("checkpoint", [True, False])
@pytest.mark.slow
def test_more_rounds_in_a_large_maze_build_on_what_was_learnt(checkpoint):
    task = MazeTask(generate(40, 40).maze)  # which ten rounds leave far from solved
    run = Training(PLUS, task, settings={"rounds": 10}).finish(checkpoint=checkpoint)
    before, (_, rounds, steps) = run.curves[0].y[-1], Training.resume(run, more=20).finish().curves[0]
    later = [level for at, level in zip(rounds, steps, strict=True) if at > 10]
    assert later[-1] < later[0] <= before


def test_auto_rounds_are_stored_as_a_number_and_follow_another_maze():
    training = Training(PLUS, MazeTask(builtin_maze("Maze7")))
    training.advance()
    run = training.snapshot()
    assert (run.parameters["rounds"], "rounds" in run.settings) == (400, False)
    assert Training.resume(run).progress[:2] == (1, 400)
    assert Training.resume(run, more=7).progress[:2] == (0, 7)
    room = Maze(("F" + "." * 49, *["." * 50] * 49))
    assert Training.resume(run, task=MazeTask(room), settings={"step_limit": 100}).progress[:2] == (0, 624)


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
