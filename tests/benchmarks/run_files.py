"""Time and memory for saving, opening and exporting large runs, on Linux. Each figure has a process of its own."""

import argparse
import ctypes
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TRIALS, LARGE_TRIALS = 3500, 70_000  # of BEACS in a random maze of 80 × 80, which give some 35 and 278 MB
MOST_MEMORY, LEAST_SPEED_UP = 3, 3  # times the XML's size; times as fast as release 0.1.0


def kilobytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1])


def measured(work):
    ctypes.CDLL(None).malloc_trim(0)  # or memory that training has freed would hide what is added
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before, began = kilobytes("VmRSS"), time.process_time()
    work()
    return time.process_time() - began, 1024 * (kilobytes("VmHWM") - before)


def child(verb, path, trials):
    import alcsviz
    from alcs.maze.generator import generate

    save, load = alcsviz.save_run, alcsviz.load_run
    if path.suffix == ".alcsviz":
        from alcsviz.formats.workspace import load_workspace as load
        from alcsviz.formats.workspace import save_workspace
        from alcsviz.formats.workspace_index import Item, Workspace

        def save(run, path):
            save_workspace(Workspace(items=(Item(run),)), path)

    if verb == "open":
        return measured(lambda: load(path))
    if verb == "export":
        run = load(path.with_name("run.xml"))
        return measured(lambda: alcsviz.export_run(run, path))
    if trials:
        run = alcsviz.train("beacs", generate(80, 80, seed=1).maze, slip=0.25, settings={"explore_trials": trials})
    else:
        run = alcsviz.load_run(path.with_name("run.xml"))
    return measured(lambda: save(run, path))


def ask(verb, path, trials=0, checkout=None):
    roots = (
        {"PYTHONPATH": os.pathsep.join(str(checkout / part) for part in ("", "core", "resources"))} if checkout else {}
    )
    command = [sys.executable, __file__, "--child", verb, str(path), str(trials)]
    return json.loads(subprocess.run(command, env=os.environ | roots, stdout=subprocess.PIPE, check=True).stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="a checkout of release 0.1.0, to time beside this one")
    parser.add_argument("--large", action="store_true", help="the run of 123,251 rules")
    parser.add_argument("--child", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        return print(json.dumps(child(options.child[0], Path(options.child[1]), int(options.child[2]))))
    trials, missed = LARGE_TRIALS if options.large else TRIALS, False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path in folder / "run.xml", folder / "run.xml.gz", folder / "run.alcsviz":
            for verb in "save", "open":
                seconds, added = ask(verb, path, trials * (path.suffix == ".xml"))
                times = added / (folder / "run.xml").stat().st_size
                missed |= times > MOST_MEMORY
                print(
                    f"{verb} {path.name:12}{path.stat().st_size / 1e6:6.1f} MB{seconds:6.2f} s; "
                    f"adds {added / 1e6:4.0f} MB, {times:.2f} times the XML (at most {MOST_MEMORY})",
                    flush=True,
                )
        seconds, added = ask("export", path := folder / "rules.xml")
        print(f"export {path.name:10}{path.stat().st_size / 1e6:6.1f} MB{seconds:6.2f} s; adds {added / 1e6:4.0f} MB")
        if options.peer:
            tries = [[ask("save", folder / "run.xml", trials, each) for each in (options.peer, None)] for _ in range(3)]
            old, new = (statistics.median(pair[side][0] for pair in tries) for side in (0, 1))
            missed |= old / new < LEAST_SPEED_UP
            print(f"0.1.0 saves in {old:.2f} s and adds {tries[0][0][1] / 1e6:.0f} MB; this release takes {new:.2f} s")
            print(f"{old / new:.1f} times as fast (at least {LEAST_SPEED_UP}), by the medians of three")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
