"""How kernels are compiled and cached. All that we assume of Numba is in this module."""

import gc
import hashlib
import os
import pickle
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event, serialize
from numba.core.caching import NullCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, CompileResult
from numba.extending import register_jitable
from platformdirs import user_cache_dir

from alcs.systems.sources import sources_digest as sources_digest

F = TypeVar("F", bound=Callable[..., Any])

_GARBAGE = 100_000  # objects between collections while compiling, of which the usual 700 cost a tenth
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
_entries: set[str] = set()


class _Cache(NullCache):  # type: ignore[misc]
    """An entry's machine code, in one file for each signature, which starts with a checksum.

    Numba's own cache runs damaged code, raises if it cannot read or write, and misses an edit to another file.
    """

    def __init__(self, module: str, name: str) -> None:
        root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("alcsviz", appauthor=False)
        self._folder, self._name = Path(root, sources_digest(module)), name

    def load_overload(self, signature: Any, target: Any) -> Any:
        target.refresh()
        path = self._path(signature, target.codegen())
        try:
            checksum, _, code = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        return CompileResult._rebuild(target, *pickle.loads(code)) if checksum == _checksum(path, code) else None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # addresses that hold only in this process
            return
        path, code = self._path(signature, result.codegen), serialize.dumps(result._reduce())
        draft = path.with_name(f"{secrets.token_hex(6)}.part")
        with suppress(OSError):  # the next process compiles too
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(_checksum(path, code) + b"\n" + code)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, signature: Any, codegen: Any) -> Path:
        versions = sys.implementation.cache_tag, numba.__version__, np.__version__
        key = self._name, _spell(signature), codegen.magic_tuple(), versions
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}.kernel"


def _spell(kind: Any) -> str:
    """A type or a signature, with the names of tuples' fields, which Numba's own text leaves out."""
    parts = kind if isinstance(kind, tuple) else getattr(kind, "types", ())
    return f"{kind}{getattr(kind, 'fields', '')}{[*map(_spell, parts)]}"


def _checksum(path: Path, code: bytes) -> bytes:
    return hashlib.sha256(f"{path.parent.name}/{path.name}".encode() + code).hexdigest().encode()


def entry(function: F) -> F:
    """A kernel that Python calls. It releases the GIL, may allocate, and is cached on disk with all that it calls."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    name = f"{function.__module__}.{function.__qualname__}"
    # The hash of the sources says nothing of a reloaded module, a closure's values, or code typed at a prompt.
    if name not in _entries and not function.__closure__ and Path(function.__globals__.get("__file__", "")).is_file():
        compiled._cache = _Cache(function.__module__, name)
    _entries.add(name)
    return cast(F, compiled)


def kernel(function: F) -> F:
    """A kernel that other kernels call. It counts no references, so it can neither allocate nor return an array."""
    return cast(F, numba.njit(_nrt=False, **_OPTIONS)(function))


class _Ingredient(JITCodeLibrary):  # type: ignore[misc]
    """Code that only runs once it is linked into an entry, so by itself it is neither optimised nor made machine code.

    These methods are private to Numba. Should they be renamed, the results stay the same and compiling takes longer.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_specific(self) -> None:
        self._finalized = True
        self._get_module_for_linking()  # keeps the copy that callers link in
        for function in self._final_module.functions:
            if not function.is_declaration:
                function.linkage = "available_externally"
        super()._finalize_specific()


class _Pipeline(Compiler):  # type: ignore[misc]
    def __init__(self, typing: Any, target: Any, _: object, *rest: Any) -> None:
        super().__init__(typing, target, _Ingredient(target.codegen(), "kernel"), *rest)


def inlined(function: F) -> F:
    """A kernel that becomes part of its callers, for a family of many small ones. From Python it runs uncompiled.

    It is optimised once, with its entry. Left to itself, Numba does that again in each caller and takes twice as long.
    """
    return cast(F, register_jitable(forceinline=True, _nrt=False, pipeline_class=_Pipeline, **_OPTIONS)(function))


def outlined(function: F) -> F:
    """As `inlined`, for a kernel that is too long to be repeated in each of its callers."""
    return cast(F, register_jitable(forceinline=False, _nrt=False, pipeline_class=_Pipeline, **_OPTIONS)(function))


@contextmanager
def announcing(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` once if a kernel has to be compiled; loading one from the cache does not count."""
    waiting = [announce]

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if waiting:
                waiting.pop()()

        def on_end(self, _: object) -> None:
            pass

    usual = gc.get_threshold()
    gc.set_threshold(_GARBAGE)
    try:
        with event.install_listener("numba:compile", Listener()):
            yield
    finally:
        gc.set_threshold(*usual)
