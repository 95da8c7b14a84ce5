from dataclasses import replace

import numpy as np
import pytest

from alcs.knowledge.run import Curve, Progress
from alcs.maze.grid import Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state import comparison
from alcsviz.gui.state.entry import Entry, number_mazes
from alcsviz.gui.state.groups import groups_of
from alcsviz.gui.state.questions import judge
from alcsviz.gui.state.recipe import Recipe
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcsviz.diagrams.plot_reading import y_ticks
from tests.alcsviz.gui.user import SHORT
from tests.in_memory import export_bytes, run_from_xml, run_to_xml

MAZE = builtin_maze("Maze7")


def entry(system, seed, *steps, unit="trial", **settings):
    curve = Curve("steps", tuple(range(1, len(steps) + 1)), steps)
    return Entry(Recipe(system, MAZE, seed, settings=settings), progress=Progress(len(steps), 3, unit), curves=(curve,))


def test_seeds_make_a_band_as_far_as_each_has_come():
    entries = [entry("acs2", 0, 10, 8, 6), entry("acs2", 1, 20, 8), entry("acs2", 1, 20), entry("acs2", 0, 5, beta=0.2)]
    groups = groups_of(entries)
    (panel,) = comparison.panels_of(groups, "steps", optima_of(entries), log=False)
    band, single = panel.series
    assert (band.label, single.label) == ("ACS2, 2 seeds", "ACS2, beta=0.2")
    assert band.y == [15, 8, 6]
    assert band.spread == pytest.approx([50**0.5, 0, 0])
    assert [(level.label, level.y) for level in panel.levels] == [("Optimum: 4.33", pytest.approx(39 / 9))]
    assert comparison.differences_table(groups) == [["beta"], ["auto"], ["0.2"]]


def test_generations_get_their_own_axis_and_colours_outlast_ticks():
    entries = [entry("acs2", 0, 9), entry("xcs", 0, 7, unit="problem"), entry("atnosferes", 0, 5, unit="generation")]
    entries[0].compared = False
    panels = comparison.panels_of(groups_of(entries), "steps", {}, log=True)
    assert [(panel.x_label, panel.series[0].colour) for panel in panels] == [("Trials", 1), ("Generations", 2)]


def optima_of(entries):
    return {entry.recipe.task: comparison.optimum_of(entry.recipe.task) for entry in entries}


def entries_of(*runs):
    entries = [Entry.of(Item(Snapshot.of(run))) for run in runs]
    number_mazes(entries)
    return entries


def rows_of(*runs):
    groups = groups_of(entries_of(*runs))
    header, *rows = comparison.measures_table(groups)
    return {group.label: dict(zip(header, row, strict=True)) for group, row in zip(groups, rows, strict=True)}


def test_a_stopped_run_is_neither_averaged_with_finished_ones_nor_put_in_their_place(trained):
    runs = [trained("acs2", "Maze5", seed) for seed in (0, 1)]
    stopped = [Training("acs2", runs[0].task, seed=seed) for seed in (2, 0)]
    for training in stopped:
        training.advance()
    one, other = (run.measures["steps"] for run in runs)
    (label, whole), *others = rows_of(*runs, *(training.snapshot() for training in stopped)).items()
    assert (label, whole["Seeds"]) == ("ACS2", "2")
    assert whole["End of training: steps to food"] == f"{(one + other) / 2:.2f} ± {abs(one - other) / 2**0.5:.2f}"
    assert [label for label, _ in others] == [f"ACS2, stopped at trial {each.progress.done:,}" for each in stopped]


def test_runs_with_different_pasts_are_kept_apart(trained):
    pasts = (trained("beacs", maze, **SHORT) for maze in ("Maze7", "MazeE1"))
    moved = [Training.resume(run, more=100, task=MazeTask(builtin_maze("Maze10"))).finish() for run in pasts]
    assert list(rows_of(*moved)) == ["BEACS, continued from Maze7", "BEACS, continued from MazeE1"]
    (panel,) = comparison.panels_of(groups_of(entries_of(*moved)), "steps", {}, log=False)
    assert panel.marks == [(moved[0].progress.earlier, "→ Maze10")]


def test_seeds_that_were_continued_alike_stay_together(trained):
    runs = (Training.resume(trained("acs2", "Maze7", seed, **SHORT), more=50).finish() for seed in (0, 1))
    assert [row["Seeds"] for row in rows_of(*runs).values()] == ["2"]


def test_two_versions_of_a_maze_are_named_apart():
    runs = [
        Training("acs2", MazeTask(Maze((row,), name="Mine")), settings=SHORT).finish() for row in ("..F", "...F", "..F")
    ]
    assert [entry.name for entry in entries_of(*runs)] == [f"ACS2 on Mine (version {n})" for n in (1, 2, 1)]
    assert list(rows_of(*runs)) == ["ACS2 on Mine (version 1)", "ACS2 on Mine (version 2)"]


def test_an_edited_or_filtered_file_is_not_its_original(trained):
    run = trained("acs2", "Maze4", **SHORT)
    edited = run_from_xml(run_to_xml(run).replace(b'actions="N"', b'actions="S"'))
    filtered = run_from_xml(export_bytes(run, "xml", top=10))
    rows = rows_of(run, edited, filtered)
    assert list(rows) == ["ACS2", "ACS2, edited", f"ACS2, {filtered.selection}"]
    assert [row["End of training: steps to food"] == "" for row in rows.values()] == [False, True, True]
    assert rows[f"ACS2, {filtered.selection}"]["Population"] == "10"


def test_a_parameter_that_was_changed_in_a_file_counts_only_for_further_training(trained):
    data = run_to_xml(trained("acs2", "Maze4", **SHORT)).replace(b'"epsilon" value="0.8"', b'"epsilon" value="0.1"', 1)
    (entry,) = entries_of(run_from_xml(data))
    assert "epsilon" not in entry.setup
    assert "epsilon=0.1" in Entry(entry.recipe.continuing(entry.snapshot, 5, entry.recipe.base)).setup


def test_a_repeat_of_a_seed_that_came_out_otherwise_is_not_hidden(trained):
    run = trained("acs2", "Maze4", **SHORT)
    other = replace(run, knowledge=trained("acs2", "Maze4", 1, **SHORT).knowledge)
    assert list(rows_of(run, run, other)) == ["ACS2 (1)", "ACS2 (2)"]


def test_failing_trials_lead_and_are_not_set_against_the_optimum(trained):
    (entry,) = entries = entries_of(trained("acs2", "Maze7", slip=0.25))
    (row,) = rows_of(entry.snapshot.run).values()
    share = f"{entry.snapshot.measures['policy_success']:.0%}"
    assert row["Frozen policy: reaches food"].startswith(f"{share}, in ")
    assert row["Frozen policy: steps to food"] == "≥ 45.39"
    assert entry.status.startswith(f"Policy: {share} reach food")
    (panel,) = comparison.panels_of(groups_of(entries), "steps", optima_of(entries), log=False)
    assert (panel.levels, panel.series[0].label.endswith("reach food within 100 steps")) == ([], True)
    assert "at the end of training" in panel.series[0].label
    assert "best possible" not in judge(entry.snapshot).text


def test_an_optimum_is_not_drawn_over_the_training_on_another_maze(trained, tmp_path):
    first, maze = trained("acs2", "MazeF1"), builtin_maze("Maze4")
    moved = Training.resume(first, task=MazeTask(maze)).finish()
    further, optima = Training.resume(moved, more=50).finish(), optima_of(entries_of(moved))
    for runs, since in ([further], first.progress.done), ([moved, trained("acs2", "Maze4")], 0):
        panels = comparison.panels_of(groups_of(entries_of(*runs)), "steps", optima, log=False)
        assert [level.since for level in panels[0].levels] == [since]
        comparison.write_plot(panels, tmp_path / "plot.svg")
        assert "Optimum: 3.50" in (tmp_path / "plot.svg").read_text("utf-8")


@pytest.mark.parametrize("log", [False, True])
def test_an_exported_plot_has_the_axis_of_the_window(trained, tmp_path, log):
    """Also where the values span little, and where some are zero."""
    for values in (3.0, 4.0, 9.0), (0.0, 5.0, 900.0):
        run = replace(trained("acs2", "MazeF1"), curves=(Curve("steps", (7000, 8000, 9000), values),))
        comparison.write_plot(comparison.panels_of(groups_of(entries_of(run)), "steps", {}, log), tmp_path / "plot.svg")
        ticks, places = zip(*y_ticks((tmp_path / "plot.svg").read_bytes()), strict=True)
        slopes = np.diff(places) / np.diff(np.log(ticks) if log else ticks)
        assert len(ticks) > 2
        assert slopes == pytest.approx(slopes[0], rel=1e-3)


def test_the_verdict_says_that_loops_are_found_without_slips(trained):
    verdict = judge(Snapshot.of(trained("acs2", "Maze7", slip=0.25)))
    assert "Without slips it can get stuck from 4 cells" in verdict.text


def test_the_table_counts_the_look_alikes_that_beacs_found(trained):
    def table(*runs):
        return comparison.measures_table(groups_of(entries_of(*runs)))

    header, *rows = table(trained("beacs", "Maze10"), trained("acs2", "Maze10"))
    at = header.index("Look-alikes found")
    assert [row[at : at + 3] for row in rows] == [["3", "2", "0"], ["", "", ""]]
    assert not {"Look-alikes found", "PAI states"} & set(table(trained("beacs", "Maze4"))[0])


def test_an_optimum_names_its_maze_and_has_one_colour_in_all_panels():
    other = builtin_maze("Maze4")
    entries = [entry("acs2", 0, 9), entry("atnosferes", 0, 5, unit="generation"), entry("xcs", 0, 7, unit="round")]
    entries[2].recipe = replace(entries[2].recipe, base=other)
    optima = optima_of(entries)
    panels = comparison.panels_of(groups_of(entries), "steps", optima, log=True)
    first, second, own = (panel.levels[0] for panel in panels)
    assert first == second
    assert first.colour not in [panel.series[0].colour for panel in panels]
    assert (own.label, own.colour) == ("Optimum on Maze4: 3.50", panels[2].series[0].colour)


def test_a_run_in_training_is_not_said_to_have_no_seeds():
    assert comparison.measures_table(groups_of([entry("acs2", 0, 9)])) == [["Seeds"], ["none has ended yet"]]


def test_the_count_of_the_beacs_paper_is_shown_only_where_it_differs(trained):
    for system, is_shown in ("acs2", False), ("beacs", True):  # only a sequence can make the counts differ
        (row,) = rows_of(trained(system, "Maze7", slip=0.25)).values()
        assert ("BEACS paper: its count of steps" in row) == is_shown


def test_a_parameter_that_is_named_like_a_column_gets_its_own(trained):
    run = trained("acs2", "Maze4", **SHORT)
    entries = entries_of(run, run.keeping(run.knowledge.rules[:1], "one"))
    entries += (entry("u-tree", 0, 9, history=count) for count in (1, 2))
    table = comparison.differences_table(groups_of(entries))
    columns = {header: cells for header, *cells in zip(*table, strict=True)}
    assert columns["history (parameter)"] == ["", "", "1", "2"]
    assert (columns["history"][0], columns["history"][2:]) == ("one training", ["", ""])


def test_an_altered_run_draws_its_original_only_if_that_is_not_ticked(trained):
    run = trained("acs2", "Maze4", **SHORT)
    entries = entries_of(run.keeping(run.knowledge.rules[:1], "one"), run)

    def labels():
        (panel,) = comparison.panels_of(groups_of(entries), "population", {}, log=False)
        return [series.label for series in panel.series]

    assert labels() == ["ACS2"]
    entries[1].compared = False
    assert labels() == ["The original of ACS2, one"]


@pytest.mark.slow
def test_an_addition_that_follows_the_task_is_named_only_where_it_is_on(trained):
    entries = [entry("aacs2", 0, 9), *entries_of(*(trained("aacs2", x, **SHORT) for x in ("Woods101", "MazeF1")))]
    assert [each.title for each in entries] == ["AACS2", "AACS2", "AACS2 with reliable rules first"]
    assert ["reliable rules" in each.setup for each in entries] == [False, False, True]
