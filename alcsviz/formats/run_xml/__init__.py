"""A run as XML that a person can read. docs/reference/formats.md is the reference."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, cast

from lxml import etree

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcsviz.formats.files import COMPRESSION, WORKSPACE_SUFFIX, blaming, writing
from alcsviz.formats.run_xml.comment import is_our_comment
from alcsviz.formats.run_xml.document import read_run, run_pieces
from alcsviz.formats.run_xml.parsing import MAX_BYTES, TOO_LARGE
from alcsviz.formats.run_xml.schema import ROOT

__all__ = [
    "MAX_BYTES",
    "has_own_comments",
    "is_exported",
    "load_run",
    "read_run",
    "run_pieces",
    "save_run",
]

_START = 2**18  # bytes in which the root must begin


def save_run(run: Run, path: Path | str, *, exported: bool = False) -> None:
    """Write a run in one atomic step, compressed if the name ends in .gz."""
    path = Path(path)
    with writing(path) as file:
        packed = gzip.GzipFile(path.name, "wb", COMPRESSION, file, mtime=0) if _is_packed(path) else nullcontext(file)
        with packed as stream:
            for piece in run_pieces(run, exported=exported):
                stream.write(piece)


def load_run(path: Path | str) -> Run:
    """Read a run that `save_run` or an XML export wrote."""
    with _reading(Path(path)) as file:
        return read_run(file)


def is_exported(path: Path) -> bool:
    """Whether a run's file was written as a rule set. It reads just the start, and refuses what is no run at all."""
    with _reading(path) as file:
        start = file.read(_START)
    root = None
    with suppress(etree.XMLSyntaxError):
        root = etree.fromstring(start, etree.XMLParser(recover=True, resolve_entities=False))
    if root is None or root.tag != ROOT:
        raise InputError(f"{path} is not an alcsviz run.")
    return bool(root.get("selection")) if root.get("version") == "1" else root.get("exported") in ("true", "1")


def has_own_comments(path: Path) -> bool:
    """Whether someone has added comments, which reading and writing the run would drop."""
    with _reading(path) as file, suppress(etree.XMLSyntaxError):
        for event, node in etree.iterparse(file, ("comment", "end"), resolve_entities=False):
            if event == "comment" and not is_our_comment(node.text or ""):
                return True
            node.clear()
    return False


def _is_packed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def _reading(path: Path) -> Iterator[IO[bytes]]:
    with blaming("read", path), path.open("rb") as file:
        try:
            if path.suffix.lower() == WORKSPACE_SUFFIX:
                raise InputError("This is a workspace. Open it in the window, and use Save Run As for one of its runs.")
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise InputError(TOO_LARGE)
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if _is_packed(path) else file
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{path}: The file is cut short, damaged or not compressed with gzip.") from error
