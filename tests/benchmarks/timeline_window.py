"""How soon the real window has a timeline and follows its slider: python -m tests.benchmarks.timeline_window [MAZE ...]

Every system is trained in the window, with the page Explain on show. Then the slider is dragged over every frame, and
let go at three of them. An agent has arrived once its rules are listed and Why has answered. The time that training
took to that point is measured apart, in this process. The first maze of each system also loads its learner.
"""

import os
import statistics
import sys
import time
from contextlib import chdir
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from alcs.systems.recording import Frames
from alcs.systems.registry import LEARNERS, system_named
from alcs.systems.training import Training
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.recipe import Recipe
from tests.docs.pictures import someone

MAZES = "Maze7", "Woods14", "MazeE2"
FEWEST_FRAMES, READY_SECONDS, ANSWER_MS, SPARE_SECONDS = 50, 3.0, 50, 0.5
SETTINGS = {"atnosferes": {"generations": 300}}  # its usual length takes minutes


def wait_for(condition):
    """Returns the time at which it held."""
    loop, timer = QEventLoop(), QTimer(interval=2)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()
    return time.perf_counter()


def training_seconds(recipe, moments):
    training = Training(recipe.system, recipe.task, settings=recipe.settings, frames=Frames.NONE)
    began = time.perf_counter()
    for at in moments:
        while training.progress.done < at:
            training.advance(at)
        yield time.perf_counter() - began


def drag(track):
    """The milliseconds for each frame, with the painting."""
    track.setSliderDown(True)
    for position in reversed(range(track.maximum())):
        began = time.perf_counter()
        track.setValue(position)
        for _ in range(2):  # layouts first, and then the painting
            QApplication.processEvents()
        yield 1000 * (time.perf_counter() - began)


def let_go(user, position):
    page = user.window.explain
    track = page.moments.bar.track
    track.setSliderDown(True)
    track.setValue(position)
    began = time.perf_counter()
    track.setSliderDown(False)
    seconds = wait_for(lambda: page.moments.agent and page._opening and answered(page))
    user.settle()
    return seconds - began


def answered(page):
    return not page.why.text().startswith("Click a path cell")


def measure(user, recipe):
    """Prints one line, and returns whether every target is met."""
    window, page = user.window, user.window.explain
    track = page.moments.bar.track
    window.runs.clear()
    window.train([recipe])
    window.pages.setCurrentWidget(page)
    ended = wait_for(lambda: not window.runs.active)
    ready = wait_for(lambda: track.positions) - ended
    user.settle()
    frames, answers = page.moments.timeline.frames, list(drag(track))
    positions = [len(frames) // 10, len(frames) // 2, len(frames) - 2]
    arrivals = [let_go(user, position) for position in positions]
    trained = list(training_seconds(recipe, [frames[position].at for position in positions]))
    has_target = window.runs.current.snapshot.run.knowledge.LEARNS_IN_TRIALS
    met = {
        "frames": not has_target or (len(frames) >= FEWEST_FRAMES and ready <= READY_SECONDS),
        "slider": max(answers) <= ANSWER_MS,
        "agent": all(took <= own + SPARE_SECONDS for took, own in zip(arrivals, trained, strict=True)),
    }
    agents = "  ".join(f"{took:5.2f} /{own + SPARE_SECONDS:5.2f}" for took, own in zip(arrivals, trained, strict=True))
    missed = ", ".join(name for name, is_met in met.items() if not is_met)
    print(
        f"{recipe.system:16}{recipe.base.name:9}{len(frames):3} in {ready:5.2f} s{' ' if has_target else '*'}  "
        f"{statistics.median(answers):3.0f}, {max(answers):3.0f} ms   {agents} s  {missed and f'MISSED: {missed}'}",
        flush=True,
    )
    return not missed


def main():
    print(f"Frames: at least {FEWEST_FRAMES} within {READY_SECONDS:g} s of the end (* a search has no such target).")
    print(f"Slider: the median and the slowest, within {ANSWER_MS} ms.")
    print(f"Agent: early, in the middle and late, each / training to that point + {SPARE_SECONDS} s.")
    with someone() as user:
        user.window.runs.preload()
        user.window.explain.preload()
        user.settle()
        systems = [name for name in LEARNERS if system_named(name).learns]
        mazes = list(map(builtin_maze, sys.argv[1:] or MAZES))
        recipes = [Recipe(name, maze, settings=SETTINGS.get(name, {})) for name in systems for maze in mazes]
        met = [measure(user, recipe) for recipe in recipes]
    print(f"{sum(met)} of {len(met)} meet every target.")
    return not all(met)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        sys.exit(main())
