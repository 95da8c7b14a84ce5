from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import alcsviz as api
from alcs.maze.grid import Maze
from alcsviz.formats.run_xml import save_run
from tests.alcs.explain.diff.agents import reactive

HALL = Maze(("...F",), name="Hall")


@pytest.fixture(autouse=True)
def agents(alcsviz):
    """The second turns back beside the food."""
    save_run(reactive(HALL, {None: "E"}, name="<b>East & on"), "a.xml")
    save_run(reactive(HALL, {(0, 2): "W", None: "E"}), "b.xml")


def test_it_gives_the_cells_and_both_scores(alcsviz, ask):
    answer = ask("diff a.xml b.xml")
    assert (answer["differing_cells"], answer["policy_steps"], answer["policy_success"]) == ([[0, 2]], [2, 100], [1, 0])
    assert ask("diff run.xml run.xml")["differing_cells"] == []
    text = alcsviz("diff a.xml b.xml")[1]
    assert "Agent 2 never reaches food." in text
    assert text.splitlines()[-1] == "(0,2)   E: 1 step   W: no food   agent 2 fails"


def test_a_cell_has_both_reasons_and_both_trials(alcsviz, ask):
    answer = ask("diff a.xml b.xml --cell 0,2")
    assert [each["actions"] for each in answer["explanations"]] == [["E"], ["W"]]
    assert [(each["moves"][:3], each["reaches_food"]) for each in answer["trials"]] == [
        (["E"], True),
        (list("WEW"), False),
    ]
    text = alcsviz("diff a.xml b.xml --cell 0,2")[1]
    assert all(sentence in text for each in answer["explanations"] for sentence in each["sentences"])


def test_another_task_is_said_and_scored_as_evaluate_does(alcsviz, ask):
    assert (
        "Agent 2 comes from Hall without slip, and is tried on Maze7 with slip 0.25" in alcsviz("diff run.xml a.xml")[1]
    )
    options = "--maze Woods100 --slip 0.1"
    alone = [ask(f"evaluate {name}.xml {options}")["policy_steps"] for name in ("run", "a")]
    assert ask(f"diff run.xml a.xml {options}")["policy_steps"] == alone


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("turning.xml", "Agent 2 cannot act on Hall"),
        ("none.xml", "none.xml"),
        ("b.xml --cell 0,3", "is food"),
        ("b.xml --out both.csv", ".svg, .pdf, .png or .gif"),
        ("b.xml --out run.svg", "holds a run"),
    ],
)
def test_bad_input_is_refused(alcsviz, rest, complaint):
    save_run(reactive(replace(HALL, moves="heading"), {None: "forward"}), "turning.xml")
    Path("run.svg").write_bytes(held := Path("a.xml").read_bytes())
    status, out, err = alcsviz(f"diff a.xml {rest}")
    assert (status, out, Path("run.svg").read_bytes()) == (2, "", held)
    assert complaint in err


def test_the_picture_marks_the_cell_on_both_maps_and_replaces_a_run_only_by_force(alcsviz):
    Path("both.svg").write_bytes(Path("a.xml").read_bytes())
    assert "Replaced both.svg" in alcsviz("diff a.xml b.xml --out both.svg --force")[2]
    picture = Path("both.svg").read_text("utf-8")
    assert picture.count(">≠<") == 2
    assert "&lt;b&gt;East &amp; on" in picture
    assert "never reaches food" in picture


def test_the_animation_lasts_as_long_as_the_longer_trial(alcsviz):
    save_run(reactive(Maze(("...", "..F")), {(0, 0): "SE", None: "E"}), "a.xml")
    save_run(reactive(Maze(("...", "..F")), {(0, 0): "S", None: "E"}), "b.xml")
    assert alcsviz("diff a.xml b.xml --out both.gif")[0] == 0
    with Image.open("both.gif") as animation:
        assert (animation.n_frames, animation.width > animation.height) == (3 + 1, True)


def test_the_api_gives_the_same(ask):
    diff = api.diff(api.load_run("a.xml"), api.load_run("b.xml"), slip=0.2)
    assert list(diff.policy_steps) == ask("diff a.xml b.xml --slip 0.2")["policy_steps"]
    assert diff.differing_cells == diff.costly_cells == ((0, 2),)
    assert "agent 1 moves east and agent 2 moves west" in diff.explain((0, 2))
    Path("both.pdf").write_bytes(Path("a.xml").read_bytes())
    with pytest.raises(api.InputError, match="holds a run"):
        api.export_diff(diff, "both.pdf")
    api.export_diff(diff, "both.pdf", force=True)
    assert Path("both.pdf").read_bytes().startswith(b"%PDF")
