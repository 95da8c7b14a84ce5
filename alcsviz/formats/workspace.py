"""Mazes and runs saved together: a ZIP archive of an index and of each run's XML. See docs/reference/formats.md."""

import json
import lzma
import zipfile
import zlib
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcsviz.formats.files import COMPRESSION, blaming, writing
from alcsviz.formats.run_xml import MAX_BYTES as MAX_RUN_BYTES
from alcsviz.formats.run_xml import read_run, run_pieces
from alcsviz.formats.workspace_index import (
    INDEX,
    MAX_INDEX_BYTES,
    MAX_ITEMS,
    Workspace,
    index_of,
    parse_index,
    read_field,
    read_index,
)

MAX_BYTES = 64 * 2**30  # unpacked

# What zipfile raises on a damaged, encrypted or exotic archive.
_UNPACKING = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


def save_workspace(workspace: Workspace[Run], path: Path) -> None:
    _check_counts(len(workspace.mazes), len(workspace.items))
    runs: dict[str, Run] = {}

    def name_of(run: Run) -> str:
        runs[name := f"runs/{len(runs) + 1}.xml"] = run
        return name

    index = index_of(workspace.map(name_of))
    with writing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=COMPRESSION) as archive:
        archive.writestr(INDEX, json.dumps(index, indent=1))
        for name, run in runs.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.writelines(run_pieces(run))
        _check_sizes(archive)  # never write what could not be opened


def load_workspace(path: Path) -> Workspace[Run]:
    with blaming("read", path), path.open("rb") as file:
        try:
            return _unpack(file)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        except _UNPACKING as error:
            raise InputError(f"{path}: The workspace is cut short or damaged ({error}).") from error


def _unpack(file: IO[bytes]) -> Workspace[Run]:
    if (start := file.read(2)) != b"PK":
        raise InputError("This is not an alcsviz workspace." if start else "The file is empty.")
    with zipfile.ZipFile(file) as archive:
        _check_sizes(archive)
        if INDEX not in archive.namelist():
            raise InputError(f"This is not an alcsviz workspace: the archive holds no {INDEX}.")
        with archive.open(INDEX) as member:
            index = parse_index(member.read(archive.getinfo(INDEX).file_size))  # no more than was checked
        _check_counts(len(read_field(index, "mazes", list)), len(read_field(index, "runs", list)))
        workspace = read_index(index).map(partial(_run, archive))
    return workspace if index["version"] > 1 else _with_pasts(workspace)


def _with_pasts(workspace: Workspace[Run]) -> Workspace[Run]:
    """A run of version 1 has only the length of its past, but its workspace has the run that it continues."""
    joined: dict[int, Run] = {}
    for item in workspace.items:
        if isinstance(run := item.run, Run) and item.continues:
            earlier = joined.get(id(item.continues), item.continues)
            if 0 < run.progress.earlier == earlier.progress.earlier + earlier.progress.done:
                joined[id(run)] = replace(run, stages=(*earlier.stages, *run.stages[1:]))
    return workspace.map(lambda run: joined.get(id(run), run))


def _check_counts(mazes: int, runs: int) -> None:
    if max(mazes, runs) > MAX_ITEMS:
        raise InputError(f"A workspace holds up to {MAX_ITEMS:,} mazes and {MAX_ITEMS:,} runs.")


def _check_sizes(archive: zipfile.ZipFile) -> None:
    for member in archive.infolist():
        if member.file_size > (limit := MAX_INDEX_BYTES if member.filename == INDEX else MAX_RUN_BYTES):
            raise InputError(f"{member.filename} is larger than the limit of {limit // 2**20:,} MB.")
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise InputError(f"Unpacked, the workspace is larger than the limit of {MAX_BYTES // 2**30} GB.")


def _run(archive: zipfile.ZipFile, name: str) -> Run:
    if name not in archive.namelist():
        raise InputError(f"The run {name[:100]} is listed, but is not in the archive.")
    try:
        with archive.open(name) as member:
            return read_run(member)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
