"""Everything at once: a folder with the report, the rule set, and each view as DOT and SVG."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from alcs.errors import InputError
from alcs.kinds.views import views_for
from alcs.knowledge.run import Run
from alcs.wording import listing
from alcsviz.export.request import Export, Request
from alcsviz.export.runs import export_kind, format_of, make_export, write_made
from alcsviz.formats.files import blaming, set_aside, write_file
from alcsviz.formats.replacing import check_destination

_CHECKSUMS = ".checksums"  # of the files as they were written
_VERSION = b"version=1"


class Written(NamedTuple):
    files: list[Path]
    kept: list[Path]  # the edited ones, under their new names

    @property
    def kept_words(self) -> str:
        return f"Kept what you may have edited, as {listing(path.name for path in self.kept)}." * bool(self.kept)


def folder_files(run: Run, request: Request) -> dict[str, Request]:
    """By name, with the part of the request that applies to each."""
    whole = Request(selection=request.selection, seed=request.seed, report=request.report)
    files = {"report.html": whole, "rules.xml": whole}
    for view in views_for(run):
        files |= {f"{view}.{format}": replace(request, view=view) for format in ("dot", "svg")}
    return files


def write_folder(run: Run, folder: Path, request: Request, *, force: bool = False) -> Written:
    """All is made before anything is written. Other files stay, and one that the user has edited gets a new name."""
    if request.view:
        raise InputError("Everything includes each view, so none can be chosen.")
    if request.presentation.frame:
        raise InputError("No one width suits every view. Leave it out here, and export each figure by itself.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"Cannot write everything into {folder}: it is a file, not a folder.")
    if not folder.absolute().parent.is_dir():
        raise InputError(f"Cannot write {folder}: there is no folder {folder.parent}.")
    exports = dict(_made(run, folder, request))
    with blaming("make", folder):
        folder.mkdir(exist_ok=True)
    for path in exports:
        check_destination(path, export_kind(path), force=force)
    record = folder / _CHECKSUMS
    with blaming("write to", folder):
        own = record.read_bytes().split() if record.exists() else []
        kept = [set_aside(path, "edited") for path in exports if path.exists() and _checksum(path) not in own]
        for path, export in exports.items():
            write_made(export, path)
        write_file(record, b"\n".join(dict.fromkeys([_VERSION, *own, *map(_checksum, exports)])))
    return Written(list(exports), kept)


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16].encode()


def _made(run: Run, folder: Path, request: Request) -> Iterator[tuple[Path, Export]]:
    files = {folder / name: each for name, each in folder_files(run, request).items()}
    with ThreadPoolExecutor(2) as layouts:  # a picture waits for a process of its own
        exports = list(layouts.map(lambda path: make_export(run, format_of(path), files[path]), files))
    yield from zip(files, exports, strict=True)
    captions = [f"{path.name}\n{each.caption}\n" for path, each in zip(files, exports, strict=True) if each.caption]
    if captions:
        yield folder / "captions.txt", Export("\n".join(captions).encode())
