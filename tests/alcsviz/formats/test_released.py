"""What earlier releases stored opens whole, acts alike and trains on. Each sample is as its release wrote it."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from lxml import etree

from alcs.explain.decision import explain
from alcs.explain.measures import evaluate, measure
from alcs.knowledge.stages import EditStage
from alcs.maze.grid import Maze
from alcs.systems.registry import LEARNERS
from alcs.systems.rewinding import timeline_of
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.experiments.plan import plan
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.summary import tally
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from alcsviz.formats.workspace import load_workspace, save_workspace
from tests.alcsviz.experiments.support import NO_SUMMARY, rows
from tests.in_memory import run_from_xml, run_to_xml
from tests.patterns import EIGHT

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST = SAMPLES / "release-0.1.0"
BEHAVIOUR = json.loads((FIRST / "behaviour.json").read_bytes())  # as that release worked it out
RELEASED = [name for name in LEARNERS if (FIRST / f"{name}.xml").exists()]


def content(element):
    return [(each.tag, dict(each.attrib), (each.text or "").strip()) for each in element.iter()]


def assert_whole(data, run):
    stored, rewritten = etree.fromstring(data), etree.fromstring(run_to_xml(run))
    assert dict(rewritten.attrib) == {**stored.attrib, "version": "2", "title": run.title}
    stored.find("maze").attrib.update({"moves": "8", "senses": "8"})
    for learnt in rewritten.iterfind("*[@counts-as]"):
        assert learnt.attrib.pop("counts-as") == "second-wall=wall second-food=food"
        for condition in learnt.iter("condition"):
            for name, tiles in condition.items():
                seconds = [f"second-{tile}" for tile in tiles.split() if tile != "path"]
                condition.set(name, " ".join(tiles.split() + seconds))
    for part in stored:
        if part.tag != "measures":
            assert content(rewritten.find(part.tag)) == content(part)
    measures = {each.get("name"): float(each.get("value")) for each in stored.find("measures")}
    assert run.trainings[-1].measures.items() >= measures.items()
    assert not any(isinstance(stage, EditStage) for stage in run.stages)
    assert run_from_xml(run_to_xml(run)) == run


@pytest.mark.parametrize("path", [*SAMPLES.glob("run-1-*.xml"), *FIRST.glob("*.xml")], ids=lambda path: path.stem)
def test_a_run_opens_whole(path):
    assert_whole(path.read_bytes(), load_run(path))


@pytest.mark.parametrize("name", [*RELEASED, "stopped", "continued", "filtered"])
def test_a_run_acts_alike_and_trains_on(name):
    run, then = load_run(FIRST / f"{name}.xml"), BEHAVIOUR[name]
    found, cells = evaluate(run), (run.world.states[start] for start in run.world.starts)
    assert found.policy_steps == pytest.approx(then["policy_steps"], rel=1e-12)
    assert list(map(list, found.looping)) == then["looping"]
    assert [" ".join(EIGHT.actions[move].name for move in explain(run, cell).actions) for cell in cells] == then[
        "moves"
    ]
    longer = Training.resume(run, more=3 if run.system.startswith("atnosferes") else 300).finish()
    assert longer.stages[:-1] == run.stages
    system = LEARNERS[run.system]
    length = {system.parameters.LENGTH: 3 if run.system.startswith("atnosferes") else 300}
    added_since = {each.name: each.usual_default for each in system.parameters.described()}
    assert longer.parameters == {**added_since, **run.parameters, **length}
    assert measure(longer)["policy_steps"] <= 1.5 * max(then["policy_steps"], BEHAVIOUR[run.system]["policy_steps"])


@pytest.mark.parametrize("name", ["run-2-exported.xml", "run-2-heading.xml", "run-2-value-table.xml"])
def test_an_exported_rule_set_opens_as_the_agent_that_it_describes(name):
    run, root = load_run(path := SAMPLES / name), etree.parse(path)
    assert evaluate(run).policy_success == pytest.approx(root.xpath("number(//score/@success)"), abs=1e-6)
    assert not any(isinstance(stage, EditStage) for stage in run.stages)  # so the digest is that of the rules written


def test_a_stored_timeline_opens_whole_with_no_training(monkeypatch):
    monkeypatch.delattr(Training, "repeat")
    run = load_run(SAMPLES / "run-2-timeline.xml")
    frames = timeline_of(run, with_rules=True).frames
    assert (frames[0].at, frames[0].population, len(run.beginning.knowledge.rules)) == (101, 4, 4)
    assert (frames[-1].at, len(frames[-1].rules)) == (109, len(run.knowledge.rules))
    assert frames[-1].score[:4] == pytest.approx(evaluate(run).score[:4])


def test_the_past_of_a_run_is_inferred_as_far_as_it_was_stored():
    assert [load_run(FIRST / f"{name}.xml").history for name in ("acs2", "continued", "filtered", "stopped")] == [
        "",
        "The agent was trained for 360 trials on a maze that was not recorded; then trained on MazeF1 for 110 trials.",
        "The agent was trained on Woods100 for 360 trials; then cut down to 5 of 20 rules: the fittest.",
        "The agent was trained on Woods101 and stopped after 1 of 10,000 generations.",
    ]


def test_sizes_that_had_their_default_follow_a_new_maze():
    moved = Training.resume(load_run(FIRST / "xcsmh.xml"), task=MazeTask(Maze(("." * 60 + "F",)))).parameters
    assert (moved.register_bits, moved.step_limit, moved.population_limit) == (5, 120, 120)


@pytest.mark.parametrize(("name", "old", "new"), [("atnosferes-plus", "E", "W"), ("acs2", "E", "W")])
def test_an_edit_that_changes_a_measure_is_noticed(name, old, new):
    text = (FIRST / f"{name}.xml").read_text("utf-8")
    edited = text.replace(f'action="{old}"', f'action="{new}"').replace(f'actions="{old}"', f'actions="{new}"')
    assert run_from_xml(edited.encode()).history.endswith("then edited by hand.")


def test_a_workspace_opens_whole_and_gives_its_runs_their_past(tmp_path):
    workspace = load_workspace(FIRST / "workspace.alcsviz")
    runs = workspace.runs
    assert workspace.mazes == (Maze(("..F", ".#."), True, "Mine", "A note."),)
    assert [item.continues for item in workspace.items] == [None, runs[0], None]
    with zipfile.ZipFile(FIRST / "workspace.alcsviz") as archive:
        for number, run in enumerate(runs, 1):
            assert_whole(archive.read(f"runs/{number}.xml"), run)
    assert [stage.task.name for stage in runs[1].stages] == ["Woods100", "MazeF1"]
    assert len(Training.resume(runs[1], more=3).finish().stages) == 3
    save_workspace(workspace, tmp_path / "again.alcsviz")
    assert load_workspace(tmp_path / "again.alcsviz") == workspace


def test_an_experiment_keeps_its_runs_but_for_those_that_a_correction_has_changed(tmp_path):
    folder, notices = shutil.copytree(FIRST / "experiment", tmp_path / "old"), []
    lines = (folder / "journal.jsonl").read_bytes().splitlines(keepends=True)
    lost = next(line for line in lines if b"xcs on MazeF1" in line)
    (folder / "journal.jsonl").write_bytes(b"".join(line for line in lines if line != lost))
    settings = {"problems": 20, "test_problems": 10, "explore_trials": 10, "test_trials": 10}
    settings |= {"bootstrap_trials": 0, "settle_trials": 0}
    mazes = builtin_maze("MazeF1"), Maze(("." * 60 + "F",), name="corridor")
    experiment = plan(["xcs", "acs2"], mazes, 2, settings=settings)
    results, _ = run_experiment(experiment, folder, jobs=1, study=NO_SUMMARY, notify=notices.append)

    assert "A correction has changed 4 runs of alcsviz 0.1.0" in notices[0]
    assert tally(results)[1].startswith("3 of them were made by alcsviz 0.1.0")
    for then, now in zip(rows(FIRST / "experiment"), rows(folder), strict=True):
        assert now["score_limit"] == {"MazeF1": "100", "corridor": "240"}[now["maze"]]
        assert (then.pop("true_pai_states"), then.pop("false_pai_states")) == ("", "")
        assert (now.items() >= then.items()) == (now["maze"] == "MazeF1")
    assert (folder / "runs-before-upgrade-1.csv").read_bytes() == (FIRST / "experiment" / "runs.csv").read_bytes()
