"""A run's past, against trainings that were really stopped there."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.measures import evaluate
from alcs.knowledge.changes import SwitchOff
from alcs.knowledge.edit import edit
from alcs.knowledge.stages import UnrecordedStage
from alcs.maze.grid import Maze
from alcs.systems import recording, rewinding
from alcs.systems.atn.published import learner as published
from alcs.systems.recording import Frames, moments
from alcs.systems.registry import LEARNERS
from alcs.systems.rewinding import NoTimeline, rewind, timeline_of
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.brief import brief
from tests.in_memory import run_from_xml, run_to_xml

TASK, OTHER = MazeTask(builtin_maze("Maze7"), slip=0.1), MazeTask(builtin_maze("MazeF1"), slip=0.1)
EVERY_FAMILY = "beacs", "xcsmh", "atnosferes", "atnosferes-plus"


@pytest.fixture(autouse=True)
def few_frames(monkeypatch):
    monkeypatch.setattr(recording, "MOST_FRAMES", 6)
    monkeypatch.setattr(recording, "FEWEST_FRAMES", 3)
    monkeypatch.setattr(rewinding, "_remembered", {})


def begin(name, task=TASK, frames=Frames.NONE, **settings):
    return Training(name, task, seed=4, settings=brief(name) | settings, frames=frames)


def stopped(training, at):
    while training.progress.done < at:
        training.advance(at)
    return training.snapshot()


@cache
def finished(name):
    return begin(name).finish()


def assert_true(run):
    """Each frame says what the agent that is rebuilt there scores, and the last is the run's own."""
    timeline = timeline_of(run)
    for frame in timeline.frames:
        then = rewind(replace(run, frames=timeline.frames), frame.at)
        assert (evaluate(then).score, len(then.knowledge.rules)) == (frame.score, frame.population)
        assert sum(stage.environment_steps for stage in then.trainings) == frame.environment_steps
    assert run.is_altered or timeline.frames[-1].score == evaluate(run).score
    return timeline


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.slow
def test_the_agent_at_each_frame_scores_what_the_frame_says_and_is_the_one_that_a_stop_leaves(name):
    frames = assert_true(run := finished(name)).frames
    assert (frames[0].at, frames[0].environment_steps, frames[-1].at) == (0, 0, run.progress.total)
    steps = [frame.environment_steps for frame in frames]
    assert steps == sorted(set(steps))
    at = run.progress.total // 2 + 1
    assert rewind(run, np.int64(at)).knowledge == stopped(begin(name), at).knowledge


@pytest.mark.parametrize("name", EVERY_FAMILY)
@pytest.mark.slow
def test_taking_frames_changes_nothing_and_a_rewound_run_finishes_as_the_same_run(name):
    framed, run = begin(name, frames=Frames.ALL).finish(), finished(name)
    assert framed.frames
    assert replace(framed, checkpoint=None) == replace(run, checkpoint=None)
    early = rewind(run, 2)
    assert f"rewound to 2 of {run.progress.total} " in early.history
    again = Training.resume(early).finish()
    assert (again.knowledge, again.stages, again.curves) == (run.knowledge, run.stages, run.curves)
    assert again.trainings[0].environment_steps == run.trainings[0].environment_steps


@pytest.mark.parametrize("name", ["acs2", "xcs"])
def test_environment_steps_are_the_moves_really_made_even_if_a_trial_ends_in_a_pit(name):
    one_step = MazeTask(Maze(["HHH", "H.H", "HFH"]))  # every move ends the trial
    run = begin(name, one_step).finish()
    assert run.trainings[0].environment_steps == run.progress.total


def test_the_searches_count_every_trial_that_they_run():
    one_step = MazeTask(Maze(["#H#", "H.H", "#F#"], moves=4, senses=4))
    generation = begin("atnosferes", one_step, generations=1).finish().trainings[0]
    assert 0 < generation.environment_steps <= generation.parameters["individuals"]  # one that has stopped makes none
    rounds = [stopped(begin("atnosferes-plus", one_step), at).trainings[0].environment_steps for at in (0, 1, 2)]
    assert 0 == rounds[0] < rounds[1] < rounds[2] < 2_000_000  # a round's work is bounded, and a move costs at least 1


@pytest.mark.parametrize("name", EVERY_FAMILY)
@pytest.mark.slow
def test_the_timeline_runs_through_a_stop_more_training_and_another_maze(name):
    length = brief(name)[LEARNERS[name].parameters.LENGTH]
    first = Training.resume(run_from_xml(run_to_xml(stopped(begin(name), 2)))).finish()
    second = Training.resume(first, more=length // 2).finish()
    run = run_from_xml(run_to_xml(Training.resume(second, more=length // 2, task=OTHER).finish()))
    timeline = assert_true(run)
    assert list(dict.fromkeys((each.stage, timeline.task_of(each).name) for each in timeline.frames)) == [
        (0, "Maze7"),
        (1, "Maze7"),
        (2, "MazeF1"),
    ]
    assert timeline.best.stage == 2  # scores in other mazes do not compete
    assert rewind(run, first.progress.total).knowledge == first.knowledge
    assert not run.beginning


@pytest.mark.slow
def test_another_system_and_its_unit_take_over():
    run = Training.resume(finished("atnosferes"), system="atnosferes-plus", more=3).finish()
    timeline = assert_true(run)
    assert timeline.words(timeline.frames[-1].at) == "generation or round 13"


@pytest.mark.parametrize(
    ("name", "is_within_a_unit"),
    [("xcsm", lambda learner: learner.agent["steps"]), ("atnosferes", lambda learner: learner._clock["rank"])],
)
def test_a_run_that_was_stopped_within_a_problem_or_a_generation_can_be_repeated(name, is_within_a_unit, monkeypatch):
    monkeypatch.setattr(published, "_WORK", 20_000)
    monkeypatch.setattr("alcs.systems.xcs.learner.EFFORT", 500)
    training = begin(name)
    while not (training.progress.done > 1 and is_within_a_unit(training._learner)):
        training.advance()
        assert not training.progress.finished
    assert_true(run := training.snapshot())
    changed = {"mutation": 0.2} if name == "atnosferes" else {"beta": 0.5}
    assert_true(Training.resume(run, more=4, settings=changed).finish())


@pytest.mark.slow
def test_after_a_filter_it_shows_the_training_before_and_more_training_begins_from_the_filtered_agent():
    run = finished("beacs")
    few = run.keeping(run.knowledge.rules[:5], "5 rules")
    timeline = assert_true(few)
    assert (timeline.ends_in_the_agent, timeline.note) == (
        False,
        "After its last frame, the agent was cut down to 5 rules.",
    )
    assert rewind(few, run.progress.total).knowledge == run.knowledge

    longer = Training.resume(edit(few, SwitchOff(1)), more=20).finish()
    longer = run_from_xml(run_to_xml(Training.resume(longer, more=20).finish()))
    timeline = assert_true(longer)
    assert (timeline.frames[0].at, timeline.frames[0].population) == (500, 4)
    assert timeline.note.endswith("then cut down to 5 rules; then edited by hand.")
    with pytest.raises(InputError, match="from 500 to 940, not 499"):
        rewind(longer, 499)
    with pytest.raises(NoTimeline, match="went on from an agent that was edited by hand"):
        timeline_of(replace(longer, beginning=None))


def test_a_past_that_does_not_lead_to_the_agent_is_refused():
    run = finished("acs2")
    other = replace(run, stages=(replace(run.stages[0], seed=5, release="0.1.0"),))
    for each in (
        other,
        other.keeping(run.knowledge.rules[:3], "3 rules"),
        replace(other, frames=timeline_of(run).frames[3:]),
    ):
        for ask in timeline_of, lambda run: rewind(run, 10):
            with pytest.raises(NoTimeline, match=r"does not lead to this agent\. It was trained by release 0\.1\.0"):
                ask(each)
    with pytest.raises(NoTimeline, match="parameters do not fit its length"):
        timeline_of(replace(run, stages=(replace(run.stages[0], done=900, total=900),)))
    with pytest.raises(NoTimeline, match="a maze that was not recorded"):
        timeline_of(replace(run, stages=(UnrecordedStage(10, "trial", ""), *run.stages)))
    with pytest.raises(NoTimeline, match="worked out from the map"):
        timeline_of(Training("optimal", MazeTask(builtin_maze("Maze7"))).finish())
    assert timeline_of(Training.resume(other, more=5).finish()).frames[0].at == 500  # that much can be repeated


def test_frames_are_saved_and_only_those_that_are_lacking_are_trained_for():
    frames = timeline_of(run := finished("beacs")).frames
    rewinding._remembered.clear()
    saved = run_from_xml(text := run_to_xml(replace(run, frames=frames[2:])))
    assert [str(each) for each in saved.frames] == [str(each) for each in frames[2:]]
    reports = []
    assert [each.score for each in timeline_of(saved, lambda *now: reports.append(now)).frames] == [
        each.score for each in frames
    ]
    assert {total for _, total in reports} == {frames[2].at}
    for damaged in text.replace(b'moves="eJ', b'moves="AA'), text.replace(b'seed="4" done', b'seed="5" done'):
        assert damaged != text
        assert (run_from_xml(damaged).knowledge, run_from_xml(damaged).frames) == (run.knowledge, ())


def test_many_rules_are_noted_only_on_request(monkeypatch):
    monkeypatch.setattr(recording, "_FEW_RULES", 10)
    run = finished("acs2")
    assert [each.rules is None for each in timeline_of(run).frames] == [
        each.population > 10 for each in timeline_of(run).frames
    ]
    assert timeline_of(run).frames[-1].rules is None
    assert all(len(each.rules) == each.population for each in timeline_of(run, with_rules=True).frames)


@pytest.mark.slow
def test_spare_frames_are_taken_only_where_they_add_little(monkeypatch):
    monkeypatch.setattr(recording, "_FIRST_COST", 1e6)
    assert not begin("acs2", frames=Frames.SPARE).finish().frames
    monkeypatch.setattr(recording, "_SEARCH_COST", 1e-9)
    monkeypatch.setattr(recording, "_LEAST_COST", 1e-9)
    monkeypatch.setattr(recording, "time", SimpleNamespace(thread_time=lambda: 0.0))  # so frames take no time
    spare = begin("atnosferes-plus", frames=Frames.SPARE).finish().frames
    assert [each[:4] for each in spare] == [each[:4] for each in timeline_of(finished("atnosferes-plus")).frames[1:]]


def test_the_literature_gets_fifty_frames_and_a_large_maze_fewer(monkeypatch):
    monkeypatch.undo()
    stage = replace(finished("beacs").trainings[0], done=400, total=400)
    large = MazeTask(Maze(["F" + "." * 79, *["." * 80] * 79]))
    assert len(moments(stage, True)) >= 50 > 20 > len(moments(replace(stage, task=large), True)) >= 12
    assert {300, 350} <= set(moments(stage, True))  # where its phases end


@pytest.mark.parametrize("moment", [-1, 501, 2.5, "worst", True])
def test_a_moment_outside_the_training_is_refused(moment):
    with pytest.raises(InputError, match="must be best or a number of trials from 0 to 500"):
        rewind(finished("beacs"), moment)
