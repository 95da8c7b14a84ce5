"""Each kind of noise is drawn as it is described, in the kernels and outside them."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.systems import stepping
from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.task.task import MazeTask
from alcs.world.noise import Noise

MAZE = Maze(["#####", "#S.F#", "#####"], moves=4)
DRAWS = 1500


def generator():
    return np.array([(seeded(0),)], [RANDOM_STATE]).view(np.recarray)[0]


def in_a_kernel(world):
    rng, environment = generator(), stepping.Environment.of(world)
    return [int(stepping.sense(rng, environment, 0)) for _ in range(DRAWS)]


def in_python(world):
    chance = Random(0)
    return [world.sense(0, chance) for _ in range(DRAWS)]


@pytest.mark.parametrize("draw", [in_a_kernel, in_python])
def test_a_sensor_shows_each_other_tile_of_the_maze_equally_often_and_a_coin_is_fair(draw):
    task = MazeTask(MAZE, sensor_noise=0.3, irrelevant=1)
    seen = Counter((name, value) for each in draw(task.world) for name, (value,) in task.domain.named(each).items())
    expected = {("coin1", "heads"): 0.5, ("coin1", "tails"): 0.5}
    for name in "N", "NE", "E", "SE", "S", "SW", "W", "NW":
        true = "path" if name == "E" else "wall"
        expected |= {(name, tile): 0.7 if tile == true else 0.15 for tile in ("path", "wall", "food")}
    assert {each: count / DRAWS for each, count in seen.items()} == pytest.approx(expected, abs=0.045)


def test_only_the_reward_at_food_varies_and_it_keeps_its_mean():
    rng, environment = generator(), stepping.Environment.of(MazeTask(MAZE, reward_noise=0.2).world)
    rewards = np.array([stepping.transition(rng, environment, 1, 1)[1] for _ in range(DRAWS)])
    assert (rewards.mean(), rewards.std()) == pytest.approx((1000, 200), abs=20)
    assert np.mean(abs(rewards - 1000) < 200) == pytest.approx(0.683, abs=0.05)
    assert stepping.transition(rng, environment, 0, 1)[1] == 0


def test_without_noise_nothing_is_drawn():
    rng, environment = generator(), stepping.Environment.of(MazeTask(MAZE).world)
    stepping.sense(rng, environment, 0)
    stepping.transition(rng, environment, 1, 1)
    assert rng.random_state == seeded(0)


def test_each_kind_makes_another_task_and_is_named():
    tasks = [MazeTask(MAZE), *(MazeTask(MAZE, **{name: 1}) for name in Noise._fields)]
    assert len({each.facts for each in tasks}) == 5
    assert [each.options[-1] for each in tasks[1:]] == [
        "slip 1",
        "sensor noise 1",
        "1 irrelevant attribute",
        "reward noise 1",
    ]


def test_a_condition_on_a_coin_is_told():
    domain = MazeTask(MAZE, irrelevant=2).domain
    condition = domain.pattern({"N": ["wall"], "coin2": ["tails"]}, domain.anything)
    assert domain.condition_words(condition) == "a wall to the north, with tails on coin 2"
    assert domain.condition_words(condition | domain.fields[0]) == "tails on coin 2"


@pytest.mark.parametrize(
    "noise",
    [
        {"sensor_noise": 1.5},
        {"sensor_noise": float("nan")},
        {"irrelevant": 1.5},
        {"irrelevant": 9},
        {"reward_noise": -1},
        {"slip": "0.1"},
    ],
)
def test_noise_out_of_range_is_refused(noise):
    with pytest.raises(InputError, match="from 0 to"):
        MazeTask(MAZE, **noise)
