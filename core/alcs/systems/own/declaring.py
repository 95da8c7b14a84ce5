"""Reads a user's class, and refuses one that could not work."""

import inspect
from collections.abc import Iterable
from math import inf
from numbers import Integral, Real
from textwrap import shorten
from typing import Any

from alcs.errors import InputError
from alcs.systems.declaration import Declaration, OwnParameter
from alcs.systems.own.base import Declared, OwnSystem

_METHODS = "start", "begin_trial", "act", "learn", "end_trial", "knowledge", "adopt"
_LONGEST_SUMMARY = 300


def check_class(system: Any) -> None:
    if not (isinstance(system, type) and issubclass(system, OwnSystem)):
        raise InputError(f"A system must be a subclass of alcsviz.OwnSystem, and {system!r:.80} is not one.")
    for name in "act", "knowledge":
        if getattr(system, name) is getattr(OwnSystem, name):
            raise InputError(f"{system.__name__} needs a method named {name}.")
    for name in _METHODS:
        if inspect.isfunction(method := inspect.getattr_static(system, name)):
            wanted = list(inspect.signature(getattr(OwnSystem, name)).parameters)
            try:
                inspect.signature(method).bind(*wanted)
            except TypeError:
                raise InputError(f"{system.__name__}.{name} must take ({', '.join(wanted)}).") from None


def declaration_for(name: str, system: type[OwnSystem], package: str, code: str) -> Declaration:
    """Its title and its summary are its own, and not those of a system that it builds on."""
    members = {key: each for base in reversed(system.__mro__) for key, each in vars(base).items()}
    declared = {
        key: each for base in reversed(system.__mro__) for key, each in vars(base).items() if isinstance(each, Declared)
    }
    summary = inspect.cleandoc(system.__doc__ or "").partition("\n\n")[0]
    return Declaration(
        name=name,
        title=vars(system).get("title") or system.__name__,
        summary=shorten(summary, _LONGEST_SUMMARY, placeholder="…") or "A system of your own.",
        paper=system.paper,
        package=package,
        kind=system.kind,
        code=code,
        parameters=tuple(_parameter(key, each, members[key]) for key, each in declared.items()),
        trials=system.trials,
        step_limit=system.step_limit,
        adopts=system.adopt is not OwnSystem.adopt,
    )


def _parameter(name: str, declared: Declared, member: object) -> OwnParameter:
    if name in ("trials", "step_limit"):
        raise InputError(f"Every system has the parameter {name}. To give it another default, write {name} = 500.")
    if hasattr(OwnSystem, name) or name in OwnSystem.__annotations__:
        raise InputError(f"A parameter cannot be named {name}, which OwnSystem uses itself.")
    if member is not declared:
        raise InputError(f"{name} is a parameter of a base class. To change it, declare it with parameter() again.")
    record: dict[str, Any] = {key: _plain(value) for key, value in declared.record.items()}
    if isinstance(record["choices"], str) or not isinstance(record["choices"], Iterable):
        raise InputError(f"The choices of {name} must be a list of words.")
    if name == "gamma" and (record["low"], record["high"]) == (-inf, inf):
        record |= {"low": 0, "high": 1}
    bounds = record["low"], record["high"]
    has_fractions = bounds == (0, 1) or any(type(each) is float and abs(each) < inf for each in bounds)
    if type(record["default"]) is int and has_fractions:
        record["default"] = float(record["default"])
    return OwnParameter.of({"name": name, **record})


def _plain(value: Any) -> Any:
    """Python's own number for one of NumPy's."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return value
    return int(value) if isinstance(value, Integral) else float(value)
