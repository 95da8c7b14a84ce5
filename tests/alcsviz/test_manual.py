import pytest
from lxml import html

from alcsviz.cli import main
from alcsviz.manual import CONTENTS
from alcsviz.manual.page import read_page
from alcsviz.manual.search import search


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Makes a page of a manual that has one other page, `other.md`."""
    path = tmp_path.resolve() / "page.md"
    monkeypatch.setattr("alcsviz.manual.page.pages", lambda: [path, path.with_name("other.md")])

    def write(text):
        path.write_text(text, "utf-8")
        return read_page(path)

    return write


def test_anchors_are_those_of_github(written):
    page = written("# ATNoSFERES\n## ATNoSFERES+\n```\n# no heading\n```\n## `a_b-c`: A run's *history*, 2.5?\n")
    anchors = ["atnosferes", "atnosferes-1", "a_b-c-a-runs-history-25"]
    assert [section.anchor for section in page.sections] == html.fromstring(page.html).xpath("//a/@name") == anchors


def test_only_links_to_pages_stay_links(written):
    page = written("# T\n[a](other.md#x) [b](run.xsd) [c](#t) [d](mailto:other.md) [e](../other.md)")
    assert html.fromstring(page.html).xpath("//a/@href") == ["other.md#x", "#t"]
    assert html.fromstring(page.html).xpath("string(//p)") == "a b c d e"


def test_a_search_needs_every_word_and_puts_headings_first(written):
    page = written("# One\nicy floor, icy floor\n# Two\nicy\n# Floor\n[Icy](hidden.md)\n# Three\nfloor\nicy")
    assert [hit.section.heading for hit in search([page], "ICY floor")] == ["Floor", "One", "Three"]
    assert [hit.section.heading for hit in search([page], "one three")] == ["Three"]
    assert search([page], "hidden") == search([page], " ") == []


def test_the_command_line_says_where_the_manual_is(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--help"])
    assert str(CONTENTS) in capsys.readouterr().out
    assert CONTENTS.is_file()
