"""The lock and the draft that lie beside a file while it is written, and clearing away those that a kill leaves."""

import hashlib
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

_LEFT = re.compile(r"(alcsviz-[0-9a-f]{12})(?:-[0-9a-f]{8}\.part|\.lock)|\.[0-9a-f]{12}\.part")  # the last is 0.1.0's


@contextmanager
def locked(target: Path) -> Iterator[None]:
    """Keeps every other alcsviz from writing the file. It may be nested."""
    lock = target.with_name(f"{_stem(target)}.lock")
    with _holding(lock, wait=True) if target.parent.is_dir() else nullcontext():  # filelock would make the folder
        yield


def new_draft(target: Path) -> Path:
    """An unused name beside a file that is locked."""
    _clear_away(target)
    return target.with_name(f"{_stem(target)}-{secrets.token_hex(4)}.part")


def _stem(target: Path) -> str:
    """Not the file's own name, which may already be as long as a name can be."""
    return f"alcsviz-{hashlib.sha256(os.fsencode(target.name.lower())).hexdigest()[:12]}"


def _clear_away(target: Path) -> None:
    """The system frees the lock of a writer that dies, which tells its draft from those still being written."""
    with suppress(OSError):
        for found in filter(None, (_LEFT.fullmatch(path.name) for path in target.parent.iterdir())):
            with _holding(target.with_name(f"{found[1] or _stem(target)}.lock"), wait=False) as is_held:
                if is_held and found[0].endswith(".part"):
                    _removed(target.with_name(found[0]))


@contextmanager
def _holding(path: Path, *, wait: bool) -> Iterator[bool]:
    """Says whether the lock was taken. A file system without locks must not cost anyone their save."""
    from filelock import FileLock  # late, as the window starts without it

    lock = FileLock(path, is_singleton=True)
    is_unusable = False
    try:
        lock.acquire(timeout=-1 if wait else 0)
    except (OSError, NotImplementedError) as error:
        is_unusable = not isinstance(error, TimeoutError | PermissionError)  # those mean that it is another's
    try:
        yield lock.is_locked
    finally:
        # Removed while it is held, since a process that is waiting for it then starts anew.
        is_left = (lock.lock_counter == 1 or is_unusable) and not _removed(path)
        lock.release()
        if is_left:  # Windows removes only a file that nobody has open
            _removed(path)


def _removed(path: Path) -> bool:
    with suppress(OSError):
        path.unlink()
        return True
    return False
