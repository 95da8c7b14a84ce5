"""A run trains on under other parameters: nothing asked for is ignored, and nothing learnt is lost unsaid."""

from dataclasses import fields
from functools import cache
from pathlib import Path

import pytest

from alcs.errors import InputError
from alcs.explain.measures import measure
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import load_run
from tests.alcs.systems.brief import brief
from tests.in_memory import run_from_xml, run_to_xml

RELEASED = Path(__file__).parents[2] / "samples" / "release-0.1.0"
TASK = MazeTask(builtin_maze("Maze7"), slip=0.25)


def stored(run):
    return run_from_xml(run_to_xml(run))


@cache
def finished(system, **settings):
    times = 1 if system.startswith("atnosferes") else 10
    return stored(Training(system, TASK, settings=brief(system, times) | settings).finish())


def stopped(system, at, **settings):
    training = Training(system, TASK, settings=brief(system) | settings)
    while training.progress.done < at:
        training.advance(at)
    return stored(training.snapshot())


def resume(run, more=None, preset=None, **settings):
    """The training, what it starts from, and what it said."""
    notices = []
    training = Training.resume(run, more=more, settings=settings, preset=preset, notify=notices.append)
    return training, training.snapshot().knowledge, " ".join(each for each in notices if "Compiling" not in each)


@pytest.mark.parametrize("system", LEARNERS.values(), ids=LEARNERS)
def test_the_length_is_the_first_parameter_as_a_stage_assumes(system):
    assert fields(system.parameters)[0].name == system.parameters.LENGTH


@pytest.mark.parametrize(
    ("system", "settings", "words"),
    [
        ("acs", {"beta": 0.1}, "beta=0.1"),
        ("acs2", {"Genetics": "OFF", "theta-r": "0.9", "test_trials": 7}, "test_trials=7 and genetics off"),
        ("bacs", {"bs_max": 4}, "bs_max=4"),
        ("beacs", {"revised_genetics": False}, "revised_genetics off"),
        ("xcs", {"test_problems": 2000}, "test_problems=2000"),
        ("xcsm", {"population_limit": 5000}, "population_limit=5000"),
        ("atnosferes", {"survival": 0.9}, "survival=0.9"),
        ("atnosferes-plus", {"max_nodes": 20}, "max_nodes=20"),
    ],
)
@pytest.mark.slow
def test_a_change_that_the_checkpoint_allows_keeps_all_and_is_recorded(system, settings, words):
    training, start, said = resume(run := finished(system), 2, **settings)
    after = stored(training.finish())
    assert (start, said, after.trainings[-1].from_checkpoint) == (run.knowledge, "", True)
    assert after.history.endswith(f"s with {words}.")
    assert after.stages[:-1] == run.stages


def test_a_changed_parameter_takes_effect():
    run = finished("acs2")
    frozen = resume(run, 50, beta=0, genetics=False)[0].finish().knowledge.rules
    assert {(each.condition, each.actions, each.quality) for each in run.knowledge.rules} <= {
        (each.condition, each.actions, each.quality) for each in frozen
    }
    assert resume(run, 50)[0].finish().knowledge.rules[0].quality != run.knowledge.rules[0].quality


@pytest.mark.parametrize(
    ("more", "preset", "settings", "refusal"),
    [
        (5, None, {"bata": 1}, "beta"),
        (5, None, {"beta": 2}, "from 0 to 1"),
        (5, "papr", {}, "paper"),
        (5, None, {"Explore-Trials": 6}, "Give only one"),
        (None, None, {"beta": 0.1}, "has finished"),
        (None, "paper", {}, "has finished"),
    ],
)
def test_what_is_unknown_or_unclear_is_refused(more, preset, settings, refusal):
    with pytest.raises(InputError, match=refusal):
        resume(finished("acs2"), more, preset, **settings)


def test_settings_override_the_preset_and_that_the_runs_own():
    run = finished("xcs", theta_del=7, mu=0.5, subsumption=False, condensation_problems=10)
    found = resume(run, 10, "paper", p_hash=0.2)[0].parameters
    assert (found.problems, found.p_hash, found.mu, found.theta_del) == (10, 0.2, 0.01, 7)
    assert (found.subsumption, found.condensation_problems) == (True, 0)
    assert resume(run, None, "paper")[0].parameters.problems == 6000
    assert resume(run, problems=10)[0].finish() == resume(run, 10, problems="10")[0].finish()


def test_a_stopped_run_learns_what_was_left_under_the_new_parameters():
    training, start, said = resume(run := stopped("acs2", 120), genetics=False)
    assert (start, said) == (run.knowledge, "")
    assert training.finish().history == (
        "The agent was trained on Maze7 with slip 0.25 and stopped after 120 of 500 trials; "
        "then trained on Maze7 with slip 0.25 for 380 trials with genetics off."
    )
    with pytest.raises(InputError, match="after it had finished learning"):
        resume(stopped("acs2", 320), genetics=False)


def test_a_stopped_run_that_is_given_its_own_settings_is_simply_finished():
    whole = Training("xcs", TASK, settings=brief("xcs")).finish()
    assert resume(stopped("xcs", 120), **brief("xcs"), genetics=True)[0].finish() == whole


def test_a_run_stopped_in_condensation_does_the_rest_of_that():
    found = resume(stopped("xcs", 700, condensation_problems=300), theta_ga=5)[0].parameters
    assert (found.problems, found.condensation_problems) == (0, 200)


def test_more_learning_says_that_a_condensed_run_condenses_again():
    condensed, _, said = resume(finished("xcs"), condensation_problems=50)
    assert not said
    assert "keeps condensation_problems=50" in resume(condensed.finish(), 10)[2]


def test_a_run_that_only_condensed_learns_another_maze_in_full():
    condensed = resume(finished("xcs"), condensation_problems=50)[0].finish()
    assert Training.resume(condensed, task=MazeTask(builtin_maze("Maze4"))).parameters.problems == 5200


def test_sequences_that_are_now_too_long_are_left_out():
    run = finished("bacs")
    training, start, said = resume(run, 50, bs_max=2)
    long = sum(len(rule.actions) > 2 for rule in run.knowledge.rules)
    assert len(start.rules) == len(run.knowledge.rules) - long < len(run.knowledge.rules)
    assert f"leaves out {long:,} sequences" in said
    assert max(len(rule.actions) for rule in training.finish().knowledge.rules) == 2


@pytest.mark.parametrize("system", ["pepacs", "beacs"])
def test_enhanced_rules_keep_their_likeliest_outcome_and_can_come_back(system):
    run = finished(system)
    training, start, said = resume(run, 20, enhanced_predictions=False)
    assert f"likeliest outcome of {sum(rule.is_enhanced for rule in run.knowledge.rules):,} enhanced rules" in said
    assert len({(each.condition, each.actions, each.effects) for each in start.rules}) == len(start.rules)
    assert start.measures(run.world)["knowledge"] > 0.8 * run.measures["knowledge"] > 0
    plain = training.finish()
    assert not any(rule.is_enhanced for rule in (*start.rules, *plain.knowledge.rules))
    again, _, said = resume(plain, 300, enhanced_predictions=True)
    assert (any(rule.is_enhanced for rule in again.finish().knowledge.rules), said) == (True, "")


def test_rewards_pass_to_and_from_the_two_estimators():
    single = finished("beacs", double_q=False)
    double = resume(single, 1, double_q=True)[1].rules
    assert [(each.reward_a, each.reward_b) for each in double] == [(r.reward, r.reward) for r in single.knowledge.rules]
    back = resume(finished("beacs"), 1, double_q=False)[1].rules
    assert [(each.reward, each.reward_a) for each in back] == [(r.reward, 0) for r in finished("beacs").knowledge.rules]


def test_pai_states_are_not_claimed_once_detection_is_off():
    assert finished("beacs").knowledge.pai_states
    training, _, said = resume(finished("beacs"), 5, pai_detection=False)
    assert (training.finish().knowledge.pai_states, "forgets 1 PAI state" in said) == ((), True)


def test_a_smaller_population_keeps_the_fittest_rules():
    run = finished("xcs")
    training, start, said = resume(run, 50, population_limit=20)
    assert sorted(each.fitness for each in start.rules) == sorted(each.fitness for each in run.knowledge.rules)[-20:]
    assert "20 fittest" in said
    assert sum(rule.numerosity for rule in training.finish().knowledge.rules) <= 20


@pytest.mark.parametrize("bits", [0, 1, 6])
def test_a_register_of_another_size_goes_on_from_the_rules(bits):
    run = finished("xcsmh", register_bits=3, population_limit=500)
    training, start, said = resume(run, 50, register_bits=bits)
    assert [each.prediction for each in start.rules] == [each.prediction for each in run.knowledge.rules]
    assert (said.startswith("The register has changed"), "is cut to" in said) == (True, bits < 3)
    assert {len(rule.register_action) for rule in training.finish().knowledge.rules} == {bits}


@pytest.mark.parametrize(
    ("system", "name", "value", "cause"),
    [
        ("atnosferes", "individuals", 7, "old size"),
        ("atnosferes", "individuals", 90, "old size"),
        ("atnosferes", "codons", 12, "first generation"),
        ("atnosferes", "step_limit", 40, "old step_limit"),
        ("atnosferes-plus", "step_limit", 40, "old step_limit"),
        ("atnosferes-plus", "max_nodes", 1, "max_nodes"),
    ],
)
def test_a_search_whose_state_does_not_fit_goes_on_from_its_best_automaton(system, name, value, cause):
    training, _, said = resume(finished(system), 2, **{name: value})
    run = training.finish()
    assert (cause in said, run.trainings[-1].from_checkpoint, run.parameters[name]) == (True, False, value)
    if name == "max_nodes":
        assert len({edge.source for edge in run.knowledge.rules}) == 1
    else:
        assert measure(run)["policy_steps"] < 1.5 * measure(finished(system))["policy_steps"]


@pytest.mark.parametrize("system", ["beacs", "xcs", "atnosferes"])
def test_a_released_run_takes_a_parameter_that_it_never_had(system):
    run = stored(resume(load_run(RELEASED / f"{system}.xml"), 2, genetics=False)[0].finish())
    assert (run.history.endswith("genetics off."), run.title.endswith("without genetics")) == (True, True)
