"""What is noted of an agent at one moment of its training."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.score import Score
from alcs.world.domain import Pattern

SPINS, AT_RANDOM = 29, 30  # as bits, beyond all actions; an agent that spins turns on the spot for ever

# What a frozen policy means to do in one state of the world. The first three hold a bit for each action.
MOVES = np.dtype(
    [
        ("first", "<i4"),  # in a trial that starts here or, if none does, on first coming here
        ("every", "<i4"),  # also in the course of a sequence, with something in memory or, off its route, after a slip
        ("exit", "<i4"),  # with a heading, in a cell's first state: the facing in which it first moves forward
        ("is_blind", "?"),  # it comes here in the middle of a sequence
        ("is_stuck", "?"),  # a start from which, slips aside, it loops or stops short
        ("is_falling", "?"),  # or can fall into a pit
    ]
)
# One rule: a number that stands for what it says, its kind's `TRACED` figures, and whether it decides anywhere.
RULES = np.dtype([("key", "<u8"), ("figures", "<f4", 2), ("decides", "?")])


class Frame(NamedTuple):
    at: int  # the trials, problems, generations or rounds so far, in all stages
    stage: int  # the place in the run's stages of the training that it lies in
    environment_steps: int  # the moves made so far, in all stages
    score: Score  # of the frozen policy, in that stage's task
    feeds_every_start: bool
    population: int
    nodes: int  # of an automaton, that a trial can reach; 0 for any other agent
    aliases: tuple[Pattern, ...] | None  # as `Kind.suspected_aliases`
    moves: NDArray[Any]  # of `MOVES`, by state of the world
    rules: NDArray[Any] | None  # of `RULES`, in rule order; None where they are many, and nobody asked

    def as_json(self) -> dict[str, float]:
        return {
            "at": self.at,
            "environment_steps": self.environment_steps,
            "policy_steps": self.score.steps,
            "policy_success": self.score.success,
            **{f"policy_{name}": value for name, value in self.score.further_json.items()},
            "score_limit": self.score.limit,
            "population": self.population,
        }
