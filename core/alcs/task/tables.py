"""A task that is nothing but its tables."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import isclose, isfinite
from typing import NamedTuple

import numpy as np

from alcs.errors import InputError
from alcs.task.task import Task
from alcs.world.domain import Domain
from alcs.world.world import FAILURE, GOES_ON, SUCCESS, World, numbered


class Transition(NamedTuple):
    state: str
    action: str
    next: str
    probability: float = 1.0
    reward: float = 0.0
    end: int = GOES_ON  # or SUCCESS, or FAILURE


@dataclass(frozen=True)
class Tables:
    """An action for which a state has no transition leaves the agent where it is."""

    name: str
    domain: Domain
    sees: Mapping[str, Sequence[str]]  # by state, a value for each attribute
    starts: Sequence[str]
    transitions: Sequence[Transition]
    limit: int | None = None


@dataclass(frozen=True)
class TableTask(Task):
    tables: Tables

    @property
    def name(self) -> str:
        return self.tables.name

    @property
    def domain(self) -> Domain:
        return self.tables.domain

    @property
    def facts(self) -> tuple[Hashable, ...]:
        tables, sees = self.tables, tuple((state, *values) for state, values in self.tables.sees.items())
        attributes = tuple((each.name, each.values, each.categories) for each in self.domain.attributes)
        actions = tuple((each.name, each.blocked_by) for each in self.domain.actions)
        domain = attributes, actions, self.domain.token_order
        return float(self.slip), domain, sees, tuple(tables.starts), tuple(tables.transitions), tables.limit

    def _build(self) -> World:
        tables, domain = self.tables, self.domain
        numbers = {state: number for number, state in enumerate(tables.sees)}
        named = {*tables.starts, *(state for each in tables.transitions for state in (each.state, each.next))}
        misshapen = {state for state, values in tables.sees.items() if len(values) != len(domain.attributes)}
        if unknown := (named - numbers.keys()) | misshapen:
            raise InputError(f"The tables do not say just what the agent sees in the state {min(unknown)}.")
        if tables.limit is not None and tables.limit < 1:
            raise InputError(f"The limit must be 1 step or more, not {tables.limit}.")
        moves: dict[tuple[int, int], list[Transition]] = {}
        for each in sorted(tables.transitions, key=lambda each: -each.probability):
            if not isfinite(each.reward) or each.end not in (GOES_ON, SUCCESS, FAILURE):
                raise InputError(f"The action {each.action} in {each.state} needs a finite reward and a known end.")
            moves.setdefault((numbers[each.state], domain.action(each.action)), []).append(each)

        shape = len(numbers), len(domain.actions), max(map(len, moves.values()), default=1)
        following = np.indices(shape, np.int32)[0]
        probability, reward, ends = np.zeros(shape), np.zeros(shape), np.zeros(shape, np.int8)
        probability[:, :, 0] = 1
        for move, outcomes in moves.items():
            total, last = sum(each.probability for each in outcomes), outcomes[-1]
            if last.probability < 0 or not isclose(total, 1):
                raise InputError(
                    f"The probabilities of {last.action} in {last.state} must be 0 or more and add up to 1."
                )
            for outcome, each in enumerate(outcomes):
                at = (*move, outcome)
                following[at], probability[at] = numbers[each.next], each.probability / total
                reward[at], ends[at] = each.reward, each.end

        def perception(values: Sequence[str]) -> int:
            return domain.join(each.values_named([name]) for each, name in zip(domain.attributes, values, strict=True))

        starts = np.array([numbers[state] for state in dict.fromkeys(tables.starts)], np.int32)
        perceptions, sees = numbered(map(perception, tables.sees.values()))
        states, slip = tuple(numbers), float(self.slip)
        world = World(
            domain, states, starts, perceptions, sees, following, probability, reward, ends, slip, tables.limit
        )
        if not len(starts) or (world.distance[starts] < 0).any():
            raise InputError(f"{self.name} needs a start, and a way to succeed from each one.")
        return world
