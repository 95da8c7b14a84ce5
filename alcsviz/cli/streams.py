"""Standard output and error that may be full or closed, or may lack our Greek letters and arrows."""

import errno
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

_SIGNS = {
    "↑": "N",
    "↗": "NE",
    "↘": "SE",
    "↓": "S",
    "↙": "SW",
    "↖": "NW",
    "→": "->",
    "←": "<-",  # no compass points, as → also joins the cells of a route
    "±": "+/-",
    "×": "x",
    "≥": ">=",
    "−": "-",
    "–": "-",
    "—": "--",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "λ": "lambda",  # Unicode's name for it is "lamda"
}
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def encodable(text: str, encoding: str) -> str:
    """The text, with whatever the encoding lacks spelt in ASCII."""

    def spell(found: re.Match[str]) -> str:
        character = found[0]
        with suppress(UnicodeEncodeError):
            character.encode(encoding)
            return character
        if character in _SIGNS:
            return _SIGNS[character]
        if greek := re.fullmatch(r"GREEK SMALL LETTER (\w+)", unicodedata.name(character, "")):
            return greek[1].lower() + "_" * text[found.end() : found.end() + 1].isalnum()
        unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore")
        return (unaccented or character.encode("ascii", "backslashreplace")).decode()

    return re.sub(r"[^\0-\x7f]", spell, text)


class _Stream(io.TextIOBase):
    """Keeps a failure to write instead of raising it, so it neither stops a command nor passes for another OSError."""

    encoding = "utf-8"  # the base class has it read-only

    def __init__(self, stream: TextIO | None, descriptor: int) -> None:
        self.failure: OSError | None = None
        self._stream, self._descriptor = stream, descriptor
        if stream is None:
            _discard(descriptor)  # or the next file to be opened would take its place, in child processes too
        elif stream.encoding:
            self.encoding = stream.encoding

    @property
    def closed(self) -> bool:
        return self._stream is not None and self._stream.closed

    def fileno(self) -> int:
        return self._descriptor if self._stream is None else self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        spelt = encodable(text, self.encoding)
        try:
            if self._stream is not None:
                self._stream.write(spelt)
                self._stream.flush()
            elif text:
                raise OSError(errno.EBADF, "It is closed")
        except OSError as error:
            self.failure = error
            _discard(self.fileno())  # or Python's flush at exit would fail again
        return len(text)


def _discard(descriptor: int) -> None:
    null = os.open(os.devnull, os.O_WRONLY)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Lets a command finish whatever its streams do, and then exits with a failure if some of its result was lost."""
    output = _Stream(sys.stdout, 1)
    with redirect_stdout(output), redirect_stderr(_Stream(sys.stderr, 2)):
        try:
            yield
        except SystemExit:
            if output.failure is None:
                raise
            if output.failure.errno in _READER_LEFT:
                sys.exit(141)  # what a shell reports for a program that a closed pipe ended
            print(f"Error: Cannot write to standard output: {output.failure.strerror}.", file=sys.stderr)
            sys.exit(2)
