"""Work for the tests of `work`, in a module that a child imports quickly."""

import time

from alcsviz.gui.workers.child import carry_on, report


def count_until_stopped():
    count = 0
    while carry_on(before_pause=lambda: report("paused")):
        count += 1
        report(count)
        time.sleep(0.005)
    return count


def hang():
    report("hanging")
    time.sleep(600)
