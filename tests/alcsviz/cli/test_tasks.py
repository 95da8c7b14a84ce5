"""The commands on Gymnasium's tasks, on a user's own, and with noise."""

import csv
import re
from pathlib import Path

import pytest
from lxml import etree

import alcsviz as api
from tests.alcs.task.test_building import river

MAZE_WORDS = re.compile(r".{0,40}\b(food|mazes?|pits?|neighbours?|tiles?)\b.{0,40}", re.IGNORECASE)
NOISY = "--sensor-noise 0.02 --irrelevant 1 --reward-noise 0.5"


def test_analyze_gives_the_states_and_the_best_return(alcsviz, ask):
    found = ask("analyze gym:FrozenLake-v1?is_slippery=false")
    assert (found["states"], found["best_return"], found["score_limit"]) == (16, 1, 100)
    assert re.search(r"Best return +-13.0000", alcsviz("analyze gym:CliffWalking-v1")[1])
    assert "true sensors" in alcsviz("analyze Maze4 --sensor-noise 0.1")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("train acs2 gym:CartPole-v1", "continuous values"),
        ("train acs2 gym:FrozenLake-v1 --food 1,1", "is no maze, so food cannot"),
        ("analyze gym:FrozenLake-v1 --reactive", "is for mazes"),
        ("convert gym:FrozenLake-v1", "is no maze"),
        ("train acs2 Maze4 --sensor-noise 2", "probability from 0 to 1"),
        ("evaluate run.xml --maze gym:FrozenLake-v1", "None of its rules applies"),
        ("explain run.xml --cell 1,1 --given passenger=R", "no passenger to choose"),
        ("export run.xml --given R --out a.svg", "NAME=VALUE"),
    ],
)
def test_bad_input_is_named(alcsviz, line, message):
    status, _, err = alcsviz(line)
    assert (status, message in err) == (2, True), err


@pytest.mark.slow
def test_a_run_keeps_its_noise_until_another_is_given(alcsviz, ask):
    noise = {"slip": 0, "sensor_noise": 0.02, "irrelevant": 1, "reward_noise": 0.5}
    trained = ask(f"train acs2 Woods1 {NOISY} --out noisy.xml")
    for line in "evaluate noisy.xml", "resume noisy.xml --more 10":
        assert ask(line).items() >= noise.items()
    assert ask("evaluate noisy.xml")["policy_steps"] == trained["policy_steps"]
    assert ask("evaluate noisy.xml --sensor-noise 0")["policy_steps"] < trained["policy_steps"]
    assert trained["ignores_irrelevant"] == (not trained["heeds_irrelevant_in"])
    assert re.search("It (ignores|does not ignore) the coin", alcsviz("evaluate noisy.xml")[1])


def test_an_export_says_what_the_coin_changes(alcsviz):
    edges = (("E", 'W="wall"'), ("W", 'E="wall"'), ("E", 'coin1="heads"'), ("W", ""))
    rules = "".join(f'<edge from="a" to="a" action="{move}"><condition {asked}/></edge>' for move, asked in edges)
    Path("coin.xml").write_text(
        f'<alcsviz-run version="2" irrelevant="1"><maze name="Woods100"/><automaton>{rules}</automaton></alcsviz-run>'
    )
    for line in "export coin.xml --out rules.xml", "export coin.xml --view policy --out policy.csv":
        assert alcsviz(line)[0] == 0
    exported = etree.parse("rules.xml")
    assert "It does not ignore the coin" in " ".join(exported.xpath("string(//summary)").split())
    assert [(each.get("coins"), each.get("actions")) for each in exported.xpath("//cell[@at='(1,2)']/decision")] == [
        (None, "E"),
        ("t", "W"),
    ]
    rows = csv.DictReader(Path("policy.csv").read_text("utf-8-sig").splitlines())
    assert {row["sees_coin1"]: row["actions"] for row in rows if row["column"] == "2"} == {"heads": "E", "tails": "W"}


@pytest.mark.slow
def test_a_runs_file_stands_for_its_tables_in_an_experiment(alcsviz):
    api.save_run(api.new_agent(river()), "river.xml")
    assert alcsviz("experiment --systems xcs --mazes river.xml --runs 1 --jobs 1 --out study")[0] == 0
    assert api.open_experiment("study").run("xcs on River").tables == river()
    assert api.analyze("river.xml").best_return == pytest.approx(4)


@pytest.mark.slow
def test_a_state_of_taxi_is_named_in_either_way(alcsviz):
    assert alcsviz("train optimal gym:Taxi-v4 --out taxi.xml")[0] == 0
    said = alcsviz("explain taxi.xml --cell 4,0 --given passenger=Y --given destination=B")[1]
    assert said == alcsviz("explain taxi.xml --cell 4,0,y,b")[1]
    assert "pick up the passenger" in said
    assert alcsviz("export taxi.xml --view policy --cell 4,0 --given passenger=Y,destination=B --out one.csv")[0] == 0
    (row,) = csv.DictReader(Path("one.csv").read_text("utf-8-sig").splitlines())
    wanted = {"row": "4", "column": "0", "passenger": "Y", "destination": "B", "actions": "pick-up"}
    assert (row.items() >= wanted.items(), float(row["return"])) == (True, pytest.approx(20 - 1 - 7))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "task", "state"),
    [
        ("beacs", "gym:FrozenLake-v1", "1,0"),
        ("xcsm", "river.xml", "bank,high"),
        ("atnosferes-plus", "gym:CliffWalking-v1", "2,3"),
    ],
)
def test_nothing_that_is_said_of_tables_speaks_of_a_maze(alcsviz, system, task, state):
    api.save_run(api.new_agent(river()), "river.xml")
    lines = [f"analyze {task}", f"train {system} {task} --out own.xml", "export own.xml --top 1 --out poor.xml"]
    for file in "own.xml", "poor.xml":
        lines += [f"{command} {file}" for command in ("evaluate", "diagnose", f"explain --cell {state}")]
    lines += ["timeline own.xml --frames", f"diff own.xml poor.xml --cell {state}", "export own.xml --all --out all"]
    lines += [
        f"export own.xml --view {view} --out all/{view}.{form}"
        for view in ("rules", "policy")
        for form in ("csv", "tex")
    ]
    texts = []
    for line in lines:
        status, *printed = alcsviz(line)
        assert status == 0, (line, printed)
        texts += printed
    for file in (*Path("all").iterdir(), Path("poor.xml")):
        shown = re.sub(r"(?s)<(script|style).*?</\1>|</?\w[^>]*>|`\w+`", " ", file.read_text("utf-8"))
        texts += [f"{file.name}: {found[0]}" for found in MAZE_WORDS.finditer(shown) if file.suffix != ".dot"]
    assert [found[0] for text in texts for found in MAZE_WORDS.finditer(text)] == []
