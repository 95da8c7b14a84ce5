from collections import ChainMap

import pytest

from alcs.errors import InputError
from alcs.explain.selection import Selection, select
from tests.alcs.explain.agents import FAMILIES, MACHINE, SEQUENCER, VOTERS, random_runs


@pytest.mark.parametrize(
    ("run", "selection", "numbers"),
    [
        (SEQUENCER, Selection(reliable=True), [1, 2, 5]),
        (SEQUENCER, Selection(minimal=True), [1, 2, 3]),
        (SEQUENCER, Selection(top=3), [1, 2, 5]),
        (SEQUENCER, Selection(cell=(0, 1)), [3, 4, 5]),
        (SEQUENCER, Selection(cell=(0, 1), top=1), [3]),  # it decides there, though rule 5 is fitter
        (SEQUENCER, Selection(minimal=True, cell=(0, 1)), [3]),
        (SEQUENCER, Selection(minimal=True, reliable=True), [1, 2, 5]),
        (VOTERS, Selection(reliable=True), [2, 3]),
        (VOTERS, Selection(top=1), [3]),
        (MACHINE, Selection(top=1), [4]),
        (MACHINE, Selection(minimal=True), [1, 2, 3, 4]),
    ],
)
def test_filters_keep_their_rules_in_the_old_order(run, selection, numbers):
    assert [rule.number for rule in select(run, selection).knowledge.rules] == numbers


def test_the_run_says_what_was_kept():
    assert select(SEQUENCER, Selection(reliable=True, top=2)).selection == (
        "3 of 5 rules: the reliable ones; 2 of 3 rules: the fittest"
    )


def test_no_filter_changes_nothing():
    assert not Selection()
    assert select(SEQUENCER, Selection()) is select(SEQUENCER, Selection(top=5)) is SEQUENCER


@pytest.mark.parametrize(
    ("run", "filters", "cause"),
    [
        (SEQUENCER, {"top": 0}, "1 or more"),
        (SEQUENCER, {"cell": (0, 4)}, "is food"),
        (SEQUENCER, {"cell": (-1, 0)}, "outside the maze"),
        (MACHINE, {"reliable": True}, "neither reliable nor unreliable"),
    ],
)
def test_a_filter_that_makes_no_sense_is_refused(run, filters, cause):
    with pytest.raises(InputError, match=cause):
        select(run, Selection(**filters))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_rule_keeps_its_number_through_every_filter(family):
    for run in random_runs(family, 8):
        cell, rules = run.world.states[run.world.starts[0]], run.knowledge.rules
        filters = [{"minimal": True}, {"cell": cell}, {"top": 3}, {"reliable": family != "automaton"}]
        for each in (*filters, dict(ChainMap(*filters))):
            kept = select(run, Selection(**each)).knowledge.rules
            numbers = {rule.number for rule in kept}
            assert kept == tuple(rule for rule in rules if rule.number in numbers)
