"""What is said of an agent in a task that is judged by its return."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from alcs.explain import value_words
from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.consequences import consequence
from alcs.explain.decision import explain
from alcs.explain.diff.pair import Diff
from alcs.explain.losses import Losses
from alcs.explain.measure_table import measure_rows
from alcs.explain.measures import evaluate, measure
from alcs.explain.replay import replay
from alcs.explain.states import States
from alcs.explain.traps import trap_words, traps
from alcs.explain.values import Discount, values_of
from alcs.explain.whole_rule import whole_rule
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.systems.diagnosis import diagnose
from alcs.systems.difficulty import difficulty_of
from alcs.systems.rewinding import timeline_of
from alcs.task.table_task import task_of
from alcs.world.analysis import analyze
from alcs.world.noise import Noise
from alcs.world.returns import best_return, discounted_values, random_return
from alcsviz.formats.run_xml import load_run, save_run
from alcsviz.formats.tasks import chosen_base
from tests.alcs.explain.agents import FAMILIES
from tests.alcs.explain.test_noisy_scores import BRIDGE, agent
from tests.alcs.task import tasks

LAKE, CLIFF, TAXI = "FrozenLake-v1", "CliffWalking-v1", "Taxi-v4"
MAZE_WORDS = re.compile(r"\b(food|mazes?|pits?|walls?|fed)\b", re.IGNORECASE)


@cache
def task(name):
    return task_of(chosen_base(f"gym:{name}"))


def following(name, actions):
    """An edge for each state, with the action that is given for it."""
    world = task(name).world
    states = enumerate(world.reachable.tolist(), 1)
    edges = (Edge(at, START, START, world.perception(state), int(actions[state])) for at, state in states)
    return Run(None, task(name), Automaton(world.domain, tuple(edges)))


def best(name, gamma=0.99):
    return following(name, discounted_values(task(name).world, gamma).argmax(axis=1))


def always(name, action):
    return following(name, [task(name).domain.action(action)] * len(task(name).world.states))


def all_texts(run, other):
    world, behaviour = run.world, Behaviour(run.knowledge, run.world)
    values, diff = values_of(behaviour, Discount.of(run.knowledge, {})), Diff(run, other)
    for state in world.reachable[:: len(world.reachable) // 4 + 1]:
        yield str(explain(run, name := world.states[state]))
        yield from (step.sentence for step in replay(run, name)[:20])
    yield from (str(whole_rule(run, rule.number).worth) for rule in run.knowledge.rules[:1])
    yield from (trap_words(behaviour.steady, trap) for trap in traps(behaviour.steady))
    yield from map(str, (*diagnose(run), diff, consequence(run, other).words, measure_rows(measure(run), world)))
    yield from (value_words.definition(values), value_words.verdict(values, world), attainable(world).words)
    yield from (States.of(run).sentence(memory) for memory in States.of(run).memories)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "action"), [(LAKE, "up"), (LAKE, "down"), (CLIFF, "right"), (TAXI, "pick-up")])
def test_no_text_speaks_of_a_maze(name, action):
    texts = [*all_texts(always(name, action), best(name)), *all_texts(best(name), always(name, action))]
    assert [text for text in texts if MAZE_WORDS.search(text) or (name == TAXI and re.search(r"\bcell \(", text))] == []


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("noise", [Noise(), Noise(0.2, 0.1, 1, 0.5)])
def test_nor_of_cells_where_there_is_no_grid(family, noise):
    texts = all_texts(agent(family, 3, BRIDGE, noise), agent(family, 4, BRIDGE, noise))
    assert [text for text in texts if MAZE_WORDS.search(text.replace("(pit)", "")) or "cell" in text] == []


def test_the_score_leads_with_the_return():
    run = best(TAXI)
    assert evaluate(run).score.words == "has a mean return of 7.93, and reaches the goal in 13.07 steps on average"
    assert measure_rows(measure(run), run.world)[0][:2] == ("Return, frozen policy", "7.93")
    assert evaluate(run).score.rank < evaluate(always(TAXI, "south")).score.rank == 200
    assert analyze(run.world).unreachable == analyze(task(CLIFF).world).unreachable == ()


def test_pushing_against_the_border_of_the_lake_is_no_fault():
    run = best(LAKE)
    text = str(explain(run, (0, 0)))
    assert "After moving left, the agent is where it was (67%) or in (1,0) (33%)." in text
    assert not re.search("stuck|loop|detour|bump|shortest|slip", text)
    assert (evaluate(run).looping, diagnose(run)) == ((), [])


def test_a_row_that_it_can_never_leave_is_a_trap():
    [found] = diagnose(always(LAKE, "up"))
    assert "It gets stuck in (0,0), (0,1), (0,2) and (0,3)." in found.evidence


def test_the_reward_that_is_lost_lies_where_the_move_is_wrong():
    world = task(LAKE).world
    actions, wrong = discounted_values(world, 0.99).argmax(axis=1), world.numbers[2, 1]
    actions[wrong] = world.domain.action("up")
    assert Losses(Behaviour(following(LAKE, actions).knowledge, world), attainable(world)).places()[0] == wrong
    difference = Diff(best(LAKE), following(LAKE, actions)).by_cell[2, 1]
    assert (difference.cost, difference.loser) == ("here", 1)


def test_to_stop_is_to_act_at_random_and_gains_nothing():
    world = task(CLIFF).world
    run = Run(None, task(CLIFF), Automaton(world.domain, (Edge(1, START, END, world.domain.anything, None),)))
    assert evaluate(run).policy_return == pytest.approx(random_return(world))
    assert len(replay(run, (3, 0))) == world.score_limit


def test_true_values_add_up_the_tasks_own_rewards():
    run = best(CLIFF)
    values = values_of(Behaviour(run.knowledge, run.world), Discount(0.9, True, True))
    assert values.outlooks(int(run.world.starts[0]))[0].own.true == pytest.approx(-sum(0.9**n for n in range(13)))
    assert np.ptp(values.scale.share(values.usual[2])) > 0.8
    stuck = always(CLIFF, "left")
    assert np.isfinite(values_of(Behaviour(stuck.knowledge, stuck.world), Discount(1.0, True, True)).true).all()


def test_the_best_return_says_what_it_assumes():
    world = task(LAKE).with_noise(Noise(sensor_noise=0.1)).world
    assert (
        "is 0.744, for an agent that has true sensors, and knows its cell and the time left" in attainable(world).words
    )
    assert attainable(world).best_return == best_return(task(LAKE).world)


def test_there_is_no_advice_on_memory_where_outcomes_are_random():
    assert not difficulty_of(task_of(BRIDGE).world).needs_memory


def test_names_without_a_grid_stay_whole_in_json():
    assert explain(agent("automaton", 3, BRIDGE, Noise()), "s1").as_json()["look_alikes"] == ["s0"]


@pytest.mark.slow
def test_the_best_frame_has_the_highest_return_and_files_keep_returns_and_margins(tmp_path):
    run = tasks.train("xcs", task(LAKE), gamma=0.8)
    timeline = timeline_of(run)
    assert timeline.best.score.reward == pytest.approx(max(frame.score.reward for frame in timeline.frames))
    assert "discount is too steep" in str(diagnose(run))
    sampled = Behaviour(run.knowledge, task(LAKE).with_noise(Noise(sensor_noise=0.1)).world, effort=0).score()
    frames = (*timeline.frames[:-1], timeline.frames[-1]._replace(score=sampled))
    save_run(replace(run, frames=frames), tmp_path / "run.xml")
    assert [frame.score for frame in load_run(tmp_path / "run.xml").frames] == [frame.score for frame in frames]
    assert frames[-1].as_json()["policy_return_margin"] == sampled.margins.reward
