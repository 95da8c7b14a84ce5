"""Remakes the pictures in docs/images, or only those that are named: python -m tests.docs.pictures [NAME ...]"""

import io
import os
import sys
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from alcsviz.cli import main as run_command
from alcsviz.gui.widgets.theme import apply_theme
from alcsviz.gui.workers.worker import keep_responsive
from alcsviz.manual import DOCS, TUTORIAL
from tests.alcsviz.gui.user import User
from tests.docs import walks
from tests.docs.markdown import blocks

DIAGRAMS = {  # what to train, and how to export it
    "aliasing": ("beacs Littman57 --slip 0.25", "--view model"),
    "automaton": ("atnosferes-plus Woods101", "--view automaton"),
    "heading": ("atnosferes-plus Bends.txt --moves heading", "--view policy --figure"),
    "model": ("acs2 Maze10", "--view model"),
    "plain": ("atnosferes-plus Maze10", "--view automaton --style plain --figure --width column --font Times"),
    "sequences": ("beacs Maze7 --slip 0.25", "--view sequences"),
    "values": ("xcs Maze7", "--view values"),
    "tutorial-policy": ("atnosferes-plus Garden.txt", "--view policy"),
}
SCREENSHOTS = {  # the walk, its step, and the window's size
    "tutorial-maze": (walks.tutorial, "maze", (1000, 520)),
    "tutorial-explain": (walks.tutorial, "explain", (1200, 660)),
    "by-hand": (walks.by_hand, "done", (1280, 800)),
    "window": (walks.lesson, "rules", (1280, 680)),
}
GUIDED = {"side-by-side": ("compare-two-agents", "both.png")}  # the page whose commands write it, and its name there
ANIMATIONS = {"timeline": ("beacs Maze7", "--view timeline")}
NAMES = [*DIAGRAMS, *ANIMATIONS, *GUIDED, *SCREENSHOTS]
FILES = [f"{name}.{'gif' if name in ANIMATIONS else 'png'}" for name in NAMES]


def keep(source, name):
    picture = Image.open(source).convert("RGB")
    picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    picture.save(path := DOCS / "images" / f"{name}.png", optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


def draw(name):
    (maze,) = [block.text for block in blocks(TUTORIAL) if block.language == "maze"]
    Path("Garden.txt").write_text(maze, "utf-8")
    Path("Bends.txt").write_text("#######\n#S..H.#\n#.#.#.#\n#.#...#\n#...#F#\n#######\n", "utf-8")
    train_and_export(*DIAGRAMS[name], "picture.png")
    keep("picture.png", name)


def animate(name):
    train_and_export(*ANIMATIONS[name], "picture.gif")
    size = (DOCS / "images" / f"{name}.gif").write_bytes(Path("picture.gif").read_bytes())
    print(f"{name}.gif: {size // 1000} kB")


def train_and_export(training, export, file):
    for command in f"train {training} --out run.xml", f"export run.xml {export} --out {file}":
        with suppress(SystemExit):
            run_command(command.split())


def follow(name):
    page, file = GUIDED[name]
    typed = "\n".join(block.text for block in blocks(DOCS / "how-to" / f"{page}.md") if block.language == "sh")
    for line in filter(None, typed.splitlines()):
        with suppress(SystemExit):
            run_command(line.split()[1:])
    keep(file, name)


@contextmanager
def someone():
    if not QApplication.instance():
        qt_api.set_qt_api("pyside6")
        keep_responsive(QApplication([]))
        QApplication.setStyle("Fusion")
        apply_theme("Light")
    with pytest.MonkeyPatch.context() as patch:
        user = User(QtBot(None), patch, Path.cwd())
        try:
            yield user
        finally:
            user.leave()


def photograph(name):
    walk, step, size = SCREENSHOTS[name]
    with someone() as user:
        user.window.resize(*size)
        assert step in walk(user)  # which stops the walk there
        user.qtbot.wait(1000)  # for the last redrawing
        user.window.grab().save(buffer := QBuffer(), "PNG")
    keep(io.BytesIO(buffer.data().data()), name)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for each in sys.argv[1:] or NAMES:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            makers = (DIAGRAMS, draw), (ANIMATIONS, animate), (GUIDED, follow), (SCREENSHOTS, photograph)
            {name: make for names, make in makers for name in names}[each](each)
