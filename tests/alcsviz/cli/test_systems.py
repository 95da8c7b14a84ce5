import pytest

import alcsviz as api
from alcs.systems.choosing import by_family
from alcs.systems.registry import SYSTEMS


def test_each_system_stands_under_its_family(alcsviz):
    *groups, _ = (group.splitlines() for group in alcsviz("systems")[1].split("\n\n"))
    shown = {heading: [row.split()[0] for row in rows if row[2] != " "] for heading, *rows in groups}
    assert shown == {family.title: [x.name for x in own] for family, own in by_family(SYSTEMS.values()).items()}


def test_the_suited_come_first_alike_in_text_in_json_and_in_the_api(alcsviz, ask):
    listed = api.systems("Maze4", slip=0.1, moves=4)
    command = "systems --for Maze4 --slip 0.1 --moves 4"
    assert [(x["name"], x["family"], x["reason"]) for x in ask(command)] == [
        (x.name, x.family, x.reason) for x in listed
    ]
    heading, *rows = alcsviz(command)[1].split("\n\n")[0].splitlines()
    assert heading == "Suited to Maze4 with four moves and slip 0.1"
    assert [row.strip().split(maxsplit=1) for row in rows] == [[x.name, x.reason] for x in listed if x.reason]
    assert listed != api.systems("Maze4", moves=4)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--slip 0.1", "--for MAZE"),
        ("xcs --for Maze4", "either"),
        ("--for Maze4 --slip 2", "slip"),
        ("--for Mase4", "Maze4"),
    ],
)
def test_bad_requests_are_refused(alcsviz, words, message):
    status, output, messages = alcsviz(f"systems {words}")
    assert (status, output, message in messages) == (2, "", True)


def test_those_that_cannot_take_the_maze_are_listed_apart_with_the_cause(alcsviz, ask):
    command = "systems --for Maze4 --irrelevant 8"
    groups = {heading: rows for heading, *rows in map(str.splitlines, alcsviz(command)[1].split("\n\n"))}
    rows = groups["Cannot take Maze4 with 8 irrelevant attributes"]
    names = {name for row in rows for name in row.partition(":")[0].replace(",", "").split()} - {"and"}
    refusals = {each["name"]: each["refusal"] for each in ask(command) if each["refusal"]}
    assert (names, "xcs" in names) == (set(refusals), False)
    assert refusals["acs2"].startswith("The task needs")
