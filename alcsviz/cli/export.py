"""The command that writes what users take away."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.explain.selection import Selection, read_numbers
from alcs.kinds.views import VIEWS
from alcs.wording import counted
from alcsviz.cli.common import say
from alcsviz.cli.destination import Destination, Force
from alcsviz.cli.moments import At, run_at, training_again
from alcsviz.cli.presentation import Figure, Font, FontSize, Greyscale, Width
from alcsviz.cli.runs import FACING_HELP, Given, RunFile, loses_comments, read_given
from alcsviz.diagrams.presentation import Presentation
from alcsviz.export.folder import folder_files, write_folder
from alcsviz.export.pictures import DoesNotFit
from alcsviz.export.request import FORMATS, TABLES, Request
from alcsviz.export.runs import export_kind, write_export
from alcsviz.formats.files import is_run_name

_EXTENSIONS = " ".join(f".{format}" for format in FORMATS)


def export(
    file: RunFile,
    out: Annotated[Path, typer.Option(metavar="FILE", help=f"{_EXTENSIONS}; with --all, a folder.")],
    view: Annotated[str | None, typer.Option("--view", metavar="VIEW", help=f"{', '.join([*VIEWS, *TABLES])}.")] = None,
    style: Annotated[
        str | None,
        typer.Option("--style", metavar="STYLE", help="plain (as for .dot) or illustrated (as for pictures)."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="The report, the XML, each view as DOT and SVG.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="For the slips and random moves in the view of a trial.")] = 0,
    minimal: Annotated[bool, typer.Option("--minimal", help="The fewest rules that decide the same.")] = False,
    reliable: Annotated[bool, typer.Option("--reliable", help="Only the rules that have proved accurate.")] = False,
    top: Annotated[int | None, typer.Option(metavar="N", help="Only the N best rules.")] = None,
    cell: Annotated[
        str | None, typer.Option(metavar="ROW,COL", help=f"Only what concerns this cell. {FACING_HELP}")
    ] = None,
    given: Given = None,
    rules: Annotated[str | None, typer.Option(metavar="N,N", help="Only the rules with these numbers.")] = None,
    at: At = None,
    figure: Figure = False,
    width: Width = None,
    font: Font = None,
    font_size: FontSize = None,
    greyscale: Greyscale = False,
    latex_caption: Annotated[bool, typer.Option("--latex-caption", help="Print the caption ready for LaTeX.")] = False,
    force: Force = False,
) -> None:
    """Write a picture, a rule set, a table or a report. The extension of --out picks the format."""
    chosen = None if rules is None else read_numbers(rules)
    selection = Selection(minimal, reliable, top, cell, chosen, given=read_given(given))
    request = Request(
        view, selection, style, Presentation.of(figure, width, font, font_size, greyscale), seed, latex_caption
    )
    (_export_all if everything else _export_one)(file, at, out, request, force)


def _export_one(file: Path, at: str | None, out: Path, request: Request, force: bool) -> None:
    destination = _destination(file, at, out, request, force)
    run = run_at(file, at)
    try:
        with training_again() as report:
            caption = write_export(run, out, replace(request, report=report), force=force)
    except DoesNotFit as error:
        if not error.remedies:
            raise
        raise InputError(f"{error} Try again with {', or '.join(each.options for each in error.remedies)}.") from None
    say(f"{destination.written} {run.history}".strip())
    if caption:
        typer.echo(caption)


def _export_all(file: Path, at: str | None, folder: Path, request: Request, force: bool) -> None:
    run = run_at(file, at)
    files = folder_files(run, request).items() if folder.is_dir() else ()
    old = [name for name, each in files if _destination(file, at, folder / name, each, force).version]
    with training_again() as report:
        written = write_folder(run, folder, replace(request, report=report), force=force)
    replaced = f"Replaced {counted(len(old), 'earlier file')}." * bool(old)
    words = f"Wrote {counted(len(written.files), 'file')} in {folder}.", replaced, written.kept_words, run.history
    say(" ".join(filter(None, words)))


def _destination(file: Path, at: str | None, out: Path, request: Request, force: bool) -> Destination:
    is_whole = is_run_name(out) and not (at or request.view or request.selection or loses_comments(file, out))
    return Destination.checked(out, export_kind(out), force, lessened=None if is_whole else file)
