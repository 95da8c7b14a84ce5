from itertools import pairwise

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.replay import replay
from alcs.explain.selection import Selection, select
from tests.alcs.explain.agents import (
    BY_FOOD,
    COUNTS,
    FAMILIES,
    MACHINE,
    SEQUENCER,
    VOTERS,
    briefly,
    random_run,
    slipping,
)
from tests.patterns import E


def length(trial):
    return len(trial) if trial[-1].fed else 100


def test_a_sequence_runs_blindly_and_is_judged_at_its_end():
    trial = replay(SEQUENCER, (0, 0))
    assert [(step.cell.column, step.rules[0].number, step.place) for step in trial] == [
        (0, 1, 0),
        (1, 1, 1),
        (2, 1, 2),
        (3, 2, 0),
    ]
    assert [step.as_anticipated for step in trial] == [None, None, True, True]
    assert trial[2].anticipated == trial[2].next_perception == BY_FOOD
    assert trial[1].sentence == "Without looking, the agent goes on with rule 1: move 2 of 3 is east. It reaches (0,2)."


def test_a_wrong_anticipation_is_told():
    assert replay(SEQUENCER, (0, 2))[0].sentence == (
        "Rule 3 says to move west. It reaches (0,1). The rule expected a wall to the west, but nothing changes."
    )


def test_a_vote_and_its_register():
    first, second = replay(VOTERS, (0, 2))
    assert (first.memory, first.next_memory, second.memory) == (0, 1, 1)
    assert first.sentence == (
        "With flag 1 off, 2 rules, led by rule 2, win the vote to move east and turn flag 1 on. It reaches (0,3)."
    )


def test_the_end_node_ends_the_trial():
    (step,) = replay(MACHINE, (0, 0))
    assert step.stopped and not step.fed
    assert "never moves again" in step.sentence


def test_slips_come_at_the_runs_rate_and_one_seed_gives_one_trial():
    run = slipping(VOTERS, 0.4)
    trials = [replay(run, (0, 0), seed) for seed in range(300)]
    steps = [step for trial in trials for step in trial]
    assert np.mean([step.slipped for step in steps]) == pytest.approx(0.4 * 7 / 8, abs=0.03)
    assert all(step.intended == E and step.slipped == ("slips" in step.sentence) for step in steps)
    assert replay(run, (0, 0), 7) == trials[7] != trials[8]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("counts", COUNTS)
def test_a_trial_without_chance_takes_exactly_the_expected_steps(family, counts):
    checked = 0
    for seed in range(15):
        run = slipping(random_run(family, seed, *counts), 0.0)
        for start, expected in zip(run.world.starts, Behaviour(run.knowledge, run.world).steps(), strict=True):
            trial = replay(run, run.world.states[start])
            assert all((a.next_cell, a.next_memory) == (b.cell, b.memory) for a, b in pairwise(trial))
            assert trial[-1].sentence.endswith(".")
            if all(step.sequence for step in trial):
                assert length(trial) == expected
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("system", ["beacs", "xcsmh", "atnosferes"])
def test_trials_with_slips_average_the_exact_expectation(trained, system):
    run = briefly(trained, system, slip=0.25)
    run = select(run, Selection(minimal=True))  # quicker to replay
    lengths = [length(replay(run, run.world.states[run.world.starts[0]], seed)) for seed in range(250)]
    error = np.std(lengths) / np.sqrt(len(lengths))
    assert np.mean(lengths) == pytest.approx(Behaviour(run.knowledge, run.world).steps()[0], abs=4 * error)


def test_a_trial_cannot_start_on_food():
    with pytest.raises(InputError, match="is food"):
        replay(SEQUENCER, (0, 4))
