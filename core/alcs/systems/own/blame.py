"""Where in a user's code something went wrong."""

import inspect
import linecache
from collections.abc import Mapping
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

_IMPORTERS = "importlib", "importlib_metadata", "_frozen_importlib", "_frozen_importlib_external"
_NOT_THEIRS = "alcs", "alcsviz", "contextlib", *_IMPORTERS
_LONGEST = 300  # characters of a message, or of a line of code


def error_words(error: BaseException) -> str:
    """Sentences on an exception, with the last line that it passed in the user's own script or package."""
    said = " ".join(str(error).split())[:_LONGEST].rstrip(".")
    words = f"{type(error).__name__}{said and ': '}{said}."
    if isinstance(error, SyntaxError) and error.filename:
        return f"SyntaxError: {error.msg}. {_line_words(error.filename, error.lineno or 0)}"
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if _package(frame) not in _NOT_THEIRS]
    if not frames:
        return words
    frame, line = [each for each in frames if _package(each[0]) == _package(frames[0][0])][-1]
    return f"{words} {place_words(frame.f_code, frame.f_globals, line)}"


def method_words(method: Any) -> str:
    code = getattr(function := inspect.unwrap(method), "__code__", None)
    return place_words(code, function.__globals__, code.co_firstlineno) if code else ""


def place_words(code: CodeType, names: Mapping[str, Any], line: int) -> str:
    """Code that was sent to a worker has lost its file, which the global `names` of a script still give."""
    file = names.get("__file__") if code.co_filename.startswith("<dynamic") else code.co_filename
    return _line_words(file, line) if file else f"See {code.co_qualname}, at line {line} of its cell."


def _line_words(file: str, line: int) -> str:
    code = linecache.getline(file, line).strip()[:_LONGEST]
    return f"See {file}, line {line}" + (f" (`{code}`)." if code else ".")


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]
