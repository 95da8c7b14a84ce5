"""Runs and exports as bytes, for tests that have no use for a file."""

import io
import tempfile
from pathlib import Path

from alcsviz.export import export_run
from alcsviz.formats.run_xml import read_run, run_pieces


def run_to_xml(run):
    return b"".join(run_pieces(run))


def run_from_xml(data):
    return read_run(io.BytesIO(data))


def export_bytes(run, format, **options):
    with tempfile.TemporaryDirectory() as folder:
        export_run(run, path := Path(folder, f"export.{format}"), **options)
        return path.read_bytes()
