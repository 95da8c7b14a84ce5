"""A trial that is cut never passes for one that arrives."""

import pytest

from alcs.explain.measures import FROZEN, TRAINED, measure
from alcs.knowledge.score import Score
from alcs.maze.generator import generate
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.analysis import analyze
from alcsviz.formats.library import builtin_maze, maze_names

PUBLISHED = {"acs": 50, "xcs": 50, "xcsm": 50, "xcsmh": 50, "atnosferes": 20}  # the others have 100
BRIEF = {
    **dict.fromkeys(("explore_trials", "learning_trials", "problems"), 100),
    "bootstrap_trials": 0,
    "settle_trials": 0,
    "test_trials": 50,
    "test_problems": 100,
    "generations": 20,
    "individuals": 50,
    "rounds": 3,
}
WINDING = Maze(("." * 40, "#" * 39 + ".", "." * 40, "." + "#" * 39, "." * 39 + "F"))


def corridor(cells):
    return Maze(("." * cells + "F",))


def briefly(system, maze, seed=0):
    settings = {each.name: BRIEF[each.name] for each in LEARNERS[system].parameters.described() if each.name in BRIEF}
    return measure(Training(system, MazeTask(maze), seed=seed, settings=settings).finish(checkpoint=False))


def test_every_built_in_maze_keeps_the_published_limits():
    for world in (world_of(builtin_maze(name), 0.25) for name in maze_names()):
        assert world.score_limit == 100
        for name, system in LEARNERS.items():
            assert system.parameters().sized_for(world).trial_limit == PUBLISHED.get(name, 100)


@pytest.mark.parametrize("system", LEARNERS)
def test_a_limit_is_raised_only_where_the_optimal_agent_needs_more(system):
    published, kind = PUBLISHED.get(system, 100), LEARNERS[system].parameters
    fitting, longer = (world_of(corridor(cells)) for cells in (published, published + 1))
    assert [kind().sized_for(world).trial_limit for world in (fitting, longer)] == [published, 2 * published + 2]
    assert kind.of({kind.LIMIT: 7}).sized_for(longer).trial_limit == 7


def test_the_steps_that_telling_cells_apart_costs_count_towards_the_limit():
    world = world_of(Maze(("." * 15 + "F" + "." * 15,)))  # no cell is over 15 from food, but the halves look alike
    assert LEARNERS["atnosferes"].parameters().sized_for(world).trial_limit > 20


def test_a_long_corridor_is_solved_and_scored_in_full():
    found = measure(
        Training("atnosferes-plus", MazeTask(corridor(250)), settings={"rounds": 40}).finish(checkpoint=False)
    )
    assert (FROZEN.score(found), TRAINED.score(found)) == (Score(125.5, 1, 1000), Score(125.5, 1, 500))
    assert found["policy_return"] == 1000


def test_evolution_is_not_flattered_by_its_limit():
    assert briefly("atnosferes", corridor(40))["steps"] >= 20.5


def test_xcs_is_not_flattered_by_its_limit():
    assert Training("xcs", MazeTask(corridor(120))).finish(checkpoint=False).measures["steps"] >= 60.5


@pytest.mark.parametrize("system", LEARNERS)
@pytest.mark.slow
def test_no_exact_score_is_under_the_optimum(system):
    mazes = [corridor(130), WINDING, *(generate(5, 6 + 9 * seed, walls=0.45, seed=seed).maze for seed in range(3))]
    for seed, maze in enumerate(mazes):
        found, optimum = briefly(system, maze, seed), analyze(world_of(maze)).optimum
        assert found["policy_steps"] >= optimum - 1e-9
        if system.startswith("atnosferes"):  # the others' own steps are a sample
            assert found["steps"] >= optimum - 1e-9


@pytest.mark.parametrize("system", ["acs", "acs2", "xcs"])
def test_training_counts_a_trial_that_arrives_on_its_last_step(system):
    limit = LEARNERS[system].parameters.LIMIT
    found = Training(system, MazeTask(Maze(("...F",))), settings={limit: 1}).finish(checkpoint=False).measures
    assert found["steps"] == 1
    assert found["success"] == pytest.approx(1 / 3, abs=0.07)
