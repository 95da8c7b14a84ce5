"""A page of the manual, as the HTML that Qt shows and as sections of plain text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from alcsviz.manual import pages

_MARKDOWN = MarkdownIt("commonmark").enable("table")


class Section(NamedTuple):
    anchor: str
    heading: str
    text: str


class Page(NamedTuple):
    path: Path
    html: str
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading


@cache
def read_page(path: Path) -> Page:
    tokens = _MARKDOWN.parse(path.read_text("utf-8"))
    sections = tuple(_sections(tokens))
    titles = (title for opening, title in pairwise(tokens) if opening.type == "heading_open")
    for title, section in zip(titles, sections, strict=True):
        opening, closing = (
            Token("html_inline", "", 0, content=tag) for tag in (f'<a name="{section.anchor}">', "</a>")
        )
        title.children = [opening, *(title.children or ()), closing]
    known = set(pages())
    for token in tokens:
        _keep_links(token.children or (), path, known)
    return Page(path, _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}), sections)


def _sections(tokens: Sequence[Token]) -> Iterator[Section]:
    """Their anchors are those that GitHub gives, so that a link means the same there."""
    starts = [place for place, token in enumerate(tokens) if token.type == "heading_open"]
    seen: Counter[str] = Counter()
    for start, end in pairwise([*starts, len(tokens)]):
        heading = _plain(tokens[start + 1])
        anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        text = " ".join(_plain(token) for token in tokens[start + 2 : end])
        yield Section(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor, heading, " ".join(text.split()))
        seen[anchor] += 1


def _plain(token: Token) -> str:
    if token.children:
        return "".join(map(_plain, token.children))
    return " " if token.type.startswith(("html", "softbreak")) else token.content


def _keep_links(tokens: Sequence[Token], page: Path, known: set[Path]) -> None:
    """A link to anything but a page becomes plain text, since an installed manual has nothing else to lead to."""
    leaves = False
    for token in tokens:
        if token.type == "link_open":
            target = urlsplit(str(token.attrs["href"]))
            path = (page.parent / unquote(target.path)).resolve() if target.path else page
            leaves = bool(target.scheme) or path not in known
        if token.type in ("link_open", "link_close"):
            token.hidden = leaves
