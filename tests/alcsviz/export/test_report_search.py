"""The report's search, by menus and by typing, against a filter of the rules as the CSV export gives them."""

import csv
import io
import re
from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect

from alcsviz import Maze, train
from alcsviz.gui.state.rule_index import RuleIndex
from tests.alcs.kinds.u_tree.trees import CORRIDOR
from tests.alcsviz.export.reports import KINDS, numbers, sample, turner
from tests.in_memory import export_bytes

pytestmark = pytest.mark.usefixtures("undrawn")
WAYS = {"N": "North", "NE": "North-east", "E": "East", "SE": "South-east"}
WAYS |= {"S": "South", "SW": "South-west", "W": "West", "NW": "North-west"}


def rows_of(run):
    return list(csv.DictReader(io.StringIO(export_bytes(run, "csv", view="rules").decode("utf-8-sig"))))


def asks(row, way, tile):
    return {each.removeprefix("second-") for each in row[f"if_{way}"].split()} <= {tile, "never"}


def found(page):
    """On all pages."""
    listed = numbers(page)
    while page.evaluate("!document.getElementById('next').disabled"):
        page.dispatch_event("#next", "click")
        listed += numbers(page)
    return sorted(listed)


def check(page, rows, passes):
    wanted = sorted(int(row["number"]) for row in rows if passes(row))
    assert found(page) == wanted
    assert page.inner_text("#count").startswith(
        f"{len(wanted)} of {len(rows)} " if len(wanted) < len(rows) else f"{len(rows)} "
    )
    assert not page.inner_text("#problem")
    return len(wanted)


def menu(page, label):
    return page.get_by_role("combobox", name=label, exact=True)


@pytest.mark.parametrize("kind", KINDS)
def test_menus_and_typed_terms_find_the_rules_that_the_data_has(show, kind):
    run = replace(sample(kind), curves=())
    page, rows, counts = show(run, view="policy"), rows_of(run), []
    asked = sorted(
        {
            (way, row[f"if_{way}"], row["actions"].split()[0])
            for row in rows
            for way in WAYS
            if row[f"if_{way}"] in ("path", "wall", "food")
        }
    )
    for at, (way, tile, move) in enumerate(asked[:: max(1, len(asked) // 5)]):
        move = move if at % 2 and move != "random" else ""

        def passes(row, way=way, tile=tile, move=move):
            return asks(row, way, tile) and move in ("", row["actions"].split()[0])

        menu(page, WAYS[way]).select_option(label=tile)
        page.select_option("[name=move]", move.lower())
        counts.append(check(page, rows, passes))
        page.click("#clear")
        page.fill("#search", f"{way}={tile} {move}")
        check(page, rows, passes)
        page.click("#clear")
    assert len(counts) >= 3
    assert all(0 < count < len(rows) for count in counts)
    check(page, rows, lambda row: True)


@pytest.mark.parametrize(("kind", "title", "bound"), [("beacs", "Quality", 0.9), ("xcsmh", "Prediction", 300)])
def test_a_figure_is_bounded_and_menus_add_to_what_is_typed(show, kind, title, bound):
    run = replace(sample(kind), curves=())
    page, rows, name = show(run, view="policy"), rows_of(run), title.lower()
    holds = partial(check, page, rows)
    menu(page, "Figure").select_option(label=title)
    page.get_by_label("Bound").fill(str(bound))
    assert holds(lambda row: float(row[name]) >= bound)
    menu(page, "Comparison").select_option(label="at most")
    assert holds(lambda row: float(row[name]) <= bound)
    page.fill("#search", "number > 20")
    assert holds(lambda row: float(row[name]) <= bound and int(row["number"]) > 20)


@pytest.mark.parametrize(
    ("kind", "label", "option", "passes"),
    [
        ("beacs", "A later move", "→ east", lambda row: "E" in row["actions"].split()[1:]),
        ("beacs", "Marked as", "reliable", lambda row: row["reliable"].lower() == "true"),
        ("xcsmh", "Flags", "0#1", lambda row: row["register_condition"] == "0 any 1"),
        ("atnosferes", "From", "Start", lambda row: row["from"] == "Start"),
        ("atnosferes", "To", "End", lambda row: row["to"] == "End"),
    ],
)
def test_each_kind_has_menus_of_its_own(show, kind, label, option, passes):
    run = replace(sample(kind), curves=())
    page, rows = show(run, view="policy"), rows_of(run)
    menu(page, label).select_option(label=option)
    assert 0 < check(page, rows, passes) < len(rows)
    assert [menu(page, each).count() for each in ("A later move", "Flags", "From")] == [each == kind for each in KINDS]


def test_with_a_heading_the_menus_speak_of_ahead_and_of_turns(show):
    page = show(turner("S.H.", "..F#"), view="policy")
    menu(page, "Ahead").select_option(label="wall")
    assert numbers(page) == [1]
    menu(page, "Move").select_option(label="↶ turn left")
    assert (numbers(page), page.inner_text("#range")) == ([], "No edge fits this search.")


@pytest.mark.parametrize("width", [320, 1280])
def test_the_count_stands_beside_the_box_and_is_announced(show, width):
    page = show(replace(sample("beacs"), curves=()), view="policy")
    page.set_viewport_size({"width": width, "height": 800})
    page.fill("#search", "12")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").first).to_have_text("1 of 140 rules")
    box, count = (page.locator(each).bounding_box() for each in ("#search", "#count"))
    assert box["y"] <= count["y"] < box["y"] + box["height"]
    assert 0 <= count["x"] - box["x"] - box["width"] < 20


def test_typing_fills_the_screen_with_rules_and_scrolling_brings_the_rest(show):
    page = show(replace(sample("beacs"), curves=()), view="policy")
    page.locator("#controls").evaluate("(form) => form.scrollIntoView()")
    page.locator("#search").press_sequentially("number>3")
    expect(page).to_have_url(re.compile("search=number%3E3$"))
    expect(page.locator("#range")).not_to_be_in_viewport()
    page.mouse.wheel(0, 100)
    expect(page.locator("#table .rule")).to_have_count(25)
    expect(page.locator("#search")).to_be_focused()


def test_a_tile_that_the_maze_lacks_hides_no_rule_from_the_report_or_the_window(show):
    maze = Maze(
        (
            "S..#..G",
            ".#.#.#.",
            ".H.....",
        )
    )  # XCS's bits then also spell a food and a wall that it lacks
    run = replace(train("xcs", maze, settings={"problems": 300}), curves=())
    page, rows, index = show(run, view="policy"), rows_of(run), RuleIndex(run.knowledge, run.task.notation, ())
    for way, tile in ("N", "wall"), ("SE", "pit"), ("E", "food"):
        page.fill("#search", query := f"{way}={tile}")
        assert check(page, rows, partial(asks, way=way, tile=tile))
        assert sorted(index.numbers[index.filtered(index.strongest_first, "All", query)]) == found_in(rows, way, tile)
    assert "kind Q" not in page.inner_text("#table")


def found_in(rows, way, tile):
    return sorted(int(row["number"]) for row in rows if asks(row, way, tile))


def test_a_tree_is_searched_by_its_tests_of_the_past(show):
    page, rows = show(CORRIDOR, view="policy"), rows_of(CORRIDOR)
    for test in "1:move=E", "~1:move=E":
        page.fill("#search", test)
        assert check(page, rows, lambda row, test=test: test in row["past"].split())
