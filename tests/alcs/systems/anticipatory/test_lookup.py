"""The indexes must find what a look at every perception, or at every rule, would find."""

import random

import numpy as np
import pytest

from alcs.systems.anticipatory.layout import NONE
from alcs.systems.anticipatory.lookup import accepted_table, find_matches
from tests.alcs.systems.anticipatory.test_storage import FAMILY, begin, outcome


@pytest.mark.parametrize("count", [1, 63, 64, 65, 300])
def test_a_condition_leads_to_exactly_the_perceptions_that_it_matches(count):
    rng = random.Random(count)
    perceptions = [sum(1 << 8 * attribute + rng.randrange(3) for attribute in range(8)) for _ in range(count)]
    table = accepted_table(np.array(perceptions, np.int64))
    for _ in range(60):
        condition = rng.choice(perceptions) | sum(7 << 8 * at for at in rng.sample(range(8), rng.randint(0, 8)))
        room = np.zeros(count, np.int64)
        with np.errstate(over="ignore"):
            found = room[: find_matches(table, condition, room)].tolist()
        assert found == [number for number, each in enumerate(perceptions) if each & condition == each]


@pytest.mark.parametrize("system", FAMILY)
def test_the_buckets_hold_each_living_rule_once(system):
    training = begin(system, 300)
    outcome(training)
    population = training._learner._storage.population
    found = []
    for slot in population.buckets[population.buckets != NONE].tolist():
        while slot != NONE:
            found.append(slot)
            slot = int(population.rules[slot].older)
    assert sorted(found) == np.flatnonzero(~population.rules["deleted"][: population.tally.rules]).tolist()


def test_new_rules_take_the_slots_of_deleted_ones():
    training = begin("acs2", 1000)
    outcome(training)
    tally = training._learner._storage.population.tally
    assert tally.rules < tally.births / 2
