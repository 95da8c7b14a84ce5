"""The files that an experiment writes for its user, who may edit them or have them open in another program."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from alcs.errors import InputError
from alcs.wording import listing
from alcsviz.experiments.plan import Notify
from alcsviz.formats.files import blaming, read_file, set_aside, write_file

RUNS, FAILURES, PAGE, PLOTS = "runs.csv", "failures.log", "summary.html", "plots"
CHECKSUMS, CAPTIONS = "checksums.txt", f"{PLOTS}/captions.txt"
KEPT = "runs"  # a folder
SCORE_CURVES = "score_curves"  # a table
SUMMARY_TEX, PUBLISHED_TEX = "summary.tex", "published.tex"
MAX_BYTES = 2**30


class _Content:
    """What a file should hold. The hash is kept up to date, so that a row costs the same however long the table is."""

    def __init__(self, data: bytes) -> None:
        self.data, self._hash = bytearray(data), hashlib.sha256(data)

    def add(self, data: bytes) -> None:
        self.data += data
        self._hash.update(data)

    @property
    def checksum(self) -> bytes:
        return self._hash.hexdigest()[:16].encode()


class Outputs:
    """A file is the experiment's own if its checksum is on record. Any other version is kept under a new name.

    A file that cannot be written stops nothing, since the journal has all that it would hold.
    """

    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder, self._notify = folder, notify
        path = folder / CHECKSUMS
        self._checksums = set(read_file(path, MAX_BYTES).split() if path.exists() else ())
        self._contents: dict[str, _Content] = {}
        self._announced: set[str] = set()
        self.stale: set[str] = set()  # the files that are not as they should be

    def write(self, files: Mapping[str, bytes]) -> None:
        """Replace each file, or delete it if it is to be empty."""
        self._contents |= {name: _Content(data) for name, data in files.items()}
        self._update(list(files))

    def write_once(self, name: str, data: bytes) -> None:
        """For a file that is too large to remember. If it cannot be written, it stays out of date."""
        self.write({name: data})
        del self._contents[name]

    def is_own(self, name: str) -> bool:
        """Whether the file is there, as the experiment once wrote it."""
        with suppress(InputError):
            return _Content(read_file(self._folder / name, MAX_BYTES)).checksum in self._checksums
        return False

    def append(self, name: str, data: bytes) -> None:
        path, content = self._folder / name, self._contents[name]
        size = len(content.data)
        content.add(data)
        if name in self.stale:
            return
        with suppress(InputError, OSError):
            if path.stat().st_size == size:
                self._record(content)
                append_file(path, data)
                return
        self._update([name])

    def catch_up(self) -> None:
        """Write the stale files that have become free."""
        self._update([name for name in sorted(self.stale & self._contents.keys()) if _is_free(self._folder / name)])

    def _record(self, content: _Content) -> None:
        if (checksum := content.checksum) not in self._checksums:
            append_file(self._folder / CHECKSUMS, b"\n" + checksum)  # in front, to end a line that a crash tore
            self._checksums.add(checksum)

    def _update(self, names: list[str]) -> None:
        kept: dict[str, str] = {}
        for name in names:
            path, content = self._folder / name, self._contents[name]
            with self._noting_refusal(name):
                if ".." in Path(name).parts:  # a study names plots after mazes, and a description may be anyone's
                    raise InputError(f"Cannot write {path}: it is outside the folder.")
                old = read_file(path, MAX_BYTES) if path.exists() else b""
                self._record(content)  # first, so that a crash cannot make the new file look edited
                if old == content.data:
                    continue
                if old and _Content(old).checksum not in self._checksums:
                    kept[name] = set_aside(path, "edited").name
                if content.data:
                    path.parent.mkdir(exist_ok=True)
                    write_file(path, bytes(content.data))
                else:
                    path.unlink(missing_ok=True)
        if kept:
            self._notify(f"Kept {listing(kept)}, which you may have edited, as {listing(kept.values())}.")

    @contextmanager
    def _noting_refusal(self, name: str) -> Iterator[None]:
        try:
            with blaming("write", self._folder / name):
                yield
        except InputError as error:
            self.stale.add(name)
            if name not in self._announced:
                self._announced.add(name)
                self._notify(f"{error} Is it open in another program? No run is lost, but that file is out of date.")
        else:
            self.stale.discard(name)


def _is_free(path: Path) -> bool:
    try:
        path.open("r+b").close()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def append_file(path: Path, data: bytes) -> None:
    with blaming("write to", path), path.open("ab") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
