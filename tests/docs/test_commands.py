"""Follows each guide in an empty folder. The language of a block says what a reader does with it.

`sh` is typed and `python` is run, each block going on from the last. `text` is part of what that printed, and `maze` is
saved under the name that its introduction ends with.
"""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from alcsviz.cli import main
from alcsviz.manual import DOCS, TOP
from tests.docs.markdown import GUIDES, blocks, one_line

INSTALLING = "pip install .", ". .venv/bin/activate"  # .ci/run and tests/packaging install; these tests are installed


def type_in(line, monkeypatch, capsys):
    """What the command prints."""
    words = shlex.split(line, comments=True)
    while "=" in words[0]:
        monkeypatch.setenv(*words.pop(0).split("=", 1))
    match words:
        case ["alcsviz", *arguments]:
            with pytest.raises(SystemExit, match=r"^0$"):
                main(arguments)
        case ["dot", *_]:
            subprocess.run(words, check=True)
        case ["sh", script]:
            subprocess.run(["sh", "-n", TOP / script], check=True)
        case _:
            assert " ".join(words) in INSTALLING
    if "--out" in words:
        assert Path(words[words.index("--out") + 1]).exists()
    return one_line(" ".join(capsys.readouterr()))


@pytest.mark.slow
@pytest.mark.usefixtures("machine")  # it forgets any system that a page registers
@pytest.mark.parametrize("page", [*GUIDES, DOCS / "reference/figures.md"], ids=lambda page: page.name)
def test_the_commands_of_a_page_run_and_print_what_it_quotes(qapp, tmp_path, monkeypatch, capsys, page):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("alcsviz.gui.shell.app.main", lambda _: 0)  # the window would wait to be closed
    printed, names = None, {}
    for language, text, introduction in blocks(page):
        if language == "sh":
            printed = " ".join(type_in(line, monkeypatch, capsys) for line in text.replace("\\\n", "").splitlines())
        elif language == "python":
            exec(text, names)
            printed = one_line(" ".join(capsys.readouterr()))
        elif language == "text":
            assert [line for line in text.splitlines() if one_line(line) not in printed] == []
        elif language == "maze":
            Path(re.search(r"`(\S+)`:$", introduction)[1]).write_text(text, "utf-8")
    assert printed is not None
    for name in re.findall(r"`(\w+/[\w/]+\.(?:pdf|tex))`", page.read_text("utf-8")) if page in GUIDES else ():
        assert Path(name).exists()


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.name)
def test_no_block_of_a_guide_escapes_that_test(page):
    assert {block.language for block in blocks(page)} <= {"sh", "python", "text", "maze", "latex", "toml"}
