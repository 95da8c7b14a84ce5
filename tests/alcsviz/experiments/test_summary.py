import random

import numpy as np
import pytest
from scipy import stats

from alcsviz.experiments.charts import learning_plot
from alcsviz.experiments.comparing.welch import welch_tests
from alcsviz.experiments.findings import mean_and_sd
from alcsviz.experiments.page import page
from alcsviz.experiments.results import Results, Sample
from alcsviz.experiments.summary import summarise, tally
from alcsviz.experiments.work import Failure
from tests.alcsviz.experiments.support import made_up, outcome, small

XCS, XCSM = "xcs with gradient and Specify", "xcsm with eligibility traces"


def drawn(findings, name):
    return next(each.plot for each in findings.plots if each.name == name)


def noisy(job):
    spread = {"xcs": 1, "xcsm": 3}[job.setup.system]
    return outcome(random.Random(job.seed).gauss(20 * spread, spread))


def test_means_deviations_and_tests_agree_with_numpy_and_scipy():
    results = made_up(small(runs=6), noisy)
    del results.outcomes[results.experiment.jobs[0]]
    a, b = ([each.measures["steps"] for each in results.of(setup)] for setup in results.experiment.setups[:2])
    findings = summarise(results)
    summary, welch = (table.records() for table in findings.csv_tables[:2])
    assert [summary[0][key] for key in ("runs", "steps_mean", "steps_sd")] == pytest.approx(
        [5, np.mean(a), np.std(a, ddof=1)]
    )
    truth = stats.ttest_ind(a, b, equal_var=False)
    assert [welch[0][key] for key in ("t", "degrees_of_freedom")] == pytest.approx([truth.statistic, truth.df])
    assert welch[0]["p"] == pytest.approx(truth.pvalue, rel=1e-9, abs=0)
    assert summary[0]["steps_median"] == np.median(a)
    ps = [row for row in welch if row["measure"] == "steps"]
    assert min(row["p_holm"] for row in ps) == pytest.approx(2 * min(row["p"] for row in ps), rel=1e-9, abs=0)
    assert drawn(findings, "steps").bars[0][:3] == ("MazeF1", XCS, pytest.approx(np.mean(a)))


def test_runs_that_do_not_vary_and_single_runs():
    constant = made_up(small(mazes=["MazeF1"]), lambda job: outcome(len(job.setup.system) / 10))
    assert {test.measure: test.p for test in welch_tests(constant.samples())} == {
        "steps": 0,
        "policy_steps": 0,
        "population": 1,
        "seconds": 1,
    }
    assert welch_tests(made_up(small(runs=1), noisy).samples()) == []


def test_a_difference_of_rounding_is_no_difference():
    def nearly_certain(job):
        return outcome(5, policy_success=1 - 1e-10 * (job.setup.system == "xcs") * (10 + job.seed % 2))

    tests = welch_tests(made_up(small(mazes=["MazeF1"], runs=6), nearly_certain).samples())
    assert [test.p for test in tests if test.measure == "policy_success"] == [1]


def test_only_setups_that_differ_in_one_thing_are_compared():
    results = made_up(small(mazes=["MazeF1"], vary={"slip": [0, 0.5], "register_bits": [1, 2]}), noisy)
    pairs = [(test.a, test.b) for test in welch_tests(results.samples()) if test.measure == "steps"]
    between = [(a.noise.slip, b.noise.slip) for a, b in pairs if a.system != b.system]
    assert between == [(0, 0), (0, 0), (0.5, 0.5), (0.5, 0.5)]
    assert [len(set(a.varied) - set(b.varied)) for a, b in pairs if a.system == b.system] == [1] * 5


def test_many_values_are_drawn_as_a_sweep():
    experiment = small(mazes=["MazeF1"], vary={"register_bits": range(1, 7), "mu_internal": [0.1, 0.2]})
    findings = summarise(made_up(experiment, lambda job: outcome(job.setup.parameters.get("register_bits", 9))))
    (panel,) = drawn(findings, "steps").panels
    assert [(each.label, each.y) for each in panel.series] == [
        (f"{XCSM}, mu_internal={mu}", [1, 2, 3, 4, 5, 6]) for mu in (0.1, 0.2)
    ]
    assert [(level.label, level.y) for level in panel.levels] == [(XCS, 9)]


def test_the_mean_of_best_so_far_curves_is_a_staircase():
    stairs = iter([{1: 20, 9: 20, 10: 8, 1500: 8}, {1: 16, 833: 16, 834: 6, 1499: 6, 1500: 6}])
    findings = summarise(made_up(small(["xcs"], ["MazeF1"]), lambda _: outcome(0, next(stairs))))
    (panel,) = drawn(findings, "learning").panels
    mean = np.interp([5, 10, 400, 833, 834, 1200], panel.series[0].x, panel.series[0].y)
    assert mean.tolist() == [18, 12, 12, 12, 7, 7]


def test_systems_whose_trials_are_cut_differently_are_tested_only_as_frozen_policies():
    def stuck(job):
        """Alike, but for where training cuts the half of their trials that fail."""
        limit, luck = job.setup.limits["trial_limit"], job.seed % 3
        frozen = {"policy_steps": 52 + luck, "policy_success": 0.5, "score_limit": 100}
        return outcome(limit / 2 + 2 + luck, success=0.5, trial_limit=limit, **frozen)

    findings = summarise(made_up(small(["acs2", "xcs"], ["Maze10"], runs=3, settings={}), stuck))
    means, tests = (next(each for each in findings.tables if each.title.startswith(x)) for x in ("Means", "Welch"))
    assert means.header[2:4] == ["Reaches food, frozen policy", "Steps, frozen policy"]
    assert means.rows[0][2:4] == ["50%, in 6 steps", "≥ 53.0 ± 1.0"]
    assert tests.rows == [["Maze10", "acs2", XCS, "53.0", "53.0", "0.00", "1", "1"]]
    assert not {"steps", "success", "trial_limit"} & {row["measure"] for row in findings.csv_tables[1].records()}
    assert [bar.note for bar in drawn(findings, "policy_steps").bars] == ["50% arrive"] * 2
    assert [series.note for series in drawn(findings, "learning").panels[0].series] == ["50% arrive"] * 2


def test_a_summary_of_nothing_but_failures():
    experiment = small()
    findings = summarise(Results(experiment, {}, dict.fromkeys(experiment.jobs, Failure("no"))))
    assert (findings.tables, findings.plots) == ([], [])
    assert "8 failed" in page(findings, {}, {})


@pytest.mark.parametrize(
    ("sample", "text"),
    [
        (Sample(2, 1688.267, 224.3), "1,688 ± 224"),
        (Sample(2, 3.493, 0.283), "3.49 ± 0.28"),
        (Sample(2, 0.902, 0.009), "0.902 ± 0.009"),
        (Sample(1, 0.0, None), "0"),
        (None, "–"),
    ],
)
def test_figures(sample, text):
    assert mean_and_sd(sample) == text


def test_a_mechanism_that_follows_the_task_is_in_no_title_and_is_told_only_where_it_is_on():
    def told(mazes, **settings):
        experiment = small(["aacs2"], mazes, 1, settings=settings)
        sentences = tally(made_up(experiment, lambda _: outcome(3.0)))
        return {setup.title for setup in experiment.setups}, [each for each in sentences if "runs as" in each]

    note = "Some defaults follow the task, so in MazeF1 aacs2 runs as AACS2 with reliable rules first."
    assert told(["Woods101"]) == ({"aacs2"}, [])
    assert told(["Woods101", "MazeF1"]) == ({"aacs2"}, [note])
    assert told(["Woods101"], reliable_first=True) == ({"aacs2 with reliable rules first"}, [])


def test_lines_of_very_different_lengths_get_a_logarithmic_axis_and_notes_that_name_them():
    def panel(longest):
        ends = {"acs": 100, "acs2": longest}
        experiment = small(ends, ["MazeF1"], 1, settings={})
        failing = {"success": 0.5, "trial_limit": 100}
        results = made_up(experiment, lambda job: outcome(60.0, {1: 90.0, ends[job.setup.system]: 60.0}, **failing))
        (only,) = learning_plot(results)[0].plot.panels
        return only.log_x, only.series[0].note

    assert (panel(200), panel(5000)) == ((False, "50% arrive"), (True, "acs: 50% arrive"))
