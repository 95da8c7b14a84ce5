from collections import Counter

import pytest

from alcsviz.experiments.studies import atnosferes, beacs
from alcsviz.experiments.studies.published import published_rows
from tests.alcsviz.experiments.support import made_up, outcome


def table(findings, title):
    return next(each.rows for each in findings.tables if each.title.startswith(title))


def test_the_beacs_study_is_the_papers():
    experiment = beacs.experiment()
    assert len(experiment.jobs) == 3 * 23 * 30
    assert {(setup.slip, setup.preset) for setup in experiment.setups} == {(0.25, "paper")}


def test_a_mean_fits_within_one_deviation_or_five_percent():
    published = {(row["system"], row["maze"]): row for row in published_rows("beacs-paper")}
    steps = {"Maze10": 29.0, "MazeE1": 6.9, "Maze4": 5.05, "Maze5": 6.62}  # in, out by deviation; in, out by 5%

    def make(job):
        system, maze = job.setup.system, job.setup.maze.name
        measures = {
            name: float(published[system, maze][f"{name.removeprefix('paper_')}_mean"]) for name in beacs.COMPARED
        }
        if system == "beacs":
            measures["paper_steps"] = steps.get(maze, measures["paper_steps"])
            measures |= {"true_pai_states": 2, "false_pai_states": int(maze == "Maze4")}
        return outcome(99.0, **measures)

    findings = beacs.summarise(made_up(beacs.experiment(runs=1), make))
    assert table(findings, "Mazes that fit")[0] == ["beacs", "21 of 23", *["23 of 23"] * 5]
    assert [row[2] for row in table(findings, "Misses")] == ["Maze5", "MazeE1"]
    assert table(findings, "PAI states")[0] == ["ours", "23", "46", str(53 - 46), "1"]


def test_the_full_sweep_is_the_papers_and_the_reduced_one_is_part_of_it():
    full = atnosferes.experiment(full=True)
    runs = Counter(job.setup.maze.name for job in full.jobs if job.setup.system == "atnosferes")
    assert runs == {"Maze10": 26 * 20, "MazeE1": 16 * 20, "MazeE2": 26 * 10}
    assert {setup.system for setup in full.setups} == {"atnosferes", "xcsm", "xcsmh", "acs"}
    assert {job.name for job in atnosferes.experiment().jobs} < {job.name for job in full.jobs}


def test_table_3_follows_from_the_papers_own_counts():
    """38 of the 520 runs on Maze10 beat XCSMH, after 4909 generations on average."""
    experiment = atnosferes.experiment(full=True)
    winners = [job for job in experiment.jobs if job.setup.name.startswith("atnosferes")][:38]

    def make(job):
        return outcome(6.0, {1: 18, 8: 15, 4909: 6.1, 10_000: 6}) if job in winners else outcome(7.0, {1: 18, 8: 7})

    findings = atnosferes.summarise(made_up(experiment, make))
    xcsm, xcsmh, on_e1, _ = findings.csv_tables[-1].records()
    assert (xcsm["pr"], xcsm["ng"], xcsm["nt"]) == (100, 8, 18 * 300 * 8)
    for name in "pr", "ng", "nt", "nt_per_rival":
        assert xcsmh[name] == pytest.approx(xcsmh[f"published_{name}"], rel=0.01)
    assert on_e1["pr"] == 0
    assert "ng" not in on_e1
    assert [plot.name for plot in findings.plots] == ["figure-5", "figure-7", "figure-8", "figure-9"]


def test_the_median_of_an_even_number_of_automata_is_between_the_middle_two():
    experiment = atnosferes.experiment(full=True)
    evolved = [job for job in experiment.jobs if (job.setup.system, job.setup.maze.name) == ("atnosferes", "Maze10")]
    better = set(evolved[::2])
    results = made_up(experiment, lambda job: outcome(6.0 if job in better else 8.0, success=1.0, trial_limit=20))
    maze, runs, median, best, *_ = table(atnosferes.summarise(results), "Steps of the evolved")[0]
    assert (maze, runs, float(median), float(best)) == ("Maze10", "520", 7, 6)
