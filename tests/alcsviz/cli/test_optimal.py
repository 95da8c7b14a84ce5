"""The optimal agent on the command line."""

from pathlib import Path

import pytest


def test_it_is_shown_without_a_seed_or_any_figure_of_training(ask, alcsviz):
    status, out, _ = alcsviz("train optimal Woods100 --out best.xml")
    assert (status, out.splitlines()[0]) == (0, "Optimal (given the map) on Woods100")
    assert ("did not learn" in out, "training" in out) == (True, False)
    assert ask("evaluate best.xml")["policy_steps"] == pytest.approx(ask("analyze Woods100")["optimum"])
    assert alcsviz("train optimal Woods100 --slip 0.1")[0] == 2
    assert "no parameters" in alcsviz("systems optimal")[1]


@pytest.mark.slow
def test_an_experiment_says_that_it_was_given_the_map(alcsviz):
    status, out, _ = alcsviz("experiment --systems optimal --mazes Woods100 --runs 1 --jobs 1 --out results")
    assert (status, "2.33" in out) == (0, True)
    assert "optimal was given the map, and did not learn" in Path("results/summary.html").read_text("utf-8")
