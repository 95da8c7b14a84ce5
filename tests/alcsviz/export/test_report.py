"""The report, opened as a file in a real browser."""

import json
import re
from dataclasses import replace

import pytest
from lxml import html
from playwright.sync_api import expect

from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.replay import replay
from alcs.explain.whole_rule import RuleReader
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.views import views_for
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.rule_index import RuleIndex
from tests.alcs.explain.agents import (
    COUNTS,
    FAMILIES,
    MACHINE,
    SEQUENCER,
    VOTERS,
    briefly,
    crowded,
    random_run,
    random_runs_with_pits,
)
from tests.alcs.explain.views.agents import planned
from tests.alcsviz.export.reports import numbers, sample, turner
from tests.alcsviz.formats.test_explained_xml import blind
from tests.in_memory import export_bytes, run_from_xml
from tests.patterns import ANYTHING, EIGHT, E, W, parse


@pytest.mark.parametrize("system", ["beacs", "xcsmh", "atnosferes"])
def test_a_colleague_finds_all_of_it(show, trained, system):
    run = briefly(trained, system, slip=0.25)
    run = replace(run, curves=run.curves[:2])
    page = show(run)
    expect(page.locator("#summary")).to_contain_text(Behaviour(run.knowledge, run.world).score().words)
    expect(page.locator("#views svg:visible")).to_have_count(len(views_for(run)))
    expect(page.locator("#curves svg")).to_have_count(1 + len(run.curves))  # the score comes first
    expect(page.locator(".sights article")).to_have_count(len(run.world.groups))
    expect(page.locator("#translations")).to_have_count(1 if system == "atnosferes" else 0)
    assert page.evaluate("""() => {
        const ids = [...document.querySelectorAll("[id]")].map((each) => each.id);
        const targets = [...document.querySelectorAll("[href^='#']")].map((each) => each.getAttribute("href").slice(1));
        return new Set(ids).size === ids.length && targets.every((id) => ids.includes(id.split("?")[0]));
    }""")

    page.get_by_role("button", name="Cell 1,2").click()
    explanation = explain(run, (1, 2))
    assert tuple(page.locator("#why p").all_inner_texts()) == explanation.sentences
    page.locator("#why a").first.click()
    assert numbers(page) == [explanation.deciding[0].number]
    expect(page.locator("#table tbody")).to_contain_text(run.knowledge.rule_words(explanation.deciding[0]))


def test_thousands_of_rules_are_searched_sorted_and_paged(show, trained, undrawn):
    run = replace(crowded(trained), curves=())
    rules, page = run.knowledge.rules, show(run, view="policy")
    deciding = {decision.rules[0].number for decision in Behaviour(run.knowledge, run.world).decisions.values()}
    expect(page.locator("#count")).to_have_text(f"{len(rules):,} rules")
    expect(page.locator("#range")).to_have_text(f"1 to 25 of {len(rules):,}")

    page.get_by_role("button", name="No.").click()
    page.get_by_role("button", name="Next").click()
    assert numbers(page) == sorted((rule.number for rule in rules), reverse=True)[25:50]

    page.fill("#search", "Move north")
    found = [rule for rule in rules if re.search(r": move north, ", run.knowledge.rule_words(rule))]
    expect(page.locator("#count")).to_have_text(f"{len(found):,} of {len(rules):,} rules")
    rule_index = RuleIndex(run.knowledge, run.task.notation, deciding)
    for query in (
        "n",
        "move north-east, then east",
        "S = path ↓",
        "quality>0.9 fitness<=700",
        "#12",
        "food",
        "experience>1 NW=wall",
    ):
        page.fill("#search", query)
        count = len(rule_index.filtered(rule_index.strongest_first, "All", query))
        expect(page.locator("#count")).to_have_text(f"{count:,} of {len(rules):,} rules")
    for query, cause in ("(.*", "Cannot search"), ("N=lava", "Unknown tile"), ("constructor>1", "Unknown column"):
        page.fill("#search", query)
        expect(page.locator("#problem")).to_contain_text(cause)

    page.get_by_role("button", name="Cell 1,1").click()
    page.click("#matching")
    matching = explain(run, (1, 1)).ranking
    expect(page.locator("#count")).to_have_text(f"{len(matching):,} of {len(rules):,} rules")
    page.click("#clear")
    page.select_option("[name=tag]", "decides")
    expect(page.locator("#count")).to_have_text(f"{len(deciding)} of {len(rules):,} rules")


@pytest.mark.parametrize("agent", [VOTERS, MACHINE])
def test_the_rules_that_match_here_are_those_of_the_panel(show, undrawn, agent):
    other_state = {"xcsm": {"register_condition": "1"}, "atnosferes": {"source": 2}}[agent.system]
    rules = (*agent.knowledge.rules, replace(agent.knowledge.rules[1], number=9, **other_state))
    run = replace(agent, knowledge=replace(agent.knowledge, rules=rules))
    page = show(run, view="policy")
    page.get_by_role("button", name="Cell 0,1").click()
    page.click("#matching")
    assert numbers(page) == {"xcsm": [2, 1, 3], "atnosferes": [2, 3]}[agent.system]
    expect(page.locator("#table .decides")).to_have_count(1)
    expect(page.locator("#table tbody tr").first.locator(".decides")).to_have_count(1)


@pytest.mark.parametrize(("prediction", "shown"), [(722.5, "722.5"), (722.25, "722.2")])  # JavaScript rounds ties up
def test_a_sentence_and_its_column_round_alike(show, undrawn, prediction, shown):
    rule = replace(VOTERS.knowledge.rules[0], prediction=prediction)
    page = show(replace(VOTERS, knowledge=replace(VOTERS.knowledge, rules=(rule,))), view="policy")
    expect(page.locator("#table tbody")).to_contain_text("about 722.")
    column = page.locator("#table th").all_inner_texts().index("Prediction")
    expect(page.locator("#table td").nth(column)).to_have_text(shown)


def test_a_glyph_has_north_up(show, undrawn):
    page = show(SEQUENCER, view="policy")
    page.fill("#search", "rule 2")
    symbols = (
        page.locator("#table .glyph")
        .first.locator("i")
        .evaluate_all(
            "(squares) => squares.map((each) => JSON.parse(getComputedStyle(each, '::before').content)).join('')"
        )
    )
    assert symbols == "???" + "?●F" + "???"


@pytest.mark.parametrize(("moves", "senses"), COUNTS[1:])
def test_glyphs_and_search_follow_the_moves_and_senses(show, undrawn, moves, senses):
    maze = Maze(("..#", "#.F"), moves=moves, senses=senses)
    page = show(planned({(0, 0): "E", (0, 1): "S", (1, 1): "E"}, maze), view="policy")
    expect(page.locator("#summary")).to_contain_text("the four squares" if senses == 4 else "the eight squares")
    for query, found in {"move east": [1, 3], "↓": [2], "E=food": [3], "west=wall s=wall": [1, 3]}.items():
        page.fill("#search", query)
        assert sorted(numbers(page)) == found
    for query, exists in ("SE", moves == 8), ("SE=food", senses == 8):
        page.fill("#search", query)
        assert bool(page.text_content("#problem")) != exists

    page.fill("#search", "3")
    page.get_by_role("button", name="Cell 1,1").click()
    drawn = """(glyph) => [...glyph.children].map((each) => getComputedStyle(each).visibility === "hidden" ? "-"
        : JSON.parse(getComputedStyle(each, "::before").content) === "F" ? "F" : "o").join("")"""
    for place in "#table .glyph", "#maze .glyph:not(.single)", ".sights article:last-of-type .glyph":
        assert page.locator(place).first.evaluate(drawn) == {8: "ooo ooF ooo", 4: "-o- ooF -o-"}[senses].replace(
            " ", ""
        )


def test_names_stay_text(show):
    name = '</title></script><img src="x"> & "é" {{ 1 + 1 }} 迷路'
    page = show(
        replace(SEQUENCER, name=name, note=name, task=MazeTask(replace(SEQUENCER.maze, name=name))), view="policy"
    )
    assert page.title() == page.inner_text("h1") == page.inner_text("header .note") == name
    expect(page.locator("img")).to_have_count(0)


def read(run, **options):
    return html.fromstring(export_bytes(run, "html", **options)).find(".//main")


def test_the_summary_names_the_cells_that_fail(undrawn):
    summary = " ".join(read(MACHINE).get_element_by_id("summary").text_content().split())
    assert "in 75% of trials, in 2.67 steps when it does. It can get stuck from 1 of its 4 starting cells." in summary
    assert "From (0,0) it can go round in circles or stop short of food." in summary
    assert "4 of 5 edges are enough" in summary


def summary_of(run):
    return " ".join(read(run, view="policy").get_element_by_id("summary").text_content().split())


def test_an_agent_that_never_arrives_is_not_called_the_best(undrawn):
    away = Automaton(EIGHT, (Edge(1, START, START, ANYTHING, W),))
    summary = summary_of(Run("atnosferes-plus", MazeTask(Maze(("." * 250 + "F",))), away))
    assert summary.startswith("The agent never reaches food.")
    assert not re.search("perfect memory|best possible|exact", summary.replace("exactly like", ""))


@pytest.mark.slow
def test_failing_trials_lead_the_summary(undrawn, not_retrained, trained):
    run = replace(trained("acs2", "Maze7", slip=0.25), curves=())
    trials = [replay(run, run.world.states[start], seed) for seed in range(150) for start in run.world.starts]
    fed = [len(trial) for trial in trials if trial[-1].fed]
    summary = summary_of(run)
    share, steps = re.match(
        r"The agent reaches food in (\d+)% of trials, in ([\d.]+) steps when it does", summary
    ).groups()
    assert int(share) == pytest.approx(100 * len(fed) / len(trials), abs=5)
    assert float(steps) == pytest.approx(sum(fed) / len(fed), rel=0.2)
    assert not re.search("45.39|averaged exactly|perfect memory", summary)


def test_an_agent_that_needs_its_slips_is_told_why(undrawn):
    edges = Edge(1, START, START, parse("??????#?"), W), Edge(2, START, START, ANYTHING, E)
    summary = summary_of(Run("atnosferes", MazeTask(Maze(("...F",)), slip=0.8), Automaton(EIGHT, edges)))
    assert "Without slips it reaches food in 67% of trials" in summary
    assert "from 1 cell it can get stuck, and only a slip frees it" in summary


def test_trials_that_wander_for_too_long_are_named_as_what_goes_wrong(undrawn):
    summary = summary_of(Run("atnosferes", MazeTask(Maze(("......F",))), Automaton(EIGHT, ())))
    assert re.search(r"It is never trapped, but \d\d% of its trials take too long and fail.", summary)


def test_each_stage_is_credited_with_its_own_training(undrawn, not_retrained, trained):
    run = Training.resume(briefly(trained, "xcsm"), more=100, task=MazeTask(builtin_maze("Maze7"))).finish()
    text = " ".join(read(run, view="policy").text_content().split())
    assert "XCSM with eligibility traces on Maze7" in text
    assert "trained on Woods101 for 320 problems; then trained on Maze7 for 120 problems." in text
    assert "Measured at the end of stage 1" in text
    assert '"Adding Memory to XCS", to which we add eligibility traces' in text


def test_filters_choose_the_rules_listed_and_leave_the_agent_as_it_is(undrawn):
    text = read(SEQUENCER, top=1, cell=(0, 1)).text_content()
    assert "This report lists 3 of 5 rules: those that match in cell (0,1); 1 of 3 rules" in text
    assert "in 4 steps on average" in text
    assert "In cell (0,1) the agent sees" in text


def test_a_filtered_snapshot_says_that_it_is_only_a_part(undrawn):
    text = read(run_from_xml(export_bytes(SEQUENCER, "xml", top=2))).text_content()
    assert "The agent was cut down to 2 of 5 rules: the fittest." in text


def test_a_picture_that_fails_is_replaced_by_its_cause(undrawn):
    assert (
        read(SEQUENCER).get_element_by_id("view-policy").text_content().strip().endswith("The <view> was not laid out.")
    )


def test_a_large_maze_is_a_picture(undrawn):
    maze = read(replace(SEQUENCER, task=MazeTask(Maze(("." * 60 + "F",))))).get_element_by_id("maze")
    assert maze.findall(".//svg") and not maze.findall(".//button")


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_any_agent_gets_a_sentence_for_each_decision(undrawn, family):
    for seed in range(4):
        run = random_run(family, seed)
        told = read(run, view="policy").find_class("decision")
        assert len(told) == len(Behaviour(run.knowledge, run.world).decisions)


@pytest.mark.usefixtures("undrawn")
def test_chosen_rules_are_listed_alone_and_the_agent_stays_whole(show):
    page = show(planned(), rules=[2, 5])
    assert sorted(numbers(page)) == [2, 5]
    expect(page.locator("#summary")).to_contain_text("This report lists 2 of 8 rules: those that were chosen.")
    expect(page.locator("#summary")).to_contain_text("4.33 steps")
    page.get_by_role("button", name="Cell 4,1").click()
    expect(page.locator("#maze")).to_contain_text("Rule 1 decides")


@pytest.mark.parametrize("name", ["beacs", "pepacs", "xcsmh", "atnosferes"])
def test_a_row_opens_the_whole_rule(show, undrawn, name):
    run = sample(name)
    whole = max(map(RuleReader(run).read, run.knowledge.rules), key=lambda each: len(each.string))
    page = show(run)
    page.fill("#search", str(whole.number))
    page.click(".opener")
    expect(page.locator("tr.whole")).to_contain_text(whole.string)
    rows = page.locator("tr.whole tr").evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent))")
    lines = [["", line.label, *line.figures, line.remark] for table in whole.tables for line in table.lines]
    assert [each for each in (*lines, *([f.title, f.text, f.meaning] for f in whole.fields)) if each not in rows] == []
    page.click(".opener")
    expect(page.locator("tr.whole")).to_have_count(0)


def test_with_a_heading_the_reader_picks_the_way_that_the_agent_faces(show, undrawn):
    run = turner("S.H.", "..F#")
    page = show(run, view="policy")
    arrows = page.locator(".grid:visible button")
    assert arrows.all_inner_texts()[0].split()[-1] == "↷"
    expect(page.locator(".grid:visible .falls")).to_have_attribute("data-cell", "0,0,N")
    expect(page.locator(".grid:visible .cut-off")).to_have_count(1)

    page.get_by_label("east", exact=True).check()
    expect(page.locator("#why h3")).to_have_text("Cell (0,0) facing east")
    assert [each.split()[-1] for each in arrows.all_inner_texts()] == ["→"] * 4
    expect(page.locator(".grid:visible .unmet")).to_have_count(2)
    page.get_by_role("button", name="Cell 0,1 facing east").click()
    assert tuple(page.locator("#why .sentences p").all_inner_texts()) == explain(run, (0, 1, "E")).sentences
    ahead = "(square) => getComputedStyle(square, '::before').content"
    assert page.locator("#why .glyph i").nth(1).evaluate(ahead) == '"H"'
    page.click("#matching")
    assert numbers(page) == [2]
    page.click("#clear")
    for query, found in {"turn right": [1], "turn-right ahead=wall": [1], "move forward": [2], "ahead=pit": []}.items():
        page.fill("#search", query)
        assert (numbers(page), page.text_content("#problem")) == (found, "")


def test_the_summary_tells_a_fall_from_a_trap(undrawn):
    falling, slipping = summary_of(turner("S.H.", "..F#")), summary_of(turner("SF", "H#", slip=0.6))
    for words in "100% of trials end in a pit", "From (0,0) it can fall into a pit.", "No start leads to (0,3)":
        assert words in falling
    assert "the 16 poses" in falling
    assert not re.search("too long|shortest path|circles|1 of 1", falling)
    assert re.search(r"It falls into a pit only after a slip, but that ends \d+% of its trials", slipping)
    assert "Even the best agent with perfect memory fails from 1 starting cell" in summary_of(blind())
    assert not re.search(r"\b(pit|pose|faces)", summary_of(MACHINE))


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_with_starts_each_cell_that_they_lead_to_is_explained(undrawn, family):
    for run in random_runs_with_pits(family, 2):
        page = read(run, view="policy")
        buttons = {each.get("data-cell") for each in page.iterfind(".//button[@data-cell]")}
        assert buttons == {str(run.world.states[here]) for here in run.world.reachable}
        assert buttons == set(json.loads(page.xpath("string(//script[@id='data'])"))["cells"])
        assert len(page.find_class("decision")) == len(Behaviour(run.knowledge, run.world).decisions)
        assert not page.xpath("//article[not(.//p[@class='decision'])]")


@pytest.mark.slow
def test_rules_are_said_to_be_still_learning_only_where_nothing_explored(undrawn, trained):
    tested, drawing = (summary_of(trained(system, "Woods100")) for system in ("acs2", "zcs"))
    assert "steps and the rules still learning, it" in tested
    assert ("In training, with trials cut" in drawing, "still learning" in drawing) == (True, False)
