"""What a place in the window offers for export, and the jobs that count and write it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from alcs.errors import InputError
from alcs.explain.selection import Selection, select
from alcsviz.diagrams.presentation import USUAL
from alcsviz.export.folder import folder_files, write_folder
from alcsviz.export.request import Request, has_presentation, has_style
from alcsviz.export.runs import format_of, write_export
from alcsviz.formats.replacing import FORCE
from alcsviz.gui.state.snapshot import Snapshot

FOLDER = "folder"  # stands for the format when everything is exported


@dataclass(frozen=True)
class Shown:
    """What a place shows of a run. The Export dialog starts from it."""

    snapshot: Snapshot
    view: str = "policy"
    format: str = "svg"
    selection: Selection = field(default_factory=Selection)
    selected: frozenset[int] = frozenset()  # the numbers of the rules
    seed: int = 0
    is_wanted: bool = True  # whether to start from `selection`, and not from all the rules
    moment: str = ""  # such as "trial 1,200", if the snapshot is of a run's past


def count_rules(snapshot: Snapshot, view: str | None, selections: list[Selection]) -> list[int | None]:
    """How many rules each selection keeps, where that can be told."""

    def count(selection: Selection) -> int | None:
        with suppress(InputError):
            return len(select(snapshot.run, selection, keep_knowledge=view == "model").knowledge.rules)
        return None

    return list(map(count, selections))


def font_names() -> list[str]:
    from alcsviz.diagrams.fonts import families

    return sorted(font.family for font in families().values())


def fitted(request: Request, format: str) -> Request:
    """Without the options that do not apply to the format."""
    style = request.style if has_style(request.view, format) else None
    return replace(request, style=style, presentation=request.presentation if has_presentation(format) else USUAL)


def write_one(snapshot: Snapshot, request: Request, path: Path) -> None:
    write_export(snapshot.run, path, fitted(request, format_of(path)), force=True)  # the file dialog has asked


def in_the_way(snapshot: Snapshot, request: Request, folder: Path) -> list[Path]:
    """The files that exporting everything into the folder would replace."""
    names = *folder_files(snapshot.run, request), *["captions.txt"] * request.presentation.figure
    return [folder / name for name in names if (folder / name).exists()]


def write_all(snapshot: Snapshot, request: Request, folder: Path, agreed: list[Path]) -> None:
    """It replaces only the `agreed` files, and never a run, a maze or a workspace."""
    for path in set(in_the_way(snapshot, request, folder)) - set(agreed):
        raise InputError(f"{path} has just appeared, so nothing was written. Export again.")
    try:
        write_folder(snapshot.run, folder, request)
    except InputError as error:
        raise InputError(str(error).replace(FORCE, "Nothing was written. Choose another folder.")) from error
