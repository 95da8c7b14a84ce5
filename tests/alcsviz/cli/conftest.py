import json

import pytest

from alcsviz.cli import main
from alcsviz.formats.run_xml import save_run


@pytest.fixture
def alcsviz(capsys, tmp_path, monkeypatch, trained):
    """Runs a command line in a folder that holds run.xml, and gives its status, output and messages."""
    monkeypatch.chdir(tmp_path)
    save_run(trained("beacs", "Maze7", slip=0.25), "run.xml")

    def run(line):
        with pytest.raises(SystemExit) as leaving:
            main(line.split())
        return leaving.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def ask(alcsviz):
    def run(line):
        status, out, err = alcsviz(f"{line} --json")
        assert status == 0, err
        return json.loads(out)

    return run
