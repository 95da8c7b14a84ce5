import random

import pytest

from alcs.maze.grid import Maze
from alcsviz.experiments.comparing.standings import standings_of
from alcsviz.experiments.plan import plan
from alcsviz.experiments.results import Results
from alcsviz.experiments.summary import summarise
from tests.alcsviz.experiments.support import outcome, records, small, table, with_steps

THREE = ("acs2", "beacs", "pepacs")
LOW, HIGH = [3.0, 3.1, 3.2, 3.3, 3.4, 3.5], [4.0, 4.1, 4.2, 4.3, 4.4, 4.5]


def summary(steps, systems=THREE[:2], mazes=("Woods101",), runs=6, **options):
    return summarise(with_steps(small(systems, mazes, runs, settings={}, **options), steps))


def test_the_first_table_names_the_best_of_each_maze_its_lead_and_the_verdict():
    steps = {"Woods101": {"acs2": HIGH, "beacs": LOW}, "Maze7": {"acs2": [5, 6, 7, 8, 9, 10], "beacs": [7.75] * 6}}
    findings = summary(lambda setup: steps[setup.maze.name][setup.system], mazes=steps)
    assert findings.tables[0].title == "The best system in each maze (fewer steps are better)"
    assert findings.tables[0].rows == [  # p is twice 2 in 924, and the optima are those of Landau and Sigaud
        ["Woods101", "beacs", "acs2", "1.00 steps (24%)", "yes, p = 0.0043", "3.25", "4.25", "2.90"],
        ["Maze7", "acs2", "beacs", "0.250 steps (3%)", "no, p = 1", "7.50", "7.75", "4.33"],
    ]
    assert findings.answer == [
        "The experiment has 2 systems on 2 mazes, with no slip, 6 runs of each set-up and seed 0.",
        "In 1 of 2 mazes, one system is significantly better than the other: beacs in Woods101.",
        "Going only by the median steps to food, beacs and acs2 share first place overall.",
    ]
    won, open_ = records(findings, "verdicts")
    assert [won[key] for key in ("better", "gap", "a12", "p_holm", "optimum")] == [
        "beacs",
        1,
        1,
        pytest.approx(4 / 924),
        2.9,
    ]
    assert won["gap_low"] < 1 < won["gap_high"]
    assert "better" not in open_


def test_the_verdict_goes_by_the_corrected_test():
    steps = {"beacs": [1, 2, 3, 4, 5, 9], "acs2": [6, 7, 8, 10, 11, 12]}  # U is 3, so p is 14 in 924
    alone = summary(lambda setup: steps[setup.system])
    among = summary(lambda setup: steps[setup.system], mazes=("Woods101", "Maze7", "Maze4", "Maze5"))
    assert alone.tables[0].rows[0][4] == "yes, p = 0.015"
    assert alone.answer[1:] == ["In Woods101, beacs is significantly better than the other."]
    assert [row[4] for row in among.tables[0].rows] == ["no, p = 0.061"] * 4


def test_one_failed_run_turns_the_mean_but_not_the_verdict():
    steps = {"beacs": [3.0] * 11 + [100], "acs2": [4.0] * 12}
    findings = summary(lambda setup: steps[setup.system], runs=12)
    assert findings.tables[0].rows[0][1:6] == [
        "beacs",
        "acs2",
        "1.00 steps (25%)",
        "yes, p < 0.001",
        "3.00 (1 run fails)",
    ]
    assert [table(findings, "Welch")[0][key] for key in ("Mean of A", "Mean of B", "p")] == ["4.00", "11.1", "0.4"]


def test_too_few_runs_are_not_taken_for_no_difference():
    findings = summary(lambda setup: LOW if setup.system == "beacs" else HIGH, runs=3)
    assert findings.tables[0].rows[0][4] == "too few runs"
    assert findings.answer[1].endswith("that takes at least 4 of each.")
    assert table(findings, "Median")[0]["95% interval"] == "3.00 to 3.20 (75% only)"  # all three on one side: 2 in 8
    assert not {"median_a_low", "gap_low"} & records(findings, "verdicts")[0].keys()


def test_a_tie_at_the_top_has_no_single_best():
    findings = summary(lambda setup: HIGH if setup.system == "acs2" else [2.9 + 1e-9 * len(setup.system)] * 6, THREE)
    assert findings.tables[0].rows[0][1:5] == [
        "tie: beacs and pepacs",
        "acs2",
        "1.35 steps (32%)",
        "yes for beacs, p = 0.0065",
    ]
    assert [records(findings, "verdicts")[0][key] for key in ("a", "b", "tied_with_a")] == ["beacs", "acs2", "pepacs"]
    assert summary(lambda _: LOW).tables[0].rows[0][1:5] == ["tie: acs2 and beacs", "–", "none", "no, p = 1"]
    assert "beacs and pepacs share first place in Woods101" in findings.answer[2]


def test_a_lead_that_is_not_significant_still_says_who_is_beaten():
    steps = {"beacs": LOW, "pepacs": [each + 0.05 for each in LOW], "acs2": HIGH}
    assert summary(lambda setup: steps[setup.system], THREE).tables[0].rows[0][4].endswith("; it does beat acs2")


def test_the_share_that_arrives_is_the_median_runs():
    findings = summary(lambda setup: [3, 100, 100] if setup.system == "beacs" else [3, 3, 100], runs=3)
    assert findings.tables[0].rows[0][5:7] == ["3.00 (1 run fails)", "≥ 100 (0% arrive)"]
    assert [row["Runs that fail"] for row in table(findings, "Median")] == ["1", "2"]


def test_falls_that_no_agent_can_avoid_are_not_blamed_on_learning():
    experiment = plan(THREE[:2], [Maze(("S..F", "HHHH"), moves=4)], 2, slip=0.2)
    optimum = standings_of(with_steps(experiment, lambda _: LOW)).tasks[0].optimum.value
    for factor, is_blamed in (1, False), (2, True):
        fell = outcome(factor * optimum, policy_success=1 - factor * optimum / 110, score_limit=100)
        findings = summarise(Results(experiment, dict.fromkeys(experiment.jobs, fell), {}))
        assert ("does not always reach food" in findings.answer[-1]) == is_blamed
    assert "A fall into a pit counts as the scoring limit" in findings.tables[0].note


def test_a_lower_median_with_worse_runs_is_no_win():
    steps = {"beacs": [3] * 15 + [4.9] + [50] * 15, "acs2": [2] * 15 + [5] * 16}
    (row,) = summary(lambda setup: steps[setup.system], runs=31).tables[0].rows
    assert row[1] == "beacs"
    assert row[4].startswith("no: most runs of acs2 are better")


def test_steps_of_failing_runs_are_lower_bounds():
    findings = summary(lambda setup: LOW if setup.system == "beacs" else [100] * 6)
    assert findings.tables[0].rows[0][3] == "at least 96.8 steps (97%)"
    assert findings.tables[0].rows[0][6] == "≥ 100 (0% arrive)"
    assert "even the best system does not always reach food" in summary(lambda _: [100] * 6).answer[-1]


def test_the_ranking_counts_only_mazes_in_which_all_have_run():
    medians = {"Woods101": (5, 3, 4), "Maze7": (9, 5, 5), "Maze4": (4, 5, 6), "Maze5": (5, 9, 9)}
    results = with_steps(
        small(THREE, medians, 8, settings={}), lambda setup: [medians[setup.maze.name][THREE.index(setup.system)]] * 8
    )
    for job in results.experiment.jobs[-8:]:
        del results.outcomes[job]
    findings = summarise(results)
    assert findings.tables[1].rows == [
        ["1", "beacs", "1.50", "2 of 3", "4", "1"],
        ["2", "pepacs", "2.17", "1 of 3", "2", "3"],
        ["3", "acs2", "2.33", "1 of 3", "2", "4"],
    ]
    assert "leaves out 1 maze" in findings.tables[1].note
    assert findings.answer[1] == "Only 88 of its 96 runs have finished, so these results may change."
    assert findings.answer[3].endswith("beacs ranks first overall, in the 3 mazes where all have run.")


def test_systems_compete_only_under_the_same_slip():
    def steps(setup):
        return [
            each + 10 * setup.noise.slip
            for each in (LOW if (setup.system == "beacs") == bool(setup.noise.slip) else HIGH)
        ]

    findings = summary(steps, vary={"slip": [0, 0.25]})
    assert [(*row[:2], row[-1]) for row in findings.tables[0].rows] == [
        ("Woods101, slip 0", "acs2", "2.90"),
        ("Woods101, slip 0.25", "beacs", "≥ 3.72"),
    ]
    changes = table(findings, "What the slip")
    assert [(row["B"], row["Gap"], row["Better"]) for row in changes] == [
        ("acs2 slip=0.25", "3.50", "A"),
        ("beacs slip=0.25", "1.50", "A"),
    ]
    assert "for 4 comparisons" in findings.tables[0].note


def test_an_agent_that_was_given_the_map_does_not_beat_the_learners():
    steps = {"optimal": [2.9] * 6, "beacs": LOW, "acs2": HIGH}
    findings = summary(lambda setup: steps[setup.system], steps)
    assert findings.tables[0].rows[0][1:3] == ["beacs", "acs2"]
    assert [row["System"] for row in table(findings, "Median")] == ["beacs", "acs2", "optimal"]


def test_a_lone_system_has_medians_and_no_verdict():
    findings = summary(lambda _: LOW, ["beacs"])
    assert table(findings, "")[0]["Median steps"] == "3.25"
    assert len(findings.answer) == 1


def test_among_many_the_best_is_corrected_for_every_pair():
    experiment = small(["acs2"], ["Woods101"], 10, settings={}, vary={"beta": [n / 100 for n in range(1, 13)]})
    standings = standings_of(with_steps(experiment, lambda setup: [100 * setup.settings["beta"]] * 10))
    assert (len(standings.pairs), standings.tests) == (11, 66)
    assert standings.pairs[0].p_holm == pytest.approx(66 * 2 / 184_756)


def test_alike_systems_get_a_winner_in_at_most_one_experiment_in_twenty():
    experiment, chance = small(THREE, ["Woods101", "Maze7"], 8, settings={}), random.Random(0)

    def heavy_tailed(_):
        return [min(100, round(2 + chance.paretovariate(1))) for _ in range(8)]

    found = [standings_of(with_steps(experiment, heavy_tailed)).pairs for _ in range(60)]
    assert sum(any(pair.winner for pair in pairs) for pairs in found) <= 3
    assert sum(any(pair.test.p < 0.05 for pair in pairs) for pairs in found) > 3  # as it would be without Holm


def test_each_run_is_a_point_beside_the_optimum():
    findings = summary(lambda setup: LOW if setup.system == "beacs" else [*HIGH[:5], 100])
    (panel,) = findings.plots[0].plot.panels
    assert [(row.series, list(row.values), sum(row.failing)) for row in panel.rows] == [
        ("beacs", LOW, 0),
        ("acs2", [*HIGH[:5], 100], 1),
    ]
    assert (panel.optimum, panel.is_exact) == (2.9, True)
