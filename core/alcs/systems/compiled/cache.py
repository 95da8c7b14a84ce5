"""Where an entry's machine code is kept: in one file for each signature, which starts with a checksum.

Numba's own cache runs damaged code, raises if it cannot read or write, and misses an edit to another file.
"""

import hashlib
import json
import os
import pickle
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
from filelock import FileLock
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from platformdirs import user_cache_dir

from alcs.systems.compiled.sources import sources_digest

SHIPPED = Path(__file__).with_name("shipped")  # a cache that the bundle brings, and that is only read
SHIPPED_FOR = "processor.json"  # in that folder: what `processor` gave when it was filled
_PATIENCE = 60  # seconds; a process that holds a lock for longer may have been suspended


def processor() -> tuple[str, str, str]:
    """The platform, the name and the features of the processor that code is compiled for."""
    platform, name, features = cpu_target.target_context.codegen().magic_tuple()
    return platform, name, features


class Cache(NullCache):  # type: ignore[misc]
    def __init__(self, module: str, name: str) -> None:
        self._root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("alcsviz", appauthor=False))
        self._sources, self._name = sources_digest(module), name

    def code(self, signature: Any) -> bytes | None:
        for path in self._paths(signature):
            with suppress(OSError):
                checksum, _, code = path.read_bytes().partition(b"\n")
                if checksum == _checksum(path, code):
                    return code
        return None

    @contextmanager
    def turn(self, signature: Any) -> Iterator[None]:
        """Waits for another process that is compiling the same, whose result then serves this one too."""
        lock = next(self._paths(signature)).with_suffix(".lock")
        with ExitStack() as held:
            with suppress(OSError, NotImplementedError):  # a timeout too: this process then compiles for itself
                held.enter_context(FileLock(lock, _PATIENCE))
                held.callback(_remove, lock)
            yield

    def load_overload(self, signature: Any, target: Any) -> Any:
        rtsys.initialize(target)  # all that machine code needs of Numba, whose other tables take half a second to load
        return CompileResult._rebuild(target, *pickle.loads(code)) if (code := self.code(signature)) else None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold only in this process
            return
        path, code = next(self._paths(signature)), serialize.dumps(result._reduce())
        draft = path.with_name(f"{secrets.token_hex(6)}.part")
        with suppress(OSError):  # the next process compiles too
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(path, code) + b"\n" + code)
            draft.replace(path)
        _remove(draft)

    def _paths(self, signature: Any) -> Iterator[Path]:
        """The user's file, and then the shipped one if this processor can run it."""
        ours = processor()
        yield self._path(self._root, signature, ours)
        try:
            platform, name, features = json.loads((SHIPPED / SHIPPED_FOR).read_bytes())
        except (OSError, ValueError):
            return
        if platform == ours[0] and _present(features) <= _present(ours[2]):
            yield self._path(SHIPPED, signature, (platform, name, features))

    def _path(self, root: Path, signature: Any, target: tuple[str, str, str]) -> Path:
        versions = sys.implementation.cache_tag, numba.__version__, np.__version__
        key = self._name, _spell(signature), target, versions
        return root / self._sources / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}.kernel"


def _present(features: str) -> set[str]:
    return {each for each in features.split(",") if each.startswith("+")}


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _spell(kind: Any) -> str:
    """A type or a signature, with the names of tuples' fields, which Numba's own text leaves out."""
    parts = kind if isinstance(kind, tuple) else getattr(kind, "types", ())
    return f"{kind}{getattr(kind, 'fields', '')}{[*map(_spell, parts)]}"


def _checksum(path: Path, code: bytes) -> bytes:
    return hashlib.sha256(f"{path.parent.name}/{path.name}".encode() + code).hexdigest().encode()
