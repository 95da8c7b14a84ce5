import re
import runpy
import shlex
from pathlib import Path

import pytest

import alcsviz
from alcsviz.cli import main
from tests.docs.systems_page import PAGE, page

DOCS = PAGE.parents[1]


def blocks(name, language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", (DOCS / name).read_text("utf-8"), re.DOTALL))


def test_the_page_of_systems_is_what_the_registry_gives():
    assert PAGE.read_text("utf-8") == page()


def test_the_api_page_names_the_whole_api_and_its_example_runs(tmp_path, monkeypatch, capsys):
    assert [name for name in alcsviz.__all__ if f"`{name}" not in (DOCS / "reference/api.md").read_text("utf-8")] == []
    assert all(callable(getattr(alcsviz, name)) for name in alcsviz.__all__)
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text(blocks("reference/api.md", "python"), "utf-8")
    runpy.run_path("example.py")
    assert capsys.readouterr().out.startswith("2.333")  # the corridor is Woods100
    assert Path("rules.svg").stat().st_size


@pytest.mark.parametrize("name", ["tutorial.md", "reference/figures.md"])
@pytest.mark.slow
def test_the_commands_of_a_page_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    lines = blocks(name, "sh").splitlines()
    assert lines
    for line in lines:
        with pytest.raises(SystemExit, match=r"^0$"):
            main(shlex.split(line, comments=True)[1:])


@pytest.mark.parametrize("path", [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
