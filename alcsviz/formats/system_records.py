"""A system in the JSON of a workspace or an experiment. Reading it imports nothing."""

from collections.abc import Mapping
from typing import Any

from alcs.systems.declaration import Declaration, OwnName, declaration_of
from alcs.systems.learner import System
from alcs.systems.registry import built_in_named, system_named

OWN_SYSTEM = "own_system"


def own_record(name: str) -> dict[str, object]:
    """What stands beside the name of a user's own system, and nothing for a built-in one."""
    return {OWN_SYSTEM: declaration.as_record()} if (declaration := declaration_of(name)) else {}


def recorded_system(record: Mapping[str, Any]) -> System:
    if OWN_SYSTEM in record:
        return system_named(OwnName(Declaration.of(record["system"], record[OWN_SYSTEM])))
    return built_in_named(record["system"])
