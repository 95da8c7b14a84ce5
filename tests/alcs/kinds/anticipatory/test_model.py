import pytest

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.model import true_moves
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.deciding import Move
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.world.domain import NOTHING, change
from tests.patterns import ANYTHING, EIGHT, MOVES, E, W, parse

CORRIDOR = Maze(("..F",))
FAR, NEAR, FOOD = map(parse, ("##.#####", "##F###.#", "######.#"))


def rule(before, actions, *afters, **fields):
    effects = tuple(Effect(change(before, after), count) for after, count in afters)
    return AnticipatoryRule(1, before, actions, effects, **{"quality": 0.95, **fields})


def specificity(knowledge):
    return knowledge.measures(world_of(CORRIDOR))["specificity"]


def ep_error(knowledge, world):
    return knowledge.measures(world)["ep_error"]


def test_true_moves_leave_out_walls_and_moves_from_food():
    assert true_moves(world_of(CORRIDOR)) == (Move(FAR, E, NEAR), Move(NEAR, E, FOOD), Move(NEAR, W, FAR))


def test_a_move_between_cells_that_look_alike_counts_once():
    middle = parse("##.###.#")
    assert true_moves(world_of(Maze((".....F",)))).count(Move(middle, E, middle)) == 1


def test_only_reliable_correct_single_action_rules_know_a_move():
    right = rule(FAR, (E,), (NEAR, 1))
    others = rule(NEAR, (E,), (FOOD, 1), quality=0.9), rule(NEAR, (W, W), (FAR, 1)), rule(NEAR, (W,), (FOOD, 1))
    knowledge, world = AnticipatoryRules(EIGHT, (right, *others)), world_of(CORRIDOR)
    assert list(knowledge.knowers(world).values()) == [[right], [], []]
    assert knowledge.measures(world)["knowledge"] == pytest.approx(100 / 3)


def test_specificity_is_that_of_the_reliable_rules():
    rules = rule(FAR, (E,), (NEAR, 1)), rule(parse("??.???#?"), (E,)), rule(ANYTHING, (E,), quality=0.5)
    assert specificity(AnticipatoryRules(EIGHT, rules)) == (8 + 2) / 16
    assert specificity(AnticipatoryRules(EIGHT, ())) == 0


def test_ep_error_is_total_without_rules():
    assert ep_error(AnticipatoryRules(EIGHT, ()), world_of(CORRIDOR, 0.25)) == pytest.approx(100)


def test_ep_error_counts_slip_and_prefers_reliable_rules():
    idle = [AnticipatoryRule(1, ANYTHING, (action,), (Effect(NOTHING),), experience=999) for action in MOVES]
    world = world_of(Maze((".F",)), 0.5)
    start, food = world.perceptions
    # Two neighbours change on reaching the food: with chance 9/16 going east, and 1/16 otherwise.
    assert ep_error(AnticipatoryRules(EIGHT, tuple(idle)), world) == pytest.approx(100 * 2 * 2 * (9 + 7) / 16 / 64)
    exact = rule(start, (E,), (food, 9), (start, 7))
    assert ep_error(AnticipatoryRules(EIGHT, (*idle, exact)), world) == pytest.approx(100 * 2 * 2 * 7 / 16 / 64)
