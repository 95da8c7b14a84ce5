"""Reading within a limit, and writing that never leaves half a file."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from alcs.errors import InputError
from alcsviz.formats.locks import locked, new_draft

RUN_SUFFIXES, WORKSPACE_SUFFIX = (".xml", ".xml.gz"), ".alcsviz"
COMPRESSION = 3  # zlib's usual 6 takes twice as long


def is_run_name(path: Path) -> bool:
    return path.name.lower().endswith(RUN_SUFFIXES)


@contextmanager
def blaming(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot {verb} {path}: {error.strerror or error}.") from error


def real_path(path: Path) -> Path:
    """One name for a file, however it is reached."""
    return Path(os.path.realpath(path))


def check_readable(path: Path) -> None:
    with blaming("read", path):
        path.open("rb").close()


def read_file(path: Path, limit: int) -> bytes:
    with blaming("read", path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size  # 0 for a pipe
        data = b"" if size > limit else file.read(size or limit + 1)
    if max(size, len(data)) > limit:
        raise InputError(f"{path} is larger than the limit of {limit // 2**20} MB.")
    return data


def check_writable(path: Path) -> None:
    """Fail now, before the work, if `writing` would fail later."""
    with _draft(path) as (draft, _):
        draft.write_bytes(b"?")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """What is written here replaces the file in one step at the end. Any error leaves the file as it was."""
    with _draft(path) as (draft, target):
        before = version_of(target)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if (now := version_of(target)) is not None:
            if now != before:
                raise InputError(f"Cannot write {path}: another program has just changed it.")
            shutil.copymode(target, draft)
        draft.replace(target)


def write_file(path: Path, data: bytes) -> None:
    with writing(path) as file:
        file.write(data)


def copy_of(path: Path, label: str) -> Path:
    """The first free name such as `runs-edited-1.csv`."""
    return next(copy for number in count(1) if not (copy := path.with_stem(f"{path.stem}-{label}-{number}")).exists())


def set_aside(path: Path, label: str) -> Path:
    """Rename the file. Copying it would leave one more copy each time that it cannot be replaced."""
    return path.replace(copy_of(path, label))


def version_of(path: Path) -> tuple[int, int] | None:
    """Its size and time, which tell that it has changed, or None if it is not there."""
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return None


@contextmanager
def claiming(path: Path) -> Iterator[Path]:
    """The file that `path` leads to, for this process alone to write."""
    with blaming("write", path):
        target = real_path(path)
        if target.exists() and not target.is_file():
            raise InputError(f"Cannot write {path}: it is {'a folder' if target.is_dir() else 'not a plain file'}.")
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"Cannot write {path}: it is read-only.")
        if not target.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        with locked(target):
            yield target


@contextmanager
def _draft(path: Path) -> Iterator[tuple[Path, Path]]:
    with claiming(path) as target:
        draft = new_draft(target)
        try:
            yield draft, target
        finally:
            draft.unlink(missing_ok=True)
