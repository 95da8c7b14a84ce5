"""What a saved run holds for its timeline: the frames that it has at hand, and the agent that it began from."""

import base64
import gzip
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.digest import past_digest
from alcs.knowledge.frames import MOVES, RULES, Frame
from alcs.knowledge.run import Run
from alcs.knowledge.score import Margins, Score
from alcs.knowledge.stages import TrainingStage
from alcs.world.world import World
from alcsviz.formats.files import COMPRESSION
from alcsviz.formats.run_xml.values import Element, arguments, attributes, text_of

MOST_RULE_ROWS = 100_000  # in all frames: about 1.5 MB. With more, a rule's history trains the run again
_CHUNK = 3 * 2**18  # libxml2 refuses a text node of over 10 MB
_DAMAGE = (ValueError, EOFError, OSError, zlib.error)


def data_pieces(data: bytes) -> Iterator[bytes]:
    for start in range(0, len(data), _CHUNK):
        yield b"    <data>%b</data>\n" % base64.b64encode(data[start : start + _CHUNK])


def read_data(element: Element) -> bytes:
    return b"".join(base64.b64decode((chunk.text or "").encode()) for chunk in element)


def past_pieces(run: Run, write: Callable[[Run], Iterable[bytes]]) -> Iterator[bytes]:
    if run.beginning:
        yield b"  <beginning>\n"
        with gzip.GzipFile("", "wb", COMPRESSION, packed := io.BytesIO(), mtime=0) as stream:
            stream.writelines(write(run.beginning))
        yield from data_pieces(packed.getvalue())
        yield b"  </beginning>\n"
    if run.frames:
        with_rules = sum(frame.population for frame in run.frames) <= MOST_RULE_ROWS
        yield f'  <frames digest="{past_digest(run)}">\n'.encode()
        for frame in run.frames:
            given = attributes(frame) | attributes(frame.score) | {"moves": _packed(frame.moves)}
            given |= {name.replace("_", "-"): repr(float(value)) for name, value in frame.score.further_json.items()}
            given |= {} if frame.aliases is None else {"aliases": " ".join(map(str, frame.aliases))}
            given |= {"rules": _packed(frame.rules)} if with_rules and frame.rules is not None else {}
            yield f"    <frame{text_of(given)}/>\n".encode()
        yield b"  </frames>\n"


def with_past(run: Run, root: Element, read: Callable[[IO[bytes]], Run]) -> Run:
    """The agent is whole without either, so what is damaged or no longer fits the history is left out."""
    beginning, frames = root.find("beginning"), root.find("frames")
    with suppress(*_DAMAGE):
        if beginning is not None:
            earlier = read(cast(IO[bytes], gzip.GzipFile(fileobj=io.BytesIO(read_data(beginning)))))
            run = replace(run, beginning=earlier)
    with suppress(*_DAMAGE):
        if frames is not None and frames.attrib["digest"].strip() == past_digest(run):
            run = replace(run, frames=tuple(sorted((_frame(each, run) for each in frames), key=lambda each: each.at)))
    return run


def _frame(element: Element, run: Run) -> Frame:
    given, aliases, rules = arguments(Frame, element), element.get("aliases"), element.get("rules")
    if given["stage"] not in run.repeatable or (rules and given["population"] > MOST_RULE_ROWS):
        raise ValueError
    stage = cast(TrainingStage, run.stages[given["stage"]])
    return Frame(
        **given,
        score=_score(element, stage.task.world),
        aliases=None if aliases is None else tuple(map(int, aliases.split())),
        moves=_unpacked(element.attrib["moves"], MOVES, len(stage.task.world.states)),
        rules=None if rules is None else _unpacked(rules, RULES, given["population"]),
    )


def _score(element: Element, world: World) -> Score:
    reward, *margins = map(element.get, ("return", "steps-margin", "success-margin", "return-margin"))
    if (reward is not None) != world.is_judged_by_return or any(margins) != all(margins):
        raise ValueError
    return Score(
        **arguments(Score, element),
        terms=world.domain.terms,
        reward=None if reward is None else float(reward),
        margins=Margins(*map(float, filter(None, margins))) if all(margins) else None,
    )


def _packed(rows: NDArray[Any]) -> str:
    return base64.b64encode(zlib.compress(rows.tobytes())).decode()


def _unpacked(text: str, kind: np.dtype[Any], count: int) -> NDArray[Any]:
    data = zlib.decompressobj().decompress(base64.b64decode(text), count * kind.itemsize + 1)
    return np.frombuffer(data, kind).reshape(count)
