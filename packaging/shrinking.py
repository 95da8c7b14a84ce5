"""Makes the shared libraries of a Linux bundle smaller, without changing what they load. alcsviz.spec calls it."""

import filecmp
import os
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

_LOAD, _NO_BITS = 1, 8
_PAGE = 0x10000  # the largest that Linux uses
_SMALL_PAGE = 0x1000


class _Header(NamedTuple):
    """Of a segment or a section in an ELF file of 64 bits."""

    at: int  # where its offset is written
    offset: int
    size: int
    address: int | None = None  # only if it is loaded


def _headers(elf: bytes | bytearray) -> list[_Header]:
    segments, sections = struct.unpack_from("<QQ", elf, 32)
    segment_size, segment_count, section_size, section_count = struct.unpack_from("<4H", elf, 54)
    found = [_Header(32, segments, segment_size * segment_count), _Header(40, sections, section_size * section_count)]
    for start in range(segments, segments + found[0].size, segment_size):
        kind, _, offset, address, _, size = struct.unpack_from("<IIQQQQ", elf, start)
        found.append(_Header(start + 8, offset, size, address if kind == _LOAD else None))
    for start in range(sections, sections + found[1].size, section_size):
        _, kind, _, _, offset, size = struct.unpack_from("<IIQQQQ", elf, start)
        found.append(_Header(start + 24, offset, size * (kind != _NO_BITS)))
    return found


def without_gaps(elf: bytes) -> bytes:
    """Some wheels pad every segment to 2 MB. Whole pages that nothing refers to go, and each address stays."""
    headers, gaps, end = _headers(elf), [], 64
    for header in sorted(headers, key=lambda each: each.offset):
        if (length := (header.offset - end) // _PAGE * _PAGE) > 0:
            gaps.append((header.offset - length, header.offset))
        end = max(end, header.offset + header.size)
    if not gaps:
        return elf
    closed = bytearray(elf)
    for header in headers:
        removed = sum(stop - start for start, stop in gaps if stop <= header.offset)
        struct.pack_into("<Q", closed, header.at, header.offset - removed)
        if header.address is not None:
            (alignment,) = struct.unpack_from("<Q", elf, header.at + 40)
            struct.pack_into("<Q", closed, header.at + 40, min(alignment, _PAGE))
    for start, stop in reversed(gaps):
        del closed[start:stop]
    return bytes(closed)


def _stripped(library: Path) -> bytes:
    """Without its symbols, unless that would move a segment off its page, as happens to some that wheels patch."""
    elf = library.read_bytes()
    subprocess.run(["strip", "--strip-unneeded", library], check=True, capture_output=True)
    stripped = library.read_bytes()
    loaded = [each for each in _headers(stripped) if each.address is not None]
    is_sound = all((each.offset - (each.address or 0)) % _SMALL_PAGE == 0 for each in loaded)
    return stripped if is_sound else elf


def shrink(bundle: Path) -> None:
    seen: dict[str, Path] = {}
    for library in sorted(bundle.rglob("*.so*")):
        if library.is_symlink() or not library.is_file() or library.read_bytes()[:6] != b"\x7fELF\x02\x01":
            continue
        library.chmod(0o755)
        library.write_bytes(without_gaps(_stripped(library)))
        if (twin := seen.setdefault(library.name, library)) != library and filecmp.cmp(twin, library, shallow=False):
            library.unlink()
            library.symlink_to(os.path.relpath(twin, library.parent))
