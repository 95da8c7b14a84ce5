"""The kernels against plain Python with dictionaries, which shares only the random numbers and the world with them."""

from collections import defaultdict

import numpy as np
import pytest
from pytest import approx

from alcs.explain.behaviour import Behaviour
from alcs.systems.chance import RANDOM_STATE, below, seeded, uniform
from alcs.systems.stepping import Environment, draw_start, sense, transition
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.returns import discounted_values
from alcsviz.formats.library import builtin_maze
from tests.alcs.task.tasks import move, sight, task_of

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:overflow encountered")]

NOISY = MazeTask(builtin_maze("Woods101"), slip=0.2, irrelevant=1, reward_noise=0.1)
TOLLS = task_of(
    move("a", "a", "b", 0.5, -1),
    move("a", "a", "c", 0.5, -3),
    move("a", "b", "pit", reward=-8),
    move("b", "c", "c", reward=2),
    move("c", "b", "a", reward=-1),
    move("c", "c", "goal", reward=5),
    looks={"c": "a"},
)


class Player:
    def __init__(self, task, seed):
        self.rng = np.zeros(1, [RANDOM_STATE]).view(np.recarray)[0]
        self.rng.random_state, self.world, self.met = seeded(seed), Environment.of(task.world), []

    def start(self):
        return self._see(draw_start(self.rng, self.world))

    def step(self, action):
        """The reward, and the next perception or None."""
        state, reward, end = transition(self.rng, self.world, self.state, action)
        return reward, None if end else self._see(state)

    def _see(self, state):
        self.state, seen = state, int(sense(self.rng, self.world, state))
        self.met += [seen] * (seen not in self.met)
        return seen

    def choose(self, values, epsilon):
        if uniform(self.rng) < epsilon:
            return below(self.rng, len(values))
        best = [at for at, value in enumerate(values) if value == max(values)]
        return best[below(self.rng, len(best))] if best[1:] else best[0]


def learner_after(system, task, **settings):
    training = Training(system, task, seed=5, settings={"test_trials": 0, **settings})
    training.finish(checkpoint=False)
    return training._learner


@pytest.mark.parametrize("task", [NOISY, TOLLS], ids=["maze", "tables"])
def test_q_learning_makes_watkinss_update(task):
    player, top = Player(task, 5), task.world.payoff_range(0.8)[1]
    q, visits = defaultdict(lambda: [top] * len(task.domain.actions)), defaultdict(int)
    for _ in range(80):
        seen = player.start()
        for _ in range(6):
            action = player.choose(q[seen], 0.3)
            reward, following = player.step(action)
            target = reward if following is None else reward + 0.8 * max(q[following])
            rate = max(0.5 / (1 + 0.5 * visits[seen, action]), 0.2)
            q[seen][action] = (1 - rate) * q[seen][action] + rate * target  # in this form, or rounding breaks ties
            visits[seen, action] += 1
            if (seen := following) is None:
                break
    settings = {"gamma": 0.8, "epsilon": 0.3, "beta": 0.5, "decay": 0.5, "least_beta": 0.2}
    learner = learner_after("q-learning", task, trials=80, step_limit=6, **settings)
    rules = learner.knowledge().rules
    assert {(rule.condition, rule.action): rule.visits for rule in rules} == visits
    assert [rule.value for rule in rules] == approx([q[rule.condition][rule.action] for rule in rules])
    assert (learner.environment_steps, learner.measures()["population"]) == (sum(visits.values()), len(rules))


def hq_trial(player, q, hq, fading, limit):
    """Of three agents. It gives the steps, the subgoals and the perception at which it was cut."""
    seen, steps = player.start(), []

    def subgoal(agent):
        return player.met[player.choose([hq[agent, each] for each in player.met], 0.5 * fading)] if agent < 2 else None

    subgoals = [subgoal(0)]
    while seen is not None and len(steps) < limit:
        if seen == subgoals[-1]:
            subgoals.append(subgoal(len(subgoals)))
        action = player.choose(q[len(subgoals) - 1, seen], 0.3 * fading)
        reward, following = player.step(action)
        steps.append((len(subgoals) - 1, seen, action, reward))
        seen = following
    return steps, subgoals, seen


@pytest.mark.parametrize("task", [NOISY, TOLLS], ids=["maze", "tables"])
def test_hq_learning_makes_its_two_updates(task):
    gamma, trace, trials, player = 0.9, 0.4, 120, Player(task, 5)
    q, hq = defaultdict(lambda: [task.world.payoff_range(gamma)[1]] * len(task.domain.actions)), defaultdict(float)
    thirds = cuts = 0
    for trial in range(trials):
        steps, subgoals, cut_at = hq_trial(player, q, hq, 1 - trial / (trials - 1), 8)
        last = len(subgoals) - 1
        rest = max(q[last, cut_at]) if cut_at is not None and task is TOLLS else 0
        returns = [steps[-1][3] + gamma * rest]
        for (*_, reward), (agent, seen, *_) in zip(steps[-2::-1], steps[::-1], strict=False):
            returns.insert(0, reward + gamma * ((1 - trace) * max(q[agent, seen]) + trace * returns[0]))
        for (agent, seen, action, _), target in zip(steps, returns, strict=True):
            q[agent, seen][action] += 0.25 * (target - q[agent, seen][action])

        earned = {last + 1: rest}
        for agent in reversed(range(last + 1)):
            rewards, ahead = [step[3] for step in steps if step[0] == agent], earned[agent + 1]
            if agent < last - 1:
                ahead = (1 - trace) * max(hq[agent + 1, each] for each in player.met) + trace * ahead
            earned[agent] = sum(gamma**at * each for at, each in enumerate(rewards)) + gamma ** len(rewards) * ahead
        for agent, subgoal in enumerate(subgoals[:2]):
            hq[agent, subgoal] += 0.5 * (earned[agent] - hq[agent, subgoal])
        thirds, cuts = thirds + (last == 2), cuts + (cut_at is not None)
    assert min(thirds, cuts) > 2, "or some of the update went untried"

    settings = {"gamma": gamma, "trace": trace, "beta": 0.25, "subgoal_beta": 0.5}
    learner = learner_after("hq", task, trials=trials, step_limit=8, agents=3, **settings)
    actions, subgoals = (learner.tables[name]["value"][:, : len(player.met)] for name in ("actions", "subgoals"))
    assert actions == approx(np.array([[q[agent, seen] for seen in player.met] for agent in range(3)]))
    assert subgoals == approx(np.array([[[hq[agent, seen]] for seen in player.met] for agent in range(2)]))
    assert learner.measures()["population"] == len(learner.knowledge().rules)


@pytest.mark.parametrize(("maze", "slip", "off"), [("Woods14", 0, 1e-9), ("Maze228", 0, 1e-9), ("Maze4", 0.25, 0.02)])
def test_q_learnings_values_are_those_of_value_iteration(trained, maze, slip, off):
    run = trained("q-learning", maze, slip=slip)
    world, true = run.world, discounted_values(run.world, run.parameters["gamma"])
    own = [run.knowledge.decide(world.perception(state), 0).rules[0] for state in world.reachable]
    assert [rule.value for rule in own] == approx(true[world.reachable].max(axis=1), rel=off)
    assert [rule.value for rule in own] == approx(true[world.reachable, [rule.action for rule in own]], rel=off)


def test_hq_learns_a_corridor_that_needs_two_subgoals_and_one_agent_cannot():
    moves = "s a door", "door b t", "t b hall", "hall a u", "u c goal", "s b pit", "s c pit", "t c pit", "u a pit"
    task = task_of(*moves, looks={"t": "s", "u": "s"})
    run, alone = (Training("hq", task, settings={"agents": agents}).finish() for agents in (3, 1))
    assert (Behaviour(run.knowledge, task.world).score().steps, run.measures["steps"]) == (5, 5)
    subgoals = [edge.condition for edge in run.knowledge.rules if edge.source != edge.target]
    assert subgoals == [sight(task, "door"), sight(task, "hall")]
    assert Behaviour(alone.knowledge, task.world).score().success == alone.measures["success"] == 0


def test_the_test_trials_of_hq_are_those_of_its_automaton():
    task = MazeTask(builtin_maze("Maze10"), slip=0.1)
    run = Training("hq", task, settings={"trials": 3000}).finish()
    untested = Training("hq", task, settings={"trials": 3000, "test_trials": 0}).finish()
    assert run.knowledge == untested.knowledge
    assert run.measures["steps"] == approx(Behaviour(run.knowledge, task.world).score().steps, rel=0.15)


def test_a_boltzmann_draw_goes_by_the_values():
    task = task_of(move("s", "a", "goal", reward=2), move("s", "b", "goal", reward=0), actions="ab")
    settings = {"agents": 1, "beta": 1, "epsilon": 1, "boltzmann": True, "temperature": 2, "trials": 40_000}
    worse = learner_after("hq", task, **settings).tables["actions"][0, 0, 1]
    assert worse["updates"] == approx(20_000 / (1 + np.e), rel=0.05)  # half of the trials explore


@pytest.mark.parametrize("system", ["q-learning", "hq"])
def test_a_full_table_takes_no_more_perceptions_and_still_resumes_exactly(system, monkeypatch):
    monkeypatch.setattr("alcs.systems.tabular.learner.MOST_PERCEPTIONS", 20)
    task = MazeTask(builtin_maze("Maze7"), sensor_noise=0.1)
    training = Training(system, task, settings={"trials": 400, "test_trials": 10})
    training.advance(200)
    resumed, whole = Training.resume(training.snapshot()).finish(), training.finish()
    assert (resumed.knowledge, resumed.curves) == (whole.knowledge, whole.curves)
    assert len({rule.condition for rule in whole.knowledge.rules}) == 20
    assert whole.measures["population"] == len(whole.knowledge.rules)
