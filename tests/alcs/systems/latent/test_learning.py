from collections import Counter
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.maze.grid import Maze
from alcs.systems.diagnosis import diagnose
from alcs.systems.latent import learner as learner_module
from alcs.systems.latent.learner import LatentLearner
from alcs.systems.latent.records import ENDED
from alcs.systems.losses import Loss
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcs.world.optimum import solve
from alcs.world.returns import best_return
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.tasks import NO_OPTIONS, chosen_task
from tests.alcs.kinds.model.agents import is_complete
from tests.alcs.systems.latent import reference

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("system", ["yacs", "macs"])]


def task_of(name, **noise):
    return chosen_task(name, NO_OPTIONS, noise)


def string(domain, pattern):
    return tuple(values if values.bit_count() == 1 else None for values in domain.split(int(pattern)))


def plain_rules(domain, state, is_partial):
    """By action, in the order of their slots."""
    rules = [[] for _ in domain.actions]
    for action, rule, estimates in zip(state["actions"], state["rules"], state["estimates"], strict=True):
        right, uses = int(rule["successes"]), int(rule["successes"] + rule["failures"])
        marks = [at < right if is_partial else bool(rule["trace"] >> uses - 1 - at & 1) for at in range(uses)]
        met = (string(domain, rule[name]) if rule[name] else None for name in ("last_success", "last_failure"))
        said = string(domain, rule["condition"]), string(domain, rule["effect"])
        rules[action].append(reference.Rule(*said, marks, *met, estimates.tolist()))
    return rules


def summary(rules, is_partial):
    return Counter(
        (r.condition, r.effect, tuple(sorted(r.marks) if is_partial else r.marks), r.success, r.failure, *rounded(r))
        for r in rules
    )


def rounded(rule):
    return (round(each, 9) for each in rule.estimates)


def every_outcome(step, rules, *arguments):
    """For each way in which the ties can fall, the rules afterwards and what happened."""
    pending = [[]]
    while pending:
        picks, own, events, made = pending.pop(), deepcopy(rules), set(), []

        def choose(options, picks=picks, made=made):
            if len(made) >= len(picks):
                pending.extend([*made, at] for at in range(1, len(options)))
            made.append(picks[len(made)] if len(made) < len(picks) else 0)
            return options[made[-1]]

        step(own, *arguments, choose, events)
        yield own, events


def test_each_step_is_one_that_a_second_implementation_allows(system):
    """A trial has one step, so that the learner can be read after each."""
    world, is_partial = MazeTask(replace(builtin_maze("MazeF2"), moves=4, senses=4)).world, system == "macs"
    learner = LatentLearner(world, SYSTEMS[system].configure({"trials": 900, "step_limit": 1}), seed=1)
    domain, step, met = world.domain, reference.macs_step if is_partial else reference.yacs_step, set()
    for trial in range(900):
        old = learner.state()
        learner.advance(trial + 1)
        new = learner.state()
        situations = [string(domain, each) for each in new["situations"]]
        visits = np.zeros_like(new["pairs"])
        visits[: len(old["pairs"])] = old["pairs"]
        [(here, action)] = np.argwhere(new["pairs"] != visits).tolist()
        seen, after = situations[here], string(domain, new["state"][0]["seen"])
        before, wanted = (plain_rules(domain, each, is_partial) for each in (old, new))
        if is_partial:
            pairs = ((situations[at], a, pair["fate"]) for (at, a), pair in np.ndenumerate(old["pairs"]))
            fates = {(each, a): "ended" if fate == ENDED else "went on" for each, a, fate in pairs if fate}
            worth = reference.curiosity(before, {*situations[: len(old["situations"])], seen}, fates)
            assert worth[seen, action] == pytest.approx(max(worth[seen, each] for each in range(4))), trial
        outcomes = every_outcome(step, before[action], situations, seen, after)
        fitting = (
            events for own, events in outcomes if summary(own, is_partial) == summary(wanted[action], is_partial)
        )
        events = next(fitting, None)
        assert events is not None, trial
        met |= events
    assert met == {"deleted", "split", *["generalised", "refused"] * is_partial}


@pytest.mark.parametrize("maze", ["Maze4", "Woods14", "Maze228"])
def test_the_model_becomes_complete_and_the_plan_optimal(trained, system, maze):
    run = trained(system, maze)
    assert is_complete(run.knowledge, run.world)
    assert evaluate(run).policy_steps == pytest.approx(solve(run.world).upper)
    [curve] = [each for each in run.curves if each.name == "knowledge"]
    assert curve.y[0] < 50 < curve.y[-1] == run.measures["knowledge"] == 100
    assert run.measures["steps"] == pytest.approx(solve(run.world).upper, rel=0.1)


@pytest.mark.parametrize("name", ["gym:CliffWalking-v1", "gym:Taxi-v4", "gym:FrozenLake8x8-v1?is_slippery=false"])
def test_it_plans_with_the_rewards_that_it_has_met(system, name):
    run = Training(system, task_of(name)).finish()
    assert evaluate(run).policy_return == pytest.approx(best_return(run.world))


def test_it_reaches_the_far_end_of_a_corridor_from_one_start(system):
    rows = builtin_maze("Woods14").rows
    row, column = (world := MazeTask(Maze(rows)).world).states[world.distance.argmax()]
    rows = (*rows[:row], f"{rows[row][:column]}S{rows[row][column + 1 :]}", *rows[row + 1 :])
    assert evaluate(Training(system, MazeTask(Maze(rows))).finish()).policy_steps == 18


def test_a_model_of_another_maze_is_mended(trained, system):
    run = Training.resume(trained(system, "Maze4"), task=task_of("Maze5")).finish()
    assert evaluate(run).policy_steps == pytest.approx(solve(run.world).upper)


def test_a_trial_that_is_paused_changes_nothing(system, monkeypatch):
    def training():
        return Training(system, task_of("Woods14"), settings={"trials": 12, "test_trials": 2, "step_limit": 3000})

    whole, paused, standstills = training().finish(checkpoint=False), training(), 0
    monkeypatch.setattr(learner_module, "EFFORT", 20_000)
    while not paused.progress.finished:
        before = paused.snapshot(checkpoint=False)
        paused.advance()
        if paused.progress == before.progress:
            standstills += 1
            assert paused.snapshot(checkpoint=False) == before
    assert standstills
    assert paused.snapshot(checkpoint=False) == whole


def test_under_noise_it_keeps_to_its_limits_and_tells_what_lower_ones_cost(system):
    settings, notices = {"trials": 100, "population_limit": 300, "situation_limit": 70}, []
    run = Training(system, task_of("Maze4", sensor_noise=0.1, irrelevant=3), settings=settings).finish()
    assert (len(run.knowledge.situations), len(run.knowledge.rules) <= 300) == (70, True)
    lower = {"population_limit": 5, "situation_limit": 3}
    less = Training.resume(run, more=5, settings=lower, notify=notices.append).finish().knowledge
    assert (len(less.situations), len(less.rules) <= 5) == (3, True)
    rules, situations = (each for each in notices if isinstance(each, Loss))
    assert "population_limit has room for only 5" in rules
    assert "forgets 67 of its 70 situations" in situations


def test_neither_trains_on_from_the_other(trained, system):
    other = {"yacs": "macs", "macs": "yacs"}[system]
    with pytest.raises(InputError, match=f"Choose {other}"):
        Training.resume(trained(other, "Maze4"), system=system)


@pytest.mark.parametrize(
    ("name", "noise", "assumed"),
    [
        ("Maze4", {"slip": 0.25}, "a move always has the same outcome"),
        ("gym:FrozenLake-v1", {}, "a move always has the same outcome"),
        ("MazeF2", {"sensor_noise": 0.05}, "the same place always looks the same"),
        ("Maze7", {}, "no two places look alike"),
    ],
)
def test_diagnosis_names_the_broken_assumption_and_its_remedy_works(system, name, noise, assumed):
    run = Training(system, task := task_of(name, **noise)).finish()
    [finding] = [each for each in diagnose(run) if each.cause == "broken-assumption"]
    assert finding.title == f"{system.upper()} assumes that {assumed}"
    assert "Its plan counts on" in finding.evidence
    better = Training(finding.remedy.system, task, settings={"rounds": 3}).finish()
    assert Behaviour(run.knowledge, run.world).score().is_worse_than(Behaviour(better.knowledge, run.world).score())


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"trials": 2}, "little-training"),
        ({"situation_limit": 9}, "full-population"),
        ({"population_limit": 40}, "full-population"),
    ],
)
def test_within_its_assumptions_the_advice_is_to_train_on_and_that_works(system, settings, cause):
    run = Training(system, task_of("Maze4"), settings=settings).finish()
    first = diagnose(run)[0]
    assert first.cause == cause
    assert not diagnose(Training.resume(run, more=first.remedy.more, settings=first.remedy.settings).finish())
