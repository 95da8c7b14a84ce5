"""A task that is nothing but its tables."""

import hashlib
import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import isclose
from typing import NamedTuple

import numpy as np

from alcs.errors import InputError
from alcs.maze.grid import Cell, Spot
from alcs.maze.table_grid import TableGrid
from alcs.wording import listing
from alcs.world.domain import Domain
from alcs.world.world import FAILURE, GOES_ON, SUCCESS, StateName, World, numbered

MOST_STATES, MOST_ACTIONS, MOST_TRANSITIONS, MOST_OUTCOMES = 10_000, 16, 200_000, 100
MOST_LIMIT, MOST_REWARD = 10_000, 1e9
_ROUNDING = 1e-6  # by which probabilities may miss 1


class Transition(NamedTuple):
    state: str
    action: str
    next: str
    probability: float = 1.0
    reward: float = 0.0
    end: int = GOES_ON  # or SUCCESS, or FAILURE


@dataclass(frozen=True, eq=False)
class Tables:
    """An action for which a state has no transition leaves the agent where it is.

    On a grid, the first of an action's transitions is the intended one.
    """

    name: str
    domain: Domain
    sees: Mapping[str, Sequence[str]]  # by state, a value for each attribute
    starts: Sequence[str]  # equally likely
    transitions: Sequence[Transition]
    limit: int | None = None
    note: str = ""  # sentences that tell a newcomer what the task is
    grid: TableGrid | None = None
    source: str = ""  # what a command takes for it, if anything does: "gym:Taxi-v4"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tables) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self.layout)

    def __repr__(self) -> str:
        return f"<the tables of {self.name}: {len(self.sees):,} states>"

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.name, self.layout, self.domain, self.note, self.grid, self.source

    @property
    def title(self) -> str:
        return self.name

    @property
    def options(self) -> tuple[str, ...]:
        return ()

    @property
    def counts(self) -> dict[str, int]:
        """Of moves and senses, which only a maze has."""
        return {}

    @cached_property
    def layout(self) -> tuple[Hashable, ...]:
        """A digest of all that matters to an agent. Files depend on it, so a change here needs a migration."""
        domain = self.domain
        attributes = [(each.name, each.values, each.categories) for each in domain.attributes]
        actions = [(each.name, each.blocked_by) for each in domain.actions]
        moves = [(*each[:3], float(each.probability), float(each.reward), each.end) for each in self.transitions]
        facts = attributes, actions, domain.token_order, [*self.sees.items()], [*self.starts], moves, self.limit
        return (hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16],)

    @property
    def drawing(self) -> tuple[Hashable, ...]:
        """What makes it the same task. Unlike a maze, it has no options to leave aside."""
        return self.layout

    def world(self) -> World:
        """Without noise. It refuses tables that cannot be a task's."""
        check_size(self.name, len(self.sees), len(self.domain.actions), len(self.transitions))
        domain, numbers = self.domain, {state: number for number, state in enumerate(self.sees)}
        named = {*self.starts, *(state for each in self.transitions for state in (each.state, each.next))}
        misshapen = {state for state, values in self.sees.items() if len(values) != len(domain.attributes)}
        if unknown := (named - numbers.keys()) | misshapen:
            raise InputError(f"The tables do not say just what the agent sees in the state {min(unknown)}.")
        if self.limit is not None and not 1 <= self.limit <= MOST_LIMIT:
            raise InputError(f"The limit must be 1 step or more, and {MOST_LIMIT:,} at most, not {self.limit}.")

        moves = self._moves()
        shape = len(numbers), len(domain.actions), max(map(len, moves.values()), default=1)
        following = np.indices(shape, np.int32)[0]
        probability, reward, ends = np.zeros(shape), np.zeros(shape), np.zeros(shape, np.int8)
        probability[:, :, 0] = 1
        for (state, action), outcomes in moves.items():
            total = sum(each.probability for each in outcomes)
            for outcome, each in enumerate(outcomes):
                at = numbers[state], action, outcome
                following[at], probability[at] = numbers[each.next], each.probability / total
                reward[at], ends[at] = each.reward, each.end

        def perception(values: Sequence[str]) -> int:
            return domain.join(each.values_named([name]) for each, name in zip(domain.attributes, values, strict=True))

        starts = np.array([numbers[state] for state in dict.fromkeys(self.starts)], np.int32)
        world = World(
            domain,
            self._names(),
            starts,
            *numbered(map(perception, self.sees.values())),
            next=following,
            probability=probability,
            reward=reward,
            ends=ends,
            limit=self.limit,
            is_judged_by_return=bool(reward.any()),
        )
        if not len(starts) or len(stranded := starts[world.distance[starts] < 0]):
            which = (
                f" There is none from {domain.states_words(world.states[each] for each in stranded)}."
                if len(starts)
                else ""
            )
            raise InputError(f"{self.name} needs a start, and a way to succeed from each one.{which}")
        return world

    def _moves(self) -> dict[tuple[str, int], list[Transition]]:
        """By state and action, the outcomes that can happen, in the world's order."""
        moves: dict[tuple[str, int], list[Transition]] = {}
        for each in self.transitions:
            if not abs(each.reward) <= MOST_REWARD or each.end not in (GOES_ON, SUCCESS, FAILURE):
                raise InputError(
                    f"The action {each.action} in {each.state} needs a finite reward and a known end. "
                    f"A reward lies within ±{MOST_REWARD:,.0f}."
                )
            moves.setdefault((each.state, self.domain.action(each.action)), []).append(each)
        for (state, _), outcomes in moves.items():
            odds, action = [each.probability for each in outcomes], outcomes[0].action
            if not all(each >= 0 for each in odds) or not isclose(sum(odds), 1, abs_tol=_ROUNDING):
                given = f"{' + '.join(f'{each:.7g}' for each in odds[:8])}{' + …' * (len(odds) > 8)}"
                raise InputError(
                    f"The probabilities of {action} in {state} must be 0 or more and add up to 1, but they are "
                    f"{given}{f' = {sum(odds):.7g}' * (len(odds) > 1)}."
                )
            outcomes[:] = (each for each in outcomes if each.probability)
            if len(outcomes) > MOST_OUTCOMES:
                raise InputError(
                    f"{action} in {state} has {len(outcomes):,} outcomes, and the limit is {MOST_OUTCOMES}."
                )
            if not self.grid:
                outcomes.sort(key=lambda each: -each.probability)
        return moves

    @property
    def layers(self) -> tuple[str, ...]:
        """On a grid, each combination of the attributes after the row and the column; otherwise none."""
        further = [each.values for each in self.domain.attributes[2:]] if self.grid else []
        return tuple(map(",".join, product(*further))) if further else ()

    def _names(self) -> tuple[StateName, ...]:
        if not self.grid:
            return tuple(self.sees)
        cells = [Cell(row, column) for row in range(self.grid.height) for column in range(self.grid.width)]
        places: Iterable[StateName] = [Spot(*cell, layer) for cell in cells for layer in self.layers] or cells
        if [*map(str, places)] != [*self.sees] or any(",".join(each) != name for name, each in self.sees.items()):
            raise InputError(
                f"The states of {self.name} must be those of its grid, in reading order, and each must be named "
                f"after its {listing(each.name for each in self.domain.attributes)}."
            )
        return tuple(places)


def check_size(name: str, states: int, actions: int, transitions: int = 0) -> None:
    counts = {
        "states": (states, MOST_STATES),
        "actions": (actions, MOST_ACTIONS),
        "transitions": (transitions, MOST_TRANSITIONS),
    }
    for what, (count, most) in counts.items():
        if count > most:
            raise InputError(f"{name} has {count:,} {what}, and the limit is {most:,}.")
