"""A hash of a module and all that it imports. It is read from the files, so what a process has loaded plays no part."""

import hashlib
import pkgutil
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, resolve_name
from pathlib import Path

# These hold none of a learner's code, and would take long to read.
_NOT_FOLLOWED = sys.stdlib_module_names | {
    "__main__",
    "filelock",
    "llvmlite",
    "numba",
    "numpy",
    "platformdirs",
    "scipy",
}
# Parsing a family with `ast` would add a tenth of a second to every start.
_IMPORT = re.compile(r"[\n;:][ \t]*(?:from[ \t]+([\w.]+)[ \t]*)?import\b[ \t]*(\([^)]*|[^\n;]*)")


@cache
def sources_digest(module: str) -> str:
    """A hash of the source of a loaded module, and of every module that its import statements lead to."""
    loaded = sys.modules[module]
    own, imported = _read(getattr(loaded, "__file__", None) or "", getattr(loaded.__spec__, "parent", ""))
    waiting, hashes = list(imported), dict[str, str]()
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name not in hashes and (spec := _find(name)):
            hashes[name], imported = _read(spec.origin or "", spec.parent or "")
            waiting += imported
    return hashlib.sha256(f"{own}{sorted(hashes.items())}".encode()).hexdigest()[:16]


@cache
def _find(name: str) -> ModuleSpec | None:
    """Where a module is. Given a dotted name, `find_spec` would import its package."""
    package = name.rpartition(".")[0]
    if not package:
        try:
            return None if name in _NOT_FOLLOWED else find_spec(name)
        except ValueError:  # a module that was made in memory
            return None
    parent = _find(package)
    finders = map(pkgutil.get_importer, (parent and parent.submodule_search_locations) or ())
    return next((spec for finder in finders if finder and (spec := finder.find_spec(name))), None)


@cache
def _read(file: str, package: str) -> tuple[str, list[str]]:
    """A file's hash, and the names that it imports. Some of those are not modules."""
    try:
        data = Path(file).read_bytes()
    except OSError:  # a namespace package, or code with no file
        return "", []
    source = data.decode("utf-8-sig", "replace") if file.endswith(".py") else ""
    return hashlib.sha256(data).hexdigest(), list(_imported(source, package))


def _imported(source: str, package: str) -> Iterator[str]:
    for origin, listed in _IMPORT.findall("\n" + re.sub(r"#.*|\\\r?\n", " ", source)):
        names = re.findall(r"(\w[\w.]*)(?:\s+as\s+\w+)?", listed)
        if not origin:
            yield from names
            continue
        with suppress(ImportError):  # a relative import that leads nowhere
            origin = resolve_name(origin, package)
            yield from (origin, *(f"{origin}.{name}" for name in names))
