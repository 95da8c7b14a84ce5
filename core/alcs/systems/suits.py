"""Where a system is a good choice, and why. tests/benchmarks/suited.py sets each claim against real runs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from alcs.systems.difficulty import Difficulty


class Aim(Enum):
    """What a user may be after, in the order of the list. One system at most is put first for each."""

    POLICY = auto()  # an agent that does well, and is small
    MODEL = auto()  # rules that say what the agent will see
    VALUES = auto()  # rules that say what each move is worth
    BASELINE = auto()  # something simple to compare with


class Suit(NamedTuple):
    """A claim that, with its default parameters, the system usually comes near the best agent in such a task."""

    aim: Aim
    reason: str  # a short sentence, in which {terms.place} and the like stand for the task's own words
    applies_to: Callable[[Difficulty], bool]
