"""Gymnasium's tasks as tables. Gymnasium itself is loaded only when one is read."""

import json
import warnings
from contextlib import closing, suppress
from typing import Any

from alcs.errors import InputError, pick
from alcs.task.tables import Tables

PREFIX = "gym:"
SHIPPED = {  # those with a table that come with Gymnasium
    "FrozenLake-v1": "Cross slippery ice to the goal, without falling into a hole.",
    "FrozenLake8x8-v1": "The same on a larger lake.",
    "CliffWalking-v1": "Walk along a cliff to the goal. Each step costs 1, and a fall 100.",
    "CliffWalkingSlippery-v1": "The same on slippery ground.",
    "Taxi-v4": "Fetch a passenger, and drop them off at their destination.",
}


def is_gym_name(given: object) -> bool:
    return isinstance(given, str) and given.strip().lower().startswith(PREFIX)


def gym_tables(text: str) -> Tables:
    """From "gym:ID", which may go on with arguments: "gym:FrozenLake-v1?is_slippery=false&map_name=8x8"."""
    import gymnasium

    from alcsviz.formats.gym.reading import tables_of

    name, _, query = text.strip()[len(PREFIX) :].strip().partition("?")
    name, arguments = _registered(name.strip()), _arguments(query)
    try:
        with warnings.catch_warnings(action="ignore"):
            environment = gymnasium.make(name, disable_env_checker=True, **arguments)
    except Exception as error:  # any environment's own code runs here
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error).partition(" was raised from")[0]
        given = f" with {query[:200]}" * bool(query)
        raise InputError(f"Gymnasium cannot make {name}{given}: {cause[:300].rstrip('.')}.") from error
    with closing(environment):
        name += "?" * bool(arguments) + "&".join(f"{key}={_spelt(value)}" for key, value in arguments.items())
        return tables_of(environment, name, PREFIX + name)


def _registered(name: str) -> str:
    """In any letter case, and the latest version if none is given. One with a module is left to Gymnasium."""
    from gymnasium import registry

    if ":" in name:
        return name
    latest = {
        each.id.rpartition("-v")[0].casefold(): each.id
        for each in sorted(registry.values(), key=lambda each: each.version or 0)
    }
    known = {each.casefold(): each for each in registry} | latest
    if name.casefold() in known:
        return known[name.casefold()]
    if newer := latest.get(name.casefold().rpartition("-v")[0]):
        raise InputError(f"This Gymnasium has no {name[:50]}. Did you mean {newer}?")
    return pick("Gymnasium task", name, SHIPPED)


def _arguments(query: str) -> dict[str, Any]:
    arguments = {}
    for part in filter(None, map(str.strip, query.split("&"))):
        key, sign, value = (each.strip() for each in part.partition("="))
        if not sign or not key.isidentifier() or key in arguments:
            raise InputError(f"Write each of a task's arguments once, as in ?is_slippery=false, not '{part[:50]}'.")
        arguments[key] = _value(key, value)
    return arguments


def _value(key: str, text: str) -> Any:
    """As in JSON, or in Python's spelling of the same. Anything else is text."""
    with suppress(ValueError, RecursionError):
        brackets = text.translate(str.maketrans("()'", '[]"'))
        return json.loads("null" if text == "None" else text.lower() if text.isalpha() else brackets)
    if key.startswith(("is_", "fickle_passenger")):  # any text would count as true
        raise InputError(f"{key} must be true or false, not '{text[:50]}'.")
    return text


def _spelt(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
