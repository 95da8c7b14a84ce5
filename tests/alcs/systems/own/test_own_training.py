"""A user's own system, from its first trial to training on."""

import random
from dataclasses import replace

import pytest

import alcsviz
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz import InputError
from alcsviz.changes import Change, NameState, SwitchOff
from alcsviz.formats.library import builtin_maze
from tests.in_memory import run_from_xml, run_to_xml
from tests.own_systems import SARSA, SHORT, changed

CORRIDOR = alcsviz.Maze(("######", "#S..F#", "######"), moves=4, senses=4)
WITHOUT_ADOPT = SARSA[: SARSA.index("    def adopt")]
WATCHER = """
from alcsviz import *
seen = []
class Sarsa(OwnSystem):
    def begin_trial(self): seen.append("begin")
    def end_trial(self): seen.append("end")
    def act(self, perception): return "E"
    def learn(self, *step): seen.append(step)
    def knowledge(self): return [RULES]
"""


def train(maze="Woods100", settings=SHORT, **options):
    return alcsviz.train("sarsa", maze, settings=settings, **options)


def stopped(at, **options):
    training = Training("sarsa", MazeTask(builtin_maze("Woods100"), **options), settings=SHORT)
    while training.progress.done < at:
        training.advance(at)
    return run_from_xml(run_to_xml(training.snapshot()))


def watch(machine, rules="", kind="values"):
    return machine.register(WATCHER.replace("RULES", rules) + f"    kind = '{kind}'")["seen"]


def test_it_sees_each_step_and_a_cut_trial_has_not_ended(machine):
    seen = watch(machine)
    run = train(CORRIDOR, {"trials": 1})
    sides = ("wall", "path"), ("path", "path"), ("path", "food"), ("path", "wall")
    first, middle, last, at_food = ({"N": "wall", "E": east, "S": "wall", "W": west} for west, east in sides)
    steps = (first, "E", 0, middle, False), (middle, "E", 0, last, False), (last, "E", 1000, at_food, True)
    assert seen == ["begin", *steps, "end"]
    assert (run.measures["steps"], run.stages[0].environment_steps) == (3, 3)
    seen.clear()
    assert train(CORRIDOR, {"trials": 1, "step_limit": 2}).measures["success"] == 0
    assert seen == ["begin", *steps[:2], "end"]
    with pytest.raises(TypeError, match="cannot be changed"):
        seen[1][0]["N"] = "food"


def test_it_meets_each_kind_of_noise_as_often_as_it_should(machine):
    seen = watch(machine)
    train(CORRIDOR, {"trials": 400}, slip=0.4, sensor_noise=0.1, irrelevant=1, reward_noise=0.2)
    steps = [each for each in seen if isinstance(each, tuple)]
    rewards = [reward for _, _, reward, _, ended in steps if ended]
    assert sum(each[0]["N"] != "wall" for each in steps) / len(steps) == pytest.approx(0.1, abs=0.02)
    assert sum(each[0]["coin1"] == "heads" for each in steps) / len(steps) == pytest.approx(0.5, abs=0.04)
    assert (sum((each - 1000) ** 2 for each in rewards) / 400) ** 0.5 == pytest.approx(200, rel=0.1)
    assert len(steps) / 400 == pytest.approx(1 / 0.7 + (1 + 1 / 7) / 0.7 + (1 + 8 / 49) / 0.7, rel=0.07)


def test_sarsa_without_exploration_reaches_the_true_values_and_its_visits_are_counted(machine):
    machine.register()
    run = train(CORRIDOR, {"trials": 60, "epsilon": 0, "beta": 1})
    east = sorted(rule.value for rule in run.knowledge.rules if rule.action == 1)
    assert east == pytest.approx([810, 900, 1000])
    assert sum(rule.visits for rule in run.knowledge.rules) == run.stages[0].environment_steps


@pytest.mark.parametrize(
    ("kind", "rules", "words"),
    [
        ("values", "ValueRule({}, 'E', 5)", "which has the value 5"),
        ("payoff", "PayoffRule({'E': ['path', 'food']}, 'E', 700, 20, 0.5)", "for a payoff of about 700"),
        ("anticipatory", "AnticipatoryRule({'N': 'wall'}, 'E', {'N': 'wall', 'W': 'path'}, 1, 9)", "expect"),
        ("automaton", "Edge('first', {}, 'E', 2), Edge(2, {}, 'E', 'first')", "switch to node “state 2”"),
    ],
)
def test_each_kind_is_built_from_names_and_goes_back_to_adopt(machine, caplog, kind, rules, words):
    source = WATCHER.replace("[RULES]", f"getattr(self, 'given', [{rules}])")
    machine.register(f"{source}    kind = '{kind}'\n    def adopt(self, rules): self.given = rules")
    run = train(CORRIDOR, {"trials": 2})
    assert alcsviz.evaluate(run).policy_steps == 3
    assert words in run.knowledge.rule_words(run.knowledge.rules[0])
    assert getattr(run.knowledge.rules[0], "experience", 6) == 6
    assert run_from_xml(run_to_xml(run)) == run
    again = alcsviz.resume(replace(run, checkpoint=None), more=1)
    figures = {"visits": 3} if kind == "values" else {}  # those of a general rule are counted anew
    assert again.knowledge.rules[0] == replace(run.knowledge.rules[0], **figures)
    assert (again.knowledge.names, "leaves out" in caplog.text) == (run.knowledge.names, False)
    if kind == "anticipatory":
        assert run.world.domain.named(run.knowledge.rules[0].main_effect) == {"W": ["path"]}


def test_a_name_given_by_hand_is_not_dropped_in_silence(machine, caplog):
    watch(machine, "Edge('a', {}, 'E', 'a')", "automaton")
    run = alcsviz.resume(alcsviz.edit(train(CORRIDOR), NameState("a", "b")), more=1)
    assert run.knowledge.names == ((0, "a"),)
    assert "drops the name “b”" in caplog.text


def test_a_seed_gives_one_result_even_with_the_shared_generators_and_draws_in_knowledge(machine):
    source = changed("self.random.random() <", "(random.random() + numpy.random.rand()) / 2 <")
    drawing = source.replace(
        "def knowledge(self):", "def knowledge(self):\n        self.random.random(), random.random()"
    )
    machine.register(f"import random, numpy\n{drawing}")
    task, before = MazeTask(builtin_maze("Woods100"), slip=0.2), random.getstate()
    one, framed, other = (
        Training("sarsa", task, seed=seed, settings={"trials": 12, "epsilon": 0.5}, frames=frames).finish().knowledge
        for seed, frames in ((1, Frames.NONE), (1, Frames.ALL), (2, Frames.NONE))
    )
    assert one == framed != other
    assert random.getstate() == before


def test_a_stopped_run_goes_on_exactly_and_so_does_its_past(machine):
    machine.register(WITHOUT_ADOPT)
    whole, part = train(slip=0.1, sensor_noise=0.02), stopped(25, slip=0.1, sensor_noise=0.02)
    assert replace(alcsviz.resume(part), checkpoint=None) == replace(whole, checkpoint=None)
    longer = alcsviz.resume(alcsviz.resume(whole, more=20), more=20)
    assert longer.knowledge == train(settings={"trials": 100}, slip=0.1, sensor_noise=0.02).knowledge
    assert alcsviz.rewind(longer, 25).knowledge == part.knowledge


def test_a_changed_parameter_takes_effect_and_one_that_start_reads_needs_adopt(machine):
    machine.register(WITHOUT_ADOPT.replace("defaultdict(float)", "defaultdict(float); self.kept = self.gamma"))
    run = train()
    frozen = alcsviz.resume(run, more=20, settings={"beta": 0})
    assert {rule.value for rule in frozen.knowledge.rules} == {rule.value for rule in run.knowledge.rules}
    with pytest.raises(InputError, match="SARSA reads gamma as it starts, and SARSA has no method adopt"):
        alcsviz.resume(run, more=20, settings={"gamma": 0.5})


def test_it_trains_on_from_an_edited_agent_and_says_what_it_leaves_out(machine, caplog):
    machine.register()
    edited = alcsviz.edit(train(), Change(1, condition={}), Change(2, value=77), SwitchOff(3))
    run = alcsviz.resume(edited, more=5, settings={"beta": 0})
    assert run.knowledge.rules[0].value == 77
    assert "leaves out or changes rule 1, because the method adopt of SARSA" in caplog.text
    assert alcsviz.resume(run, more=5).knowledge.rules[0].visits >= run.knowledge.rules[0].visits
    assert alcsviz.rewind(run, 62).progress.done == 2


def test_changed_code_goes_on_only_if_it_makes_the_same_trials(machine, caplog):
    machine.register(WITHOUT_ADOPT)
    part, whole = stopped(25), train()
    machine.register(WITHOUT_ADOPT.replace("target = reward", "target = reward + 0"))
    assert alcsviz.resume(part).knowledge == whole.knowledge
    machine.register(WITHOUT_ADOPT.replace("target = reward", "target = reward - 1"))
    with pytest.raises(InputError, match=r"Its code has changed\. SARSA does not make the same trials again, and"):
        alcsviz.resume(part)
    with pytest.raises(InputError, match="The code of SARSA has changed since"):
        alcsviz.rewind(whole, 10)
    machine.register(changed("target = reward", "1 / 0"))
    bare = replace(whole, frames=())  # as when it is exported
    assert "no timeline, because the training cannot be repeated. SARSA failed" in alcsviz.explain(bare, rule=1)
    machine.register(changed("target = reward", "target = reward - 1").replace("beta", "rate"))
    further = alcsviz.resume(whole, more=10)
    assert "starts its protocol again" in caplog.text
    assert alcsviz.rewind(further, 60).knowledge.rules == whole.knowledge.rules
    assert run_from_xml(run_to_xml(further)).stages[0].parameters["beta"] == 0.2


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("target = reward", "target = reward / (reward - 1000)", "in trial 1. ZeroDivisionError: float division"),
        ("target = reward", "raise SystemExit(3)", "SystemExit: 3."),
        ("return self.planned or self.choose(perception)", "return 3", "3 is not an action. Those are 'N', 'NE'"),
        ("ValueRule(perception, action, value)", "(perception, action)", "must be alcsviz.ValueRule, and not tuple"),
        ("ValueRule(perception, action, value)", "ValueRule({'N': 'wal'}, action, 1)", "Did you mean wall?"),
        ("ValueRule(perception, action, value)", "ValueRule('#', action, 1)", "a dict such as {'N': "),
        ("action, value)\n", "action, float('nan'))\n", "after trial 1. Rule 1 of its knowledge is wrong. The value"),
        ("yield ValueRule(perception, action, value)", "pass", "must yield rules or return a list of them"),
    ],
)
def test_a_fault_is_told_with_its_file_and_line(machine, old, new, words):
    machine.register(changed(old, new))
    line = SARSA[: SARSA.index(old)].count("\n") + 1 - {"return 3": 1, "pass": 2}.get(new, 0)
    with pytest.raises(InputError) as caught:
        train()
    assert words in str(caught.value)
    assert f"script.py, line {line}" in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("target = reward", "target = reward; assert self.count < 21 or not ended", 20),
        ("def knowledge(self):", "def knowledge(self):\n        assert getattr(self, 'count', 0) < 21", 20),
    ],
)
def test_a_fault_leaves_the_agent_as_it_last_was_whole_and_the_mended_code_finishes_it(machine, old, new, kept):
    counting = "self.planned = None; self.count = getattr(self, 'count', 0) + 1"
    machine.register(changed(old, new).replace("self.planned = None", counting))
    training = Training("sarsa", MazeTask(builtin_maze("Woods100")), settings=SHORT)
    with pytest.raises(InputError, match="AssertionError"):
        training.finish()
    run = training.snapshot()
    machine.register(WITHOUT_ADOPT)
    assert (run.progress.done, run.knowledge, run.curves) == (kept, (same := stopped(kept)).knowledge, same.curves)
    assert alcsviz.resume(run).knowledge == train().knowledge


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "trials", "least"), [("gym:CliffWalking-v1", 600, -20), ("gym:FrozenLake-v1", 3000, 0.3)]
)
def test_it_learns_tables(machine, task, trials, least):
    machine.register()
    run = train(task, {"trials": trials, "gamma": 0.99, "beta": 0.1, "epsilon": 0.1})
    assert alcsviz.evaluate(run).policy_return > least
    assert alcsviz.rewind(run, 50).knowledge == train(task, {**run.settings, "trials": 50}).knowledge


def test_a_saved_run_has_its_timeline_where_the_system_is_absent(machine):
    machine.register()
    run = train()
    runs = run, stopped(25), alcsviz.resume(run, more=20), alcsviz.edit(run, SwitchOff(1)), alcsviz.rewind(run, 47)
    saved = list(map(run_to_xml, runs))
    machine.restart()
    assert [alcsviz.timeline(run_from_xml(each)).frames[-1].at for each in saved] == [60, 25, 80, 60, 47]
    assert not any(phase.after_exploration for phase in alcsviz.timeline(run_from_xml(saved[0])).phases)


@pytest.mark.slow
def test_so_has_one_that_a_built_in_system_trained_on(machine):
    machine.register()
    saved = run_to_xml(run := alcsviz.resume(train(), system="q-learning", more=20))
    machine.restart()
    assert alcsviz.timeline(run_from_xml(saved)).frames[-1].at == run.moment


def test_an_edit_is_named_as_the_cause_where_adopt_is_lacking(machine):
    machine.register(WITHOUT_ADOPT)
    with pytest.raises(InputError, match="The agent has been edited, and SARSA has no method adopt"):
        alcsviz.resume(alcsviz.edit(train(), SwitchOff(1)), more=5)
