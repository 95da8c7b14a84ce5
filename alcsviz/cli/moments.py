"""A run's past, for the commands that go back to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcs.systems.rewinding import BEST, Moment, Report, rewind
from alcs.systems.time_left import Pace
from alcsviz.cli.common import progress_bar, say
from alcsviz.formats.run_xml import load_run

AT_HELP = "The agent as it was after N trials, problems, generations or rounds; `best` is the frame that scores best."
At = Annotated[str | None, typer.Option(metavar="N|best", help=AT_HELP)]


def read_moment(text: str) -> Moment:
    """As the commands print it, a number may have commas."""
    if (text := text.strip().lower()) == BEST:
        return BEST
    if not re.fullmatch(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}", text):
        raise InputError(f"--at must be {BEST} or a whole number such as 500, not '{text[:50]}'.")
    return int(text.replace(",", ""))


@contextmanager
def training_again() -> Iterator[Report]:
    """Yields what shows the progress of a rebuild."""
    pace: Pace | None = None

    def report(done: int, total: int) -> None:
        nonlocal pace
        if pace is None or not done:
            pace = Pace(done, total)
        pace.reach(done)
        show(done, total, pace.long_wait, f"Training again, to rebuild its past: {done:,} of {total:,}")

    with progress_bar() as show:
        yield report


def run_at(file: Path, at: str | None) -> Run:
    moment = None if at is None else read_moment(at)
    run = load_run(file)
    if moment is None:
        return run
    with training_again() as report:
        then = rewind(run, moment, report)
    if run.is_altered:
        say(f"This is the agent as it was in training, before it was {run.stages[-1].description}.")
    return then
