"""What is said to follow a rule under noise, against what an agent really senses."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from alcs.explain.whole_rule import whole_rule
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect, Fallback
from alcs.knowledge.run import Run
from alcs.world.domain import change
from tests.alcs.task.tasks import move, task_of, train

FORK = task_of(move("s", "a", "goal", 0.6), move("s", "a", "pit", 0.1), move("s", "a", "s", 0.3), actions="a")
TASK = replace(FORK, sensor_noise=0.2, irrelevant=1)
ON_TAILS = TASK.domain.pattern({"sign": ["s"], "coin1": ["tails"]})


def sensed_next(count=8000):
    chance, world = Random(0), TASK.world
    seen = Counter(world.sense(world.draw(0, 0, chance)[1], chance) for _ in range(count))
    return {pattern: times / count for pattern, times in seen.items()}


def tables(rule):
    return whole_rule(Run(None, TASK, AnticipatoryRules(TASK.domain, (rule,))), 1).tables


def test_each_outcome_has_the_probability_with_which_it_is_sensed():
    seen = sensed_next()
    rule = AnticipatoryRule(1, ON_TAILS, (0,), tuple(Effect(change(ON_TAILS, each)) for each in seen))
    [table] = tables(rule)
    assert [line.facts["true"] for line in table.lines] == approx(list(seen.values()), abs=0.015)
    assert len(seen) == 6 and not any("never" in line.remark for line in table.lines)


def test_so_has_each_value_of_a_distribution():
    seen = sensed_next()
    chances = Chance(0, 0, 0.2), Chance(0, 1, 0.7), Chance(0, 2, 0.1), Chance(1, 0, 0.5), Chance(1, 1, 0.5)
    [table] = tables(AnticipatoryRule(1, ON_TAILS, (0,), (Effect(0),), chances))
    for line in table.lines:
        value = TASK.domain.pattern({line.facts["attribute"]: [line.facts["value"]]})
        assert line.facts["true"] == approx(sum(p for each, p in seen.items() if each & value), abs=0.015)
    assert len(table.lines) == 5


def test_a_look_alike_that_is_suspected_for_one_fall_of_the_coins_counts():
    agent = AnticipatoryRules(TASK.domain, (), Fallback.FITTEST, pai_states=(ON_TAILS,))
    assert agent.measures(TASK.world)["pai_false"] == 1


@pytest.mark.parametrize("by_reward", [True, False])
def test_nothing_speaks_of_a_maze(by_reward):
    task = task_of(move("s", "a", "end", 0.5), move("s", "a", "goal", 0.5), move("end", "a", "goal"), actions="a")
    run = train("beacs", task, by_reward=by_reward)
    agent = run.knowledge
    said = [agent.how_it_decides, agent.method, *agent.reasons(task.world.perceptions[0], 0).grounds]
    said += [part.meaning for part in agent.editing(task).parts[2:]]
    said += [str(whole_rule(run, rule.number)) for rule in agent.rules]
    assert not re.findall(r"\b(?:food|maze|pit|cell|neighbour|wall)s?\b", " ".join(said))
