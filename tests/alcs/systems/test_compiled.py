import errno
import importlib
import json
import os
import subprocess
import sys
import threading
from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock

from alcs.systems import compiled
from alcs.systems.compiled import cache, sources

KERNEL = """
from alcs.systems.compiled import entry
from tiny_callee import shifted

@entry
def shift(x):
    return shifted(x)

@entry
def first(pair):
    return pair.a

def adding(amount):
    return entry(lambda x: x + amount)
"""
CALLEE = """
from alcs.systems.compiled import inlined
from tiny_constant import SHIFT

@inlined
def shifted(x):
    return x + SHIFT
"""
SHIFT = 0x1234567


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Imports a tiny learner's kernels as a new process would."""
    for name, source in {"kernel": KERNEL, "callee": CALLEE, "constant": f"SHIFT = {SHIFT}"}.items():
        (tmp_path / f"tiny_{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        for name in "kernel", "callee", "constant":
            sys.modules.pop(f"tiny_{name}", None)
        for function in sources.sources_digest, sources._find, sources._read:
            function.cache_clear()
        monkeypatch.setattr(compiled, "_entries", set())

    yield lambda: forget() or importlib.import_module("tiny_kernel")
    forget()


def shift(module):
    """What the kernel gives, and whether it came from the cache."""
    return module.shift(0), bool(module.shift.stats.cache_hits)


def cached(folder):
    return [path for path in (folder / "cache").rglob("*") if path.is_file()]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[::-1],
        lambda data: data.replace(SHIFT.to_bytes(4, "little"), (SHIFT + 1).to_bytes(4, "little")),
    ],
    ids=["empty", "cut", "garbage", "machine code"],
)
def test_a_damaged_file_is_compiled_and_written_again(start, tmp_path, damage):
    shift(start())
    (file,) = cached(tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    assert [shift(start()), shift(start())] == [(SHIFT, False), (SHIFT, True)]


def test_a_file_that_cannot_be_read_or_replaced_is_passed_over(start, tmp_path):
    shift(start())
    (file,) = cached(tmp_path)
    file.unlink()
    file.mkdir()
    assert shift(start()) == (SHIFT, False)
    assert not cached(tmp_path)


def test_a_full_disk_leaves_no_file(start, tmp_path, monkeypatch):
    def fill(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    assert shift(start()) == (SHIFT, False)
    assert not cached(tmp_path)


def test_an_edit_two_imports_away_is_compiled(start, tmp_path):
    shift(start())
    (tmp_path / "tiny_constant.py").write_text("SHIFT = 2")
    assert shift(start()) == (2, False)


def test_a_reloaded_module_neither_reads_nor_writes_the_cache(start, tmp_path):
    shift(module := start())
    (tmp_path / "tiny_kernel.py").write_text(KERNEL.replace("return shifted(x)", "return 5"))
    assert shift(importlib.reload(module)) == (5, False)
    (tmp_path / "tiny_kernel.py").write_text(KERNEL)
    assert shift(start()) == (SHIFT, True)


def test_values_that_are_in_no_source_are_not_mixed_up(start):
    assert [start().adding(amount)(0) for amount in (1, 2)] == [1, 2]
    assert [start().first(namedtuple("Pair", fields)(1, 2)) for fields in ("a b", "b a")] == [1, 2]


@pytest.mark.slow
def test_another_process_with_other_modules_loaded_uses_the_cache(start):
    shift(start())
    script = "import alcs.systems.training, tiny_kernel as k; print(k.shift(0), len(k.shift.stats.cache_hits))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == f"{SHIFT} 1\n"


def test_a_process_waits_for_the_one_that_is_compiling_and_takes_its_result(start, tmp_path):
    shift(start())
    (file,) = cached(tmp_path)
    aside, other = file.rename(tmp_path / "aside"), FileLock(file.with_suffix(".lock"), thread_local=False)
    other.acquire()
    finishing = threading.Timer(0.5, lambda: (aside.rename(file), other.release()))
    with compiled.announcing(finishing.start):
        assert shift(start()) == (SHIFT, True)
    assert cached(tmp_path) == [file]


def test_a_process_that_never_ends_its_turn_is_passed_over(start, tmp_path, monkeypatch):
    shift(start())
    (file,) = cached(tmp_path)
    file.unlink()
    monkeypatch.setattr(cache, "_PATIENCE", 0.05)
    with FileLock(file.with_suffix(".lock")):
        assert shift(start()) == (SHIFT, False)


@pytest.mark.parametrize(("features", "is_used"), [("+sse,+avx2,+more", True), ("+sse,-avx2", False)])
def test_shipped_kernels_serve_only_a_processor_that_has_all_they_need(start, tmp_path, monkeypatch, features, is_used):
    built_for = "linux", "baseline", "+sse,+avx2"
    monkeypatch.setattr(cache, "processor", lambda: built_for)
    shift(start())
    monkeypatch.setattr(cache, "SHIPPED", shipped := (tmp_path / "cache").rename(tmp_path / "shipped"))
    (shipped / cache.SHIPPED_FOR).write_text(json.dumps(built_for))
    monkeypatch.setattr(cache, "processor", lambda: ("linux", "another", features))
    assert shift(start()) == (SHIFT, is_used)


def test_kernels_read_and_write_through_nested_tables_and_hold_on_to_none():
    Inner, Outer = namedtuple("Inner", "step values"), namedtuple("Outer", "total inner")

    @compiled.outlined
    def add_up(tables):
        for value in tables.inner.values:
            tables.total[0] += tables.inner.step * value

    twice = compiled.entry(lambda tables: (add_up(tables), add_up(tables), tables.total[0])[2])
    values = np.arange(5)
    assert twice(Outer(np.zeros(1), Inner(0.5, values))) == 10
    references = sys.getrefcount(values)
    assert twice(Outer(total := np.ones(1), Inner(2.0, values))) == total[0] == 41
    assert sys.getrefcount(values) == references
    assert len(twice.signatures) == 1
