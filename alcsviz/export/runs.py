"""A run as a picture, a graph, a rule set, a table or a report."""

from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError, pick
from alcs.explain.selection import Selection, dropped_words, select
from alcs.kinds.automaton.translation import can_translate
from alcs.kinds.views import VIEWS, applies, build_view, views_for
from alcs.knowledge.run import Run
from alcs.systems.rewinding import timeline_of
from alcs.wording import listing
from alcsviz.diagrams.presentation import Presentation
from alcsviz.export.pictures import diagram
from alcsviz.export.request import (
    FORMATS,
    STYLES,
    TABLES,
    TIMELINE,
    TRANSLATIONS,
    Export,
    Request,
    formats_for,
    has_presentation,
    has_style,
)
from alcsviz.export.rule_sets import rule_set
from alcsviz.export.tables import table_export
from alcsviz.formats.files import check_writable, is_run_name, write_file
from alcsviz.formats.graphml import graph_to_graphml
from alcsviz.formats.latex_text import latex
from alcsviz.formats.replacing import FileKind, check_destination
from alcsviz.formats.run_xml import save_run

_CELL_IS_A_PLACE = "automaton", "causes", "sequences", "trial"  # to start from, reach or pass, and so no filter


def write_export(run: Run, path: Path, request: Request, *, force: bool = False) -> str:
    format = format_of(path)
    check_writable(path)
    export = make_export(run, format, request)
    check_destination(path, export_kind(path), force=force)  # last, since a file may appear during the work
    write_made(export, path)
    return export.caption


def write_made(export: Export, path: Path) -> None:
    if isinstance(export.content, Run):
        save_run(export.content, path, exported=True)
    else:
        write_file(path, export.content)


def format_of(path: Path) -> str:
    for format in FORMATS:
        if path.name.lower().endswith(f".{format}"):
            return format
    extensions = listing((f".{format}" for format in FORMATS), "or")
    raise InputError(f"Cannot tell the format of {path.name or path}: its extension must be {extensions}.")


def export_kind(path: Path) -> FileKind:
    return FileKind.RULE_SET if is_run_name(path) else FileKind.OTHER


def make_export(run: Run, format: str, request: Request) -> Export:
    """In memory."""
    export = _made(run, format, _checked(run, format, request))
    return export._replace(caption=latex(export.caption)) if request.latex_caption else export


def _made(run: Run, format: str, request: Request) -> Export:
    view, selection = request.view, request.selection
    dropped = _dropped(run, format, request) if selection.rules and view not in TABLES else ""
    if view == TIMELINE:
        return _timeline(run, request)
    if view in TABLES or format in ("csv", "tex"):
        return table_export(run, format, request)
    match format:
        case "xml" | "xml.gz":
            return Export(rule_set(run, request))
        case "gif":
            from alcsviz.diagrams.animation import animate

            return Export(*animate(run, selection, request.seed, request.presentation))
        case "html":
            from alcsviz.export.report import report_html

            return Export(report_html(run, selection, [view] if view else views_for(run), request.seed, request.report))
        case "graphml":
            return Export(graph_to_graphml(build_view(run, view or "policy", selection, request.seed)))
    return diagram(run, format, request, "" if view == "rules" else dropped)  # that view says so itself


def _timeline(run: Run, request: Request) -> Export:
    from alcsviz.diagrams.timeline.animation import animate_timeline

    if not run.task.grid:
        raise InputError(
            f"The timeline is drawn on a grid, and {run.task.name} has none. The curves show how it learnt."
        )
    if replace(request.selection, cell=None):
        raise InputError("The timeline shows the whole agent at each moment, so no filter applies to it.")
    timeline, centre = timeline_of(run, request.report), request.selection.cell
    if centre:
        timeline.task_of(timeline.frames[-1]).state_number(centre)  # refuses a cell that the maze lacks
    return Export(
        *animate_timeline(run, timeline, centre, request.presentation, run.task.layer_for(request.selection.given))
    )


def _dropped(run: Run, format: str, request: Request) -> str:
    view, selection = request.view, request.selection
    is_set = format.startswith("xml") or (format in ("csv", "tex") and view in (None, "rules"))
    agent = select(run, Selection(selection.minimal, selection.reliable and is_set), keep_knowledge=view == "model")
    if view in _CELL_IS_A_PLACE:
        selection = replace(selection, cell=None)
    return dropped_words(run, agent, selection if view in (None, "rules") else replace(selection, top=None))


def _checked(run: Run, format: str, request: Request) -> Request:
    """With the view spelt as in the tables. An option that the format would ignore is refused."""
    view = "trial" if format == "gif" and request.view is None else request.view
    if (
        view is None
        and (request.selection.rules or not run.task.grid)
        and (has_style(view, format) or format == "graphml")
    ):
        view = "rules"
    view = None if view is None else pick("view", view, (*VIEWS, *TABLES))
    is_table = view in VIEWS and format in ("csv", "tex") and applies(view, run)  # which needs no grid
    if view in VIEWS and view not in views_for(run) and not is_table:
        build_view(run, view)  # refuses, and says why
    if view in TRANSLATIONS and not can_translate(run):
        own = " To draw the chains or sequences that it has learnt, use the sequences view (--view sequences)."
        own *= view == "chains" and "sequences" in views_for(run)
        raise InputError(f"Only an automaton can be translated into a table of {view}, and this agent is none.{own}")
    if view and format not in formats_for(view):
        what = view if view in TABLES else f"{view} view"
        raise InputError(f"The {what} can be exported as {listing(formats_for(view), 'or')}, not as {format}.")
    if request.style is not None and not has_style(view, format):
        raise InputError("A style applies only to the diagram of a view, as svg, pdf, png or dot.")
    is_table_figure = format == "tex" and request.presentation == Presentation(figure=True) and request.selection.is_few
    if request.presentation and not (has_presentation(format) or is_table_figure):
        raise InputError(f"The options for a figure apply only to a picture or to DOT, not to {format}.")
    if request.latex_caption and not request.presentation.figure:
        raise InputError("Only a figure has a caption. Ask for the drawing alone too.")
    request.selection.check(run)
    request = replace(request, selection=request.selection.within(run.task))
    return replace(request, view=view, style=None if request.style is None else pick("style", request.style, STYLES))
