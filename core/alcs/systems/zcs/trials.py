"""The one loop that ZCS, ZCSM and ZCCS share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.systems.chance import spin, uniform
from alcs.systems.compiled import entry, inlined, outlined
from alcs.systems.stepping import Environment, draw_start, transition
from alcs.systems.strings.bits import internal_of, joined, matches, move_of, written
from alcs.systems.strings.sensing import Strings, read_sensors
from alcs.systems.zcs.discovery import add_random_rule, breed, couple, cover
from alcs.systems.zcs.population import insert, match_heads, mean_strength, set_strength
from alcs.systems.zcs.records import NOBODY, Zcs
from alcs.world.world import GOES_ON, SUCCESS

Records = NDArray[Any]


@entry
def run_trials(
    zcs: Zcs,
    world: Environment,
    strings: Strings,
    given: Records,
    lengths: NDArray[np.int64],
    outcomes: Records,
    effort: int,
) -> int:
    """Run a trial for each outcome, or until some `effort` rules have been visited. Returns how many were run.

    First, a chain of each of the `lengths` joins the population, from the `given` rules. A length of 0 stands for a
    random rule. An entry of their own would take a second to compile.
    """
    start = 0
    for length in lengths:
        if length:
            insert(zcs, given[start : start + length])
        else:
            add_random_rule(zcs)
        start += length
    done, pause = 0, zcs.state.effort + effort
    while done < len(outcomes) and zcs.state.effort < pause:
        steps, end = _trial(zcs, world, strings)
        outcomes[done].steps = steps if end == SUCCESS else zcs.settings.step_limit
        outcomes[done].fed = end == SUCCESS
        zcs.state.lifetime += steps
        done += 1
    return done


@inlined
def _trial(zcs: Zcs, world: Environment, strings: Strings) -> tuple[int, int]:
    """Gives its steps, and how it ended."""
    settings, rng = zcs.settings, zcs.state
    state, register, steps, end, owed = draw_start(rng, world), settings.blank_register, 0, GOES_ON, 0.0
    zcs.state.actor, zcs.state.acted = NOBODY, 0
    while end == GOES_ON and steps < settings.step_limit:
        situation = joined(read_sensors(rng, world, strings, state), settings.sensor_bits, register)
        link, actor, count = _choose(zcs, situation)
        action = zcs.rules[link, actor].action
        state, reward, end = transition(rng, world, state, move_of(action))
        register, steps = written(register, internal_of(action)), steps + 1

        bucket, acted = _pay(zcs, link, actor, count)
        _share(zcs, owed + settings.gamma * bucket)
        before, ended_its_chain = zcs.state.actor, not _has_successor(zcs, zcs.state.actor)
        _remember(zcs, link, actor, acted)
        # A cost is taken from what the next step passes back, so a reward waits for that.
        owed = settings.beta * settings.scale * (reward - (settings.end_offset if end else settings.step_offset))
        if end or steps == settings.step_limit:
            _share(zcs, owed)

        if link == 0 and before != NOBODY and ended_its_chain and uniform(rng) < settings.p_couple:
            couple(zcs, before, actor)
        if uniform(rng) < settings.rho:
            breed(zcs)
    return steps, end


@outlined
def _choose(zcs: Zcs, situation: int) -> tuple[int, int, int]:
    """The place and the slot of the rule that acts, and the size of the match set, which is left in `zcs.found`."""
    actor, link, count = zcs.state.actor, zcs.state.link + 1, 0
    if _has_successor(zcs, actor) and matches(zcs.rules[link, actor].condition, situation):
        for slot in zcs.acted[: zcs.state.acted]:  # they share its plan, so each has a successor
            zcs.found[count] = slot
            count += matches(zcs.rules[link, slot].condition, situation)
        return link, actor, count
    count = _match(zcs, situation)
    if count == 0 or zcs.running[count - 1] < zcs.settings.phi * mean_strength(zcs):
        cover(zcs, situation, mean_strength(zcs))
        count = _match(zcs, situation)
    return 0, zcs.found[spin(zcs.state, zcs.running[:count])], count


@inlined
def _has_successor(zcs: Zcs, actor: int) -> bool:
    return bool(actor != NOBODY and zcs.state.link + 1 < zcs.lengths[actor])


@outlined
def _match(zcs: Zcs, situation: int) -> int:
    """It leaves the running sums of the matching heads' strengths in `zcs.running`."""
    count, total = match_heads(zcs, situation), 0.0
    for number in range(count):
        zcs.running[number] = total = total + zcs.rules[0, zcs.found[number]].strength
    return count


@outlined
def _pay(zcs: Zcs, link: int, actor: int, count: int) -> tuple[float, int]:
    """The action set pays into a bucket, and the other matching rules are taxed. Only that set stays in `zcs.found`."""
    plan, beta, tau, bucket, acted = zcs.rules[link, actor].plan, zcs.settings.beta, zcs.settings.tau, 0.0, 0
    for slot in zcs.found[:count]:
        rule = zcs.rules[link, slot]
        acts = rule.plan == plan
        payment = rule.strength * (beta if acts else tau)
        set_strength(zcs, link, slot, rule.strength - payment)
        rule.experience, rule.has_matched = rule.experience + acts, True
        zcs.found[acted] = slot
        bucket, acted = bucket + payment * acts, acted + acts
    return bucket, acted


@outlined
def _share(zcs: Zcs, amount: float) -> None:
    """Among the surviving rules of the last action set. No rule is ever paid less than nothing."""
    link, count = zcs.state.link, zcs.state.acted
    if amount > 0:
        for slot in zcs.acted[:count]:
            set_strength(zcs, link, slot, zcs.rules[link, slot].strength + amount / count)


@inlined
def _remember(zcs: Zcs, link: int, actor: int, acted: int) -> None:
    zcs.state.link, zcs.state.actor, zcs.state.acted = link, actor, acted
    for number in range(acted):
        zcs.acted[number] = zcs.found[number]
