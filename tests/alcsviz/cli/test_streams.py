import errno
import json
import os
import subprocess
import sys

import pytest

from alcsviz.cli import main
from alcsviz.cli.streams import encodable

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@pytest.fixture
def alcsviz(tmp_path):
    def run(line, encoding="utf-8", stdout=subprocess.PIPE):
        environment = {**os.environ, "PYTHONIOENCODING": encoding, "PYTHONUNBUFFERED": ""}
        command = f'"{sys.executable}" -m alcsviz {line}'
        return subprocess.run(
            command, shell=True, cwd=tmp_path, env=environment, stdout=stdout, stderr=subprocess.PIPE, encoding=encoding
        )

    return run


@on_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--help >/dev/full", "No space left on device"),
        ("systems >/dev/full", "No space left on device"),
        ("systems --json >&-", "It is closed"),
    ],
)
@pytest.mark.slow
def test_a_lost_result_is_one_line_and_a_failure(alcsviz, line, cause):
    done = alcsviz(line)
    assert (done.returncode, done.stderr) == (2, f"Error: Cannot write to standard output: {cause}.\n")


@pytest.mark.slow
def test_a_closed_pipe_ends_quietly(alcsviz):
    reader, writer = os.pipe()
    os.close(reader)
    done = alcsviz("systems beacs", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@on_linux
@pytest.mark.parametrize("redirection", ["2>/dev/full", "<&- >&- 2>&-"])
@pytest.mark.slow
def test_lost_messages_do_not_stop_a_command(alcsviz, tmp_path, redirection):
    assert alcsviz(f"generate 5x5 --out maze.txt {redirection}").returncode == 0
    assert "F" in (tmp_path / "maze.txt").read_text()


@on_linux
def test_an_error_never_goes_to_standard_output(alcsviz):
    done = alcsviz("systems nothing 2>&-")
    assert (done.returncode, done.stdout) == (2, "")


def test_another_full_disk_is_not_blamed_on_standard_output(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "elsewhere")

    monkeypatch.setattr("alcsviz.cli.systems.system_named", fail)
    with pytest.raises(OSError, match="elsewhere"):
        main(["systems", "beacs"])


def test_a_table_names_the_letters_that_its_encoding_lacks_and_stays_in_line(alcsviz):
    rows = {line.split()[0]: line for line in alcsviz("systems beacs", "cp1252").stdout.splitlines() if line}
    assert rows["beta"].split()[:3] == ["beta", "beta", "0.05"]
    assert rows["beta"].index("0.05") == rows["Parameter"].index("Default")


@pytest.mark.slow
def test_sentences_and_messages_are_spelt_too_and_json_is_exact(alcsviz):
    assert "#  S  SW <- #" in alcsviz("analyze Maze7 --reactive", "ascii").stdout
    assert "'beta'" in alcsviz("systems β", "cp1252").stderr
    [system] = json.loads(alcsviz("systems beacs --json", "ascii").stdout)
    assert "β" in [each["symbol"] for each in system["parameters"]]


@pytest.mark.parametrize(
    ("text", "encoding", "expected"),
    [
        ("θGA ≥ 3 ± λ", "cp1252", "theta_GA >= 3 ± lambda"),
        ("“Métivier”… 3 ± 1", "ascii", '"Metivier"... 3 +/- 1'),
        ("β → 迷.xml", "cp1252", r"beta -> \u8ff7.xml"),
        ("β → \udcff.xml", "utf-8", r"β → \udcff.xml"),
    ],
)
def test_only_what_an_encoding_lacks_is_spelt(text, encoding, expected):
    assert encodable(text, encoding) == expected
