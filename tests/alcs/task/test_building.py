"""A task from a user's own lists."""

import csv
import io

import pytest

from alcs.errors import InputError
from alcs.task.building import build_task
from alcs.task.table_task import TableTask
from alcs.world.returns import best_return

ROWS = [
    (("bank", "low"), "wade", ("shore", "low"), 0.9, 10),
    (("bank", "low"), "wade", ("river", "low"), 0.1, -10),
    (("bank", "high"), "wade", ("shore", "high"), 0.5, 10),
    (("bank", "high"), "wade", ("river", "high"), 0.5, -10),
    (("bank", "low"), "wait", ("bank", "low"), 1, -1),
    (("bank", "high"), "wait", ("bank", "low"), 0.25, -1),
    (("bank", "high"), "wait", ("bank", "high"), 0.75, -1),
]


def river(**changes):
    usual = {
        "attributes": {"place": ["bank", "shore", "river"], "water": ["low", "high"]},
        "actions": ["wade", "wait"],
        "transitions": ROWS,
        "starts": [("bank", "high")],
        "goals": [("shore", "low"), ("shore", "high")],
        "failures": [("river", "low"), ("river", "high")],
    }
    return build_task("River", **usual | changes)


def test_the_best_agent_waits_four_steps_for_low_water():
    assert best_return(TableTask(river()).world) == pytest.approx(0.9 * 10 - 0.1 * 10 - 4)


def test_rows_from_a_spreadsheet_give_the_same():
    text = io.StringIO()
    rows = [(", ".join(state).upper(), action.title(), ",".join(to), *rest) for state, action, to, *rest in ROWS]
    csv.writer(text).writerows([("State", "Action", " next", "probability", "reward"), *rows])
    assert river(transitions=csv.DictReader(text.getvalue().splitlines())) == river()


def test_named_states_may_look_alike_and_a_goal_pays_1_if_nothing_else_does():
    tables = build_task(
        "Corridor",
        attributes={"light": [0, 1]},
        actions=["on", "back"],
        sees={"first": 0, "second": 0, "out": 1},
        transitions=[("first", "on", "second"), ("second", "back", "out")],
        starts=["first"],
        goals=["out"],
        stay_reward=-0.25,
    )
    world = TableTask(tables).world
    assert (len(world.aliases), best_return(world), world.reward[0, 1, 0]) == (1, 1, -0.25)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"transitions": ROWS[:-1]}, "probabilities of wait in bank,high must .* add up to 1, but they are 0.25"),
        ({"transitions": [*ROWS, ROWS[0]]}, r"are 0.9 \+ 0.1 \+ 0.9 = 1.9"),
        ({"transitions": [(*ROWS[0][:3], 1.1), (*ROWS[1][:3], -0.1), *ROWS[2:]]}, "must be 0 or more"),
        ({"transitions": [(*ROWS[0][:3], float("nan")), *ROWS[1:]]}, "must be 0 or more"),
        ({"transitions": [(*ROWS[0][:4], float("inf")), *ROWS[1:]]}, "needs a finite reward"),
        ({"transitions": [(*ROWS[0][:3], "often")]}, "Transition 1: The probability must be a number"),
        ({"transitions": [*ROWS, (("bank", "low"), "swim", ("shore", "low"))]}, "Transition 8: Unknown action 'swim'"),
        ({"transitions": [(("bank", "lo"), "wade", ("shore", "low"))]}, r"value of water 'lo'. Did you mean low\?"),
        ({"transitions": [("bank", "wade", "shore")]}, "A state is a value for each of place and water"),
        ({"transitions": [("bank", "wade")]}, r"must be \(state, action, next"),
        ({"transitions": ROWS[:4]}, "wait has no transition in the state bank,high"),
        ({"failures": []}, "wade has no transition in the state river,low"),
        ({"goals": [], "stay_reward": 0}, "a way to succeed from each one. There is none from .bank,high."),
        ({"starts": {("bank", "low"): 0.9, ("bank", "high"): 0.1}}, "take no weights"),
        ({"starts": []}, "needs a start"),
        ({"starts": "bank,high"}, "Give the starts as a list"),
        ({"starts": [("shore", "low")]}, "both a start and an end"),
        ({"starts": [("bank", "low")] * 2}, "listed twice"),
        ({"failures": [("shore", "low")]}, "both a goal and a failure"),
        ({"actions": ["wade", "wait", "Wade"]}, "'Wade' is listed twice"),
        ({"actions": ["go on"]}, "must be one word"),
        ({"actions": ["random"]}, "another name"),
        ({"attributes": {"has key": ["no", "yes"]}}, "cannot be 'has key'"),
        ({"attributes": {"coin1": ["no", "yes"]}}, "uses the name coin1"),
        ({"attributes": {"place": []}}, "at least one value of place"),
        ({"attributes": {"count": range(64)}}, "64 values in all, and the limit is 63"),
        ({"attributes": ["place"]}, "as a dict"),
        ({"sees": {"a": ("bank", "low")}}, "sees does not say what the agent sees in the state bank,high"),
        ({"limit": 0}, "1 step or more"),
        ({"limit": 2.5}, "whole number"),
        ({"transitions": iter(lambda: ROWS[0], None)}, "more transitions than the limit"),
    ],
)
def test_a_slip_is_named(changes, message):
    with pytest.raises(InputError, match=message):
        river(**changes)
