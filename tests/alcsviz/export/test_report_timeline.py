"""The report's slider over training."""

import json
from dataclasses import replace

import numpy as np
import pytest
from lxml import html
from playwright.sync_api import expect

import alcsviz
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.systems.rewinding import rewind, timeline_of
from alcsviz.diagrams import palette
from alcsviz.export import report
from alcsviz.formats.library import builtin_maze
from tests.alcs.explain.agents import SEQUENCER
from tests.alcsviz.export.reports import SIDEWAYS, is_in_sight
from tests.alcsviz.export.timelines import SHORT, restless, scattered
from tests.in_memory import export_bytes

pytestmark = pytest.mark.usefixtures("undrawn")

# For each cell, its colour and the way that its bold arrow points, as they are drawn
CELLS = """(ink) => [...document.querySelectorAll("#then-maze .cells > g")].map((cell) => {
    const points = cell.querySelector(`polyline[stroke="${ink}"]`)?.points;
    const way = points ? [Math.sign(points[1].y - points[0].y), Math.sign(points[1].x - points[0].x)] : null;
    return [cell.querySelector("polygon").getAttribute("fill"), way];
})"""


@pytest.fixture
def run(trained):
    return trained("beacs", "Maze7", **SHORT)


def section(run, **options):
    return html.fromstring(export_bytes(run, "html", view="policy", **options).decode()).get_element_by_id("timeline")


def test_without_a_timeline_it_says_why():
    text = section(SEQUENCER).text_content()
    assert "did not learn, so it has no timeline" in text and "Play" not in text


@pytest.mark.slow
def test_a_past_that_leads_to_another_agent_is_not_shown(run):
    text = section(replace(run, knowledge=rewind(run, 10).knowledge, frames=())).text_content()
    assert "training it again does not lead to this agent" in text and "Play" not in text


def test_the_slider_shows_the_agent_of_each_moment(show, run):
    page, frames = show(run, view="policy"), timeline_of(run).frames
    assert page.input_value("#moment") == str(len(frames) - 1)
    summary = page.inner_text("#summary")
    for at in 4, 20, 12, len(frames) - 1:
        page.locator("#moment").fill(str(at))
        then, cells = rewind(run, frames[at].at), page.evaluate(CELLS, palette.ARROW)
        behaviour = Behaviour(then.knowledge, then.world)
        assert page.inner_text("#then-words h3") == f"After trial {frames[at].at}"
        assert page.inner_text("#then-words .score") == f"The agent {behaviour.score().words}."
        for start in run.world.starts:
            cell = run.world.states[start]
            (fill, way), actions = cells[5 * cell.row + cell.column], explain(then, cell).actions
            assert way == (list(run.task.domain.actions[actions[0]].offset) if actions else None)
            assert (fill == palette.STUCK) == (cell in behaviour.looping)
    assert page.inner_text("#summary") == summary
    assert "The rest of the page describes the final agent." in page.inner_text("#timeline")
    assert page.locator("#curves figure").first.get_attribute("id") == "score"


def test_the_keys_alone_play_it_and_reach_each_event(show, run):
    page, timeline = show(run, view="policy"), timeline_of(run)
    page.clock.install()
    page.focus("#moment")
    page.keyboard.press("Home")
    assert page.get_attribute("#moment", "aria-valuetext").startswith("Before training. The agent reaches food in")
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#then-words h3") == "After trial 1"
    assert page.inner_text(".phases .now") == "exploration"
    page.keyboard.press("Shift+Tab")
    for at in sorted({event.at for event in timeline.events}):
        page.keyboard.press("Enter")
        assert page.inner_text("#then-words h3") == f"After trial {at}"
        assert next(each.words for each in timeline.events if each.at == at) in page.inner_text("#then-words .event")
    expect(page.locator("#later")).to_be_disabled()
    expect(page.locator("#later")).to_be_focused()

    page.locator("#events button").first.press("Enter")
    assert "look alike" in page.inner_text("#then-words .event")
    begun = int(page.input_value("#moment"))
    page.press("#play", "Space")
    page.clock.run_for(1000)
    page.press("#play", "Space")
    paused = int(page.input_value("#moment"))
    page.clock.run_for(10_000)
    assert begun < paused == int(page.input_value("#moment")) < len(timeline.frames) - 1
    page.press("#play", "Space")
    page.clock.run_for(120_000)
    assert (page.inner_text("#then-words h3"), page.inner_text("#play")) == ("After trial 450", "Play")
    page.press("#play", "Space")
    assert page.inner_text("#then-words h3") == "Before training"


@pytest.mark.parametrize("shape", [(7, 5), (30, 30), (70, 70)], ids=str)
def test_a_phone_shows_the_slider_and_the_maze_together(show, monkeypatch, shape):
    monkeypatch.setattr(report, "timeline_of", lambda *_: restless([scattered(*shape)], 5))
    page = show(SEQUENCER, view="policy")
    page.set_viewport_size({"width": 320, "height": 640})
    page.locator("#events button").first.click()
    page.locator("#play").evaluate("(button) => button.scrollIntoView()")
    assert all(is_in_sight(page.locator(each)) for each in ("#play", "#moment", "#then-maze", "#then-words h3"))
    assert page.locator("#then-maze .cells > g").first.bounding_box()["width"] >= 24
    assert page.evaluate(SIDEWAYS) == []


def test_stages_change_the_maze_and_its_name_stays_text(show, run):
    name = "</script><b>&amp;"
    maze = replace(builtin_maze("MazeF4"), name=name)
    page = show(alcsviz.resume(run, more=20, maze=maze), view="policy")
    assert page.inner_text("#then-words .stage") == f"Stage 2: BEACS on {name}"
    assert page.locator("#then-maze .cells > g").count() == maze.height * maze.width != 35
    page.locator("#moment").fill("3")
    assert page.inner_text("#then-words .stage") == "Stage 1: BEACS on Maze7"
    assert page.locator("#then-maze .cells > g").count() == 35


def test_paper_has_a_few_moments_wherever_the_slider_stands(show, printed, run):
    page = show(run, view="policy")
    text, sheets = printed(page)
    assert "Before training" in text and "After trial 450" in text and "It finds that (3,1) and (3,3)" in text
    assert "Play" not in text and "How it learnt" in text and "reliable rule anticipates" in text
    assert min((sheet < 250).mean() for sheet in sheets[:-1]) > 0.02  # no sheet is all but empty
    page.locator("#events button").first.click()
    later_text, later_sheets = printed(page)
    assert later_text == text and np.array_equal(later_sheets, sheets)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tasks", "frames", "notes"),
    [
        (lambda: [scattered(256, 256)], 14, ["Only a part of the maze"]),
        (lambda: [scattered(32, 32, seed) for seed in range(3)], 60, ["of the timeline's 180 frames"]),
        (lambda: [scattered(40, 40, moves="heading")] * 3, 60, ["Only a part of the maze"]),
        (lambda: [scattered(5, 5, at % 2, name=f"<{at}>" * 9) for at in range(300)], 3, ["timeline's 900 frames"]),
    ],
    ids=["largest", "restless", "heading", "long"],
)
def test_it_adds_less_than_a_megabyte_and_says_what_it_leaves_out(monkeypatch, tasks, frames, notes):
    plain, timeline = export_bytes(SEQUENCER, "html", view="policy"), restless(tasks(), frames)
    monkeypatch.setattr(report, "timeline_of", lambda *_: timeline)
    content = export_bytes(SEQUENCER, "html", view="policy")
    assert 0 < len(content) - len(plain) < 1_000_000
    page = html.fromstring(content.decode())
    assert all(note in page.get_element_by_id("timeline").text_content() for note in notes)
    moments = json.loads(page.get_element_by_id("timeline-data").text)["moments"]
    assert len(moments) >= 12 and moments[-1]["title"] == f"After trial {timeline.frames[-1].at:,}"


@pytest.mark.slow
def test_the_summary_tells_of_an_earlier_agent_that_did_better(trained):
    runs = [trained("acs2", "Woods14", seed) for seed in range(10)]
    looping = next(run for run in runs if Behaviour(run.knowledge, run.world).looping)
    summary = section(looping).getparent().get_element_by_id("summary").text_content()
    assert f"trial {timeline_of(looping).best.at:,}" in summary
