"""The public names for users' own systems. They load quickly, since a plug-in is imported as the window starts."""

from alcs.systems.own.base import AnticipatoryRule as AnticipatoryRule
from alcs.systems.own.base import Edge as Edge
from alcs.systems.own.base import OwnSystem as OwnSystem
from alcs.systems.own.base import PayoffRule as PayoffRule
from alcs.systems.own.base import Perception as Perception
from alcs.systems.own.base import ValueRule as ValueRule
from alcs.systems.own.base import parameter as parameter


def register(name: str, system: type[OwnSystem]) -> None:
    """Make a subclass of `OwnSystem` known under this name, in this program and in the processes that it starts."""
    from alcs.systems.registry import OWN

    OWN.register(name, system)
