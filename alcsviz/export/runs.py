"""A run as a picture, a graph, a snapshot, a table or a report."""

from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError, pick
from alcs.explain.selection import Selection, select
from alcs.kinds.views import VIEWS, build_view, views_for
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell
from alcs.wording import counted, listing
from alcsviz import diagrams
from alcsviz.diagrams import plots
from alcsviz.formats import run_csv
from alcsviz.formats.files import check_writable, is_run_name, write_file
from alcsviz.formats.graphml import graph_to_graphml
from alcsviz.formats.replacing import FileKind, check_destination
from alcsviz.formats.run_xml import save_run

FORMATS = (*diagrams.FORMATS, "graphml", "xml", "csv", "html")
TABLES = {  # what `view` may name besides the views
    "curves": run_csv.curves_csv,
    "classifiers": run_csv.classifiers_csv,
    "chains": run_csv.chains_csv,
}


def export_run(
    run: Run,
    path: Path | str,
    *,
    view: str | None = None,
    minimal: bool = False,
    reliable: bool = False,
    top: int | None = None,
    cell: tuple[int, int] | None = None,
    force: bool = False,
) -> None:
    """Write a run in the format that the extension names, in one atomic step.

    Without a view, a picture or a graph shows the policy, and XML, CSV and HTML hold the whole run.
    Only with `force` does it replace a file of another kind, such as a maze or a run.
    """
    path = Path(path)
    format = "xml" if is_run_name(path) else path.suffix[1:].lower()
    if format not in FORMATS:
        extensions = listing((f".{format}" for format in (*FORMATS, "xml.gz")), "or")
        raise InputError(f"Cannot tell the format of {path.name or path}: its extension must be {extensions}.")
    check_writable(path)
    made = _made(run, format, view, Selection(minimal, reliable, top, None if cell is None else Cell(*cell)))
    check_destination(path, export_kind(path), force=force)  # last, since a file may appear during the work
    if isinstance(made, Run):
        save_run(made, path, exported=True)
    else:
        write_file(path, made)


def export_kind(path: Path) -> FileKind:
    return FileKind.RULE_SET if is_run_name(path) else FileKind.OTHER


def _made(run: Run, format: str, view: str | None, selection: Selection) -> bytes | Run:
    """For XML, the run that is to be written, since that may be too large to hold as text."""
    view = None if view is None else pick("view", view, (*VIEWS, *TABLES))
    if view is not None and view in TABLES:
        return _table(run, view, format, selection)
    if view is not None and view not in views_for(run):
        build_view(run, view)  # refuses, and says why
    match format:
        case "xml":
            return _snapshot(run, view, selection)
        case "csv":
            return _csv(run, view, selection)
        case "html":
            from alcsviz.export.report import report_html

            return report_html(run, selection, [view] if view else views_for(run))
    graph = build_view(run, view or "policy", selection)
    return graph_to_graphml(graph) if format == "graphml" else diagrams.render(graph, format)


def _snapshot(run: Run, view: str | None, selection: Selection) -> Run:
    if view not in ("sequences", "causes"):
        return select(run, selection, keep_knowledge=view == "model")
    drawn = {number for element in build_view(run, view, selection).elements for number in element.rules}
    rules = [rule for rule in run.knowledge.rules if rule.number in drawn]
    whole = counted(len(run.knowledge.rules), run.knowledge.NOUN)
    return run.keeping(rules, f"{len(rules):,} of {whole}: those that the {view} view draws")


def _csv(run: Run, view: str | None, selection: Selection) -> bytes:
    if view not in ("policy", "automaton", "model"):
        return run_csv.rules_csv(_snapshot(run, view, selection))
    # As in the pictures, filters choose the rows and never change the agent.
    agent = select(run, Selection(minimal=selection.minimal), keep_knowledge=view == "model")
    shown = select(agent, replace(selection, minimal=False)).knowledge.rules
    numbers = {rule.number for rule in shown} if selection.reliable or selection.top else None
    return (run_csv.model_csv if view == "model" else run_csv.policy_csv)(agent, selection.cell, numbers)


def _table(run: Run, name: str, format: str, selection: Selection) -> bytes:
    formats = ("csv", *plots.FORMATS) if name == "curves" else ("csv",)
    if format not in formats:
        raise InputError(f"The {name} can be exported as {listing(formats, 'or')}, not as {format}.")
    if name == "curves" and selection:
        raise InputError("The curves describe the training of all the rules, so no filter applies to them.")
    if replace(selection, minimal=False):
        raise InputError(f"The {name} stand for a whole automaton, so only the filter for a minimal set applies.")
    if format == "csv":
        return TABLES[name](select(run, selection))
    return plots.curves_plot(
        [run], "steps", format, run.name or f"{run.title} on {run.task.name}{run.task.options_words}, seed {run.seed}"
    )
