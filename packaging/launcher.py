"""The bundle's entry point. It also stands in for the interpreter that child processes expect."""

import multiprocessing
import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    runpy.run_path(str(Path(__file__).with_name("qt_hook.py")))  # a worker inherits the paths that it sets
    if len(sys.argv) > 2 and sys.argv[1] == "-m":
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__")
    else:
        from alcsviz.cli import main  # only here, since a child process has no use for it

        main()
