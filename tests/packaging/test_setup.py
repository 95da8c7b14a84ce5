"""The start script on a copy of packaging/, with real environments. Only pip is a stand-in, as it needs the network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="start.sh and the stand-ins need a POSIX shell")

PYTHON = Path(sys.executable).resolve()
PIP = """
import sys
from pathlib import Path

if "install" in sys.argv:
    if Path("offline").exists():
        sys.exit("no network")
    for name, said in ("pip", "'pip 1 from', sys.prefix, '(python 3)'"), ("alcsviz", "sys.prefix, *sys.argv[1:]"):
        program = Path(sys.prefix, "bin", name)
        program.write_text(f"#!{sys.executable}\\nimport sys; print({said})")
        program.chmod(0o755)
"""


def script(path, body):
    path.unlink(missing_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def make_old(python):
    pretend = "import sys, runpy; sys.version_info = (3, 9, 0); runpy.run_path(sys.argv[1])"
    script(python, f'[ "$1" = -c ] && echo 3.9 && exit; exec "{PYTHON}" -c "{pretend}" "$@"')


@pytest.fixture
def top(tmp_path):
    (tmp_path / "bin").mkdir()
    script(tmp_path / "bin/python3", f'exec "{PYTHON}" "$@"')
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    (tmp_path / "pip.py").write_text(PIP)
    shutil.copytree(Path(__file__).parents[2] / "packaging", tmp_path / "top/packaging")
    (tmp_path / "top/pyproject.toml").touch()
    return tmp_path / "top"


def start(top):
    environment = {"PATH": str(top.parent / "bin"), "PYTHONPATH": str(top.parent)}
    command = ["/bin/sh", top / "packaging/start.sh", "mazes"]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def starts(top):
    """The messages of a start that must succeed."""
    done = start(top)
    assert done.stdout == f"{top / '.venv'} mazes\n", done.stderr
    return done.stderr


def relink(link, target):
    link.unlink()
    link.symlink_to(target)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda venv: make_old(venv / "bin/python"), "cannot use its Python 3.9"),
        (lambda venv: relink(venv / "bin/python", "gone"), "does not run here"),
        (lambda venv: (venv / "bin").rename(venv / "Scripts"), "does not run here"),
        (lambda venv: (venv / "pyvenv.cfg").write_text("version = 3.8.1"), "changed from 3.8"),
        (lambda venv: (venv / "bin/activate").unlink(), "half made"),
        (lambda venv: [shutil.rmtree(venv), (venv / "bin").mkdir(parents=True)], "half made"),
    ],
)
@pytest.mark.slow
def test_an_environment_that_cannot_work_is_made_again(top, damage, cause):
    starts(top)
    damage(top / ".venv")
    assert cause in starts(top)


@pytest.mark.parametrize("carry", [shutil.move, lambda old, new: shutil.copytree(old, new, symlinks=True)])
@pytest.mark.slow
def test_a_moved_or_copied_checkout_gets_its_own_environment(top, carry):
    starts(top)
    carry(top, top.with_name("new"))
    assert "another folder" in starts(top.with_name("new"))


def test_a_working_environment_is_kept_even_with_no_good_python_on_the_path(top):
    starts(top)
    (top / ".venv/mine").touch()
    make_old(top.parent / "bin/python3")
    assert starts(top) == ""
    (top / "pyproject.toml").write_text("# changed")
    assert "Installing" in starts(top)
    assert (top / ".venv/mine").exists()


def test_an_old_python_leaves_nothing_behind_and_a_newer_one_is_found(top):
    make_old(top.parent / "bin/python3")
    done = start(top)
    assert (done.returncode, (top / ".venv").exists()) == (1, False)
    assert "needs Python 3.11" in done.stderr
    (top.parent / "bin/python3.12").symlink_to(PYTHON)
    starts(top)


def test_a_failed_installation_is_tried_again(top):
    (top / "offline").touch()
    assert "installation failed" in start(top).stderr
    (top / "offline").unlink()
    starts(top)


@pytest.mark.parametrize("name", [".venv", ".venv/notes/thesis.txt"])
def test_what_is_no_environment_is_left_alone(top, name):
    (top / name).parent.mkdir(parents=True, exist_ok=True)
    (top / name).touch()
    assert "not a virtual environment" in start(top).stderr
    assert (top / name).exists()


def test_a_linked_environment_is_left_alone(top, tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared/pyvenv.cfg").write_text("mine")
    (top / ".venv").symlink_to(tmp_path / "shared")
    assert "Remove the link" in start(top).stderr
    assert (tmp_path / "shared/pyvenv.cfg").read_text() == "mine"
