"""What users take away. This is the one place that picks the view and the format."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from alcs.explain.selection import Selection
from alcs.knowledge.run import Run
from alcs.systems.rewinding import Moment, rewind
from alcs.world.world import StateName
from alcsviz.diagrams.presentation import Presentation
from alcsviz.export.folder import write_folder
from alcsviz.export.request import FORMATS, Request
from alcsviz.export.runs import write_export

__all__ = ["FORMATS", "export_run"]


def export_run(
    run: Run,
    path: Path | str,
    *,
    view: str | None = None,
    minimal: bool = False,
    reliable: bool = False,
    top: int | None = None,
    cell: StateName | None = None,
    given: Mapping[str, str] | None = None,
    rules: Iterable[int] | None = None,
    at: Moment | None = None,
    style: str | None = None,
    figure: bool = False,
    width: str | None = None,
    font: str | None = None,
    font_size: float | None = None,
    greyscale: bool = False,
    latex_caption: bool = False,
    seed: int = 0,
    everything: bool = False,
    force: bool = False,
) -> str:
    """Write a run in the format that the extension names, in one atomic step, and return a figure's caption.

    Without a view, a picture or a graph shows the chosen `rules` or else the policy, and XML, CSV, LaTeX and HTML
    hold the whole run.
    A `cell` is (row, column), or a state's name. On a grid with further attributes, as Taxi's has, `given` chooses
    their values: {"passenger": "R", "destination": "G"}.
    With `at`, it writes the agent as it was after so many trials, problems, generations or rounds, or at its "best".
    With `everything`, the path is a folder for the report, the XML and all the views.
    Only with `force` does it replace a file of another kind, such as a maze or a run.
    """
    chosen = None if rules is None else frozenset(rules)
    selection = Selection(minimal, reliable, top, cell, chosen, given=tuple((given or {}).items()))
    presentation = Presentation.of(figure, width, font, font_size, greyscale)
    request = Request(view, selection, style, presentation, seed, latex_caption)
    run = run if at is None else rewind(run, at)
    if everything:
        write_folder(run, Path(path), request, force=force)
        return ""
    return write_export(run, Path(path), request, force=force)
