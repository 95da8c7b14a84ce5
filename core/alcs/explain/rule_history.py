"""One rule through the frames of a timeline."""

from dataclasses import dataclass
from hashlib import blake2b
from itertools import repeat
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.timeline import Timeline
from alcs.knowledge.frames import RULES
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.names import Names
from alcs.wording import figure
from alcs.world.domain import Domain

_BARS = "▁▂▃▄▅▆▇█"


class RuleKeys(dict[object, int]):
    """A number for what a rule says, the same in every process. Rules are numbered anew in each snapshot."""

    def __init__(self, domain: Domain) -> None:
        self._names = Names(domain)

    def __missing__(self, identity: object) -> int:
        self[identity] = key = int.from_bytes(blake2b(repr(identity).encode(), digest_size=8).digest())
        return key

    def of(self, knowledge: Knowledge) -> list[int]:
        """Rules that say the same are told apart by their order."""
        plain = list(map(self.__getitem__, map(knowledge.identity, knowledge.rules, repeat(self._names))))
        if len(set(plain)) == len(plain):
            return plain
        keys: dict[int, None] = {}
        for key in plain:
            while key in keys:
                key = self[key]
            keys[key] = None
        return list(keys)


def rule_rows(behaviour: Behaviour, keys: RuleKeys) -> NDArray[Any]:
    """What a frame notes of each rule."""
    knowledge = behaviour.knowledge
    deciding = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules}
    rows = np.zeros(len(knowledge.rules), RULES)
    rows["key"], rows["decides"] = keys.of(knowledge), [rule.number in deciding for rule in knowledge.rules]
    for column, name in enumerate(knowledge.TRACED):
        rows["figures"][:, column] = list(map(attrgetter(name), knowledge.rules))
    return rows


class Trace(NamedTuple):
    name: str  # such as "quality"
    values: tuple[float, ...]  # by frame

    @property
    def course(self) -> str:
        return f"from {figure(self.values[0])} to {figure(self.values[-1])}"

    @property
    def bars(self) -> str:
        """A plot in one line of text, from 0 or the lowest value to the highest."""
        low, high = min(0.0, *self.values), max(self.values)
        return "".join(_BARS[round((value - low) / ((high - low) or 1) * (len(_BARS) - 1))] for value in self.values)


@dataclass(frozen=True)
class RuleHistory:
    """Of the unbroken row of frames that hold the rule and end with the agent. It is empty if none does."""

    words: str  # in sentences
    at: tuple[int, ...] = ()  # by frame
    decides: tuple[bool, ...] = ()
    traces: tuple[Trace, ...] = ()  # none for a kind whose rules have no figures
    last_absent: int | None = None  # the frame before those, if there is one
    unit: str = ""  # of `at`
    can_decide: bool = True  # a value rule never does

    @property
    def first_seen(self) -> int | None:
        return self.at[0] if self.at else None

    @property
    def first_decided(self) -> int | None:
        return self.at[self.decides.index(True)] if any(self.decides) else None

    def __str__(self) -> str:
        traces = self.traces if len(self.at) > 1 else ()
        width = max((len(trace.name) for trace in traces), default=0)
        plots = (f"  {each.name.capitalize():{width}}  {each.bars}  {each.course}" for each in traces)
        key = [f"  Each bar is a frame, from {self.unit} {self.at[0]:,} to {self.at[-1]:,}."] if traces else []
        return "\n".join([f"  {self.words}", *plots, *key])

    def as_json(self) -> dict[str, object]:
        frames = {"at": self.at, "decides": self.decides, **{each.name: each.values for each in self.traces}}
        return {
            "first_seen": self.first_seen,
            "last_absent": self.last_absent,
            "first_decided": self.first_decided,
            "frames": frames,
        }


def rule_history(timeline: Timeline, knowledge: Knowledge, number: int, until: int | None = None) -> RuleHistory:
    """`knowledge` is the agent at the frame `until`, or else the run's own. The frames must have their rules."""
    frames = timeline.frames[: None if until is None else timeline.index_at(until) + 1]
    place = [rule.number for rule in knowledge.rules].index(number)
    key, rule = RuleKeys(knowledge.domain).of(knowledge)[place], knowledge.rules[place]
    found = []
    for frame in frames:
        assert frame.rules is not None
        found.append(frame.rules[frame.rules["key"] == key])
    first = max((index + 1 for index, rows in enumerate(found) if not len(rows)), default=0)
    if first == len(frames):
        return RuleHistory(f"Training did not leave this {knowledge.NOUN}: it was written or changed afterwards.")
    rows, at = np.concatenate(found[first:]), tuple(frame.at for frame in frames[first:])
    decides = tuple(rows["decides"].tolist())
    figures = ([float(f"{value:.6g}") for value in column] for column in rows["figures"].T.tolist())
    earlier = next((frame.at for frame, each in zip(frames[:first], found, strict=False) if len(each)), None)
    acts = knowledge.acts(rule)
    is_current = until is not None or timeline.ends_in_the_agent
    sentences = (
        f"It appeared {timeline.span_words(at[0])}." if first else "It was there from the beginning.",
        "" if earlier is None else f"The same {knowledge.NOUN} was there at {timeline.words(earlier)}, but was lost.",
        _deciding_words(timeline, knowledge.votes(rule), at, decides) * acts,
        "" if is_current else f"That was in training, before the agent was {timeline.stages[-1].description}.",
    )
    traces = tuple(Trace(name, tuple(values)) for name, values in zip(knowledge.TRACED, figures, strict=False))
    absent = frames[first - 1].at if first else None
    return RuleHistory(" ".join(filter(None, sentences)), at, decides, traces, absent, timeline.unit, acts)


def _deciding_words(timeline: Timeline, votes: bool, at: tuple[int, ...], decides: tuple[bool, ...]) -> str:
    verb, did = ("vote for the winning choice", "voted for the winning choice") if votes else ("decide", "decided")
    if not any(decides):
        return f"In no frame does it {verb}."
    first = decides.index(True)
    began = f"It began to {verb} {timeline.span_words(at[first])}" if first else f"It {did} at once"
    changes = [at[index] for index in range(first + 1, len(at)) if decides[index] != decides[index - 1]]
    if not changes:
        return f"{began}, and has done so in every frame since." if first < len(at) - 1 else f"{began}."
    last = timeline.span_words(changes[-1])
    if decides[-1]:
        return f"{began}. After {'a break' if len(changes) == 2 else 'several breaks'}, it began again {last}."
    if len(changes) > 1:
        return f"{began}, and later only on and off. It stopped {last}."
    return f"{began}, but stopped {last}."
