"""A run knows all that was done to its agent."""

import pytest

from alcs.explain.decision import explain
from alcs.explain.measures import measure
from alcs.explain.selection import Selection, select
from alcs.kinds.views import build_view
from alcs.release import RELEASE
from alcs.systems.registry import SYSTEMS
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.in_memory import run_from_xml, run_to_xml

MAZE10 = MazeTask(builtin_maze("Maze10"))


def stored(run):
    return run_from_xml(run_to_xml(run))


def test_every_stage_is_kept_in_order(trained):
    first = trained("acs2", "Maze4")
    longer = Training.resume(stored(first), more=10).finish()
    few = select(stored(longer), Selection(top=10))
    run = stored(Training.resume(stored(few), more=20, task=MAZE10).finish())
    assert run.history == (
        "The agent was trained on Maze4 for 6,500 trials; then trained on Maze4 for 1,510 trials; then cut down to "
        f"10 of {len(longer.knowledge.rules)} rules: the fittest; then trained on Maze10 for 1,520 trials."
    )
    assert (first.history, run.stages[:3]) == ("", few.stages)
    assert run.selection == f"before further training, {few.selection}"
    assert [(stage.from_checkpoint, stage.release) for stage in run.trainings] == [(x, RELEASE) for x in (0, 1, 0)]


def test_a_stopped_run_says_so_until_it_is_finished():
    training = Training("acs2", MazeTask(builtin_maze("Maze5")))
    training.advance()
    stopped = stored(training.snapshot())
    assert (
        stopped.history
        == f"The agent was trained on Maze5 and stopped after {stopped.progress.done:,} of 6,500 trials."
    )
    assert Training.resume(stopped).finish().stages == training.finish().stages


def test_sizes_that_followed_the_old_maze_follow_the_new_one(trained):
    moved, fresh = Training.resume(stored(trained("xcsmh", "Maze4")), task=MAZE10).finish(), trained("xcsmh", "Maze10")
    assert moved.parameters == fresh.parameters
    assert moved.measures["steps"] < 1.25 * fresh.measures["steps"]


def test_a_size_that_the_user_chose_stays(trained):
    chosen = trained("xcsmh", "Maze4", register_bits=1, problems=100)
    typed = run_from_xml(run_to_xml(trained("xcsmh", "Maze4")).replace(b'bits" value="1"', b'bits" value="2"', 1))
    assert [Training.resume(run, task=MAZE10).parameters.register_bits for run in (chosen, typed)] == [1, 2]


def test_a_filtered_agent_has_its_own_measures_and_says_that_it_is_a_part(trained):
    whole = trained("acs2", "Maze4")
    few = stored(select(whole, Selection(top=10)))
    found = measure(few)
    assert (found["population"], "steps" in found, few.trainings[0].measures) == (10, False, whole.measures)
    assert found["reliable"] <= 10
    assert found["knowledge"] < 20 < measure(whole)["knowledge"]
    assert "cut down to 10 of" in explain(few, (1, 1)).sentences[0]


@pytest.mark.parametrize(
    ("old", "new", "is_edit"),
    [
        (b'actions="N"', b'actions="S"', True),
        (b'slip="0.0"', b'slip="0.5"', True),
        (b"<row>#..", b"<row>##.", True),
        (b'slip="0.0"', b'slip="0" note="mine"', False),
        (b'name="Maze4"', b'name="Renamed"', False),
        (b'<measure name="steps" value="', b'<measure name="steps" value="1', False),
    ],
)
def test_a_hand_edit_is_noticed_and_remembered(trained, old, new, is_edit):
    run = trained("acs2", "Maze4")
    assert old in run_to_xml(run)
    read = stored(run_from_xml(run_to_xml(run).replace(old, new, 1)))
    assert read.history == "The agent was trained on Maze4 for 6,500 trials; then edited by hand." * is_edit
    assert read.measures == ({} if is_edit else run.measures)


@pytest.mark.parametrize(
    ("system", "preset", "title"),
    [
        ("xcsm", None, "XCSM with eligibility traces"),
        ("xcsm", "paper", "XCSM"),
        ("xcsmh", None, "XCSMH with eligibility traces"),
        ("xcs", None, "XCS with gradient and Specify"),
        ("beacs", None, "BEACS"),
    ],
)
def test_a_title_names_what_we_add_to_the_paper(system, preset, title):
    run = stored(Training(system, MAZE10, preset=preset).snapshot())
    assert build_view(run, "rules").subtitle.startswith(f"{title} on Maze10")
    assert preset or SYSTEMS[system].title == title
