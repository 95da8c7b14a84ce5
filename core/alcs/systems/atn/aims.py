"""What a search seeks in a world, and how far it can trust one trial."""

import numpy as np

from alcs.world.world import GOES_ON, World


def is_plain(world: World) -> bool:
    """Whether only the steps count and a state always looks the same, which the quickest searches need."""
    return not (world.is_judged_by_return or world.has_noisy_perceptions)


def is_certain(world: World) -> bool:
    """Whether all trials from one start come out alike, for an automaton that makes no random moves."""
    has_noisy_return = world.is_judged_by_return and world.reward_noise
    return world.is_deterministic and not (world.has_noisy_perceptions or has_noisy_return)


def shows_its_state(world: World) -> bool:
    """Whether a task that is judged by its return leaves nothing to remember but the time."""
    return world.is_judged_by_return and not (world.aliases or world.sensor_noise)


def step_worth(world: World) -> float:
    """The reward that a search weighs as it would one step in a maze, so that the unit of reward makes no difference.

    It is the smallest reward or cost. Where most steps have none, it is spread over the limit.
    """
    rewards, ends = (table[world.reachable][world.possible[world.reachable]] for table in (world.reward, world.ends))
    along = rewards[ends == GOES_ON]
    smallest = float(np.abs(rewards[rewards != 0]).min()) if rewards.any() else 1.0
    return smallest if 2 * np.count_nonzero(along) > len(along) else smallest / world.score_limit
