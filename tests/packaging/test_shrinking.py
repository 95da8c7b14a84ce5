import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

SHRINKING = runpy.run_path(str(Path(__file__).parents[2] / "packaging/shrinking.py"))
DRAW = """
import sys, pygraphviz
sys.stdout.buffer.write(pygraphviz.AGraph(string="digraph { wall -> food }").draw(format="png", prog="dot"))
sys.stderr.write(open("/proc/self/maps").read())
"""


def size(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ELF libraries")
def test_graphviz_draws_the_same_with_the_gaps_in_its_libraries_closed(tmp_path):
    package = Path(find_spec("pygraphviz").origin).parent
    libraries, closed = package.with_name("pygraphviz.libs"), tmp_path / "pygraphviz.libs"
    shutil.copytree(package, tmp_path / "pygraphviz")
    closed.mkdir()
    for library in libraries.iterdir():
        (closed / library.name).write_bytes(SHRINKING["without_gaps"](library.read_bytes()))
    usual, ours = (
        subprocess.run([sys.executable, "-c", DRAW], cwd=folder, capture_output=True, check=True)
        for folder in (package.parent, tmp_path)
    )
    assert f"{closed}/libcairo".encode() in ours.stderr
    assert ours.stdout == usual.stdout
    assert size(closed) < size(libraries) / 2
