from dataclasses import replace
from pathlib import Path
from shutil import copytree

import pytest

from alcsviz import export_run, load_run
from tests.alcs.explain.agents import MACHINE
from tests.alcsviz.diagrams import stock


@pytest.mark.slow
def test_everything_goes_into_one_folder_beside_what_is_there(alcsviz):
    Path("all").mkdir()
    Path("all/notes.txt").write_text("mine")
    Path("all/policy.svg").write_text("old")
    status, _, said = alcsviz("export run.xml --all --out all")
    assert (status, said.splitlines()[-1]) == (  # on a busy machine, its progress comes first
        0,
        "Wrote 18 files in all. Replaced 1 earlier file. Kept what you may have edited, as policy-edited-1.svg.",
    )
    views = "rules", "policy", "values", "model", "sequences", "automaton", "causes", "trial"
    files = {"notes.txt", "report.html", "rules.xml", *(f"{view}.{end}" for view in views for end in ("dot", "svg"))}
    assert {path.name for path in Path("all").iterdir()} == {*files, ".checksums", "policy-edited-1.svg"}
    assert load_run("all/rules.xml").knowledge == load_run("run.xml").knowledge
    assert "Start" in stock.read(Path("all/automaton.dot").read_bytes())[0]


@pytest.mark.slow
def test_everything_again_keeps_only_what_was_edited(tmp_path):
    export_run(MACHINE, tmp_path, everything=True, figure=True)
    assert "automaton.svg\nThe agent as a state machine (" in (tmp_path / "captions.txt").read_text("utf-8")
    (tmp_path / "automaton.dot").write_text("digraph mine {}")
    export_run(replace(MACHINE, name="Another"), tmp_path, everything=True)
    assert {path.name: path.read_text() for path in tmp_path.glob("*edited*")} == {
        "automaton-edited-1.dot": "digraph mine {}"
    }
    assert "Another" in (tmp_path / "automaton.dot").read_text("utf-8")


def test_a_stored_folder_still_tells_its_own_files_from_edited_ones(tmp_path):
    copytree(Path(__file__).parents[2] / "samples/export-folder-1", tmp_path, dirs_exist_ok=True)
    export_run(MACHINE, tmp_path, everything=True)
    assert [path.name for path in tmp_path.glob("*edited*")] == ["policy-edited-1.dot"]
    assert (tmp_path / ".checksums").read_text().split().count("version=1") == 1


def test_everything_never_replaces_a_run_and_then_writes_nothing(alcsviz):
    Path("all").mkdir()
    Path("run.xml").rename("all/rules.xml")
    status, _, said = alcsviz("export all/rules.xml --all --out all")
    assert status == 2
    assert "holds a run" in said
    assert [path.name for path in Path("all").iterdir()] == ["rules.xml"]


def test_a_figures_caption_is_all_that_is_printed(alcsviz):
    status, out, said = alcsviz("export run.xml --figure --width column --grayscale --out a.pdf")
    assert (status, said) == (0, "Wrote a.pdf.\n")
    assert out.startswith("What the agent does in each cell (BEACS on Maze7")
    assert out.count("\n") == 1
    assert "25% of moves" in out
    assert r"25\% of moves" in alcsviz("export run.xml --figure --latex-caption --out a.dot")[1]


def test_rules_are_chosen_by_number(alcsviz):
    assert alcsviz("export run.xml --rules 156,12 --out a.xml")[0] == 0
    assert [rule.number for rule in load_run("a.xml").knowledge.rules] == [12, 156]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rules 1-4 --out a.svg", "such as 12,156"),
        ("--all --view rules --out all", "none can be chosen"),
        ("--all --width page --out all", "export each figure by itself"),
        ("--latex-caption --out a.svg", "Only a figure"),
        ("--all --out run.xml", "a file, not a folder"),
        ("--all --out no/where", "there is no folder no"),
    ],
)
def test_refusals(alcsviz, options, cause):
    status, _, said = alcsviz(f"export run.xml {options}")
    assert status == 2
    assert cause in said
    assert [path.name for path in Path().iterdir()] == ["run.xml"]


def test_a_figure_that_does_not_fit_is_refused_with_options_that_work(alcsviz):
    command = "export run.xml --view rules --width 60mm --out rules.svg"
    status, _, said = alcsviz(command)
    assert status
    for options in " ".join(said.split()).split("Try again with ")[1].removesuffix(".").split(", or "):
        assert alcsviz(f"{command} {options.replace(' and ', ' ')}")[0] == 0


def test_a_filter_that_drops_nothing_does_not_claim_to_cut(alcsviz):
    assert alcsviz("export run.xml --minimal --out once.xml")[0] == 0
    assert alcsviz("export once.xml --minimal --out twice.xml")[0] == 0
    run = load_run("twice.xml")
    assert run.stages[-1].description.startswith(f"left with all {len(run.knowledge.rules)} rules: a minimal set")
