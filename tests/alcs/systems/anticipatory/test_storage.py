"""Kernels check no bounds, so the tables must grow, and refuse what does not fit."""

import random
from dataclasses import replace

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.systems.anticipatory import learner, storage
from alcs.systems.anticipatory.population import listed, match_set
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.anticipatory.bench import MIDDLE, Bench, chance, rule
from tests.patterns import E

FAMILY = ("acs", "acs2", "bacs", "pepacs", "beacs")


def begin(system, trials, maze=None, **settings):
    brief = {SYSTEMS[system].parameters.LENGTH: trials, "settle_trials": 0, "test_trials": 2}
    brief |= {} if system == "acs" else {"bootstrap_trials": 2}
    return Training(system, MazeTask(maze or builtin_maze("Woods101"), slip=0.25), settings=brief | settings)


def outcome(training):
    return training.finish(checkpoint=False)


@pytest.mark.parametrize("system", FAMILY)
def test_cramped_tables_and_short_batches_give_the_same_run(system, monkeypatch):
    settings = {} if system == "acs" else {"compaction": True}
    roomy = outcome(begin(system, 300, **settings))
    monkeypatch.setattr(storage, "SPARE", 4)
    monkeypatch.setattr(learner, "WORK", 20_000)
    assert outcome(begin(system, 300, **settings)) == roomy


@pytest.mark.parametrize("system", FAMILY)
@pytest.mark.slow
def test_plain_python_with_checked_indices_gives_the_same_run(system, monkeypatch):
    monkeypatch.setattr(storage, "SPARE", 16)
    experienced = begin(system, 800).finish(checkpoint=False)
    compiled, interpreted = (Training.resume(experienced, more=4) for _ in range(2))
    interpreted._learner._run_trials = interpreted._learner._run_trials.py_func
    with np.errstate(over="ignore"):
        assert outcome(interpreted).knowledge == outcome(compiled).knowledge


@pytest.mark.parametrize("system", FAMILY)
def test_match_sets_hold_exactly_the_matching_rules(system):
    rng = random.Random(1)
    rows = ["".join(rng.choices(".#QFG", (30, 6, 6, 1, 1), k=7)) for _ in range(7)]
    training = begin(system, 150, Maze(tuple(rows), wrap=True))
    outcome(training)
    population = training._learner._storage.population
    rules = population.rules[: population.tally.rules]
    for here, perception in enumerate(training._learner._packing.pack(training.task.world.perceptions)):
        matching = rules[~rules["deleted"] & (~rules["condition"] & int(perception) == 0)]
        expected = matching["slot"][np.lexsort((matching["born"], matching["actions"]))]
        assert [listed(population, index).slot for index in match_set(population, here)] == expected.tolist()


@pytest.mark.parametrize("limit, size", [("MAX_RULES", 400), ("MAX_SLOTS", 900), ("MAX_ENTRIES", 4000)])
def test_a_runaway_population_is_refused_and_can_still_be_saved(limit, size, monkeypatch):
    monkeypatch.setattr(storage, "SPARE", 64)
    monkeypatch.setattr(storage, limit, size)
    training = begin("bacs", 500, theta_i=0, theta_ga=10**9)
    with pytest.raises(InputError, match=f"limit of {size:,} "):
        while True:
            before = training.snapshot(checkpoint=False)
            training.advance()
    assert training.snapshot(checkpoint=False) == before


@pytest.mark.parametrize("system", FAMILY)
def test_parameters_at_the_ends_of_their_ranges(system, monkeypatch):
    monkeypatch.setattr(storage, "SPARE", 16)
    rng = random.Random(2)
    for _ in range(12):
        settings = {
            each.name: rng.choice((False, True) if each.kind is bool else (each.low, each.high, each.default))
            for each in SYSTEMS[system].parameters.described()
            if not each.name.endswith("_trials")
        }
        run = outcome(begin(system, 20, **settings | {"max_steps": rng.choice((1, 2, 30))}))
        assert np.isfinite(list(run.measures.values())).all()
        assert all(0 <= each.quality <= 1 for each in run.knowledge.rules)


@pytest.mark.parametrize("system", FAMILY)
def test_adopting_keeps_every_field(system):
    run = outcome(begin(system, 800))
    assert Training.resume(run, more=1).snapshot().knowledge == run.knowledge


@pytest.mark.parametrize(
    "system, edited, cause",
    [
        ("acs2", rule(actions=(E, E)), "2 actions"),
        ("beacs", rule(actions=(E,) * 9), "9 actions"),
        ("bacs", rule(chances=(chance(E, Tile.PATH, 1.0),)), "kind of enhanced effect"),
        ("pepacs", rule(effect={"--F-----": 1, "--------": 1}, aliased_state=MIDDLE), "kind of enhanced effect"),
        ("pepacs", rule(effect="--?-----"), "several values"),
        ("beacs", rule(effect={"--F-----": 1, "--------": 1}), "no aliased state"),
        ("acs", replace(rule(), effects=()), "needs an effect"),
        ("acs2", rule(quality=float("nan")), "quality"),
        ("acs2", rule(numerosity=10**9), "numerosity"),
        ("acs2", rule(t_ga=10**30), "time stamps"),
    ],
)
def test_a_rule_that_the_kernels_cannot_hold_is_named(system, edited, cause):
    with pytest.raises(InputError, match=f"rule 7: .*{cause}"):
        Bench(system, replace(edited, number=7))
