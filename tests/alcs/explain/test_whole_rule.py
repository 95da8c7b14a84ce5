"""A whole rule, against figures worked out by hand and against a walk on the grid."""

import json
from collections import Counter
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.whole_rule import RuleReader, whole_rule
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from tests.alcs.explain.agents import MACHINE, VOTERS
from tests.alcs.kinds.test_new_kind import RUN as HABITS
from tests.alcs.task.tasks import move, sight, task_of
from tests.patterns import ANYTHING, E, W, parse

SAMPLES = Path(__file__).parents[2] / "samples"
MIDDLE = parse("##.###.#")  # Woods100 is #...F...#, and this is seen in (1,2), in (1,6) and from the food
AIMED, ASTRAY = 25 / 32, 1 / 32  # with slip 0.25, the chance of the intended move and of each other one


def agent(*rules, maze="Woods100", slip=0.25, **options):
    task = MazeTask(replace(builtin_maze(maze), **options), slip=slip)
    return Run(None, task, AnticipatoryRules(task.domain, rules))


def read(run, number=1, cell=None):
    return json.loads(json.dumps(whole_rule(run, number, cell).as_json(), allow_nan=False))


def by_string(data, *keys):
    return {each.get("string"): tuple(each[key] for key in keys) for each in data["outcomes"]}


COUNTED = AnticipatoryRule(
    1,
    MIDDLE,
    (E,),
    (Effect(parse("--F-----"), 30), Effect(parse("--#-----"), 60), Effect(parse("F-------"), 10)),
    mark=MIDDLE | parse("--F-----"),
    aliased_state=MIDDLE,
)


def test_every_outcome_stands_beside_the_truth_of_each_look_alike():
    assert by_string(read(agent(COUNTED), cell=(1, 2)), "count", "share", "true", "true_in_look_alikes", "remark") == {
        "##1#####": (60, 0.6, 0, [AIMED], "from (1,6) it goes to (1,7)"),
        "##9#####": (30, 0.3, AIMED, [0], "goes to (1,3)"),
        "9#######": (10, 0.1, 0, [0], "never happens"),
        "########": (None, None, 6 * ASTRAY, [6 * ASTRAY], "not in the rule; stays put"),
        "######1#": (None, None, ASTRAY, [0], "not in the rule; goes to (1,1)"),
        "######9#": (None, None, 0, [ASTRAY], "not in the rule; from (1,6) it goes to (1,5)"),
    }
    assert "pools its tries in the 2 cells" in str(whole_rule(agent(COUNTED), 1))


def test_a_mark_and_a_tag_name_their_cells():
    found = read(agent(COUNTED))["fields"]
    assert found["mark"]["text"] == "11[09]11101, which fits (1,2), (1,3) and (1,6)"
    assert found["aliased_state"]["value"]["cells"] == [[1, 2], [1, 6]]


def test_the_cell_is_the_chosen_one_only_if_the_rule_fits_there():
    run = agent(COUNTED, replace(COUNTED, number=2, condition=parse("FFFFFFFF")))
    assert [read(run, 1, cell)["cell"] for cell in (None, (1, 6), (1, 1))] == [[1, 2], [1, 6], [1, 2]]
    said = "It does not fit (1,1), so its outcomes are compared with what really happens in (1,2)."
    assert said in whole_rule(run, 1, (1, 1)).places
    nowhere = read(run, 2, (1, 2))
    assert (nowhere["cell"], [each["true"] for each in nowhere["outcomes"]]) == (None, [None] * 3)
    with pytest.raises(InputError, match="a wall"):
        whole_rule(run, 1, (0, 0))
    with pytest.raises(InputError, match="no rule 3"):
        whole_rule(run, 3)


def test_food_cuts_a_sequence_short():
    rule = AnticipatoryRule(1, parse("??F?????"), (E, W), (Effect(NOTHING),))
    steady = read(agent(rule, slip=0))
    assert by_string(steady, "true", "food", "remark") == {
        "########": (0, 0, "never happens"),
        "##0#####": (1, 1, "not in the rule; reaches the food"),
    }
    assert any("100% of the tries end the trial before the last move" in line for line in steady["sentences"])
    # It feeds at once, or stays and then slips east. It ends in (1,2), which looks like the food's cell, in two ways.
    fed, west = AIMED + 6 * ASTRAY * ASTRAY, 6 * ASTRAY * AIMED + ASTRAY * 6 * ASTRAY
    assert by_string(read(agent(rule)), "true", "food")["##0#####"] == pytest.approx((fed + west, fed))


@pytest.mark.parametrize(("moves", "senses"), [(8, 8), (4, 4), (4, 8)])
def test_the_truth_of_a_sequence_is_that_of_a_walk_on_the_grid(moves, senses):
    run = agent(maze="MazeE1", moves=moves, senses=senses)
    domain, maze, chance, start, tries = run.task.domain, run.maze, Random(0), (4, 2), 8000
    actions = tuple(map(domain.action, "EEN"))
    rule = AnticipatoryRule(1, domain.anything, actions, (Effect(NOTHING),))
    run = replace(run, knowledge=AnticipatoryRules(domain, (rule,)))

    def tile(row, column):
        return maze.rows[row][column]

    def view(row, column):
        return [tile(row + each.offset[0], column + each.offset[1]) for each in domain.attributes]

    seen, fed = Counter(), Counter()
    for _ in range(tries):
        row, column = start
        for action in actions:
            down, right = (chance.choice(domain.actions) if chance.random() < 0.25 else domain.actions[action]).offset
            if tile(row, column) != "F" and tile(row + down, column + right) != "#":
                row, column = row + down, column + right
        pairs = zip(view(*start), view(row, column), strict=True)
        string = "".join("#" if old == new else "019"[".#F".index(new)] for old, new in pairs)
        seen[string] += 1
        fed[string] += tile(row, column) == "F"
    found = by_string(read(run, cell=start), "true", "food")
    assert sum(true for true, _ in found.values()) == pytest.approx(1)
    assert set(seen) <= set(found)
    assert fed.total() > tries / 2
    for string, both in found.items():
        assert both == pytest.approx((seen[string] / tries, fed[string] / tries), abs=0.015)


def chances(at, **odds):
    return [Chance(at, Tile[name.upper()].value.bit_length() - 1, p) for name, p in odds.items()]


def test_separate_probabilities_combine_into_views_that_do_not_exist():
    odds = *chances(E, food=0.5, path=0.5), *chances(W, path=0.8, food=0.2)
    data = read(agent(AnticipatoryRule(1, MIDDLE, (E,), (Effect(NOTHING),), odds)), cell=(1, 2))
    assert {(each["attribute"], each["value"]): (each["probability"], each["true"]) for each in data["chances"]} == {
        ("E", "food"): (0.5, AIMED),
        ("E", "path"): (0.5, 7 * ASTRAY),
        ("E", "wall"): (None, 0),
        ("W", "path"): (0.8, 1 - ASTRAY),
        ("W", "food"): (0.2, 0),
        ("W", "wall"): (None, ASTRAY),
    }
    assert by_string(data, "share", "exists") == {
        "##9#####": (0.4, True),
        "########": (0.4, True),
        "######9#": (0.1, True),
        "##9###9#": (0.1, False),
        "######1#": (None, True),
        "##1#####": (None, True),
    }


def test_hundreds_of_unreal_views_are_summed_up():
    odds = tuple(each for at in range(8) for each in chances(at, wall=0.75, path=0.25))
    outcomes = read(agent(AnticipatoryRule(1, MIDDLE, (E,), (Effect(NOTHING),), odds)))["outcomes"]
    unreal = [each for each in outcomes if not each["exists"]]
    assert [each["share"] for each in unreal[:2]] == pytest.approx([0.75**8, 0.75**7 / 4])  # all walls, then one path
    assert unreal[-1]["combinations"] == 2**8 - 3 - 4  # three views have no food, and four unreal ones are listed
    assert sum(each["share"] or 0 for each in outcomes) == pytest.approx(1)


def test_a_task_without_a_grid_and_with_random_outcomes():
    task = task_of(move("s", "a", "goal", 0.75), move("s", "a", "pit", 0.25), actions="a")
    rule = AnticipatoryRule(1, task.domain.anything, (0,), (Effect(sight(task, "goal")),))
    assert by_string(read(Run(None, task, AnticipatoryRules(task.domain, (rule,)))), "true", "remark") == {
        "goal": (0.75, "reaches the goal"),
        "pit": (0.25, "not in the rule; ends badly"),
    }


ACS = {"condition", "actions", "fitness", "quality", "reward", "experience", "reliable", "mark", "t_alp"}
ACS2 = ACS | {"numerosity", "immediate_reward", "t_ga", "t_av"}
BEACS = {each.name for each in fields(AnticipatoryRule)} - {"number", "effects", "chances"} | {"fitness", "reliable"}
XCS = {"condition", "actions", "prediction", "error", "fitness", "experience", "numerosity", "reliable", "t_ga"}
XCS |= {"action_set_size"}
EDGE = {"from", "condition", "actions", "to", "priority"}


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "acs": ACS,
        "acs2": ACS2,
        "bacs": ACS2,
        "pepacs": ACS2 | {"enhanceable"},
        "beacs": BEACS,
        "xcs": XCS,
        "xcsm": XCS | {"register_condition", "register_action"},
        "xcsmh": XCS | {"register_condition", "register_action"},
        "atnosferes": EDGE,
        "atnosferes-plus": EDGE,
    }.items(),
)
def test_each_system_shows_just_the_fields_that_it_uses(name, expected):
    run = load_run(SAMPLES / f"release-0.1.0/{name}.xml")
    reader = RuleReader(run)
    for rule in run.knowledge.rules:
        whole = reader.read(rule)
        assert {each.name for each in whole.fields} == expected
        assert all(each.meaning.endswith(".") and each.text for each in whole.fields)


def test_a_mechanism_that_is_switched_off_has_no_fields():
    run = load_run(SAMPLES / "run-1-beacs.xml")
    run = replace(run, parameters={**run.parameters, "double_q": False, "genetics": False})
    assert BEACS - set(read(run)["fields"]) - {"numerosity"} == {"reward_a", "reward_b", "t_ga", "t_av"}


@pytest.mark.parametrize("name", ["filtered", "stopped", "continued"])
def test_a_run_with_a_history_says_so_first(name):
    run = load_run(SAMPLES / f"release-0.1.0/{name}.xml")
    last = run.knowledge.rules[-1]
    first, second, *_ = read(run, last.number)["sentences"]
    assert first == run.history
    assert second.endswith(f"{last.number}. {run.knowledge.rule_words(last)}")


@pytest.mark.parametrize("run", [VOTERS, MACHINE, HABITS], ids=["payoff", "automaton", "new kind"])
def test_a_rule_that_anticipates_nothing_claims_no_truth(run):
    data = read(run)
    assert "outcomes" not in data
    assert "really happens" not in " ".join(data["sentences"])


def test_a_rule_says_where_it_decides():
    idle = AnticipatoryRule(2, ANYTHING, (W,), (Effect(NOTHING),))
    assert [read(agent(COUNTED, idle), number)["deciding_cells"] for number in (1, 2)] == [[[1, 2], [1, 6]], []]
    assert read(HABITS, 2)["deciding_cells"] == [[0, 0]]


@pytest.mark.parametrize("bs_max", [1, 3])
def test_a_rule_says_when_sequences_can_inflate_its_count_of_food(bs_max):
    comb = Maze(("###########", "#.........#", "#.#.#.#.#.#", "#.#.#.#F#.#", "#.#########", "###########"))
    run = alcsviz.train("beacs", comb, slip=0.25, settings={"bs_max": bs_max})
    rule = run.knowledge.decide(run.world.perception(run.world.numbers[2, 7]), 0).rules[0]
    assert (rule.shares[0][1] > 0.75 + 0.25 / 8 + 0.05) == (bs_max > 1)
    assert ("food's share can be too high" in str(whole_rule(run, rule.number))) == (bs_max > 1)
