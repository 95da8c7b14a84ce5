import json
import re
from dataclasses import replace

import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.score_curve import ScoreCurve
from alcsviz.diagrams.plots import render_plot
from alcsviz.experiments import runner
from alcsviz.experiments.folder import claim
from alcsviz.experiments.kept import pick_run
from alcsviz.experiments.plan import plan
from alcsviz.experiments.stored import open_folder
from alcsviz.experiments.summary import summarise
from alcsviz.experiments.supplied import Asked, experiment_for, study_for
from alcsviz.experiments.typed import split_mazes
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.diagrams.plot_reading import faults, texts
from tests.alcsviz.experiments.support import HerePool, corridor, made_up, outcome, records, rows, table

SYSTEMS = "acs2", "pepacs"


def walking_or_jumping(job):
    """In any task pepacs is the quicker. Its return is the lower, and falls as its steps do."""
    luck, jumps = job.seed % 6 / 10, job.setup.system == "pepacs"
    steps, earned = (1 + luck, luck - 5) if jumps else (3 + luck, 7 + luck)
    scores = ScoreCurve((0, 50), (90, steps), (0.1, 1), (-400, earned) if job.setup.base.name == "corridor" else ())
    return outcome(steps, policy_return=earned, policy_success=1, score_limit=100)._replace(scores=scores)


@pytest.fixture(scope="module")
def mixed():
    return made_up(plan(SYSTEMS, [corridor(), builtin_maze("MazeF1")], 6), walking_or_jumping)


def test_tables_are_judged_by_return_and_mazes_by_steps_in_one_experiment(mixed):
    findings = summarise(mixed)
    by_return, by_steps = findings.tables[:2]
    assert by_return.title == "The best system in each task (a higher return is better)"
    assert by_return.rows == [["corridor", "acs2", "pepacs", "12.0", "yes, p = 0.0043", "7.25", "−4.75", "8.00"]]
    assert by_steps.rows[0][:3] == ["MazeF1", "pepacs", "acs2"]
    assert findings.answer[1].endswith("better than the other: acs2 in corridor; pepacs in MazeF1.")
    assert [row["Mean rank"] for row in table(findings, "Overall")] == ["1.50", "1.50"]
    assert "in corridor acs2 runs as ACS2 with choice by reward" in " ".join(findings.sentences)
    assert [(row["measure"], row["better"], row["a12"]) for row in records(findings, "verdicts")] == [
        ("policy_return", "acs2", 1),
        ("policy_steps", "pepacs", 1),
    ]
    assert [row["Return, frozen policy"] for row in table(findings, "Means")][1:3] == ["−4.75 ± 0.19", "–"]
    assert [pick_run(mixed, setup, "best").seed % 6 for setup in mixed.experiment.setups] == [5, 5, 0, 0]


def test_the_plots_show_the_return_beside_the_best(mixed):
    plots = {each.name: each.plot for each in summarise(mixed).plots}
    assert [(each.x_label, each.optimum) for each in plots["runs"].panels] == [("Return", 8), ("Steps to food", 1.8)]
    assert [(bar.group, bar.mean) for bar in plots["policy_return"].bars] == [("corridor", 7.25), ("corridor", -4.75)]
    (returns,), (steps,) = plots["score_curves_return"].panels, plots["score_curves_steps"].panels
    assert (returns.series[1].y[-1], returns.levels[0].y, steps.title) == (pytest.approx(-4.75), 8, "MazeF1")


@pytest.mark.slow
def test_negative_returns_are_drawn(mixed):
    plots = {each.name: each.plot for each in summarise(mixed).plots}
    for name in "runs", "policy_return", "score_curves_return":
        svg = render_plot(plots[name], ["svg"])["svg"]
        assert any(re.fullmatch(r"[-−][\d.]+", text) for text in texts(svg)) and faults(svg) == []


def test_no_word_of_a_maze_is_said_of_tables():
    findings = summarise(made_up(plan(SYSTEMS, [corridor()], 6, vary={"slip": [0, 0.1]}), walking_or_jumping))
    said = findings.answer, findings.sentences, findings.tables, findings.latex, findings.plots, findings.repeat.facts
    assert re.findall(r"(?i).{30}\b(?:food|mazes?|pits?|cells?)\b", str(said)) == []


def test_a_folder_holds_the_tables_and_never_reads_their_source(tmp_path):
    tables = replace(corridor(), source="gym:no_such_module:Corridor-v0")
    with claim(tmp_path, plan(SYSTEMS, [tables], 1), print, score_curves=True) as folder:
        for job in folder.results.experiment.jobs:
            folder.record(job, walking_or_jumping(job))
    results = open_folder(tmp_path).results
    assert results.experiment.bases == [tables]
    assert [each.scores for each in results.outcomes.values()] == [
        walking_or_jumping(job).scores for job in results.outcomes
    ]
    grown, _ = experiment_for(tmp_path, Asked(["bacs"], ["corridor"]), print)
    assert grown.setups[-1].base == tables
    with pytest.raises(InputError, match="its task corridor has other tables"):
        claim(tmp_path, plan(SYSTEMS, [replace(tables, limit=9)], 1), print).__enter__()

    stored = json.loads((path := tmp_path / "experiment.json").read_bytes())
    stored["mazes"]["corridor"]["tables"] = stored["mazes"]["corridor"]["tables"][:-9]
    path.write_text(json.dumps(stored))
    with pytest.raises(InputError, match="tables are damaged"):
        open_folder(tmp_path)


def test_what_needs_a_maze_is_refused(tmp_path):
    with pytest.raises(InputError, match="corridor is no maze, so its moves cannot be varied"):
        plan(SYSTEMS, [corridor()], 1, vary={"moves": [4, 8]})
    with pytest.raises(InputError, match="studies take only mazes"):
        study_for(tmp_path, "beacs", Asked(mazes=[corridor()]), print, full=False)


def test_a_comma_within_a_gymnasium_argument_parts_no_tasks():
    lake = 'gym:FrozenLake-v1?desc=["SF","FG"]'
    assert split_mazes(f"a (1,{lake}, Maze4") == ["a (1", lake, "Maze4"]


@pytest.mark.slow
def test_a_kept_run_of_a_noisy_gymnasium_task_is_the_one_that_train_gives(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "Pool", HerePool)
    monkeypatch.setattr(runner, "write_findings", lambda findings, *_: findings)
    lake, options = "gym:FrozenLake-v1", {"sensor_noise": 0.05, "irrelevant": 1, "settings": {"problems": 300}}
    folder = alcsviz.run_experiment(
        tmp_path, systems="xcs", mazes=lake, runs=2, keep=True, score_curves=True, **options
    )
    for row in rows(tmp_path):
        alone = alcsviz.train("xcs", lake, seed=int(row["seed"]), **options)
        assert alcsviz.load_run(tmp_path / row["file"]).task == alone.task
        assert float(row["policy_return"]) == pytest.approx(alcsviz.evaluate(alone).policy_return)
    best = alcsviz.evaluate(folder.run("xcs on FrozenLake-v1")).policy_return
    assert best == pytest.approx(max(float(row["policy_return"]) for row in rows(tmp_path)))
