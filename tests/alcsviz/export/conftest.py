import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from alcs.errors import InputError
from alcs.systems.rewinding import NoTimeline
from alcsviz.export import export_run
from alcsviz.export.report import figures


@pytest.fixture
def show(browser, tmp_path):
    """Opens a run's report offline. The page may ask for nothing but itself, and raise no error."""
    path, requests, errors = tmp_path / "report.html", [], []
    page = browser.new_page(offline=True)
    page.set_default_timeout(120_000)  # for a busy machine
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))

    def show(run, **options):
        export_run(run, path, **options)
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert ({each.partition("#")[0] for each in requests}, errors) == ({path.as_uri()}, [])


@pytest.fixture
def undrawn(monkeypatch):
    """Saves the layout's time where the pictures are not the point."""

    def refuse(*_):
        raise InputError("The <view> was not laid out.")

    monkeypatch.setattr(figures, "render", refuse)


@pytest.fixture
def not_retrained(monkeypatch):
    """Saves the time of training again where a report's timeline is not the point."""

    def refuse(*_):
        raise NoTimeline("It was not trained again.")

    monkeypatch.setattr("alcsviz.export.report.timeline_of", refuse)


@pytest.fixture
def printed(tmp_path):
    """Prints a page to PDF, and gives its words and the pixels of each sheet."""
    if not shutil.which("pdftotext"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No pdftotext is on the PATH.")

    def printed(page):
        page.pdf(path=(file := tmp_path / "report.pdf"), print_background=True)
        text = subprocess.run(["pdftotext", "-raw", file, "-"], capture_output=True, check=True).stdout.decode()
        subprocess.run(["pdftoppm", "-r", "20", file, tmp_path / "sheet"], check=True)
        sheets = sorted(tmp_path.glob("sheet*"))
        pixels = [np.array(Image.open(each)) for each in sheets]
        for each in sheets:
            each.unlink()
        return " ".join(text.split()), pixels

    return printed
