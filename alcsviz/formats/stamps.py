"""Telling whether a file still holds what it did."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path

from alcsviz.formats.files import blaming


@dataclass(frozen=True)
class Stamp:
    size: int
    digest: str
    time: int = field(compare=False)  # of the last change, in ns; copying or syncing a file may move it

    @classmethod
    def of(cls, path: Path) -> "Stamp":
        with blaming("read", path), path.open("rb") as file:
            status = os.fstat(file.fileno())
            return cls(status.st_size, hashlib.file_digest(file, "sha256").hexdigest(), status.st_mtime_ns)
