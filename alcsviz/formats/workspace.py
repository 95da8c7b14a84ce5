"""Mazes and runs saved together: a ZIP archive of an index and of each run's XML. docs/window.md is the reference."""

import io
import json
import lzma
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcsviz.formats.files import read_file, write_file
from alcsviz.formats.run_xml import MAX_BYTES as MAX_RUN_BYTES
from alcsviz.formats.run_xml import run_from_xml, run_to_xml

FORMAT, VERSION = "alcsviz-workspace", 2
INDEX = "workspace.json"
MAX_BYTES = 2**30  # packed or unpacked
MAX_INDEX_BYTES = 32 * 2**20
MAX_ITEMS = 1000  # mazes, and runs

# What zipfile raises on a damaged, encrypted or exotic archive.
_UNPACKING = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


class Workspace(NamedTuple):
    mazes: tuple[Maze, ...] = ()
    runs: tuple[Run, ...] = ()
    continues: tuple[int | None, ...] = ()  # for each run, the position of the earlier one that it carries on from


def save_workspace(workspace: Workspace, path: Path) -> None:
    files = {f"runs/{number}.xml": run_to_xml(run) for number, run in enumerate(workspace.runs, 1)}
    names = list(files)
    continues = workspace.continues or [None] * len(names)
    index = {
        "format": FORMAT,
        "version": VERSION,
        "mazes": [{"name": m.name, "note": m.note, "wrap": m.wrap, "rows": m.rows} for m in workspace.mazes],
        "runs": [
            {"file": name} if earlier is None else {"file": name, "continues": names[earlier]}
            for name, earlier in zip(names, continues, strict=True)
        ],
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {INDEX: json.dumps(index, indent=1).encode(), **files}.items():
            archive.writestr(name, data)
        _check_limits(archive, len(workspace.mazes), len(names))  # never write what could not be opened
    write_file(path, packed.getvalue())


def load_workspace(path: Path) -> Workspace:
    data = read_file(path, MAX_BYTES)
    try:
        return _unpack(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except _UNPACKING as error:
        raise InputError(f"{path}: The workspace is cut short or damaged ({error}).") from error


def _unpack(data: bytes) -> Workspace:
    if not data.startswith(b"PK"):
        raise InputError("This is not an alcsviz workspace." if data else "The file is empty.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_limits(archive)
        index = _index(archive)
        mazes, listed = _field(index, "mazes", list), _field(index, "runs", list)
        _check_limits(archive, len(mazes), len(listed))
        names = [_field(each, "file", str) for each in listed]
        if len(set(names)) < len(names):
            raise InputError(f"{INDEX} lists a run twice.")
        continues = tuple(_earlier(each, names[:position]) for position, each in enumerate(listed))
        runs: list[Run] = []
        for name, earlier in zip(names, continues, strict=True):
            run = _run(archive, name)
            runs.append(run if earlier is None or index["version"] > 1 else _joined(runs[earlier], run))
        return Workspace(tuple(map(_maze, mazes)), tuple(runs), continues)


def _joined(earlier: Run, run: Run) -> Run:
    """A run of version 1 has only the length of its past, but its workspace has the run that it continues."""
    if not run.progress.earlier or run.progress.earlier != earlier.progress.earlier + earlier.progress.done:
        return run
    return replace(run, stages=(*earlier.stages, *run.stages[1:]))


def _check_limits(archive: zipfile.ZipFile, *counts: int) -> None:
    if any(count > MAX_ITEMS for count in counts):
        raise InputError(f"A workspace holds up to {MAX_ITEMS:,} mazes and {MAX_ITEMS:,} runs.")
    for member in archive.infolist():
        if member.file_size > (limit := MAX_INDEX_BYTES if member.filename == INDEX else MAX_RUN_BYTES):
            raise InputError(f"{member.filename} is larger than the limit of {limit // 2**20} MB.")
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise InputError(f"Unpacked, the workspace is larger than the limit of {MAX_BYTES // 2**20} MB.")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size)  # no more than was checked, whatever the data unpack to


def _index(archive: zipfile.ZipFile) -> Any:
    if INDEX not in archive.namelist():
        raise InputError(f"This is not an alcsviz workspace: the archive holds no {INDEX}.")
    index = json.loads(_member(archive, INDEX))
    if not isinstance(index, dict) or index.get("format") != FORMAT:
        raise InputError("This is not an alcsviz workspace.")
    version = _field(index, "version", int)
    if version > VERSION:
        raise InputError(f"The workspace is of version {version}, from a later alcsviz. Upgrade to open it.")
    if version < 1:
        raise InputError(f"There is no version {version} of the workspace format.")
    return index


def _field(record: object, name: str, kind: type) -> Any:
    if not isinstance(record, dict) or type(record.get(name)) is not kind:
        wanted = {list: "a list", str: "text", int: "a whole number", bool: "true or false"}[kind]
        raise InputError(f"In {INDEX}, '{name}' is missing or is not {wanted}.")
    return record[name]


def _maze(record: object) -> Maze:
    name, rows = _field(record, "name", str), _field(record, "rows", list)
    try:
        if not all(isinstance(row, str) for row in rows):
            raise InputError("Each row must be text.")
        return Maze(tuple(rows), _field(record, "wrap", bool), name, _field(record, "note", str))
    except InputError as error:
        raise InputError(f"Maze {name[:100]}: {error}") from error


def _earlier(record: dict[str, object], before: list[str]) -> int | None:
    if "continues" not in record:
        return None
    name = _field(record, "continues", str)
    if name not in before:
        raise InputError(f"{record['file']} continues {name[:100]}, which is not listed before it.")
    return before.index(name)


def _run(archive: zipfile.ZipFile, name: str) -> Run:
    if name not in archive.namelist():
        raise InputError(f"The run {name[:100]} is listed, but is not in the archive.")
    try:
        return run_from_xml(_member(archive, name))
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
