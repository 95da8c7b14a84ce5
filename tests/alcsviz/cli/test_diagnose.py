import shlex
from pathlib import Path

import pytest
from lxml import etree

from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz import diagnose, load_maze, load_run, save_run
from alcsviz_resources import FOLDER


def follow(ask, command):
    name, *words = shlex.split(command)
    assert name == "alcsviz"
    return ask(" ".join(words))


def test_train_gives_the_optimum_and_no_finding_for_a_good_agent(alcsviz, ask):
    out = alcsviz("train beacs Woods100 --out good.xml")[1]
    assert "in 2.33 steps on average.\nThe optimum is 2.33 steps" in out
    assert "Cells:" not in out
    assert ask("diagnose good.xml")["findings"] == []
    assert alcsviz("diagnose good.xml")[1].endswith("near the optimum, so there is no finding.\n")
    assert "Without slips, the optimum is 4.33 steps" in alcsviz("diagnose run.xml")[1]


def test_train_gives_the_first_finding_and_diagnose_all(alcsviz, ask):
    out = alcsviz("train acs2 Woods100 --out bad.xml")[1]
    first, second = ask("diagnose bad.xml")["findings"]
    assert (first["cause"], first["cells"], second["cause"]) == ("no-memory", [[1, 2], [1, 6]], "frozen-loop")
    assert "The optimum is 2.33 steps on average, with every trial reaching food." in out.splitlines()
    assert [each["title"] in out for each in (first, second)] == [True, False]
    assert "For one more finding, run: alcsviz diagnose bad.xml" in out
    out = alcsviz("diagnose bad.xml")[1]
    assert all(each[key] in out for each in (first, second) for key in ("evidence", "advice", "command"))
    assert ask("train acs2 Woods100 --out bad.xml")["findings"] == [first, second]


@pytest.mark.parametrize(
    "training",
    [
        "acs2 Woods14 --set max_steps=4",
        "beacs Woods101 --set bs_max=1 --seed 3",
        "xcsmh own.txt --food 0,3 --moves 4 --slip 0.1 --set register_bits=0",  # only the run has this maze
    ],
)
@pytest.mark.slow
def test_the_command_of_a_finding_helps_in_the_same_task_and_replaces_nothing(ask, training):
    Path("own.txt").write_text(".......\n")
    Path("bad-next.xml").write_text("mine")
    before = ask(f"train {training} --out bad.xml")
    after = follow(ask, ask("diagnose bad.xml")["findings"][0]["command"])
    assert after["findings"] == []
    assert after["policy_steps"] < before["policy_steps"] / 2
    old, new = load_run("bad.xml"), load_run("bad-next-2.xml")
    assert (new.task.facts, new.seed, Path("bad-next.xml").read_text()) == (old.task.facts, old.seed, "mine")


def test_without_a_saved_run_there_is_a_command_only_where_none_is_needed(alcsviz, ask):
    Path("own.txt").write_text("...F...\n")
    assert ask("train acs2 own.txt")["findings"][0]["command"] == "alcsviz train atnosferes-plus own.txt"
    assert ask("train acs2 own.txt --moves 4")["findings"][0]["command"] is None
    assert "train it with --out" in alcsviz("train acs2 Woods14 --set max_steps=4")[1]


def test_a_stopped_run_gets_the_command_that_finishes_it(ask):
    training = Training("beacs", MazeTask(load_maze("Maze4")))
    training.advance(5)
    save_run(training.snapshot(), "stopped.xml")
    finding, earlier = ask("diagnose stopped.xml")["findings"]
    assert earlier["cause"] == "better-earlier"
    assert finding["command"] == "alcsviz resume stopped.xml --out stopped-next.xml"
    assert follow(ask, finding["command"])["findings"] == []


def test_bad_input_is_refused(alcsviz):
    Path("notes.xml").write_text("<notes/>")
    assert [alcsviz(line)[0] for line in ("diagnose missing.xml", "diagnose notes.xml", "train xcs no.xml")] == [2] * 3


@pytest.mark.slow
def test_the_exports_carry_the_findings_and_reading_ignores_them(alcsviz, ask):
    alcsviz("train acs2 Woods100 --out bad.xml")
    findings = diagnose(load_run("bad.xml"))
    for name in "rules.xml", "report.html":
        assert alcsviz(f"export bad.xml --out {name}")[0] == 0
    root = etree.parse("rules.xml")
    etree.XMLSchema(file=str(FOLDER / "schemas" / "run-2.xsd")).assertValid(root)
    assert root.xpath("//finding/@cause") == ["no-memory", "frozen-loop"]
    assert root.xpath("//finding/@cells")[0] == "(1,2) (1,6)"
    page = Path("report.html").read_text("utf-8")
    assert all(each.title in page and each.advice in page for each in findings)
    Path("rules.xml").write_text(Path("rules.xml").read_text("utf-8").replace("no-memory", "stale"), "utf-8")
    assert [each["cause"] for each in ask("diagnose rules.xml")["findings"]] == ["no-memory", "frozen-loop"]
    alcsviz("train beacs Woods100 --out good.xml")
    alcsviz("export good.xml --out good-rules.xml")
    assert etree.parse("good-rules.xml").xpath("//findings") == []
