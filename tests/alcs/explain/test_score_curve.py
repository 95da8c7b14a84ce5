import statistics

import pytest

from alcs.explain.score_curve import ScoreCurve, mean_scores

QUICK = ScoreCurve((0, 10, 20, 30), (100, 50, 4, 4), (0, 0.5, 1, 1))
SLOW = ScoreCurve((0, 15, 60, 90), (100, 80, 70, 60), (0, 0.2, 0.3, 0.4))


def latest(curve, at):
    return [point for point in zip(*curve[:3], strict=True) if point[0] <= at][-1]


def test_each_point_of_a_mean_is_that_of_the_runs_latest_scores():
    means = mean_scores([QUICK, SLOW])
    assert len(means.mean.steps) >= 4
    for at, steps, success, sd in zip(*means.mean[:3], means.steps_sd, strict=True):
        _, their_steps, their_success = zip(latest(QUICK, at), latest(SLOW, at), strict=True)
        expected = statistics.mean(their_steps), statistics.mean(their_success), statistics.stdev(their_steps)
        assert (steps, success, sd) == pytest.approx(expected)


def test_a_mean_begins_once_all_have_moved_and_keeps_the_runs_that_have_ended():
    mean = mean_scores([QUICK, SLOW]).mean
    assert mean.environment_steps[:2] == (0, 15)
    assert (mean.environment_steps[-1], mean.steps[-1]) == (90, 32)


def test_runs_that_never_moved_have_one_point():
    assert mean_scores([ScoreCurve((0,), (80,), (0.2,))] * 2).mean[:3] == ((0,), (80,), (0.2,))


def test_steps_are_a_lower_bound_where_over_one_trial_in_200_fails():
    assert ScoreCurve((0, 1, 2), (9, 9, 9), (0.994, 0.996, 1)).fails == [True, False, False]
