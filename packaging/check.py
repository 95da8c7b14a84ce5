"""Does the main job with an installed alcsviz, away from the checkout: check.py PATH/TO/alcsviz"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMANDS = (
    "train beacs Maze7 --slip 0.25 --out run.xml",
    *(f"export run.xml --view sequences --out sequences.{format}" for format in ("svg", "png", "pdf")),
    "export run.xml --view curves --figure --width column --greyscale --out curves.pdf",
    "export run.xml --view trial --out trial.gif",
    "export run.xml --out rules.tex",
    "export run.xml --out report.html",
    "export run.xml --minimal --out minimal.xml",
    "evaluate minimal.xml",
    "train atnosferes-plus gym:FrozenLake-v1 --out lake.xml",
    "export lake.xml --out lake.html",
    "experiment --systems acs2,beacs --mazes Woods100 --runs 2 --jobs 2 --out study",
)
WINDOW_SECONDS = 8


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """Variables that open a real window: Qt's offscreen platform loads none of the libraries that a desktop does."""
    if sys.platform != "linux":
        yield {"QT_QPA_PLATFORM": "windows" if sys.platform == "win32" else "cocoa"}
        return
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield {"QT_QPA_PLATFORM": "xcb", "DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def check_window(alcsviz: Path) -> None:
    """A window that is still open when the time runs out has started and read the run."""
    folders = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    away = dict.fromkeys(folders, str(Path.cwd()))  # from the user's own settings and unsaved work
    log, status = Path("window.log"), None
    with desktop() as display, log.open("wb") as output:
        window = subprocess.Popen([alcsviz, "run.xml"], env=os.environ | away | display, stdout=output, stderr=output)
        try:
            status = window.wait(WINDOW_SECONDS)
        except subprocess.TimeoutExpired:
            window.terminate()
            window.wait()
    sys.stdout.buffer.write(said := log.read_bytes())
    if status is not None or b"Traceback" in said:
        sys.exit("Error: The window failed.")


def check_kernels(alcsviz: Path) -> None:
    """A bundle brings every learner compiled, and so writes nothing to an empty cache."""
    cache = Path("cache").resolve()
    for system in "acs", "beacs", "xcsm", "atnosferes", "atnosferes-plus":
        command = [str(alcsviz), "train", system, "Woods100", "--json"]
        subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": str(cache)}, stdout=subprocess.PIPE, check=True)
    if cache.exists():
        sys.exit("Error: The bundle had to compile a learner.")


def check(alcsviz: Path) -> None:
    if alcsviz.with_name("_internal").is_dir():
        check_kernels(alcsviz)
    for command in COMMANDS:
        if subprocess.run([alcsviz, *command.split()]).returncode:
            sys.exit(f"Error: alcsviz {command} failed.")
    if len(Path("study/runs.csv").read_bytes().splitlines()) != 5:
        sys.exit("Error: The experiment did not list its four runs.")
    check_window(alcsviz)
    print(f"{alcsviz} works.")


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve()
    with TemporaryDirectory(ignore_cleanup_errors=True) as work, chdir(work):
        check(program)
