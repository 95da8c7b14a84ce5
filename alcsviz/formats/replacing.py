"""Which files a command may write over unasked."""

import re
import zipfile
from contextlib import suppress
from enum import Enum
from pathlib import Path

from alcs.errors import InputError
from alcsviz.formats import mazes
from alcsviz.formats.files import WORKSPACE_SUFFIX, check_writable
from alcsviz.formats.mazes.drafting import draft_of
from alcsviz.formats.run_xml import is_exported
from alcsviz.formats.workspace_index import INDEX

FORCE = "Choose another name, or add --force to replace it (in Python, force=True)."
_ROW = re.compile(r"""[#.*$FGQOT,;"\s]+|[019,;"\s]+""", re.IGNORECASE)


class FileKind(Enum):
    """What a file holds."""

    MAZE = "a maze"
    RUN = "a run"
    WORKSPACE = "a workspace"
    RULE_SET = "an exported rule set"
    OTHER = "something else"  # such as a picture, a table or someone's notes


def check_destination(path: Path, kind: FileKind, *, force: bool = False) -> None:
    """Refuse, before the work, to write this kind of file there."""
    check_writable(path)
    if force or not path.exists() or not path.stat().st_size:
        return
    held = kind_of(path)
    if held is not kind and (held, kind) != (FileKind.RULE_SET, FileKind.RUN):
        is_other = held is FileKind.OTHER
        raise InputError(f"{path} {f'does not hold {kind.value}' if is_other else f'holds {held.value}'}. {FORCE}")


def is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def kind_of(path: Path) -> FileKind:
    """By its content, since a maze may have any name. A file with a fault in it is still someone's work."""
    with suppress(InputError):
        return FileKind.RULE_SET if is_exported(path) else FileKind.RUN
    with suppress(OSError, ValueError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if INDEX in archive.namelist():
            return FileKind.WORKSPACE
    if path.suffix.lower() == WORKSPACE_SUFFIX:
        return FileKind.WORKSPACE
    with suppress(InputError):
        if _is_maze(mazes.read_text(path)):
            return FileKind.MAZE
    return FileKind.OTHER


def _is_maze(text: str) -> bool:
    lines = [line for line in text.splitlines() if line.strip(",; \t")]
    if 2 * sum(bool(_ROW.fullmatch(line)) for line in lines) > len(lines):
        return True
    draft = draft_of(text)
    found, is_most = draft.interpret(), 3 * len(draft.rows) >= len(lines)
    if found.doubt:  # a short table of figures is a grid too
        return is_most and len(draft.rows[0]) > 2 and all(len(each.lstrip("-")) < 2 for each in found.legend)
    return is_most or len(draft.rows[0]) > 2  # and so are the cells "(0,1), (1,0)" in a diagram's label
