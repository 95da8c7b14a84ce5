"""Trials, the learner's only way to the world. It gets to know what it perceived and how many steps it took.

A trial is a start and the seed of its luck, so that it can be repeated with another automaton. The *panel* is a set of
trials, with the way that each went last time.
"""

import math
from typing import Any

import numpy as np

from alcs.systems.atn.arena import Arena, action_of, target_of
from alcs.systems.atn.parameters import MAX_NODES
from alcs.systems.atn.plus.table import ENTRIES, entry_of
from alcs.systems.chance import RANDOM_STATE, below, bits
from alcs.systems.compiled import outlined
from alcs.systems.stepping import perceive, transition
from alcs.world.world import SUCCESS

MAX_TRIALS = 16_384
MAX_PANEL_STEPS = 200 * MAX_TRIALS  # under a longer limit, fewer trials fit
_WORDS = MAX_TRIALS // 64
_SLOTS = 8192  # entries may share one: a trial that is repeated in vain does no harm
_TRIAL_WORK = 4  # what setting a trial up costs, in steps
_PATIENCE = 4  # in a deterministic world, a change is dropped once it is this many steps worse than it may be
_DEVIATIONS = 2  # in any other, once it is this many standard deviations worse
PANEL = np.dtype(
    [
        RANDOM_STATE,  # of the trial under way
        ("size", np.int64),
        ("horizon", np.int64),  # a trial is cut after this many steps; any that fails counts one more
        ("failures", np.int64),  # how many trials had failed when the panel was drawn
        ("work", np.int64),  # steps made since the panel was drawn
        ("moves", np.int64),  # the same, without what stands for other work
        ("starts", np.uint32, MAX_TRIALS),
        ("seeds", np.uint64, MAX_TRIALS),
        ("failed", np.int32, MAX_TRIALS),  # which those were
        ("steps", np.int32, MAX_TRIALS),
        ("made", np.int64, MAX_TRIALS),  # the steps that it really took
        ("paths", np.uint32, MAX_PANEL_STEPS),  # the entry that decided each step, with `Arena.limit` for each trial
        ("visits", np.int32, ENTRIES),
        ("node_visits", np.int32, MAX_NODES),
        ("users", np.uint64, (_SLOTS, _WORDS)),  # a bit for each trial that visits an entry
        ("marked", np.uint64, _WORDS),
    ],
    align=True,
)


@outlined
def draw(panel: Any, size: int, horizon: int, table: Any, arena: Arena, rng: Any) -> None:
    """Run `size` new trials, spread evenly over the starts."""
    panel.size, panel.horizon, panel.failures, panel.work, panel.moves = size, horizon, 0, 0, 0
    for entry in range(len(arena.false_conditions) * MAX_NODES):
        panel.visits[entry] = 0
        for word in range(_words(panel) if entry < _SLOTS else 0):
            panel.users[entry, word] = 0
    for node in range(MAX_NODES):
        panel.node_visits[node] = 0
    count = len(arena.world.starts)
    first = below(rng, count)
    for trial in range(size):
        panel.starts[trial] = arena.world.starts[(first + trial * max(count, size) // size) % count]
        panel.seeds[trial], panel.made[trial] = bits(rng), 0
        _record(panel, trial, table, arena)
        if panel.steps[trial] > horizon:
            panel.failed[panel.failures] = trial
            panel.failures += 1


@outlined
def entry_at(panel: Any, trial: int, step: int, arena: Arena) -> int:
    """The entry that decided a step of a trial, counted from 0."""
    return int(np.int64(panel.paths[trial * arena.limit + step]))


@outlined
def repeat(panel: Any, trial: int, table: Any, arena: Arena, cut: int) -> tuple[int, int]:
    """The steps to succeed, or `cut` + 1 if it does not within that many, and the last perception."""
    state, node, steps, end = np.int64(panel.starts[trial]), 0, 1, 0
    panel.random_state = panel.seeds[trial]
    while steps <= cut:
        decision = table.decisions[entry_of(perceive(arena.world, state), node)]
        state, _, end = transition(panel, arena.world, state, action_of(decision))
        if end:
            break
        node, steps = target_of(decision), steps + 1
    panel.work += steps + _TRIAL_WORK
    panel.moves += steps - (not end)
    return steps if end == SUCCESS else cut + 1, perceive(arena.world, state)


@outlined
def _record(panel: Any, trial: int, table: Any, arena: Arena) -> None:
    """Repeat a trial, and keep the way it goes in place of the way it went."""
    word, bit = trial >> 6, np.uint64(1) << np.uint64(trial & 63)
    for step in range(panel.made[trial]):
        entry = entry_at(panel, trial, step, arena)
        _count_visit(panel, entry, -1)
        panel.users[entry % _SLOTS, word] &= ~bit
    state, node, steps, end = np.int64(panel.starts[trial]), 0, 1, 0
    panel.random_state = panel.seeds[trial]
    while steps <= panel.horizon:
        entry = panel.paths[trial * arena.limit + steps - 1] = entry_of(perceive(arena.world, state), node)
        _count_visit(panel, entry, 1)
        panel.users[entry % _SLOTS, word] |= bit
        decision = table.decisions[entry]
        state, _, end = transition(panel, arena.world, state, action_of(decision))
        if end:
            break
        node, steps = target_of(decision), steps + 1
    panel.steps[trial] = steps if end == SUCCESS else panel.horizon + 1
    panel.made[trial] = min(steps, panel.horizon)
    panel.work += 3 * steps + _TRIAL_WORK
    panel.moves += panel.made[trial]


@outlined
def _count_visit(panel: Any, entry: int, change: int) -> None:
    panel.visits[entry] += change
    panel.node_visits[entry % MAX_NODES] += change


@outlined
def mark_users(panel: Any, entry: int) -> None:
    if panel.visits[entry]:
        for word in range(_words(panel)):
            panel.marked[word] |= panel.users[entry % _SLOTS, word]
        panel.work += _words(panel) // 8


@outlined
def clear_marks(panel: Any) -> None:
    for word in range(_words(panel)):
        panel.marked[word] = 0


@outlined
def is_tolerable(tolerance: float, table: Any, panel: Any, arena: Arena, rng: Any) -> bool:
    """Whether the marked trials now take at most `tolerance` steps more. Most changes are bad, and soon given up."""
    marked = _count_marked(panel)
    loss = squares = 0
    trial = below(rng, panel.size)
    for seen in range(1, marked + 1):
        trial = _next_marked(panel, trial + 1)
        trial = trial if trial < panel.size else _next_marked(panel, 0)
        before = panel.steps[trial]
        cut = (
            panel.horizon
            if arena.world.is_random
            else min(before + int(max(tolerance, 0.0)) + _PATIENCE - loss, panel.horizon)
        )
        steps, _ = repeat(panel, trial, table, arena, cut)
        if cut < min(steps, panel.horizon):
            return False
        loss += steps - before
        squares += (steps - before) ** 2
        if arena.world.is_random and loss - tolerance * seen / marked > _DEVIATIONS * math.sqrt(squares):
            return False
    return loss <= tolerance


@outlined
def record_marked(panel: Any, table: Any, arena: Arena) -> None:
    trial = _next_marked(panel, 0)
    while trial < panel.size:
        _record(panel, trial, table, arena)
        trial = _next_marked(panel, trial + 1)


@outlined
def _next_marked(panel: Any, trial: int) -> int:
    """The first marked trial from this one on, or the panel's size."""
    while trial < panel.size:
        rest = panel.marked[np.uint32(trial >> 6)] >> np.uint64(trial & 63)
        if rest:
            return trial + _lowest_bit(rest)
        trial = (trial | 63) + 1
    return int(panel.size)


@outlined
def _count_marked(panel: Any) -> int:
    count = 0
    for word in range(_words(panel)):
        count += _count_bits(panel.marked[word])
    return count


@outlined
def _count_bits(word: Any) -> int:
    """LLVM turns this loop into one instruction."""
    count = 0
    while word:
        word &= word - np.uint64(1)
        count += 1
    return count


@outlined
def _lowest_bit(word: Any) -> int:
    return _count_bits(~word & word - np.uint64(1))


@outlined
def _words(panel: Any) -> int:
    return int(panel.size + 63 >> 6)
