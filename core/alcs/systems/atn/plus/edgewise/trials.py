"""Trials, and the panel that keeps the way each went, so that one can be repeated from the step where it would differ.

Each step has luck of its own. So two automata meet the same slips, misreadings and coins at the same time.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as at
from numpy.typing import NDArray

from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.systems.atn.aims import is_certain, step_worth
from alcs.systems.atn.arena import action_of, environment_of, target_of
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.edgewise.edges import ROOM, deciding
from alcs.systems.atn.plus.trials import MAX_TRIALS
from alcs.systems.chance import RANDOM_STATE, below, bits
from alcs.systems.compiled import outlined
from alcs.systems.stepping import Environment, sense, transition
from alcs.world.world import SUCCESS, World

MAX_KEPT_STEPS = 1_000_000
_NEXT_STEP = np.uint64(0xD1B54A32D192ED03)  # added to a trial's seed; any large odd number would do
_TRIAL_WORK = 2  # what setting a trial up costs, in steps
_EDGES_PER_STEP = 12  # that take as long to look at as a step does
_STEP = np.dtype(
    [("seen", np.int64), ("earned", np.float64), ("state", np.uint32), ("node", np.int16), ("decision", np.int16)],
    align=True,
)
PANEL = np.dtype(
    [
        RANDOM_STATE,  # of the step under way
        ("size", np.int64),
        ("horizon", np.int64),  # a trial is cut after this many steps; any that fails counts one more
        ("work", np.int64),  # since the panel was drawn, in steps
        ("moves", np.int64),  # the steps among that
        ("looks", np.int64),  # at kept steps, which are not yet counted as work
        ("seeds", np.uint64, MAX_TRIALS),
        ("costs", np.float64, MAX_TRIALS),  # the steps, or the return in `step_worth`, negated
        ("steps", np.int32, MAX_TRIALS),
        ("made", np.int32, MAX_TRIALS),  # the steps that it really took
        ("nodes", np.int64, MAX_TRIALS),  # a bit for each one in which it decided
        ("ways", _STEP, MAX_KEPT_STEPS),  # with `horizon` steps for each trial; `earned` is before the step
        ("uses", np.uint8, MAX_NODES * ROOM),  # by place, in an exam
    ],
    align=True,
)
TRY, KEEP, EXAMINE = range(3)  # what is noted of a trial: nothing, its way, or the edges that it takes


class Ground(NamedTuple):
    """What the search is given. Nothing but the environment knows which attributes are noisy, or coins."""

    world: Environment
    fields: NDArray[np.int64]  # by attribute
    tests: NDArray[np.int64]  # for each condition of the genetic code, what it rejects
    blocked_by: NDArray[np.int64]  # by action
    step_worth: float  # 0 where only the steps count
    is_certain: bool

    @classmethod
    def of(cls, world: World) -> "Ground":
        domain = world.domain
        return cls(
            world=environment_of(world),
            fields=np.array(domain.fields, np.int64),
            tests=np.array([token.rejected for token in genetic_code(domain).conditions], np.int64),
            blocked_by=np.array([action.blocked_by for action in domain.actions], np.int64),
            step_worth=step_worth(world) if world.is_judged_by_return else 0.0,
            is_certain=is_certain(world),
        )


@outlined
def draw(panel: Any, size: int, horizon: int, noting: int, edges: Any, ground: Ground, rng: Any) -> None:
    """Run `size` new trials, spread evenly over the starts."""
    panel.size, panel.horizon, panel.work, panel.moves, panel.looks = size, horizon, 0, 0, 0
    count = len(ground.world.starts)
    first = below(rng, count)
    for trial in range(size):
        step = panel.ways[trial * horizon if noting == KEEP else 0]
        step.state, step.node = ground.world.starts[(first + trial * max(count, size) // size) % count], 0
        step.earned, panel.seeds[trial], panel.nodes[trial] = 0.0, bits(rng), 0
        play(panel, trial, 0, horizon, noting, edges, ground)


@outlined
def step_of(panel: Any, trial: int, number: int) -> Any:
    return panel.ways[at(trial * panel.horizon + number)]


@outlined
def play(
    panel: Any, trial: int, first: Any, cut: int, noting: int, edges: Any, ground: Ground
) -> tuple[float, int, int]:
    """Go on from a step that is kept, until step `cut`. Gives the cost, the steps and what it senses if it is cut."""
    step = step_of(panel, 0 if noting == EXAMINE else trial, first)
    state, node, earned = np.int64(step.state), int(np.int64(step.node)), step.earned
    number, end, nodes, looked, seen = first, 0, 0, 0, 0
    while not end:
        panel.random_state = panel.seeds[trial] + at(number) * _NEXT_STEP
        seen = sense(panel, ground.world, state)
        if number == cut:
            break
        place = deciding(edges, node, seen)
        decision = edges.decisions[at(place)]
        if noting == KEEP:
            step = panel.ways[at(trial * panel.horizon + number)]
            step.seen, step.earned, step.state, step.node, step.decision = seen, earned, state, node, decision
        elif noting == EXAMINE:
            panel.uses[at(place)] = 1
        nodes, looked = nodes | 1 << node, looked + place - (place >= ROOM) * node * ROOM
        state, reward, end = transition(panel, ground.world, state, action_of(decision))
        node, earned, number = target_of(decision), earned + reward, number + 1
    panel.work += number - first + _TRIAL_WORK + looked // _EDGES_PER_STEP
    panel.moves += number - first
    steps = number if end == SUCCESS else cut + 1
    cost = -earned / ground.step_worth if ground.step_worth else float(steps)
    if noting != TRY:
        for earlier in range(first):
            nodes |= 1 << step_of(panel, trial, earlier).node
        panel.costs[trial], panel.steps[trial], panel.made[trial], panel.nodes[trial] = cost, steps, number, nodes
    return cost, steps, 0 if end else seen
