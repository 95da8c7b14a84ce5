"""What a system may take for granted of its task. It trains anyway, and advice and diagnosis name what is broken."""

from collections.abc import Callable
from typing import NamedTuple

from alcs.world.world import World


class Assumption(NamedTuple):
    words: str  # what follows "assumes that"
    holds_in: Callable[[World], bool]
    warns: bool = True  # before training. If the system often copes without it, only diagnosis names it


CERTAIN_MOVES = Assumption("a move always has the same outcome", lambda world: world.is_deterministic)
TRUE_SENSES = Assumption("the same place always looks the same", lambda world: not world.has_noisy_perceptions)
NO_LOOK_ALIKES = Assumption("no two places look alike", lambda world: not world.aliases)
ONE_START = Assumption(
    "all trials begin in the same place",
    lambda world: len(world.starts) == 1 or not world.aliases,  # without look-alikes the start makes no difference
    warns=False,
)
