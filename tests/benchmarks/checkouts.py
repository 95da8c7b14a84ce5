"""Runs this checkout and that of another release side by side, each in a process of its own."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

OURS = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-P", "-c", "from alcsviz.cli import main; main()")


def environment(checkout, **more):
    """Variables under which `COMMAND` and `import alcsviz` are that checkout's."""
    roots = os.pathsep.join(str(checkout.resolve() / part) for part in ("", "core", "resources"))
    return os.environ | {"PYTHONPATH": roots} | {name: str(value) for name, value in more.items()}


@contextmanager
def trainer(checkout):
    """Yields `train(system, maze, **options)`, which gives the processor time of `alcsviz.train` and its measures."""

    def train(system, maze, **options):
        print(json.dumps([system, str(maze), options]), file=child.stdin, flush=True)
        return json.loads(child.stdout.readline())

    command, pipe = [sys.executable, __file__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment(checkout)) as child:
        yield train


def _serve():
    import alcsviz

    for line in sys.stdin:
        system, maze, options = json.loads(line)
        began = time.process_time()
        run = alcsviz.train(system, maze, **options)
        print(json.dumps([time.process_time() - began, dict(run.measures)]), flush=True)


if __name__ == "__main__":
    _serve()
