"""Reads the parts of a page that the tests check."""

from itertools import pairwise
from typing import NamedTuple

from lxml import html
from markdown_it import MarkdownIt

from alcsviz.manual import DOCS, TOP, TUTORIAL

MARKDOWN = MarkdownIt("commonmark").enable("table")
GUIDES = [TOP / "README.md", TUTORIAL, *sorted((DOCS / "how-to").glob("*.md"))]  # the pages that a reader follows


class Block(NamedTuple):
    language: str
    text: str
    introduction: str  # the paragraph before it


def blocks(page):
    parts = [each for each in MARKDOWN.parse(page.read_text("utf-8")) if each.type in ("inline", "fence", "code_block")]
    return [Block(part.info, part.content, before.content) for before, part in pairwise(parts) if part.type != "inline"]


def find(page, xpath):
    return html.fromstring(MARKDOWN.render(page.read_text("utf-8"))).xpath(xpath)


def one_line(text):
    return " ".join(text.split())
