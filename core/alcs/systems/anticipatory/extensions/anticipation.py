"""ACS2's anticipatory learning alone. The family's own also reaches all that BACS, PEPACS and BEACS do about aliasing,
which would take seconds to compile. Both give the same rules and draw the same random numbers.
"""

from alcs.systems.anticipatory.anticipation import cover, note_application
from alcs.systems.anticipatory.insertion import forget_subsumers, insert
from alcs.systems.anticipatory.layout import Population, Record, Step
from alcs.systems.anticipatory.marks import add_mark, difference, is_correctable, take_missed_changes
from alcs.systems.anticipatory.patterns import NOTHING, change, overlay
from alcs.systems.anticipatory.population import action_set, delete, listed, set_aside
from alcs.systems.anticipatory.rules import draft_copy, lower_quality, raise_quality
from alcs.systems.compiled import inlined


@inlined
def learn_plain_anticipations(agent: Record, population: Population, step: Step) -> None:
    some_correct = False
    forget_subsumers(population)
    members = set_aside(population, action_set(population, step.here, step.actions), False)
    for index in members:
        rule = listed(population, index)
        note_application(agent, rule)
        rule.experience += 1
        if rule.effect == change(step.p0, step.p1):
            some_correct |= (not agent.by_reward) | (rule.condition == step.p0)
            telling = difference(population.word, agent, rule.mark, step.p0)
            has_child = telling != NOTHING
            if not has_child:
                raise_quality(agent, rule)
        else:
            lower_quality(agent, rule)
            add_mark(rule, step.p0)
            telling, has_child = NOTHING, is_correctable(population.word, rule, step.p0, step.p1)
        if has_child and len(members) <= agent.max_set:
            child = draft_copy(agent, population, rule, step.p1)
            child.condition = overlay(child.condition, step.p0, telling)
            take_missed_changes(population.word, child, step.p0, step.p1)  # a correct rule has missed none
            insert(agent, population, child, step.here)
        if rule.quality < agent.theta_i:
            delete(population, rule)
    if not some_correct:
        cover(agent, population, step, members)
