"""Values in words, the same in pictures, tables and the window."""

import numpy as np

from alcs.explain.values import MARGIN, Choice, Values
from alcs.knowledge.kind import Knowledge
from alcs.wording import figure, listing
from alcs.world.world import World

_MOST_NAMED = 3  # of a group's cells


def value_words(value: float | None) -> str:
    return "–" if value is None else figure(value)


def short_value(value: float | None) -> str:
    """For a cell, which has room for five characters."""
    if value and abs(value) < 0.095:
        return "<0.1" if value > 0 else ">-0.1"
    return f"{value:.0e}" if value and abs(value) >= 9999.5 else value_words(value)


def figures_words(choice: Choice) -> str:
    """For instance "expects 226 and gets 950"."""
    expected = "" if choice.expected is None else f"expects {figure(choice.expected)} and "
    return f"{expected}gets {figure(choice.true)}"


def definition(values: Values) -> str:
    """What the figures are, for one who has never heard of a value."""
    if (cost := values.discount.cost) is not None:
        world, less = values.world, f", less {figure(cost)} for each step (the agent's average reward)" * bool(cost)
        gains = f"{figure(values.prize)} for reaching {world.domain.terms.goal}" if world.prize else "that of all steps"
        return f"A value is the reward that lies ahead: {gains}{less}, over at most {world.score_limit:,} steps."
    has_sequences = any(len(choice.actions) > 1 for each in values.templates for choice in each.choices)
    step = "decision" if has_sequences and not values.discount.each_move else "step"
    goal, times = (
        values.world.domain.terms.goal,
        f"multiplied by {values.discount.factor:g} (the discount) for each {step}",
    )
    reward = f"{figure(values.prize)} for reaching {goal}, {times} before the last, and 0 if {goal} is never reached"
    if values.world.prize is None:
        reward = f"the sum of the rewards of all steps, each {times} before it, with no limit on the steps"
    unlike = " The return has no discount, so it differs. Compare two agents' values only if their discounts agree."
    return (
        f"A value is the reward that lies ahead: {reward}."
        + " A sequence of moves is one decision." * (step == "decision")
        + unlike * values.world.is_judged_by_return
    )


def sources(values: Values, knowledge: Knowledge) -> str:
    """Where the figures come from."""
    (factor, is_own, *_), world = values.discount, values.world
    sentences = (
        f"What the agent really gets is the true value: the {'exact ' * values.is_exact}mean over all the ways that "
        f"its trials can go{' if no sensor is wrong' * bool(world.sensor_noise)}.",
        "Each figure is for heads on every coin at the first step, and any fall afterwards." * bool(world.domain.coins),
        "They are only close, since they leave aside that a repeated fall repeats a decision." * (not values.is_exact),
        knowledge.what_it_expects,
        f"This agent has no discount of its own, so {factor:g} is assumed." * (not is_own),
    )
    return " ".join(filter(None, sentences))


def memory_note(knowledge: Knowledge, world: World) -> str:
    if not knowledge.remembers:
        return ""
    place = world.domain.terms.state
    if len(world.starts) == len(world.reachable):
        return f"A {place}'s figures are for a trial that begins there, before the agent has remembered anything."
    return f"A {place}'s figures are for the memory with which the agent first decides there."


def verdict(values: Values, world: World) -> str:
    """How well it judges its chances, and what look-alike cells have to do with that."""
    states, expected, true = values.usual
    at_starts = states.searchsorted(world.starts)
    begin = "From the start" if len(at_starts) == 1 else "On average over its starts"
    gets = figure(true[at_starts].mean())
    if not values.expects:
        return f"Its rules hold no expected payoffs, so there are only true values. {begin}, the agent gets {gets}."
    if np.isnan(expected).all():
        return f"No rule says what a move is worth. {begin}, the agent gets {gets}."
    hoped = expected[at_starts].mean()
    overall = f"{begin}, the agent {f'expects {figure(hoped)} and ' * (not np.isnan(hoped))}gets {gets}."
    unlearnt = "What it expects was not learnt, so the two need not agree." * (not values.discount.is_own)
    return " ".join(filter(None, (overall, _look_alikes(values, world) or _worst(values, world), unlearnt)))


def _look_alikes(values: Values, world: World) -> str:
    """Of the cells that share a figure, those whose true values lie furthest apart."""
    states, expected, true = values.usual
    sharing: dict[int, list[int]] = {}
    for at, situation in enumerate(values.situations[values.states.searchsorted(states)].tolist()):
        if values.templates[situation].is_met and not np.isnan(expected[at]):
            sharing.setdefault(situation, []).append(at)
    group = max(sharing.values(), key=lambda each: float(np.ptp(true[each])), default=[])
    if not group or np.ptp(true[group]) <= MARGIN / 4 * np.abs(true[group]).max():
        return ""
    letter, place = world.aliases[world.perception(states[group[0]])], world.domain.terms.state
    if len(group) > _MOST_NAMED:
        group = sorted(group, key=true.__getitem__)
        group = [group[0], group[-1]]
    worth = listing(f"{figure(true[at])} from {world.domain.state_words(world.states[states[at]])}" for at in group)
    shared = figure(expected[group[0]])
    return f"The {place}s marked {letter} look alike, so it expects {shared} in each, but it gets {worth}."


def _worst(values: Values, world: World) -> str:
    states, expected, true = values.usual
    gaps = np.nan_to_num(np.abs(expected - true))
    gaps[gaps <= MARGIN * np.abs(true)] = 0
    if not gaps.any():
        return f"What it expects is nowhere more than {MARGIN:.0%} from the true value."
    state = int(states[gaps.argmax()])
    own = values.outlooks(state)[0].own
    return f"It is furthest out in {world.domain.state_words(world.states[state])}, where it {figures_words(own)}."
