"""A short name for an agent's content, which tells whether two agents are the same."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any

from alcs.knowledge.run import Run


def agent_digest(run: Run) -> str:
    """It covers the rules and the task, but no name or note. Files store it, so a change here needs a migration."""
    knowledge = run.knowledge
    task = run.system, run.seed, float(run.slip), *run.maze.layout
    content = task, _columns([knowledge], without="rules"), _columns(knowledge.rules)
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def _columns(records: Sequence[Any], without: str = "") -> list[list[object]]:
    columns: list[list[object]] = []
    for field in fields(records[0]) if records else ():
        if field.name != without:
            values = map(attrgetter(field.name), records)
            columns.append(list(map(float, values) if field.type is float else values))
    return columns
