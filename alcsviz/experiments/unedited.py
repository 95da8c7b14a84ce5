"""Which files in a folder of version 1 are as they were written. That version recorded no checksums."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from alcs.errors import InputError
from alcsviz.experiments.outputs import FAILURES, MAX_BYTES, PAGE, PLOTS
from alcsviz.experiments.results import Results, welch_tests
from alcsviz.experiments.summary import sheets
from alcsviz.formats.files import read_file
from alcsviz.formats.tables import csv_bytes

_WRITING_SECONDS = 5  # from the first file of a summary to the last, at most


def unedited(description: Path, results: Results) -> Iterator[bytes]:
    """The contents of those files. `results` are the journal's, before any upgrade."""
    folder, samples = description.parent, results.samples()
    means, tests = sheets(results, samples, welch_tests(samples, across_limits=True))
    yield csv_bytes(means.header[:-1], [row[:-1] for row in means.rows])  # it had no titles
    yield (welch := csv_bytes(tests.header, tests.rows))

    # The others cannot be made again, but they were written straight after welch.csv.
    with suppress(InputError, OSError):
        began, ended = description.stat().st_mtime, (folder / "welch.csv").stat().st_mtime
        if ended < began + 1 or read_file(folder / "welch.csv", MAX_BYTES) != welch:
            return  # the times are those of a copy, or of an edit
        for path in folder / FAILURES, folder / "published.csv", folder / PAGE, *(folder / PLOTS).glob("*.png"):
            earliest = began + 1 if path.name == FAILURES else ended
            if path.exists() and earliest <= path.stat().st_mtime <= ended + _WRITING_SECONDS:
                yield read_file(path, MAX_BYTES)
