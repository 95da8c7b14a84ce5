"""Makes the checkout's .venv work, and installs alcsviz into it: environment.py [EXTRA,EXTRA]

It runs before anything is installed, so it uses only the standard library.
"""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
VENV = TOP / ".venv"
SETTINGS = VENV / "pyvenv.cfg"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
SUFFIX = ".exe" if os.name == "nt" else ""
PYTHON, PIP, ALCSVIZ = (PROGRAMS / f"{name}{SUFFIX}" for name in ("python", "pip", "alcsviz"))


def answer(*command: str | Path) -> str | None:
    """What a program prints, or None if it fails or cannot start."""
    # What the user has on PYTHONPATH must not make a sound environment look broken.
    settings = {**os.environ, "PYTHONPATH": "", "PYTHONIOENCODING": "utf-8:surrogateescape"}
    try:
        done = subprocess.run(command, env=settings, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="surrogateescape").strip()


def fault(*, installed_here: bool) -> str:
    """Why .venv cannot work, if it cannot."""
    if not SETTINGS.is_file():
        return "it is half made"
    version = answer(PYTHON, "-c", "import sys; print('%d.%d' % sys.version_info[:2])")
    if version is None:
        return "its Python does not run here"
    if answer(PYTHON, TOP / "packaging" / "suitable.py") is None:
        return f"alcsviz cannot use its Python {version}"
    made_by = re.search(r"^version(?:_info)? *= *(\d+\.\d+)", SETTINGS.read_text("utf-8", "replace"), re.MULTILINE)
    if made_by and made_by[1] != version:
        return f"its Python has changed from {made_by[1]} to {version}"
    if not (PROGRAMS / "activate").exists():  # which venv writes last
        return "it is half made"
    if not installed_here and PIP.exists():
        # Programs hold their environment's full path: a moved pip fails, and a copied one runs the original.
        found = re.search(r" from (.+) \(python ", answer(PIP, "--version") or "")
        if not found or not Path(found[1]).resolve().is_relative_to(VENV.resolve()):
            return "it was made in another folder, or its pip is broken"
    return ""


def empty() -> None:
    """The settings go last, so that what an interruption leaves is still known for an environment."""
    for entry in sorted(VENV.iterdir(), key=lambda entry: entry == SETTINGS):
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def make(reason: str) -> None:
    if os.path.lexists(VENV):
        if not VENV.is_dir() or not (SETTINGS.is_file() or not any(each.is_file() for each in VENV.rglob("*"))):
            sys.exit(f"Error: {VENV} is not a virtual environment. Move it away, and try again.")
        if VENV.resolve() != VENV:
            sys.exit(f"Error: {VENV} links to an environment that cannot work: {reason}. Remove the link.")
    if not importlib.util.find_spec("ensurepip"):
        sys.exit(f"Error: {sys.executable} lacks ensurepip. Install the system's venv package for this Python.")
    if VENV.exists():
        print(f"Making .venv again, because {reason}", flush=True)
        empty()
    venv.create(VENV, symlinks=os.name != "nt")


def prepare(extras: str = "") -> None:
    stamp = VENV / f"installed-{extras or 'plain'}"
    wanted = os.fsencode(f"{TOP}\n") + (TOP / "pyproject.toml").read_bytes()
    installed = stamp.is_file() and stamp.read_bytes() == wanted and ALCSVIZ.exists()
    if reason := fault(installed_here=installed):
        make(reason)
    elif installed:
        return
    print("Installing alcsviz and its libraries into .venv", flush=True)
    if subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        subprocess.run([PYTHON, "-m", "ensurepip", "--default-pip"], stdout=subprocess.DEVNULL, check=True)
    # An older wheel is better than a newer release that needs a compiler.
    options = "--quiet", "--prefer-binary", "--editable", f".[{extras}]" if extras else "."
    subprocess.run([PYTHON, "-m", "pip", "install", *options], cwd=TOP, check=True)
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    try:
        prepare(*sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("Error: The installation failed, as pip says above. The same command tries again.")
    except (OSError, ValueError) as error:  # venv refuses a path with PATH's separator in it
        sys.exit(f"Error: Cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
