"""Finds the sections of the manual that hold some words."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from alcsviz.manual.page import Page, Section

_BEFORE, _AFTER = 8, 26  # words of an excerpt


class Hit(NamedTuple):
    page: Page
    section: Section
    excerpt: str


def search(pages: Iterable[Page], query: str) -> list[Hit]:
    """The sections that hold every word, counting their page's title. Those with a fitting heading come first."""
    words = query.casefold().split()

    def rank(hit: Hit) -> tuple[float, int]:
        heading, text = hit.section.heading.casefold(), hit.section.text.casefold()
        share = sum(len(word) for word in words if word in heading) / len(heading)
        return -share, -sum(map(text.count, words))

    hits = [
        Hit(page, section, _excerpt(section.text, words))
        for page in pages
        for section in page.sections
        if words and all(word in f"{page.title} {section.heading} {section.text}".casefold() for word in words)
    ]
    return sorted(hits, key=rank)


def _excerpt(text: str, words: Sequence[str]) -> str:
    found = re.search("|".join(map(re.escape, words)), text, re.IGNORECASE)
    parts, place = text.split(), text.count(" ", 0, found.start()) if found else 0
    start, end = max(0, place - _BEFORE), place + _AFTER
    return "… " * (start > 0) + " ".join(parts[start:end]) + " …" * (end < len(parts))
