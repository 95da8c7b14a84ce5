"""Everything at once: a folder with the report, the rule set, and each view as DOT and SVG."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from alcs.errors import InputError
from alcs.kinds.views import views_for
from alcs.knowledge.run import Run
from alcsviz.export.request import Export, Request
from alcsviz.export.runs import export_kind, format_of, make_export, write_made
from alcsviz.formats.files import blaming
from alcsviz.formats.replacing import check_destination


def folder_files(run: Run, request: Request) -> dict[str, Request]:
    """By name, with the part of the request that applies to each."""
    whole = Request(selection=request.selection, seed=request.seed)
    files = {"report.html": whole, "rules.xml": whole}
    for view in views_for(run):
        files |= {f"{view}.{format}": replace(request, view=view) for format in ("dot", "svg")}
    return files


def write_folder(run: Run, folder: Path, request: Request, *, force: bool = False) -> list[Path]:
    """All is made before anything is written. Other files in the folder stay."""
    if request.view:
        raise InputError("Everything includes each view, so none can be chosen.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"Cannot write everything into {folder}: it is a file, not a folder.")
    if not folder.absolute().parent.is_dir():
        raise InputError(f"Cannot write {folder}: there is no folder {folder.parent}.")
    exports = dict(_made(run, folder, request))
    with blaming("make", folder):
        folder.mkdir(exist_ok=True)
    for path in exports:
        check_destination(path, export_kind(path), force=force)
    for path, export in exports.items():
        write_made(export, path)
    return list(exports)


def _made(run: Run, folder: Path, request: Request) -> Iterator[tuple[Path, Export]]:
    files = {folder / name: each for name, each in folder_files(run, request).items()}
    with ThreadPoolExecutor(2) as layouts:  # a picture waits for a process of its own
        exports = list(layouts.map(lambda path: make_export(run, format_of(path), files[path]), files))
    yield from zip(files, exports, strict=True)
    captions = [f"{path.name}\n{each.caption}\n" for path, each in zip(files, exports, strict=True) if each.caption]
    if captions:
        yield folder / "captions.txt", Export("\n".join(captions).encode())
