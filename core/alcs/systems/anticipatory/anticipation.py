"""The anticipatory learning process: each rule of the action set is held against what really happened."""

from alcs.systems.anticipatory import epe, pai, pep, sequences
from alcs.systems.anticipatory.effects import is_correct
from alcs.systems.anticipatory.insertion import forget_subsumers, insert
from alcs.systems.anticipatory.layout import NONE, Population, Record, Step
from alcs.systems.anticipatory.marks import add_mark, detects_aliasing, difference, is_correctable, take_missed_changes
from alcs.systems.anticipatory.patterns import NOTHING, distributions, is_sequence, overlay
from alcs.systems.anticipatory.population import action_set, delete, listed, set_aside
from alcs.systems.anticipatory.reinforcement import higher, inherit_rewards, start_level
from alcs.systems.anticipatory.rules import draft, draft_copy, lower_quality, raise_quality, the_draft
from alcs.systems.compiled import inlined


@inlined
def learn_anticipations(agent: Record, population: Population, step: Step) -> None:
    """The expected and unexpected cases and covering, and then whatever the system does about aliasing."""
    is_useless = not agent.revised_sequences and is_sequence(step.actions) and step.p1 == step.p0
    some_correct = some_signal = False
    forget_subsumers(population)
    members = set_aside(population, action_set(population, step.here, step.actions), False)
    has_room = len(members) <= agent.max_set
    for index in members:  # a pass without branches, in which the processor fetches all the rules at once
        note_application(agent, listed(population, index))
    for index in members:
        rule = listed(population, index)
        rule.experience += 1
        has_child = is_replaced = False
        if is_useless:
            lower_quality(agent, rule)
        elif is_correct(population, rule, step.p0, step.p1):
            has_child = _expected_case(agent, population, rule, step)
            some_correct |= (not agent.by_reward) | (rule.condition == step.p0)
            some_signal |= rule.signals_aliasing
        else:
            has_child = _unexpected_case(agent, population, rule, step)
            # By reward no genetic step trims the set, so an enhanced rule gives way to its copy with one more outcome.
            is_replaced = agent.by_reward and has_child and the_draft(population).effect_count > rule.effect_count
        if has_child and has_room:  # a new sequence starts one decision earlier
            child = the_draft(population)
            if agent.by_reward and child.actions != step.actions:
                start_level(agent, population, child, step.earlier, population.rules[step.penultimate])
            insert(agent, population, child, step.here if child.actions == step.actions else step.earlier)
        if rule.quality < agent.theta_i or (is_replaced and has_room):
            delete(population, rule)

    if not some_correct and not is_sequence(step.actions):
        cover(agent, population, step, members)
    if not has_room:
        return
    if agent.pep and agent.by_reward:
        pep.widen(agent, population, step)
    elif agent.pep:
        pep.merge_enhanceable(agent, population, step)
    if agent.epe:
        epe.merge_enhanceable(agent, population, step)
    if some_signal and step.earlier != NONE:
        if agent.pai_detection:
            pai.detect(agent, population, step.here)
        if agent.revised_sequences and sequences.needs_bridging(agent, population, step.here):
            sequences.bridge(agent, population, step)


@inlined
def note_application(agent: Record, rule: Record) -> None:
    rule.t_av += higher(agent.beta, 1 / (rule.experience + 1)) * (agent.time - rule.t_alp - rule.t_av)
    rule.t_alp = agent.time
    rule.signals_aliasing = False


@inlined
def _expected_case(agent: Record, population: Population, rule: Record, step: Step) -> bool:
    """Says whether a child was drafted."""
    rule.signals_aliasing = aliased = detects_aliasing(rule, step.p0)
    as_in_bacs = agent.sequences & (not agent.revised_sequences)
    if (
        as_in_bacs & aliased & rule.anticipates_change & (not is_sequence(step.actions))
        and sequences.needs_bridging(agent, population, step.here)
        and sequences.can_lead(agent, population, step)
    ):
        sequences.draft_sequence(agent, population, population.rules[step.penultimate], step)
        return True
    rule.enhanceable |= aliased & (agent.pep | agent.epe)
    situation = step.p0
    if agent.pep:
        pep.update_chances(agent, population, rule, step.p1)
    elif rule.effect_count > 1:
        epe.count_occurrence(population, rule, step)
        situation = rule.aliased_state
        rule.signals_aliasing |= situation == step.p0

    telling = difference(population.word, agent, rule.mark, situation)
    if telling:
        child = draft_copy(agent, population, rule, step.p1)
        child.condition = overlay(child.condition, situation, telling)
    else:
        raise_quality(agent, rule)
    return telling != NOTHING


@inlined
def _unexpected_case(agent: Record, population: Population, rule: Record, step: Step) -> bool:
    """Says whether a child was drafted."""
    lower_quality(agent, rule)
    add_mark(rule, step.p0)
    if not is_correctable(population.word, rule, step.p0, step.p1):
        return False
    if agent.by_reward and distributions(population.word, rule.effect):  # it is about to be widened
        return False
    child = draft_copy(agent, population, rule, step.p1)
    if child.effect_count > 1:
        return epe.specialise(agent, population, child, step)
    take_missed_changes(population.word, child, step.p0, step.p1)
    return True


@inlined
def cover(agent: Record, population: Population, step: Step, members: range) -> None:
    """`members` is the action set as it was, so by reward nothing is lost even if all its rules were just deleted."""
    child = draft(agent, population, step.actions)
    if agent.by_reward:
        child.condition = step.p0
        if len(members):
            inherit_rewards(agent, child, listed(population, members.start), listed(population, members.start))
    take_missed_changes(population.word, child, step.p0, step.p1)
    insert(agent, population, child, step.here)
