"""Every system, by name. A family lists its own rows."""

import sys
from collections.abc import Iterator, Mapping

from alcs.errors import InputError, pick
from alcs.systems.anticipatory.systems import SYSTEMS as ANTICIPATORY
from alcs.systems.atn.systems import SYSTEMS as ATN
from alcs.systems.declaration import declaration_of
from alcs.systems.latent.systems import SYSTEMS as LATENT
from alcs.systems.learner import System
from alcs.systems.own.installed import OwnSystems
from alcs.systems.own.row import row_of
from alcs.systems.tabular.systems import SYSTEMS as TABULAR
from alcs.systems.u_tree.systems import SYSTEMS as U_TREE
from alcs.systems.xcs.systems import SYSTEMS as XCS
from alcs.systems.zcs.systems import SYSTEMS as ZCS

_ROWS = (
    *ANTICIPATORY,
    *XCS,
    *ZCS,
    *ATN,
    *TABULAR,
    *LATENT,
    *U_TREE,
)
BUILT_IN = {system.name: system for system in _ROWS}
OWN = OwnSystems(taken=BUILT_IN)
DEFAULT_SYSTEM = "atnosferes-plus"  # the only one that copes with whatever a newcomer draws


class _Table(Mapping[str, System]):
    """Built-in systems, and then users' own. Listing it imports every plug-in. Finding a built-in one does not."""

    def __init__(self, built_in: Mapping[str, System]) -> None:
        self._built_in = built_in

    def __getitem__(self, name: str) -> System:
        if name in self._built_in or name in BUILT_IN or name not in OWN.names():
            return self._built_in[name]
        try:
            return row_of(OWN.declaration(str(name)))
        except InputError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return iter([*self._built_in, *OWN.working()])

    def __len__(self) -> int:
        return len(self._built_in) + len(OWN.working())


SYSTEMS = _Table(BUILT_IN)
LEARNERS = _Table({name: system for name, system in BUILT_IN.items() if system.learns})


def system_named(name: str) -> System:
    """The name that a run or a set-up holds gives the system as it was then, and imports nothing."""
    if declaration := declaration_of(name):
        return row_of(declaration)
    if name in BUILT_IN:
        return BUILT_IN[name]
    return BUILT_IN.get(name := pick("system", name, [*BUILT_IN, *OWN.names()])) or row_of(OWN.declaration(name))


def built_in_named(name: str) -> System:
    """For a name in a file, which must never lead to an import."""
    return BUILT_IN[pick("system", name, BUILT_IN)]


def installed(name: str) -> System:
    """The system as it would train here and now."""
    if not (declaration := declaration_of(name)):
        return system_named(name)
    if declaration.name in OWN.names():
        return row_of(OWN.declaration(declaration.name))
    title, package = declaration.title, declaration.package
    remedy = f"install the package {package}" if package else f"work from a script that registers it as {name}"
    if getattr(sys, "frozen", False):
        remedy = f"install alcsviz with pip, since this bundle loads no plug-ins, and then {remedy}"
    raise InputError(f"{title} is not installed here. To train it, {remedy}.")


def absence(name: str) -> str:
    """Why the system cannot train here, in sentences; or else nothing."""
    try:
        installed(name)
    except InputError as error:
        return str(error)
    return ""


def has_changed(name: str) -> bool:
    """Whether a user's own system is installed with other code than that which this name stands for."""
    return not absence(name) and installed(name).revision != system_named(name).revision


def broken_plugins() -> list[str]:
    """A few sentences on each."""
    OWN.working()
    return OWN.problems()
