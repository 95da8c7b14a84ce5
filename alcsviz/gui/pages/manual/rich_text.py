"""The manual's pages and the results of a search, in the part of HTML and CSS that Qt knows."""

import re
from html import escape
from pathlib import Path
from string import Template

from PySide6.QtCore import QUrl

from alcs.wording import counted
from alcsviz.gui.widgets.theme import Look
from alcsviz.manual import pages
from alcsviz.manual.page import read_page
from alcsviz.manual.search import search

_RESULTS_SHOWN = 40
_STYLE = Template("""
    a { color: $link; text-decoration: none; }
    a[name] { color: $text; }
    h1, h2, h3 { margin-top: 20px; margin-bottom: 6px; }
    p, li { line-height: 120%; }
    li { margin-bottom: 4px; }
    pre { white-space: pre-wrap; }
    pre, code { font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; }
    table { border-collapse: collapse; margin: 6px 0; }
    th, td { border: 1px solid $line; padding: 4px 8px; }
    th, td.code { background-color: $window; }
    img { max-width: 100%; }
    p.picture { line-height: 100%; }
    .place { color: $muted; }""")
_ADAPTATIONS = (
    (r"(?m)^(?:<p>)?(<img [^>]*>)(?:</p>)?$", r'<p class="picture">\1</p>'),
    (r' style="text-align:(\w+)"', r' align="\1"'),  # a cell with a style of its own loses its border
    ("<th>", '<th align="left">'),
    (r'<img src="([^"]+)" width="(\d+)"', r'<img src="\1?\2"'),  # `loadResource` is told only the address
    (
        r"(?s)<pre>(.*?)\n</code></pre>",
        r'<table width="100%"><tr><td class="code"><pre>\1</code></pre></td></tr></table>',
    ),
)


def address(page: Path, anchor: str = "") -> QUrl:
    return QUrl(page.as_uri() + f"#{anchor}" * bool(anchor))


def style_sheet(look: Look) -> str:
    return _STYLE.substitute(look._asdict())


def page_html(path: Path) -> str:
    page = read_page(path)
    html = page.html
    for pattern, replacement in _ADAPTATIONS:
        html = re.sub(pattern, replacement, html)
    return f"<title>{escape(page.title)}</title>{html}"


def results_html(query: str) -> str:
    hits = search(map(read_page, pages()), query)
    lines = [f"<title>Search</title><h2>{counted(len(hits), 'result')} for “{escape(query)}”</h2>"]
    if not hits:
        lines.append("<p>A section is listed if it holds every word. Try fewer words, or only the start of one.</p>")
    for page, section, excerpt in hits[:_RESULTS_SHOWN]:
        link = f'<a href="{escape(address(page.path, section.anchor).toString())}"><b>{escape(section.heading)}</b></a>'
        lines.append(f'<p>{link} <span class="place">in {escape(page.title)}</span><br>{escape(excerpt)}</p>')
    if len(hits) > _RESULTS_SHOWN:
        lines.append(f"<p>These are the first {_RESULTS_SHOWN}. Add a word to narrow the search.</p>")
    return "".join(lines)
