"""After any change by hand, the rules are still the leaves of one tree."""

import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.empty import empty_agent
from alcs.knowledge.changes import Add, Change, Delete, NameState, SwitchOff, SwitchOn
from alcs.knowledge.edit import edit
from tests.alcs.kinds.u_tree.trees import CORRIDOR
from tests.in_memory import run_from_xml, run_to_xml


def first_moves(run):
    """From each cell of the corridor, west to east; ? is a move at random."""
    tree, world = run.knowledge, run.world
    assert run_from_xml(run_to_xml(run)).knowledge == tree
    moves = (tree.decide(world.perception(start), ()).actions for start in world.starts)
    return "".join(tree.domain.action_names(each).replace("random", "?") for each in moves)


@pytest.mark.parametrize(
    ("changes", "moves"),
    [
        ([], "EWEWWW"),
        ([Change(5, action="E")], "EEEEEE"),
        ([Delete(2)], "?WEWWW"),
        ([SwitchOff(1)], "EW?WWW"),
        ([SwitchOff(1), SwitchOn(1)], "EWEWWW"),
        ([Add(cell=(1, 7), action="N")], "EWEWWN"),
        ([Add(condition={"E": "wall"}, action="N")], "EWEWWN"),
        ([Change(5, condition={"E": "path", "W": "food"})], "E?EW??"),
        ([Add(cell=(1, 2), action="N")], "ENEWNW"),
        ([Delete(2), Add(cell=(1, 1), action="S")], "SWEWWW"),
    ],
)
def test_a_change_does_what_it_says(changes, moves):
    assert first_moves(edit(CORRIDOR, *changes)) == moves


def test_a_tree_can_be_built_cell_by_cell():
    wanted = zip((1, 2, 3, 5, 7), "EWEWW", strict=True)
    run = edit(empty_agent(CORRIDOR.task, "u-tree"), *(Add(cell=(1, at), action=move) for at, move in wanted))
    assert first_moves(run) == "EWEWWW"
    assert Behaviour(run.knowledge, run.world).steps().tolist() == [100, 100, 1, 1, 2, 3]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (Change(1, condition={}), "overlaps rules 2, 3, 4 and 5.*Does it see food to the east"),
        (Add(cell=(1, 3)), "Rule 1 fits only what the agent sees in that cell"),
        (Add(condition={"N": "wall", "S": "wall"}), "a leaf holds only one rule"),
        (Add(), "Every leaf has a rule. Pick a cell"),
        (NameState("Start", "lost"), "cannot be named"),
    ],
)
def test_what_no_tree_can_hold_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        edit(CORRIDOR, change)
