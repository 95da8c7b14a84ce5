"""Two agents side by side, as a picture or an animation."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError
from alcs.explain.diff.pair import Diff
from alcs.explain.diff.view import diff_view
from alcs.explain.diff.words import AGENTS
from alcs.explain.selection import Selection
from alcs.explain.views.scene import Scene
from alcs.wording import listing
from alcs.world.world import StateName
from alcsviz.diagrams.presentation import USUAL
from alcsviz.diagrams.rendering import render
from alcsviz.export.request import DIFF_FORMATS
from alcsviz.formats.files import check_writable, write_file
from alcsviz.formats.replacing import FileKind, check_destination


def diff_format(path: Path) -> str:
    if (format := path.suffix.lower().removeprefix(".")) not in DIFF_FORMATS:
        extensions = listing((f".{each}" for each in DIFF_FORMATS), "or")
        raise InputError(f"Two agents side by side are written as {extensions}, not as {path.name or path}.")
    return format


def export_diff(
    diff: Diff,
    path: Path | str,
    *,
    cell: StateName | None = None,
    given: Mapping[str, str] | None = None,
    seed: int = 0,
    force: bool = False,
) -> None:
    """Write both policies with the differing cells marked or, as a GIF, a trial of each from one cell.

    Of a large maze, a picture shows the part around `cell`. Without one, the costliest difference is taken.
    On a grid with further attributes, `given` chooses their values.
    Only with `force` does it replace a file of another kind, such as a maze or a run.
    """
    path, chosen = Path(path), Selection(cell=cell, given=tuple((given or {}).items()))
    format = diff_format(path)
    check_writable(path)
    content = (
        _animation(diff, chosen, seed)
        if format == "gif"
        else render(diff_view(diff, chosen.cell, chosen.given), format)
    )
    check_destination(path, FileKind.OTHER, force=force)  # last, since a file may appear during the work
    write_file(path, content)


def _animation(diff: Diff, chosen: Selection, seed: int) -> bytes:
    from alcsviz.diagrams.animation import animate
    from alcsviz.diagrams.paired_animation import paired

    if (cell := chosen.within(diff.task).cell) is None:
        scene = Scene(diff.runs[0], chosen)
        starts = scene.cells(scene.origins)
        origins = (origin for each in diff.differences for origin in each.origins if origin is not None)
        cell = next((each for each in origins if each in starts or not chosen.given), starts[0])
    names = (
        f"{agent.capitalize()}{f', {run.name}' * bool(run.name)}:" for agent, run in zip(AGENTS, diff.runs, strict=True)
    )
    runs = (replace(run, name=name) for run, name in zip(diff.runs, names, strict=True))
    return paired([animate(run, Selection(cell=cell), seed, USUAL)[0] for run in runs])
