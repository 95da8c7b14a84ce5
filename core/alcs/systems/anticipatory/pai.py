"""BEACS's detection of the perceptual aliasing issue: telling cells that look alike from moves that slip.

In one cell a slip leads only where some action leads on purpose. More outcomes than that betray a second cell.
"""

from alcs.systems.anticipatory.effects import effect_of, main_effect
from alcs.systems.anticipatory.epe import belongs_to
from alcs.systems.anticipatory.layout import NONE, Population, Record
from alcs.systems.anticipatory.patterns import NOTHING, is_sequence, outcome, single
from alcs.systems.anticipatory.population import action_set, delete, listed, match_set, perception
from alcs.systems.anticipatory.rules import cubed, is_proven
from alcs.systems.compiled import inlined


@inlined
def detect(agent: Record, population: Population, here: int) -> None:
    """Decide anew whether a perception is a PAI state, if that is due and enough is known."""
    state, p0 = population.match_sets[here], perception(population, here)
    # A rule that is no witness never becomes one, so no witness has a stamp older than the last test.
    if agent.time - state.tested <= agent.theta_bseq or not _stamp_if_due(agent, population, here):
        return
    state.tested = agent.time
    for action in range(population.word.actions):
        agent.experts[action] = _expert(agent, population, here, action)
        if agent.experts[action] == NONE:
            return
    tally, held, is_pai = population.tally, population.pai_states, _has_unexplained_outcome(agent, population, p0)
    if is_pai and not state.is_pai and tally.pai_states < len(held):
        held[tally.pai_states], state.is_pai = p0, True
        tally.pai_states += 1
    elif state.is_pai and not is_pai:
        state.is_pai = False
        tally.pai_states -= 1
        for index in range(tally.pai_states):
            if held[index] == p0:
                held[index] = held[tally.pai_states]
        for slot in range(population.tally.rules):
            rule = population.rules[slot]
            if rule.pai_state == p0 and not rule.deleted:
                delete(population, rule)


@inlined
def _is_witness(rule: Record, p0: int) -> bool:
    """Whether a rule speaks of single moves from p0 alone."""
    return bool(((rule.mark == NOTHING) | (rule.mark == p0)) & belongs_to(rule, p0) & (not is_sequence(rule.actions)))


@inlined
def _stamp_if_due(agent: Record, population: Population, here: int) -> bool:
    p0 = perception(population, here)
    overdue = 0.0
    for action in range(population.word.actions):
        for index in action_set(population, here, single(action)):
            rule = listed(population, index)
            overdue += float(_is_witness(rule, p0) * rule.numerosity * (agent.time - rule.t_bseq - agent.theta_bseq))
    if overdue > 0:
        for index in match_set(population, here):
            rule = listed(population, index)
            if _is_witness(rule, p0):
                rule.t_bseq = agent.time
    return overdue > 0


@inlined
def _expert(agent: Record, population: Population, here: int, action: int) -> int:
    """The slot of the proven witness with the highest experience·q³, or NONE."""
    expert, highest = NONE, -1.0
    for index in action_set(population, here, single(action)):
        rule = listed(population, index)
        standing = rule.experience * cubed(rule.quality)
        if _is_witness(rule, perception(population, here)) and is_proven(agent, rule) and standing > highest:
            expert, highest = rule.slot, standing
    return expert


@inlined
def _has_unexplained_outcome(agent: Record, population: Population, p0: int) -> bool:
    """Whether an expert anticipates a new perception that is no expert's most counted one."""
    for action in range(population.word.actions):
        agent.intended[action] = outcome(
            population.word, p0, main_effect(population, population.rules[agent.experts[action]])
        )
    for action in range(population.word.actions):
        rule = population.rules[agent.experts[action]]
        for index in range(rule.effect_count):
            p1 = outcome(population.word, p0, effect_of(population, rule, index))
            explained = p1 == p0
            for other in range(population.word.actions):
                explained |= p1 == agent.intended[other]
            if not explained:
                return True
    return False
