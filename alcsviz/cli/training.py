"""Training that can be stopped from the terminal without losing what was learnt."""

import os
import re
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from types import FrameType

import typer
from platformdirs import user_data_path

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcs.systems.training import Training
from alcsviz.cli.common import progress_bar, say
from alcsviz.cli.destination import Destination
from alcsviz.formats.files import real_path
from alcsviz.formats.locks import locked
from alcsviz.formats.replacing import is_same_file
from alcsviz.formats.run_xml import save_run
from alcsviz.text import command_line

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_PATIENCE = 1.0  # seconds
_NOT_KEPT = "Nothing was kept, because no file was named. Add --out RUN.xml to save the run."


def finish(training: Training, out: Destination | None, resumed: Path | None = None) -> Run:
    """Train to the end and save. `resumed` is the file of the stopped run that this finishes."""
    for remark in training.parameters.remarks:
        say(remark)
    if advice := training.advice():
        say(str(advice))
    with _deferring_signals() as signals:
        try:
            with progress_bar() as report:
                while not training.progress.finished and not signals:
                    training.advance()
                    report(*training.progress[:2], training.pace.long_wait, training.status)
        except InputError:  # past a limit, with what was learnt until then intact
            _save_stopped(training, out, resumed)
            raise
        if not training.progress.finished:
            if (saved := _save_stopped(training, out, resumed)) and out:
                purpose = "To finish it" if saved == out.path else f"To finish it and replace {out.path}"
                say(f"{purpose}, run: {command_line('resume', saved, '--out', out.path)}")
            raise typer.Exit(128 + signals[0])
        run = training.snapshot(checkpoint=out is not None)
        if out:
            _save_finished(run, out)
        say(out.written if out else _NOT_KEPT)
    if signals:  # so that a script which was told to stop does stop
        raise typer.Exit(128 + signals[0])
    return run


def _save_finished(run: Run, out: Destination) -> None:
    with locked(real_path(out.path)):
        if not out.has_changed:
            return _save(run, out.path)
        _save(run, path := beside(out.path, "new"))
    raise InputError(f"{out.path} was written to during training, so it stays. The run was saved as {path} instead.")


def _save_stopped(training: Training, out: Destination | None, resumed: Path | None) -> Path | None:
    """It replaces only an earlier stop of itself: the user may have stopped it just to spare the file at --out."""
    done, total, unit, _ = training.progress
    stopped = f"Stopped at {unit} {done:,} of {total:,}."
    if out is None:
        say(f"{stopped} {_NOT_KEPT}")
        return None
    is_own = resumed and is_same_file(resumed, out.path) and not out.has_changed
    path = out.path if is_own or not out.path.exists() else beside(out.path, "stopped", resumed)
    say(f"{stopped} Saving…")
    _save(training.snapshot(), path)
    say(out.written if path == out.path else f"Saved it as {path}, and left {out.path} as it was.")
    return path


def _save(run: Run, path: Path) -> None:
    """If the disk has filled or the folder gone since the check, the run goes to the user's data folder."""
    try:
        save_run(run, path)
    except InputError as error:
        spare = user_data_path("alcsviz", appauthor=False) / f"run-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.xml.gz"
        try:
            spare.parent.mkdir(parents=True, exist_ok=True)
            save_run(run, spare)
        except (InputError, OSError):
            raise error from None
        raise InputError(f"{error} The run was saved as {spare} instead.") from error


@contextmanager
def _deferring_signals() -> Iterator[list[int]]:
    """Yields a list, to which Ctrl-C, `kill` or a closed terminal adds its signal, however often it comes."""
    received: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [each for each in _SIGNALS if is_main and signal.getsignal(each) != signal.SIG_IGN]  # as under nohup
    times: list[float] = []

    def note(number: int, frame: FrameType | None) -> None:
        received.append(number)
        times.append(time.monotonic())
        if times[-1] - times[0] > _PATIENCE:  # a user's own system may be in an endless loop
            from alcs.systems.own.agent import interrupt

            interrupt(frame)

    usual = {each: signal.signal(each, note) for each in heeded}
    try:
        yield received
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)


def beside(out: Path, label: str, own: Path | None = None) -> Path:
    """The first name such as run-stopped.xml or run-stopped-2.xml that is free or is `own`."""
    start, end = re.split(r"(?i)(?=\.xml(?:\.gz)?$)", out.name)
    paths = (out.with_name(f"{start}-{label}{f'-{number}' * (number > 1)}{end}") for number in count(1))
    return next(path for path in paths if not path.exists() or (own and is_same_file(path, own)))
