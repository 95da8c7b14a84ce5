import csv
import re
import unicodedata
from dataclasses import replace

import pytest

from alcs.kinds.anticipatory.rule import Effect
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcs.wording import percent
from alcsviz.export.request import choices_for, formats_for
from alcsviz.formats.latex_tables import LatexColumn, LatexTable, latex_file
from tests.alcs.explain.agents import CORRIDOR, FAMILIES, MACHINE, SEQUENCER, VOTERS, random_runs, random_runs_with_pits
from tests.in_memory import export_bytes
from tests.latex import compiled, rows
from tests.patterns import E, W

DOT = "\\bullet"
NAME = r"[a]*_%&#${x}~^\input{y} <|> --- é Łódź β 迷😀"


def table(run, **options):
    return rows(export_bytes(run, "tex", **options))


def paper(*names, options=""):
    inputs = "".join(f"\\input{{{name}}}" for name in names)
    preamble = f"\\documentclass[{options}]{{article}}\\usepackage{{booktabs,longtable}}"
    return f"{preamble}\\begin{{document}}Before.\n\n{inputs}\n\nAfter.\\end{{document}}".encode()


def test_rules_are_spelt_as_in_the_papers_and_those_that_decide_are_marked():
    assert table(SEQUENCER)[0][:5] == ["1", DOT, "######1#", "E,E,E", "##9###0#"]
    assert [row[0] for row in table(SEQUENCER) if row[1]] == ["1", "2", "3"]
    assert table(VOTERS)[2][:7] == ["3", "", "##0#####", "0", "W", "#", "550"]
    assert table(MACHINE)[0] == ["1", DOT, "Start", "\\simW", "E", "End"]


def test_a_filter_chooses_the_rows_and_the_marks_stay_those_of_the_whole_agent():
    """By itself, rule 4 would decide."""
    source = export_bytes(SEQUENCER, "tex", rules=[2, 4])
    assert [row[:2] for row in rows(source)] == [["2", DOT], ["4", ""]]
    assert b"2 of 5 rules: those that were chosen" in source


def test_the_views_of_an_automaton():
    assert table(MACHINE, view="automaton") == table(MACHINE)
    assert table(MACHINE, view="policy", cell=(0, 3))[0] == [
        "(0,3)",
        "Start",
        "11911101",
        "W",
        "Start",
        "3",
        "100%",
        "3.00",
    ]
    assert table(MACHINE, view="classifiers")[:2] == [
        ["1", "######1#", "0", "E", "#", "yes"],
        ["2", "##0#####", "0", "E", "1", ""],
    ]
    assert [row[2:] for row in table(MACHINE, view="chains") if row[2] == "1"] == [["1", "######1#", "E", "stop"]]


def test_a_register_is_a_state_machine():
    machine = table(VOTERS, view="automaton")
    assert {(row[0], row[2], row[3]) for row in machine} == {("0", "E", "1"), ("1", "E", "1")}


@pytest.mark.parametrize("options", [{}, {"top": 1}, {"cell": (0, 1)}, {"minimal": True}])
@pytest.mark.parametrize("view", ["policy", "model"])
def test_the_rows_are_those_of_the_csv(view, options):
    records = csv.DictReader(export_bytes(SEQUENCER, "csv", view=view, **options).decode().splitlines())
    expected = [(each.get("actions") or each["action"], each["rules"]) for each in records]
    action, rules = (2, 3) if view == "policy" else (1, 3)
    found = [(row[action], row[rules].replace("\\textendash", "")) for row in table(SEQUENCER, view=view, **options)]
    assert [(a.replace(",", " "), b.replace(",", "")) for a, b in found] == expected


def test_with_pits_and_a_heading_the_policy_is_that_of_the_csv():
    for run in random_runs_with_pits("anticipatory", 2):
        records = list(csv.DictReader(export_bytes(run, "csv", view="policy").decode().splitlines()))
        firsts = [row for row in table(run, view="policy") if row[0]]  # a long sequence takes more lines
        for row, each in zip(firsts, records, strict=True):
            assert row[0] == f"({each['row']},{each['column']})"
            assert (row[1] in "NESW" and row[1]) == each.get("facing", False)
            assert row[-2] == percent(float(each["falls"]))


@pytest.mark.latex
def test_tables_with_pits_and_turns_compile():
    runs = [run for family in FAMILIES for run in random_runs_with_pits(family, 2)]
    tables = "rules", "policy", "automaton", "model", "classifiers", "chains"
    views = [(run, view) for run in runs for view in tables if view in choices_for(run)]
    files = {f"t{number}": export_bytes(run, "tex", view=view) for number, (run, view) in enumerate(views)}
    files["arrows"] = latex_file([LatexTable("Arrows.", "", [LatexColumn("Moves")], [["↑↶↷↓↗↘↙↖"]])])
    text = compiled(paper(*files).replace(b"\\input", b"\\clearpage\\input"), **files)
    assert ("turn-left" in text, "U+" in text) == (True, False)


@pytest.mark.latex
def test_every_view_compiles_in_one_paper(trained):
    runs = SEQUENCER, VOTERS, MACHINE, trained("pepacs", "Woods101", slip=0.25, explore_trials=200)
    views = [(run, view) for run in runs for view in choices_for(run) if "tex" in formats_for(view)]
    views += [(run, None) for family in FAMILIES for run in random_runs(family, 2)]
    files = {f"t{number}": export_bytes(run, "tex", view=view) for number, (run, view) in enumerate(views)}
    for options in "10pt", "12pt":
        text = compiled(paper(*files, options=options).replace(b"\\input", b"\\clearpage\\input"), **files)
        assert (len(re.findall(r"Table \d+:", text)), text.count("After.")) == (len(views), 1)


@pytest.mark.latex
def test_a_short_table_compiles_alone_pasted_and_in_two_columns():
    source = export_bytes(SEQUENCER, "tex")
    pasted = re.split(rb"% -+\n", source)[1]
    for text in compiled(source), compiled(paper("t"), t=pasted), compiled(paper("t", options="twocolumn"), t=source):
        assert re.search(r"1 +• +######1# +E,E,E +##9###0# +900\.0", text)


@pytest.mark.latex
def test_thousands_of_rules_and_a_rule_longer_than_a_page_lose_nothing():
    first = SEQUENCER.knowledge.rules[0]
    rules = [replace(first, number=number, experience=number**2) for number in range(1, 3001)]
    rules[-1] = replace(rules[-1], actions=(E, W) * 6, effects=(Effect(first.main_effect),) * 100)
    run = replace(SEQUENCER, knowledge=replace(SEQUENCER.knowledge, rules=tuple(rules)))
    last = replace(run, knowledge=run.knowledge.keeping([3000]))
    assert compiled(export_bytes(last, "tex")).count("##9###0#:1%") == 3  # unless it is chosen by its number
    text = compiled(export_bytes(run, "tex", rules=range(1, 3001)))
    assert list(map(int, re.findall(r"(\d+)[ •]+######1#", text))) == list(range(1, 3001))
    assert text.count("##9###0#:1%") == 100
    assert text.count("Condition") == text.count("\f")


@pytest.mark.latex
def test_users_text_stays_text():
    run = replace(MACHINE, system=None, name=NAME, task=MazeTask(Maze(CORRIDOR.rows, name="W" * 5000)))
    every = "".join(chr(code) for code in (*range(0x530), *range(0x1E00, 0x2070)))
    cells = [[NAME, NAME], ["[1pt]", "*"], *([every[at : at + 40]] * 2 for at in range(0, len(every), 40))]
    for source in (
        export_bytes(run, "tex"),
        latex_file([LatexTable(NAME, every, [LatexColumn(NAME), LatexColumn("", is_code=True)], cells)]),
    ):
        text = unicodedata.normalize("NFC", "".join(compiled(source).split()))
        for part in "[a]*", "%&#${x}", r"\input{y}<|>---é", "β[U+8FF7][U+1F600]":
            assert part in text
