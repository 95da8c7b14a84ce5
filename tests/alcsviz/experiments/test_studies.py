from collections import Counter

import pytest

from alcs.maze.grid import Maze
from alcsviz.experiments.plan import plan
from alcsviz.experiments.runner import run_experiment
from alcsviz.experiments.studies import atnosferes, beacs
from alcsviz.experiments.studies.published import published_rows
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from tests.alcsviz.experiments.support import evolved, made_up, outcome


def table(findings, title):
    return next(each.rows for each in findings.tables if each.title.startswith(title))


def test_the_beacs_study_is_the_papers():
    experiment = beacs.experiment()
    assert len(experiment.jobs) == 3 * 23 * 30
    assert {(setup.noise.slip, setup.preset) for setup in experiment.setups} == {(0.25, "paper")}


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
            measures |= {"pai_found": 2, "pai_missed": 1, "pai_false": int(maze == "Maze4")}
        return outcome(99.0, **measures)

    findings = beacs.summarise(made_up(beacs.experiment(runs=1), make))
    assert table(findings, "Mazes that fit")[0] == ["beacs", "21 of 23", *["23 of 23"] * 5]
    assert [row[2] for row in table(findings, "Misses")] == ["Maze5", "MazeE1"]
    assert table(findings, "PAI states") == [["ours", "23", "46", "23", "1"], ["published", "690", "1490", "100", "23"]]


def test_the_full_sweep_is_the_papers_and_the_reduced_one_is_part_of_it():
    full = atnosferes.experiment(full=True)
    runs = Counter(job.setup.maze.name for job in full.jobs if job.setup.system == "atnosferes")
    assert runs == {"Maze10": 26 * 20, "MazeE1": 16 * 20, "MazeE2": 26 * 10}
    assert {setup.system for setup in full.setups} == {"atnosferes", "xcsm", "xcsmh", "acs"}
    assert {job.name for job in atnosferes.experiment().jobs} < {job.name for job in full.jobs}


def test_table_3_follows_from_the_papers_own_counts():
    """38 of the 520 runs on Maze10 beat XCSMH, after 4909 generations on average. Here half of them are only lucky."""
    experiment = atnosferes.experiment(full=True)
    winners = [job for job in experiment.jobs if job.setup.name.startswith("atnosferes")][:38]

    def make(job):
        return evolved(6.0 + job.seed % 2, 6.0, (8, 4909)) if job in winners else evolved(7.0, 7.0, (8, 10_000))

    findings = atnosferes.summarise(made_up(experiment, make))
    xcsm, xcsmh, on_e1, _ = findings.csv_tables[-1].records()
    assert (xcsm["pr"], xcsm["ng"], xcsm["nt"]) == (100, 8, 18 * 300 * 8)
    for name in "pr", "ng", "nt", "nt_per_rival":
        assert xcsmh[name] == pytest.approx(xcsmh[f"published_{name}"], rel=0.01)
    assert (xcsmh["exact_pr"], xcsmh["exact_ng"]) == (pytest.approx(xcsmh["pr"] / 2), 4919)
    assert on_e1["pr"] == 0
    assert "ng" not in on_e1
    crosses = findings.plots[0].plot.panels[0]
    assert Counter(crosses.series[0].y) == {6.0: 38, 7.0: 482}
    assert set(crosses.series[0].x) == set(range(50, 301, 10))
    assert [level.y for level in crosses.levels] == pytest.approx([15.1, 6.12, 5.0556], abs=1e-4)


def test_the_median_of_an_even_number_of_automata_is_between_the_middle_two():
    experiment = atnosferes.experiment(full=True)
    jobs = [job for job in experiment.jobs if (job.setup.system, job.setup.maze.name) == ("atnosferes", "Maze10")]
    better = set(jobs[::2])
    results = made_up(experiment, lambda job: evolved(6.0 if job in better else 8.0, 5.0))
    maze, runs, median, best, *_ = table(atnosferes.summarise(results), "Steps of the evolved")[0]
    assert (maze, runs, float(median), float(best)) == ("Maze10", "520", 7, 6)


def test_the_best_run_is_kept_by_its_exact_steps_and_a_good_one_for_its_single_node():
    experiment = atnosferes.experiment()
    jobs = [job for job in experiment.jobs if (job.setup.system, job.setup.maze.name) == ("atnosferes", "MazeE1")]
    special = {jobs[1]: evolved(3.6, 3.1), jobs[2]: evolved(3.5, 3.5), jobs[3]: evolved(3.9, 3.9, nodes=1)}
    results = made_up(experiment, lambda job: special.get(job, evolved(5.0, 5.0, nodes=1)))
    kept = atnosferes.STUDY.keep(results)
    assert (kept["MazeE1-best"], kept["MazeE1-one-node"]) == (jobs[2], jobs[3])
    assert "1 of 3 use a single node" in atnosferes.summarise(results).sentences[-1]


@pytest.mark.slow
def test_the_study_keeps_its_best_run_draws_it_and_spares_an_edited_copy(tmp_path):
    experiment = plan(["atnosferes"], [builtin_maze("Maze10")], 3, settings={"generations": 60}, vary={"codons": [200]})

    def run():
        notices = []
        return *run_experiment(experiment, tmp_path, jobs=1, study=atnosferes.STUDY, notify=notices.append), notices

    results, findings, _ = run()
    best = load_run(file := tmp_path / "runs" / "Maze10-best.xml")
    assert best.measures["steps"] == min(each.measures["steps"] for each in results.outcomes.values())
    names = [f"figure-{numbers}" for numbers in ("5", "9", "10-11", "12", "18")]
    assert [each.name for each in findings.plots] == names
    assert all((tmp_path / "plots" / f"{name}.pdf").stat().st_size for name in names)
    assert f"seed {best.seed}" in (tmp_path / "plots" / "figure-12.svg").read_text("utf-8")

    _, resumed, notices = run()
    assert not [each for each in notices if "again" in each]
    assert resumed.tables == findings.tables
    file.write_bytes(edited := file.read_bytes() + b"<!-- mine -->")
    assert run()[0].kept["Maze10-best"].knowledge == best.knowledge
    assert (tmp_path / "runs" / "Maze10-best-edited-1.xml").read_bytes() == edited


MINE = Maze(("#######", "#.....#", "#.#F#.#", "#######"), name="Maze10")  # it only has that maze's name


def test_in_a_maze_of_ones_own_the_rivals_are_our_runs_that_arrive():
    def make(job):
        if job.setup.system == "atnosferes":
            return evolved(*[{50: 4.0, 170: 3.0 - 1e-12, 300: 2.5}[job.setup.parameters["codons"]]] * 2)
        arrives = job.setup.parameters.get("bs_max") == 3
        return outcome(4.5, policy_steps=3.0, policy_success=1.0 if arrives else 0.9, score_limit=100)

    findings = atnosferes.summarise(made_up(atnosferes.experiment(mazes=[MINE]), make))
    (row,) = findings.csv_tables[-1].records()
    assert (row["rival"], row["steps"], row["pr"], row["ng"]) == ("ACS, BSmax 3", 3, pytest.approx(100 / 3), 5)
    assert row["nt_per_rival"] == pytest.approx(7 * 300 * 5 * 3 / 100)
    assert "published_pr" not in row
    assert not [each for each in findings.tables if "ublished" in " ".join(each.header)]
    assert findings.plots[0].name == "figure-5-Maze10"


def test_the_beacs_study_sets_no_published_figure_beside_a_maze_of_ones_own():
    measures = dict.fromkeys((*beacs.COMPARED, "pai_found", "pai_missed", "pai_false"), 2)
    findings = beacs.summarise(made_up(beacs.experiment(2, mazes=[MINE]), lambda _: outcome(3.0, **measures)))
    assert [each.title.split()[0] for each in findings.tables] == ["PAI", "Means", "The", "Median", "Welch"]
    assert table(findings, "PAI states") == [["Maze10", "2", "4", "4", "4"]]
    assert [each.name for each in findings.csv_tables] == ["summary", "welch", "verdicts", "comparisons", "ranking"]
