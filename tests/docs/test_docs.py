import runpy
from pathlib import Path

import alcsviz
from alcsviz.manual import DOCS
from tests.docs.markdown import blocks
from tests.docs.systems_page import PAGES


def test_the_pages_of_systems_and_parameters_are_what_the_registry_gives():
    for path, page in PAGES.items():
        assert path.read_text("utf-8") == page()


def test_the_api_page_names_the_whole_api_and_its_example_runs(tmp_path, monkeypatch, capsys):
    assert [name for name in alcsviz.__all__ if f"`{name}" not in (DOCS / "reference/api.md").read_text("utf-8")] == []
    assert [name for name in alcsviz.__all__ if not callable(getattr(alcsviz, name))] == ["changes"]
    monkeypatch.chdir(tmp_path)
    example = [block.text for block in blocks(DOCS / "reference/api.md") if block.language == "python"]
    Path("example.py").write_text("".join(example), "utf-8")
    runpy.run_path("example.py")
    assert capsys.readouterr().out.startswith("2.333")  # the corridor is Woods100
    assert Path("rules.svg").stat().st_size


def test_the_page_on_editing_names_every_change_and_its_example_runs(tmp_path, monkeypatch, capsys):
    text = (page := DOCS / "reference/editing.md").read_text("utf-8")
    assert [name for name in alcsviz.changes.__all__ if f"`{name}(" not in text] == []
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text("".join(each.text for each in blocks(page) if each.language == "python"), "utf-8")
    runpy.run_path("example.py")
    assert [round(float(each), 2) for each in capsys.readouterr().out.split()] == [2.33, 3]
