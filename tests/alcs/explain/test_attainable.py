"""What the best agent attains, and that a detour which it takes too is never called a fault."""

import numpy as np
import pytest

import alcsviz
from alcs.explain.attainable import Attainable
from alcs.knowledge.score import Score
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze


def best(maze, slip=0.0):
    return Attainable(MazeTask(builtin_maze(maze) if isinstance(maze, str) else maze, slip=slip).world)


def test_with_slip_an_agent_that_is_told_where_it_is_takes_the_steps_of_a_worked_example():
    # Beside the food, a slip finds it once in eight and otherwise bumps: it arrives with 0.6 + 0.4 / 8 at each step.
    assert best(Maze((".F",)), slip=0.4).steps == pytest.approx([1 / 0.65])


def test_either_way_of_sharing_out_an_unavoidable_detour_loses_nothing():
    woods = best("Woods100")  # its starts lie 3, 2, 1, 1, 2 and 3 from food, and those at 2 look alike
    for steps in [3, 2, 1, 1, 4, 3], [3, 4, 1, 1, 2, 3]:
        assert woods.losing_starts(np.array(steps, float)) == []
    assert woods.losing_starts(np.array([3, 4, 1, 1, 6, 3], float)) == [woods.world.starts[4]]
    assert woods.losing_starts(np.array([4, 2, 1, 1, 4, 3], float)) == [woods.world.starts[0]]


def test_a_score_falls_short_by_its_steps_or_by_trials_that_need_not_fail():
    maze4 = best("Maze4")  # 3.5 steps
    assert [maze4.is_missed_by(Score(steps, 1, 100)) for steps in (3.5, 4.3, 4.4)] == [False, False, True]
    assert best("Woods14").is_missed_by(Score(10.4, 0.99, 100))  # though its steps are within a tenth of 9.5


def test_trials_that_the_best_agent_loses_too_do_not_widen_the_margin():
    gamble = best(Maze(("F#H#F", "#S#S#"), senses=4))  # one of two look-alike starts must be given up
    assert "50% of trials" in gamble.words
    assert not gamble.is_missed_by(Score(50.5, 0.5, 100))
    assert gamble.is_missed_by(Score(53, 0.5, 100))


def test_where_no_good_agent_is_found_a_failing_one_still_falls_short():
    rows = [["."] * 90 for _ in range(90)]
    rows[45][45] = "F"
    field = best(Maze(tuple(map("".join, rows)), wrap=True), slip=0.1)
    assert "not known exactly" in field.words
    assert field.is_missed_by(Score(field.world.score_limit - 0.1, 0.001, field.world.score_limit))


def report(run, tmp_path):
    alcsviz.export_run(run, tmp_path / "report.html", view="policy")
    return " ".join((tmp_path / "report.html").read_text("utf-8").split())


@pytest.mark.slow
def test_why_and_the_report_excuse_the_detour_of_an_optimal_agent(trained, tmp_path):
    run = trained("beacs", "Woods100")
    assert alcsviz.evaluate(run).policy_steps == pytest.approx(14 / 6)
    told = [alcsviz.explain(run, (1, column)) for column in (1, 2, 3, 5, 6, 7)]
    assert ["no mistake" in each for each in told] == ["the shortest path takes" in each for each in told]
    assert sum("no mistake" in each for each in told) == 1
    assert "no agent can avoid such detours" in (page := report(run, tmp_path))
    assert "misses the shortest path" not in page


@pytest.mark.slow
def test_but_not_one_that_a_better_agent_is_spared(trained, tmp_path):
    run = trained("bacs", "Maze10")
    assert alcsviz.evaluate(run).policy_steps > 9  # where 5.06 is possible
    assert "the shortest path takes 3" in (told := alcsviz.explain(run, (1, 1)) + alcsviz.explain(run, (1, 2)))
    assert "no mistake" not in told
    assert "slower than the best agent" in report(run, tmp_path)
