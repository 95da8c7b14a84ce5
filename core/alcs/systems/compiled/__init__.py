"""How kernels are compiled and cached. All that we assume of Numba is in this package."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.typing.templates import infer_global
from numba.cpython.unsafe.numbers import trailing_zeros as trailing_zeros

from alcs.systems.compiled.cache import Cache
from alcs.systems.compiled.compiler import Callee, EntryPipeline, Pipeline
from alcs.systems.compiled.sources import sources_digest as sources_digest

F = TypeVar("F", bound=Callable[..., Any])

_GARBAGE = 1_000_000  # objects between collections while compiling, of which the usual 700 cost a tenth
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
_entries: set[str] = set()
_unannounced: ContextVar[Callable[[], None] | None] = ContextVar("unannounced", default=None)


def entry(function: F) -> F:
    """A kernel that Python calls. It releases the GIL, may allocate, and is cached on disk with all that it calls.

    A named tuple with arrays in it is passed on by reference: read its fields by name, and do not unpack it.
    """
    compiled = numba.njit(nogil=True, pipeline_class=EntryPipeline, **_OPTIONS)(function)
    name = f"{function.__module__}.{function.__qualname__}"
    # The hash of the sources says nothing of a reloaded module, a closure's values, or code typed at a prompt.
    if name not in _entries and not function.__closure__ and Path(function.__globals__.get("__file__", "")).is_file():
        compiled._cache = Cache(function.__module__, name)
        compiled.compile = partial(_load_or_compile, compiled._cache, compiled.compile)
    _entries.add(name)
    return cast(F, compiled)


def _load_or_compile(cache: Cache, usual: Callable[[Any], Any], signature: Any) -> Any:
    if cache.code(signature):
        return usual(signature)
    if announce := _unannounced.get():
        _unannounced.set(None)
        announce()
    with cache.turn(signature):
        return usual(signature)


def inlined(function: F) -> F:
    """A kernel that becomes part of its callers, unless it is very long. From Python it runs uncompiled.

    It counts no references, so it can neither allocate nor return a new array.
    """
    return _part(function, inline=True)


def outlined(function: F) -> F:
    """As `inlined`, for a kernel that is too long to be repeated in each of its callers."""
    return _part(function, inline=False)


def _part(function: F, *, inline: bool) -> F:
    options = {"forceinline": inline, "_nrt": False, "no_cpython_wrapper": True, "pipeline_class": Pipeline}
    infer_global(function, Callee(numba.njit(**options, **_OPTIONS)(function)))
    return function


@contextmanager
def announcing(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` once if an entry has to be compiled; loading one from the cache does not count."""
    usual, token = gc.get_threshold(), _unannounced.set(announce)
    gc.set_threshold(_GARBAGE)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        _unannounced.reset(token)
