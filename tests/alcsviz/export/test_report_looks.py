"""The report on a phone, in the dark and on paper, in a real browser."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from alcs.explain.behaviour import Behaviour
from alcs.explain.usage import sentence_in_task
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import SEQUENCER, slipping
from tests.alcsviz.export.reports import KINDS, SIDEWAYS, is_in_sight, sample, turner

# Each piece of writing that is shown, with the boxes of the parts of it that a pattern finds
WRITING = """(pattern) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement, style = getComputedStyle(holder), matrix = holder.getScreenCTM?.();
        if (!holder.checkVisibility() || holder.closest(":disabled, select, title")) continue;
        for (const { 0: words, index } of text.data.matchAll(new RegExp(pattern, "g"))) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + words.length);
            found.push({
                words,
                ink: matrix ? style.fill : style.color,
                size: parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1),
                isDrawn: Boolean(matrix),
                isCode: holder.matches("code"),
                boxes: [...range.getClientRects()].map((at) => [at.x + scrollX, at.y + scrollY, at.width, at.height]),
            });
        }
    }
    return found.filter((each) => each.boxes.length);
}"""


@pytest.mark.parametrize("kind", KINDS)
def test_a_small_screen_shows_it_legibly_and_never_scrolls_sideways(show, kind):
    page = show(sample(kind))
    for width in 768, 390, 320:
        page.set_viewport_size({"width": width, "height": 800})
        page.reload()
        heights = page.locator("#table .rule").evaluate_all("(rows) => rows.map((row) => row.offsetHeight)")
        assert max(heights) < 800 / 3
        page.locator("#table .opener").first.click()
        page.wait_for_selector("tr.whole")
        assert page.evaluate(SIDEWAYS) == []
        figures = [each for each in page.evaluate(WRITING, r"\d+(?:[.,]\d+)*") if not each["isCode"]]
        assert len(figures) > 100
        assert [each["words"] for each in figures if len({round(box[1]) for box in each["boxes"]}) > 1] == []
        assert min(each["size"] for each in page.evaluate(WRITING, r"\S.*") if each["isDrawn"]) > 8.95


def test_on_a_phone_a_picture_can_be_seen_whole_and_a_tap_enlarges_it(show):
    page = show(SEQUENCER, view="policy")
    page.set_viewport_size({"width": 390, "height": 800})
    picture = page.locator("#views svg:visible")
    page.get_by_role("button", name="Show all").click()
    assert picture.bounding_box()["width"] < 390
    picture.click()
    assert picture.bounding_box()["width"] > 900


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 800), (768, 1024), (844, 390), (1280, 800)])
@pytest.mark.parametrize("rows", [("." * 5,) * 24 + ("....F",), ("." * 30, "." * 29 + "F")], ids=["tall", "wide"])
def test_a_chosen_cell_and_its_explanation_are_both_in_sight(show, rows, width, height):
    page = show(replace(SEQUENCER, task=MazeTask(Maze(rows))), view="policy")
    page.set_viewport_size({"width": width, "height": height})
    for cell in page.locator(".grid button").first, page.locator(".grid button").last:
        cell.click()
        assert page.inner_text("#why h3") == f"Cell ({cell.get_attribute('data-cell')})"
        assert [is_in_sight(each) for each in (cell, page.locator("#why h3"), page.locator("#why p").first)] == [
            True
        ] * 3
        assert cell.bounding_box()["width"] >= 24
    assert page.evaluate(SIDEWAYS) == []


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = np.array(colour[:3]) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("kind", KINDS)
def test_all_writing_has_the_contrast_of_wcag_aa_on_the_pixels_behind_it(show, kind, theme):
    page = show(sample(kind))
    page.emulate_media(color_scheme=theme)
    page.fill("#search", "?")  # for the words of an error
    page.locator("#table .opener").first.click()
    page.wait_for_selector("tr.whole")
    page.evaluate("scrollTo(0, 0)")
    writing = page.evaluate(WRITING, r"[^\s■►].*")  # those two are no writing: in a key, they are the heads of arrows
    page.add_style_tag(content="* { -webkit-text-fill-color: transparent } svg text { opacity: 0 }")
    behind = np.array(Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB"))
    assert (np.median(behind[::20, ::20]) < 64) == (theme == "dark")

    def contrast(each):
        x, y, width, height = map(round, each["boxes"][0])
        ground = np.median(behind[y : y + height + 1, x : x + width + 1], axis=(0, 1))
        dark, light = sorted(map(luminance, (ground, list(map(int, re.findall(r"\d+", each["ink"]))))))
        return (light + 0.05) / (dark + 0.05)

    assert sum(each["isDrawn"] for each in writing) > 100
    assert {(each["words"], each["ink"], round(contrast(each), 1)) for each in writing if contrast(each) < 4.5} == set()


@pytest.mark.parametrize("kind", KINDS)
def test_paper_is_whole_and_light_whatever_was_clicked(show, printed, kind):
    run = sample(kind)
    page = show(run, view="policy")
    text, sheets = printed(page)
    for heading in page.locator("h2").all_inner_texts():
        assert heading in text
    deciding = [
        decision.rules[0] for decision in Behaviour(run.knowledge, run.world).decisions.values() if decision.rules
    ]
    table = "".join(text[text.index("In words") :].split())
    for rule in deciding if kind == "beacs" else run.knowledge.rules:
        assert "".join(sentence_in_task(run, rule).split()) in table
    assert ("of 140 rules, with all that decide" in text) == (kind == "beacs")
    assert "Whole" not in text and "Clear" not in text

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_role("button", name="No.").click()
    page.get_by_role("button", name="Cell 1,3").click()
    page.locator("#why a").first.click()
    page.locator("#table .opener").click()
    place = page.evaluate("scrollY")
    later_text, later_sheets = printed(page)
    assert page.evaluate("scrollY") == place > 0
    assert later_text == text
    assert np.array_equal(later_sheets, sheets)
    assert min(map(np.median, sheets)) > 200
    assert page.locator("#table .rule").count() == 1


@pytest.mark.usefixtures("undrawn")
def test_paper_has_each_facing_and_what_was_folded_away(show, printed):
    page = show(turner("S.H.", "..F#"), view="policy")
    text = printed(page)[0]
    assert all(f"Facing {way}" in text for way in ("north", "east", "south", "west"))

    page = show(slipping(sample("xcsmh"), 0.25), view="policy")
    folded = page.locator("details:not([open]) .prose").all_text_contents()
    text = "".join(printed(page)[0].split())
    assert folded
    assert all("".join(each.split()) in text for each in folded)
    assert page.locator("details:not([open]) .prose").count() == len(folded)
