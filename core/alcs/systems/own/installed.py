"""The users' systems that this process can train: those of installed packages, and those that a script registers."""

import logging
import multiprocessing
import os
import pickle
import sys
from collections.abc import Container, Mapping
from contextlib import redirect_stdout, suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from alcs.errors import InputError
from alcs.systems.declaration import Declaration, check_name
from alcs.systems.own.base import OwnSystem
from alcs.systems.own.blame import error_words
from alcs.systems.own.declaring import check_class, declaration_for
from alcs.systems.own.fingerprint import Fingerprint

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "alcsviz.systems"  # of the entry points
SWITCH = "ALCSVIZ_NO_PLUGINS"  # the environment variable that leaves them all out


class Sent(NamedTuple):
    """A script's system on its way to a child process."""

    declaration: Declaration
    data: bytes  # the pickled class
    problem: str = ""  # why there is none


class OwnSystems:
    """A plug-in is imported only when it is asked for. A script's system takes the place of a package's."""

    def __init__(self, taken: Container[str]) -> None:
        self._taken = taken
        self._registered: dict[str, tuple[type[OwnSystem], Fingerprint]] = {}
        self._received: dict[str, Sent] = {}
        self._loaded: dict[str, tuple[type[OwnSystem], Declaration]] = {}
        self._broken: dict[str, str] = {}  # a sentence by name
        self._misnamed: list[str] = []
        self._told: set[str] = set()
        self.loading: list[str] = []  # the plug-ins whose import is under way

    def register(self, name: str, system: type[OwnSystem]) -> None:
        try:
            self._check_name(name)
            check_class(system)
            declaration_for(name, system, "", Fingerprint(system).now())
        except InputError as error:
            raise InputError(f"Cannot register {name!r:.60}. {error}") from None
        if name not in self.loading:  # a module may both register its system and be a package's entry point
            self._registered[name] = system, Fingerprint(system)

    def names(self) -> list[str]:
        """It imports nothing, so some may prove to be broken."""
        return list(dict.fromkeys((*self._entry_points, *self._received, *self._registered)))

    def working(self) -> list[str]:
        """Each broken one is named once, on standard error unless the program directs the log elsewhere."""
        for name in self.names():
            with suppress(InputError):
                self.declaration(name)
        for problem in self.problems():
            if problem not in self._told and not multiprocessing.parent_process():
                self._told.add(problem)
                logging.getLogger("alcsviz").warning(problem)
        return [name for name in self.names() if name in self._loaded or self._is_scripts(name)]

    def problems(self) -> list[str]:
        """Those that have come to light."""
        return [*self._misnamed, *(each for name, each in self._broken.items() if not self._is_scripts(name))]

    def declaration(self, name: str) -> Declaration:
        """A script's is read anew, since a notebook may define one of its functions again."""
        if name in self._registered:
            system, fingerprint = self._registered[name]
            return declaration_for(name, system, "", fingerprint.now())
        return self._received[name].declaration if name in self._received else self._load(name)[1]

    def class_of(self, name: str) -> type[OwnSystem]:
        if name in self._registered:
            return self._registered[name][0]
        if name not in self._received:
            return self._load(name)[0]
        declaration, data, problem = self._received[name]
        if problem:
            raise InputError(problem)
        self.loading.append(name)
        try:
            with redirect_stdout(sys.stderr):
                system: type[OwnSystem] = pickle.loads(data)
        except (Exception, SystemExit) as error:
            raise InputError(f"A worker process cannot load {declaration.title}. {error_words(error)}") from error
        finally:
            self.loading.pop()
        return system

    def for_child(self) -> dict[str, Sent]:
        """What a script has registered. A class that no process could import, as in a notebook, travels whole."""
        return self._received | {name: self._packed(name) for name in list(self._registered)}

    def receive(self, systems: Mapping[str, Sent]) -> None:
        """In a child. What it has registered by importing the script again gives way to what the parent has."""
        self._received.update(systems)
        self._registered = {name: each for name, each in self._registered.items() if name not in systems}

    def _packed(self, name: str) -> Sent:
        import cloudpickle

        declaration = self.declaration(name)
        try:
            return Sent(declaration, cloudpickle.dumps(self._registered[name][0]))
        except Exception as error:
            problem = (
                f"{declaration.title} cannot be sent to a worker process, because of something that it refers to "
                f"({error}). Make that in its method start, or put the class in a module of its own and import it."
            )
            return Sent(declaration, b"", problem)

    def _is_scripts(self, name: str) -> bool:
        return name in self._registered or name in self._received

    def _check_name(self, name: str) -> None:
        check_name(name)
        if name in self._taken:
            raise InputError("A built-in system has that name.")

    @cached_property
    def _entry_points(self) -> dict[str, "EntryPoint"]:
        if os.environ.get(SWITCH) or getattr(sys, "frozen", False):
            return {}
        from importlib.metadata import distributions  # it takes a twentieth of a second

        points: list[EntryPoint] = []
        for package in distributions():
            with suppress(Exception):  # any package's list may be damaged, and `entry_points` would then give none
                points += package.entry_points.select(group=GROUP)
        found: dict[str, EntryPoint] = {}
        for point in sorted(points, key=lambda each: (each.name, _package(each))):
            try:
                self._check_name(point.name)
                if (first := _package(found.setdefault(point.name, point))) != _package(point):
                    raise InputError(f"The package {first} has a system of that name too.")
            except InputError as error:
                self._misnamed.append(_skipped(point, str(error)))
        return found

    def _load(self, name: str) -> tuple[type[OwnSystem], Declaration]:
        if name in self.loading:
            raise InputError(f'{name} is used while it is imported. Put that under `if __name__ == "__main__":`.')
        if name not in self._loaded and name not in self._broken:
            point = self._entry_points[name]
            self.loading.append(name)
            try:
                self._loaded[name] = self._imported(point)
            except InputError as error:
                self._broken[name] = _skipped(point, str(error))
            finally:
                self.loading.pop()
        if name in self._broken:
            raise InputError(self._broken[name])
        return self._loaded[name]

    def _imported(self, point: "EntryPoint") -> tuple[type[OwnSystem], Declaration]:
        try:
            with redirect_stdout(sys.stderr):  # standard output may be JSON
                system = point.load()
        except (Exception, SystemExit) as error:
            raise InputError(error_words(error)) from error
        try:
            check_class(system)
            return system, declaration_for(point.name, system, _package(point), Fingerprint(system).now())
        except InputError:
            raise
        except Exception as error:  # a class can hold anything
            raise InputError(f"Its class cannot be read. {error_words(error)}") from error


def _package(point: "EntryPoint") -> str:
    return (point.dist and point.dist.metadata["Name"]) or "unnamed"


def _skipped(point: "EntryPoint", cause: str) -> str:
    return f"The plug-in {point.name[:60]} of the package {_package(point)} is broken, and was skipped. {cause}"
