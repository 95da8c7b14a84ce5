"""A short name for an agent's content, which tells whether two agents are the same."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import groupby
from operator import attrgetter
from typing import Any

from alcs.knowledge.run import Run
from alcs.knowledge.stages import TrainingStage

_APART = ("domain", "rules", "off", "names")  # the last two make no difference to the agent
_BATCH = 1000  # rules at a time, which bounds the memory


def agent_digest(run: Run) -> str:
    """It covers the rules and the task, but no name or note. Files store it, so a change here needs a migration."""
    knowledge, rules = run.knowledge, run.knowledge.rules
    task = run.system, run.seed, *run.task.facts
    digest = hashlib.sha256(json.dumps((task, *_columns([knowledge], without=_APART))).encode())
    for start in range(0, len(rules), _BATCH):
        for _, alike in groupby(rules[start : start + _BATCH], type):
            digest.update(json.dumps(list(_columns([*alike])), check_circular=False).encode())
    return digest.hexdigest()[:16]


def past_digest(run: Run) -> str:
    """It covers all that decides the course of the trainings which can be repeated."""
    trainings = (stage for stage in run.stages[run.repeatable.start :] if isinstance(stage, TrainingStage))
    facts = [
        (each.system, each.seed, each.done, each.from_checkpoint, each.task.facts, sorted(each.parameters.items()))
        for each in trainings
    ]
    before = [stage.done for stage in run.stages[: run.repeatable.start]], run.beginning and agent_digest(run.beginning)
    return hashlib.sha256(json.dumps((before, facts)).encode()).hexdigest()[:16]


def _columns(records: Sequence[Any], without: Sequence[str] = ()) -> Iterator[list[object]]:
    for field in fields(records[0]):
        if field.name not in without:
            values = map(attrgetter(field.name), records)
            yield list(map(float, values) if field.type is float else values)
