"""The one way in which every learner's kernels begin a trial, sense and act."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import below, normal, uniform
from alcs.systems.compiled import inlined
from alcs.world.world import SUCCESS, World


class Environment(NamedTuple):
    """A world's tables, flat, by outcome, state and action. So a move with one outcome costs one look-up in each."""

    starts: NDArray[np.uint32]
    sees: NDArray[np.uint32]
    next: NDArray[np.uint32]
    reward: NDArray[np.float64]
    ends: NDArray[np.int8]
    up_to: NDArray[np.float64]  # the probability of this outcome or an earlier one
    actions: int
    stride: int  # from an outcome to the next; 0 if no move has several
    slip: float
    is_random: bool  # in its moves or its rewards
    reward_noise: float
    perceptions: NDArray[np.int64]  # as the domain's patterns, without noise
    misreading: NDArray[np.float64]  # for each attribute that can be misread, the probability
    shown: NDArray[np.int64]  # and the values that it can show
    others: NDArray[np.int64]  # and their number, less one

    @classmethod
    def of(cls, world: World) -> "Environment":
        states, actions, _ = world.next.shape
        # Rounding must not let a draw pass the last outcome.
        is_last = world.possible.cumsum(axis=2) == world.possible.sum(axis=2, keepdims=True)
        up_to = np.where(is_last, 1, world.probability.cumsum(axis=2))
        noisy = {
            field & world.shown: odds for field, odds in zip(world.domain.fields, world.misreading, strict=True) if odds
        }
        return cls(
            starts=world.starts.astype(np.uint32),
            sees=world.sees.astype(np.uint32),
            next=_flat(world.next.astype(np.uint32)),
            reward=_flat(world.reward),
            ends=_flat(world.ends),
            up_to=_flat(up_to),
            actions=actions,
            stride=states * actions * world.has_random_outcomes,
            slip=world.slip,
            is_random=bool(not world.is_deterministic or world.reward_noise),
            reward_noise=float(world.reward_noise),
            perceptions=world.perception_bits.copy(),
            misreading=np.array([*noisy.values()], np.float64),
            shown=np.array([*noisy], np.int64),
            others=np.array([each.bit_count() - 1 for each in noisy], np.int64),
        )


def _flat(table: NDArray[Any]) -> NDArray[Any]:
    return table.transpose(2, 0, 1).flatten()


@inlined
def draw_start(rng: Any, environment: Environment) -> Any:
    return np.int64(environment.starts[below(rng, len(environment.starts))])


@inlined
def perceive(environment: Environment, state: Any) -> Any:
    """The index of the state's perception without noise.

    Here and below, an unsigned index spares the test for counting from the end.
    """
    return np.int64(environment.sees[np.uint64(state)])


@inlined
def sense(rng: Any, environment: Environment, state: Any) -> Any:
    """What the agent senses, as the domain's pattern. Noise is drawn anew, so call this once on coming to a state."""
    seen = environment.perceptions[np.uint64(perceive(environment, state))]
    for attribute in range(len(environment.misreading)):
        if uniform(rng) < environment.misreading[attribute]:
            others = environment.shown[attribute] & ~seen
            for _ in range(below(rng, environment.others[attribute])):
                others &= others - 1  # without its lowest bit
            seen = seen & ~environment.shown[attribute] | others & -others
    return seen


@inlined
def transition(rng: Any, environment: Environment, state: Any, action: int) -> tuple[Any, float, int]:
    """The next state, the reward, and GOES_ON, SUCCESS or FAILURE.

    A slip is a draw of its own, and a move with one outcome draws nothing more. Each seed's result depends on that.
    """
    at, factor = state * environment.actions + action, 1.0
    if environment.is_random:
        if environment.slip > 0 and uniform(rng) < environment.slip:
            at = state * environment.actions + below(rng, environment.actions)
        if environment.stride and environment.up_to[np.uint64(at)] < 1:
            draw = uniform(rng)
            while draw >= environment.up_to[np.uint64(at)]:
                at += environment.stride
        if environment.reward_noise > 0 and environment.ends[np.uint64(at)] == SUCCESS:
            factor += environment.reward_noise * normal(rng)
    index = np.uint64(at)
    return np.int64(environment.next[index]), factor * environment.reward[index], environment.ends[index]
