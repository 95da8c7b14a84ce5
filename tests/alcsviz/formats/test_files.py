import errno
import os
import subprocess
import sys

import pytest

from alcs.errors import InputError
from alcsviz.formats.files import check_writable, read_file, write_file, writing


def test_a_full_disk_loses_no_earlier_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "run.xml"
    write_file(path, b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        write_file(path, b"later")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("run.xml", b"earlier")]


def test_a_write_goes_through_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "a folder"), ("missing/run.xml", "no folder"), ("x" * 300, "too long")]
)
def test_an_output_that_cannot_be_written_is_found_without_touching_anything(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        check_writable(tmp_path / name)
    check_writable(tmp_path / "fine.xml")
    assert not list(tmp_path.iterdir())


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "large"
    path.write_bytes(bytes(2**20 + 1))
    assert len(read_file(path, 2**21)) == 2**20 + 1
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_file(path, 2**20)


WRITER = """
import sys, pathlib
from alcsviz.formats.files import writing
with writing(pathlib.Path(sys.argv[1])) as file:
    file.write(b"half")
    print(flush=True)
    sys.stdin.read()
"""


def test_the_next_write_clears_away_what_a_killed_writer_left_but_not_what_a_live_one_has(tmp_path):
    (tmp_path / "killed").write_bytes(b"old")
    (tmp_path / ".0123456789ab.part").touch()  # as release 0.1.0 left them
    (tmp_path / "film.part").touch()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    killed, live = (subprocess.Popen([sys.executable, "-c", WRITER, tmp_path / n], **pipes) for n in ("killed", "live"))
    for writer in killed, live:
        writer.stdout.readline()
    killed.kill()
    killed.communicate()
    write_file(tmp_path / "other", b"new")
    live.communicate()
    left = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert left == {"killed": b"old", "live": b"half", "other": b"new", "film.part": b""}


def test_what_another_program_writes_in_the_meantime_stays(tmp_path):
    with pytest.raises(InputError, match="another program"), writing(tmp_path / "run.xml"):
        (tmp_path / "run.xml").write_bytes(b"theirs")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"theirs"]


def test_a_file_system_without_locks_is_still_written_to(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK))

    monkeypatch.setattr("fcntl.flock", refuse)
    write_file(tmp_path / "run.xml", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
