"""Reads an environment's table `P`, and checks that the environment really follows it."""

from collections import defaultdict
from collections.abc import Iterator
from math import log
from typing import Any

import numpy as np
from gymnasium import Env
from gymnasium.spaces import Box, Discrete, Space

from alcs.errors import InputError
from alcs.task.tables import Tables, Transition, check_size
from alcs.world.world import FAILURE, GOES_ON, SUCCESS
from alcsviz.formats.gym.descriptions import Description, Outcome, description_of

_RESETS, _STEPS = 200, 3000  # that are tried in the real environment
_MOST_SURPRISE = 25  # so that a true table is refused less than once in a million times
Table = dict[tuple[int, int], list[Outcome]]


def tables_of(environment: Env[Any, Any], name: str = "", source: str = "") -> Tables:
    """It resets and steps the environment."""
    own, spec = environment.unwrapped, environment.spec
    name = name or (spec.id if spec else type(own).__name__)
    if any(isinstance(each, Box) for each in (environment.observation_space, environment.action_space)):
        raise InputError(f"{name} has continuous values. alcsviz needs states and actions that can be listed.")
    if not hasattr(own, "P"):
        raise InputError(f"{name} has no table P of its transitions, which alcsviz needs to score an agent exactly.")
    states, actions = (
        _count(name, "observations", environment.observation_space),
        _count(name, "actions", environment.action_space),
    )
    check_size(name, states, actions)
    try:
        description = description_of(own, states, actions)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    starts = _starts(name, environment, states)
    table = _reachable(name, own.P, starts, states, description)
    _try(name, environment, starts, table, actions)
    names = list(description.sees)
    tables = Tables(
        name,
        description.domain,
        description.sees,
        tuple(names[each] for each in starts),
        tuple(_transitions(table, description)),
        spec.max_episode_steps if spec else None,
        description.note,
        description.grid,
        source,
    )
    tables.world()
    return tables


def _count(name: str, what: str, space: Space[Any]) -> int:
    if not isinstance(space, Discrete) or space.start:
        raise InputError(f"The {what} of {name} are {str(space)[:80]}, and a table needs numbers from 0: Discrete(n).")
    return int(space.n)


def _starts(name: str, environment: Env[Any, Any], states: int) -> list[int]:
    if (odds := getattr(environment.unwrapped, "initial_state_distrib", None)) is None:
        if len(starts := {int(environment.reset(seed=seed)[0]) for seed in range(_RESETS)}) > 1:
            raise InputError(
                f"{name} has several starts. Give it initial_state_distrib, with each state's probability."
            )
        return [*starts]
    odds = np.asarray(odds, float).ravel()
    if len(odds) != states or not np.allclose(odds[odds != 0] * np.count_nonzero(odds), 1):
        raise InputError(f"The starts of {name} are not all equally likely, as alcsviz needs them to be.")
    return [*map(int, np.flatnonzero(odds))]


def _reachable(name: str, given: Any, starts: list[int], states: int, description: Description) -> Table:
    """The outcomes in each state that a trial can come to, with equal ones as one."""
    table, queue, known, count = Table(), list(starts), set(starts), 0
    for state in queue:  # it grows as it is read
        for action in range(len(description.domain.actions)):
            odds: dict[tuple[int, float, bool], float] = {}
            try:
                for each in description.intended_first([*given[state][action]]):
                    probability, following, reward, is_last = each
                    key = range(states).index(following), float(reward), bool(is_last)
                    odds[key] = odds.get(key, 0.0) + float(probability)
            except (LookupError, TypeError, ValueError) as error:
                raise InputError(
                    f"In {name}, P[{state}][{action}] must be a list of (probability, next state, reward, terminated)."
                ) from error
            table[state, action] = [Outcome(probability, *key) for key, probability in odds.items() if probability]
            if not table[state, action]:
                raise InputError(f"In {name}, P[{state}][{action}] has no outcome.")
            check_size(name, 0, 0, count := count + len(odds))
            queue += (new := {each.next for each in table[state, action] if not each.is_last} - known)
            known |= new
    return dict(sorted(table.items()))


def _try(name: str, environment: Env[Any, Any], starts: list[int], table: Table, actions: int) -> None:
    """A wrapper, or a `step` with rules of its own, would make every exact figure wrong."""
    places = {(*move, *each[1:]): at for move, outcomes in table.items() for at, each in enumerate(outcomes)}
    state, is_over, drawn = 0, True, defaultdict[tuple[float, ...], list[int]](list)
    for step, action in enumerate(np.random.default_rng(0).integers(actions, size=_STEPS).tolist()):
        if is_over and (state := int(environment.reset(seed=step)[0])) not in starts:
            raise InputError(f"{name} began in state {state}, which its initial_state_distrib rules out.")
        following, reward, is_last, is_cut, _ = environment.step(action)
        if (place := places.get((state, action, int(following), float(reward), bool(is_last)))) is None:
            raise InputError(
                f"{name} does not follow its table P: action {action} in state {state} led to state {following} "
                f"with the reward {reward}{' and ended the trial' * bool(is_last)}, which the table rules out."
            )
        drawn[tuple(each.probability for each in table[state, action])].append(place)
        state, is_over = int(following), is_last or is_cut
    for odds, outcomes in drawn.items():  # moves with the same odds count together, or each would be too rare
        for place, stated in enumerate(odds):
            if _surprise(share := outcomes.count(place) / len(outcomes), stated) * len(outcomes) > _MOST_SURPRISE:
                raise InputError(
                    f"{name} does not follow its table P: outcomes that have the probability {stated:.3g} there came "
                    f"about in {share:.0%} of {len(outcomes):,} steps."
                )


def _surprise(share: float, probability: float) -> float:
    """The relative entropy. By Chernoff's bound, n draws stray so far with a chance under exp(-n times this)."""
    pairs = (share, probability), (1 - share, 1 - probability)
    return sum(seen * log(seen / stated) for seen, stated in pairs if seen > 0 and stated > 0)


def _transitions(table: Table, description: Description) -> Iterator[Transition]:
    names, actions = list(description.sees), description.domain.actions
    best = max((each.reward for outcomes in table.values() for each in outcomes if each.is_last), default=0)
    for (state, action), outcomes in table.items():
        for probability, following, reward, is_last in outcomes:
            succeeds = following in description.goals if description.goals else reward > 0 or reward == best
            end = GOES_ON if not is_last else SUCCESS if succeeds else FAILURE
            yield Transition(names[state], actions[action].name, names[following], probability, reward, end)
