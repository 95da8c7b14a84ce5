"""Reading an exported table from its source, and compiling it with the pdflatex on the PATH."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest


def rows(source):
    """The cells of the first table's body, without their markup."""
    text = source.decode()
    body = text.split("\\endfoot\n")[1] if "\\endfoot" in text else text.split("\\midrule\n")[1]
    found = []
    for line in re.split(r"\\bottomrule|\\end\{longtable", body)[0].splitlines():
        cells = re.sub(r" \\\\\*?$", "", line).split(" & ")
        found.append([re.sub(r"\\texttt|\\(?=\W)|(?<!\\)[{}$]", "", cell).strip() for cell in cells])
    return found


def compiled(source, **others):
    """The PDF's text, after a single run that must be without fault. `others` are further .tex files."""
    if not (shutil.which("pdflatex") and shutil.which("pdftotext")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("pdflatex or pdftotext is not on the PATH.")
    with tempfile.TemporaryDirectory() as folder:
        for name, data in {"main": source, **others}.items():
            Path(folder, f"{name}.tex").write_bytes(data)
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "main.tex"]
        status = subprocess.run(command, cwd=folder, capture_output=True).returncode
        log = Path(folder, "main.log").read_text("latin-1")
        assert status == 0, log[-2000:]
        assert re.findall(r"Overfull.*|Float too large.*|Missing character.*|\S+\.\d+pk|.* was incomplete", log) == []
        return subprocess.check_output(["pdftotext", "-layout", "main.pdf", "-"], cwd=folder, encoding="utf-8")
