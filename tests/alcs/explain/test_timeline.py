"""Events and the rules' histories, against the agents that are rebuilt at the frames."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.explain.rule_history import rule_history
from alcs.explain.timeline import Happening
from alcs.explain.usage import Usage
from alcs.knowledge.changes import SwitchOff
from alcs.knowledge.edit import edit
from alcs.maze.grid import Maze
from alcs.systems.diagnosis import diagnose
from alcs.systems.phases import phases_of
from alcs.systems.rewinding import rewind, timeline_of
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from tests.alcs.systems.brief import brief


@pytest.fixture(scope="module")
def past(trained):
    @cache
    def past(*arguments, **settings):
        timeline = timeline_of(run := trained(*arguments, **settings), with_rules=True)
        return replace(run, frames=timeline.frames), timeline

    return past


def around(run, timeline, at):
    """The agents at the frame before and at that one."""
    return (rewind(run, timeline.frames[timeline.index_at(at) + step].at) for step in (-1, 0))


def test_beacs_finds_the_aliased_state_of_maze7_then_bridges_it_then_feeds_every_start(past):
    run, timeline = past("beacs", "Maze7")
    found, bridged, fed, last = timeline.events
    assert [each.happening for each in timeline.events] == ["pai-state", "bridge", "all-fed", "last-change"]
    assert found.words == "It finds that (3,1) and (3,3) look alike."
    assert [evaluate(each).pai_found for each in around(run, timeline, found.at)] == [0, 1]
    assert found.at < bridged.at < fed.at
    assert [bool(evaluate(each).looping) for each in around(run, timeline, fed.at)] == [True, False]
    final = timeline.frames[-1]
    same = [np.array_equal(frame.moves, final.moves) for frame in timeline.frames]
    assert same[timeline.index_at(last.at) - 1 :] == [False] + [True] * (len(same) - timeline.index_at(last.at))
    assert not timeline.was_better


def test_each_node_that_an_automaton_adds_or_stops_using_is_an_event(past):
    run, timeline = past("atnosferes", "Maze10", generations=60, individuals=60)
    added = [each for each in timeline.events if each.happening is Happening.NODE]
    assert added
    for event in added:
        before, after = (
            len({memory for memories in Behaviour(each.knowledge, run.world).memories.values() for memory in memories})
            for each in around(run, timeline, event.at)
        )
        assert before != after
        assert event.words.startswith("It adds" if before < after else "It stops using")
        assert event.words.endswith(f"now uses {after}.")


def test_the_phases_are_those_of_the_papers_protocols_as_far_as_training_came(trained):
    (stage,) = trained("beacs", "Maze7").stages
    paper = [(0, 5000, "exploration"), (5000, 5500, "bootstrap"), (5500, 6000, "settling"), (6000, 6500, "test")]
    assert [each[:3] for each in phases_of([stage])] == paper
    again = [each[:3] for each in phases_of([replace(stage, done=5100), replace(stage, done=70)])]
    assert again == [paper[0], (5000, 5100, "bootstrap"), (5100, 5170, "exploration")]


@pytest.mark.parametrize("system", ["beacs", "xcs"])
def test_a_history_agrees_with_the_populations_of_the_time(past, system):
    run, timeline = past(system, "Maze7")
    says = "condition", "actions", *["effects"] * (system == "beacs")

    def twin(then, rule):
        alike = (each for each in then.knowledge.rules if all(getattr(each, a) == getattr(rule, a) for a in says))
        return next(alike, None)

    used = Usage(Behaviour(run.knowledge, run.world)).counts
    rules = [rule for rule in run.knowledge.rules if rule.number in used and not getattr(rule, "is_enhanced", False)]
    histories = [(rule, rule_history(timeline, run.knowledge, rule.number)) for rule in rules]
    for rule, history in sorted(histories, key=lambda each: each[1].first_seen - each[1].first_decided)[:2]:
        before, then = around(run, timeline, history.first_seen)
        assert (twin(before, rule), history.last_absent) == (None, before.progress.done)
        for name, values in history.traces:
            expected = getattr(twin(then, rule), name), getattr(rule, name)
            assert (values[0], values[-1]) == pytest.approx(expected, rel=1e-5)
        assert history.first_seen < history.first_decided
        decides = (
            twin(each, rule).number in Usage(Behaviour(each.knowledge, run.world)).counts
            for each in around(run, timeline, history.first_decided)
        )
        assert list(decides) == [False, True]
        assert timeline.span_words(history.first_decided) in history.words


def test_a_rule_of_an_earlier_moment_has_its_history_up_to_then_and_a_changed_rule_has_none(past):
    run, timeline = past("beacs", "Maze7")
    then = rewind(run, at := timeline.frames[10].at)
    assert all(rule_history(timeline, then.knowledge, rule.number, at).at[-1] == at for rule in then.knowledge.rules)
    assert "before the agent was edited" in rule_history(timeline_of(edit(run, SwitchOff(2))), run.knowledge, 1).words
    changed = replace(run.knowledge, rules=(replace(run.knowledge.rules[0], actions=(1, 2, 3, 4, 5)),))
    assert rule_history(timeline, changed, 1).first_seen is None


@pytest.mark.parametrize("system", ["acs2", "pepacs", "xcsmh"])
def test_a_history_runs_on_through_a_maze_with_other_tiles(system, monkeypatch):
    monkeypatch.setattr("alcs.systems.recording.MOST_FRAMES", 4)
    plain, pitted = (MazeTask(Maze(["#####", "#..F#", f"#.{tile}.#", "#####"], senses=4)) for tile in "#H")
    first = Training(system, plain, settings=brief(system)).finish()
    run = Training.resume(first, more=2, task=pitted).finish()
    timeline = timeline_of(run, with_rules=True)
    seen = [rule_history(timeline, run.knowledge, rule.number).first_seen for rule in run.knowledge.rules]
    assert sum(at <= first.moment for at in seen) > len(seen) / 2


def test_diagnosis_points_to_an_earlier_agent_that_did_better(past):
    run, timeline = past("acs2", "Woods14")
    assert evaluate(run).looping
    assert evaluate(best := rewind(run, "best")).policy_steps == 9.5  # the optimum
    assert best.history.endswith("which was picked for its score.")
    loop, better = diagnose(run, timeline=timeline)
    assert (loop.cause, better.cause, better.remedy.at) == ("frozen-loop", "better-earlier", best.progress.done)
    assert "it reaches food in 9.5 steps on average. At the end it reaches food in 83% of trials" in better.evidence
    deciding = next(iter(Usage(Behaviour(run.knowledge, run.world)).counts))
    assert "better-earlier" not in [each.cause for each in diagnose(edit(run, SwitchOff(deciding)), timeline=timeline)]


@pytest.mark.parametrize(
    ("decides", "words"),
    [
        ("1111", "It decided at once, and has done so in every frame since."),
        ("1100", "It decided at once, but stopped between trials {1:,} and {2:,}."),
        ("1010", "It decided at once, and later only on and off. It stopped between trials {2:,} and {3:,}."),
        ("1001", "It decided at once. After a break, it began again between trials {2:,} and {3:,}."),
    ],
)
def test_a_history_says_when_a_rule_stopped_deciding(past, decides, words):
    run, timeline = past("beacs", "Maze7")
    frames = [frame._replace(rules=timeline.frames[-1].rules.copy()) for frame in timeline.frames[-4:]]
    for frame, does in zip(frames, decides, strict=True):
        frame.rules["decides"] = does == "1"
    history = rule_history(replace(timeline, frames=tuple(frames)), run.knowledge, run.knowledge.rules[0].number)
    assert history.words.endswith(words.format(*(frame.at for frame in frames)))


@pytest.mark.slow
def test_the_history_of_a_value_rule_is_silent_on_deciding(past):
    run, timeline = past("xacs", "MazeF1")
    rules = run.knowledge.forecast_rules[0], run.knowledge.value_rules[0]
    assert ["decide" in rule_history(timeline, run.knowledge, each.number).words for each in rules] == [True, False]


@pytest.mark.slow
def test_the_nodes_that_come_and_go_add_up(past):
    _, timeline = past("hq", "Woods101")
    told = [each.words.split() for each in timeline.events if each.happening is Happening.NODE]
    changes = [
        int(words[2].replace("a", "1")) if words[1] == "adds" else -int(words[3].replace("a", "1")) for words in told
    ]
    assert min(changes) < 0
    assert timeline.frames[0].nodes + sum(changes) == timeline.frames[-1].nodes
