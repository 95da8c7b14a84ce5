"""Mazes as Gymnasium's environments, and agents that play in real ones."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import alcsviz
import alcsviz.gym
from alcsviz.formats.library import maze_names
from tests.alcs.task.test_building import river


def returns(environment, run, episodes):
    agent, earned = alcsviz.gym.Agent(run, environment, seed=1), np.zeros(episodes)
    environment.reset(seed=1)
    for episode in range(episodes):
        observation, _ = environment.reset()
        agent.reset()
        is_over = False
        while not is_over:
            observation, reward, terminated, truncated, _ = environment.step(agent.act(observation))
            earned[episode] += reward
            is_over = terminated or truncated
    return earned


def assert_agrees(environment, run, episodes):
    """Within four standard errors. Where all episodes earn the same, one in a thousand may have been missed."""
    earned, exact = returns(environment, run, episodes), alcsviz.evaluate(run).policy_return
    assert earned.mean() == pytest.approx(exact, abs=max(4 * earned.std() / episodes**0.5, 1e-3 * abs(exact)))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * (name not in ("Woods101.5", "Maze228"))) for name in maze_names()],
)
def test_every_maze_is_registered_and_passes_the_check(name):
    environment = gymnasium.make(f"alcsviz/{name}-v0")
    assert environment.spec.max_episode_steps == environment.unwrapped.task.world.score_limit
    check_env(environment.unwrapped)


@pytest.mark.filterwarnings("error")
def test_so_do_a_maze_of_ones_own_with_every_noise_and_ones_own_tables():
    maze = alcsviz.Maze(["S.H", "..F"])
    check_env(alcsviz.gym.make(maze, moves=4, slip=0.2, sensor_noise=0.1, irrelevant=2, reward_noise=1).unwrapped)
    check_env(alcsviz.gym.make(river()).unwrapped)


def test_an_episode_goes_as_in_the_maze():
    environment = alcsviz.gym.make(alcsviz.Maze(["S.F", "H.."]), moves=4, senses=4, render_mode="ansi")
    path, wall, food, pit = 0, 1, 2, 5
    assert environment.reset(seed=0)[0].tolist() == [wall, path, pit, wall]
    observation, *rest = environment.step(1)
    assert (observation.tolist(), rest[:3]) == ([wall, food, path, path], [0, False, False])
    assert environment.render().splitlines()[:2] == ["S●F", "H.."]
    assert environment.step(1)[1:] == (1000, True, False, {"state": "0,2", "is_success": True})
    environment.reset()
    assert environment.step(2)[1:] == (0, True, False, {"state": "1,0", "is_success": False})
    with pytest.raises(gymnasium.error.InvalidAction):
        environment.step(4)


def test_a_long_maze_has_its_own_limit():
    assert alcsviz.gym.make(alcsviz.Maze([f"S{'.' * 49}F"])).spec.max_episode_steps == 200


def test_the_picture_shows_the_agent_where_it_is():
    environment = alcsviz.gym.make(alcsviz.Maze(["S..F"]), moves=4, render_mode="rgb_array")
    environment.reset(seed=0)
    pictures = [environment.step(1) and environment.render() for _ in range(2)]
    changed = np.flatnonzero((pictures[0] != pictures[1]).any(axis=(0, 2)))
    assert set(changed * 4 // pictures[0].shape[1]) == {1, 2}


@pytest.mark.slow
def test_an_agent_with_sequences_earns_in_its_maze_what_it_scores(trained):
    run = trained("beacs", "Maze7", slip=0.25)
    environment, agent = alcsviz.gym.make(run), alcsviz.gym.Agent(run, alcsviz.gym.make(run), seed=0)
    steps = []
    for seed in range(400):
        (observation, _), is_over = environment.reset(seed=seed), False
        agent.reset()
        steps.append(0)
        while not is_over:
            observation, _, *ends, _ = environment.step(agent.act(observation))
            steps[-1], is_over = steps[-1] + 1, any(ends)
    assert np.mean(steps) == pytest.approx(alcsviz.evaluate(run).policy_steps, abs=4 * np.std(steps) / 20)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "name", "episodes"),
    [
        ("atnosferes-plus", "FrozenLake-v1", 2000),
        ("optimal", "FrozenLake8x8-v1", 600),
        ("beacs", "FrozenLake-v1", 1000),
        ("xcs", "FrozenLake8x8-v1", 600),
        ("acs2", "CliffWalking-v1", 20),
        ("xcsmh", "CliffWalkingSlippery-v1", 400),
        ("acs2", "Taxi-v4", 1000),
    ],
)
def test_agents_earn_in_the_real_environments_what_they_score(system, name, episodes):
    run = alcsviz.train(system, f"gym:{name}")
    assert_agrees(gymnasium.make(name, max_episode_steps=run.world.score_limit), run, episodes)


def test_an_agent_that_stops_earns_what_it_scores_where_steps_cost(tmp_path):
    run = alcsviz.new_agent("gym:CliffWalking-v1")
    alcsviz.save_run(run, file := tmp_path / "run.xml")
    file.write_text(
        file.read_text("utf-8").replace("</automaton>", '<edge from="Start" to="End" action="up"/></automaton>'),
        "utf-8",
    )
    assert_agrees(gymnasium.make("CliffWalking-v1", max_episode_steps=100), alcsviz.load_run(file), 60)


def test_an_environment_that_is_not_the_agents_is_refused(trained):
    lake = alcsviz.new_agent("gym:FrozenLake-v1")
    with pytest.raises(alcsviz.InputError, match=r"needs the observations Discrete\(16\)"):
        alcsviz.gym.Agent(lake, gymnasium.make("FrozenLake8x8-v1"))
    with pytest.raises(alcsviz.InputError, match="does not come from Gymnasium"):
        alcsviz.gym.Agent(trained("beacs", "Maze7", slip=0.25), gymnasium.make("FrozenLake-v1"))
    with pytest.raises(alcsviz.InputError, match="act takes one observation"):
        alcsviz.gym.Agent(lake, environment := gymnasium.make("FrozenLake-v1")).act(environment.reset())
