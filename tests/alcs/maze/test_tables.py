import pickle

import pytest

from alcs.errors import InputError
from alcs.maze.grid import Cell, Maze, Pose, place_of
from alcs.maze.rows import MAX_SIDE, Rows
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcs.world.world import FAILURE, SUCCESS
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import COUNTS, random_run
from tests.alcs.maze import walking
from tests.alcs.maze.drawn import ALL_COUNTS, drawn_maze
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


@pytest.mark.parametrize(("moves", "senses"), ALL_COUNTS)
def test_they_are_so_with_starts_pits_and_a_heading_too(moves, senses):
    for seed in range(20):
        maze = drawn_maze(seed, moves, senses, tiles="......#QGH")
        world = world_of(maze)
        assert [world.states[start] for start in world.starts] == walking.starts(maze)
        assert {world.states[state] for state in world.reachable} == set(walking.met(maze))
        assert world.pits.tolist() == [walking.is_pit(maze, place) for place in world.states]
        assert world.goals.tolist() == [walking.is_food(maze, place) for place in world.states]
        assert list(world.places) == [place[:2] for place in world.states]
        for place, distance in walking.distances(maze).items():
            state, reached = world.numbers[place], walking.reached(maze, place)
            fed, fell = ([ends(maze, each) for each in reached] for ends in (walking.is_food, walking.is_pit))
            assert world.perception(state) == parse(walking.seen(maze, place), maze.domain)
            assert [world.states[each] for each in world.next[state, :, 0]] == reached
            assert [(world.ends[state, :, 0] == end).tolist() for end in (SUCCESS, FAILURE)] == [fed, fell]
            assert world.reward[state, :, 0].tolist() == [1000 * each for each in fed]
            assert world.distance[state] == distance


def test_with_a_heading_a_perception_runs_clockwise_from_ahead_and_ends_underfoot():
    world = world_of(Maze(("#FQ", "GS#", ".H#"), moves="heading"))
    assert world.domain.named(world.perception(world.numbers[1, 1, "E"])) == {
        "ahead": ["wall"],
        "ahead-right": ["wall"],
        "right": ["pit"],
        "behind-right": ["path"],
        "behind": ["second-food"],
        "behind-left": ["wall"],
        "left": ["food"],
        "ahead-left": ["second-wall"],
        "here": ["path"],
    }
    assert world.domain.named(world.perception(world.numbers[0, 1, "N"]))["here"] == ["food"]
    turned = (move(world, (1, 1, "N"), world.domain.action(name)) for name in ("forward", "turn-left", "turn-right"))
    assert list(map(str, turned)) == ["0,1,N", "1,1,W", "1,1,E"]


@pytest.mark.parametrize(("moves", "senses"), ALL_COUNTS)
def test_only_a_pit_adds_a_value_to_the_domain(moves, senses):
    plain, start, pit = (Maze((row,), moves=moves, senses=senses).domain for row in ("..F", "S.F", "H.F"))
    assert plain is start
    assert [each.values for each in pit.attributes] == [(*each.values, "pit") for each in plain.attributes]
    assert pickle.loads(pickle.dumps(pit)) is pit


@pytest.mark.parametrize("moves", [8, "heading"])
@pytest.mark.parametrize("row", ["SF#S", "SFHS"])
def test_a_start_that_cannot_reach_food_is_refused_by_name(row, moves):
    with pytest.raises(InputError, match=r"no food can be reached.* from the start at \(0,3\)"):
        world_of(Maze(Rows((row,)), moves=moves))


def test_a_cell_behind_a_pit_is_cut_off_but_the_pit_is_not():
    assert world_of(Maze((".FH.",), moves="heading")).cut_off == ((0, 3),)


def test_a_place_is_a_cell_or_a_pose():
    assert (place_of([1, 2]), place_of((1, 2, "e")), place_of((1, 2, "West"))) == ((1, 2), (1, 2, "E"), (1, 2, "W"))
    assert Pose(1, 2, "S").cell == Cell(1, 2).cell == (1, 2)
    assert Pose(1, 2, "S").direction.offset == (1, 0)
    for given, message in ((1, 2, "NE"), "faces N, E, S or W"), ((1,), "is \\(row, column"):
        with pytest.raises(InputError, match=message):
            place_of(given)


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
        (("...", ".Fz"), "'z' at row 1, column 2"),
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
