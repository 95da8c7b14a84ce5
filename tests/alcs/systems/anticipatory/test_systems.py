"""Whole runs, against the published figures and the snapshot's own measures."""

import csv
from statistics import mean

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.domain import matches
from alcsviz.formats.library import builtin_maze
from alcsviz_resources import FOLDER
from tests.patterns import ANYTHING, EIGHT

PUBLISHED = {
    (row["system"], row["maze"]): row
    for row in csv.DictReader((FOLDER / "published" / "beacs-paper.csv").read_text("utf-8").splitlines())
}
WOODS100 = "two of these runs fail, as a few of the authors' own do; see docs/explanation/anticipatory.md"
EVERYTHING = ("steps", "knowledge", "population", "reliable", "specificity", "ep_error")


@pytest.mark.parametrize(
    "system, maze, seeds, names",
    [
        ("beacs", "Woods100", 10, EVERYTHING[1:]),
        pytest.param("beacs", "Woods100", 10, ("steps",), marks=pytest.mark.xfail(reason=WOODS100, strict=True)),
        ("beacs", "Maze7", 10, EVERYTHING),
        ("bacs", "Woods100", 10, EVERYTHING),
        ("pepacs", "Woods100", 10, EVERYTHING),
        ("pepacs", "Maze7", 10, EVERYTHING),
    ],
)
@pytest.mark.slow
def test_means_lie_within_a_published_deviation_or_five_percent(system, maze, seeds, names):
    task = MazeTask(builtin_maze(maze), slip=0.25)
    trainings = (Training(system, task, seed=seed, preset="paper") for seed in range(seeds))
    runs = [training.finish(checkpoint=False) for training in trainings]
    row = PUBLISHED[system, maze]
    for name in names:
        ours = mean(run.measures["paper_steps" if name == "steps" else name] for run in runs)
        assert ours == pytest.approx(float(row[f"{name}_mean"]), rel=0.05, abs=float(row[f"{name}_sd"])), name


def test_beacs_finds_and_bridges_the_pai_state_of_maze7(trained):
    run = trained("beacs", "Maze7", slip=0.25)
    assert run.knowledge.pai_states == tuple(run.world.aliases)
    assert run.measures["knowledge"] > 99
    assert {rule.pai_state for rule in run.knowledge.rules if rule.is_sequence} == set(run.world.aliases)
    assert run.measures["paper_steps"] <= run.measures["steps"] < run.measures["paper_steps"] + 1


def test_acs2_learns_all_of_a_markov_maze_and_its_shortest_paths(trained):
    run = trained("acs2", "Maze4")
    assert run.measures["knowledge"] == 100
    assert Behaviour(run.knowledge, run.world).score().steps == pytest.approx(3.5, rel=0.02)


@pytest.mark.parametrize("system", ["acs", "acs2", "bacs", "pepacs", "beacs"])
def test_the_last_census_agrees_with_the_snapshot(system):
    settings = {"learning_trials" if system == "acs" else "explore_trials": 400}
    run = Training(system, MazeTask(builtin_maze("Woods101"), slip=0.1), settings=settings).finish(checkpoint=False)
    last = {curve.name: curve.y[-1] for curve in run.curves}
    assert 0 < last["knowledge"] == pytest.approx(run.knowledge.measures(run.world)["knowledge"])
    assert last["population"] == len(run.knowledge.rules)
    assert last["reliable"] == sum(map(run.knowledge.is_reliable, run.knowledge.rules))


def test_compaction_comes_after_the_measures(trained):
    whole, compacted = (trained("bacs", "Woods100", slip=0.25, compaction=flag) for flag in (False, True))
    assert compacted.measures["population"] == len(whole.knowledge.rules) > len(compacted.knowledge.rules)
    assert compacted.measures["ep_error"] == whole.measures["ep_error"]


def test_a_cut_trial_backs_up_the_next_state_only_if_it_is_not_terminal():
    def best_reward_two_steps_from_food(cut_is_terminal):
        settings = {"max_steps": 1, "cut_is_terminal": cut_is_terminal}
        run = Training("acs2", MazeTask(Maze(("..F",))), settings=settings).finish()
        far = run.world.perceptions[0]
        return max(rule.fitness for rule in run.knowledge.rules if matches(rule.condition, far) and rule.main_effect)

    assert best_reward_two_steps_from_food(True) < 1
    assert best_reward_two_steps_from_food(False) == pytest.approx(950, rel=0.01)


@pytest.mark.parametrize("maze, most", [("MazeE1", 3.3), ("MazeE2", 6.5)])
def test_acs_matches_metivier_and_lattaud(maze, most):
    runs = [Training("acs", MazeTask(builtin_maze(maze)), seed=seed).finish(checkpoint=False) for seed in range(5)]
    assert mean(run.measures["steps"] for run in runs) <= most


def test_acs_needs_sequences_for_maze7(trained):
    run = trained("acs", "Maze7")
    assert Behaviour(run.knowledge, run.world).score().steps == pytest.approx(13 / 3, rel=0.06)
    assert trained("acs", "Maze7", bs_max=1).measures["steps"] > 6


def test_acs_keeps_its_founders_makes_no_duplicates_and_never_tries_a_wall(trained):
    run = trained("acs", "Woods100")
    rules = run.knowledge.rules
    assert [rule.condition for rule in rules[:8]] == [ANYTHING] * 8
    assert len({(rule.condition, rule.actions, rule.effects) for rule in rules}) == len(rules)
    walled = [at for at in range(8) if all(EIGHT.split(seen)[at] & Tile.WALLS for seen in run.world.perceptions)]
    assert walled
    assert {rules[at].experience for at in walled} == {1}
