"""A hash of a user's code, which tells whether it has changed since it made a run.

A module counts with all the files of its package. A script or a notebook holds much besides the system, so there only
the class counts, with the functions, classes and constants that it names. Libraries count by their names alone.
"""

import hashlib
import inspect
import sys
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

_OURS = "alcs", "alcsviz"
_WORDS = "title", "paper"  # of a class: they change no run
_DEFINED = type, FunctionType, ModuleType
_PLAIN = bool, int, float, complex, str, bytes, range, type(None), np.generic


class Fingerprint:
    """Of one class. A list or a dict counts as it was first seen, since it may be one that the system fills."""

    def __init__(self, system: type) -> None:
        self._system, self._home = system, _top(system.__module__)
        self._first: dict[int, tuple[object, str]] = {}
        self._seen: set[int] = set()
        self._lock = threading.Lock()

    def now(self) -> str:
        with self._lock:  # the window starts its workers on threads
            self._seen = set()
            return hashlib.sha256(self._text(self._system).encode()).hexdigest()[:12]

    def _text(self, value: Any) -> str:
        if isinstance(value, _PLAIN):
            return ascii(value)
        if isinstance(value, tuple):
            return self._contents(value)
        if isinstance(value, _DEFINED):
            return self._definition(value)
        if isinstance(value, property):
            return self._text((value.fget, value.fset))
        if wrapped := inspect.getattr_static(value, "__wrapped__", None):  # a static, class or cached method
            return self._text(value.__wrapped__ if inspect.ismemberdescriptor(wrapped) else wrapped)
        if id(value) not in self._first:
            self._first[id(value)] = value, ""  # it may hold itself
            self._first[id(value)] = value, self._contents(value)
        return self._first[id(value)][1]

    def _contents(self, value: Any) -> str:
        if isinstance(value, np.ndarray) and not value.dtype.hasobject:
            return hashlib.sha256(value.tobytes()).hexdigest()
        if isinstance(value, dict):
            return self._contents(list(value.items()))
        if isinstance(value, list | tuple):
            return f"[{','.join(map(self._text, value))}]"
        if isinstance(value, set | frozenset):
            return f"{{{','.join(sorted(map(self._text, value)))}}}"
        is_library = self._is_library(type(value).__module__)
        return type(value).__name__ + ("" if is_library else self._contents(getattr(value, "__dict__", {})))

    def _definition(self, value: type | FunctionType | ModuleType) -> str:
        module = value.__name__ if isinstance(value, ModuleType) else value.__module__ or ""
        if self._is_library(module) or id(value) in self._seen:
            return value.__name__
        self._seen.add(id(value))
        if is_importable(value):
            held = (each for each in vars(sys.modules[module]).values() if isinstance(each, _DEFINED))
            others = (each for each in held if _top(getattr(each, "__module__", each.__name__) or "") != _top(module))
            return value.__name__ + _files_hash(_top(module)) + self._text(tuple(others))
        if isinstance(value, FunctionType):
            cells = tuple(each for cell in value.__closure__ or () for each in _held_by(cell))
            named = {name: value.__globals__[name] for name in _names(value.__code__) if name in value.__globals__}
            code = self._code(value.__code__, value.__doc__)
            return code + self._text((value.__defaults__, value.__kwdefaults__, cells, *named.items()))
        body = (each for each in vars(value).items() if each[0] not in _WORDS and _is_written(*each))
        return self._text((getattr(value, "__bases__", ()), *body))

    def _code(self, code: CodeType, docstring: str | None = None) -> str:
        """Without its comments and its place in the file."""
        constants = (None if each is docstring else each for each in code.co_consts)
        texts = (self._code(each) if isinstance(each, CodeType) else self._text(each) for each in constants)
        return f"{code.co_code.hex()}{code.co_names}{','.join(texts)}"

    def _is_library(self, module: str) -> bool:
        if (top := _top(module)) == self._home:
            return False
        folders = Path(getattr(sys.modules.get(top), "__file__", None) or "").parts
        is_installed = "site-packages" in folders or "dist-packages" in folders
        return top != "__main__" and (top in _OURS or top in sys.stdlib_module_names or is_installed)


def is_importable(value: Any) -> bool:
    """Whether another process would find it by its name."""
    module = value if isinstance(value, ModuleType) else sys.modules.get(value.__module__)
    is_named = module is value or getattr(module, value.__qualname__, None) is value
    return bool(module and is_named and module.__name__ != "__main__" and getattr(module, "__file__", None))


def _top(module: str) -> str:
    return module.partition(".")[0]


def _is_written(name: str, value: object) -> bool:
    """As opposed to what Python adds to a class."""
    return isinstance(value, FunctionType) or not name.startswith(("__", "_abc_"))


def _held_by(cell: Any) -> list[object]:
    try:
        return [cell.cell_contents]
    except ValueError:  # not assigned yet
        return []


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _names(each)


def _files_hash(package: str) -> str:
    module = sys.modules[package]
    folders = map(Path, getattr(module, "__path__", ()))
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))] or [Path(module.__file__ or "")]
    return "".join(_file_hash(file, file.stat().st_mtime_ns) for file in files if file.is_file())


@cache
def _file_hash(file: Path, _changed: int) -> str:
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
