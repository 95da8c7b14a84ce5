"""How one view is made, in both styles."""

from collections.abc import Callable
from typing import NamedTuple

from alcs.explain.views.graph import Graph
from alcs.explain.views.plain import plain_map
from alcs.explain.views.scene import Scene
from alcs.knowledge.run import Run


class Drawer(NamedTuple):
    build: Callable[[Scene], Graph]
    plain: Callable[[Scene, Graph], Graph] = plain_map  # the same in the plain style
    applies: Callable[[Run], bool] = lambda _: True
