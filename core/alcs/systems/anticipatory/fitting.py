"""What becomes of the rules under other parameters or in another task, so that all could have been made there."""

from collections.abc import Sequence
from dataclasses import replace

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.systems.anticipatory.packing import Packing
from alcs.systems.fitting import Change, Fitted
from alcs.wording import counted
from alcs.world.domain import NOTHING, Pattern, matches
from alcs.world.domain import change as change_between
from alcs.world.world import World


def fit(knowledge: AnticipatoryRules, change: Change, world: World) -> Fitted:
    rules, notes = _packable(knowledge, Packing(world).kept), []
    if count := len(knowledge.rules) - len(rules):
        notes.append(f"It leaves out {counted(count, 'rule')} about what is never seen here.")
    if change.lowers("bs_max") and (count := sum(len(rule.actions) > int(change.new["bs_max"]) for rule in rules)):
        rules = [rule for rule in rules if len(rule.actions) <= int(change.new["bs_max"])]
        notes.append(f"It leaves out {counted(count, 'sequence')} longer than bs_max.")
    if change.lowers("enhanced_predictions") and (count := sum(rule.is_enhanced for rule in rules)):
        rules = _distinct([_plain(rule, knowledge, world) if rule.is_enhanced else rule for rule in rules])
        notes.append(f"It keeps only the likeliest outcome of {counted(count, 'enhanced rule')}, and no rule twice.")
    if change.alters("double_q"):
        is_on = bool(change.new["double_q"])
        rules = [replace(rule, reward_a=rule.reward * is_on, reward_b=rule.reward * is_on) for rule in rules]
        notes.append(f"Each rule's reward {'starts both' if is_on else 'takes the place of its two'} estimators.")
    if change.lowers("pai_detection") and knowledge.pai_states:
        notes.append(f"It forgets {counted(len(knowledge.pai_states), 'PAI state')}, and keeps the sequences.")
        knowledge = replace(knowledge, pai_states=())
    cause = "The rules have to change with the parameters" * bool(notes)
    return Fitted(replace(knowledge, rules=tuple(rules)), cause, tuple(notes))


def _packable(knowledge: AnticipatoryRules, kept: Pattern) -> list[AnticipatoryRule]:
    """Where the word has room only for the values that occur, as with a heading and pits, no rule may need another."""
    domain = knowledge.domain
    if kept == domain.anything:
        return list(knowledge.rules)

    def fits(rule: AnticipatoryRule) -> bool:
        expected = *(each.changes for each in rule.effects), *(each.pattern(domain) for each in rule.chances)
        named = rule.aliased_state, rule.pai_state, *expected
        return all(domain.split(rule.condition & kept)) and all(matches(kept, each) for each in named)

    return [rule if matches(kept, rule.mark) else replace(rule, mark=NOTHING) for rule in filter(fits, knowledge.rules)]


def _plain(rule: AnticipatoryRule, knowledge: AnticipatoryRules, world: World) -> AnticipatoryRule:
    """A distribution does not say whether a value is a change, so it is read in a perception that the rule matches."""
    effect = rule.main_effect
    if rule.chances and len(states := world.fitting(rule.condition)):
        before = world.perception(int(states[0]))
        effect = change_between(before, knowledge.expected(rule, before))
    return replace(rule, effects=(Effect(effect),), chances=(), aliased_state=NOTHING, enhanceable=False)


def _distinct(rules: Sequence[AnticipatoryRule]) -> list[AnticipatoryRule]:
    """Of equal rules the fittest, which is the one that could decide."""
    fittest = {(each.condition, each.actions, each.effects): each for each in sorted(rules, key=lambda r: r.fitness)}
    return [rule for rule in rules if fittest[rule.condition, rule.actions, rule.effects] is rule]
