import ast
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

import pytest

import alcs
from alcs.systems.compiled import sources


@pytest.fixture
def digest(tmp_path, monkeypatch):
    """Writes files, and gives the hash of `own.learner` as a new process would."""
    learner = module_from_spec(spec_from_file_location("own.learner", tmp_path / "own" / "learner.py"))
    monkeypatch.setitem(sys.modules, "made_up", ModuleType("made_up"))
    monkeypatch.setitem(sys.modules, "own.learner", learner)

    def forget():
        for function in sources.sources_digest, sources._find, sources._read:
            function.cache_clear()

    def write(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(source.encode())
        monkeypatch.syspath_prepend(tmp_path)
        forget()
        return sources.sources_digest("own.learner")

    yield write
    forget()


@pytest.mark.parametrize(
    ("statement", "file"),
    [
        ("import os, made_up, far as near", "far.py"),
        ("\ufeffimport far.deep.er", "far/deep/er.py"),
        ("import far.deep.er", "far/__init__.py"),
        ("from far import *", "far.py"),
        ("from . import (\n    a,  # (first)\n    b as c,\n)", "own/b.py"),
        ("from .b import a", "own/b.py"),
        ("from own import a, \\\r\n    b\r\n", "own/b.py"),
        ("def late():\n\tif True: import far", "far.py"),
        ("from ... import nothing; import far", "far.py"),
    ],
)
def test_every_form_of_import_is_followed_without_running_it(digest, statement, file):
    before = digest({"own/learner.py": statement, file: "import own.learner\nraise SystemExit"})
    assert digest({"own/other.py": "", "near.py": ""}) == before
    assert digest({file: "import own.learner\nraise SystemExit(1)"}) != before


def test_our_own_imports_are_found_as_python_parses_them():
    for file in Path(alcs.__file__).parent.rglob("*.py"):
        source, names = file.read_text("utf-8"), set()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        assert set(sources._imported(source, "")) == names, file
