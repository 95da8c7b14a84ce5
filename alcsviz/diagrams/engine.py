"""The child process that runs Graphviz: DOT in, a picture out, for as long as its input is open.

A request is a line with the format, a time limit and the length of the DOT that follows. An answer is a line with the
length of the picture that follows. Several graphs are separated by NUL characters, and so are their results.
No other module may import pygraphviz: loaded before Qt, its own copy of libxcb crashes the window.
"""

import faulthandler
import io
import sys

import pygraphviz

_PNG_DPI, _PRINT_DPI = 144, 300
_PNG_INCHES = 42  # a longer side is scaled down to this, which bounds the memory
_GRACE_SECONDS = 1


def main() -> None:
    for line in sys.stdin.buffer:
        format, seconds, length = line.decode().split()
        # This watchdog needs no GIL, so the layout ends in time even if the parent was killed.
        faulthandler.dump_traceback_later(float(seconds) + _GRACE_SECONDS, exit=True)
        sources = sys.stdin.buffer.read(int(length)).decode().split("\0")
        answer = b"\0".join(_drawn(source, format) for source in sources)
        sys.stdout.buffer.write(b"%d\n%s" % (len(answer), answer))
        sys.stdout.buffer.flush()
        faulthandler.cancel_dump_traceback_later()


def _drawn(source: str, format: str) -> bytes:
    graph = pygraphviz.AGraph(string=source)
    is_for_print = format == "png" and "viewport" in graph.graph_attr
    if format == "png":
        graph.graph_attr.update(dpi=_PRINT_DPI if is_for_print else _PNG_DPI, size=_PNG_INCHES)
    picture: bytes = graph.draw(format=format, prog=graph.graph_attr.get("layout", "dot"))
    return _with_resolution(picture) if is_for_print else picture


def _with_resolution(png: bytes) -> bytes:
    """Graphviz leaves it out, and a word processor would then guess the picture's size."""
    from PIL import Image

    Image.open(io.BytesIO(png)).save(file := io.BytesIO(), "PNG", dpi=(_PRINT_DPI, _PRINT_DPI))
    return file.getvalue()


if __name__ == "__main__":
    main()
