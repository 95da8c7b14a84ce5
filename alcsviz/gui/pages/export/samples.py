"""The job that makes an export in memory, and takes from it as much as a preview can show."""

from collections.abc import Iterable
from typing import NamedTuple

from lxml import html

from alcs.errors import InputError
from alcs.explain.selection import select
from alcs.knowledge.run import Run
from alcs.wording import counted
from alcsviz.diagrams.process import engine
from alcsviz.export.folder import folder_files
from alcsviz.export.request import PICTURES, Request, choices_for
from alcsviz.export.runs import make_export
from alcsviz.formats.run_xml import run_pieces
from alcsviz.gui.state.exporting import FOLDER
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.picture import Picture, picture_of

_MOST_LINES, _LONGEST_LINE = 300, 400
_DRAWING_SECONDS = 10


class Sample(NamedTuple):
    note: str = ""  # what the preview shows, where that is not plain to see
    picture: Picture | None = None
    animation: bytes = b""
    source: str = ""  # the file's first lines
    outline: str = ""  # in words
    caption: str = ""


def make_sample(snapshot: Snapshot, format: str, request: Request) -> Sample:
    run = snapshot.run
    if format == FOLDER:
        return _of_folder(run, request)
    content, caption = make_export(run, "svg" if format in PICTURES else format, request)  # Qt may lack a PDF reader
    if isinstance(content, Run):
        return Sample(f"It holds {_share(content, run)}.", source=_first_lines(run_pieces(content, exported=True)))
    match format:
        case "svg" | "pdf" | "png":
            return Sample(picture=picture_of(content), caption=caption)
        case "gif":
            return Sample(animation=content, caption=caption)
        case "html":
            return Sample("One page for a browser. It works offline.", outline=_outline(content))
        case "dot":
            return _drawn(content)._replace(source=_first_lines([content]), caption=caption)
    return Sample(f"It has {counted(len(content.splitlines()), 'line')}.", source=_first_lines([content]))


def _share(part: Run, run: Run) -> str:
    filters = "; and then only ".join(stage.label for stage in part.stages[len(run.stages) :])
    return f"only {filters}" if filters else counted(len(run.knowledge.rules), run.knowledge.NOUN)


def _drawn(dot: bytes) -> Sample:
    """Source may be too large to lay out, and still be wanted."""
    try:
        with engine() as graphviz:
            return Sample(picture=picture_of(graphviz.draw(dot.decode(), "svg", _DRAWING_SECONDS, lambda: None)))
    except InputError:
        return Sample(f"Graphviz could not draw it, or not in {_DRAWING_SECONDS} seconds.")


def _first_lines(pieces: Iterable[bytes]) -> str:
    start = b""
    for piece in pieces:
        if (start := start + piece).count(b"\n") > _MOST_LINES:
            break
    lines = start.decode("utf-8-sig").splitlines()
    kept = [line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE) for line in lines[:_MOST_LINES]]
    return "\n".join(kept + ["…"] * (len(lines) > _MOST_LINES))


def _outline(report: bytes) -> str:
    """Its title, its opening paragraphs and its headings."""
    page = html.fromstring(report.decode())
    opening = page.xpath("//h1 | //h1/following::p[not(preceding::h2)]")
    headings = (f"•  {each.text_content().strip()}" for each in page.iter("h2"))
    return "\n\n".join([*(" ".join(each.text_content().split()) for each in opening), "\n".join(headings)])


def _of_folder(run: Run, request: Request) -> Sample:
    files, questions = folder_files(run, request), choices_for(run)
    request.selection.check(run)
    whole = {
        "report.html": "The report, for a browser.",
        "rules.xml": f"The XML, with {_share(select(run, request.selection), run)}.",
    }
    names: dict[str, list[str]] = {}
    for name, each in files.items():
        names.setdefault(questions[each.view] if each.view else whole[name], []).append(name)
    if request.presentation.figure:
        names["The caption of each figure."] = ["captions.txt"]
    listed = (f"{',  '.join(each)}\n      {what}" for what, each in names.items())
    return Sample(f"A folder of {counted(sum(map(len, names.values())), 'file')}.", outline="\n".join(listed))
