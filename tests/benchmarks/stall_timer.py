"""Times the stalls of a window. Run with a checkout, it times that checkout's own window_stall.py in the same way."""

import sys
import time
from pathlib import Path

START = "start, and load the plots"


def measure(window, steps):
    """By phase, the longest gap in ms between two calls of a 2 ms timer, and the most processor time in a gap.

    `steps` yields the name of a phase, None to let the window breathe, or a condition to wait for.
    """
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest

    QTest.qWaitForWindowExposed(window)
    stalls, phase, waiting, rest_until = {START: [0, 0]}, START, None, time.perf_counter() + 2
    last = time.perf_counter(), time.process_time()
    loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)

    def beat():
        nonlocal phase, waiting, rest_until, last
        now = time.perf_counter(), time.process_time()
        stalls[phase] = [max(worst, 1000 * (b - a)) for worst, a, b in zip(stalls[phase], last, now, strict=True)]
        last = now
        if now[0] < rest_until:
            return
        rest_until = now[0] + 0.15
        if waiting is None or waiting():
            waiting = next(steps, loop)
            if waiting is loop:
                timer.stop()
                loop.quit()
            elif isinstance(waiting, str):
                phase, waiting = waiting, None
                stalls[phase] = [0, 0]

    def give_up(kind, error, trace):
        """Qt would swallow it, and the phases that are left would seem to have passed."""
        errors.append(error)
        loop.quit()

    errors, sys.excepthook = [], give_up
    timer.timeout.connect(beat)
    timer.start()
    loop.exec()
    sys.excepthook = sys.__excepthook__
    if errors:
        raise errors[0]
    return stalls


if __name__ == "__main__":
    sys.path.insert(0, str(Path(sys.argv.pop(1), "tests", "benchmarks")))
    import window_stall

    window_stall.measure = measure
    window_stall.main()
