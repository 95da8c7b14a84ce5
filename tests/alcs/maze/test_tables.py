import pytest

from alcs.errors import InputError
from alcs.maze.grid import MAX_SIDE, Maze
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import COUNTS, random_run
from tests.alcs.maze import walking
from tests.patterns import NW, SE, W, parse


def move(world, cell, direction):
    return world.states[world.next[world.numbers[cell], direction, 0]]


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_the_tables_are_the_grid(moves, senses):
    for seed in range(20):
        maze = random_run("automaton", seed, moves, senses).maze
        world = world_of(maze)
        assert [world.states[start] for start in world.starts] == walking.starts(maze)
        for cell in walking.starts(maze):
            assert world.perception(world.numbers[cell]) == parse(walking.seen(maze, cell), maze.domain)
            assert [move(world, cell, action) for action in range(moves)] == walking.reached(maze, cell)


def test_four_moves_do_not_squeeze_through_a_corner():
    with pytest.raises(InputError, match="can reach food with four moves"):
        world_of(Maze((".#", "#F"), moves=4))


def test_a_perception_runs_clockwise_from_north():
    world = world_of(Maze(("#FQ", "G.#", "..#")))
    assert world.perception(world.numbers[1, 1]) == parse("FQ##..G#")


def test_beyond_an_open_border_lie_walls():
    world = world_of(Maze(("..F",)))
    assert world.perception(0) == parse("##.#####")
    assert move(world, (0, 0), W) == (0, 0)


def test_a_wrapping_maze_joins_opposite_borders():
    world = world_of(Maze(("..#", "###", "##F"), wrap=True))
    assert world.perception(0) == parse("##.####F")
    assert move(world, (0, 0), NW) == (2, 2)


def test_a_diagonal_move_needs_only_its_target():
    assert move(world_of(Maze((".#", "#F"))), (0, 0), SE) == (1, 1)


def test_woods2_tells_both_kinds_of_wall_and_food_apart():
    world = world_of(builtin_maze("woods2"))
    assert (len(world.starts), len(world.groups)) == (288, 70)


def test_cells_that_cannot_reach_food_are_named_and_never_start():
    world = world_of(Maze((".F#..",)))
    assert world.cut_off == ((0, 3), (0, 4))
    assert [world.states[start] for start in world.starts] == [(0, 0)]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (("...", ".F", "..."), "row 1, column 2"),
        (("...", ".Fx"), "'x' at row 1, column 2"),
        (("...",), "no food"),
        ((".#F",), "No path cell"),
        (("",), "empty"),
        (("F" + "." * MAX_SIDE,), "limit is 256"),
    ],
)
def test_a_bad_maze_is_refused_with_its_cause(rows, message):
    with pytest.raises(InputError, match=message):
        world_of(Maze(rows))


@pytest.mark.parametrize("slip", [-0.1, 1.1, float("nan")])
def test_slip_is_a_probability(slip):
    with pytest.raises(InputError, match="slip"):
        world_of(Maze((".F",)), slip)


@pytest.mark.parametrize(
    ("cell", "message"), [((0, 0), "a wall"), ((5, 1), "is food"), ((7, 0), "outside"), ((-1, 1), "outside")]
)
def test_only_a_path_cell_can_be_named(cell, message):
    with pytest.raises(InputError, match=message):
        MazeTask(builtin_maze("Maze7")).state_number(cell)
